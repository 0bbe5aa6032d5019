"""The questions of chapter 4, “Averages and symmetry”."""

from fractions import Fraction
from itertools import combinations_with_replacement, permutations, product

from dicebook import Distribution, dice, die, pictures
from dicebook.classroom import Exercise, ask_choice, ask_function, ask_grid, ask_number, ask_why
from dicebook.pictures import decimal

from . import mistakes
from .rolls import Counts, Faces, Rule, all_rolls, difference
from .shared import varied
from .words import and_list, as_decimal, as_list, as_sum

RULES: dict[str, Rule] = {"higher number": max, "lower number": min, "difference between them": difference}


def scores_of(sizes: tuple[int, int], rule: str) -> Distribution:
    """The score of two dice, by one of the `RULES`."""
    return die([RULES[rule](*roll) for roll in all_rolls(*sizes)])


def game(things: str, sizes: tuple[int, int], rule: str) -> str:
    """The sentences that describe a game with two dice or two spinners."""
    m, n = sizes
    numbered = f"both numbered 1 to {m}" if m == n else f"one numbered 1 to {m} and one 1 to {n}"
    return f"A game uses two fair {things}, {numbered}. You score the {rule}."


def exact_or_rounded(mean: Fraction, places: int) -> str:
    """What follows a fraction: "= 2.5" if so many decimal places are enough, and "≈ 2.33" if not."""
    sign = "=" if round(mean, places) == mean else "≈"
    return f"{sign} {as_decimal(float(decimal(mean, places)))}"


def worked_mean(roll: Distribution) -> str:
    """The working that multiplies each score by its ways, adds, and divides."""
    terms = as_sum(f"{score} × {ways}" for score, ways in roll.counts.items())
    mean, size = roll.mean, roll.sample_space_size
    return f"{terms} = {mean * size}. Divide by {size} to get **{mean} {exact_or_rounded(mean, 3)}**."


def guess_higher() -> Exercise:
    higher = dice("2d4h1")
    return ask_number(
        "guess-higher",
        "You roll two fair four-sided dice, numbered 1 to 4, and move as many squares as "
        "the higher one shows. Guess how many squares you move per roll, on average.",
        answer=higher.mean,
        wrong=[
            mistakes.wrong_average(
                higher.midrange,
                "That is halfway from 1 to 4, and it is what one die gives you. The second die should help.",
            ),
            mistakes.wrong_average(
                higher.modes[0], "That is the likeliest move, but an average of 4 needs a 4 every time."
            ),
            (
                2 * die(4).mean,
                "That would be right if you added the dice. You keep only one, so you never move 5.",
            ),
        ],
        hint="An average need not be a whole number.",
        solution=f"The 16 possible rolls move you {higher.mean * 16} squares in all, "
        f"which is **{decimal(higher.mean, 3)}** each.",
        level="guess",
    )


@varied(
    ((1, 2, 10), (5, 3, 2)),
    product(
        [(1, 2, 10), (0, 5, 20), (1, 3, 8), (2, 4, 9), (1, 5, 6), (3, 6, 12), (0, 2, 7)],
        [(5, 3, 2), (6, 3, 1), (1, 2, 7), (2, 5, 3), (7, 1, 2), (1, 4, 5)],
    ),
    skill="Find a mean from probabilities",
    syllabus="beyond",
)
def spinner(scores: Faces, tenths: Counts) -> Exercise:
    spin = Distribution(dict(zip(scores, tenths, strict=True)))
    pairs = [(score, share / 10) for score, share in spin.counts.items()]
    described = and_list(f"{score} with probability {share}" for score, share in pairs)
    working = as_sum(f"{score} × {share}" for score, share in pairs)
    return ask_number(
        "spinner",
        f"A spinner scores {described}. What is its mean score?",
        answer=as_decimal(spin.mean),
        wrong=[
            mistakes.equally_likely(
                Fraction(sum(scores), 3),
                "That treats the three scores as equally likely. "
                "[Multiply each by its probability](#three-routes-to-the-mean).",
            ),
            mistakes.wrong_denominator(
                spin.mean / 3, "Do not divide at the end. The probabilities have done the dividing."
            ),
            mistakes.wrong_average(spin.modes[0], "That is the likeliest score. The mean uses all three."),
        ],
        hint="Multiply each score by its probability.",
        solution=f"{working} = **{decimal(spin.mean, 1)}**.",
    ).method(f"Multiplies each score by its probability: {working}.")


@varied(
    (4, "higher", 3),
    product((4, 6, 8), ("higher", "lower"), range(1, 9)),
    reserve=product((5, 7), ("higher", "lower"), range(2, 6)),
    skill="Show the higher or lower die on a grid",
    syllabus="P7 P6",
)
def pick_threes(sides: int, which: str, value: int) -> Exercise | None:
    keep = max if which == "higher" else min
    cells = [roll for roll in all_rolls(sides) if keep(roll) == value]
    if len(cells) < 3:
        return None
    wrong = [
        mistakes.misses_cases([(a, b) for a, b in cells if a != b], f"A double {value} counts too."),
        mistakes.ignores_order(
            [(a, b) for a, b in cells if a == value], f"The second die can be the {which} one too."
        ),
    ]
    if 1 < value < sides:
        other = value + 1 if which == "higher" else value - 1
        wrong.append((lambda a, b: value in (a, b), f"If the other die shows {other}, you keep the {other}."))
    return ask_grid(
        "pick-threes",
        f"You roll two fair {sides}-sided dice and keep the {which} number. "
        f"If they match, you keep that number. Pick every outcome in which you keep {value}.",
        answer=cells,
        wrong=wrong,
        sides=sides,
        hint=f"One die must show {value}. What may the other show?",
        solution=f"{as_list(cells)}: **{len(cells)} outcomes**, in the shape of an L.",
    )


@varied(
    ((4, 4), "higher number"),
    product(combinations_with_replacement((3, 4, 5, 6, 8), 2), RULES),
    skill="Find a mean from the ways",
    syllabus="S4",
)
def mean_of_higher(sizes: tuple[int, int], rule: str) -> Exercise:
    roll = scores_of(sizes, rule)
    counts, size = roll.counts, roll.sample_space_size
    ways = pictures.table(["Score", *counts], [["Ways", *counts.values()]], title=f"The {size} outcomes")
    things = "dice" if set(sizes) <= {4, 6, 8} else "spinners"
    averages = {
        roll.median: "That is the median, the middle value. The mean depends on how large every value is.",
        roll.modes[0]: "That is the mode, the value with the most ways. The mean uses every value.",
        roll.midrange: (
            f"That is the midrange, halfway from {roll.lowest} to {roll.highest}. It ignores the ways."
        ),
    }
    return (
        ask_number(
            "mean-of-higher",
            f"{game(things, sizes, rule)} The table shows the ways to get each score. "
            "What is the mean score?",
            answer=roll.mean,
            wrong=[
                *(mistakes.wrong_average(value, says) for value, says in averages.items()),
                mistakes.wrong_denominator(
                    roll.mean * size / len(counts),
                    f"Divide by the {size} outcomes. You have divided by the {len(counts)} values.",
                ),
            ],
            hint="Multiply each score by its number of ways.",
            solution=worked_mean(roll),
        )
        .showing(ways)
        .method(f"Adds score × ways to get {roll.mean * size}.", f"Divides by {size}.")
    )


@varied(
    (20, 11),
    product((6, 8, 10, 12, 20), (3, 5, 7, 10, 13, 16, 21, 30)),
    skill="Find a mean by pairing the ends",
    syllabus="S4",
)
def run_of_faces(sides: int, lowest: int) -> Exercise:
    highest = lowest + sides - 1
    mean = die(range(lowest, highest + 1)).mean
    return ask_number(
        "run-of-faces",
        f"A fair die has {sides} faces, numbered {lowest}, {lowest + 1}, "
        f"{lowest + 2} and so on up to {highest}. What is its mean?",
        answer=as_decimal(mean),
        wrong=[
            mistakes.rule_out_of_range(
                die(sides).mean, f"That is the mean of 1 to {sides}. This die starts at {lowest}."
            ),
            mistakes.rule_out_of_range(
                die(highest).mean,
                f"That pairs {highest} with 1, but the lowest face is {lowest}. "
                "[Pair the ends](#pair-the-ends).",
            ),
            (Fraction(highest - lowest, 2), "That is half the gap between the ends. Add the ends instead."),
        ],
        hint="What does each pair of ends add to?",
        solution=f"Every pair makes {lowest} + {highest} = {lowest + highest}, "
        f"so the mean is half of that: **{decimal(mean, 1)}**.",
    ).method(f"Pairs the ends: {lowest} + {highest}.")


@varied(
    (10, 6),
    product((3, 4, 5, 6, 8, 10, 12, 20), (4, 6, 8, 10, 12)),
    skill="Add means to find a mean total",
    syllabus="beyond",
)
def ten_dice(count: int, sides: int) -> Exercise:
    one = die(sides).mean
    return ask_number(
        "ten-dice",
        f"You roll {count} fair dice, each numbered 1 to {sides}, and add them. What is the mean total?",
        answer=as_decimal(count * one),
        wrong=[
            mistakes.off_by_one(
                Fraction(count * sides, 2), "That is half the highest total, but the faces do not start at 0."
            ),
            mistakes.rule_out_of_range(
                Fraction(1 + count * sides, 2), f"The lowest total is {count}, not 1."
            ),
            (one, f"That is the mean of one die. The question asks about the total of {count} dice."),
        ],
        hint="Find the mean of one die first.",
        solution=f"One die has a mean of (1 + {sides})/2 = {float(one)}. "
        f"Means add, so the mean total is {count} × {float(one)} = **{as_decimal(count * one)}**.",
    ).method(f"The mean of one die is {float(one)}.")


def guess_converse() -> Exercise:
    lopsided = die([1, 1, 3, 3, 3, 4])
    yes, no = "Yes, it must be", "No, it need not be"
    return ask_choice(
        "guess-converse",
        "A fair die has whole numbers on its faces, and some may be repeated. Its mean equals its midrange, "
        "the number halfway between its lowest and highest faces. Must its bar chart be symmetric?",
        options=[yes, no],
        answer=no if lopsided.mean == lopsided.midrange and not lopsided.is_symmetric else yes,
        wrong=[
            mistakes.rule_out_of_range(
                yes,
                "Symmetry is one way to balance a beam, but it is not [the only way](#cell-lopsided-beam).",
            )
        ],
        hint="Can one adult balance two children on a see-saw?",
        solution=f"No. The die 1, 1, 3, 3, 3, 4 has mean and midrange both {decimal(lopsided.mean, 1)}, "
        "and it is not symmetric.",
        level="guess",
    )


@varied(
    (12, 1),
    product((6, 8, 10, 12, 20), (1, 2, 3, 4, 5, 10)),
    skill="Find the mean of a fair die",
    syllabus="S4",
)
def mean_d12(sides: int, step: int) -> Exercise:
    highest, mean = sides * step, step * die(sides).mean
    numbered = f"1 to {sides}" if step == 1 else f"{step}, {2 * step}, {3 * step} and so on up to {highest}"
    return ask_number(
        "mean-d12",
        f"What is the mean of a fair {sides}-sided die, numbered {numbered}?",
        answer=as_decimal(mean),
        wrong=[
            mistakes.off_by_one(
                Fraction(highest, 2),
                f"That is half of {highest}, but the faces start at {step}. [Pair the ends](#pair-the-ends).",
            ),
            (mean * sides, f"That is the sum of the faces. Divide it by {sides}."),
        ],
        hint="Pair the lowest face with the highest.",
        solution="The faces are evenly spaced, so pair the ends: "
        f"({step} + {highest})/2 = **{as_decimal(mean)}**.",
        level="warm-up",
    ).method(f"Pairs the ends, or adds the faces to get {mean * sides}.")


@varied(
    (1, (1, 3, 8)),
    product((1, 2, 3, 5), product((1, 2), (3, 4, 5), range(6, 15))),
    skill="Find the mean of a die with repeated faces",
    syllabus="S4",
)
def odd_die(low: int, steps: Faces) -> Exercise | None:
    faces = [low + step for step in (0, 0, 0, *steps)]
    roll = die(faces)
    if roll.mean * 2 % 1:
        return None
    return ask_number(
        "odd-die",
        f"A fair six-sided die has the faces {and_list(faces)}. What is its mean?",
        answer=as_decimal(roll.mean),
        wrong=[
            mistakes.wrong_average(
                roll.midrange, "That is halfway between the ends. The mean uses every face."
            ),
            mistakes.wrong_average(low, "That is the mode. The mean takes every face into account."),
            mistakes.wrong_average(roll.median, "That is the median. The mean uses the size of every face."),
            mistakes.equally_likely(
                die(list(roll.counts)).mean,
                f"The {low} is on three faces, so count it three times and divide by 6.",
            ),
        ],
        hint="Add all six faces.",
        solution=f"The faces add to {sum(faces)}, and {sum(faces)}/6 = **{as_decimal(roll.mean)}**.",
        level="warm-up",
    ).method(f"Adds all six faces to get {sum(faces)}.")


@varied(
    ((4, 4), "lower number"),
    product([(m, n) for m in range(2, 7) for n in range(max(m, 3), 9) if m * n <= 36], RULES),
    skill="Find a mean from a grid",
    syllabus="beyond",
)
def mean_of_lower(sizes: tuple[int, int], rule: str) -> Exercise:
    m, n = sizes
    roll, size = scores_of(sizes, rule), m * n
    things = "dice" if {m, n} <= {4, 6} else "spinners"
    match = "that number" if rule.endswith("number") else "0"
    averages = {
        roll.modes[0]: "That is the mode, the score with the most ways. The mean uses every score.",
        roll.midrange: "That is halfway between the ends, but some scores have more ways than others.",
    }
    wrong = [mistakes.wrong_average(value, says) for value, says in averages.items()]
    says = f"Divide by all {size} outcomes."
    wrong.append(mistakes.wrong_denominator(roll.mean * size / len(roll.counts), says))
    if rule == "lower number":
        wrong.append((scores_of(sizes, "higher number").mean, "That is the mean of the higher number."))
    return ask_number(
        "mean-of-lower",
        f"{game(things, sizes, rule)} If they match, you score {match}. What is the mean score?",
        answer=roll.mean,
        wrong=wrong,
        hint=f"Draw the {m} by {n} grid, and write the score in each cell.",
        solution=f"Multiply each score by its ways on the grid: {worked_mean(roll)}",
        level="core",
    ).method(f"Lists the scores of all {size} outcomes.", f"Adds them to get {roll.mean * size}.")


@varied(
    ((1, 2, 2, 3, 6), 4),
    product(combinations_with_replacement((1, 2, 3, 5, 6, 8), 5), (4, 5, 6, 7)),
    skill="Work back from a mean",
    syllabus="S4",
)
def missing_face(known: Faces, mean: int) -> Exercise | None:
    face, by_midrange = 6 * mean - sum(known), 2 * mean - known[0]
    if face <= max(known) or by_midrange < max(known):
        return None
    return ask_number(
        "missing-face",
        f"Five faces of a fair six-sided die show {and_list(known)}. "
        f"What number must go on the sixth face to make the mean {mean}? Any whole number is allowed.",
        answer=face,
        wrong=[
            mistakes.wrong_average(
                by_midrange, f"That puts {mean} halfway between the ends. The mean uses every face."
            ),
            mistakes.wrong_denominator(
                face - mean, f"That makes the faces add to 5 × {mean}, but there are six of them."
            ),
            (6 * mean, "That is what all six faces must add to. Take away the five that you know."),
        ],
        hint="What must the six faces add up to?",
        solution=f"The faces must add to 6 × {mean} = {6 * mean}. "
        f"The five add to {sum(known)}, so the sixth is **{face}**.",
        level="core",
    ).method(f"The six faces add to 6 × {mean} = {6 * mean}.")


@varied(
    (6, 20, 12, 0),
    [(*pair, 8 + place % 7, place % 4) for place, pair in enumerate(permutations((4, 6, 8, 10, 12, 20), 2))],
    skill="Know when the midrange is the mean",
    syllabus="beyond",
)
def which_is_safe(sides: int, other: int, top: int, turn: int) -> Exercise:
    rolls = {
        f"The higher of two d{sides}": dice(f"2d{sides}h1"),
        f"A d{sides} plus a d{other}": dice(f"d{sides}+d{other}"),
        f"The best three of four d{sides}, added": dice(f"4d{sides}h3"),
        f"A die with faces 1, 2, 3, 4, 5, {top}": die([1, 2, 3, 4, 5, top]),
    }
    higher, added, best, odd = names = list(rolls)
    (safe,) = (name for name, roll in rolls.items() if roll.mean == roll.midrange)
    return ask_choice(
        "which-is-safe",
        "All these dice are fair. In which case is the mean exactly halfway between the lowest possible "
        f"value and the highest possible value? (A d{sides} is a die numbered 1 to {sides}.)",
        options=names[turn:] + names[:turn],
        answer=safe,
        wrong=[
            mistakes.wrong_average(higher, f"{sides} has more ways than 1, so the mean is above halfway."),
            mistakes.wrong_average(
                best,
                "Dropping the lowest die makes high totals likelier, "
                "which spoils [the symmetry](#when-the-shortcut-is-safe).",
            ),
            mistakes.wrong_average(
                odd, f"Those faces add to {15 + top}, and {15 + top}/6 is less than (1 + {top})/2."
            ),
        ],
        hint="Which bar chart is its own mirror image?",
        solution=f"**{safe}.** A sum of ordinary dice is symmetric, even when their sizes differ. "
        f"Its mean is (2 + {sides + other})/2 = {rolls[added].mean}.",
        level="core",
    )


@varied(
    ("Zara", 1, 4, 7),
    [
        (name, low, count, low + gap)
        for name, count in [("Ben", 1), ("Ana", 2), ("Zara", 4), ("Idris", 5)]
        for low, gap in product((1, 2, 4), (3, 6, 12))
    ],
    skill="Explain why the mean is not the midrange",
    syllabus="S4",
)
def why_not_midrange(name: str, low: int, count: int, high: int) -> Exercise:
    faces = [low] * count + [high] * (6 - count)
    roll = die(faces)
    middle, side = as_decimal(roll.midrange), "below" if count > 3 else "above"
    return ask_why(
        "why-not-midrange",
        f"A fair die has the faces {as_list(faces)}. {name} says, “Its mean is halfway between {low} "
        f"and {high}, which is {middle}.” Explain what is wrong, and find the mean.",
        points=[
            f"{low} and {high} are not equally likely, so the die is not symmetric.",
            f"The mean is {sum(faces)}/6, which is {side} {middle}.",
        ],
        starters=["The halfway rule works only if", "The faces add up to"],
        hint="When is the mean halfway between the lowest value and the highest?",
        solution=f"Halfway would be right if the die were symmetric. But {low} has a probability "
        f"of {count}/6 and {high} has a probability of {6 - count}/6, so the mean is {side} {middle}. "
        f"Adding all six faces and dividing gives {sum(faces)}/6 {exact_or_rounded(roll.mean, 2)}.",
    )


def why_add_to_five() -> Exercise:
    return ask_why(
        "why-add-to-five",
        "Two fair dice, numbered 1 to 4, are rolled. Without finding either mean, "
        "explain why the mean of the higher number and the mean of the lower number must add up to 5.",
        points=[
            "In every outcome, the higher number plus the lower number is the total of the two dice.",
            "Means add, so their two means add up to the mean total.",
            "The mean total is 2.5 + 2.5 = 5.",
        ],
        starters=["In any roll, the higher plus the lower is", "So the two means add up to"],
        hint="Pick any outcome. What do you get when you add its higher number to its lower number?",
        solution="In every outcome, the higher number plus the lower number is just the total of the two "
        "dice. Means add, so the mean of the higher plus the mean of the lower is the mean total. "
        "Each die has a mean of 2.5, so the mean total is 5.",
        level="stretch",
    ).higher()


def higher_of_three() -> Exercise:
    best = dice("3d4h1")
    return ask_number(
        "higher-of-three",
        "You roll three fair four-sided dice, numbered 1 to 4, and keep the highest number. "
        "What is the mean of the number you keep? Give a fraction, or a decimal to two places.",
        answer=best.mean,
        wrong=[
            mistakes.wrong_average(
                best.midrange, "That is the midrange, and this roll is far from symmetric."
            ),
            mistakes.wrong_average(best.modes[0], "That is the mode. The lower values bring the mean down."),
            (dice("2d4h1").mean, "That is the mean with two dice. A third die raises it."),
        ],
        hint="In 2 × 2 × 2 of the 64 outcomes no die is above 2. "
        "In how many of those is the highest exactly 2?",
        solution="The outcomes with no die above 1, 2, 3 and 4 number 1, 8, 27 and 64. "
        f"Subtract each from the next to get the ways: {as_list(best.counts.values())}. "
        f"Values times ways add to {best.mean * 64}, "
        f"so the mean is {best.mean * 64}/64 = **{best.mean} ≈ {decimal(best.mean)}**.",
        level="stretch",
    ).higher()


def write_mean() -> Exercise:
    return ask_function(
        "write-mean",
        "Write a Python function `my_mean(counts)` that returns the mean of a roll. "
        "`counts` gives each value with its ways, as in `{1: 1, 2: 3, 3: 5, 4: 7}`.",
        answer=lambda counts: Distribution(counts).mean,
        cases=[
            dict(roll.counts) for roll in (die(4), dice("2d4h1"), dice("2d6"), die([0, 0, 10]), die([-3, 1]))
        ],
        random_case=lambda random: {
            value: random.randint(1, 9) for value in random.sample(range(-5, 21), random.randint(1, 7))
        },
        hint="`for value, count in counts.items():` visits each value with its ways. Keep two running sums.",
        solution="""This is route 2.

        ```python
        def my_mean(counts):
            points = rolls = 0
            for value, count in counts.items():
                points += value * count
                rolls += count
            return points / rolls
        ```""",
        level="stretch",
    )
