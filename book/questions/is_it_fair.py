"""The questions of chapter 10, “Is this die fair?”."""

from fractions import Fraction
from itertools import combinations, product
from math import comb, sqrt

from dicebook import die, pictures
from dicebook.classroom import Exercise, ask_choice, ask_function, ask_number, ask_why
from dicebook.pictures import chance, decimal, fraction, percent

from . import mistakes
from .mistakes import Mistake
from .rolls import Counts, Faces, Sample, hits_in
from .shared import varied
from .words import as_decimal, as_list, as_product, in_words, superscript, worked_sum


def guess_three_sixes() -> Exercise:
    lucky = hits_in(5).at_least(3)
    return ask_choice(
        "guess-three-sixes",
        "A fair six-sided die is rolled five times. How often will it show three or more sixes?",
        options=["About 1 time in 2", "About 1 time in 30", "About 1 time in 200", "About 1 time in 8,000"],
        answer=f"About 1 time in {round(1 / lucky, -1)}",
        wrong=[
            mistakes.adds_for_multiplies(
                "About 1 time in 2",
                "That is 1/6 + 1/6 + 1/6. But needing more sixes makes it harder, not easier.",
            ),
            mistakes.misses_cases(
                "About 1 time in 200",
                "That is about right for three sixes in three rolls. "
                "With five rolls, there are more places for them.",
            ),
            ("About 1 time in 8,000", "That is how often all five rolls are sixes."),
        ],
        hint="Must the sixes be the first three rolls?",
        solution="**About 1 time in 30.** Five rolls have 7,776 equally likely outcomes, "
        f"and {lucky * 6**5} of them have three or more sixes. That is {percent(lucky)}.",
        level="guess",
    )


@varied(
    (6, 28, 80, 300),
    product([1, 3, 4, 6], [12, 14, 18, 21, 27, 32, 36], [40, 50, 60, 80, 90], [120, 180, 300, 600]),
    skill="Predict from a biased die's results",
    syllabus="P3 P2",
)
def predict_from_rolls(face: int, seen: int, rolls: int, more: int) -> Exercise | None:
    right = Fraction(seen * more, rolls)
    if right.denominator > 1 or not 0.24 < seen / rolls < 0.46 or more == rolls:
        return None
    return ask_number(
        "predict-from-rolls",
        f"A biased six-sided die is rolled {rolls} times, and a {face} comes up {seen} times. "
        f"It is then rolled {more} more times. Estimate how many of the new rolls land on {face}.",
        answer=right,
        wrong=[
            mistakes.equally_likely(
                more // 6, "That uses 1/6, which is for a fair die. Use the results instead."
            ),
            (f"{seen}/{rolls}", f"That estimates the probability. Now multiply it by {more}."),
            mistakes.opposite_event(more - right, f"That estimates the rolls that do not land on {face}."),
        ],
        hint="Use the relative frequency as the probability.",
        solution=f"The relative frequency is {seen}/{rolls}. "
        f"So expect about {seen}/{rolls} × {more} = **{right}**.",
    ).method(f"Uses {seen}/{rolls} as the probability", f"Multiplies it by {more}")


@varied(
    ("die", 7, 3),
    product(["die", "coin", "spinner"], range(7, 10), range(2, 7)),
    reserve=[("coin", 6, 2), ("die", 6, 3), ("spinner", 10, 2), ("die", 10, 3), ("coin", 10, 4)],
    skill="Count paths with Pascal's triangle",
    syllabus="beyond",
)
def how_many_paths(thing: str, trials: int, hits: int) -> Exercise | None:
    if not 1 < hits < trials - 1:
        return None
    action, result, steps = {
        "die": ("roll a die", "each roll as “six” or “not six”", "sixes"),
        "coin": ("toss a coin", "each toss as “heads” or “tails”", "heads"),
        "spinner": ("spin a spinner", "each spin as “win” or “lose”", "wins"),
    }[thing]
    above = comb(trials - 1, hits - 1), comb(trials - 1, hits)
    question = ask_number(
        "how-many-paths",
        f"You {action} {trials} times, and record {result}. "
        f"How many paths through the tree have exactly {hits} {steps}?",
        answer=comb(trials, hits),
        wrong=[
            (2**trials, f"That is every path. Count only those with {hits} {steps}."),
            mistakes.off_by_one(comb(trials, hits - 1), f"Count along the row from 0 {steps}, not from 1."),
            mistakes.misses_cases(
                trials - hits + 1,
                f"That counts the paths where the {steps} all come together. They can also be apart.",
            ),
            mistakes.ignores_order(
                1, f"The {steps} can come in different places, and each order is a different path."
            ),
        ],
        hint=f"Write out Pascal's triangle as far as the row that starts 1, {trials}. "
        f"Its first number is for no {steps}.",
        solution="In Pascal's triangle, add the two numbers from the row before: "
        f"{above[0]} + {above[1]} = **{sum(above)}**. This is {trials} choose {hits}.",
    ).higher()
    return question.method(f"Uses Pascal's triangle, an ordered list, or {trials} choose {hits}")


@varied(
    ((1, 2, 4, 9),),
    [(faces,) for count in (4, 6) for faces in combinations(range(1, 11), count)],
    skill="Work out a variance",
    syllabus="beyond",
)
def find_variance(faces: Faces) -> Exercise | None:
    count, mean, variance = len(faces), die(faces).mean, die(faces).variance
    if mean.denominator > 1 or variance.denominator > 2:
        return None
    gaps = [face - mean for face in faces]
    squares = count * variance
    right = as_decimal(variance)
    question = ask_number(
        "find-variance",
        f"A fair die has {count} faces, which show {as_list(faces)}. What is the variance of one roll?",
        answer=right,
        wrong=[
            (squares, f"That is the sum of the squared deviations. Divide by {count} to find their mean."),
            (
                sum(map(abs, gaps)) / count,
                "That is the mean distance from the mean. Square each distance first.",
            ),
            mistakes.wrong_denominator(
                squares / (count - 1), f"Divide by the number of faces, which is {count}."
            ),
            (mean, "That is the mean. Now find each face’s deviation from it."),
            (0, "The deviations always add up to 0. Square them before you add."),
        ],
        hint="Find the mean. Subtract it from each face, and square each result.",
        solution=f"The mean is {mean}, so the deviations are {as_list(gaps).replace('-', '−')}. "
        f"Their squares add up to {squares}, and {squares} ÷ {count} = **{right}**.",
    ).higher()
    return question.method(f"Finds the mean, {mean}", f"Adds the squared deviations to get {squares}")


def guess_hundred_dice() -> Exercise:
    return ask_choice(
        "guess-hundred-dice",
        "One roll of a die has a mean of 4 and a standard deviation of about 1.7. "
        "You add up 100 rolls, so the mean total is 400. What is the standard deviation of the total?",
        options=["About 0.17", "About 1.7", "About 17", "About 170"],
        answer=f"About {sqrt(die([1, 3, 4, 4, 6, 6]).repeat(100).variance):.0f}",
        wrong=[
            ("About 0.17", "That is for the average of the 100 rolls. Their total is more spread out."),
            ("About 1.7", "High and low rolls do cancel, but not as well as that."),
            mistakes.wrong_spread(
                "About 170",
                "That would need all 100 rolls to be high together, or low together. Some will cancel.",
            ),
        ],
        hint="Will the rolls all miss the mean on the same side?",
        solution="**About 17.** One roll has a variance of 3, so 100 rolls have a variance of 300. "
        "The square root of 300 is about 17.",
        level="guess",
    )


#: Pairs of standard deviations whose total has a whole number for its standard deviation.
SPREADS = [(a, b) for a, b in product(range(3, 25), repeat=2) if sqrt(a * a + b * b).is_integer()]


@varied(
    (0, 3, 4),
    [(setting, *pair) for setting in (0, 1) for pair in SPREADS],
    reserve=[(1, 15, 36), (1, 16, 30), (0, 30, 40), (1, 9, 40)],
    skill="Add variances",
    syllabus="beyond",
)
def add_spreads(setting: int, first: int, second: int) -> Exercise:
    whole = round(sqrt(first**2 + second**2))
    start, one, other = [
        ("Two spinners are spun independently.", "The red spinner’s score", "the blue spinner’s score"),
        ("A game has two independent rounds.", "Your score in round one", "your score in round two"),
    ][setting]
    squares = f"{first**2} + {second**2} = {whole**2}"
    question = ask_number(
        "add-spreads",
        f"{start} {one} has a standard deviation of {first}, and {other} has a standard deviation "
        f"of {second}. What is the standard deviation of the total score?",
        answer=whole,
        wrong=[
            mistakes.wrong_spread(
                first + second, "Means add, but standard deviations do not. Add the variances."
            ),
            (whole**2, "That is the variance of the total. Now take its square root."),
        ],
        hint="Square each standard deviation to get a variance.",
        solution=f"The variances add: {squares}. The square root of {whole**2} is **{whole}**.",
    ).higher()
    return question.method(f"Adds the variances: {squares}")


ROLLS_EACH = [(10, 30, 60), (20, 100, 30), (80, 10, 30), (40, 10, 150), (10, 50, 20)]
PERCENTAGES_SEEN = list(product([20, 35, 50], [20, 28, 40], [22, 30, 45]))
ROLLS_AND_SEEN = [
    (rolls, tuple(count * percentage // 100 for count, percentage in zip(rolls, each, strict=True)))
    for rolls, each in product(ROLLS_EACH, PERCENTAGES_SEEN)
]


@varied(
    (6, (10, 30, 60), (5, 9, 13)),
    [(turn % 6 + 1, rolls, seen) for turn, (rolls, seen) in enumerate(ROLLS_AND_SEEN) if min(seen) > 1],
    skill="Make the best estimate from several sets of trials",
    syllabus="P5 P3",
)
def best_estimate(face: int, rolls: Counts, seen: Counts) -> Exercise:
    hits, trials = sum(seen), sum(rolls)
    shares = [Fraction(*each) for each in zip(seen, rolls, strict=True)]
    most = rolls.index(max(rolls))
    table = pictures.table(
        ["Name", "Rolls", f"Landed on {face}"],
        zip(["Femi", "Gita", "Hugo"], rolls, seen, strict=True),
        title="Results",
    )
    question = ask_number(
        "best-estimate",
        f"Three people roll the same biased die, and count how often it lands on {face}. "
        f"Use the table to find the best estimate of the probability that it lands on {face}.",
        answer=f"{hits}/{trials}",
        wrong=[
            mistakes.trusts_small_samples(
                sum(shares) / 3,
                "That is the mean of three relative frequencies. "
                "It trusts the smallest sample as much as the largest.",
            ),
            (
                f"{seen[most]}/{rolls[most]}",
                "That is the best of the three on its own. All the rolls together are better still.",
            ),
            mistakes.equally_likely("1/6", "That is for a fair die. Use the results."),
        ],
        hint="More rolls give a better estimate. How many rolls are there altogether?",
        solution=f"A {face} came up {worked_sum(seen)} times in {worked_sum(rolls)} rolls. "
        f"The best estimate is **{chance(hits, trials)}**.",
        level="warm-up",
    )
    return question.showing(table).method(f"Adds both columns, to get {hits} and {trials}")


@varied(
    (6, 10, 2),
    product([4, 6, 8, 10], [10, 20, 50, 100], [-60, -38, -3, 2, 4, 45, 70]),
    skill="Judge whether results show a bias",
    syllabus="P5",
)
def looks_biased(sides: int, expected: int, gap: int) -> Exercise | None:
    rolls, seen = sides * expected, expected + gap
    distance = abs(gap) / sqrt(rolls * (sides - 1) / sides**2)
    if 1 < distance < 4 or seen < 2 or abs(gap) > expected:
        return None
    yes, no = "Yes: luck alone would almost never do this", "No: a fair die often does this"
    never = "No: any result is as likely as any other"
    compare = f"A fair die would give about {rolls:,} ÷ {sides} = {expected}."
    if distance >= 4:
        answer, verdict = yes, "**Yes**, that is far too big a gap for luck."
        slip: Mistake = (no, f"{compare} In so many rolls, luck makes much smaller gaps than this.")
    else:
        answer, verdict = no, "**No**, so small a gap is ordinary luck."
        slip = mistakes.expects_exactly(yes, f"{compare} But it will usually miss that number by a little.")
    return ask_choice(
        "looks-biased",
        f"A die with {sides} faces is rolled {rolls:,} times. A 1 comes up {seen} times. "
        "Is this good evidence that the die is biased?",
        options=[yes, no, never],
        answer=answer,
        wrong=[
            slip,
            mistakes.equally_likely(
                never, "Counts near the expected frequency are much more likely than counts far from it."
            ),
        ],
        hint="Work out the expected frequency for a fair die. Is the result close to it?",
        solution=f"{compare} The result is {abs(gap)} away. {verdict}",
        level="warm-up",
    ).method(f"Finds the expected frequency for a fair die, {expected}")


@varied(
    (("Isla", "Jamal"), (4, 10), (46, 200)),
    product(
        [("Isla", "Jamal"), ("Leo", "Kiran"), ("Mina", "Noah"), ("Priya", "Omar")],
        [(4, 10), (5, 12), (2, 20), (6, 15)],
        [(46, 200), (33, 150), (71, 300)],
    ),
    reserve=product([("Ravi", "Tess")], [(3, 8), (7, 18), (2, 14), (9, 25)], [(58, 250), (87, 400)]),
    skill="Explain which estimate to trust",
    syllabus="P5",
)
def why_more_rolls(names: tuple[str, str], few: Sample, many: Sample) -> Exercise:
    (short, long), (few_sixes, few_rolls), (many_sixes, many_rolls) = names, few, many
    results = [
        f"{short} gets {few_sixes} sixes in {few_rolls} rolls.",
        f"{long} gets {many_sixes} sixes in {many_rolls} rolls.",
    ]
    return ask_why(
        "why-more-rolls",
        "Two people test the same die. "
        f"{' '.join(sorted(results))} Whose results give the better estimate of the probability of a six? "
        "Give a reason. How could they get an even better estimate, without rolling again?",
        points=[
            f"{long}’s results, because they come from more rolls.",
            f"Put the results together, to get {few_sixes + many_sixes}/{few_rolls + many_rolls}.",
        ],
        starters=["The better estimate comes from", "This is because", "They could"],
        hint="Which relative frequency could luck change more easily?",
        solution=f"{long}’s results are better, because luck has less effect on the relative frequency "
        "when there are more rolls. Putting both sets together uses even more rolls, "
        f"and gives {few_sixes + many_sixes}/{few_rolls + many_rolls}.",
    )


@varied(
    (3, ("six", "not six", "six")),
    product([1, 2, 3, 4, 6, 7, 8], product(["six", "not six"], repeat=3)),
    reserve=product(
        [1, 2, 3, 4], [("six", "not six", "not six", "six"), ("not six", "six", "not six", "not six")]
    ),
    skill="Multiply along one path for a loaded die",
    syllabus="P8",
)
def one_path(tenths: int, path: tuple[str, ...]) -> Exercise | None:
    p, hits, rolls = Fraction(tenths, 10), path.count("six"), len(path)
    if hits in (0, rolls):
        return None
    right = p**hits * (1 - p) ** (rolls - hits)
    factors = [p if each == "six" else 1 - p for each in path]
    working = as_product(decimal(each, 1) for each in factors)
    question = ask_number(
        "one-path",
        f"A loaded die shows a six with probability {decimal(p, 1)}. You roll it {in_words(rolls)} times. "
        f"What is the probability of getting “{as_list(path)}”, in that order?",
        answer=decimal(right, rolls),
        wrong=[
            mistakes.ignores_order(
                decimal(comb(rolls, hits) * right, rolls),
                f"That allows all {in_words(comb(rolls, hits))} orders. "
                "The question asks for just one of them.",
            ),
            mistakes.adds_for_multiplies(
                decimal(sum(factors), 1),
                f"All {in_words(rolls)} things must happen, so multiply along the path.",
            ),
            (decimal(p**hits, hits), "That leaves out “not six”, which has a probability too."),
        ],
        hint="What is the probability of not getting a six? Multiply along one path of the tree.",
        solution=f"P(not six) = {decimal(1 - p, 1)}. "
        f"Multiply along the path: {working} = **{decimal(right, rolls)}**.",
        level="warm-up",
    ).higher()
    return question.method(f"Writes {working}")


@varied(
    (0, Fraction(1, 4), 5, 2),
    product([0, 1], map(Fraction, ["1/3", "1/4", "1/5", "2/5", "3/5", "2/3"]), [3, 4, 5, 6], [2, 3, 4]),
    skill="Use the binomial formula",
    syllabus="beyond",
)
def use_the_formula(setting: int, p: Fraction, trials: int, hits: int) -> Exercise | None:
    paths, misses = comb(trials, hits), trials - hits
    path = p**hits * (1 - p) ** misses
    if misses < 1 or path < Fraction(1, 200):
        return None
    start, results = [
        (f"A loaded die shows a six with probability {p}. You roll it", "sixes"),
        (f"A spinner lands on red with probability {p}. You spin it", "reds"),
    ][setting]
    working = f"({p}){superscript(hits)} × ({1 - p}){superscript(misses)}"
    question = ask_number(
        "use-the-formula",
        f"{start} {trials} times. What is the probability of exactly {hits} {results}? "
        "Give your answer to 3 decimal places.",
        answer=paths * path,
        wrong=[
            mistakes.misses_cases(path, f"That is one path. The {results} can come in other orders too."),
            (
                paths * p**hits,
                "That leaves out the trials that go the other way. They have a probability too.",
            ),
            mistakes.equally_likely(
                Fraction(paths, 2**trials), "That treats every path through the tree as equally likely."
            ),
        ],
        hint="Multiply the number of paths by the probability of one path.",
        solution=f"There are {paths} paths, and each has probability {working} = {fraction(path)}. "
        f"Multiply by {paths} to get **{decimal(paths * path, 3)}**, to 3 decimal places.",
        level="core",
    ).higher()
    return question.method(f"Counts {paths} paths", f"Finds the probability of one path, {working}")


@varied(
    (6, 2, 450),
    product(
        [4, 6, 8, 10],
        range(1, 5),
        [48, 72, 100, 144, 150, 162, 180, 192, 225, 288, 300, 400, 450, 600, 720, 900],
    ),
    reserve=[(10, 1, 1600), (6, 1, 1620)],
    skill="Find the standard deviation of a count",
    syllabus="beyond",
)
def spread_of_count(sides: int, marked: int, rolls: int) -> Exercise | None:
    p = Fraction(marked, sides)
    variance = rolls * p * (1 - p)
    spread = round(sqrt(variance))
    if marked >= sides or spread**2 != variance:
        return None
    working = f"{rolls} × {p} × {1 - p} = {variance}"
    question = ask_number(
        "spread-of-count",
        f"A fair die has {sides} faces, with a star on {marked} of them. "
        f"You roll it {rolls} times, and count the stars. What is the standard deviation of the count?",
        answer=spread,
        wrong=[
            (variance, "That is the variance. Now take its square root."),
            (rolls * p, "That is the mean of the count. The question asks about its spread."),
        ],
        hint="One roll has variance p × (1 − p), where p is the probability of a star. Variances add.",
        solution=f"P(star) = {p}, so the variance is {working}. Its square root is **{spread}**.",
        level="core",
    ).higher()
    return question.method(f"Finds the variance: {working}")


def why_not_double() -> Exercise:
    one = die([1, 3, 4, 4, 6, 6])
    return ask_why(
        "why-not-double",
        f"One roll of a die has a variance of {one.variance}. "
        f"The total of two rolls has a variance of {(one + one).variance}. "
        f"But if you roll once and double the result, the variance is {(one * 2).variance}. "
        f"Explain the {(one + one).variance} and the {(one * 2).variance}.",
        points=[
            "Two rolls are independent, so their variances add.",
            "A high roll and a low roll can cancel, but a doubled roll cannot cancel itself.",
            "Doubling a roll doubles each deviation, so each squared deviation is 4 times as big.",
        ],
        starters=["With two rolls,", "When you double one roll,"],
        hint="Can the two halves of a doubled roll ever be on opposite sides of the mean?",
        solution="Two rolls are independent, so a high one is often cancelled by a low one, "
        "and the variances just add: 3 + 3 = 6. A doubled roll never cancels. "
        "Each deviation is twice as big, so its square is 4 times as big: 4 × 3 = 12.",
        level="stretch",
    ).higher()


def any_face() -> Exercise:
    one_face = int(hits_in(5).at_least(3) * 6**5)
    return ask_number(
        "any-face",
        f"In five rolls of a fair six-sided die, the probability of three or more sixes is {one_face}/7776. "
        "But three of any number would be just as surprising. "
        "What is the probability that some number comes up three or more times?",
        answer=f"{6 * one_face}/7776",
        wrong=[
            mistakes.misses_cases(
                f"{one_face}/7776", "That is for sixes only. Any of the six numbers could be the one."
            ),
            mistakes.assumes_independence(
                1 - (1 - Fraction(one_face, 7776)) ** 6,
                "The six events are not independent. If one of them happens, no other can.",
            ),
        ],
        hint="Can two different numbers each come up three times in five rolls?",
        solution="Two numbers cannot both come up three times in five rolls, "
        f"so we can add the six equal probabilities. That gives **{chance(6 * one_face, 7776)}**. "
        "A pattern that you pick after the rolls is much less surprising than it looks.",
        level="stretch",
    ).higher()


def rolls_needed() -> Exercise:
    needed = hits_in(1).variance / (Fraction(1, 60) / 2) ** 2
    return ask_number(
        "rolls-needed",
        "You count the sixes from a fair six-sided die. In 180 rolls, two standard deviations "
        "of the relative frequency come to 1/18. How many rolls would bring that down to 1/60?",
        answer=needed,
        wrong=[
            mistakes.wrong_spread(
                600,
                "That multiplies the rolls by 10/3. The spread falls only with the square root of the rolls.",
            ),
            (54, "Fewer rolls make the relative frequency more spread out, not less."),
        ],
        hint="What must you divide 1/18 by to get 1/60? Now use the square-root law.",
        solution="The spread must be divided by 60/18 = 10/3. So the rolls must be multiplied by "
        f"the square of that, 100/9. This gives 180 × 100/9 = **{int(needed):,}** rolls.",
        level="stretch",
    ).higher()


def write_variance() -> Exercise:
    return ask_function(
        "write-variance",
        "Write a Python function `my_variance(faces)`. It should return the variance of a fair die "
        "with that list of faces. For example, `my_variance([1, 3, 4, 4, 6, 6])` is 3.",
        answer=lambda faces: die(faces).variance,
        cases=[([1, 3, 4, 4, 6, 6],), ([1, 2, 3, 4, 5, 6],), ([5, 5],), ([0, 0, 0, 1],)],
        random_case=lambda random: ([random.randint(0, 12) for _ in range(random.randint(2, 8))],),
        hint="`sum(faces) / len(faces)` is the mean. "
        "Then loop over the faces, and add up the squared deviations.",
        solution="""Find the mean first, and then the mean of the squared deviations.

        ```python
        def my_variance(faces):
            mean = sum(faces) / len(faces)
            squares = 0
            for face in faces:
                squares += (face - mean) ** 2
            return squares / len(faces)
        ```""",
        level="stretch",
    ).higher()
