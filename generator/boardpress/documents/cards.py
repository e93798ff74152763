"""What stands on a game's rule cards, and beside its board."""

from collections.abc import Sequence
from typing import NamedTuple

from boardpress.documents.templates import faces
from boardpress.figures.material import material_of
from boardpress.figures.pictures import Picture, StartPicture
from boardpress.games.game import Game
from boardpress.messages import Message, plain
from boardpress.rules.claims import Part
from boardpress.rules.features import Features
from boardpress.text.rules import Caption, RuleText
from boardpress.text.short_rules import short_rules
from boardpress.text.words import key_facts

Counts = Sequence[tuple[list[str], str]]  # pieces by their looks, each with a number


class Card(NamedTuple):
    part: Part
    words: Sequence[tuple[str, str, str]]  # each language, its title, and its text with the bold words marked
    picture: Picture | StartPicture | None
    alt: Message
    number: int = 0
    counts: Counts = ()

    @classmethod
    def of(cls, captions: dict[str, Caption], features: Features) -> "Card":
        """Makes a card from the same caption in one language or several."""
        first, *_ = captions.values()
        claim, picture = first.proof.claim, Picture.of(first.proof, features)
        words = [(lang, caption.title, caption.marked) for lang, caption in captions.items()]
        scores = _scores(picture) if picture and claim.tally else ()
        return cls(
            claim.part, words, picture, Message("labels.alt.shows", words=first.text), first.number, scores
        )


def rule_cards(text: RuleText, features: Features) -> list[Card]:
    """Start and Win, and then the others."""
    game, lang = text.game, text.lang
    start = Card(
        Part.START,
        [(lang, text.heading("start"), text.start)],
        StartPicture(features, game.rules),
        Message("labels.alt.start", title=game.title(lang)),
        counts=_counts(game),
    )
    return [start, *(Card.of({lang: caption}, features) for caption in (text.win, *text.cards))]


class Legend(NamedTuple):
    """What stands beside a board, so that a pair can play from that page alone."""

    title: str
    facts: str
    counts: Counts
    start: str
    cards: list[Card]

    @classmethod
    def of(cls, texts: Sequence[RuleText], features: Features) -> "Legend":
        game, langs = texts[0].game, [text.lang for text in texts]
        return cls(
            " / ".join(dict.fromkeys(map(game.title, langs))),
            key_facts(game, langs[0]),
            _counts(game),
            " / ".join(plain(text.start) for text in texts),
            [Card.of(dict(zip(langs, captions)), features) for captions in zip(*map(short_rules, texts))],
        )


def _counts(game: Game) -> Counts:
    """Lines between dots are drawn, and need no pieces."""
    supplies = () if material_of(game.board).has_score else game.rules.supply()
    return [(faces(supply), f"× {supply.number}") for supply in supplies]


def _scores(picture: Picture) -> Counts:
    rules, after = picture.witness.shown.rules, picture.witness.shown.after
    scores = sorted(zip(rules.symbols, rules.scores(after)), key=lambda pair: -pair[1])
    return [([rules.look(symbol)], str(score)) for symbol, score in scores]
