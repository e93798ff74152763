"""The rules where there is no room for the whole rule page. They never leave out a way to win."""

from boardpress.messages import Message, plain
from boardpress.text.rules import Caption, RuleText

DOUBTFUL = ("doubtful", "house_wins", "star_wins")  # the notes on ways to win that no search has found


def short_rules(text: RuleText) -> list[Caption]:
    """The two rules that matter most, and all the ways to win."""
    return [*text.brief, whole_win(text)]


def whole_win(text: RuleText) -> Caption:
    """All the ways to win on one card, with the picture of the first that has one."""
    also = Message("labels.cards.or").text(text.lang)
    said = [also * (one.title != text.heading("win")) + one.marked for one in text.wins]
    said += (text.said(proof) for proof in text.proofs.notes if proof.claim.key in DOUBTFUL)
    pictured = max(text.wins, key=lambda one: (one.proof.chosen, bool(one.proof.witness)))
    return Caption(text.heading("win"), " ".join(said), pictured.proof)


def other_notes(text: RuleText) -> str:
    """The rules without a picture that `whole_win` leaves."""
    return plain(text.said(*(proof for proof in text.proofs.notes if proof.claim.key not in DOUBTFUL)))
