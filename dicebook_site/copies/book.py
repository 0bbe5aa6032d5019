"""A book folder: its settings, and the pages that its table of contents names."""

import re
import tomllib
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import yaml

from dicebook import DiceError

MISTAKES = Path("book", "mistakes.toml")
_PAGE_TYPES = (".ipynb", ".md", ".rst")


@dataclass(frozen=True)
class Book:
    """A folder with `_config.yml` and `_toc.yml`. Pages are paths relative to it, the front page first."""

    root: Path
    id: str
    config: dict[str, Any]
    pages: list[Path]

    @classmethod
    def unlisted(cls, root: Path) -> "Book":
        """Read a book's settings alone, and list no pages."""
        config = _read_yaml(root, "_config.yml")
        ours = config.pop("dicebook", None)
        if not isinstance(ours, dict) or not re.fullmatch(r"[\w.-]+", str(ours.get("id") or "")):
            raise DiceError(
                "_config.yml needs a name of letters, digits and dashes to file readers' work under: "
                "add the line 'dicebook: {id: my-course}'"
            )
        return cls(root, str(ours["id"]), config, [])

    @classmethod
    def open(cls, root: Path) -> "Book":
        """Read a book folder, or say what is wrong with it."""
        from sphinx_external_toc.parsing import MalformedError, parse_toc_data

        book, contents = cls.unlisted(root), _read_yaml(root, "_toc.yml")
        try:
            site_map = parse_toc_data(contents)
        except MalformedError as error:
            raise DiceError(f"_toc.yml is not a table of contents: {error}") from None
        pages = [_find_page(root, name) for name in site_map]
        for pattern in sorted(site_map.globs()):
            pages += (p.relative_to(root) for p in sorted(root.glob(pattern)) if p.suffix in _PAGE_TYPES)
        return replace(book, pages=pages)

    @property
    def notebooks(self) -> list[Path]:
        """The pages that have code to run."""
        return [page for page in self.pages if page.suffix == ".ipynb"]

    def page_with(self, app: str) -> str | None:
        """The page that holds an app, without its suffix. A teacher's copy may have none."""
        marker = f"<!-- app: {app} -->".encode()
        pages = (page for page in self.pages if marker in (self.root / page).read_bytes())
        return next((page.with_suffix("").as_posix() for page in pages), None)

    @property
    def mistakes(self) -> dict[str, dict[str, str]]:
        """Each misconception by its name, with what it `says`, what to `reteach`, and perhaps a `link`."""
        file = self.root / MISTAKES
        try:
            listed = tomllib.loads(file.read_text(encoding="utf-8-sig")) if file.exists() else {}
        except ValueError as error:
            raise DiceError(f"{MISTAKES.as_posix()} is not valid TOML: {error}") from None
        for name, entry in listed.items():
            if not isinstance(entry, dict) or not all(entry.get(key) for key in ("says", "reteach")):
                raise DiceError(f"{MISTAKES.as_posix()}: [{name}] needs a 'says' line and a 'reteach' line")
            others = entry.get("when", [])
            if not isinstance(others, list) or not all(map(_names_chapters, others)):
                raise DiceError(
                    f"""{MISTAKES.as_posix()}: [[{name}.when]] needs a line such as chapters = ["01"]"""
                )
        return listed


def _names_chapters(advice: object) -> bool:
    chapters = advice.get("chapters") if isinstance(advice, dict) else None
    return isinstance(chapters, list) and all(isinstance(each, str) for each in chapters)


def _read_yaml(root: Path, name: str) -> dict[str, Any]:
    if not (root / name).is_file():
        raise DiceError(
            f"{root.resolve()} is not a book folder: it has no {name}. 'dicebook new DIR' makes one"
        )
    try:
        settings = yaml.safe_load((root / name).read_bytes())
    except yaml.YAMLError as error:
        raise DiceError(f"{name} is not valid YAML: {' '.join(str(error).split())}") from None
    if not isinstance(settings, dict):
        raise DiceError(f"{name} should hold 'name: value' lines")
    return settings


def _find_page(root: Path, name: str) -> Path:
    if Path(name).is_absolute() or ".." in Path(name).parts:
        raise DiceError(f"_toc.yml lists {name}, which is outside the book folder. Move it inside")
    for page in (Path(name + suffix) for suffix in ("", *_PAGE_TYPES)):
        if page.suffix in _PAGE_TYPES and (root / page).is_file():
            return page
    raise DiceError(f"_toc.yml lists {name}, but there is no such page. Add the file, or remove its line")
