"""Venn diagrams of two events, or of three."""

from collections.abc import Collection, Sequence
from itertools import combinations

from dicebook.errors import DiceError
from dicebook.pictures.arguments import check_list
from dicebook.pictures.canvas import box, disc, group, heading, opening, path, text
from dicebook.pictures.diagram import Diagram, Entry, Layout, diagram
from dicebook.pictures.palette import INK, MAIN, MARK, THIRD, paint, pen

# Circles of radius 85 about (160, 0) and (240, 0) cross at (200, ±75).
_OUTLINES = {
    "left": "M200-75A85 85 0 1 0 200 75A85 85 0 0 1 200-75z",
    "both": "M200-75A85 85 0 0 0 200 75A85 85 0 0 0 200-75z",
    "right": "M200-75A85 85 0 1 1 200 75A85 85 0 0 0 200-75z",
    "neither": "M22-112H378V98H22zM200-75A85 85 0 1 0 200 75A85 85 0 1 0 200-75z",
}
_PLACES = ((115, 0), (200, 0), (285, 0), (342, 72))
_THREE_CIRCLES = ((200, 130, MARK), (146, 216, MAIN), (254, 216, THIRD))
_EIGHT_PLACES = ((200, 78), (102, 238), (298, 238), (141, 146), (259, 146), (200, 246), (200, 190), (338, 40))


def venn(
    left: str, right: str, regions: Sequence[object], *, title: str = "", shade: Collection[str] = ()
) -> Diagram:
    """Two circles, named `left` and `right`, in a rectangle that stands for everything.

    :param regions: what to write in the left circle only, in both, in the right only, and in neither:
        a count, some text, or a list of members.
    :param shade: any of "left", "both", "right" and "neither".

    >>> venn("Even", "Prime", [[4, 6], 2, [3, 5], 1], shade=["both"])
    A Venn diagram of Even and Prime. Shaded: Both.
    Even only: 4, 6
    Both: 2
    Prime only: 3, 5
    Neither: 1
    """
    check_list(regions, "regions", "[5, 1, 5, 25]")
    check_list(shade, "shade", '["both"]')
    if len(regions) != len(_OUTLINES):
        raise DiceError("Give four regions: the left circle only, both, the right only, and neither.")
    if any(each not in _OUTLINES for each in shade):
        raise DiceError(f"The regions to shade are called {', '.join(map(repr, _OUTLINES))}.")
    names = dict(zip(_OUTLINES, (f"{left} only", "Both", f"{right} only", "Neither"), strict=True))
    top_line, top = heading(title) if title else ("", 0)
    middle = top + 116
    shapes = [
        *(path(_OUTLINES[each], paint(MARK, tint=0.35, more="fill-rule:evenodd"), "shade") for each in shade),
        box(22, -112, 356, 210, pen(INK, 1.5), part="everything"),
        text(11, -103, "ξ", size=17),
        disc(160, 0, 85, pen(MAIN, 2.5), "set"),
        disc(240, 0, 85, pen(THIRD, 2.5), "set"),
        text(112, -97, str(left), bold=True, room=160),
        text(288, -97, str(right), bold=True, room=160),
    ]
    entries = [
        Entry(name, _written(words), x, middle + y, region in shade, room=62)
        for (region, name), words, (x, y) in zip(names.items(), regions, _PLACES, strict=True)
    ]
    about = f"{opening(title)}A Venn diagram of {left} and {right}."
    if shade:
        about += f" Shaded: {', '.join(names[each] for each in shade)}."
    drawn = group(shapes, transform=f"translate(0 {middle})")
    return diagram(Layout(about, [top_line, drawn], entries, middle + 102))


def venn_of_three(top: str, left: str, right: str, regions: Sequence[object], *, title: str = "") -> Diagram:
    """Three circles in a rectangle that stands for everything.

    :param regions: what to write in each circle only, then in each pair only (top and left, top and right,
        left and right), then in all three, and last in none.

    >>> print(venn_of_three("A", "B", "C", [1, 2, 3, 4, 5, 6, 7, 8]).alt)  # doctest: +ELLIPSIS
    A Venn diagram of A, B and C. A only: 1; ... A and B only: 4; ... All three: 7; Outside: 8
    """
    check_list(regions, "regions", "[1, 2, 3, 4, 5, 6, 7, 8]")
    if len(regions) != len(_EIGHT_PLACES):
        raise DiceError("Give eight regions: each circle only, each pair only, all three, and none.")
    alone = [top, left, right, *(f"{one} and {other}" for one, other in combinations((top, left, right), 2))]
    names = [*(f"{each} only" for each in alone), "All three", "Outside"]
    top_line, down = heading(title) if title else ("", 0)
    shapes = [
        box(22, 4, 356, 330, pen(INK, 1.5), part="everything"),
        text(11, 13, "ξ", size=17),
        *(disc(x, y, 98, pen(colour, 2.5), "set") for x, y, colour in _THREE_CIRCLES),
        text(200, 18, str(top), bold=True, room=160),
        text(72, 319, str(left), bold=True, room=92),
        text(328, 319, str(right), bold=True, room=92),
    ]
    entries = [
        Entry(name, _written(words), x, down + y, room=62)
        for name, words, (x, y) in zip(names, regions, _EIGHT_PLACES, strict=True)
    ]
    about = f"{opening(title)}A Venn diagram of {top}, {left} and {right}."
    return diagram(
        Layout(about, [top_line, group(shapes, transform=f"translate(0 {down})")], entries, down + 338)
    )


def _written(region: object) -> str:
    return ", ".join(map(str, region)) if isinstance(region, list | tuple) else str(region)
