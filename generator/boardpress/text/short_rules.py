"""The rules where there is no room for the whole rule page. They never leave out a way to win."""

from collections.abc import Sequence

from boardpress.messages import Message, plain
from boardpress.text.rules import Caption, RuleText
from boardpress.verify.proofs import Proof

# The keys of claims that tell a way to win elsewhere than on the Win card.
GOALS = ("win", "join_light", "doubtful", "house_wins", "star_wins")
STUCK_LOSES = ("shut_in", "stuck", "stuck_loses")
STUCK = (*STUCK_LOSES, "stuck_wins")
FULL_GOAL = "blocked"  # where it is our addition; it is too long for a card, so it has a short form

OF_PICTURES = "forward"  # the note that tells which way the pictures face


def short_rules(text: RuleText) -> list[Caption]:
    """The two rules that matter most, and all the ways to win."""
    *rules, _ = text.brief
    return [*rules, whole_win(text, rules)]


def whole_win(text: RuleText, beside: Sequence[Caption]) -> Caption:
    """The Win card, with the ways to win that neither it nor the rule cards `beside` it tell."""
    told = [card.proof for card in beside]
    said = [text.win.marked, *(_briefly(text, proof) for proof in _further_wins(text) if proof not in told)]
    if any(note.claim.key == FULL_GOAL and note.claim.added for note in text.proofs.notes):
        said.append(text.heading("full-goal"))
    return text.win._replace(marked=" ".join(said))


def other_notes(text: RuleText) -> str:
    """The small print that `whole_win` leaves, for rules without pictures."""
    told = _further_wins(text)
    return plain(text.said(*(n for n in text.proofs.notes if n not in told and n.claim.key != OF_PICTURES)))


def _further_wins(text: RuleText) -> list[Proof]:
    keys = GOALS if _is_won_by_blocking(text) else (*GOALS, *STUCK)
    return [proof for proof in (*text.proofs.rules, *text.proofs.notes) if proof.claim.key in keys]


def _briefly(text: RuleText, proof: Proof) -> str:
    """Room is short, so one plain sentence serves wherever any side loses by being stuck."""
    is_plain = proof.claim.key in STUCK_LOSES and proof.claim.player is None
    return Message("common.note.stuck").text(text.lang) if is_plain else text.said(proof)


def _is_won_by_blocking(text: RuleText) -> bool:
    """Whether the Win card already says so of both sides."""
    ends = (proof.witness.shown.outcome for proof in text.proofs.wins if proof.witness)
    return not text.game.rules.sides_differ and any(end and end.reason == "no move" for end in ends)
