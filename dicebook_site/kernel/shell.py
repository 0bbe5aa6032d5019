"""An IPython shell whose output goes down a Channel."""

import ast
import base64
import io
import random
import sys
import traceback
import warnings
from contextlib import suppress
from typing import Any, NoReturn

from IPython.core.displayhook import DisplayHook
from IPython.core.displaypub import DisplayPublisher
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from dicebook.classroom.exercises.program import note
from dicebook.classroom.exercises.source import never_runs
from dicebook.classroom.explanations import explain
from dicebook_site.kernel import stand_in
from dicebook_site.kernel.channel import Channel

_NO_INSTALLING = (
    "Nothing can be installed in this page. It has Python's standard library, dicebook, sympy, ipywidgets "
    "and matplotlib. For anything else, download this notebook and open it in Jupyter."
)
_DOTS = "`Ellipsis` is Python's word for `...`. A name that you printed still holds those three dots."


class Stream(io.TextIOBase):
    """Stands in for `sys.stdout` or `sys.stderr`."""

    encoding = "utf-8"
    wrote_dots = False  # `print` writes each of its values separately

    def __init__(self, channel: Channel, name: str) -> None:
        self._channel, self._name = channel, name

    def write(self, text: str) -> int:
        Stream.wrote_dots |= text == "Ellipsis"
        self._channel.write(self._name, text)
        return len(text)


class _Hook(DisplayHook):
    def write_output_prompt(self) -> None:
        pass

    def write_format_data(self, format_dict: Any, md_dict: Any = None) -> None:
        assert self.shell is not None
        self.shell.display_pub.publish(format_dict, md_dict)


class _Publisher(DisplayPublisher):
    def publish(self, data: Any, metadata: Any = None, *_: Any, **__: Any) -> None:
        forms = {k: base64.b64encode(v).decode() if isinstance(v, bytes) else v for k, v in data.items()}
        self.shell.channel.display(forms, metadata)

    def clear_output(self, wait: bool = False) -> None:
        self.shell.channel.clear(wait)


class Shell(InteractiveShell):
    """Shows errors with only the lines that the reader can see, and notes a missing matplotlib."""

    channel: Channel
    wants_matplotlib = False
    _altered = False  # some code may have changed a module or a class, which outlives the variables

    @classmethod
    def start(cls, channel: Channel) -> "Shell":
        """Make the one shell of this interpreter."""
        config = Config({"HistoryManager": {"enabled": False}})
        shell = cls.instance(config=config, displayhook_class=_Hook, display_pub_class=_Publisher)
        shell.channel = channel
        shell.colors = "nocolor"
        shell.autoawait = False  # a request runs to its end without yielding to the browser
        warnings.filterwarnings("ignore", "To exit: use")
        warnings.filterwarnings("ignore", "FigureCanvasAgg is non-interactive")  # plt.show()
        shell.compile.reset_compiler_flags()  # or a missing bracket is taken for unfinished typing
        for installer in ("pip", "conda", "mamba", "micromamba", "uv"):
            shell.register_magic_function(_refuse_to_install, "line", installer)
        shell.register_magic_function(lambda _: None, "line", "matplotlib")  # figures always show inline
        return shell

    def run(self, code: str) -> bool:
        """Run a cell, add a note on any slip that raises no error, and say whether it succeeded."""
        source, Stream.wrote_dots = "", False
        with suppress(SyntaxError, ValueError):
            source = self.transform_cell(code)
            self._altered |= any(map(_alters_an_object, ast.walk(ast.parse(source))))
        succeeded = bool(self.run_cell(code, store_history=False).success)
        for sentence in filter(None, [never_runs(source), _DOTS if Stream.wrote_dots else ""]):
            self.channel.display(note(sentence), {})
        return succeeded

    def forget(self) -> bool:
        """Drop every variable. Returns False if it would take a new Python to undo all that has run."""
        self.reset(new_session=False)
        random.seed()
        return not self._altered

    def getoutput(self, cmd: str, *_: Any, **__: Any) -> NoReturn:
        """A line that starts with ! is usually `!pip`."""
        raise RuntimeError(f"There is no command line here. {_NO_INSTALLING}")

    system = getoutput

    def init_completer(self) -> None:
        """The page has no completion, and its libraries are large."""

    def ask_exit(self) -> None:
        raise SystemExit

    def init_virtualenv(self) -> None:
        pass

    def showsyntaxerror(self, *_: Any, **__: Any) -> None:
        self.showtraceback()

    def showindentationerror(self) -> None:
        self.showtraceback()

    def showtraceback(self, exc_tuple: Any = None, *_: Any, **__: Any) -> None:
        error: Any = (exc_tuple or sys.exc_info())[1]
        if isinstance(error, ModuleNotFoundError) and str(error.name).partition(".")[0] == "matplotlib":
            self.wants_matplotlib = True
            if isinstance(error, stand_in.Refusal):
                self.channel.write("stderr", f"{error}\n")
            return
        frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename.startswith("<ipython-")]
        lines = [
            f"Line {f.lineno}{'' if f.name == '<module>' else f', in {f.name}'}: {f.line}" for f in frames
        ]
        if len(lines) > 8:
            lines[3:-3] = [f"… {len(lines) - 6} more calls …"]
        ending = traceback.TracebackException.from_exception(error)
        if isinstance(error, SyntaxError) and error.lineno:
            lines += [f"Line {error.lineno}:", "".join(list(ending.format_exception_only())[1:]).rstrip()]
        else:
            last = "".join(ending.format_exception_only()).rstrip()
            lines.append(last.removeprefix(f"{type(error).__module__}.")[:2000])
        if isinstance(error, ModuleNotFoundError):
            lines.append(_NO_INSTALLING)
        name = type(error).__name__
        self.channel.show({"output_type": "error", "ename": name, "evalue": "", "traceback": lines})
        if sentence := explain(error):
            self.channel.display(note(sentence), {})

    def show_figures(self) -> None:
        """Show and close the figures that a cell drew, as a notebook does."""
        if stand_in.is_in_use():
            stand_in.finish(is_whole=not self.wants_matplotlib)
        elif pyplot := sys.modules.get("matplotlib.pyplot"):
            for figure in map(pyplot.figure, pyplot.get_fignums()):
                figure.savefig(drawing := io.StringIO(), format="svg", bbox_inches="tight")
                self.channel.display({"image/svg+xml": drawing.getvalue()}, {"alt": figure.get_label()})
            pyplot.close("all")


def _refuse_to_install(*_: object, **__: object) -> NoReturn:
    raise RuntimeError(_NO_INSTALLING)


def _alters_an_object(node: ast.AST) -> bool:
    """Whether this is like `math.pi = 3`, `plt.rcParams["font.size"] = 9` or a call of `setattr`."""
    if isinstance(node, ast.Attribute | ast.Subscript) and not isinstance(node.ctx, ast.Load):
        target = ast.unparse(node).partition("[")[0]
        return "." in target and not target.startswith("self.")
    return isinstance(node, ast.Name) and node.id in ("setattr", "delattr", "exec", "__builtins__")
