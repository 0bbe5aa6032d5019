"""The questions of chapter 5, “Psycho Dice”."""

from fractions import Fraction
from itertools import combinations, pairwise
from math import prod

from dicebook import PsychoDice, pictures
from dicebook.classroom import Exercise, ask_choice, ask_function, ask_grid, ask_number, ask_why
from dicebook.pictures import chance, decimal, percent

from . import mistakes
from .rolls import Faces, all_rolls
from .shared import varied
from .words import and_list, as_list, as_product, as_sum, in_words


def bullet_dice(hand: int, sides: int, bullets: int) -> str:
    """The words for the dice that a turn starts with."""
    return f"{in_words(hand)} fair {sides}-sided dice, each with a bullet on {bullets} of its faces"


def with_percentage(probability: Fraction) -> str:
    """1/9 ≈ 11.1%"""
    return chance(probability.numerator, probability.denominator)


def guess_zero() -> Exercise:
    rules = PsychoDice()
    return ask_number(
        "guess-zero",
        "A turn of Psycho Dice starts with five fair six-sided dice. Each has a bullet on two of its faces. "
        "A roll with no bullet scores, and any other roll scores nothing. "
        "Dice that show a bullet are put aside, and you keep rolling until none are left. "
        "Guess the probability of a zero turn, in which no roll scores. Give a percentage, with the % sign.",
        answer=rules.zero_probability,
        wrong=[
            mistakes.misses_cases(
                rules.step(5, 0), "That is five bullets at once. There are slower ways to score nothing."
            ),
            (
                1 - rules.step(5, 5),
                "That is the probability that the first roll fails. Later rolls may score.",
            ),
            mistakes.equally_likely(
                "50%", "A turn either scores or does not, but those need not be equally likely."
            ),
        ],
        hint="Five dice will usually show a bullet. One die usually will not.",
        solution="It is **about one turn in five**.",
        level="guess",
    )


@varied(
    (10, 3, "exactly one bullet"),
    [
        (sides, bullets, wanted)
        for sides in (4, 6, 8, 10, 12)
        for bullets in (1, 3, 5, 7)
        for wanted in ("two bullets", "no bullet", "exactly one bullet")
        if bullets < sides
    ],
    skill="Multiplying along the paths of a tree",
    syllabus="P8",
)
def two_dice_path(sides: int, bullets: int, wanted: str) -> Exercise:
    hit, miss = f"{bullets}/{sides}", f"{sides - bullets}/{sides}"
    a, b = Fraction(hit), Fraction(miss)
    adds = "You added the branches. Along a path, multiply."
    if wanted == "two bullets":
        left, working = 0, f"{hit} × {hit}"
        wrong = [mistakes.adds_for_multiplies(a + a, adds), (a, "That is for one die. Both need a bullet.")]
    elif wanted == "no bullet":
        left, working = 2, f"{miss} × {miss}"
        wrong = [
            mistakes.adds_for_multiplies(b + b, adds),
            (b, "That is for one die. Both need a number."),
            (1 - a * a, "That only rules out two bullets. Rule out one bullet as well."),
        ]
    else:
        left, working = 1, f"{hit} × {miss} + {miss} × {hit}"
        wrong = [
            mistakes.ignores_order(a * b, "That is one path. The bullet could be on either die."),
            (1 - b * b, "That is at least one bullet, which includes two."),
            mistakes.adds_for_multiplies(
                a + a, "The other die must show a number. Multiply along each path."
            ),
        ]
    wrong.append(mistakes.equally_likely("1/4", "There are four paths, but they are not equally likely."))
    answer = PsychoDice(2, sides, bullets).step(2, left)
    second = [("Bullet", hit), ("Number", miss)]
    tree = pictures.tree([(*first, second) for first in second], stages=["First die", "Second die"])
    question = ask_number(
        "two-dice-path",
        f"You roll two fair {sides}-sided dice. Each has a bullet on {bullets} of its faces, "
        f"and numbers on the rest. What is the probability of {wanted}?",
        answer=answer,
        wrong=wrong,
        hint="Find every path that fits. Multiply along each one.",
        solution=f"{working} = **{chance(int(answer * sides**2), sides**2)}**.",
    )
    return question.showing(tree).method(working)


@varied(
    (3, 6, 2),
    [
        (hand, sides, bullets)
        for hand in (2, 3, 4)
        for sides in (4, 6, 8, 10, 12)
        for bullets in range(1, sides // 2)
        if Fraction(bullets, sides).denominator ** hand <= 1728
    ],
    reserve=[(2, 20, 3), (2, 20, 7)],
    skill="At least one bullet, from 1 minus none",
    syllabus="P8",
)
def three_dice_fail(hand: int, sides: int, bullets: int) -> Exercise:
    rules = PsychoDice(hand, sides, bullets)
    hit, none = Fraction(bullets, sides), rules.step(hand, hand)
    working = f"{as_product([1 - hit] * hand)} = {none}"
    return ask_number(
        "three-dice-fail",
        f"You roll {bullet_dice(hand, sides, bullets)}. What is the probability of at least one bullet?",
        answer=1 - none,
        wrong=[
            mistakes.adds_overlapping(
                hand * hit,
                f"Adding {hit} for each die counts some rolls more than once. "
                "Start from the probability of no bullet.",
            ),
            mistakes.opposite_event(none, "That is the probability of no bullet. Take it away from 1."),
            mistakes.and_for_or(rules.step(hand, 0), "That is a bullet on every die. One is enough."),
            mistakes.misses_cases(rules.step(hand, hand - 1), "That is exactly one bullet, not one or more."),
        ],
        hint="First find the probability that no die shows a bullet.",
        solution=f"No bullet has probability {working}. One minus that is **{with_percentage(1 - none)}**.",
    ).method(f"P(no bullet) = {working}", "Takes it away from 1")


@varied(
    (6, 2),
    [
        (sides, bullets)
        for sides in (4, 6, 8, 10, 12, 20)
        for bullets in range(1, sides)
        if 0.1 < bullets / sides < 0.85 and 2 < Fraction(bullets, sides).denominator <= 10
    ],
    reserve=[(sides, bullets) for sides in (7, 9) for bullets in range(1, 6)],
    skill="Building on the answer to a smaller game",
    syllabus="beyond",
)
def zero_from_three(sides: int, bullets: int) -> Exercise:
    rules = PsychoDice(3, sides, bullets)
    to_none, to_one, to_two, scores = (rules.step(3, left) for left in range(4))
    one, two = (PsychoDice(hand, sides, bullets).zero_probability for hand in (1, 2))
    answer, products = rules.zero_probability, f"{to_two} × {two} + {to_one} × {one}"
    question = ask_number(
        "zero-from-three",
        f"A turn starts with {bullet_dice(3, sides, bullets)}. A roll scores only if it shows no bullet. "
        "Dice that show one are put aside, and the rest are rolled again.\n\n"
        f"The first roll leaves 2 dice with probability {to_two}, 1 die with probability {to_one} and none "
        f"with probability {to_none}. Otherwise it scores. The probability of never scoring is {two} from "
        f"2 dice and {one} from 1 die. What is the probability that the whole turn scores nothing?",
        answer=answer,
        wrong=[
            mistakes.misses_cases(answer - to_none, "You have left out losing all three dice at once."),
            (
                1 - scores,
                "That is only the first roll failing. Any dice that are left must fail to score as well.",
            ),
            mistakes.misses_cases(
                to_two * two, "That is only the case with 2 dice left. There are two more."
            ),
        ],
        hint="There are three cases. Multiply within each, then add.",
        solution=f"{products} + {to_none} = **{with_percentage(answer)}**.",
    ).higher()
    return question.method(f"Multiplies: {to_two} × {two} and {to_one} × {one}", "Adds all three cases")


@varied(
    (6, 2, (5, 2, 1, 0)),
    [
        (*faces, path)
        for faces in [(6, 2), (6, 3), (6, 4), (4, 1), (10, 4)]
        for hand in (2, 3, 4, 5)
        for path in PsychoDice(dice=hand).paths()
        if len(path) in (3, 4)
    ],
    skill="The probability of one path through a game",
    syllabus="P8",
)
def one_path(sides: int, bullets: int, path: tuple[int, ...]) -> Exercise | None:
    rules = PsychoDice(5, sides, bullets)
    edges = [rules.step(*edge) for edge in pairwise(path)]
    answer = rules.path_probability(path)
    if answer < 0.01 or answer.denominator > 10_000:
        return None
    moves = [f"from {a} to {b} with probability {rules.step(a, b)}" for a, b in pairwise(path)]
    working = as_product(edges)
    return ask_number(
        "one-path",
        "In a game, each roll can change the number of dice that you hold. One roll takes you "
        f"{as_list(moves[:-1])}, and {moves[-1]}. You hold {path[0]} dice. What is the probability "
        f"that your next {in_words(len(edges))} rolls follow the path {' → '.join(map(str, path))}?",
        answer=answer,
        wrong=[
            mistakes.adds_for_multiplies(
                sum(edges), "You added. Each extra step makes a path less likely, so multiply."
            ),
            (prod(edges[:-1]), f"That gets you as far as {path[-2]}. There is one more step."),
        ],
        hint="Each step keeps only a fraction of the turns that reached it.",
        solution=f"{working} = **{with_percentage(answer)}**.",
    ).method(working)


def first_two_edges() -> Exercise:
    rules = PsychoDice()
    four, three = (PsychoDice(dice=hand).zero_probability for hand in (4, 3))
    to_four, to_three = rules.step(5, 4), rules.step(5, 3)
    by_four, by_three = to_four * four, to_three * three
    return (
        ask_number(
            "first-two-edges",
            "The graph shows the first rolls that lose dice in Psycho Dice. "
            f"The probability of never scoring is {four} from 4 dice, and {three} from 3 dice. "
            "Find the edges 5 → 4 and 5 → 3. "
            "What is the probability of a zero turn that begins with one of them? "
            "Give a decimal to 6 places.",
            answer=by_four + by_three,
            wrong=[
                mistakes.misses_cases(by_four, "That is for the edge 5 → 4. Do the same for 5 → 3, and add."),
                mistakes.misses_cases(
                    by_three, "That is for the edge 5 → 3. Do the same for 5 → 4, and add."
                ),
                (
                    to_four + to_three,
                    "Those are the two edges. Multiply each by the probability of never scoring after it.",
                ),
                (four + three, "You have to reach 4 or 3 first. Multiply each probability by its edge."),
            ],
            hint="Multiply each edge by the probability of never scoring from its far end. Then add the two.",
            solution=f"Through 4, it is {to_four} × {four} ≈ {decimal(by_four, 7)}. "
            f"Through 3, it is {to_three} × {three} ≈ {decimal(by_three, 7)}. "
            f"Together they make **{decimal(by_four + by_three, 6)}**.",
            level="core",
        )
        .showing(pictures.turn_graph(rules.step, leaving=5, title="The five edges down from 5"))
        .higher()
    )


def zero_turn() -> Exercise:
    rules = PsychoDice()
    smaller = {hand: PsychoDice(dice=hand).zero_probability for hand in (4, 3, 2, 1)}
    terms = [rules.step(5, hand) * smaller[hand] for hand in smaller] + [rules.step(5, 0)]
    done = decimal(terms[0] + terms[1], 6)
    others = [[f"5 → {hand}", rules.step(5, hand), smaller.get(hand, 1)] for hand in (2, 1, 0)]
    table = pictures.table(["Edge", "Probability", "No score after"], others, title="The other three edges")
    return (
        ask_number(
            "zero-turn",
            "Your last answer covers the edges 5 → 4 and 5 → 3. "
            "Add the paths that begin with the other three edges. "
            "What is the probability of a zero turn? "
            "Give a percentage to two decimal places, with the % sign.",
            answer=rules.zero_probability,
            wrong=[
                mistakes.misses_cases(rules.step(5, 0), "That counts only one path, five bullets at once."),
                mistakes.misses_cases(
                    percent(rules.path_probability((5, 4, 3, 2, 1, 0)), 2),
                    "That counts only one path, losing the dice one at a time.",
                ),
                (
                    1 - rules.step(5, 5),
                    "That follows the turn for only one roll. Later rolls may still score.",
                ),
                mistakes.rounds_early(
                    "20.40%", "That is what comes of rounding early. Keep every digit until the end."
                ),
                mistakes.misses_cases(
                    percent(sum(terms[:4]), 2), "You have left out losing all five dice at once."
                ),
                mistakes.misses_cases(
                    percent(sum(terms[2:]), 2), "Add the paths that begin 5 → 4 or 5 → 3 as well."
                ),
            ],
            hint="Multiply each edge by the probability of never scoring after it. Round only at the end.",
            solution=f"{done} + 40/243 × {smaller[2]} + 10/243 × {smaller[1]} + 1/243 "
            f"≈ **{percent(rules.zero_probability, 2)}**.",
            level="core",
        )
        .showing(table)
        .higher()
    )


def guess_paths() -> Exercise:
    count = len(list(PsychoDice().paths()))
    return ask_number(
        "guess-paths",
        "You start with 5 dice and lose at least one on every roll, until you have 0. "
        "Two possible paths are 5 → 3 → 0 and 5 → 4 → 2 → 1 → 0. Guess how many paths there are in all.",
        answer=count,
        wrong=[
            mistakes.misses_cases(5, "That is the number of first steps. Most of them branch again."),
            mistakes.adds_for_multiplies(
                8, "There are two choices at each of four nodes. Multiply the four 2s."
            ),
            mistakes.off_by_one(
                2 * count, "Every path visits 5 and 0, so there is a choice at only four nodes."
            ),
        ],
        hint="A path either visits 4 or skips it.",
        solution=f"A path visits or skips each of 4, 3, 2 and 1, so there are 2 × 2 × 2 × 2 = **{count}**.",
        level="guess",
    )


def find_the_gap() -> Exercise:
    rules = PsychoDice()
    smallest = min(map(rules.path_probability, rules.paths()))
    edges = [[round(rules.step(*edge), 3) for edge in pairwise(path)] for path in rules.paths()]
    rounded = Fraction(sum(prod(each) for each in edges))
    suspects = {
        "One path was left out": rules.zero_probability - smallest,
        "Only the final answer was rounded": round(rules.zero_probability, 4),
        "Each edge was rounded before multiplying": rounded,
    }
    (cause,) = (name for name, value in suspects.items() if percent(value, 2) == "20.40%")
    return ask_choice(
        "find-the-gap",
        "Someone finds the probability of a zero turn by multiplying the edges along each path "
        "and adding the paths. Their answer, written to four decimal places, "
        f"is too small by {decimal(round(rules.zero_probability, 4) - round(rounded, 4), 4)}. "
        f"The least likely path has probability {decimal(smallest, 4)}. "
        "Which of these could explain the gap?",
        options=list(suspects),
        answer=cause,
        wrong={
            "One path was left out": (
                "Even the smallest of [the paths](#cell-all-paths) is far bigger than the gap."
            ),
            "Only the final answer was rounded": "Rounding to four places moves a number by 0.00005 at most.",
        },
        hint="How big a gap would each one leave? Rule out two of the three.",
        solution=f"A missing path would leave a gap of at least {decimal(smallest, 4)}, "
        "and rounding at the end a gap of 0.00005 at most. "
        "**Rounding each edge** makes many small errors, which can add up to a gap of this size.",
        level="guess",
    )


def guess_twelve() -> Exercise:
    five, twelve = (PsychoDice(dice=hand).zero_probability for hand in (5, 12))
    options = {
        "It falls almost to 0": Fraction(0),
        "It roughly halves": five / 2,
        "It hardly changes": five,
        "It roughly doubles": five * 2,
    }
    return ask_choice(
        "guess-twelve",
        "Suppose a turn of Psycho Dice starts with twelve fair dice instead of five. "
        "Guess what happens to the probability that the whole turn scores nothing.",
        options=list(options),
        answer=min(options, key=lambda name: abs(options[name] - twelve)),
        wrong=[
            mistakes.misses_cases(
                "It falls almost to 0", "Each path to zero gets less likely, but there are far more paths."
            ),
            (
                "It roughly halves",
                "You get more rolls, but the extra ones have too many dice to score often.",
            ),
            (
                "It roughly doubles",
                "The first roll fails more often, but it leaves you more dice to try again.",
            ),
        ],
        hint="How often will twelve dice show no bullet at all?",
        solution="**It hardly changes**, and is still about one turn in five. "
        "A big hand almost never scores, so it just shrinks until it is a small one.",
        level="guess",
    )


@varied(
    (4, 6, 2),
    [
        (hand, sides, bullets)
        for hand in (3, 4, 5)
        for sides in (4, 6, 8, 10, 12)
        for bullets in range(2, sides)
        if Fraction(bullets, sides).denominator ** hand <= 1024
    ],
    skill="The same result on every die",
    syllabus="P8",
)
def four_bullets(hand: int, sides: int, bullets: int) -> Exercise:
    rules = PsychoDice(hand, sides, bullets)
    hit, answer = Fraction(bullets, sides), rules.step(hand, 0)
    working = as_product([hit] * hand)
    return ask_number(
        "four-bullets",
        f"You roll {bullet_dice(hand, sides, bullets)}. "
        f"What is the probability that all {in_words(hand)} show a bullet?",
        answer=answer,
        wrong=[
            mistakes.misses_cases(
                Fraction(1, sides**hand),
                f"Each die has {bullets} bullets, so its probability is {bullets}/{sides}.",
            ),
            (rules.step(hand, hand), "That is the probability that none shows a bullet."),
            mistakes.adds_for_multiplies(hand * hit, f"You added {hit} for each die. Multiply instead."),
            mistakes.adds_for_multiplies(
                hit / hand,
                f"That divides {hit} by {hand}. Each extra die multiplies the probability by {hit}.",
            ),
        ],
        hint="What is the probability for one die?",
        solution=f"{working} = **{with_percentage(answer)}**.",
        level="warm-up",
    ).method(working)


@varied(
    (6, (2, 5)),
    [
        (sides, bullets)
        for sides, many in [(4, 2), (6, 2), (6, 3)]
        for bullets in combinations(range(1, sides + 1), many)
    ],
    skill="Finding “exactly one” on the grid",
    syllabus="P7 P6",
)
def pick_one_lost(sides: int, bullets: Faces) -> Exercise:
    listed = and_list(bullets)
    on_first = [(a, b) for a, b in all_rolls(sides) if a in bullets and b not in bullets]
    on_second = [(b, a) for a, b in on_first]
    return ask_grid(
        "pick-one-lost",
        f"You roll two fair {in_words(sides)}-sided dice, on which {listed} count as bullets. "
        "Pick every roll with exactly one bullet.",
        sides=sides,
        answer=on_first + on_second,
        wrong=[
            (
                lambda first, second: first in bullets or second in bullets,
                "Where a row and a column of bullets cross, both dice show one.",
            ),
            mistakes.ignores_order(on_first, "The bullet could be on the second die."),
            mistakes.ignores_order(on_second, "The bullet could be on the first die."),
        ],
        hint=f"Follow the rows and columns for {listed}. What happens where they cross?",
        solution=f"Take rows {listed}, and the same columns, without the cells where they cross: "
        f"**{len(on_first + on_second)} rolls** of the {sides**2}.",
        level="warm-up",
    )


@varied(
    (8, 3, "Mia"),
    [
        (sides, bullets, ["Noor", "Leo", "Zara", "Tom"][bullets % 4])
        for sides in (4, 6, 8, 10, 12)
        for bullets in range(1, sides)
    ],
    skill="Explaining a missing path",
    syllabus="P8",
)
def why_both_paths(sides: int, bullets: int, name: str) -> Exercise:
    hit, miss = f"{bullets}/{sides}", f"{sides - bullets}/{sides}"
    ways, size = bullets * (sides - bullets), sides**2
    return ask_why(
        "why-both-paths",
        f"Two fair {sides}-sided dice each have a star on {bullets} of their faces. "
        f"{name} says, “The probability of exactly one star is {hit} × {miss} = {ways}/{size}.” "
        f"Explain {name}’s mistake, and give the right probability.",
        points=[
            "The star could be on the first die or on the second, so there are two paths.",
            f"Adding the two paths gives {2 * ways}/{size}, or an equal fraction.",
        ],
        starters=["The star could be on", "So the probability is"],
        hint="Draw the tree diagram. Which paths have exactly one star?",
        solution=f"{name} has found only one path: a star on the first die and none on the second. "
        f"The star could be on the second die instead, with probability {miss} × {hit}. "
        f"The two paths add to {2 * ways}/{size}.",
    )


@varied(
    (6, 3),
    [(sides, bullets) for sides in (4, 6, 8, 10, 12, 20) for bullets in range(1, min(sides, 10))],
    skill="Adding the paths through a whole turn",
    syllabus="beyond",
)
def two_coins(sides: int, bullets: int) -> Exercise:
    rules = PsychoDice(2, sides, bullets)
    both, one, last, answer = rules.step(2, 0), rules.step(2, 1), rules.step(1, 0), rules.zero_probability
    wrong = [
        mistakes.misses_cases(
            both, "That is only one path. You could lose both dice at once, or one at a time."
        ),
        (1 - rules.step(2, 2), "That is the first roll failing. A die that is left may still score."),
        mistakes.ignores_order(
            both + one / 2 * last,
            f"Either die could show the first bullet, so losing just one has probability {one}.",
        ),
    ]
    if one * last != both:
        wrong.append(mistakes.misses_cases(one * last, "You could also lose both dice at once."))
    question = ask_number(
        "two-coins",
        f"A turn starts with {bullet_dice(2, sides, bullets)}. "
        "A roll with no bullet scores, and any other roll scores nothing. "
        "Dice that show a bullet are put aside, and you keep rolling until none are left. "
        "What is the probability that the whole turn scores nothing?",
        answer=answer,
        wrong=wrong,
        hint="Draw a tree. The first roll scores, leaves one die, or leaves none.",
        solution=f"Losing both dice at once has probability {last} × {last} = {both}. "
        f"Losing just one has probability 2 × {last} × {1 - last} = {one}, "
        f"and then losing the other makes {one} × {last} = {one * last}. The two paths add to **{answer}**.",
        level="core",
    ).higher()
    return question.method(f"Both at once: {both}", f"One at a time: {one} × {last}", "Adds the two paths")


def score_once() -> Exercise:
    rules = PsychoDice(dice=2)
    paths = [(2, 2, 0), (2, 2, 1, 0), (2, 1, 1, 0)]
    each = [rules.path_probability(path) for path in paths]
    return ask_number(
        "score-once",
        "A turn starts with two fair dice and goes on until none are left. "
        "A roll scores when it loses no dice. With 2 dice, a roll loses none with probability 4/9, "
        "one with probability 4/9 and both with probability 1/9. "
        "With 1 die, a roll keeps it with probability 2/3 and loses it with probability 1/3. "
        "What is the probability that exactly one roll in the whole turn scores?",
        answer=sum(each),
        wrong=[
            (
                1 - rules.zero_probability,
                "That is at least one scoring roll. Count the paths with exactly one.",
            ),
            mistakes.misses_cases(
                each[0] + each[1], "The scoring roll could also come when one die is left."
            ),
            mistakes.misses_cases(
                each[2], "The scoring roll could also come while you still have both dice."
            ),
            mistakes.misses_cases(each[1] + each[2], "After scoring, you could also lose both dice at once."),
        ],
        hint="List the paths with exactly one scoring roll, such as 2 → 2 → 0.",
        solution="The paths are 2 → 2 → 0, 2 → 2 → 1 → 0 and 2 → 1 → 1 → 0. "
        f"Multiply along each, then add: {as_sum(each)} = **{sum(each)} ≈ {percent(sum(each))}**.",
        level="stretch",
    ).higher()


def write_ends_within() -> Exercise:
    return ask_function(
        "write-ends-within",
        "In Psycho Dice each fair die is rolled until it shows a bullet, which has chance 1/3 on every roll. "
        "Write a Python function `over_by(hand, rolls)` that returns the chance "
        "that a turn starting with `hand` dice lasts `rolls` rolls or fewer.",
        answer=lambda hand, rolls: PsychoDice(dice=hand).ends_within(rolls),
        cases=[(1, 1), (1, 2), (2, 1), (2, 2), (3, 2), (5, 1), (2, 4)],
        random_case=lambda random: (random.randint(1, 6), random.randint(1, 8)),
        hint="Follow one die. What is the chance that it survives every roll? "
        "The turn is over when no die has.",
        solution="One die survives all the rolls with chance `(2 / 3) ** rolls`. One minus that is "
        "the chance that it has gone. Every die must have gone, so multiply once for each die.\n\n"
        "```python\n"
        "def over_by(hand, rolls):\n"
        "    gone = 1 - (2 / 3) ** rolls\n"
        "    return gone**hand\n"
        "```",
        level="stretch",
    )
