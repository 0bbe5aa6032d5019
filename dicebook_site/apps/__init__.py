"""Pages that draw on the whole book, such as the class page.

A page holds `<!-- app: NAME -->`. The module NAME here makes its data, and web/src/apps/NAME/ is its script.
"""

import pkgutil
import re
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from dicebook_site.copies.book import Book
from dicebook_site.pages.data_files import write_data
from dicebook_site.pages.page import Page
from dicebook_site.runtime.cache import Runtime

_MARKER = re.compile(rf"<!-- app: ({'|'.join(each.name for each in pkgutil.iter_modules(__path__))}) -->")
_NOT_LIVE = (
    '<p class="db-notice">Part of this page needs JavaScript, and a book that was built with Node.js.</p>'
)


def add_apps(book: Book, pages: Sequence[Page], site: Path, runtime: Runtime | None) -> None:
    """Fill in the markers of a built site."""
    for path in book.pages:
        file = site / path.with_suffix(".html")
        html = file.read_text(encoding="utf-8") if file.exists() else ""
        if not (found := _MARKER.search(html)):
            continue
        app = _NOT_LIVE
        if runtime:
            data = import_module(f"{__name__}.{found[1]}").data(book, pages, site / "_static", runtime)
            script = f"{'../' * (len(path.parts) - 1)}_static/{runtime.manifest()['folder']}/app-{found[1]}"
            app = (
                f'<link rel="stylesheet" href="{script}.css">'
                f'<div id="db-app" data-file="{write_data(data, site / "_static")}">'
                f"<noscript>{_NOT_LIVE}</noscript></div>"
            )
            start, end, rest = html.rpartition("</body>")  # the page's own script runs first
            html = f'{start}<script defer src="{script}.js"></script>{end}{rest}'
        file.write_text(html.replace(found[0], app, 1), encoding="utf-8")
