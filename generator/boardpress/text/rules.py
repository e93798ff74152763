"""A game's rules in one language: the sentence of each claim that holds, sorted onto cards.

Only numbers, flags and our own words are filled in. Users' titles and notes are never read as markup.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase
from typing import TYPE_CHECKING, NamedTuple

from boardpress.games.game import Game
from boardpress.messages import Message, entry, filled, plain, speaker
from boardpress.rules.claims import Part
from boardpress.verify.proofs import Proof, Proofs, proofs_of
from boardpress.verify.sentences import sentence, wording

if TYPE_CHECKING:
    from boardpress.play.analysis import Analysis


class Caption(NamedTuple):
    """The words of one card."""

    title: str
    marked: str
    proof: Proof  # of its picture
    number: int = 0  # of a rule
    side: int | None = None  # the player of whom alone it speaks

    @property
    def text(self) -> str:
        return plain(self.marked)

    @property
    def must(self) -> bool:
        return any(one.claim.must for one in (self.proof, *self.proof.also))


@dataclass(frozen=True)
class RuleText:
    game: Game
    lang: str
    points: bool = False
    names_sides: bool = True  # False where a side's cards stand under its name anyway

    @property
    def proofs(self) -> Proofs:
        return proofs_of(self.game)

    def said(self, *proofs: Proof) -> str:
        parts = (part for proof in proofs for part in (proof, *proof.also))
        page = {"quiz": bool(self.proofs.quizzes)}
        unnamed = {} if self.names_sides else {"who": ""}
        said = (
            sentence(
                self.game, part, self.points, **page, **({} if part.claim.part == Part.NOTE else unnamed)
            )
            for part in parts
        )
        return " ".join(one.text(self.lang) for one in said)

    @property
    def invitation(self) -> str:
        own = "" if self.game.entry.own else self._recorded("invite", [self.game.id])
        return own or self.said(self.proofs.invitation)

    @property
    def start(self) -> str:
        return self.said(*self.proofs.starts)

    def _caption(self, title: str, proof: Proof, number: int = 0) -> Caption:
        claim, side = proof.claim, proof.claim.player
        if side is None and self.game.rules.sides_differ:
            is_about_its_move = proof.witness and claim.part in (Part.WRONG, Part.QUIZ)
            side = proof.witness.shown.before.turn if is_about_its_move and proof.witness else claim.winner
        return Caption(title, self.said(proof), proof, number, side)

    @cached_property
    def wins(self) -> list[Caption]:
        """Each way to win. Any further way of the same side is titled "or win"."""
        found, winners = [], set[int | None]()
        for proof in self.proofs.wins:
            winner = proof.claim.player if proof.claim.winner is None else proof.claim.winner
            found.append(self._caption(self.heading("or-win" if winners & {winner, None} else "win"), proof))
            winners.add(winner)
        return found

    @cached_property
    def rules(self) -> list[Caption]:
        """Those for both sides come first, and then each side's own."""
        proofs = sorted(self.proofs.rules, key=lambda proof: self._place(proof.claim.player))
        titles = (wording(self.game, f"rule.{proof.claim.key}.title").text(self.lang) for proof in proofs)
        return [self._caption(title, proof, n) for n, (title, proof) in enumerate(zip(titles, proofs), 1)]

    def _place(self, side: int | None) -> int:
        return -1 if side is None else (side - self.game.start.turn) % len(self.game.players)

    @cached_property
    def cards(self) -> list[Caption]:
        """All but the start, in the order of the page."""
        last = (*self.proofs.wrongs, *self.proofs.quizzes)
        others = (self._caption(self.heading("must" if p.claim.must else p.claim.part), p) for p in last)
        return sorted((*self.wins, *self.rules, *others), key=lambda caption: self._place(caption.side))

    @property
    def brief(self) -> list[Caption]:
        """The two rules that matter most."""
        named = [card for key in self.game.family.brief for card in self.rules if card.proof.claim.key == key]
        return sorted((named or self.rules)[:2], key=lambda card: card.number)

    @property
    def further_rules(self) -> list[str]:
        """Those without a picture, which only unusual boards and inventions have."""
        return [self.said(proof) for proof in self.proofs.notes if not proof.claim.is_small_print]

    @property
    def small_print(self) -> str:
        """The rules against endless games."""
        return plain(self.said(*(proof for proof in self.proofs.notes if proof.claim.is_small_print)))

    @property
    def answer(self) -> str:
        witnesses = (proof.witness for proof in self.proofs.quizzes if proof.witness)
        letters = tuple(ascii_uppercase[found.answers.index(found.shown.end)] for found in witnesses)
        return Message("labels.cards.answer", letter=letters).text(self.lang) if letters else ""

    def heading(self, name: str) -> str:
        return Message(f"labels.cards.{name}").text(self.lang)

    def guide(self, part: Part) -> list[Caption]:
        return [Caption("", self.said(proof), proof) for proof in self.proofs.guide(part)]

    def advice(self, name: str) -> list[str]:
        """The guide's sentences under one heading: a catalogue game's own, or else general ones."""
        is_as_written = not self.game.entry.own and not (self.points and self.game.board.has_cells)
        found = entry(self.lang, f"guides.{self.game.id}.{name}") if is_as_written else None
        if found is None and name in (Part.EASIER, Part.HARDER):
            return [caption.text for caption in self.guide(Part(name))]
        found = found or entry(self.lang, f"labels.any-game.{name}") or []
        texts = [found] if isinstance(found, str) else found
        return [filled(one, self.lang, {"drawn": self.game.rules.is_drawn}) for one in texts]

    @property
    def about(self) -> str:
        """Where the game comes from, or else the one that it is a variant of."""
        return "" if self.game.entry.own else self._recorded("about", self.game.entry.lineage[::-1])

    @cached_property
    def analysis(self) -> "Analysis | None":
        from boardpress.play.known import known  # only a guide needs the solver

        return known(self.game)

    @property
    def fairness(self) -> str:
        return " ".join(filter(None, self._fairness()))

    def _fairness(self) -> Iterator[str]:
        from boardpress.text.fairness import has_unlike_sides, verdict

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
            *(card.text for card in self.cards),
            *self.further_rules,
            self.small_print,
            *self.game.notes(self.lang),
        )
