"""Fetch an archive of modules from the site at the moment something first imports one of them."""

import json
import lzma
import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path


def install(fetch: Callable[[str, str], str], index: str, role: str) -> None:
    """`fetch(archive, path)` saves an archive at `path`, and returns "" or the reason it could not.

    `index` is a JSON file that lists the modules, or whole packages, in each archive. `role` is a `Role` in
    web/src/protocol.ts.
    """
    archives = {name: set(modules) for name, modules in json.loads(Path(index).read_bytes()).items()}

    class Finder:
        def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
            holders = [archive for archive, modules in archives.items() if name in modules]
            if not holders:
                return None
            if role == "cells" and "rest" in holders:  # which that Python fetches anyway
                holders = ["rest"]
            here = [archive for archive in holders if Path(f"/lib/{archive}.zip").exists()]
            file = Path(f"/lib/{(here or holders)[0]}.zip")
            if not here:
                if reason := fetch(file.stem, f"{file}.xz"):
                    raise ImportError(f"{name} could not be loaded: {reason}. Try again.")
                file.write_bytes(lzma.decompress(Path(f"{file}.xz").read_bytes()))
            return PathFinder.find_spec(name, [str(file.joinpath(*name.split(".")[:-1]))])

    sys.meta_path.append(Finder())
