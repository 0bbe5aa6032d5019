"""Exam-style questions on sorting: frequency trees, two-way tables, sets and Venn diagrams."""

from fractions import Fraction
from itertools import product
from random import Random

from dicebook import pictures
from dicebook.classroom import Exercise, ask_blanks, ask_list, ask_number, ask_parts

from . import mistakes
from .exam import reason
from .shared import varied
from .words import as_set, pupil, worked_sum

OVERLAP_TWICE = "That counts the overlap twice."


def given(id: str, question: str, both: int, known: int, other: int, size: int, group: str) -> Exercise:
    """A conditional probability. `known` counts the `group`, and `other` the event that is asked about."""
    return ask_number(
        id,
        question,
        answer=f"{both}/{known}",
        wrong=[
            mistakes.ignores_condition(f"{both}/{size}", f"That is out of all {size}. Use only the {group}."),
            mistakes.reverses_condition(
                f"{both}/{other}", f"That is the other way round. Start from the {group}."
            ),
        ],
        hint=f"Keep only the {group}.",
        solution=f"There are {known} {group}, and {both} of them count. "
        f"The probability is **{both}/{known}**.",
    ).method(f"A fraction with {known} on the bottom, or with {both} on top")


@varied(
    (120, 70, 18, 41),
    product((80, 90, 120, 150), range(44, 96, 3), range(11, 26, 2), range(32, 52, 3)),
    skill="A frequency tree, and a probability from it",
    syllabus="P1 P3",
)
def swimming_pool(size: int, adults: int, adults_in: int, members: int) -> Exercise | None:
    children, children_in = size - adults, members - adults_in
    if not 4 < children_in < children - 4 or adults == children or adults_in == children_in:
        return None
    tree = pictures.tree(
        [
            ("Adult", adults, [("Member", adults_in), ("Guest", adults - adults_in)]),
            ("Child", children, [("Member", children_in), ("Guest", children - children_in)]),
        ],
        total=size,
    )
    return ask_parts(
        "swimming-pool",
        f"One morning, {size} people use a swimming pool. Each is a member or a guest.\n\n"
        f"{adults} of the people are adults, and the rest are children.\n\n"
        f"{adults_in} of the adults are members.\n\n"
        f"There are {members} members altogether.",
        ask_blanks(
            "a",
            "Complete the frequency tree.",
            tree,
            blanks={
                "Child": f"The adults and the children add up to {size}.",
                "Adult, then Member": "The question gives this number.",
                "Adult, then Guest": f"These members and guests add up to {adults}.",
                "Child, then Member": f"The two counts of members add up to {members}.",
                "Child, then Guest": "These members and guests add up to the number of children.",
            },
            wrong={
                "Child, then Member": [mistakes.counts_twice(members, "That includes the adult members.")]
            },
            hint="Each count is the sum of the two that branch from it.",
            solution=f"There are {size} − {adults} = {children} children. {adults} − {adults_in} = "
            f"{adults - adults_in} adults are guests. {members} − {adults_in} = {children_in} children are "
            f"members, and {children} − {children_in} = {children - children_in} are guests.",
        ),
        ask_number(
            "b",
            f"One of the {size} people is picked at random. Work out the probability that this person is a "
            "child who is a guest.",
            answer=f"{children - children_in}/{size}",
            wrong=[
                mistakes.wrong_denominator(
                    f"{children - children_in}/{children}",
                    "That is out of the children. Anyone could be picked.",
                ),
                mistakes.equally_likely("1/4", "There are four groups, but they are not the same size."),
            ],
            hint="Find the right end of the tree.",
            solution=f"It is **{children - children_in}/{size}**.",
        ).follows(f"{{Child, then Guest}} ÷ {size}"),
        level="warm-up",
    )


@varied(
    (200, 1, 3, 80, 12),
    product((120, 160, 200, 240, 300), (1, 2), (3, 4), (60, 70, 75, 80, 90), (9, 12, 14, 17, 21)),
    skill="A conditional probability from a frequency tree",
    syllabus="P9 P1",
)
def forecasts(days: int, wet: int, dry: int, right: int, missed: int) -> Exercise | None:
    warned = days * wet // (wet + dry)
    hits, calm = warned * right // 100, days - warned
    if days * wet % (wet + dry) or warned * right % 100 or (wet, dry) == (2, 4):
        return None
    tree = pictures.tree(
        [
            ("Rain", warned, [("Rain", hits), ("Dry", warned - hits)]),
            ("Dry", calm, [("Rain", missed), ("Dry", calm - missed)]),
        ],
        total=days,
        stages=["Forecast", "Weather"],
    )
    return ask_parts(
        "forecasts",
        f"A weather app was checked on {days} days. The ratio of rain forecasts to dry forecasts was {wet} "
        f": {dry}. It rained on {right}% of the days when rain was forecast. "
        f"It rained on {hits + missed} days in all.",
        ask_blanks(
            "a",
            "Complete the frequency tree.",
            tree,
            blanks={
                "Rain": f"Share the {days} days in the ratio {wet} : {dry}.",
                "Dry": f"The two kinds of forecast add up to {days}.",
                "Rain, then Rain": f"Find {right}% of the days when rain was forecast.",
                "Rain, then Dry": "These two counts add up to the days when rain was forecast.",
                "Dry, then Rain": f"The two counts of rain add up to {hits + missed}.",
                "Dry, then Dry": "These two counts add up to the days with a dry forecast.",
            },
            wrong={
                "Rain": [
                    mistakes.wrong_denominator(
                        Fraction(days * wet, dry), f"The ratio has {wet + dry} shares."
                    )
                ]
            },
            hint="Start with the ratio.",
            solution=f"The forecasts split into {warned} and {calm}. {right}% of {warned} is {hits}, which "
            f"leaves {warned - hits}. Then {hits + missed} − {hits} = {missed}, and {calm} − {missed} = "
            f"{calm - missed}.",
        ),
        given(
            "b",
            "One of the days is picked at random. Given that it rained, work out the probability that rain "
            "was forecast.",
            *(hits, hits + missed, warned, days, "days with rain"),
        ).follows(f"{{Rain, then Rain}} ÷ {hits + missed}"),
    ).higher()


@varied(
    (14, 9, 21, 17, 12, 7),
    product((8, 14, 19), (9, 16, 23), (6, 21), (11, 17, 25), (5, 12, 18), (7, 13)),
    skill="A two-way table, and “or”",
    syllabus="P1 P6",
)
def activity_day(a: int, b: int, c: int, d: int, e: int, f: int) -> Exercise:
    seven, eight, size = a + b + c, d + e + f, a + b + c + d + e + f
    table = pictures.table(
        ["", "Climb", "Canoe", "Cycle", "Total"],
        [["Year 7", a, b, c, seven], ["Year 8", d, e, f, eight], ["Total", a + d, b + e, c + f, size]],
        title="Activities",
    )
    return ask_parts(
        "activity-day",
        f"On an activity day, {size} pupils each choose one of three activities.",
        ask_blanks(
            "a",
            "Complete the two-way table.",
            table,
            blanks={
                "Year 7, Canoe": f"The Year 7 row adds up to {seven}.",
                "Year 8, Climb": f"The Climb column adds up to {a + d}.",
                "Year 8, Total": f"The two year groups add up to {size}.",
                "Year 8, Canoe": "The Year 8 row adds up to its total.",
                "Total, Canoe": f"The three activities add up to {size}.",
            },
            wrong={"Year 8, Climb": [mistakes.counts_twice(2 * a + d, "The total already includes Year 7.")]},
            hint="Look for a row or a column with only one gap.",
            solution=f"Year 7 canoe: {seven} − {a} − {c} = {b}. Year 8 climb: {a + d} − {a} = {d}. "
            f"Year 8 total: {size} − {seven} = {eight}. Year 8 canoe: {eight} − {d} − {f} = {e}. "
            f"Canoe total: {b} + {e} = {b + e}.",
        ),
        ask_number(
            "b",
            "One of the pupils is picked at random. Work out the probability that this pupil is in Year 7, "
            "or chose to canoe, or both.",
            answer=f"{seven + e}/{size}",
            wrong=[
                mistakes.adds_overlapping(f"{seven + b + e}/{size}", "That counts Year 7’s canoeists twice."),
                mistakes.and_for_or(f"{b}/{size}", "That is Year 7 **and** canoe."),
            ],
            hint="Take all of Year 7. Who else chose to canoe?",
            solution=f"{worked_sum([seven, e])} pupils count, so it is **{seven + e}/{size}**.",
        )
        .method(f"{seven} + {e}, or {seven} + {b + e} − {b}")
        .follows(f"({seven} + {{Year 8, Canoe}}) ÷ {size}"),
    )


@varied(
    (26, 9, 17, 28),
    product((22, 26, 31, 34), (7, 9, 12, 15), (13, 17, 19), (18, 24, 28, 33)),
    skill="Conditional probabilities from a two-way table",
    syllabus="P9 P1",
)
def driving_tests(a: int, b: int, c: int, d: int) -> Exercise:
    size = a + b + c + d
    table = pictures.table(
        ["", "Pass", "Fail", "Total"],
        [["Mock", a, b, a + b], ["No mock", c, d, c + d], ["Total", a + c, b + d, size]],
        title="Results of the test",
    )
    return ask_parts(
        "driving-tests",
        f"{size} people take a driving test. Some of them took a mock test first.",
        ask_blanks(
            "a",
            "Complete the two-way table.",
            table,
            blanks={
                "Mock, Pass": f"The Mock row adds up to {a + b}.",
                "No mock, Fail": f"The Fail column adds up to {b + d}.",
                "No mock, Total": f"The two groups add up to {size}.",
                "Total, Pass": f"The passes and the fails add up to {size}.",
            },
            hint="Look for a row or a column with only one gap.",
            solution=f"{a + b} − {b} = {a}, {b + d} − {b} = {d}, {size} − {a + b} = {c + d} and "
            f"{size} − {b + d} = {a + c}.",
        ),
        given(
            "b",
            "One of the people who took the mock is picked at random. "
            "Work out the probability that they passed.",
            *(a, a + b, a + c, size, "people who took the mock"),
        ).follows(f"{{Mock, Pass}} ÷ {a + b}"),
        given(
            "c",
            f"One of the {size} people is picked at random. Given that they failed, work out the "
            "probability that they did not take the mock.",
            *(d, b + d, c + d, size, "people who failed"),
        ).follows(f"{{No mock, Fail}} ÷ {b + d}"),
    ).higher()


@varied(
    (0,),
    range(1, 60),
    skill="Listing sets from a Venn diagram",
    syllabus="P6",
)
def bus_routes(luck: int) -> Exercise:
    random = Random(luck)
    routes = random.sample(range(1, 40), 12)
    sizes = random.randint(2, 4), random.randint(2, 3), random.randint(2, 3), random.randint(1, 2)
    left, both, right, neither = regions = [{routes.pop() for _ in range(size)} for size in sizes]
    size, outside = sum(sizes), len(left | neither)
    return ask_parts(
        "bus-routes",
        f"The Venn diagram shows all {size} bus routes in a town. Each number is the name of one route. "
        "H is the set of routes that stop at the hospital, and S is the set that stop at the station.",
        ask_list(
            "a",
            "List the members of H.",
            answer=left | both,
            wrong=[mistakes.misses_cases(left, "The overlap is part of H too.")],
            hint="Look at the whole of the circle.",
            solution=f"H = **{as_set(left | both)}**.",
        ),
        ask_list(
            "b",
            "List the members of H ∩ S.",
            answer=both,
            wrong=[mistakes.and_for_or(left | both | right, "That is H ∪ S. The sign ∩ means in both.")],
            hint="∩ means in both sets.",
            solution=f"H ∩ S is the overlap, **{as_set(both)}**.",
        ),
        ask_number(
            "c",
            "One of the routes is picked at random. Work out P(S′).",
            answer=f"{outside}/{size}",
            wrong=[
                mistakes.opposite_event(f"{size - outside}/{size}", "That is P(S). The dash means not in S."),
                mistakes.misses_cases(
                    f"{len(left)}/{size}", "A route outside both circles is not in S either."
                ),
            ],
            hint="S′ is everything outside the S circle.",
            solution=f"S′ = {as_set(left | neither)}, so P(S′) = **{outside}/{size}**.",
        ).method(f"{outside} routes are not in S"),
        level="warm-up",
    ).showing(pictures.venn("H", "S", [sorted(each) for each in regions]))


@varied(
    (12, 3, 24),
    product(range(11, 17), (2, 3, 4, 5), (12, 18, 20, 24, 30, 36)),
    skill="Listing sets from the universal set",
    syllabus="P6",
)
def shirt_numbers(size: int, step: int, number: int) -> Exercise | None:
    shirts = set(range(1, size + 1))
    a, b = {each for each in shirts if each % step == 0}, {each for each in shirts if number % each == 0}
    outside = shirts - a - b
    if len(a & b) < 2 or not a - b or len(outside) < 3:
        return None
    return ask_parts(
        "shirt-numbers",
        f"The players in a squad wear shirts numbered from 1 to {size}.\n\n"
        f"ξ = {{whole numbers from 1 to {size}}}\n\nA = {{multiples of {step}}}\n\nB = "
        f"{{factors of {number}}}",
        ask_list(
            "a",
            "List the members of A ∩ B.",
            answer=a & b,
            wrong=[mistakes.and_for_or(a | b, "That is A ∪ B. The sign ∩ means in both.")],
            hint="List A and B first, using only numbers in ξ.",
            solution=f"A = {as_set(a)} and B = {as_set(b)}. So A ∩ B = **{as_set(a & b)}**.",
        ).method(f"Lists A or B: A = {as_set(a)}, B = {as_set(b)}"),
        ask_list(
            "b",
            "List the members of (A ∪ B)′.",
            answer=outside,
            wrong=[
                mistakes.opposite_event(a | b, "That is A ∪ B. The dash asks for all the other numbers."),
                mistakes.and_for_or(shirts - (a & b), "That is (A ∩ B)′. Leave out everything in A or in B."),
                mistakes.misses_cases(outside | {1}, f"1 is a factor of {number}, so it is in B."),
            ],
            hint="Cross out every number that is in A or in B.",
            solution=f"The numbers in neither set are **{as_set(outside)}**.",
        ),
        ask_number(
            "c",
            "A player is picked at random. Work out the probability that the player’s number is in A ∪ B.",
            answer=f"{len(a | b)}/{size}",
            wrong=[
                mistakes.adds_overlapping(f"{len(a) + len(b)}/{size}", "That counts A ∩ B twice."),
                mistakes.opposite_event(f"{len(outside)}/{size}", "That is the probability of (A ∪ B)′."),
            ],
            hint="A ∪ B has every number that is not in your last list.",
            solution=f"{size} − {len(outside)} = {len(a | b)} numbers are in A ∪ B: **{len(a | b)}/{size}**.",
        )
        .method(f"{len(a | b)} members")
        .follows(f"({size} − {{b}}) ÷ {size}"),
    )


@varied(
    (19, 8, 14, 9),
    product((12, 16, 19, 23), (4, 6, 8, 11), (7, 14, 17), (9, 13, 18, 21)),
    skill="A Venn diagram from a survey, with set notation",
    syllabus="P6",
)
def pet_survey(cat: int, both: int, dog: int, neither: int) -> Exercise:
    size, either = cat + both + dog + neither, cat + both + dog
    return ask_parts(
        "pet-survey",
        f"In a survey of {size} homes, {cat + both} have a cat (set C) and {dog + both} have a dog (set D). "
        f"These numbers include {both} homes that have both.",
        ask_blanks(
            "a",
            "Complete the Venn diagram to show the number of homes in each region.",
            pictures.venn("C", "D", [cat, both, dog, neither]),
            blanks={
                "Both": "The overlap holds the homes with a cat and a dog.",
                "C only": f"The two parts of circle C add up to {cat + both}.",
                "D only": f"The two parts of circle D add up to {dog + both}.",
                "Neither": f"All four regions add up to {size}.",
            },
            wrong={
                "C only": [
                    mistakes.counts_twice(cat + both, "That is the whole of C. Take off the overlap.")
                ],
                "D only": [
                    mistakes.counts_twice(dog + both, "That is the whole of D. Take off the overlap.")
                ],
            },
            hint="Start with the overlap.",
            solution=f"The overlap is {both}. C only is {cat + both} − {both} = {cat}, and D only is "
            f"{dog + both} − {both} = {dog}. That leaves {size} − {either} = {neither}.",
        ),
        ask_number(
            "b",
            "One of the homes is picked at random. Work out P(C ∪ D).",
            answer=f"{either}/{size}",
            wrong=[
                mistakes.and_for_or(f"{both}/{size}", "That is P(C ∩ D). The sign ∪ means either or both."),
                mistakes.adds_overlapping(f"{either + both}/{size}", OVERLAP_TWICE),
            ],
            hint="∪ means in C, or in D, or in both.",
            solution=f"{worked_sum([cat, both, dog])} homes, so it is **{either}/{size}**.",
        )
        .method(f"{cat} + {both} + {dog}")
        .follows(f"({{C only}} + {{Both}} + {{D only}}) ÷ {size}"),
        ask_number(
            "c",
            "Write down P(C′ ∩ D).",
            answer=f"{dog}/{size}",
            wrong=[
                mistakes.opposite_event(f"{cat}/{size}", "That is a cat and no dog. The dash is on C."),
                mistakes.misses_cases(
                    f"{dog + neither}/{size}", "That is all of C′. The home must also be in D."
                ),
            ],
            hint="The home is not in C, but it is in D.",
            solution=f"C′ ∩ D is the homes with a dog and no cat, so it is **{dog}/{size}**.",
        ).follows(f"{{D only}} ÷ {size}"),
    )


@varied(
    (11, 4, 6, 12),
    product((7, 9, 11, 14), (2, 3, 4, 5), (4, 6, 8, 10), (7, 8, 12, 13)),
    skill="Finding the error in a Venn diagram",
    syllabus="P6",
)
def language_error(french: int, both: int, spanish: int, neither: int) -> Exercise | None:
    size, name = french + both + spanish + neither, pupil(french + both + spanish)
    if neither <= 2 * both:
        return None
    drawn = [french + both, both, spanish + both, neither - 2 * both]
    return ask_parts(
        "language-error",
        f"In a group of {size} pupils, {french + both} study French (set F) and {spanish + both} study "
        f"Spanish (set S). These numbers include {both} who study both. "
        f"{name} draws this Venn diagram, which is wrong.",
        reason(
            "a",
            f"What mistake has {name} made?",
            "Those who study both are counted more than once.",
            [
                mistakes.adds_overlapping(
                    f"The overlap should hold {french + both} + {spanish + both} pupils.",
                    "The overlap holds only those who study both.",
                ),
                mistakes.misses_cases(
                    "There should be no number outside the two circles.",
                    "Some pupils study neither language.",
                ),
            ],
            points=[f"The {both} who study both have not been taken off the total for each language."],
            hint="Add up the two numbers in circle F.",
            turn=french + spanish,
        ),
        ask_number(
            "b",
            "How many of the pupils really study neither language?",
            answer=neither,
            wrong=[
                mistakes.counts_twice(neither - both, "That takes off the overlap twice."),
                mistakes.counts_twice(neither - 2 * both, "That is the number on the wrong diagram."),
            ],
            hint="Draw the diagram again, starting with the overlap.",
            solution=f"{worked_sum([french, both, spanish])} study a language, which leaves **{neither}**.",
        ).method(f"{french} and {spanish} study just one language, or {size - neither} study at least one"),
        ask_number(
            "c",
            "One of the pupils is picked at random. Work out P(F ∪ S).",
            answer=f"{size - neither}/{size}",
            wrong=[
                mistakes.and_for_or(f"{both}/{size}", "That is P(F ∩ S)."),
                mistakes.adds_overlapping(f"{size - neither + both}/{size}", OVERLAP_TWICE),
            ],
            hint="F ∪ S is everyone who studies at least one of the languages.",
            solution=f"{size} − {neither} = {size - neither} pupils, so it is **{size - neither}/{size}**.",
        ).follows(f"({size} − {{b}}) ÷ {size}"),
    ).showing(pictures.venn("F", "S", drawn))


def eight_counts(luck: int) -> list[int]:
    """Different counts for the regions of three circles, in the order that `venn_of_three` takes them."""
    random = Random(luck)
    *overlaps, middle = random.sample(range(2, 10), 4)
    *alone, outside = random.sample(range(10, 24), 4)
    return [*alone, *overlaps, middle, outside]


@varied((205,), range(200), skill="Reading a Venn diagram of three sets", syllabus="P6")
def three_clubs(luck: int) -> Exercise | None:
    a, b, c, ab, ac, bc, abc, _ = counts = eight_counts(luck)
    size, art, two = sum(counts), a + ab + ac + abc, ab + ac + bc
    if {art, bc + abc, two} & {*counts}:  # or reading the wrong region could give the right answer
        return None
    return ask_parts(
        "three-clubs",
        f"The Venn diagram shows how many of {size} pupils go to the art club (A), the band (B) and the "
        "chess club (C). One of these pupils is picked at random.",
        ask_number(
            "a",
            "Work out P(A).",
            answer=f"{art}/{size}",
            wrong=[
                mistakes.misses_cases(f"{a}/{size}", "That is art only. Circle A has four regions."),
                mistakes.wrong_denominator(
                    f"{art}/{size - counts[-1]}", "A pupil in no club could be picked."
                ),
            ],
            hint="Add every number inside circle A.",
            solution=f"{worked_sum([a, ab, ac, abc])}, so it is **{art}/{size}**.",
        ).method(f"{a} + {ab} + {ac} + {abc}"),
        ask_number(
            "b",
            "Work out P(B ∩ C).",
            answer=f"{bc + abc}/{size}",
            wrong=[
                mistakes.misses_cases(f"{bc}/{size}", "Those in all three clubs are in B and C too."),
                mistakes.and_for_or(f"{b + c + two + abc}/{size}", "That is P(B ∪ C)."),
            ],
            hint="Two regions are inside both B and C.",
            solution=f"{worked_sum([bc, abc])}, so it is **{bc + abc}/{size}**.",
        ),
        ask_number(
            "c",
            "Work out the probability that the pupil goes to exactly two of the three.",
            answer=f"{two}/{size}",
            wrong=[mistakes.off_by_one(f"{two + abc}/{size}", "That is at least two. Leave out the middle.")],
            hint="Three regions are inside just two circles.",
            solution=f"{worked_sum([ab, ac, bc])}, so it is **{two}/{size}**.",
        ).method(f"{ab} + {ac} + {bc}"),
    ).showing(pictures.venn_of_three("A", "B", "C", counts))


@varied(
    (100,), range(101, 160), skill="Completing a Venn diagram of three sets, then “given”", syllabus="P9 P6"
)
def three_sports(luck: int) -> Exercise:
    r, s, c, rs, rc, sc, every, none = counts = eight_counts(luck)
    size, run, swim, cycle = sum(counts), r + rs + rc + every, s + rs + sc + every, c + rc + sc + every
    pair = "Take off those who do all three."
    return ask_parts(
        "three-sports",
        f"{size} members of a gym are asked whether they run (R), swim (S) or cycle (C).\n\n"
        f"{every} do all three.\n\n"
        f"{rs + every} run and swim, {rc + every} run and cycle, and {sc + every} swim and cycle. "
        "Each of these numbers includes the members who do all three."
        f"\n\nAltogether, {run} run, {swim} swim and {cycle} cycle.",
        ask_blanks(
            "a",
            "Complete the Venn diagram to show the number of members in each region.",
            pictures.venn_of_three("R", "S", "C", counts),
            blanks={
                "All three": "The question gives this number.",
                **dict.fromkeys(["R and S only", "R and C only", "S and C only"], pair),
                "R only": f"The four regions of R add up to {run}.",
                "S only": f"The four regions of S add up to {swim}.",
                "C only": f"The four regions of C add up to {cycle}.",
                "Outside": f"All eight regions add up to {size}.",
            },
            wrong={
                "R and S only": [mistakes.counts_twice(rs + every, "That includes those who cycle as well.")],
                "R only": [
                    mistakes.counts_twice(run, "That is the whole of R. Take off its three overlaps.")
                ],
            },
            hint="Start in the middle, and work outwards.",
            solution=f"The middle is {every}. Taking it from each pair leaves {rs}, {rc} and {sc}. "
            f"Taking the overlaps from each circle leaves {r}, {s} and {c}. "
            f"Outside are {size} − {size - none} = {none}.",
        ),
        given(
            "b",
            f"One of the {size} members is picked at random. Given that this member is in R, "
            "work out the probability that they are in S ∪ C.",
            *(run - r, run, size - none - r, size, "runners"),
        ).follows(f"({{R and S only}} + {{R and C only}} + {{All three}}) ÷ {run}"),
        level="stretch",
    ).higher()


@varied(
    (21, 9, 13, 17),
    product((14, 18, 21, 26), (6, 7, 9, 12), (11, 13, 19), (8, 15, 17, 22)),
    skill="Finding the overlap, then a conditional probability",
    syllabus="P9 P6",
)
def faulty_bikes(brakes: int, both: int, lights: int, neither: int) -> Exercise:
    size, either = brakes + both + lights + neither, brakes + both + lights
    return ask_parts(
        "faulty-bikes",
        f"A workshop checks {size} bicycles. {brakes + both} have faulty brakes (set B), {lights + both} "
        f"have faulty lights (set L), and {neither} have neither fault. "
        "One of the bicycles is picked at random.",
        ask_number(
            "a",
            "Work out P(B ∩ L). You may use a Venn diagram.",
            answer=f"{both}/{size}",
            wrong=[
                mistakes.and_for_or(f"{either}/{size}", "That is P(B ∪ L)."),
                mistakes.assumes_independence(
                    Fraction((brakes + both) * (lights + both), size**2),
                    "You may multiply only if the faults are independent. Count the overlap.",
                ),
            ],
            hint="How many have at least one fault? Compare that with the sum of the two sets.",
            solution=f"{size} − {neither} = {either} have a fault. So {brakes + both} + {lights + both} − "
            f"{either} = {both} have both, and it is **{both}/{size}**.",
        ).method(f"{size} − {neither} = {either}", f"{both} in the overlap"),
        given(
            "b",
            "Given that the bicycle has faulty lights, work out the probability that it has faulty brakes.",
            *(both, lights + both, brakes + both, size, "bicycles with faulty lights"),
        ).follows(f"{{a}} × {size} ÷ {lights + both}"),
    ).higher()


@varied(
    (7, 3, 4, 12),
    product(range(4, 13), (2, 3, 4), (2, 3, 5, 6), (9, 12, 14, 17)),
    skill="A Venn diagram in x, then “given”",
    syllabus="P9 P6",
)
def hotel_in_x(x: int, times: int, more: int, neither: int) -> Exercise:
    shares, size = times + 2, (times + 2) * x + more + neither
    return (
        ask_parts(
            "hotel-in-x",
            f"A hotel has {size} guests. The Venn diagram shows how many use the spa (S) and the gym (G).",
            ask_number(
                "a",
                "Work out the value of x.",
                answer=x,
                wrong=[
                    mistakes.misses_cases(
                        Fraction(size - more, shares), "Count the guests outside the circles."
                    ),
                    (shares * x, f"That is {shares}x."),
                ],
                hint=f"The four regions add up to {size}.",
                solution=f"{shares}x + {more + neither} = {size}, "
                f"so {shares}x = {shares * x} and x = **{x}**.",
            ).method(f"{times}x + x + x + {more} + {neither} = {size}"),
            ask_number(
                "b",
                "A guest is picked at random. Work out P(G′).",
                answer=f"{times * x + neither}/{size}",
                wrong=[
                    mistakes.misses_cases(f"{times * x}/{size}", "Those who use neither are not in G."),
                    mistakes.opposite_event(
                        f"{2 * x + more}/{size}", "That is P(G). The dash means not in G."
                    ),
                ],
                hint="G′ is everyone outside the G circle.",
                solution=f"{times} × {x} + {neither} = {times * x + neither} guests, "
                f"so it is **{times * x + neither}/{size}**.",
            ).follows(f"({times} × {{a}} + {neither}) ÷ {size}"),
            given(
                "c",
                "Given that the guest uses the gym, work out the probability that they use the spa.",
                *(x, 2 * x + more, (times + 1) * x, size, "guests who use the gym"),
            ).follows(f"{{a}} ÷ (2 × {{a}} + {more})"),
        )
        .showing(pictures.venn("S", "G", [f"{times}x", "x", f"x + {more}", neither]))
        .higher()
    )
