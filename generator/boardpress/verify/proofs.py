"""The claims that hold for one game, each with its picture. Nothing else is printed about its rules."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from boardpress.errors import InputError
from boardpress.families import FAMILIES
from boardpress.games.entry import Example
from boardpress.games.game import Game
from boardpress.messages import Message, excerpt, unknown
from boardpress.rules.base import Rules
from boardpress.rules.claims import COMMON, Claim, Part
from boardpress.rules.notation import parse_placement
from boardpress.verify.playouts import Samples
from boardpress.verify.wins import Wins
from boardpress.verify.witnesses import Witness, Witnesses, attempt

RULE_CARDS = 4  # spare ones fill the page up to this
ON_CARDS = (Part.START, Part.WIN, Part.RULE, Part.WRONG, Part.QUIZ)


@dataclass(eq=False)
class Proof:
    claim: Claim[Any]
    witness: Witness | None = None
    also: list["Proof"] = field(default_factory=list)  # further sentences on the same card
    chosen: bool = False  # the user's file asks for this picture
    rules: Rules | None = None  # the game's, knowing which ways to win were not found


class Proofs:
    """The guide's are searched for only when they are asked for."""

    def __init__(self, game: Game) -> None:
        self._family, self._entry = game.family, game.entry
        samples = Samples(game)
        # The tests find the catalogue's ways to win, so that no sheet has to.
        self.found = Wins(game, samples) if game.entry.own else None
        self._rules = self.found.rules if self.found else game.rules
        self._witnesses = Witnesses(self._rules, samples)
        self.problems: list[Message] = []
        self.notices: list[Message] = []
        self._guide: dict[Part, list[Proof]] = {}
        *_, self.invitation = self._holding(Part.INVITE)
        self.starts = list(self._holding(Part.START))
        self.wins = list(self._holding(Part.WIN))
        self.rules, spare_rules = _fill(list(self._holding(Part.RULE)), RULE_CARDS)
        self.wrongs, spare_wrongs = self._first(Part.WRONG)
        self.quizzes, _ = self._first(Part.QUIZ)
        self.notes = [*spare_rules, *spare_wrongs, *self._holding(Part.NOTE)]
        self._check_other_examples()

    @property
    def cards(self) -> list[Proof]:
        return [*self.wins, *self.rules, *self.wrongs, *self.quizzes]

    def guide(self, part: Part) -> list[Proof]:
        if part not in self._guide:
            self._guide[part] = list(self._holding(part))
        return self._guide[part]

    def _claims(self, part: Part) -> Iterator[tuple[Claim[Any], list[Claim[Any]]]]:
        """Each with those that go on its card."""
        claims = [*COMMON, *self._family.claims]
        for n, claim in enumerate(claims):
            if claim.part == part:
                end = next((m for m in range(n + 1, len(claims)) if claims[m].part != Part.ALSO), len(claims))
                yield claim, list(claims[n + 1 : end])

    def _holding(self, part: Part) -> Iterator[Proof]:
        for claim, more in self._claims(part):
            if proof := self._proof(claim):
                proof.also = list(filter(None, map(self._proof, more)))
                yield proof

    def _first(self, part: Part) -> tuple[list[Proof], list[Proof]]:
        """The one card of its kind, or those that the user's file chose; and the others that state a rule."""
        claims = [claim for claim, _ in self._claims(part)]
        cards = [proof for claim in claims if self._own_example(claim) and (proof := self._proof(claim))]
        spare: list[Proof] = []
        for claim in claims:
            wanted = not cards and not self._is_dropped(claim)
            if not self._own_example(claim) and (wanted or claim.spare) and (proof := self._proof(claim)):
                (cards if wanted else spare).append(proof)
        return cards, spare

    def _example(self, claim: Claim[Any]) -> Example | None:
        example = self._entry.examples.get(claim.key) if claim.part in ON_CARDS else None
        if example and claim.player is not None:  # the other side may have a card of the same topic
            return example if self._rules.players[claim.player] in example.position.upper().split() else None
        return example

    def _own_example(self, claim: Claim[Any]) -> bool:
        example = self._example(claim)
        return bool(example and self._entry.own and not example.inherited)

    def _is_dropped(self, claim: Claim[Any]) -> bool:
        """By `topic = false`."""
        return claim.part in ON_CARDS and self._entry.examples.get(claim.key, True) is None

    def _proof(self, claim: Claim[Any]) -> Proof | None:
        if not claim.when(self._rules):
            return None
        witness = self._witness(claim) if claim.shows else None
        if claim.needs_witness and not witness:
            return None
        picture = None if self._is_dropped(claim) else witness
        return Proof(claim, picture, chosen=self._own_example(claim), rules=self._rules)

    def _witness(self, claim: Claim[Any]) -> Witness | None:
        if self.found and claim.way:
            chosen = self._replayed(claim) if self._own_example(claim) else None
            played = self.found.witness(claim)
            return played and (chosen or played)
        witness = self._replayed(claim) or self._witnesses.find(claim)
        if claim.or_shows and not witness:
            return self._witnesses.find(replace(claim, shows=claim.or_shows))
        return witness

    def _replayed(self, claim: Claim[Any]) -> Witness | None:
        """An inherited example that no longer fits is simply replaced."""
        if example := self._example(claim):
            try:
                return self._witnesses.replay(claim, example)
            except InputError as error:
                if not example.inherited:
                    self._refuse(example, error.message)
        return None

    def _refuse(self, example: Example, cause: Message) -> None:
        self.problems.append(Message("example-wrong", topic=excerpt(example.topic), cause=cause))

    def _check_other_examples(self) -> None:
        """Those that no card of this game has a use for. They are not printed, but must be right."""
        used = {
            claim.key for claim in self._family.claims if claim.part in ON_CARDS and claim.when(self._rules)
        }
        for example in filter(None, self._entry.examples.values()):
            if example.inherited or example.topic in used:
                continue
            try:
                if example.allowed and example.topic not in _topics():
                    raise InputError(unknown("topic", example.topic, sorted(used)))
                position = parse_placement(self._rules, example.position)
                attempt(self._rules, position, example.move, not example.allowed)
                self.notices.append(Message("example-unused", topic=excerpt(example.topic)))
            except InputError as error:
                self._refuse(example, error.message)


def _topics() -> set[str]:
    return {claim.key for family in FAMILIES.values() for claim in family.claims if claim.part in ON_CARDS}


def _fill(proofs: list[Proof], most: int) -> tuple[list[Proof], list[Proof]]:
    """Those that get a card, and the spare ones for which there is no room or no picture."""
    room = most - sum(proof.chosen or not proof.claim.spare for proof in proofs)
    optional = [proof for proof in proofs if proof.claim.spare and not proof.chosen]
    kept = [proof for proof in optional if proof.witness][: max(room, 0)]
    left = [proof for proof in optional if proof not in kept]
    return [proof for proof in proofs if proof not in left], [p for p in left if not p.claim.filler]


@lru_cache(maxsize=128)
def proofs_of(game: Game) -> Proofs:
    """Found once for a game, however many pages and languages show them."""
    return Proofs(game)
