"""Blocks are the rectangles that layout produces. They are stacked, set in rows and shared out over pages."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

from boardpress.layout.theme import Theme
from boardpress.scene import Box, Group, Item

SLACK = 1e-6  # for sums that should be equal


@dataclass(slots=True)
class Block:
    """Items that are laid out from the top left corner. A block is never changed once it is made."""

    items: tuple[Item, ...] = ()
    width: float = 0
    height: float = 0
    gap: float = 0  # above it, unless it is the first
    keep: bool = False  # on one page with the next block
    cramped: bool = False  # a word had to shrink, or something is wider than its room
    spare: float = 0  # how much taller it would like to be
    stretch: "Callable[[float], Block] | None" = None  # makes it again at a greater height
    header: "Block | None" = None  # is repeated above it where it begins a page

    @classmethod
    def around(cls, items: Iterable[Item], box: Box) -> "Block":
        return cls((Group(tuple(items), (-box.left, -box.top)),), box.width, box.height)

    def at(self, x: float, y: float) -> Group:
        """A lone group is moved itself, or a page would be mostly groups within groups."""
        if len(self.items) == 1 and isinstance(lone := self.items[0], Group):
            return lone.moved(x, y)
        return Group(self.items, (x, y))

    def flowing(self, gap: float, keep: bool) -> "Block":
        """The same block with another gap above it, and kept with the next one or not."""
        return Block(
            self.items,
            self.width,
            self.height,
            gap,
            keep,
            self.cramped,
            self.spare,
            self.stretch,
            self.header,
        )

    def changed(self, change: "Callable[[Block], Iterable[Item]]", width: float | None = None) -> "Block":
        """The same block with other items. The change is made again whenever the block is stretched."""
        block, stretch = self.flowing(self.gap, self.keep), self.stretch
        block.items, block.width = tuple(change(self)), self.width if width is None else width
        block.cramped = self.cramped or self.width > block.width + SLACK
        block.stretch = stretch and (lambda height: stretch(height).changed(change, width))
        return block

    def within(self, width: float, align: float = 0) -> "Block":
        """The block in a wider column: at its left (0), in its middle (0.5) or at its right (1)."""
        if not align:
            return self.changed(lambda block: block.items, width)
        return self.changed(lambda block: [block.at((width - block.width) * align, 0)], width)

    def stretched(self, height: float) -> "Block":
        """The block at that height, if it can grow."""
        if not self.stretch or height <= self.height + SLACK:
            return self
        return self.stretch(height).flowing(self.gap, self.keep)


# Draws a figure within a width and a height.
Drawing = Callable[[float, float, Theme], Block]


def stack(blocks: Sequence[Block]) -> Block:
    """Sets blocks one below the other. When the stack is stretched, they share the room by their `spare`."""
    if len(blocks) == 1:
        return blocks[0]
    items: list[Item] = []
    width = height = spare = 0.0
    for block in blocks:
        height += block.gap if items else 0
        items.append(block.at(0, height))
        width, height, spare = max(width, block.width), height + block.height, spare + block.spare

    def stretch(taller: float) -> Block:
        share = min((taller - height) / spare, 1)
        return stack([block.stretched(block.height + share * block.spare) for block in blocks])

    cramped = any(block.cramped for block in blocks)
    return Block(tuple(items), width, height, 0, False, cramped, spare, stretch if spare else None)


def row(blocks: Sequence[Block], gap: float, align: float = 0, height: float = 0) -> Block:
    """Sets blocks side by side. One that cannot grow stands at the top (0), middle (0.5) or bottom (1)."""
    height = max(height, *(block.height for block in blocks))
    items, x = [], 0.0
    for block in blocks:
        block = block.stretched(height)
        items.append(block.at(x, (height - block.height) * align))
        x += block.width + gap
    whole = Block(tuple(items), x - gap, height, cramped=any(block.cramped for block in blocks))
    if any(block.stretch for block in blocks):
        whole.spare = max(0, max(block.height + block.spare for block in blocks) - height)
        whole.stretch = lambda height: row(blocks, gap, align, height)
    return whole


def wrapped(blocks: Iterable[Block], width: float, gap: float) -> list[list[Block]]:
    """Rows that hold as many blocks as fit."""
    rows: list[list[Block]] = []
    used = 0.0
    for block in blocks:
        if not rows or used + block.width > width + SLACK:
            rows.append([])
            used = 0
        rows[-1].append(block)
        used += block.width + gap
    return rows


def paginate(blocks: Sequence[Block], height: float) -> list[Block]:
    """One stack for each page. The pages are as few as can be, and then as evenly filled as can be.

    A block that is taller than a page gets a page of its own, on which it stands out at the bottom.
    """
    if not blocks or _height(blocks) <= height + SLACK:
        return [stack(blocks)]
    chunks = list(_chunks(blocks, height))
    pages = (
        [block for chunk in chunks[a:b] for block in chunk] for a, b in pairwise(_breaks(chunks, height))
    )
    return [stack([page[0].header, *page] if page[0].header else page) for page in pages]


def _breaks(chunks: Sequence[list[Block]], height: float) -> list[int]:
    """The chunks that begin a page, and the end.

    Pages are most even where the squares of their empty heights, after stretching, have the least sum.
    """
    ends = list(accumulate((chunk[0].gap + _height(chunk) for chunk in chunks), initial=0.0))
    spares = list(accumulate((sum(block.spare for block in chunk) for chunk in chunks), initial=0.0))
    tops = [chunk[0].header.height if chunk[0].header else -chunk[0].gap for chunk in chunks]
    best = [(0, 0.0, 0)]  # for the first so many chunks: the pages, that sum, and where the last page begins
    for end in range(1, len(ends)):
        ways: list[tuple[int, float, int]] = []
        for start in reversed(range(end)):
            left = height - (tops[start] + ends[end] - ends[start])
            if ways and left < -SLACK:
                break
            # Stretching counts for half, so that pages which all fill up are still shared out evenly.
            empty = left - min(spares[end] - spares[start], left) / 2
            ways.append((best[start][0] + 1, round(best[start][1] + empty * empty, 3), -start))
        pages, squares, start = min(ways)
        best.append((pages, squares, -start))
    breaks = [len(chunks)]
    while breaks[-1]:
        breaks.append(best[breaks[-1]][2])
    return breaks[::-1]


def _chunks(blocks: Sequence[Block], height: float) -> Iterator[list[Block]]:
    """Runs of blocks that stay together, as far as a page can hold them."""
    chunk: list[Block] = []
    for block in blocks:
        if chunk and (not chunk[-1].keep or _height([*chunk, block]) > height):
            yield chunk
            chunk = []
        chunk.append(block)
    if chunk:
        yield chunk


def _height(blocks: Sequence[Block]) -> float:
    return sum(block.gap + block.height for block in blocks) - blocks[0].gap
