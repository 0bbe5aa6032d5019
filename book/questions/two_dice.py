"""The questions of chapter 1, “Two dice”."""

from itertools import combinations_with_replacement, product
from operator import add, mul

from dicebook import dice
from dicebook.classroom import Exercise, ask_choice, ask_function, ask_grid, ask_number, ask_why
from dicebook.pictures import chance

from . import mistakes
from .rolls import (
    Roll,
    Rule,
    all_rolls,
    both_orders,
    difference,
    doubles_in,
    rolls_making,
    sides_and_totals,
    ways_ignoring_order,
)
from .shared import varied
from .words import as_list, in_words, pupil, worked_sum


def first_unequal(rolls: list[Roll]) -> Roll:
    """The first roll that is not a double, as an example of why order matters."""
    return next((a, b) for a, b in rolls if a != b)


def guess_number() -> Exercise:
    return ask_choice(
        "guess-number",
        "Two fair six-sided dice are rolled and added, 1,000 times. "
        "You score a point whenever they add up to your number. Which number is the best pick?",
        options=[*dice("2d6").counts, "It makes no difference"],
        answer=str(dice("2d6").modes[0]),
        wrong=[
            mistakes.equally_likely(
                "It makes no difference",
                "With one die you would be right. "
                "With two, [some totals come up more](#cell-explore-rolling).",
            ),
            ("2", "A 2 needs both dice to show a one, and [that is rare](#cell-explore-rolling)."),
            ("6", "That is a good pick, and [there is one better](#cell-explore-rolling)."),
            ("10", "A 10 needs both dice to be high. [A middle total does better](#cell-explore-rolling)."),
            ("8", "That is a good pick. [Roll the dice](#cell-explore-rolling), and look for a better one."),
            ("12", "A 12 needs both dice to show a six, and [that is rare](#cell-explore-rolling)."),
        ],
        hint="Think of a board game that uses two dice. Which numbers do you wait longest for?",
        solution=f"Pick **7**. The dice can land in {dice('2d6').counts[7]} different ways that add up to 7, "
        "and no other number has so many.",
        level="guess",
    )


def guess_corners() -> Exercise:
    corners = {"2, 8 and 11": (2, 8, 11), "4, 5 and 10": (4, 5, 10)}
    ways = {name: [dice("2d6").counts[total] for total in totals] for name, totals in corners.items()}
    first, second = (worked_sum(each) for each in ways.values())
    return ask_choice(
        "guess-corners",
        "In a board game, you collect a card whenever two fair six-sided dice total one of your numbers. "
        "Which three numbers would you rather have?",
        options=[*corners, "It makes no difference"],
        answer=max(ways, key=lambda name: sum(ways[name])),
        wrong=[
            ("2, 8 and 11", "The 8 is the best of the six numbers, but its two partners are poor."),
            mistakes.equally_likely(
                "It makes no difference",
                "Both have three totals, but some totals have more ways than others.",
            ),
        ],
        hint="Count the ways to make each of the six totals.",
        solution=f"**4, 5 and 10** have {second} ways between them. The others have only {first}.",
        level="guess",
    )


def count_rolls() -> Exercise:
    return ask_number(
        "count-rolls",
        "You throw two fair six-sided dice, one blue and one white. "
        "One possible roll is blue 2 with white 5. How many different rolls are there altogether?",
        answer=dice("2d6").sample_space_size,
        wrong=[
            mistakes.ignores_order(
                21,
                "That counts blue 2 with white 5 and blue 5 with white 2 as one roll. "
                "They are [two different rolls](#cell-the-grid).",
            ),
            mistakes.adds_for_multiplies(
                12,
                "That adds the two dice, 6 + 6. "
                "But [each blue face goes with all six white faces](#cell-the-grid).",
            ),
            (11, "That is the number of totals. Most totals come from [more than one roll](#cell-the-grid)."),
            mistakes.misses_cases(
                30, "You may have left out the rolls in which both dice show the same face."
            ),
            mistakes.counts_twice(
                42,
                "You may have counted rolls such as blue 3 with white 3 twice. "
                "Swapping the faces changes nothing.",
            ),
        ],
        hint="Suppose the blue die shows 1. How many things can the white die do? "
        "Now suppose the blue die shows 2.",
        solution="Each of the 6 blue faces can go with each of the 6 white faces, "
        f"so there are 6 × 6 = **{dice('2d6').sample_space_size}** rolls. "
        "Blue 2 with white 5 is one of them, and blue 5 with white 2 is another.",
        level="guess",
    )


@varied((6, 8), sides_and_totals(4, 6, 8, 10), skill="Counting the ways to make a total", syllabus="P7")
def ways_eight(sides: int, total: int) -> Exercise | None:
    rolls = rolls_making(total, sides)
    if not 2 <= len(rolls) <= 8:
        return None
    return ask_number(
        "ways-eight",
        f"You roll a blue die and a white die. Both are fair, and each is numbered 1 to {sides}. "
        f"How many ways are there to make a total of {total}? "
        f"In other words, how many different rolls add up to {total}?",
        answer=dice(f"2d{sides}").counts[total],
        wrong=[
            mistakes.ignores_order(
                ways_ignoring_order(rolls),
                f"You may have ignored order. {both_orders(rolls[0])} are different rolls, so count both.",
            ),
            (
                f"{len(rolls)}/{sides * sides}",
                "That is the probability. The question asks only for the number of ways.",
            ),
            *mistakes.double_twice(len(rolls) + 1, rolls, "Swap its faces and you have the same roll."),
        ],
        hint="Take each face of the blue die in turn. What must the white die show? Can it?",
        solution=f"The rolls are {as_list(rolls)}. That is **{len(rolls)}** ways.",
    ).method(f"Lists rolls that make {total}, with both orders, such as {both_orders(rolls[0])}")


@varied((6, 5), sides_and_totals(3, 4, 5, 6, 7, 8, 9), skill="The probability of a total", syllabus="P7")
def total_five(sides: int, total: int) -> Exercise | None:
    rolls = rolls_making(total, sides)
    count, size = len(rolls), sides * sides
    if not 2 <= count <= 7:
        return None
    unordered = ways_ignoring_order(rolls)
    if sides == 6:
        setting, results = "You roll two fair six-sided dice.", "rolls"
        unequal = "[not equally likely](#cell-stacked-rolls)"
    else:
        setting = f"You spin two fair spinners, each numbered 1 to {sides}, and add the two scores."
        results, unequal = "outcomes", "not equally likely"
    both = f"{both_orders(rolls[0])} are different {results}"
    return ask_number(
        "total-five",
        f"{setting} What is the probability that the total is {total}? "
        "Give a fraction, a decimal or a percentage.",
        answer=f"{dice(f'2d{sides}').counts[total]}/{size}",
        wrong=[
            mistakes.equally_likely(
                f"1/{2 * sides - 1}", f"There are {2 * sides - 1} totals, but they are {unequal}."
            ),
            mistakes.equally_likely(
                f"1/{2 * sides}",
                f"Did you treat the totals as the numbers 1 to {2 * sides}? "
                f"A total of 1 cannot happen, and the rest are {unequal}.",
            ),
            mistakes.ignores_order(
                f"{unordered}/{sides * (sides + 1) // 2}",
                f"That ignores order, both in the ways and in the number of {results}. {both}.",
            ),
            mistakes.ignores_order(
                f"{unordered}/{size}", f"{size} is right, but you have ignored order in the ways. {both}."
            ),
            mistakes.sides_added(count, sides, results),
            *mistakes.double_twice(f"{count + 1}/{size}", rolls, "It is only one outcome."),
        ],
        hint=f"List the {results} that make {total}. Then ask how many {results} there are in all.",
        solution=f"The {results} {as_list(rolls)} make {total}. "
        f"There are {size} equally likely {results}, so the probability is **{chance(count, size)}**.",
    ).method(f"{size} {results} in all, or a complete sample space diagram", f"{count} ways to make {total}")


PAIRS_OF_DICE = [(4, 4), (8, 8), (10, 10), (12, 12), (20, 20), (4, 6), (4, 8), (6, 8), (6, 10), (8, 12)]


@varied(
    (8, 8, 12),
    [(small, large, total) for small, large in PAIRS_OF_DICE for total in range(3, small + large)],
    skill="Totals of dice with other numbers of sides",
    syllabus="P7",
)
def two_d8(small: int, large: int, total: int) -> Exercise | None:
    rolls = rolls_making(total, small, large)
    count, size = len(rolls), small * large
    if not 2 <= count <= 6:
        return None
    if small == large:
        setting = f"You roll two fair dice, each numbered 1 to {small}."
    else:
        setting = f"You roll two fair dice. The first is numbered 1 to {small}, and the second 1 to {large}."
    wrong = [
        mistakes.wrong_denominator(
            f"{count}/36",
            f"36 is the number of rolls for two six-sided dice. These dice have {small} × {large}.",
        ),
        mistakes.adds_for_multiplies(
            f"{count}/{small + large}",
            f"The ways are right, but you added the sides, {small} + {large}. Multiply them.",
        ),
        mistakes.every_total_alike(small + large - 1),
    ]
    if (with_d6 := dice("2d6").counts.get(total, 0)) not in (0, count):
        wrong.append((f"{with_d6}/36", "That is the probability for two six-sided dice. Draw a new grid."))
    if swaps := [(a, b) for a, b in rolls if a < b and (b, a) in rolls]:
        wrong.append(mistakes.one_order_only(f"{count - len(swaps)}/{size}", swaps[0]))
    wrong += mistakes.double_twice(f"{count + 1}/{size}", rolls)
    return ask_number(
        "two-d8",
        f"{setting} What is the probability that the total is {total}?",
        answer=f"{dice(f'd{small} + d{large}').counts[total]}/{size}",
        wrong=wrong,
        hint=f"You need two numbers: the ways to make {total}, and the number of possible rolls.",
        solution=f"The rolls that make {total} are {as_list(rolls)}. There are {small} × {large} = {size} "
        f"rolls in all, so the probability is **{chance(count, size)}**.",
    ).method(f"{small} × {large} = {size} rolls in all", f"{count} ways to make {total}")


def guess_thirty() -> Exercise:
    return ask_choice(
        "guess-thirty",
        "Many pupils each roll two fair six-sided dice 30 times and draw a bar chart of their own totals. "
        "For roughly how many of them will the bar for 7 be taller than every other bar?",
        options=["Nearly all", "About three quarters", "About half", "About a quarter"],
        answer="About a quarter",
        wrong=[
            mistakes.trusts_small_samples(
                "Nearly all",
                "That trusts a few rolls to behave like thousands. "
                "[Charts of 30 rolls](#cell-four-pupils) vary a lot.",
            ),
            mistakes.trusts_small_samples(
                "About three quarters",
                "That would take a few hundred rolls each. "
                "[With only 30](#cell-four-pupils), luck matters more.",
            ),
            (
                "About half",
                "That would take over 100 rolls each. [With only 30](#cell-four-pupils), it is fewer.",
            ),
        ],
        hint="In 30 rolls, about how many 7s would you expect? How many 6s, and how many 8s?",
        solution="Only **about a quarter**. "
        f"In 30 rolls, theory gives about {30 * dice('2d6').probability(7)} sevens, and about "
        f"{round(30 * dice('2d6').probability(6))} each of 6 and 8. A lead so small is easily lost by luck.",
        level="guess",
    )


@varied(
    (3, 6, 9),
    product(range(2, 6), range(6, 9), range(9, 13)),
    skill="The probability of one of several totals",
    syllabus="P7",
)
def catan_corner(low: int, middle: int, high: int) -> Exercise:
    totals = (low, middle, high)
    place, prize = [
        ("In a board game", "collect a card"),
        ("At a school fair", "win a prize"),
        ("In a race game", "miss a turn"),
    ][sum(totals) % 3]
    rolls = [roll for roll in all_rolls(6) if sum(roll) in totals]
    counts = [dice("2d6").counts[each] for each in totals]
    added, example = worked_sum(counts), both_orders(first_unequal(rolls))
    wrong = [
        mistakes.equally_likely(
            "3/11", "That counts three totals out of 11, but they are not equally likely."
        ),
        mistakes.misses_cases(
            "3/36", "That gives each total just one way. Count [all their ways](#cell-stacked-rolls)."
        ),
        mistakes.ignores_order(
            f"{ways_ignoring_order(rolls)}/36",
            f"You may have ignored order. {example} are [different rolls](#cell-the-grid).",
        ),
    ]
    if doubles := doubles_in(rolls):
        says = f"A double such as {doubles[0]} is [only one roll](#cell-the-grid). Did you count it twice?"
        wrong.append(mistakes.counts_twice(f"{len(rolls) + len(doubles)}/36", says))
    return ask_number(
        "catan-corner",
        f"{place} you {prize} whenever two fair six-sided dice total {low}, {middle} or {high}. "
        f"What is the probability that you {prize} on the next roll?",
        answer=f"{sum(counts)}/36",
        wrong=wrong,
        hint="Find the ways for each of the three totals first.",
        solution=f"The totals {low}, {middle} and {high} have {added} ways between them, "
        f"so the probability is **{chance(sum(counts), 36)}**.",
    ).method("36 rolls in all", f"Adds the ways of the three totals: {added}")


EVENTS = [("total", range(3, 12)), ("difference", range(1, 5)), ("product", [4, 6, 8, 12, 20])]


@varied(
    (6, "total", 9),
    [(sides, event, number) for sides in (4, 6) for event, numbers in EVENTS for number in numbers]
    + [(6, "product", 10), (6, "product", 18)],
    skill="Finding an event in a sample space",
    syllabus="P7 P6",
)
def pick_nine(sides: int, event: str, number: int) -> Exercise | None:
    rules: dict[str, tuple[str, Rule]] = {
        "total": (f"with a total of {number}", add),
        "difference": (f"in which the two faces differ by {number}", difference),
        "product": (f"in which the two faces multiply to make {number}", mul),
    }
    words, rule = rules[event]
    rolls = [roll for roll in all_rolls(sides) if rule(*roll) == number]
    if len(rolls) < 2:
        return None
    return ask_grid(
        "pick-nine",
        f"The grid shows every roll of two fair {in_words(sides)}-sided dice. Pick all the rolls {words}.",
        answer=rolls,
        sides=sides,
        wrong=mistakes.half_the_grid(rolls),
        hint="Take each face of the first die in turn. What could the second die show?",
        solution=f"The rolls are {as_list(rolls)}. That is {len(rolls)} ways.",
        level="warm-up",
    )


@varied(
    ("die", 10, 10),
    [("die", *sizes) for sizes in combinations_with_replacement((4, 6, 8, 10, 12, 20), 2)]
    + [("spinner", first, second) for first in (3, 5, 7) for second in (4, 6, 8, 10)],
    skill="The size of a sample space",
    syllabus="P7",
)
def rolls_two_d10(thing: str, first: int, second: int) -> Exercise:
    size = dice(f"d{first} + d{second}").sample_space_size
    if thing == "spinner":
        setting = f"You spin a fair blue spinner numbered 1 to {first}, and roll a fair white die numbered"
    elif first == second:
        setting = "You roll a blue die and a white die. Both are fair, and each is numbered"
    else:
        setting = f"You roll a fair blue die numbered 1 to {first}, and a fair white die numbered"
    wrong = [
        mistakes.adds_for_multiplies(
            first + second,
            f"That is {first} + {second}. But each blue number goes with all {second} white numbers.",
        ),
        (first + second - 1, "That is the number of totals. Most totals come from several outcomes."),
    ]
    if first == second:
        says = "That ignores order. Blue 3 with white 2 and blue 2 with white 3 are different outcomes."
        wrong.append(mistakes.ignores_order(first * (first + 1) // 2, says))
    return ask_number(
        "rolls-two-d10",
        f"{setting} 1 to {second}. One possible outcome is blue 3 with white 2. "
        "How many different outcomes are there altogether?",
        answer=size,
        wrong=wrong,
        hint="How many rows would a grid of the outcomes have, and how many cells in each row?",
        solution=f"The grid has {first} rows of {second} cells: {first} × {second} = **{size}** outcomes.",
        level="warm-up",
    ).method(f"{first} × {second}, or a grid of that size")


@varied(
    (6, "{} or more", 10),
    [
        (sides, words, target)
        for sides in (4, 6, 8, 10)
        for words in ("{} or more", "more than {}", "{} or less", "less than {}")
        for target in range(3, 2 * sides)
    ],
    reserve=[(12, "more than {}", 19), (12, "less than {}", 5), (12, "{} or less", 6)],
    skill="“Or more”, “less than” and other ranges of totals",
    syllabus="P7",
)
def ten_or_more(sides: int, words: str, target: int) -> Exercise | None:
    everything = range(2, 2 * sides + 1)
    totals = {
        "{} or more": [each for each in everything if each >= target],
        "more than {}": [each for each in everything if each > target],
        "{} or less": [each for each in everything if each <= target],
        "less than {}": [each for each in everything if each < target],
    }[words]
    if not 3 <= len(totals) <= min(5, sides):
        return None
    counts, size = dice(f"2d{sides}").counts, sides * sides
    rolls = [roll for roll in all_rolls(sides) if sum(roll) in totals]
    doubles, added = doubles_in(rolls), worked_sum([counts[each] for each in totals])
    if target in totals:
        slip = len(rolls) - counts[target]
        mistake = mistakes.misses_cases if slip == counts[target] else mistakes.off_by_one
        says = f"That is only part of it. You win with every total from {totals[0]} to {totals[-1]}."
    else:
        slip, mistake = len(rolls) + counts[target], mistakes.off_by_one
        says = f"That includes a total of {target}, which is not {words.format(target)}."
    return ask_number(
        "ten-or-more",
        f"You roll two fair dice, each numbered 1 to {sides}. "
        f"You win if the total is {words.format(target)}. What is the probability that you win?",
        answer=f"{sum(counts[each] for each in totals)}/{size}",
        wrong=[
            mistakes.equally_likely(
                f"{len(totals)}/{len(everything)}",
                f"You win with {len(totals)} of the {len(everything)} totals, "
                "but they are not equally likely.",
            ),
            mistake(f"{slip}/{size}", says),
            mistakes.one_order_only(f"{ways_ignoring_order(rolls)}/{size}", first_unequal(rolls)),
            mistakes.counts_twice(
                f"{len(rolls) + len(doubles)}/{size}",
                f"A double such as {doubles[0]} is only one roll. Did you count it twice?",
            ),
        ],
        hint="Which totals win? Count the ways for each.",
        solution=f"The totals from {totals[0]} to {totals[-1]} have {added} ways. "
        f"There are {size} rolls, so the probability is **{chance(len(rolls), size)}**.",
        level="core",
    ).method(f"{size} rolls in all", f"Adds the ways of the totals from {totals[0]} to {totals[-1]}: {added}")


SIDES_AND_THROWS = [(4, 80), (4, 240), (6, 180), (6, 360), (6, 900), (8, 320), (10, 500)]


@varied(
    (6, 4, 180),
    [(sides, total, throws) for sides, throws in SIDES_AND_THROWS for total in range(3, 2 * sides)],
    skill="The expected frequency of a total",
    syllabus="P2 P7",
)
def expect_fours(sides: int, total: int, throws: int) -> Exercise:
    rolls = rolls_making(total, sides)
    count, size = len(rolls), sides * sides
    lots = throws // size
    wrong = [
        (
            throws // sides,
            f"That uses a probability of 1/{sides}, as for one face of one die. "
            f"Count the ways to make {total}.",
        ),
        mistakes.ignores_order(
            lots * ways_ignoring_order(rolls),
            f"You may have ignored order. {both_orders(rolls[0])} both make {total}.",
        ),
        mistakes.equally_likely(
            round(throws / (2 * sides - 1)),
            f"That shares the rolls evenly among the {2 * sides - 1} totals, "
            "but they are not equally likely.",
        ),
        (f"{count}/{size}", "That is the probability for one roll. Now multiply it by the number of rolls."),
        *mistakes.double_twice(lots * (count + 1), rolls),
    ]
    return ask_number(
        "expect-fours",
        f"Two fair dice, each numbered 1 to {sides}, are rolled together {throws} times. "
        f"How many of those rolls would you expect to have a total of {total}? Give a whole number.",
        answer=throws * dice(f"2d{sides}").probability(total),
        wrong=wrong,
        hint=f"Find the probability of a total of {total}. Then multiply it by the number of rolls.",
        solution=f"A total of {total} has {count} ways out of {size}, "
        f"so its expected frequency is {throws} × {count}/{size} = **{lots * count}**. "
        "Real dice will often give a few more or a few fewer.",
        level="core",
    ).method(f"P(total is {total}) = {count}/{size}", f"Multiplies their probability by {throws}")


#: The number of throws, how many of them made the rival total, and how many made 7.
SHORT_RUNS = [(30, 6, 3), (30, 5, 4), (36, 6, 4), (40, 7, 5), (50, 8, 6)]
LONG_RUNS = [(3000, 600, 300), (3600, 700, 400), (5000, 900, 600)]


@varied(
    (8, 30, 6, 3),
    [(rival, *result) for rival in (5, 6, 8, 9) for result in SHORT_RUNS + LONG_RUNS],
    reserve=[(5, 24, 5, 2), (8, 60, 9, 7), (9, 45, 8, 5), (5, 48, 9, 6), (9, 20, 4, 2)],
    skill="Deciding whether there are enough rolls to judge",
    syllabus="P5",
)
def eight_won(rival: int, throws: int, rivals: int, sevens: int) -> Exercise:
    is_short = throws < 100
    common = f"Results like this are common in {throws:,} rolls"
    due = "The next few rolls will have extra 7s to catch up"
    count = dice("2d6").counts[rival]
    theory = f"With fair dice, P(7) is {chance(6, 36)} and P({rival}) is {chance(count, 36)}."
    wrong = [mistakes.gamblers_fallacy(due, "Dice have no memory. Earlier rolls do not change the next one.")]
    if is_short:
        biased, likelier = "The dice cannot be fair", f"{rival} is really likelier than 7"
        wrong += [
            mistakes.trusts_small_samples(
                biased, f"{throws} rolls are too few to tell. Fair dice often do this."
            ),
            mistakes.trusts_small_samples(
                likelier,
                f"That trusts {throws} rolls over a count of the ways: 6 ways for 7, "
                f"and {count} for {rival}.",
            ),
        ]
        solution = (
            f"**Results like this are common.** {theory} So small a gap takes hundreds of rolls to show."
        )
    else:
        biased, likelier = "The dice are probably biased", f"With fair dice, {rival} is likelier than 7"
        wrong += [
            (common, f"It would be common in {throws // 100} rolls. In thousands, luck matters far less."),
            (likelier, f"Fair dice have 6 ways to make 7, and only {count} to make {rival}."),
        ]
        solution = f"**The dice are probably biased.** {theory} After so many rolls, 7 should be well ahead."
    return ask_choice(
        "eight-won",
        f"You roll two six-sided dice {throws:,} times. A total of {rival} comes up {rivals} times, "
        f"and a total of 7 only {sevens} times. What is the most sensible conclusion?",
        options=[biased, likelier, common, due],
        answer=common if is_short else biased,
        wrong=wrong,
        hint=f"Which total has more ways? Are {throws:,} rolls enough for that to show?",
        solution=solution,
        level="core",
    )


@varied(
    ("pairs", 8, 11),
    [(claim, *each) for claim in ("pairs", "totals") for each in sides_and_totals(4, 6, 8, 10)],
    skill="Explaining why totals are not equally likely",
    syllabus="P7",
)
def why_eleven(claim: str, sides: int, total: int) -> Exercise | None:
    rolls, name = rolls_making(total, sides), pupil(total + sides)
    if claim == "pairs":
        even = total + 1 if total > sides else total - 1
        pairs, double = len(rolls) // 2, (even // 2, even // 2)
        if total % 2 == 0 or not 2 <= pairs <= 3:
            return None
        says = (
            f"There are {pairs} pairs of numbers that make {total}, and {pairs} that make {even}. "
            "So these two totals are equally likely."
        )
        points = [
            f"Two different numbers can land in two orders, but {double} is only one roll.",
            f"A total of {total} has {len(rolls)} ways and {even} has only {len(rolls) - 1}, "
            f"so {total} is more likely.",
        ]
        hint = "Imagine that the dice have different colours, and list the rolls for each total."
    else:
        if not 2 <= len(rolls) <= 4:
            return None
        totals = 2 * sides - 1
        says = f"There are {totals} possible totals, so the probability of a total of {total} is 1/{totals}."
        points = [
            "The totals are not equally likely, because some have more ways than others.",
            f"A total of {total} has {len(rolls)} ways out of {sides * sides} equally likely rolls, "
            f"so its probability is {len(rolls)}/{sides * sides}.",
        ]
        hint = f"Compare the ways to make 2 with the ways to make {total}."
    return ask_why(
        "why-eleven",
        f"{name} rolls two fair dice, each numbered 1 to {sides}, and says: "
        f"“{says}” Explain why {name} is wrong. Use numbers in your answer.",
        points=points,
        starters=["The totals are not", "The number of ways to make this total is", "So the probability is"],
        hint=hint,
        solution=" ".join(points),
    )


def one_apart() -> Exercise:
    gaps = dice("1d6 - 1d6").counts
    return ask_number(
        "one-apart",
        "You roll two fair six-sided dice. "
        "What is the probability that the two faces differ by exactly 1, as a 3 and a 4 do?",
        answer=f"{gaps[1] + gaps[-1]}/36",
        wrong=[
            mistakes.ignores_order("5/36", "That counts only one order. Either die can be the higher."),
            mistakes.ignores_order(
                "5/21",
                "That ignores order, both in the ways and in the number of rolls. "
                "There are [36 equally likely rolls](#cell-the-grid).",
            ),
            mistakes.equally_likely(
                "1/6", "There are six possible differences, 0 to 5, but they are not equally likely."
            ),
            ("12/36", "That gives every face two neighbours, but 1 and 6 have only one each."),
        ],
        hint="Draw the grid, and write the difference in each cell in place of the total.",
        solution=f"The second die is one higher in {gaps[-1]} rolls, from (1, 2) to (5, 6). The first is "
        f"one higher in {gaps[1]} more. The probability is **{chance(gaps[1] + gaps[-1], 36)}**.",
        level="stretch",
    )


def write_at_least() -> Exercise:
    return ask_function(
        "write-at-least",
        "Write a Python function `ways_at_least(target, n)`. "
        "It should return how many rolls of two fair dice, each numbered 1 to `n`, "
        "have a total of `target` or more. For example, `ways_at_least(11, 6)` is 3.",
        answer=lambda target, n: int(dice(f"2d{n}").at_least(target) * n * n),
        cases=[(11, 6), (7, 6), (2, 6), (13, 6), (5, 4), (30, 20)],
        random_case=lambda random: (random.randint(0, 2 * (n := random.randint(1, 20)) + 3), n),
        hint="Use one loop for each die, one inside the other. You need only one counter.",
        solution="""Visit every roll, and add 1 whenever the total is large enough.

        ```python
        def ways_at_least(target, n):
            count = 0
            for first in range(1, n + 1):
                for second in range(1, n + 1):
                    if first + second >= target:
                        count += 1
            return count
        ```""",
        level="stretch",
    )
