"""Psycho Dice with other dice."""

from dicebook import PsychoDice
from dicebook._text.wording import counted
from dicebook.classroom.explorers.frame import Explorer, View
from dicebook.classroom.parts import slider
from dicebook.pictures import bars, decimal, percent

_MOST_DICE = 12


def explore_bullets(dice: int = 5, bullets: int = 2) -> Explorer:
    """Change the number of dice and the bullets on each, and see the probability of a zero turn."""

    def draw(dice: int, bullets: int) -> View:
        games = {hand: PsychoDice(dice=hand, bullets=bullets) for hand in range(1, _MOST_DICE + 1)}
        game, loaded = games[dice], counted(bullets, "bullet")
        first_roll = bars(
            {left: game.step(dice, left) for left in range(dice + 1)},
            title=f"The first roll scores if it keeps {f'all {dice} dice' if dice > 1 else 'its die'}",
            x_label="Dice left after the first roll",
            out_of=1,
            highlight=[dice],
        )
        zero_turn = bars(
            {hand: each.zero_probability for hand, each in games.items()},
            title=f"A zero turn, with {loaded} on each die",
            x_label="Dice at the start",
            out_of=1,
            highlight=[dice],
        )
        return View(
            [first_roll, zero_turn],
            f"With {counted(dice, 'die', 'dice')} and {loaded} in {game.sides} sides, "
            f"the probability of a zero turn is {percent(game.zero_probability, 2)}. "
            f"The mean length of a turn is {decimal(game.expected_rolls)} rolls.",
        )

    controls = [slider("dice", "Dice", 1, _MOST_DICE, dice), slider("bullets", "Bullets", 1, 5, bullets)]
    return Explorer("Change the game", draw, controls)
