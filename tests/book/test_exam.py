"""Every variant of every exam-style question, solved from its printed words by listing the outcomes.

A solver gets a question's text and its numbers, and gives the answer to each part. It uses nothing from the
package. For a reason it gives a test of the options, which exactly one must pass.
"""

import re
from fractions import Fraction as F
from itertools import permutations, product

import pytest
import sympy

from dicebook_site.apps.paper_pairs import marks_for
from tests.chapters import EXAMS, questions


def share(outcomes, event, given=lambda _: True):
    kept = [each for each in outcomes if given(each)]
    return F(sum(map(bool, map(event, kept))), len(kept))


def crowd(**counts):
    """So many of each kind."""
    return [kind for kind, count in counts.items() for _ in range(int(count))]


def only(candidates):
    (found,) = candidates
    return found


def count(people, *letters):
    return sum(all(letter in each for letter in letters) for each in people)


def trials(*chances):
    """Equally likely outcomes for some independent events: whether each of them happens."""
    return list(product(*([True] * p.numerator + [False] * (p.denominator - p.numerator) for p in chances)))


def row(text, name):
    return re.search(rf"(?m)^{name} \| (.*)", text)[1].split(" | ")


def shown(text):
    """The entries of a diagram that are not blank."""
    found = re.findall(r"(?m)^([A-Z][\w ,]*): (?!blank)(.*)$", text)
    return dict(found)


def says(phrase):
    return lambda option: phrase in option


def holds_for(**value):
    def holds(option):
        left, right = option.translate(str.maketrans("×−", "*-")).split("=")
        return sympy.sympify(f"{left} - ({right})").subs(value) == 0

    return holds


def roots(text):
    lead, middle, sign, last = re.search(r"Show that (\d*)[nx]² − (\d*)[nx] ([−+]) (\d+) = 0", text).groups()
    last = int(last) if sign == "+" else -int(last)
    return [x for x in range(1, 60) if int(lead or 1) * x * x - int(middle or 1) * x + last == 0]


def bus_ratio(text, n):
    ratio, sevens = n[3:6], int(re.search(r"There are (\d+) Year 7", text)[1])
    buses = (crowd(a=k * ratio[0], b=k * ratio[1], c=k * ratio[2]) for k in range(1, 20))
    bus = only(each for each in buses if each.count("a") == sevens)
    return share(bus, "b".__eq__), share(bus, "b".__ne__), len(bus)


def hockey_error(text, n):
    matches = int(re.search(r"plays (\d+)", text)[1])
    results = (crowd(w=100 * n[0], d=100 * n[1]) + ["l"] * 100)[:100]
    return says("draw"), share(results, "l".__eq__), matches * share(results, "l".__eq__)


def table_in_x(text):
    """The one x, in hundredths, that makes the row add up to 1, and the row's values."""
    cells = [re.sub(r"(\d)x", r"\1*x", each) for each in row(text, "Probability")]
    cells = [sympy.sympify(each, rational=True) for each in cells]
    x = only(x for x in range(100) if sum(cells).subs("x", sympy.Rational(x, 100)) == 1)
    return F(x, 100), [F(str(each.subs("x", sympy.Rational(x, 100)))) for each in cells]


def travel_in_x(text, n):
    x, (_, _, bus, _) = table_in_x(text)
    return x, bus * n[0]


def cafe_in_x(text, n):
    x, (_, tea, _, _) = table_in_x(text)
    return x, share(trials(tea, tea), all)


def tulip_ratio(text, n):
    red, yellow, white, bulbs = n
    yellows = only(each for each in range(100) if each * white == (100 - 100 * red - each) * yellow)
    return F(yellows, 100), bulbs * yellows / 100


def late_trains(text, n):
    early, on_time, late = row(text, "Frequency")
    chance = share(crowd(a=early, b=on_time, late=late), "late".__eq__)
    return chance, chance * n[0], says("many more")


def seed_trials(text, n):
    names, sown, grew = (row(text, each) for each in ("Gardener", "Sown", "Grew"))
    seeds = [place < int(good) for size, good in zip(sown, grew, strict=True) for place in range(int(size))]
    best = max(names, key=lambda name: int(sown[names.index(name)]))
    return says(best), share(seeds, bool), share(seeds, bool) * int(re.search(r"packet of (\d+)", text)[1])


def chipped_mugs(text, n):
    shares = dict(
        zip(map(int, row(text, "Mugs checked")), map(F, row(text, "Relative frequency")), strict=True)
    )
    counts = [size * each for size, each in shares.items()]
    assert counts == sorted(counts) and all(each.denominator == 1 for each in counts)
    return only(k for k in range(201) if F(k, 200) == shares[200]), shares[400], n[1] * shares[400]


def two_boxes(text, n):
    least, players = map(int, re.search(r"(?s)score of (\d+).*\(c\) (\d+) people", text).groups())
    chance = share(product(n[:3], n[3:7]), lambda tickets: sum(tickets) >= least)
    blanks = [int(a) + int(b) for a, b in re.findall(r"Red (\d), Blue (\d): blank", text)]
    return blanks, chance, chance * players


def packed_lunch(text, n):
    fillings, drinks, liked = (
        re.split(", | and | or ", re.search(pattern, text)[1])
        for pattern in (r"sandwiches are (.*?)\.", r"drinks are (.*?)\.", r"wants (.*?), with")
    )
    lunches = list(product(fillings, drinks))
    chance = share(lunches, lambda lunch: lunch[0] in liked and lunch[1] != "milk")
    return len(lunches), chance, chance * n[0]


def hook_a_duck(text, n):
    ducks, stars, pence, prize, goes = n
    pond = crowd(star=stars, plain=ducks - stars)
    gains = [pence / 100 - prize * (duck == "star") for duck in pond]
    return goes * share(pond, "star".__eq__), goes * sum(gains) / len(gains)


def branches(outcomes, first, second):
    """The four blanks of a tree whose top path is given."""
    top, low = (lambda each: each[0] == first), (lambda each: each[0] != first)
    yes, no = (lambda each: each[1] == second), (lambda each: each[1] != second)
    return [
        share(outcomes, low),
        share(outcomes, no, top),
        share(outcomes, yes, low),
        share(outcomes, no, low),
    ]


def late_buses(text, n):
    days = trials(*n[:2])
    return branches(days, True, True), share(days, lambda each: not any(each)), share(days, any)


def tennis_error(text, n):
    results = trials(*n[:2])
    assert n[4] == n[0] + n[1] > 1
    return says("more than 1"), share(results, all), share(results, lambda each: not any(each))


def is_mixed(picks):
    return len(set(picks)) == len(picks)


def playlist(text, n):
    pairs = list(product(crowd(r=n[0], p=n[1]), repeat=2))
    return branches(pairs, "r", "r"), share(pairs, is_mixed)


def team_bibs(text, n):
    pairs = list(permutations(crowd(r=n[0], b=n[1]), 2))
    return branches(pairs, "r", "r"), share(pairs, is_mixed)


def rain_and_queues(text, n):
    days = [(rain, if_wet if rain else if_dry) for rain, if_wet, if_dry in trials(*n[:3])]
    queue = lambda day: day[1]  # noqa: E731
    return branches(days, True, True), share(days, queue), share(days, lambda day: day[0], queue)


def council_error(text, n):
    council = crowd(a=n[0], b=n[2])
    mixed = share(permutations(council, 2), is_mixed)
    return says(f"one of {len(council) - 1}"), 1 - mixed, mixed


def three_machines(text, n):
    months = trials(*n[:3])
    return share(months, lambda each: not any(each)), share(months, any), says("One cause")


def three_pens(text, n):
    picks = list(permutations(crowd(k=n[0], b=n[1], r=n[2]), 3))
    return share(picks, ("k", "b", "r").__eq__), share(picks, is_mixed)


def relay_squad(text, n):
    juniors = int(n[0])
    clubs = (crowd(j=juniors, s=size - juniors) for size in range(juniors, 30))
    size = only(len(each) for each in clubs if share(permutations(each, 2), ("j", "j").__eq__) == n[1])
    assert roots(text) == [size]
    return holds_for(n=size), size


def two_yoghurts(text, n):
    fits = [x for x in range(1, 30) if share(permutations(crowd(p=x, c=n[0]), 2), is_mixed) == n[1]]
    assert roots(text) == fits
    plain = only(x for x in fits if x > n[0])
    return holds_for(x=plain), plain


def swimming_pool(text, n):
    size, adults, adults_in, members = map(int, n[:4])
    people = ["A" if place < adults else "C" for place in range(size)]
    joined = {*range(adults_in), *range(adults, adults + members - adults_in)}
    people = [each + ("m" if place in joined else "g") for place, each in enumerate(people)]
    blanks = [count(people, *each) for each in ("C", "Am", "Ag", "Cm", "Cg")]
    return blanks, share(people, "Cg".__eq__)


def forecasts(text, n):
    days, wet, dry, right, rainy = map(int, n[:5])
    warned = only(each for each in range(days) if each * dry == (days - each) * wet)
    hits = only(each for each in range(warned) if 100 * each == right * warned)
    year = crowd(Wr=hits, Wd=warned - hits, Cr=rainy - hits, Cd=days - warned - rainy + hits)
    blanks = [count(year, *each) for each in ("W", "C", "Wr", "Wd", "Cr", "Cd")]
    return blanks, share(year, lambda day: "W" in day, lambda day: "r" in day)


def two_way(text):
    """A table's entries in the order of its blanks, and its people, from the one way to make it add up."""
    cells = {(a, b): value for a, b, value in re.findall(r"(?m)^([\w ]+), (\w+): (\w+)$", text)}
    rows, columns = (list(dict.fromkeys(each))[:-1] for each in zip(*cells, strict=True))
    gaps = [each for each in product(rows, columns) if cells[each] == "blank"]

    def people(counts):
        known = {each: int(cells[each]) for each in product(rows, columns) if each not in gaps}
        return known | dict(zip(gaps, counts, strict=True))

    def entry(table, a, b):
        return sum(size for (r, c), size in table.items() if a in (r, "Total") and b in (c, "Total"))

    def fits(table):
        return all(
            value == "blank" or entry(table, *at) == int(value) for at, value in reversed(cells.items())
        )

    table = only(filter(fits, map(people, product(range(6 if len(gaps) < 3 else 5, 35), repeat=len(gaps)))))
    return {f"{a}, {b}": entry(table, a, b) for a, b in cells}, [at for at in table for _ in range(table[at])]


def activity_day(text, n):
    entries, pupils = two_way(text)
    return entries, share(pupils, lambda each: "Year 7" in each or "Canoe" in each)


def driving_tests(text, n):
    entries, people = two_way(text)
    passed = share(people, lambda each: "Pass" in each, lambda each: "Mock" in each)
    return entries, passed, share(people, lambda each: "No mock" in each, lambda each: "Fail" in each)


def bus_routes(text, n):
    routes = {int(route): name for name, listed in shown(text).items() for route in listed.split(", ")}
    assert len(routes) == n[0]
    h, s = ({route for route, name in routes.items() if name in (f"{one} only", "Both")} for one in "HS")
    return h, h & s, share(routes, lambda route: route not in s)


def shirt_numbers(text, n):
    shirts = range(1, int(n[1]) + 1)
    a, b = (
        {n[4] * times for times in shirts},
        {one for one in shirts for other in range(99) if one * other == n[5]},
    )
    return a & b, {each for each in shirts if each not in a | b}, share(shirts, lambda each: each in a | b)


def two_sets(size, left, right, both):
    """The first `left` people are in L. R starts far enough along to share `both` of them."""
    places = range(int(size))
    return ["L" * (at < left) + "R" * (left - both <= at < left - both + right) for at in places]


def pet_survey(text, n):
    homes = two_sets(*n[:4])
    return [homes.count(each) for each in ("LR", "L", "R", "")], share(homes, bool), share(homes, "R".__eq__)


def language_error(text, n):
    pupils = two_sets(*n[:4])
    assert [F(shown(text)[each]) for each in ("F only", "S only", "Both")] == n[1:4]
    return says("more than once"), pupils.count(""), share(pupils, bool)


def faulty_bikes(text, n):
    bikes = only(each for both in range(30) if (each := two_sets(*n[:3], both)).count("") == n[3])
    return share(bikes, "LR".__eq__), share(bikes, lambda each: "L" in each, lambda each: "R" in each)


def hotel_in_x(text, n):
    regions = [sympy.sympify(re.sub(r"(\d)x", r"\1*x", each)) for each in shown(text).values()]
    x = only(x for x in range(30) if sum(regions).subs("x", x) == n[0])
    guests = crowd(**dict(zip(("P", "PG", "G", "n"), (each.subs("x", x) for each in regions), strict=True)))
    no_gym = share(guests, lambda each: "G" not in each)
    return x, no_gym, share(guests, lambda each: "P" in each, lambda each: "G" in each)


def three_clubs(text, n):
    names = {"All three": "ABC", "Outside": ""}
    pupils = [
        names.get(name, name.replace(" and ", "").removesuffix(" only"))
        for name, size in shown(text).items()
        for _ in range(int(size))
    ]
    assert len(pupils) == n[0]
    return (
        F(count(pupils, "A"), n[0]),
        F(count(pupils, "B", "C"), n[0]),
        share(pupils, lambda each: len(each) == 2),
    )


def three_sports(text, n):
    members = []
    for sports, size in zip(("RSC", "RS", "RC", "SC", "R", "S", "C", ""), [*n[1:8], n[0]], strict=True):
        while count(members, *sports) < size:
            members.append(sports)
    blanks = [members.count(each) for each in ("RSC", "RS", "RC", "SC", "R", "S", "C", "")]
    return blanks, share(members, lambda each: "S" in each or "C" in each, lambda each: "R" in each)


def recipes(run_chapter, name):
    return [result.value for result in run_chapter(name).values() if questions(result.value)]


@pytest.mark.parametrize("name", EXAMS)
def test_every_key_agrees_with_a_list_of_the_outcomes(name, run_chapter):
    for recipe in recipes(run_chapter, name):
        solve = globals()[recipe.first._id.replace("-", "_")]
        for each in questions(recipe):
            text = "\n".join([each._question_text(), *map(repr, each._pictures)])
            found = solve(text, [F(number) for number in re.findall(r"\d+(?:[./]\d+)?", text)])
            for part, want in zip(each._parts, found, strict=True):
                if part._form == "choice":
                    assert list(filter(want, part._options)) == [part._answer], text
                elif part._form == "list":
                    assert set(map(int, re.findall(r"\d+", part._answer))) == want, text
                elif part._form == "blanks":
                    wanted = [want[entry] for entry in part._entries] if isinstance(want, dict) else want
                    assert [entry._scheme.answer for entry in part._entries.values()] == wanted, text
                else:
                    assert part._scheme.answer == want, text
                    assert 0 < want < 1 or (want >= 1 and want % 1 == 0), text
                    assert re.findall(r"\*\*£?(.*?)\*\*", part._solution) == [part._key], text


def test_there_are_25_or_more_and_each_is_worth_4_to_6_marks(run_chapter):
    made = [recipe for name in EXAMS for recipe in recipes(run_chapter, name)]
    assert len(made) >= 25
    for recipe in made:
        assert {marks_for(each.details()) for each in questions(recipe)} in ({4}, {5}, {6}), recipe.skill
        assert re.fullmatch(r"P\d( P\d)*", recipe.syllabus)
        for each in questions(recipe):
            assert not re.search(r"\b(dic?e|spinners?|coins?)\b", each._words)
            assert any(mistake.misconception for mistake in each._mistakes)
            assert each._is_higher or "P9" not in recipe.syllabus
