"""The words of a proof, with the facts of its game."""

from functools import lru_cache

from boardpress.games.game import Game
from boardpress.messages import Message, entry
from boardpress.rules.base import QUIET_MOVES
from boardpress.rules.claims import Part
from boardpress.rules.tables import joints
from boardpress.verify.proofs import Proof


@lru_cache(maxsize=32)
def game_facts(game: Game, points: bool = False) -> dict[str, object]:
    rules = game.rules
    return {
        "points": points or not game.board.has_cells,
        "first": rules.side(game.start.turn),
        "drawn": rules.is_drawn,
        "quiet": QUIET_MOVES,
        "supply": game.supply_total,
        "joints": ", ".join(game.board.names(joints(game.board))),
        **rules.facts(),
    }


def sentence(game: Game, proof: Proof, points: bool = False, **page: object) -> Message:
    """The claim's sentence, about the side that moves in its picture. `page` has facts about the page."""
    claim = proof.claim
    mover = proof.witness.shown.before.turn if proof.witness else game.start.turn
    player = next(one for one in (claim.player, claim.winner, mover) if one is not None)
    facts = {"side": game.rules.side(player), "second": mover == 1, "quiz": False, **game_facts(game, points)}
    facts["marked"] = game.rules.marked(player)
    key = f"{claim.part}.{claim.key}" + (".text" if claim.part == Part.RULE else "")
    return wording(game, key, player, **facts | dict(claim.facts(proof.rules or game.rules)) | page)


def wording(game: Game, key: str, player: int = 0, /, **facts: object) -> Message:
    """Looks up a text. The words for pencils come first, then a catalogue game's own, then the family's."""
    id = game.twin
    own = (f"games.{id}.{game.players[player]}.{key}", f"games.{id}.{key}") if id else ()
    for special in (*[f"pencil.{key}"] * game.rules.is_drawn, *own):
        if game.family.has_own(special):
            return game.family.say(special, **facts)
    if game.rules.is_drawn and not game.family.has_own(key) and entry("en", f"common.pencil.{key}"):
        key = f"pencil.{key}"
    return game.family.say(key, **facts)
