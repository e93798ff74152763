"""Making every part fit the bed, or saying which bed would do."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from shapely import Polygon

from boardpress.errors import InputError
from boardpress.laser.joints import MOST_KERF, REACH, interlocked
from boardpress.laser.part import Part
from boardpress.laser.seams import divided, fits
from boardpress.laser.settings import Size
from boardpress.messages import Message


class Plate(NamedTuple):
    """A part, and the panels in which it is cut. One that fits the bed is its own only panel."""

    whole: Part
    panels: Sequence[Part]
    locked: bool = True  # its panels hang together by their knobs


def fitted(
    plates: Sequence[Part], solids: Sequence[Part], bed: Size | None, kerf: float
) -> tuple[list[Plate], list[Message]]:
    """The panels of each plate, the board first, and notices. `solids` have to fit as they are."""
    split, notices = {plate: Plate(plate, [plate]) for plate in plates}, []  # equal layers are one object
    for plate, outlines in zip(split, _checked_plans(list(split), solids, bed, kerf) if bed else ()):
        if len(outlines) > 1:
            jigsaw = interlocked(outlines, [*plate.holes, *plate.spared])
            split[plate] = Plate(plate, [plate.panel(outline) for outline in jigsaw.panels], jigsaw.locked)
            joining = "laser.join-panels" if plate is plates[0] else "laser.join-parts"
            notices.append(joining if jigsaw.locked else "laser.loose-panels")
    return [split[plate] for plate in plates], list(map(Message, dict.fromkeys(notices)))


def _checked_plans(
    plates: Sequence[Part], solids: Sequence[Part], bed: Size, kerf: float
) -> list[list[Polygon]]:
    plans = _plans(plates, solids, bed, kerf)
    if plans is None:
        width, height = _bed_that_works(plates, solids, bed, kerf)
        facts = {"width": bed[0], "height": bed[1], "least_width": width, "least_height": height}
        raise InputError(Message("laser.bed-too-small", **facts), "bed")
    if kerf > MOST_KERF and any(len(plan) > 1 for plan in plans):
        raise InputError(Message("laser.kerf-fills-joint", kerf=kerf, most=MOST_KERF), "kerf")
    return plans


def _plans(
    plates: Sequence[Part], solids: Sequence[Part], bed: Size, kerf: float
) -> list[list[Polygon]] | None:
    room = bed[0] - kerf, bed[1] - kerf
    if not all(fits(part.box, room) for part in solids):
        return None
    plans = []
    for part in plates:
        plan = [part.outline] if fits(part.box, room) else divided(part, (room[0] - REACH, room[1] - REACH))
        if plan is None:
            return None
        plans.append(plan)
    return plans


def _bed_that_works(plates: Sequence[Part], solids: Sequence[Part], bed: Size, kerf: float) -> Size:
    """Found by trying, so the advice is sure to hold."""
    side = min(bed)
    while True:
        side = 5 * math.ceil(side * 1.2 / 5)
        larger = max(bed[0], side), max(bed[1], side)
        if _plans(plates, solids, larger, kerf) is not None:
            return larger
