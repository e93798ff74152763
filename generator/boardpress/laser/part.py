"""One piece of material as it should be when finished: the kerf comes later."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import shapely
from shapely import LineString, Polygon

from boardpress.laser.figures import Figure, box_of, only, rounded_box, within
from boardpress.scene import Box

MARGIN = 8.0
CORNER = 5.0
SCORE_GAP = 0.2  # a score stops this short of a seam, and so never runs along one


@dataclass(frozen=True, eq=False)
class Part:
    """Copies of a part are one object, so that its paths are worked out once."""

    outline: Polygon
    holes: Sequence[Polygon] = ()
    scores: Sequence[LineString] = ()
    engraving: Sequence[Polygon] = ()
    has_tabs: bool = field(default=False, kw_only=True)
    cells: Sequence[Polygon] = ()  # seams follow their edges
    spared: Sequence[Polygon] = ()  # words and pits, which neither a seam nor a knob may touch
    is_staggered: bool = False  # its seams keep away from the middle, where those of its neighbours are

    @classmethod
    def around(
        cls, engraving: Sequence[Figure], scores: Sequence[Figure] = (), cells: Sequence[Polygon] = ()
    ) -> "Part":
        """A plate with rounded corners that holds these, in whole millimetres."""
        box = box_of(*engraving, *scores, *cells).grown(MARGIN)
        (x, y), across, down = box.centre, round(box.width) / 2, round(box.height) / 2
        outline = rounded_box(Box(x - across, y - down, x + across, y + down), CORNER)
        # Merged, because an overlap of two filled shapes is left blank by some programs.
        merged = only(Polygon, [shapely.disjoint_subset_union_all(engraving)])
        return cls(outline, (), only(LineString, scores), merged, cells)

    @property
    def box(self) -> Box:
        return box_of(self.outline)

    @property
    def body(self) -> Polygon:
        return Polygon(self.outline.exterior, [hole.exterior for hole in self.holes])

    def panel(self, outline: Polygon) -> "Part":
        """What lies within `outline`."""
        return replace(
            self,
            outline=outline,
            holes=only(Polygon, within(self.holes, outline)),
            scores=only(LineString, within(self.scores, outline.buffer(-SCORE_GAP))),
            engraving=only(Polygon, within(self.engraving, outline)),
        )
