"""Exam-style questions on one event: ratios, tables of probabilities, estimates and sample spaces."""

from fractions import Fraction
from itertools import combinations, permutations, product
from math import gcd

from dicebook import pictures
from dicebook.classroom import Exercise, ask_blanks, ask_number, ask_parts

from . import mistakes
from .exam import expected, hundredths, reason
from .shared import varied
from .words import and_list, as_decimal, as_list, as_sum, pupil, worked_sum


@varied(
    (3, 4, 2, 5),
    [(*shares, each) for shares in permutations(range(2, 9), 3) for each in (3, 4, 5)],
    skill="A probability from a ratio",
    syllabus="P3 P4",
)
def bus_ratio(seven: int, eight: int, nine: int, each: int) -> Exercise | None:
    shares = seven + eight + nine
    if gcd(seven, eight, nine) > 1 or shares * each > 72:
        return None
    return ask_parts(
        "bus-ratio",
        f"The pupils on a school bus are in Years 7, 8 and 9, in the ratio {seven} : {eight} : {nine}. "
        "One of them is picked at random.",
        ask_number(
            "a",
            "Work out the probability that this pupil is in Year 8.",
            answer=f"{eight}/{shares}",
            wrong=[
                mistakes.wrong_denominator(
                    f"{eight}/{seven + nine}", "That compares Year 8 with the others. Use all the shares."
                ),
                mistakes.equally_likely(
                    "1/3", "There are three year groups, but they are not the same size."
                ),
            ],
            hint="How many shares are there altogether?",
            solution=f"There are {worked_sum([seven, eight, nine])} shares, so it is **{eight}/{shares}**.",
        ).method(f"{shares} shares in all"),
        ask_number(
            "b",
            "Write down the probability that this pupil is **not** in Year 8.",
            answer=f"{seven + nine}/{shares}",
            wrong=[
                mistakes.misses_cases(f"{nine}/{shares}", "That is Year 9 only. Year 7 counts too."),
                mistakes.equally_likely("2/3", "Count the shares, and not the year groups."),
            ],
            hint="The two probabilities add up to 1.",
            solution=f"1 − {eight}/{shares} = **{seven + nine}/{shares}**.",
        ).follows("1 − {a}"),
        ask_number(
            "c",
            f"There are {seven * each} Year 7 pupils on the bus. How many pupils are on the bus altogether?",
            answer=shares * each,
            wrong=[
                (
                    seven * each * shares,
                    f"The {seven * each} pupils are {seven} shares. Find one share first.",
                ),
                mistakes.misses_cases((eight + nine) * each, "That is Years 8 and 9. Add Year 7."),
            ],
            hint="Find the number of pupils in one share.",
            solution=f"One share is {seven * each} ÷ {seven} = {each} pupils. "
            f"{shares} × {each} = **{shares * each}**.",
        ).method(f"{seven * each} ÷ {seven} = {each} in one share"),
        level="warm-up",
    )


@varied(
    (45, 15, 40),
    product(range(25, 65, 5), range(5, 30, 5), (20, 40)),
    skill="Finding the error when probabilities add to 1",
    syllabus="P4 P2",
)
def hockey_error(win: int, draw: int, matches: int) -> Exercise:
    name, lose = pupil(win // 5 + draw), hundredths(100 - win - draw)
    wins, draws = hundredths(win), hundredths(draw)
    return ask_parts(
        "hockey-error",
        f"In each match, a hockey team wins with probability {wins} and draws with probability {draws}. "
        f"{name} says, “The probability that the team loses is 1 − {wins} = {hundredths(100 - win)}.”",
        reason(
            "a",
            f"What mistake has {name} made?",
            "A draw has been counted as a loss.",
            [
                mistakes.equally_likely(
                    "Each of the three results has probability 1/3.", "The results are not equally likely."
                ),
                ("The two probabilities should have been multiplied.", "Only one match is being played."),
            ],
            points=[
                f"Draws have been left out, or {hundredths(100 - win)} is the probability of not winning."
            ],
            hint="How many results can a match have?",
            turn=win // 5 + matches,
        ),
        ask_number(
            "b",
            "Work out the correct probability that the team loses.",
            answer=lose,
            wrong=[
                mistakes.opposite_event(hundredths(win + draw), "That is a win or a draw. Take it from 1."),
                mistakes.misses_cases(hundredths(100 - draw), "Take off the probability of a win as well."),
            ],
            hint="A win, a draw and a loss have probabilities that add up to 1.",
            solution=f"1 − {wins} − {draws} = **{lose}**.",
        ).method(f"1 − ({wins} + {draws})"),
        expected(
            "c",
            f"The team plays {matches} matches. How many losses would you expect?",
            lose,
            matches,
            "{b}",
        ),
        level="warm-up",
    )


@varied(
    (35, 11, 3, 800),
    product(range(20, 50), range(6, 16), (2, 3, 4), (600, 800, 900, 1200)),
    skill="A table of probabilities in x",
    syllabus="P4 P2",
)
def travel_in_x(walk: int, x: int, times: int, pupils: int) -> Exercise | None:
    shares = times + 1
    car = 100 - walk - shares * x
    if not 10 <= car <= 30 or car == walk:
        return None
    walks, cars, left, answer = (hundredths(each) for each in (walk, car, shares * x, x))
    table = pictures.table(
        ["Travel", "Walk", "Car", "Bus", "Cycle"],
        [["Probability", walks, cars, f"{times}x", "x"]],
        title="Ways of getting to school",
    )
    return ask_parts(
        "travel-in-x",
        "Each pupil at a school gets there in one of four ways. "
        "The table shows the probabilities for a pupil who is picked at random.",
        ask_number(
            "a",
            "Work out the value of x.",
            answer=answer,
            wrong=[
                (left, f"That is {shares}x, which is the bus and the cycle together."),
                mistakes.equally_likely(
                    hundredths(Fraction(shares * x, 2)), f"The bus is {times} times as likely as the cycle."
                ),
                mistakes.off_by_one(
                    Fraction(shares * x, 100 * times), f"{times}x + x is {shares}x, so divide by {shares}."
                ),
            ],
            hint="The four probabilities add up to 1. Write that as an equation.",
            solution=f"{times}x + x = 1 − {walks} − {cars} = {left}. "
            f"So x = {left} ÷ {shares} = **{answer}**.",
        ).method(f"1 − ({walks} + {cars}), or {left}", f"{shares}x = {left}"),
        expected(
            "b",
            f"The school has {pupils} pupils. How many come by bus?",
            hundredths(times * x),
            pupils,
            f"{times} × {{a}}",
        ),
    ).showing(table)


@varied(
    (4, 5, 8, 350),
    [
        (*pair, share, bulbs)
        for pair in permutations(range(2, 8), 2)
        for share, bulbs in product(range(5, 14), (150, 200, 250, 300, 400))
    ],
    skill="Sharing a probability in a ratio",
    syllabus="P4 P2",
)
def tulip_ratio(yellow: int, white: int, share: int, bulbs: int) -> Exercise | None:
    shares = yellow + white
    rest = shares * share
    if gcd(yellow, white) > 1 or not 50 < rest < 90 or yellow * share * bulbs % 100:
        return None
    red, left, answer = hundredths(100 - rest), hundredths(rest), hundredths(yellow * share)
    return ask_parts(
        "tulip-ratio",
        "A sack holds bulbs for red, yellow and white tulips only. "
        f"The probability that a bulb taken at random is for a red tulip is {red}. "
        f"The ratio of yellow to white is {yellow} : {white}.",
        ask_number(
            "a",
            "Work out the probability that a bulb taken at random is for a yellow tulip.",
            answer=answer,
            wrong=[
                mistakes.wrong_denominator(
                    f"{yellow}/{shares}",
                    "That leaves out the red tulips. Share only the probability that is left.",
                ),
                mistakes.equally_likely(
                    hundredths(Fraction(rest, 2)), "Yellow and white are not equally likely."
                ),
                (hundredths(white * share), "That is the probability of white."),
            ],
            hint="Find the probability of yellow or white, and share it in the ratio.",
            solution=f"Yellow and white share 1 − {red} = {left}. One share is {left} ÷ {shares} = "
            f"{hundredths(share)}. Yellow has {yellow} shares, which is **{answer}**.",
        ).method(f"1 − {red}, or {left}", f"{left} ÷ {shares}"),
        expected(
            "b",
            f"A gardener takes {bulbs} of the bulbs at random. Estimate how many are for yellow tulips.",
            answer,
            bulbs,
            "{a}",
        ),
        level="stretch",
    )


@varied(
    (40, 27, 9, 600),
    product((40, 50, 60, 80), range(22, 60), range(6, 16), (400, 600, 900, 1200)),
    skill="An estimate from a survey",
    syllabus="P3 P1 P2 P5",
)
def late_trains(trains: int, on_time: int, late: int, month: int) -> Exercise | None:
    early = trains - on_time - late
    if not 2 <= early < late or late * month % trains:
        return None
    table = pictures.table(
        ["Arrival", "Early", "On time", "Late"],
        [["Frequency", early, on_time, late]],
        title="Trains recorded",
    )
    name = pupil(on_time + late)
    return ask_parts(
        "late-trains",
        f"{name} records the arrivals of a random sample of the trains at a station. "
        "The table shows the results.",
        ask_number(
            "a",
            "Estimate the probability that a train at this station is late.",
            answer=f"{late}/{trains}",
            wrong=[
                mistakes.wrong_denominator(
                    f"{late}/{trains - late}", "Divide by all the trains, late ones too."
                ),
                mistakes.equally_likely(
                    "1/3", "The three results are not equally likely. Use the frequencies."
                ),
            ],
            hint="How many trains were recorded?",
            solution=f"There were {worked_sum([early, on_time, late])} trains, so it is **{late}/{trains}**.",
        ).method(f"{trains} trains in all"),
        expected(
            "b",
            f"Next month, {month} trains will arrive at the station. Estimate how many will be late.",
            f"{late}/{trains}",
            month,
            "{a}",
        ),
        reason(
            "c",
            f"How could {name} get a more reliable estimate of the probability?",
            "Record many more trains.",
            [
                mistakes.trusts_small_samples(
                    "Use only the last ten trains.", "With fewer trials, luck makes more difference."
                ),
                ("Record only trains in the rush hour.", "Those trains may not be like the rest."),
            ],
            points=["Record more trains, or use a larger sample."],
            hint="What happens to a relative frequency as the trials go on?",
            turn=late,
        ),
        level="warm-up",
    ).showing(table)


@varied(
    ((20, 100, 30), (13, 81, 26), 500),
    [
        (sown, tuple(each * rate // 100 + luck for each, luck in zip(sown, lucks, strict=True)), packet)
        for sizes in ((20, 30, 100), (10, 40, 150), (25, 50, 125), (20, 60, 170))
        for sown, lucks in product(permutations(sizes), ((1, -3, 2), (-2, 2, 0), (0, 1, -1)))
        for rate, packet in product((60, 70, 80), (400, 500, 600))
    ],
    skill="Combining trials for a better estimate",
    syllabus="P5 P3 P2",
)
def seed_trials(sown: tuple[int, ...], grew: tuple[int, ...], packet: int) -> Exercise | None:
    names, shares = ["Asha", "Leo", "Mei"], list(map(Fraction, grew, sown))
    if (
        sum(grew) * packet % sum(sown)
        or max(shares) >= 1
        or len({*shares, Fraction(sum(grew), sum(sown))}) < 4
    ):
        return None
    most, few, some = (names[sown.index(each)] for each in (max(sown), *sorted(sown)[:2]))
    pooled, best = f"{sum(grew)}/{sum(sown)}", shares[names.index(most)]
    table = pictures.table(["Gardener", *names], [["Sown", *sown], ["Grew", *grew]], title="Seeds")
    return ask_parts(
        "seed-trials",
        "Three gardeners sow the same kind of seed, in the same conditions. The table shows how many grew.",
        reason(
            "a",
            "Whose results give the most reliable estimate of the probability that a seed grows? "
            "Give a reason.",
            f"{most}’s, because {most} sowed the most seeds.",
            [
                mistakes.trusts_small_samples(
                    f"{few}’s, because a few seeds are easier to count.",
                    "In a small sample, luck matters more.",
                ),
                (f"{some}’s, because that sample is the middle size.", "A larger sample is steadier still."),
            ],
            points=[f"{most}, with the reason that {most} sowed the most seeds."],
            hint="Who did the most trials?",
            turn=sown.index(max(sown)),
        ),
        ask_number(
            "b",
            "Use all the results to estimate the probability that a seed grows.",
            answer=pooled,
            wrong=[
                mistakes.misses_cases(best, f"That uses only {most}’s seeds. Put all three together."),
                (
                    sum(shares, Fraction()) / 3,
                    "That is the mean of three estimates. Add the counts instead.",
                ),
            ],
            hint="Add the seeds that grew, and add the seeds that were sown.",
            solution=f"{worked_sum(grew)} grew, out of {worked_sum(sown)}. The estimate is **{pooled}**.",
        ).method(f"{sum(grew)} grew, or {sum(sown)} were sown"),
        expected(
            "c",
            f"Use your answer to (b) to estimate how many seeds will grow from a packet of {packet}.",
            pooled,
            packet,
            "{b}",
        ),
    ).showing(table)


@varied(
    ((6, 9, 14, 32), 5000),
    product(
        product((2, 3, 6, 7), (8, 9, 11), (12, 14, 18, 22), (26, 30, 32, 34, 38)), (3000, 5000, 6000, 8000)
    ),
    skill="Reading relative frequencies as trials go on",
    syllabus="P5 P3 P2",
)
def chipped_mugs(chipped: tuple[int, ...], made: int) -> Exercise | None:
    checked = (50, 100, 200, 400)
    shares = list(map(Fraction, chipped, checked))
    if len(set(shares)) < 4:
        return None
    first, _, third, last = written = [as_decimal(each) for each in shares]
    table = pictures.table(
        ["Mugs checked", *checked], [["Relative frequency", *written]], title="Chipped mugs"
    )
    return ask_parts(
        "chipped-mugs",
        "A factory checks its mugs one at a time. "
        "The table shows the relative frequency of a chipped mug, among all those checked so far.",
        ask_number(
            "a",
            "How many of the first 200 mugs were chipped?",
            answer=chipped[2],
            wrong=[
                (third, "That is the relative frequency. Turn it into a number of mugs."),
                mistakes.opposite_event(200 - chipped[2], "That is the number that were not chipped."),
            ],
            hint="Relative frequency = frequency ÷ number of trials.",
            solution=f"{third} × 200 = **{chipped[2]}**.",
        ).method(f"{third} × 200"),
        ask_number(
            "b",
            "Write down the best estimate of the probability that a mug is chipped.",
            answer=last,
            wrong=[
                mistakes.trusts_small_samples(first, "That comes from the fewest mugs. Use the most."),
                (
                    as_decimal(sum(shares, Fraction()) / 4),
                    "The last column already includes all the others.",
                ),
            ],
            hint="Which column has the most trials?",
            solution=f"The most trials give the best estimate, which is **{last}**.",
        ),
        expected(
            "c", f"The factory makes {made} mugs a week. Estimate how many are chipped.", last, made, "{b}"
        ),
    ).showing(table)


@varied(
    ((2, 3, 6), (2, 3, 5, 8), 10, 120),
    product(
        combinations(range(1, 8), 3),
        ((2, 3, 5, 8), (1, 2, 6, 9), (3, 4, 7, 8)),
        (9, 10, 11),
        (60, 120, 180, 240),
    ),
    skill="Completing a sample space and using it",
    syllabus="P7 P6 P2",
)
def two_boxes(red: tuple[int, ...], blue: tuple[int, ...], least: int, players: int) -> Exercise | None:
    totals = [a + b for a, b in product(red, blue)]
    wins = sum(each >= least for each in totals)
    if least not in totals or not 2 < wins < 6:
        return None
    hidden = [(red[0], blue[3]), (red[1], blue[2]), (red[2], blue[1]), (red[2], blue[3])]
    if len({a + b for a, b in hidden}) < 4:
        return None
    table = pictures.table(
        ["+", *(f"Blue {b}" for b in blue)],
        [[f"Red {a}", *(a + b for b in blue)] for a in red],
        title="Scores",
    )
    return ask_parts(
        "two-boxes",
        f"At a school fair, a red box holds three tickets, numbered {and_list(red)}. "
        f"A blue box holds four, numbered {and_list(blue)}. A player takes one ticket from each box at "
        "random, adds the numbers to get a score, and puts the tickets back.",
        ask_blanks(
            "a",
            "Complete the table of scores.",
            table,
            blanks={f"Red {a}, Blue {b}": f"Add {a} and {b}." for a, b in hidden},
            hint="Add the number for the row to the number for the column.",
            solution=f"The missing scores are {and_list(a + b for a, b in hidden)}.",
        ),
        ask_number(
            "b",
            f"A score of {least} or more wins a prize. Work out the probability that a player wins.",
            answer=f"{wins}/12",
            wrong=[
                mistakes.off_by_one(
                    f"{wins - totals.count(least)}/12", f"A score of exactly {least} wins too."
                ),
                mistakes.adds_for_multiplies(f"{wins}/7", "There are 3 × 4 outcomes, and not 3 + 4."),
            ],
            hint="Count the cells of the table that win.",
            solution=f"{wins} of the 12 outcomes win, so it is **{wins}/12**.",
        ).method(f"{wins} winning outcomes, or 12 in all"),
        expected(
            "c",
            f"{players} people play once each. How many would you expect to win?",
            f"{wins}/12",
            players,
            "{b}",
        ),
        level="warm-up",
    )


FILLINGS = ["cheese", "egg", "tuna", "falafel", "chicken"]
DRINKS = ["juice", "water", "milk", "tea"]


@varied(
    (4, 3, 2, 180),
    product((3, 4, 5), (3, 4), (2, 3, 4), (60, 120, 160, 180, 240, 300, 360)),
    skill="Listing combinations to find a probability",
    syllabus="P7 P6 P2",
)
def packed_lunch(fillings: int, drinks: int, liked: int, lunches: int) -> Exercise | None:
    size, ways = fillings * drinks, liked * (drinks - 1)
    if liked >= fillings or lunches * ways % size:
        return None
    name, likes = (
        pupil(lunches // 60 + size),
        " or ".join([as_list(FILLINGS[: liked - 1]), FILLINGS[liked - 1]]),
    )
    return ask_parts(
        "packed-lunch",
        f"A packed lunch has one sandwich and one drink. The sandwiches are {and_list(FILLINGS[:fillings])}. "
        f"The drinks are {and_list(DRINKS[:drinks])}. Every combination is equally likely.",
        ask_number(
            "a",
            "By making a list, or otherwise, find how many different lunches there are.",
            answer=size,
            wrong=[mistakes.adds_for_multiplies(fillings + drinks, "Each sandwich can go with every drink.")],
            hint="Take each sandwich in turn, and pair it with every drink.",
            solution=f"Each of the {fillings} sandwiches goes with {drinks} drinks, so there are **{size}**.",
        ).method(f"A list in order with at most two missing, or {fillings} × {drinks}"),
        ask_number(
            "b",
            f"{name} wants {likes}, with any drink except milk. "
            f"{name} is given a lunch at random. Work out the probability that it suits {name}.",
            answer=f"{ways}/{size}",
            wrong=[
                mistakes.misses_cases(
                    f"{liked}/{fillings}", "That is the sandwich alone. Leave out the milk."
                ),
                mistakes.opposite_event(f"{liked}/{size}", "Those are the lunches with milk."),
            ],
            hint="Tick the lunches on your list that suit.",
            solution=f"{liked} sandwiches go with {drinks - 1} drinks, which is {ways} lunches: "
            f"**{ways}/{size}**.",
        )
        .method(f"{ways} lunches suit")
        .follows(f"{ways} ÷ {{a}}"),
        expected(
            "c",
            f"A kitchen packs {lunches} lunches. How many would you expect to suit {name}?",
            f"{ways}/{size}",
            lunches,
            "{b}",
        ),
        level="warm-up",
    )


@varied(
    (25, 3, 200, 50, 2),
    product((20, 25, 30, 40), (3, 4, 6, 7), (120, 200, 240, 300, 400), (40, 50, 60, 80), (2, 3)),
    skill="Estimating the profit from a game",
    syllabus="P2",
)
def hook_a_duck(ducks: int, stars: int, goes: int, pence: int, prize: int) -> Exercise | None:
    winners, takings = goes * stars // ducks, goes * pence // 100
    profit = takings - winners * prize
    if goes * stars % ducks or profit < 20:
        return None
    return ask_parts(
        "hook-a-duck",
        f"A charity stall has {ducks} plastic ducks, and {stars} of them have a hidden star. A player pays "
        f"{pence}p, hooks a duck at random, and puts it back. A star wins £{prize}. "
        f"The game is played {goes} times.",
        ask_number(
            "a",
            "How many wins would you expect?",
            answer=winners,
            wrong=[
                mistakes.opposite_event(goes - winners, "That is the number of games that are lost."),
                (f"{stars}/{ducks}", f"That is the probability of a win. How many wins in {goes} games?"),
            ],
            hint="Find the probability of a win first.",
            solution=f"{stars}/{ducks} × {goes} = **{winners}**.",
        ).method(f"{stars}/{ducks} × {goes}"),
        ask_number(
            "b",
            "The stall keeps every payment, even from a winner. Estimate its profit, in £.",
            answer=profit,
            wrong=[
                (takings, "That is what the stall takes. Now take off the prizes."),
                (winners * prize, "That is what the prizes cost. Take it from what the players pay."),
                (100 * profit, "That is in pence. Give it in pounds."),
            ],
            hint="Profit = what the players pay − what the prizes cost.",
            solution=f"The players pay {goes} × {pence}p = £{takings}. The prizes cost {winners} × £{prize} "
            f"= £{winners * prize}. The profit is **£{profit}**.",
        )
        .method(f"{goes} × {pence}p = £{takings}", f"{winners} × £{prize} = £{winners * prize}")
        .follows(f"{takings} − {prize} × {{a}}"),
        level="stretch",
    )


@varied(
    (15, 10, 2),
    product(range(8, 21), (5, 10, 15, 20), (2, 3)),
    skill="Solving for x, then combining events",
    syllabus="P4 P8",
)
def cafe_in_x(x: int, more: int, times: int) -> Exercise | None:
    shares = times + 2
    juice, tea = 100 - shares * x - more, x + more
    if not 5 <= juice <= 35:
        return None
    answer, extra, known, teas = (hundredths(each) for each in (x, more, juice, tea))
    left = hundredths(shares * x)
    table = pictures.table(
        ["Drink", "Coffee", "Tea", "Cocoa", "Juice"],
        [["Probability", f"{times}x", f"x + {extra}", "x", known]],
        title="Drinks in the café",
    )
    return (
        ask_parts(
            "cafe-in-x",
            "Each customer in a café buys one of four drinks. The table shows the probabilities.",
            ask_number(
                "a",
                "Work out the value of x.",
                answer=answer,
                wrong=[
                    mistakes.misses_cases(
                        Fraction(100 - juice, 100 * shares), f"Take off the {extra} as well."
                    ),
                    (left, f"That is {shares}x."),
                ],
                hint="Add the four probabilities, and set the sum equal to 1.",
                solution=f"{as_sum([f'{shares}x', extra, known])} = 1, "
                f"so {shares}x = {left} and x = **{answer}**.",
            ).method(f"{times}x + x + {extra} + x + {known} = 1", f"{shares}x = {left}"),
            ask_number(
                "b",
                "Two customers choose independently. Work out the probability that they both buy tea.",
                answer=as_decimal(Fraction(tea, 100) ** 2),
                wrong=[
                    mistakes.adds_for_multiplies(hundredths(2 * tea), "You added. For “and”, multiply."),
                    (as_decimal(Fraction(x, 100) ** 2), f"That is cocoa twice. Tea is x + {extra}."),
                ],
                hint="Find the probability of tea first.",
                solution=f"Tea has probability {answer} + {extra} = {teas}. "
                f"{teas} × {teas} = **{as_decimal(Fraction(tea, 100) ** 2)}**.",
            )
            .method(f"{teas} × {teas}")
            .follows(f"({{a}} + {extra}) × ({{a}} + {extra})"),
        )
        .showing(table)
        .higher()
    )
