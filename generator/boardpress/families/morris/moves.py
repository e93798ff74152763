"""The moves, from tables that fill as play asks for them."""

from collections.abc import Sequence
from functools import lru_cache, partial

from boardpress.geometry.board import Board, Line, bits, mask, union
from boardpress.rules.model import Move
from boardpress.rules.tables import Memo, Placements

CHUNK = 12  # sites whose pieces are looked up at once
ENDS = 8  # the same for a piece that can go anywhere; fewer, as each start has a table of its own

Walker = tuple[int, int, Memo[int, tuple[Move, ...]]]  # a site, its neighbours, and its moves by their ends


class MoveTables:
    """A tally has two bits for each mill, which count one side's pieces in it. So tallies can be added."""

    def __init__(self, board: Board, mills: Sequence[int]) -> None:
        sites = list(bits(board.present))
        self._chunks = _chunks(sites, CHUNK)
        self._ends = _chunks(sites, ENDS)
        self._mills = mills
        self._in = [
            sum(1 << 2 * n for n, mill in enumerate(mills) if mill >> site & 1)
            for site in range(len(board.sites))
        ]
        self._ones = mask(range(0, 2 * len(mills), 2))
        self._move = lru_cache(4096)(Move)
        self._walkers = [
            (site, near, Memo(partial(self._plain, site))) for site, near in enumerate(board.neighbours)
        ]
        self._parts = Memo(self._part, 4 << CHUNK)
        self._named = Memo(self._mills_named)
        self._new = Placements(board)
        self._captures: Memo[Line, dict[int, Move]] = Memo(lambda path: {})  # by path, then by victim

    def _plain(self, start: int, ends: int) -> tuple[Move, ...]:
        return tuple([self._move((start, end)) for end in bits(ends)])

    def _part(self, pieces: int) -> tuple[int, tuple[Walker, ...], Line]:
        """Returns the tally of one chunk's pieces, those pieces from last to first, and their sites."""
        sites = tuple(bits(pieces))
        return sum([self._in[n] for n in sites]), tuple([self._walkers[n] for n in sites[::-1]]), sites

    def _mills_named(self, ones: int) -> tuple[int, list[int]]:
        """Returns the sites of the mills whose lower bit is set, and those mills."""
        mills = [self._mills[bit >> 1] for bit in bits(ones)]
        return union(mills), mills

    def _survey(self, pieces: int) -> tuple[int, Line]:
        """Returns the tally of these pieces, and their sites."""
        tally = 0
        sites: Line = ()
        for chunk in self._chunks:
            share, _, part = self._parts[pieces & chunk]
            tally += share
            sites += part
        return tally, sites

    def in_mills(self, pieces: int) -> int:
        tally = self._survey(pieces)[0]
        return self._named[tally >> 1 & tally & self._ones][0]

    def places(self, own: int, enemy: int, free: int) -> list[Move]:
        tally = self._survey(own)[0]
        closing = enemy and self._named[tally >> 1 & ~tally & self._ones][0] & free
        moves = self._taking((), closing, self._victims(enemy)) if closing else []
        return moves + self._new.on(free ^ closing)

    def steps(self, own: int, enemy: int, free: int, flying: bool) -> list[Move]:
        """Lists the steps or flights, from the last piece to the first. A piece's captures come first."""
        tally = 0
        walkers: tuple[Walker, ...] = ()
        for chunk in self._chunks:
            share, part, _ = self._parts[own & chunk]
            tally += share
            walkers = part + walkers
        gaps, pairs = self._named[tally >> 1 & ~tally & self._ones]  # the mills that lack one piece
        gaps &= free if enemy else 0
        moves: list[Move] = []
        victims: Line = ()
        for site, near, plain in walkers:
            ends = free if flying else free & near
            if ends & gaps:
                closing = 0
                for mill in pairs:
                    if not mill >> site & 1:
                        closing |= mill & ends
                if closing:
                    victims = victims or self._victims(enemy)
                    moves += self._taking((site,), closing, victims)
                    ends ^= closing
            if flying:
                for chunk in self._ends:
                    moves += plain[ends & chunk]
            elif ends:
                moves += plain[ends]
        return moves

    def _victims(self, enemy: int) -> Line:
        tally, sites = self._survey(enemy)
        if full := tally >> 1 & tally & self._ones:
            return self._survey(enemy ^ self._named[full][0])[1] or sites
        return sites

    def _taking(self, start: Line, ends: int, victims: Line) -> list[Move]:
        moves: list[Move] = []
        while ends:
            end = ends & -ends
            ends ^= end
            path = (*start, end.bit_length() - 1)
            known = self._captures[path]
            for victim in victims:
                try:
                    moves.append(known[victim])
                except KeyError:
                    moves.append(known.setdefault(victim, Move(path, 1 << victim)))
        return moves


def _chunks(sites: list[int], size: int) -> list[int]:
    return [mask(sites[n : n + size]) for n in range(0, len(sites), size)]
