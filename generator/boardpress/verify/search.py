"""Exhaustive search for forced wins, within a fixed amount of work."""

from collections.abc import Sequence

from boardpress.games.game import Game
from boardpress.rules.model import Move, Position


class OutOfWork(Exception):
    """The search was cut off, so it has proven nothing."""


class WinSearch:
    """Does the side to move in `root` win within so many own moves, whatever the others do?

    A game can also end on the reply to the last own move. Readers differ on whether that counts
    as a win "within" those moves, so `late` says which is meant.
    """

    def __init__(self, game: Game, root: Position, most_work: int) -> None:
        self._game = game
        self._root = root
        self._most_work = most_work
        self._known: dict[tuple[Position, int, bool], bool] = {}
        self.work = 0

    def wins(self, position: Position, depth: int, late: bool) -> bool:
        key = position, depth, late
        if key not in self._known:
            self._known[key] = self._search(position, depth, late)
        return self._known[key]

    def _search(self, position: Position, depth: int, late: bool) -> bool:
        game, me = self._game, self._root.turn
        moves = game.moves(position)
        self.work += 8 + len(moves)
        if self.work > self._most_work:
            raise OutOfWork
        if not moves:
            outcome = game.outcome(position)
            return outcome is not None and outcome.winner == game.players[me]
        if depth == 0 and (position.turn == me or not late):
            return False
        if position.turn == me:
            return any(self.wins(game.play(position, move), depth - 1, late) for move in moves)
        return all(self.wins(game.play(position, move), depth, late) for move in moves)

    def only_move(self, depth: int) -> Move | None:
        """The one first move that wins in exactly `depth`, under either reading of a late win."""
        game, root = self._game, self._root
        if any(self.wins(root, sooner, late=True) for sooner in range(1, depth)):
            return None
        winning = (
            move for move in game.moves(root) if self.wins(game.play(root, move), depth - 1, late=True)
        )
        first = next(winning, None)
        if first is None or next(winning, None) is not None:
            return None
        return first if self.wins(game.play(root, first), depth - 1, late=False) else None

    def line(self, first: Move, depth: int) -> list[Move]:
        """The winning move, then the longest defence and its answers."""
        game, line = self._game, [first]
        position, depth = game.play(self._root, first), depth - 1
        while moves := game.moves(position):
            mine = position.turn == self._root.turn
            depth -= mine
            needs = self._moves_needed(position, moves, depth)
            line.append(moves[needs.index(min(needs) if mine else max(needs))])
            position = game.play(position, line[-1])
        return line

    def _moves_needed(self, position: Position, moves: Sequence[Move], depth: int) -> list[int]:
        results = [self._game.play(position, move) for move in moves]
        return [
            next((n for n in range(depth + 1) if self.wins(after, n, False)), depth + 1) for after in results
        ]
