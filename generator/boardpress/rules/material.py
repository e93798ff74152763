"""What the strategies share in games where pieces are taken or turned."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

from boardpress.geometry.board import Board, bits
from boardpress.rules.model import Move, Outcome, Position
from boardpress.rules.strategy import R, Strategy

PIECE = 100
REMEMBERED = 4096  # arrangements of one side, which most moves of the other leave as they are


class Nearness:
    """Finds the neighbours of many sites at once, with a shift for each distance between their bits."""

    def __init__(self, board: Board, playable: int) -> None:
        shifts: dict[int, int] = defaultdict(int)
        for site in bits(playable):
            for distance in bits((board.neighbours[site] & playable) >> site):
                shifts[distance] |= 1 << site
        self._shifts = list(shifts.items())

    def around(self, sites: int) -> int:
        near = 0
        for distance, able in self._shifts:
            near |= (sites & able) << distance | sites >> distance & able
        return near

    def rings(self, sites: int) -> Iterator[int]:
        """The sites themselves, those one step away, and so on."""
        seen = 0
        while sites:
            yield sites
            seen |= sites
            sites = self.around(sites) & ~seen

    def gap(self, pieces: int, targets: int) -> int:
        """The steps between the two that are nearest; 0 if no way joins any."""
        return next((steps for steps, ring in enumerate(self.rings(targets)) if ring & pieces), 0)

    def steps(self, pieces: int, targets: int) -> int:
        """Adds up the steps from each piece to its nearest target."""
        total = 0
        for ring in self.rings(targets):
            pieces &= ~ring
            if not pieces:
                break
            total += pieces.bit_count()
        return total


class Hunting(Strategy[R]):
    """For two sides that capture. The one that leads trades pieces and closes in, or it would never win."""

    tried = 3  # captures that are played out in a position
    closing = 6  # what it is worth to bring all pieces a step nearer

    def __init__(self, rules: R) -> None:
        super().__init__(rules)
        self.near = Nearness(rules.board, rules.playable)
        self._thinned = max(sum(rules.material(rules.start)) // 2, 8)
        self._placed = lru_cache(REMEMBERED)(self.placed)
        self._values = [
            [self.site_value(site, player) for site in range(len(rules.board.sites))] for player in (0, 1)
        ]

    def site_value(self, site: int, player: int) -> int:
        """For a plain piece that stands there."""
        return self.rules.board.neighbours[site].bit_count()

    def placed(self, pieces: int, player: int) -> int:
        """How well one side's plain pieces stand, whatever the other's do."""
        return sum(map(self._values[player].__getitem__, bits(pieces)))

    def force(self, position: Position, player: int) -> int:
        pieces, _, hand = position
        return PIECE * (pieces[player].bit_count() + (hand[player] if hand else 0))

    def edge(self, position: Position) -> int:
        """The first player's advantage, material apart."""
        return self._placed(position.pieces[0], 0) - self._placed(position.pieces[1], 1)

    def worth(self, position: Position, player: int) -> int:
        light, dark = self.force(position, 0), self.force(position, 1)
        worth = light - dark + self.edge(position)
        if light != dark:
            worth += 6 * PIECE * (light - dark) // (light + dark)
            if light + dark <= PIECE * self._thinned or 2 * abs(light - dark) >= min(light, dark):
                worth += -self._distance(position, 0) if light > dark else self._distance(position, 1)
        return -worth if player else worth

    def _distance(self, position: Position, leader: int) -> int:
        hunters, prey = self.rules.owned(position, leader), self.rules.owned(position, 1 - leader)
        return self.closing * self.near.steps(hunters, prey) // max(hunters.bit_count(), 1)

    def ending(self, position: Position) -> Outcome | None:
        """A blockade is left for the next round of the search to find."""
        return None if self.rules.owned(position, position.turn) else self.rules.outcome(position)

    def forcing(self, position: Position) -> Sequence[Move]:
        captures = [move for move in self.rules.moves(position) if move.taken]
        if len(captures) > 1:
            captures.sort(key=lambda move: -move.taken.bit_count())
        return captures[: self.tried]


class Crowning(Hunting[R]):
    """Position.pieces holds each side's men, then each side's kings."""

    king = 140

    def force(self, position: Position, player: int) -> int:
        pieces, _, hand = position
        men = pieces[player].bit_count() + (hand[player] if hand else 0)
        return PIECE * men + self.king * pieces[player + 2].bit_count()

    def site_value(self, site: int, player: int) -> int:
        """Men head for the far row, but those on their own keep the other side from being crowned."""
        advance, last = self.advance(site, player), len(self.rules.board.rows) - 1
        return super().site_value(site, player) + (20 * advance**2 // last**2 if advance else 8)

    def advance(self, site: int, player: int) -> int:
        """Returns how many rows a site lies from the player's own side."""
        rows = self.rules.board.rows
        row = next(n for n, sites in enumerate(rows) if site <= sites[-1])
        return row if player else len(rows) - 1 - row


class Converting(Strategy[R], ABC):
    """For two sides whose pieces turn the enemies that they arrive beside."""

    sorts = True
    tried = 9  # of the many moves, those that gain most

    def __init__(self, rules: R) -> None:
        super().__init__(rules)
        self.near = Nearness(rules.board, rules.playable)

    @abstractmethod
    def turned(self, move: Move, own: int, enemy: int) -> int:
        """The enemies that a move turns."""

    def reach(self, own: int) -> int:
        """Estimates the sites on which a side can arrive."""
        return self.near.around(own)

    def worth(self, position: Position, player: int) -> int:
        """The side to move is credited with half of its best catch, as the other will strike back."""
        pieces, turn, _ = position
        own, enemy = pieces[turn], pieces[1 - turn]
        free, neighbours = self.rules.playable ^ own ^ enemy, self.rules.board.neighbours
        exposed, catch = self.near.around(free), 0
        for site in bits(self.reach(own) & free):
            if (count := (neighbours[site] & enemy).bit_count()) > catch:
                catch = count
        worth = PIECE * (own.bit_count() - enemy.bit_count() + catch)
        worth += 15 * ((enemy & exposed).bit_count() - (own & exposed).bit_count())
        return worth if player == turn else -worth

    def ending(self, position: Position) -> Outcome | None:
        light, dark = position.pieces
        return (
            None if light and dark and light | dark != self.rules.playable else self.rules.outcome(position)
        )

    def candidates(self, position: Position, moves: Sequence[Move]) -> Sequence[Move]:
        if len(moves) == 1:
            return moves
        own, enemy = position.pieces[position.turn], position.pieces[1 - position.turn]
        neighbours, turned = self.rules.board.neighbours, self.turned

        def gain(move: Move) -> int:
            """A piece that leaves its site adds none, and opens a gap among its friends."""
            path = move.path
            won = 8 * turned(move, own, enemy).bit_count() + (neighbours[path[-1]] & own).bit_count()
            return won + 4 if len(path) == 1 else won - 2 * (neighbours[path[0]] & own).bit_count()

        return sorted(moves, key=gain, reverse=True)[: self.tried]
