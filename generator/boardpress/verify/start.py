"""Checks on the start position. Playouts cannot stand in for these: a missing man still plays."""

from collections.abc import Iterator

from boardpress.games.game import Game
from boardpress.geometry.symmetry import all_motions, named_motion
from boardpress.messages import Message
from boardpress.rules.model import PASS


def side(game: Game, player: str) -> Message:
    """What a message calls the player. A numbered player is called as in the game file."""
    if player.isdigit():
        return Message("side-numbered", number=player)
    return game.rules.side(game.players.index(player))


def start_problems(game: Game) -> Iterator[Message]:
    placed_or_held = (*game.rules.counts(game.start), *game.rules.hand(game.start))
    if not any(placed_or_held) and _cannot_begin(game):
        yield Message("empty-start")
        return
    faults = list(game.rules.start_faults())
    yield from faults
    for player, found, promised in zip(game.players, game.rules.counts(game.start), game.promised):
        if found != promised:
            yield Message("piece-count", side=side(game, player), found=found, promised=promised)
    if "symmetry" in game.entry.stated or not game.entry.own:
        for motion in _broken_symmetries(game):
            yield Message("asymmetric", motion=motion)
    if not faults:
        yield from _first_move_problems(game)


def _cannot_begin(game: Game) -> bool:
    return list(game.moves(game.start)) in ([], [PASS])


def _first_move_problems(game: Game) -> Iterator[Message]:
    outcome = game.outcome(game.start)
    if outcome and outcome.reason != "no move":
        yield (
            Message("already-won", side=side(game, outcome.winner))
            if outcome.winner
            else Message("already-over")
        )
    elif _cannot_begin(game):
        yield Message("no-first-move", side=side(game, game.players[game.start.turn]))


def start_warnings(game: Game) -> Iterator[Message]:
    """What may be wrong with the start. A lopsided one is no error, since it may be meant as a handicap."""
    counts, alike = game.rules.counts(game.start), not game.rules.sides_differ
    if alike and len(set(counts)) > 1:
        yield Message("unequal-pieces", counts=" : ".join(map(str, counts)))
    elif alike and game.entry.own and not _is_fair(game):
        yield Message("lopsided")
    if game.entry.own and not any(game.rules.start_faults()) and _wins_at_once(game):
        yield Message("wins-at-once", side=side(game, game.players[game.start.turn]))


def _wins_at_once(game: Game) -> bool:
    outcomes = (game.outcome(game.play(game.start, move)) for move in game.moves(game.start))
    return any(outcome and outcome.winner == game.players[game.start.turn] for outcome in outcomes)


def _broken_symmetries(game: Game) -> Iterator[str]:
    for name, shift in game.entry.symmetry.items():
        motion = named_motion(game.board, name)
        if not motion or game.rules.image(game.start, motion, shift).pieces != game.start.pieces:
            yield name


def _is_fair(game: Game) -> bool:
    """Whether any symmetry of the board hands each side's start to the next."""
    return any(
        game.rules.image(game.start, m, 1).pieces == game.start.pieces for m in all_motions(game.board)
    )
