"""Events of one die, for the reader to place on the probability scale."""

from fractions import Fraction

from dicebook.classroom.explorers.frame import Explorer, Values, View
from dicebook.classroom.parts import button, menu, slider
from dicebook.pictures import dice_faces
from dicebook.pictures.scale import probability_line

_EVENTS = {
    "more than 2": [3, 4, 5, 6],
    "a 4": [4],
    "an even number": [2, 4, 6],
    "less than 3": [1, 2],
    "less than 7": [1, 2, 3, 4, 5, 6],
    "at least 2": [2, 3, 4, 5, 6],
    "more than 6": [],
}


def explore_scale() -> Explorer:
    """Pick an event, move a marker to its place on the probability scale, and check it against the faces."""

    def draw(event: str, sixths: int, checked: bool) -> View:
        line = probability_line({"marker": Fraction(sixths, 6)}, title=f"Place “{event}” on the line")
        faces = _EVENTS[event] if checked else []
        others = [face for face in range(1, 7) if face not in faces]
        title = f"In the event: {len(faces)} of the 6 faces" if checked else "Count the faces in the event"
        says = f"Your marker is at {sixths}/6. "
        if not checked:
            says += "Move it to the right place, then press Check."
        elif sixths == len(faces):
            says += f"That is right: P({event}) = {sixths}/6. Now pick another event."
        else:
            says += f"Count the blue faces, and move it to the {'right' if sixths < len(faces) else 'left'}."
        return View([line, dice_faces(faces + others, white=len(others), title=title)], says)

    def uncheck(_: Values) -> Values:
        return {"checked": False}

    return Explorer(
        "Place the event",
        draw,
        [
            menu("event", "Event", _EVENTS, next(iter(_EVENTS))),
            slider("sixths", "Marker", 0, 6, 0),
            button("check", "Check", "db-main"),
        ],
        memory={"checked": False},
        actions={"check": lambda _: {"checked": True}, "event": uncheck, "sixths": uncheck},
    )
