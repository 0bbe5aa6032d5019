"""The questions of chapter 9, “Trees and tables”."""

from fractions import Fraction
from itertools import combinations, product

from dicebook import pictures
from dicebook.classroom import Exercise, ask_blanks, ask_choice, ask_number, ask_why
from dicebook.pictures import chance, decimal

from . import mistakes
from .shared import varied
from .words import as_set, worked_sum


def guess_match() -> Exercise:
    pairs = list(combinations("BBBWW", 2))
    matches = sum(a == b for a, b in pairs)
    return ask_choice(
        "guess-match",
        "A bag holds 3 blue dice and 2 white dice. You take out two at random. Which is more likely?",
        options=["The same colour", "Different colours", "They are equally likely"],
        answer="The same colour" if 2 * matches > len(pairs) else "Different colours",
        wrong=[
            (
                "The same colour",
                "Blue is the commoner colour, so two blues look likely. "
                "But once you hold a blue die, only 2 of the 4 dice left are blue.",
            ),
            mistakes.equally_likely(
                "They are equally likely",
                "There are two results, but that does not make them equally likely. Count the pairs of dice.",
            ),
        ],
        hint="Suppose that the first die is blue. What is left in the bag? What if it is white?",
        solution=f"Five dice make {len(pairs)} pairs. Three pairs are both blue and one is both white. "
        f"The rest have **different colours**, with probability {chance(len(pairs) - matches, len(pairs))}.",
        level="guess",
    )


@varied(
    (5, 2),
    [(blue, white) for blue, white in product(range(3, 10), range(2, 9)) if 5 < blue + white < 13],
    skill="Filling in a tree diagram without replacement",
    syllabus="P6 P8",
)
def fill_tree(blue: int, white: int) -> Exercise:
    size = blue + white
    left = size - 1
    both = f"{blue * (blue - 1)}/{size * left}"
    return ask_blanks(
        "fill-tree",
        f"A bag holds {blue} blue dice and {white} white dice. "
        "You take one at random, keep it, and take another. Fill in the tree diagram with fractions.",
        pictures.tree(
            [
                (
                    "Blue",
                    f"{blue}/{size}",
                    [("Blue", f"{blue - 1}/{left}", both), ("White", f"{white}/{left}")],
                ),
                ("White", f"{white}/{size}", [("Blue", f"{blue}/{left}"), ("White", f"{white - 1}/{left}")]),
            ],
            stages=["First die", "Second die", "Path"],
        ),
        blanks={
            "White": "The branches from one point add up to 1.",
            "Blue, then Blue": "One blue die has gone. Count the blue dice left, out of all the dice left.",
            "Blue, then White": "A blue die has gone, but every white die is still there.",
            "White, then Blue": "A white die has gone, but every blue die is still there.",
            "Result of Blue, then Blue": "Multiply the two probabilities along the path.",
        },
        wrong={
            "Blue, then Blue": [
                mistakes.assumes_independence(
                    f"{blue}/{size}", "The first die is not put back, so the bag has changed."
                ),
                mistakes.wrong_denominator(f"{blue - 1}/{size}", f"Only {left} dice are left in the bag."),
            ],
            "Result of Blue, then Blue": [
                mistakes.adds_for_multiplies(
                    Fraction(blue, size) + Fraction(blue - 1, left), "You added. Along a path, multiply."
                )
            ],
        },
        hint="For the second die, sketch what is left in the bag.",
        solution=f"The first die is white with probability {white}/{size}. "
        f"After a blue die, the {left} left are {blue - 1} blue and {white} white, which gives "
        f"{blue - 1}/{left} and {white}/{left}. After a white die, blue has probability {blue}/{left}. "
        f"The top path is {blue}/{size} × {blue - 1}/{left} = {both}.",
    ).method(f"{white}/{size} for the first die", f"Second branches out of {left}")


COLOUR_PAIRS = [("red", "green"), ("blue", "white"), ("black", "yellow")]


@varied(
    ("red", "green", 5, 3),
    [(*COLOUR_PAIRS[(a + b) % 3], a, b) for a, b in product(range(2, 10), repeat=2) if 5 < a + b < 15],
    skill="Two draws without replacement",
    syllabus="P8",
)
def one_of_each(one: str, other: str, a: int, b: int) -> Exercise:
    size = a + b
    pairs = size * (size - 1)
    return ask_number(
        "one-of-each",
        f"A bag holds {a} {one} dice and {b} {other} dice. You take two at random, without replacement. "
        "What is the probability that you get one of each colour? Give a fraction.",
        answer=Fraction(2 * a * b, pairs),
        wrong=[
            mistakes.misses_cases(
                f"{a * b}/{pairs}",
                f"That is one path. You could get {one} then {other}, or {other} then {one}.",
            ),
            mistakes.assumes_independence(
                f"{2 * a * b}/{size * size}",
                f"That puts the first die back. The second die is one of only {size - 1}.",
            ),
            mistakes.opposite_event(
                f"{pairs - 2 * a * b}/{pairs}", "That is the probability that the colours match."
            ),
        ],
        hint="Draw the tree. How many paths have one die of each colour?",
        solution=f"{one.capitalize()} then {other} is {a}/{size} × {b}/{size - 1} = {a * b}/{pairs}. "
        f"{other.capitalize()} then {one} is {b}/{size} × {a}/{size - 1}, which is the same. "
        f"Add the two paths to get **{chance(2 * a * b, pairs)}**.",
    ).method(f"One path: {a}/{size} × {b}/{size - 1}", "Adds the two paths")


@varied(
    (60, 36, Fraction(3, 4), 14),
    product((60, 70, 75, 80), (24, 30, 36, 40), map(Fraction, ("2/3", "3/4", "3/5", "1/2")), (13, 16, 19)),
    skill="Filling in a frequency tree",
    syllabus="P1",
)
def fill_frequency_tree(games: int, first: int, share: Fraction, lost_second: int) -> Exercise | None:
    second = games - first
    won = int(first * share)
    wins = won + second - lost_second
    if first % share.denominator or games % share.denominator or first == second:
        return None
    return ask_blanks(
        "fill-frequency-tree",
        f"Asha played {games} games of dice, with no ties. She went first in {first} games, "
        f"and won {share} of those. She won {wins} games in all. Fill in the frequency tree.",
        pictures.tree(
            [
                ("First", first, [("Won", won), ("Lost", first - won)]),
                ("Second", second, [("Won", wins - won), ("Lost", lost_second)]),
            ],
            total=games,
        ),
        blanks={
            "Second": f"The games in which she went first and second add up to {games}.",
            "First, then Won": f"Find {share} of the {first} games in which she went first.",
            "First, then Lost": f"The wins and losses on these two branches add up to {first}.",
            "Second, then Won": f"The two counts of wins add up to {wins}.",
            "Second, then Lost": "These wins and losses add up to the games in which she went second.",
        },
        wrong={
            "First, then Won": [
                (games * share, f"That is {share} of all {games} games. Use only the {first}.")
            ],
            "Second, then Won": [
                mistakes.counts_twice(wins, "That is all her wins. Some are on the other branch.")
            ],
        },
        hint="Start with a count that you can find in one step.",
        solution=f"She went second in {games} − {first} = {second} games. "
        f"Going first, she won {share} of {first} = {won} and lost {first - won}. Going second, "
        f"she won {wins} − {won} = {wins - won} and lost {second} − {wins - won} = {lost_second}.",
    ).method(f"{share} of {first} = {won}", f"{wins} − {won} = {wins - won}")


@varied(
    (13, 8, 17, 12),
    product((6, 15, 23), (4, 9, 18), (7, 12, 21), (5, 16)),
    skill="Filling in a two-way table",
    syllabus="P6",
)
def fill_table(a: int, b: int, c: int, d: int) -> Exercise:
    red, green, small, large, size = a + b, c + d, a + c, b + d, a + b + c + d
    return ask_blanks(
        "fill-table",
        f"A shop has {size} dice. Each is red or green, and small or large. Fill in the two-way table.",
        pictures.table(
            ["", "Small", "Large", "Total"],
            [["Red", a, b, red], ["Green", c, d, green], ["Total", small, large, size]],
            title="Dice in the shop",
        ),
        blanks={
            "Red, Large": f"The red row adds up to {red}.",
            "Green, Small": f"The Small column adds up to {small}.",
            "Green, Large": "The green row adds up to its total, and so does the Large column.",
            "Green, Total": f"The red total and the green total add up to {size}.",
            "Total, Large": f"The totals for Small and Large add up to {size}.",
        },
        wrong={
            "Red, Large": [
                mistakes.counts_twice(red + a, f"The total of {red} already includes the {a} small red dice.")
            ]
        },
        hint="Look for a row or a column with only one gap.",
        solution=f"Large red: {red} − {a} = {b}. Small green: {small} − {a} = {c}. All green: "
        f"{size} − {red} = {green}. All large: {size} − {small} = {large}. Large green: {green} − {c} = {d}.",
    ).method("Two entries found by subtracting from a total")


@varied(
    (12, 5, 6, 7),
    product((9, 11, 16), (3, 4, 7), (2, 8, 13), (10, 14)),
    skill="Filling in a Venn diagram",
    syllabus="P6",
)
def fill_venn(left: int, both: int, right: int, neither: int) -> Exercise:
    size = left + both + right + neither
    one, other = [("Ludo", "Pig"), ("Chess", "Ludo"), ("Pig", "Dominoes")][size % 3]
    return ask_blanks(
        "fill-venn",
        f"In a group of {size} pupils, {left + both} have played {one} and {right + both} have played "
        f"{other}. These numbers include {both} who have played both. Fill in the Venn diagram.",
        pictures.venn(one, other, [left, both, right, neither]),
        blanks={
            "Both": "The overlap holds the pupils who have played both games.",
            f"{one} only": f"The two parts of the {one} circle add up to {left + both}.",
            f"{other} only": f"The two parts of the {other} circle add up to {right + both}.",
            "Neither": f"All four regions add up to {size}.",
        },
        wrong={
            f"{one} only": [
                mistakes.counts_twice(
                    left + both, f"That is the whole {one} circle. Take off the {both} in the overlap."
                )
            ],
            f"{other} only": [
                mistakes.counts_twice(
                    right + both, f"That is the whole {other} circle. Take off the {both} in the overlap."
                )
            ],
            "Neither": [
                mistakes.counts_twice(neither - both, "You took off the pupils in the overlap twice.")
            ],
        },
        hint="Start with the overlap.",
        solution=f"Both: {both}. {one} only: {left + both} − {both} = {left}. "
        f"{other} only: {right + both} − {both} = {right}. "
        f"That is {size - neither} pupils, so {size} − {size - neither} = {neither} have played neither.",
    ).method(f"{both} in the overlap", f"{left} or {right} in one circle only")


@varied(
    ("A ∪ B", 10, 3, 6),
    product(("A ∩ B", "A ∪ B", "A′", "A ∩ B′"), (6, 8, 10, 12), (2, 3, 4), range(3, 10)),
    skill="Reading set notation",
    syllabus="P6",
)
def read_venn(sign: str, sides: int, step: int, least: int) -> Exercise | None:
    faces = set(range(1, sides + 1))
    a, b = set(range(step, sides + 1, step)), set(range(least, sides + 1))
    regions = [a - b, a & b, b - a, faces - a - b]
    if not all(0 < len(each) < 5 for each in regions):
        return None
    in_both, in_either = f"{len(a & b)}/{sides}", f"{len(a | b)}/{sides}"
    if sign == "A ∩ B":
        members, words = a & b, "in both A and B"
        wrong = [mistakes.and_for_or(in_either, "That is A ∪ B. The sign ∩ means in both.")]
    elif sign == "A ∪ B":
        members, words = a | b, "in A or B or both"
        wrong = [
            mistakes.and_for_or(in_both, "That is A ∩ B. The sign ∪ means in either or both."),
            mistakes.adds_overlapping(f"{len(a) + len(b)}/{sides}", "That counts the overlap twice."),
        ]
    elif sign == "A′":
        members, words = faces - a, "not in A"
        wrong = [
            mistakes.misses_cases(
                f"{len(b - a)}/{sides}", "The numbers outside both circles are not in A either."
            ),
            mistakes.opposite_event(f"{len(a)}/{sides}", "That is P(A). The dash means not in A."),
        ]
    else:
        members, words = a - b, "in A and not in B"
        wrong = [mistakes.opposite_event(in_both, "That is A ∩ B. The dash on B means not in B.")]
    venn = pictures.venn("A", "B", [sorted(each) for each in regions])
    question = ask_number(
        "read-venn",
        f"A fair die is numbered 1 to {sides}. The Venn diagram shows its faces, and two events A and B. "
        f"The die is rolled once. Find P({sign}), as a fraction.",
        answer=Fraction(len(members), sides),
        wrong=wrong,
        hint="∩ means and, ∪ means or, and a dash means not. Count the faces; do not add them up.",
        solution=f"{sign} means {words}, so it is the set {as_set(members)}. "
        f"The probability is **{chance(len(members), sides)}**.",
    )
    return question.showing(venn).method(f"Picks out the faces that are {words}")


@varied(
    ("A ∩ B", 3, 4, 2),
    product(("A ∩ B", "B ∩ C", "A ∩ C", "A′"), (1, 2, 3, 5), (3, 4, 6), (2, 5, 7)),
    skill="A probability from three sets, in set notation",
    syllabus="P6",
)
def read_three_sets(sign: str, middle: int, pair: int, alone: int) -> Exercise:
    counts = {"A": alone + 4, "B": alone, "C": alone + 1, "AB": pair, "AC": pair + 1, "BC": pair - 2}
    counts |= {"ABC": middle, "": alone + 2}
    size = sum(counts.values())
    if sign == "A′":
        wanted = [count for sets, count in counts.items() if "A" not in sets]
        words, left_out = "not in A", counts[""]
        slip = "The pupils outside all three circles are not in A either."
    else:
        wanted = [count for sets, count in counts.items() if {sign[0], sign[-1]} <= set(sets)]
        words, left_out = f"in both {sign[0]} and {sign[-1]}", middle
        slip = f"The pupils in the very middle are {words} too."
    question = ask_number(
        "read-three-sets",
        "The Venn diagram shows how many pupils in a class do art (A), basketball (B) and chess (C). "
        f"One pupil is picked at random. Find P({sign}), as a fraction.",
        answer=Fraction(sum(wanted), size),
        wrong=[
            mistakes.misses_cases(f"{sum(wanted) - left_out}/{size}", slip),
            mistakes.wrong_denominator(
                f"{sum(wanted)}/{size - counts['']}", "The pupils outside the circles are in the class too."
            ),
        ],
        hint="Add all eight regions, to find the size of the class. Then shade every region that fits.",
        solution=f"The class has {worked_sum([*counts.values()])} pupils. {sign} means {words}, "
        f"which is {worked_sum(wanted)} of them. The probability is **{chance(sum(wanted), size)}**.",
        level="core",
    )
    venn = pictures.venn_of_three("A", "B", "C", [*counts.values()])
    return question.showing(venn).method(f"{size} pupils in all", f"Adds the regions that are {words}")


def guess_positive() -> Exercise:
    true, false = Fraction(1, 100) * Fraction(90, 100), Fraction(99, 100) * Fraction(10, 100)
    return ask_number(
        "guess-positive",
        "These figures are made up. 1% of people have an illness. "
        "A test is positive for 90% of the people who have it, and for 10% of the people who do not. "
        "Someone chosen at random tests positive. What is the probability that they have the illness?",
        answer=true / (true + false),
        wrong=[
            mistakes.reverses_condition(
                "90%",
                "That is the probability of a positive result, given the illness. "
                "The question asks the reverse.",
            ),
            mistakes.ignores_condition(
                "1%", "That was the probability before the test. A positive result raises it."
            ),
            mistakes.wrong_denominator(
                "0.9%", "That is out of everyone. Count only the people who test positive."
            ),
            (
                (Fraction(1, 2), None),
                "Most positive results come from healthy people, because there are so many of them.",
            ),
        ],
        hint="Imagine 1,000 people. How many are ill? How many of the others test positive?",
        solution="Of 1,000 people, expect 10 to be ill, and 9 of them to test positive. "
        "Of the 990 others, expect 99 to test positive. "
        f"So the probability is **{chance(int(1000 * true), int(1000 * (true + false)))}**.",
        level="guess",
    )


@varied(
    (3, 4), product(range(1, 9), repeat=2), skill="Filling in a tree for independent events", syllabus="P6 P8"
)
def fill_biased_tree(a: int, b: int) -> Exercise | None:
    red, green = Fraction(a, 10), Fraction(b, 10)
    red_six, red_miss, six, miss = (decimal(each, 1) for each in (red, 1 - red, green, 1 - green))
    both, neither = decimal(red * green), decimal((1 - red) * (1 - green))
    if a == b or both == neither or 5 in (a, b):
        return None
    return ask_blanks(
        "fill-biased-tree",
        f"Two biased dice are rolled. The red die shows a six with probability {red_six}, "
        f"and the green die with probability {six}. Fill in the tree diagram with decimals.",
        pictures.tree(
            [
                ("Six", red_six, [("Six", six, both), ("No six", miss)]),
                ("No six", red_miss, [("Six", six), ("No six", miss, neither)]),
            ],
            stages=["Red die", "Green die", "Path"],
        ),
        blanks={
            "No six": "The branches from one point add up to 1.",
            "Six, then No six": "The two branches for the green die add up to 1.",
            "No six, then Six": "The red die does not change the green die.",
            "No six, then No six": "The two branches for the green die add up to 1.",
            "Result of No six, then No six": "Multiply the two probabilities along the path.",
        },
        wrong={
            "No six": [
                mistakes.equally_likely("5/6", "The die is biased, so its faces are not equally likely.")
            ],
            "Result of No six, then No six": [
                mistakes.adds_for_multiplies(
                    decimal(2 - red - green, 1), "You added. Along a path, multiply."
                ),
                (
                    decimal(1 - red * green),
                    "That is every path except the top one. You want just the bottom path.",
                ),
            ],
        },
        hint="The green die has the same two branches, whatever the red die shows.",
        solution=f"The red die misses with probability 1 − {red_six} = {red_miss}. Both pairs of "
        f"green branches are {six} and {miss}. The bottom path is {red_miss} × {miss} = {neither}.",
        level="warm-up",
    ).method(f"{red_miss} on the first branch", f"{six} and {miss} on both pairs of second branches")


@varied(
    (11, 6, 9, 4, 10, "dice"),
    product((7, 12), (5, 14), (8, 15), (3, 10), (9, 10), ("dice", "cards")),
    skill="A probability from a two-way table",
    syllabus="P6",
)
def read_table(a: int, b: int, c: int, d: int, year: int, game: str) -> Exercise:
    counts = {(9, "dice"): a, (9, "cards"): b, (10, "dice"): c, (10, "cards"): d}
    size, count = a + b + c + d, counts[year, game]
    in_row, in_column = counts[year, "dice"] + counts[year, "cards"], counts[9, game] + counts[10, game]
    table = pictures.table(
        ["Year", "Dice", "Cards"], [["Year 9", a, b], ["Year 10", c, d]], title="Pupils’ choices"
    )
    question = ask_number(
        "read-table",
        "Each pupil in a club chose dice or cards. One pupil is picked at random. "
        f"What is the probability that the pupil is in Year {year} and chose {game}? Give a fraction.",
        answer=Fraction(count, size),
        wrong=[
            mistakes.wrong_denominator(
                f"{count}/{in_row}", f"That is out of Year {year} only. Any pupil could be picked."
            ),
            mistakes.wrong_denominator(
                f"{count}/{in_column}", f"That is out of those who chose {game}. Use the whole club."
            ),
            mistakes.and_for_or(
                f"{in_row + in_column - count}/{size}", f"That is Year {year} **or** {game}. You need both."
            ),
            mistakes.equally_likely("1/4", "There are four groups, but they are not the same size."),
        ],
        hint="How many pupils are there in all?",
        solution=f"There are {worked_sum([a, b, c, d])} pupils. Of these, "
        f"{count} are in Year {year} and chose {game}, so the probability is **{chance(count, size)}**.",
        level="warm-up",
    )
    return question.showing(table).method(f"{size} pupils in all")


@varied(
    ("Leo", 4, 6),
    [(("Leo", "Mia", "Omar")[(red + green) % 3], red, green) for red in range(3, 9) for green in range(2, 8)],
    skill="Explaining why replacement matters",
    syllabus="P8",
)
def why_not_square(name: str, red: int, green: int) -> Exercise:
    size = red + green
    return ask_why(
        "why-not-square",
        f"A bag holds {red} red dice and {green} green dice. {name} takes two at random, "
        f"without replacement, and says, “The probability that both are red is {red}/{size} × {red}/{size}.” "
        "Explain the mistake, and correct it.",
        points=[
            "The first die is not put back, so the bag has one red die fewer.",
            f"The second fraction should be {red - 1}/{size - 1}.",
            f"The probability is {red * (red - 1)}/{size * (size - 1)}, or an equal fraction.",
        ],
        starters=["After the first die is taken,", "So the second fraction should be"],
        hint="What is in the bag after one red die has been taken?",
        solution="The first red die is not put back, "
        f"so the {size - 1} dice left include only {red - 1} red ones. "
        f"The probability is {red}/{size} × {red - 1}/{size - 1} = {red * (red - 1)}/{size * (size - 1)}.",
    )


@varied(
    (9, 4, 11, 6, "Ludo"),
    product((8, 13, 17), (3, 5, 7), (10, 12), (2, 9), ("Ludo", "Pig")),
    skill="Conditional probability from a Venn diagram",
    syllabus="P9",
)
def venn_given(left: int, both: int, right: int, neither: int, known: str) -> Exercise:
    asked = "Pig" if known == "Ludo" else "Ludo"
    only, other = (left, right) if known == "Ludo" else (right, left)
    size = left + both + right + neither
    venn = pictures.venn("Ludo", "Pig", [left, both, right, neither])
    question = ask_number(
        "venn-given",
        "The Venn diagram shows how many pupils like each of two games. A pupil is picked at random. Given "
        f"that the pupil likes {known}, what is the probability that they like {asked}? Give a fraction.",
        answer=Fraction(both, both + only),
        wrong=[
            mistakes.ignores_condition(
                f"{both}/{size}", f"That is out of everyone. Keep only the {known} circle."
            ),
            mistakes.reverses_condition(
                f"{both}/{both + other}", f"That is {known} given {asked}. Use the other circle."
            ),
            mistakes.wrong_denominator(f"{both}/{only}", f"The {known} circle includes the overlap."),
        ],
        hint=f"Cover everything outside the {known} circle.",
        solution=f"The {known} circle holds {only} + {both} = {only + both} pupils, "
        f"and {both} of them like {asked}. The probability is **{chance(both, both + only)}**.",
        level="core",
    ).higher()
    return question.showing(venn).method(f"{only + both} pupils like {known}")


@varied(
    (4, 75, 5),
    product((2, 4, 5, 6, 8, 10, 20), (70, 80, 90, 95), (2, 5, 10)),
    skill="Using Bayes’ rule",
    syllabus="P9",
)
def faulty_dice(faulty: int, caught: int, alarms: int) -> Exercise | None:
    bad = 10 * faulty
    true, false = bad * caught // 100, (1000 - bad) * alarms // 100
    if bad * caught % 100 or (1000 - bad) * alarms % 100:
        return None
    question = ask_number(
        "faulty-dice",
        f"In a factory, {faulty}% of the dice are faulty. "
        f"A machine rejects {caught}% of the faulty dice, and also {alarms}% of the good dice. "
        "A die is rejected. What is the probability that it is faulty? Give a fraction.",
        answer=Fraction(true, true + false),
        wrong=[
            mistakes.reverses_condition(
                f"{caught}/100", "That is the probability of being rejected, given a fault."
            ),
            mistakes.ignores_condition(
                f"{faulty}/100", "That was the probability before the die was rejected."
            ),
            mistakes.wrong_denominator(
                f"{true}/1000", "That is out of all the dice. Count only the rejected ones."
            ),
            (
                f"{true}/{true + 10 * alarms}",
                f"That takes {alarms}% of all the dice. Take {alarms}% of the good ones only.",
            ),
            mistakes.opposite_event(
                f"{false}/{true + false}", "That is the probability that the rejected die is good."
            ),
        ],
        hint="Draw a frequency tree for 1,000 dice.",
        solution=f"Of 1,000 dice, expect {bad} to be faulty and {1000 - bad} to be good. The machine rejects "
        f"{true} faulty dice and {false} good ones. So the probability is **{chance(true, true + false)}**.",
        level="core",
    ).higher()
    return question.method(
        f"Faulty and rejected: {true} in 1,000, or an equal probability",
        f"All rejected: {true} + {false} in 1,000, or an equal probability",
    )


def why_rare() -> Exercise:
    return ask_why(
        "why-rare",
        "A test for a very rare illness gives the right result for 99% of ill people and 99% of healthy "
        "people. Yet most of the people who test positive are healthy. Explain how this can be.",
        points=[
            "Far more of the people tested are healthy than ill.",
            "1% of the healthy people test positive by mistake.",
            "1% of a very large group can be more people than 99% of a tiny group.",
        ],
        starters=["Most of the people tested are", "So the false positives"],
        hint="Try 100,000 people, of whom 100 are ill.",
        solution="Nearly everyone is healthy, so even 1% of the healthy people is a large number. "
        "Suppose that 100 of 100,000 people are ill. "
        "The test finds 99 of them, but it also gives 999 false positives.",
    ).higher()


def second_test() -> Exercise:
    true, false = Fraction(1, 100) * Fraction(9, 10) ** 2, Fraction(99, 100) * Fraction(1, 10) ** 2
    return ask_number(
        "second-test",
        "These figures are made up. 1% of people have an illness. "
        "A test is positive for 90% of the people who have it, and for 10% of those who do not. "
        "Someone chosen at random takes the test twice, and is positive both times. "
        "Assume that each test makes its errors independently. What is the probability that they are ill?",
        answer=true / (true + false),
        wrong=[
            mistakes.reverses_condition(
                "81%", "That is the probability of two positive results, given the illness."
            ),
            mistakes.ignores_condition(
                "1/12", "That is the probability after one positive result. Use the second too."
            ),
            (
                "1/6",
                "A second result does not simply double the probability. "
                "Add a third set of branches to the tree.",
            ),
            mistakes.reverses_condition(
                "99%",
                "Only 1% of healthy people test positive twice, but there are many of them. "
                "Compare their number with the number of ill people who do.",
            ),
        ],
        hint="Start with 10,000 people. Test again only those who were positive.",
        solution="Of 10,000 people, 100 are ill: 90 test positive once, and 81 twice. "
        "Of the 9,900 healthy people, 990 test positive once, and 99 twice. "
        f"So the probability is **{chance(int(10_000 * true), int(10_000 * (true + false)))}**. "
        "A real test may repeat its error on the same person, so doctors often use a different one.",
        level="stretch",
    ).higher()


def how_many_dice() -> Exercise:
    size = next(n for n in range(6, 100) if Fraction(6, n) * Fraction(5, n - 1) == Fraction(1, 7))
    return ask_number(
        "how-many-dice",
        "A bag holds 6 blue dice and some white dice. Two are taken at random, without replacement. "
        "The probability that both are blue is 1/7. How many dice were in the bag at the start?",
        answer=size,
        wrong=[
            (size - 6, "That is the number of white dice. Count the blue ones too."),
            mistakes.off_by_one(size - 1, "That is the number left after the first die is taken."),
            (42, "That would make the probability 1/7 for one blue die. You need two."),
        ],
        hint="Call the number of dice n. Write the two fractions on the path, and multiply them.",
        solution="With n dice, 6/n × 5/(n − 1) = 1/7, so n(n − 1) = 210. "
        f"Since {size} × {size - 1} = 210, there were **{size}** dice.",
        level="stretch",
    ).higher()
