"""The questions of chapter 2, “The triangle”."""

from dicebook import dice, ways
from dicebook.classroom import Exercise, ask_choice, ask_function, ask_grid, ask_number, ask_why
from dicebook.pictures import chance, whole

from . import mistakes
from .mistakes import Mistakes
from .rolls import rolls_making, sides_and_totals
from .shared import varied
from .words import as_list, pupil


def blue_and_white(sides: int | str) -> str:
    """The sentence that opens many of this chapter's questions."""
    return f"A blue die and a white die are both fair, and each is numbered 1 to {sides}."


def how_many_ways(sides: int, total: int) -> str:
    """The chapter's commonest question."""
    return f"{blue_and_white(sides)} How many ways are there to make a total of {total}?"


def guess_hundred() -> Exercise:
    return ask_number(
        "guess-hundred",
        f"{blue_and_white(100)} Of their 10,000 possible rolls, how many have a total of 150?",
        answer=ways(150, sides=100),
        wrong=[
            mistakes.rule_out_of_range(
                149,
                "That would need faces as high as 149. "
                "The ways stop climbing at [the peak](#cell-two-lines).",
            ),
            mistakes.off_by_one(
                50,
                "Very close. From 50 to 100 is one number more than it looks, "
                "because [both ends count](#from-the-inequalities).",
            ),
            mistakes.ignores_order(
                26,
                "You may have ignored order. "
                "Blue 60 with white 90 and blue 90 with white 60 are different rolls.",
            ),
            mistakes.counts_twice(
                52, "Very close. Did you count blue 75 with white 75 twice? It is only one roll."
            ),
        ],
        hint="What is the smallest face that the blue die could show? What is the largest?",
        solution="The blue die can show anything from 50 to 100, "
        f"and each of those leaves the white die one choice. That makes **{ways(150, sides=100)}** ways.",
        level="guess",
    )


@varied(
    ("dice", 30),
    [("dice", sides) for sides in (14, 16, 18, 24, 36, 48, 50, 60)]
    + [("spinners", sides) for sides in (5, 7, 9, 11, 13, 15, 17, 19, 22, 25)]
    + [("bags", sides) for sides in (21, 26, 28, 32, 35, 40, 42, 45, 52, 55, 64, 75)],
    skill="The most likely total",
    syllabus="beyond",
)
def peak_thirty(thing: str, sides: int) -> Exercise:
    peak = dice(f"2d{sides}").modes[0]
    setting = {
        "dice": f"You roll two fair dice, each numbered 1 to {sides}.",
        "spinners": f"You spin two fair spinners, each numbered 1 to {sides}, and add the scores.",
        "bags": (
            f"Two bags each hold {sides} tickets, numbered 1 to {sides}. "
            "You take one ticket at random from each bag, and add the numbers."
        ),
    }[thing]
    return ask_number(
        "peak-thirty",
        f"{setting} Which total is the most likely?",
        answer=peak,
        wrong=[
            mistakes.off_by_one(
                sides,
                f"{sides} is the number of ways at the peak, and not its total. "
                f"Which total is halfway between 2 and {2 * sides}?",
            ),
            (2 * sides, f"That is the highest total, and it has only one way: ({sides}, {sides})."),
        ],
        hint="For numbers 1 to 6 the most likely total is 7. What is it for 1 to 4? Look for a rule.",
        solution=f"The most likely total is {sides} + 1 = **{peak}**. It is the only total "
        f"that is still possible whatever the first number is, from (1, {sides}) to ({sides}, 1).",
    ).method(f"Finds the middle of the totals 2 to {2 * sides}, or pairs 1 with {sides}")


@varied(
    (20, 27),
    [(sides, total) for sides in (12, 16, 20, 24, 30, 40) for total in range(sides + 3, 2 * sides - 4, 3)],
    skill="The ways to make a high total",
    syllabus="beyond",
)
def use_the_formula(sides: int, total: int) -> Exercise:
    right, low = ways(total, sides=sides), total - sides
    return ask_number(
        "use-the-formula",
        how_many_ways(sides, total),
        answer=right,
        wrong=[
            mistakes.rule_out_of_range(
                total - 1,
                f"“One less than the total” works only up to the peak, at {sides + 1}. "
                f"If blue shows 1, white cannot show {total - 1}.",
            ),
            mistakes.off_by_one(right - 1, f"Blue can show {low} to {sides}. Count both ends of that list."),
            mistakes.one_order_only((right + 1) // 2, (low, sides)),
        ],
        hint=f"Is {total} before the peak or after it?",
        solution=f"The rolls run from ({low}, {sides}) to ({sides}, {low}). By the formula, take the smaller "
        f"of {total} − 1 = {total - 1} and {2 * sides + 1} − {total} = {right}. There are **{right}** ways.",
    ).method(f"Blue can show {low} to {sides}, or uses {2 * sides + 1} − {total}")


def guess_always() -> Exercise:
    return ask_choice(
        "guess-always",
        "For two fair dice numbered 1 to n, "
        "the formula min(s − 1, 2n + 1 − s) gave the right number of ways to make the total s in 400 tests. "
        "(Here min means the smaller of the two.) Will it be right for every whole number s?",
        options=["Yes, 400 tests settle it", "No, there is an s where it goes wrong"],
        answer="No, there is an s where it goes wrong",
        wrong=[
            mistakes.rule_out_of_range(
                "Yes, 400 tests settle it",
                "Tests tell you only about the cases they try. "
                "These never tried [a total that the dice cannot make](#cell-past-the-ends).",
            ),
        ],
        hint="Follow the two slopes of the triangle downwards, and keep going.",
        solution="**No.** With n = 6 and s = 14 it gives min(13, −1) = −1, but two six-sided dice "
        f"have {ways(14)} ways to make 14. It needs the condition that s is from 2 to 2n.",
        level="guess",
    )


@varied((8, 13), sides_and_totals(5, 7, 8), skill="The diagonal of a total", syllabus="P7 P6")
def pick_diagonal(sides: int, total: int) -> Exercise:
    rolls = rolls_making(total, sides)
    wrong = mistakes.half_the_grid(rolls)
    if len(rolls) > 3:
        says = "Those are right, but the diagonal goes on to both edges of the grid."
        wrong.append(mistakes.misses_cases(rolls[1:-1], says))
    return ask_grid(
        "pick-diagonal",
        f"The grid shows every roll of two fair dice, each numbered 1 to {sides}. "
        f"Pick all the rolls with a total of {total}.",
        answer=rolls,
        sides=sides,
        wrong=wrong,
        hint="Find one such roll. Then go down one row and left one column.",
        solution=f"They are {as_list(rolls)}. The formula agrees: "
        f"the smaller of {total} − 1 and {2 * sides + 1} − {total} is {ways(total, sides=sides)}.",
    )


@varied(
    (12, 19),
    [(sides, total) for sides in (8, 10, 12, 20, 30) for total in range(5, 2 * sides, 3)],
    skill="Which faces can make a total",
    syllabus="P7",
)
def lowest_face(sides: int, total: int) -> Exercise:
    setting = f"You roll two fair dice, each numbered 1 to {sides}, and the total is {total}."
    if total > sides:
        end, other, right = "smallest", "large", total - sides
        wrong: Mistakes = [
            (1, f"Then the second die would need {total - 1}, and it stops at {sides}."),
            mistakes.off_by_one(
                right - 1, f"If the first die showed {right - 1}, the second would need {sides + 1}."
            ),
            mistakes.off_by_one(
                right + 1, f"It can go lower, because the second die can show {sides} itself."
            ),
        ]
        if right + 1 < sides:
            wrong.append((sides, "That is the largest face that it could show. How low can it go?"))
        reason = f"at most {sides}, so the first must show at least {total} − {sides}"
    else:
        end, other, right = "largest", "small", total - 1
        wrong = [
            mistakes.off_by_one(total, "Then the second die would need 0, and it starts at 1."),
            (sides, f"That is more than the whole total of {total}."),
        ]
        reason = f"at least 1, so the first can show at most {total} − 1"
    return ask_number(
        "lowest-face",
        f"{setting} What is the {end} face that the first die could be showing?",
        answer=right,
        wrong=wrong,
        hint=f"The first die is {end} when the second is as {other} as it can be.",
        solution=f"The second die shows {reason} = **{right}**.",
    ).method(f"Makes the second die as {other} as it can be")


def guess_unlike() -> Exercise:
    unlike = dice("d4 + d8")
    return ask_choice(
        "guess-unlike",
        "You roll a fair die numbered 1 to 4 and a fair die numbered 1 to 8. The total is from 2 to 12, "
        "just as with two six-sided dice. What does the bar chart of the ways look like?",
        options=[
            "The same triangle as for two six-sided dice",
            "A triangle that leans to one side",
            "A shape with sloping sides and a flat top",
        ],
        answer="A shape with sloping sides and a flat top",
        wrong=[
            mistakes.rule_out_of_range(
                "The same triangle as for two six-sided dice",
                "The totals match, but [a grid with four rows](#cell-explore-triangle) "
                "has no room for a diagonal of six.",
            ),
            (
                "A triangle that leans to one side",
                "The diagonals grow from one corner just as they shrink to the other, "
                "so [the two slopes match](#cell-explore-triangle).",
            ),
        ],
        hint="Sketch a grid with 4 rows and 8 columns. How long can a diagonal get?",
        solution=f"It has **sloping sides and a flat top**. The ways are {as_list(unlike.counts.values())}.",
        level="guess",
    )


@varied(
    (50, 18),
    [(sides, total) for sides in (12, 20, 30, 40, 60) for total in range(7, sides, 3)],
    skill="The ways to make a low total",
    syllabus="beyond",
)
def fifty_sides(sides: int, total: int) -> Exercise:
    right = ways(total, sides=sides)
    return ask_number(
        "fifty-sides",
        how_many_ways(sides, total),
        answer=right,
        wrong=[
            mistakes.rule_out_of_range(
                2 * sides + 1 - total,
                f"That is {2 * sides + 1} − {total}, the rule for totals past the peak. "
                f"The peak is at {sides + 1}.",
            ),
            mistakes.off_by_one(total, f"The blue die cannot show {total}, because the white would need 0."),
            mistakes.one_order_only(total // 2, (1, right)),
        ],
        hint="List the first few rolls, starting with blue 1. Where does the list end?",
        solution=f"The rolls run from (1, {right}) to ({right}, 1). That is {total} − 1 = **{right}** ways.",
        level="warm-up",
    ).method(f"Blue can show 1 to {right}, or uses {total} − 1")


@varied(
    (10, 23),
    [(sides, 2 * sides + gap) for sides in (8, 10, 12, 16, 20, 30) for gap in (-3, -2, -1, 2, 3, 5)],
    reserve=[(24, 45)],
    skill="Checking that a total is possible",
    syllabus="P7",
)
def out_of_range(sides: int, total: int) -> Exercise:
    right, highest = ways(total, sides=sides), 2 * sides
    says = f"“One less than the total” works only up to the peak, at {sides + 1}."
    wrong = [mistakes.rule_out_of_range(total - 1, says)]
    if right:
        wrong.append(
            mistakes.off_by_one(right - 1, f"Blue can show {total - sides} to {sides}. Count both ends.")
        )
        solution = (
            f"The rolls that make {total} are {as_list(rolls_making(total, sides))}. "
            f"That is **{right}** ways."
        )
    else:
        below = total - highest - 1
        wrong += [
            mistakes.rule_out_of_range(
                -below, f"A count cannot be negative. The formula holds only for totals from 2 to {highest}."
            ),
            mistakes.rule_out_of_range(
                below,
                f"The formula gives −{below}, and dropping the sign does not mend it. "
                f"Can the dice make {total}?",
            ),
        ]
        solution = f"The highest total is {sides} + {sides} = {highest}, so there are **{right}** ways."
    return ask_number(
        "out-of-range",
        f"{how_many_ways(sides, total)} Give a number.",
        answer=right,
        wrong=wrong,
        hint="Try to write down one such roll.",
        solution=solution,
        level="warm-up",
    )


@varied(
    (20, 33),
    [(sides, total) for sides in (12, 16, 20, 24, 30) for total in range(6, 2 * sides - 3, 3)],
    skill="The probability of a total with large dice",
    syllabus="beyond",
)
def chance_thirty_three(sides: int, total: int) -> Exercise:
    count, size = ways(total, sides=sides), sides * sides
    low, high = max(1, total - sides), min(sides, total - 1)
    side, other_rule = ("past", total - 1) if total > sides else ("before", 2 * sides + 1 - total)
    return ask_number(
        "chance-thirty-three",
        f"You roll two fair dice, each numbered 1 to {sides}. "
        f"What is the probability that the total is {total}?",
        answer=f"{count}/{size}",
        wrong=[
            mistakes.rule_out_of_range(
                f"{other_rule}/{size}",
                "That uses the rule for the other slope. "
                f"A total of {total} is {side} the peak, at {sides + 1}.",
            ),
            mistakes.off_by_one(
                f"{count - 1}/{size}",
                f"The first die can show {low} to {high}. Count both ends of that list.",
            ),
            mistakes.sides_added(count, sides),
            mistakes.every_total_alike(2 * sides - 1),
        ],
        hint="Find the ways first, then the number of possible rolls.",
        solution=f"The rolls run from ({low}, {high}) to ({high}, {low}), which is {count} ways. "
        f"There are {sides} × {sides} = {size} rolls, so the probability is **{chance(count, size)}**.",
        level="core",
    ).method(f"{count} ways to make {total}", f"{sides} × {sides} = {size} rolls in all")


@varied(
    (14, 20),
    [(sides, total) for sides in range(7, 19) for total in range(sides + 3, 2 * sides - 2, 3)],
    skill="Finding the number of sides from the ways",
    syllabus="beyond",
)
def find_the_sides(sides: int, total: int) -> Exercise:
    count = ways(total, sides=sides)
    question = ask_number(
        "find-the-sides",
        f"{blue_and_white('n')} They have exactly {count} ways to make a total of {total}. "
        "How many sides does each die have?",
        answer=sides,
        wrong=[
            (count, f"Dice with {count} sides have {count} ways only at their peak, a total of {count + 1}."),
            (2 * sides, "That is 2n, the highest total. There is one more step."),
            mistakes.off_by_one(
                f"{sides}.5", "You may have used 2n − s. Past the peak, the ways are 2n + 1 − s."
            ),
        ],
        hint=f"If {total} came before the peak, how many ways would it have?",
        solution=f"Before the peak, {total} would have {total - 1} ways, so it must be past the peak. "
        f"Then 2n + 1 − {total} = {count}, so 2n = {2 * sides} and n = **{sides}**.",
        level="core",
    ).higher()
    return question.method(f"Forms the equation 2n + 1 − {total} = {count}", f"2n = {2 * sides}")


@varied(
    (6, 10),
    [(small, large) for small in (3, 4, 5, 6, 8, 10) for large in range(small + 2, 15)],
    skill="The most likely totals of two unlike dice",
    syllabus="beyond",
)
def flat_top(small: int, large: int) -> Exercise:
    top = dice(f"d{small} + d{large}").modes
    return ask_number(
        "flat-top",
        f"You roll a fair die numbered 1 to {small} and a fair die numbered 1 to {large}. "
        "Several totals tie for most likely. How many totals share that first place?",
        answer=len(top),
        wrong=[
            mistakes.off_by_one(
                large - small,
                "You may have subtracted and lost one end. "
                "Find the first and last of these totals, and count both.",
            ),
            (small, "That is the number of ways that each has. How many such totals are there?"),
        ],
        hint="Which totals are still possible, whatever the smaller die shows?",
        solution=f"No total can have more than {small} ways, one for each face of the smaller die. "
        f"The totals from {top[0]} to {top[-1]} all have {small}, and that is **{len(top)}** totals.",
        level="core",
    ).method(f"The most ways that a total can have is {small}", f"Finds the totals {top[0]} to {top[-1]}")


@varied(
    (12, 17),
    [(sides, total) for sides in (6, 8, 10, 12, 20) for total in range(sides + 2, min(2 * sides, 30))],
    skill="Explaining where a pattern stops",
    syllabus="beyond",
)
def why_rule_stops(sides: int, total: int) -> Exercise:
    name, low = pupil(total), total - sides
    points = [
        f"The pattern needs rolls such as (1, {total - 1}), but no face is above {sides}.",
        f"The first die can only show {low} to {sides}, so there are {ways(total, sides=sides)} ways.",
    ]
    return ask_why(
        "why-rule-stops",
        f"{name} rolls two fair dice, each numbered 1 to {sides}, and says: “A total of 3 has 2 ways, "
        f"4 has 3 ways, and 5 has 4 ways. So a total of {total} has {total - 1} ways.” "
        "Explain why the pattern does not go on that far, and give the right number of ways.",
        points=points,
        starters=["The pattern would need the roll", "The first die can only show"],
        hint=f"Try to list the {total - 1} rolls, starting with a 1 on the first die.",
        solution=" ".join(points),
    )


def why_not_proved() -> Exercise:
    return ask_why(
        "why-not-proved",
        "Nia has a formula for the ways to make a total with three dice of any size. "
        "A computer checks it in a million cases, and it is right every time. "
        "Explain why Nia has not proved her formula, and say what she would need.",
        points=[
            "There are always more cases, and it could fail in one that was not checked.",
            "She needs a reason that covers every case at once.",
        ],
        starters=["A check only shows that", "To prove it, she needs"],
        hint="How many different sizes of dice are there?",
        solution="There is no largest die, so a million cases leave endlessly many unchecked. "
        "The formula could fail in any of those. "
        "A proof has to give a reason that works for every size and every total.",
        level="stretch",
    )


def up_to_the_peak() -> Exercise:
    right = sum(ways(each, sides=100) for each in range(2, 102))
    return ask_number(
        "up-to-the-peak",
        f"{blue_and_white(100)} How many of their 10,000 possible rolls have a total of 101 or less?",
        answer=right,
        wrong=[
            (5000, "That splits the rolls that make 101 between the two halves, but all of them count."),
            mistakes.off_by_one(4950, "That leaves out the total of 101 itself. “Or less” includes it."),
            mistakes.misses_cases(
                100, "That counts only the rolls that make exactly 101. Add all the lower totals."
            ),
        ],
        hint="Take the peak away. How do the rolls that are left divide between the two slopes?",
        solution=f"The peak, at 101, has {ways(101, sides=100)} ways. The other 9,900 rolls divide "
        f"equally between the two slopes. So there are 9,900 ÷ 2 + 100 = **{whole(right)}**.",
        level="stretch",
    ).higher()


def write_unlike() -> Exercise:
    return ask_function(
        "write-unlike",
        "One fair die is numbered 1 to `m` and another 1 to `n`. Either may be the larger. "
        "Write a Python function `unlike_ways(s, m, n)`, with no loops, "
        "that returns the number of ways to make the total `s`. It should return 0 for an impossible total.",
        answer=lambda s, m, n: dice(f"d{m} + d{n}").counts.get(s, 0),
        cases=[
            (3, 4, 8),
            (7, 4, 8),
            (11, 4, 8),
            (7, 8, 4),
            (7, 6, 6),
            (15, 4, 8),
            (0, 6, 6),
            (150, 100, 100),
        ],
        random_case=lambda random: (random.randint(-1, 26), random.randint(1, 14), random.randint(1, 14)),
        hint="`min` can take more than two numbers, and `max` gives the largest of its numbers.",
        solution="""Take the lowest of the two slopes and the two upper limits. Then stop it going below 0.

        ```python
        def unlike_ways(s, m, n):
            return max(0, min(s - 1, m + n + 1 - s, m, n))
        ```""",
        level="stretch",
    )
