"""Mancala and Kalah.

A sowing that laps the board also sows the pit that it came from. When a row is empty, each side
stores what is left on its own row.
"""

from collections.abc import Iterator, Sequence
from itertools import compress, cycle, islice

from boardpress.errors import Message
from boardpress.geometry.board import Board, Line
from boardpress.rules.base import Rules
from boardpress.rules.model import Choice, Move, Outcome, Position, Setup, Supply


class Sowing(Rules):
    family = "sowing"
    group = "sowing"
    boards = ("pits",)
    choices = {"empty_capture": Choice(True), "extra_turn": Choice(True)}
    players = ("S", "N")

    def __init__(self, board: Board, setup: Setup) -> None:
        super().__init__(board, setup)
        self.pits = pits = board.size[0]
        self.stores = (pits, 2 * pits + 1)
        self._rows = (slice(0, pits), slice(pits + 1, 2 * pits + 1))
        sites = range(len(board.sites))
        self._moves = [[Move((pit,)) for pit in sites[row]] for row in self._rows]
        self._laps = [
            [n for n in (*sites[pit + 1 :], *sites[: pit + 1]) if n != self.stores[pit <= pits]]
            for pit in sites
        ]
        self._empty_capture = self.options["empty_capture"]
        self._extra_turn = self.options["extra_turn"]

    def moves(self, position: Position) -> Sequence[Move]:
        seeds, turn, _ = position
        if not any(seeds[self._rows[1 - turn]]):
            return ()
        return list(compress(self._moves[turn], seeds[self._rows[turn]]))

    def sown(self, position: Position, move: Move) -> list[int]:
        """The sites that get a seed, in order."""
        pit = move.path[0]
        count, lap = position.pieces[pit], self._laps[pit]
        return lap[:count] if count <= len(lap) else list(islice(cycle(lap), count))

    def play(self, position: Position, move: Move) -> Position:
        seeds, turn = list(position.pieces), position.turn
        seeds[move.path[0]] = 0
        for last in self.sown(position, move):
            seeds[last] += 1
        pits, store = self.pits, self.stores[turn]
        if seeds[last] == 1 and 0 < store - last <= pits:
            opposite = 2 * pits - last
            if seeds[opposite] or self._empty_capture:
                seeds[store] += 1 + seeds[opposite]
                seeds[last] = seeds[opposite] = 0
        if not (any(seeds[:pits]) and any(seeds[pits + 1 : -1])):
            seeds = [*[0] * pits, sum(seeds[: pits + 1]), *[0] * pits, sum(seeds[pits + 1 :])]
        return Position(tuple(seeds), turn if last == store and self._extra_turn else 1 - turn)

    def harvested(self, position: Position, move: Move) -> tuple[int, ...]:
        """The two pits that a sowing captures, if it does."""
        sown = self.sown(position, move)
        last, opposite = sown[-1], 2 * self.pits - sown[-1]
        seeds = [
            sown.count(site) + count * (site != move.path[0]) for site, count in enumerate(position.pieces)
        ]
        lands = seeds[last] == 1 and 0 < self.stores[position.turn] - last <= self.pits
        return (last, opposite) if lands and (seeds[opposite] or self._empty_capture) else ()

    def outcome(self, position: Position) -> Outcome | None:
        return None if self.moves(position) else self.leader(self.counts(position), "most seeds")

    def position(self, cells: Sequence[str], turn: int, hand: tuple[int, ...] | None = None) -> Position:
        return Position(tuple(map(int, cells)), turn)

    def occupants(self, position: Position) -> dict[int, str]:
        return {site: str(count) for site, count in enumerate(position.pieces) if count}

    def cells(self, position: Position) -> list[str]:
        return [str(count) for count in position.pieces]

    def counts(self, position: Position) -> tuple[int, ...]:
        return sum(position.pieces[: self.pits + 1]), sum(position.pieces[self.pits + 1 :])

    def look(self, symbol: str) -> str:
        return "seed"

    def image(self, position: Position, motion: Line, shift: int) -> Position:
        seeds = (count for _, count in sorted(zip(motion, position.pieces)))
        return Position(tuple(seeds), (position.turn + shift) % 2)

    def faults(self, position: Position) -> Iterator[Message]:
        return iter(())

    def conserves(self, before: Position, move: Move, after: Position) -> bool:
        kept = all(after.pieces[store] >= before.pieces[store] for store in self.stores)
        return kept and sum(after.pieces) == sum(before.pieces)

    def supply(self) -> list[Supply]:
        return [Supply("seed", sum(self.start.pieces))]

    def facts(self) -> dict[str, object]:
        in_pits = {count for row in self._rows for count in self.start.pieces[row]}
        even = len(in_pits) == 1 and not any(self.start.pieces[store] for store in self.stores)
        return {"pits": self.pits, "seeds_per_pit": in_pits.pop() if even else 0, "lap": 2 * self.pits + 1}

    def winnings(self, before: Position, move: Move) -> int:
        """How many seeds a move brings into the own store."""
        store = self.stores[before.turn]
        return self.play(before, move).pieces[store] - before.pieces[store]
