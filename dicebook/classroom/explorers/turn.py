"""A turn of Psycho Dice, roll by roll."""

from functools import partial

from dicebook import PsychoDice
from dicebook._text.wording import counted
from dicebook.classroom.explorers.frame import Explorer, Luck, Values, View
from dicebook.classroom.parts import button
from dicebook.pictures import dice_faces, turn_graph

_FIRST_SEED = 1
_GAME = PsychoDice()
_NEW_TURN: Values = {"path": [_GAME.dice], "scores": []}


def _roll(values: Values, luck: Luck) -> Values:
    """Roll the dice in hand, or start a new turn if there are none."""
    turn = values if values["path"][-1] else _NEW_TURN
    # The dice have no memory, so the next roll is the first roll of a turn with the dice in hand.
    rest = PsychoDice(dice=turn["path"][-1]).play(luck())
    scores, is_over = [*turn["scores"], rest.scores[0]], rest.path[1] == 0
    return {
        "path": [*turn["path"], rest.path[1]],
        "scores": scores,
        "faces": list(rest.rolls[0]),
        "turns": values["turns"] + is_over,
        "zeros": values["zeros"] + (is_over and not any(scores)),
    }


def _finish(values: Values, luck: Luck) -> Values:
    """Roll until the turn is over."""
    values = _roll(values, luck)
    while values["path"][-1]:
        values = _roll(values, luck)
    return values


def _draw(
    path: list[int], scores: list[int], faces: list[int | None], turns: int, zeros: int, graph: bool
) -> View:
    *_, before, after = path
    score, hand = sum(scores), counted(after, "die", "dice")
    if before == after:
        says = f"No bullet, so this roll scores {scores[-1]}. Roll {hand} again."
    elif after:
        says = f"With {counted(before - after, 'bullet')}, this roll scores nothing. Go on with {hand}."
    else:
        says = f"No dice are left, and the turn scores {score or 'zero'}. Roll to start another."
    if turns:
        says += f" Zero turns so far: {zeros:,} of {turns:,}."
    title = f"Roll {len(scores)}. Score so far: {score}"
    pictures = [dice_faces(faces, aside=[None] * (_GAME.dice - before), title=title)]
    if graph:
        pictures.append(turn_graph(_GAME.step, _GAME.dice, path=path, title="Your path through the turn"))
    return View(pictures, says)


def explore_turn(*, seed: int | None = None, graph: bool = True) -> Explorer:
    """Play simulated turns roll by roll, and trace each one on the graph unless ``graph`` is False.

    The real game's numbers are not known to us, so the dice are those of Drop Dead: 2 and 5 stand for the
    bullets, and 1, 3, 4 and 6 score. Everyone starts from the same first roll. After that each reader's
    rolls differ, unless you give ``seed``.
    """
    return Explorer(
        "Play a simulated turn (Drop Dead dice: 2 and 5 are the bullets)",
        partial(_draw, graph=graph),
        [button("roll", "Roll", "db-main"), button("finish", "Play to the end")],
        memory=_roll(_NEW_TURN | {"turns": 0, "zeros": 0}, lambda: _FIRST_SEED),
        rolls={"roll": _roll, "finish": _finish},
        seed=seed,
    )
