"""Look-up tables that are computed once per board, and the work on masks that families share."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, Generic, TypeVar

from boardpress.geometry.board import Board, bits, mask
from boardpress.rules.model import Move, Position, new_move, next_position

K = TypeVar("K")
V = TypeVar("V")


class Memo(dict[K, V], Generic[K, V]):
    """A table that fills as play asks for it, so it costs nothing to load. When full it starts afresh."""

    __slots__ = ("_most", "_work_out")

    def __init__(self, work_out: Callable[[K], V], most: int = 4096) -> None:
        self._work_out, self._most = work_out, most

    def __missing__(self, key: K) -> V:
        if len(self) >= self._most:
            self.clear()
        self[key] = found = self._work_out(key)
        return found


class ByBit(Generic[V]):
    """Gives values a bit each, so that a mask can choose among them.

    For a mask with few bits this plain loop is quicker than tables of ready lists.
    """

    def __init__(self, values: Mapping[int, V]) -> None:
        # By the length of a mask: the value of its highest bit, and all the bits below that one.
        self._highest: list[Any] = [None] * (max(values, default=0) + 2)
        for bit, value in values.items():
            self._highest[bit + 1] = value, _below(bit)

    def listed(self, chosen: int) -> list[V]:
        """The chosen values, from the lowest bit to the highest."""
        found, highest = [], self._highest
        while chosen:
            value, below = highest[chosen.bit_length()]
            found.append(value)
            chosen &= below
        found.reverse()
        return found


@cache  # so that all tables share these long numbers
def _below(bit: int) -> int:
    return (1 << bit) - 1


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
        self._bytes += [[()]] * (8 - len(self._bytes))
        self._size = len(self._bytes)

    def on(self, sites: int) -> list[Move]:
        if self._size > 8:
            moves: list[Move] = []
            for table, byte in zip(self._bytes, sites.to_bytes(self._size, "little")):
                moves += table[byte]
            return moves
        # Most boards fit into eight bytes, and written out this takes half the time.
        a, b, c, d, e, f, g, h = self._bytes
        i, j, k, m, n, o, p, q = sites.to_bytes(8, "little")
        return [*a[i], *b[j], *c[k], *d[m], *e[n], *f[o], *g[p], *h[q]]


def moves_from(site: int, targets: int) -> Callable[[int], list[Move]]:
    """A function that lists the plain moves from a site to any part of `targets`."""
    return ByBit({target: new_move(((site, target), 0, "")) for target in bits(targets)}).listed


def arrive(position: Position, move: Move, reach: int) -> Position:
    """Places or moves a two-sided piece, and turns the enemies on `reach`."""
    pieces, turn, _ = position
    turned = pieces[1 - turn] & reach
    own, enemy = pieces[turn] | turned, pieces[1 - turn] ^ turned
    for site in move.path:
        own ^= 1 << site
    return next_position(((enemy, own) if turn else (own, enemy), 1 - turn, ()))


def corners(board: Board) -> int:
    """Returns the sites with the fewest neighbours that no line passes through, or 0 if any is cut away."""
    inner = mask(site for line in board.lines for site in line[1:-1])
    ends = {
        site: board.neighbours[site].bit_count() for site in bits((board.dark or board.everywhere) & ~inner)
    }
    found = mask(site for site, count in ends.items() if count == min(ends.values()))
    if follows_lines(board):  # a line may also end in the middle of the board
        found &= mask(row[end] for row in (board.rows[0], board.rows[-1]) for end in (0, -1))
    return 0 if found & board.absent else found


def has_diagonals(board: Board) -> bool:
    """Whether cells that only touch at a corner are neighbours, which a page has to say."""
    return board.has_cells and not board.staggered


def follows_lines(board: Board) -> bool:
    """Whether only the drawn lines tell which points are neighbours."""
    return not board.has_cells and not board.staggered


@lru_cache(maxsize=16)  # every sentence about a game has them among its facts
def joints(board: Board) -> int:
    """Returns the sites where two listed lines meet end to end, so that they look like one."""
    return mask(
        site
        for site, rays in enumerate(board.rays)
        for (dx, dy), ray in rays.items()
        if (-dx, -dy) in rays and len(board.rays[ray[0]][-dx, -dy]) == 1
    )


def board_facts(board: Board) -> dict[str, object]:
    """The facts with which a sentence suits squares, hexagons and lines alike."""
    return {"diagonals": has_diagonals(board), "lined": follows_lines(board), "cells": board.has_cells}


def breaks(board: Board, holes: int) -> int:
    """Returns the holes that interrupt a line. Listed lines run on across their holes."""
    return holes & mask(site for line in board.lines for site in line)


def flood(seeds: int, within: int, neighbours: Sequence[int]) -> int:
    """Returns the sites of `within` that are connected to `seeds`."""
    frontier, rest = seeds, within & ~seeds
    while frontier:
        site = frontier.bit_length() - 1
        new = neighbours[site] & rest
        rest ^= new
        frontier ^= 1 << site | new
    return seeds | within ^ rest


def spread(sites: int, neighbours: Sequence[int]) -> int:
    """Returns every site next to one of `sites`."""
    near = 0
    while sites:
        site = sites.bit_length() - 1
        near |= neighbours[site]
        sites ^= 1 << site
    return near
