"""Step to any neighbour, or capture round a loop. The own start counts as empty."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

from boardpress.geometry.board import Board, Line, bits, mask
from boardpress.rules.base import Capturing
from boardpress.rules.effects import Remove, Story, Travel
from boardpress.rules.model import Move, Position, Setup
from boardpress.rules.tables import moves_from


class Surakarta(Capturing):
    boards = ("surakarta",)
    leader_wins_if_stopped = True

    def __init__(self, board: Board, setup: Setup) -> None:
        super().__init__(board, setup)
        self._steps = [moves_from(site, near) for site, near in enumerate(board.neighbours)]
        # For each site: a whole circuit as seen from there, and the points that precede its first loop.
        self._rounds: list[list[tuple[Line, int]]] = [[] for _ in board.sites]
        side = board.size[0]
        for track in board.tracks:
            circuit = tuple(site for line in track.lines for site in line)
            for way in (circuit, circuit[::-1]):
                for n, site in enumerate(way):
                    ahead = way[n + 1 :] + way[:n]
                    self._rounds[site].append((ahead, mask(ahead[: side - 1 - n % side])))

    def moves(self, position: Position) -> Sequence[Move]:
        own, enemy = position.pieces[position.turn], position.pieces[1 - position.turn]
        if not enemy:
            return ()
        used, near = own | enemy, self.board.neighbours
        free = self.playable ^ used
        moves = []
        for site in bits(own):
            moves += self._steps[site](near[site] & free)
            moves += self._captures(site, enemy, used ^ 1 << site)
        return moves

    def _captures(self, site: int, enemy: int, used: int) -> list[Move]:
        """Lists one capture for each target, by the shortest way."""
        ways: dict[int, Line] = {}
        for ahead, before_loop in self._rounds[site]:
            if used & before_loop:
                continue
            for n, point in enumerate(ahead):
                if used >> point & 1:
                    if enemy >> point & 1:
                        way = (site, *ahead[: n + 1])
                        ways[point] = min(ways.get(point, way), way, key=len)
                    break
        return [Move(way, 1 << target) for target, way in ways.items()] if ways else []

    def loops(self, way: Line) -> int:
        """Counts the loops that a way passes through."""
        ends = [{loop.start, loop.end} for track in self.board.tracks for loop in track.loops]
        return sum(set(step) in ends for step in pairwise(way))

    def notation(self, move: Move) -> str:
        return self.ends_notation(move)

    def describe(self, position: Position, move: Move) -> Story:
        if not move.taken:
            return super().describe(position, move)
        start, *via, end = move.path
        return Story([Travel(start, end, tuple(via), looped=True), Remove(end)])

    def attempt(self, position: Position, sites: Line) -> Story:
        """An attempted capture goes round the loops, if only other pieces are in its way."""
        start, end = sites[0], sites[-1]
        target = position.pieces[1 - position.turn] & 1 << end
        if len(sites) == 2 and (ways := self._captures(start, target, target)):
            return Story([Travel(start, end, ways[0].path[1:-1], looped=True)])
        return super().attempt(position, sites)

    def choose(self, position: Position, moves: Sequence[Move], rng: Random) -> Move:
        # Captures are few among the steps, so blind play would mostly end by the 50-move rule.
        captures = [move for move in moves if move.taken]
        return rng.choice(captures if captures and rng.random() < 0.5 else moves)
