"""Pack the installed package as a wheel again, for readers who download a chapter."""

import os
from importlib.metadata import distribution, version
from pathlib import Path
from unittest.mock import patch

from wheel.wheelfile import WheelFile

from dicebook_site.copies.locations import BOOK_PARTS, PACKAGES, PINS, files_under, packaged_book


def wheel_name() -> str:
    """The wheel's file name, which pip needs unchanged."""
    return f"dicebook-{version('dicebook')}-py3-none-any.whl"


def write_wheel(folder: Path) -> None:
    """Write the wheel into `folder`. It needs neither a checkout nor a network."""
    installed, book = distribution("dicebook"), packaged_book()
    contents = {
        path.relative_to(package.parent).as_posix(): path
        for package in PACKAGES
        for path in files_under(package)
    }
    for part in (*BOOK_PARTS, PINS):
        for path in files_under(book / part):
            contents[f"dicebook_site/_book/{path.relative_to(book).as_posix()}"] = path
    undated = patch.dict(os.environ, SOURCE_DATE_EPOCH="0")  # so that the same files make the same wheel
    with undated, WheelFile(folder / wheel_name(), "w") as wheel:
        for name, path in contents.items():
            wheel.writestr(name, path.read_bytes())
        for name in ("METADATA", "WHEEL", "entry_points.txt"):
            wheel.writestr(f"{wheel.dist_info_path}/{name}", installed.read_text(name))
