"""Several pencil games to a page: the goal on top, and a card for each round, with room for its result."""

from boardpress.geometry.board import Board
from boardpress.messages import speaker
from boardpress.scene import Box, Style, line, rounded
from boardpress.sheet.design import HAIRLINE, Design
from boardpress.sheet.drawing.pieces import piece_block
from boardpress.sheet.pages.fitting import Frame
from boardpress.sheet.pages.legend import Legend
from boardpress.sheet.type.blocks import Block, label, paragraph, row, stack
from boardpress.text.rules import RuleText, runs
from boardpress.text.short_rules import whole_win

PAD = 2.0


def with_goal(legend: Legend, width: float) -> Block:
    design = legend.design
    goals = (runs(whole_win(RuleText(legend.game, lang), ()).marked) for lang in legend.langs)
    texts = (paragraph(goal, width, design.pt(0.95), design.ink.text) for goal in goals)
    return stack([legend.heading(width), *texts])


def round_frame(design: Design, box: Box, board: Board, lang: str) -> Frame:
    """Boxes are counted for each side; otherwise there is only a winner to note."""
    ink, inner = design.ink, box.grown(-PAD)
    if board.is_dotted:
        heads = [piece_block(look, 4.5, ink) for look in ("light", "dark")]
    else:
        heads = [label(speaker(lang)("diagrams.winner"), design.pt(0.8), ink.quiet)]
    each = min((inner.width - PAD * (len(heads) + 1)) / len(heads), 60 / len(heads) ** 2 + 5)
    result = row([_blank(head, each, design) for head in heads], PAD)
    top = inner.bottom - result.height
    card = rounded(box.grown(-0.2), 3, Style(ink.accent, 0.35))
    area = inner._replace(bottom=top - 0.5)
    return Frame(design, area, (card, result.at(inner.centre[0] - result.width / 2, top)))


def _blank(head: Block, width: float, design: Design) -> Block:
    y, start = head.height + 1, head.width + 1
    rule = line([(start, y), (max(width, start), y)], Style(design.ink.quiet, HAIRLINE))
    return Block((head.at(0, 1), rule), max(width, start), y + 0.3)
