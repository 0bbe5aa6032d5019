"""The questions of “Python 2: Count”."""

from fractions import Fraction

from dicebook import dice, die, ways
from dicebook.classroom import Exercise, ask_choice, ask_function, ask_number, ask_simulation


def odd_die() -> Exercise:
    faces = [1, 2, 2, 3, 3, 4]
    return ask_simulation(
        "odd-die",
        f"A die's faces are in the list `faces = {faces}`. Roll it: pick one of the list's places "
        "with `randint`, and make `face` the value in that place.",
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


def predict_call() -> Exercise:
    return ask_number(
        "predict-call",
        """What number does this code show?

        ```python
        def score(blue, white):
            return 10 * blue + white

        print(score(2, 5) + 1)
        ```""",
        answer=10 * 2 + 5 + 1,
        wrong=[
            (25, "That is what the function returns. The last line then adds 1."),
            (53, "The values are taken in order, so `blue` is 2 and `white` is 5."),
            (71, "Python multiplies before it adds, as you do in maths."),
        ],
        hint="Work out `score(2, 5)` first, with `blue` as 2 and `white` as 5.",
        solution="The call returns 10 × 2 + 5 = 25, and 25 + 1 = **26**.",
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
            (lambda sides: die(sides) * 2, "That doubles one die. Each die needs its own `randint`."),
            (lambda sides: die(sides), "That is only one die. Roll a second, and add the two."),
        ],
        hint="One die is `randint(1, sides)`. Keep all your lines indented, and put `return` last.",
        solution="""Roll each die, and return the total.

        ```python
        def roll_two(sides):
            blue = randint(1, sides)
            white = randint(1, sides)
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
    return ask_function(
        "door-ways",
        "Finish the function `door_ways(target)`. It should return how many rolls of two six-sided dice "
        "have a total of `target` or more. For example, `door_ways(11)` is 3.",
        answer=lambda target: int(dice("2d6").at_least(target) * 36),
        cases=[11, 9, 2, 12, 7, 13],
        hint="Start `count` at 0. Inside both loops, use an `if` to add 1 to it. "
        "Indent `return count` only once, so that it waits until the loops have finished.",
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


def exact_chance() -> Exercise:
    return ask_function(
        "exact-chance",
        "Two dice each have `sides` sides, and `count` of their rolls open a door. Finish the function "
        "`probability(count, sides)`, so that it returns the probability as a `Fraction`.",
        answer=lambda count, sides: Fraction(count, dice(f"2d{sides}").sample_space_size),
        cases=[(10, 6), (3, 4), (0, 8), (20, 20)],
        hint="The top of the fraction is `count`. The bottom is the number of rolls that there are in all.",
        solution="""There are `sides * sides` rolls in all.

        ```python
        def probability(count, sides):
            return Fraction(count, sides * sides)
        ```""",
    )


def any_table() -> Exercise:
    return ask_function(
        "any-table",
        "Finish the function `ways_table(sides)`. It should return the list of counters for two dice, "
        "each numbered 1 to `sides`, with a place for every total from 0 up to the highest. "
        "For example, `ways_table(2)` is `[0, 0, 1, 2, 1]`.",
        answer=lambda sides: [ways(total, dice=2, sides=sides) for total in range(2 * sides + 1)],
        cases=[2, 3, 6, 8, 20],
        hint="Follow the code for six sides. Its 7 is `sides + 1`, and its 13 is `2 * sides + 1`. "
        "Put that in round brackets when you multiply `[0]` by it.",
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


def three_dice() -> Exercise:
    nine, ten = (ways(total, dice=3, sides=6) for total in (9, 10))
    return ask_function(
        "three-dice",
        "Finish the function `three_dice_ways(total)`. It should return how many rolls of three six-sided "
        "dice add up to exactly `total`. Then call it to find out whether 9 is as likely as 10.",
        answer=lambda total: ways(total, dice=3, sides=6),
        cases=[3, 4, 9, 10, 18, 19],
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

        print(three_dice_ways(9), three_dice_ways(10))
        ```""",
        level="stretch",
    )
