"""Pictures of a set's real parts: flat from above, or at a slant from the front right."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations, pairwise
from typing import NamedTuple

import shapely
from shapely import Polygon, affinity

from boardpress.laser.box import Tray
from boardpress.laser.figures import Matrix, applied, box_of, mapped, only
from boardpress.laser.illustration import (
    CUT,
    EDGE,
    ENGRAVED,
    FACE,
    SCORED,
    WOOD,
    Coat,
    Illustration,
    PartLabel,
)
from boardpress.laser.kit import AssemblyKit
from boardpress.laser.panels import Plate
from boardpress.laser.part import Part
from boardpress.laser.tabs import SLOT, slots
from boardpress.scene import Box, Point

SLANT = (-0.36, 0.55)  # where a millimetre towards the viewer goes in the picture
SEAM_GAPS = (16, 24, 36, 54, 80)  # the first at which no two panels touch is taken
MOST_APART = 4  # layers that are drawn at their full distance; more of them move closer


class Pose(NamedTuple):
    """How a part stands in the picture."""

    face: Matrix  # of the side that is seen
    behind: Point  # from there to the other side


def flat(parts: Iterable[Part], measures: tuple[str, str] | None = None) -> Illustration:
    return Illustration([coat for part in parts for coat in _face(part, _shift(0, 0))], measures=measures)


def side_by_side(parts: Sequence[Part]) -> Illustration:
    step = 1.1 * parts[0].box.width
    return Illustration([coat for n, part in enumerate(parts) for coat in _face(part, _shift(n * step, 0))])


def panels_apart(plate: Plate, kit: AssemblyKit) -> Illustration:
    for gap in SEAM_GAPS:
        shifts = _spread(plate.panels, gap)
        outlines = [mapped([panel.outline], shift)[0] for panel, shift in shifts.items()]
        if not any(a.dwithin(b, 2) for a, b in combinations(outlines, 2)):
            break
    return Illustration(
        [coat for panel, shift in shifts.items() for coat in _face(panel, shift)],
        [PartLabel(applied(shift, middle(panel)), kit.labels[panel]) for panel, shift in shifts.items()],
    )


def _spread(panels: Sequence[Part], gap: float) -> dict[Part, Matrix]:
    across, down = gap / min(one.box.width for one in panels), gap / min(one.box.height for one in panels)
    return {one: _shift(one.box.centre[0] * across, one.box.centre[1] * down) for one in panels}


def middle(part: Part) -> Point:
    """The place for a part's label."""
    point = part.outline.centroid
    point = point if part.outline.contains(point) else part.outline.point_on_surface()
    return point.x, point.y


def layers_apart(stacks: Sequence[Sequence[Plate]], kit: AssemblyKit) -> Illustration:
    """The stacks above one another, given from the top down. The layers within each are glued already."""
    t, box = kit.settings.thickness, kit.layers[0].whole.box
    gap = max(0.4 * box.height, 0.14 * box.width) * min(1, MOST_APART / len(stacks))
    coats: list[Coat] = []
    labels, z = [], 0.0
    for stack in reversed(stacks):
        coats += _stacked(stack, z, t)
        z += len(stack) * t
        labels.append(PartLabel(_seen(box.left, box.bottom, z), kit.letter(stack[0]), -1))
        z += gap
    x, y = _seen(box.right + 0.06 * box.width, box.top, z - gap)
    return Illustration(coats, labels[::-1], [((x, y), (x, y + z - gap))])


def held_counter(counter: Part) -> Illustration:
    """A counter in a scrap of its sheet, with an arrow at each of the tabs between the two slots."""
    cuts, box = slots(counter.outline, 0), counter.box.grown(2 * SLOT)
    reach, (x, y) = 0.3 * max(box.width, box.height), box.centre
    if box_of(cuts[0]).width < box_of(*cuts).width / 2:
        arrows = [((x, box.top - reach), (x, box.top)), ((x, box.bottom + reach), (x, box.bottom))]
    else:
        arrows = [((box.left - reach, y), (box.left, y)), ((box.right + reach, y), (box.right, y))]
    scrap = shapely.box(*box.grown(1.2 * reach)).difference(shapely.union_all(cuts))
    return Illustration(
        [Coat([scrap], WOOD), Coat(counter.engraving, ENGRAVED), Coat(cuts, CUT)], arrows=arrows
    )


def backs_together(pairs: Sequence[Sequence[Part]], thickness: float) -> Illustration:
    """Each pair lies side by side above the piece that it becomes."""
    coats: list[Coat] = []
    arrows = []
    for n, (plain, crowned) in enumerate(pairs):
        size = plain.box.width
        x, low = 3 * size * n, -1.3 * size - thickness
        coats += _slab(plain, _lying(0, thickness, x - 0.6 * size))
        coats += _slab(crowned, _lying(0, thickness, x + 0.6 * size))
        coats += _slab(_bare(plain), _lying(low - thickness, thickness, x))
        coats += _slab(crowned, _lying(low, thickness, x))
        for side in (-1, 1):
            start, end = 0.4 * size + thickness, -low - 0.4 * size
            arrows.append(((x + side * 0.55 * size, start), (x + side * 0.2 * size, end)))
    return Illustration(coats, arrows=arrows)


def walls_apart(tray: Tray, kit: AssemblyKit) -> Illustration:
    (width, length, height), t = tray.outside, tray.thickness
    gap = max(0.2 * max(width, length), 1.2 * height)
    far, near = gap, gap + height  # a near wall would hide the floor's edge
    walls = [
        (tray.back, _across(t - far, tray)),
        (tray.side, _along(t - far, tray)),
        (tray.side, _along(width + near, tray)),
        (tray.front, _across(length + near, tray)),
    ]
    coats = [coat for wall in walls[:2] for coat in _slab(*wall)]
    coats += _slab(tray.floor, _lying(t, t))
    coats += [coat for wall in walls[2:] for coat in _slab(*wall)]
    letters = {plate.whole: kit.letter(plate) for plate in kit.others}
    labels = [
        PartLabel(applied(pose.face, (0.2 * wall.box.width, height / 2)), letters[wall])
        for wall, pose in walls
    ]
    return Illustration(coats, [*labels, PartLabel(_seen(width / 2, length / 2, t), letters[tray.floor])])


def open_tray(tray: Tray) -> Illustration:
    (width, length, _), t = tray.outside, tray.thickness
    back = _cropped(tray.back, Box(0, 0, width, tray.depth))  # their fingers are hidden in the joints
    left = _cropped(tray.side, Box(t, 0, length - t, tray.depth))
    right = _along(width, tray)
    coats = [
        *_slab(tray.floor, _lying(t, t)),
        *_slab(back, _across(t, tray)),
        *_slab(left, _along(t, tray)),
        *_slab(tray.side, right),
        *_slab(tray.front, _across(length, tray)),
        *_face(tray.side, right.face),  # again, because the front's fingers lie between its own
    ]
    return Illustration(coats)


def lid_over(tray: Tray, kit: AssemblyKit) -> Illustration:
    """The lid above the open tray, with the loose plates of rules between them."""
    (width, length, z), t = tray.outside, tray.thickness
    coats, gap = list(open_tray(tray).coats), 0.35 * length
    for plate in reversed(tray.plates):
        z += gap / len(tray.plates) + t
        coats += _slab(plate, _lying(z, t, *_to_middle(plate, width, length)))
    coats += _stacked(kit.layers, z + gap, t, *_to_middle(kit.layers[0].whole, width, length))
    arrow = _seen(1.1 * width, 0, z + gap), _seen(1.1 * width, 0, tray.outside[2])
    return Illustration(coats, arrows=[arrow])


def _to_middle(part: Part, width: float, length: float) -> Point:
    return width / 2 - part.box.centre[0], length / 2 - part.box.centre[1]


def _stacked(layers: Sequence[Plate], z: float, t: float, x: float = 0, y: float = 0) -> Iterator[Coat]:
    """Draws glued layers, the lowest at the height `z`.

    A layer's edges come first, or its seams would gape.
    """
    for n, layer in enumerate(reversed(layers), 1):
        pose = _lying(z + n * t, t, x, y)
        yield from _edges(layer.whole, pose)
        yield from (coat for panel in layer.panels for coat in _face(panel, pose.face))


def _seen(x: float, y: float, z: float) -> Point:
    return x + y * SLANT[0], y * SLANT[1] - z


def _shift(x: float, y: float) -> Matrix:
    return 1, 0, 0, 1, x, y


def _lying(z: float, thickness: float, x: float = 0, y: float = 0) -> Pose:
    return Pose((1, SLANT[0], 0, SLANT[1], *_seen(x, y, z)), (0, thickness))


def _across(y: float, tray: Tray) -> Pose:
    """A wall that faces the viewer."""
    return Pose(_shift(*_seen(0, y, tray.outside[2])), _seen(0, -tray.thickness, 0))


def _along(x: float, tray: Tray) -> Pose:
    """A wall that faces right."""
    return Pose((SLANT[0], 0, SLANT[1], 1, *_seen(x, 0, tray.outside[2])), (-tray.thickness, 0))


def _bare(part: Part) -> Part:
    return replace(part, engraving=())


def _cropped(wall: Part, box: Box) -> Part:
    (outline,) = only(Polygon, [wall.outline.intersection(shapely.box(*box))])
    return Part(outline)


def _face(part: Part, matrix: Matrix) -> list[Coat]:
    coats = ([part.body], FACE), (part.engraving, ENGRAVED), (part.scores, SCORED)
    return [Coat(mapped(figures, matrix), style) for figures, style in coats if figures]


def _edges(part: Part, pose: Pose) -> list[Coat]:
    """The hidden side, which shows in the holes, and all that the outline sweeps on its way there."""
    (body,), (dx, dy) = only(Polygon, mapped([part.body], pose.face)), pose.behind
    strips = [
        shapely.MultiPoint([a, b, (a[0] + dx, a[1] + dy), (b[0] + dx, b[1] + dy)]).convex_hull
        for a, b in pairwise(body.exterior.coords)
    ]
    swept = shapely.union_all([affinity.translate(body, dx, dy), *only(Polygon, strips)], grid_size=1e-3)
    return [Coat(only(Polygon, [swept]), EDGE)]


def _slab(part: Part, pose: Pose) -> list[Coat]:
    return [*_edges(part, pose), *_face(part, pose.face)]
