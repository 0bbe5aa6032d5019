"""Take out of a built site what the theme puts in and no reader needs."""

import re
import shutil
from pathlib import Path

from dicebook_site.copies.locations import TOOL

_NEVER_ASKED_FOR = (
    "*/*.map",
    "*-macros.html",
    "locales",
    "sphinx-thebe.*",
    "togglebutton.*",
    "copybutton*",
    "clipboard.min.js",
    "design-tabs.js",
)
# The theme loads these on every page, for a search-as-you-type box that is off.
_SEARCH = re.compile(r'<script src="[^"]*(searchtools|language_data|searchindex)\.js"></script>')
_ICON_SCRIPT = re.compile(r'<script defer src="[^"]*fontawesome\.js[^"]*"></script>')
_DESIGN = re.compile(r"<link [^>]*sphinx-design[^>]*>")
_ICON_FONT = re.compile(r'@font-face\{[^}]*Awesome[^}]*\}|(?<=\})(\.fa-[\w-]+:before,?)+\{content:"[^"]*"\}')


def trim(site: Path) -> None:
    """The icon font stays only if an author has used an icon that our style sheet does not draw."""
    static, icons = site / "_static", set()
    for page in (path for path in site.rglob("*.html") if static not in path.parents):
        html = _ICON_SCRIPT.sub("", page.read_text(encoding="utf-8"))
        classes = {name for names in re.findall(r'class="([^"]*)"', html) for name in names.split()}
        icons |= {name for name in classes if name.startswith("fa-")}
        if page != site / "search.html":
            icons.update(re.findall(r'<div class="(admonition)', html))  # a note's title has one
            html = html if "search_as_you_type = true" in html else _SEARCH.sub("", html)
        if not any(name.startswith("sd-") for name in classes):
            html = _DESIGN.sub("", html)
        page.write_text(html, encoding="utf-8", newline="\n")
    _merge_import(static)
    patterns = [*_NEVER_ASKED_FOR, "scripts/fontawesome.js"]
    drawn = (TOOL / "pages/static/book-4-icons.css").read_text("utf-8")
    if icons <= {"fa-lg", *re.findall(r"fa-[\w-]+", drawn)}:
        sheet = static / "styles" / "pydata-sphinx-theme.css"
        sheet.write_text(_ICON_FONT.sub("", sheet.read_text("utf-8")), "utf-8")
        patterns.append("vendor/fontawesome")
    for path in [path for pattern in patterns for path in static.glob(pattern)]:
        shutil.rmtree(path) if path.is_dir() else path.unlink()


def _merge_import(static: Path) -> None:
    """An imported sheet costs a round trip before anything is drawn, and a first visit does not keep it."""
    sheet = static / "styles" / "theme.css"
    basic = (static / "basic.css").read_text("utf-8").replace("url(", "url(../")
    sheet.write_text(sheet.read_text("utf-8").replace('@import "../basic.css";', basic), "utf-8")
