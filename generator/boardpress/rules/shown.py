"""A move in a position, as claims judge it and pictures draw it."""

import math
from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from operator import eq
from typing import Generic, TypeVar

from boardpress.geometry.board import Board, Line, bits, union
from boardpress.rules.base import Rules
from boardpress.rules.effects import Place, Shoot, Story, Travel
from boardpress.rules.model import Move, Outcome, Position
from boardpress.rules.tables import spread

R = TypeVar("R", bound=Rules)


@dataclass(frozen=True)
class Band:
    """Sites that belong together, such as a row of three."""

    sites: Line


@dataclass(frozen=True)
class Thread:
    """A way through pieces, on a board too full for a band to show."""

    sites: Line


@dataclass(frozen=True)
class Count:
    """A number or a letter on a site."""

    site: int
    text: str


@dataclass(frozen=True)
class Option:
    """Somewhere else that a piece could go. A new piece has no start."""

    start: int | None
    end: int


@dataclass(frozen=True)
class Stop:
    """A landing at which a chain could end."""

    site: int


@dataclass(frozen=True)
class Goal:
    """A site that wins, though the board does not mark it."""

    site: int


Hint = Band | Thread | Count | Option | Stop | Goal


@dataclass(frozen=True, eq=False)
class Shown(Generic[R]):
    rules: R
    before: Position
    story: Story
    move: Move | None  # None: it is only attempted, and not allowed

    @classmethod
    def of(cls, rules: R, position: Position, move: Move) -> "Shown[R]":
        return cls(rules, position, rules.describe(position, move), move)

    @property
    def board(self) -> Board:
        return self.rules.board

    @property
    def allowed(self) -> bool:
        return self.move is not None

    @cached_property
    def after(self) -> Position:
        return self.before if self.move is None else self.rules.play(self.before, self.move)

    @cached_property
    def outcome(self) -> Outcome | None:
        return self.rules.outcome(self.after)

    @property
    def goes_again(self) -> bool:
        """The move earns another turn."""
        return (
            self.allowed
            and len(self.rules.players) > 1
            and self.after.turn == self.before.turn
            and not self.outcome
        )

    def wins(self, reason: str) -> bool:
        return self.outcome == (self.rules.players[self.before.turn], reason)

    # The pieces

    @property
    def own(self) -> int:
        return self.rules.owned(self.before, self.before.turn)

    @property
    def enemy(self) -> int:
        return union(self.rules.owned(self.before, n) for n in range(len(self.rules.players))) & ~self.own

    @cached_property
    def free(self) -> int:
        return self.rules.playable & ~union(1 << site for site in self.rules.occupants(self.before))

    def is_free(self, site: int) -> bool:
        return bool(self.free >> site & 1)

    def is_own(self, site: int) -> bool:
        return bool(self.own >> site & 1)

    def is_enemy(self, site: int) -> bool:
        return bool(self.enemy >> site & 1)

    # The move

    @cached_property
    def path(self) -> Line:
        return self.story.path

    @property
    def start(self) -> int:
        return self.path[0]

    @property
    def end(self) -> int:
        return self.path[-1]

    @cached_property
    def legs(self) -> list[Travel]:
        return self.story.of(Travel)

    @property
    def leg(self) -> Travel | None:
        """The move's one leg, if it has no more."""
        return self.legs[0] if len(self.legs) == 1 else None

    @property
    def shot(self) -> Shoot | None:
        return next(iter(self.story.of(Shoot)), None)

    @property
    def places(self) -> bool:
        return bool(self.story.of(Place))

    @property
    def taken(self) -> int:
        return self.story.removed.bit_count()

    @property
    def turned(self) -> int:
        return self.story.turned.bit_count()

    @property
    def is_step(self) -> bool:
        """Tells whether the piece goes to an empty neighbour and takes nothing."""
        near = self.board.neighbours[self.start] & self.free
        return bool(self.leg and near >> self.end & 1 and not self.taken)

    @property
    def is_straight(self) -> bool:
        """Tells whether the move is one leg along a line of the board."""
        return bool(self.leg) and self.board.between(self.start, self.end) is not None

    # The other moves

    @cached_property
    def choices(self) -> list["Shown[R]"]:
        return [Shown.of(self.rules, self.before, move) for move in self.rules.moves(self.before)]

    def paths_with(self, **options: object) -> set[Line]:
        """The legal moves if these options were otherwise."""
        rules = self.rules.variant(**options)
        return {rules.describe(self.before, move).path for move in rules.moves(self.before)}

    def is_legal_with(self, **options: object) -> bool:
        return self.path in self.paths_with(**options)


def every_step(shown: Shown[R]) -> Iterator[Hint]:
    """Yields each step that the moving piece could make."""
    return (Option(s.start, s.end) for s in shown.choices if s.path[:1] == shown.path[:1] and s.is_step)


def right_move(wrong: Shown[R]) -> Shown[R] | None:
    """The legal move that is most like one that is not allowed."""
    sites = wrong.board.sites

    def apart(a: int, b: int) -> float:
        return round(math.dist(sites[a].point, sites[b].point), 6)

    def unlikeness(right: Shown[R]) -> tuple[float, ...]:
        shared = sum(1 for _ in takewhile(bool, map(eq, right.path, wrong.path)))
        shots = apart(right.shot.end, wrong.shot.end) if right.shot and wrong.shot else 0
        kind = bool(right.taken) != bool(wrong.taken)
        return -shared, kind, apart(right.start, wrong.start) + apart(right.end, wrong.end), shots

    return min((right for right in wrong.choices if right.path), key=unlikeness, default=None)


def stops(shown: Shown[R]) -> Iterator[Hint]:
    ends = {s.end for s in shown.choices if s.path[:1] == shown.path[:1]}
    return (Stop(site) for site in shown.path[1:-1] if site in ends)


def links(board: Board, sites: int) -> Iterator[Hint]:
    """Yields a band between every two of these sites that are neighbours."""
    return (Band((a, b)) for a in bits(sites) for b in bits(board.neighbours[a] & sites) if a < b)


def farthest_ends(board: Board, start: int, ends: Container[int]) -> Iterator[Hint]:
    """Yields the farthest of these ends in each direction, as far as a close-up shows it."""
    for ray in board.rays[start].values():
        yield from [Option(start, end) for end in ray[:3] if end in ends][-1:]


def sows_enemy_pit(shown: Shown[R]) -> bool:
    return len(shown.story) == 1 and shown.is_enemy(shown.start)


def winning_bands(shown: Shown[R]) -> Iterator[Hint]:
    return map(Band, shown.rules.winning_chains(shown.after))


def the_move(shown: Shown[R]) -> int:
    """Returns the sites that take part in the move, for a close-up that needs no others."""
    return shown.story.touched


def the_winners(shown: Shown[R]) -> int:
    """The pieces of the side that has won."""
    assert shown.outcome and shown.outcome.winner
    return shown.rules.owned(shown.after, shown.rules.players.index(shown.outcome.winner))


def the_others(shown: Shown[R]) -> int:
    """The pieces of the side that does not move, and all that stands next to them."""
    return shown.enemy | spread(shown.enemy, shown.board.neighbours) & ~shown.free & shown.rules.playable


def counted(sites: Line) -> Iterator[Hint]:
    return (Count(site, str(number)) for number, site in enumerate(sites, 1))
