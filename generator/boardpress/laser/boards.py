"""A whole board: its face, the words around it and its outline."""

from dataclasses import replace

import shapely
from shapely import Polygon

from boardpress.laser.box import lid, with_liner
from boardpress.laser.emblems import emblem
from boardpress.laser.face import Face
from boardpress.laser.figures import Figure, box_of, moved, only
from boardpress.laser.layers import peg_depth, pit_depth, under
from boardpress.laser.lettering import LEAST_SIZE, column, length, letters
from boardpress.laser.part import MARGIN, Part
from boardpress.laser.pencil import DotField, StickRows
from boardpress.laser.pits import Pits
from boardpress.laser.seams import fits
from boardpress.laser.settings import Settings
from boardpress.laser.sizes import Sizes
from boardpress.rules.features import Features, Label
from boardpress.scene import Box

WORD_GAP = 1.0  # between a word and a seam
# On a board in panels, one panel has to take all the words. So a heading that is wider than half the bed
# is set this wide instead.
PANEL_HEADING = 75.0
LEAST_HEADING = 50.0  # the width to which a title is wrapped on a very small board


def board_layers(features: Features, title: str, credit: str, sizes: Sizes, settings: Settings) -> list[Part]:
    """The board, and what is glued under it, from the top down."""
    face = _face(features, sizes, settings)
    # Around a hole at a point, the signs take more room than the labels' places allow for.
    gap = 0.12 * sizes.pitch if sizes.hole and not features.board.has_cells else 0
    labels = [_label(label, sizes.pitch, gap, settings.lang) for label in features.labels]
    engraving, scores = [*face.engraving(), *labels], face.scores()
    box = box_of(*engraving, *face.cells)
    heading = _heading(title, credit, box, max(box.width, LEAST_HEADING))
    whole = box_of(heading, shapely.box(*box)).grown(MARGIN)
    size = Box(0, 0, round(whole.width) + settings.kerf, round(whole.height) + settings.kerf)
    bed = settings.bed
    if bed and not fits(size, bed) and box_of(heading).width > max(PANEL_HEADING, max(bed) / 2):
        heading = _heading(title, credit, box, PANEL_HEADING)
    board = Part.around([*engraving, heading], scores, face.cells)
    board = lid(board, sizes.piece, settings) if settings.box else board
    spared = [*_word_blocks(heading, labels, board), *(face.bowls if isinstance(face, Pits) else ())]
    board = replace(board, holes=face.holes, spared=spared)
    layers, thickness = [board], settings.thickness
    if isinstance(face, Pits) and face.holes:
        depth = pit_depth(face, sizes.piece, thickness)
        layers += under(board, depth, thickness, face.seed_counts(), face.holes)
    elif face.holes and (settings.base or settings.box):
        layers += under(board, peg_depth(sizes), thickness, (), ())
    return with_liner(layers, thickness) if settings.box else layers


def _face(features: Features, sizes: Sizes, settings: Settings) -> Face | Pits | StickRows | DotField:
    if features.board.has_pits:
        return Pits(features, sizes.pitch, sizes.hole)
    if features.board.is_tallied:
        return StickRows(features, sizes.pitch, sizes.hole)
    if features.board.is_dotted:
        return DotField(features, sizes.pitch)
    return Face(features, sizes.pitch, sizes.hole, settings.hatch)


def _word_blocks(heading: Figure, labels: list[Figure], board: Part) -> list[Polygon]:
    """The areas that seams avoid. The heading's reaches the edge, so a seam passes it on one side only."""
    boxes = [box_of(label).grown(WORD_GAP) for label in labels if not label.is_empty]
    if not heading.is_empty:
        boxes.append(box_of(heading).grown(2 * WORD_GAP)._replace(top=board.box.top - 1))
    return only(Polygon, [shapely.union_all([shapely.box(*box) for box in boxes])])


def _heading(title: str, credit: str, box: Box, width: float) -> Figure:
    size = max(min(8, width / max(length(title, 1, bold=True), 1) - 0.01), 1.4 * LEAST_SIZE)
    lines = shapely.disjoint_subset_union_all(
        column([(title, size, True), (credit, LEAST_SIZE, False)], width, anchor=0.5)
    )
    return lines if lines.is_empty else moved(lines, (box.centre[0], box.top - 4 - box_of(lines).bottom))


def _label(label: Label, pitch: float, gap: float, lang: str) -> Figure:
    size = max(min(0.24 * pitch, 7), LEAST_SIZE)
    figure = letters(label.words.text(lang), (0, 0), size, bold=True)
    if label.look:
        figure = figure.union(emblem(label.look, (-0.75 * size, -size / 3), size / 2))
    if label.far:
        figure = moved(figure, (0, 0), -1)
    box, (across, down) = box_of(figure), label.away
    x = label.point[0] * pitch + across * box.width / 2
    y = label.point[1] * pitch + down * (box.height / 2 + size / 4 + gap)
    return moved(figure, (x - box.centre[0], y - box.centre[1]))
