"""Wrong answers that show a misconception, for a question's `wrong` list.

`mistakes.off_by_one(5, "Count both ends.")` gives that feedback to a pupil who answers 5, and the class page
counts it under "off-by-one". A wrong answer that needs no name is just `(answer, feedback)`.
"""

from collections.abc import Callable

from .rolls import Roll, both_orders, doubles_in

Mistake = tuple[object, str] | tuple[object, str, str]
Mistakes = list[Mistake]


def named(misconception: str) -> Callable[[object, str], Mistake]:
    """A function that makes mistakes of this kind. The name must be one in `book/mistakes.toml`."""
    return lambda answer, feedback: (answer, misconception, feedback)


adds_for_multiplies = named("adds-for-multiplies")
adds_overlapping = named("adds-overlapping")
and_for_or = named("and-for-or")
assumes_independence = named("assumes-independence")
count_for_chance = named("count-for-chance")
counts_twice = named("counts-twice")
equally_likely = named("equally-likely")
expects_exactly = named("expects-exactly")
gamblers_fallacy = named("gamblers-fallacy")
ignores_condition = named("ignores-condition")
ignores_order = named("ignores-order")
mean_decides = named("mean-decides")
misses_cases = named("misses-cases")
off_by_one = named("off-by-one")
opposite_event = named("opposite-event")
reverses_condition = named("reverses-condition")
rounds_early = named("rounds-early")
rule_out_of_range = named("rule-out-of-range")
trusts_small_samples = named("trusts-small-samples")
wrong_average = named("wrong-average")
wrong_denominator = named("wrong-denominator")
wrong_spread = named("wrong-spread")


# These come with their feedback, since several questions share it.


def every_total_alike(totals: int) -> Mistake:
    """Giving each of this many totals the same probability."""
    return equally_likely(f"1/{totals}", f"There are {totals} totals, but they are not equally likely.")


def one_order_only(answer: object, example: Roll) -> Mistake:
    """Counting a roll and its reverse as one."""
    return ignores_order(answer, f"You may have ignored order. {both_orders(example)} are different rolls.")


def double_twice(answer: object, rolls: list[Roll], why: str = "A double is only one roll.") -> Mistakes:
    """Counting the double twice, if there is one among the rolls that make a total."""
    return [counts_twice(answer, f"You may have counted {each} twice. {why}") for each in doubles_in(rolls)]


def half_the_grid(rolls: list[Roll]) -> Mistakes:
    """Picking only the rolls on one side of the doubles."""
    both = f"{both_orders(rolls[0])} are different rolls"
    return [
        ignores_order([(a, b) for a, b in rolls if a <= b], f"The first die can be the higher: {both}."),
        ignores_order([(a, b) for a, b in rolls if a >= b], f"The first die can be the lower: {both}."),
    ]


def sides_added(ways: int, sides: int, results: str = "rolls") -> Mistake:
    """Adding the sides of two dice to find how many rolls they have."""
    says = f"The ways are right, but the number of {results} is {sides} × {sides}, not {sides} + {sides}."
    return adds_for_multiplies(f"{ways}/{2 * sides}", says)
