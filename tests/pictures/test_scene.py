"""Solid dice on a table."""

from xml.etree import ElementTree

import pytest

from dicebook import DiceError
from dicebook.pictures import thrown


def pips(picture):
    """For each die, the pips on each face that shows. The top is drawn last."""
    dice = ElementTree.fromstring(picture.svg).findall("{*}g[@data-part='die']")
    return [[each.get("d").count("M") for each in die.findall(".//*[@data-part='pips']")] for die in dice]


def test_a_cube_has_its_roll_on_top_and_no_two_opposite_faces_showing():
    for top, faces in enumerate(pips(thrown(("", 6, [1, 2, 3, 4, 5, 6]), title="Six")), 1):
        assert faces[-1] == top
        assert sorted(min(face, 7 - face) for face in faces) == [1, 2, 3]


def test_other_solids_show_their_numbers_and_a_bullet_is_named():
    assert ">16</text>" in thrown(("Higher", 20, [7, 16]), title="Two").svg
    assert thrown(("", 6, [6, 2]), bullets=[2, 5], title="A roll").alt == "A roll. d6 showing 6, bullet."


@pytest.mark.parametrize(
    "hands", [[], [("", 7, [1])], [("", 4, [5])], [("", 6, [1] * 7)], [[4, 5]], [("", 6, [])]]
)
def test_dice_that_cannot_be_drawn_are_refused(hands):
    with pytest.raises(DiceError, match="up to six dice"):
        thrown(*hands, title="Dice")
