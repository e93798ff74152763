"""Counting move sequences, to compare the engine with others."""

from boardpress.games.game import Game
from boardpress.rules.model import Position


def count_sequences(game: Game, position: Position, depth: int) -> int:
    """How many sequences of exactly `depth` moves there are. A game that ends sooner adds none."""
    if depth == 0:
        return 1
    moves = game.moves(position)
    if depth == 1:
        return len(moves)
    return sum(count_sequences(game, game.play(position, move), depth - 1) for move in moves)
