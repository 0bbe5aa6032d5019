"""The questions of “Python 1: Roll”. Its reader has not met functions, so each task asks for a name."""

from dicebook import Distribution, combine, dice, die
from dicebook.classroom import Exercise, ask_choice, ask_number, ask_simulation


def opens(roll: Distribution, target: int) -> Distribution:
    """1 for a roll of `target` or more, and 0 for any other."""
    return roll.map(lambda total: int(total >= target))


def predict_print() -> Exercise:
    return ask_choice(
        "predict-print",
        """What does this line show? Decide first. Then you can try it in the cell above.

        ```python
        print("2 + 5")
        ```""",
        options=["7", "2 + 5", "An error"],
        answer="2 + 5",
        wrong=[
            ("7", "That is what `print(2 + 5)` shows. This line has quotation marks."),
            ("An error", "Quotation marks can hold any text, even text that looks like a calculation."),
        ],
        hint="Look at the quotation marks.",
        solution="It shows **2 + 5**. Text in quotation marks is shown as it was typed.",
    )


def predict_names() -> Exercise:
    return ask_number(
        "predict-names",
        """What number does this code show?

        ```python
        score = 4
        score = score + 1
        score = score * 2
        print(score)
        ```""",
        answer=(4 + 1) * 2,
        wrong=[
            (4, "That is the first value of `score`. Each of the next two lines gives it a new one."),
            (5, "That is `score` after the second line. The third line changes it again."),
            (8, "That doubles 4, but the second line has already changed `score`."),
        ],
        hint="Go down the lines one at a time. Write down the value of `score` after each.",
        solution="`score` is 4, then 4 + 1 = 5, then 5 × 2 = **10**.",
    )


def predict_twice() -> Exercise:
    return ask_choice(
        "predict-twice",
        """Which of these numbers can this code never show?

        ```python
        face = randint(1, 6)
        print(face + face)
        ```""",
        options=["2", "7", "12", "It can show all three"],
        answer="7",
        wrong=[
            ("2", "It shows 2 when `face` is 1."),
            ("12", "It shows 12 when `face` is 6. `randint(1, 6)` includes both 1 and 6."),
            ("It can show all three", "Two dice could. But this code rolls once, and uses that face twice."),
        ],
        hint="How many times does the code roll? Suppose that `face` is 3.",
        solution="It can never show **7**. The name `face` keeps one roll, so `face + face` is always even. "
        "For a second roll you need a second `randint`.",
    )


def two_dice() -> Exercise:
    return ask_simulation(
        "two-dice",
        "Roll two six-sided dice with `randint`. Add them up, and call the answer `total`. Then print it. "
        "You may add as many lines as you need. The book runs your code many times, to see "
        "whether it behaves like real dice.",
        name="total",
        answer=dice("2d6"),
        wrong=[
            (dice("d6") * 2, "That rolls one die and doubles it. Each die needs its own `randint`."),
            (
                die(range(2, 13)),
                "That makes every total equally likely, but real dice give 7 more often than 2. "
                "Roll each die with its own `randint`.",
            ),
            (dice("2d7"), "Your dice can show 7. `randint(1, 6)` already includes the 6."),
            (dice("d6"), "That is only one die. Roll a second, and add the two."),
        ],
        hint="Start with `blue = randint(1, 6)`. Do the same for `white`, and then add the two names.",
        solution="""Roll each die with its own `randint`.

        ```python
        blue = randint(1, 6)
        white = randint(1, 6)
        total = blue + white
        print(total)
        ```""",
    )


def predict_loop() -> Exercise:
    return ask_number(
        "predict-loop",
        """How many lines does this code show?

        ```python
        for turn in range(4):
            print("Shake")
            print("Roll")
        print("Finished")
        ```""",
        answer=4 * 2 + 1,
        wrong=[
            (3, "That runs each `print` once, but the loop repeats the indented ones."),
            (6, "Two lines are indented, so both of them repeat."),
            (8, "That is the lines from the loop. One more comes after it."),
            (12, "The last `print` is not indented, so it runs only once."),
        ],
        hint="Which lines are indented? Only those repeat.",
        solution="The two indented lines run 4 times each, and the last runs once: 4 × 2 + 1 = **9** lines.",
    )


def high_faces() -> Exercise:
    is_high = opens(dice("d6"), 5)
    return ask_simulation(
        "high-faces",
        "A program rolls a six-sided die 20 times. How many rolls show 5 or more? "
        "Finish the program, so that it counts them in `high`.",
        name="high",
        answer=is_high.repeat(20),
        wrong=[
            (opens(dice("d6"), 6).repeat(20), "That counts only one face. For 5 or more, use `>= 5`."),
            (is_high * 20, "That tests one roll 20 times. Put the `randint` inside the loop."),
            (
                is_high,
                "That counts only one roll. Put `high = 0` before the loop, and indent the `if` inside it.",
            ),
            (0, "`high` stays at 0. Make your `if` test `face`, and under it write `high = high + 1`."),
        ],
        hint="Follow the two lines that count the sixes. Change the test, and the counter's name.",
        solution="""The test for 5 or more is `face >= 5`.

        ```python
        high = 0
        for turn in range(20):
            face = randint(1, 6)
            if face >= 5:
                high = high + 1
        print("High rolls:", high)
        ```""",
    )


def open_the_door() -> Exercise:
    one_try = opens(dice("2d6"), 9)
    return ask_simulation(
        "open-the-door",
        "Simulate 1,000 tries at a door. On each try, roll two six-sided dice. The door opens if their "
        "total is 9 or more. How often does it open? Keep the count in `opened`.",
        name="opened",
        runs=100,
        answer=one_try.repeat(1000),
        wrong=[
            (
                opens(dice("2d6"), 10).repeat(1000),
                "That is too few. Check your test: `> 9` leaves out 9 itself, and `>= 9` includes it.",
            ),
            (
                dice("2d6").map(lambda total: int(total == 9)).repeat(1000),
                "That counts only the totals of exactly 9. For 9 or more, use `>= 9`.",
            ),
            (
                opens(dice("d6") * 2, 9).repeat(1000),
                "That is too many. Did you use one die twice? Each die needs its own `randint`.",
            ),
            (
                opens(die(range(2, 13)), 9).repeat(1000),
                "That is too many. `randint(2, 12)` is not like two dice, so roll each die separately.",
            ),
            (one_try * 1000, "That tests one roll 1,000 times. Roll both dice inside the loop."),
            (
                one_try,
                "That counts only one try. Put `opened = 0` before the loop, and indent the `if` inside it.",
            ),
            (0, "`opened` stays at 0. Test `total` with an `if`, and add 1 to `opened` under it."),
            (1000, "That counts every try. Add 1 to `opened` only under an `if` that tests `total`."),
        ],
        hint="Roll each die with `randint`, and add them. Then write an `if` that tests `total`.",
        solution=f"""The count changes from run to run, but is usually near {round(1000 * one_try.mean)}.

        ```python
        opened = 0
        for turn in range(1000):
            blue = randint(1, 6)
            white = randint(1, 6)
            total = blue + white
            if total >= 9:
                opened = opened + 1
        print("Opened:", opened)
        ```""",
        level="core",
    )


def all_rolls() -> Exercise:
    return ask_simulation(
        "all-rolls",
        "A blue die has 8 sides, and a white die has 12. Each blue face can go with each white face. "
        "How many different rolls are there? Work it out from `blue_sides` and `white_sides`, "
        "and call it `rolls`.",
        name="rolls",
        answer=dice("d8 + d12").sample_space_size,
        wrong=[(8 + 12, "That adds the sides. Each blue face goes with all 12 white faces.")],
        hint="Python's sign for times is `*`.",
        solution="""Multiply the two numbers of sides.

        ```python
        blue_sides = 8
        white_sides = 12
        rolls = blue_sides * white_sides
        print(rolls)
        ```""",
    )


def ten_dice() -> Exercise:
    return ask_simulation(
        "ten-dice",
        "Use a loop to roll ten six-sided dice. Add them up, and call the answer `ten_total`. "
        "Print it once, after the loop.",
        name="ten_total",
        answer=dice("10d6"),
        wrong=[
            (
                dice("d6"),
                "That keeps only one roll. Put `ten_total = 0` before the loop, "
                "and indent the line that adds to it.",
            ),
            (dice("d6") * 10, "That uses one roll ten times. Put the `randint` inside the loop."),
            (dice("9d6"), "That is nine dice. `range(10)` repeats ten times."),
            (dice("3d6"), "That is three dice. Change the number in `range`."),
        ],
        hint="Start with `ten_total = 0`. Inside the loop, roll a die and add it to `ten_total`.",
        solution="""Start at 0, and add a new roll each time round.

        ```python
        ten_total = 0
        for turn in range(10):
            roll = randint(1, 6)
            ten_total = ten_total + roll
        print(ten_total)
        ```""",
    )


def higher_die() -> Exercise:
    return ask_simulation(
        "higher-die",
        "Two six-sided dice are rolled. Find the higher of the two faces, and call it `higher`. "
        "If they match, it is the face that both show.",
        name="higher",
        answer=combine(max, die(6), die(6)),
        wrong=[
            (combine(min, die(6), die(6)), "That keeps the lower face. Turn your test round."),
            (die(6), "That behaves like a single die. Use an `if` to compare the two faces."),
        ],
        hint="Start with `higher = blue`. When should you change it?",
        solution="""Take the blue face, and swap it for the white face if that is higher.

        ```python
        blue = randint(1, 6)
        white = randint(1, 6)
        higher = blue
        if white > blue:
            higher = white
        print(blue, white, higher)
        ```""",
        level="stretch",
    )
