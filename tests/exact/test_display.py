from xml.etree import ElementTree

import pytest
from matplotlib.figure import Figure

from dicebook import DiceError, Distribution, dice


def table(roll):
    page = ElementTree.fromstring(roll._repr_html_())
    return {row[0].text: [cell.text for cell in row[1:]] for row in page.iter("tr")}


def test_a_small_roll_shows_every_count():
    roll = dice("2d4h1")
    assert repr(roll) == "Distribution({1: 1, 2: 3, 3: 5, 4: 7})"
    assert "<svg" in roll._repr_html_()
    assert "25/8 = 3.125" in roll._repr_html_()
    assert table(roll) == {
        "Value": ["1", "2", "3", "4"],
        "Ways": ["1", "3", "5", "7"],
        "Probability": ["6.3%", "18.8%", "31.3%", "43.8%"],
    }


def test_a_long_roll_shows_its_ends_and_middle():
    roll = dice("1000d6")
    rows = table(roll)
    assert {"1,000", "…", "3,500", "6,000"} <= set(rows["Value"])
    assert rows["Probability"][0] == "7.06 × 10⁻⁷⁷⁷%"
    assert len(roll._repr_html_()) < 60_000
    assert repr(roll).startswith("<Distribution: 5,001 outcomes from 1,000 to 6,000, 1.42 × 10⁷⁷⁸ rolls")
    assert "{1000: 1, 1001: 1,000, 1002: 500,500, …, 3499: " in repr(roll)


def test_a_huge_roll_shows_a_summary():
    roll = dice("2d1000000000")
    assert table(roll)["Mean"] == ["1,000,000,001"]
    assert table(roll)["Standard deviation"] == ["about 408,248,290.46"]
    assert "1,999,999,999 outcomes" in repr(roll)


def test_counts_too_long_to_print():
    roll = Distribution({0: 1, 1: 10**5000})
    assert "{0: 1, 1: 1.00 × 10⁵⁰⁰⁰}" in repr(roll)
    assert table(roll)["Probability"] == ["1.00 × 10⁻⁴⁹⁹⁸%", "> 99.999999%"]


def test_plot_draws_the_counts():
    ax = Figure().subplots()
    assert dice("2d4h1").plot(ax) is ax
    assert [bar.get_height() for bar in ax.patches] == [1, 3, 5, 7]
    with pytest.raises(DiceError, match="axes"):
        dice("d6").plot("red")
