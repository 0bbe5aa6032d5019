"""Read and rewrite Markdown by its structure, so that code and formulas are left alone."""

import re
from collections.abc import Callable, Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.helpers import parseLinkLabel
from markdown_it.rules_inline import StateInline, html_inline, link
from markdown_it.token import Token
from mdit_py_plugins.dollarmath import dollarmath_plugin

Edit = tuple[int, int, str]  # where a stretch of text starts and ends, and what takes its place


class Heading(NamedTuple):
    """A heading's plain words, and where its line starts in the text."""

    words: str
    start: int


def headings(text: str) -> list[Heading]:
    """The headings that open a section, which one in a quotation or a list does not."""
    return [
        Heading("".join(" " if part.type == "softbreak" else part.content for part in inline.children), start)
        for (opening, start, _), (inline, _, _) in pairwise(_blocks(text))
        if opening.type == "heading_open" and opening.level == 0 and inline.children is not None
    ]


def drop_links(text: str, is_gone: Callable[[str], bool]) -> tuple[str, list[str]]:
    """Turn each link whose address `is_gone` into its words, and list those addresses.

    A table row that opens with such a link goes whole.
    """

    def leads_nowhere(token: Token) -> bool:
        return "marks" in token.meta and is_gone(token.meta["address"])

    blocks = _blocks(text)
    rows = [
        (start, end, "")
        for (row, start, end), (cell, _, _), (inline, _, _) in zip(
            blocks, blocks[1:], blocks[2:], strict=False
        )
        if (row.type, cell.type) == ("tr_open", "td_open")
        and inline.children
        and leads_nowhere(inline.children[0])
    ]
    text = _edited(text, rows)
    links = [(token.meta, places) for token, places in _inlines(text) if leads_nowhere(token)]
    marks = [(at[start], at[end - 1] + 1, "") for meta, at in links for start, end in meta["marks"]]
    return _edited(text, marks), [meta["address"] for meta, _ in links]


def fill_comments(text: str, fillings: Mapping[str, str]) -> str:
    """Replace each of the given HTML comments, except where it is shown as code."""
    spans = [(start, end) for token, start, end in _blocks(text) if token.type == "html_block"]
    for token, places in _inlines(text):
        if token.type == "html_inline":
            spans.append((places[token.meta["start"]], places[token.meta["end"] - 1] + 1))
    edits = [
        (*found.span(), filling)
        for comment, filling in fillings.items()
        for span in spans
        for found in re.compile(re.escape(comment)).finditer(text, *span)
    ]
    return _edited(text, edits)


def escape(words: str) -> str:
    """Markdown that shows these words as they are."""
    return re.sub(r"[\\`*_\[\]|<>$&]", r"\\\g<0>", words)


# markdown-it gives the lines of a block, but no place within one. These two rules note it.


def _link(state: StateInline, silent: bool) -> bool:
    start, known = state.pos, len(state.tokens)
    found = link(state, silent)
    if found and not silent:
        opening = next(token for token in state.tokens[known:] if token.type == "link_open")
        opening.meta["marks"] = (start, start + 1), (parseLinkLabel(state, start), state.pos)
        opening.meta["address"] = unquote(str(opening.attrs["href"]))
    return found


def _html(state: StateInline, silent: bool) -> bool:
    start = state.pos
    found = html_inline(state, silent)
    if found and not silent:
        state.tokens[-1].meta.update(start=start, end=state.pos)
    return found


_PARSER = MarkdownIt().enable("table").use(dollarmath_plugin, double_inline=True)
_PARSER.inline.ruler.at("link", _link)
_PARSER.inline.ruler.at("html_inline", _html)


def _blocks(text: str) -> list[tuple[Token, int, int]]:
    """Each block token, with where its lines start and end in the text."""
    starts = [0, *(ending.end() for ending in re.finditer(r"\r\n?|\n", text)), len(text)]
    lines = ((token, token.map or [0, 0]) for token in _PARSER.parse(text))
    return [(token, starts[first], starts[min(last, len(starts) - 1)]) for token, (first, last) in lines]


def _inlines(text: str) -> Iterator[tuple[Token, list[int]]]:
    """Each inline token, with the place in the text of each character of its block's content.

    The content is the text less indents, quotation marks and table rules, so it is found there in order.
    """
    place = 0
    for block, start, end in _blocks(text):
        if block.type == "inline":
            place, places = max(place, start), []
            for character in block.content:
                if not character.isspace():
                    place = max(place, text.find(character, place, end) + 1)
                places.append(place - 1)
            yield from ((token, places) for token in block.children or [])


def _edited(text: str, edits: list[Edit]) -> str:
    for start, end, new in sorted(edits, reverse=True):
        text = text[:start] + new + text[end:]
    return text
