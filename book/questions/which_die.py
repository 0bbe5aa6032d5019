"""The questions of chapter 8, “Which die? When to stop?”."""

from fractions import Fraction
from itertools import combinations, product

from dicebook import dice, die
from dicebook.classroom import Exercise, ask_choice, ask_function, ask_number, ask_why
from dicebook.pictures import chance, decimal, percent

from . import mistakes
from .rolls import all_rolls, ways_ignoring_order
from .shared import varied
from .words import and_list, as_decimal, as_list, counted, worked_sum


def wins_against(mine: list[int], yours: list[int]) -> int:
    """In how many of their rolls a die with the faces `mine` is higher than one with the faces `yours`."""
    return int(die(mine).beats(die(yours)) * len(mine) * len(yours))


def guess_favour() -> Exercise:
    bonus, two = dice("d20+3"), dice("2d20h1")
    adding, rolling = "Adding 3, for every target", "Two dice, for every target"
    depends = "It depends on the target"
    leads = [two.at_least(target) - bonus.at_least(target) for target in range(1, 21)]
    return ask_choice(
        "guess-favour",
        "You must reach or pass a target number with fair twenty-sided dice. You may roll one die and add 3, "
        "or roll two dice and keep the higher. Which gives you the better chance?",
        options=[adding, rolling, depends],
        answer=adding if max(leads) <= 0 else rolling if min(leads) >= 0 else depends,
        wrong=[
            (
                adding,
                "Try a target of 11. A second die rescues half of your misses, and adding 3 rescues fewer.",
            ),
            mistakes.mean_decides(rolling, "Two dice have the higher mean. But try a target of 20, or of 4."),
        ],
        hint="Think about a target of 11. Then think about a target of 20.",
        solution=f"**It depends on the target.** For 11, two dice succeed {percent(two.at_least(11), 0)} "
        f"of the time and adding 3 only {percent(bonus.at_least(11), 0)}. For 20, "
        f"two dice give {percent(two.at_least(20), 2)} and adding 3 gives {percent(bonus.at_least(20), 0)}.",
        level="guess",
    )


@varied(
    (20, 16),
    product((6, 8, 10, 12, 16, 20, 24), range(4, 24)),
    skill="Reach a target with the higher of two dice",
    syllabus="P8",
)
def need_sixteen(sides: int, target: int) -> Exercise | None:
    low, size = target - 1, sides**2
    if not sides < 2 * low < 2 * sides - 2:
        return None
    return ask_number(
        "need-sixteen",
        f"You roll two fair {sides}-sided dice, numbered 1 to {sides}, and keep the higher. "
        f"What is the probability that it is {target} or more?",
        answer=dice(f"2d{sides}h1").at_least(target),
        wrong=[
            mistakes.adds_overlapping(
                Fraction(2 * (sides - low), sides),
                "Adding counts twice the outcomes where both dice succeed. "
                "[Count the failures](#what-a-spare-die-is-worth).",
            ),
            mistakes.opposite_event(
                Fraction(low**2, size), "That is the probability that both are too low. Take it from 1."
            ),
            mistakes.off_by_one(
                1 - Fraction(target**2, size), f"{target} succeeds, so only {low} faces are too low."
            ),
            mistakes.and_for_or(
                Fraction((sides - low) ** 2, size), f"That needs both dice to reach {target}. One is enough."
            ),
            (Fraction(sides - low, sides), "That is the probability for one die. The second die helps."),
        ],
        hint=f"How many of the {size} outcomes have both dice below {target}?",
        solution=f"Both dice are too low in {low} × {low} = {low**2} of the {size} outcomes. "
        f"The rest succeed: **{chance(size - low**2, size)}**.",
    ).method(f"P(both below {target}) = {low**2}/{size}.", "Takes this from 1.")


def guess_long_shot() -> Exercise:
    long_shot = die([0, 0, 0, 0, 0, 30])
    return ask_number(
        "guess-long-shot",
        "A fair die with faces 0, 0, 0, 0, 0, 30 is rolled against an ordinary fair six-sided die. "
        "What is the probability that the first die shows the higher face?",
        answer=long_shot.beats(die(6)),
        wrong=[
            mistakes.mean_decides(
                (Fraction(1, 2), None),
                "It has the higher mean, but a win by 29 is still only one win. "
                "[Count its wins](#cell-long-shot-grid).",
            ),
            mistakes.equally_likely("1/2", "There are two players, but they are not equally likely to win."),
        ],
        hint="Which of its faces can win a round?",
        solution="The 30 wins against all six faces, and a 0 wins against none. "
        f"So the probability is **{chance(int(36 * long_shot.beats(die(6))), 36)}**.",
        level="guess",
    )


@varied(
    (2, 4, 6, 0, 2, 4),
    [
        (low, lows, high, small, smalls, large)
        for small, low, large, high in combinations(range(10), 4)
        for lows, smalls in product((2, 3, 4, 5), (2, 3, 4))
    ],
    skill="Find how often one die beats another",
    syllabus="P7",
)
def c_against_a(low: int, lows: int, high: int, small: int, smalls: int, large: int) -> Exercise:
    highs, larges = 6 - lows, 6 - smalls
    mine, yours = [low] * lows + [high] * highs, [small] * smalls + [large] * larges
    wins = wins_against(mine, yours)
    wrong = [
        mistakes.misses_cases(
            Fraction(highs, 6), f"C always wins with {high}, but it can also win with {low}."
        ),
        mistakes.opposite_event(1 - Fraction(wins, 36), "That is the probability that A is higher."),
        mistakes.equally_likely(
            "3/4", "The four pairs of numbers are not equally likely. Use all 36 outcomes of the two dice."
        ),
    ]
    if mine == [2, 2, 2, 2, 6, 6] and yours == [0, 0, 4, 4, 4, 4]:
        says = "That holds for neighbours in Efron's circle, but C and A are opposite."
        wrong.append(mistakes.rule_out_of_range("2/3", says))
    return ask_number(
        "c-against-a",
        f"Fair die C has faces {as_list(mine)}. Fair die A has faces {as_list(yours)}. "
        "Each is rolled once. What is the probability that C shows the higher face?",
        answer=Fraction(wins, 36),
        wrong=wrong,
        hint=f"Count the outcomes that C wins with {high}, and then those that it wins with {low}.",
        solution=f"When C shows {high}, it wins against every face: {highs} × 6 = {highs * 6} outcomes. "
        f"When it shows {low}, it wins only against {small}: {lows} × {smalls} = {lows * smalls} outcomes. "
        f"Together that is **{chance(wins, 36)}**.",
    ).method(f"Counts {highs * 6} wins with {high}.", f"Counts {lows * smalls} wins with {low}.")


@varied(
    (6, 11, 1),
    [
        (sides, 2 * sides - n, cost)
        for sides in (4, 6, 8, 10, 12)
        for n in range(1, 5)
        for cost in (1, 2, 3, 4, 5, 6, 10)
    ],
    skill="Choose a prize that makes a game fair",
    syllabus="P2",
)
def fair_prize(sides: int, least: int, cost: int) -> Exercise | None:
    size, totals = sides**2, 2 * sides - least + 1
    wins = [roll for roll in all_rolls(sides) if sum(roll) >= least]
    prize = Fraction(cost * size, len(wins))
    if prize % 1 or 2 * len(wins) > size:
        return None
    paid = counted(cost, "counter")
    return ask_number(
        "fair-prize",
        f"You pay {paid} to roll two fair dice, numbered 1 to {sides}. The stall keeps what you paid. "
        f"If the total is {least} or more you are handed a prize. Otherwise you get nothing. "
        "How many counters must the prize be to make the game fair, with a mean gain of 0?",
        answer=prize,
        wrong=[
            (
                prize - cost,
                f"That is what you should gain on a win. The prize must also repay the {paid} you paid.",
            ),
            mistakes.ignores_order(
                Fraction(cost * size, ways_ignoring_order(wins)),
                f"({sides - 1}, {sides}) and ({sides}, {sides - 1}) are different outcomes. Count both.",
            ),
            mistakes.off_by_one(
                Fraction(cost * size, len(wins) - totals), f"A total of exactly {least} wins too."
            ),
            mistakes.equally_likely(
                Fraction(cost * (2 * sides - 1), totals),
                f"The {2 * sides - 1} totals are not equally likely. "
                f"Count the winning outcomes out of {size}.",
            ),
        ],
        hint=f"In {size} games you pay {cost * size} counters. How many of those games do you expect to win?",
        solution=f"{len(wins)} of the {size} outcomes win. In {size} games you pay {cost * size} counters "
        f"and expect {len(wins)} prizes, so each must be {cost * size}/{len(wins)} = **{prize}** counters.",
    ).method(f"P(win) = {len(wins)}/{size}.", "Makes the expected prizes equal to the amount paid.")


def guess_pig() -> Exercise:
    return ask_number(
        "guess-pig",
        "In a turn of Pig you roll a fair six-sided die again and again. A 1 loses the points you hold, and "
        "any other face is added to them. When you hold few points, one more roll gains points on average. "
        "When you hold many, it loses points on average. How many must you hold for it to do neither?",
        answer=next(n for n in range(100) if die([-n, 2, 3, 4, 5, 6]).mean == 0),
        wrong=[
            (21, "That adds all six faces, but a 1 gains you nothing."),
            (4, "That is the mean of a good face. There are five good faces, and only one bad one."),
        ],
        hint="One face loses everything you hold. What do the other five gain between them?",
        solution="Five faces gain 2, 3, 4, 5 and 6, and one face loses all you hold. "
        f"The mean gain is 0 when you hold 2 + 3 + 4 + 5 + 6 = **{sum(range(2, 7))}** points.",
        level="guess",
    )


@varied((6, 8), product((4, 6, 8, 10), range(3, 70)), skill="Find the mean gain of a risk", syllabus="beyond")
def holding_eight(sides: int, held: int) -> Exercise | None:
    good = sum(range(2, sides + 1))
    gain = die([-held, *range(2, sides + 1)]).mean
    if gain * 2 % 1 or not gain or held > good + 2 * sides:
        return None
    total, shown = (as_decimal(each).replace("-", "−") for each in (good - held, gain))
    return ask_number(
        "holding-eight",
        f"You hold {held} points in a game, and roll a fair die numbered 1 to {sides}. "
        f"A 1 loses all {held} points, and any other face is added to them. "
        "What is your mean gain from this roll, counting a loss as negative?",
        answer=as_decimal(gain),
        wrong=[
            mistakes.misses_cases(
                Fraction(good, sides), f"That leaves out the {held} points that a 1 takes away."
            ),
            mistakes.rule_out_of_range(
                die(sides).mean, f"That is the mean of an ordinary die. Here a 1 is worth −{held}."
            ),
            (
                held + gain,
                f"That is the mean number of points you end with. Take away the {held} you began with.",
            ),
            (good - held, f"That adds the gains. Divide by {sides} to find their mean."),
        ],
        hint=f"Write down the gain for each of the {sides} faces, then find their mean.",
        solution=f"The gains are −{held}, {and_list(range(2, sides + 1))}. "
        f"They add to {total}, so the mean gain is {total}/{sides} = **{shown}**.",
    ).method(f"Adds the gains, with −{held} for a 1, to get {total}.", f"Divides by {sides}.")


@varied(
    (6, 6, "higher"),
    product((4, 6, 8, 10), (4, 6, 8, 10, 12), ("higher", "lower")),
    skill="Compare two ordinary dice",
    syllabus="P7",
)
def six_against_six(mine: int, yours: int, which: str) -> Exercise:
    size, ties = mine * yours, min(mine, yours)
    rows = [
        sum(a > b if which == "higher" else a < b for b in range(1, yours + 1)) for a in range(1, mine + 1)
    ]
    wins = sum(rows)
    if mine == yours:
        slip = mistakes.misses_cases(
            "1/2", f"You are each as likely to be {which}, but some outcomes are ties."
        )
    else:
        slip = mistakes.opposite_event(
            Fraction(size - wins - ties, size), f"That is for her face being {which}."
        )
    return ask_number(
        "six-against-six",
        f"You roll a fair die numbered 1 to {mine}, and a friend rolls one numbered 1 to {yours}. "
        f"What is the probability that your face is {which} than hers?",
        answer=Fraction(wins, size),
        wrong=[
            mistakes.off_by_one(
                Fraction(wins + ties, size), f"That counts the ties. In a tie, your face is not {which}."
            ),
            slip,
            mistakes.equally_likely(
                "1/3", "Higher, lower and a tie are not equally likely. Count outcomes on a grid."
            ),
        ],
        hint=f"Take each of your faces in turn. How many of her faces is it {which} than?",
        solution=f"Take your faces in turn, and count the outcomes in which yours is {which}: "
        f"{worked_sum(rows)}. The probability is **{chance(wins, size)}**.",
        level="warm-up",
    ).method(f"Uses {mine} × {yours} = {size} outcomes.", f"Counts the {wins} that fit.")


@varied(
    (8, 1),
    product((4, 6, 8, 10, 12, 20), (1, 2, 4, 5, 10, 20)),
    skill="Find the fair price of a game",
    syllabus="beyond",
)
def fair_price(sides: int, rate: int) -> Exercise:
    price, most = rate * die(sides).mean, rate * sides
    return ask_number(
        "fair-price",
        f"A stall lets you roll one fair die, numbered 1 to {sides}. It pays you {rate}p for a 1, "
        f"{2 * rate}p for a 2, and so on. How many pence should a go cost to make the game fair, "
        "with a mean gain of 0? Give just the number, which need not be whole.",
        answer=as_decimal(price),
        wrong=[
            mistakes.off_by_one(
                Fraction(most, 2),
                f"Half of {most} would be right if the payments started at 0. They start at {rate}p.",
            ),
            (price * sides, f"That adds all the payments. Divide by {sides} to find their mean."),
        ],
        hint="Your mean gain is 0 when the price equals the mean payment.",
        solution=f"The payments are evenly spaced, so their mean is ({rate} + {most})/2. "
        f"The fair price is **{as_decimal(price)}** pence.",
        level="warm-up",
    ).method(f"Finds the mean of the payments from {rate}p to {most}p.")


@varied(
    (3, 1, 20, 0),
    [
        (usual, lows, huge, (usual + huge) % 3)
        for usual in range(3, 9)
        for lows in (1, 2, 4, 5)
        for huge in (20, 30)
    ],
    skill="Choose the die that wins most often",
    syllabus="P7",
)
def beat_this_die(usual: int, lows: int, huge: int, turn: int) -> Exercise | None:
    theirs = [usual] * 5 + [usual + 3]
    choices = [[usual - 1] * 3 + [usual + 2] * 3, [1] * lows + [usual + 1] * (6 - lows), [1] * 4 + [huge] * 2]
    wins = {as_list(faces): wins_against(faces, theirs) for faces in choices}
    halves, steady, long_shot = names = list(wins)
    other, best = sorted([halves, steady], key=lambda name: wins[name])
    if sum(choices[2]) <= max(map(sum, choices[:2])):
        return None
    return ask_choice(
        "beat-this-die",
        f"Your opponent rolls a fair die with faces {as_list(theirs)}. You roll one of these fair dice, "
        "and win if your face is higher. Which gives you the best chance of winning?",
        options=names[turn:] + names[:turn],
        answer=best,
        wrong=[
            mistakes.mean_decides(long_shot, "It has the highest mean, but only two of its faces ever win."),
            (other, f"That die wins {wins[other]} of the 36 outcomes. Another wins more."),
        ],
        hint="For each die, count its wins among the 36 outcomes.",
        solution=f"The die {halves} wins 3 × 5 = {wins[halves]} of the 36 outcomes. "
        f"The die {long_shot} wins 2 × 6 = {wins[long_shot]}. The die {steady} wins "
        f"{6 - lows} × 5 = {wins[steady]}. The most is {wins[best]}, so choose **{best}**.",
        level="core",
    ).method("Counts the winning outcomes for at least two of the dice.")


@varied(
    (8, 1),
    [(sides, bad) for sides in (4, 6, 8, 10, 12) for bad in range(1, sides + 1)],
    skill="Decide when to stop",
    syllabus="beyond",
)
def eight_sided_pig(sides: int, bad: int) -> Exercise:
    good = [face for face in range(1, sides + 1) if face != bad]
    held = sum(good)
    question = ask_number(
        "eight-sided-pig",
        f"In a game like Pig, you roll a fair die numbered 1 to {sides}. "
        f"Rolling {bad} loses all the points you hold, and any other face is added to them. "
        "How many points must you hold so that, on average, one more roll neither gains nor loses points?",
        answer=held,
        wrong=[
            mistakes.rule_out_of_range(
                20, "That is the answer for ordinary Pig. Work it out again for this game."
            ),
            (held + bad, f"Rolling {bad} adds nothing, so leave it out of the good faces."),
            mistakes.wrong_denominator(
                Fraction(held, sides), f"The loss also has a probability of 1/{sides}, so do not divide."
            ),
        ],
        hint="The one bad face must lose as much as all the good faces gain together.",
        solution=f"The good faces gain {worked_sum(good)} between them. "
        f"The bad face loses what you hold, so the mean gain is 0 when you hold **{held}** points.",
        level="core",
    ).higher()
    return question.method(f"Adds the good faces: {held}.", "Makes the loss equal to that sum.")


@varied(
    ("Noor", 3, 2, 1),
    [
        (name, steady, highs, extra)
        for name, extra in [("Noor", 1), ("Eli", 2), ("Maya", 4)]
        for steady, highs in product(range(2, 8), (1, 2))
    ],
    skill="Explain why a higher mean can lose",
    syllabus="P7",
)
def why_mean_loses(name: str, steady: int, highs: int, extra: int) -> Exercise:
    high = 6 * (steady + extra) // highs
    faces = [0] * (6 - highs) + [high] * highs
    return ask_why(
        "why-mean-loses",
        f"Fair die A has faces {as_list(faces)}. Die B has {steady} on every face. "
        "Both are rolled, and the higher face wins. "
        f"{name} says, “A has the higher mean, so it will win more often.” Is {name} right? Explain.",
        points=[
            f"No: A wins only when it shows {high}, which has a probability of {highs}/6.",
            "The mean depends on how big the numbers are, but a big win counts as only one win.",
        ],
        starters=["A wins only when", "The mean is high because"],
        hint="Which faces of A win? Does it matter how much they win by?",
        solution=f"No. A does have the higher mean, {die(faces).mean} against {steady}. "
        f"But it wins only when it shows {high}, which has a probability of {highs}/6. "
        f"The {high} makes its mean large, yet a big win counts as only one win.",
    )


def why_stop() -> Exercise:
    return ask_why(
        "why-stop",
        "In Pig, a 1 loses the points you hold, and any other face of a fair six-sided die is added to them. "
        "Dev has rolled seven times without a 1, and holds 26 points. "
        "He says, “I should stop, because a 1 is due.” What is wrong with his reason? Give him a better one.",
        points=[
            "The rolls are independent, so the probability of a 1 is still 1/6.",
            "A 1 would lose 26 points, and the five good faces gain only 20 between them.",
            "So the mean gain of another roll is negative.",
        ],
        starters=["The probability of a 1 is", "A better reason to stop is that"],
        hint="Has the probability of a 1 changed? Has anything else?",
        solution="A 1 is never due. The rolls are independent, so its probability is still 1/6. "
        "The better reason is that he now has more to lose. "
        "One face loses 26 points, and the other five gain only 20 between them. "
        f"The mean gain of another roll is (20 − 26)/6 = −{-die([-26, 2, 3, 4, 5, 6]).mean}.",
    )


def second_go() -> Exercise:
    mean = Fraction(sum(max(Fraction(face), die(6).mean) for face in range(1, 7)), 6)
    return ask_number(
        "second-go",
        "You roll a fair six-sided die and look at it. You may score that face, "
        "or give it up and roll once more. If you roll again, you must score the second face. "
        "You play to make your mean score as high as possible. What is that mean?",
        answer=mean,
        wrong=[
            mistakes.ignores_condition(
                "7/2",
                "That is the mean if you never use the choice. "
                "Look at the first face, and roll again if it is low.",
            ),
            (
                dice("2d6h1").mean,
                "That is the higher of two dice. Here you cannot go back to the first face.",
            ),
            (
                "25/6",
                "That comes from keeping a 3, or from giving up a 4. "
                "Compare each with the mean of a new roll.",
            ),
        ],
        hint="What is a second roll worth on average? Keep any face that is worth more.",
        solution="A second roll is worth 3.5, so keep a 4, 5 or 6 and roll again otherwise. "
        f"The mean is (3.5 + 3.5 + 3.5 + 4 + 5 + 6)/6 = **{decimal(mean)}**.",
        level="stretch",
    ).higher()


def write_wins() -> Exercise:
    return ask_function(
        "write-wins",
        "Write a function `wins(mine, yours)`. It takes two lists: "
        "the faces of my fair die and the faces of yours. Of all the possible rolls of the two dice, "
        "it returns how many have my face higher than yours. On paper, describe the steps.",
        answer=wins_against,
        cases=[
            ([0, 0, 4, 4, 4, 4], [3, 3, 3, 3, 3, 3]),
            ([1, 2, 3, 4, 5, 6], [1, 2, 3, 4, 5, 6]),
            ([1, 2, 3, 4], [1, 2, 3, 4, 5, 6]),
            ([2, 2], [2, 2, 2]),
        ],
        random_case=lambda random: tuple(random.choices(range(13), k=random.randint(1, 8)) for _ in range(2)),
        hint="Use one loop for each die, to visit every cell of the grid. A tie is not a win.",
        solution="""Pair each of my faces with each of yours, and count the pairs where mine is higher.

        ```python
        def wins(mine, yours):
            count = 0
            for a in mine:
                for b in yours:
                    if a > b:
                        count += 1
            return count
        ```""",
        level="stretch",
    )
