"""The questions of “Python 3: Show”."""

from fractions import Fraction
from math import ceil

from dicebook import dice, die
from dicebook.classroom import Exercise, ask_choice, ask_function, ask_number


def door(blue_sides: int, white_sides: int, target: int) -> Fraction:
    """The probability that two dice total `target` or more."""
    return (die(blue_sides) + die(white_sides)).at_least(target)


def list_shares() -> Exercise:
    return ask_function(
        "list-shares",
        "To chart probabilities, each count must become its share of the whole. Finish the function "
        "`shares(counts)`. It should return a new list, with each count divided by `sum(counts)`. "
        "For example, `shares([1, 2, 1])` is `[0.25, 0.5, 0.25]`.",
        answer=lambda counts: [count / sum(counts) for count in counts],
        cases=[[1, 2, 1], [3, 7], [5], [1, 2, 3, 4, 3, 2, 1]],
        hint="Start with `heights = []`, and then `for count in counts:`. Inside the loop, append one share "
        "to `heights`. After it, return `heights`.",
        solution="""Append one share for each count.

        ```python
        def shares(counts):
            heights = []
            for count in counts:
                heights.append(count / sum(counts))
            return heights
        ```""",
    )


def table_for_bars() -> Exercise:
    return ask_function(
        "table-for-bars",
        "Finish the function `ways_by_total(sides)`. It should return a dictionary of the ways to make each "
        "possible total of two dice, each numbered 1 to `sides`. You may call `count_ways(total, sides)`. "
        "For example, `ways_by_total(2)` is `{2: 1, 3: 2, 4: 1}`.",
        answer=lambda sides: dict(dice(f"2d{sides}").counts),
        cases=[2, 3, 6, 10],
        hint="Start with `counts = {}`. The totals are `range(2, 2 * sides + 1)`.",
        solution="""Store the ways under each total, from 2 up to `2 * sides`.

        ```python
        def ways_by_total(sides):
            counts = {}
            for total in range(2, 2 * sides + 1):
                counts[total] = count_ways(total, sides)
            return counts
        ```""",
    )


def tallest_bar() -> Exercise:
    return ask_function(
        "tallest-bar",
        "Two dice are each numbered 1 to `sides`. Watch which total has the tallest bar as `sides` changes. "
        "Finish the function `best_total(sides)`, so that it returns that total, with no loop.",
        answer=lambda sides: dice(f"2d{sides}").modes[0],
        cases=[6, 4, 2, 9, 100],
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
        "The name `formula` holds $\\frac{1}{2} + \\frac{1}{2n}$. What is `formula.subs(n, 10)`?",
        answer=door(10, 10, 11),
        wrong=[
            ("1/20", "That is the second part. Add the half to it."),
            ("3/5", "That adds 1/10. The bottom of the second fraction is 2 × 10."),
            ("2/22", "That adds the tops and the bottoms. Write the half as 10/20 first."),
        ],
        hint="Put 10 in place of $n$, and add the two fractions.",
        solution="1/2 + 1/20 = 10/20 + 1/20 = **11/20**.",
    )


def next_target() -> Exercise:
    return ask_function(
        "next-target",
        "Two dice have $n$ sides each. Raise the target to just past the tallest bar, and the bars that are "
        "left have $1, 2, \\ldots, n - 1$ ways. Finish the function `next_chance(sides)`. Make a formula for "
        "the new probability, and return it with `sides` in place of `n`.",
        answer=lambda sides: door(sides, sides, sides + 2),
        cases=[6, 2, 10, 100],
        hint="Make the `summation` end at `n - 1`, and divide it by `(n * n)`. "
        "Then return `formula.subs(n, sides)`.",
        solution="""The formula comes to $\\frac{1}{2} - \\frac{1}{2n}$, which is always under a half.

        ```python
        def next_chance(sides):
            formula = summation(k, (k, 1, n - 1)) / (n * n)
            return formula.subs(n, sides)
        ```""",
    )


def door_explorer() -> Exercise:
    return ask_function(
        "door-explorer",
        "Finish the function `door_chance(blue_sides, white_sides, target)`. It should return the "
        "probability that a blue die and a white die, with those numbers of sides, total `target` or more. "
        "Return a `Fraction`. For example, `door_chance(6, 6, 9)` is 5/18.",
        answer=door,
        cases=[(6, 6, 9), (2, 3, 4), (4, 6, 2), (8, 4, 12), (6, 6, 13)],
        random_case=lambda random: (random.randint(2, 8), random.randint(2, 8), random.randint(2, 16)),
        hint="Follow `count_ways`, but give each loop its own number of sides, and test with `>=`. "
        "There are `blue_sides * white_sides` rolls in all.",
        solution="""The first function counts. The second gives it sliders and a picture.

        ```python
        from fractions import Fraction

        def door_chance(blue_sides, white_sides, target):
            count = 0
            for blue in range(1, blue_sides + 1):
                for white in range(1, white_sides + 1):
                    if blue + white >= target:
                        count += 1
            return Fraction(count, blue_sides * white_sides)

        @interact(blue_sides=(2, 12), white_sides=(2, 12), target=(2, 24))
        def explore(blue_sides, white_sides, target):
            opens = door_chance(blue_sides, white_sides, target)
            print("The door opens with probability", opens)
            heights = {}
            for each in range(2, 25):
                heights[each] = door_chance(blue_sides, white_sides, each)
            return pictures.bars(heights, title="My door", x_label="Target", highlight=[target], out_of=1)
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


def fairest_target() -> Exercise:
    return ask_function(
        "fairest-target",
        "A door can open exactly half the time whenever one die has an odd number of sides and the other "
        "has an even number. Find the pattern in the targets that do it. Finish the function "
        "`fair_target(blue_sides, white_sides)`, so that it returns the target for such a pair, "
        "with no loop.",
        answer=lambda blue, white: ceil((die(blue) + die(white)).median),
        cases=[(5, 6), (2, 3), (4, 7), (12, 3), (20, 9)],
        hint="Find the target for several pairs. Compare twice the target with the two numbers of sides.",
        solution="""The middle of the chart is halfway between 2 and the highest total. The target is half a
        step above that.

        ```python
        def fair_target(blue_sides, white_sides):
            return (blue_sides + white_sides + 3) / 2
        ```""",
        level="stretch",
    )
