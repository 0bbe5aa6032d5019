import re
from fractions import Fraction
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicebook import DiceError, dice
from dicebook.pictures import bars, compare
from dicebook.pictures.axes import FLOOR
from dicebook.pictures.canvas import width_of

TWO_DICE = dice("2d6").counts


def sizes(shapes, name):
    return [float(each.get(name)) for each in shapes]


def words(shapes):
    return [each.text for each in shapes]


def points(shape):
    return [(float(x), float(y)) for x, y in re.findall(r"[ML]([\d.]+) ([\d.]+)", shape.get("d"))]


def test_bars_are_as_tall_as_their_counts_and_the_right_one_is_marked(parts):
    chart = bars(TWO_DICE, title="Two dice", highlight=[9])
    drawn = parts(chart, "bar", "marked-bar")
    unit = sizes(drawn, "height")[0]
    assert sizes(drawn, "height") == pytest.approx([unit * n for n in TWO_DICE.values()], abs=0.5)
    assert [total for total, bar in enumerate(drawn, 2) if bar.get("data-part") == "marked-bar"] == [9]
    assert words(parts(chart, "value")) == [str(n) for n in TWO_DICE.values()]
    assert words(tick for tick in parts(chart, "x-tick") if tick.get("font-weight")) == ["9"]
    assert "The tallest bar, at 7, is 6" in chart.alt


def test_the_axis_measures_the_bars(parts):
    chart = bars({1: 1, 2: 3}, title="Shares", out_of=5)
    rungs = {tick.text: float(tick.get("y")) for tick in parts(chart, "y-tick")}
    assert sizes(parts(chart, "bar"), "height")[1] == pytest.approx(rungs["0%"] - rungs["60%"], abs=0.2)
    assert words(parts(chart, "value", "y-label")) == ["Probability", "20.0%", "60.0%"]


def test_theory_band_curve_and_window_share_the_scale_of_the_bars(parts):
    chart = bars(
        {1: 1, 2: 2}, title="All", theory={1: 2}, band={1: (1, 4)}, curve={1: 3, 2: 0.5}, window=(2, 9)
    )
    first, second = parts(chart, "bar")
    unit = float(first.get("height"))
    assert points(*parts(chart, "theory"))[0][1] == pytest.approx(FLOOR - 2 * unit, abs=0.3)
    assert points(*parts(chart, "curve"))[0][1] == pytest.approx(FLOOR - 3 * unit, abs=0.3)
    assert sizes(parts(chart, "band"), "height") == pytest.approx([3 * unit], abs=0.3)
    assert float(first.get("x")) < sizes(parts(chart, "window"), "x")[0] < float(second.get("x"))
    assert "Usual range: 1: 1 to 4" in repr(chart)


@pytest.mark.parametrize(
    "more",
    [
        {"theory": dict.fromkeys(range(1, 7), 10)},
        {"theory": dict.fromkeys(range(1, 7), 10), "out_of": 60, "highlight": [2]},
        {"theory": dict.fromkeys(range(1, 21), 10), "out_of": 60, "highlight": [2]},
        {"curve": dict.fromkeys(range(1, 7), 10), "highlight": [2]},
        {"window": (2, 2), "out_of": 7_000_000, "highlight": [2]},
    ],
)
def test_beside_other_marks_the_values_go_under_their_outcomes(parts, more):
    chart = bars(
        {1: 0, 2: 7, 3: 9, 4: 10, 5: 14, 6: 20} | ({12: 1} if "window" in more else {}), title="A", **more
    )
    values, ticks = parts(chart, "value"), parts(chart, "x-tick")
    assert min(sizes(values, "y")) >= max(sizes(ticks, "y")) + 15
    assert max(sizes(values, "y")) <= sizes(parts(chart, "x-label"), "y")[0] - 15
    under = {tick.get("x"): tick.text for tick in ticks}
    for value in values:
        assert f"{under[value.get('x')]}: {value.text}" in repr(chart).splitlines()[1]


def test_no_rule_runs_through_a_value(parts):
    roll, gaps = dice("3d6"), 0
    for total in roll.counts:
        chart = bars(roll.counts, title="Three dice", highlight=[total], out_of=216)
        (value,) = parts(chart, "value")
        x, y, reach = float(value.get("x")), float(value.get("y")) - 5, width_of(value.text) / 2 - 1
        lines = re.findall(r"M([\d.]+) ([\d.]+)H([\d.]+)", chart.svg)
        level = [(float(left), float(right)) for left, at, right in lines if abs(float(at) - y) < 7]
        assert all(right < x - reach or x + reach < left for left, right in level)
        gaps += bool(level)
    assert gaps


def test_a_missing_outcome_leaves_a_gap_and_a_vast_gap_is_owned_up_to(parts):
    a, b, c = sizes(parts(bars({-2: 1, -1: 1, 2: 1}, title="Gap"), "bar"), "x")
    assert c - b == pytest.approx(3 * (b - a), abs=0.3)
    far = bars({-5: 1, 0: 1, 10**9: 2}, title="Far")
    assert words(parts(far, "x-tick", "x-label")) == ["−5", "0", "1,000,000,000", "Total (gaps not to scale)"]
    assert min(sizes(parts(far, "bar"), "width")) > 20


def test_a_marked_total_is_not_read_as_one_number_with_its_neighbour(parts):
    chart = bars(dict.fromkeys(range(1, 33), 1), title="Wide", highlight=[4])
    assert words(parts(chart, "x-tick"))[:2] == ["4", "10"]


def test_thousands_of_huge_counts_make_a_small_picture(parts):
    chart = bars(dice("1000d6").counts, title="Many")
    assert len(chart.svg) < 20_000
    assert len(repr(chart)) < 500
    assert "3,500" in words(parts(chart, "x-tick"))
    assert words(parts(chart, "y-label", "x-label")) == ["Ways (× 10⁷⁷⁶)", "Total (thin tails left off)"]


@settings(derandomize=True, deadline=None, database=None, max_examples=80)
@given(
    st.dictionaries(
        st.integers(-30, 30) | st.integers(-(10**12), 10**12) | st.just(10**400),
        st.integers(0, 50) | st.sampled_from([6**400, Fraction(1, 6**400), 0.25]),
        min_size=1,
        max_size=40,
    ),
    st.sampled_from([None, 1, 36]),
)
def test_any_chart_stays_inside_its_frame_with_its_labels_apart(counts, out_of):
    svg = bars(counts, title="Any", out_of=out_of, highlight=[min(counts)]).svg
    for x, y, width in re.findall(r'bar" x="(.*?)" y="(.*?)" width="(.*?)"', svg):
        assert 0 < float(x) < 400 - float(width)
        assert 40 < float(y) <= FLOOR
    ticks = sorted(
        (float(x), width_of(tick) / 2) for x, tick in re.findall(r'x-tick"[^>]* x="(.*?)".*?>(.*?)<', svg)
    )
    assert ticks
    assert all(a + reach_a <= b - reach_b for (a, reach_a), (b, reach_b) in pairwise(ticks))


def test_compare_draws_chances_so_unlike_rolls_share_a_scale(parts):
    chart = compare({"d2": {1: 1, 2: 1}, "higher": {1: 100, 2: 300}}, title="Two")
    flat, rising = ([FLOOR - y for _, y in points(line)] for line in parts(chart, "series"))
    assert rising == pytest.approx([flat[0] / 2, flat[1] * 3 / 2], abs=0.3)
    assert "d2: 1: 100.0%, 2: 50.0%" in repr(
        compare({"d2": {1: 2, 2: 1}}, title="At least", out_of={"d2": 2})
    )


def test_long_lines_differ_in_more_than_colour(parts):
    chart = compare({f"{n}d20": dice(f"{n}d20").counts for n in range(4, 10)}, title="Six")
    assert len({line.get("style").partition("dasharray")[2] for line in parts(chart, "series")}) == 6


@pytest.mark.parametrize("counts", [{}, [1, 2], {"a": 1}, {1: -1}, {1: "2"}, {1: float("nan")}])
def test_what_cannot_be_a_chart_is_refused(counts):
    with pytest.raises(DiceError):
        bars(counts, title="Bad")
    with pytest.raises(DiceError):
        compare({"bad": counts}, title="Bad")


def test_compare_states_its_limit():
    with pytest.raises(DiceError, match="1 to 6 rolls, not 7"):
        compare({str(n): {1: 1} for n in range(7)}, title="Too many")


@pytest.mark.parametrize("target", range(2, 12))
def test_a_lone_bold_figure_is_clear_of_every_bar(parts, target):
    heights = {each: dice("d5 + d6").at_least(each) for each in range(2, 25)}
    chart = bars(heights, title="My door", highlight=[target], out_of=1)
    (figure,) = parts(chart, "value")
    x, y, reach = float(figure.get("x")), float(figure.get("y")), width_of(figure.text, bold=True) / 2
    for bar in parts(chart, "bar", "marked-bar"):
        left, top, width = (float(bar.get(name)) for name in ("x", "y", "width"))
        assert y < top or left + width < x - reach or x + reach < left
