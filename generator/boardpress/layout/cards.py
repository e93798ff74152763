"""Cards with a picture and a few words, and the rows of them that make the pictures largest."""

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby
from typing import NamedTuple, Protocol

from boardpress.layout.blocks import Block, row, stack
from boardpress.layout.containers import BoxNode, ColumnNode
from boardpress.layout.node import Node, Room, marked
from boardpress.layout.theme import Theme
from boardpress.scene import Tag

WIDE = 1.9  # a picture so much wider than high stands above its words, never beside them
NARROWEST = 2.7  # millimetres of column for each point of type, beside a picture
MOST_ACROSS, MOST_LINES = 4, 7
HEIGHTS = range(60, 16, -1)  # of the pictures on a page that is filled, in the usual theme's millimetres
WRAPPING = 0.5  # of its longest word, is what a line of text leaves empty on average
LONGEST_LINE, NARROWEST_BESIDE = "21em", "6.8em"
LATE_OPENING = 0.4  # of the pictures' height, is what it is worth that a card that `opens` begins a row
SQUEEZED, SQUEEZING = 0.8, 0.7  # the share of their width that saves pictures a row, and its cost, likewise
MIDDLING = 28, 44  # the heights of such pictures: smaller ones cannot spare it, and larger ones need not
LARGE_PRINT_PAGES = 1.65  # that the cards may take in large print; the rest of two is lost at the break
GROWTH = 0.5  # of its height, by which a picture may grow where the cards take several pages


class CardPicture(Protocol):
    def width_for(self, height: float, theme: Theme) -> float:
        """The width that suits this height best."""

    def __call__(self, width: float, height: float, theme: Theme) -> Block: ...


class CardNode(BoxNode, name="card", attributes="of size opens"):
    """Its children are the words. By itself, a card has a picture of `size` beside them, or else above."""

    shapes_itself = frozenset({"role", "alt"})

    @cached_property
    def picture(self) -> CardPicture | None:
        return self.value("of")  # type: ignore[no-any-return]

    def lay_out(self, room: Room) -> list[Block]:
        pad, size = self.length("pad", room), self.length("size", room)
        inner = room.width - 2 * pad
        wanted = self.picture.width_for(size, room.theme) if self.picture else 0
        beside = min(wanted, inner - pad - NARROWEST * room.text_style.size)
        if wanted > WIDE * size or beside < 0.6 * wanted or not wanted:
            return [self.above(room, self.words(room, inner), size * min(inner / (wanted or 1), 1))]
        words = self.words(room, inner - pad - beside)
        return [self.beside(room, words, beside, size * min(1.15 * beside / wanted, 1))]

    def words(self, room: Room, width: float) -> Block:
        return stack(ColumnNode.lay_out(self, room.narrowed(width)))

    def above(self, room: Room, words: Block, height: float, spare: float = 0) -> Block:
        """A picture of this height above the words."""
        pad = self.length("pad", room)
        picture = [self._figure(room, room.width - 2 * pad, height, spare)] if self.picture else []
        return self.framed(stack([*picture, words.flowing(0.5 * pad, False)]), room)

    def beside(self, room: Room, words: Block, width: float, height: float, spare: float = 0) -> Block:
        """A picture of this size at the left of the words."""
        picture = [self._figure(room, width, max(height, words.height), spare)] if self.picture else []
        return self.framed(row([*picture, words], self.length("pad", room)), room)

    def _figure(self, room: Room, width: float, height: float, spare: float = 0) -> Block:
        assert self.picture
        drawn = self.picture(width, height, room.theme)
        box = Block((drawn.at((width - drawn.width) / 2, (height - drawn.height) / 2),), width, height)
        figure = Block((marked(box, Tag("Figure", room.tag, self.given["alt"])),), width, height, spare=spare)
        figure.stretch = (lambda height: self._figure(room, width, height)) if spare else None
        return figure


class _Measured(NamedTuple):
    """What is enough to guess a card's height at any width, without setting its words."""

    card: CardNode
    longest_word: float
    text: float  # the length of its longest paragraph, in one line

    def picture_width(self, height: float, theme: Theme) -> float:
        return self.card.picture.width_for(height, theme) if self.card.picture else 0

    def words_width(self, lines: int) -> float:
        return max(self.longest_word, 1.02 * self.text / lines + WRAPPING * self.longest_word * (lines > 1))


class _Row(NamedTuple):
    cards: Sequence[_Measured]
    widths: list[float]  # inside their frames
    is_sideways: bool  # the pictures stand beside the words, and not above them
    inner: float  # a guess at its height inside the frames
    cost: float  # its height, and more if it has much room to spare or mixes what should be apart


class _SetRow(NamedTuple):
    """A row whose words are set, and whose pictures may still be a little higher or lower."""

    row: _Row
    words: list[Block]
    pictures: list[float]  # the width of each that stands beside its words, or else 0
    above: float  # the height of the words that stand below a picture

    def height(self, picture: float) -> float:
        return max(picture + self.above, *(words.height for words in self.words))


class CardsNode(Node, name="cards"):
    """Its cards stand in rows, each as wide as its picture and its words need. Other children part the rows.

    With `rest`, the pictures are as high as lets the cards fill that height. If they would be too small for
    that, or without `rest`, the rows run on over pages.
    """

    def lay_out(self, room: Room) -> list[Block]:
        self._room, self._pad, self._line = room, room.length("gap"), room.length("1.24em")
        self._parts = [
            [
                _Measured(one, one.least_width(room), one.text_length(room))
                for one in group
                if isinstance(one, CardNode)
            ]
            if is_card
            else stack([one.block(room) for one in group]).flowing(self._pad, keep=True)
            for is_card, group in groupby(self.children, lambda child: isinstance(child, CardNode))
        ]
        fills = "rest" in self.given
        if fills and room.theme.allows_small_print and (blocks := self._filling()):
            return blocks
        height = room.length("picture")
        if fills and not room.theme.allows_small_print:
            height = max([height, *self._heights(LARGE_PRINT_PAGES * room.height)[:1]])
        return self._blocks(self._set(height), height, GROWTH * height * fills)

    def _heights(self, room: float) -> list[float]:
        """The heights of the pictures with which all rows should fit so much room, the largest first."""
        heights = [self._room.theme.mm(height) for height in HEIGHTS]
        return heights[bisect_left(heights, True, key=lambda height: self._guess(height) <= room) :]

    def _filling(self) -> list[Block]:
        """The rows on one page, or none if that cannot be."""
        for guess in self._heights(self._room.height)[:2]:
            parts = self._set(guess)
            steps = [guess * (share / 100) for share in range(140, 79, -1)]
            step = bisect_left(steps, True, key=lambda one: self._total(parts, one) <= self._room.height)
            if step < len(steps):
                return self._blocks(parts, steps[step], 0)
        return []

    def _total(self, parts: Sequence[Block | _SetRow], picture: float) -> float:
        heights = (
            one.height if isinstance(one, Block) else one.height(picture) + 2 * self._pad for one in parts
        )
        return sum(heights) + self._pad * (len(parts) - 1)

    def _guess(self, height: float) -> float:
        """The height of all rows, with pictures so high."""
        heights = (
            [part.height]
            if isinstance(part, Block)
            else [one.inner + 2 * self._pad for one in self._rows(part, height)]
            for part in self._parts
        )
        return sum(one + self._pad for found in heights for one in found) - self._pad

    def _rows(self, cards: Sequence[_Measured], height: float) -> list[_Row]:
        """The breaks between rows that cost least."""
        pictures = [one.picture_width(height, self._room.theme) for one in cards]
        best: list[tuple[float, list[_Row]]] = [(0, [])]
        for end in range(1, len(cards) + 1):
            ways = (
                (round(best[start][0] + one.cost + self._pad, 6), [*best[start][1], one])
                for start in range(max(end - MOST_ACROSS, 0), end)
                for one in self._forms(cards[start:end], pictures[start:end], height)
            )
            best.append(min(ways, key=lambda way: way[0]))
        return best[-1][1]

    def _forms(self, cards: Sequence[_Measured], pictures: Sequence[float], height: float) -> Iterator[_Row]:
        """The row with its pictures above the words and beside them, each with as few lines as will do."""
        room = self._room.width + self._pad - 3 * self._pad * len(cards)
        may_squeeze = len(cards) == 2 and MIDDLING[0] <= height / self._room.theme.mm(1) <= MIDDLING[1]
        forms = [(False, 1), (True, 1), *[(False, SQUEEZED)] * may_squeeze]
        if forms[-1][1] * sum(pictures) > room and len(cards) > 1:
            return
        fewest = math.ceil(max(one.text for one in cards) / self._room.length(LONGEST_LINE)) or 1
        for is_sideways, scale in forms:
            for lines in range(
                max(fewest, int(height / self._line) - 1) if is_sideways else fewest, MOST_LINES + 1
            ):
                words = [one.words_width(lines) for one in cards]
                if is_sideways:
                    widths = [
                        a + self._pad + max(b, self._room.length(NARROWEST_BESIDE))
                        for a, b in zip(pictures, words)
                    ]
                else:
                    widths = [max(scale * a, b) for a, b in zip(pictures, words)]
                is_last_resort = (
                    len(cards) == 1 and not is_sideways and (words[0] <= room or lines == MOST_LINES)
                )
                if sum(widths) <= room or is_last_resort:
                    below, share = (lines + 1.2) * self._line, room / sum(widths)
                    inner = max(height, below) if is_sideways else height + below + 0.5 * self._pad
                    cost = inner + 2 * self._pad + self._line * max(1 - 1 / share, 0) ** 2
                    cost += SQUEEZING * height * (scale < 1)
                    cost += LATE_OPENING * height * any("opens" in one.card.given for one in cards[1:])
                    yield _Row(cards, [width * share for width in widths], is_sideways, inner, cost)
                    break

    def _set(self, height: float) -> list[Block | _SetRow]:
        return [
            one
            for part in self._parts
            for one in (
                [part]
                if isinstance(part, Block)
                else (self._set_row(r, height) for r in self._rows(part, height))
            )
        ]

    def _set_row(self, row: _Row, height: float) -> _SetRow:
        """In a row of pictures above words, a wide card still has its picture beside them, and so larger."""
        tall = height if row.is_sideways else row.inner
        lines, pictures = max(int(tall / self._line) - 1, 1), []
        for one, width in zip(row.cards, row.widths):
            needs = max(one.words_width(lines), self._room.length(NARROWEST_BESIDE)) + self._pad
            least = one.picture_width(height if row.is_sideways else 1.15 * height, self._room.theme)
            most = min(one.picture_width(1.1 * tall, self._room.theme), width - needs)
            pictures.append(max(least, most) if row.is_sideways or most >= least else 0)
        words = [
            one.card.words(self._room, width - picture - self._pad * bool(picture))
            for one, width, picture in zip(row.cards, row.widths, pictures)
        ]
        below = [block.height + 0.5 * self._pad for block, picture in zip(words, pictures) if not picture]
        return _SetRow(row, words, pictures, 0 if row.is_sideways else max(below, default=tall - height))

    def _blocks(self, parts: Sequence[Block | _SetRow], height: float, spare: float) -> list[Block]:
        return [one if isinstance(one, Block) else self._block(one, height, spare) for one in parts]

    def _block(self, one: _SetRow, height: float, spare: float) -> Block:
        cards = []
        for measured, width, words, picture in zip(one.row.cards, one.row.widths, one.words, one.pictures):
            room, card = self._room.narrowed(width + 2 * self._pad), measured.card
            if picture:
                cards.append(card.beside(room, words, picture, one.height(height), spare))
            else:  # the words of a row all get the height of the longest, so that their titles are in line
                level = Block(words.items, words.width, one.above - 0.5 * self._pad)
                cards.append(card.above(room, level if card.picture else words, height, spare))
        return row(cards, self._pad).flowing(self._pad, False)
