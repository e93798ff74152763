"""Counting move sequences, to compare the engine with others."""

from boardpress.games.game import Game
from boardpress.rules.model import Position


def count_sequences(game: Game, position: Position, depth: int) -> int:
    """A game that is over counts 0 deeper down."""
    if depth == 0:
        return 1
    moves = game.moves(position)
    if depth == 1:
        return len(moves)
    return sum(count_sequences(game, game.play(position, move), depth - 1) for move in moves)
