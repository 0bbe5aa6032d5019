"""Put a site and its zip in place, overwriting only what an earlier build made."""

import os
import re
import shutil
import zipfile
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from dicebook import DiceError
from dicebook_site.copies.locations import files_under

_SIGNATURE = "Built by dicebook. The next build replaces all of this."
_SIGNED = "built-by-dicebook.txt"
# Where a server gives no other rule, a browser keeps a file for a tenth of its age, and then asks again.
# So a file whose address changes with its contents is dated long ago.
_NAMED_FOR_CONTENTS = re.compile(r"/_static/live/|/_images/[0-9a-f]{64}\.")
_LONG_AGO = datetime(2020, 1, 1, tzinfo=UTC).timestamp()


def is_ours(site: Path) -> bool:
    """Whether a build may replace this folder: it is missing, empty or signed."""
    return not site.exists() or not any(site.iterdir()) or (site / _SIGNED).exists()


def sign(site: Path) -> None:
    """Mark a folder as one that the next build may replace."""
    site.mkdir(parents=True, exist_ok=True)
    (site / _SIGNED).write_text(_SIGNATURE + "\n")


def refuse_to_overwrite(site: Path, archive: Path | None) -> None:
    """Stop if someone else's files are in the way."""
    if not is_ours(site):
        raise DiceError(f"{site} holds files that dicebook did not build. Move them, then build again")
    if archive and archive.exists() and not archive.read_bytes().endswith(_SIGNATURE.encode()):
        raise DiceError(f"{archive} was not made by dicebook. Move it, then build again")


def publish(built: Path, site: Path, archive: Path | None) -> None:
    """Move the built site in. The last step is a rename, so Ctrl+C cannot leave half a site or zip."""
    sign(built)
    for path in files_under(built):
        if _NAMED_FOR_CONTENTS.search(path.as_posix()):
            os.utime(path, (_LONG_AGO, _LONG_AGO))
    site.parent.mkdir(exist_ok=True)
    with TemporaryDirectory(dir=site.parent) as nearby:
        new = Path(shutil.move(built, Path(nearby, "new")))
        if archive:
            _pack(new, Path(nearby, archive.name)).replace(archive)
        if site.exists():
            site.rename(Path(nearby, "old"))
        new.rename(site)


def _pack(site: Path, archive: Path) -> Path:
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as packed:
        packed.comment = _SIGNATURE.encode()
        for path in files_under(site):
            packed.write(path, path.relative_to(site))
    return archive
