"""The computer's move."""

from boardpress import options
from boardpress.errors import InputError
from boardpress.games.loader import GameLike, load
from boardpress.messages import Message
from boardpress.play.player import Player
from boardpress.rules.match import Match
from boardpress.rules.model import Move, Position


def best_move(game: GameLike, position: Position | Match | str, level: int = 3, seed: int = 1) -> Move:
    """The computer's choice at level 1 to 4. Given a match, it also minds the rules against endless games."""
    game = load(game)
    player = Player.of(game, options.LEVEL(level), options.SEED(seed))
    if isinstance(position, str):
        position = game.parse(position)
    if not isinstance(position, Match | Position):
        raise InputError(Message("wants-position"), "position")
    match = position if isinstance(position, Match) else Match(game.rules, position)
    if (match.rules.setup, type(match.rules)) != (game.rules.setup, type(game.rules)):
        raise InputError(Message("other-match", game=game), "position")
    if not match.moves:
        raise InputError(Message("no-move-left"), "position")
    return player.move(match)
