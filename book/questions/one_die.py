"""The questions of the chapter “One die”."""

from fractions import Fraction
from itertools import permutations, product

from dicebook import die, pictures
from dicebook.classroom import Exercise, ask_choice, ask_number, ask_why
from dicebook.pictures import chance, decimal

from . import mistakes
from .rolls import Counts, Faces
from .shared import varied
from .words import as_decimal, as_list, as_sum, how_often, worked_sum

#: For each thing that is rolled or spun, some rows of a table. A row has an entry for each number.
Tables = dict[str, list[Counts]]


def every_entry(tables: Tables) -> list[tuple[str, Counts, int]]:
    """The parameters that ask about each number in each table."""
    return [(thing, row, at + 1) for thing in tables for row in tables[thing] for at in range(len(row))]


def written(hundredths: float) -> str:
    """35 hundredths are written 0.35."""
    return as_decimal(hundredths / 100)


def guess_hardest() -> Exercise:
    return ask_choice(
        "guess-hardest",
        "You roll an ordinary six-sided die once. Which number is the hardest to get?",
        options=[*range(1, 7), "They are all the same"],
        answer="They are all the same",
        wrong={
            "1": "A 1 is the lowest number, but it is on one face, like each of the others.",
            "3": "A 3 is a middle number, but it is on one face, like each of the others.",
            "6": (
                "It can feel that way, because a six is the number that you wait for. "
                "But it is on one face, like each of the others."
            ),
        },
        hint="How many faces show a 6? How many show a 3?",
        solution="**They are all the same.** "
        "Each number is on one face, and the faces are all the same shape and size.",
        level="guess",
    )


@varied(
    (8, "more than", 5),
    product([6, 8, 10, 12], ["more than", "less than", "at least"], range(2, 12)),
    skill="Find a probability for one die",
    syllabus="P3 P7",
)
def one_roll(sides: int, words: str, number: int) -> Exercise | None:
    faces = range(1, sides + 1)
    above, below = [face for face in faces if face > number], [face for face in faces if face < number]
    hits = {"more than": above, "less than": below, "at least": [number, *above]}[words]
    count, has_end = len(hits), number in hits
    if count < 2 or count > sides - 2:
        return None
    slipped = count - 1 if has_end else count + 1
    slip = f"leaves out {number} itself" if has_end else f"counts {number} as well"
    includes = "includes" if has_end else "does not include"
    return ask_number(
        "one-roll",
        f"A fair die has {sides} faces, numbered 1 to {sides}. You roll it once. "
        f"What is the probability that the number is {words} {number}?",
        answer=f"{count}/{sides}",
        wrong=[
            mistakes.off_by_one(
                f"{slipped}/{sides}", f"That {slip}. But “{words} {number}” {includes} {number}."
            ),
            mistakes.wrong_denominator(
                f"{count}/{sides - count}",
                "The bottom number must count all the faces, and not just the ones that are left over.",
            ),
            mistakes.count_for_chance(
                count, "That is how many outcomes are in the event. Now divide by the number of faces."
            ),
        ],
        hint=f"Write out the numbers from 1 to {sides}. Ring the ones that are {words} {number}.",
        solution=f"The outcomes in the event are {as_list(hits)}. "
        f"That is {count} of the {sides} faces, so the probability is **{chance(count, sides)}**.",
    ).method(f"Finds the {count} outcomes in the event")


@varied(
    ((3, 5, 2), "red"),
    product(permutations(range(2, 10), 3), ["red", "blue", "green"]),
    skill="Find a probability for a pick from a bag",
    syllabus="P3",
)
def from_a_bag(counts: Counts, colour: str) -> Exercise:
    bag = dict(zip(["red", "blue", "green"], counts, strict=True))
    hits, size = bag[colour], sum(counts)
    adding = worked_sum(counts)
    return ask_number(
        "from-a-bag",
        f"A bag holds {bag['red']} red dice, {bag['blue']} blue dice and {bag['green']} green dice. "
        f"You pick one at random. What is the probability that it is {colour}?",
        answer=f"{hits}/{size}",
        wrong=[
            mistakes.equally_likely(
                "1/3", "There are three colours, but they are not equally likely. Count the dice."
            ),
            mistakes.wrong_denominator(
                f"{hits}/{size - hits}",
                f"The bottom number must count all the dice, with the {colour} ones too.",
            ),
            mistakes.misses_cases(
                f"1/{size}", f"That is for just one of the dice. There are {hits} {colour} ones."
            ),
        ],
        hint="How many dice are in the bag altogether?",
        solution=f"There are {adding} dice, and {hits} are {colour}. "
        f"So P({colour}) = **{chance(hits, size)}**.",
    ).method(f"Counts all the dice: {adding}")


@varied(
    (0, 30),
    product(range(4), [10, 15, 20, 24, 35, 38, 40, 45, 57, 60, 65, 70, 72, 80]),
    skill="Find the probability that something does not happen",
    syllabus="P4",
)
def not_happening(setting: int, hundredths: int) -> Exercise:
    thing, does, do = [
        ("a biased die", "lands on six", "land on six"),
        ("a spinner", "lands on red", "land on red"),
        ("a bent coin", "lands on heads", "land on heads"),
        ("a drawing pin", "lands point up", "land point up"),
    ][setting]
    given, rest = written(hundredths), written(100 - hundredths)
    wrong = [
        mistakes.opposite_event(given, f"That is the probability that it does {do}."),
        mistakes.equally_likely("1/2", "It happens or it does not, but those two are not equally likely."),
    ]
    if thing == "a biased die":
        wrong.append(mistakes.equally_likely("5/6", "That is for a fair die. This one is biased."))
    return ask_number(
        "not-happening",
        f"The probability that {thing} {does} is {given}. What is the probability that it does **not** {do}?",
        answer=rest,
        wrong=wrong,
        hint="The two probabilities must add up to 1.",
        solution=f"Take away from 1. The probability is 1 − {given} = **{rest}**.",
    ).method(f"Writes 1 − {given}")


FREQUENCIES: Tables = {
    "die": [(7, 9, 6, 8, 7, 13), (4, 9, 5, 7, 12, 3), (19, 14, 21, 11, 18, 17)],
    "spinner": [(3, 8, 2, 7), (11, 6, 19, 14), (9, 4, 12), (7, 15, 11, 8, 19)],
}


@varied(
    ("die", FREQUENCIES["die"][0], 6),
    every_entry(FREQUENCIES),
    skill="Find a relative frequency from a table",
    syllabus="P3 P1",
)
def from_trials(thing: str, counts: Counts, number: int) -> Exercise:
    sides, hits, trials = len(counts), counts[number - 1], sum(counts)
    adding = worked_sum(counts)
    table = pictures.table(["Number", *range(1, sides + 1)], [["Frequency", *counts]], title="Results")
    question = ask_number(
        "from-trials",
        f"The table shows how often a {thing} landed on each number. "
        f"What is the relative frequency of the number {number}?",
        answer=f"{hits}/{trials}",
        wrong=[
            mistakes.equally_likely(
                f"1/{sides}", f"That is the probability for a fair {thing}. Use the results in the table."
            ),
            mistakes.count_for_chance(hits, "That is the frequency. Now divide it by the number of trials."),
            mistakes.wrong_denominator(
                f"{hits}/{trials - hits}",
                f"The bottom number must count all the trials, with the {number}s too.",
            ),
            (f"{number}/{trials}", f"The top number must be the frequency. Look under the {number}."),
        ],
        hint="Add up all the frequencies to find the number of trials.",
        solution=f"There were {adding} trials. "
        f"The number {number} came up {hits} times, so its relative frequency is **{chance(hits, trials)}**.",
    )
    return question.showing(table).method(f"Finds the number of trials: {adding}")


@varied(
    (5, 2, 100),
    product([5, 6, 7, 8, 10, 12], range(2, 8), [40, 60, 70, 80, 120, 200, 300]),
    skill="Find an expected frequency for a spinner",
    syllabus="P2",
)
def how_many_times(sections: int, red: int, spins: int) -> Exercise | None:
    if red >= sections or spins % sections:
        return None
    each = spins // sections
    return ask_number(
        "how-many-times",
        f"A fair spinner has {sections} equal sections, and {red} of them are red. "
        f"You spin it {spins} times. About how many times should you expect it to land on red?",
        answer=each * red,
        wrong=[
            mistakes.misses_cases(each, f"That is for just one section. There are {red} red sections."),
            mistakes.opposite_event(
                spins - each * red, "That is how many times you expect it not to land on red."
            ),
            mistakes.equally_likely(
                Fraction(spins, 2), "Red and not red are not equally likely. Count the sections."
            ),
            (f"{red}/{sections}", "That is the probability of red. Now multiply it by the number of spins."),
        ],
        hint="Find P(red) first. Then find that fraction of the spins.",
        solution=f"P(red) = {red}/{sections}. "
        f"The expected frequency is {red}/{sections} × {spins} = **{each * red}**.",
    ).method(f"Writes {red}/{sections} × {spins}")


@varied(
    (8, 3, "blue"),
    product([4, 6, 8, 10, 12], range(1, 12), ["blue", "white"]),
    skill="Read the probability scale",
    syllabus="P3",
)
def which_letter(sections: int, blue: int, asked: str) -> Exercise | None:
    if blue >= sections:
        return None
    hits = blue if asked == "blue" else sections - blue
    places = {hits, sections - hits, sections // 2}
    if len(places) < 3:
        return None
    places.add(sections if (blue + sections // 2) % 2 else 0)
    letters = dict(zip(sorted(places), "ABCD", strict=True))
    other = "white" if asked == "blue" else "blue"
    line = {letter: Fraction(place, sections) for place, letter in letters.items()}
    return ask_choice(
        "which-letter",
        f"A fair spinner has {sections} equal sections: {blue} blue and {sections - blue} white. "
        f"Which letter on the scale shows the probability that it lands on {asked}?",
        options=list(line),
        answer=letters[hits],
        wrong=[
            mistakes.opposite_event(letters[sections - hits], f"That is the probability of {other}."),
            mistakes.equally_likely(
                letters[sections // 2], "There are two colours, but one has more sections than the other."
            ),
        ],
        hint=f"The line is cut into {sections} equal parts. Count along from 0.",
        solution=f"P({asked}) = {hits}/{sections}. "
        f"Each part of the line is 1/{sections}, so count {hits} along from 0. That is **{letters[hits]}**.",
        level="warm-up",
    ).showing(pictures.probability_line(line, parts=sections))


#: How many faces show each number, from the lowest up.
REPEATS = [(1, 2, 3), (3, 1, 2), (1, 4, 1), (1, 2, 2, 1), (3, 2, 3), (2, 1, 5), (1, 3, 1, 3), (4, 1, 2, 3)]
DICE_WITH_REPEATS = [
    tuple(lowest + step for step, times in enumerate(repeats) for _ in range(times))
    for repeats, lowest in product(REPEATS, [1, 2, 4])
]


@varied(
    ((1, 2, 2, 3, 3, 3), 3),
    [(faces, number) for faces in DICE_WITH_REPEATS for number in sorted(set(faces))],
    skill="Find a probability when faces repeat",
    syllabus="P3",
)
def repeated_faces(faces: Faces, number: int) -> Exercise:
    hits, kinds = faces.count(number), len(set(faces))
    return ask_number(
        "repeated-faces",
        f"A fair die has {len(faces)} faces. They show {as_list(faces)}. "
        f"You roll it once. What is P({number})?",
        answer=f"{hits}/{len(faces)}",
        wrong=[
            mistakes.equally_likely(
                f"1/{kinds}",
                f"There are {kinds} different numbers, but they are not equally likely. Count faces.",
            ),
            mistakes.misses_cases(
                f"1/{len(faces)}", f"That counts one face. More than one face shows {number}."
            ),
        ],
        hint=f"P({number}) means the probability of rolling the number {number}. How many faces show it?",
        solution=f"The number {number} is on {hits} of the {len(faces)} faces. "
        f"So P({number}) = **{chance(hits, len(faces))}**.",
        level="warm-up",
    ).method(f"Counts {hits} faces that show {number}")


def no_six_yet() -> Exercise:
    return ask_choice(
        "no-six-yet",
        "You roll a fair six-sided die five times, and get no sixes. "
        "What is the probability of a six on the next roll?",
        options=["Less than 1/6", "1/6", "More than 1/6, but not certain", "It is certain"],
        answer=str(die(6).probability(6)),
        wrong=[
            mistakes.trusts_small_samples(
                "Less than 1/6", "The die is fair. Five rolls with no six are common with a fair die."
            ),
            mistakes.gamblers_fallacy(
                "More than 1/6, but not certain",
                "A die cannot remember its last rolls. It does not catch up.",
            ),
            mistakes.expects_exactly(
                "It is certain", "You expect about one six in six rolls. But you may get none, or several."
            ),
        ],
        hint="Has the die changed?",
        solution="The die still has six equally likely faces, and one is a six. "
        "So the probability is still **1/6**.",
        level="warm-up",
    )


HUNDREDTHS: Tables = {
    "die": [(10, 20, 10, 10, 20, 30), (5, 10, 25, 10, 20, 30), (40, 10, 5, 15, 10, 20)],
    "spinner": [(10, 40, 30, 20), (35, 15, 20, 30), (45, 20, 35), (12, 30, 18, 40), (10, 25, 15, 35, 15)],
}


@varied(
    ("die", HUNDREDTHS["die"][1], 3),
    every_entry(HUNDREDTHS),
    skill="Find a missing probability",
    syllabus="P4",
)
def missing_probability(thing: str, hundredths: Counts, number: int) -> Exercise:
    sides, missing = len(hundredths), hundredths[number - 1]
    row = ["?" if face == number else written(each) for face, each in enumerate(hundredths, start=1)]
    known = written(100 - missing)
    adding = f"{as_sum(each for each in row if each != '?')} = {known}"
    table = pictures.table(
        ["Number", *range(1, sides + 1)], [["Probability", *row]], title=f"The biased {thing}"
    )
    question = ask_number(
        "missing-probability",
        f"A biased {thing} can land on the numbers 1 to {sides}. The table shows the probabilities, "
        f"but one is missing. What is the probability of the number {number}?",
        answer=written(missing),
        wrong=[
            mistakes.opposite_event(
                known, "That is the sum of the other probabilities. Now take it away from 1."
            ),
            mistakes.equally_likely(
                f"1/{sides}", f"That would be right for a fair {thing}, but this one is biased."
            ),
        ],
        hint="What must all the probabilities add up to?",
        solution=f"The others add up to {adding}. "
        f"All of them must add up to 1, so P({number}) = 1 − {known} = **{written(missing)}**.",
        level="core",
    )
    return question.showing(table).method(f"Adds the other probabilities, {adding}, and takes the sum from 1")


@varied(
    (6, 30, 120),
    product(range(1, 7), [5, 10, 12, 20, 25, 35, 40], [60, 150, 180, 240, 300, 600]),
    skill="Find an expected frequency for a biased die",
    syllabus="P2",
)
def biased_expected(face: int, hundredths: int, rolls: int) -> Exercise | None:
    given, right = written(hundredths), Fraction(hundredths * rolls, 100)
    if right.denominator > 1:
        return None
    return ask_number(
        "biased-expected",
        f"A six-sided die is biased. The probability that it lands on {face} is {given}. "
        f"You roll it {rolls} times. Work out an estimate for the number of times that it lands on {face}.",
        answer=right,
        wrong=[
            mistakes.equally_likely(
                rolls // 6, "That uses 1/6, which is for a fair die. Use the probability in the question."
            ),
            (given, "That is the probability for one roll. Now multiply it by the number of rolls."),
            mistakes.opposite_event(
                rolls - right, f"That is how many times you expect it not to land on {face}."
            ),
        ],
        hint="Multiply the probability by the number of trials.",
        solution=f"The expected frequency is {given} × {rolls} = **{decimal(right, 0)}**. "
        "You may get a few more or a few fewer.",
        level="core",
    ).method(f"Writes {given} × {rolls}")


NAMES = ["Asha", "Ben", "Chloe", "Dev", "Ewa"]
COLOUR_PAIRS = list(permutations(["red", "blue", "green", "white"], 2))


@varied(
    ("Asha", ("red", "blue"), (2, 7)),
    [
        (NAMES[turn % 5], COLOUR_PAIRS[turn % 12], counts)
        for turn, counts in enumerate(permutations(range(2, 10), 2))
    ],
    skill="Explain why two results need not be equally likely",
    syllabus="P3",
)
def why_not_half(name: str, colours: tuple[str, str], counts: Counts) -> Exercise:
    (first, second), (hits, others) = colours, counts
    size = hits + others
    return ask_why(
        "why-not-half",
        f"A bag holds {hits} {first} dice and {others} {second} dice. {name} picks one at random, "
        f"and says, “There are two colours, so the probability of {first} is 1/2.” "
        f"Explain why {name} is wrong, and give the right probability.",
        points=[
            "The colours are not equally likely, "
            f"because there are {'more' if hits > others else 'fewer'} {first} dice than {second} dice",
            f"The probability of {first} is {hits}/{size}",
        ],
        starters=["The two colours are not", "The probability of red is"],
        hint="Which things are equally likely: the colours, or the dice?",
        solution=f"The two colours are not equally likely, because the bag holds {hits} of one and {others} "
        f"of the other. Each of the {size} dice is equally likely, so P({first}) = {hits}/{size}.",
    )


@varied(
    (2, 5, 4),
    product(range(2, 8), [3, 4, 5, 7, 8, 10], range(2, 7)),
    skill="Work back from a probability to a number of dice",
    syllabus="P3",
)
def how_many_blue(top: int, bottom: int, scale: int) -> Exercise | None:
    if top >= bottom or Fraction(top, bottom).denominator != bottom:
        return None
    red, size = top * scale, bottom * scale
    return ask_number(
        "how-many-blue",
        f"A bag holds only red dice and blue dice. There are {red} red dice. "
        f"If you pick a die at random, P(red) = {top}/{bottom}. How many blue dice are in the bag?",
        answer=size - red,
        wrong=[
            (size, "That is the number of dice altogether. How many of them are blue?"),
            (f"{bottom - top}/{bottom}", "That is P(blue). The question asks for the number of blue dice."),
            (bottom - top, f"That would be right with {top} red dice, but there are {red}."),
        ],
        hint=f"Find a fraction equal to {top}/{bottom} that has {red} on top.",
        solution=f"{top}/{bottom} = {red}/{size}, so there are {size} dice altogether. "
        f"The number of blue dice is {size} − {red} = **{size - red}**.",
        level="stretch",
    ).method(f"Finds that there are {size} dice altogether")


@varied(
    (30, 10, 2),
    product(range(10, 45, 5), range(5, 45, 5), [2, 3, 4]),
    skill="Share out the probability that is left",
    syllabus="P4",
)
def two_missing(red: int, blue: int, times: int) -> Exercise | None:
    rest = 100 - red - blue
    if rest % (times + 1):
        return None
    share, word = rest // (times + 1), how_often(times)
    left = f"1 − {written(red)} − {written(blue)} = {written(rest)}"
    return ask_number(
        "two-missing",
        f"A spinner can land on red, blue, green or white. P(red) = {written(red)} "
        f"and P(blue) = {written(blue)}. Green is {word} as likely as white. What is P(green)?",
        answer=written(share * times),
        wrong=[
            (written(rest), "That is green and white together. Now share it between them."),
            mistakes.equally_likely(
                written(rest / 2), "That shares what is left equally, but green is more likely than white."
            ),
            (written(share), f"That is P(white). Green is {word} as likely."),
        ],
        hint=f"How much is left for green and white? Give green {times} parts of it, and white 1 part.",
        solution=f"Green and white share {left}. Cut that into {times + 1} equal parts of {written(share)}. "
        f"Green gets {times} of them, so P(green) = **{written(share * times)}**.",
        level="stretch",
    ).method(f"Finds what is left: {left}", f"Divides it into {times + 1} equal parts")
