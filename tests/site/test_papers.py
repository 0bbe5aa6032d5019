"""The paper maker's choices and addresses, on the questions of the built book."""

import base64
import gzip
import json
import re
from collections import Counter
from itertools import pairwise, product
from pathlib import Path

import pytest

from dicebook.classroom import ask_number
from dicebook_site.apps.paper_pairs import diagram_marks, paired
from dicebook_site.marks.answers import plain
from tests import node

DRIVER = """
import { keyOf, paperOf } from "./src/apps/papers/address";
import { allItems, isInUnit, itemsOf, KINDS, skillsIn } from "./src/apps/papers/bank";
import { filled, swapped } from "./src/apps/papers/choose";

const seeded = (state) => () => (state = (state * 48271) % 2147483647) / 2147483647;
const keys = (paper) => paper?.items.map(({ key }) => key);

function answer({ bank, papers = [], typed = [] }) {
  const skills = skillsIn(bank);
  const made = papers.map(({ seed, isHigher, total, only }) => {
    const random = seeded(2654435 * (seed + 1));
    const isTicked = (each) => (only ? only.includes(each.question.link) : isInUnit(each));
    const pool = itemsOf(skills.filter(isTicked), isHigher);
    const paper = filled({ kind: KINDS[2], isHigher, items: [] }, pool, total, random);
    const place = seed % paper.items.length;
    const other = paper.items.length ? swapped(paper, place, pool, [], random) : undefined;
    return { keys: keys(paper), key: keyOf(paper), place, swapped: keys(other) };
  });
  const read = (text) => {
    try {
      const { paper, loss } = paperOf(text, allItems(skills));
      return { keys: keys(paper), title: `${paper.kind.name} ${paper.isHigher}`, loss };
    } catch ({ message }) {
      return message;
    }
  };
  return { made, reopened: made.map(({ key }) => read(key).keys), read: typed.map(read) };
}
"""
FOUNDATION = {f"P{number}" for number in range(1, 9)}


def unpacked(site, path):
    letters = max(re.findall(r"[\w+/=]+", (site / "_static" / path).read_text()), key=len)
    return json.loads(gzip.decompress(base64.b64decode(letters)))


@pytest.fixture
def bank(site):
    html = (site / "book/teachers/papers.html").read_text(encoding="utf-8")
    return unpacked(site, re.search(r'data-file="(.*?)"', html)[1])


def items_in(bank):
    return {
        pair["key"]: recipe | pair | {"chapter": chapter["title"]}
        for chapter in bank["chapters"]
        for recipe in chapter["questions"]
        for pair in recipe["pairs"]
    }


def codes(paper):
    return {code for each in paper for code in each["syllabus"].split()}


def marks(paper):
    return sum(each["marks"] for each in paper)


@pytest.mark.slow
def test_200_tests_of_the_whole_unit_have_the_coverage_tier_order_and_total(bank, site, tmp_path):
    asked = [{"seed": seed, "isHigher": seed % 2 == 1, "total": 30 + seed // 2 % 41} for seed in range(200)]
    found, items = node.run(DRIVER, {"bank": bank, "papers": asked}, tmp_path), items_in(bank)
    assert len({each["key"][4:9] for each in found["made"]}) == 200
    assert found["reopened"] == [each["keys"] for each in found["made"]]
    new_skills = 0
    for wanted, made in zip(asked, found["made"], strict=True):
        paper, swapped = ([items[key] for key in made[which]] for which in ("keys", "swapped"))
        for each in paper, swapped:
            assert marks(each) == wanted["total"]
            assert codes(each) - {"S4"} == FOUNDATION | ({"P9"} if wanted["isHigher"] else set())
            assert len({question["link"] for question in each}) == len(each)
            assert not any(question["higher"] or question["marks"] > 2 for question in each[:2])
        assert [at for at, each in enumerate(paper) if each != swapped[at]] == [made["place"]]
        new_skills += paper[made["place"]]["link"] != swapped[made["place"]]["link"]
        assert paper[0]["chapter"] == "One die"
        higher = marks([each for each in paper if each["higher"]]) / wanted["total"]
        assert 0.35 <= higher <= 0.7 if wanted["isHigher"] else higher == 0
        assert marks([each for each in paper if each["form"] == "parts"]) >= 0.6 * wanted["total"]
        for before, after in pairwise(paper):
            levels = [(each["higher"], each["rank"], each["marks"]) for each in (before, after)]
            is_easier = all(b <= a for a, b in zip(*levels, strict=True)) and levels[0] != levels[1]
            assert not is_easier or after["marks"] <= 2 >= before["marks"] or after["form"] == "why", (
                before,
                after,
            )
        words = " ".join(unpacked(site, each["file"])[each["places"][0]]["question"] for each in paper)
        assert not re.search("variance|deviation|bullet", words)
        if wanted["total"] >= 45:
            assert "Complete the tree diagram" in words and re.search("[∩∪′]", words)
    assert new_skills >= 180


@pytest.mark.slow
def test_a_few_skills_give_the_nearest_total_that_they_can(bank, tmp_path):
    items = items_in(bank)
    links = sorted({each["link"] for each in items.values() if each["form"] == "parts"})
    asked = [
        {"seed": seed, "isHigher": True, "total": total, "only": links[seed : seed + 2]}
        for seed, total in enumerate([3, 7, 9, 11, 13, 14, 19, 23, 31, 100])
    ]
    for wanted, made in zip(
        asked, node.run(DRIVER, {"bank": bank, "papers": asked}, tmp_path)["made"], strict=True
    ):
        choices = [
            (0, each["marks"])
            for each in items.values()
            if each["link"] in wanted["only"] and "isOffered" in each
        ]
        best = max(total for total in map(sum, product(*choices)) if total <= wanted["total"])
        assert marks([items[key] for key in made["keys"]]) == best


@pytest.mark.slow
def test_every_skill_has_a_code_a_page_to_practise_on_and_a_scheme_that_adds_up(bank, site):
    assert len(items_in(bank)) == sum(
        len(each["pairs"]) for one in bank["chapters"] for each in one["questions"]
    )
    for chapter, recipe in ((one, each) for one in bank["chapters"] for each in one["questions"]):
        assert recipe["syllabus"], recipe["skill"]
        assert recipe["pairs"] or not chapter["isInUnit"], recipe["skill"]
        assert all(each["higher"] for each in recipe["pairs"]) or "P9" not in recipe["syllabus"]
        page, _, place = recipe["link"].partition("#")
        assert "practice" in page or f'id="{place}"' in (site / page).read_text(encoding="utf-8")
        variants = unpacked(site, recipe["file"])
        for pair in (each for each in recipe["pairs"] if "isOffered" in each):
            versions = [variants[place] for place in pair["places"]]
            assert versions[0]["question"] != versions[1]["question"]
            for each in versions:
                printed = sum(map(int, re.findall(r"\[(\d) marks?\]", each["question"])))
                given = sum(map(int, re.findall(r"<b>[MABC](\d)</b>", each["scheme"])))
                assert printed == given == pair["marks"], plain(each["scheme"])


@pytest.mark.slow
def test_a_key_of_version_1_opens_however_it_is_typed_and_a_damaged_one_is_refused(bank, tmp_path):
    key = Path(__file__).with_name("paper-version-1.txt").read_text().strip()
    keys = key.split("-")[2:]
    typed = [
        key,
        f"https://school.example/papers.html#paper={key}",
        key.lower().replace("-", " ").replace("0", "o"),
    ]
    unfit = {
        key[:-7]: "cut short",
        f"{key[:-2]}{'X' if key[-2] != 'X' else 'Y'}{key[-1]}": "mistyped",
        key.replace("1TH", "1TF"): "mistyped",
        f"{key[4:9]}-A": "code on a sheet",
        f"2{key[1:]}": "newer edition",
        "12 345 678 901": "earlier edition",
        "<b>": "not a paper’s key",
    }
    read = node.run(DRIVER, {"bank": bank, "typed": [*typed, *unfit]}, tmp_path)["read"]
    assert read[:3] == [{"keys": keys, "title": "Test true", "loss": ""}] * 3
    assert [why for why, says in zip(unfit.values(), read[3:], strict=True) if why not in says] == []

    for recipe in (each for chapter in bank["chapters"] for each in chapter["questions"]):
        recipe["pairs"] = [each for each in recipe["pairs"] if each["key"] != keys[2]]
    (rest,) = node.run(DRIVER, {"bank": bank, "typed": [key]}, tmp_path)["read"]
    assert rest["keys"] == keys[:2] + keys[3:]
    assert f"no longer has Q3 of paper {key[4:9]}" in rest["loss"]


def test_versions_a_and_b_need_the_same_working_and_share_no_answer():
    def adding(*terms, steps=1):
        solution = f"{' + '.join(map(str, terms))} = {sum(terms)}."
        made = ask_number("sum", f"Add {terms}.", answer=sum(terms), hint="Add.", solution=solution)
        return made.method(*["Adds"] * steps).details()

    variants = [adding(1, 2), adding(2, 1), adding(11, 12, 13), adding(3, 4, steps=2), adding(14, 15, 16)]
    variants += [adding(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11), adding(4, 5)]
    assert Counter((a["answer"], b["answer"]) for a, b in paired(variants)) == {
        ("3", "9"): 1,
        ("36", "45"): 1,
    }


def test_a_diagram_is_marked_as_a_scheme_would_say_it():
    assert diagram_marks(2) == "for both entries correct"
    assert diagram_marks(4) == "for all 4 entries correct (B1 for 2 or 3 correct)"
    assert diagram_marks(7).endswith("(B3 for 6 correct, B2 for 4 or 5 correct, B1 for 2 or 3 correct)")
