"""What a family says about an investigation that is written for one of its games.

It gives positions and rules of thumb, and no answers: the solver finds those.
The words are in inquiries.toml.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from boardpress.rules.model import Move, Position

# The moves that a rule of thumb allows; none where it says nothing.
Policy = Callable[[Any, Position], Sequence[Move]]
Mark = Literal["won", "drawn", "lost"] | int  # for the side to move


class Case(NamedTuple):
    """A position to think about."""

    position: str = ""  # by default the start
    form: str | None = None  # lines of a game file that change the game; by default those of the inquiry
    target: str = ""  # a site that the question is about


class Finding(NamedTuple):
    """The answer to a question other than who wins."""

    mark: Mark
    position: Position  # with all that had to be added to it
    line: Sequence[Move] = ()


class Worked(NamedTuple):
    """What the children are to write into a picture of a pattern."""

    words: Sequence[object] = ()  # one for each of its boxes
    sites: int = 0  # to colour
    position: Position | None = None  # to draw


class Guess(NamedTuple):
    """What children tend to believe, and where it fails. Without a policy, it is that the mover succeeds."""

    case: Case
    policy: Policy | None = None


@dataclass(frozen=True)
class Pattern:
    """Cases, laid out so that the idea shows.

    "numbers" and "table" have cells to colour. In a "tree", each row's first case leads to the others.
    "steps" asks which rung leads to which.
    """

    kind: Literal["numbers", "table", "tree", "boards", "steps"]
    rows: Sequence[Sequence[Case]] = ()
    boxes: int = 0  # under each of the "boards", to write in
    work: Callable[[Any, Position], Worked] | None = None


@dataclass(frozen=True)
class Inquiry:
    rungs: Sequence[Case]  # from the end outwards
    pattern: Pattern
    challenge: Case
    aims: Sequence[str]  # keys of aims.toml
    form: str = ""
    what_if: Case | None = None
    strategy: Policy | None = None
    guesses: Mapping[str, Guess] | None = None
    # If the question is not who wins: its answer, from the position and the target.
    judge: Callable[[Any, Position, int | None], Finding] | None = None


def cases(*positions: str, form: str | None = None) -> list[Case]:
    return [Case(position, form) for position in positions]
