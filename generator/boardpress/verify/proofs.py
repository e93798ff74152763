"""The claims that hold for one game, each with its picture. Nothing else is printed about its rules."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import islice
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

SMALL_BOARD, FEW_GAMES = 30, 6  # on a board this small, so many playouts are searched for a lesser win
ON_CARDS = (Part.START, Part.WIN, Part.RULE, Part.WRONG, Part.QUIZ)


@dataclass(eq=False)
class Proof:
    claim: Claim[Any]
    witness: Witness | None = None
    also: list["Proof"] = field(default_factory=list)  # further sentences on the same card
    chosen: bool = False  # the user's file asks for this picture
    rules: Rules | None = None  # the game's rules, without the ways to win that were not found


class Proofs:
    """All the claims that hold for a game. Those for the guide are searched for only when asked for."""

    def __init__(self, game: Game) -> None:
        self._family, self._entry = game.family, game.entry
        self._has_twin = bool(game.twin)
        self._samples = samples = Samples(game)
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
        self.rules = list(self._holding(Part.RULE))
        self.wrongs, self.quizzes = self._first(Part.WRONG), self._first(Part.QUIZ)
        self.notes = list(self._holding(Part.NOTE))
        self._check_other_examples()

    @property
    def cards(self) -> list[Proof]:
        return [*self.wins, *self.rules, *self.wrongs, *self.quizzes]

    def guide(self, part: Part) -> list[Proof]:
        """The proofs for one part of the guide. Its details end with the notes that no card needs."""
        if part not in self._guide:
            self._guide[part] = [
                *self._holding(part),
                *(self.assumed(Part.NOTE) if part == Part.DETAIL else ()),
            ]
        return self._guide[part]

    def assumed(self, part: Part) -> list[Proof]:
        """The claims that hold, but are on no card because a child takes them for granted."""
        claims = (claim for claim, _ in self._claims(part) if not self._is_wanted(claim))
        return list(self._proved(claims))

    def _claims(self, part: Part) -> Iterator[tuple[Claim[Any], list[Claim[Any]]]]:
        """Each claim of this part, with the further claims that go on its card."""
        claims = [*COMMON, *self._family.claims]
        for n, claim in enumerate(claims):
            if claim.part == part:
                end = next((m for m in range(n + 1, len(claims)) if claims[m].part != Part.ALSO), len(claims))
                yield claim, list(claims[n + 1 : end])

    def _holding(self, part: Part) -> Iterator[Proof]:
        for claim, more in self._claims(part):
            if self._is_wanted(claim) and (proof := self._proof(claim)):
                proof.also = list(self._proved(more))
                yield proof

    def _is_wanted(self, claim: Claim[Any]) -> bool:
        return self._own_example(claim) or not (claim.assumed or (claim.lesser and self._is_idle(claim)))

    def _is_idle(self, lesser: Claim[Any]) -> bool:
        """Whether a lesser way to win is left off the cards.

        A catalogue game drops it by hand if play never comes to it. For a user's game, that must be proved.
        """
        if not self.found or self._has_twin:
            return self._is_dropped(lesser)
        return lesser.player is not None and self.found.cannot_win(lesser.player)

    def _first(self, part: Part) -> list[Proof]:
        """The proofs that the file chose and those that state a rule, or else the first one that holds."""
        claims = [claim for claim, _ in self._claims(part) if self._is_wanted(claim)]
        needed = [claim for claim in claims if claim.spare or self._own_example(claim)]
        others = (claim for claim in claims if claim not in needed and not self._is_dropped(claim))
        return list(self._proved(needed)) or list(islice(self._proved(others), 1))

    def _example(self, claim: Claim[Any]) -> Example | None:
        example = self._entry.examples.get(claim.key) if claim.part in ON_CARDS else None
        if example and claim.player is not None:  # the other side may have a card of the same topic
            return example if self._rules.players[claim.player] in example.position.upper().split() else None
        return example

    def _own_example(self, claim: Claim[Any]) -> bool:
        example = self._example(claim)
        return bool(example and self._entry.own and not example.inherited)

    def _is_dropped(self, claim: Claim[Any]) -> bool:
        """Whether the game file has dropped the claim's picture with `topic = false`."""
        return claim.part in ON_CARDS and self._entry.examples.get(claim.key, True) is None

    def _proved(self, claims: Iterable[Claim[Any]]) -> Iterator[Proof]:
        """The proofs of those claims that hold for this game."""
        return filter(None, map(self._proof, claims))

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
        if claim.lesser:
            return self._lesser_win(claim)
        witness = self._replayed(claim) or self._witnesses.find(claim)
        if claim.or_shows and not witness:
            return self._witnesses.find(replace(claim, shows=claim.or_shows))
        return witness

    def _lesser_win(self, claim: Claim[Any]) -> Witness | None:
        """Shows a lesser way to win.

        A user's game needs the end of a real game, or the file's own example.
        """
        may_be_laid = self._own_example(claim) or not self._entry.own
        if may_be_laid and (witness := self._replayed(claim) or self._witnesses.prepared(claim)):
            return witness
        is_small = self._rules.playable.bit_count() <= SMALL_BOARD
        for played in islice(self._samples, FEW_GAMES * is_small):
            last = played.last(self._rules)
            if last and claim.shows and claim.shows(last):
                return Witness(last, game=tuple(played.moves))
        return None

    def _replayed(self, claim: Claim[Any]) -> Witness | None:
        """Plays the file's example. A wrong one is a problem, unless it was only inherited from the base."""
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
        """Checks the examples that no card of this game uses. They are not printed, but must be right."""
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


@lru_cache(maxsize=128)
def proofs_of(game: Game) -> Proofs:
    """The game's proofs, which are found only once, however many pages and languages show them."""
    return Proofs(game)
