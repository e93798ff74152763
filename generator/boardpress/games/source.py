"""A game file's text as a table, and the places of its mistakes."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from boardpress.errors import InputError
from boardpress.games.places import character_line, key_line, plain_key
from boardpress.messages import Message, excerpt


class Source(NamedTuple):
    """A game file's cleaned text, which can say where a mistake is."""

    name: str
    text: str
    lang: str = "hu"  # decides the code page of a file that is not Unicode, and so that of its base file

    def error(self, cause: Message, key: str = "", line: int = 0) -> InputError:
        line = line or self.line_of(key)
        where = Message("in-line" if line else "in-file", file=self.name, line=line, cause=cause)
        return InputError(where, key)

    @contextmanager
    def blaming(self, key: str) -> Iterator[None]:
        """Reports an InputError from the block as a mistake in the line that sets this key."""
        try:
            yield
        except InputError as error:
            raise self.error(error.message, key) from None

    def line_of(self, key: str) -> int:
        """The first line that sets a key, such as "chains", "title" or "title.hu", or 0."""
        return key_line(self.text, key) if key else 0

    def line_with(self, character: str, key: str) -> int:
        """The first line where the value of a key, such as "notes" or "notes.hu", has a character, or 0."""
        return character_line(self.text, character, key)

    def table(self) -> dict[str, Any]:
        try:
            return self._folded(tomllib.loads(self.text))
        except tomllib.TOMLDecodeError as error:
            raise self._syntax_error(str(error)) from None
        except (RecursionError, ValueError):
            raise self.error(Message("syntax", detail="too long or too deeply nested")) from None

    def _syntax_error(self, detail: str) -> InputError:
        from boardpress.games.quotes import QUOTES, opens_triple  # its patterns are slow to compile

        lines = self.text.rstrip("\n").split("\n")
        found = re.search(r"at line (\d+), column (\d+)", detail)
        number = min(int(found[1]), len(lines)) if found else len(lines)
        if not found and self.text.count('"""') % 2:
            number = self.text.count("\n", 0, self.text.rindex('"""')) + 1
            return self.error(Message("open-quotes"), line=number)
        rest = lines[number - 1][int(found[2]) - 1 :] if found else ""
        if rest.startswith(tuple(QUOTES)):
            return self.error(
                Message("open-quotes" if opens_triple(rest) else "unpaired-quotes"), line=number
            )
        return self.error(Message("syntax", detail=excerpt(detail.split(" (at ")[0])), line=number)

    def _folded(self, table: dict[str, Any]) -> dict[str, Any]:
        values = {}
        for written, value in table.items():
            key = plain_key(written)
            if key in values:
                raise self.error(Message("key-twice", name=excerpt(key)), key)
            values[key] = self._folded(value) if isinstance(value, dict) else value
        return values
