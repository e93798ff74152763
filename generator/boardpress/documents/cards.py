"""What stands on a game's rule cards, and beside its board."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from boardpress.documents.templates import faces
from boardpress.figures.material import material_of
from boardpress.figures.pictures import StartPicture
from boardpress.figures.rule_picture import RulePicture
from boardpress.games.game import Game
from boardpress.messages import Message, plain
from boardpress.rules.claims import Part
from boardpress.rules.features import Features
from boardpress.text.rules import Caption, RuleText
from boardpress.text.short_rules import short_rules
from boardpress.text.words import key_facts

Counts = Sequence[tuple[list[str], str | Message]]  # pieces by their looks, each with a number or a name


class Card(NamedTuple):
    part: Part
    words: Sequence[tuple[str, str, str]]  # each language, its title, and its text with the bold words marked
    picture: RulePicture | StartPicture | None
    alt: Message
    number: int = 0
    counts: Counts = ()
    side: int | None = None  # the player of whom alone it speaks
    must: bool = False

    @classmethod
    def of(
        cls, captions: dict[str, Caption], game: Game, features: Features, is_brief: bool = False
    ) -> "Card":
        """Makes a card from the same caption in one language or several."""
        first, *_ = captions.values()
        return cls(
            first.proof.claim.part,
            [(lang, caption.title, caption.marked) for lang, caption in captions.items()],
            RulePicture.of(first.proof, game.rules, features, is_brief),
            Message("labels.alt.shows", words=first.text),
            first.number,
            side=first.side,
            must=first.must,
        )


def rule_cards(text: RuleText, features: Features) -> list[Card]:
    """Those of the rule page, where each side's stand under its name."""
    game, lang, text = text.game, text.lang, replace(text, names_sides=False)
    start = Card(
        Part.START,
        [(lang, text.heading("start"), text.start)],
        StartPicture(features, game.rules),
        Message("labels.alt.start", title=game.title(lang)),
        counts=_counts(game),
    )
    cards = [Card.of({lang: caption}, game, features) for caption in text.cards]
    # With no card for both sides beside it, the start would fill a row alone.
    return [start._replace(side=cards[0].side), *cards]


class Legend(NamedTuple):
    """What stands beside a board, so that a pair can play from that page alone."""

    title: str
    facts: str
    counts: Counts
    start: str
    cards: list[Card]
    rivals: Sequence[
        str
    ]  # the looks of the two players, who keep their score; none if there are more or fewer

    @classmethod
    def of(cls, texts: Sequence[RuleText], features: Features) -> "Legend":
        game, langs = texts[0].game, [text.lang for text in texts]
        return cls(
            " / ".join(dict.fromkeys(map(game.title, langs))),
            key_facts(game, langs[0]),
            _counts(game),
            " / ".join(plain(text.start) for text in texts),
            [
                Card.of(dict(zip(langs, captions)), game, features, True)
                for captions in zip(*map(short_rules, texts))
            ],
            [material_of(game.board).player_look(game.rules, n) for n in (0, 1) if len(game.players) == 2],
        )


def _counts(game: Game) -> Counts:
    """What is drawn needs no pieces. Its marks are shown with the names of their sides."""
    rules = game.rules
    if rules.is_drawn:
        has_marks = material_of(game.board).player_look(rules, 0).endswith("mark")
        return [([rules.look_of(n)], rules.side(n)) for n in range(len(game.players)) if has_marks]
    return [
        (faces(supply), f"× {supply.number}")
        for supply in rules.supply()
        if not material_of(game.board).has_score
    ]
