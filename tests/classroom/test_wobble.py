"""The wobble explorer, at every setting, against the binomial formula."""

import re
from fractions import Fraction
from math import comb

import pytest

from dicebook import DiceError, classroom
from dicebook.classroom.explorers.wobble import _dots
from dicebook.pictures import percent
from tests.panels import html, pictures, press, says, use

ZERO = 978853 / 4782969


def play_again(explorer):
    press(explorer, "again")
    return repr(explorer)


def shares(explorer):
    return [float(each) for each in re.findall(r"([\d.]+)%", repr(pictures(explorer)[0]))]


@pytest.mark.parametrize("turns", [24, 48, 100, 200, 300, 400, 800])
def test_every_size_says_and_draws_the_binomial_chances(turns):
    explorer = classroom.explore_wobble(100, seed=1)
    sizes = re.findall(r'viewBox=".*?"', html(explorer))
    use(explorer, turns=turns)
    caption, stage = says(explorer), html(explorer)
    chances = [comb(turns, k) * ZERO**k * (1 - ZERO) ** (turns - k) for k in range(turns + 1)]
    usual = [k for k in range(turns + 1) if min(sum(chances[: k + 1]), sum(chances[k:])) > 1 / 40]
    assert f"{percent(Fraction(usual[0], turns))} to {percent(Fraction(usual[-1], turns))}." in caption
    assert f"a probability of {percent(sum(chances[turns // 4 :]))}." in caption
    assert stage.count('data-part="marked-bar"') == sum(each > 1e-5 for each in chances[turns // 4 :])
    high = sum(share >= 25 for share in shares(explorer))
    assert f"happened to {high} of these 20" in caption
    assert (stage.count('data-part="marked-dot"'), stage.count('data-part="dot"')) == (high, 20 - high)
    assert re.findall(r'viewBox=".*?"', stage) == sizes
    assert len(caption) <= 170


@pytest.mark.parametrize("turns", [24, 800])
def test_the_simulated_groups_wobble_as_much_as_they_should(turns):
    explorer = classroom.explore_wobble(turns, seed=2)
    seen = [share / 100 for _ in range(30) if play_again(explorer) for share in shares(explorer)]
    assert sum(seen) / len(seen) == pytest.approx(ZERO, abs=0.01)
    variance = sum((share - ZERO) ** 2 for share in seen) / len(seen)
    assert variance == pytest.approx(ZERO * (1 - ZERO) / turns, rel=0.2)


def test_pupils_start_alike_and_then_differ_unless_they_share_a_seed():
    assert repr(classroom.explore_wobble()) == repr(classroom.explore_wobble())
    assert play_again(classroom.explore_wobble()) != play_again(classroom.explore_wobble())
    assert play_again(classroom.explore_wobble(seed=0)) == play_again(classroom.explore_wobble(seed=0))


def test_a_freak_sample_stays_in_the_picture():
    picture = _dots([Fraction(0), Fraction(1)], Fraction(1, 5), (Fraction(0), Fraction(1, 2)), "Freaks")
    assert re.findall(r'cx="(.*?)"', picture.svg) == ["24.0", "376.0"]


@pytest.mark.parametrize("turns", [0, 25, 24.0, "24", 10**6])
def test_a_start_that_is_not_on_the_menu_is_refused(turns):
    with pytest.raises(DiceError, match="one of 24, 48"):
        classroom.explore_wobble(turns)
