"""Write the service worker, with a list of this edition's files; see web/src/offline/edition.ts."""

import hashlib
import json
import posixpath
import re
from base64 import b64encode
from pathlib import Path
from urllib.parse import quote

from dicebook_site.copies.locations import files_under
from dicebook_site.runtime.cache import Runtime

_ASSET = re.compile(
    r'<(?:script|img|link rel="(?:stylesheet|icon)"|link(?= href))[^>]*? (?:src|href)="([^":]+)"'
)
_DATA = re.compile(r"live/data/\w+\.js")
_FOR_PANELS = ("wasm", "lean", "models", "text")
_FOR_CELLS = ("wasm", "stdlib", "dicebook", "packages", "lock", "rest")


def write_service_worker(site: Path, runtime: Runtime) -> None:
    """It goes at the top of the site, since it can serve only what is beside or below it."""
    paths = {quote(path.relative_to(site).as_posix()): path for path in files_under(site)}
    needs = {
        address: _needs(address, path.read_text(encoding="utf-8", errors="replace"), runtime)
        for address, path in paths.items()
        if address.endswith(".html")
    }
    # Sphinx marks the edition of a style sheet or a script with a query, which is then part of its address.
    queried = {each.partition("?")[0]: each for needed in needs.values() for each in needed if "?" in each}
    files = {}
    for address, path in paths.items():
        content = path.read_bytes()
        digest = hashlib.sha256(content).digest()
        is_versioned = address in queried or address.startswith("_static/live/") or digest.hex() in address
        files[queried.get(address, address)] = [b64encode(digest).decode(), len(content), is_versioned]
    del files[".nojekyll"]  # a server may hide it
    edition = {"files": files, "needs": {page: sorted(each & files.keys()) for page, each in needs.items()}}
    script = (runtime.scripts / "sw.js").read_text(encoding="utf-8")
    (site / "sw.js").write_text(f"const EDITION={json.dumps(edition)};\n{script}", encoding="utf-8")


def _needs(page: str, html: str, runtime: Runtime) -> set[str]:
    """What a page loads unasked, and the Python that it is for. The rest is kept when it is first used."""
    found = {
        posixpath.normpath(posixpath.join(posixpath.dirname(page), each)) for each in _ASSET.findall(html)
    }
    manifest = runtime.manifest()
    live = _DATA.findall(html)
    live += (f"{manifest['folder']}/{path.name}" for path in runtime.scripts.glob("type-*"))
    is_workbench = "app-workbench" in html
    if is_workbench:
        scripts = ("worker.js", "editor.js", "widgets.js", "widgets.css")
        live += (f"{manifest['folder']}/{name}" for name in scripts)
        live += (manifest["files"][name]["path"] for name in _FOR_CELLS)
    if is_workbench or re.search(r'class=\\?"math', html):
        fonts = (path.name for path in runtime.scripts.glob("*.woff2"))
        live += (f"{manifest['folder']}/{name}" for name in ("formulas.js", "formulas.css", *fonts))
    if "db-cell-explorer" in html or "app-class_page" in html:
        live += [
            f"{manifest['folder']}/worker.js",
            *(manifest["files"][name]["path"] for name in _FOR_PANELS),
        ]
    return {"index.html", *found, *(f"_static/{path}" for path in live)}
