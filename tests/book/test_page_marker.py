"""The page's marker and Python's give the same verdict and message, from the same scheme."""

import json
import re
from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

from dicebook.classroom import ask_choice, ask_grid, ask_number, ask_why
from dicebook.classroom.exercises.form import Form
from dicebook.classroom.exercises.parts_scheme import followed
from dicebook.classroom.exercises.schemes import from_json
from dicebook.classroom.exercises.wording import SAYS, WORDING
from tests import node
from tests.chapters import CHAPTERS, EXAMS, questions

DRIVER = """
import { mark } from "./src/marker/index";
const answer = (asked) => asked.map(([marking, texts]) => texts.map((text) => mark(marking, text)));
"""
RESPONSES_EACH, RESPONSES_TO_A_VARIANT = 250, 4

ODD = "\0\x1c\x85\xa0\xad\u2028\u200b\u202e\ufeff\u3000\ud83c\u0307\u0305İKßſ²⅟↉⅑½１／％．٣۷५๓𝟗🎲〇①<&`$*"
WORDS = [
    *(
        word
        for name in ("cardinals", "ordinals", "before", "after", "units", "signs")
        for word in WORDING[name]
    ),
    *(rule["example"] for name in ("rewrites", "askedRewrites", "synonyms") for rule in WORDING[name]),
    *"|".join(WORDING["rivals"]).split("|"),
    *["not", "more than", "thousand", "hundred", "and", "or", "half", "point", "constructor", "marbles"],
]
PIECES = [*"0123456789" * 3, *"/.,%-+=():' \n\te", "...", "000", " in ", " or ", "r", *ODD]
TERMS = [
    "0",
    "6",
    "-2",
    ".5",
    "(1-5/6)",
    "3!",
    "2³",
    "6^2",
    "50%",
    "(2",
    *(rule["example"] for rule in WORDING["workingRewrites"]),
]
SIGNS = ["+", " - ", "x", " * ", "/", " ÷ ", "^", ""]
FRAMES = [
    *["{0}"] * 12,
    *["{0} = {1}", "{0} or {1}", "{0} ({1})", "{0}, {1}", "6x6={0}", "{0}=6x6", "P(5) = {0}", "-{0}", "{0}%"],
    *["{0} (2dp)", "{0} recurring", "{0}...", "{0}th", "{0}:{1}", "{0}/0", "{0}e-2", "{0}\u0307", "{0}(3)"],
    *["{word} {0}", "{0} {word}", "{0} {word}s", "{word} {other}", "{word}-{other}s", "{word} {0} {other}"],
    *["{word}", "{0} and a {word}", "{word} hundred and {other}", "{0}" + " " * 70 + "{1}", "{0}" * 20],
    *["P({own}) = {0}", "P({word} {own}): {0}", "{own} {word} is {0}", "{0} {own}", "{own} {0} {own}s"],
    *[
        "{0} chance of {word}",
        "at least {0}",
        "loss of {0}",
        "{0} out of {own}",
        "{sum} = {0}",
        "{0}*1 = {0}",
    ],
    *["{sum} - ({sum}) + {0} = {0}", "{1}x0 = 0+{0} = {0}", "{sum} = {1}, {1}x0+{0} = {0}"],
]
SAME_FEEDBACK = [
    ("1/11", "equal", SAYS["count"]),
    ("2/36", "order", SAYS["count"]),
    ("1/12", SAYS["count"]),
    ((0.5, 1), "range", SAYS["count"]),
]


def teachers_own():
    """Kinds of question that the book does not have."""
    texts = {"hint": "H.", "solution": "S."}
    marked_up = "**Bold**, `a<b`, $x^2$ & [a link](#here).\n\nA second paragraph."
    return [
        ask_number("a", "How many marbles?", answer=Fraction(-1, 8), wrong={"0.666...": marked_up}, **texts),
        ask_number("b", "Give it to 2 significant figures.", answer=1296, wrong={(None, 0): "No."}, **texts),
        ask_number("c", "Answer to 3 d.p.", answer=Fraction(2, 7), level="guess", **texts),
        ask_number("d", "How much?", answer=Fraction(1, 6**9), wrong={"1,296": "No."}, **texts),
        ask_choice(
            "e", "Which?", options=["__proto__", "a<b", 7], answer=7, wrong={"a<b": marked_up}, **texts
        ),
        ask_grid("f", "Which?", answer=lambda a, b: True, sides=2, level="guess", **texts),
        ask_grid("g", "Which?", answer=lambda a, b: a > b, sides=8, **texts),
        ask_number(
            "h", "How many?", answer=5, wrong=[(3, "named", "No."), ((6, 9), "range", "High.")], **texts
        ),
        ask_number("j", "What is the largest gain, in simplest form?", answer=Fraction(-9, 4), **texts),
        ask_why("i", "Why?", points=["Because."], **texts),
        ask_number("k", "What is the chance?", answer="1/9", wrong=SAME_FEEDBACK, **texts),
    ]


def spelling(value, random):
    value *= random.choice([1] * 12 + [100, Fraction(1, 100), Fraction(101, 100), Fraction(97, 100), 2])
    top, bottom, places = value.numerator, value.denominator, random.choice([0, 1, 1, 2, 2, 3, 4, 8, 15])
    return random.choice(
        [
            f"{top}/{bottom}".removesuffix("/1"),
            f"{3 * top:,} out of {3 * bottom:,}",
            f"{top // bottom} {top % bottom}/{bottom}",
            repr(float(value)),
            repr(float(value))[: places + 2],
            f"{float(value):,.{places}f}",
            f"{float(value):.{places}f}".replace(".", ","),
            f"{float(value):.{places}%}",
            f"{float(value):.{places}e}",
        ]
    )


def typed_number(marking, random):
    if random.random() < 0.1:
        return "".join(random.choices(PIECES, k=random.randint(0, 7)))
    others = [each["value"] for each in marking["values"]]
    others += [end for each in marking["spans"] for end in (each["low"], each["high"]) if end]
    values = (Fraction(random.choice([marking["answer"]] * (len(others) + 1) + others)) for _ in range(2))
    word, other = random.choices(WORDS, k=2)
    words = {"word": word, "other": other, "own": random.choice(marking["ownWords"])}
    words["sum"] = "".join(random.choice(each) for each in [TERMS, SIGNS, TERMS, SIGNS, TERMS])
    text = random.choice(FRAMES).format(*(spelling(each, random) for each in values), **words)
    if random.random() < 0.15:
        place = random.randint(0, len(text))
        text = text[:place] + random.choice(PIECES) + text[place:]
    return text.upper() if random.random() < 0.1 else text


def picked_cells(marking, random):
    rolls = [str(roll) for roll in product(range(1, marking["sides"] + 1), repeat=2)]
    known = random.choice([marking["answer"], *(each["name"] for each in marking["wrong"])])
    slips = random.choice([0, 0.03, 0.1, 0.5, 1])
    cells = [roll for roll in rolls if (roll in known) != (random.random() < slips)]
    return ", ".join(cells + random.choice([[]] * 20 + [["(9, 1)"], ["(١, ٢)"], ["(1,1)"], cells]))


def filled_blanks(marking, random):
    schemes = [entry["scheme"] for entry in marking["entries"]]
    slips = 1.5 / len(schemes)
    return "\n".join(
        typed_number(each, random) if random.random() < slips else each["answer"] for each in schemes
    )


def listed(marking, random):
    known = random.choice([marking["answer"]] * 2 + [each["name"] for each in marking["wrong"]])
    members = [each for each in re.findall(r"\d+", known) if random.random() < 0.9]
    members += random.choice([[]] * 6 + [["-0"], ["007"], ["9" * 30], ["x"], [random.choice(ODD)]])
    text = random.choice([", ", " ", ";", " and ", "."]).join(random.sample(members, len(members)))
    return random.choice(["{}", "{{{}}}", "H = {}", "({})."]).format(text)


def carried_through(marking, random):
    """Each part is empty, right, carried through from the boxes above, or anything at all."""
    scheme, lines = from_json(marking), []
    for part, about in zip(scheme.parts, marking["parts"], strict=True):
        own, how = about["scheme"], random.random()
        if how < 0.1:
            text = ""
        elif own["form"] == "choice":
            text = random.choice("ABCZ")
        elif how < 0.6 and part.follows:
            values = [Fraction(each) if re.fullmatch(r"\d+([./][1-9]\d*)?", each) else None for each in lines]
            value = followed(part, values) or 0
            text = random.choice([str(value), f"{float(value):.2f}"])
        elif how < 0.8 and own["form"] != "list":
            boxes = [each["scheme"] for each in own.get("entries", [{"scheme": own}])]
            text = "\n".join(
                str(Fraction(box["answer"]) * random.choice([1, 1, 2, Fraction(1, 2), -1])) for box in boxes
            )
        else:
            text = responses(own, random, 1)[-1]
        lines += (text.split("\n") + [""] * len(part.boxes))[: len(part.boxes)]
    return "\n".join(lines)


def responses(marking, random, count):
    if marking["form"] == "choice":
        return ["", "toString", ODD, *marking["options"]]
    if marking["form"] == "why":
        return ["", "two words", "just\nthree  words", ODD, "a b " + "🎲" * 996, "a b " + "c" * 997]
    make = {"number": typed_number, "grid": picked_cells, "blanks": filled_blanks}
    make |= {"list": listed, "parts": carried_through}
    return ["", *(make[marking["form"]](marking, random) for _ in range(count))]


def test_the_page_marks_as_python_does(run_chapter, tmp_path):
    values = (result.value for name in [*CHAPTERS, *EXAMS, "index"] for result in run_chapter(name).values())
    counts = {
        each: (RESPONSES_TO_A_VARIANT if place else RESPONSES_EACH) // len(getattr(each, "_parts", [each]))
        for value in [*values, *teachers_own()]
        for place, each in enumerate(questions(value))
        if isinstance(each, Form)
    }
    random, markings = Random(0), {each: each.details()["marking"] for each in counts}
    asked = [(marking, responses(marking, random, counts[each])) for each, marking in markings.items()]
    in_the_page = node.run(DRIVER, asked, tmp_path)

    seen = Counter()
    for exercise, (marking, texts), verdicts in zip(counts, asked, in_the_page, strict=True):
        assert from_json(json.loads(json.dumps(marking))) == exercise._scheme
        for text, verdict in zip(texts, verdicts, strict=True):
            for each in filter(None, [verdict, *verdict.get("parts", [])]):
                each.pop("entry", None)
                seen[each["html"]] += 1
            assert verdict == exercise.check(text).to_json(), (exercise.saves, text)
    assert seen.total() >= 20_000
    said = "\n".join(seen)
    patterns = {name: re.sub(r"\\{\w+\\}", r"\\d+", re.escape(says)) for name, says in SAYS.items()}
    assert [name for name, pattern in patterns.items() if not re.search(pattern, said)] == []


def test_misconceptions_with_the_same_feedback_keep_their_own_names(tmp_path):
    exercise = ask_number(
        "k", "What is the chance?", answer="1/9", wrong=SAME_FEEDBACK, hint="H.", solution="S."
    )
    names = {"1/11": "equal", "2/36": "order", "1/12": "", "3/4": "range", "4": "count-for-chance"}
    marking = exercise.details()["marking"]
    [in_the_page] = node.run(DRIVER, [[marking, list(names)]], tmp_path)
    assert len({each["html"] for each in in_the_page}) == 1
    assert [each.get("mistake", "") for each in in_the_page] == list(names.values())
    for mark in exercise.check, from_json(marking).mark:
        assert {text: mark(text).mistake for text in names} == names


def test_an_earlier_text_is_marked_as_the_option_now_in_its_place(tmp_path):
    wrong = {"Less": ("due", "No.")}
    asked = {"options": ["More", "Less", "Equal"], "answer": "More", "hint": "H.", "solution": "S."}
    exercise = ask_choice("c", "Which?", wrong=wrong, **asked)
    marking = exercise.details()["marking"]
    assert (marking["options"], marking["reworded"]) == (asked["options"], {})
    marking["reworded"] = {"Higher": 0, "Lower": 1, "__proto__": 2, "Equal": 0}
    present = {
        "Higher": "More",
        "Lower": "Less",
        "__proto__": "Equal",
        "Equal": "Equal",
        "valueOf": "valueOf",
    }
    driver = """
    import { mark, presentText } from "./src/marker/index";
    const answer = ([scheme, texts]) => texts.map((text) => [presentText(scheme, text), mark(scheme, text)]);
    """
    expected = [[now, exercise.check(now).to_json()] for now in present.values()]
    assert [verdict["status"] for _, verdict in expected] == [
        "right",
        "wrong",
        "wrong",
        "wrong",
        "unreadable",
    ]
    assert node.run(driver, [marking, list(present)], tmp_path) == expected
    scheme = from_json(marking)
    assert [[scheme.present_text(text), scheme.mark(text).to_json()] for text in present] == expected
    assert scheme.to_json() == marking
