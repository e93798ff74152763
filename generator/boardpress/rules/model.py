"""The values that every family works with."""

from collections.abc import Callable, Mapping, Sequence
from types import MethodType
from typing import Any, Literal, NamedTuple, cast


class Position(NamedTuple):
    pieces: tuple[int, ...]  # a mask for each kind of piece
    turn: int
    extra: tuple[Any, ...] = ()  # pieces in hand, or what a family works out from the masks


class Move(NamedTuple):
    """A move is a whole turn, such as a whole chain of captures."""

    path: tuple[int, ...]  # one site for a new piece or a sowing, none for a pass
    taken: int = 0
    tags: str = ""


class Outcome(NamedTuple):
    winner: str | None  # None for a draw, and for a solitaire that is lost
    reason: str


class Supply(NamedTuple):
    """A game needs so many pieces of one look. A piece that turns over has a second look on its back."""

    look: str
    number: int
    back: str = ""

    @property
    def name(self) -> str:
        """This is the supply's key in the [material] table of labels.toml."""
        return "two-sided" if self.back == "dark" else self.look.removeprefix("light-").removeprefix("dark-")


class Choice(NamedTuple):
    """A rule option: its default and every value that it can take.

    One with a `form` is a part, which a game may lack: "" leaves it unsaid, and NONE takes it away.
    Several words or sites are kept as one text, with spaces between them.
    """

    default: bool | int | str
    values: Sequence[bool | int | str] = (True, False)
    form: Literal["", "flag", "number", "word", "words", "sites"] = ""


class Setup(NamedTuple):
    """What a game file tells its family."""

    cells: Sequence[str]  # the start, one symbol per site
    first: str
    options: Mapping[str, Any]
    sites: Mapping[str, int]


PASS = Move(())
NONE = "none"

# Position(...) and Move(...) without their Python-level constructors, which took a sixth of a random game's
# time. A bound method is called sooner than a partial.
next_position = cast(
    Callable[[tuple[tuple[int, ...], int, tuple[Any, ...]]], Position], MethodType(tuple.__new__, Position)
)
new_move = cast(Callable[[tuple[tuple[int, ...], int, str]], Move], MethodType(tuple.__new__, Move))
