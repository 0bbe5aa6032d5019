"""Tells data from working. What can be worked out from the rest of a table is never counted unasked."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import exp, lgamma, log
from operator import add, ge, mul, sub

from dicebook.classroom.tally.experiment import Experiment
from dicebook.classroom.tally.importer.columns import Column, Role, give, having, without
from dicebook.classroom.tally.importer.headings import is_sum

Series = tuple[int, ...]
SURE, DOUBTFUL = 1e-4, 0.02  # a match that luck makes less often than this is left out, or asked about
_SUM, _COPY, _THEORY = "adds up the others", "is the same as another", "is just what theory expects"


def propose_counts(totals: Column, series: list[Column], experiment: Experiment) -> None:
    """Roles for the columns or rows of numbers that stand beside a list of totals."""
    series = sorted(series, key=lambda each: (is_sum(each.heading), each.kind != "count"))
    listed = [n for n, total in enumerate(totals.cells) if isinstance(total, int)]
    values = [tuple(each.counts[n] for n in listed) for each in series]
    give([totals], Role.TOTALS)
    give(series, Role.COUNTS)
    for each, (why, luck) in zip(series, doubts(totals.numbers, values, experiment), strict=True):
        says_sum = is_sum(each.heading) and not is_sum(series[0].heading)
        may_be_sum = says_sum or each.kind == "count" or str(each.heading).lower() in ("", "class")
        if str(each.heading).startswith("'") or (each is series[0] and each.kind == "count" and why != _SUM):
            continue
        if (why in (_SUM, _COPY) and may_be_sum and each.heading) or (says_sum and not any(each.numbers)):
            give([each], Role.LEFT_OUT, f"which {_SUM}")
        elif series[1:] and (luck < SURE or (why == _SUM and may_be_sum)):
            give([each], Role.LEFT_OUT, f"which {why}")
        elif luck < DOUBTFUL or says_sum or each.kind == "doubtful":
            give([each], Role.UNSURE, "could be real counts, or working" + (f" that {why}" if why else ""))
    kept = having(series, Role.COUNTS, Role.UNSURE)
    named = having(kept, "count") or having(kept, "number")
    if named and len(named[0].numbers) == 1 < len(kept):
        give(named, Role.UNSURE, "could be counts or a sum")
    elif named:
        rivals = [each for each in kept if is_sum(each.heading) or len(each.numbers) > len(listed) + 1]
        give(without(kept, named + rivals), Role.LEFT_OUT, f"as {named[0].name} holds the counts")


def doubts(totals: list[int], series: list[Series], experiment: Experiment) -> list[tuple[str, float]]:
    """For each series of counts: how it could be worked out, and the chance of such a match by luck."""
    chances = [max(float(experiment.chances.get(total, 0)), 1e-9) for total in totals]
    data = {n: each for n, each in enumerate(series) if any(each) and min(each) >= 0}
    found = [("", 1.0)] * len(series)
    # Working is seldom smaller than its data. Once found it is no source, so two never explain each other.
    for n in sorted(data, key=lambda n: (sum(series[n]), n), reverse=True):
        near = 4000 // len(series)  # in a very long table, only neighbours are compared
        others = [data[m] for m in range(n - near, n + near) if m != n and m in data]
        found[n] = _doubt(series[n], others, totals, chances)
        if found[n][1] < DOUBTFUL:
            del data[n]
    return found


def _doubt(counts: Series, others: list[Series], totals: list[int], ps: list[float]) -> tuple[str, float]:
    """Only an exact formula is sure. A rough match is one of many that were tried, so luck has more chances."""
    rolls, pooled = sum(counts), tuple(map(sum, zip(*others, strict=True)))
    luck = exp(lgamma(rolls + 1) + sum(n * log(p) - lgamma(n + 1) for n, p in zip(counts, ps, strict=True)))
    rough = max(luck * (len(others) + 1) ** 2, SURE) if sum(map(bool, counts)) > 2 else 1
    if counts in others:
        return _COPY, rough
    rests = [counts]  # what is left when some of the others are taken away; only the smallest are kept
    for part in sorted(others, key=sum, reverse=True):
        rests += [tuple(map(sub, rest, part)) for rest in rests if all(map(ge, rest, part))]
        rests = sorted(rests, key=sum)[: 1000 if len(others) < 25 else 5]
    exact = [(_SUM, not any(rests[0])), *((why, made == counts) for why, made in formulas(others, totals))]
    exact += [(_THEORY, len(set(ps)) > 2 and counts == tuple(round(rolls * p, 6) for p in ps))]
    shapes = [(_THEORY, ps), ("is constant", [1] * len(ps)), ("only counts up", range(1, len(ps) + 1))]
    close = [(why, _is_multiple(counts, shape)) for why, shape in shapes]
    close += [
        ("is in proportion to others", _is_multiple(counts, each)) for each in [*others, pooled] if each
    ]
    if others:
        is_near = sum(map(bool, map(sub, counts, pooled))) <= len(counts) // 5
        close += [
            ("includes the others", is_near or (rolls >= 2 * sum(pooled) and all(map(ge, counts, pooled))))
        ]
        close += [("is unlike dice", unlike_dice(counts, ps) and not all(unlike_dice(c, ps) for c in others))]
    matches = [(why, luck) for why, fits in exact if fits] + [(why, rough) for why, fits in close if fits]
    return matches[0] if matches else ("", 1)


def formulas(others: list[Series], totals: Sequence[int] = ()) -> Iterator[tuple[str, Series]]:
    """What a sheet commonly works out from one of these series, or from the first few."""
    for why, join in (_SUM, add), ("is the highest of the others", max), ("is the lowest of the others", min):
        made = others[0] if others else ()
        for each in others[1:]:
            yield why, (made := tuple(map(join, made, each)))
    for each in [*others, *accumulate(others, lambda a, b: tuple(map(add, a, b)))]:
        yield "is a running total", tuple(accumulate(each))
        yield "is each total times its count", tuple(map(mul, totals, each))
        for unit, whole in ("percentages", 100 / (sum(each) or 1)), ("angles", 360 / (sum(each) or 1)):
            yield f"gives the counts as {unit}", tuple(int(whole * n + 0.5) for n in each)


def _is_multiple(counts: Series, shape: Sequence[float]) -> bool:
    """Whether some multiple of the shape rounds to these counts."""
    pairs = [(n, max(size, 1e-12)) for n, size in zip(counts, shape, strict=True)]
    return max((n - 0.5) / size for n, size in pairs) <= min((n + 0.5) / size for n, size in pairs)


def unlike_dice(counts: Sequence[int], chances: Sequence[float]) -> bool:
    """Whether a G-test puts these counts far from theory, and by more than a real die's bias."""
    rolls = sum(counts)
    g = 2 * sum(n * log(n / rolls / p) for n, p in zip(counts, chances, strict=True) if n)
    return g > max(2 * len(chances) + 25, rolls / 5)
