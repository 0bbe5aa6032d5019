"""The Sphinx extension that lets `jupyter-book build` make a book that can be read, but not run.

The notebooks store no pictures, so it runs them. It gives Sphinx their final text and changes no source.
"""

from pathlib import Path
from typing import Any

from sphinx.application import Sphinx
from sphinx.config import Config

from dicebook.classroom.host import styles
from dicebook_site.copies.book import Book
from dicebook_site.pages import destination, stage
from dicebook_site.pages.extension import name_cells
from dicebook_site.pages.extras import add_extras
from dicebook_site.pages.notes import print_notes
from dicebook_site.pages.page import Page
from dicebook_site.validate.execute import execute

_NOTICE = (
    '<div class="admonition"><p>Buttons and sliders do nothing in this copy, which Jupyter Book built alone. '
    "Hints and solutions still open. For the live book, run <code>dicebook build</code>.</p></div>"
)


class _PlainBuild:
    """The handlers of Sphinx's events, in the order in which they happen."""

    def __init__(self, book: Book) -> None:
        self.book = book
        self.pages: list[Page] = []
        self.texts: dict[str, str] = {}

    def configure(self, app: Sphinx, config: Config) -> None:
        for name, value in stage.reading_settings(self.book).items():
            config[name] = value
        config.nb_execution_mode = "off"
        config.html_theme_options.setdefault("navbar_persistent", [])  # or there are two search boxes
        config.external_toc_exclude_missing = True
        dropped = set(self.book.pages) - set(stage.kept_pages(self.book))
        config.exclude_patterns = [*config.exclude_patterns, ".*", *(path.as_posix() for path in dropped)]

    def run_chapters(self, app: Sphinx, *_: object) -> set[str]:
        """Return the pages to read again: all of them, since the package may have changed."""
        if app.builder.name == "html" and destination.is_ours(Path(app.outdir)):
            destination.sign(Path(app.outdir))
        notebooks = execute(self.book.root, self.book.notebooks, remedy=None)
        self.pages = [Page(path, notebook) for path, notebook in notebooks.items()]
        texts = stage.final_texts(self.book, self.pages)
        self.texts = {path.with_suffix("").as_posix(): text for path, text in texts.items()}
        return app.env.found_docs

    def read(self, app: Sphinx, name: str, source: list[str]) -> None:
        source[0] = self.texts.get(name, source[0])

    def finish_page(self, app: Sphinx, name: str, template: str, context: dict[str, Any], _: object) -> None:
        if any(page.name == name for page in self.pages):
            context["body"] = _NOTICE + context["body"]
            app.add_css_file("panels.css")

    def finish(self, app: Sphinx, error: Exception | None) -> None:
        if app.builder.name == "html" and not error:
            Path(app.outdir, "_static", "panels.css").write_text(styles(), encoding="utf-8")
            add_extras(self.book, self.pages, Path(app.outdir), None)
            print_notes(self.book, self.pages)


def setup(app: Sphinx) -> dict[str, Any]:
    """Sphinx's entry point."""
    build = _PlainBuild(Book.open(Path(app.srcdir)))
    app.setup_extension("sphinx.ext.autodoc")
    app.connect("config-inited", build.configure)
    app.connect("env-get-outdated", build.run_chapters)
    app.connect("source-read", build.read)
    app.connect("doctree-read", name_cells)
    app.connect("html-page-context", build.finish_page)
    app.connect("build-finished", build.finish)
    return {"parallel_read_safe": True}
