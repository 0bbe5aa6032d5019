"""`dicebook build`: validate the chapters, then make the site."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from dicebook import DiceError
from dicebook_site.apps import add_apps
from dicebook_site.copies.book import Book
from dicebook_site.copies.locations import SITE, book_around, command, packaged_book
from dicebook_site.pages import destination, stage
from dicebook_site.pages.extras import add_extras
from dicebook_site.pages.notes import print_notes
from dicebook_site.pages.page import Page
from dicebook_site.pages.theme_files import join_theme_files
from dicebook_site.runtime import cache
from dicebook_site.runtime.licences import write_licences
from dicebook_site.runtime.offline import write_service_worker
from dicebook_site.validate.execute import execute


def build(folder: Path | None, *, as_zip: bool = False) -> None:
    """Build the book that `folder` is in, into its `_build/html`. A build that fails leaves the last one."""
    root = book_around(folder or Path()) or folder
    book, home = Book.open(root or packaged_book()), root or Path()
    site, archive = home / SITE, home / SITE.with_name("site.zip") if as_zip else None
    destination.refuse_to_overwrite(site, archive)
    is_stock = book.root.samefile(packaged_book())
    name = "the stock Dicebook" if is_stock else f"the book in {book.root.resolve()}"
    print(f"Building {name}" + ("" if root else ", as this folder is not in a copy made by 'dicebook new'"))
    done = f"Built {name if is_stock else 'your book'} in {site}. To read it, run: {command('serve', home)}"

    with TemporaryDirectory(prefix="dicebook-") as scratch:
        source = Path(scratch).resolve()
        stage.copy_sources(book, source)
        print("Checking the chapters with nbval", flush=True)
        notebooks = execute(source, book.notebooks, remedy=command("refresh", home))
        pages = [Page(path, notebook) for path, notebook in notebooks.items()]
        for page in pages:
            page.check_mistakes(book.mistakes)
        no_node = cache.missing_node()
        live = None if no_node else cache.prepare()
        print("Building the pages", flush=True)
        stage.write_pages(book, pages, source)
        stage.write_settings(book, pages, source, live)
        built = _run_jupyter_book(source)
        write_licences(built, live)
        add_apps(book, pages, built, live)
        join_theme_files(built, live.page_scripts if live else [])
        add_extras(book, pages, built, live)
        if live:
            live.copy_to(built / "_static")
            write_service_worker(built, live)
        destination.publish(built, site, archive)

    print_notes(book, pages)
    if archive:
        print(f"Packed {archive}")
    print(done)
    if no_node:
        print(
            f"{no_node}, so explorers and cells are not live, and formulas load from Jupyter Book's "
            "default host on the internet. Install Node.js 20 or later and build again."
        )


def _run_jupyter_book(source: Path) -> Path:
    start = "from jupyter_book.cli.main import main; import sys; sys.tracebacklimit = 0; main()"
    arguments = ["build", str(source), "--warningiserror", "--keep-going", "--quiet"]
    run = subprocess.run([sys.executable, "-X", "utf8", "-c", start, *arguments], capture_output=True)
    if run.returncode:
        report = run.stderr.decode(errors="replace").replace(f"{source}{os.sep}", "")
        print(report, file=sys.stderr)
        raise DiceError("Jupyter Book found the problems listed above, so the site was not built")
    return source / SITE
