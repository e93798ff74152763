"""The words of a proof, with the facts of its game."""

from boardpress.games.game import Game
from boardpress.messages import Message
from boardpress.rules.base import QUIET_MOVES
from boardpress.rules.claims import Part
from boardpress.rules.tables import joints
from boardpress.verify.proofs import Proof


def game_facts(game: Game, points: bool = False) -> dict[str, object]:
    rules = game.rules
    return {
        "points": points or not game.board.has_cells,
        "first": rules.side(game.start.turn),
        "quiet": QUIET_MOVES,
        "supply": game.supply_total,
        "joints": ", ".join(game.board.names(joints(game.board))),
        **rules.facts(),
    }


def sentence(game: Game, proof: Proof, points: bool = False, quiz: bool = False) -> Message:
    """Who acts in it comes from its picture. `quiz` tells whether the page has a card "try it"."""
    claim = proof.claim
    mover = proof.witness.shown.before.turn if proof.witness else game.start.turn
    key = f"{claim.part}.{claim.key}" + (".text" if claim.part == Part.RULE else "")
    facts = {"side": game.rules.side(mover), "second": mover == 1, "quiz": quiz, **game_facts(game, points)}
    return game.family.say(key, **facts, **claim.facts(proof.rules or game.rules))
