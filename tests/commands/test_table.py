from collections import Counter
from itertools import product

import pytest

from dicebook import score_table
from dicebook_site.commands.cli import main


def test_the_exact_format(capsys):
    assert main(["table", "2", "3"]) == 0
    expected = "--- 2-Sided Dice ---\n2: 1\n3: 2\n4: 1\n--- 3-Sided Dice ---\n2: 1\n3: 2\n4: 3\n5: 2\n6: 1\n"
    assert capsys.readouterr().out == expected == score_table([2, 3]) + "\n"


def test_the_usual_dice(capsys):
    lines = []
    for n in (4, 6, 8, 10, 12, 20):
        totals = Counter(map(sum, product(range(1, n + 1), repeat=2)))
        lines += [f"--- {n}-Sided Dice ---", *(f"{total}: {totals[total]}" for total in sorted(totals))]
    assert main(["table"]) == 0
    assert capsys.readouterr().out.splitlines() == lines


@pytest.mark.parametrize(
    ("sides", "message"), [("0", "at least 1"), ("-4", "at least 1"), ("1000000000", "limit")]
)
def test_a_refusal_is_one_line_and_prints_no_table(capsys, sides, message):
    assert main(["table", "6", sides]) == 1
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert message in err


def test_sides_must_be_a_number(capsys):
    with pytest.raises(SystemExit):
        main(["table", "six"])
    assert "whole number" in capsys.readouterr().err
