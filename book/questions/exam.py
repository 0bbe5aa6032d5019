"""Parts that the exam-style questions share. The questions are in the other `exam` files."""

from collections.abc import Sequence
from fractions import Fraction

from dicebook import pictures
from dicebook.classroom import Exercise, ask_blanks, ask_choice, ask_number, ask_why

from . import mistakes
from .words import as_decimal

ADD_TO_ONE = "The two branches from one point add up to 1."


def hundredths(count: int | Fraction) -> str:
    """35 as 0.35"""
    return as_decimal(Fraction(count, 100))


def reason(
    id: str,
    question: str,
    right: str,
    wrong: mistakes.Mistakes,
    *,
    points: Sequence[str],
    hint: str,
    turn: int,
    pick: str = "Pick the best answer.",
    solution: str = "",
) -> Exercise:
    """A reason to write on paper, and to pick on a screen. `turn` decides where the right option goes."""
    options = [str(each[0]) for each in wrong]
    options.insert(turn % (len(wrong) + 1), right)
    solution = solution or right
    picked = ask_choice(
        id, f"{question} {pick}", options=options, answer=right, wrong=wrong, hint=hint, solution=solution
    )
    return picked.on_paper(ask_why(id, question, points=points, hint=hint, solution=solution))


def expected(id: str, question: str, chance: str, trials: int, follows: str) -> Exercise:
    """An expected frequency, from a probability that an earlier part asked for."""
    count = Fraction(chance) * trials
    return (
        ask_number(
            id,
            question,
            answer=count,
            wrong=[
                mistakes.opposite_event(trials - count, f"That is the rest of the {trials}."),
                (chance, f"That is the probability. The question asks how many out of {trials}."),
            ],
            hint="Expected frequency = probability × number of trials.",
            solution=f"{chance} × {trials} = **{count}**.",
        )
        .method(f"{chance} × {trials}")
        .follows(f"{follows} × {trials}")
    )


def complete_tree(
    stages: Sequence[str],
    names: Sequence[str],
    chances: Sequence[str],
    why: str,
    wrong: dict[str, mistakes.Mistakes] | None = None,
) -> Exercise:
    """Part (a): a tree of two stages, on which only the top path is given.

    `names` are the two first branches, and then the two second ones. `chances` has all six, from the top down
    in each stage. `why` explains the upper branch of the lower pair.
    """
    one, other, yes, no = names
    first, rest, top, second, third, bottom = chances
    tree = pictures.tree(
        [(one, first, [(yes, top), (no, second)]), (other, rest, [(yes, third), (no, bottom)])], stages=stages
    )
    return ask_blanks(
        "a",
        "Complete the tree diagram.",
        tree,
        blanks={
            other: ADD_TO_ONE,
            f"{one}, then {no}": ADD_TO_ONE,
            f"{other}, then {yes}": why,
            f"{other}, then {no}": ADD_TO_ONE,
        },
        wrong=wrong,
        hint=ADD_TO_ONE,
        solution=f"1 − {first} = {rest}, and 1 − {top} = {second}. "
        f"{why} So the lower pair is {third} and {bottom}.",
    )
