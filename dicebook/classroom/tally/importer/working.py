"""Tells real counts from the working that a sheet keeps beside them."""

from collections.abc import Iterator
from itertools import accumulate, pairwise
from operator import mul

from dicebook.classroom.tally.experiment import Experiment
from dicebook.classroom.tally.importer.columns import Column, Role, give, having, without
from dicebook.classroom.tally.importer.headings import is_sum

Counts = tuple[int, ...]
_SUM = "adds up the others"


def propose_counts(totals: Column, series: list[Column], experiment: Experiment) -> None:
    """Roles for the columns or rows of numbers that stand beside a list of totals."""
    give([totals], Role.TOTALS)
    sums = [each for each in series if is_sum(each.heading)]
    give(sums, Role.LEFT_OUT, "so that nothing is counted twice")
    marks = having(series, "marks") if having(series, "count") else []
    series = without(series, sums + marks) or sums[:1]
    give(series, Role.COUNTS)
    listed = [n for n, total in enumerate(totals.cells) if isinstance(total, int)]
    values = [tuple(each.counts[n] for n in listed) for each in series]
    for each, (why, is_sure) in zip(series, doubts(totals.numbers, values, experiment), strict=True):
        if str(each.heading).startswith("'") or (each.kind == "count" and why != _SUM):
            continue
        is_class = str(each.heading).lower() in ("", "class") or each.kind == "count"
        if len(series) > 1 and (is_sure or (why == _SUM and is_class)):
            give([each], Role.LEFT_OUT, f"which {why}")
        elif why or each.kind == "doubtful":
            give([each], Role.UNSURE, f"could be real counts, or working{' that ' * bool(why)}{why}")
    kept = [each for each in series if each.role != Role.LEFT_OUT]
    named = having(kept, "count") or having(kept, "number")
    if named and len(named[0].numbers) == 1 < len(kept):
        give(named, Role.UNSURE, "could be counts or a sum")
    elif named:
        copies = [each for each in named[1:] if each.counts == named[0].counts]
        give(without(kept, named) + copies, Role.LEFT_OUT, f"as {named[0].name} holds the counts")


def doubts(totals: list[int], series: list[Counts], experiment: Experiment) -> Iterator[tuple[str, bool]]:
    """For each series of counts: how it looks worked out, or "", and whether chance cannot explain that."""
    derived: dict[Counts, str] = {}
    for counts in series:
        rolls = sum(counts) or 1
        made = {
            "is a running total": tuple(accumulate(counts)),
            "is each total times its count": tuple(map(mul, totals, counts)),
            "gives the counts as percentages": tuple(int(100 * n / rolls + 0.5) for n in counts),
        }
        derived |= {each: why for why, each in made.items() if each != counts}
    sums, several = list(map(sum, zip(*series, strict=True))), sum(map(any, series)) > 2
    chances = [float(experiment.chances.get(total, 0)) for total in totals]
    for counts in series:
        rolls, filled = sum(counts), sum(map(bool, counts))
        why = _SUM if several and [2 * n for n in counts] == sums else derived.get(counts, "")
        scale = rolls / (sum(chances) or 1)
        gap = max((abs(n - scale * p) for n, p in zip(counts, chances, strict=True)), default=0)
        if why and filled > 2:
            yield why, filled > 3 and rolls >= 20
        elif filled > 4 and gap < (0.501 if rolls >= 20 else 1e-6):
            yield "is just what theory expects", gap < 1e-6 and len(set(chances)) > 2
        elif filled > 4 and rolls >= 100 and series.count(counts) > 1:
            yield "is the same as another", False
        elif filled > 4 and {b - a for a, b in pairwise(counts)} in ({0}, {1}):
            yield "is constant or only counts up", False
        else:
            is_marks = rolls > 20 and filled > 1 and set("".join(str(n) for n in counts if n)) == {"1"}
            yield "looks like tally marks" * (is_marks and max(counts) > 1 and len(set(counts)) > 1), False
