"""Give every page one style sheet and one script for its theme, with only what the book uses.

extension.py and theme/ keep out of the pages what no book needs. The rest is known only once they are built.
"""

import hashlib
import re
import shutil
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from dicebook_site.copies.locations import TOOL
from dicebook_site.pages.pruning import pruned

_FIRST_LINKED = "styles/theme.css"  # the joined sheet takes its place
# In the order in which the theme would load them. Ours comes last, and is kept whole.
_SHEETS = (
    "basic.css",
    _FIRST_LINKED,
    "styles/pydata-sphinx-theme.css",
    "pygments.css",
    "styles/sphinx-book-theme.css",
    "mystnb.*.css",
    "dicebook.css",
)
_SCRIPTS = ("scripts/sphinx-book-theme.js", "scripts/pydata-sphinx-theme.js")
_OPTIONS, _BOOTSTRAP = "documentation_options.js", "scripts/bootstrap.js"
_NEVER_ASKED_FOR = (
    "*/*.map",
    "*-macros.html",
    "locales",
    "sphinx-thebe.*",
    "togglebutton.*",
    "copybutton*",
    "copy-button.svg",
    "check-solid.svg",
    "clipboard.min.js",
    "design-tabs.js",
    "scripts/fontawesome.js",
    "../.buildinfo",
)
# Without Bootstrap's script, a tooltip is the browser's own.
_NEEDS_BOOTSTRAP = re.compile(r'data-bs-toggle="(?!tooltip)|id="pst-collapse-sidebar-button')
_ICON_FONT = re.compile(r"@font-face\{[^}]*Awesome[^}]*\}")
_CLASSES = re.compile(r"""class=\\?["']?([^"'>]*)""")
_TAG = re.compile(r'<(?:link|script) [^>]*(?:href|src)="([./]*_static/)([^"?]+)[^>]*>(?:</script>)?')


def join_theme_files(site: Path, scripts: Iterable[Path]) -> None:
    """`scripts` are ours that add to a page, and so may name the theme's classes."""
    static = site / "_static"
    _delete(static, _NEVER_ASKED_FOR)
    pages = {path: path.read_text("utf-8") for path in site.rglob("*.html")}
    if not any(map(_NEEDS_BOOTSTRAP.search, pages.values())):
        _delete(static, [_BOOTSTRAP])
    classes = " ".join(each for html in pages.values() for each in _CLASSES.findall(html))
    code = (path.read_text("utf-8", "replace") for path in [*static.rglob("*.js"), *scripts])
    used = set(re.findall(r"[\w-]+", " ".join([classes, *code])))

    sheets = [path for pattern in _SHEETS for path in static.glob(pattern)]
    *theirs, ours = sheets
    theme = "".join(pruned(_moved(path, static), used) for path in theirs)
    if not any(_needs_icon_font(path, html) for path, html in pages.items()):
        theme = _ICON_FONT.sub("", theme)
        _delete(static, ["vendor/fontawesome"])
    sheet = _write(static, "theme.css", theme + pruned(ours.read_text("utf-8")))
    script = _write(static, "theme.js", "\n".join((static / name).read_text("utf-8") for name in _SCRIPTS))

    def joined(tag: re.Match[str], needs_bootstrap: bool) -> str:
        folder, path = tag[1], static / tag[2]
        if tag[2] == _FIRST_LINKED:
            return f'<link rel="stylesheet" href="{folder}{sheet}">'
        if tag[2] == _OPTIONS:
            return f"<script>{path.read_text('utf-8')}</script>"
        if tag[2] == _SCRIPTS[-1] and tag[0].startswith("<script"):
            return f'<script defer src="{folder}{script}"></script>'
        is_spare = tag[2] == _BOOTSTRAP and not needs_bootstrap
        return "" if path in sheets or tag[2] in _SCRIPTS or is_spare else tag[0]

    for path, html in pages.items():
        join = partial(joined, needs_bootstrap=bool(_NEEDS_BOOTSTRAP.search(html)))
        path.write_text(_TAG.sub(join, html), "utf-8")
    _delete(static, [*_SHEETS, *_SCRIPTS, _OPTIONS])


def _delete(static: Path, patterns: Iterable[str]) -> None:
    for path in [path for pattern in patterns for path in static.glob(pattern)]:
        shutil.rmtree(path) if path.is_dir() else path.unlink()


def _moved(sheet: Path, static: Path) -> str:
    """The sheet's text, with its addresses as they are from the folder of the joined sheet."""
    folder = sheet.parent.relative_to(static).as_posix()
    return re.sub(r"url\((?=[\w.])(?!\w+:)", f"url(../../{folder}/", sheet.read_text("utf-8"))


def _write(static: Path, name: str, text: str) -> str:
    address = f"live/theme-{hashlib.sha256(text.encode()).hexdigest()[:12]}/{name}"
    (static / address).parent.mkdir(parents=True)
    (static / address).write_bytes(text.encode())
    return address


def _needs_icon_font(page: Path, html: str) -> bool:
    """Whether an author, or an option of the theme, has used an icon that our style sheet does not draw."""
    drawn = re.findall(r"fa-[\w-]+", (TOOL / "pages/static/book-4-icons.css").read_text("utf-8"))
    has_note = '<div class="admonition' in html and page.name != "search.html"  # its title has an icon
    return has_note or not set(re.findall(r'(?<=[" ])fa-[\w-]+', html)) <= {"fa-lg", *drawn}
