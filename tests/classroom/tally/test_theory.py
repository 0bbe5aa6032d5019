"""The usual range, against exact sums of the binomial distribution."""

from fractions import Fraction
from itertools import accumulate, product
from math import comb, prod

import pytest

from dicebook.classroom.tally.experiment import Experiment, Group
from dicebook.classroom.tally.theory import chance_of_any_outside, compare, summary, usual_range


@pytest.mark.parametrize("chance", ["0", "1/40", "1/36", "1/6", "1/2", "978853/4782969", "39/40", "1"])
def test_each_tail_holds_as_much_as_it_can_up_to_a_fortieth(chance):
    p = Fraction(chance)
    hit, miss = p.numerator, p.denominator - p.numerator
    for n in [*range(40), 100, 300]:
        ways = [comb(n, k) * hit**k * miss ** (n - k) for k in range(n + 1)]
        low, cut = (
            sum(40 * part <= p.denominator**n for part in accumulate(side)) for side in (ways, ways[::-1])
        )
        assert usual_range(n, p) == (low, n - cut)


def test_many_rolls_approach_the_bell_curve():
    reach = 1.96 * (10**7 * 5 / 36) ** 0.5
    assert usual_range(10**7, Fraction(1, 6)) == pytest.approx((10**7 / 6 - reach, 10**7 / 6 + reach), abs=2)


def test_chances_beyond_a_float():
    assert usual_range(100, Fraction(1, 6**900)) == (0, 0)
    assert usual_range(100, 1 - Fraction(1, 6**900)) == (100, 100)


@pytest.mark.parametrize(("roll", "rolls"), [("d2", 12), ("2d2", 9), ("2d3", 6)])
def test_the_chance_for_a_whole_chart_against_every_run_of_rolls(roll, rolls):
    experiment = Experiment(roll)
    lines = compare(Group("", {experiment.totals[0]: rolls}), experiment)
    outside = sum(
        prod(experiment.chances[total] for total in run)
        for run in product(experiment.totals, repeat=rolls)
        if any(not line.low <= run.count(line.total) <= line.high for line in lines)
    )
    assert chance_of_any_outside(lines) == pytest.approx(outside)


@pytest.mark.parametrize(
    ("roll", "rolls", "often"),
    [("2d6", 450, "about 34%"), ("2d6", 10**6, "up to about 43%"), ("d2", 10**6, "up to about 5%")],
)
def test_the_summary_speaks_of_the_whole_chart(roll, rolls, often):
    lines = compare(Group("", {2: rolls}), Experiment(roll))
    assert f"outside {often} of the time" in summary(lines, "total")
