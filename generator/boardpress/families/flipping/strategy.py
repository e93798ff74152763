"""Take what cannot be turned back, and leave the other side few moves."""

from collections.abc import Sequence

from boardpress.families.flipping.rules import Flipping
from boardpress.geometry.board import bits, mask
from boardpress.rules.model import Move, Outcome, Position
from boardpress.rules.strategy import Strategy

CORNER, BESIDE_CORNER, MOVE = 80, -25, 8
LATE = 10  # free sites; from here on the discs themselves count


class FlippingStrategy(Strategy[Flipping]):
    def __init__(self, rules: Flipping) -> None:
        super().__init__(rules)
        board = rules.board
        self.cost = 5 + len(board.sites) // 4 + len(rules.winning_lines) // 2
        enclosable = mask(
            site
            for line in board.lines
            for before, site, after in zip(line, line[1:], line[2:])
            if not mask((before, after)) & rules.holes
        )
        self._corners = rules.playable & ~enclosable
        self._beside = [(1 << site, board.neighbours[site] & enclosable) for site in bits(self._corners)]

    def worth(self, position: Position, player: int) -> int:
        rules, own, enemy = self.rules, position.pieces[player], position.pieces[1 - player]
        free = rules.playable & ~(own | enemy)
        risky = 0
        for corner, beside in self._beside:
            if corner & free:
                risky |= beside
        worth = MOVE * (rules.targets(own, enemy).bit_count() - rules.targets(enemy, own).bit_count())
        late = max(LATE - free.bit_count(), 0)
        for sites, value in ((self._corners, CORNER), (risky, BESIDE_CORNER), (-1, late)):
            worth += value * ((own & sites).bit_count() - (enemy & sites).bit_count())
        for line in rules.winning_lines:
            worth += (own & line).bit_count() ** 2 - (enemy & line).bit_count() ** 2
        return worth

    def ending(self, position: Position) -> Outcome | None:
        light, dark = position.pieces
        may_be_over = self.rules.winning_lines or not (light and dark) or light | dark == self.rules.playable
        return self.rules.outcome(position) if may_be_over else None

    def candidates(self, position: Position, moves: Sequence[Move]) -> Sequence[Move]:
        return sorted(moves, key=lambda move: not mask(move.path) & self._corners)
