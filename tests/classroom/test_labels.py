"""The panels use the book's words."""

import re

import pytest

from dicebook import classroom, die
from tests.panels import html, pictures, use


def words(panel):
    """All that is shown or spoken."""
    return re.sub(r'(data-part|data-name|class|value|href)="[^"]*"', "", html(panel) + repr(panel)).lower()


@pytest.mark.parametrize(("roll", "right", "wrong"), [("d6", "score", "total"), ("2d6", "total", "score")])
def test_one_die_has_a_score_and_two_have_a_total(roll, right, wrong):
    tally = use(classroom.class_tally(f"labels-{roll}", roll), **{"tap-2": None, "tap-3": None})
    shown = [words(classroom.explore_runs(roll)), words(classroom.explore_many(1 if roll == "d6" else 2))]
    shown += [words(use(tally, task=task)) for task in ("Tap in rolls", "Type counts", "Paste or upload")]
    shown += [words(use(tally, cells=cells)) for cells in ("Roll\n3\n2\n3\n", "Roll\n3\n99\n3\n")]
    shown.append(words(classroom.explore_rolling(roll)))
    calculator = classroom.dice_calculator(roll)
    shown += [words(calculator), words(use(calculator, total="3")), words(use(calculator, total="x"))]
    for each in shown:
        assert f">{right}<" in each
        assert wrong not in each


def test_the_sliding_window_goes_from_scores_to_totals():
    before, after = pictures(classroom.explore_sliding(dice=1))
    assert ">Score<" in before.svg
    assert ">Total<" in after.svg


@pytest.mark.parametrize("name", [name for name in dir(classroom) if name.startswith("explore_")])
def test_no_explorer_opens_with_the_word_chance(name):
    needs = {
        "explore_duel": [{"A": die(4), "B": die(6)}],
        "explore_events": [{"Any": lambda a, b: True, "A double": lambda a, b: a == b}],
    }
    assert not re.search("(?<!even )chance", words(getattr(classroom, name)(*needs.get(name, []))))
