"""Says what is wrong with a simulation's results, and names the cause if they fit a usual slip."""

import dis
import re
from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import accumulate
from types import CodeType

from dicebook.classroom.exercises import luck, markup
from dicebook.classroom.exercises.luck import Ways
from dicebook.classroom.exercises.results import as_written
from dicebook.classroom.exercises.trial import Trial
from dicebook.distribution import die

NAMING_RISK = 1e-3  # that a slip goes unnamed by bad luck. A smaller one would fit more programs that differ.

_KINDS = {tuple: "several values in brackets", list: "a list", str: "text", bool: "`True` or `False`"}
_MOST_DICE = 20
_FEW_RESULTS = 30


def shown(value: object) -> str:
    """A result, as markup."""
    return markup.code(as_written(value))


def ran(runs: int, subject: str = "your code") -> str:
    """The opening that keeps the book's runs apart from the tries in a reader's own loop."""
    return f"The book ran {subject} {runs:,} times"


def evidence(ways: Ways, trial: Trial, risk: float, subject: str) -> str:
    """What came up, against what should."""
    tally, runs = trial.tally, trial.tally.total()
    opening = ran(runs, subject)
    if impossible := [each for each in tally if each not in ways]:
        value = shown(trial.given[max(impossible, key=tally.__getitem__)])
        if luck.are_numbers(ways) and luck.are_numbers(tally) and len(ways) > 1:
            low, high = min(ways), max(ways)
            if any(not low <= each <= high for each in impossible):
                value = shown(next(each for each in impossible if not low <= each <= high))
                return f"{opening}. {value} came up, but a right program gives only {low} to {high}."
        return f"{opening}. {value} came up, but a right program never gives that."
    if len(tally) == 1:
        return f"{opening}, and {shown(*trial.given.values())} came up every time."
    # One result is easier to picture than a range of them, unless there are so many that each is rare.
    found, are_many = luck.surprises(ways, tally, risk), len(ways) > _FEW_RESULTS
    event = max(found, key=lambda each: (each.or_less == are_many, each.surprise(each.times)))
    if event.or_less:
        return f"{opening}. Its results were {_spread(tally)}. A right program's are {_spread(ways)}."
    what = shown(trial.given.get(event.result, event.result))
    times = {0: "never came up", 1: "came up once"}.get(event.times, f"came up {event.times:,} times")
    expected = round(Fraction(runs * event.ways, event.size))
    should = f"gives it about {expected:,} times" if expected > 1 else "hardly ever gives it"
    return f"{opening}, and {what} {times}. A right program {should}."


def mean(ways: Ways) -> float:
    """The average of results that are numbers."""
    size = sum(ways.values())
    return sum(float(result) * (count / size) for result, count in ways.items())


def _spread(ways: Ways) -> str:
    """The average, and the range that is left without the lowest twentieth and the highest."""
    size, order = sum(ways.values()), sorted(ways)
    running = [*zip(order, accumulate(ways[each] for each in order), strict=True)]
    low, high = (next(each for each, count in running if 20 * count >= part * size) for part in (1, 19))
    return f"mostly from {shown(low)} to {shown(high)}, with an average of {mean(ways):,.1f}"


def cause(ways: Ways, trial: Trial, is_cell: bool) -> str:
    """A sentence or two on the slip that would give these results, or "" if none is known."""
    tally, values = trial.tally, trial.given.values()
    if None in tally and not is_cell:
        return "A function gives `None` when it ends without reaching a `return`."
    if len(tally) == 1 and tally.keys() <= ways.keys() and not trial.rolled:
        where = "in this cell" if is_cell else "inside the function"
        return f"Nothing is rolled {where}, so the result never changes. Roll the dice {where}."
    if not luck.are_numbers(ways):
        is_text = all(isinstance(each, str) and each.capitalize() in ("True", "False") for each in values)
        return "Write `True` and `False` with no quotes." if is_text and True in ways else ""
    for kind, name in _KINDS.items():
        if all(isinstance(each, kind) for each in values) and (kind is not bool or len(ways) > 2):
            return f"Your result is {name}, and it should be one number."
    if all(map(callable, values)):
        return "Your result is a function. Put brackets after its name to call it."
    if len(ways) < 3 or not all(isinstance(each, int) for each in ways):
        return ""
    fitting = (said for suspect, said in _suspects(ways) if luck.fits(suspect, tally, NAMING_RISK))
    return next(fitting, "") or _slip_in_a_loop(ways, trial)


def misnumbered_die(code: Iterable[CodeType], solution: str) -> str:
    """Names a call in the reader's code that is one out from a `randint` in the solution.

    Where the dice are only compared or counted, the results alone cannot show this slip.
    """
    meant = {(int(low), int(high)) for low, high in re.findall(r"randint\((\d+), *(\d+)\)", solution)}
    for name, low, end in (call for each in code for call in _rolls(each)):
        high = end - 1 if name == "randrange" else end
        near = [each for each in meant if abs(each[0] - low) <= 1 and abs(each[1] - high) <= 1]
        if near and (low, high) not in meant:
            first, last = min(near)
            return (
                f"Your `{name}({low}, {end})` gives {low} to {high}. "
                f"For {first} to {last}, write `randint({first}, {last})`."
            )
    return ""


def miscounted_loop(ways: Ways, trial: Trial, code: Iterable[CodeType]) -> str:
    """Names results that fit a `range` with a 0 or two too few, or too many."""
    if any("range" in each.co_names for each in code) and all(map(luck.are_numbers, (ways, trial.tally))):
        got, want = mean(trial.tally), mean(ways)
        for times in 10, 100:
            for low, high, size in (got, want, "small"), (want, got, "large"):
                if 0.8 * high < low * times < 1.25 * high:
                    said = f"Your results are about {times} times too {size}."
                    return f"{said} Check how many times your loop repeats."
    return ""


def _rolls(code: CodeType) -> Iterator[tuple[str, int, int]]:
    """Each call of `randint` or `randrange` with two plain numbers."""
    steps = [each for each in dis.get_instructions(code) if each.opname != "PUSH_NULL"]
    for name, low, end, call in zip(steps, steps[1:], steps[2:], steps[3:], strict=False):
        are_plain = all(each.opname.startswith("LOAD") and type(each.argval) is int for each in (low, end))
        if name.argval in ("randint", "randrange") and are_plain and "CALL" in call.opname:
            yield name.argval, low.argval, end.argval


def _suspects(ways: Ways) -> Iterator[tuple[Ways, str]]:
    """What each usual slip would give in place of these whole numbers."""
    low, high = min(ways), max(ways)
    if _is_a_sum_of_dice(ways):
        dice, sides = low, high // low
        mend = f"`randint(1, {sides})` gives 1 to {sides}, with both ends included."
        for first, last in (1, sides + 1), (0, sides), (0, sides - 1), (1, sides - 1):
            short = " `range` and `randrange` stop before their last number." if last < sides else ""
            said = f"Your results fit a die numbered {first} to {last}.{short} {mend}"
            yield die(range(first, last + 1)).repeat(dice).counts, said
        if dice > 1:
            used = "doubled" if dice == 2 else f"counted {dice} times"
            yield (
                (die(sides) * dice).counts,
                f"Your results fit one die, {used}. Each die needs a roll of its own.",
            )
            yield die(sides).counts, f"Your results fit just one die. Roll {dice} dice, and add them."
        if dice == 2:
            yield (die(sides) * die(sides)).counts, "Your results fit two dice multiplied. Add them with `+`."
    if len(ways) == high - low + 1:
        yield (
            dict.fromkeys(ways, 1),
            f"Your results are all equally likely, as with `randint({low}, {high})`, but some should have "
            "more ways than others. Roll each die separately.",
        )


def _is_a_sum_of_dice(ways: Ways) -> bool:
    dice, high, size = min(ways), max(ways), sum(ways.values())
    if not 0 < dice <= _MOST_DICE or high % dice or len(ways) != high - dice + 1:
        return False
    total = die(high // dice).repeat(dice)
    return all(count * total.sample_space_size == total.counts[each] * size for each, count in ways.items())


def _slip_in_a_loop(ways: Ways, trial: Trial) -> str:
    """The slips in counting how often something happens."""
    if min(ways) != 0 or max(ways) < 5 or not trial.rolled:
        return ""
    if trial.tally.keys() == {0, max(ways)}:
        return "Your count is always all or nothing. That fits rolling once, above the loop. Roll inside it."
    if trial.tally.keys() == {0, 1}:
        return (
            "Your count never passes 1, as if only one roll counted. Start it at 0 above the loop, "
            "add to it inside the loop, and use it after the loop."
        )
    return ""
