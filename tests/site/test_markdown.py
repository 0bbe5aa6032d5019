"""Markdown is read by its structure."""

import pytest

from dicebook_site.pages import markdown


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("# Two *fair* `dice` #", ["Two fair dice"]),
        ("Two\ndice\n===\n\nMore\n---", ["Two dice", "More"]),
        ("```python\n# a comment\n```", []),
        ("~~~\n# a comment\n~~~", []),
        ("$$\na\n=\nb\n$$", []),
        ("<!--\n# a note\n-->", []),
        ("> # quoted", []),
    ],
)
def test_headings(text, words):
    assert [heading.words for heading in markdown.headings(text)] == words


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("See [the *next*](gone.md) and [this](kept.md).", "See the *next* and [this](kept.md)."),
        ("`[a](gone.md)` is [a](gone.md)", "`[a](gone.md)` is a"),
        ("```\n[a](gone.md)\n| [a](gone.md) |\n```", None),
        ("    [a](gone.md)", None),
        ("\\[a](gone.md) $[a](gone.md)$ ![a](gone.md)", None),
        ('[a [b] c](<gone.md> "title")', "a [b] c"),
        ("[a](gone%2Emd)", "a"),
        ("> 1. 1 [two\r\n>    lines](gone.md)!", "> 1. 1 two\r\n>    lines!"),
        ("- [a][ref]\n\n[ref]: gone.md", "- a\n\n[ref]: gone.md"),
        ("## On [a](gone.md)", "## On a"),
        (
            "| x | y |\n|-|-|\n|[a](gone.md)| 1 |\n| b \\| c | [d](gone.md) |",
            "| x | y |\n|-|-|\n| b \\| c | d |",
        ),
    ],
)
def test_a_link_that_leads_nowhere_becomes_its_words(text, left):
    listed = ["gone.md"] if left else []
    assert markdown.drop_links(text, lambda address: address == "gone.md") == (left or text, listed)


def test_a_marker_is_filled_except_in_code():
    text = "<!-- m -->\n\nType `<!-- m -->` for <!-- m -->.\n\n```\n<!-- m -->\n```"
    filled = "X\n\nType `<!-- m -->` for X.\n\n```\n<!-- m -->\n```"
    assert markdown.fill_comments(text, {"<!-- m -->": "X"}) == filled


def test_escaped_words_read_back_as_they_were():
    words = "a | [b](c) *d* `e` <f> $g$ &amp; \\"
    assert markdown.headings(f"# {markdown.escape(words)}")[0].words == words
