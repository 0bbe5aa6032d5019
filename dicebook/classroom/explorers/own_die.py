"""A die of the reader's own design on the balance beam."""

import re
from collections.abc import Sequence

from dicebook import DiceError, die
from dicebook._text.wording import clipped
from dicebook.classroom.explorers.balancing import weigh
from dicebook.classroom.explorers.frame import Explorer
from dicebook.classroom.parts import switch, text_box

_MOST_FACES, _LONGEST = 20, 200
_MINUS_SIGNS = str.maketrans("−–", "--")


def explore_own_die(faces: Sequence[int] = (1, 2, 2, 3, 3, 9)) -> Explorer:
    """Type the faces of a die, and see its mean and its midrange on a balance beam."""
    typed = ", ".join(map(str, faces))
    return Explorer(
        "Design a die",
        lambda drawn, at_midrange, **_: weigh(die(drawn), at_midrange),
        [
            text_box("faces", "Faces", typed, placeholder="such as 1, 2, 2, 5"),
            switch("at_midrange", "Pivot at the midrange"),
        ],
        memory={"drawn": _read_faces(typed)},
        actions={"faces": lambda values: {"drawn": _read_faces(values["faces"])}},
    )


def _read_faces(typed: str) -> list[int]:
    words = re.findall(r"[^\s,;()\[\]{}]+", typed[: _LONGEST + 1].translate(_MINUS_SIGNS))
    if len(words) > _MOST_FACES or len(typed) > _LONGEST:
        raise DiceError(f"That is too much for one die. Type up to {_MOST_FACES} faces.")
    if not words:
        raise DiceError("Type the faces with commas or spaces between them, like this: 1, 2, 2, 5.")
    for word in words:
        if not re.fullmatch(r"[-+]?\d{1,3}", word):
            advice = "Use whole numbers from −999 to 999, like this: 1, 2, 2, 5."
            raise DiceError(f"“{clipped(word, 12)}” can’t be a face. {advice}")
    return [int(word) for word in words]
