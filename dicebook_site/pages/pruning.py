"""Cut from a style sheet its comments, and the rules that can match nothing."""

import re
from collections.abc import Container, Iterable, Iterator
from itertools import groupby, pairwise
from typing import Any

from tinycss2 import parse_rule_list, parse_stylesheet, serialize


def pruned(css: str, used: Container[str] | None = None) -> str:
    """A selector is dropped if it needs a class that is not `used`. So is any `@import`."""
    return "".join(_rules(parse_stylesheet(css, skip_comments=True, skip_whitespace=True), used))


def _rules(rules: Iterable[Any], used: Container[str] | None) -> Iterator[str]:
    for rule in rules:
        if rule.type == "qualified-rule":
            selectors = (
                list(run)
                for is_comma, run in groupby(rule.prelude, lambda token: token == ",")
                if not is_comma
            )
            kept = [_text(each) for each in selectors if used is None or _may_match(each, used)]
            if kept:
                yield f"{','.join(kept)}{{{_text(rule.content)}}}"
        elif rule.lower_at_keyword in ("media", "supports"):
            if inside := "".join(_rules(parse_rule_list(rule.content, True, True), used)):
                yield f"@{rule.at_keyword} {_text(rule.prelude)}{{{inside}}}"
        elif rule.content is not None:
            yield _text([rule])


def _may_match(selector: list[Any], used: Container[str]) -> bool:
    """A class in brackets, as in `:not(.shown)`, is inside a token of its own, and so is passed over."""
    return all(name.value in used for dot, name in pairwise(selector) if dot == ".")


def _text(tokens: list[Any]) -> str:
    return re.sub(r"\s*\n\s*", " ", serialize(tokens)).strip()
