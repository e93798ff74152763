"""Lists and tables. Both run on over pages."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate

from boardpress.layout.blocks import Block, row, stack
from boardpress.layout.containers import ColumnNode, ground
from boardpress.layout.lines import label
from boardpress.layout.node import Node, Room, marked
from boardpress.scene import Group, Item, Path, Style, Tag, stroke

CRAMPED = 0.85  # of a table's width, if its longest words alone take so much


class ItemNode(ColumnNode, name="item", attributes="label"):
    """A column that hangs from its label."""


class ListNode(Node, name="list", attributes="labels spacing"):
    """Its items are indented by the widest label. `labels` is the style of those."""

    defaults = {"labels": "accent bold", "spacing": "hair"}

    def lay_out(self, room: Room) -> list[Block]:
        room, style = room.inside("L"), room.theme.text_style(f"{room.style} {self.given['labels']}")
        labels = [label(item.given.get("label", "•"), *style) for item in self.children]
        indent = max((one.width for one in labels), default=0) + room.length("gap")
        return [
            block
            for item, lead in zip(self.children, labels)
            for block in self._hanging(item, lead, indent, room.inside("LI"))
        ]

    def _hanging(self, item: Node, lead: Block, indent: float, room: Room) -> list[Block]:
        body = item.blocks(room.inside("LBody").narrowed(room.width - indent))
        first, *others = (block.within(block.width + indent, 1) for block in body)
        first = first.changed(lambda block: [marked(lead, Tag("Lbl", room.tag)), *block.items])
        return [first.flowing(self.length("spacing", room), first.keep), *others]


class CellNode(ColumnNode, name="td", attributes="flush"):
    """A column in a table's row. With `flush` it has no padding, and fills the cell."""


class TableRowNode(Node, name="tr", attributes="head valign"):
    """The row with `head` is repeated on each page."""


class TableNode(Node, name="table", attributes="shares widths look strong"):
    """A column is as wide as its longest word, or as `widths` says, and has its share of what is left.

    Its look is "ruled", or "grid" for a table to write in. There, `strong` numbers the lines to stress.
    """

    defaults = {"look": "ruled"}

    def lay_out(self, room: Room) -> list[Block]:
        room = room.inside("Table")
        least = self._least_widths(room)
        shares = [float(share) for share in self.given["shares"].split()]
        spare = (room.width - sum(least)) / sum(shares)
        widths = [own + spare * share for own, share in zip(least, shares, strict=True)]
        head, *rows = (self._row(child, widths, room.inside("TR")) for child in self.children)
        head.keep, head.cramped = True, "widths" not in self.given and sum(least) > CRAMPED * room.width
        for block in rows:
            block.header = head
        return [head, *rows]

    def _least_widths(self, room: Room) -> list[float]:
        if "widths" in self.given:
            return [room.length(width) for width in self.given["widths"].split()]
        cells = ([cell.least_width(tr.inheriting(room)) for cell in tr.children] for tr in self.children)
        return [max(column) + 2 * room.length("narrow") for column in zip(*cells)]

    def _row(self, tr: Node, widths: Sequence[float], room: Room) -> Block:
        room, is_head = tr.inheriting(room), "head" in tr.given
        cells = [_cell(cell, room.narrowed(width), is_head) for cell, width in zip(tr.children, widths)]
        block = self._ruled(tr, cells, widths, room, tr.length("height", room))
        block.spare = tr.length("grow", room, room.height)
        return block

    def _ruled(
        self, tr: Node, cells: list[Block], widths: Sequence[float], room: Room, height: float
    ) -> Block:
        block, is_head = row(cells, 0, tr.alignment("valign"), height), "head" in tr.given
        lines = self._lines(widths, block.height, is_head, room)
        items = (*lines, *block.items) if is_head else (*block.items, *lines)
        return Block(items, block.width, block.height, stretch=partial(self._ruled, tr, cells, widths, room))

    def _lines(self, widths: Sequence[float], height: float, is_head: bool, room: Room) -> Sequence[Item]:
        ink, right, is_grid = room.theme.ink, room.width - 0.15, self.given["look"] == "grid"
        if is_head and not is_grid:
            return ground("head" if ink.tint else "note", room.width, height, room.theme)
        below = stroke([(0.15, height - 0.15), (right, height - 0.15)])
        if is_head or not is_grid:
            return [Path((below,), Style(ink.accent if is_grid else ink.grid, 0.3))]
        edges = [0.15, *accumulate(widths[:-1]), right]
        upright = [stroke([(x, 0), (x, height - 0.15)]) for x in edges]
        strong = tuple(upright[int(n)] for n in self.given.get("strong", "").split())
        return [Path((below, *upright), Style(ink.accent, 0.3)), Path(strong, Style(ink.accent, 0.8))]


def _cell(cell: Node, room: Room, is_head: bool) -> Block:
    """An empty cell is tagged too, because every row of a table must have as many."""
    room = room.inside("TH" if is_head else "TD")
    pad, down = (0, 0) if "flush" in cell.given else (room.length("narrow"), room.length("hair"))
    return _padded(stack(cell.blocks(room.narrowed(room.width - 2 * pad))), pad, down, room, 0)


def _padded(content: Block, pad: float, down: float, room: Room, height: float) -> Block:
    inner = content.stretched(height - 2 * down)
    group, stretch = Group(inner.items, (pad, down), tag=room.tag), partial(_padded, content, pad, down, room)
    return Block((group,), room.width, inner.height + 2 * down, stretch=content.stretch and stretch)
