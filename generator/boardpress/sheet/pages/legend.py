"""What stands beside a board, so that a pair can play from that page alone."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from boardpress import font
from boardpress.games.game import Game
from boardpress.rules.features import Features
from boardpress.scene import POINT
from boardpress.sheet.design import Design
from boardpress.sheet.drawing.pieces import with_pieces
from boardpress.sheet.pages.cards import Card, CardType, material
from boardpress.sheet.type.blocks import Block, label, paragraph, row, stack, wrapped
from boardpress.sheet.type.page import heading
from boardpress.text.rules import RuleText, plain
from boardpress.text.short_rules import short_rules
from boardpress.text.words import key_facts

GAP = 2.0
LEAST_TEXT = 2.7  # millimetres of column for each point of type


@dataclass(frozen=True)
class Legend:
    game: Game
    features: Features
    langs: tuple[str, ...]
    design: Design
    blank: bool = False  # without its pictures, to find out quickly how much room it takes
    _headings: dict[float, Block] = field(default_factory=dict, compare=False)  # each is tried many times

    @cached_property
    def blank_twin(self) -> "Legend":
        return replace(self, blank=True)

    @property
    def title(self) -> str:
        return " / ".join(dict.fromkeys(map(self.game.title, self.langs)))

    @property
    def title_width(self) -> float:
        """The least in which no word of the title is broken."""
        return max(font.width(word, self.design.pt(0.8), True) for word in self.title.split())

    @property
    def start(self) -> str:
        """Who begins, and what else the start card says."""
        return " / ".join(plain(text.start) for text in self._texts)

    def heading(self, width: float) -> Block:
        if width not in self._headings:
            self._headings[width] = self._heading(width)
        return self._headings[width]

    def _heading(self, width: float) -> Block:
        design, size = self.design, self.design.pt(0.95)
        top = heading(self.title, key_facts(self.game, self.langs[0]), width, design, 2)
        counts = [
            with_pieces(looks, label(text, size, design.ink.text, True), size * POINT * 1.2, design.ink)
            for looks, text in material(self.game)
        ]
        parts = wrapped([*counts, paragraph(self.start, width, size, design.ink.text)], width, 3)
        return stack([top, *(row(found, 3, 0.5) for found in parts)])

    def strip(self, width: float, picture: float = 24) -> Block:
        """For below the board: the cards side by side, if they are wide enough for their words."""
        each = (width + GAP) / len(self._cards) - GAP
        if each < LEAST_TEXT * self._type.size + 10:
            return stack(
                block.after(GAP) for card in self._cards for block in self._row([card], width, picture)
            )
        return row(self._row(self._cards, each, picture), GAP)

    def column(self, width: float, picture: float = 24) -> Block:
        """For beside the board: the heading and the cards below one another."""
        cards = (block.after(GAP) for card in self._cards for block in self._row([card], width, picture))
        return stack([self.heading(width), *cards])

    def corners(self, width: float, picture: float) -> tuple[Block, Block]:
        """For two opposite corners that a slanted board leaves empty."""
        *rules, win = (self._row([card], width, picture)[0].after(GAP) for card in self._cards)
        return stack([self.heading(width), win]), stack(rules)

    @cached_property
    def _texts(self) -> list[RuleText]:
        return [RuleText(self.game, lang, not self.features.board.has_cells) for lang in self.langs]

    @cached_property
    def _type(self) -> CardType:
        return CardType(self.design, self.design.pt(0.91), self.design.mm(0.7))

    @cached_property
    def _cards(self) -> list[list[Card]]:
        """Each in every language. Their numbers are those of the rule page."""
        captions = zip(*map(short_rules, self._texts))
        cards = ([Card.of(caption, self.features) for caption in versions] for versions in captions)
        return [[card.without_picture() if self.blank else card for card in versions] for versions in cards]

    def _row(self, cards: list[list[Card]], width: float, picture: float) -> list[Block]:
        kind, box = self._type, self.features.board.bounds
        inner, picture = width - 2 * kind.pad, self.design.mm(picture)
        beside = min(picture, inner - kind.pad - LEAST_TEXT * kind.size)
        if self.features.board.has_pits or beside < picture * 0.6:
            words = [self._words(card, inner) for card in cards]
            high = min(picture * 1.1, inner * (box.height + 0.7) / box.width)
            height = high + max(block.height for block in words) + 2.4 * kind.pad
            return [
                kind.above(card[0], block, width, high, height, None) for card, block in zip(cards, words)
            ]
        words = [self._words(card, inner - beside - kind.pad) for card in cards]
        height = max(beside, *(block.height for block in words)) + 2 * kind.pad
        return [kind.beside(card[0], block, width, beside, height, None) for card, block in zip(cards, words)]

    def _words(self, card: list[Card], width: float) -> Block:
        return stack(self._type.words(replace(one, counts=()), width).after(1) for one in card)
