"""How to play for a winning line."""

from collections.abc import Sequence
from functools import lru_cache

from boardpress.families.composed.moves import files
from boardpress.families.composed.rules import Composed
from boardpress.geometry.board import bits, mask
from boardpress.rules.model import Move, Outcome, Position
from boardpress.rules.strategy import Strategy
from boardpress.rules.tables import spread

CENTRAL, PAIR, THREAT, SURE = 4, 4, 10, 5000
DROPPED_PAIR, STACKED = 3, 35  # of two stacked threats, blocking the lower one opens the upper one
# What a timely and an untimely threat are worth, to the side that would fill the board and to the other.
LAST_MOVERS_THREATS, OTHER_THREATS = (20, 14), (45, 0)
WIDEST = 10  # placements that the search tries on a large board

Both = tuple[int, int]  # for light and for dark


class Rows:
    """Looks at all rows at once: those whose sites lie equally far apart need one shift for each place.

    Dark's board lies above light's in the same number, so that both are done in one go.
    """

    def __init__(self, rules: Composed) -> None:
        self._width = len(rules.board.sites)
        self._light = (1 << self._width) - 1
        starts: dict[tuple[int, ...], int] = {}
        for side in rules.sides:
            for row in map(sorted, side.rows):
                shifts = tuple(site - row[0] for site in row)
                starts[shifts] = starts.get(shifts, 0) | 1 << row[0] + side.player * self._width
        self._groups = list(starts.items())
        self.look = lru_cache(64)(self._look)
        self.cost = sum(map(len, starts)) * (2 + self._width // 128) // 5

    def _look(self, pieces: tuple[int, ...]) -> tuple[int, Both, Both]:
        """Light's lead in open rows that lack two pieces at most; the sites in those; the sites that win."""
        (light, dark), width = pieces, self._width
        own, clear = light | dark << width, ~(dark | light << width)
        lead = near = winning = 0
        for shifts, full in self._groups:
            one = two = full  # the rows that lack at most so many
            for shift in shifts:
                here, open_ = own >> shift, clear >> shift
                two = two & here | one & open_
                one = one & here | full & open_
                full &= here
            if two:
                lead += two.bit_count() - 2 * (two >> width).bit_count()
                for shift in shifts:
                    near |= two << shift
                    winning |= one << shift
        near, winning = near & ~own, winning & ~own
        return lead, (near & self._light, near >> width), (winning & self._light, winning >> width)


class PlacingStrategy(Strategy[Composed]):
    """For games in which both sides only place. A threat is a free site that would complete a row."""

    sorts = True

    def __init__(self, rules: Composed) -> None:
        super().__init__(rules)
        self._rows = Rows(rules)
        self.cost = 12 + self._rows.cost + max(len(rules.board.sites) - 42, 0) // 3
        sites = range(len(rules.board.sites))
        through = [sum(site in row for row in rules.sides[0].rows) for site in sites]
        self._rank = {Move((site,)): -through[site] for site in sites}
        self._central = mask(site for site in sites if 4 * through[site] > 3 * max(through))

    def worth(self, position: Position, player: int) -> int:
        pieces, turn, _ = position
        pairs, near, winning = self._rows.look(pieces)
        lead = CENTRAL * ((pieces[0] & self._central).bit_count() - (pieces[1] & self._central).bit_count())
        lead += self._lead_in_pairs(pairs, near)
        if winning[0] or winning[1]:
            now = self._open(pieces)
            if winning[turn] & now:
                lead = -SURE if turn else SURE
            elif (winning[1 - turn] & now).bit_count() > 1:
                lead = SURE if turn else -SURE
            else:
                lead += self._lead_in_threats(winning)
        return -lead if player else lead

    def _open(self, pieces: tuple[int, ...]) -> int:
        """Where a piece can go now."""
        return self.rules.playable ^ pieces[0] ^ pieces[1]

    def _lead_in_pairs(self, pairs: int, near: Both) -> int:
        return PAIR * pairs

    def _lead_in_threats(self, winning: Both) -> int:
        return THREAT * (winning[0].bit_count() - winning[1].bit_count())

    def ending(self, position: Position) -> Outcome | None:
        won: Outcome | None = position.extra[2]
        return won

    def candidates(self, position: Position, moves: Sequence[Move]) -> Sequence[Move]:
        """Win, or else block. Any other moves are sorted by the number of rows through their site."""
        pieces, turn, _ = position
        _, _, winning = self._rows.look(pieces)
        for sites in (winning[turn], winning[1 - turn]):
            if sites and (due := [move for move in moves if sites >> move.path[0] & 1]):
                return due[:1]
        return self._likeliest(position, sorted(moves, key=self._rank.__getitem__))

    def _likeliest(self, position: Position, moves: Sequence[Move]) -> Sequence[Move]:
        """On a large board, only the most urgent sites near the pieces are tried."""
        if len(moves) <= 2 * WIDEST:
            return moves
        pieces, neighbours = position.pieces, self.rules.board.neighbours
        _, near, _ = self._rows.look(pieces)
        beside = spread(pieces[0] | pieces[1], neighbours) | near[0] | near[1]

        def urgency(move: Move) -> int:
            site = move.path[0]
            crowd = max((neighbours[site] & own).bit_count() for own in pieces)
            return crowd + 4 * ((near[0] >> site & 1) + (near[1] >> site & 1))

        close = [move for move in moves if beside >> move.path[0] & 1] or moves
        return sorted(close, key=urgency, reverse=True)[:WIDEST]


class DroppingStrategy(PlacingStrategy):
    """For games in which both sides only drop, and which are decided by who runs out of safe moves.

    If all other files fill up first, the sites of a file fall to the sides by turns. A threat is timely if
    its site falls to its own side. On the usual board, those are the first player's threats in odd rows and
    the second player's in even rows.
    """

    def __init__(self, rules: Composed) -> None:
        super().__init__(rules)
        self.cost += 1
        self._file_step = rules.board.size[0]
        free = rules.playable & ~sum(rules.start.pieces)
        last_mover = (rules.start.turn + free.bit_count() - 1) % 2
        self._timely = [0, 0]
        for file in files(rules.board):
            for from_top, site in enumerate(bits(file & free)):
                self._timely[(last_mover + from_top) % 2] |= 1 << site
        self._threat_worths = [
            LAST_MOVERS_THREATS if side == last_mover else OTHER_THREATS for side in (0, 1)
        ]

    def _open(self, pieces: tuple[int, ...]) -> int:
        free = self.rules.playable ^ pieces[0] ^ pieces[1]
        return free & ~(free >> self._file_step)

    def _lead_in_pairs(self, pairs: int, near: Both) -> int:
        light, dark = self._timely
        return DROPPED_PAIR * (pairs + (near[0] & light).bit_count() - (near[1] & dark).bit_count())

    def _lead_in_threats(self, winning: Both) -> int:
        return self._threats_worth(winning, 0) - self._threats_worth(winning, 1)

    def _threats_worth(self, winning: Both, side: int) -> int:
        """Play never gets past the other side's timely threat, so threats above it count for nothing."""
        threats, beneath = winning[side], winning[1 - side] & self._timely[1 - side]
        while beneath := beneath >> self._file_step:
            threats &= ~beneath
        timely, untimely = self._threat_worths[side]
        in_time = threats & self._timely[side]
        worth = timely * in_time.bit_count() + untimely * (threats ^ in_time).bit_count()
        return worth + STACKED if threats & threats >> self._file_step else worth

    def _likeliest(self, position: Position, moves: Sequence[Move]) -> Sequence[Move]:
        """A piece that is dropped just beneath the other side's threat loses at once."""
        _, _, winning = self._rows.look(position.pieces)
        beneath = winning[1 - position.turn] << self._file_step
        return (beneath and [move for move in moves if not beneath >> move.path[0] & 1]) or moves
