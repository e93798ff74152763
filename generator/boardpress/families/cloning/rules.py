"""Add a disc beside your own, or jump two steps. Jumps cross anything, holes included."""

from collections.abc import Sequence

from boardpress.geometry.board import Board, bits, mask
from boardpress.geometry.outline import OTHER_BOARDS
from boardpress.rules.base import Turning
from boardpress.rules.model import PASS, Choice, Move, Outcome, Position, Setup
from boardpress.rules.tables import Placements, arrive, board_facts, moves_from, spread


class Cloning(Turning):
    boards = ("square", *OTHER_BOARDS)
    choices = {"bent_jumps": Choice(False)}
    can_cycle = True

    def __init__(self, board: Board, setup: Setup) -> None:
        super().__init__(board, setup)
        self._placements = Placements(board)
        self._reach = [self._jump_targets(site) for site in range(len(board.sites))]
        self._jumps = [moves_from(site, targets) for site, targets in enumerate(self._reach)]

    def _jump_targets(self, site: int) -> int:
        near = self.board.neighbours[site]
        if self.options["bent_jumps"]:
            return spread(near, self.board.neighbours) & ~near & ~(1 << site)
        return mask(ray[1] for ray in self.board.rays[site].values() if len(ray) > 1)

    def _moves(self, own: int, free: int) -> list[Move]:
        beside, neighbours = 0, self.board.neighbours
        jumps: list[Move] = []
        for site in bits(own):
            beside |= neighbours[site]
            if targets := self._reach[site] & free:
                jumps += self._jumps[site](targets)
        return self._placements.on(beside & free) + jumps

    def moves(self, position: Position) -> Sequence[Move]:
        pieces, turn, _ = position
        own, enemy = pieces[turn], pieces[1 - turn]
        if not own or not enemy:
            return ()
        free = self.playable & ~(own | enemy)
        return self._moves(own, free) or ((PASS,) if self._moves(enemy, free) else ())

    def play(self, position: Position, move: Move) -> Position:
        return arrive(position, move, self.board.neighbours[move.path[-1]] if move.path else 0)

    def outcome(self, position: Position) -> Outcome | None:
        if self.moves(position):
            return None
        return self.leader(self.counts(position), "most pieces" if all(position.pieces) else "no pieces")

    def facts(self) -> dict[str, object]:
        return board_facts(self.board)
