"""The page's kernel, run in CPython, where the real matplotlib is to hand."""

import json
import subprocess
import sys

SCRIPT = """
import json, sys
sys.modules.update(dict.fromkeys(["jedi", "prompt_toolkit", "matplotlib_inline"]))  # the page lacks these
from dicebook_site.kernel.cells import Kernel
kernel = Kernel(lambda text, _: print(text, file=sys.__stdout__))
for code in sys.argv[1:]:
    assert kernel.handle(json.dumps({"type": "run", "request": code, "code": code})) == "ok"
"""


def test_a_figure_is_shown_once_with_its_alt_text():
    draw = "from dicebook import dice; import matplotlib.pyplot as plt; ax = dice('2d6').plot(); plt.show()"
    run = subprocess.run([sys.executable, "-c", SCRIPT, draw, "x = 1"], capture_output=True, check=True)
    (message,) = map(json.loads, run.stdout.splitlines())
    assert message["request"] == draw
    assert "<svg" in message["output"]["data"]["image/svg+xml"]
    assert "from 2 to 12" in message["output"]["metadata"]["alt"]


def test_a_slip_that_raises_no_error_gets_a_note():
    notes = {
        "def f():\n    return 1\n\n    @print\n    def g(): pass": ("Line 4, `@print`, never", "indent away"),
        "def f():\n    return\n    a = 1\n    return a": ("Line 3, `a = 1`, never", "Delete that `return`"),
        "a = ...\nfor _ in range(3):\n    print('It is', a)": ("`Ellipsis` is Python's word", "three dots"),
    }
    sound = "def f(n):\n    if n:\n        return 1\n    return 2\nprint(f(1))"
    run = subprocess.run([sys.executable, "-c", SCRIPT, *notes, sound], capture_output=True, check=True)
    shown = [each for each in map(json.loads, run.stdout.splitlines()) if "data" in each["output"]]
    assert [each["request"] for each in shown] == [*notes]
    for each in shown:
        assert all(words in each["output"]["data"]["text/plain"] for words in notes[each["request"]])
