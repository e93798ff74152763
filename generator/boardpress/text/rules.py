"""A game's rules in one language: the sentence of each claim that holds, sorted onto cards.

Only numbers, flags and our own words are filled in. Users' titles and notes are never read as markup.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase
from typing import NamedTuple

from boardpress.games.game import Game
from boardpress.messages import Message, entry, plain, speaker
from boardpress.play.analysis import Analysis
from boardpress.play.known import known
from boardpress.rules.claims import Part
from boardpress.text.fairness import has_unlike_sides, verdict
from boardpress.verify.proofs import Proof, Proofs, proofs_of
from boardpress.verify.sentences import sentence


class Caption(NamedTuple):
    """The words of one card."""

    title: str
    marked: str
    proof: Proof  # of its picture
    number: int = 0  # of a rule

    @property
    def text(self) -> str:
        return plain(self.marked)


@dataclass(frozen=True)
class RuleText:
    game: Game
    lang: str
    points: bool = False

    @property
    def proofs(self) -> Proofs:
        return proofs_of(self.game)

    def said(self, *proofs: Proof) -> str:
        parts = (part for proof in proofs for part in (proof, *proof.also))
        quiz = bool(self.proofs.quizzes)
        return " ".join(sentence(self.game, part, self.points, quiz).text(self.lang) for part in parts)

    @property
    def invitation(self) -> str:
        return self.said(self.proofs.invitation)

    @property
    def start(self) -> str:
        return self.said(*self.proofs.starts)

    @cached_property
    def win(self) -> Caption:
        """All the ways to win, with the picture of the first."""
        wins = self.proofs.wins
        pictured = max(wins, key=lambda proof: (proof.chosen, bool(proof.witness)))
        return Caption(self.heading("win"), self.said(*wins), pictured)

    @cached_property
    def rules(self) -> list[Caption]:
        titles = (
            self.game.family.say(f"rule.{p.claim.key}.title").text(self.lang) for p in self.proofs.rules
        )
        return [
            Caption(title, self.said(proof), proof, number)
            for number, (title, proof) in enumerate(zip(titles, self.proofs.rules), 1)
        ]

    @cached_property
    def cards(self) -> list[Caption]:
        """Those below Start and Win."""
        last = (*self.proofs.wrongs, *self.proofs.quizzes)
        return [*self.rules, *(Caption(self.heading(p.claim.part), self.said(p), p) for p in last)]

    @property
    def brief(self) -> list[Caption]:
        """The two rules that matter most, and how to win."""
        named = [card for key in self.game.family.brief for card in self.rules if card.proof.claim.key == key]
        return [*sorted((named or self.rules)[:2], key=lambda card: card.number), self.win]

    @property
    def small_print(self) -> str:
        """With the cards, the complete rules."""
        return plain(self.said(*self.proofs.notes))

    @property
    def answer(self) -> str:
        witnesses = (proof.witness for proof in self.proofs.quizzes if proof.witness)
        letters = tuple(ascii_uppercase[found.answers.index(found.shown.end)] for found in witnesses)
        return Message("labels.cards.answer", letter=letters).text(self.lang) if letters else ""

    def heading(self, name: str) -> str:
        return Message(f"labels.cards.{name}").text(self.lang)

    def guide(self, part: Part) -> list[Caption]:
        return [Caption("", self.said(proof), proof) for proof in self.proofs.guide(part)]

    @property
    def about(self) -> str:
        """Where the game comes from, or else the one that it is a variant of."""
        return "" if self.game.entry.own else self._recorded("about", self.game.entry.lineage[::-1])

    @cached_property
    def analysis(self) -> Analysis | None:
        return known(self.game)

    @property
    def fairness(self) -> str:
        return " ".join(filter(None, self._fairness()))

    def _fairness(self) -> Iterator[str]:
        game, analysis, words = self.game, self.analysis, speaker(self.lang)
        alone, claims = len(game.players) == 1, self.said(*self.proofs.guide(Part.FAIRNESS))
        if not analysis:
            yield words("guide.untried") if alone else ""
            yield words("guide.untried-sides") if has_unlike_sides(game) else claims
            return
        yield from (message.text(self.lang) for message in verdict(game, analysis))
        yield claims if alone else ""
        yield words("guide.without-notes") if game.entry.notes else ""

    def _recorded(self, name: str, ids: Sequence[str]) -> str:
        found = (entry(self.lang, f"{self.game.family.name}.games.{id}.{name}") for id in ids)
        return next(filter(None, found), "")

    @property
    def stated(self) -> tuple[str, ...]:
        """The rules apart from the start. Games that agree in these are played alike."""
        return (
            self.win.text,
            *(card.text for card in self.cards),
            self.small_print,
            *self.game.notes(self.lang),
        )
