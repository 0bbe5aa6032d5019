"""Exam-style questions on combined events: tree diagrams, with and without replacement."""

from fractions import Fraction
from itertools import permutations, product
from math import gcd

from dicebook.classroom import Exercise, ask_number, ask_parts

from . import mistakes
from .exam import complete_tree, hundredths, reason
from .shared import varied
from .words import as_decimal, pupil, worked_sum

ADDED = "You added. Along a path, multiply."
ONE_PATH = "That is one path. The two can come in either order."


def times(one: int, other: int) -> str:
    """The product of two numbers of hundredths: 30 and 40 give 0.12"""
    return as_decimal(Fraction(one * other, 10_000))


@varied(
    (20, 35),
    permutations((5, 10, 15, 20, 25, 30, 35, 40), 2),
    skill="A tree for independent events, and “at least one”",
    syllabus="P8 P6 P4",
)
def late_buses(morning: int, evening: int) -> Exercise:
    p, not_p, q, not_q = map(hundredths, (morning, 100 - morning, evening, 100 - evening))
    neither = times(100 - morning, 100 - evening)
    some = as_decimal(1 - Fraction(neither))
    return ask_parts(
        "late-buses",
        f"The probability that the morning bus is late is {p}. The probability that the evening bus is late "
        f"is {q}. The two events are independent.",
        complete_tree(
            ["Morning", "Evening"],
            ["Late", "Not late"] * 2,
            [p, not_p, q, not_q, q, not_q],
            "The morning bus makes no difference to the evening bus.",
        ),
        ask_number(
            "b",
            "Work out the probability that neither bus is late.",
            answer=neither,
            wrong=[
                mistakes.adds_for_multiplies(hundredths(200 - morning - evening), ADDED),
                mistakes.opposite_event(times(morning, evening), "That is the path on which both are late."),
            ],
            hint="Multiply along the bottom path.",
            solution=f"{not_p} × {not_q} = **{neither}**.",
        )
        .method(f"{not_p} × {not_q}")
        .follows("{Not late} × {Not late, then Not late}"),
        ask_number(
            "c",
            "Work out the probability that at least one of the buses is late.",
            answer=some,
            wrong=[
                mistakes.adds_overlapping(hundredths(morning + evening), "That counts “both late” twice."),
                mistakes.misses_cases(
                    as_decimal(Fraction(some) - Fraction(times(morning, evening))),
                    "That is exactly one. “At least one” includes both.",
                ),
            ],
            hint="Every path except one has a late bus.",
            solution=f"1 − {neither} = **{some}**.",
        ).follows("1 − {b}"),
    )


@varied(
    (70, 60),
    permutations((30, 40, 55, 60, 65, 70, 75, 80, 90), 2),
    skill="Finding the error in combining two events",
    syllabus="P8",
)
def tennis_error(singles: int, doubles: int) -> Exercise | None:
    if singles + doubles <= 100:
        return None
    p, not_p, q, not_q = map(hundredths, (singles, 100 - singles, doubles, 100 - doubles))
    name, added = pupil(singles // 5 + doubles // 10), hundredths(singles + doubles)
    return ask_parts(
        "tennis-error",
        f"{name} will play two tennis matches. The probability of winning the first is {p}, and the "
        f"probability of winning the second is {q}. The results are independent. "
        f"{name} says, “The probability that I win both is {p} + {q} = {added}.”",
        reason(
            "a",
            f"Without doing any working, explain how you can tell that {added} is wrong.",
            "A probability cannot be more than 1.",
            [
                mistakes.equally_likely(
                    "A match is won or lost, so its probability is 1/2.",
                    "The two results are not equally likely.",
                ),
                ("A probability has to be written as a fraction.", "A decimal will do as well."),
            ],
            points=[
                "A probability cannot be more than 1, or winning both cannot be likelier than winning one."
            ],
            hint="Where would it go on the probability scale?",
            turn=singles // 5,
        ),
        ask_number(
            "b",
            f"Work out the correct probability that {name} wins both matches.",
            answer=times(singles, doubles),
            wrong=[
                mistakes.adds_for_multiplies(added, "For one event and then another, multiply."),
                (hundredths(Fraction(singles + doubles, 2)), "That is the mean. Winning both is harder."),
            ],
            hint="Draw a tree, and follow the path with two wins.",
            solution=f"{p} × {q} = **{times(singles, doubles)}**.",
        ).method(f"{p} × {q}"),
        ask_number(
            "c",
            f"Work out the probability that {name} loses both matches.",
            answer=times(100 - singles, 100 - doubles),
            wrong=[
                mistakes.opposite_event(
                    as_decimal(1 - Fraction(times(singles, doubles))),
                    "That is “does not win both”, which includes winning one.",
                ),
                mistakes.adds_for_multiplies(hundredths(200 - singles - doubles), ADDED),
            ],
            hint="Find the probability of losing each match first.",
            solution=f"{not_p} × {not_q} = **{times(100 - singles, 100 - doubles)}**.",
        ).method(f"{not_p} × {not_q}"),
    )


@varied(
    (3, 7),
    [
        (rock, pop)
        for rock, pop in permutations(range(2, 12), 2)
        if 6 < rock + pop < 16 and gcd(rock, pop) == 1
    ],
    skill="A tree with replacement",
    syllabus="P8 P6",
)
def playlist(rock: int, pop: int) -> Exercise:
    size = rock + pop
    p, q, square = f"{rock}/{size}", f"{pop}/{size}", size * size
    return ask_parts(
        "playlist",
        f"A playlist has {rock} rock songs and {pop} pop songs. A phone plays two songs. "
        f"It picks each one at random from all {size}, so the same song may be played twice.",
        complete_tree(
            ["First song", "Second song"],
            ["Rock", "Pop"] * 2,
            [p, q] * 3,
            f"The second song is also picked from all {size}.",
            {
                "Rock, then Pop": [
                    mistakes.wrong_denominator(f"{pop}/{size - 1}", "No song is taken off the playlist.")
                ]
            },
        ),
        ask_number(
            "b",
            "Work out the probability that the phone plays one song of each kind.",
            answer=f"{2 * rock * pop}/{square}",
            wrong=[
                mistakes.ignores_order(f"{rock * pop}/{square}", ONE_PATH),
                mistakes.opposite_event(
                    f"{square - 2 * rock * pop}/{square}", "That is two songs of the same kind."
                ),
                mistakes.adds_for_multiplies(1, ADDED),
            ],
            hint="Two paths have one song of each kind.",
            solution=f"{p} × {q} + {q} × {p} = **{2 * rock * pop}/{square}**.",
        )
        .method(f"One path: {p} × {q}", "Adds the two paths")
        .follows(f"{p} × {{Rock, then Pop}} + {{Pop}} × {{Pop, then Rock}}"),
    )


@varied(
    (6, 4),
    [(red, blue) for red, blue in permutations(range(2, 11), 2) if 6 < red + blue < 16],
    skill="A tree without replacement, and one of each colour",
    syllabus="P8 P6",
)
def team_bibs(red: int, blue: int) -> Exercise:
    size = red + blue
    left, pairs = size - 1, size * (size - 1)
    p, q, after_red, after_blue = f"{red}/{size}", f"{blue}/{size}", f"{blue}/{left}", f"{red}/{left}"
    return ask_parts(
        "team-bibs",
        f"A kit bag holds {red} red bibs and {blue} blue bibs. "
        "A coach takes one at random and hands it to a player. The coach then takes a second at random.",
        complete_tree(
            ["First bib", "Second bib"],
            ["Red", "Blue"] * 2,
            [p, q, f"{red - 1}/{left}", after_red, after_blue, f"{blue - 1}/{left}"],
            f"After a blue bib, {left} are left, and every red one is still there.",
            {
                "Red, then Blue": [
                    mistakes.assumes_independence(
                        q, f"The first bib is not put back, so only {left} are left."
                    )
                ],
                "Blue, then Red": [(f"{red - 1}/{left}", "On this path, no red bib has been taken.")],
            },
        ),
        ask_number(
            "b",
            "Work out the probability that the coach takes one bib of each colour.",
            answer=f"{2 * red * blue}/{pairs}",
            wrong=[
                mistakes.ignores_order(f"{red * blue}/{pairs}", ONE_PATH),
                mistakes.assumes_independence(
                    f"{2 * red * blue}/{size * size}", "That puts the first bib back."
                ),
                mistakes.opposite_event(
                    f"{pairs - 2 * red * blue}/{pairs}", "That is two of the same colour."
                ),
            ],
            hint="Two paths have one bib of each colour.",
            solution=f"{p} × {after_red} + {q} × {after_blue} = **{2 * red * blue}/{pairs}**.",
        )
        .method(f"One path: {p} × {after_red}, or {q} × {after_blue}", "Adds the two paths")
        .follows(f"{p} × {{Red, then Blue}} + {{Blue}} × {{Blue, then Red}}"),
        level="stretch",
    )


@varied(
    (30, 40, 10),
    product((20, 30, 40, 60), (30, 35, 40, 45, 60), (5, 10, 15, 20)),
    skill="A tree for dependent events, read backwards",
    syllabus="P9 P8 P6",
)
def rain_and_queues(rain: int, if_wet: int, if_dry: int) -> Exercise:
    chances = [hundredths(each) for share in (rain, if_wet, if_dry) for each in (share, 100 - share)]
    p, not_p, wet, _, dry, _ = chances
    top, other = times(rain, if_wet), times(100 - rain, if_dry)
    queue = as_decimal(Fraction(top) + Fraction(other))
    return ask_parts(
        "rain-and-queues",
        f"The probability of rain on any morning is {p}. When it rains, the probability of a queue at a "
        f"bridge is {wet}. When it is dry, the probability of a queue is {dry}.",
        complete_tree(
            ["Weather", "Bridge"],
            ["Rain", "Dry", "Queue", "No queue"],
            chances,
            "The question gives the probability of a queue when it is dry.",
            {
                "Dry, then Queue": [
                    mistakes.assumes_independence(wet, "A queue is less likely when it is dry.")
                ]
            },
        ),
        ask_number(
            "b",
            "Work out the probability that there is a queue on a morning picked at random.",
            answer=queue,
            wrong=[
                mistakes.misses_cases(top, "That is rain and a queue. There can be a queue when it is dry."),
                mistakes.adds_for_multiplies(
                    hundredths(if_wet + if_dry), "Multiply along each path, and then add."
                ),
            ],
            hint="Two paths end in a queue.",
            solution=f"{p} × {wet} + {not_p} × {dry} = {top} + {other} = **{queue}**.",
        )
        .method(f"{p} × {wet} + {not_p} × {dry}")
        .follows(f"{top} + {{Dry}} × {{Dry, then Queue}}"),
        ask_number(
            "c",
            "Given that there is a queue, work out the probability that it is raining.",
            answer=Fraction(top) / Fraction(queue),
            wrong=[
                mistakes.reverses_condition(wet, "That is the probability of a queue, given rain."),
                mistakes.ignores_condition(top, "That is out of all mornings. Use only those with a queue."),
            ],
            hint="Divide the path with rain and a queue by both paths with a queue.",
            solution=f"{top} ÷ {queue} = **{Fraction(top) / Fraction(queue)}**.",
        )
        .method(f"{top} ÷ {queue}")
        .follows(f"{top} ÷ {{b}}"),
        level="stretch",
    ).higher()


@varied(
    (7, 5),
    [(ten, eleven) for ten, eleven in permutations(range(3, 13), 2) if 8 < ten + eleven < 19],
    skill="Finding the error in two picks without replacement",
    syllabus="P8",
)
def council_error(ten: int, eleven: int) -> Exercise:
    size = ten + eleven
    pairs, name = size * (size - 1), pupil(size + ten)
    same = ten * (ten - 1) + eleven * (eleven - 1)
    working = " + ".join(
        rf"\dfrac{{{each}}}{{{size}}} \times \dfrac{{{each - 1}}}{{{size}}}" for each in (ten, eleven)
    )
    return ask_parts(
        "council-error",
        f"A school council has {ten} pupils from Year 10 and {eleven} from Year 11, and no others. "
        "Two different pupils are picked at random to give a talk. "
        f"{name} works out the probability that they are from the same year:\n\n"
        rf"${working} = \dfrac{{{same}}}{{{size * size}}}$",
        reason(
            "a",
            f"What mistake has {name} made?",
            f"The bottom numbers stay at {size}, but the second pupil is one of {size - 1}.",
            [
                mistakes.assumes_independence(
                    "The top numbers should not go down by 1.", "They should: nobody can be picked twice."
                ),
                mistakes.and_for_or(
                    "The two paths should be multiplied.", "Either path will do, so it is right to add them."
                ),
            ],
            points=[f"The second fractions should be out of {size - 1}, since one pupil has been picked."],
            hint="How many pupils are left after the first is picked?",
            turn=ten,
        ),
        ask_number(
            "b",
            "Work out the correct probability that they are from the same year.",
            answer=f"{same}/{pairs}",
            wrong=[
                mistakes.misses_cases(f"{ten * (ten - 1)}/{pairs}", "That is Year 10 only. Add Year 11."),
                mistakes.assumes_independence(
                    f"{ten**2 + eleven**2}/{size * size}", "That lets the same pupil be picked twice."
                ),
            ],
            hint="Change only what was wrong.",
            solution=f"{ten}/{size} × {ten - 1}/{size - 1} + {eleven}/{size} × {eleven - 1}/{size - 1} = "
            f"**{same}/{pairs}**.",
        ).method(f"{ten}/{size} × {ten - 1}/{size - 1} + {eleven}/{size} × {eleven - 1}/{size - 1}"),
        ask_number(
            "c",
            "Work out the probability that there is one pupil from each year.",
            answer=f"{pairs - same}/{pairs}",
            wrong=[mistakes.ignores_order(f"{ten * eleven}/{pairs}", ONE_PATH)],
            hint="The pupils are either from the same year or from different years.",
            solution=f"1 − {same}/{pairs} = **{pairs - same}/{pairs}**.",
        ).follows("1 − {b}"),
    ).higher()


@varied(
    (10, 20, 30),
    permutations((5, 10, 20, 25, 30, 40), 3),
    skill="Three independent events, and the assumption behind them",
    syllabus="P8 P4",
)
def three_machines(first: int, second: int, third: int) -> Exercise:
    stops = first, second, third
    runs = " × ".join(hundredths(100 - each) for each in stops)
    none = Fraction((100 - first) * (100 - second) * (100 - third), 100**3)
    every = Fraction(first * second * third, 100**3)
    return ask_parts(
        "three-machines",
        "A bakery has a mixer, an oven and a slicer. The probabilities that they need a repair in any "
        f"month are {hundredths(first)}, {hundredths(second)} and {hundredths(third)}, in that order. "
        "Assume that these events are independent.",
        ask_number(
            "a",
            "Work out the probability that none of the three needs a repair next month.",
            answer=as_decimal(none),
            wrong=[
                mistakes.opposite_event(as_decimal(1 - every), "That is “not all three”. You need “none”."),
                mistakes.adds_overlapping(
                    hundredths(100 - sum(stops)), "Two may need a repair together, so you cannot add them."
                ),
            ],
            hint="Find the probability that each one needs no repair.",
            solution=f"{runs} = **{as_decimal(none)}**.",
        ).method(runs),
        ask_number(
            "b",
            "Work out the probability that at least one of them needs a repair next month.",
            answer=as_decimal(1 - none),
            wrong=[
                mistakes.adds_overlapping(
                    hundredths(sum(stops)), "Adding counts some months more than once."
                ),
                mistakes.and_for_or(as_decimal(every), "That is all three at once."),
            ],
            hint="“At least one” is the opposite of “none”.",
            solution=f"1 − {as_decimal(none)} = **{as_decimal(1 - none)}**.",
        ).follows("1 − {a}"),
        reason(
            "c",
            "Give one reason why the events might not really be independent.",
            "One cause, such as a power surge, could damage several machines.",
            [
                (
                    "The three machines do not all have the same probability of a repair.",
                    "Independent events can have different probabilities.",
                ),
                (
                    "The three probabilities do not add up to 1.",
                    "They need not, since more than one can happen.",
                ),
            ],
            points=[
                "Any sensible link, such as a shared power supply, or that a busy month wears out all three."
            ],
            hint="Could news of one repair make another more likely?",
            turn=first // 5 + third // 5,
        ),
    ).higher()


@varied(
    (5, 4, 3),
    [each for each in product(range(2, 8), repeat=3) if 8 < sum(each) < 16 and len(set(each)) > 1],
    skill="Three picks without replacement, and one of each colour",
    syllabus="P8",
)
def three_pens(black: int, blue: int, red: int) -> Exercise:
    size, ways = black + blue + red, black * blue * red
    outcomes = size * (size - 1) * (size - 2)
    path = f"{black}/{size} × {blue}/{size - 1} × {red}/{size - 2}"
    return ask_parts(
        "three-pens",
        f"A pot holds {black} black pens, {blue} blue pens and {red} red pens. "
        "Three pupils each take one pen at random, one after another, and keep it.",
        ask_number(
            "a",
            "Work out the probability that the first pen is black, the second is blue and the third is red.",
            answer=f"{ways}/{outcomes}",
            wrong=[
                mistakes.assumes_independence(
                    f"{ways}/{size**3}", "Each pen is kept, so the pot gets emptier."
                ),
                mistakes.adds_for_multiplies(
                    Fraction(black, size) + Fraction(blue, size - 1) + Fraction(red, size - 2), ADDED
                ),
            ],
            hint="How many pens are in the pot each time?",
            solution=f"There are {worked_sum([black, blue, red])} pens. {path} = **{ways}/{outcomes}**.",
        ).method(path),
        ask_number(
            "b",
            "Work out the probability that they take one pen of each colour, in any order.",
            answer=f"{6 * ways}/{outcomes}",
            wrong=[
                mistakes.ignores_order(f"{ways}/{outcomes}", "That is just one order of the colours."),
                mistakes.misses_cases(
                    f"{3 * ways}/{outcomes}", "There are more than three orders. List them."
                ),
            ],
            hint="List the orders of the three colours. Is each as likely as the one in (a)?",
            solution=f"The colours have 6 orders, all equally likely. 6 × {ways}/{outcomes} = "
            f"**{6 * ways}/{outcomes}**.",
        )
        .method("6 orders, each with the same probability")
        .follows("6 × {a}"),
        level="stretch",
    ).higher()


FIRST_LINE = "Which equation should the working start from?"


@varied(
    (6, 10),
    product(range(3, 11), range(7, 26)),
    skill="“Show that”, with a quadratic for the size of a group",
    syllabus="P8",
)
def relay_squad(juniors: int, size: int) -> Exercise | None:
    top, pairs = juniors * (juniors - 1), size * (size - 1)
    chance = Fraction(top, pairs)
    if size < juniors + 2 or chance.denominator > 40 or chance.numerator > 7:
        return None
    start = f"{juniors}/n × {juniors - 1}/(n − 1) = {chance}"
    return ask_parts(
        "relay-squad",
        f"A running club has n members, and {juniors} of them are juniors. "
        "Two different members are picked at random to carry the flag. "
        f"The probability that both are juniors is {chance}.",
        reason(
            "a",
            f"Show that n² − n − {pairs} = 0.",
            start,
            [
                mistakes.assumes_independence(
                    f"{juniors}/n × {juniors}/n = {chance}", "That lets one member be picked twice."
                ),
                mistakes.wrong_denominator(
                    f"{juniors}/n × {juniors - 1}/n = {chance}",
                    "Only n − 1 members are left for the second pick.",
                ),
                mistakes.adds_for_multiplies(f"{juniors}/n + {juniors - 1}/(n − 1) = {chance}", ADDED),
            ],
            points=[
                f"{juniors - 1}/(n − 1) for the second member.",
                f"{start}.",
                f"Clears the fractions, and reaches n² − n − {pairs} = 0 with no error.",
            ],
            hint="Write the two fractions along the path, with n in them.",
            turn=size,
            pick=FIRST_LINE,
            solution=f"{start}. So n(n − 1) = {top} ÷ {chance} = {pairs}, which gives n² − n − {pairs} = 0.",
        ),
        ask_number(
            "b",
            "Solve the equation to find the number of members.",
            answer=size,
            wrong=[
                (1 - size, "That solves the equation, but a club cannot have a negative number of members."),
                mistakes.off_by_one(size - 1, "Check the signs in your brackets."),
            ],
            hint=f"Look for two numbers that differ by 1 and multiply to {pairs}.",
            solution=f"(n − {size})(n + {size - 1}) = 0. Since n is positive, it is **{size}**.",
        ).method(f"(n − {size})(n + {size - 1}), or correct use of the formula"),
        level="stretch",
    ).higher()


@varied(
    (4, 6),
    product(range(3, 13), range(5, 25)),
    skill="“Show that”, with a quadratic for one of each",
    syllabus="P8",
)
def two_yoghurts(cherry: int, plain: int) -> Exercise | None:
    size = cherry + plain
    chance, other = Fraction(2 * cherry * plain, size * (size - 1)), Fraction(cherry * (cherry - 1), plain)
    if plain <= cherry or other.denominator > 3 or chance.denominator > 100:
        return None
    lead = str(other.denominator).removeprefix("1")
    equation = f"{lead}x² − {(plain + other) * other.denominator}x + {plain * other.numerator} = 0"
    brackets = f"(x − {plain})({lead}x − {other.numerator})"
    everything, rest = f"(x + {cherry})", f"(x + {cherry - 1})"
    path = f"x/{everything} × {cherry}/{rest}"
    cleared = f"{chance.denominator} × {2 * cherry}x = {chance.numerator}{everything}{rest}"
    cleared = cleared.replace("= 1(", "= (")
    return ask_parts(
        "two-yoghurts",
        f"A fridge holds x plain yoghurts, {cherry} cherry yoghurts and no others. "
        "There are more plain ones than cherry ones. Two are taken at random, without replacement. "
        f"The probability of one of each is {chance}.",
        reason(
            "a",
            f"Show that {equation}.",
            f"2 × {path} = {chance}",
            [
                mistakes.ignores_order(f"{path} = {chance}", ONE_PATH),
                mistakes.assumes_independence(
                    f"2 × x/{everything} × {cherry}/{everything} = {chance}", "That puts the first one back."
                ),
            ],
            points=[
                f"One path, such as {path}.",
                f"Both paths: 2 × {path} = {chance}.",
                f"Clears the fractions, and reaches {equation} with no error.",
            ],
            hint=f"There are x + {cherry} yoghurts at first. How many paths give one of each?",
            turn=size,
            pick=FIRST_LINE,
            solution=f"2 × {path} = {chance}, so {cleared}. Expanding and simplifying gives {equation}.",
        ),
        ask_number(
            "b",
            "Solve the equation to find the number of plain yoghurts.",
            answer=plain,
            wrong=[
                (other, f"That solves the equation, but there are more than {cherry} plain yoghurts."),
                (size, "That is all the yoghurts."),
            ],
            hint="Factorise, or use the formula. Then decide which solution fits the story.",
            solution=f"{brackets} = 0, so x is {plain} or {other}. It is more than {cherry}, "
            f"so it is **{plain}**.",
        ).method(f"{brackets}, or correct use of the formula", f"Both solutions: {plain} and {other}"),
        level="stretch",
    ).higher()
