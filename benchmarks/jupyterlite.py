"""Build the peer: stock JupyterLite, self-hosted, with the same Pyodide and the same chapter."""

import hashlib
import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from dicebook_site.copies.wheel import write_wheel
from dicebook_site.runtime.cache import WEB


def build(folder: Path, chapter: Path) -> Path:
    """Build the site under `folder`, and return it."""
    pyodide = shutil.copytree(WEB / "node_modules" / "pyodide", folder / "static" / "pyodide")
    _add_wheels(pyodide)
    (folder / "files").mkdir()
    shutil.copy(chapter, folder / "files")
    settings = {"jupyter-lite-schema-version": 0, "jupyter-config-data": {"exposeAppInBrowser": True}}
    (folder / "jupyter-lite.json").write_text(json.dumps(settings))
    command = [sys.executable, "-m", "jupyterlite_core", "build", "--no-sourcemaps"]
    subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
    return folder / "_output"


def _add_wheels(pyodide: Path) -> None:
    """npm's Pyodide has no packages, so the pure-Python ones that the kernel needs come from PyPI.

    dicebook and what it needs go into the lock file too. They then load on import, with no %pip step.
    """
    lock = json.loads((pyodide / "pyodide-lock.json").read_text())
    packages: dict[str, Any] = lock["packages"]
    wanted = ["micropip", "ipython", "jedi"]
    for name in wanted:
        wanted += (other for other in map(_normal, packages[name]["depends"]) if other not in wanted)
    pins = [f"{name}=={packages[name]['version']}" for name in wanted]
    pins += (
        line.split()[0]
        for line in (WEB / "requirements.txt").open()
        if line.startswith(("ipywidgets==", "comm==", "lazy-loader=="))
    )
    options = ["--quiet", "--no-deps", "--only-binary=:all:", "--python-version=3.14", "--dest", str(pyodide)]
    subprocess.run([sys.executable, "-m", "pip", "download", *options, *pins], check=True)
    write_wheel(pyodide)
    for wheel in pyodide.glob("*.whl"):
        name, version = _normal(wheel.name.split("-")[0]), wheel.name.split("-")[1]
        depends = ["ipywidgets", "lazy-loader"] if name == "dicebook" else []
        new = packages["micropip"] | {"name": name, "version": version, "imports": [name], "depends": depends}
        digest = hashlib.sha256(wheel.read_bytes()).hexdigest()
        packages[name] = packages.get(name, new) | {"file_name": wheel.name, "sha256": digest}
    (pyodide / "pyodide-lock.json").write_text(json.dumps(lock))


def _normal(name: str) -> str:
    return name.lower().replace("_", "-")
