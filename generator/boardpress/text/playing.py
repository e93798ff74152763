"""What is said at the table: what to click, what a move did, the scores, and why a click is not allowed."""

from collections.abc import Iterator
from typing import Any

from boardpress.games.game import Game
from boardpress.geometry.board import bits
from boardpress.messages import Message, entry
from boardpress.play.live_game import LiveGame
from boardpress.play.steps import STOP, Kind
from boardpress.rules.claims import Part
from boardpress.rules.effects import Place
from boardpress.rules.match import STOPS
from boardpress.rules.model import Position
from boardpress.rules.shown import Shown
from boardpress.text.model_game import ModelGame, consequences
from boardpress.verify.proofs import Proof, proofs_of
from boardpress.verify.sentences import sentence
from boardpress.verify.witnesses import Witness

# The plain reasons that one of the game's own rules may put better.
_RULED = ("pit", "take", "shot", "chain", "must-go-on", "capture-only", "way", "place")


def _say(key: str, **facts: object) -> Message:
    return Message(f"play.{key}", **facts)


def headline(table: LiveGame) -> Message:
    """Whose turn it is, or who has won."""
    rules, match = table.game.rules, table.match
    alone = len(rules.players) == 1
    if match.outcome:
        winner = match.outcome.winner
        if alone or not winner:
            return Message("labels.model." + ("solved" if winner else "unsolved" if alone else "draw"))
        return Message("labels.model.winner", side=rules.side(rules.players.index(winner)))
    if alone:
        return _say("turn.alone" if table.is_persons_turn else "turn.computer")
    again = bool(match.positions) and match.positions[-1].turn == match.position.turn
    return _say("turn.again" if again else "turn.side", side=rules.side(match.position.turn))


def prompt(table: LiveGame) -> list[Message]:
    """What to do next, or why the game is over."""
    if table.match.outcome:
        return list(_ending(table))
    if table.is_computers_turn:
        return [_say("ask.watch" if all(table.seats) else "ask.computer")]
    offers = table.offers()
    kinds, steps = {step.kind for step in offers.values()}, table.steps
    if kinds == {"place"} and table.game.board.is_dotted:
        return [_say("ask.line")]
    if kinds == {"place", "pick"}:
        return [_say("ask.place-or-pick")]
    if "go" in kinds and len(steps.done) > 1:
        return [_say("ask.on-or-stop" if STOP in offers else "ask.on")]
    if "take" in kinds:
        return [_say("ask.take", n=max(step.taken.bit_count() for step in offers.values()))]
    forced = [_say("ask.capture")] if kinds == {"pick"} and _must_capture(table) else []
    return [*forced, _say(f"ask.{'go' if 'go' in kinds else min(kinds)}")]


def _must_capture(table: LiveGame) -> bool:
    return len(table.seats) > 1 and all(move.taken for move in table.match.moves)


def _ending(table: LiveGame) -> Iterator[Message]:
    game, outcome = table.game, table.match.outcome
    assert outcome
    rules, position = game.rules, table.match.position
    key = outcome.reason.replace(" ", "-")
    if len(game.players) == 1:
        yield Message("labels.model.left", n=rules.counts(position)[0])
    elif entry("en", f"play.end.{key}"):
        yield _say(f"end.{key}", side=rules.side(position.turn))
        if outcome.winner and outcome.reason in STOPS:
            yield _say("end.ahead")
    elif len(told := ModelGame(game, (table.shown(-1),), outcome).note(0)) > 1:
        yield from told[:-1]  # the last one is the headline
    else:
        yield _say("end.by", how=game.family.say(f"endings.{key}"))


def move_name(shown: Shown[Any]) -> Message:
    """By its sites, which a screen reader can say and the eye can find."""
    names = [shown.board.sites[site].name for site in shown.path]
    if not names:
        return Message("labels.model.pass")
    if shown.board.is_tallied:
        return _say("move.row", row=shown.board.sites[shown.start].coord[1] + 1, n=shown.taken)
    way = " → ".join(names)
    if shown.shot:
        return _say("move.shot", way=way, site=shown.board.sites[shown.shot.end].name)
    if shown.taken and not shown.board.has_pits:
        return _say("move.taking", way=way, sites=tuple(shown.board.names(shown.story.removed)))
    neutral = any(shown.rules.look(place.symbol) == "neutral" for place in shown.story.of(Place))
    return _say("move.neutral" if neutral else "move.way", way=way)


def told(shown: Shown[Any]) -> list[Message]:
    """Who did what."""
    rules, name = shown.rules, move_name(shown)
    if len(rules.players) == 1:
        return [_say("move.alone", move=name)]
    brought = list(consequences(shown)) if shown.path else []
    if shown.taken and not shown.board.has_pits:  # its name has said so
        del brought[0]
    return [_say("move.by", side=rules.side(shown.before.turn), move=name), *brought]


def standing(game: Game, position: Position, player: int) -> list[Message]:
    """A player's score and pieces in hand."""
    rules, board = game.rules, game.board
    if board.is_tallied:
        return []
    if board.has_pits:
        store = list(bits(board.stores))[player]
        return [_say("score.won", n=int(rules.cells(position)[store]))]
    score = rules.scores(position)[player]
    if game.family.has_own("score"):
        return [game.family.say("score", n=score)]
    held = rules.hand(position)[player : player + 1]
    counted = _say("score.closed" if board.is_dotted else "score.pieces", n=score)
    return [counted, *(_say("score.hand", n=n) for n in held if n)]


def why_not(table: LiveGame, site: int | None) -> Message:
    """For a click that is not allowed. `site` is None for one beside the board."""
    if not table.is_persons_turn:
        return _say("why.wait" if table.match.moves else "why.over")
    if site is None:
        return _say("why.not-now")
    rules, position, steps = table.game.rules, table.match.position, table.steps
    kinds = {step.kind for step in table.offers().values()}
    if kinds <= {"pass", "choose"}:
        return _say("why.button")
    if "clear" in kinds:
        return _say("why.too-many" if site in rules.occupants(position) else "why.gone")
    reason = _plain_reason(table, site, kinds)
    if reason in _RULED and site not in steps.trail:
        tried = Shown(rules, position, rules.attempt(position, (*steps.trail, site)), None)
        if rule := _broken_rule(table.game, tried):
            return rule
    return _say(f"why.{reason}")


def _broken_rule(game: Game, tried: Shown[Any]) -> Message | None:
    """The sentence of a card "not like this" whose picture this could be."""
    proofs = proofs_of(game)
    for proof in (*proofs.rules, *proofs.guide(Part.WRONG), *proofs.assumed(Part.WRONG)):
        claim, witness = proof.claim, proof.witness
        if not (claim.forbidden and claim.shows and witness and claim.player in (None, tried.before.turn)):
            continue
        alike = [*map(type, witness.shown.story)] == [*map(type, tried.story)]
        if alike and claim.shows(tried):
            return sentence(game, Proof(claim, Witness(tried)))
    return None


def _plain_reason(table: LiveGame, site: int, kinds: set[Kind]) -> str:
    rules, steps, position = table.game.rules, table.steps, table.match.position
    if "sow" in kinds:
        empty = rules.cells(position)[site] == "0"
        return "store" if rules.board.stores >> site & 1 else "empty-pit" if empty else "pit"
    if not rules.playable >> site & 1:
        return "unused"
    occupied = site in steps.occupants()
    if "take" in kinds:
        return "take"
    if "shoot" in kinds:
        return "occupied" if occupied else "shot"
    if rules.owned(position, position.turn) >> site & 1 and ("pick" in kinds or steps.is_holding):
        return "must-capture" if _must_capture(table) else "stuck"
    if "go" in kinds:
        if len(steps.done) > 1:
            return "chain" if STOP in steps.offers else "must-go-on"
        return "capture-only" if _must_capture(table) else "way"
    if "pick" in kinds and occupied:
        return "not-yours"
    return "occupied" if occupied else "place" if "place" in kinds else "pick-first"
