"""Fill the free cells at random, many times, and see who joins and which cells decide it.

A cell is one long number with a bit for each filling, so that all the fillings are flooded at once.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random

from boardpress.families.connecting.rules import Connecting
from boardpress.geometry.board import bits
from boardpress.rules.model import Move, Position
from boardpress.rules.strategy import Strategy

FILLINGS = 1536
ALL = (1 << FILLINGS) - 1
CARELESS = ALL >> FILLINGS * 7 // 8  # fillings in which nobody defends a bridge
WIDTH = 6  # cells that the search tries


class ConnectingStrategy(Strategy[Connecting]):
    sorts = True

    def __init__(self, rules: Connecting) -> None:
        super().__init__(rules)
        board = rules.board
        self.cost = 20 + len(board.sites) * board.size[0] // 2
        rng = Random(0)
        self._chance = [rng.getrandbits(FILLINGS) for _ in board.sites]
        self._near = [tuple(bits(sites)) for sites in board.neighbours]
        self._bridges = [list(self._bridges_of(player)) for player in (0, 1)]
        self._filled = lru_cache(4096)(self._fill)

    def _bridges_of(self, player: int) -> Iterator[tuple[int, int, int, int]]:
        """Two neighbours, their mask, and what they join: two pieces, or a piece and the player's edge."""
        neighbours, edges = self.rules.board.neighbours, (self.rules.sources, self.rules.goals)
        for one, near in enumerate(neighbours):
            for other in bits(near >> one << one):
                pair, ends = 1 << one | 1 << other, near & neighbours[other]
                if ends.bit_count() == 2 or any(edge[player] & pair == pair for edge in edges):
                    yield one, other, pair, ends

    def _fill(self, pieces: tuple[int, ...], turn: int) -> tuple[list[int], int]:
        """For each cell the fillings in which it is light, and those that light wins."""
        light, dark = pieces
        cells = [ALL if light >> n & 1 else 0 if dark >> n & 1 else c for n, c in enumerate(self._chance)]
        used = light | dark
        for player in (turn, 1 - turn):
            lacking = ~pieces[player]
            for one, other, pair, ends in self._bridges[player]:
                if not (pair & used or ends & lacking):  # whoever takes one is answered with the other
                    cells[other] = cells[other] & CARELESS | (cells[one] | CARELESS) ^ ALL
                    used |= pair
        return cells, self._joined(cells, ~dark)

    def _joined(self, cells: list[int], usable: int) -> int:
        near, reached = self._near, [0] * len(cells)
        news = list(bits(self.rules.sources[0] & usable))
        for site in news:
            reached[site] = cells[site]
        waiting = set(news)
        for site in news:
            waiting.discard(site)
            here = reached[site]
            for other in near[site]:
                was = reached[other]
                if (now := here & cells[other] | was) != was:
                    reached[other] = now
                    if other not in waiting:
                        waiting.add(other)
                        news.append(other)
        won = 0
        for site in bits(self.rules.goals[0]):
            won |= reached[site]
        return won

    def worth(self, position: Position, player: int) -> int:
        lead = 2 * self._filled(position.pieces, position.turn)[1].bit_count() - FILLINGS
        return -lead if player else lead

    def candidates(self, position: Position, moves: Sequence[Move]) -> Sequence[Move]:
        """The cells whose colour goes with winning the most."""
        cells, won = self._filled(position.pieces, position.turn)
        wins = won.bit_count()
        if wins in (0, FILLINGS):
            return moves

        def influence(move: Move) -> int:
            cell = cells[move.path[0]]
            return (cell & won).bit_count() * FILLINGS - cell.bit_count() * wins

        return sorted(moves, key=influence, reverse=True)[:WIDTH]
