"""Chapter 10, against lists of every roll."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from math import isqrt, prod, sqrt
from statistics import mean, pvariance

import nbformat

from tests.chapters import BOOK
from tests.variants import check_recipes, numbers

NAME = "10-is-it-fair"
FACES = [Fraction(face) for face in (1, 3, 4, 4, 6, 6)]
FIVE_ROLLS = list(product(range(1, 7), repeat=5))


def prose():
    return "\n".join(
        c.source for c in nbformat.read(BOOK / f"{NAME}.ipynb", 4).cells if c.cell_type == "markdown"
    )


@cache
def chances(rolls, p):
    """The probability of each number of hits, built up one roll at a time."""
    row, p = [1.0], float(p)
    for _ in range(rolls):
        row = [miss * (1 - p) + hit * p for miss, hit in zip([*row, 0], [0, *row], strict=True)]
    return row


def spread(rolls, p):
    return sqrt(sum(each * (hits - rolls * float(p)) ** 2 for hits, each in enumerate(chances(rolls, p))))


def predict(text):
    _, rolls, _, seen, more, _ = numbers(text)
    return mean(Fraction(roll < seen) for roll in range(rolls)) * more


def how_many_paths(text):
    trials, hits = map(int, re.findall(r"\d+", text))
    return sum(sum(path) == hits for path in product([0, 1], repeat=trials))


def add_spreads(text):
    first, second = map(int, re.findall(r"\d+", text))
    variance = pvariance([a + b for a, b in product([-first, first], [-second, second])])
    assert isqrt(variance) ** 2 == variance
    return isqrt(variance)


def best_estimate(text):
    rows = [numbers(line) for line in text.splitlines()[-3:]]
    return mean(Fraction(roll < seen) for rolls, seen in rows for roll in range(rolls))


def looks_biased(text):
    sides, rolls, _, seen = numbers(text)
    gap = abs(seen - rolls / sides)
    as_far = sum(
        each for hits, each in enumerate(chances(rolls, 1 / sides)) if abs(hits - rolls / sides) >= gap
    )
    assert not 0.001 < as_far < 0.3
    return re.search("Yes: .*" if as_far < 0.3 else "No: a fair .*", text)[0]


def why_more_rolls(text):
    runs = [(int(n), int(k), name) for name, k, n in re.findall(r"(\w+) gets (\d+) sixes in (\d+)", text)]
    return [f"{max(runs)[2]}’s results are better", f"{runs[0][1] + runs[1][1]}/{runs[0][0] + runs[1][0]}"]


def one_path(text):
    sixes, path = int(re.search(r"0\.(\d)", text)[1]), tuple(re.search("“(.*)”", text)[1].split(", "))
    return Fraction(
        Counter(product(["six"] * sixes + ["not six"] * (10 - sixes), repeat=len(path)))[path],
        10 ** len(path),
    )


def use_the_formula(text):
    top, bottom, trials, hits, _ = map(int, re.findall(r"\d+", text))
    rolls = product([face < top for face in range(bottom)], repeat=trials)
    return Fraction(sum(sum(roll) == hits for roll in rolls), bottom**trials)


def spread_of_count(text):
    sides, marked, rolls = numbers(text)
    return round(spread(rolls, marked / sides), 6)


def test_every_variant_has_the_right_answer(run_chapter):
    solvers = {
        "predict-from-rolls": predict,
        "how-many-paths": how_many_paths,
        "find-variance": lambda text: pvariance(map(Fraction, numbers(text)[1:-1])),
        "add-spreads": add_spreads,
        "best-estimate": best_estimate,
        "looks-biased": looks_biased,
        "why-more-rolls": why_more_rolls,
        "one-path": one_path,
        "use-the-formula": use_the_formula,
        "spread-of-count": spread_of_count,
    }
    check_recipes(run_chapter(NAME), solvers)


def test_five_rolls(run_chapter):
    results, sixes = run_chapter(NAME), Counter(roll.count(6) for roll in FIVE_ROLLS)
    lucky = sixes[3] + sixes[4] + sixes[5]
    for ways in sixes[3], sixes[4], sixes[5], lucky:
        assert f"| {ways}/7776" in repr(results["five-rolls"].value)
    assert f"{lucky / 7776:.1%} of the time" in prose()
    assert results["binomial-code"].value == f"{sixes[3] / 7776:.1%}"
    three_alike = sum(max(Counter(roll).values()) >= 3 for roll in FIVE_ROLLS)
    assert results["any-face"].value._scheme.answer == Fraction(three_alike, 7776)


def test_the_tree_and_the_triangle_count_every_path(run_chapter):
    results = run_chapter(NAME)
    for path, ways in Counter(product(["Six"] + ["Not"] * 5, repeat=3)).items():
        assert f"{', then '.join(path)}: {ways}/216" in repr(results["three-rolls"].value)
    for rolls, row in enumerate(results["pascals-triangle"].value.rows[1:], start=1):
        paths = Counter(map(sum, product([0, 1], repeat=rolls)))
        assert row[1:] == [str(paths[sixes] or "") for sixes in range(7)]


def test_variances_add_and_mean_distances_do_not(run_chapter):
    results = run_chapter(NAME)
    for rolls, middle, variance, _ in results["more-dice"].value.rows[1:4]:
        totals = [sum(roll) for roll in product(FACES, repeat=int(rolls))]
        assert (mean(totals), pvariance(totals)) == (int(middle), int(variance))
    grid = [
        re.findall(r"-?\d+", line.replace("−", "-"))[1:]
        for line in repr(results["cross-terms"].value).splitlines()[1:]
    ]
    assert [int(cell) for row in grid for cell in row] == [
        prod(face - 4 for face in roll) for roll in product(FACES, repeat=2)
    ]
    distances = [mean(abs(sum(roll) - 4 * n) for roll in product(FACES, repeat=n)) for n in (1, 2)]
    assert distances == [Fraction(4, 3), 2]


def test_the_verdict(run_chapter):
    results, row = run_chapter(NAME), chances(180, 1 / 6)
    assert [each[2] for each in results["four-times"].value.rows[1:3]] == [
        f"{spread(n, 1 / 6):.0f}" for n in (180, 720)
    ]
    assert f"only {sum(row[45:]):.1%} of the time" in prose()
    assert 0.95 < sum(row[20:41]) < 0.97
    weldon = sqrt(315_672 * pvariance([0, 0, 0, 0, 1, 1]))
    assert f"{315_672 // 3:,} on average, with a standard deviation of {weldon:.0f}" in prose()
    assert 5 < (106_602 - 315_672 / 3) / weldon < 6
    needed = int(results["rolls-needed"].value._scheme.answer)
    assert round(needed / (2 * spread(needed, 1 / 6)), 6) == 60


def test_both_dice_start_in_the_band_and_only_the_fair_one_stays(run_chapter):
    (figure,) = run_chapter(NAME)["funnel"].figures
    fair, loaded = (
        [abs(y - 1 / 6) <= 2 * sqrt(5 / 36 / x) for x, y in line.get_xydata()]
        for line in figure.axes[0].lines
    )
    assert all(fair)
    assert all(loaded[:8])
    assert not any(loaded[60:])


def test_the_investigations_findings():
    plan = (BOOK / "teachers" / "plans" / f"{NAME}.md").read_text(encoding="utf-8")
    for rolls, limit in (60, 15), (12, 4):
        assert f"{sum(chances(rolls, 1 / 6)[limit:]):.1%}" in plan
        assert f"{sum(chances(rolls, 1 / 3)[:limit]):.1%}" in plan
    assert f"{chances(12, 1 / 6)[0]:.1%}" in plan


def test_the_code_by_hand_agrees_with_the_library(run_chapter):
    results, row = run_chapter(NAME), chances(180, 1 / 6)
    assert ", ".join(results["list-paths"].value) + "." in repr(results["count-paths"].value)
    assert results["choose-code"].value == (how_many_paths("5 rolls, 2 sixes"),) * 3 == (10, 10, 10)
    lucky = Fraction(sum(roll.count(6) >= 3 for roll in FIVE_ROLLS), 7776)
    assert results["tail-code"].value == (lucky, lucky)
    assert f"Both give {lucky}, which is {lucky * 7776}/7776" in prose()
    assert results["cross-terms-code"].value == 0
    assert numbers(results["variances-code"].printed) == [pvariance(map(sum, product(FACES, FACES)))] * 2
    assert results["spread-code"].value == (round(spread(180, 1 / 6), 6),) * 2
    within, beyond = f"{sum(row[20:41]):.1%}", f"{sum(row[45:]):.1%}"
    assert re.findall(r"[\d.]+%", results["verdict-code"].printed) == [within, beyond]
    assert f"hold {within} of the results" in prose()


def test_the_simulation_comes_close_and_is_read_back(run_chapter):
    lucky = run_chapter(NAME)["simulate-five"].value
    assert abs(lucky / 1000 - sum(chances(5, 1 / 6)[3:])) < 0.012
    assert f"This time {lucky} of them did" in prose()
