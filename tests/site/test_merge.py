"""The rule that puts two lots of work together, in TypeScript for Load and in Python for the class page."""

import copy
import random

import pytest

from dicebook_site.marks.merge import merge
from tests import node

DRIVER = """
Object.assign(globalThis, { window: {}, addEventListener() {} });
const { merge } = require("./src/page/work/merge");
const folder = (work) => ({ name: "", chapters: { "book/one": work } });
const answer = (pairs) => pairs.map(([here, added]) => {
  const { merged, lost } = merge(folder(here), folder(added));
  return [merged.chapters["book/one"], lost];
});
"""
RIGHT = "4/36"


def tried(*history, at=1, **more):
    status = "draft" if not history else "right" if history[-1] == RIGHT else "wrong"
    said = {"question": "q", "response": history[-1] if history else "", "status": status}
    kept = {"tries": len(history), "history": list(history), "solved": RIGHT in history}
    return said | kept | {"hint": False, "solution": False, "at": at} | more


def work(answer=None, **shelves):
    empty = {shelf: {} for shelf in ("edits", "answers", "practice", "data", "waiting", "aside", "cells")}
    return empty | {"answers": {"five": answer} if answer else {}} | shelves


def tally(**groups):
    listed = [{"name": name.replace("_", " "), "counts": counts} for name, counts in groups.items()]
    return {"rolls": {"version": 1, "roll": "2d6", "groups": listed, "chosen": 0}}


def merged(here, added):
    result, lost = merge(here, added)
    return [result, [f"one: {what}{' (in the added work)' if was_added else ''}" for what, was_added in lost]]


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        (tried("a"), tried("a", RIGHT), tried("a", RIGHT)),
        (tried("a", hint=True), tried("a", RIGHT), tried("a", RIGHT, hint=True)),
        (tried(solution=True), tried(RIGHT, at=2), tried(RIGHT, solution=True)),
        (tried("a", "b"), tried("a", RIGHT), tried("a", "b", RIGHT)),
        (tried("a"), tried(RIGHT, at=2), tried("a", RIGHT)),
        (tried("a", at=2), tried(RIGHT), tried("a", RIGHT)),
        (tried("a"), tried(RIGHT, "a", at=2), tried("a", RIGHT, "a")),
        (tried("a"), tried("a", response="b", status="draft"), tried("a", response="b", status="draft")),
        (tried(*"abcdefghijklmnopqrst"), tried("a", RIGHT), tried(*"abcdefghijklmnopqrs", RIGHT, tries=21)),
    ],
)
def test_answers_merge_by_history_whichever_came_later(one, other, expected, order):
    assert merged(*[work(one), work(other)][::order]) == [work(expected), []]


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("names_its_cell", [True, False])
def test_a_verdict_travels_with_its_code(order, names_its_cell):
    good, bad = ('@checked("five")\n' + body for body in ("return 4 / 36", "return 0"))
    solved = work(tried(RIGHT, cell="stub") if names_its_cell else tried(RIGHT), edits={"stub": good})
    result, [lost] = merged(*[solved, work(edits={"stub": bad})][::order])
    assert result == solved and "the code in stub" in lost


def test_a_verdict_on_the_books_own_code_is_withdrawn_under_an_edit():
    result, lost = merged(work(edits={"stub": "mine"}), work(tried("a", cell="stub")))
    assert (result, lost) == (
        work(tried("a", cell="stub", status="draft", response=""), edits={"stub": "mine"}),
        [],
    )


def test_a_stale_device_does_not_bring_back_its_code():
    now, then = (work(tried(*tries), edits={"c": tries}, aside={"c": tries}) for tries in ("ab", "a"))
    assert merged(now, then) == [
        now,
        ["one: the code in c (in the added work)", "one: the state of c (in the added work)"],
    ]


@pytest.mark.parametrize(
    ("here", "added", "expected", "lost"),
    [
        (tally(Owls={"6": 2, "7": 3}), tally(Owls={"7": 1}), tally(Owls={"6": 2, "7": 3}), []),
        (tally(Owls={"7": 1}), tally(Bees={"6": 1}), tally(Bees={"6": 1}, Owls={"7": 1}), []),
        (tally(Group_1={"7": 1}), tally(Owls={"7": 2}), tally(Owls={"7": 2}), []),
        (
            tally(Owls={"7": 90}),
            tally(Owls={"7": 9}),
            tally(Owls={"7": 9}),
            ["one: the counts of Owls in the tally rolls"],
        ),
    ],
)
def test_tallies_merge_group_by_group(here, added, expected, lost):
    assert merged(work(data=here), work(data=added)) == [work(data=expected), lost]


@pytest.mark.parametrize("order", [1, -1])
def test_of_two_copies_of_a_workbench_cell_the_one_changed_last_is_kept(order):
    early, late = {"source": "old", "at": 1}, {"source": "new", "at": 2}
    one = work(cells={"edited": early, "deleted": {"at": 2}, "same": early, "mine": early})
    other = work(cells={"edited": late, "deleted": early, "same": early, "theirs": late})
    result, lost = merge(*[one, other][::order])
    assert result["cells"] == one["cells"] | {"edited": late, "theirs": late}
    assert [each.what for each in lost] == ["an earlier form of the cell “old”"] * 2


def used(before, rng, clock):
    """A simulated pupil carries on from some work."""
    after = copy.deepcopy(before)
    for _ in range(rng.randrange(6)):
        shelf, key = rng.choice([("answers", "five"), ("answers", "code"), ("practice", "five 1a")])
        old = after[shelf].get(key) or tried(at=clock + rng.randrange(50))
        response = rng.choice(["a", "b", "c", RIGHT])
        match rng.choice(["try"] * 5 + ["help", "type", "edit", "tap", "sheet", "cell", "other"]):
            case "try" if old["history"][-1:] != [response]:
                helps = {name: old[name] for name in ("at", "hint", "solution")}
                after[shelf][key] = tried(*old["history"], response, **helps)
                if key == "code":
                    after[shelf][key]["cell"], after["edits"]["stub"] = "stub", f"gives {response}"
            case "help":
                after[shelf][key] = old | {rng.choice(["hint", "solution"]): True}
            case "type" if key != "code":
                after[shelf][key] = old | {"response": response + "?", "status": "draft"}
            case "edit":
                after["edits"]["stub"] = "return 0"
                if "code" in after["answers"]:
                    after["answers"]["code"] |= {"response": "", "status": "draft"}
            case "tap":
                groups = {
                    name: {t: rng.randrange(3) for t in "67"} for name in rng.sample(["Group_1", "A", "B"], 2)
                }
                after["data"] |= tally(**groups)
            case "sheet":
                after["data"]["turns"] = {"version": 1, "zero": rng.randrange(3), "scored": rng.randrange(3)}
            case "cell":
                cell = rng.choice(
                    [{"source": response, "place": rng.randrange(9), "placed": rng.randrange(3)}, {}]
                )
                after["cells"][rng.choice("xy")] = cell | {"at": clock + rng.randrange(3)}
            case "other":
                after[rng.choice(["aside", "waiting"])]["rolls"] = [response]
    return after


def pairs(count):
    rng = random.Random(19)
    for _ in range(count):
        shared = used(work(), rng, 100)
        yield used(shared, rng, 200), used(shared, rng, 200)


def test_no_try_or_help_is_lost_and_no_mark_is_gained():
    for here, added in pairs(2000):
        result, _ = merge(here, added)
        for key, answer in result["answers"].items():
            sides = [side["answers"][key] for side in (here, added) if key in side["answers"]]
            for side in sides:
                left = iter(answer["history"])
                assert all(response in left for response in side["history"])
                assert all(answer[flag] >= side[flag] for flag in ("hint", "solution", "solved"))
            if answer["history"][:1] == [RIGHT]:
                begun = [side for side in sides if side["history"]]
                earliest = min(side["at"] for side in begun)
                assert RIGHT in [side["history"][0] for side in begun if side["at"] == earliest]
            if key == "code" and answer["status"] != "draft":
                assert result["edits"]["stub"] == f"gives {answer['response']}"
            for side in (here, added):
                assert merge(result, side)[0]["answers"][key]["history"] == answer["history"]


def test_load_and_the_class_page_use_the_same_rule(tmp_path):
    rng, cases = random.Random(1), list(pairs(2000))
    long = [str(n) for n in range(19)]
    odd = [
        *(tried(*long, last, tries=tries) for last, tries in [("a", 20), (RIGHT, 25)]),
        {"question": "q", "response": RIGHT, "status": "right", "tries": 3},
        tried("a", question="reworded", at=150),
        tried("a", status="written", ticked=[1]),
        tried("a", status="written"),
        "damaged",
    ]
    cases += [(work(one), work(other)) for one in odd for other in odd]
    for here, added in list(pairs(300)):
        here["answers"]["five"] = rng.choice(odd)
        added["cells"]["x"] = rng.choice([7, {"source": 7, "at": True}, {"source": "🎲" * 50}])
        added["data"]["rolls"] = rng.choice([7, {"version": 2}, {"version": 1, "groups": [3]}])
        cases += [(here, added), (added, here)]
    for case, answer in zip(cases, node.run(DRIVER, cases, tmp_path), strict=True):
        assert answer == merged(*case), case
