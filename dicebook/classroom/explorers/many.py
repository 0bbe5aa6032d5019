"""More and more dice, and the bell that they make."""

from math import exp, sqrt, tau

from dicebook import die
from dicebook._text.wording import counted
from dicebook.classroom.explorers.frame import Explorer, View
from dicebook.classroom.parts import slider, switch
from dicebook.notation import result_name
from dicebook.pictures import bars, percent, whole


def explore_many(dice: int = 3, sides: int = 6, *, curve: bool = True) -> Explorer:
    """Change the number of dice and their sides, under the normal curve of the same mean and spread."""

    def draw(dice: int, sides: int, curve: bool) -> View:
        roll = die(sides).repeat(dice)
        size, modes, result = roll.sample_space_size, roll.modes, result_name(f"{dice}d{sides}")
        mean, variance = float(roll.mean), float(roll.variance)
        normal = {
            total: size * exp(-((total - mean) ** 2) / (2 * variance)) / sqrt(tau * variance)
            for total in roll.counts
        }
        best = percent(roll.probability(modes[0]))
        says = f"There are {whole(size)} rolls. "
        if dice == 1:
            says += f"Every score has a probability of {best}."
        elif len(modes) == 1:
            says += f"The most likely total is {modes[0]}, at {best}."
        else:
            says += f"The most likely totals are {modes[0]} and {modes[1]}, at {best} each."
        if curve:
            miss = max(abs(ways - normal[total]) for total, ways in roll.counts.items())
            says += f" The curve’s worst miss is {percent(miss / roll.counts[modes[0]])} of the tallest bar."
        chart = bars(
            roll.counts,
            title=f"The {result} of {counted(dice, 'die', 'dice')} with {sides} sides",
            x_label=result.title(),
            out_of=size,
            curve=normal if curve else None,
        )
        return View([chart], says)

    return Explorer(
        "Pile up the dice",
        draw,
        [
            slider("dice", "Dice", 1, 20, dice),
            slider("sides", "Sides", 2, 20, sides),
            switch("curve", "Normal curve", curve),
        ],
    )
