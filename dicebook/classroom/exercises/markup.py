"""The little Markdown that an exercise's text may use. Everything else is shown as it was typed."""

import re
from functools import cache, lru_cache
from html import escape
from inspect import cleandoc
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_core import StateCore
    from markdown_it.rules_inline import StateInline

_BOLD = re.compile(r"(?<![\w*])\*\*[^*\s][^*]*\*\*")
_ANCHOR = re.compile(r"#[\w.:%-]+")
_FORMULA = '<span class="math">\\({}\\)</span>'
_ELEMENTS = {"fence": "<pre><code>{}</code></pre>", "math_inline": _FORMULA, "math_inline_double": _FORMULA}


@lru_cache(maxsize=1024)  # the variants of a question share most of their feedback
def html(text: str) -> str:
    """Paragraphs and fenced code as HTML.

    >>> html("Is `a < b`? See **[the grid](#grid)**.")
    '<p>Is <code>a &lt; b</code>? See <b><a href="#grid">the grid</a></b>.</p>'
    """
    return str(_parser().render(cleandoc(text))).replace("</p>\n", "</p>")


def plain(text: str) -> str:
    """One line with its markup taken out. A formula keeps its dollar signs."""
    return "".join(
        f"{token.markup}{token.content}{token.markup}" if token.tag == "math" else token.content
        for token in _parser().parseInline(text)[0].children or []
    )


def code(text: str) -> str:
    """Markup that shows any text, cut to a readable length, without acting on it."""
    line = " ".join(text.replace("`", "'").split())
    return f"`{line[:200]}…`" if len(line) > 200 else f"`{line}`"


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt
    from mdit_py_plugins.dollarmath import dollarmath_plugin

    class Parser(MarkdownIt):
        def validateLink(self, url: str) -> bool:
            return bool(_ANCHOR.fullmatch(url))

    parser = Parser("zero").enable(["backticks", "fence", "link"])
    # These two options keep "$5 or $10" as money.
    parser.use(dollarmath_plugin, allow_space=False, allow_digits=False, double_inline=True)
    parser.disable("math_block")
    parser.core.ruler.after("block", "one_line", _join_lines)
    parser.inline.ruler.push("bold", _bold)
    for kind in _ELEMENTS:
        parser.add_render_rule(
            kind,
            lambda _, tokens, at, *__: _ELEMENTS[tokens[at].type].format(escape(tokens[at].content.rstrip())),
        )
    return parser


def _join_lines(state: "StateCore") -> None:
    for token in state.tokens:
        if token.type == "inline":
            token.content = " ".join(token.content.split())


def _bold(state: "StateInline", silent: bool) -> bool:
    """Markdown's own rule would take the stars in 6**2 + 6**3 and 2*3*4 for emphasis."""
    found = _BOLD.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        end, state.pos, state.posMax = state.posMax, found.start() + 2, found.end() - 2
        state.push("bold_open", "b", 1)
        state.md.inline.tokenize(state)
        state.push("bold_close", "b", -1)
        state.posMax = end
    state.pos = found.end()
    return True
