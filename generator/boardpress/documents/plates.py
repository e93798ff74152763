"""The rule cards on small pages of any shape, in black and white, for the laser to engrave."""

from boardpress.documents.cards import rule_cards
from boardpress.documents.templates import lay_out
from boardpress.games.game import Game
from boardpress.layout.theme import ENGRAVED
from boardpress.scene import Scene
from boardpress.text.rules import RuleText


def rule_plates(game: Game, lang: str, points: bool, width: float, height: float) -> list[Scene]:
    """The fewest plates of this width that hold the rules. Each is only as high as its cards."""
    text = RuleText(game, lang, points)
    cards = rule_cards(text, game.features(points))
    pages = lay_out("plate.xml", ENGRAVED.with_room(width, height), lang, text=text, cards=cards)
    return [Scene(width, page.height, page.items) for page in pages]
