"""Sow past the stores and the emptied pit; harvest twos and threes backwards along the enemy's row.

A move that would take all the enemy's seeds is legal, and takes none. An empty row must be fed; if it
cannot be, each side stores its own row. So it does when play is stopped as endless.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, islice

from boardpress.geometry.board import Board
from boardpress.messages import Message
from boardpress.rules.effects import Remove, Sow, Story
from boardpress.rules.features import Features
from boardpress.rules.model import Move, Position, next_position
from boardpress.rules.seeds import FIELD, FULL, Seeded

RIPE = (2, 3)


class Oware(Seeded):
    boards = ("pits",)
    can_cycle = True
    leader_wins_if_stopped = True

    def sown(self, pit: int, count: int) -> list[int]:
        ring = [*self._rows[0], *self._rows[1]]
        at = ring.index(pit)
        return list(islice(cycle(ring[at + 1 :] + ring[:at]), count))

    def _stored(self, seeds: int) -> tuple[int, int]:
        return seeds >> self.stores[0] * FIELD & FULL, seeds >> self.stores[1] * FIELD

    def _is_won(self, seeds: int) -> bool:
        return 2 * max(self._stored(seeds)) > seeds % FULL  # the remainder is the sum of the fields

    def _open_moves(self, seeds: int, turn: int) -> Sequence[Move]:
        moves = self._choices(seeds + self._carry & self._top_bits[turn])
        if seeds & self._row_fields[1 - turn]:
            return moves
        store = self.stores[turn]
        return [move for move in moves if seeds >> move.path[0] * FIELD & FULL >= store - move.path[0]]

    def moves(self, position: Position) -> Sequence[Move]:
        (seeds,), turn, _ = position
        return () if self._is_won(seeds) else self._open_moves(seeds, turn)

    def _sow(self, position: Position, move: Move) -> tuple[int, list[int]]:
        """The seeds after the sowing, and the enemy's ripe pits from the last one backwards."""
        (seeds,), turn, _ = position
        pit = move.path[0]
        change, last = self._sowings(pit, seeds >> pit * FIELD & FULL)
        seeds += change
        ripe = []
        while last in self._rows[1 - turn] and seeds >> last * FIELD & FULL in RIPE:
            ripe.append(last)
            last -= 1
        return seeds, ripe

    def _leaves_none(self, seeds: int, ripe: list[int], turn: int) -> bool:
        return not seeds & self._row_fields[1 - turn] & ~sum(FULL << pit * FIELD for pit in ripe)

    def forfeits(self, position: Position, move: Move) -> bool:
        """Whether the move would harvest all that the enemy has."""
        seeds, ripe = self._sow(position, move)
        return bool(ripe) and self._leaves_none(seeds, ripe, position.turn)

    def describe(self, position: Position, move: Move) -> Story:
        ripe = [] if self.forfeits(position, move) else self._sow(position, move)[1]
        pit, store = move.path[0], self.stores[position.turn]
        sown = self.sown(pit, self.seeds(position)[pit])
        return Story([Sow(pit, tuple(sown)), *(Remove(site, store) for site in ripe)])

    def play(self, position: Position, move: Move) -> Position:
        turn = position.turn
        seeds, ripe = self._sow(position, move)
        if ripe and not self._leaves_none(seeds, ripe, turn):
            for site in ripe:
                count = seeds >> site * FIELD & FULL
                seeds += (count << self.stores[turn] * FIELD) - (count << site * FIELD)
        if not (seeds & self._row_fields[turn] or self._is_won(seeds) or self._open_moves(seeds, 1 - turn)):
            seeds = self._swept(seeds)
        return next_position(((seeds,), 1 - turn, ()))

    def gains(self, position: Position) -> tuple[int, ...]:
        return (sum(self._stored(position.pieces[0])),)

    def facts(self) -> dict[str, object]:
        return super().facts() | {"lap": 2 * self.pits}

    def features(self, board: Board) -> Features:
        return replace(super().features(board), skips_stores=True)

    def store_name(self, player: int) -> Message:
        return Message("oware.board.store", side=self.side(player))
