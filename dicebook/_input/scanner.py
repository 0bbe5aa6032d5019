"""Step through the text of a roll, and say where and why it cannot be read."""

import re
from typing import NoReturn

from dicebook._fast import limits
from dicebook._input import checks, dialects
from dicebook.errors import DiceError

# A number, one of the two-letter rules for keeping and dropping, or any other single character.
_TOKEN = re.compile(r"[0-9]+|[kKdD][hHlL]|[^\s\u200b\u2060\ufeff]")

# Other ways to type a sign, such as the dashes that come from a PDF.
_SAME_AS = {
    **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe58\ufe63\uff0d", "-"),
    **dict.fromkeys("×∗", "*"),
    "＋": "+",
}


class Scanner:
    """The tokens of a roll, in lower case. `next` is the one at `place`, or "" at the end."""

    def __init__(self, text: str) -> None:
        if not isinstance(text, str):
            raise DiceError(f'A roll is text in quotes, such as "2d6", not {checks.quoted(text)}.')
        if len(text) > limits.MAX_CHARACTERS:
            raise DiceError(
                f"A roll can have at most {limits.MAX_CHARACTERS} characters, and this has {len(text):,}. "
                "Group like dice: write 3d6 for d6+d6+d6."
            )
        self.text = text
        self.has_spaces = len(text.split()) > 1
        self._tokens = [*_TOKEN.findall(text), ""]
        self.next, self.place = "", -1
        self.take()
        if not self.next:
            raise DiceError("The roll is empty. Try 2d6, d20+5 or 4d6kh3.")

    def take(self) -> str:
        """Move on by one token, and return the one passed."""
        passed = self.next
        self.place += 1
        token = self._tokens[self.place]
        self.next = _SAME_AS.get(token) or token.lower()
        return passed

    @property
    def at_number(self) -> bool:
        return self.next.isascii() and self.next.isdigit()

    def around(self, place: int) -> tuple[str, str]:
        """The text before a token, and the text from there on."""
        starts = [token.start() for token in _TOKEN.finditer(self.text)] + [len(self.text)]
        return self.text[: starts[place]], self.text[starts[place] :]

    def number(self, what: str) -> int:
        if not self.at_number:
            self.expected(what)
        if int(self.next) > limits.MAX_NUMBER:
            self.refuse(f"a number can be at most {limits.bound(limits.MAX_NUMBER)}", self.place)
        return int(self.take())

    def close(self, bracket: str, what: str) -> None:
        """Move past a closing bracket, which must come next."""
        if self.next != bracket:
            self.expected(what)
        self.take()

    def expected(self, what: str) -> NoReturn:
        """Refuse the next token, by name if it belongs to another dialect."""
        self.refuse(dialects.why_unread(*self.around(self.place)) or f"expected {what}", self.place)

    def refuse(self, reason: str, place: int) -> NoReturn:
        before, rest = self.around(place)
        shown = rest if len(rest) <= 12 else rest[:12] + "…"
        where = f"at character {len(before) + 1} ({shown!r})" if rest else "at the end"
        stop = "" if reason.endswith("?") else "."
        raise DiceError(f"Cannot read {checks.quoted(self.text)} {where}: {reason}{stop}")
