"""The questions of chapter 7, “Given that…”."""

from collections.abc import Callable
from fractions import Fraction
from itertools import product

from dicebook import dice, die
from dicebook.classroom import Exercise, ask_choice, ask_function, ask_grid, ask_number, ask_why
from dicebook.pictures import chance, percent

from . import mistakes
from .rolls import all_rolls, both_orders, hits_in, rolls_making, sides_and_totals, ways_ignoring_order
from .shared import varied
from .words import and_list, as_list, as_product, as_set, how_often, superscript

Event = tuple[str, Callable[[int, int], bool]]  # its name, and whether a roll is in it


def one_rolled(sides: int) -> str:
    return f"A fair {sides}-sided die, numbered 1 to {sides}, is rolled once."


def two_rolled(sides: int) -> str:
    return f"Two fair {sides}-sided dice, numbered 1 to {sides}, are rolled."


def blue_and_white_rolled(sides: int) -> str:
    return f"A fair blue die and a fair white die, both numbered 1 to {sides}, are rolled."


def guess_two_tries() -> Exercise:
    return ask_number(
        "guess-two-tries",
        "You roll a fair six-sided die twice. What is the probability that you get at least one six?",
        answer=dice("2d6h1").probability(6),
        wrong=[
            mistakes.adds_overlapping(
                "1/3", "That adds 1/6 and 1/6, which [counts the double six twice](#and-or-not)."
            ),
            mistakes.and_for_or("1/36", "That is the probability of two sixes. One is enough here."),
            mistakes.misses_cases("1/6", "That is the probability with one try. The second try must help."),
        ],
        hint="If two tries doubled your chance, what would six tries do? Or seven?",
        solution="Of the 36 pairs of faces, 6 have a six first and 6 have a six second. The double six is in "
        f"both lists, so the probability is (6 + 6 − 1)/36, or **{chance(dice('2d6h1').counts[6], 36)}**.",
        level="guess",
    )


@varied(
    (6, 0, 10),
    product((4, 6), (0, 1, 2, 3, 4), range(3, 11)),
    skill="Show “A or B” on a grid",
    syllabus="P7 P6",
)
def pick_double_or_ten(sides: int, face: int, total: int) -> Exercise | None:
    """With a `face` of 0, the first event is a double."""
    words = f"has {face} on the first die" if face else "is a double (both faces the same)"
    one = {(a, b) for a, b in all_rolls(sides) if (a == face if face else a == b)}
    other = set(rolls_making(total, sides))
    if not one & other or len(other) < 2:
        return None
    (both,) = one & other
    return ask_grid(
        "pick-double-or-ten",
        f"Two fair {sides}-sided dice are rolled. Pick every outcome that {words} or has a total of {total}.",
        answer=one | other,
        sides=sides,
        wrong=[
            mistakes.and_for_or(
                [both], "That outcome is in **both** events. For [or](#and-or-not), one is enough."
            ),
            mistakes.misses_cases(
                one ^ other, "You left out the outcome that is in both events. “Or” includes it."
            ),
        ],
        hint=f"Pick the first event. Then add any outcome that makes {total} and is not picked yet.",
        solution=f"The first event has {sides} outcomes. "
        f"A total of {total} comes from {as_list(sorted(other))}. Of these, {both} is already picked. "
        f"That makes {sides} + {len(other)} − 1 = {len(one | other)} outcomes.",
    ).method("Picks all the outcomes of one of the two events.")


@varied(
    (12, 3, 3),
    product((6, 8, 10, 12, 20), range(3, 10), range(3, 11)),
    skill="Spot mutually exclusive events",
    syllabus="P4",
)
def which_exclusive(sides: int, step: int, limit: int) -> Exercise | None:
    faces = range(1, sides + 1)
    multiples = [face for face in faces if face % step == 0]
    events = {
        "The number is odd": faces[::2],
        f"The number is less than {limit}": range(1, limit),
        f"The number is more than {sides - 2}": faces[-2:],
        "The number is a square number": [face for face in faces if face in (1, 4, 9, 16)],
    }
    shared = {name: [face for face in event if face in multiples] for name, event in events.items()}
    apart = [name for name in events if not shared[name]]
    overlapping = [name for name in events if shared[name]]
    if not apart or len(overlapping) < 2 or limit > sides - 2:
        return None
    answer = apart[limit % len(apart)]
    return ask_choice(
        "which-exclusive",
        f"{one_rolled(sides)} Event A is “the number is a multiple of {step}”. "
        "Which of these events is mutually exclusive with A?",
        options=[name for name in events if name in (answer, *overlapping)],
        answer=answer,
        wrong=[
            (name, f"If the die shows {shared[name][0]}, both A and “{name.lower()}” happen.")
            for name in overlapping
        ],
        hint="List the outcomes in A. Then look for an event that has none of them.",
        solution=f"**{answer}.** Its outcomes are {as_set(events[answer])}, "
        f"and those of A are {as_set(multiples)}. No outcome is in both lists.",
    )


@varied(
    (10, 3, 7),
    product((8, 10, 12, 20), (2, 3, 4, 5), range(3, 18)),
    skill="Find P(A or B) when events overlap",
    syllabus="P6",
)
def multiple_or_high(sides: int, step: int, limit: int) -> Exercise | None:
    multiples = set(range(step, sides + 1, step))
    high = set(range(limit + 1, sides + 1))
    both, either = multiples & high, multiples | high
    if not both or both in (multiples, high):
        return None
    return ask_number(
        "multiple-or-high",
        f"{one_rolled(sides)} What is the probability that the number is a multiple of {step} "
        f"or is more than {limit}?",
        answer=Fraction(len(either), sides),
        wrong=[
            mistakes.adds_overlapping(
                Fraction(len(multiples) + len(high), sides),
                f"The events overlap at {as_list(sorted(both))}. Count each number only once.",
            ),
            mistakes.and_for_or(
                Fraction(len(both), sides), "That is the probability of both. One is enough."
            ),
            mistakes.misses_cases(
                Fraction(len(either - both), sides), "“Or” includes any number in both events."
            ),
        ],
        hint="List the numbers in each event. Is any number in both lists?",
        solution=f"The numbers that fit are {as_list(sorted(either))}. "
        f"That is {len(multiples)} + {len(high)} − {len(both)} = {len(either)} outcomes, "
        f"so the probability is **{chance(len(either), sides)}**.",
    ).method(f"Finds the {len(either)} outcomes that fit, counting the overlap once.")


def guess_de_mere() -> Exercise:
    first, second = hits_in(4).at_least(1), hits_in(24, sides=36).at_least(1)
    winners = {(True, True): "Both", (True, False): "Only bet 1", (False, True): "Only bet 2"}
    return ask_choice(
        "guess-de-mere",
        "All the dice are fair and six-sided. Bet 1 wins if 4 rolls of one die show at least one six. "
        "Bet 2 wins if 24 rolls of two dice show at least one double six. "
        "Which bets win more than half the time?",
        options=["Both", "Only bet 1", "Only bet 2", "Neither"],
        answer=winners.get((first > 0.5, second > 0.5), "Neither"),
        wrong=[
            mistakes.adds_overlapping(
                "Both",
                "Adding gives 4/6 and 24/36, but adding gives too much. "
                "Four rolls with two sixes in them win bet 1 only once, and adding counts them twice.",
            )
        ],
        hint="Work out the probability of losing each bet. To lose, you must miss every time.",
        solution=f"Bet 1 wins with probability 1 − (5/6)⁴ ≈ {percent(first, 2)}. "
        f"Bet 2 wins with probability 1 − (35/36)²⁴ ≈ {percent(second, 2)}. **Only bet 1** is above a half.",
        level="guess",
    )


@varied(
    (6, 3, 1),
    product((4, 6, 8, 10, 12, 20), (2, 3, 4), (1, 2, 3, 4)),
    skill="Find “at least one” from the complement",
    syllabus="P8",
)
def three_tries(sides: int, tries: int, good: int) -> Exercise | None:
    size, misses = sides**tries, (sides - good) ** tries
    if size > 2000 or 2 * good > sides:
        return None
    target = f"shows {sides}" if good == 1 else f"shows {sides - good + 1} or more"
    question = ask_number(
        "three-tries",
        f"You roll a fair {sides}-sided die, numbered 1 to {sides}, {how_often(tries)}. "
        f"What is the probability that it {target} at least once?",
        answer=1 - Fraction(misses, size),
        wrong=[
            mistakes.adds_overlapping(
                Fraction(tries * good, sides),
                "Adding counts some outcomes more than once. "
                "Start from [the probability of missing every time](#at-least-one).",
            ),
            mistakes.opposite_event(
                Fraction(misses, size), "That is the probability of missing every time. Take it away from 1."
            ),
            mistakes.and_for_or(
                Fraction(good, sides) ** tries, "That needs every roll to succeed. One is enough."
            ),
        ],
        hint=f"How many of the {as_product([sides] * tries)} outcomes miss every time?",
        solution=f"{as_product([sides - good] * tries)} = {misses:,} of the {size:,} outcomes miss "
        f"every time. The rest succeed at least once: **{chance(size - misses, size)}**.",
    ).higher(tries > 3)
    return question.method(f"P(miss every time) = {misses}/{size}.", "Takes this from 1.")


SIDES_AND_TRIES = list(product((4, 6, 8, 10, 12, 20), range(2, 7)))


@varied(
    ("Mina", 6, 6),
    [(("Mina", "Tom", "Asha", "Leo")[place % 4], *each) for place, each in enumerate(SIDES_AND_TRIES)],
    skill="Explain when probabilities cannot be added",
    syllabus="P8",
)
def why_not_add(name: str, sides: int, tries: int) -> Exercise:
    misses, size = (sides - 1) ** tries, sides**tries
    times = "twice" if tries == 2 else f"{tries} times"
    power = f"({sides - 1}/{sides}){superscript(tries)}"
    return ask_why(
        "why-not-add",
        f"{name} will roll a fair {sides}-sided die {times}, and says, “Each roll has a probability "
        f"of 1/{sides} of showing 1. So the probability that I roll 1 at least once is {tries}/{sides}.” "
        "Explain what is wrong, and say how to find the right answer.",
        points=[
            "More than one roll can show 1, so the events are not mutually exclusive.",
            "Adding counts those outcomes more than once, so it gives too much.",
            "Find the probability of never rolling 1, and take it from 1.",
        ],
        starters=["You can add probabilities only when", "A better way is to"],
        hint="When is it safe to add probabilities? Could two of the rolls both show 1?",
        solution="You can simply add only when events are mutually exclusive. "
        "Here more than one roll can show 1, and adding counts those outcomes more than once. "
        f"The probability of never rolling 1 is {power} = {misses}/{size}. "
        f"Taking that from 1 gives {chance(size - misses, size)}.",
        level="core",
    )


def guess_one_is_six() -> Exercise:
    return ask_number(
        "guess-one-is-six",
        "A friend rolls two fair six-sided dice out of your sight. You ask, “Is at least one of them a six?” "
        "She truthfully says yes. What is the probability that both are sixes?",
        answer=Fraction(1, dice("2d6h1").counts[6]),
        wrong=[
            mistakes.misses_cases(
                "1/6",
                "That would be right if you knew which die was the six. "
                "[More outcomes are left](#cell-given-any) than that.",
            ),
            mistakes.counts_twice(
                "1/12", "That counts the double six twice among [the outcomes left](#cell-given-any)."
            ),
            mistakes.ignores_condition(
                "1/36", "That was true before she answered. Her answer rules out some outcomes."
            ),
        ],
        hint="Which of the 36 outcomes would make her say yes?",
        solution="She says yes for 6 + 6 − 1 = 11 outcomes, all equally likely. "
        f"One of them is the double six, so the probability is **{chance(1, dice('2d6h1').counts[6])}**.",
        level="guess",
    )


@varied(
    (6, 8, 0),
    product((4, 6, 8, 10), range(4, 19, 2), (0, 2, 3, 5, 6)),
    skill="Find a probability, given the total",
    syllabus="P9",
)
def double_given_eight(sides: int, total: int, face: int) -> Exercise | None:
    """With a `face` of 0, it asks about a double."""
    rolls = all_rolls(sides)
    event = [(a, b) for a, b in rolls if (face in (a, b) if face else a == b)]
    left = rolls_making(total, sides)
    both = [roll for roll in left if roll in event]
    if not both or not 3 <= len(left) <= 9:
        return None
    words = f"at least one die shows {face}" if face else "both dice show the same face"
    wrong = [
        mistakes.wrong_denominator(
            Fraction(len(both), len(rolls)),
            f"That is out of all {len(rolls)} outcomes. "
            f"[Keep only](#shrinking-the-grid) those that make {total}.",
        ),
        mistakes.ignores_condition(
            Fraction(len(event), len(rolls)),
            f"That is the probability before you know the total. Count among the outcomes that make {total}.",
        ),
        mistakes.ignores_order(
            Fraction(1, ways_ignoring_order(left)),
            f"{both_orders(left[0])} are different outcomes. Count both.",
        ),
    ]
    if face:
        says = f"That is the probability of the total, given that {words}."
        wrong.append(mistakes.reverses_condition(Fraction(len(both), len(event)), says))
    question = ask_number(
        "double-given-eight",
        f"{two_rolled(sides)} Given that the total is {total}, what is the probability that {words}?",
        answer=Fraction(len(both), len(left)),
        wrong=wrong,
        hint=f"List the outcomes that make {total}. They are now the whole sample space.",
        solution=f"The outcomes left are {as_list(left)}. Of these, {and_list(both)} "
        f"{'fits' if len(both) == 1 else 'fit'}, so the probability is **{chance(len(both), len(left))}**.",
    ).higher()
    return question.method(f"Finds the {len(left)} outcomes that make {total}.")


@varied(
    (6, 6, 0, 2),
    [
        (sides, blue, kind, (blue + kind) % 3)
        for sides in (4, 6, 8)
        for blue in range(1, sides + 1)
        for kind in range(3)
    ],
    skill="Test whether two events are independent",
    syllabus="beyond",
)
def which_independent(sides: int, blue: int, kind: int, place: int) -> Exercise:
    rolls = all_rolls(sides)
    total = 2 * sides if blue == sides else blue + 1
    other, its_name = (1, "a one") if blue > 1 else (2, "a two")
    unchanged: list[Event] = [
        ("The total is even", lambda b, w: (b + w) % 2 == 0),
        ("Both dice show the same face", lambda b, w: b == w),
        (f"The total is {sides + 1}", lambda b, w: b + w == sides + 1),
    ]
    events: list[Event] = [
        (f"The total is {total}", lambda b, w: b + w == total),
        (f"The blue die is {its_name}", lambda b, w: b == other),
    ]
    events.insert(place, unchanged[kind])
    ways = {name: sum(test(*roll) for roll in rolls) for name, test in events}
    after = {name: Fraction(sum(test(blue, w) for w in range(1, sides + 1)), sides) for name, test in events}
    (answer,) = (name for name in ways if Fraction(ways[name], len(rolls)) == after[name])
    wrong = []
    for name, ways_before in ways.items():
        says = f"The news changes that probability from {ways_before}/{len(rolls)} to {after[name]}."
        if after[name] == 0:
            says += " These events are mutually exclusive, which is not the same as independent."
        if name != answer:
            wrong.append(mistakes.assumes_independence(name, says))
    return ask_choice(
        "which-independent",
        f"{blue_and_white_rolled(sides)} Which event is independent of “the blue die shows {blue}”, "
        "so that this news leaves its probability unchanged?",
        options=list(ways),
        answer=answer,
        wrong=wrong,
        hint="Find the probability of each event. "
        f"Then find it again, using only the {sides} outcomes in which the blue die shows {blue}.",
        solution=f"**{answer}** in {ways[answer]} of the {len(rolls)} outcomes, "
        f"and in {after[answer] * sides} of the {sides} in which the blue die shows {blue}. "
        f"Its probability is {after[answer]} with or without the news.",
    ).higher()


def six_is_due() -> Exercise:
    return ask_number(
        "six-is-due",
        "You have rolled a fair six-sided die five times without a six. "
        "What is the probability of a six on the next roll?",
        answer=die(6).probability(6),
        wrong=[
            mistakes.gamblers_fallacy(
                (Fraction(1, 6), None),
                "A six is never due. The die has the same six faces as before, and no memory of your misses.",
            ),
            mistakes.ignores_condition(
                Fraction(5, 6) ** 5 / 6,
                "That is the probability of five misses and then a six, before any roll is made. "
                "Here the misses are [given](#shrinking-the-grid).",
            ),
        ],
        hint="What is different about the die after five misses?",
        solution="The next roll is independent of the earlier ones. "
        f"One face in six is a six, so the probability is still **{chance(die(6).counts[6], 6)}**.",
        level="guess",
    )


@varied((6, 7), sides_and_totals(4, 6, 8, 10, 12), skill="Find the probability of “not”", syllabus="P7 P4")
def not_seven(sides: int, total: int) -> Exercise:
    roll, size = dice(f"2d{sides}"), sides**2
    count = roll.counts[total]
    return ask_number(
        "not-seven",
        f"{two_rolled(sides)} What is the probability that the total is not {total}?",
        answer=1 - roll.probability(total),
        wrong=[
            mistakes.opposite_event(
                roll.probability(total),
                f"That is the probability that the total is {total}. You want its [complement](#and-or-not).",
            ),
            mistakes.equally_likely(
                1 - Fraction(1, 2 * sides - 1),
                f"The {2 * sides - 1} totals are not equally likely. Count outcomes on a grid.",
            ),
            mistakes.ignores_order(
                1 - Fraction((count + 1) // 2, size),
                "Two different faces can land either way round. Count both orders.",
            ),
        ],
        hint=f"How many of the {size} outcomes do make {total}?",
        solution=f"{count} outcomes make {total}, so {size} − {count} do not: "
        f"**{chance(size - count, size)}**.",
        level="warm-up",
    ).method(f"P(total is {total}) = {count}/{size}.")


@varied(
    (6, "even", 5),
    [
        (sides, words, least)
        for sides in (4, 6, 8, 10)
        for words in ("even", "odd", "a multiple of 3", "less than 3")
        for least in range(3, sides)
    ],
    skill="Multiply for independent events",
    syllabus="P8",
)
def even_and_high(sides: int, words: str, least: int) -> Exercise:
    faces = range(1, sides + 1)
    fits = {"even": faces[1::2], "odd": faces[::2], "a multiple of 3": faces[2::3], "less than 3": faces[:2]}
    blue, white = len(fits[words]), sides - least + 1
    one, other = Fraction(blue, sides), Fraction(white, sides)
    return ask_number(
        "even-and-high",
        f"{blue_and_white_rolled(sides)} What is the probability that the blue die is {words} "
        f"and the white die is {least} or more?",
        answer=one * other,
        wrong=[
            mistakes.adds_for_multiplies(
                one + other,
                "That adds the probabilities. "
                "For both of two independent events, [multiply](#news-that-changes-nothing).",
            ),
            mistakes.and_for_or(
                one + other - one * other, "That is the probability of one **or** the other. You need both."
            ),
            mistakes.off_by_one(one * Fraction(white - 1, sides), f"“{least} or more” includes {least}."),
        ],
        hint="The two dice are independent. Find each probability on its own first.",
        solution="The dice are independent, so multiply: "
        f"{blue}/{sides} × {white}/{sides} = **{chance(blue * white, sides**2)}**.",
        level="warm-up",
    ).method(f"Finds {blue}/{sides} and {white}/{sides}.", "Multiplies the two probabilities.")


@varied(
    (6, 6, 10),
    [
        (sides, face, least)
        for sides in (4, 6, 8)
        for face in range(2, sides + 1)
        for least in range(5, 2 * sides)
    ],
    skill="Find a probability, given “at least one”",
    syllabus="P9",
)
def ten_given_six(sides: int, face: int, least: int) -> Exercise | None:
    rolls = all_rolls(sides)
    left = [roll for roll in rolls if face in roll]
    high = [roll for roll in rolls if sum(roll) >= least]
    both = [roll for roll in left if roll in high]
    if not 2 <= len(both) <= 8 or len(both) == len(left):
        return None
    question = ask_number(
        "ten-given-six",
        f"{two_rolled(sides)} Given that at least one of them shows {face}, "
        f"what is the probability that the total is {least} or more?",
        answer=Fraction(len(both), len(left)),
        wrong=[
            mistakes.misses_cases(
                Fraction(sum(first == face for first, _ in both), sides),
                f"Either die could be the {face}, so {len(left)} outcomes are left.",
            ),
            mistakes.wrong_denominator(
                Fraction(len(both), len(rolls)),
                "That is the probability of both events. "
                "[Divide by the outcomes that are left](#shrinking-the-grid).",
            ),
            mistakes.reverses_condition(
                Fraction(len(both), len(high)),
                f"That is the other way round: at least one {face}, given a total of {least} or more.",
            ),
        ],
        hint=f"List the outcomes with at least one {face}, taking care to list the double once.",
        solution=f"{len(left)} outcomes have at least one {face}. Of those, "
        f"{as_list(both)} make {least} or more. The probability is **{chance(len(both), len(left))}**.",
        level="core",
    ).higher()
    return question.method(
        f"Finds the {len(left)} outcomes with at least one {face}.",
        f"Finds the {len(both)} of them that make {least} or more.",
    )


@varied(
    (12, "0.5"),
    product((4, 6, 8, 10, 12, 20), ("0.4", "0.5", "0.6", "0.7", "0.75", "0.8", "0.85", "0.9", "0.95")),
    skill="Find how many tries are enough",
    syllabus="P8",
)
def tries_for_twelve(sides: int, target: str) -> Exercise | None:
    miss, goal = Fraction(sides - 1, sides), Fraction(target)
    tries = next(n for n in range(1, 99) if 1 - miss**n > goal)
    if tries > 20:
        return None
    added = [n for n in range(1, sides + 1) if 0 <= n - goal * sides <= 1]
    wrong = [
        mistakes.adds_overlapping(
            n, f"Adding gives {n}/{sides} for that many rolls, but [adding gives too much](#at-least-one)."
        )
        for n in added
    ]
    if tries - 1 not in added:
        says = f"With that many rolls the probability is not yet more than {target}."
        wrong.append(mistakes.off_by_one(tries - 1, says))
    question = ask_number(
        "tries-for-twelve",
        f"You will roll a fair {sides}-sided die, numbered 1 to {sides}, several times. What is the smallest "
        f"number of rolls for which the probability of at least one {sides} is more than {target}?",
        answer=tries,
        wrong=wrong,
        hint=f"Keep multiplying by {miss} until the probability of no {sides} is below {float(1 - goal)}.",
        solution=f"With {tries - 1} rolls the probability is "
        f"$1 - ({miss})^{{{tries - 1}}}$ ≈ {percent(1 - miss ** (tries - 1), 2)}. "
        f"With **{tries}** it is $1 - ({miss})^{{{tries}}}$ ≈ {percent(1 - miss**tries, 2)}.",
        level="core",
    ).higher()
    return question.method(
        f"Uses powers of {miss} for the probability of no {sides}.",
        f"Tries both {tries - 1} and {tries} rolls.",
    )


@varied(
    ("Sam", 6, 12),
    [
        (name, sides, sides + extra)
        for name, extra in [("Jo", 1), ("Ravi", 3), ("Sam", 6), ("Ola", 9), ("Kit", 14)]
        for sides in (4, 6, 8, 10, 12, 20)
    ],
    skill="Explain why a result is never due",
    syllabus="P8",
)
def why_not_due(name: str, sides: int, misses: int) -> Exercise:
    return ask_why(
        "why-not-due",
        f"{name} has rolled a fair {sides}-sided die {misses} times, and it has not shown 1. {name} says, "
        f"“So 1 is more likely next time, because the results have to even out.” Is {name} right? Explain.",
        points=[
            "No: the rolls are independent, so earlier rolls do not affect the next one.",
            f"The probability is still 1/{sides}.",
        ],
        starters=["The earlier rolls", "The probability on the next roll is"],
        hint="Has anything about the die changed?",
        solution="No. Each roll is independent of the earlier ones. "
        f"The die still has the same {sides} equally likely faces, so the probability is still 1/{sides}. "
        f"Over many more rolls, these {misses} misses will matter less and less. "
        "The die does not make up for them.",
    )


def trick_die() -> Exercise:
    return ask_number(
        "trick-die",
        "A bag holds two six-sided dice. One is an ordinary fair die. The other is a trick die, "
        "with a six on every side. You take one at random and roll it twice, seeing only the top face. "
        "Both rolls are sixes. What is the probability that you took the trick die?",
        answer=1 / (1 + dice("2d6").probability(12)),
        wrong=[
            mistakes.ignores_condition(
                "1/2",
                "That was the probability before you rolled. "
                "The sixes are news: [reason backwards](#reasoning-backwards).",
            ),
            mistakes.reverses_condition(
                "35/36",
                "That is the probability that the ordinary die misses a double six. "
                "You want the trick die's [share of all the double sixes](#reasoning-backwards).",
            ),
            ("6/7", "That would be right after one six. You have seen two."),
        ],
        hint="Imagine a grid of 36 outcomes for each die. How many of the 72 show two sixes?",
        solution="Each die has 36 equally likely pairs of rolls. "
        "Two sixes appear in all 36 for the trick die and in 1 for the ordinary die. "
        f"So the probability is **{chance(36, 36 + dice('2d6').counts[12])}**.",
        level="stretch",
    ).higher()


def write_at_least_one() -> Exercise:
    return ask_function(
        "write-at-least-one",
        "Write a function `at_least_one(sides, tries)`. It returns the chance that a fair die with "
        "that many sides shows its highest face at least once in that many tries. On paper, give a formula.",
        answer=lambda sides, tries: dice(f"{tries}d{sides}h1").probability(sides),
        cases=[(6, 1), (6, 2), (6, 4), (36, 24), (20, 14), (2, 10)],
        random_case=lambda random: (random.randint(2, 20), random.randint(1, 12)),
        hint="Start with the chance of missing once. In Python, `x ** n` is x to the power n.",
        solution="""One try misses with chance (sides − 1)/sides. The tries are independent, so multiply
        to find the chance that they all miss. Then take the complement.

        ```python
        def at_least_one(sides, tries):
            miss = Fraction(sides - 1, sides)
            return 1 - miss**tries
        ```""",
        level="stretch",
    )
