"""Each column gets its true role, or a question. In these tables, a slash ends a row."""

from random import Random

import pytest

from dicebook import DiceError
from dicebook.classroom.tally.experiment import Experiment, pooled
from dicebook.classroom.tally.importer.reader import QuestionError
from tests.classroom.tally.made_up import DICE, made_up
from tests.classroom.tally.reading import read

SEEN = dict(zip(range(2, 13), [1, 3, 4, 6, 7, 9, 6, 5, 5, 3, 1], strict=True))
TOTALS, COUNTS = (",".join(map(str, each)) for each in (SEEN, SEEN.values()))


def groups(text, roll="2d6"):
    return read(text.replace("/", "\n"), Experiment(roll)).groups


def beside(headings, more):
    """A table of the counts in SEEN, with one more cell in each row."""
    return "/".join([headings, *(f"{total},{count},{more(total, count)}" for total, count in SEEN.items())])


@pytest.mark.parametrize(
    ("roll", "text", "totals"),
    [
        ("d20", "night,roll/3,7/3,12/3,7", [7, 12, 7]),
        ("d20", "die_id,toss_no,value/2,1,9/2,2,17/3,1,4", [9, 17, 4]),
        ("d20", "set,die,result,obs/white,d4,4,1/white,d20,17,1/white,d20,3,2", [17, 3]),
        ("d20", "sides,result/6,3/20,17/20,4", [17, 4]),
        ("d8", "type,result/4-sided,3/8-sided,7/6 sided die,5/8 Sides,2", [7, 2]),
        ("d6", "Roll,Result/1,4/2,4/4,1/5,6/6,2/7,3", [4, 4, 1, 6, 2, 3]),
        ("d20", "d4,d6,d20/1,5,17/3,2,4", [17, 4]),
        ("d20", "Roll,1,2,3,4,5,6,7,8,9/Result,3,14,2,6,19,7,7,1,12", [3, 14, 2, 6, 19, 7, 7, 1, 12]),
        ("d6", "die,result/1,4/1,6/2,3/2,3", [4, 6, 3, 3]),
        ("d6", ",x/1,4/2,4/3,2/4,6/5,6/6,3/7,1", [4, 4, 2, 6, 6, 3, 1]),
        ("d6", "First roll;Second roll;Third roll/2;1;6/5;2;4", [2, 1, 6, 5, 2, 4]),
        ("3d6", "First roll;Second roll;Third roll/2;1;6/5;2;4", [9, 11]),
        ("d6", "A,B,C,D,E/3,1,5,6,4/1,2,4,4,3/6,1,3,5,5", [3, 1, 5, 6, 4, 1, 2, 4, 4, 3, 6, 1, 3, 5, 5]),
        ("5d6", "A,B,C,D,E/3,1,5,6,4/1,2,4,4,3/6,1,3,5,5", [19, 14, 20]),
        ("2d6", "Roll 1,Roll 2/7,9/11,4", [7, 9, 11, 4]),
        ("2d6", "Game,Total/1,7/2,9/3,4/Max,9/Min,4", [7, 9, 4]),
        ("2d6", "Throw,Sum/1,7/2,9/5,4", [7, 9, 4]),
        ("2d6", "name,total/Ann,7/Max,9/Std dev,1/Mode,7/Count,2", [7, 9]),
        ("2d6", "group,total/A,7/Team,Score/B,8/Mean: 7.5", [7, 8]),
        ("2d6", "Year,8/Number of dice,2/Rolls,3/Total/7/8/7", [7, 8, 7]),
        ("2d6", "die1,die2,count/1,1,3/1,2,1", [2, 2, 2, 3]),
        ("2d6", "Date,Total,Count/1-1-24,7,2/1-1-24,8,1/2-1-24,7,1", [7, 7, 8, 7]),
        ("2d6", "Total,Tally marks,Count,Number of ways/5,11,2,4/9,1,1,4", [5, 5, 9]),
        ("2d6", "sum,n/7,3/6,2/8,1/2,1", [7, 7, 7, 6, 6, 8, 2]),
        ("3d{0,1}", ",heads,Freq/1,0,1/2,1,2/3,3,1", [0, 1, 1, 3]),
        ("d4", "Set,Ones,Twos,Threes,Fours,Set mean/1,2,0,0,1,2/2,0,1,1,0,2.5", [1, 1, 4, 2, 3]),
        ("d4", "Outcome,Frequency/One,2/Two,0/Three,1/Four,1", [1, 1, 3, 4]),
    ],
)
def test_the_rolls_are_found(roll, text, totals):
    assert pooled(groups(text, roll)).counts == {total: totals.count(total) for total in totals}


@pytest.mark.parametrize(
    "text",
    [
        beside("Sum,Frequency,Foo", lambda total, _: total % 5),
        beside("Sum,Frequency,Count", lambda _, count: count),
        beside("Sum,Owls,Foo", lambda total, _: 6 - abs(total - 7)),
        beside("Sum,Owls,Foo", lambda total, _: sum(n for t, n in SEEN.items() if t <= total)),
        beside("Sum,Owls,Foo", lambda _, count: 2 * count),
        beside("Sum,Owls,Foo", lambda _, count: count / 50),
        beside("Sum,Owls,Notes", lambda *_: "") + "/Rolls,50",
        f"group,{TOTALS}/Owls,{COUNTS}/Team,{TOTALS}/Median,{COUNTS}/Fair,1,2,3,4,5,6,5,4,3,2,1",
    ],
)
def test_working_is_not_counted(text):
    assert [group.counts for group in groups(text)] == [SEEN]


@pytest.mark.parametrize("date", ["3-Mar-24", "2024-03-03T10:15:00", "March 3rd", "10:15 am"])
def test_dates_do_not_make_groups(date):
    assert groups(f"Foo,Total/{date},7/{date.replace('3', '4')},8") == [("", {7: 1, 8: 1})]


@pytest.mark.parametrize("name", ["Theory Kings", "Mean Girls", "Probability Pros", "Lucky Chance"])
def test_a_group_may_have_a_word_of_working_in_its_name(name):
    assert groups(beside(f"Sum,Owls,{name}", lambda total, _: total % 3))[1].name == name
    assert groups(f"group,{TOTALS}/{name},{COUNTS}") == [(name, SEEN)]


@pytest.mark.parametrize(
    ("roll", "text", "question"),
    [
        (
            "d20",
            "Roll,Bonus,Total/12,3,15/4,3,7/9,5,14/9,2,11",
            "“Roll” and “Total” could each be the totals",
        ),
        ("d6", "Roll,Total/1,3/2,5/3,1/4,1/5,6/6,2", "“Roll” and “Total” could be totals and counts, or row"),
        ("2d6", "Total,Owls/7,5/2,1/9,4/4,2/11,1/6,3/3,2/8,6/5,3", "“Owls” could be counts"),
        ("d20", "Round/1/2/3", "“Round” could be"),
        ("2d6", "Age,Ours/14,7/15,9/14,4", "“Age” could be totals, or something else"),
        ("2d6", "Ours,Foo/7,3/9,3/4,3/8,3", "“Foo” could be totals, or something else"),
        ("d6", "A,B,Foo/1,4,4/5,2,5/3,3,3/2,6,6/4,1,4", "^“Foo” could be totals, or something else"),
        ("2d6", "total,Owls/2,1/3,1/3,2/4,4/5,4/6,5/7,3", "“Owls” could be counts"),
        ("2d6", beside("Sum,Owls,Foo", lambda *_: 50), "“Foo” could be real counts.*constant"),
        (
            "2d6",
            beside("Sum,Owls,Foo", lambda _, n: "1" * min(n, 4)),
            "“Foo” could be real counts",
        ),
        ("2d6", beside("Sum,Owls,Expected winners", lambda t, _: t % 3), "“Expected winners” could be real"),
        ("2d6", "Total,Frequency/" + TOTALS.replace(",", "/"), "“Total” lists each total once"),
        ("2d6", f"group,{TOTALS}/Owls,{COUNTS}/Count,50", "“Count” could be counts or a sum"),
    ],
)
def test_a_question_names_the_columns(roll, text, question):
    with pytest.raises(QuestionError, match=question):
        groups(text, roll)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Red,Green,Sum/1,4,5/2,2,4/6,6,11", "Row 4: the dice make 12, not 11"),
        ("Red,Green/3,4/6,2/8,5/2,2", "Row 4: 2d6 cannot show 8 and 5"),
        ("Round,Total/1,7/2,9/Best,9", "Row 4 is called “Best”"),
        ("Name,Total/Ann,7/Bo,9/Max,9", "Row 4 could be a pupil or a summary"),
        ("Name,Total/Ann,7/Bo,9/Sum,4/Sum,6", "Row 4 could be a pupil or a summary"),
        ("Name,Total/Ann,7/Total,9/Mean,4/Bo,6", "Row 3 could be a pupil or a summary"),
        ("Name,Total/Ann,7/,9/,4/,6/,6/Biggest,9", "Row 7 could be a pupil or a summary"),
        ("Total,Tally/6,II/7,III", "Row 2: “II”"),
        ("Die 1,3,4,2,6,5/Die 2,2,5,6,3,3/Die 1,4,4,2,3,5", "Row 1 holds one die's faces"),
    ],
)
def test_a_refusal_gives_the_true_cause(text, message):
    with pytest.raises(DiceError, match=message):
        groups(text)


@pytest.mark.parametrize(("clutter", "most_questions"), [(False, 10), (True, 100)])
def test_a_made_up_table_never_gives_a_wrong_count_without_a_question(clutter, most_questions):
    experiments, questions = {roll: Experiment(roll) for roll in DICE}, []
    for seed in range(1000):
        roll, text, truth = made_up(Random(seed), clutter)
        try:
            assert pooled(read(text, experiments[roll]).groups).counts == truth, text
        except QuestionError as error:
            questions.append(str(error))
    # Groups here have 8 to 100 rolls, so one may well look like a whole class beside one of its groups.
    lopsided = sum("includes the others" in each for each in questions)
    assert lopsided <= 70
    assert len(questions) - lopsided <= most_questions


@pytest.mark.parametrize("label", ["d%", "wooden d8", "coin", "2d12", "D30"])
def test_only_the_rows_for_these_dice_are_read_whatever_the_others_are_called(label):
    assert groups(f"die,score/D12,9/,3/{label},1/{label},2/1d12,9", "d12") == [("", {3: 1, 9: 2})]
    with pytest.raises(DiceError, match="Row 3 has “loaded d12” among other dice"):
        groups(f"die,score/d12,9/loaded d12,12/{label},1", "d12")


def test_groups_may_be_named_after_dice():
    assert len(groups("team,score/d6,4/d8,2/d20,1", "d6")) == 3
    assert len(groups("die,score/red d6,4/blue d6,2", "d6")) == 2


@pytest.mark.parametrize(
    ("rows", "names"),
    [
        ("Max,12/Min,2/Ann,7", ["Max", "Min", "Ann"]),
        ("Ann,7/Bo,9/Max,4/Min,8", ["Ann", "Bo", "Max", "Min"]),
        ("Ann,3/Ann,4/Ann total,7/'Sum,5/Bo,9/Total,21", ["Ann", "Sum", "Bo"]),
        ("Ann,7/,9/,4/,6/,6/'Bo,9", ["Ann", "Bo"]),
        ("Ann,7/Bo,9/'Max,9", ["Ann", "Bo", "Max"]),
        ("Ann,7/Bo,9/Max,9/Min,7/Mean,8", ["Ann", "Bo"]),
    ],
)
def test_max_and_min_are_pupils_unless_the_numbers_say_otherwise(rows, names):
    assert [group.name for group in groups(f"name,total/{rows}")] == names


@pytest.mark.parametrize("heading", ["Pips", "What did you roll?"])
def test_ages_beside_the_rolls_are_not_more_rolls(heading):
    rolls = [total for total, count in SEEN.items() for _ in range(count)]
    Random(1).shuffle(rolls)
    text = "/".join([f"{heading},Age", *(f"{total},{11 + total % 2}" for total in rolls)])
    if heading == "Pips":
        with pytest.raises(QuestionError, match=r"^“Age” could be totals, or something else"):
            groups(text)
    else:
        assert pooled(groups(text)).counts == SEEN


def test_faces_beside_another_column_get_a_question_and_not_a_false_refusal():
    with pytest.raises(QuestionError, match="“Red” and “Blue” could be totals, or something else"):
        groups("Red,Blue,Age/3,4,12/6,6,12/1,4,11/1,1,12")
