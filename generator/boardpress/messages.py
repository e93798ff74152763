"""The one way to say something: a key into rules_text/LANG/, and the facts that fill it in.

In a text, `{n}` is a fact. `{n:piece|pieces}` picks by a number, and `{mirror:near|far}` by a flag,
false first. `{--seed}` is an option, and `{--age=n}` advises to set one to a fact or a word. After a colon,
such advice can have words of its own. A fact may be a Message itself, an option, a game, or a tuple of them.
"""

import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from functools import reduce
from string import Formatter
from typing import Any, NamedTuple

from boardpress.resources import wording

Speaker = Callable[..., str]
# All is worded for the command line, unless a face puts other words for options, games and messages here.
NAMING = ContextVar[Callable[[object], object] | None]("naming", default=None)


class Flag:
    """An option that a text names."""

    def __init__(self, flag: str) -> None:
        self.flag = flag

    def __str__(self) -> str:
        return self.flag


@dataclass(frozen=True)
class Setting:
    """An option with a value. A web page has a button for one that is advised."""

    flag: str
    value: object
    is_advice: bool = False


class Run(NamedTuple):
    text: str
    bold: bool = False


def runs(marked: str) -> tuple[Run, ...]:
    """Words between double stars are bold."""
    return tuple(Run(part, n % 2 == 1) for n, part in enumerate(marked.split("**")) if part)


def plain(marked: str) -> str:
    return marked.replace("**", "")


class Message:
    """Words that are not yet put into a language.

    The key names a file and then the way into it: "pack.class.title". A key with no dot is in messages.toml.
    """

    def __init__(self, key: str, /, **facts: object) -> None:
        self.key = key
        self.facts = facts

    def text(self, lang: str = "en") -> str:
        said: Any = naming(self) if (naming := NAMING.get()) else self
        return filled(entry(lang, said.key), lang, said.facts)

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"Message({self.text()!r})"


def filled(text: str, lang: str, facts: Mapping[str, object]) -> str:
    return _Filler(lang).vformat(text, (), facts) if "{" in text else text


def joined(between: str, parts: Iterable[object]) -> Message:
    """Several facts, with something other than a comma between them."""
    return reduce(
        lambda first, second: Message("joined", first=first, between=between, second=second),
        (Message("fact", value=part) for part in parts),
    )


def entry(lang: str, key: str) -> Any:
    """What stands under a key, unfilled: a text, a list or a table. None if there is nothing."""
    file, *path = key.split(".") if "." in key else ("messages", key)
    found: Any = wording(lang, file)
    for name in path:
        found = found.get(name) if isinstance(found, dict) else None
    return found


def speaker(lang: str, file: str = "labels") -> Speaker:
    """Says the messages of one file in one language."""
    return lambda key, /, **facts: Message(f"{file}.{key}", **facts).text(lang)


class _Filler(Formatter):
    def __init__(self, lang: str) -> None:
        self._lang = lang

    def get_value(self, key: int | str, args: Sequence[Any], facts: Mapping[str, Any]) -> Any:
        flag, _, value = str(key).partition("=")
        if not flag.startswith("--"):
            return facts[flag]
        return Setting(flag, facts.get(value, value), True) if value else Flag(flag)

    def format_field(self, value: object, format_spec: str) -> str:
        is_setting = isinstance(value, Setting)
        if (naming := NAMING.get()) and not isinstance(value, Message):
            value = naming(value)
        if is_setting and format_spec:
            return format_spec
        if isinstance(value, Setting):
            return f"{value.flag} {self.format_field(value.value, '')}"
        if "|" in format_spec:
            forms = format_spec.split("|")
            return forms[value if isinstance(value, bool) else _plural_form(value)]
        if isinstance(value, Message):
            return value.text(self._lang)
        if isinstance(value, tuple):
            return ", ".join(self.format_field(part, format_spec) for part in value)
        if isinstance(value, float):
            return format(value, format_spec or ".10g").replace(".", entry(self._lang, "labels.decimal"))
        return format(value, format_spec)


def _plural_form(count: object) -> int:
    """English and German have one and many. Hungarian nouns stay singular, so its texts give no forms."""
    return 0 if count == 1 else 1


def unknown(what: str, name: object, valid: Iterable[str]) -> Message:
    """Say that `name` is no valid `what`, and offer the nearest name or else the choices."""
    from difflib import get_close_matches

    choices = list(valid)
    shown = excerpt(name)
    subject = Message(f"unknown-{what}", name=shown)
    if nearest := get_close_matches(shown.lower(), choices, n=1, cutoff=0.5):
        return Message("did-you-mean", subject=subject, nearest=nearest[0])
    if not choices:
        return subject
    return Message("choose-from", subject=subject, choices=some_of(choices))


def folded(name: str) -> str:
    """A name without its letter case, accents, spaces and punctuation."""
    return "".join(c for c in unicodedata.normalize("NFKD", name.casefold()) if c.isalnum())


def some_of(names: list[str], most: int = 16) -> str:
    return ", ".join(names[:most]) + (", …" if len(names) > most else "")


def excerpt(value: object) -> str:
    """A user's value, short and harmless enough to quote."""
    text = "".join(c if c.isprintable() else "?" for c in str(value)[:61])
    return text if len(text) <= 60 else text[:57] + "..."
