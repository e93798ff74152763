"""A game file's keys: what each may hold, and how a file inherits from its base."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from boardpress.errors import InputError
from boardpress.families import FAMILIES
from boardpress.games.source import Source
from boardpress.geometry.symmetry import MOTIONS
from boardpress.messages import Message, entry, excerpt, unknown
from boardpress.resources import languages
from boardpress.rules.model import NONE, Choice

FORMAT = 1
MOST_TITLE = 80
MOST_NOTES = 4000
ANY_LANGUAGE = ""
HARDEST = 5
SKILLS = ("blocking", "counting", "foresight", "patience", "patterns", "planning", "space", "weighing")


class Example(NamedTuple):
    topic: str  # the card that it is for; one that begins with "not_" shows a move that is not allowed
    position: str
    move: str
    inherited: bool = False

    @property
    def allowed(self) -> bool:
        return not self.topic.startswith("not_")


@dataclass(frozen=True)
class Entry:
    id: str = ""
    lineage: tuple[str, ...] = ()  # the catalogue games that it builds on, itself last if it is one
    own: bool = False  # a user's file
    stated: frozenset[str] = frozenset()  # the keys that the file sets itself
    sources: tuple[Source, ...] = field(default=(), compare=False)  # the user's files, this one first
    family: str = ""
    board: str = ""
    title: Mapping[str, str] = field(default_factory=dict)
    author: str = ""
    inventor: str = ""
    source: str = ""  # where the game is from: a key of [sources] in labels.toml
    usual_rules: bool = False
    reconstructed: bool = False
    start_here: bool = False  # a collection offers it to beginners; never inherited
    age: int = 8
    minutes: int = 15
    is_timed: bool = True  # whether `minutes` are meant for this very game, and not for its base
    level: int = 3  # how hard it is, from 1 to HARDEST
    trains: tuple[str, ...] = ()  # of SKILLS
    after: tuple[str, ...] = ()  # the catalogue games that are best learnt first
    first: str = ""
    pieces: tuple[int, ...] = ()
    start: str = ""
    lines: tuple[str, ...] = ()
    symmetry: Mapping[str, int] = field(default_factory=dict)
    notes: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    rules: Mapping[str, Any] = field(default_factory=dict)
    replaced: Mapping[str, Any] = field(default_factory=dict)  # what a user's file changed its options from
    sites: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    examples: Mapping[str, Example | None] = field(default_factory=dict)


def extend(base: Entry, table: dict[str, Any], source: Source) -> Entry:
    """A file's entry. [rules], [sites] and [examples] add to the base's; other keys replace."""
    values: dict[str, Any] = {}
    try:
        if _number("format", table.get("format", FORMAT)) > FORMAT:
            raise InputError(Message("format-too-new", found=table["format"], known=FORMAT), "format")
        for key, value in table.items():
            _check_key(key, "", base.family)
            if key in READERS:
                values[key] = READERS[key](key, value)
        made = replace(base, **values)
        if not (made.family and made.board and made.start and made.pieces):
            raise InputError(Message("base-missing"))
        if base.family and made.family != base.family:
            raise InputError(Message("family-fixed", family=base.family), "family")
        return replace(
            made,
            stated=frozenset(values),
            board=_one_of("board", made.board, FAMILIES[made.family].rules.boards),
            rules={**base.rules, **_options(values.get("rules", {}), made.family)},
            sites={**base.sites, **_sites(values.get("sites", {}), made.family)},
            examples={**base.examples, **values.get("examples", {})},
        )
    except InputError as error:
        raise source.error(error.message, error.field) from None


def _check_key(key: str, heading: str, family: str) -> None:
    """A key must stand under its own heading; "" is the top of the file."""
    places: dict[str, Collection[str]] = {"": ["base", "format", *READERS], "rules": (), "sites": ()}
    if family:
        places |= {"rules": FAMILIES[family].rules.choices, "sites": FAMILIES[family].rules.special_sites}
    if key in places[heading]:
        return
    for home, keys in places.items():
        if key in keys:
            advice = "key-belongs-under" if home else "key-belongs-above"
            raise InputError(Message(advice, name=key, heading=home or heading), key)
    from difflib import get_close_matches

    everywhere = [name for keys in places.values() for name in keys]
    near = get_close_matches(key, everywhere, n=1, cutoff=0.7)
    raise InputError(unknown("key", key, near or places[heading]), key)


def _wrong(key: str, wanted: str, value: object, **facts: object) -> InputError:
    shown = str(value).lower() if isinstance(value, bool) else excerpt(value)
    return InputError(
        Message("wrong-value", name=excerpt(key), found=shown, wanted=Message(wanted, **facts)), key
    )


def _raw_text(key: str, value: object) -> str:
    if not isinstance(value, str):
        raise _wrong(key, "wants-text", value)
    return value


def _texts(key: str, value: object) -> list[str]:
    """Reads a list of texts, for which a single text may stand."""
    return [_raw_text(key, text) for text in (value if isinstance(value, list) else [value])]


def _line(key: str, value: object) -> str:
    text = " ".join(_raw_text(key, value).split())
    if len(text) > MOST_TITLE:
        raise InputError(Message("text-too-long", name=key, most=MOST_TITLE), key)
    return text


def _paragraphs(key: str, value: object) -> tuple[str, ...]:
    text = "\n".join(_texts(key, value))
    if len(text) > MOST_NOTES:
        raise InputError(Message("text-too-long", name=key, most=MOST_NOTES), key)
    return tuple(" ".join(line.split()) for line in text.split("\n") if line.strip())


def _per_language(read: Callable[[str, object], object]) -> Callable[[str, object], object]:
    def reader(key: str, value: object) -> object:
        texts = value if isinstance(value, dict) else {ANY_LANGUAGE: value}
        for lang in texts:
            if lang not in (ANY_LANGUAGE, *languages()):
                raise InputError(unknown("language", lang, languages()), lang)
        return {lang: text for lang, raw in texts.items() if (text := read(key, raw))}

    return reader


def _number(key: str, value: object, least: int = 1, most: int = 999) -> int:
    if isinstance(value, str) and re.fullmatch(r"\s*[0-9]{1,9}\s*", value):
        value = int(value)
    if type(value) is not int or not least <= value <= most:
        raise _wrong(key, "wants-number", value, least=least, most=most)
    return value


def _flag(key: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise _wrong(key, "wants-flag", value)
    return value


def _one_of(key: str, value: object, valid: Collection[str]) -> str:
    word = _raw_text(key, value).strip().lower().replace("_", "-")
    if word not in valid:
        raise InputError(Message("for-key", name=key, cause=unknown("value", value, valid)), key)
    return word


def _table(key: str, value: object) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise _wrong(key, "wants-table", value, name=excerpt(key))
    return value


def _pieces(key: str, value: object) -> tuple[int, ...]:
    numbers = value if isinstance(value, list) and value else [value]
    return tuple(_number(key, number, 0, 30_000) for number in numbers)


def _symmetry(key: str, value: object) -> dict[str, int]:
    shifts = ("same", "next")
    return {
        _one_of(key, motion, MOTIONS): shifts.index(_one_of(motion, player, shifts))
        for motion, player in _table(key, value).items()
    }


def _examples(key: str, value: object) -> dict[str, Example | None]:
    """`topic = [position, move]`, or `topic = false` to drop an inherited one."""
    examples: dict[str, Example | None] = {}
    for topic, pair in _table(key, value).items():
        if pair is not False and not (isinstance(pair, list) and len(pair) == 2):
            raise _wrong(topic, "wants-example", pair)
        examples[topic] = (
            Example(topic, _raw_text(topic, pair[0]), _raw_text(topic, pair[1])) if pair else None
        )
    return examples


def _options(table: dict[str, Any], family: str) -> dict[str, Any]:
    options: dict[str, Any] = {}
    choices = FAMILIES[family].rules.choices
    for key, value in _flat(table, choices):
        _check_key(key, "rules", family)
        default, values, form = choices[key]
        if form:
            options[key] = _composed_option(key, value, choices[key])
        elif isinstance(default, bool):
            options[key] = _flag(key, value)
        elif isinstance(default, int):
            options[key] = _number(key, value, int(values[0]), int(values[-1]))
        else:
            options[key] = _one_of(key, value, list(map(str, values)))
    return options


def _flat(table: dict[str, Any], choices: Collection[str]) -> Iterator[tuple[str, object]]:
    """The key `step` under [rules.dark] is the option "dark.step"."""
    for key, value in table.items():
        if isinstance(value, dict) and (
            any(choice.startswith(f"{key}.") for choice in choices) or key not in choices
        ):
            yield from ((f"{key}.{inner}", found) for inner, found in value.items())
        else:
            yield key, value


def _composed_option(key: str, value: object, choice: Choice) -> bool | int | str:
    """Reads an option of the composed family, which may also be empty or switched off."""
    if isinstance(value, str) and value.strip().lower() in ("", NONE):
        return value.strip().lower()
    if choice.form == "flag":
        return _flag(key, value)
    if value is False or value == []:
        return NONE
    if choice.form == "number":
        return _number(key, value, int(choice.values[0]), int(choice.values[-1]))
    if choice.form == "word":
        return _one_of(key, value, list(map(str, choice.values)))
    words = [word.lower().replace("_", "-") for word in _names(key, value)]
    if choice.form == "words":
        words = [_one_of(key, word, list(map(str, choice.values))) for word in words]
    return " ".join(words)


def _sites(table: dict[str, Any], family: str) -> dict[str, tuple[str, ...]]:
    sites = {}
    for key, value in table.items():
        _check_key(key, "sites", family)
        sites[key] = _names(key, value)
    return sites


def _names(key: str, value: object) -> tuple[str, ...]:
    """Reads names from a list, or from one text with spaces or commas between them."""
    names = " ".join(_texts(key, value))
    return tuple(re.sub(" ?- ?", "-", names).replace(",", " ").split())


def _game_names(key: str, value: object) -> tuple[str, ...]:
    """Reads the names of games. A title may have spaces, so only commas separate them."""
    names = ",".join(_texts(key, value))
    return tuple(name.strip() for name in names.split(",") if name.strip())


READERS: dict[str, Callable[[str, object], object]] = {
    "family": lambda key, value: _one_of(key, value, FAMILIES),
    "board": _line,
    "title": _per_language(_line),
    "author": _line,
    "inventor": _line,
    "source": lambda key, value: _one_of(key, value, entry("en", "labels.sources")),
    "usual_rules": _flag,
    "reconstructed": _flag,
    "start_here": _flag,
    "age": lambda key, value: _number(key, value, 3, 99),
    "minutes": _number,
    "level": lambda key, value: _number(key, value, 1, HARDEST),
    "trains": lambda key, value: tuple(
        dict.fromkeys(_one_of(key, word, SKILLS) for word in _names(key, value))
    ),
    "after": _game_names,
    "first": lambda key, value: _line(key, str(value) if type(value) is int else value),
    "pieces": _pieces,
    "start": _raw_text,
    "lines": _names,
    "symmetry": _symmetry,
    "notes": _per_language(_paragraphs),
    "rules": _table,
    "sites": _table,
    "examples": _examples,
}
