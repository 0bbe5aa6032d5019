"""One file of licence notices for the other people's work that a built site contains."""

import re
import sysconfig
from importlib.metadata import distribution
from pathlib import Path

from dicebook_site.runtime.cache import Runtime

_THEME = ("sphinx", "sphinx-book-theme", "pydata-sphinx-theme", "myst-nb", "sphinx-design")


def write_licences(site: Path, runtime: Runtime | None) -> None:
    """Write `licences.txt`: the theme's notices, and those of the live runtime if there is one."""
    notices = ["This site contains the software below, each part under its own licence.\n"]
    for package in map(distribution, _THEME):
        found = [file for file in package.files or [] if re.search(r"dist-info/.*LICENSE", file.as_posix())]
        notices += [f"==== {package.name} {package.version} ====", *(f.read_text("utf-8") for f in found)]
    for notice in sorted((site / "_static").rglob("*LICENSE.txt")):  # Bootstrap and Font Awesome
        notices += [f"==== {notice.relative_to(site).as_posix()} ====", notice.read_text("utf-8")]
    if runtime:
        notices += [(part / "licences.txt").read_text("utf-8") for part in (runtime.scripts, runtime.python)]
        # Pyodide leaves the text of Python's licence out of its standard library.
        for place in (sysconfig.get_path("stdlib"), sysconfig.get_config_var("installed_base")):
            if (text := Path(place, "LICENSE.txt")).is_file():
                notices += ["==== Python: the licence in full ====", text.read_text("utf-8", "replace")]
    (site / "licences.txt").write_text("\n".join(notices), encoding="utf-8-sig")
