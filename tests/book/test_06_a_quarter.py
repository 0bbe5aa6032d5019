"""What chapter 6 draws, and the numbers in its lesson plan, against the binomial formula."""

import re
from bisect import bisect_left
from collections import Counter
from fractions import Fraction
from itertools import accumulate, product
from math import exp, isqrt, lgamma, log
from random import randint
from textwrap import dedent

import pytest

from dicebook import PsychoDice
from dicebook.pictures import decimal, percent
from tests.chapters import BOOK
from tests.variants import check_recipes, numbers

NAME = "06-a-quarter"
PROSE = (BOOK / f"{NAME}.ipynb").read_text(encoding="utf-8")
ZERO = 978853 / 4782969
WELDON = [185, 1149, 3265, 5475, 6114, 5194, 3067, 1331, 403, 105, 14, 4, 0]


def binomial(n, p):
    return [
        exp(lgamma(n + 1) - lgamma(k + 1) - lgamma(n - k + 1) + k * log(p) + (n - k) * log(1 - p))
        for k in range(n + 1)
    ]


def usual(n, p):
    so_far = list(accumulate(binomial(n, p)))
    return bisect_left(so_far, 0.025), bisect_left(so_far, 0.975)


def test_the_ranges_are_drawn_and_first_part_at_1400_turns(run_chapter):
    ax = run_chapter(NAME)["ranges-figure"].figures[0].axes[0]
    sizes = [int(label.get_text().replace(",", "")) for label in ax.get_xticklabels()]
    for bars, p in zip(ax.containers, (ZERO, 1 / 4), strict=True):
        for bar, n in zip(bars, sizes, strict=True):
            ends = [bar.get_y(), bar.get_y() + bar.get_height()]
            assert ends == pytest.approx([100 * end / n for end in usual(n, p)])
    assert next(n for n in range(100, 2000, 100) if usual(n, ZERO)[1] < usual(n, 1 / 4)[0]) == 1400


def test_weldons_counts_fall_short_and_then_run_over(run_chapter):
    heights = [bar.get_height() for bar in run_chapter(NAME)["weldon-figure"].figures[0].axes[0].patches]
    gaps = [seen - 26306 * chance for seen, chance in zip(WELDON, binomial(12, 1 / 3), strict=True)]
    assert heights == pytest.approx(gaps)
    assert [k for k, gap in enumerate(gaps) if gap > 0] == list(range(5, 12))
    assert (round(min(gaps)), round(max(gaps))) == (-159, 176)


def table(run_chapter, cell):
    return run_chapter(NAME)[cell].value.rows[1:]


def wobble(n, p):
    low, high = usual(n, p)
    return Fraction(50 * (high - low), n)


def test_the_scaled_wobble_matches_the_full_count_for_weldon(run_chapter):
    low, high = (percent(end / 315672, 2) for end in usual(315672, 1 / 3))
    assert table(run_chapter, "weldon-range")[0][1] == f"{low} to {high}"


def test_the_picture_of_the_usual_range_marks_both_tails(run_chapter):
    ax = run_chapter(NAME)["usual-figure"].figures[0].axes[0]
    chances, (low, high), bars = binomial(24, ZERO), usual(24, ZERO), ax.containers[0]
    assert [bar.get_height() / 100 for bar in bars] == pytest.approx(chances[:14])
    inside = [k for k, bar in enumerate(bars) if bar.get_facecolor() == bars[5].get_facecolor()]
    assert inside == list(range(low, high + 1))
    parts = chances[low : high + 1], chances[:low], chances[high + 1 :]
    assert [each.get_text().split()[-1] for each in ax.texts] == [percent(sum(part)) for part in parts]


def test_a_quarter_is_usual_just_while_its_tail_is_over_one_in_forty(run_chapter):
    for size, ends, quarter, tail in table(run_chapter, "by-size"):
        n, k = int(size), int(quarter)
        chance = sum(binomial(n, ZERO)[k:])
        assert (ends, tail) == ("{} to {}".format(*usual(n, ZERO)), percent(chance))
        assert (k <= usual(n, ZERO)[1]) == (chance > 0.025) == (n <= 300)


def test_the_evidence_for_the_square_root_law(run_chapter):
    for root, (size, *shown) in enumerate(table(run_chapter, "wobble-table"), start=1):
        assert numbers(size) == [n := 100 * root**2]
        for p, each in zip((ZERO, 1 / 6, 1 / 3), shown, strict=True):
            assert each == decimal(wobble(n, p), 1)
            assert wobble(100, p) / wobble(n, p) == pytest.approx(root, rel=0.08)
    lines = run_chapter(NAME)["root-figure"].figures[0].axes[0].lines
    for law, dots, p in zip(lines[::2], lines[1::2], (1 / 3, 1 / 20), strict=True):
        predicted = dict(law.get_xydata())
        for n, height in dots.get_xydata():
            assert height == pytest.approx(float(wobble(int(n), p)))
            assert height == pytest.approx(predicted[n], rel=0.15)


def exact(n, p):
    """The probability of each count, built up one try at a time."""
    chances = [Fraction(1)]
    for _ in range(n):
        chances = [(1 - p) * a + p * b for a, b in zip([*chances, 0], [0, *chances], strict=True)]
    return chances


def test_every_variant_against_enumeration(run_chapter):
    def coins(text):
        n, seen = numbers(text)[0], int(re.search(r"gets (\d+)", text)[1])
        counts = list(map(sum, product((0, 1), repeat=n)))
        assert numbers(text.split(" are ")[1].split(".")[0]) == [counts.count(k) for k in range(n + 1)]
        return Fraction(sum(k >= seen if "at least" in text else k <= seen for k in counts), len(counts))

    def where(text):
        sides, rolls, seen = numbers(text.split("You roll")[1])[:3]
        (low, high), chances = usual(rolls, 1 / sides), binomial(rolls, 1 / sides)
        assert f"is {percent(sum(chances[seen:] if 'or more' in text else chances[: seen + 1]))}." in text
        return f"{'Below' if seen < low else 'Above' if seen > high else 'Inside'} the usual range"

    def scaled(text):
        small, large = (numbers(each)[0] for each in re.findall(r"In ([\d,]+)", text))
        points, middle = re.search(r"within (\d+) percentage points of ([\d.]+)%", text).groups()
        p, answer = float(middle) / 100, Fraction(int(points), isqrt(large // small))
        assert wobble(small, p) == pytest.approx(int(points), abs=0.5)
        assert wobble(large, p) == pytest.approx(answer, rel=0.06)
        return answer

    def expected(text):
        sides, faces, rolls = numbers(text)
        return Fraction(sum(face < faces for face in range(sides)) * rolls, sides)

    def pooled(text):
        counts = list(map(int, re.findall(r"\d+", text)))
        return Fraction(sum(counts[::2]), sum(counts[1::2]))

    def better(text):
        ava, a, ben, b = numbers(text)[:4]
        return [f"{'Ava' if ava > ben else 'Ben'}’s results are better", f" {a + b}/{ava + ben} "]

    def exactly(text):
        sides, rolls = numbers(text)[:2]
        above = re.search(r"above (\d+)", text)
        p = Fraction(sides - int(above[1]) if above else 1, sides)
        assert rolls * p == 1
        return exact(rolls, p)["exactly one" in text]

    def evidence(text):
        question, *options = text.split("\n- ")
        p = 1 / numbers(question)[1]
        quoted = re.findall(r"(\d+) to (\d+) (?:\w+ )?in (\d+) rolls", question)
        assert len(quoted) == 3
        assert all((int(low), int(high)) == usual(int(n), p) for low, high, n in quoted)
        assert all(seen > n * p for seen, n in map(numbers, options))
        return min(options, key=lambda each: sum(binomial(numbers(each)[1], p)[numbers(each)[0] :]))

    def run(text):
        p = Fraction(1, numbers(text.split(".")[0])[-1])
        return next(n for n in range(1, 30) if exact(n, p)[n] * numbers(text)[-1] < 1)

    solvers = {
        "four-heads": coins,
        "usual-or-not": where,
        "halve-twice": scaled,
        "expected-bullets": expected,
        "pooled-share": pooled,
        "why-larger-sample": better,
        "exactly-expected": exactly,
        "best-evidence": evidence,
        "run-of-zeros": run,
    }
    check_recipes(run_chapter(NAME), solvers)


def test_the_findings_of_the_investigation():
    def ever_a_third(fewest):
        going = Counter({0: 1.0})
        for rolls in range(1, 31):
            after = {k: going[k] * 5 / 6 + going[k - 1] / 6 for k in range(rolls + 1)}
            going = Counter({k: each for k, each in after.items() if rolls < fewest or 3 * k < rolls})
        return percent(1 - going.total(), 0)

    plan = (BOOK / "teachers" / "plans" / f"{NAME}.md").read_text(encoding="utf-8")
    findings = plan.split("## Investigate")[1].split("##")[0]
    assert re.findall(r"\d+%", findings) == [ever_a_third(fewest) for fewest in (1, 10, 30)]


def test_every_simulated_score_is_in_its_pile(run_chapter):
    heights = [bar.get_height() for bar in run_chapter(NAME)["score-figure"].figures[0].axes[0].patches]
    piles = Counter(min((turn.score + 9) // 10, 7) for turn in PsychoDice().simulate(3000, seed=1))
    assert heights == [piles[pile] for pile in range(8)]
    assert heights[0] / 3000 == pytest.approx(ZERO, abs=0.02)
    assert max(heights) == heights[1]


def test_the_ranges_quoted_in_the_plan():
    plan = (BOOK / "teachers" / "plans" / f"{NAME}.md").read_text(encoding="utf-8")
    assert "240 turns, for which the usual range is {} to {} ".format(*usual(240, ZERO)) in plan
    assert "ranges are {} to {} and {} to {}.".format(*usual(10, 1 / 6), *usual(1000, 1 / 6)) in plan
    first = next(n for n in (24, 48, 100, 200, 300, 400, 800) if usual(n, ZERO)[1] < n / 4)
    assert f"The first on offer is {first}." in plan
    low, high = usual(6400, ZERO)
    assert (high - low) / 2 / 6400 == pytest.approx(0.01, rel=0.02)


def test_the_two_mistakes_about_samples_are_named(run_chapter):
    results = run_chapter(NAME)
    assert "Expected does not mean exactly" in results["guess-exactly-ten"].value.check("Very likely").message
    assert "as steady as large" in results["guess-small-or-large"].value.check("The same").message


def test_the_code_by_hand_agrees_with_the_library(run_chapter):
    results, chances, (low, high) = run_chapter(NAME), binomial(24, ZERO), usual(24, ZERO)
    assert results["one-more-turn"].value == {0: percent(1 - ZERO, 2), 1: percent(ZERO, 2)}
    by_hand = [results[cell].value for cell in ("all-the-turns", "high-tail")]
    assert by_hand == [row[1] for row in table(run_chapter, "quarter-or-more")]
    assert by_hand == [percent(chances[6]), percent(sum(chances[6:]))]
    assert results["usual-by-hand"].value == list(range(low, high + 1))
    assert results["usual-range"].value == (low, high)
    assert results["wobble-code"].value == wobble(100, ZERO)
    steady = results["root-law-code"].value
    assert steady == [round(wobble(100 * root**2, 1 / 3) * 10 * root) for root in (1, 2, 3, 4)]
    assert f"between {min(steady)} and {max(steady)}," in PROSE


def test_the_simulations_come_close_and_are_read_back(run_chapter):
    quarters, tens = (run_chapter(NAME)[cell].value for cell in ("thousand-games", "simulate-sixes"))
    assert quarters / 1000 == pytest.approx(sum(binomial(24, ZERO)[6:]), abs=0.02)
    assert tens / 1000 == pytest.approx(binomial(60, 1 / 6)[10], abs=0.02)
    assert f"So {quarters} of these 1,000 games" in PROSE
    assert f"Only {tens} do, which is near to {percent(binomial(60, 1 / 6)[10])}" in PROSE


@pytest.mark.parametrize(
    ("right", "slip", "says"),
    [
        ("", "", "fit the exact chances"),
        ("return ", "return not ", "wrong way round"),
        ("hand -= bullets", "hand = 0", "only the first roll"),
        ("hand -= bullets", "hand -= 1", "one die after each roll"),
        (" + roll.count(5)", "", "only one bullet"),
        ("randint(1, 6)", "randint(1, 7)", "seven faces"),
        ("return False", "continue", "runs out of dice"),
    ],
)
def test_the_model_simulation_passes_and_each_slip_in_it_is_named(run_chapter, right, slip, says):
    exercise, names = run_chapter(NAME)["simulate-turn"].value, {"randint": randint}
    exec(dedent(exercise._solution.split("```")[1].removeprefix("python")).replace(right, slip), names)
    assert says in exercise.check(names["scores_zero"]).message
