"""How the paper maker pairs the questions of versions A and B."""

from itertools import product

from tests import node

DRIVER = """
import { choose } from "./src/apps/papers/choose";
const answer = ({ chapters, papers }) => papers.map((paper) => choose(chapters, paper));
"""


def test_versions_a_and_b_are_worth_the_same_and_share_no_answer(tmp_path):
    # Half of any recipe's variants have one answer, so a pairing that ignored answers would soon match two.
    variants = list(product((1, 2), (False, True), ("1/6", "1/6", "1/9", "1/9")))
    recipes = [
        {
            "form": "number",
            "rank": 0,
            "variants": [
                {"marks": marks, "higher": higher, "answer": answer, "question": f"{recipe} {place}"}
                for place, (marks, higher, answer) in enumerate(variants)
            ],
        }
        for recipe in range(7)
    ]
    papers = [{"length": 2, "isHigher": bool(seed % 2), "seed": seed} for seed in range(50)]
    made = node.run(DRIVER, {"chapters": [recipes], "papers": papers}, tmp_path)
    for paper, pairs in zip(papers, made, strict=True):
        assert len({each["question"] for pair in pairs for each in pair}) == 28
        assert any(a["higher"] for a, _ in pairs) == paper["isHigher"]
        for a, b in pairs:
            assert (a["marks"], a["higher"]) == (b["marks"], b["higher"])
            assert a["answer"] != b["answer"]
