"""The questions of chapter 6, “Was it really a quarter?”."""

from fractions import Fraction
from functools import cache
from math import prod

from dicebook import Distribution, PsychoDice
from dicebook.classroom import Exercise, ask_choice, ask_function, ask_number, ask_simulation, ask_why
from dicebook.pictures import chance, percent

from . import mistakes
from .mistakes import Mistakes
from .rolls import Counts, Sample, hits_in
from .shared import varied
from .words import and_list, as_decimal, as_list, counted, face_plural, in_words, superscript, worked_sum


@cache
def usual_range(sides: int, rolls: int) -> tuple[int, int]:
    """The lowest and highest counts of one face that are left when up to 2.5% is cut off at each end."""
    hits = hits_in(rolls, sides)
    kept = [count for count in hits.counts if min(hits.at_most(count), hits.at_least(count)) > 0.025]
    return kept[0], kept[-1]


def reports_with(sides: int, means: Counts, odd: int) -> list[Sample]:
    """Three results, of which only the one at the place `odd` is above its usual range."""
    sizes = [sides * mean for mean in means]
    return [(usual_range(sides, size)[1] + (3 if at == odd else -1), size) for at, size in enumerate(sizes)]


def guess_quarter() -> Exercise:
    p_zero = PsychoDice().zero_probability
    high_share = Distribution.from_probabilities({1: p_zero, 0: 1 - p_zero}).repeat(24).at_least(6)
    return ask_number(
        "guess-quarter",
        f"With fair dice, a turn of Psycho Dice scores zero with probability {percent(p_zero, 2)}. "
        "Four friends play six rounds, which is 24 turns. Guess the probability that a quarter "
        "or more of their turns score zero. Give a percentage, with the % sign.",
        answer=high_share,
        wrong=[
            mistakes.trusts_small_samples(
                (None, Fraction(1, 10)), "Luck does much more than that in only 24 turns."
            ),
            (percent(p_zero, 2), "That is the probability for one turn. The question is about a whole game."),
        ],
        hint="How many turns is a quarter of 24? How many is a fifth?",
        solution=f"Six or more zero turns in 24 has probability **{percent(high_share)}**, "
        "more than one game in three.",
        level="guess",
    )


def guess_exactly_ten() -> Exercise:
    exactly_ten = hits_in(60).probability(10)
    options = {
        "Very likely": Fraction(9, 10),
        "About 1 time in 2": Fraction(1, 2),
        "About 1 time in 7": Fraction(1, 7),
        "About 1 time in 60": Fraction(1, 60),
    }
    return ask_choice(
        "guess-exactly-ten",
        "You roll a fair six-sided die 60 times. How likely are you to get exactly 10 sixes?",
        options=list(options),
        answer=min(options, key=lambda name: abs(options[name] - exactly_ten)),
        wrong=[
            mistakes.expects_exactly(
                "Very likely",
                "Expected does not mean exactly. "
                "Ten is the mean of [many counts that could happen](#cell-sixes-in-sixty).",
            ),
            mistakes.expects_exactly(
                "About 1 time in 2", "Ten is the likeliest count, but 9 and 11 are close behind."
            ),
            mistakes.equally_likely(
                "About 1 time in 60",
                "The counts are not equally likely. "
                "[Those near 10](#cell-sixes-in-sixty) are much likelier than the rest.",
            ),
        ],
        hint="Would 9 sixes surprise you? Would 12?",
        solution=f"The probability is **{percent(exactly_ten)}**, about 1 time in 7. "
        "No count is likelier, but 8, 9, 11 and 12 are not far behind.",
        level="guess",
    )


@varied(
    (5, 4, "coins"),
    [
        (count, seen, things)
        for count in range(4, 10)
        for seen in range(1, count)
        for things in ("coins", "dice")
        if abs(seen - count / 2) >= 1
    ],
    skill="The probability of a result or one further out",
    syllabus="P7",
)
def four_heads(count: int, seen: int, things: str) -> Exercise:
    word = in_words(count).capitalize()
    results, size = hits_in(count, sides=2), 2**count
    ways = list(results.counts.values())
    is_high = seen > count / 2
    tail = ways[seen:] if is_high else ways[: seen + 1]
    ends, side = ("least", "more") if is_high else ("most", "fewer")
    if things == "coins":
        opening = f"{word} fair coins can fall in {size} ways."
        one, favoured = "head", "heads" if is_high else "tails"
    else:
        opening = f"{word} fair dice can show odd or even in {size} equally likely ways."
        one, favoured = "even number", "even numbers" if is_high else "odd numbers"
    got = counted(seen, one)
    return ask_number(
        "four-heads",
        f"{opening} The ways to get {and_list(range(count + 1))} {one}s are {and_list(ways)}. "
        f"A friend gets {got} and says that the {things} favour {favoured}. "
        f"What is the probability that fair {things} give at {ends} that many {one}s?",
        answer=results.at_least(seen) if is_high else results.at_most(seen),
        wrong=[
            mistakes.misses_cases(
                f"{ways[seen]}/{size}", f"That is exactly {got}. Count the results further out as well."
            ),
            mistakes.off_by_one(f"{sum(tail) - ways[seen]}/{size}", f"That leaves out {got} exactly."),
            (
                f"{seen}/{count}",
                "That is your friend’s relative frequency. Count ways to find a probability.",
            ),
            mistakes.equally_likely(
                f"{len(tail)}/{count + 1}",
                f"There are {count + 1} possible counts, but they are not equally likely.",
            ),
        ],
        hint="Which counts would have surprised your friend at least as much?",
        solution=f"For {seen} or {side}, there are {worked_sum(tail)} ways. "
        f"The probability is **{chance(sum(tail), size)}**.",
    ).method(f"Adds the ways for {seen} or {side}: {sum(tail)}")


@varied(
    (6, 60, 16),
    [
        (sides, sides * expected, expected + gap)
        for sides in (4, 6, 10)
        for expected in (10, 15, 20)
        for gap in (-10, -9, -8, -7, -6, 6, 7, 8, 9, 10, 11)
    ],
    skill="Inside or outside the usual range",
    syllabus="beyond",
)
def usual_or_not(sides: int, rolls: int, seen: int) -> Exercise | None:
    results = hits_in(rolls, sides)
    is_high = seen > results.mean
    tail = results.at_least(seen) if is_high else results.at_most(seen)
    if seen < 2 or not (0.005 < tail < 0.023 or 0.027 < tail < 0.049):
        return None
    word, faces = in_words(sides), face_plural(sides)
    is_inside = tail > 0.025
    inside, below, above = "Inside the usual range", "Below the usual range", "Above the usual range"
    this_end, other_end = (above, below) if is_high else (below, above)
    if is_inside:
        answer = inside
        slip = (this_end, f"{percent(tail)} is less than 5%, but the 5% is for both tails together.")
    else:
        answer = this_end
        slip = (inside, f"A tail of {percent(tail)} is small enough to be cut off.")
    compared = f"{seen} is {'more' if is_high else 'less'} than the expected frequency, {results.mean}"
    question = ask_choice(
        "usual-or-not",
        "The usual range of an experiment leaves out its most extreme results: up to 5% in all, and at "
        f"most half of that at each end. You roll a {word}-sided die {rolls} times and get {seen} {faces}. "
        f"For a fair die, the probability of {seen} or {'more' if is_high else 'fewer'} is {percent(tail)}. "
        f"Is {seen} in the usual range?",
        options=[inside, below, above],
        answer=answer,
        wrong=[slip, (other_end, f"Look at the other end: {compared}.")],
        hint="How much can be cut off at one end?",
        solution="Up to 2.5% is cut off at each end. "
        f"This {'high' if is_high else 'low'} tail is {percent(tail)}, "
        f"which is {'more' if is_inside else 'less'} than that. So {seen} is **{answer.lower()}**.",
    ).higher()
    return question.method("Compares the tail with 2.5%")


def guess_small_or_large() -> Exercise:
    small, large = (hits_in(n).at_least(n // 3) for n in (12, 60))
    return ask_choice(
        "guess-small-or-large",
        "You win a prize if a third or more of your rolls of a fair six-sided die are sixes. "
        "Is that likelier in 12 rolls, or in 60?",
        options=["In 12 rolls", "In 60 rolls", "The same"],
        answer="In 12 rolls" if small > large else "In 60 rolls",
        wrong=[
            mistakes.trusts_small_samples(
                "The same",
                "That treats small samples as if they were as steady as large ones. "
                "They [wobble](#cell-wobble-explorer) much more.",
            ),
            ("In 60 rolls", "More rolls bring more sixes, but the target rises too, from 4 sixes to 20."),
        ],
        hint="How many sixes above the expected frequency do you need in each case?",
        solution=f"**In 12 rolls**: {percent(small)} against {percent(large, 2)}. "
        "You need 2 sixes more than expected in 12 rolls, and 10 more in 60.",
        level="guess",
    )


#: The sides of a die, how many of its faces count, and how often it is rolled. Two sides make it a coin.
COINS = [(2, 1, 100), (2, 1, 150), (2, 1, 600)]
DICE = [(4, 1, 50), (4, 1, 200), (6, 1, 150), (6, 2, 60), (10, 1, 100)]


@varied(
    (2, 1, 100, 4),
    [(*start, root) for start in COINS + DICE for root in (3, 4, 5, 6, 8, 10)],
    skill="The square-root law",
    syllabus="beyond",
)
def halve_twice(sides: int, faces: int, rolls: int, root: int) -> Exercise | None:
    share, larger = Fraction(faces, sides), rolls * root**2
    points = round(196 * (share * (1 - share) / rolls) ** 0.5)
    answer = Fraction(points, root)
    if (100 * answer).denominator > 1:
        return None
    tries = "tosses" if sides == 2 else "rolls"
    thing = "coin" if sides == 2 else f"{sides}-sided die"
    event = "heads" if sides == 2 else f"a {sides}" if faces == 1 else f"a number above {sides - faces}"
    target = percent(share, 0 if (100 * share).denominator == 1 else 1)
    if root in (4, 8):
        rule = "Four times the sample halves that distance."
        reason = f"Halving {'twice' if root == 4 else 'three times'} divides by {root}"
    else:
        rule = "Multiplying the sample by a number divides that distance by the number’s square root."
        reason = f"The square root of {root**2} is {root}"
    question = ask_number(
        "halve-twice",
        f"In {rolls} {tries} of a fair {thing}, the relative frequency of {event} is usually "
        f"within {points} percentage points of {target}. {rule} In {larger:,} {tries}, "
        f"it is usually within how many percentage points of {target}? Give just the number.",
        answer=as_decimal(answer),
        wrong=[
            mistakes.trusts_small_samples(
                points, "A larger sample is steadier, so the distance must shrink."
            ),
            (Fraction(points, 2), f"That is for {4 * rolls:,} {tries}. This sample is larger still."),
            mistakes.wrong_spread(
                Fraction(points, root**2),
                f"The sample is {root**2} times as big, but the distance shrinks more slowly than that.",
            ),
        ],
        hint=f"How many times as big is {larger:,} as {rolls}?",
        solution=f"{larger:,} is {root**2} times {rolls}. "
        f"{reason}, and {points} ÷ {root} = **{as_decimal(answer)}**.",
    ).higher()
    return question.method(f"The sample is {root**2} times as big", f"Divides by {root}")


@varied(
    (6, 2, 90, "bullets"),
    [
        (sides, faces, sides * times, marks)
        for sides in (6, 8, 10, 12)
        for faces in (2, 3, 4, 5)
        for times, marks in [(10, "stars"), (25, "bullets"), (40, "crowns")]
    ],
    skill="Expected frequency when several faces count",
    syllabus="P2",
)
def expected_bullets(sides: int, faces: int, rolls: int, marks: str) -> Exercise:
    word, many = in_words(sides), in_words(faces)
    answer = Fraction(rolls * faces, sides)
    return ask_number(
        "expected-bullets",
        f"A fair {word}-sided die has {marks} on {many} of its faces. You roll it {rolls} times. "
        f"What is the expected frequency of {marks}?",
        answer=answer,
        wrong=[
            mistakes.misses_cases(
                Fraction(rolls, sides), f"That is for one face. This die has {marks} on {many}."
            ),
            mistakes.opposite_event(rolls - answer, "That is the expected frequency of the other faces."),
            (
                Fraction(faces, sides),
                "That is the probability for one roll. Multiply by the number of rolls.",
            ),
            mistakes.equally_likely(
                Fraction(rolls, 2),
                f"That is half of the rolls, but the {marks} are not on half of the faces.",
            ),
        ],
        hint="Multiply the number of rolls by the probability.",
        solution=f"{rolls} × {faces}/{sides} = **{answer}**. "
        "A real count will usually be a little more or less.",
        level="warm-up",
    ).method(f"The probability is {faces}/{sides}")


@varied(
    ((4, 6, 10), (10, 30, 60), "turns"),
    [
        ((first, second + more, third + 3 * more), sizes, setting)
        for more, setting in [(0, "turns"), (3, "die"), (6, "spinner")]
        for first, second, third in [(5, 7, 9), (6, 4, 12), (7, 8, 14), (6, 5, 11)]
        for sizes in [(10, 30, 60), (10, 40, 100), (20, 50, 130), (15, 25, 80)]
    ],
    skill="Relative frequency from several samples",
    syllabus="P3 P5",
)
def pooled_share(counts: Counts, sizes: Counts, setting: str) -> Exercise:
    opening, event, tries = {
        "turns": ("keep score sheets for a dice game", "zero turns", "turns"),
        "die": ("take turns to test one biased die", "sixes", "rolls"),
        "spinner": ("take turns to test one spinner", "reds", "spins"),
    }[setting]
    shares = [Fraction(count, size) for count, size in zip(counts, sizes, strict=True)]
    return ask_number(
        "pooled-share",
        f"Three groups {opening}. They get {counts[0]} {event} in {sizes[0]} {tries}, "
        f"{counts[1]} in {sizes[1]}, and {counts[2]} in {sizes[2]}. "
        f"What is the relative frequency of {event} in all their {tries} together?",
        answer=Fraction(sum(counts), sum(sizes)),
        wrong=[
            mistakes.trusts_small_samples(
                sum(shares) / 3,
                "The mean of the three relative frequencies treats the smallest sample like the largest. "
                "Add the counts first.",
            ),
            mistakes.wrong_denominator(
                f"{sum(counts)}/{sum(sizes) - sum(counts)}",
                f"Divide by all the {tries}, including the {event}.",
            ),
            mistakes.count_for_chance(
                sum(counts), f"That is the frequency. Divide it by the number of {tries}."
            ),
        ],
        hint=f"How many {event} were there in all? How many {tries}?",
        solution=f"There are {worked_sum(counts)} {event} in {worked_sum(sizes)} {tries}. "
        f"That is **{chance(sum(counts), sum(sizes))}**.",
        level="warm-up",
    ).method(f"{sum(counts)} {event} in {sum(sizes)} {tries}")


@varied(
    ((7, 20), (48, 200), "die", False),
    [
        (small, large, setting, (small[0] + large[0]) % 2 == 0)
        for small in [(3, 10), (9, 20), (6, 25), (13, 30)]
        for large in [(37, 100), (54, 150), (101, 300)]
        for setting in ("die", "spinner", "coin")
    ],
    skill="Explaining why a larger sample is better",
    syllabus="P5",
)
def why_larger_sample(small: Sample, large: Sample, setting: str, is_first: bool) -> Exercise:
    thing, tries, one, event = {
        "die": ("biased die", "rolls", "a six", "sixes"),
        "spinner": ("spinner", "spins", "red", "reds"),
        "coin": ("bent coin", "tosses", "heads", "heads"),
    }[setting]
    ava, ben = (large, small) if is_first else (small, large)
    best = "Ava" if is_first else "Ben"
    return ask_why(
        "why-larger-sample",
        f"Ava {tries} a {thing} {ava[1]} times and gets {ava[0]} {event}. Ben {tries} it {ben[1]} times "
        f"and gets {ben[0]} {event}. Whose results give the better estimate of the probability of {one}, "
        "and why? How could they get an even better estimate from these results?",
        points=[
            f"{best}’s, because a larger sample gives a more reliable relative frequency.",
            f"Put both samples together, to get {ava[0] + ben[0]}/{ava[1] + ben[1]}.",
        ],
        starters=["The better estimate comes from", "This is because", "They could"],
        hint="Which relative frequency would change less if they did it all again?",
        solution=f"{best}’s results are better, because there are more {tries}. "
        "The relative frequency in a larger sample is usually closer to the probability. "
        f"Both samples together are larger still, and give {chance(ava[0] + ben[0], ava[1] + ben[1])}.",
    )


def why_not_biased() -> Exercise:
    return ask_why(
        "why-not-biased",
        "Kim rolls a die 60 times and gets 13 sixes. She says, “A fair die would give 10 sixes, "
        "so this die is biased.” Explain what is wrong with her argument, and what she should do next.",
        points=[
            "10 is only the mean, and a fair die often gives a few more or fewer.",
            "She should roll many more times, and see whether the relative frequency stays above 1/6.",
        ],
        starters=["A fair die does not always", "Next, she should"],
        hint="If thirty people each rolled a fair die 60 times, would they all get 10 sixes?",
        solution="The expected frequency, 10, is a mean, and most samples miss it. "
        f"A fair die gives 13 or more sixes {percent(hits_in(60).at_least(13), 0)} of the time. "
        "Kim should roll several hundred times, and compare the relative frequency with 1/6.",
    )


@varied(
    (6, 1, True),
    [
        (sides, faces, wants_one)
        for sides in (4, 6, 8, 10, 12, 20)
        for faces in range(1, 6)
        for wants_one in (True, False)
        if sides % faces == 0 and sides >= 3 * faces
    ],
    reserve=[
        (*shape, wants_one) for shape in [(14, 2), (18, 2), (16, 1), (30, 2)] for wants_one in (True, False)
    ],
    skill="How often the expected frequency happens",
    syllabus="beyond",
)
def exactly_expected(sides: int, faces: int, wants_one: bool) -> Exercise:
    rolls = sides // faces
    one, many = f"number above {sides - faces}", f"numbers above {sides - faces}"
    if faces == 1:
        one, many = in_words(sides), face_plural(sides)
    results = hits_in(rolls, sides, faces)
    hit, miss = Fraction(1, rolls), Fraction(rolls - 1, rolls)
    if wants_one:
        asked, answer = f"exactly one {one}", results.probability(1)
        wrong = [
            mistakes.expects_exactly(1, "Expected does not mean exactly. You might get none, or several."),
            mistakes.ignores_order(
                answer / rolls, f"That puts the {one} on one particular roll. It could be on any."
            ),
            (results.at_least(1), "That is at least one, which includes two or more."),
            (hit, "That is for one roll. All the other rolls must miss as well."),
        ]
        steps = [
            f"One order has probability {hit} × ({miss}){superscript(rolls - 1)}",
            f"There are {rolls} orders",
        ]
        working = f"{steps[0]}. {steps[1]}, so multiply by {rolls}"
        hint = f"Find the probability that the {one} comes on the first roll only. Where else could it come?"
    else:
        asked, answer = f"no {many} at all", results.probability(0)
        wrong = [
            mistakes.expects_exactly(0, "Expected does not mean certain. Every roll could miss."),
            (miss, f"That is for one roll. All {rolls} rolls have to miss."),
            mistakes.opposite_event(results.at_least(1), "That is the probability of at least one."),
        ]
        steps = [
            f"One roll misses with probability {miss}",
            f"All {rolls} miss with probability ({miss}){superscript(rolls)}",
        ]
        working = ". ".join(steps)
        hint = "What is the probability that one roll misses?"
    question = ask_number(
        "exactly-expected",
        f"You roll a fair {in_words(sides)}-sided die {in_words(rolls)} times, "
        f"so the expected frequency of {many} is 1. What is the probability of {asked}? "
        "Give a percentage to one decimal place, with the % sign.",
        answer=answer,
        wrong=wrong,
        hint=hint,
        solution=f"{working}. That gives **{percent(answer)}**.",
        level="core",
    ).higher()
    return question.method(*steps)


@varied(
    (6, [(2, 6), (8, 30), (150, 600)]),
    # A generator, so that the ranges are not worked out until this question is shown.
    (
        (sides, reports_with(sides, means, odd))
        for sides in (4, 6, 10)
        for means in [(2, 10, 50), (3, 15, 40), (4, 12, 30), (5, 20, 60)]
        for odd in range(3)
    ),
    skill="Judging evidence of bias",
    syllabus="beyond",
)
def best_evidence(sides: int, reports: list[Sample]) -> Exercise:
    word, faces = in_words(sides), face_plural(sides)
    names = [f"{seen} {faces} in {rolls} rolls" for seen, rolls in reports]
    ranges = [usual_range(sides, rolls) for _, rolls in reports]
    (best,) = [place for place in range(3) if reports[place][0] > ranges[place][1]]
    quoted = [f"{low} to {high}" for low, high in ranges]
    wrong: Mistakes = []
    for place, (seen, rolls) in enumerate(reports):
        inside = f"{seen} is inside the usual range for {rolls} rolls, {quoted[place]}."
        if seen / rolls > reports[best][0] / reports[best][1]:
            says = f"The relative frequency is high, but small samples wobble more. {inside}"
            wrong.append(mistakes.trusts_small_samples(names[place], says))
        elif place != best:
            wrong.append((names[place], f"That is more than expected, but {inside}"))
    return ask_choice(
        "best-evidence",
        f"Three people each test a different {word}-sided die. "
        f"For a fair die, the usual range is {quoted[0]} {faces} in {reports[0][1]} rolls, "
        f"{quoted[1]} in {reports[1][1]} rolls, and {quoted[2]} in {reports[2][1]} rolls. "
        f"Which result is the best evidence of a bias towards {word}?",
        options=names,
        answer=names[best],
        wrong=wrong,
        hint="Compare each count with its own range.",
        solution=f"**{names[best]}** is the only result outside its usual range, {quoted[best]}. "
        "A fair die could easily give either of the others.",
        level="core",
    ).higher()


@varied(
    (5, 1000, "turn"),
    [
        (one_in, limit, setting)
        for setting, choices in [("die", (4, 6, 8, 12)), ("spinner", (2, 3, 5, 7))]
        for one_in in choices
        for limit in (100, 500, 2000, 10_000, 50_000)
    ],
    skill="How long a run is surprising",
    syllabus="P8",
)
def run_of_zeros(one_in: int, limit: int, setting: str) -> Exercise | None:
    opening, tries, event = {
        "turn": (f"Take the probability of a zero turn to be 1/{one_in}.", "turns", "score zero"),
        "die": (f"A fair die has {one_in} sides.", "rolls", "show a 1"),
        "spinner": (f"A spinner lands on red with probability 1/{one_in}.", "spins", "land on red"),
    }[setting]
    run = next(count for count in range(1, 30) if one_in**count > limit)
    if run < 3 or one_in ** (run - 1) == limit:
        return None
    powers = as_list(f"1/{one_in**count}" for count in range(1, run + 1))
    return ask_number(
        "run-of-zeros",
        f"{opening} The more {tries} you have, the less likely it is that they all {event}. "
        f"What is the smallest number of {tries} that makes this probability less than 1 in {limit:,}?",
        answer=run,
        wrong=[
            mistakes.off_by_one(
                run - 1,
                f"That has probability 1/{one_in ** (run - 1)}, which is still more than 1 in {limit:,}.",
            ),
            mistakes.adds_for_multiplies(
                (max(run + 2, limit // one_in - 1), None),
                f"Each extra {tries[:-1]} multiplies the probability by 1/{one_in}, "
                "so it falls much faster than that.",
            ),
        ],
        hint=f"For two {tries}, the probability is 1/{one_in} × 1/{one_in}.",
        solution=f"For 1, 2, 3, … {tries}, the probabilities are {powers}. It takes **{run}** {tries}.",
        level="core",
    ).method(f"Multiplies by 1/{one_in} for each extra {tries[:-1]}")


def someone_in_class() -> Exercise:
    anyone = hits_in(30, sides=20).at_least(1)
    return ask_number(
        "someone-in-class",
        "Thirty pupils each test their own fair die. Each has a probability of exactly 1/20 of a result "
        "outside the usual range. What is the probability that at least one of them gets such a result? "
        "Give a percentage to one decimal place, with the % sign.",
        answer=anyone,
        wrong=[
            (Fraction(1, 20), "That is the probability for one pupil. There are thirty tries at it."),
            mistakes.adds_overlapping(
                Fraction(30, 20),
                "A probability cannot be more than 1. That is the expected number of such pupils.",
            ),
            mistakes.opposite_event(
                1 - anyone, "That is the probability that nobody does. Take it away from 1."
            ),
        ],
        hint="First find the probability that all thirty land inside the range.",
        solution=f"All thirty land inside with probability (19/20)³⁰ ≈ {percent(1 - anyone)}. "
        f"One minus that is **{percent(anyone)}**. Test enough fair dice and one will look biased.",
        level="stretch",
    ).higher()


def write_surprise() -> Exercise:
    return ask_function(
        "write-surprise",
        "Write a Python function `surprise(seen, rolls)` that returns the chance of `seen` or more sixes "
        "in `rolls` rolls of a fair six-sided die. You may use `die(faces)` to make a die from a list, "
        "`.repeat(n)` to add up `n` of them, and `.at_least(k)` for the chance of a total of `k` or more.",
        answer=lambda seen, rolls: hits_in(rolls).at_least(seen),
        cases=[(1, 1), (1, 2), (2, 2), (0, 5), (2, 4), (3, 6)],
        random_case=lambda random: (random.randint(0, (rolls := random.randint(1, 7)) + 1), rolls),
        hint="Which faces would make a die’s total count the sixes?",
        solution="""Put 1 on the six and 0 on the rest, and add up the rolls.

        ```python
        def surprise(seen, rolls):
            six = die([0, 0, 0, 0, 0, 1])
            return six.repeat(rolls).at_least(seen)
        ```""",
        level="stretch",
    )


def true_with(probability: Fraction) -> dict[bool, int]:
    """The ways for a simulation to say True and False."""
    return {True: probability.numerator, False: probability.denominator - probability.numerator}


def simulate_turn() -> Exercise:
    def zero(hand: int, sides: int = 6, bullets: int = 2) -> Fraction:
        return PsychoDice(dice=hand, sides=sides, bullets=bullets).zero_probability

    def some_bullet(hand: int) -> Fraction:
        return 1 - Fraction(4, 6) ** hand

    return ask_simulation(
        "simulate-turn",
        "Write a Python function `scores_zero(hand)` that simulates one turn, starting with `hand` ordinary "
        "dice. Each 2 or 5 is a bullet: put those dice aside, and roll the rest. Return `False` as soon as a "
        "roll has no bullet, and `True` if the dice run out first. On paper, describe the steps.",
        answer=lambda hand: true_with(zero(hand)),
        cases=[5, 2],
        wrong=[
            (
                lambda hand: true_with(1 - zero(hand)),
                "`True` and `False` may be the wrong way round. `True` means that the turn scored zero.",
            ),
            (
                lambda hand: true_with(some_bullet(hand)),
                "That fits looking at only the first roll. Keep rolling while you have dice left.",
            ),
            (
                lambda hand: true_with(Fraction(prod(map(some_bullet, range(1, hand + 1))))),
                "That fits putting aside one die after each roll. Put aside every die that shows a bullet.",
            ),
            (
                lambda hand: true_with(zero(hand, bullets=1)),
                "That fits a die with only one bullet. Count both the 2s and the 5s.",
            ),
            (
                lambda hand: true_with(zero(hand, sides=7)),
                "That fits a die with seven faces. `randint(1, 6)` includes both 1 and 6.",
            ),
            (
                lambda hand: True,
                "Every turn runs out of dice in the end. Return `False` as soon as a roll has no bullet. "
                "To test a face, write `face in (2, 5)`, since `face == 2 or 5` is always true.",
            ),
        ],
        hint="Use `while hand > 0:`. In the loop, roll `hand` dice with `randint`, and count the bullets.",
        solution="""Roll the dice in your hand, and count the bullets. With none, the turn has scored.
        Otherwise put that many dice aside, and roll again. If no dice are left, it was a zero turn.

        ```python
        def scores_zero(hand):
            while hand > 0:
                roll = [randint(1, 6) for _ in range(hand)]
                bullets = roll.count(2) + roll.count(5)
                if bullets == 0:
                    return False
                hand -= bullets
            return True
        ```""",
        level="stretch",
    )
