"""The questions of chapter 11, “Your own game”."""

from fractions import Fraction
from functools import partial
from itertools import combinations, product

from dicebook import Game, dice, die
from dicebook.classroom import (
    Exercise,
    ask_blanks,
    ask_choice,
    ask_function,
    ask_number,
    ask_simulation,
    ask_why,
)
from dicebook.pictures import chance, decimal, percent, table

from . import mistakes
from .rolls import all_rolls, ways_ignoring_order
from .shared import varied
from .words import and_list, as_decimal, as_sum, pupil

JUMPS = {2: 10, 11: 3}


def move(square: int, face: int, jumps: dict[int, int] = JUMPS) -> int:
    """One move on the chapter's board of 12 squares."""
    return jumps.get(square + face, min(square + face, 12))


def mean_rolls_on(jumps: dict[int, int]) -> Fraction:
    return Game(1, die(6), partial(move, jumps=jumps), lambda square: square == 12).mean_length


def guess_cancel() -> Exercise:
    both, neither = mean_rolls_on(JUMPS), mean_rolls_on({})
    shorter, same, longer = "They make it shorter", "They cancel out", "They make it longer"
    return ask_choice(
        "guess-cancel",
        "A board has 12 squares. You start on 1, and roll a fair six-sided die until you reach or pass 12. "
        "A ladder goes up from 2 to 10, and a snake goes down from 11 to 3. "
        "Together, what do they do to the game, on average?",
        options=[shorter, same, longer],
        answer=longer if both > neither else shorter if both < neither else same,
        wrong=[
            (shorter, "The ladder comes first, but only one roll in the whole game can reach it."),
            mistakes.equally_likely(
                same, "They are the same length, but you are not equally likely to land on them."
            ),
        ],
        hint="How many tries do you get at the ladder? How many does the snake get at you?",
        solution="**They make it longer.** Only a 1 on your first roll reaches the ladder, but the snake can "
        f"catch you again and again. The mean is {decimal(both)} rolls, and {decimal(neither)} without them.",
        level="guess",
    )


@varied(
    (6, 7, 11, 9),
    [
        (sides, square, square + far, square + near)
        for sides, square in product((4, 6, 8, 10), (3, 7, 12, 15, 21, 26))
        for near, far in combinations((-2, 1, 2, 4), 2)
        if far > 0
    ],
    skill="Find the probability of a move on a board",
    syllabus="P7",
)
def next_square(sides: int, square: int, head: int, tail: int) -> Exercise:
    faces = [face for face in range(1, sides + 1) if square + face in (head, tail)]
    slides = f"Rolling {head - square} takes you to the snake's head, and down to {tail}."
    if tail > square:
        other = f"Rolling {tail - square} takes you straight there."
        wrong = [
            mistakes.misses_cases(f"1/{sides}", f"There are two ways to end on {tail}. One uses the snake."),
            mistakes.equally_likely(
                f"1/{sides - 1}", f"You can end on {sides - 1} squares, but they are not equally likely."
            ),
        ]
    else:
        other = "No other face moves you back."
        wrong = [
            mistakes.misses_cases(0, f"Square {tail} is behind you, but the snake can take you there."),
            mistakes.opposite_event(f"{sides - 1}/{sides}", "That is the probability of missing the snake."),
        ]
    return ask_number(
        "next-square",
        f"On a long board, your counter is on square {square}. The only snake goes from {head} down to "
        f"{tail}, and there is no ladder. You roll a fair die numbered 1 to {sides}, and move. "
        f"What is the probability that your move ends on square {tail}?",
        answer=f"{len(faces)}/{sides}",
        wrong=wrong,
        hint="For each face of the die, write down the square where your move ends.",
        solution=f"{slides} {other} So the probability is **{chance(len(faces), sides)}**.",
    ).method(f"Finds that you must roll {' or '.join(map(str, faces))}.")


@varied(
    (6, 3),
    product((4, 6, 8, 10, 12, 16, 20, 24), range(2, 24)),
    skill="Find the mean number of rolls in a loop",
    syllabus="beyond",
)
def leave_the_pit(sides: int, least: int) -> Exercise | None:
    stay, leave = least - 1, sides - least + 1
    if leave < 2:
        return None
    mean = Fraction(sides, leave)
    question = ask_number(
        "leave-the-pit",
        "In a board game, your counter has fallen into a pit. You roll a fair die numbered 1 to "
        f"{sides} until you get {least} or more. What is the mean number of rolls, counting the last one?",
        answer=mean,
        wrong=[
            (Fraction(leave, sides), "That is the probability of getting out. You need at least one roll."),
            mistakes.opposite_event(
                Fraction(sides, stay), f"You roll again when you stay in, with probability {stay}/{sides}."
            ),
            mistakes.misses_cases(
                1 + Fraction(stay, sides), "That stops after two rolls, but the second can fail too."
            ),
            mistakes.off_by_one(Fraction(sides, leave - 1), f"Rolling exactly {least} gets you out too."),
        ],
        hint=f"Call the mean m. With probability {leave}/{sides} it takes 1 roll. With probability "
        f"{stay}/{sides} you start again, so it takes 1 + m. Multiply and add.",
        solution=f"Call the mean m. Then m = {leave}/{sides} × 1 + {stay}/{sides} × (1 + m), which is "
        f"1 + {stay}/{sides} × m. Take {stay}/{sides} × m from both "
        f"sides, to leave {leave}/{sides} × m = 1. So m = {sides} ÷ {leave} = **{mean}**.",
    ).higher()
    return question.method(
        f"P(getting out) = {leave}/{sides}.", "Divides 1 by this, or solves an equation for the mean."
    )


def guess_race() -> Exercise:
    def take_turns(state: tuple[int, int, bool], face: int) -> tuple[int, int, bool]:
        you, friend, is_yours = state
        return (move(you, face), friend, False) if is_yours else (you, move(friend, face), True)

    wins = Game((1, 1, True), die(6), take_turns, lambda state: 12 in state).probability(
        lambda state: state[0] == 12
    )
    options = {f"About {share}%": Fraction(share, 100) for share in (50, 60, 75)}
    return ask_choice(
        "guess-race",
        "You and a friend race from square 1 to square 12, with a ladder from 2 to 10 and a snake from 11 "
        "to 3. You take turns to roll a fair six-sided die, and you go first. How often do you win?",
        options=list(options),
        answer=min(options, key=lambda name: abs(options[name] - wins)),
        wrong=[
            mistakes.equally_likely("About 50%", "The board is the same for both, but you are a roll ahead."),
            ("About 75%", "Going first helps, but only when you both need the same number of rolls."),
        ],
        hint="Who wins if you both need four rolls?",
        solution=f"**About 60%.** You win {percent(wins)} of races, since you get there first in a tie.",
        level="guess",
    )


def guess_faces() -> Exercise:
    mean = sum((Fraction(6, new) for new in range(1, 7)), Fraction(0))
    options = {f"About {rolls}": rolls for rolls in (6, 10, 15, 36)}
    return ask_choice(
        "guess-faces",
        "You roll a fair six-sided die until you have seen every face. How many rolls is that, on average?",
        options=list(options),
        answer=min(options, key=lambda name: abs(options[name] - mean)),
        wrong=[
            mistakes.expects_exactly("About 6", "Six rolls will do only if no face ever comes up twice."),
            (
                "About 10",
                "The first few faces come quickly, but the last one alone takes 6 rolls on average.",
            ),
            ("About 36", "Only the last face takes 6 rolls on average. At first, any face will do."),
        ],
        hint="How long do you wait for the first new face? How long for the last?",
        solution=f"**About 15.** The mean is {as_decimal(mean)}, and much of it is spent on the last face.",
        level="guess",
    )


def fill_waits() -> Exercise:
    waits = [Fraction(6, 6 - seen) for seen in range(6)]
    shown, total = [as_decimal(each) for each in waits], as_decimal(sum(waits))
    rows = [[f"{seen} seen", f"{6 - seen}/6", shown[seen]] for seen in range(6)]
    divide = "Divide 1 by the probability in this row."
    return ask_blanks(
        "fill-waits",
        "You roll a fair six-sided die until you have seen every face. Each row of the table is the wait for "
        "one more new face. Fill in the gaps.",
        table(["State", "P(new)", "Mean wait"], [*rows, ["Total", "", total]], title="Six waits"),
        blanks={
            "2 seen, Mean wait": divide,
            "3 seen, Mean wait": divide,
            "4 seen, P(new)": "Count the faces that you have not seen yet, out of 6.",
            "4 seen, Mean wait": divide,
            "5 seen, Mean wait": divide,
            "Total, Mean wait": "Add all six waits.",
        },
        wrong={
            "4 seen, P(new)": [mistakes.opposite_event("4/6", "That is for a face that you have seen.")],
            "Total, Mean wait": [mistakes.misses_cases(sum(waits[1:]), "The first roll counts too.")],
        },
        hint="To divide 1 by a fraction, turn the fraction upside down.",
        solution=f"The waits are {and_list(f'6/{new}' for new in range(6, 0, -1))}. "
        f"Their total is {as_sum(shown)} = **{total}** rolls.",
    ).higher()


def point_wins(point: int) -> Fraction:
    """The probability that two dice make this total before they make 7."""
    two = dice("2d6")
    return two.probability(point) / (two.probability(point) + two.probability(7))


def guess_craps() -> Exercise:
    two = dice("2d6")
    wins = two.probability(7) + two.probability(11)
    wins += sum(two.probability(point) * point_wins(point) for point in (4, 5, 6, 8, 9, 10))
    options = {"About one game in three": 33, "Just under half": 49, "Just over half": 51}
    options["About two games in three"] = 67
    return ask_choice(
        "guess-craps",
        "In craps you roll two fair dice. A first total of 7 or 11 wins, and 2, 3 or 12 loses. After any "
        "other total you roll on, and must make that total again before a 7. How often does the player win?",
        options=list(options),
        answer=min(options, key=lambda name: abs(options[name] - 100 * wins)),
        wrong=[
            ("About one game in three", "The later rolls are against you, but the first is on your side."),
            ("Just over half", "Then the casino would lose money, and would stop offering the game."),
            mistakes.misses_cases(
                "About two games in three", "That is true of games that end on the first roll. Most go on."
            ),
        ],
        hint="Who chose the rules?",
        solution=f"**Just under half.** The player wins {percent(wins)} of games, in the long run.",
        level="guess",
    )


@varied(
    (6, 5),
    [(sides, point) for sides in (4, 6, 8, 10, 12) for point in range(3, 2 * sides)],
    skill="Find the probability that one total comes before another",
    syllabus="beyond",
)
def point_first(sides: int, point: int) -> Exercise | None:
    bad, size = sides + 1, sides**2
    if point == bad:
        return None
    wins = [roll for roll in all_rolls(sides) if sum(roll) == point]
    losses = [roll for roll in all_rolls(sides) if sum(roll) == bad]
    good, ends = len(wins), len(wins) + len(losses)
    unordered = Fraction(ways_ignoring_order(wins), ways_ignoring_order(wins + losses))
    wrong = [
        mistakes.misses_cases(f"{good}/{size}", "That is for the next roll only. You may win later."),
        mistakes.equally_likely("1/2", f"There are two ways to end, but {bad} is likelier than {point}."),
        mistakes.opposite_event(f"{len(losses)}/{ends}", f"That is the probability that {bad} comes first."),
        mistakes.wrong_denominator(
            f"{good}/{len(losses)}", "Divide by all the rolls that end the game: the wins and the losses."
        ),
    ]
    if unordered not in (Fraction(good, ends), Fraction(1, 2)):
        wrong.append(mistakes.one_order_only(unordered, wins[0]))
    question = ask_number(
        "point-first",
        f"You keep rolling two fair dice, numbered 1 to {sides}. You win as soon as the total is {point}, "
        f"and lose as soon as it is {bad}. What is the probability that you win?",
        answer=f"{good}/{ends}",
        wrong=wrong,
        hint=f"Count the ways to make {point}, and the ways to make {bad}. No other roll ends the game.",
        solution=f"There are {good} ways to make {point}, and {len(losses)} ways to make {bad}. So {ends} "
        f"rolls end the game, and {good} of them win. The probability is **{chance(good, ends)}**.",
    ).higher()
    return question.method(
        f"Counts {good} ways to win and {len(losses)} ways to lose.", f"Divides by {ends}."
    )


def five_straight() -> Exercise:
    straight = die(6).hands(5, lambda hand: hand in [(1, 2, 3, 4, 5), (2, 3, 4, 5, 6)]).probability(True)
    return ask_number(
        "five-straight",
        "You roll five fair six-sided dice. You win with a straight: 1, 2, 3, 4, 5 or 2, 3, 4, 5, 6, "
        "in any order. What is the probability that you win?",
        answer=straight,
        wrong=[
            mistakes.ignores_order("2/7776", "Each straight can land on the five dice in many orders."),
            mistakes.misses_cases("120/7776", "That is for one of the straights. There are two."),
            ("720/7776", "That counts any five different faces, but 1, 2, 3, 5, 6 is not a straight."),
        ],
        hint="Five dice have 7776 outcomes. For one straight, the first die can show any of five faces. "
        "How many are left for the second?",
        solution="Each straight can land in 5 × 4 × 3 × 2 × 1 = 120 orders, and there are two straights. "
        f"Five dice have 6⁵ = 7776 outcomes, so the probability is 240/7776 = **{straight}**, "
        f"or about {percent(straight)}.",
    ).higher()


@varied(
    (48, 500),
    product(range(40, 50), (200, 300, 500, 800, 1500, 2000)),
    skill="Find the mean loss over many games",
    syllabus="P2",
)
def slow_loss(share: int, games: int) -> Exercise:
    wins = share * games // 100
    losses = games - wins
    return ask_number(
        "slow-loss",
        f"You have a {share}% chance of winning a game. A win gains you 1 counter, and otherwise you lose 1 "
        f"counter. You play {games:,} games. How many counters worse off are you, on average?",
        answer=losses - wins,
        wrong=[
            mistakes.misses_cases(losses, "That is what the lost games cost. Take off what the wins gain."),
            (wins - losses, "Yes, it is a loss. How many counters are lost? Leave out the minus sign."),
            (wins, "That is the number of wins to expect. Compare it with the number of losses."),
            (games // 2 - wins, "You have that many wins too few, but also that many losses too many."),
            mistakes.equally_likely(0, "Winning and losing are not equally likely, so they do not cancel."),
        ],
        hint="How many of the games do you expect to win? How many do you expect to lose?",
        solution=f"You expect to win {share}% of {games:,} = {wins:,} games, and to lose {losses:,}. "
        f"So you are {losses:,} − {wins:,} = **{losses - wins}** counters worse off.",
        level="warm-up",
    ).method(f"Expects {wins:,} wins and {losses:,} losses.", "Subtracts one from the other.")


def pick_the_state() -> Exercise:
    total, last, rolls = "Your total so far", "The last face that you rolled", "How many rolls you have had"
    return ask_choice(
        "pick-the-state",
        "In a game, you roll a die again and again, and add up the faces. You win by reaching exactly 20, "
        "and lose if you go past it. Which of these will do as the state?",
        options=[last, total, rolls],
        answer=total,
        wrong=[
            (last, "Two players have each just rolled a 3. Can you tell who could win on the next roll?"),
            (rolls, "After four rolls you could have 4 or 19, and those are very different."),
        ],
        hint="A friend takes over your game. What must you tell them?",
        solution="**Your total so far.** It tells you which faces win and which lose. "
        "How you reached it makes no difference.",
        level="warm-up",
    )


@varied(
    (10, 7),
    [(toys, toys - left) for toys in range(4, 21) for left in (2, 3, 4) if toys - left > 1],
    skill="Find the mean wait to finish a set",
    syllabus="beyond",
)
def finish_the_set(toys: int, owned: int) -> Exercise:
    left = toys - owned
    waits = [Fraction(toys, new) for new in range(left, 0, -1)]
    question = ask_number(
        "finish-the-set",
        f"Each box of cereal holds one of {toys} different toys, all equally likely. You have {owned} "
        "different toys so far. How many boxes will it take from now to finish the set, on average?",
        answer=sum(waits),
        wrong=[
            mistakes.expects_exactly(left, "That needs a new toy in every box. Some will be repeats."),
            mistakes.misses_cases(waits[0], "That is the wait for the next new toy. Add the later waits."),
            (toys, "The waits are not all the same. Each new toy makes the next one harder to find."),
            (toys * left, f"Only the last toy takes {toys} boxes. Until then, more than one toy will do."),
        ],
        hint=f"The next box has a new toy with probability {left}/{toys}. What is the mean wait for it?",
        solution=f"The probability of a new toy is {and_list(f'{n}/{toys}' for n in range(left, 0, -1))} in "
        f"turn. Add the mean waits: {as_sum(f'{toys}/{n}' for n in range(left, 0, -1))} = **{sum(waits)}**.",
        level="core",
    ).higher()
    return question.method(
        f"Finds a mean wait of {toys}/{left} for the next new toy.", "Adds the waits for all the rest."
    )


@varied(
    (6, 10),
    product((4, 6, 8, 10, 12), range(7, 20, 2)),
    skill="Explain why only the state matters",
    syllabus="beyond",
)
def why_no_sooner(sides: int, rolls: int) -> Exercise:
    name = pupil(sides + rolls)
    return ask_why(
        "why-no-sooner",
        f"{name} is collecting all the faces of a fair die numbered 1 to {sides}, and needs just one more. "
        f"The last {rolls} rolls have all missed it. {name} says, “The mean wait is {sides} rolls, and I "
        f"have had {rolls} already, so it should come very soon.” Is {name} right? Explain.",
        points=[
            f"No: the rolls are independent, so each still has a probability of 1/{sides}.",
            f"The state has not changed, so the mean wait from now is still {sides} rolls.",
        ],
        starters=["The earlier rolls", "So the mean wait from now is"],
        hint="What was the state before those rolls? What is it now?",
        solution=f"No. The rolls are independent, so the probability is still 1/{sides}. Each miss was a "
        f"loop back to the same state, with one face to go. So the mean wait is still {sides} more rolls.",
    )


@varied(
    (6, 6),
    product((4, 6, 8, 10, 12, 16, 20), range(2, 21)),
    skill="Find how often the first player wins",
    syllabus="beyond",
)
def first_to_roll(sides: int, least: int) -> Exercise | None:
    if least > sides:
        return None
    hit = Fraction(sides - least + 1, sides)
    miss = 1 - hit
    wins = hit / (1 - miss**2)
    target = f"{least}" if least == sides else f"{least} or more"
    question = ask_number(
        "first-to-roll",
        f"You and a friend take turns to roll a fair die numbered 1 to {sides}. The first to roll {target} "
        "wins. You go first. What is the probability that you win? Give a fraction.",
        answer=wins,
        wrong=[
            mistakes.misses_cases(hit, "That is for your first roll. If you both miss, you roll again."),
            mistakes.equally_likely(
                "1/2", "You have the same die, but you can win before your friend rolls."
            ),
            mistakes.opposite_event(1 - wins, "That is the probability that your friend wins."),
            mistakes.misses_cases(hit + miss**2 * hit, "That is for two of your rolls. The loop can go on."),
        ],
        hint="Call it w. Either you win at once, or you both miss and are back at the start.",
        solution=f"Call it w. You win at once with probability {hit}. You both miss with probability "
        f"{miss} × {miss} = {miss**2}, and are back at the start. So w = {hit} + {miss**2} × w. "
        f"That leaves {1 - miss**2} × w = {hit}, so w = **{wins}**.",
        level="core",
    ).higher()
    return question.method(f"P(both miss) = {miss**2}.", f"Solves w = {hit} + {miss**2} × w.")


def two_sixes() -> Exercise:
    game = Game(0, die(6), lambda run, face: run + 1 if face == 6 else 0, lambda run: run == 2)
    return ask_number(
        "two-sixes",
        "You roll a fair six-sided die until you get two sixes in a row. What is the mean number of rolls?",
        answer=game.mean_length,
        wrong=[
            mistakes.misses_cases(12, "That is for any two sixes. Here a miss sends you back to the start."),
            mistakes.rule_out_of_range(
                36, "1 ÷ p needs the same probability on every roll. Here it depends on the roll before."
            ),
            (72, "That rolls in separate pairs. But the second and third rolls could be the two sixes."),
        ],
        hint="The state is your run of sixes: 0, 1 or 2. Write an equation for the mean from 0, and from 1.",
        solution="Let m be the mean from the start, and n the mean just after one six. The first six takes 6 "
        "rolls on average, so m = 6 + n. One more roll either ends the game or sends you back, so "
        f"n = 1 + 5/6 × m. Together, m = 7 + 5/6 × m, so m = **{game.mean_length}**.",
        level="stretch",
    ).higher()


def write_bounce() -> Exercise:
    return ask_function(
        "write-bounce",
        "A board has 12 squares, and no snakes or ladders. You must land on 12 exactly, and if you roll too "
        "much you bounce back: from 10, a 5 takes you to 11, 12, 11, 10 and then 9. Write a function "
        "`bounce(square, face)` that returns the square where the move ends. On paper, describe the steps.",
        answer=lambda square, face: 12 - abs(12 - square - face),
        cases=[(10, 5), (3, 4), (8, 4), (11, 6), (11, 2)],
        random_case=lambda random: (random.randint(1, 11), random.randint(1, 6)),
        hint="Add the face to the square. If that is past 12, how far past is it?",
        solution="""Move forward. If that takes you past 12, go back from 12 by the extra.

        ```python
        def bounce(square, face):
            extra = square + face - 12
            if extra > 0:
                return 12 - extra
            return square + face
        ```""",
        level="stretch",
    )


def simulate_point() -> Exercise:
    def ways_to_end(point: int, roll: str = "2d6") -> dict[bool, int]:
        return {True: dice(roll).counts[point], False: dice(roll).counts[7]}

    def wins(point: int) -> int:
        return ways_to_end(point)[True]

    return ask_simulation(
        "simulate-point",
        "Write a function `makes_point(point)` that simulates the end of a game of craps. It rolls two fair "
        "six-sided dice again and again. It returns `True` as soon as the total is `point`, and `False` as "
        "soon as it is 7. On paper, describe the steps.",
        answer=ways_to_end,
        cases=[4, 6, 10],
        wrong=[
            (
                lambda point: {True: wins(point), False: 36 - wins(point)},
                "That fits stopping after one roll. If the total is not the point or 7, roll again.",
            ),
            (
                lambda point: {True: 1, False: 1},
                "That fits equally likely totals, as from `randint(2, 12)`. Roll two dice, and add them.",
            ),
            (
                lambda point: {True: 6, False: wins(point)},
                "`True` and `False` may be the wrong way round. `True` means that the point came first.",
            ),
            (
                lambda point: ways_to_end(point, "2d7"),
                "That fits dice with seven faces. `randint(1, 6)` includes both 1 and 6.",
            ),
            (
                lambda point: {True: 6 * wins(point), False: 36 - wins(point)},
                "That fits rolling afresh to test for 7. Roll once, and use that total in both tests.",
            ),
            (
                lambda point: True,
                "Your player never loses. Test for 7, and roll each die separately: one die doubled is "
                "never 7.",
            ),
        ],
        runs=20_000,
        hint="`while True:` repeats until a `return` ends the function. Roll both dice inside the loop.",
        solution="""Add two dice. The point wins, 7 loses, and any other total means roll again.

        ```python
        def makes_point(point):
            while True:
                total = randint(1, 6) + randint(1, 6)
                if total == point:
                    return True
                if total == 7:
                    return False
        ```""",
        level="stretch",
    )
