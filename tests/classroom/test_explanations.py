"""The plain sentence that goes with an error."""

import pytest

from dicebook.classroom import ask_function
from dicebook.classroom.explanations import explain
from tests.classroom.mistaken_code import MISTAKES


def explained(source):
    with pytest.raises(Exception) as caught:
        exec(source, {})
    return explain(caught.value)


@pytest.mark.filterwarnings("ignore::SyntaxWarning", "ignore::DeprecationWarning")
@pytest.mark.parametrize("source", MISTAKES)
def test_a_common_error_is_explained(source):
    assert MISTAKES[source] in explained(source)


@pytest.mark.parametrize(
    "source",
    [
        "raise ValueError('my own')",
        "import dicebook\ndicebook.die(0)",
        "import dicebook\ndicebook.die(None)",
        "import sympy\nsympy.Matrix([1])[5]",
    ],
)
def test_other_errors_get_no_guess(source):
    assert explained(source) == ""


def test_a_checked_function_gets_the_same_sentence():
    exercise = ask_function("one", "Write it.", answer=abs, cases=[1], hint="H.", solution="S.")
    assert exercise.check(lambda n: [n][n]).message.endswith(explained("[1][1]"))
    assert "Places start at 0" in exercise.check(lambda n: [n][n]).message
