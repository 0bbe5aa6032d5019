"""The questions of “Python 2: Count”."""

from collections.abc import Sequence
from fractions import Fraction

from dicebook import dice, die, ways
from dicebook.classroom import Exercise, ask_choice, ask_function, ask_number, ask_simulation

D6 = range(1, 7)

# Feedback for the slips that any function with a counter and two loops can make.
LINE_UP = "Line `return` up with the first `for`."
STAYS_AT_0 = f"Your count stays at 0. Add 1 to it under your `if`. {LINE_UP}"
STOPS_AT_1 = f"Your count never gets past 1. Keep `count = 0` above both loops. {LINE_UP}"
EVERY_ROLL = "That counts every roll. Make the `if` compare the total with `target`."
FIRST_BLUE = f"Your function ends after the first blue face. {LINE_UP}"
LAST_BLUE = "Your count starts again for each blue face. Put `count = 0` above both loops."
ONLY_EQUAL = "That counts only the totals that equal the target. For the target or more, use `>=`."
ONLY_MORE = "That leaves out the totals that equal the target. Use `>=` in place of `>`."


def reaching(target: int, blues: Sequence[int] = D6, whites: Sequence[int] = D6) -> int:
    """How many rolls of dice with these faces total `target` or more."""
    return sum(blue + white >= target for blue in blues for white in whites)


def predict_place() -> Exercise:
    return ask_number(
        "predict-place",
        """What number does this code show?

        ```python
        scores = [10, 20, 30, 40]
        print(scores[2])
        ```""",
        answer=30,
        wrong=[
            (20, "That is the second value, but Python counts the places from 0."),
            (2, "That is the place. The code shows the value in that place."),
        ],
        hint="The 10 is in place 0.",
        solution="Places 0, 1 and 2 hold 10, 20 and **30**.",
    )


def roll_two() -> Exercise:
    return ask_simulation(
        "roll-two",
        "Finish the function `roll_two(sides)`. It should roll two dice, each numbered 1 to `sides`, "
        "and return their total.",
        answer=lambda sides: dice(f"2d{sides}"),
        cases=[6, 4, 10],
        wrong=[
            (lambda sides: dice("2d6"), "Your dice always have six sides. Use `sides` in place of the 6."),
            (lambda sides: die(sides) * 2, "That doubles one die. Each die needs a roll of its own."),
            (lambda sides: die(sides), "That is only one die. Roll a second, and add the two."),
        ],
        hint="One die is `roll_one(sides)`, or `randint(1, sides)`.",
        solution="""Roll each die, and return the total.

        ```python
        def roll_two(sides):
            blue = roll_one(sides)
            white = roll_one(sides)
            return blue + white
        ```""",
    )


def predict_lines() -> Exercise:
    return ask_number(
        "predict-lines",
        """How many lines does this code show?

        ```python
        for blue in range(1, 5):
            for white in range(1, 4):
                print(blue, white)
        ```""",
        answer=len(range(1, 5)) * len(range(1, 4)),
        wrong=[
            (20, "`range` stops just before its second number, so `range(1, 5)` gives 1, 2, 3, 4."),
            (7, "That adds the two loops. The whole inner loop runs for each blue face."),
            (9, "The loops multiply, and each `range` stops just before its second number."),
        ],
        hint="Write out the numbers that each `range` gives.",
        solution="`blue` takes 4 values. For each, `white` takes 3. That makes 4 × 3 = **12** lines.",
    )


def door_ways() -> Exercise:
    short, from_0 = range(1, 6), range(6)
    return ask_function(
        "door-ways",
        "Finish the function `door_ways(target)`. It should return how many rolls of two six-sided dice "
        "have a total of `target` or more. For example, `door_ways(11)` is 3.",
        answer=lambda target: int(dice("2d6").at_least(target) * 36),
        cases=[5, 11, 9, 12, 7, 3],
        wrong=[
            (
                lambda target: reaching(target, short, short),
                "Your dice never show 6. `range` stops just before its second number, so use `range(1, 7)`.",
            ),
            (
                lambda target: reaching(target, from_0, from_0),
                "Your dice show 0 to 5, because `range(6)` starts from 0. Use `range(1, 7)`.",
            ),
            (lambda target: 0, STAYS_AT_0),
            (lambda target: 1, STOPS_AT_1),
            (lambda target: 36, EVERY_ROLL),
            (lambda target: reaching(target, [1]), FIRST_BLUE),
            (lambda target: reaching(target, [6]), LAST_BLUE),
            (lambda target: reaching(9), "Your test always uses 9. Put `target` in its place."),
            (lambda target: ways(target, dice=2, sides=6), ONLY_EQUAL),
            (lambda target: reaching(target + 1), ONLY_MORE),
        ],
        hint="Follow `double_ways`. Your `if` must compare `blue + white` with `target`.",
        solution="""Visit every roll, and count those that reach the target.

        ```python
        def door_ways(target):
            count = 0
            for blue in range(1, 7):
                for white in range(1, 7):
                    if blue + white >= target:
                        count = count + 1
            return count
        ```""",
        level="core",
    )


def predict_fraction() -> Exercise:
    return ask_choice(
        "predict-fraction",
        """Two dice have 6 ways to make a double. What does this line show?

        ```python
        print(Fraction(6, 36))
        ```""",
        options=["6/36", "1/6", "0.17"],
        answer="1/6",
        wrong=[
            ("6/36", "That has the right value, but a `Fraction` cancels itself down."),
            ("0.17", "That is a rounded decimal. A `Fraction` stays exact."),
        ],
        hint="`Fraction(10, 36)` is shown as 5/18.",
        solution="It shows **1/6**, which is 6/36 cancelled down.",
    )


def any_table() -> Exercise:
    def table(sides: int, length: int | None = None) -> list[int]:
        return [ways(total, dice=2, sides=sides) for total in range(length or 2 * sides + 1)]

    def from_faces(sides: int, blues: Sequence[int], whites: Sequence[int]) -> list[int]:
        totals = [blue + white for blue in blues for white in whites]
        return [totals.count(total) for total in range(2 * sides + 1)]

    return ask_function(
        "any-table",
        "Finish the function `ways_table(sides)`. It should return the list of counters for two dice, "
        "each numbered 1 to `sides`, with a place for every total from 0 up to the highest. "
        "For example, `ways_table(2)` is `[0, 0, 1, 2, 1]`.",
        answer=table,
        cases=[2, 3, 4, 5, 6],
        wrong=[
            (
                lambda sides: table(sides, 13),
                "Your list always has 13 places. Use `(2 * sides + 1)` in place of the 13.",
            ),
            (
                lambda sides: [0] * (2 * sides + 1),
                "Every counter stays at 0. Inside both loops, add 1 to `counts[blue + white]`.",
            ),
            (
                lambda sides: [min(count, 1) for count in table(sides)],
                "No counter gets past 1. To add 1, write `+= 1`, with the plus sign first.",
            ),
            (
                lambda sides: from_faces(sides, range(1, sides), range(1, sides)),
                "Your dice never show their highest face. Use `range(1, sides + 1)`.",
            ),
            (lambda sides: from_faces(sides, [1], range(1, sides + 1)), FIRST_BLUE),
        ],
        hint="The list of zeros is in the text above. The other lines are the same as in `six_sided_table`.",
        solution="""The highest total is `2 * sides`. The places start from 0, so we need one more than that.

        ```python
        def ways_table(sides):
            counts = [0] * (2 * sides + 1)
            for blue in range(1, sides + 1):
                for white in range(1, sides + 1):
                    counts[blue + white] += 1
            return counts
        ```""",
        level="core",
    )


def find_the_slip() -> Exercise:
    luck, short = "Nothing is wrong, and it is only luck", "Each die is randint(1, 5)"
    doubled, flat = "One die is rolled and doubled", "The total is randint(2, 12)"
    return ask_choice(
        "find-the-slip",
        "A program simulates 3,600 rolls of two six-sided dice. The table of ways says to expect a total of "
        "2 about 100 times, 7 about 600 times and 12 about 100 times. The program gets each of them about "
        f"{round(3600 / 11, -1):.0f} times. What is the most likely reason?",
        options=[luck, short, doubled, flat],
        answer=flat,
        wrong=[
            (luck, "Luck moves these counts by tens. These are out by hundreds."),
            (short, "Then a total of 12 would never come up."),
            (doubled, "Then a total of 7 would never come up, because it is odd."),
        ],
        hint="For each reason, ask how often it would give 2, 7 and 12.",
        solution="**The total is `randint(2, 12)`.** That makes all 11 totals equally likely, "
        f"so each comes up about 3,600 ÷ 11 ≈ {round(3600 / 11)} times.",
    )


def odd_die() -> Exercise:
    faces = [1, 2, 2, 3, 3, 4]
    return ask_simulation(
        "odd-die",
        f"A die's faces are in the list `faces = {faces}`. Pick one of the list's places "
        "with `randint`. Read the value in that place, and call it `face`.",
        name="face",
        answer=die(faces),
        wrong=[
            (die(faces[1:]), "That never picks the first face. The places start from 0."),
            (die(faces[:-1]), "That never picks the last face, which is in place 5."),
            (die(range(6)), "That is the place. Now read the value in it, with square brackets."),
            (die(4), "That makes 1, 2, 3 and 4 equally likely, but this die has two 2s and two 3s."),
            (die(6), "That is an ordinary die. Pick a place from 0 to 5, and read it from `faces`."),
        ],
        hint="The places run from 0 to 5. If you call yours `place`, then its value is `faces[place]`.",
        solution=f"""Pick a place from 0 to 5, and read the list there.

        ```python
        faces = {faces}
        place = randint(0, 5)
        face = faces[place]
        print(face)
        ```""",
    )


def exact_chance() -> Exercise:
    return ask_function(
        "exact-chance",
        "Finish the function `probability(count, sides)`. `count` is how many rolls of two dice open a door. "
        "`sides` is how many sides each die has. Return the probability that the door opens, "
        "as a `Fraction`.",
        answer=lambda count, sides: Fraction(count, dice(f"2d{sides}").sample_space_size),
        cases=[(10, 6), (3, 4), (1, 8), (20, 20)],
        wrong=[
            (lambda count, sides: Fraction(count, 36), "Only six-sided dice have 36 rolls. Use `sides`."),
            (Fraction, "That divides by the faces of one die. Two dice have `sides * sides` rolls."),
            (
                lambda count, sides: Fraction(count, 2 * sides),
                "That adds the sides. Each blue face goes with every white face, so multiply them.",
            ),
            (lambda count, sides: Fraction(sides * sides, count), "That is upside down. Put `count` first."),
        ],
        hint="The top of the fraction is `count`. The bottom is the number of rolls that there are in all.",
        solution="""There are `sides * sides` rolls in all.

        ```python
        def probability(count, sides):
            return Fraction(count, sides * sides)
        ```""",
    )


def three_dice() -> Exercise:
    nine, ten = (ways(total, dice=3, sides=6) for total in (9, 10))
    return ask_function(
        "three-dice",
        "Finish the function `three_dice_ways(total)`. It should return how many rolls of three six-sided "
        "dice add up to exactly `total`. Then call it to find out whether 9 is as likely as 10.",
        answer=lambda total: ways(total, dice=3, sides=6),
        cases=[9, 10, 4, 7, 18],
        wrong=[
            (lambda total: ways(total, dice=2, sides=6), "That is two dice. Add a third, in its own loop."),
            (
                lambda total: 6 * ways(total, dice=2, sides=6),
                "Your test adds only two dice. Add the third die's face too.",
            ),
            (
                lambda total: ways(total, dice=3, sides=5),
                "Your dice never show 6. Use `range(1, 7)` for each.",
            ),
            (
                lambda total: int(dice("3d6").at_least(total) * 216),
                "That counts the higher totals too. For exactly `total`, use `==`.",
            ),
            (lambda total: ways(total - 1, dice=2, sides=6), FIRST_BLUE),
        ],
        hint="A third die needs a third loop, inside the other two.",
        solution=f"""There are {nine} ways to make 9 and {ten} to make 10, so 10 is a little more likely.

        ```python
        def three_dice_ways(total):
            count = 0
            for blue in range(1, 7):
                for white in range(1, 7):
                    for red in range(1, 7):
                        if blue + white + red == total:
                            count += 1
            return count

        print(three_dice_ways(9))
        print(three_dice_ways(10))
        ```""",
        level="stretch",
    )
