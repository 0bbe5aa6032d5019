"""The question on the front page."""

from dicebook import dice
from dicebook.classroom import Exercise, ask_choice


def guess_twelve() -> Exercise:
    return ask_choice(
        "need-twelve",
        "The dice are fair, and the twelve-sided one is numbered 1 to 12. Which is likelier to give you 12?",
        options=["Two ordinary dice, added", "One twelve-sided die", "It makes no difference"],
        answer=max(
            [("Two ordinary dice, added", "2d6"), ("One twelve-sided die", "1d12")],
            key=lambda pair: dice(pair[1]).probability(12),
        )[0],
        wrong={
            "Two ordinary dice, added": "Two dice make 12 only when both of them show a six, and that is rare.",
            "It makes no difference": (
                "equally-likely",
                "Both can reach 12, but the totals of two dice are not equally likely.",
            ),
        },
        hint="What must each of the two ordinary dice show?",
        solution=f"""The single die shows 12 with probability {dice("1d12").probability(12)}. The pair
        needs a double six, which has probability {dice("2d6").probability(12)}.""",
        level="guess",
    )
