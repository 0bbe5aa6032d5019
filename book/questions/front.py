"""The question on the front page."""

from dicebook import dice
from dicebook.classroom import Exercise, ask_choice

from . import mistakes


def guess_twelve() -> Exercise:
    one, two = dice("1d12").probability(12), dice("2d6").probability(12)
    return ask_choice(
        "need-twelve",
        "The dice are fair, and the twelve-sided one is numbered 1 to 12. Which is likelier to give you 12?",
        options=["Two ordinary dice, added", "One twelve-sided die", "It makes no difference"],
        answer="One twelve-sided die" if one > two else "Two ordinary dice, added",
        wrong=[
            (
                "Two ordinary dice, added",
                "Two dice make 12 only when both of them show a six, and that is rare.",
            ),
            mistakes.equally_likely(
                "It makes no difference",
                "Both can reach 12, but the totals of two dice are not equally likely.",
            ),
        ],
        hint="What must each of the two ordinary dice show?",
        solution=f"""The single die shows 12 with probability {one}. The pair
        needs a double six, which has probability {two}.""",
        level="guess",
    )
