"""Where things are, whether Dicebook was installed from a wheel or is being run from a checkout."""

import os
import shlex
from collections.abc import Iterable
from importlib.resources import files
from pathlib import Path

TOOL = Path(str(files("dicebook_site")))
PACKAGES = (Path(str(files("dicebook"))), TOOL)
BOOK_PARTS = ("book", "_config.yml", "_toc.yml")
PINS = "requirements.txt"  # beside the book: the version of each dependency that it was tested with
SITE = Path("_build", "html")


def packaged_book() -> Path:
    """The folder that holds Dicebook's own chapters."""
    inside_wheel = TOOL / "_book"
    return inside_wheel if inside_wheel.is_dir() else TOOL.parent


def book_around(folder: Path) -> Path | None:
    """The book folder that `folder` is, or is inside, if there is one."""
    for place in (folder, *folder.resolve().parents) if folder.is_dir() else ():
        if (place / "_toc.yml").exists() or (place / "_config.yml").exists():
            return place
    return None


def files_under(path: Path) -> list[Path]:
    """The source files at or below a path, in a fixed order, without anything that tools leave there."""
    found = [path] if path.is_file() else []
    for parent, folders, names in os.walk(path, followlinks=True):
        folders[:] = [
            f for f in folders if f[0] != "." and f not in ("node_modules", "__pycache__", "_build")
        ]
        found += (Path(parent, name) for name in names)
    return sorted(found)


def copy_parts(source: Path, parts: Iterable[str], target: Path) -> None:
    """Copy the named files and folders. The copies are writable even when the source is not."""
    for part in parts:
        for path in files_under(source / part):
            copy = target / path.relative_to(source)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(path.read_bytes())


def command(name: str, folder: Path) -> str:
    """The `dicebook` command line that does `name` to a book folder."""
    if folder.resolve() == (book_around(Path()) or Path()).resolve():
        return f"dicebook {name}"
    return f'dicebook {name} "{folder}"' if os.name == "nt" else f"dicebook {name} {shlex.quote(str(folder))}"
