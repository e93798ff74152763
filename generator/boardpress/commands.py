"""One request for each command. Its fields are the command's options, and making one checks them.

The flags, the web forms and the keywords of the Python functions all come from these classes.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, wraps
from inspect import Parameter, signature
from typing import TYPE_CHECKING, ClassVar, NamedTuple, ParamSpec, TypeVar, dataclass_transform, get_args

from boardpress import options as o
from boardpress.budget import Progress
from boardpress.errors import InputError
from boardpress.files import PathLike
from boardpress.games.loader import GameLike
from boardpress.layout.theme import Theme
from boardpress.messages import Message
from boardpress.process import seldom_collecting

if TYPE_CHECKING:
    from boardpress.names.classes import Names

Arguments = ParamSpec("Arguments")
AnyRequest = TypeVar("AnyRequest", bound="Request")
Made = TypeVar("Made")
Games = GameLike | Iterable[GameLike]


class Form(NamedTuple):
    """The options that are on offer."""

    usual: tuple[o.AnyOption, ...]
    more: tuple[o.AnyOption, ...]  # which a web page folds away

    @property
    def options(self) -> tuple[o.AnyOption, ...]:
        return (*self.usual, *self.more)

    def changed(self, change: Callable[[o.AnyOption], o.AnyOption | None]) -> Form:
        """With each option replaced, or left out for None."""
        return Form(*(tuple(filter(None, map(change, part))) for part in self))


@dataclass_transform(kw_only_default=True, eq_default=False, field_specifiers=(field,))
class Request:
    """Its fields are keywords, unless they say `kw_only=False`. `given` names the options passed."""

    usual: ClassVar[str] = ""  # the options that a web form shows at once, in its order
    given: ClassVar[set[str]]

    def __init_subclass__(cls) -> None:
        dataclass(cls, kw_only=True, eq=False, repr=False)

    @classmethod
    def form(cls) -> Form:
        """A request's own options come before those that it inherits."""
        declared = (one for kind in cls.__mro__ for one in vars(kind).values() if isinstance(one, o.Option))
        found = {option.name: option for option in declared}
        return Form(tuple(map(found.pop, cls.usual.split())), tuple(found.values()))

    def refuse_together(self, first: object, second: object, blamed: str) -> InputError:
        return InputError(Message("options-clash", first=first, second=second), blamed)


def command(
    request: Callable[Arguments, AnyRequest],
) -> Callable[[Callable[[AnyRequest], Made]], Callable[Arguments, Made]]:
    """Makes a function of a request into one that takes the request's fields as its arguments."""

    def decorated(run: Callable[[AnyRequest], Made]) -> Callable[Arguments, Made]:
        @wraps(run, assigned=("__module__", "__name__", "__qualname__", "__doc__"))
        def call(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Made:
            with seldom_collecting():
                return run(request(*arguments, **keywords))

        shown = map(_as_passed, signature(request).parameters.values())
        vars(call)["__signature__"] = signature(run).replace(parameters=list(shown))
        return call

    return decorated


def _as_passed(parameter: Parameter) -> Parameter:
    """For `help` and for editors, an option shows its default and the type that it accepts."""
    if not isinstance(parameter.default, o.Option):
        return parameter
    accepted = get_args(getattr(o, parameter.annotation.removeprefix("o."), None)) or [Parameter.empty]
    return parameter.replace(default=parameter.default.default, annotation=accepted[0])


class OnPaper(Request):
    """What every printed job has."""

    paper: o.Word = o.PAPER
    mono: o.Switch = o.MONO

    @cached_property
    def theme(self) -> Theme:
        theme = Theme.of(self.paper, self.mono, vars(self).get("large_print", False))
        return theme.folded() if vars(self).get("booklet") else theme


class ForReaders(OnPaper):
    """What a job has whose pages children read."""

    large_print: o.Switch = o.LARGE_PRINT


class Sheet(ForReaders):
    """A game's board and rules."""

    usual = "lang piece mono"
    game: GameLike = field(kw_only=False)
    output: PathLike | None = field(default=None, kw_only=False)
    lang: o.Languages = o.LANGS
    piece: o.MaybeLength = o.SHEET_PIECE
    only: o.MaybeWord = o.ONLY
    guide: o.Switch = o.GUIDE
    counters: o.Switch = o.COUNTERS
    poster: o.Switch = o.POSTER
    points: o.Switch = o.POINTS
    per_page: o.Number = o.PER_PAGE

    def __post_init__(self) -> None:
        if self.piece == o.NO_PIECE and self.counters:
            raise self.refuse_together(o.SHEET_PIECE.set_to("pencil"), o.COUNTERS, "counters")
        if self.only == "rules" and self.per_page > 1:
            raise self.refuse_together(o.ONLY.set_to("rules"), o.PER_PAGE, "per_page")
        if self.poster and (self.only == "board" or self.per_page > 1):
            other = o.ONLY.set_to("board") if self.only == "board" else o.PER_PAGE
            raise self.refuse_together(o.POSTER, other, "poster")


class Board(OnPaper):
    """A blank board."""

    usual = "size piece mono"
    shape: str = field(kw_only=False)
    output: PathLike | None = field(default=None, kw_only=False)
    size: o.BoardSize = o.SIZE
    piece: o.MaybeLength = o.PIECE
    lang: o.Languages = o.LANGS
    points: o.Switch = o.POINTS
    per_page: o.Number = o.PER_PAGE


class Gauge(OnPaper):
    """Circles for measuring a piece."""

    output: PathLike | None = field(default=None, kw_only=False)
    lang: o.Word = o.LANG


class Puzzles(ForReaders):
    """A worksheet and its answers."""

    usual = "count stars lang mono"
    game: GameLike = field(kw_only=False)
    output: PathLike | None = field(default=None, kw_only=False)
    count: o.Number = o.COUNT
    stars: o.MaybeNumber = o.STARS
    task: o.MaybeWord = o.TASK
    depth: o.MaybeNumber = o.DEPTH
    seed: o.Number = o.PUZZLE_SEED
    answers: o.Switch = o.ANSWERS
    lang: o.Word = o.LANG
    progress: Progress | None = None


class ManyPages(ForReaders):
    """What the long files have."""

    title: o.Word = o.TITLE
    duplex: o.Switch = o.DUPLEX
    progress: Progress | None = None


class Pack(ManyPages):
    """A collection, or with `pupils` a class pack."""

    usual = "pupils age piece lang mono everything"
    games: Games = field(default=(), kw_only=False)
    output: PathLike | None = field(default=None, kw_only=False)
    everything: o.Switch = o.EVERYTHING
    pupils: o.MaybeNumber = o.PUPILS
    age: o.MaybeNumber = o.AGE
    minutes: o.MaybeNumber = o.MINUTES
    stations: o.MaybeNumber = o.STATIONS
    piece: o.MaybeLength = o.LESSON_PIECE
    puzzles: o.Number = o.PUZZLES
    seed: o.Number = o.PUZZLE_SEED
    answers: o.Switch = o.ANSWERS
    guide: o.Switch = o.GUIDE
    counters: o.Switch = o.COUNTERS
    booklet: o.Switch = o.BOOKLET
    flip: o.Word = o.FLIP
    lang: o.Languages = o.LANGS

    def __post_init__(self) -> None:
        if self.booklet and self.pupils:
            raise self.refuse_together(o.BOOKLET, o.PUPILS, "booklet")


class ForClass(ManyPages):
    """What the jobs for a class of children have."""

    names: o.Option[Names | None, Names | None] = o.NAMES
    column: o.MaybeWord = o.COLUMN
    piece: o.MaybeLength = o.LESSON_PIECE
    lang: o.Word = o.LANG


class Lesson(ForClass):
    """One lesson."""

    usual = "pupils names column age minutes large_copies piece mono"
    games: Games = field(default=(), kw_only=False)
    output: PathLike | None = field(default=None, kw_only=False)
    pupils: o.MaybeNumber = o.CLASS_SIZE
    age: o.MaybeNumber = o.AGE
    minutes: o.Number = o.LESSON_MINUTES
    have: o.MaybeNumber = o.HAVE
    absent: o.Option[str | Sequence[str] | None, str | Sequence[str] | None] = o.ABSENT
    large_copies: o.Number = o.LARGE_COPIES
    seed: o.Number = o.LESSON_SEED
    answers: o.Switch = o.ANSWERS

    def __post_init__(self) -> None:
        if self.large_copies and self.large_print:
            raise self.refuse_together(o.LARGE_COPIES, o.LARGE_PRINT, "large_copies")


class Shelf(ManyPages):
    """Boxes of games for free work."""

    usual = "age piece puzzles mono"
    games: Games = field(default=(), kw_only=False)
    output: PathLike | None = field(default=None, kw_only=False)
    age: o.MaybeNumber = o.AGE
    piece: o.MaybeLength = o.LESSON_PIECE
    puzzles: o.Number = o.SHELF_PUZZLES
    seed: o.Number = o.PUZZLE_SEED
    lang: o.Word = o.LANG


class Club(ForClass):
    """A course of several weeks."""

    usual = "weeks week age pupils names column mono"
    games: Games = field(default=(), kw_only=False)
    output: PathLike | None = field(default=None, kw_only=False)
    weeks: o.MaybeNumber = o.WEEKS
    age: o.MaybeNumber = o.AGE
    pupils: o.MaybeNumber = o.CLUB_SIZE
    minutes: o.MaybeNumber = o.MINUTES
    lesson_minutes: o.Number = o.WEEK_MINUTES
    week: o.MaybeNumber = o.WEEK
    replace: o.Option[str | None, tuple[tuple[int, str], ...] | None] = o.REPLACE
    seed: o.Number = o.LESSON_SEED
    answers: o.Switch = o.ANSWERS


class Tournament(ForClass):
    """A tournament of one game."""

    usual = "pupils names column minutes format rounds mono"
    game: GameLike = field(kw_only=False)
    output: PathLike | None = field(default=None, kw_only=False)
    pupils: o.MaybeNumber = o.CLASS_SIZE
    rounds: o.Number = o.ROUNDS
    minutes: o.MaybeNumber = o.DAY_MINUTES
    format: o.MaybeWord = o.FORMAT
    age: o.MaybeNumber = o.PLAYERS_AGE
    seed: o.Number = o.SEED


class Investigate(ManyPages):
    """A lesson in which pairs find out how a game is won, or teach a machine to play it."""

    usual = "pupils age machine minutes mono"
    game: GameLike = field(kw_only=False)
    output: PathLike | None = field(default=None, kw_only=False)
    pupils: o.Number = o.PAIRED_PUPILS
    age: o.MaybeNumber = o.AGE
    minutes: o.Number = o.THINKING_MINUTES
    machine: o.Switch = o.MACHINE
    lang: o.Word = o.LANG


class Invent(ManyPages):
    """A project in which groups invent a game."""

    usual = "pupils age minutes piece mono"
    output: PathLike | None = field(default=None, kw_only=False)
    pupils: o.Number = o.PAIRED_PUPILS
    age: o.MaybeNumber = o.INVENTORS_AGE
    minutes: o.Number = o.THINKING_MINUTES
    piece: o.MaybeLength = o.PIECE
    lang: o.Word = o.LANG


class Laser(Request):
    """Files for a cutter."""

    usual = "size piece bed fit program kerf kerfs thickness holes counters box"
    name: GameLike = field(kw_only=False)
    output: PathLike | None = field(default=None, kw_only=False)
    size: o.BoardSize = o.SIZE
    piece: o.MaybeLength = o.LASER_PIECE
    bed: o.Option[str | tuple[float, float] | None, o.Bed | None] = o.BED
    fit: o.Switch = o.FIT
    program: o.MaybeWord = o.PROGRAM
    kerf: o.Length = o.KERF
    kerfs: o.Option[str | Sequence[float] | None, tuple[float, ...] | None] = o.KERFS
    thickness: o.Length = o.THICKNESS
    holes: o.Switch = o.HOLES
    counters: o.Switch = o.COUNTERS
    box: o.Switch = o.BOX
    copies: o.Option[int | str, int] = o.COPIES
    title: o.Word = o.BOARD_TITLE
    tabs: o.Switch = o.TABS
    margin: o.MaybeLength = o.MARGIN
    hole: o.MaybeLength = o.HOLE
    base: o.Switch = o.BASE_PLATE
    rules: o.Switch = o.RULES_PLATE
    hatch: o.Switch = o.HATCH
    points: o.Switch = o.POINTS
    lang: o.Word = o.LANG
    blank: o.Switch = o.BLANK
    preview: o.Option[PathLike | None, PathLike | None] = o.PREVIEW
    stroke: o.Length = o.STROKE
    cut_colour: o.Word = o.CUT_COLOUR
    hole_colour: o.MaybeWord = o.HOLE_COLOUR
    score_colour: o.Word = o.SCORE_COLOUR
    engrave_colour: o.Word = o.ENGRAVE_COLOUR

    def __post_init__(self) -> None:
        if self.fit and not self.bed:
            raise InputError(Message("laser.fit-needs-bed"), "bed")
        if self.fit and self.piece:
            raise InputError(Message("laser.either-or", first=o.FIT, second=o.LASER_PIECE), "fit")
        if self.box and self.rules:
            raise InputError(Message("laser.box-has-rules"), "rules")
        if self.kerfs and self.kerf:
            raise InputError(Message("laser.either-or", first=o.KERFS, second=o.KERF), "kerfs")


class Gallery(OnPaper):
    """The catalogue as a static site."""

    output: PathLike = field(kw_only=False)
    lang: o.Languages = o.LANGS
    progress: Progress | None = None


class List(Request):
    """Filters for the catalogue."""

    players: o.MaybeNumber = o.PLAYERS
    age: o.MaybeNumber = o.AGE
    minutes: o.MaybeNumber = o.MINUTES
    pieces: o.MaybeNumber = o.MOST_PIECES
    piece: o.MaybeLength = o.FITTING_PIECE
    paper: o.Word = o.PAPER
    pencil: o.Switch = o.PENCIL
    lang: o.Word = o.LANG


class ReadNames(Request):
    """A class list to read."""

    names: Names = field(kw_only=False)
    column: o.MaybeWord = o.COLUMN
    lang: o.Word = o.LANG


class Verify(Request):
    """Games to check."""

    games: Games | None = field(default=None, kw_only=False)
    playouts: o.Number = o.PLAYOUTS
    seed: o.Number = o.SEED
    jobs: o.MaybeNumber = o.JOBS
    lang: o.Word = o.REPORT_LANG
    progress: Progress | None = None


class Analyse(Request):
    """Games to analyse."""

    which: Games | None = field(default=None, kw_only=False)
    level: o.MaybeNumber = o.LEVEL
    games: o.MaybeNumber = o.GAMES
    seconds: o.Number = o.SECONDS
    seed: o.Number = o.SEED
    lang: o.Word = o.REPORT_LANG
    progress: Progress | None = None


class Moves(Request):
    """A position whose moves are wanted."""

    game: GameLike = field(kw_only=False)
    position: o.MaybeWord = field(default=o.POSITION, kw_only=False)


class Perft(Request):
    """A position whose move sequences are to be counted."""

    game: GameLike = field(kw_only=False)
    depth: int = field(kw_only=False)
    position: o.MaybeWord = field(default=o.POSITION, kw_only=False)


class New(Request):
    """A game file to write."""

    path: PathLike = field(kw_only=False)
    base: PathLike = field(kw_only=False)
    lang: o.Word = o.LANG


class Serve(Request):
    """The web page on this computer."""

    port: o.Number = o.PORT
    ready: Callable[[str], None] | None = None
