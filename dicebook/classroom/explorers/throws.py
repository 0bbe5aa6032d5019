"""One throw of the dice in a roll, with every face, and the tray that they land in."""

from dicebook import Distribution, roll_tree
from dicebook.classroom.explorers.frame import Luck
from dicebook.notation import read
from dicebook.pictures import canvas
from dicebook.pictures.axes import label
from dicebook.pictures.faces import face, tumbling
from dicebook.pictures.palette import MAIN, QUIET, paint

_MOST = 10  # dice in the tray
_HEIGHT = 88


def roll_batch(roll: str, theory: Distribution, times: int, luck: Luck) -> tuple[list[int], list[int]]:
    """The totals of some rolls, and the faces of the last, which is the only one that is really thrown."""
    tree = read(roll)
    faces = roll_tree.throw(tree, luck)
    return [*theory.sample(times - 1, seed=luck()), roll_tree.score(tree, faces).total], faces


def tray(roll: str, last: list[int] | None, key: object, prefix: str = "") -> canvas.Picture:
    """The dice of the last throw, which tumble whenever `key` changes. Before any throw they are blank."""
    tree = read(roll)
    faces = roll_tree.throw(tree, lambda: 0) if last is None else last
    total, working, is_kept = roll_tree.score(tree, faces)
    shown = faces if len(faces) <= _MOST else faces[: _MOST - 2]
    places = min(len(faces), _MOST)
    has_large_die = any(group.die.sides > 6 and not group.die.faces for group in roll_tree.groups(tree))
    pips = not has_large_die and all(1 <= each <= 6 for each in faces)
    step = min(60, 380 / max(places, 1))
    left, size = (canvas.WIDTH - (places - 1) * step) / 2, step * 0.82
    shapes = []
    for at, each in enumerate(shown):
        x, counts = left + at * step, is_kept[at]
        if last is not None:
            shapes.append(tumbling(face(x, 32, size, each, MAIN if counts else QUIET, counts, pips), at / 25))
        else:
            blank = paint(QUIET, QUIET, 1.5, 0.1)
            shapes.append(canvas.box(x - size / 2, 32 - size / 2, size, size, blank, size / 5))
            shapes.append(canvas.text(x, 32, "?", bold=True, size=size / 2, style="opacity:.6"))
    if more := len(faces) - len(shown):
        shapes.append(canvas.text(left + (_MOST - 1.5) * step, 32, f"{more:,} more", room=2 * step))
    if last is None:
        return canvas.picture(
            [*shapes, canvas.text(200, 74, "Ready to roll", style="opacity:.8")], _HEIGHT, ""
        )
    is_worth_showing = len(working) <= 36 and working.strip("()") != label(total)
    name = "Score" if roll_tree.is_one_die(tree) else "Total"
    words = prefix + (f"{working} = " if is_worth_showing else f"{name}: ") + label(total)
    shapes.append(canvas.text(200, 74, words, bold=True, part="landed"))
    alt = f"Dice showing {', '.join(map(label, shown)) or 'nothing'}{' and more' if more else ''}. {words}."
    return canvas.picture([canvas.fresh(shapes, key)], _HEIGHT, alt)
