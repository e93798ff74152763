"""Capture the row that you approach or withdraw from. A chain never revisits a point."""

from collections.abc import Iterator, Sequence

from boardpress.geometry.board import Board, Coord, Line, bits
from boardpress.geometry.outline import OTHER_BOARDS
from boardpress.rules.base import CHAIN_LIMIT, Capturing, too_many_chains
from boardpress.rules.effects import Travel
from boardpress.rules.model import Choice, Move, Position, Setup, new_move
from boardpress.rules.tables import board_facts, moves_from

# A step that could capture has the bits of its end and of its first victim, its direction, the sites on which
# its victims would stand, and its tag: A for an approach, and W for a withdrawal.
Step = tuple[int, int, Coord, Line, str]


class Fanorona(Capturing):
    boards = OTHER_BOARDS
    allows_holes = True
    choices = {"must_continue": Choice(True), "same_direction": Choice(True)}

    def __init__(self, board: Board, setup: Setup) -> None:
        super().__init__(board, setup)
        self._plain = [moves_from(site, near) for site, near in enumerate(board.neighbours)]
        self._steps = [list(self._capturing_steps(site)) for site in range(len(board.sites))]

    def _capturing_steps(self, site: int) -> Iterator[Step]:
        for (dx, dy), ray in self.board.rays[site].items():
            for tag, line in (("A", ray[1:]), ("W", self.board.rays[ray[0]][-dx, -dy][1:])):
                if line:
                    yield 1 << ray[0], 1 << line[0], (dx, dy), line, tag

    def moves(self, position: Position) -> Sequence[Move]:
        own, enemy = position.pieces[position.turn], position.pieces[1 - position.turn]
        if not enemy:
            return ()
        free, near = self.playable & ~(own | enemy), self.board.neighbours
        movers = [site for site in bits(own) if near[site] & free]
        captures: list[Move] = []
        for site in movers:
            self._extend(new_move(((site,), 0, "")), None, enemy, free, captures)
        return captures or [step for site in movers for step in self._plain[site](near[site] & free)]

    def _captures(self, site: int, enemy: int, free: int) -> Iterator[tuple[Coord, int, int, str]]:
        """Each capturing step from a site: its direction, its end, the row taken, and how."""
        for end, victim, direction, line, tag in self._steps[site]:
            if free & end and enemy & victim:
                yield direction, end.bit_length() - 1, _row(line, enemy), tag

    def _extend(self, move: Move, last: Coord | None, enemy: int, free: int, moves: list[Move]) -> None:
        """Add every chain that begins with `move`. Touched points are left out of `free`."""
        known = len(moves)
        for direction, end, row, tag in self._captures(move.path[-1], enemy, free):
            if direction != last or self.options["same_direction"]:
                longer = new_move(((*move.path, end), move.taken | row, move.tags + tag))
                self._extend(longer, direction, enemy ^ row, (free | row) ^ 1 << end, moves)
        if move.taken and (len(moves) == known or not self.options["must_continue"]):
            if len(moves) >= CHAIN_LIMIT:
                raise too_many_chains()
            moves.append(move)

    def takings(self, position: Position, move: Move, legs: Sequence[Travel]) -> list[int]:
        enemy, rows = position.pieces[1 - position.turn], []
        for leg, way in zip(legs, move.tags):
            captures = self._captures(leg.start, enemy, 1 << leg.end)
            rows.append(next(row for _, _, row, tag in captures if tag == way))
            enemy ^= rows[-1]
        return rows

    def notation(self, move: Move) -> str:
        first, *rest = (self.board.sites[site].name for site in move.path)
        return "-".join([first, *(name + tag for name, tag in zip(rest, move.tags or [""]))])

    def facts(self) -> dict[str, object]:
        return board_facts(self.board)


def _row(line: Line, enemy: int) -> int:
    row = 0
    for site in line:
        if not enemy >> site & 1:
            break
        row |= 1 << site
    return row
