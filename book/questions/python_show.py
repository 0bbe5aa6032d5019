"""The questions of “Python 3: Show”."""

from fractions import Fraction
from math import ceil

from dicebook import dice, die
from dicebook.classroom import Exercise, ask_choice, ask_function, ask_number

from .python_count import (
    EVERY_ROLL,
    FIRST_BLUE,
    LINE_UP,
    ONLY_EQUAL,
    ONLY_MORE,
    STAYS_AT_0,
    STOPS_AT_1,
    reaching,
)


def door(blue_sides: int, white_sides: int, target: int) -> Fraction:
    """The probability that two dice total `target` or more."""
    return (die(blue_sides) + die(white_sides)).at_least(target)


def predict_bars() -> Exercise:
    return ask_number(
        "predict-bars",
        "A chart has one bar for each total of two dice. How many bars will it have if each die has 10 "
        "sides? Decide first. Then set `size` to 10 in the chart's code, and run it.",
        answer=len(dice("2d10").counts),
        wrong=[
            (20, "The highest total is 20, but there is no bar for a total of 1."),
            (18, "The totals run from 2 to 20. Count both ends."),
            (100, "That is the number of rolls. Many of them share a total."),
        ],
        hint="What are the lowest total and the highest?",
        solution="The totals run from 2 to 20, so there are **19** bars.",
    )


def tallest_bar() -> Exercise:
    return ask_function(
        "tallest-bar",
        "Two dice are each numbered 1 to `sides`. Watch which total has the tallest bar as `sides` changes. "
        "Finish the function `best_total(sides)`, so that it returns that total, with no loop.",
        answer=lambda sides: dice(f"2d{sides}").modes[0],
        cases=[6, 4, 2, 9, 100],
        wrong=[
            (lambda sides: 7, "That is right only for six sides. Work your answer out from `sides`."),
            (lambda sides: sides, "That is the height of the tallest bar. Which total is under it?"),
            (lambda sides: 2 * sides, "That is the highest total. The tallest bar is in the middle."),
        ],
        hint="Write down the total with the tallest bar for 4 sides, for 5 and for 6.",
        solution="""The tallest bar is always at one more than the number of sides.

        ```python
        def best_total(sides):
            return sides + 1
        ```""",
    )


def predict_formula() -> Exercise:
    return ask_number(
        "predict-formula",
        "Two dice have $n$ sides each, and the target is just past the tallest bar. The door opens with "
        "probability $\\frac{1}{2} - \\frac{1}{2n}$. What is that for dice with 10 sides?",
        answer=door(10, 10, 12),
        wrong=[
            ("11/20", "That is for the target at the tallest bar. This formula subtracts."),
            ("1/20", "That is the second part. Take it away from the half."),
            ("2/5", "That takes away 1/10. The bottom of the second fraction is 2 × 10."),
        ],
        hint="Put 10 in place of $n$, and write the half as 10/20.",
        solution="1/2 − 1/20 = 10/20 − 1/20 = **9/20**, which is less than a half.",
    )


def door_explorer() -> Exercise:
    def count(blue: int, white: int, target: int) -> int:
        return reaching(target, range(1, blue + 1), range(1, white + 1))

    all_rolls = "There are `blue_sides * white_sides` rolls in all."
    return ask_function(
        "door-explorer",
        "Finish the function `door_chance(blue_sides, white_sides, target)`. It should return the "
        "probability that a blue die and a white die, with those numbers of sides, total `target` or more. "
        "Return a `Fraction`. For example, `door_chance(6, 6, 9)` is 5/18.",
        answer=door,
        cases=[(4, 6, 5), (6, 6, 9), (2, 3, 4), (8, 4, 12), (12, 5, 3), (3, 11, 10)],
        wrong=[
            (count, "That is the count. Return it as a `Fraction` of all the rolls."),
            (lambda b, w, target: Fraction(count(b, w, target), 36), f"That divides by 36. {all_rolls}"),
            (lambda b, w, target: Fraction(count(b, w, target), b + w), f"That adds the sides. {all_rolls}"),
            (lambda b, w, target: door(b, w, target) - door(b, w, target + 1), ONLY_EQUAL),
            (lambda b, w, target: door(b, w, target + 1), ONLY_MORE),
            (lambda b, w, target: Fraction(0), STAYS_AT_0),
            (lambda b, w, target: Fraction(1), EVERY_ROLL),
            (lambda b, w, target: Fraction(1, b * w), STOPS_AT_1),
            (lambda b, w, target: Fraction(count(1, w, target), b * w), FIRST_BLUE),
        ],
        hint=f"Follow `count_ways`, but test with `>= target`. {all_rolls}",
        solution="""Count the rolls that reach the target, and divide by all the rolls.

        ```python
        from fractions import Fraction

        def door_chance(blue_sides, white_sides, target):
            count = 0
            for blue in range(1, blue_sides + 1):
                for white in range(1, white_sides + 1):
                    if blue + white >= target:
                        count += 1
            return Fraction(count, blue_sides * white_sides)
        ```""",
        level="core",
    )


def exactly_half() -> Exercise:
    doors = {
        f"Dice with {blue} and {white} sides, and a target of {target}": door(blue, white, target)
        for blue, white, target in [(4, 6, 6), (4, 8, 8), (5, 6, 7), (5, 7, 7)]
    }
    (answer,) = (words for words, opens in doors.items() if opens == Fraction(1, 2))
    return ask_choice(
        "exactly-half",
        "A door opens when two dice total the target or more. Which choice opens it exactly half the time?",
        options=list(doors),
        answer=answer,
        wrong=[(words, f"That door's probability is {doors[words]}.") for words in doors if words != answer],
        hint="Try each choice, and look for a probability of 1/2.",
        solution=f"**{answer}.** The totals run from 2 to 11, and their chart is its own mirror image. "
        "The five totals from 7 up have just as many ways as the five below.",
        level="core",
    )


def list_shares() -> Exercise:
    return ask_function(
        "list-shares",
        "To chart probabilities, each count must become its share of the whole. Finish the function "
        "`shares(counts)`. It should return a new list, with each count divided by `sum(counts)`. "
        "For example, `shares([1, 2, 1])` is `[0.25, 0.5, 0.25]`.",
        answer=lambda counts: [count / sum(counts) for count in counts],
        cases=[[1, 2, 1], [3, 7], [5], [1, 2, 3, 4, 3, 2, 1]],
        wrong=[
            (lambda counts: [], "Your list stays empty. Inside the loop, append each share to `result`."),
            (lambda counts: counts, "Those are the counts. Append each one's share, and return `result`."),
            (lambda counts: [counts[0] / sum(counts)], f"Your function ends after one count. {LINE_UP}"),
            (
                lambda counts: counts[-1] / sum(counts),
                "That is only the last share. Keep them all, with `result.append`.",
            ),
            (
                lambda counts: [count / 36 for count in counts],
                "The counts do not always add up to 36. Divide by `sum(counts)`.",
            ),
        ],
        hint="One share is `count / sum(counts)`. After the loop, return `result`.",
        solution="""Append one share for each count.

        ```python
        def shares(counts):
            result = []
            for count in counts:
                result.append(count / sum(counts))
            return result
        ```""",
    )


def fairest_target() -> Exercise:
    return ask_function(
        "fairest-target",
        "A door can open exactly half the time whenever one die has an odd number of sides and the other "
        "has an even number. Find the pattern in the targets that do it. Finish the function "
        "`fair_target(blue_sides, white_sides)`, so that it returns the target for such a pair, "
        "with no loop.",
        answer=lambda blue, white: ceil((die(blue) + die(white)).median),
        cases=[(5, 6), (2, 3), (4, 7), (12, 3), (20, 9)],
        wrong=[
            (
                lambda blue, white: (blue + white + 2) / 2,
                "That is the middle of the chart, between two bars. The target is the next total up.",
            ),
            (
                lambda blue, white: (blue + white + 1) / 2,
                "That is the last total in the lower half. The target is the first in the upper half.",
            ),
            (
                lambda blue, white: blue + white + 3 / 2,
                "Python divides before it adds. Put brackets round all that you want to halve.",
            ),
        ],
        hint="Find the target for several pairs. Compare twice the target with the two numbers of sides.",
        solution="""The middle of the chart is halfway between 2 and the highest total. The target is half a
        step above that.

        ```python
        def fair_target(blue_sides, white_sides):
            return (blue_sides + white_sides + 3) / 2
        ```""",
        level="stretch",
    )
