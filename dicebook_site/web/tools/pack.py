"""Pack Python code for the browser. Runs in Pyodide, reading /in and writing /out.

Compiling source is most of Python's start-up time in a browser, but bytecode is the larger download.
So a rehearsal finds the modules that a page really loads, and only those are sent compiled. An archive is
a plain zip. runtime/cache.py compresses it as a whole, which is much smaller than compressing each file.
"""

import ast
import importlib
import importlib.util
import json
import marshal
import re
import sys
import zipfile
from pathlib import Path

Files = dict[str, bytes]

_CELLS = """
import ipywidgets, base64, bisect, csv, dataclasses, decimal, fractions, html, json, random, statistics
import unicodedata, urllib.parse, lzma, encodings.cp437, encodings.utf_8_sig, importlib.metadata
import importlib.resources, pyodide.ffi, markdown_it, mdit_py_plugins.dollarmath
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config
InteractiveShell.init_completer = lambda self: None
InteractiveShell.instance(config=Config({"HistoryManager": {"enabled": False}})).run_cell("ipywidgets.HTML()")
InteractiveShell.instance().run_cell("print(never_defined)")
"""
_SYMPY = """
import sympy
n, k = sympy.symbols("n k", positive=True, integer=True)
total = sympy.summation(sympy.Piecewise((k, k < 1), (k**2, True)), (k, 1, n))
sympy.latex(sympy.factor(sympy.simplify(sympy.expand(total)))), sympy.pretty(total), sympy.solve(n - 2)
"""
_TEXT = "import charset_normalizer; charset_normalizer.from_bytes(b'caf\\xe9 cr\\xe8me;7')"
_SHEETS = """
import io, openpyxl
openpyxl.Workbook().save(file := io.BytesIO())
list(openpyxl.load_workbook(file, read_only=True).active.rows)
"""
_DOCUMENTS = """
import email.policy, html.parser, encodings.latin_1
email.message_from_bytes(b"From: =?utf-8?q?A?= <a@b>\\n\\nA", policy=email.policy.default).get_content()
"""
# The libraries that have an archive of their own, and a rehearsal of what else each will import.
_ON_DEMAND: dict[str, tuple[tuple[str, ...], str]] = {
    "text": (("charset_normalizer/",), _TEXT),
    "sheets": (("openpyxl/", "et_xmlfile/"), _SHEETS),
    "documents": ((), _DOCUMENTS),  # for the class page, and all from the standard library
}
_UNUSED = re.compile(
    r"\.dist-info/|/(tests|testing|benchmarks)/(?!skipdoctest|__init__|pytest\.py|runtests)|\.data/|^isympy"
    r"|^pygments/lexers/(?!__init__|_mapping|python|special|diff)|^IPython/(terminal|sphinxext)/"
)
_NOT_IN_PANELS = {
    "importlib.resources",
    "importlib.metadata",
    "argparse",
    "tempfile",
    "xml.etree.ElementTree",
}
# Pyodide sets up an event loop as it starts, which would be over a quarter of the lean library. No panel
# awaits anything, so there it is handed an empty module. Later imports get the real ones, on demand.
_EVENT_LOOP = re.compile(
    r"(asyncio|pyodide\.webloop|concurrent|ipaddress|logging|selectors|signal|socket|_?ssl|subprocess)\b"
)
_NO_EVENT_LOOP = b"""
import sys
names, empty = ["asyncio", "pyodide.webloop"], type(sys)("empty")
empty._initialize_event_loop = lambda: [sys.modules.pop(name) for name in names]
sys.modules |= dict.fromkeys(names, empty)
"""
_HOME = "/lib/site"  # where the worker unpacks dicebook


def pack_python() -> None:
    """For the reader's cells: what Python and IPython need to start, the rest of them, and sympy."""
    notices = [f"==== Python {sys.version.split()[0]} (PSF-2.0) ====\n{sys.copyright}\n"]
    for wheel in sorted(Path("/in").glob("*.whl")):
        for name, content in _read(wheel).items():
            if re.search(r"\.dist-info/.*(LICEN[CS]E|COPYING)", name):
                notices.append(f"==== {' '.join(wheel.name.split('-')[:2])} ====\n{content.decode()}")
    Path("/out/licences.txt").write_text("\n".join(notices))

    files, standard = _libraries(), _standard_library()
    first, loaded = _loaded_by(_CELLS), _loaded_by(_SYMPY)
    _write("sympy", _take(files, ("sympy/", "mpmath/")), loaded)
    _take(files, ("lazy_loader/", *(folder for folders, _ in _ON_DEMAND.values() for folder in folders)))
    # A folder of data with no `__init__` beside it would be imported as an empty package.
    data = (Path(name) for name in files | standard if not name.endswith(".py"))
    first |= {f"{folder}/__init__.py" for path in data for folder in path.parents}
    later = {name for name in files | standard if name.endswith(".py")} - first
    rest = {name: (files if name in files else standard).pop(name) for name in later}
    for archive, contents in ("packages", files), ("stdlib", standard), ("rest", rest):
        _write(archive, contents, loaded)
    Path("/out/rest.txt").write_text("\n".join(sorted(rest)))


def pack_package() -> None:
    """For the panels: dicebook, as little of the standard library as it needs, and an index of the rest."""
    found = (path for path in Path("/in").rglob("*") if path.is_file() and path.suffix != ".whl")
    libraries, standard = _libraries(), _standard_library()
    ours = {str(path.relative_to("/in")): path.read_bytes() for path in found}
    ours |= _take(libraries, ("lazy_loader/",))
    rest = set(ours.pop("rest.txt").decode().split())
    sources = {name: text for name, text in ours.items() if name.endswith(".py")}

    wanted = {module for text in sources.values() for module in _imports(text)} - _NOT_IN_PANELS
    wanted = {module for module in wanted if module.partition(".")[0] in sys.stdlib_module_names}
    wanted |= {"encodings.utf_8_sig", "encodings.cp437", "encodings.utf_16", "encodings.cp1252"}
    for name in filter(_EVENT_LOOP.match, list(sys.modules)):
        del sys.modules[name]
    lean = _loaded_by(f"import {', '.join(wanted)}") & standard.keys()
    lean -= {"importlib/_bootstrap.py", "importlib/_bootstrap_external.py", "zipimport.py"}  # built in
    _write(
        "lean",
        {name: standard[name] for name in lean} | {"sitecustomize.py": _NO_EVENT_LOOP},
        lean,
        docstrings=False,
    )

    index = {}
    for archive, (folders, rehearsal) in _ON_DEMAND.items():
        loaded = _loaded_by(rehearsal) - lean
        files = {name: standard[name] for name in loaded & standard.keys()} | _take(libraries, folders)
        _write(archive, files, set())
        index[archive] = _modules(files)
    index["sympy"] = _modules(_take(libraries, ("sympy/__init__.py", "mpmath/__init__.py")))
    _take(libraries, ("sympy/", "mpmath/"))
    index["packages"] = _modules(libraries.keys() - rest)
    index["stdlib"] = _modules(standard.keys() - lean - rest)
    index["rest"] = _modules(rest)
    ours["index.json"] = json.dumps(index).encode()
    _write("models", ours, set(sources), docstrings=False)
    # The reader's cells get the source too, for `help` and `inspect`.
    cached = {
        importlib.util.cache_from_source(n): _compile(f"{_HOME}/{n}", text) for n, text in sources.items()
    }
    _write("dicebook", ours | cached, set())


def _libraries() -> Files:
    """The files of every wheel, which can be imported from now on."""
    wheels = sorted(Path("/in").glob("*.whl"))
    sys.path += map(str, wheels)
    files = {name: content for wheel in wheels for name, content in _read(wheel).items()}
    return {name: content for name, content in files.items() if not _UNUSED.search(name)}


def _standard_library() -> Files:
    return _read(Path(next(path for path in sys.path if path.endswith(".zip"))))


def _take(files: Files, folders: tuple[str, ...]) -> Files:
    return {name: files.pop(name) for name in list(files) if name.startswith(folders)}


def _imports(source: bytes) -> set[str]:
    """Every module that some source names, even inside a function."""
    nodes = list(ast.walk(ast.parse(source)))
    plain = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    return plain | {
        node.module or "" for node in nodes if isinstance(node, ast.ImportFrom) and not node.level
    }


def _modules(files: Files | set[str]) -> list[str]:
    names = (name.removesuffix(".py").removesuffix("/__init__") for name in files if name.endswith(".py"))
    return sorted(name.replace("/", ".") for name in names)


def _loaded_by(code: str) -> set[str]:
    """The files of all the modules that are loaded once this has run."""
    exec(code, {})
    paths = (str(getattr(module, "__file__", "")) for module in list(sys.modules.values()))
    return {re.sub(r"^.*\.(zip|whl)/", "", path).removesuffix("c") for path in paths}


def _read(archive: Path) -> Files:
    with zipfile.ZipFile(archive) as packed:
        return {name: packed.read(name) for name in packed.namelist() if not name.endswith("/")}


def _write(archive: str, files: Files, compiled: set[str], docstrings: bool = True) -> None:
    with zipfile.ZipFile(f"/out/{archive}.bin", "w") as packed:
        for name, content in sorted(files.items()):
            if name in compiled and name.endswith(".py"):
                name, content = name + "c", _compile(name, content, docstrings or "pyodide/" in name)
            packed.writestr(zipfile.ZipInfo(name), content)


def _compile(name: str, source: bytes, docstrings: bool = True) -> bytes:
    """A .pyc file of the kind that Python uses without checking it against its source (PEP 552)."""
    header = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + importlib.util.source_hash(source)
    return header + marshal.dumps(
        compile(source, name, "exec", dont_inherit=True, optimize=0 if docstrings else 2)
    )
