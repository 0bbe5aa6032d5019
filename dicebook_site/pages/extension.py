"""The Sphinx extension that gives the pages their look, and hooks for the script that makes them live."""

import json
import re
from collections.abc import Callable
from functools import cache, partial
from html import escape
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.config import Config

from dicebook.classroom.host import styles
from dicebook_site.copies.locations import TOOL
from dicebook_site.pages.shaping import shape
from dicebook_site.pages.sheets import PLANS, guard_script, type_sheet

# Jupyter Book adds these to every page. The book uses none, and Thebe's would call on another host.
_UNUSED = (
    "thebe",
    "THEBE_JS_URL",
    "design-tabs",
    "togglebutton",
    "toggleHint",
    "copybutton",
    "clipboard",
    "toggleOpenOnPrint",
)
_LIST_OF_PLANS = re.compile(
    rf"<p [^>]*><span [^>]*>[^<]*</span></p>"
    rf"\s*<ul [^>]*>(\s*<li [^>]*><a [^>]*/{PLANS.name}/.*</li>)+\s*</ul>"
)
_NOT_LIVE = (
    "{}, so questions are not marked, and explorers and code cannot run. Hints and solutions still open."
)
_NO_SCRIPT = (
    "This page’s script did not start. Reload it. If that does not help, the browser may be too old: "
    "the book needs Chrome or Edge 112, Firefox 115, or Safari 16.4, or later."
)


@cache
def _data(source: Path) -> Any:
    return json.loads((source / "dicebook.json").read_text(encoding="utf-8"))


def _configure(app: Sphinx, config: Config) -> None:
    static = Path(app.srcdir, "_dicebook")
    static.mkdir(exist_ok=True)
    sheets = [sheet.read_text(encoding="utf-8") for sheet in sorted(TOOL.glob("pages/static/book*.css"))]
    if runtime := _data(app.srcdir)["runtime"]:
        app.add_js_file(f"{runtime['folder']}/page.js", loading_method="defer")
        sheets.append(type_sheet(f"../../{runtime['folder']}"))  # from where theme_files.py puts this sheet
    (static / "dicebook.css").write_text("\n".join([styles(), *sheets]), encoding="utf-8")
    config.html_static_path = [*config.html_static_path, str(static)]
    config.templates_path = [*config.templates_path, str(TOOL / "pages/theme")]
    app.add_css_file("dicebook.css", priority=900)


def name_cells(app: Sphinx, doctree: nodes.document, is_live: bool = False) -> None:
    """Give each code cell the id that links use, and the classes of its kind. A task has its id already."""
    # MyST looks here for the target of a link from another page.
    targets = app.env.metadata[app.env.docname].setdefault("myst_slugs", {})
    for raw in doctree.findall(nodes.raw):
        for anchor in re.findall(r'<div class="db-task" id="([^"]+)"', raw.astext()):
            targets[anchor] = (0, anchor, "")
    for node in doctree.findall(nodes.container):
        if cell := node.attributes.get("cell_metadata", {}).get("dicebook"):
            node["ids"].append(anchor := f"cell-{cell['id']}")
            targets[anchor] = (0, anchor, "")
            node["classes"].append(f"db-cell-{cell['kind']}")
            if is_live and cell["kind"] in ("code", "figure"):
                node["classes"].append("db-runs")


def _shape_chapter(app: Sphinx, doctree: nodes.document) -> None:
    notebooks = list(_data(app.srcdir)["pages"])
    if app.env.docname in notebooks:
        shape(doctree, notebooks.index(app.env.docname))


def _without_plans(sidebar: Callable[..., object], *arguments: Any, **settings: Any) -> str:
    return _LIST_OF_PLANS.sub("", str(sidebar(*arguments, **settings)))


def _finish_page(app: Sphinx, name: str, template: str, context: dict[str, Any], doctree: Any) -> None:
    data = _data(app.srcdir)
    # A live page sets its own formulas, with KaTeX from the site.
    unused = [*_UNUSED, *(["window.MathJax", app.config.mathjax_path] if data["runtime"] else [])]
    if data["runtime"] and name != "search":
        unused.append("sphinx_highlight")  # the page marks what was searched for itself
        if app.config.language == "en":
            unused.append("doctools")  # which then serves only the search page
    if "sd-" not in context.get("body", ""):  # how the class of every card, grid and tab begins
        unused.append("sphinx-design")
    if data["runtime"] and name in data["pages"]:
        unused.append("/page.js")  # it goes at the end, so that a long page is laid out while it arrives
    for key in ("script_files", "css_files"):
        context[key][:] = [file for file in context[key] if not any(word in _text(file) for word in unused)]
    if not Path(name).is_relative_to(PLANS.parent):
        context["generate_toctree_html"] = partial(_without_plans, context["generate_toctree_html"])
    guard = guard_script()
    if name in data["showing code"]:
        guard = f'document.documentElement.dataset.showsCode = "";\n{guard}'
    context["metatags"] = f"{context.get('metatags', '')}<script>{guard}</script>"  # before the theme's own
    if data["words"]:
        context["metatags"] += f'<meta name="db-words" content="{data["words"]}">'
    if (page := data["pages"].get(name)) is None:
        return
    notebook = escape(name.rpartition("/")[2])
    tools = f'<div class="db-tools"><a href="{notebook}.ipynb" download>Download this notebook</a></div>'
    notice = f'<p class="db-notice">{_NOT_LIVE.format("This copy of the book was built without Node.js")}</p>'
    if data["runtime"]:
        notice = f'<noscript><p class="db-notice">{_NOT_LIVE.format("JavaScript is off")}</p></noscript>'
        notice += f'<p class="db-notice" id="db-no-script" hidden>{_NO_SCRIPT}</p>'
        shared = {key: data[key] for key in ("book", "runtime", "workbench")}
        script = json.dumps(page | shared).replace("<", "\\u003c")
        tools += f'<script type="application/json" id="db-page">{script}</script>'
        address = context["pathto"](f"_static/{data['runtime']['folder']}/page.js", resource=True)
        tools += f'<script defer src="{address}"></script>'
    # A figure waits until the page has loaded, and then guard.js asks for it.
    context["body"] = context["body"].replace("<img alt=", '<img loading="lazy" alt=')
    # MyST-NB's label would hide the words "Show the code" from a screen reader.
    context["body"] = notice + context["body"].replace(' aria-label="Toggle hidden content"', "") + tools


def _link_to_present(app: Sphinx, doctree: nodes.document, name: str) -> None:
    """In a plan's table, each link to a cell opens Present mode at that step."""
    if _data(app.srcdir)["runtime"] and Path(name).parent == PLANS:
        for table in doctree.findall(nodes.table):
            for link in table.findall(nodes.reference):
                if "refuri" in link:
                    link["refuri"] = link["refuri"].replace(".html#cell-", ".html?present#cell-")


def _text(file: Any) -> str:
    return f"{file.filename} {file.attributes.get('body', '')}"


def setup(app: Sphinx) -> dict[str, Any]:
    """Sphinx's entry point."""
    app.connect("config-inited", _configure)
    app.connect("doctree-read", partial(name_cells, is_live=bool(_data(app.srcdir)["runtime"])))
    app.connect("doctree-read", _shape_chapter, priority=400)  # before Sphinx copies the titles
    app.connect("doctree-resolved", _link_to_present)
    app.connect("html-page-context", _finish_page, priority=900)
    return {"parallel_read_safe": True}
