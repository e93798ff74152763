"""Holding tabs, which keep a small part in the sheet until it is pressed out.

A gap in an outline would leave an open path, which a program can neither offset nor order. So the part is
freed by two closed slots instead, and what stands between their ends holds it.
"""

import shapely
from shapely import Polygon

from boardpress.laser.figures import box_of, grown, only

TAB = 1.05  # its finished width: just above the least web
SLOT = 1.05  # from one path of the beam to the other


def slots(path: Polygon, kerf: float) -> list[Polygon]:
    """The two slots around the path that would cut a convex part free. The tabs are on its long sides."""
    ring = grown(path, SLOT).difference(path)
    box, half = box_of(ring).grown(1), (TAB + kerf) / 2
    x, y = box.centre
    if box.width >= box.height - 1e-6:
        tabs = shapely.box(x - half, box.top, x + half, box.bottom)
    else:
        tabs = shapely.box(box.left, y - half, box.right, y + half)
    return only(Polygon, [ring.difference(tabs)])
