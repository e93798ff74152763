"""The row of pictured examples on a rule sheet."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from boardpress.games.features import Features
from boardpress.geometry.board import bits, mask
from boardpress.scene import POINT, Box, Style, polygon
from boardpress.sheet.arrows import no_entry
from boardpress.sheet.blocks import Block, hanging, label, lines, paragraph, row, stack, wrapped
from boardpress.sheet.design import Design
from boardpress.sheet.diagram import Diagram
from boardpress.sheet.moves import MoveArt, alternatives
from boardpress.text.rules import Sections
from boardpress.verify.examples import Shown

PAIRED = ("turn", "sow", "harvest")  # clearer as before and after
WHOLE_BOARD = 25  # sites; a board this small is never cropped
FEW_PIECES = 12
GAP = 5.0


class Figure(NamedTuple):
    picture: Block
    title: str
    caption: str
    number: int
    allowed: bool


def example_rows(shown: Sequence[Shown], text: Sections, features: Features, design: Design) -> list[Block]:
    """Examples whose caption the text does not have, because a rule is switched off, are left out."""
    width = design.room[0]
    captioned = [example for example in shown if f"example {example.topic}" in text]
    if not captioned:
        return []
    across = max(len(captioned), 3)
    natural = max(
        (width + GAP) / across - GAP - 0.3, design.mm(56 if features.board.shape == "pits" else 150 / across)
    )
    figures = [
        Figure(
            example_picture(example, features, min(natural, width), design),
            *text[f"example {example.topic}"][0].lead_and_rest(),
            number,
            example.allowed,
        )
        for number, example in enumerate(captioned, 1)
    ]
    return [_row(figures, width, design).after(design.mm(3)) for figures in _split(figures, width, design)]


def example_picture(shown: Shown, features: Features, width: float, design: Design) -> Block:
    window, pits = _window(shown, features), features.board.shape == "pits"
    paired = shown.topic in PAIRED
    if paired and not pits:
        width = min(design.mm(35), design.room[0] / 2 - 5)
    height = design.mm(37 if window or len(features.board.sites) <= WHOLE_BOARD else 50)
    # A corner of a Halma camp would only distract.
    diagram = Diagram.fitted(replace(features, areas=()), width, height, design, window, named=not pits)
    art = MoveArt(diagram, shown)
    before = diagram.block(art.before())
    if not paired:
        return before
    after, size = diagram.block(art.after()), design.mm(2.4)
    if pits:
        then = polygon([(0, 0), (1.6 * size, 0), (0.8 * size, size)], Style(fill=design.ink.quiet))
        return stack(
            [before, Block((then,), 1.6 * size, size * 0.4).within(before.width, 0.5).after(0.6), after]
        )
    then = polygon([(0, 0), (size, 0.8 * size), (0, 1.6 * size)], Style(fill=design.ink.quiet))
    return row([before, Block((then,), size, 2.6 * size), after], 1.2, 0.5)


def _window(shown: Shown, features: Features) -> Box | None:
    """The part of the board that matters: the move, and the pieces too where they are few."""
    board = features.board
    pieces = sum(shown.before.pieces)
    crowded = pieces.bit_count() > FEW_PIECES
    # An end that lies all over the board, or a count along a whole line, cannot be cropped.
    ending = shown.reason in ("full line", "longest snake") or (features.edges and shown.reason)
    counted = shown.game.rules.family == "gathering"
    if (
        len(board.sites) <= WHOLE_BOARD
        or board.shape == "pits"
        or board.tracks
        or ending
        or counted
        or not pieces
    ):
        return None
    involved = (
        mask(site for move in alternatives(shown) for site in move.path) | shown.move.taken | shown.turned
    )
    box = Box.around(board.sites[site].point for site in bits(involved if crowded else involved | pieces))
    step = 0.867 if board.shape.startswith("hex") or board.shape == "star" else 1
    box = box.grown(1) if crowded else box
    if box.height < 1.5:
        box = box._replace(top=box.top - step, bottom=box.bottom + step * (box.height < 0.5))
    if box.width < 1.5:
        box = box._replace(left=box.left - (box.width < 0.5), right=box.right + 1)
    return box


def _column(figure: Figure, design: Design) -> float:
    return min(max(figure.picture.width, design.mm(40)), design.room[0])


def _split(figures: list[Figure], width: float, design: Design) -> list[list[Figure]]:
    """The fewest rows, evenly filled."""
    columns = [Block(width=_column(figure, design)) for figure in figures]
    counts = [len(found) for found in wrapped(columns, width, GAP)]
    if counts == [3, 1] and len(wrapped(columns[2:], width, GAP)) == 1:
        counts = [2, 2]
    return [figures[sum(counts[:n]) :][:count] for n, count in enumerate(counts)]


def _row(figures: list[Figure], width: float, design: Design) -> Block:
    """Captions go beside their pictures where that takes less height, and else below."""
    room = width - GAP * (len(figures) - 1)
    spare = (room - sum(_column(figure, design) for figure in figures)) / len(figures)
    tallest = max(figure.picture.height for figure in figures)
    below = []
    for figure in figures:
        column = _column(figure, design) + spare
        picture = row([figure.picture, Block(height=tallest)], 0, 1)
        below.append(stack([picture, _caption(figure, column, design).after(1)]).within(column))
    choices = [row(below, GAP)]
    even = room / len(figures)
    if even - max(figure.picture.width for figure in figures) - 3 >= design.mm(30):
        captions = [_caption(figure, even - figure.picture.width - 3, design) for figure in figures]
        pairs = [
            row([figure.picture, caption], 3, 0.5).within(even) for figure, caption in zip(figures, captions)
        ]
        choices.append(row(pairs, GAP, 0.5))
    return min(choices, key=lambda block: block.height)


def _caption(figure: Figure, width: float, design: Design) -> Block:
    ink, size = design.ink, design.size
    em = size * POINT
    lead = label(str(figure.number), size, ink.accent, bold=True)
    if not figure.allowed:
        lead = Block(tuple(no_entry((em * 0.55, em * 0.66), em * 0.42, ink.warning)), em * 1.1, lead.height)
    title = lines(
        figure.title, width - lead.width - 1.5, size, ink.text if figure.allowed else ink.warning, bold=True
    )
    return stack([*hanging(lead, lead.width + 1.5, title), paragraph(figure.caption, width, size, ink.text)])
