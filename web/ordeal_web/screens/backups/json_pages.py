"""Reads JSON that arrives a page at a time, holding no more of it than a page and the value being read."""

import json
import re
from collections.abc import Callable
from typing import Any, NoReturn

from ordeal.basics.work import Work
from ordeal.refusal import Refused

NextPage = Callable[[], Work[str]]
"""Returns the next page of text, or "" at the end."""

LONGEST_GROUP = 1_000_000  # characters in a list or an object that is read whole
_LONGEST_TOKEN = len(r"\ud83c\udfb2")
_SPACE = re.compile(r"[ \t\r\n]*")
_DECODER = json.JSONDecoder()


class JsonPages:
    """A reader of one JSON text. `what` names the text in a refusal."""

    def __init__(self, next_page: NextPage, what: str) -> None:
        self._next_page, self._what = next_page, what
        self._text, self._at, self._is_over = "", 0, False
        self._line, self._column = 1, 1  # of the start of `_text`

    def peek(self) -> Work[str]:
        """Return the next character that isn't white space, or "" at the end."""
        while True:
            space = _SPACE.match(self._text, self._at)
            self._at = space.end() if space else self._at
            if self._at < len(self._text) or self._is_over:
                return self._text[self._at : self._at + 1]
            yield from self._read_more()

    def value(self) -> Work[Any]:
        """Return the next value, whole."""
        first = yield from self.peek()
        while True:
            try:
                value, end = _DECODER.raw_decode(self._text, self._at)
                # A number may go on in the next page.
                if self._is_over or isinstance(value, str) or end + _LONGEST_TOKEN < len(self._text):
                    self._at = end
                    return value
            except json.JSONDecodeError as error:
                is_at_end = error.msg.startswith("Unterminated") or error.pos + _LONGEST_TOKEN >= len(self._text)
                if self._is_over or not is_at_end:
                    self._refuse(error.msg, error.pos, is_cut=is_at_end)
            except RecursionError:
                raise Refused(f"{self._what} is nested too deeply.") from None
            except ValueError:
                raise Refused(f"{self._what} holds a number that is far too large.") from None
            if first != '"' and len(self._text) - self._at > LONGEST_GROUP:
                raise Refused(f"{self._what} holds something that Ordeal didn't write. Is it the right file?")
            yield from self._read_more()

    def fields(self, read: Callable[[str], Work[None]]) -> Work[None]:
        """Go through the next object. `read` is given each field's name, and must read its value."""
        yield from self._take("{")
        if (yield from self.peek()) == "}":
            self._at += 1
            return
        while True:
            if (yield from self.peek()) != '"':
                self._refuse("Expecting a name in double quotes", self._at)
            name = yield from self.value()
            yield from self._take(":")
            yield from read(name)
            if (yield from self._take(",}")) == "}":
                return

    def end(self) -> Work[None]:
        """Refuse the text if anything is left."""
        if (yield from self.peek()):
            self._refuse("Extra data", self._at)

    def _take(self, marks: str) -> Work[str]:
        mark = yield from self.peek()
        if not mark or mark not in marks:
            self._refuse(f"Expecting '{marks[0]}'", self._at)
        self._at += 1
        return mark

    def _read_more(self) -> Work[None]:
        """Drop what has been read, and at least double what is left, so that a long value is tried only a few times."""
        self._line, self._column = self._place(self._at)
        pages = [self._text[self._at :]]
        wanted = len(pages[0])
        while wanted >= 0 and not self._is_over:
            pages.append((yield from self._next_page()))
            wanted, self._is_over = wanted - len(pages[-1]), not pages[-1]
        self._text, self._at = "".join(pages), 0

    def _place(self, at: int) -> tuple[int, int]:
        """Return the line and the column of an index into `_text`."""
        if (line_end := self._text.rfind("\n", 0, at)) < 0:
            return self._line, self._column + at
        return self._line + self._text.count("\n", 0, at), at - line_end

    def _refuse(self, problem: str, at: int, *, is_cut: bool = False) -> NoReturn:
        state = "is cut short" if is_cut or (self._is_over and not self._text[at:].strip()) else "isn't valid JSON"
        raise Refused("{} {}: line {}, column {}: {}.".format(self._what, state, *self._place(at), problem))
