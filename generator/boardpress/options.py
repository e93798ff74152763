"""Every option, declared once: how it is read and checked, and its default.

Its caption and help are in rules_text/LANG/options.toml, and commands.py says which commands take it.
"""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from boardpress import font
from boardpress.errors import InputError
from boardpress.messages import Message, Setting, entry, excerpt, folded, unknown
from boardpress.resources import languages

Given = TypeVar("Given")  # what a caller may pass
Value = TypeVar("Value")  # what it is once it is checked
# What a form shows for it. A "local" one is not offered: it names a file, or the address says it.
Kind = Literal[
    "switch", "choice", "number", "text", "piece", "language", "languages", "list", "column", "local"
]

PAPERS = {"a4": (210.0, 297.0), "a3": (297.0, 420.0), "letter": (215.9, 279.4)}
PIECES = {"cap": 31.0, "counter": 25.0, "go": 22.0, "marble": 16.0, "peg": 12.0}
SMALLEST_PIECE, LARGEST_PIECE = 5, 150
MOST_WEEKS = 40
NO_PIECE = 0.0  # for a class that has only pencils
LONGEST_LESSON = 240
BEDS = {"k40": (325.0, 220.0), "glowforge": (495.0, 279.0), "xtool": (498.0, 319.0)}
BEDS |= {name: PAPERS[name][::-1] for name in ("a4", "a3")}
MOST_KERFS = 12
UNITS = {"": 1, "mm": 1, "cm": 10} | dict.fromkeys(("in", "inch", "inches", '"', "″", "zoll"), 25.4)
_UNIT = "|".join(UNITS)


@dataclass(frozen=True)
class Option(Generic[Given, Value]):
    """As a field of a request, it checks the value that the request is given."""

    name: str  # of the Python argument; the flag has dashes
    read: Callable[[str], Value] | None  # raises Unfit; without it, the value is taken as it is
    kind: Kind
    metavar: str = ""  # none for a switch
    default: object = None
    values: tuple[str, ...] = ()  # all that a choice can be, or the names that stand for a size
    key: str = ""  # of its words, where one name has several meanings
    takes_none: bool = False  # though its default is something else

    def __get__(self, request: Any, owner: Any) -> Value:
        """Read from the class, it gives itself. That is the dataclass's default, and means "not given"."""
        return self if request is None else vars(request)[self.name]  # type: ignore[return-value]

    def __set__(self, request: Any, value: Given) -> None:
        is_given = value is not self and (value is not None or self.default is not None)
        vars(request).setdefault("given", set()).update([self.name] * is_given)
        vars(request)[self.name] = self(value if is_given else self.default)

    def __str__(self) -> str:
        return self.flag

    def set_to(self, value: object) -> Setting:
        """The option with a value, for a message."""
        return Setting(self.flag, value)

    def advised(self, value: object) -> Setting:
        return Setting(self.flag, value, is_advice=True)

    @property
    def field(self) -> str:
        """Its name in a form. A switch that is on by default is asked for by its opposite."""
        return f"no_{self.name}" if self.default is True else self.name

    @property
    def flag(self) -> str:
        if self.name == "everything":  # an argument called `all` would hide the builtin
            return "--all"
        if self.name == "program":  # nor can one be called `for`
            return "--for"
        return "--" + self.field.replace("_", "-")

    def words(self, part: str) -> Message:
        """Its "caption", its "help" or one of its "values.NAME"."""
        return Message(f"options.{self.key or self.name}.{part}")

    def worded(self, key: str) -> "Option[Given, Value]":
        return replace(self, key=key)

    def argument(self, typed: object) -> object:
        """What the Python call gets for what was typed under its field or flag."""
        return not self(typed) if self.default is True else typed

    def __call__(self, value: object) -> Value:
        """The checked value, from what a user typed or a program passed."""
        if not self.read or (value is None and (self.default is None or self.takes_none)):
            return value  # type: ignore[return-value]
        between = "x" if "WxH" in self.metavar else ","
        text = between.join(map(str, value)) if isinstance(value, tuple | list) else str(value)
        try:
            return self.read(text.strip())
        except Unfit as unfit:
            message = Message("wrong-value", name=self, found=excerpt(text), wanted=unfit.args[0])
        except InputError as error:
            message = Message("for-key", name=self, cause=error.message)
        raise InputError(message, self.name)


class Bed(NamedTuple):
    width: float
    height: float
    is_named: bool  # by a machine or a paper, and not by its size


# The types of a request's fields.
AnyOption = Option[Any, Any]
Switch = Option[bool, bool]
Number = Option[int, int]
MaybeNumber = Option[int | None, int | None]
Word = Option[str, str]
MaybeWord = Option[str | None, str | None]
Length = Option[float | str, float]
MaybeLength = Option[float | str | None, float | None]
Languages = Option[str | Sequence[str], tuple[str, ...]]
BoardSize = Option[int | str | tuple[int, int] | None, tuple[int, int] | None]


class Unfit(Exception):
    """Carries a Message that says what the value should have been."""


def _whole(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not re.fullmatch(r"-?[0-9]{1,19}", text) or not least <= int(text) <= most:
            raise Unfit(Message("wants-number", least=least, most=most))
        return int(text)

    return read


def _seed(text: str) -> int:
    if not re.fullmatch(r"-?[0-9]{1,19}", text):
        raise Unfit(Message("wants-seed"))
    return int(text)


def _millimetres(text: str) -> float | None:
    """Inches may be a fraction, as in 1/8in."""
    found = re.fullmatch(rf"(-?[0-9]{{0,12}}[.,]?[0-9]{{1,20}})(?:/([1-9][0-9]?))?\s*({_UNIT})", text.lower())
    if not found or (found[2] and UNITS[found[3]] != UNITS["in"]):
        return None
    return round(float(found[1].replace(",", ".")) / int(found[2] or 1) * UNITS[found[3]], 6)


def _length(least: float, most: float) -> Callable[[str], float]:
    def read(text: str) -> float:
        length = _millimetres(text)
        if length is None or not least <= length <= most:
            raise Unfit(Message("wants-length", least=least, most=most))
        return length

    return read


def _piece(text: str) -> float:
    if _millimetres(text) is not None:
        return _length(SMALLEST_PIECE, LARGEST_PIECE)(text)
    names = _piece_names()
    for name, piece in names.items():
        if folded(name) == folded(text):
            return PIECES[piece]
    usual = tuple(Message(f"labels.pieces.{piece}") for piece in PIECES)
    raise InputError(
        Message("choose-from", subject=Message("unknown-piece", name=excerpt(text)), choices=usual)
    )


def _piece_or_pencil(text: str) -> float:
    names = (entry(lang, "lesson.pencil").split(", ") for lang in languages())
    return (
        NO_PIECE if any(folded(text) == folded(name) for found in names for name in found) else _piece(text)
    )


def _piece_names() -> dict[str, str]:
    """What each piece is called in any language."""
    names = {piece: piece for piece in PIECES}
    for lang in languages():
        for piece in PIECES:
            called = (
                entry(lang, f"labels.pieces.{piece}"),
                *entry(lang, f"labels.piece-names.{piece}").split(", "),
            )
            names |= dict.fromkeys(map(str.lower, called), piece)
    return names


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(-?[0-9]{1,9})(?:\s*[x×*,]\s*(-?[0-9]{1,9}))?", text.lower())
    if not found:
        raise Unfit(Message("wants-size"))
    return int(found[1]), int(found[2] or found[1])


def _bed(text: str) -> Bed:
    if text.lower() in BEDS:
        return Bed(*BEDS[text.lower()], True)
    found = re.fullmatch(rf"([0-9.,]+)\s*({_UNIT})\s*[x×*]\s*([0-9.,]+)\s*({_UNIT})", text.lower())
    if not found:
        raise InputError(unknown("bed", text, BEDS))
    side = _length(1, 5000)
    return Bed(side(found[1] + (found[2] or found[4])), side(found[3] + found[4]), False)


def _kerfs(text: str) -> tuple[float, ...]:
    """Commas part the values, unless they are decimal commas."""
    parts = re.split(r"[\s;,]+" if "." in text else r",?[\s;]+", text)
    kerfs = sorted(set(map(_length(0, 1), parts)))
    if not 2 <= len(kerfs) <= MOST_KERFS:
        raise Unfit(Message("laser.wants-kerfs", most=MOST_KERFS))
    return tuple(kerfs)


def _colour(text: str) -> str:
    found = re.fullmatch(r"#?([0-9a-f]{6})", text.lower())
    if not found:
        raise Unfit(Message("wants-colour"))
    return f"#{found[1]}"


def _replacements(text: str) -> tuple[tuple[int, str], ...]:
    found = [re.fullmatch(r"\s*([0-9]{1,2})\.?\s*:\s*(\S.*?)\s*", part) for part in text.split(",")]
    weeks = {int(one[1]): one[2] for one in found if one}
    if len(weeks) < len(found):
        raise Unfit(Message("wants-weeks"))
    return tuple(weeks.items())


def _language(text: str) -> str:
    if text.lower() not in languages():
        raise InputError(unknown("language", text, languages()))
    return text.lower()


def _languages(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(_language(part.strip()) for part in text.split(",")))


def _title(text: str) -> str:
    if len(text) > 120:
        raise Unfit(Message("wants-short-text", most=120))
    font.check(title := " ".join(unicodedata.normalize("NFC", text).split()))
    return title


def _switch(name: str, default: bool = False) -> Switch:
    def read(text: str) -> bool:
        if text.lower() not in ("true", "1", "on", "yes", "false", "0", "off", "no"):
            raise Unfit(Message("wants-flag"))
        return text.lower() in ("true", "1", "on", "yes")

    return Option(name, read, "switch", default=default)


def _choice(name: str, choices: tuple[str, ...], default: str | None = None) -> AnyOption:
    def read(text: str) -> str:
        if text.lower() not in choices:
            raise InputError(unknown("value", text, choices))
        return text.lower()

    return Option(name, read, "choice", "|".join(choices), default, choices)


def _number(name: str, least: int, most: int, default: int | None = None) -> AnyOption:
    return Option(name, _whole(least, most), "number", "N", default)


def _measure(name: str, least: float, most: float, default: float | None = None) -> AnyOption:
    return Option(name, _length(least, most), "text", "MM", default)


def _ink(name: str, default: str | None = None) -> AnyOption:
    return Option(name, _colour, "text", "RRGGBB", default)


LANG: AnyOption = Option("lang", _language, "language", "LANG", "hu")
LANGS: AnyOption = Option("lang", _languages, "languages", "LANG", "hu", key="langs")
REPORT_LANG = replace(LANG, default="en", key="report-lang")
PAPER = _choice("paper", tuple(PAPERS), "a4")
MONO = _switch("mono")
PIECE: AnyOption = Option("piece", _piece, "piece", "MM|NAME", values=tuple(PIECES))
POINTS = _switch("points")
SIZE: AnyOption = Option("size", _size, "text", "N|WxH")
ONLY = _choice("only", ("board", "rules"))
COUNTERS = _switch("counters")
LARGE_PRINT = _switch("large_print")
GUIDE = _switch("guide")
POSTER = _switch("poster")
PER_PAGE = _number("per_page", 1, 24, default=1)

PLAYERS = _number("players", 1, 99)
AGE = _number("age", 3, 99)
INVENTORS_AGE = AGE.worded("inventors-age")
MINUTES = _number("minutes", 1, 999)
MOST_PIECES = _number("pieces", 1, 9999)
FITTING_PIECE = PIECE.worded("fitting-piece")
PENCIL = _switch("pencil")

EVERYTHING = _switch("everything")
PLAYOUTS = _number("playouts", 0, 100_000, default=30)
SEED: AnyOption = Option("seed", _seed, "number", "N", 1)
JOBS = replace(_number("jobs", 1, 256, default=1), takes_none=True)  # None is every core
LEVEL = _number("level", 1, 4)
GAMES = _number("games", 1, 100_000)
SECONDS = _number("seconds", 1, 3600, default=25)
PERFT_DEPTH = _number("depth", 0, 30).worded("perft-depth")
POSITION: AnyOption = Option("position", str, "text", "TEXT")
BASE: AnyOption = Option("base", None, "local", "GAME")

PUPILS = _number("pupils", 1, 1000)
CLASS_SIZE = PUPILS.worded("class-size")
CLUB_SIZE = PUPILS.worded("club-size")
NAMES: AnyOption = Option("names", None, "list", "FILE")
COLUMN: AnyOption = Option("column", str, "column", "B|B,C|B+E|HEADER")
WEEKS = _number("weeks", 1, MOST_WEEKS)
WEEK = _number("week", 1, MOST_WEEKS)
WEEK_MINUTES = _number("lesson_minutes", 20, LONGEST_LESSON, default=45)
REPLACE: AnyOption = Option("replace", _replacements, "text", "WEEK:GAME,...")
ROUNDS = _number("rounds", 1, 999, default=7)
DAY_MINUTES = _number("minutes", 1, 9999).worded("day-minutes")
FORMAT = _choice("format", ("groups", "ladder"))
PLAYERS_AGE = AGE.worded("players-age")
STATIONS = _number("stations", 1, 100)
TITLE: AnyOption = Option("title", _title, "text", "TEXT", "")
BOOKLET = _switch("booklet")
ANSWERS = _switch("answers", default=True)
FLIP = _choice("flip", ("short", "long"), "short")
DUPLEX = _switch("duplex")
PUZZLES = _number("puzzles", 0, 200, default=0)
PUZZLE_SEED = SEED.worded("puzzle-seed")
COUNT = _number("count", 1, 200, default=6)
TASK = _choice("task", ("win", "capture", "jump", "safe", "defend", "finish", "mixed"))
DEPTH = _number("depth", 1, 3)
STARS = replace(_number("stars", 1, 3), kind="choice", values=("1", "2", "3"))

LESSON_MINUTES = _number("minutes", 10, LONGEST_LESSON, default=45).worded("lesson-minutes")
LESSON_PIECE = replace(PIECE, read=_piece_or_pencil, values=(*PIECES, "pencil"), key="lesson-piece")
SHEET_PIECE = LESSON_PIECE.worded("sheet-piece")
LESSON_SEED = SEED.worded("lesson-seed")
PAIRED_PUPILS = _number("pupils", 1, 1000, default=2).worded("paired-pupils")
THINKING_MINUTES = _number("minutes", 20, LONGEST_LESSON, default=45).worded("lesson-minutes")
MACHINE = _switch("machine")
HAVE = _number("have", 0, 100_000)
ABSENT: AnyOption = Option("absent", None, "local", "NAME")  # a web page has ticks, and no field
LARGE_COPIES = _number("large_copies", 0, 1000, default=0)
SHELF_PUZZLES = _number("puzzles", 0, 60, default=6).worded("shelf-puzzles")

BLANK = replace(_switch("blank"), kind="local")
LASER_PIECE = PIECE.worded("laser-piece")
HOLES = _switch("holes")
HOLE = _measure("hole", 0.5, 500)
KERF = _measure("kerf", 0, 50, default=0)
THICKNESS = _measure("thickness", 0.1, 30, default=3)
BED: AnyOption = Option("bed", _bed, "text", "WxH|NAME", values=tuple(BEDS))
MARGIN = _measure("margin", 0, 100)
FIT = _switch("fit")
COPIES = _number("copies", 1, 50, default=1)
TABS = _switch("tabs")
BOARD_TITLE = TITLE.worded("board-title")
KERFS: AnyOption = Option("kerfs", _kerfs, "text", "MM,MM,...")
PROGRAM = _choice("program", ("k40-whisperer", "glowforge", "lightburn", "meerk40t", "boxes"))
BOX = _switch("box")
BASE_PLATE = _switch("base").worded("base-plate")
HATCH = _switch("hatch")
RULES_PLATE = _switch("rules")
STROKE = _measure("stroke", 0.001, 2, default=0.025)
CUT_COLOUR = _ink("cut_colour", "#ff0000")
HOLE_COLOUR = _ink("hole_colour")
SCORE_COLOUR = _ink("score_colour", "#0000ff")
ENGRAVE_COLOUR = _ink("engrave_colour", "#000000")
PREVIEW: AnyOption = Option("preview", None, "local", "PATH")
PORT = _number("port", 0, 65535, default=8000)

OUTPUT: AnyOption = Option("output", None, "local", "PATH")
JSON = _switch("json")
