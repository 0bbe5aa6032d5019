"""Delete the theme's files that no page asks for. extension.py and theme/ keep them out of the pages."""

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
    "copy-button.svg",
    "check-solid.svg",
    "clipboard.min.js",
    "design-tabs.js",
    "scripts/fontawesome.js",
)
_ICON_FONT = re.compile(r'@font-face\{[^}]*Awesome[^}]*\}|(?<=\})(\.fa-[\w-]+:before,?)+\{content:"[^"]*"\}')


def trim(site: Path) -> None:
    """The icon font stays only if an author has used an icon that our style sheet does not draw."""
    static = site / "_static"
    for path in [path for pattern in _NEVER_ASKED_FOR for path in static.glob(pattern)]:
        shutil.rmtree(path) if path.is_dir() else path.unlink()
    _merge_import(static)
    if not any(map(_needs_icon_font, site.rglob("*.html"))):
        sheet = static / "styles" / "pydata-sphinx-theme.css"
        sheet.write_text(_ICON_FONT.sub("", sheet.read_text("utf-8")), "utf-8")
        shutil.rmtree(static / "vendor/fontawesome")


def _needs_icon_font(page: Path) -> bool:
    """The finished page is read, since the theme's options add icons as well as the author's text."""
    html = page.read_text("utf-8")
    drawn = re.findall(r"fa-[\w-]+", (TOOL / "pages/static/book-4-icons.css").read_text("utf-8"))
    has_note = '<div class="admonition' in html and page.name != "search.html"  # its title has an icon
    return has_note or not set(re.findall(r'(?<=[" ])fa-[\w-]+', html)) <= {"fa-lg", *drawn}


def _merge_import(static: Path) -> None:
    """An imported sheet costs a round trip before anything is drawn, and a first visit does not keep it."""
    sheet = static / "styles" / "theme.css"
    basic = (static / "basic.css").read_text("utf-8").replace("url(", "url(../")
    sheet.write_text(sheet.read_text("utf-8").replace('@import "../basic.css";', basic), "utf-8")
