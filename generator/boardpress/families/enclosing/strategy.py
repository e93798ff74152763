"""Keep the own groups' liberties, which are their empty neighbours, and take the other side's away."""

from collections.abc import Sequence

from boardpress.families.enclosing.rules import Enclosing
from boardpress.rules.model import Move, Outcome, Position
from boardpress.rules.strategy import Strategy

DANGER = (5000, 90, 40, 14, 6)  # of a group, by its liberties; the last holds for any more
CATCH = 2000  # a catch that nothing can prevent


class EnclosingStrategy(Strategy[Enclosing]):
    def __init__(self, rules: Enclosing) -> None:
        super().__init__(rules)
        self.cost = 12 + len(rules.board.sites) // 2

    def worth(self, position: Position, player: int) -> int:
        rules, turn = self.rules, position.turn
        own, enemy, free = position.pieces[turn], position.pieces[1 - turn], rules.free(position)
        (danger, threatened), (chance, catching) = self._safety(own, free), self._safety(enemy, free)
        mine, theirs = rules.around(own) & free, rules.around(enemy) & free
        # Nobody may pass, so the points that only one side can fill decide a quiet game.
        eyes = free & ~rules.around(free)
        lead = chance - danger + 4 * (mine.bit_count() - theirs.bit_count())
        lead += 10 * ((eyes & ~theirs).bit_count() - (eyes & ~mine).bit_count())
        if catching:
            lead += CATCH
        elif threatened.bit_count() > 1:
            lead -= CATCH
        return lead if player == turn else -lead

    def ending(self, position: Position) -> Outcome | None:
        rules, free = self.rules, self.rules.free(position)
        if free & rules.around(free) and not rules.caught(position.pieces[position.turn], free):
            return None
        return rules.outcome(position)

    def candidates(self, position: Position, moves: Sequence[Move]) -> Sequence[Move]:
        """Catch, or else flee. A single candidate costs no depth, so ladders are read far."""
        free = self.rules.free(position)
        for side in (1 - position.turn, position.turn):
            if last := self._safety(position.pieces[side], free)[1]:
                return ([move for move in moves if last >> move.path[0] & 1] or moves)[:1]
        return moves

    def _safety(self, stones: int, free: int) -> tuple[int, int]:
        """The danger that the groups are in, and the sites that are a group's last liberty."""
        around, joined = self.rules.around, self.rules.joined
        danger = last = 0
        while stones:
            group = joined(stones & -stones, stones)
            stones ^= group
            liberties = around(group) & free
            count = liberties.bit_count()
            danger += DANGER[count if count < len(DANGER) else -1]
            if count == 1:
                last |= liberties
        return danger, last
