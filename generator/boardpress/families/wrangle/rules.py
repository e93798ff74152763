"""A slide runs until it is blocked, and a side with no pieces plays on."""

from collections.abc import Sequence

from boardpress.geometry.board import Board, bits
from boardpress.geometry.outline import OTHER_BOARDS
from boardpress.rules.base import Turning
from boardpress.rules.model import Move, Outcome, Position, Setup
from boardpress.rules.tables import Memo, Placements, arrive, board_facts


class Wrangle(Turning):
    boards = ("square", *OTHER_BOARDS)
    can_cycle = True

    def __init__(self, board: Board, setup: Setup) -> None:
        super().__init__(board, setup)
        self._placements = Placements(board)
        self._slides = Memo(self._slides_from)

    def _slides_from(self, site: int) -> list[list[tuple[int, Move]]]:
        """For each direction, the bit of each site ahead with the slide that ends there."""
        return [[(1 << end, Move((site, end))) for end in ray] for ray in self.board.rays[site].values()]

    def moves(self, position: Position) -> Sequence[Move]:
        free = self.free(position)
        moves = self._placements.on(free)
        for site in bits(position.pieces[position.turn]):
            if not self.board.neighbours[site] & free:
                continue
            for ray in self._slides[site]:
                longest = None
                for end, slide in ray:
                    if not free & end:
                        break
                    longest = slide
                if longest:
                    moves.append(longest)
        return moves

    def play(self, position: Position, move: Move) -> Position:
        near = self.board.neighbours[move.path[-1]]
        turns = len(move.path) == 2 or near & position.pieces[position.turn]
        return arrive(position, move, near if turns else 0)

    def outcome(self, position: Position) -> Outcome | None:
        if self.free(position):
            return None
        return self.leader(self.counts(position), "most pieces")

    def facts(self) -> dict[str, object]:
        return board_facts(self.board)
