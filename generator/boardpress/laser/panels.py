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
    """Splits each plate into panels, with notices. The board comes first; `solids` must fit unsplit."""
    split, notices = {plate: Plate(plate, [plate]) for plate in plates}, []  # equal layers are one object
    for plate, outlines in zip(split, _checked_divisions(list(split), solids, bed, kerf) if bed else ()):
        if len(outlines) > 1:
            jigsaw = interlocked(outlines, [*plate.holes, *plate.spared])
            split[plate] = Plate(plate, [plate.panel(outline) for outline in jigsaw.panels], jigsaw.locked)
            joining = "laser.join-panels" if plate is plates[0] else "laser.join-parts"
            notices.append(joining if jigsaw.locked else "laser.loose-panels")
    return [split[plate] for plate in plates], list(map(Message, dict.fromkeys(notices)))


def bed_too_small(bed: Size, needed: Size) -> InputError:
    facts = {"width": bed[0], "height": bed[1], "least_width": needed[0], "least_height": needed[1]}
    return InputError(Message("laser.bed-too-small", **facts), "bed")


def _checked_divisions(
    plates: Sequence[Part], solids: Sequence[Part], bed: Size, kerf: float
) -> list[list[Polygon]]:
    divisions = _divisions(plates, solids, bed, kerf)
    if divisions is None:
        raise bed_too_small(bed, _bed_that_works(plates, solids, bed, kerf))
    if kerf > MOST_KERF and any(len(outlines) > 1 for outlines in divisions):
        raise InputError(Message("laser.kerf-fills-joint", kerf=kerf, most=MOST_KERF), "kerf")
    return divisions


def _divisions(
    plates: Sequence[Part], solids: Sequence[Part], bed: Size, kerf: float
) -> list[list[Polygon]] | None:
    """The outlines of each plate's panels, or None if something cannot be made to fit."""
    room = bed[0] - kerf, bed[1] - kerf
    if not all(fits(part.box, room) for part in solids):
        return None
    divisions = []
    for part in plates:
        outlines = (
            [part.outline] if fits(part.box, room) else divided(part, (room[0] - REACH, room[1] - REACH))
        )
        if outlines is None:
            return None
        divisions.append(outlines)
    return divisions


def _bed_that_works(plates: Sequence[Part], solids: Sequence[Part], bed: Size, kerf: float) -> Size:
    """A larger bed that takes all the parts. It is found by trying, so the advice is sure to hold."""
    side = min(bed)
    while True:
        side = 5 * math.ceil(side * 1.2 / 5)
        larger = max(bed[0], side), max(bed[1], side)
        if _divisions(plates, solids, larger, kerf) is not None:
            return larger
