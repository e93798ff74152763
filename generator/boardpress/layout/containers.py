"""The elements that arrange others: in a column, a row, a grid, a box or layers, or by trying several."""

import math
from collections.abc import Sequence
from functools import lru_cache

from boardpress.layout.blocks import SLACK, Block, paginate, row, stack, wrapped
from boardpress.layout.node import Node, Room, marked
from boardpress.layout.theme import Theme
from boardpress.scene import WHITE, Box, Item, Path, Style, line, rounded, stroke


class ColumnNode(Node, name="column", attributes="spacing valign centred"):
    """Its children stand one below the other. One with `rest` is told the height that the others leave."""

    def lay_out(self, room: Room) -> list[Block]:
        children = self.present(room)
        laid = {child: self._spaced(child, room) for child in children if "rest" not in child.given}
        for child in (child for child in children if child not in laid):
            used = sum(block.gap + block.height for blocks in laid.values() for block in blocks)
            rest = room.height - used - self._gap(child, room)
            laid[child] = self._spaced(child, room._replace(height=rest))
        blocks = [block for child in children for block in laid[child]]
        if "centred" in self.given:
            return [block.within(max(one.width for one in blocks), 0.5) for block in blocks]
        return blocks

    def _gap(self, child: Node, room: Room) -> float:
        return room.length(child.given.get("gap") or self.given.get("spacing", "none"))

    def _spaced(self, child: Node, room: Room) -> list[Block]:
        blocks, gap = child.blocks(room), self._gap(child, room)
        return [blocks[0].flowing(gap, blocks[0].keep), *blocks[1:]] if blocks else []


class RowNode(ColumnNode, name="row", attributes="wrap spread stacks"):
    """Its children stand side by side. Those with a `share` divide the width that the others leave."""

    defaults = {"spacing": "gap", "valign": "centre"}

    def least_width(self, room: Room) -> float:
        room = self.inheriting(room)
        return sum(child.least_width(room) + self.length("spacing", room) for child in self.children)

    def lay_out(self, room: Room) -> list[Block]:
        stacks = self.given.get("stacks")
        if not room.is_wide and (stacks == "narrow" or (stacks == "large-print" and room.theme.large_print)):
            return super().lay_out(room)
        gap, children = self.length("spacing", room), self.present(room)
        if "wrap" not in self.given:
            return [self._joined(self._cells(children, gap, room), gap, room)] if children else []
        rows = wrapped((child.block(room) for child in children), room.width, gap)
        return [self._joined(cells, gap, room).flowing(gap / 3, False) for cells in rows]

    def _cells(self, children: Sequence[Node], gap: float, room: Room) -> list[Block]:
        left, laid = room.width - gap * (len(children) - 1), {}
        shares = {child: float(child.given["share"]) for child in children if "share" in child.given}
        sized = [child for child in children if {"width", "size"} & child.given.keys()]
        for child in dict.fromkeys([*sized, *children]):  # a text wraps in what the sized ones leave
            if child not in shares:
                laid[child] = child.block(room if child in sized else room.narrowed(left))
                left -= laid[child].width
        for child, share in shares.items():
            width = left * share / sum(shares.values())
            laid[child] = child.block(room.narrowed(width)).within(width)
        return [laid[child] for child in children]

    def _joined(self, cells: Sequence[Block], gap: float, room: Room) -> Block:
        if "spread" in self.given and len(cells) > 1:
            gap = (room.width - sum(cell.width for cell in cells)) / (len(cells) - 1)
        block = row(cells, gap, self.alignment("valign"))
        block.cramped = block.cramped or block.width > room.width + SLACK
        return block


class GridNode(Node, name="grid", attributes="columns narrowest rows spacing row-spacing order winding"):
    """Its children fill rows of equal cells.

    There are as many `columns` as given, unless a cell would be under `narrowest`; then there is one.
    Without `columns` there are as many as fit. `rows` is how many of them share the height.
    """

    defaults = {"spacing": "gap"}

    def lay_out(self, room: Room) -> list[Block]:
        gap, across = self.length("spacing", room), self._across(room)
        down = self.length("row-spacing", room) if "row-spacing" in self.given else gap
        inner = room.narrowed((room.width + gap) / across - gap)
        height = (room.height + down) / int(self.given["rows"]) - down if "rows" in self.given else 0
        cells = [
            cell.within(inner.width)
            for child in self.present(room)
            for cell in (child.blocks(inner) if isinstance(child, BoxNode) else [child.block(inner)])
        ]
        count = math.ceil(len(cells) / across)
        if "winding" in self.given:
            rows = [self._winding(cells, n, across, height, room) for n in range(count)]
        elif self.given.get("order") == "down":
            rows = [row(cells[n::count], gap, 0, height) for n in range(count)]
        else:
            rows = [row(cells[n * across : (n + 1) * across], gap, 0, height) for n in range(count)]
        return [block.flowing(down, False) for block in rows]

    def _across(self, room: Room) -> int:
        gap, narrowest = self.length("spacing", room), self.length("narrowest", room)
        most = max(int((room.width + gap) / (narrowest + gap)), 1) if narrowest else math.inf
        wanted = int(self.given.get("columns") or most)
        return wanted if wanted <= most else 1

    def _winding(self, cells: Sequence[Block], number: int, across: int, height: float, room: Room) -> Block:
        """Every second row runs backwards, and a road behind the cells joins them, as in a race game."""
        own, is_back = cells[number * across : (number + 1) * across], number % 2
        gap, half = self.length("spacing", room), own[0].width / 2
        block = row(own[::-1] if is_back else own, gap, 0, height)
        pen, goes_on = Style(room.theme.ink.accent, gap), (number + 1) * across < len(cells)

        def with_road(block: Block) -> list[Item]:
            ends = [(half, block.height / 2), (block.width - half, block.height / 2)][:: -1 if is_back else 1]
            onward = [(ends[1][0], block.height + gap / 2)] if goes_on else []
            return [line([*ends, *onward], pen._replace(width=gap * 1.1)), *block.items]

        return block.changed(with_road).within(room.width, is_back)


class BoxNode(ColumnNode, name="box", attributes="look pad pad-down"):
    """A column in a frame. One that is taller than a page becomes several."""

    defaults = {"look": "card", "pad": "gap"}
    shapes_itself = frozenset({"role"})

    def lay_out(self, room: Room) -> list[Block]:
        pad, down = self.pads(room)
        blocks = super().lay_out(room._replace(width=room.width - 2 * pad, height=room.height - 2 * down))
        whole = stack(blocks)
        parts = (
            [whole] if whole.height + 2 * down <= room.height else paginate(blocks, room.height - 2 * down)
        )
        return [self.framed(part, room) for part in parts]

    def pads(self, room: Room) -> tuple[float, float]:
        pad = self.length("pad", room, room.width)
        return pad, self.length("pad-down", room, room.height) if "pad-down" in self.given else pad

    def framed(self, content: Block, room: Room, height: float = 0) -> Block:
        pad, down = self.pads(room)
        height = max(height, content.height + 2 * down)
        inner = content.stretched(height - 2 * down)
        placed = inner.at(pad, down + (height - 2 * down - inner.height) * self.alignment("valign"))
        whole = Block(
            (*ground(self.given["look"], room.width, height, room.theme), placed), room.width, height
        )
        return Block(
            (marked(whole, None, self.given.get("role", "box")),),
            room.width,
            height,
            cramped=content.cramped or content.width > room.width - 2 * pad + SLACK,
            spare=content.spare,
            stretch=lambda height: self.framed(content, room, height),
        )


@lru_cache(maxsize=256)
def ground(look: str, width: float, height: float, theme: Theme) -> tuple[Item, ...]:
    """The frame or the fill of a box. In black and white, an outline takes the place of a fill."""
    ink, box, pen = theme.ink, Box(0, 0, width, height), max(theme.mm(0.4), 0.3)
    if look == "cut":  # all lines run rightwards or down, so that the dashes of neighbours fall together
        a, b, c, d = box.corners
        return (
            Path(tuple(map(stroke, ((a, b), (d, c), (a, d), (b, c)))), Style(ink.quiet, dash=(1.5, 1.5))),
        )
    if look == "ruled":
        return (line([(0.2, 0.2), (width - 0.2, 0.2)], Style(ink.grid, 0.3)),)
    style = {
        "card": Style(ink.accent, pen, WHITE),
        "win": Style(ink.text, 2.2 * pen, WHITE),
        "question": Style(ink.accent, pen, dash=(4.5 * pen, 3.75 * pen)),
        "head": Style(fill=ink.tint) if ink.tint else Style(ink.text, 1.8 * pen),
        "note": Style(fill=ink.pale) if ink.pale else Style(ink.text, 0.3),
        "tile": Style(ink.accent, 2 * pen, ink.pale),
        "white": Style(fill=WHITE),
        "none": None,
    }[look]
    radius = min(theme.mm({"head": 4.5, "white": 0}.get(look, 3.2)), width / 3, height / 3)
    return (rounded(box.grown(-style.width / 2 if style.stroke else 0), radius, style),) if style else ()


class LayersNode(Node, name="layers"):
    """Its children lie one over the other, and fill the page's body.

    A child stands at the top or where `place` says, or else in the box that `at` gives.
    """

    def lay_out(self, room: Room) -> list[Block]:
        blocks = [self._placed(child, room) for child in self.children]
        items = tuple(item for block in blocks for item in block.items)
        return [Block(items, room.width, room.height, cramped=any(block.cramped for block in blocks))]

    def _placed(self, child: Node, room: Room) -> Block:
        box: Box = child.value("at") or Box(0, 0, room.width, room.height)
        width, height = (box.height, box.width) if "turn" in child.given else (box.width, box.height)
        block = child.block(room._replace(width=width, height=height))
        block = block.stretched(box.height) if block.spare else block
        top = box.top + (box.height - block.height) * child.alignment("place")
        return Block((block.at(box.left, top),), cramped=block.cramped)


class ChoiceNode(Node, name="choice"):
    """The first of its children that is not cramped, or else the last."""

    def lay_out(self, room: Room) -> list[Block]:
        for child in self.children:
            blocks = child.blocks(room)
            if not any(block.cramped for block in blocks):
                break
        return blocks
