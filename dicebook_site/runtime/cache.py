"""Fetch and build what makes the pages live: Pyodide, the Python packages, and our scripts.

Each product is kept in a cache folder named after a hash of everything that went into it. On the
site each address changes with its file, so a browser can never pair a new page with an old one.
"""

import hashlib
import lzma
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from platformdirs import user_cache_path

from dicebook import DiceError
from dicebook_site.copies.locations import PACKAGES, TOOL, copy_parts, files_under

WEB = TOOL / "web"
_NPM_FILES = ("package.json", "package-lock.json", ".npmrc")


@dataclass(frozen=True)
class Runtime:
    """Three cached folders, which change at different rates."""

    scripts: Path
    python: Path
    package: Path

    @cached_property
    def _archives(self) -> dict[Path, str]:
        """Each has an address of its own, so a new edition fetches only those that have changed."""
        return {
            path: f"live/{kind}-{hashlib.sha256(path.read_bytes()).hexdigest()[:12]}/{path.name}"
            for kind, folder in (("python", self.python), ("package", self.package))
            for path in sorted(folder.iterdir())
            if path.suffix != ".txt"
        }

    @property
    def page_scripts(self) -> list[Path]:
        """Those that are our own, and not a library's with styles of its own."""
        return [self.scripts / "page.js", *self.scripts.glob("app-*.js")]

    def manifest(self) -> dict[str, Any]:
        """Where the page finds each file under `_static`; `Runtime` in web/src/protocol.ts."""
        files = {path.stem: {"path": to, "size": path.stat().st_size} for path, to in self._archives.items()}
        return {"folder": f"live/{self.scripts.name}", "files": files}

    def copy_to(self, static: Path) -> None:
        """Copy the files into a site's `_static`."""
        # The first two go at the top of the site, and the SCORM player goes in data files.
        elsewhere = shutil.ignore_patterns("licences.txt", "sw.js", "player.*")
        shutil.copytree(self.scripts, static / "live" / self.scripts.name, ignore=elsewhere)
        for path, address in self._archives.items():
            (static / address).parent.mkdir(exist_ok=True)
            shutil.copy(path, static / address)


def missing_node() -> str | None:
    """Why the runtime cannot be built here, if it cannot."""
    node = shutil.which("node")
    if not node or not shutil.which("npm"):
        return "Node.js with npm was not found"
    found = subprocess.run([node, "--version"], capture_output=True, text=True).stdout.strip()
    major = found.lstrip("v").partition(".")[0]
    return None if major.isdigit() and int(major) >= 20 else f"Node.js {found} is too old"


def prepare() -> Runtime:
    """Build whatever is not in the cache."""
    lock = [WEB / name for name in _NPM_FILES]
    npm = _cached("npm", lock, "Fetching the browser packages from npm", _fetch_npm)
    tools = files_under(WEB / "tools")

    def node(script: str, *arguments: Path | str) -> None:
        with TemporaryDirectory(dir=npm) as work:  # below node_modules, where imports resolve
            _copy([*sources, *tools], Path(work))
            folder = Path(work, WEB.relative_to(TOOL.parent))
            _run(["node", f"tools/{script}", *map(str, arguments)], folder)

    def fetch_wheels(out: Path) -> None:
        options = ["--no-deps", "--require-hashes", "--only-binary=:all:", "--python-version=3.14"]
        download = [sys.executable, "-m", "pip", "download", *options, "--platform=any", "--dest", str(out)]
        _run([*download, "--requirement", str(WEB / "requirements.txt")], out)

    def pack(job: str, source: Path | str, out: Path) -> None:
        node("pack.mjs", job, source, out)
        with ThreadPoolExecutor(2) as threads:
            list(threads.map(_compress, out.glob("*.bin")))

    def pack_package(out: Path) -> None:
        with TemporaryDirectory() as folder:
            _copy(ours, Path(folder))
            shutil.copytree(wheels, folder, dirs_exist_ok=True)
            shutil.copy(python / "rest.txt", folder)
            pack("package", folder, out)

    package = [path for path in files_under(PACKAGES[0]) if path.suffix in (".py", ".pyi", ".json")]
    ours = [*package, TOOL / "__init__.py", *files_under(TOOL / "kernel")]
    sources = [*files_under(WEB / "src"), *(path for path in package if path.suffix == ".json")]
    wheels = _cached(
        "wheels", [WEB / "requirements.txt"], "Fetching the page's Python packages", fetch_wheels
    )
    packers = [*lock, *(path for path in tools if path.stem == "pack"), WEB / "requirements.txt"]
    preparing = "Preparing Python for the browser (a minute, the first time)"
    python = _cached("python", packers, preparing, partial(pack, "python", wheels))
    return Runtime(
        _cached(
            "scripts", [*lock, *tools, *sources], "Bundling the page's scripts", partial(node, "bundle.mjs")
        ),
        python,
        _cached("package", [*packers, *ours], "Packing dicebook for the browser", pack_package),
    )


def _compress(file: Path) -> None:
    """A school's server may compress nothing, and xz is a quarter smaller than the gzip of one that does."""
    file.write_bytes(lzma.compress(file.read_bytes(), check=lzma.CHECK_CRC32))


def _copy(paths: Iterable[Path], target: Path) -> None:
    copy_parts(TOOL.parent, (str(path.relative_to(TOOL.parent)) for path in paths), target)


def _fetch_npm(out: Path) -> None:
    copy_parts(WEB, _NPM_FILES, out)
    _run(["npm", "ci", "--omit=dev", "--ignore-scripts"], out)


def _cached(name: str, inputs: Iterable[Path], progress: str, make: Callable[[Path], None]) -> Path:
    digest = hashlib.sha256()
    for path in inputs:
        digest.update(path.relative_to(TOOL.parent).as_posix().encode() + b"\0" + path.read_bytes() + b"\0")
    cache = Path(os.environ.get("DICEBOOK_CACHE") or user_cache_path("dicebook")).absolute()
    folder = cache / f"{name}-{digest.hexdigest()[:12]}"
    if not folder.exists():
        print(progress, flush=True)
        cache.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=cache) as scratch:  # so that half a product is never found
            (out := Path(scratch, name)).mkdir()
            make(out)
            try:
                out.rename(folder)
            except OSError:
                if not folder.exists():  # otherwise another build got there first
                    raise
    return folder


def _run(arguments: list[str], folder: Path) -> None:
    program = shutil.which(arguments[0]) or arguments[0]
    run = subprocess.run([program, *arguments[1:]], cwd=folder, capture_output=True)
    if run.returncode:
        print((run.stdout + run.stderr).decode(errors="replace")[-3000:], file=sys.stderr)
        raise DiceError(
            "the live pages could not be prepared; the cause is above. "
            "The first build needs to reach npm and PyPI"
        )
