"""The moves of Mill, from tables that fill as play asks for them."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from operator import itemgetter

from boardpress.geometry.board import Board, Line, bits, mask
from boardpress.rules.model import Move
from boardpress.rules.tables import ByBit, Memo, Placements

CHUNK = 12  # sites whose pieces are looked up at once
ENDS = 8  # the same for the ends of a flight; fewer, as each start has a table of its own

Captures = Memo[int, Move]  # those with one path, by the site of the piece that they take
Victims = Callable[[Captures], Sequence[Move]]  # picks the legal ones


class MoveTables:
    """A set of sites has a summary: one long number, which is the sum of its sites' summaries.

    The lowest field has a bit for each step that starts on one of the sites, and the next field has a bit for
    each step that ends on one. Above them, two bits for each mill count how many of its sites are in the set.
    """

    def __init__(self, board: Board, mills: Sequence[int]) -> None:
        sites, count = list(bits(board.present)), len(board.sites)
        steps = [(start, end) for start in reversed(sites) for end in bits(board.neighbours[start])]
        self._chunks, self._ends = _chunks(sites, CHUNK), _chunks(sites, ENDS)
        self._field, self._all_steps = len(steps), (1 << len(steps)) - 1
        by_bit = {2 * (len(steps) + n): mill for n, mill in enumerate(mills)}
        self._counts = mask(by_bit)  # the lower bit of each mill's count
        self._of_site = _site_summaries(count, steps, by_bit)
        # Lists the mills whose bits are set, each with the steps that enter it from outside.
        self._mills = ByBit({bit: (mill, self._steps_into(mill)) for bit, mill in by_bit.items()}).listed
        self._steps = ByBit({n: Move(step) for n, step in enumerate(steps)}).listed
        self._shares = Memo(self._share, 2 << CHUNK)
        self._listed: Memo[int, Line] = Memo(lambda part: tuple(bits(part)), 2 << CHUNK)
        self._placements = Placements(board)
        self._move = lru_cache(4096)(Move)
        self._flights = [Memo(partial(self._plain_flights, start)) for start in range(count)]
        self._captures: Memo[Line, Captures] = Memo(lambda path: Memo(lambda victim: Move(path, 1 << victim)))

    def _share(self, part: int) -> int:
        return sum([self._of_site[site] for site in bits(part)])

    def _plain_flights(self, start: int, ends: int) -> tuple[Move, ...]:
        return tuple([self._move((start, end)) for end in bits(ends)])

    def _steps_into(self, mill: int) -> int:
        summary = self._share(mill)
        return summary >> self._field & ~summary & self._all_steps

    def _sites_of_mills(self, counts: int) -> int:
        sites = 0
        for mill, _ in self._mills(counts):
            sites |= mill
        return sites

    def _summary(self, sites: int) -> int:
        summary = 0
        for chunk in self._chunks:
            summary += self._shares[sites & chunk]
        return summary

    def _sites(self, sites: int) -> Line:
        listed: Line = ()
        for chunk in self._chunks:
            listed += self._listed[sites & chunk]
        return listed

    def in_mills(self, pieces: int) -> int:
        summary = self._summary(pieces)
        return self._sites_of_mills(summary >> 1 & summary & self._counts)

    def places(self, own: int, enemy: int, free: int) -> list[Move]:
        closing = enemy and self._sites_of_mills(self._summary(own) >> 1 & self._counts) & free
        plain = self._placements.on(free ^ closing)
        return self._taking((), closing, enemy) + plain if closing else plain

    def steps(self, own: int, enemy: int, free: int) -> list[Move]:
        """The pieces move from the last to the first, and each one's captures come before its plain steps."""
        mine = empty = 0
        for chunk in self._chunks:
            mine += self._shares[own & chunk]
            empty += self._shares[free & chunk]
        possible = mine & empty >> self._field & self._all_steps
        closing = 0
        for _, entering in self._mills(mine >> 1 & self._counts):
            closing |= possible & entering
        if not (closing and enemy):
            return self._steps(possible)
        plain, victims = possible ^ closing, self._victims(enemy)
        moves = self._steps(plain)
        for step in self._steps(closing)[::-1]:
            summary = self._of_site[step.path[0]]  # its lowest bit is that piece's first step
            earlier = (plain & summary - 1 & ~summary).bit_count()
            moves[earlier:earlier] = victims(self._captures[step.path])
        return moves

    def flights(self, own: int, enemy: int, free: int) -> list[Move]:
        """Lists the moves of pieces that can go anywhere, in the same order as steps."""
        mills = self._mills(self._summary(own) >> 1 & self._counts) if enemy else []
        moves: list[Move] = []
        for start in self._sites(own)[::-1]:
            ends, plain = free, self._flights[start]
            for mill, _ in mills:
                if not mill >> start & 1:
                    ends &= ~mill
            if ends != free:
                moves += self._taking((start,), free ^ ends, enemy)
            for chunk in self._ends:
                moves += plain[ends & chunk]
        return moves

    def _taking(self, start: Line, ends: int, enemy: int) -> list[Move]:
        victims = self._victims(enemy)
        moves: list[Move] = []
        for end in self._sites(ends):
            moves += victims(self._captures[(*start, end)])
        return moves

    def _victims(self, enemy: int) -> Victims:
        """A piece in a mill is safe unless all are."""
        sites = self._sites(enemy ^ self.in_mills(enemy) or enemy)
        # With one index, itemgetter would give a move and not a sequence.
        return itemgetter(*sites) if len(sites) > 1 else lambda captures: [captures[sites[0]]]


def _site_summaries(count: int, steps: Sequence[Line], mills: dict[int, int]) -> list[int]:
    summaries = [0] * count
    for n, (start, end) in enumerate(steps):
        summaries[start] |= 1 << n
        summaries[end] |= 1 << n + len(steps)
    for bit, mill in mills.items():
        for site in bits(mill):
            summaries[site] |= 1 << bit
    return summaries


def _chunks(sites: list[int], size: int) -> list[int]:
    return [mask(sites[n : n + size]) for n in range(0, len(sites), size)]
