"""The questions of chapter 3, “More dice”."""

from collections.abc import Mapping
from itertools import combinations, combinations_with_replacement, permutations, product
from math import comb

from dicebook import Distribution, dice, die, ways
from dicebook.classroom import Exercise, ask_choice, ask_function, ask_number, ask_why
from dicebook.pictures import chance, percent, whole

from . import mistakes
from .rolls import Faces
from .shared import varied
from .words import and_list, as_list, as_product, as_sum, in_words, pupil, superscript, worked_sum


def combinations_making(total: int, sides: int) -> list[Faces]:
    """What three dice can show to make the total, ignoring order."""
    return [each for each in combinations_with_replacement(range(1, sides + 1), 3) if sum(each) == total]


def orders(faces: Faces) -> int:
    """In how many orders a combination can land."""
    return len(set(permutations(faces)))


def written(faces: Faces) -> str:
    """A combination is written 1+2+6."""
    return "+".join(map(str, faces))


def orders_of_each(found: list[Faces]) -> str:
    """The working "3 for 1+1+4, 6 for 1+2+3"."""
    return as_list(f"{orders(each)} for {written(each)}" for each in found)


def window(counts: Mapping[int, int], first: int, last: int) -> list[int]:
    """The ways of each possible total from `first` to `last`."""
    return [counts[total] for total in range(first, last + 1) if total in counts]


def term(power: int, coefficient: int = 1) -> str:
    """A term of a polynomial, such as x or 3x⁴."""
    return f"{coefficient if coefficient > 1 else ''}x{superscript(power) if power > 1 else ''}"


def guess_galileo() -> Exercise:
    return ask_choice(
        "guess-galileo",
        "You roll three fair six-sided dice. Ignoring order, six combinations of faces add up to 9, "
        "and six add up to 10. Which total is more likely?",
        options=["9", "10", "They are equally likely"],
        answer=str(max(9, 10, key=dice("3d6").probability)),
        wrong=[
            mistakes.ignores_order(
                "They are equally likely",
                "That would follow if every combination were equally likely. "
                "But some can land in [more orders than others](#cell-count-orders).",
            ),
            (
                "9",
                "One of its combinations is 3 + 3 + 3, "
                "which can land in [only one order](#cell-count-orders).",
            ),
        ],
        hint="Is it as easy to roll three 3s as to roll a 2, a 3 and a 4?",
        solution="**10** is a little more likely. "
        f"Its probability is {chance(ways(10, dice=3), 216)}, against {chance(ways(9, dice=3), 216)} for 9.",
        level="guess",
    )


SIDES_OF = {"dice": (4, 6, 8, 10, 12, 20), "spins": (4, 5, 7, 8), "lock": (5, 6, 8, 9)}


@varied(
    ("dice", 3, 4),
    [(thing, number, sides) for thing in SIDES_OF for number in (3, 4, 5) for sides in SIDES_OF[thing]],
    skill="Counting the outcomes of several dice",
    syllabus="N5",
)
def three_d4_rolls(thing: str, number: int, sides: int) -> Exercise | None:
    size = dice(f"{number}d{sides}").sample_space_size
    if size > 100_000:
        return None
    word = in_words(number)
    setting, one = {
        "dice": (f"You roll {word} fair dice of different colours, each numbered 1 to {sides}.", "die"),
        "spins": (
            f"You spin a spinner numbered 1 to {sides}, {word} times, and list the scores in order.",
            "spin",
        ),
        "lock": (
            f"A lock has {word} wheels in a row, each numbered 1 to {sides}. You set them at random.",
            "wheel",
        ),
    }[thing]
    multiplied = as_product([sides] * number)
    wrong = [
        mistakes.adds_for_multiplies(
            number * sides,
            f"That adds {sides} for each {one}. Each {one} multiplies the number of outcomes by {sides}.",
        ),
        mistakes.ignores_order(
            comb(sides + number - 1, number),
            "That counts combinations, and most of those can come in several orders.",
        ),
    ]
    if thing == "dice":
        says = "That is the number of totals. Most totals come from several outcomes."
        wrong.append((number * (sides - 1) + 1, says))
    if sides != number and sides <= 6:
        says = f"That is {as_product([number] * sides)}. Multiply by {sides} once for each {one}."
        wrong.append((number**sides, says))
    question = ask_number(
        "three-d4-rolls",
        f"{setting} One possible outcome is {(2, 4, 2, 1, 3)[:number]}. "
        "How many different outcomes are there altogether?",
        answer=size,
        wrong=wrong,
        hint=f"How many outcomes are there for the first two? What does one more {one} do to that number?",
        solution=f"Each {one} has {sides} possible numbers, "
        f"so there are {multiplied} = **{whole(size)}** outcomes.",
    ).higher()
    return question.method(multiplied)


@varied(
    (6, 6),
    [(sides, total) for sides in (4, 5, 6, 8, 10) for total in range(5, 3 * sides)],
    reserve=[(12, 31), (12, 32)],
    skill="Counting the orders of a combination",
    syllabus="P6",
)
def three_dice_six(sides: int, total: int) -> Exercise | None:
    found = combinations_making(total, sides)
    if not 2 <= len(found) <= 5:
        return None
    repeats = next(written(each) for each in found if orders(each) < 6)
    counts = [orders(each) for each in found]
    return ask_number(
        "three-dice-six",
        f"Three fair dice of different colours are each numbered 1 to {sides}. "
        f"A total of {total} comes from the combinations {and_list(map(written, found))}. "
        f"How many different rolls have a total of {total}?",
        answer=ways(total, dice=3, sides=sides),
        wrong=[
            mistakes.ignores_order(
                len(found), "That counts the combinations. Count every order of each one."
            ),
            mistakes.counts_twice(
                6 * len(found),
                "That gives every combination six orders. "
                f"In {repeats}, swapping two equal faces makes no new roll.",
            ),
        ],
        hint="In how many orders can each combination land?",
        solution=f"Count the orders: {orders_of_each(found)}. That makes **{sum(counts)}** rolls.",
    ).method("The right number of orders for one combination", f"Adds them all: {as_sum(counts)}")


@varied(
    (4, 4, 9),
    product((4, 5, 6, 8), (3, 4, 6), range(6, 18)),
    skill="Adding a third die with a sliding sum",
    syllabus="beyond",
)
def slide_a_d4(sides: int, new: int, total: int) -> Exercise | None:
    old = dice(f"2d{sides}").counts
    low, high = total - new, total - 1
    if low < 3 or high > 2 * sides:
        return None
    used = window(old, low, high)
    needed = f"The first two dice must make {low} to {high}"
    wrong = [
        mistakes.off_by_one(
            sum(window(old, low - 1, high - 1)),
            f"That starts one total too low. The third die cannot turn {low - 1} into {total}.",
        ),
        (new, "That counts the totals that can be used. Add up their ways."),
    ]
    if new != 6:
        says = f"You may have used six totals. The third die has {new} faces, so use {new} totals."
        wrong.append(mistakes.rule_out_of_range(sum(window(old, total - 6, high)), says))
    question = ask_number(
        "slide-a-d4",
        f"Two fair dice, each numbered 1 to {sides}, make the totals 2 to {2 * sides} in "
        f"{as_list(old.values())} ways. You roll a third fair die with them, numbered 1 to {new}. "
        f"In how many ways do the three dice make a total of {total}?",
        answer=dice(f"2d{sides} + d{new}").counts[total],
        wrong=wrong,
        hint=f"The third die adds 1 to {new}. Which totals of the first two dice can still reach {total}?",
        solution=f"{needed}. Their ways add up to {as_sum(used)} = **{sum(used)}**.",
    ).higher()
    return question.method(needed, f"Adds their ways: {as_sum(used)}")


def guess_middle() -> Exercise:
    right = dice("10d6").at_most(40) - dice("10d6").at_most(29)
    return ask_number(
        "guess-middle",
        "You roll ten fair six-sided dice, so the total is somewhere from 10 to 60. "
        "Guess the probability that it is from 30 to 40, including both. Give a percentage, with its % sign.",
        answer=right,
        wrong=[
            mistakes.equally_likely(
                ("15%", "28%"),
                "That is about 11 totals out of 51, as if all were equally likely. "
                "[The middle totals have far more ways](#cell-middle-totals).",
            ),
        ],
        hint="What would all ten dice have to do to make 60? What about 35?",
        solution=f"The probability is **{percent(right)}**. "
        "Far more rolls land near the middle than near the ends.",
        level="guess",
    )


@varied(
    (3, 6, 16),
    [
        (number, sides, target)
        for number, sides in [(2, 4), (2, 6), (2, 8), (2, 10), (2, 12), (3, 4), (3, 6), (3, 8), (3, 10)]
        for target in (number + 2, number + 3, number * sides - 2, number * sides - 1)
    ],
    skill="Choosing between one die and several",
    syllabus="P7",
)
def three_ways_to_eighteen(number: int, sides: int, target: int) -> Exercise | None:
    top, size, word = number * sides, sides**number, in_words(number)
    roll = dice(f"{number}d{sides}")
    wins = int(roll.at_least(target) * size)
    one, several, same = "The one die", f"The {word} dice", "They are equally good"
    is_high = die(top).at_least(target) > roll.at_least(target)
    listed = [count for total, count in roll.counts.items() if (total >= target) == is_high]
    if not 2 <= len(listed) <= 3:
        return None
    if is_high:
        other = (several, "A total of several dice is rarely near the top, because every die must be high.")
    else:
        other = (one, "A total of several dice is rarely very low, because every die must be low.")
    working = f"{worked_sum(listed)} of their {size} rolls"
    verb = "win" if is_high else "lose"
    question = ask_choice(
        "three-ways-to-eighteen",
        f"To win a prize you need {target} or more. You may roll one fair die numbered 1 to {top}. "
        f"Or you may roll {word} fair dice, each numbered 1 to {sides}, and add them. "
        f"Both have a top score of {top}. Which makes you more likely to win?",
        options=[one, several, same],
        answer=one if is_high else several,
        wrong=[
            other,
            mistakes.equally_likely(
                same,
                f"The winning scores are the same, but the totals of {word} dice are not equally likely.",
            ),
        ],
        hint=f"The {word} dice have {size} rolls. How many of them {verb}?",
        solution=f"Choose **{(one if is_high else several).lower()}**. "
        f"The one die wins with probability {chance(top - target + 1, top)}. "
        f"The {word} dice {verb} in {working}, so they win with probability {chance(wins, size)}.",
    ).higher(number > 2)
    return question.method(
        f"The one die wins with probability {top - target + 1}/{top}", f"The {word} dice {verb} in {working}"
    )


SIDES_AND_SPINS = [(3, 3), (3, 4), (4, 2), (4, 3), (5, 2), (5, 3)]


@varied(
    (3, 3, 7),
    [(sides, spins, total) for sides, spins in SIDES_AND_SPINS for total in range(3, 15)],
    skill="Reading ways from a polynomial",
    syllabus="beyond",
)
def read_a_polynomial(sides: int, spins: int, total: int) -> Exercise | None:
    counts, size = dice(f"{spins}d{sides}").counts, sides**spins
    if counts.get(total, 0) < 2:
        return None
    count, multiplied = counts[total], as_product([sides] * spins)
    doing = {2: "Squaring it", 3: "Cubing it", 4: "Its fourth power"}[spins]
    wrong = [
        mistakes.equally_likely(
            f"1/{len(counts)}",
            f"There are {len(counts)} terms, but they are not equally likely. "
            "Each coefficient is a number of ways.",
        ),
        mistakes.adds_for_multiplies(
            f"{count}/{sides * spins}", f"The ways are right, but the number of outcomes is {multiplied}."
        ),
        mistakes.count_for_chance(
            count, "That is the number of ways. For a probability, divide by the number of outcomes."
        ),
    ]
    if lookalikes := [term(power, total) for power in counts if counts[power] == total != count]:
        says = f"You may have read the term {lookalikes[0]}. The total is the exponent, not the coefficient."
        wrong.append((f"{total}/{size}", says))
    question = ask_number(
        "read-a-polynomial",
        f"A fair spinner numbered 1 to {sides} has the polynomial "
        f"{as_sum(term(face) for face in range(1, sides + 1))}. "
        f"{doing} gives {as_sum(term(*each) for each in counts.items())}. The exponents stand for totals. "
        f"What is the probability that {in_words(spins)} spins add up to {total}?",
        answer=f"{count}/{size}",
        wrong=wrong,
        hint=f"Which term is about a total of {total}? What do all the coefficients add up to?",
        solution=f"The term {term(total, count)} shows {count} ways to make {total}. "
        f"There are {multiplied} = {size} outcomes, so the probability is **{chance(count, size)}**.",
    ).higher()
    return question.method(f"Picks the term {term(total, count)}", f"{size} outcomes in all")


@varied(
    (4, 6, 10),
    combinations((4, 6, 8, 10, 12, 20, 30), 3),
    skill="Counting the outcomes of unlike dice",
    syllabus="N5",
)
def mixed_rolls(first: int, second: int, third: int) -> Exercise:
    size = dice(f"d{first} + d{second} + d{third}").sample_space_size
    added = first + second + third
    question = ask_number(
        "mixed-rolls",
        f"You throw three fair dice together: one with {first} sides, "
        f"one with {second} and one with {third}. How many different rolls are there?",
        answer=size,
        wrong=[
            mistakes.adds_for_multiplies(
                added, "That adds the sides. Each new die multiplies the number of rolls."
            ),
            (
                added - 2,
                f"That is the number of totals, from 3 to {added}. Most totals come from several rolls.",
            ),
            mistakes.adds_for_multiplies(
                first * second + third,
                f"The first two dice have {first * second} rolls, "
                f"and each goes with all {third} faces of the third.",
            ),
        ],
        hint="Start with the grid for the first two dice.",
        solution=f"Multiply the sides: {first} × {second} × {third} = **{whole(size)}** rolls.",
        level="warm-up",
    ).higher()
    return question.method(f"{first} × {second} × {third}")


@varied(
    (6, 4),
    [
        (sides, total)
        for sides in range(4, 11)
        for total in (4, 5, 6, 3 * sides - 3, 3 * sides - 2, 3 * sides - 1)
    ],
    skill="The probability of a total with three dice",
    syllabus="P7",
)
def three_dice_four(sides: int, total: int) -> Exercise:
    found = combinations_making(total, sides)
    count, size = sum(map(orders, found)), sides**3
    if sides in (4, 6, 8, 10):
        setting = f"You roll three fair dice, each numbered 1 to {sides}."
    else:
        setting = f"You spin three fair spinners, each numbered 1 to {sides}, and add the scores."
    return ask_number(
        "three-dice-four",
        f"{setting} What is the probability that the total is {total}?",
        answer=f"{ways(total, dice=3, sides=sides)}/{size}",
        wrong=[
            mistakes.ignores_order(
                f"{len(found)}/{size}",
                f"That ignores order. {found[0]} and {found[0][::-1]} are different outcomes.",
            ),
            mistakes.counts_twice(
                f"{6 * len(found)}/{size}",
                "A combination with equal numbers in it has fewer than six orders.",
            ),
            mistakes.every_total_alike(3 * sides - 2),
            mistakes.adds_for_multiplies(
                f"{count}/{3 * sides}",
                f"The ways are right, but the number of outcomes is {sides} × {sides} × {sides}.",
            ),
        ],
        hint=f"Which three numbers add up to {total}? In how many orders can they come?",
        solution=f"Count the orders: {orders_of_each(found)}. "
        f"That is {count} of the {sides} × {sides} × {sides} = {whole(size)} outcomes, "
        f"so the probability is **{chance(count, size)}**.",
        level="warm-up",
    ).method(f"{count} ways to make {total}", f"{whole(size)} outcomes in all")


@varied(
    (4, 6, 12),
    [
        (number, sides, number + sides + more)
        for number, sides, more in product((3, 4, 5, 6), (4, 6), range(1, 6))
    ],
    skill="Adding one more die to many",
    syllabus="beyond",
)
def slide_to_four(number: int, sides: int, total: int) -> Exercise:
    old = dice(f"{number}d{sides}").counts
    low, high = total - sides, total - 1
    used, word = window(old, low, high), in_words(number)
    needed = f"The first {word} dice must make {low} to {high}"
    kind = f"fair {in_words(sides)}-sided dice"
    question = ask_number(
        "slide-to-four",
        f"{word.capitalize()} {kind} make the totals {number} "
        f"to {total} in {as_list(window(old, number, total))} ways. "
        f"In how many ways do {in_words(number + 1)} {kind} make a total of {total}?",
        answer=ways(total, dice=number + 1, sides=sides),
        wrong=[
            mistakes.off_by_one(
                sum(window(old, low + 1, total)),
                f"Your sum includes {total} itself, but the new die adds at least 1.",
            ),
            (
                sum(window(old, number, high)),
                f"That adds every total below {total}, but one die cannot turn {low - 1} into {total}.",
            ),
            (
                sides * old[total],
                f"That multiplies one count by {sides}. "
                "Each face of the new die needs a different old total.",
            ),
        ],
        hint=f"Which totals of the first {word} dice can one more die turn into {total}?",
        solution=f"{needed}. Their ways add up to {as_sum(used)} = **{whole(sum(used))}**.",
        level="core",
    ).higher()
    return question.method(needed, f"Adds their ways: {as_sum(used)}")


@varied(
    ((1, 1, 1, 2, 2, 3), 4),
    [
        (faces, 2 * lowest + more)
        for lowest in (1, 2, 4)
        for faces in combinations_with_replacement(range(lowest, lowest + 3), 6)
        for more in (1, 2, 3)
        if len(set(faces)) == 3
    ],
    skill="Dice with repeated faces",
    syllabus="P7",
)
def odd_die(faces: Faces, total: int) -> Exercise:
    pairs = [(a, b) for a, b in product(sorted(set(faces)), repeat=2) if a + b == total]
    sizes = {(a, b): faces.count(a) * faces.count(b) for a, b in pairs}
    count = die(faces).repeat(2).counts[total]
    doubles = sum(size for (a, b), size in sizes.items() if a == b)
    wrong = [
        mistakes.equally_likely(
            f"{len(pairs)}/9",
            "That treats the three numbers as equally likely, but some are on more faces than others.",
        ),
        mistakes.ignores_order(
            f"{(count + doubles) // 2}/36", f"You may have counted {pairs[0]} and missed {pairs[-1]}."
        ),
        mistakes.misses_cases(
            f"{len(pairs)}/36", "A repeated number has several rows and columns in the grid."
        ),
    ]
    if doubles:
        wrong += [
            mistakes.misses_cases(
                f"{doubles}/36", f"That counts only {pairs[1]}. Other numbers make {total} too."
            ),
            mistakes.counts_twice(
                f"{count + doubles}/36", f"You may have counted the rolls of {pairs[1]} twice."
            ),
        ]
    parts = as_list(f"{faces.count(a)} × {faces.count(b)} = {sizes[a, b]} for {(a, b)}" for a, b in pairs)
    return ask_number(
        "odd-die",
        f"A fair six-sided die has the faces {as_list(faces)}. You roll two such dice. "
        f"What is the probability that the total is {total}?",
        answer=f"{count}/36",
        wrong=wrong,
        hint="Draw a grid with a row and a column for every face, even the repeated ones.",
        solution=f"Count cells in the grid of 36 rolls: {parts}. "
        f"That is {count} in all, so the probability is **{chance(count, 36)}**.",
        level="core",
    ).method("A sample space of 36 rolls, with every repeated face", f"{count} ways to make {total}")


@varied(
    ((4, 4, 4), (2, 4, 6)),
    product(combinations_with_replacement(range(1, 7), 3), repeat=2),
    skill="Explaining why combinations are not equally likely",
    syllabus="P7",
)
def why_orders(rarer: Faces, commoner: Faces) -> Exercise | None:
    few, many = orders(rarer), orders(commoner)
    if sum(rarer) != sum(commoner) or few >= many:
        return None
    first, second, name = written(rarer), written(commoner), pupil(sum(rarer))
    points = [
        "Each order of the faces is a different roll, and it is the rolls that are equally likely.",
        f"{second} has {many} orders and {first} has only {few}, so {second} is more likely.",
    ]
    return ask_why(
        "why-orders",
        f"{name} rolls three fair six-sided dice that look alike, and says: “Getting the combination {first} "
        f"is just as likely as getting {second}.” Explain why {name} is wrong. Use numbers in your answer.",
        points=points,
        starters=["The first combination can land in", "The second can land in", "So"],
        hint="Imagine that the dice have different colours. List the rolls that give each combination.",
        solution=f"Dice that look alike are still three different dice. {' '.join(points)}",
    )


def why_middle() -> Exercise:
    return ask_why(
        "why-middle",
        "Each face of a fair six-sided die is equally likely. "
        "Explain why the total of twenty such dice is far more likely to be 70 than 120.",
        points=[
            "Only one roll makes 120, because every die must show a six.",
            "Very many rolls make 70, because high and low faces can balance in many ways.",
            "Every roll is equally likely, so the total with more rolls is more likely.",
        ],
        starters=["To make 120, every die", "To make 70,", "So"],
        hint="Try to write down two different rolls for each total.",
        solution="To make 120, all twenty dice must show a six, and that is just one roll. "
        "To make 70, you could have ten 3s and ten 4s, or ten 1s and ten 6s, or many other mixtures, "
        "each in many orders. All the rolls are equally likely, so 70 is far more likely.",
    )


def ten_dice_twelve() -> Exercise:
    return ask_number(
        "ten-dice-twelve",
        "You throw ten fair six-sided dice, all of different colours. "
        "How many different rolls have a total of 12?",
        answer=ways(12, dice=10),
        wrong=[
            mistakes.ignores_order(2, "That counts the combinations. Each can land in many orders."),
            mistakes.misses_cases(45, "That counts the rolls with two 2s. Another combination uses a 3."),
            mistakes.misses_cases(10, "That counts the rolls with one 3. Another combination uses two 2s."),
            mistakes.counts_twice(
                100, "You may have counted each pair of 2s twice. Swapping two equal faces makes no new roll."
            ),
        ],
        hint="Ten 1s make 10. Where can the two extra spots go?",
        solution="Start from ten 1s and add two spots. Both can go on one die, in 10 ways. "
        "Or they go on two different dice: 10 × 9 counts each pair twice, so there are 45 pairs. "
        f"That makes 10 + 45 = **{ways(12, dice=10)}** rolls.",
        level="stretch",
    ).higher()


def write_add_die() -> Exercise:
    return ask_function(
        "write-add-die",
        "The list `old` holds the ways to make each total of some dice, from the lowest total up. "
        "Write a Python function `add_die(old, n)` that returns the new list after adding one fair "
        "die numbered 1 to `n`. For example, `add_die([1, 1], 3)` is `[1, 2, 2, 1]`.",
        answer=lambda old, n: list((Distribution(dict(enumerate(old))) + die(n)).counts.values()),
        cases=[([1, 1], 3), ([1], 4), ([1, 2, 1], 2), ([1, 1, 1, 1], 8), ([3, 2, 1], 6)],
        random_case=lambda random: (
            random.choices(range(1, 10), k=random.randint(1, 8)),
            random.randint(1, 10),
        ),
        hint="The new list is `n - 1` places longer. Each old count goes into `n` places in a row.",
        solution="""Start with a list of zeros. Then add each old count to every total that it can reach.

        ```python
        def add_die(old, n):
            new = [0] * (len(old) + n - 1)
            for place, count in enumerate(old):
                for step in range(n):
                    new[place + step] += count
            return new
        ```""",
        level="stretch",
    )
