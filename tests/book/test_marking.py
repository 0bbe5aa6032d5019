"""The book's exercises accept what is right and refuse what is wrong."""

import json
import re
import statistics
from fractions import Fraction
from itertools import product
from math import comb

import pytest

from dicebook import die
from dicebook._text.numbers import decimal
from dicebook.classroom.exercises.function import _Function
from dicebook.classroom.exercises.reading import read
from dicebook_site.commands.cli import main
from tests.chapters import BOOK, CHAPTERS, questions


@pytest.fixture(scope="module")
def exercises(run_chapter):
    """Each exercise, by the id of its cell."""
    results = (each for name in CHAPTERS for each in run_chapter(name).items())
    return {id: first for id, result in results for first in questions(result.value)[:1]}


def totals(m, n):
    return [a + b for a, b in product(range(1, m + 1), range(1, n + 1))]


def sixes(count, rolls):
    return comb(rolls, count) * (1 / 6) ** count * (5 / 6) ** (rolls - count)


def windows(old, n):
    return [sum(old[max(0, end - n) : end]) for end in range(1, len(old) + n)]


WRONG = {
    "write-at-least": [
        lambda target, n: sum(total > target for total in totals(n, n)),
        lambda target, n: sum(total >= target for total in totals(6, 6)),
        lambda target, n: sum(n - abs(n + 1 - total) for total in range(target, 2 * n + 1)) if target else 0,
        lambda target, n: n * n if target == 2 else (k := 2 * n + 1 - target) * (k + 1) // 2,
        lambda target, n: min(n * n, (k := max(0, 2 * n + 1 - target)) * (k + 1) // 2),
    ],
    "write-unlike": [
        lambda s, m, n: min(s - 1, m + n + 1 - s, m, n),
        lambda s, m, n: max(0, min(s - 1, m + n + 1 - s)),
        lambda s, m, n: max(0, min(s - 1, m + n + 1 - s, m)),
        lambda s, m, n: max(0, min(s - 1, 2 * max(m, n) + 1 - s, m, n)),
        lambda s, m, n: 0 if s < 1 or s > m + n + 2 else min(s - 1, m + n + 1 - s, m, n),
        lambda s, m, n: (
            max(0, min(s - 1 if s <= max(m, n) else m + n + 1 - s, m + n + 1 - s, m, n)) + (s == 1)
        ),
    ],
    "write-add-die": [
        lambda old, n: windows(old, 6),
        lambda old, n: windows(old, n)[::-1],
        lambda old, n: windows([1] * len(old), n),
        lambda old, n: [sum(old[max(0, end - n) : end]) for end in range(1, len(old) + max(n, 2))],
        lambda old, n: [sum(old[:end]) for end in range(1, len(old) + n)],
    ],
    "write-mean": [
        lambda counts: (min(counts) + max(counts)) / 2,
        lambda counts: sum(counts) / len(counts),
        lambda counts: sum(v * c for v, c in counts.items()) / len(counts),
        lambda counts: sum(v * c for v, c in counts.items()) // sum(counts.values()),
        lambda counts: round(sum(v * c for v, c in counts.items()) / sum(counts.values()), 3),
    ],
    "write-ends-within": [
        lambda hand, rolls: 1 - (2 / 3) ** (hand * rolls),
        lambda hand, rolls: (1 - (2 / 3) ** hand) ** rolls,
        lambda hand, rolls: (1 - (1 / 3) ** rolls) ** hand,
        lambda hand, rolls: (1 - 0.667**rolls) ** hand,
        lambda hand, rolls: (1 - (2 / 3) ** min(rolls, 5)) ** hand,
    ],
    "write-surprise": [
        lambda seen, rolls: sixes(seen, rolls),
        lambda seen, rolls: sum(sixes(k, rolls) for k in range(seen + 1, rolls + 1)),
        lambda seen, rolls: sum(sixes(k, rolls) for k in range(seen, 7)),
        lambda seen, rolls: 1 - (5 / 6) ** rolls,
    ],
    "write-at-least-one": [
        lambda sides, tries: tries / sides,
        lambda sides, tries: 1 - (5 / 6) ** tries,
        lambda sides, tries: 1 - (1 / sides) ** tries,
        lambda sides, tries: 1 - ((sides // 2 * 2 - 1) / sides) ** tries,
    ],
    "write-wins": [
        lambda mine, yours: sum(a >= b for a in mine for b in yours),
        lambda mine, yours: sum(a > b for a, b in zip(mine, yours, strict=False)),
        lambda mine, yours: sum(a > b for a in set(mine) for b in set(yours)),
        lambda mine, yours: sum(mine[i] > yours[j] for i in range(len(mine)) for j in range(len(mine))),
        lambda mine, yours: sum(a > b for a in mine for b in yours[: len(mine)]),
        lambda mine, yours: sum(a > b for a in mine for b in yours if b),
    ],
    "write-variance": [
        statistics.variance,
        statistics.pstdev,
        lambda faces: statistics.pvariance(set(faces)),
        lambda faces: statistics.mean(abs(face - statistics.mean(faces)) for face in faces),
        lambda faces: statistics.pvariance(faces) * len(faces) / 6,
    ],
    "write-bounce": [
        lambda square, face: min(square + face, 12),
        lambda square, face: square if square + face > 12 else square + face,
        lambda square, face: square - face if square + face > 12 else square + face,
        lambda square, face: 24 - square - face,
    ],
}


def test_every_function_exercise_has_wrong_programs_here(exercises):
    """A simulation's wrong programs are in its chapter's own tests."""
    assert {id for id, each in exercises.items() if isinstance(each, _Function)} == WRONG.keys()


@pytest.mark.parametrize("id", WRONG)
def test_the_printed_solution_passes_many_cases(id, exercises):
    exercise, names = exercises[id], {"die": die, "Fraction": Fraction}
    exec(re.search(r"```python\n(.*?)```", repr(exercise), re.DOTALL)[1], names)
    verdict = exercise.check(names[exercise.function_name])
    assert verdict.status == "right"
    assert int(re.search(r"\d+", verdict.message)[0]) >= 40


@pytest.mark.parametrize(("id", "place"), [(id, place) for id in WRONG for place in range(len(WRONG[id]))])
def test_a_wrong_program_fails(id, place, exercises):
    assert exercises[id].check(WRONG[id][place]).status == "wrong"


def test_the_questions_that_state_a_precision(exercises):
    details = {id: each.details() for id, each in exercises.items()}
    keys = {
        each["id"]: each["answer"] for each in details.values() if (each["marking"] or {}).get("rounding")
    }
    assert keys == {
        "use-the-formula": "0.264",
        "higher-of-three": "3.44",
        "first-two-edges": "0.144145",
        "zero-turn": "20.47%",
        "exactly-expected": "40.2%",
        "someone-in-class": "78.5%",
    }
    assert exercises["zero-turn"].check("20%").message == "Close. Give a percentage to 2 decimal places."


def test_a_variant_that_asks_for_a_precision_enforces_it(run_chapter):
    made = (result.value for name in CHAPTERS for result in run_chapter(name).values())
    numbers = [each for value in made for each in questions(value) if each._form == "number"]
    asking = [
        each for each in numbers if re.search("decimal place|significant|to the nearest", each._question)
    ]
    assert len(asking) > 28
    assert [each._question for each in asking if not each._scheme.rounding] == []


def test_the_float_that_a_cell_prints_is_right_where_no_form_is_asked(exercises):
    for id, exercise in exercises.items():
        marking = exercise.details()["marking"]
        if marking and marking["form"] == "number" and not marking["rounding"] and not marking["forms"]:
            assert exercise.check(repr(float(Fraction(marking["answer"])))).status == "right", id


@pytest.fixture(scope="module")
def numbers(run_chapter):
    """Every question and variant that takes a number, and every box of a diagram."""
    made = (result.value for name in CHAPTERS for result in run_chapter(name).values())
    forms = [each for value in made for each in questions(value)]
    boxes = [box for each in forms if each._form == "blanks" for box in each._entries.values()]
    return [each for each in forms if each._form == "number"] + boxes


def roundings(value):
    for places in range(5):
        yield decimal(value, places)
    for places in range(3):
        yield decimal(100 * value, places) + "%"


def accepted(exercise, texts):
    return [(exercise._question, text) for text in texts if exercise.check(text).status == "right"]


def test_no_listed_mistake_is_right_however_it_is_rounded(numbers):
    for each in numbers:
        answer = each._scheme.answer
        close = [
            wrong.value for wrong, _ in each._scheme.values if abs(wrong.value - answer) < abs(answer) / 4
        ]
        texts = {text for value in close for text in [str(value), *roundings(value)]}
        # 0.5 is right for 1/2, though a mistake of 0.48 rounds to it.
        assert not accepted(each, (text for text in texts if read(text)[0][0].value != answer))


def test_no_lookalike_of_an_answer_is_right(numbers):
    for each in numbers:
        answer, key = each._scheme.answer, each._right_response()
        texts = [f"{answer + 1} + 1 = {key}", f"not {key}", f"more than {key}", f"{key} thousand"]
        if not re.search(r"(?i)\bno\b|\bnot\b|never|neither|′|diagram", each._question):
            texts.append(f"P(not A) = {key}")
        if 0 < answer < 1:
            texts += ["1.0", "1.00", "100%"]
        if answer.denominator == 1 and answer:
            texts.append(f"{answer},000")
        elif 1000 % answer.denominator == 0 and answer:
            texts.append(f"{float(answer)}...")
        assert not accepted(each, texts)


def test_a_count_for_a_probability_is_a_wrong_try_with_a_name(numbers):
    chances = [each for each in numbers if 0 < each._scheme.answer < 1]
    asked = [
        each
        for each in chances
        if not re.search("percentage|mean", each._question.replace("or a percentage", ""))
    ]
    assert len(asked) > 1000
    for each in asked:
        top = each._answer.partition("/")[0] if "/" in each._answer else "2"
        verdict = each.check(top)
        assert verdict.status == "wrong", each._question
        is_another_mistake = int(top) < 3 and any(wrong.value == int(top) for wrong, _ in each._scheme.values)
        assert verdict.mistake == "count-for-chance" or is_another_mistake, each._question


def test_each_question_that_asks_for_a_form_enforces_it(numbers):
    asks = {
        r"Give a fraction\.|as a fraction|with fractions": "fraction",
        "with decimals|to 3 decimal places": "decimal",
        "Give a percentage to": "percentage",
    }
    for pattern, form in asks.items():
        asking = [each for each in numbers if re.search(pattern, each._question)]
        assert len(asking) > 28
        for each in asking:
            answer = each._scheme.answer
            others = {"fraction": str(answer), "decimal": f"{float(answer):.3f}"}
            others.pop(form, None)
            assert answer.denominator == 1 or not accepted(each, others.values())


def test_the_things_that_a_question_counts_may_follow_its_answer(numbers):
    counting = [
        (each, re.search(r"[Hh]ow many ((?:\w+ )??(?:\w+s|dice|pence))\b", each._question))
        for each in numbers
    ]
    said = [
        (each, f"{each._answer} {found[1]}") for each, found in counting if found and " of " not in found[0]
    ]
    assert len(said) > 300
    assert [text for each, text in said if each.check(text).status != "right"] == []


@pytest.mark.parametrize(
    ("id", "right", "refused"),
    [
        ("trick-die", "0.973", "0.97"),
        ("faulty-dice", "30/78", "0.38"),
        ("from-a-bag", "P(red)=3/10", "P(not red)=3/10"),
        ("from-a-bag", "3 red out of 10", "3 blue out of 10"),
        ("ten-or-more", "1/6 chance of winning", "1/6 chance of losing"),
        ("three-tries", "P(at least one 6) = 91/216", "P(no sixes) = 91/216"),
        ("add-spreads", "s.d. = 5", "variance = 5"),
        ("total-five", "4 out of 36", "P(6) = 4/36"),
        ("how-many-blue", "12 blue dice", "12 red dice"),
        ("how-many-times", "40 spins", "40 or more"),
        ("two-missing", "green = 0.4", "white = 0.4"),
        ("repeated-faces", "even chance", "3"),
        ("tries-for-twelve", "at least 8", "more than 8"),
        ("trick-die", "P(trick) = 36/37", "P(fair) = 36/37"),
        ("read-venn", "P(A or B) = 6/10", "P(A∩B) = 6/10"),
        ("venn-given", "P(Pig|Ludo) = 4/13", "P(Ludo|Pig) = 4/13"),
        ("how-many-dice", "15 dice", "15 white dice"),
        ("find-variance", "variance = 9.5", "sd = 9.5"),
        ("find-variance", "var = 9.5", "mean = 9.5"),
        ("run-of-zeros", "5 or more turns", "5 or fewer turns"),
        ("fill-venn", "5 people\n12\n6\n7", "5 neither\n12\n6\n7"),
        ("fill-venn", "5 pupils\n12 Ludo only\n6\n7", "5 pupils\n12 Pig only\n6\n7"),
    ],
)
def test_words_from_the_books_questions(id, right, refused, exercises):
    assert exercises[id].check(right).status == "right"
    assert exercises[id].check(refused).status != "right"


@pytest.mark.parametrize(
    ("id", "text", "status"),
    [
        ("from-a-bag", "P(not red)=3/10", "wrong"),
        ("how-many-blue", "12 red dice", "wrong"),
        ("not-seven", "P(7) = 5/6", "wrong"),
        ("tries-for-twelve", "more than 8", "wrong"),
        ("one-roll", "P(6, 7, 8) = 3/8", "unreadable"),
        ("not-happening", "P(1 to 5) = 0.7", "unreadable"),
        ("not-happening", "P(anything but 6) = 0.7", "unreadable"),
        ("from-a-bag", "P(not blue or green) = 3/10", "unreadable"),
        ("two-missing", "green = 0.4, white = 0.2", "unreadable"),
        ("how-many-blue", "12, 20 in total", "unreadable"),
        ("three-tries", "1 - 0.83^3 = 0.42", "unreadable"),
        ("six-is-due", "1/6 no change", "unreadable"),
    ],
)
def test_words_beside_the_right_number_cost_a_try_only_if_they_are_false(id, text, status, exercises):
    assert exercises[id].check(text).status == status


def test_a_loop_is_not_right_where_a_formula_is_asked_for(exercises):
    def status(body):
        exec(f"def count(s, m, n):\n    {body}\ndef unlike_ways(s, m, n): return count(s, m, n)", names := {})
        return exercises["write-unlike"].check(names["unlike_ways"]).status

    assert status("return sum(1 <= s - a <= n for a in range(1, m + 1))") == "wrong"
    assert status("k = 0\n    while m: k, m = k + (1 <= s - m <= n), m - 1\n    return k") == "wrong"
    assert status("return count(s, n, m) if m > n else max(0, min(s - 1, m + n + 1 - s, m))") == "right"


def test_a_count_reaches_the_class_report_by_name(exercises, tmp_path, monkeypatch, capsys):
    typed = {"one-of-each": "30", "fill-tree": "2/7\n4\n2/6\n5/6\n20/42"}
    answers = {
        id: {"question": exercises[id]._worded_fingerprint, "response": text, "status": "wrong", "tries": 1}
        for id, text in typed.items()
    }
    chapter = next(f"book/{name}" for name in CHAPTERS if name.startswith("09"))
    work = {"format": "dicebook-work", "version": 2, "book": "dicebook", "name": "Ana", "saved": 0}
    file = tmp_path / "work.json"
    file.write_text(json.dumps(work | {"chapters": {chapter: {"version": 2, "answers": answers}}}))
    monkeypatch.chdir(BOOK.parent)
    assert main(["marks", str(file), "--format", "json"]) == 0
    [held] = json.loads(capsys.readouterr().out)["misconceptions"]
    assert (held["name"], held["pupils"]["still"]) == ("count-for-chance", ["Ana"])
    assert held["reteach"]
    assert {each["exercise"] for each in held["seen"]} == set(typed)
