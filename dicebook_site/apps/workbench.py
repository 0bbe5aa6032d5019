"""The workbench's data; `Data` in web/src/apps/workbench/main.ts."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from dicebook_site.copies.book import Book
from dicebook_site.pages.download import HOW_TO_RUN
from dicebook_site.pages.page import Page
from dicebook_site.runtime.cache import Runtime


def data(book: Book, pages: Sequence[Page], static: Path, runtime: Runtime) -> dict[str, Any]:
    """It holds nothing of the chapters, which send their own cells."""
    return {"book": book.id, "runtime": runtime.manifest(), "howToInstall": HOW_TO_RUN}
