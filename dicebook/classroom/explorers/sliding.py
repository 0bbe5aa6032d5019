"""Adding a die is sliding a window along the counts."""

from dicebook import die
from dicebook._text.wording import counted
from dicebook.classroom.explorers.frame import Explorer, View
from dicebook.classroom.parts import slider
from dicebook.notation import result_name
from dicebook.pictures import bars


def explore_sliding(dice: int = 2, total: int | None = None) -> Explorer:
    """Add one more d6 to ``dice`` of them: each new bar is the sum of the six old bars in a window."""
    dice_slider = slider("dice", "Dice so far", 1, 4, dice)
    first_total = die(6).repeat(dice + 1).modes[0] - 1 if total is None else total
    total_slider = slider("total", "New total", dice + 1, 6 * (dice + 1), first_total)

    def draw(dice: int, total: int) -> View:
        before = die(6).repeat(dice)
        after = before + die(6)
        needed = [old for old in range(total - 6, total) if old in before.counts]
        ways = counted(after.counts[total], "way")
        if len(needed) == 1:
            reason = f"must make {needed[0]}. That leaves just {ways}."
        else:
            terms = " + ".join(str(before.counts[old]) for old in needed)
            reason = f"must make {needed[0]} to {needed[-1]}. Add those bars: {terms} = {ways}."
        old_dice = "die" if dice == 1 else f"{dice} dice"
        return View(
            [
                bars(
                    before.counts,
                    title=f"{counted(dice, 'die', 'dice')}: add the bars in the window",
                    x_label=result_name(f"{dice}d6").title(),
                    highlight=needed,
                    window=(total - 6, total - 1),
                ),
                bars(after.counts, title=f"{dice + 1} dice: {ways} to make {total}", highlight=[total]),
            ],
            f"The new die adds 1 to 6, so to reach {total} the first {old_dice} {reason}",
        )

    return Explorer(
        "Add one more die",
        draw,
        [dice_slider, total_slider],
        ranges=lambda values: {"total": (values["dice"] + 1, 6 * (values["dice"] + 1))},
    )
