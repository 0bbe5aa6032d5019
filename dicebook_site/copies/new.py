"""`dicebook new`: a teacher's own copy of the book."""

import re
import secrets
from pathlib import Path

from dicebook import DiceError
from dicebook_site.copies.locations import BOOK_PARTS, PINS, TOOL, command, copy_parts, packaged_book
from dicebook_site.copies.wheel import write_wheel


def new(folder: Path) -> None:
    """Write the chapters, the settings and a publishing workflow into a new or empty folder."""
    if folder.exists() and (not folder.is_dir() or any(path.name != ".git" for path in folder.iterdir())):
        raise DiceError(f"{folder} already exists and is not an empty folder. Choose a new name")
    copy_parts(packaged_book(), BOOK_PARTS, folder)

    # Books on one web server share the browser's storage, so each copy files work under its own name.
    name = re.sub(r"[^a-z0-9]+", "-", folder.resolve().name.lower()).strip("-") or "course"
    config = folder / "_config.yml"
    text = config.read_text(encoding="utf-8").replace("id: dicebook", f"id: {name}-{secrets.token_hex(3)}")
    config.write_text(text, encoding="utf-8")

    for source, target in {
        "README.md": "README.md",
        "gitignore": ".gitignore",
        "pages.yml": ".github/workflows/pages.yml",
    }.items():
        (folder / target).parent.mkdir(parents=True, exist_ok=True)
        (folder / target).write_bytes((TOOL / "copies/template" / source).read_bytes())
    pins = (packaged_book() / PINS).read_text(encoding="utf-8").splitlines(keepends=True)
    heading = "# The versions that Dicebook was tested with. Give this file to pip with --constraint.\n"
    text = heading + "".join(line for line in pins if not line.startswith("#"))
    (folder / "constraints.txt").write_text(text, encoding="utf-8")
    write_wheel(folder)  # the workflow installs from this, since no package index has Dicebook
    print(f"Wrote your copy in {folder}. Its README.md says how to change it.")
    print(f"To build it, run: {command('build', folder)}")
