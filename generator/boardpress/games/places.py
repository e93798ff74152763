"""Where keys and values stand in TOML text, which tomllib does not tell."""

import codecs
import re
from collections.abc import Iterator
from typing import NamedTuple

# Unclosed strings match too, so that nothing is scanned twice.
STRING = (
    r'"""(?s:\\.|[^\\])*?(?:"{3,5}|\\?\Z)|"(?:\\.|[^"\\\n])*"?'
    r"|'''(?s:.)*?(?:'{3,5}|\Z)|'[^'\n]*'?"
)
TOKEN = re.compile(rf"(?P<word>{STRING}|[\w-]+)|#.*|[\n=,\[\]{{}}]")
ESCAPE = re.compile(r'\\(?:u[0-9a-fA-F]{4}|U00(?:0[0-9a-fA-F]|10)[0-9a-fA-F]{4}|[btnfr"\\])')


class Token(NamedTuple):
    path: str  # such as ".title.hu", whether by dots, under a heading or in an inline table
    is_key: bool
    line: int
    text: str


def plain_key(key: str) -> str:
    """A key may be written with capitals, and with dashes or spaces for its underscores."""
    return re.sub("[- ]", "_", key.lower())


def key_line(text: str, key: str) -> int:
    """The number of the first line that sets the key, or 0."""
    ending = f".{plain_key(key)}"
    return next((token.line for token in _tokens(text) if token.is_key and token.path.endswith(ending)), 0)


def character_line(text: str, character: str, key: str) -> int:
    """The number of the first line in which the key's value has the character, or 0."""
    wanted = f".{plain_key(key)}."
    for token in _tokens(text):
        path = f"{token.path}."
        # A plain `title` is also the text of title.hu.
        if not token.is_key and (path.startswith(wanted) or wanted.startswith(path)):
            for number, line in enumerate(token.text.split("\n"), token.line):
                if character in (_unescaped(line) if token.text[0] == '"' else line):
                    return number
    return 0


def _unescaped(line: str) -> str:
    return ESCAPE.sub(lambda found: codecs.decode(found[0], "unicode_escape"), line)


def _tokens(text: str) -> Iterator[Token]:
    heading, path, is_key, line = "", "", True, 1
    brackets: list[tuple[str, str]] = []  # each with the path of its value
    for found in TOKEN.finditer(text):
        token = found[0]
        if found["word"]:
            path += "." + plain_key(token.strip("\"'")) if is_key else ""
            yield Token(path, is_key, line, token)
        elif token == "\n" and not brackets:
            path, is_key = heading, True
        elif token == "=":
            is_key = False
        elif token == "[" and is_key:
            path = ""
        elif token == "]" and is_key:
            heading = path
        elif token in "[{":
            brackets.append((token, path))
            is_key = token == "{"
        elif token == "," and brackets:
            path, is_key = brackets[-1][1], brackets[-1][0] == "{"
        elif token in "]}" and brackets:
            path, is_key = brackets.pop()[1], False
        line += token.count("\n")
