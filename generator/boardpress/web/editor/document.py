"""Changing one key of a game file, and leaving every other character as it is."""

import codecs
import re
import tomllib
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import InlineTable

from boardpress.errors import InputError
from boardpress.games.places import plain_key
from boardpress.games.reading import read_text, text_of
from boardpress.games.source import Source
from boardpress.messages import Message


class DiagramText(str):
    """Rows of symbols, to be written on lines of their own."""


def opened(data: bytes, name: str, lang: str) -> str:
    """The text of a file's bytes, with the line ends that a browser's text field has."""
    return plain_ends(text_of(data, name, lang).removeprefix("\ufeff"))


def plain_ends(text: str) -> str:
    return re.sub("\r\n?", "\n", text)


def saved(text: str, original: bytes, lang: str) -> bytes:
    """The bytes to save. An unchanged file keeps its bytes, and a changed one its BOM and line ends."""
    if not original:
        return text.encode()
    text = plain_ends(text)
    with suppress(InputError):
        if opened(original, "", lang) == text:
            return original
    mark = codecs.BOM_UTF8 if original.startswith(codecs.BOM_UTF8) else b""
    return mark + (text.replace("\n", "\r\n") if b"\r" in original else text).encode()


def is_toml(text: str) -> bool:
    try:
        tomllib.loads(text)
    except (RecursionError, ValueError):
        return False
    return True


def put(text: str, key: str, value: object) -> str:
    """The text with a key such as "rules.dark.step" set, or without it if the value is None."""
    text = text if is_toml(text) else read_text(text, "").text
    wanted, path = tomllib.loads(text), key.split(".")
    _assign(wanted, path, value)
    if _contents(wanted) == _contents(tomllib.loads(text)):
        return text
    for inline in (False, True):  # among dotted keys, a new heading would take in the lines below it
        with suppress(TOMLKitError, ValueError):
            document = tomlkit.parse(text if text.endswith("\n") else text + "\n")
            _assign(document, path, _item(value), inline)
            # Read back by the loader's parser, so that no key can move to another table unseen.
            if _contents(tomllib.loads(changed := document.as_string())) == _contents(wanted):
                return changed
    raise InputError(Message("editor.notices.by-text", name=key), "text")


def _contents(table: dict[str, Any]) -> str:
    """A table's values in a form that can be compared. It is text, because True would equal 1."""
    said = ((key, _contents(value) if isinstance(value, dict) else [value]) for key, value in table.items())
    return repr(sorted((key, str(value)) for key, value in said if value != "[]"))


def _item(value: object) -> object:
    if isinstance(value, DiagramText):
        return tomlkit.value(f'"""\n{value}"""')
    if isinstance(value, dict):
        table = tomlkit.inline_table()
        table.update(value)
        return table
    return value


def _assign(table: Any, path: Sequence[str], value: object, inline: bool = False) -> None:
    """Set or delete a key in a dict or a tomlkit table. The user's spelling, like Must-Capture, stays."""
    spelt = {plain_key(key): key for key in table}
    if ".".join(path) in spelt or len(path) == 1:
        key = spelt.get(".".join(path), path[0])
        if value is not None:
            table[key] = value
        elif key in table:
            del table[key]
        return
    key = spelt.get(path[0], path[0])
    if isinstance(table.get(key), dict):
        _assign(table[key], path[1:], value, inline)
    elif value is not None:
        for name in reversed(path[1:]):
            value = _item({name: value}) if inline or isinstance(table, InlineTable) else {name: value}
        table[key] = value


def has_remark(text: str, key: str) -> bool:
    """Whether this key's line may end in a comment, which deleting the key would delete too."""
    line = Source("", text).line_of(key)
    return bool(line) and "#" in text.split("\n")[line - 1]


def heading(text: str) -> str:
    """The comment that a file begins with."""
    return "".join(re.findall(r"\A(?:#.*\n)+", text))
