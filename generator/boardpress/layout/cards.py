"""Cards with a picture and a few words, and the grid of them that makes the pictures largest."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Protocol

from boardpress.layout.blocks import Block, row, stack
from boardpress.layout.containers import BoxNode, ColumnNode
from boardpress.layout.node import Node, Room, marked
from boardpress.layout.theme import Theme
from boardpress.scene import Tag

WIDE = 1.7  # a picture so much wider than high stands above its words, never beside them
NARROWEST = 2.7  # millimetres of column for each point of type, beside a picture
SHIFTS = (0, 5, 9)  # by which the first card may be narrower than the second, which has more to say
SMALLER_TYPE = 13 / 14
WORTH_SMALLER_TYPE = 1.1  # the smaller type must give pictures so much larger
THREE_ACROSS = 1.25  # this reads best, so two across must give pictures so much larger
LEAST_SHARE = 0.62  # of its natural height, to which a picture may shrink to keep the cards on one page
FLOWING_SHARE = 0.7  # the same, where the cards take several pages and grow to fill them
TALLEST_SHARE = 1.15  # to which it then may grow
FORMS = ((3, False), (3, True), (2, False), (1, False))  # cards across, and whether short rows lie sideways


class CardPicture(Protocol):
    @property
    def aspect(self) -> float:
        """The width over the height that suits it best."""

    @property
    def shares_scale(self) -> bool:
        """Whether it is drawn at the same scale as the other cards' pictures."""

    def scale(self, width: float, height: float) -> float:
        """The largest at which it fits."""

    def __call__(self, width: float, height: float, theme: Theme, scale: float | None = None) -> Block: ...


class CardNode(BoxNode, name="card", attributes="of size"):
    """Its children are the words. By itself, a card has a picture of `size` beside them, or else above."""

    shapes_itself = frozenset({"role", "alt"})

    @cached_property
    def picture(self) -> CardPicture | None:
        return self.value("of")  # type: ignore[no-any-return]

    def lay_out(self, room: Room) -> list[Block]:
        pad, size = self.length("pad", room), self.length("size", room)
        inner, aspect = room.width - 2 * pad, self.picture.aspect if self.picture else 1
        beside = min(size, inner - pad - NARROWEST * room.text_style.size)
        if aspect > WIDE or beside < size * 0.6:
            return [self.above(room, min(size * 1.1, inner / aspect))]
        return [self.beside(room, beside, beside)]

    def words(self, room: Room, width: float) -> Block:
        """The card's words at this width. They are cached, because a page tries many grids."""
        key = (room.theme.size, round(width, 6))
        if key not in self._words:
            self._words[key] = stack(ColumnNode.lay_out(self, room.narrowed(width)))
        return self._words[key]

    @cached_property
    def _words(self) -> dict[tuple[float, float], Block]:
        return {}

    def above(
        self, room: Room, height: float, scale: float | None = None, wordiest: float = 0, spare: float = 0
    ) -> Block:
        """The picture above the words, which take the height of the `wordiest` card in the row."""
        pad = self.length("pad", room)
        words = self.words(room, room.width - 2 * pad)
        words = Block(words.items, words.width, max(words.height, wordiest), 0.6 * pad, cramped=words.cramped)
        picture = [self._figure(room, room.width - 2 * pad, height, scale, spare)] if self.picture else []
        return self.framed(stack([*picture, words]), room)

    def beside(self, room: Room, width: float, height: float, scale: float | None = None) -> Block:
        pad = self.length("pad", room)
        words = self.words(room, room.width - 3 * pad - width)
        picture = [self._figure(room, width, height, scale)] if self.picture else []
        content = row([*picture, words], pad)
        content.spare = 0
        return self.framed(content, room)

    def _figure(
        self, room: Room, width: float, height: float, scale: float | None, spare: float = 0
    ) -> Block:
        assert self.picture
        drawn = self.picture(width, height, room.theme, scale)
        box = Block((drawn.at((width - drawn.width) / 2, (height - drawn.height) / 2),), width, height)
        figure = Block((marked(box, Tag("Figure", room.tag, self.given["alt"])),), width, height)
        figure.spare = spare
        figure.stretch = lambda height: self._figure(room, width, height, scale)
        return figure


@dataclass(frozen=True)
class _Row:
    cards: Sequence[CardNode]
    room: Room
    is_sideways: bool  # the pictures stand at the left of the words
    aspect: float
    shift: float = 0  # from the first card's width to the second's

    @cached_property
    def _pad(self) -> float:
        return self.room.length("gap")

    @cached_property
    def _widths(self) -> list[float]:
        each = (self.room.width + self._pad) / len(self.cards) - self._pad
        return [each - self.shift, *[each + self.shift] * (len(self.cards) - 1)]

    @cached_property
    def _picture_width(self) -> float:
        inner = self._widths[0] + self.shift - 2 * self._pad
        return inner * (0.62 if self.aspect > 1.2 else 0.56) if self.is_sideways else inner

    @cached_property
    def words(self) -> Block:
        """The height of the row's tallest words, and whether any are cramped."""
        taken = 3 * self._pad + self._picture_width if self.is_sideways else 2 * self._pad
        found = [card.words(self.room, width - taken) for card, width in zip(self.cards, self._widths)]
        is_cramped = any(one.cramped for one in found) or min(self._widths) - taken < self.room.length(
            "4.6em"
        )
        return Block(height=max(one.height for one in found), cramped=is_cramped)

    def _picture_height(self, share: float) -> float:
        natural = min(self._picture_width / self.aspect, self.room.theme.mm(56))
        return max(natural * min(share * 1.1, 1), self.words.height) if self.is_sideways else natural * share

    def height(self, share: float) -> float:
        words = 0 if self.is_sideways else self.words.height + 0.6 * self._pad
        return 2 * self._pad + self._picture_height(share) + words

    def scales(self, share: float, only_shared: bool) -> list[float]:
        pictures = (card.picture for card in self.cards if card.picture)
        room = self._picture_width, self._picture_height(share)
        return [picture.scale(*room) for picture in pictures if picture.shares_scale or not only_shared]

    def block(self, share: float, scale: float | None, tallest: float) -> Block:
        height, rooms = self._picture_height(share), map(self.room.narrowed, self._widths)
        if self.is_sideways:
            cards = [c.beside(room, self._picture_width, height, scale) for c, room in zip(self.cards, rooms)]
        else:
            spare = max(self._picture_width / self.aspect * tallest - height, 0)
            cards = [
                c.above(room, height, scale, self.words.height, spare) for c, room in zip(self.cards, rooms)
            ]
        return row(cards, self._pad).flowing(self._pad, False)


@dataclass(frozen=True)
class _Grid:
    """One way to set the cards. The words have their size, and the pictures a `share` of their height."""

    opening: Sequence[CardNode]
    cards: Sequence[CardNode]
    room: Room
    across: int
    is_sideways: bool  # a row of fewer than three cards has its pictures beside the words

    @property
    def has_wide_pictures(self) -> bool:
        return _aspect(self.opening[:1]) > WIDE

    @cached_property
    def _opening_rows(self) -> list[_Row]:
        aspect = _aspect(self.opening[:1])
        if self.across == 1:
            return [_Row([card], self.room, False, aspect) for card in self.opening]
        shifted = (_Row(self.opening, self.room, True, aspect, self.room.theme.mm(shift)) for shift in SHIFTS)
        above = _Row(self.opening, self.room, False, aspect)
        if self.has_wide_pictures or self.room.theme.large_print:
            return [above]
        roomy = (one for one in shifted if not one.words.cramped)
        return [min(roomy, key=lambda one: round(one.words.height, 1), default=above)]

    @cached_property
    def _rule_rows(self) -> list[_Row]:
        """The rows after the opening one, filled as evenly as can be."""
        count = math.ceil(len(self.cards) / self.across)
        ends = [math.ceil(len(self.cards) * n / count) for n in range(count + 1)] if count else []
        groups = (self.cards[a:b] for a, b in pairwise(ends))
        return [
            _Row(cards, self.room, self.is_sideways and len(cards) < 3, _aspect(cards)) for cards in groups
        ]

    @cached_property
    def is_cramped(self) -> bool:
        return any(one.words.cramped for one in self._opening_rows + self._rule_rows)

    @cached_property
    def share(self) -> float:
        """The largest at which the rows fit the room, to a hundredth."""
        low, high, rows, gap = 0, 150, self._opening_rows + self._rule_rows, self.room.length("gap")
        while high - low > 1:
            middle = (low + high) // 2
            height = sum(one.height(middle / 100) + gap for one in rows) - gap
            low, high = (middle, high) if height <= self.room.height else (low, middle)
        return low / 100

    def _scale(self, share: float, only_shared: bool = True) -> float | None:
        return min(
            (scale for one in self._rule_rows for scale in one.scales(share, only_shared)), default=None
        )

    @property
    def merit(self) -> float:
        scale = self._scale(self.share) or self._scale(self.share, only_shared=False) or 1
        return scale * (THREE_ACROSS if self.across == 3 else 1)

    def blocks(self, share: float) -> list[Block]:
        """The rows, with all pictures at one scale."""
        scale = self._scale(share)
        return [one.block(share, scale, 0) for one in self._opening_rows + self._rule_rows]

    def growing_blocks(self) -> list[Block]:
        """The rows for several pages, on which each picture grows with its page's spare room."""
        return [one.block(FLOWING_SHARE, None, TALLEST_SHARE) for one in self._opening_rows + self._rule_rows]


def _aspect(cards: Sequence[CardNode]) -> float:
    return min((card.picture.aspect for card in cards if card.picture), default=1)


class CardsNode(Node, name="cards", attributes="opening narrowest"):
    """Its cards fill the height in the best grid, or else flow on. The `opening` ones have their own row.

    With `narrowest`, there are simply as many across as that width allows.
    """

    def lay_out(self, room: Room) -> list[Block]:
        cards = [child for child in self.children if isinstance(child, CardNode)]
        opening = int(self.given["opening"])
        column = _Grid(cards[:opening], cards[opening:], room, 1, False)
        if narrowest := self.length("narrowest", room):
            return _as_many_across(column, narrowest).blocks(room.theme.tightness**3)
        smaller = room._replace(theme=replace(room.theme, size=room.theme.size * SMALLER_TYPE))
        grids = [
            replace(column, room=one, across=across, is_sideways=is_sideways)
            for one in (room, smaller)
            for across, is_sideways in FORMS
        ]
        if best := _best_on_one_page(grids, room):
            return best.blocks(best.share)
        return _flowing(grids, room.theme).growing_blocks()


def _as_many_across(column: _Grid, narrowest: float) -> _Grid:
    most = int(column.room.width / narrowest / (1.85 if column.has_wide_pictures else 1))
    grids = (replace(column, across=across) for across in range(most, 1, -1))
    return next((grid for grid in grids if not grid.is_cramped), column)


def _best_on_one_page(grids: Sequence[_Grid], room: Room) -> _Grid | None:
    several = [] if room.theme.large_print else [grid for grid in grids if grid.across > 1]
    fitting = [grid for grid in several if not grid.is_cramped and grid.share >= LEAST_SHARE]
    return max(
        fitting, key=lambda one: one.merit * (WORTH_SMALLER_TYPE if one.room is room else 1), default=None
    )


def _flowing(grids: Sequence[_Grid], theme: Theme) -> _Grid:
    """In large print the pictures grow with the type, so a wide one needs the page's whole width."""
    most = 3 if theme.allows_small_print else 1 if theme.large_print and grids[0].has_wide_pictures else 2
    return next((grid for grid in grids if grid.across <= most and not grid.is_cramped), grids[-1])
