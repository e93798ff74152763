"""Look-up tables that are computed once per board."""

from collections.abc import Sequence

from boardpress.geometry.board import Board, bits
from boardpress.rules.model import Move


class Placements:
    """Turns a mask into the moves that put a new piece on its sites, a byte at a time."""

    def __init__(self, board: Board) -> None:
        self._bytes = []
        for first in range(0, len(board.sites), 8):
            table: list[tuple[Move, ...]] = [()]
            for site in range(first, first + 8):
                move = (Move((site,)),)
                table += [moves + move for moves in table]
            self._bytes.append(table)

    def on(self, sites: int) -> list[Move]:
        moves: list[Move] = []
        for table in self._bytes:
            moves += table[sites & 255]
            sites >>= 8
        return moves


def moves_from(site: int, targets: int) -> dict[int, Move]:
    """The plain moves from a site, by the bit of their target."""
    return {1 << target: Move((site, target)) for target in bits(targets)}


def flood(seeds: int, within: int, neighbours: Sequence[int]) -> int:
    """The sites of `within` that hang together with `seeds`."""
    reached = frontier = seeds
    while frontier:
        site = frontier.bit_length() - 1
        new = neighbours[site] & within & ~reached
        reached |= new
        frontier ^= 1 << site | new
    return reached


def spread(sites: int, neighbours: Sequence[int]) -> int:
    """Every site next to one of `sites`."""
    near = 0
    for site in bits(sites):
        near |= neighbours[site]
    return near
