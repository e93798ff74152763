"""Plain tables that flow over pages."""

from collections.abc import Sequence

from boardpress.sheet.blocks import Block, paragraph, row, stack
from boardpress.sheet.design import Design
from boardpress.sheet.page import rule

PAD = 2.0


def table(
    head: Sequence[str], body: Sequence[Sequence[str]], shares: Sequence[float], design: Design
) -> list[Block]:
    """`shares` are the columns' widths relative to one another."""
    width, size, ink = design.room[0], design.pt(0.9), design.ink
    widths = [(width + PAD) * share / sum(shares) - PAD for share in shares]

    def ruled(cells: Sequence[str], bold: bool) -> Block:
        texts = [paragraph(cell, w, size, ink.text, bold).within(w) for cell, w in zip(cells, widths)]
        return stack([row(texts, PAD), rule(width, ink.text if bold else ink.grid).after(0.4)]).after(0.6)

    return [ruled(head, True).kept(), *(ruled(cells, False) for cells in body)]
