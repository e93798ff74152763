"""Slide like a chess queen, then shoot an arrow from there in the same way. A side with no move loses.

The site just left counts as empty, so whoever can slide can also shoot. An arrow blocks its site for good.
"""

from collections.abc import Iterator, Sequence

from boardpress.geometry.board import Board, Line, bits
from boardpress.messages import Message
from boardpress.rules.base import Rules
from boardpress.rules.effects import Shoot, Story
from boardpress.rules.model import Move, Outcome, Position, Setup, Supply, new_move, next_position

ARROW = "N"


class Amazons(Rules):
    """Position.pieces holds light, dark and the arrows. A move's path is start, stop and the arrow's site."""

    boards = ("square",)
    symbols = "WB" + ARROW
    allows_holes = True

    def __init__(self, board: Board, setup: Setup) -> None:
        super().__init__(board, setup)
        self._rays = [[[(n, 1 << n) for n in ray] for ray in rays.values()] for rays in board.rays]

    def reach(self, site: int, free: int) -> list[int]:
        """Where a slide or a shot from this site can end."""
        ends = []
        for ray in self._rays[site]:
            for end, bit in ray:
                if not free & bit:
                    break
                ends.append(end)
        return ends

    def moves(self, position: Position) -> Sequence[Move]:
        free, reach = self.free(position), self.reach
        return [
            new_move(((start, stop, target), 0, ""))
            for start in bits(position.pieces[position.turn])
            for stop in reach(start, free)
            for target in reach(stop, free | 1 << start)
        ]

    def play(self, position: Position, move: Move) -> Position:
        (light, dark, arrows), turn, _ = position
        start, stop, target = move.path
        moved, arrows = 1 << start | 1 << stop, arrows | 1 << target
        pieces = (light, dark ^ moved, arrows) if turn else (light ^ moved, dark, arrows)
        return next_position((pieces, 1 - turn, ()))

    def outcome(self, position: Position) -> Outcome | None:
        free = self.free(position)
        if any(self.board.neighbours[site] & free for site in bits(position.pieces[position.turn])):
            return None
        return Outcome(self.players[1 - position.turn], "no move")

    def notation(self, move: Move) -> str:
        return "{}-{}/{}".format(*(self.board.sites[site].name for site in move.path))

    def describe(self, position: Position, move: Move) -> Story:
        return self.attempt(position, move.path)

    def attempt(self, position: Position, sites: Line) -> Story:
        """A third site is the arrow's."""
        if len(sites) != 3:
            return super().attempt(position, sites)
        _, stop, target = sites
        shot = Shoot(stop, target, self.board.between(stop, target) or (), ARROW)
        return Story([*self.legs(sites[:2]), shot])

    def start_faults(self) -> Iterator[Message]:
        yield from super().start_faults()
        for player, count in enumerate(self.counts(self.start)):
            if not count:
                yield Message("amazons.no-amazon", side=self.side(player))

    def conserves(self, before: Position, move: Move, after: Position) -> bool:
        filled = self.free(before).bit_count() - self.free(after).bit_count()
        return self.counts(before) == self.counts(after) and filled == 1

    def has_pieces_for(self, position: Position) -> bool:
        return super().has_pieces_for(position) and position.pieces[2].bit_count() <= self.supply()[2].number

    def supply(self) -> list[Supply]:
        """An arrow for every site on which no amazon stands."""
        arrows = self.playable.bit_count() - sum(self.counts(self.start))
        return [*super().supply(), Supply(self.look(ARROW), arrows)]
