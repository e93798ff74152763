"""Finding the options of a game file that have no effect."""

from collections.abc import Iterator
from dataclasses import replace

from boardpress.errors import InputError
from boardpress.games.game import Game
from boardpress.messages import Message
from boardpress.rules.claims import Part
from boardpress.verify.proofs import Proofs, proofs_of
from boardpress.verify.sentences import sentence


def idle_options(game: Game) -> Iterator[Message]:
    """A sentence is printed only where it matters, so an option that changes no sentence changes nothing."""
    for name, before in game.entry.replaced.items():
        try:
            other = Game(replace(game.entry, examples={}), game.rules.variant(**{name: before}))
        except InputError:  # the game would be impossible without it
            continue
        if _plays_alike(game, other, name):
            yield Message("idle-option", name=name)


def _plays_alike(game: Game, other: Game, name: str) -> bool:
    if game.rules.choices[name].form:  # its family has refused a part that cannot apply
        return other.rules.parts_in_play() == game.rules.parts_in_play()
    return not any(other.rules.start_faults()) and _said(other, Proofs(other)) == _said(game, proofs_of(game))


def _said(game: Game, proofs: Proofs) -> set[str]:
    """The sentences that state rules. A card "not like this" counts only if no other card has its rule."""
    wrongs = (proof for proof in proofs.wrongs if proof.claim.spare)
    stating = (
        *proofs.starts,
        *proofs.wins,
        *proofs.rules,
        *wrongs,
        *proofs.notes,
        *proofs.assumed(Part.NOTE),
    )
    return {sentence(game, part).text() for proof in stating for part in (proof, *proof.also)}
