"""Finds the moves of all pieces in all directions at once, on any board.

A lane is a copy of the board within one long number. Paths share a lane if their sites lie the same number
of bits apart, as all steps to the right do. Multiplying a mask by a sum of powers of two copies it into every
lane, each copy with a shift of its own. For example, this has a bit for each step that can be made:

    own * lanes.factor(0) & free * lanes.factor(1) & lanes.paths
"""

from collections.abc import Iterable
from typing import Generic, TypeVar

from boardpress.geometry.board import Board, Line, mask
from boardpress.rules.tables import ByBit

V = TypeVar("V")


class Lanes(Generic[V]):
    """Lays paths out in lanes. Each entry is a kind, a path, and the value that `listed` gives for that path.

    The paths are equally long. Kinds keep apart what is tested against different masks, such as the steps of
    men and those of kings. Values are listed lane by lane, and within a lane by their first site.
    """

    def __init__(self, board: Board, entries: Iterable[tuple[int, Line, V]]) -> None:
        lanes: dict[tuple[int, Line], dict[int, V]] = {}
        for kind, path, value in entries:
            distances = tuple([site - path[0] for site in path])
            lanes.setdefault((kind, distances), {})[path[0]] = value
        self._shifts: list[tuple[int, list[int]]] = []  # each lane's kind, and its shift for each place
        values: dict[int, V] = {}
        unused = [0] * max((len(distances) for _, distances in lanes), default=0)
        for (kind, distances), by_site in lanes.items():
            # No two copies of a mask may overlap, or the multiplication would carry.
            first = max(map(sum, zip(unused, distances)))
            shifts = [first - distance for distance in distances]
            unused = [shift + len(board.sites) for shift in shifts]
            self._shifts.append((kind, shifts))
            values |= {first + site: value for site, value in by_site.items()}
        self.paths = mask(values)
        self.listed = ByBit(values).listed
        self._factors = [self.factor(place) for place in range(len(unused))]

    def matching(self, *masks: int) -> list[V]:
        """Lists the values of the paths whose first site is in the first mask, and so on for the others."""
        paths = self.paths
        for sites, factor in zip(masks, self._factors):
            paths &= sites * factor
        return self.listed(paths)

    def factor(self, place: int, kind: int | None = None) -> int:
        """A mask times this number has the bit of each path whose site at that place is in the mask.

        It covers the paths of one kind, or else all. The product also has bits that stand for no path.
        """
        return mask(shifts[place] for its_kind, shifts in self._shifts if kind in (None, its_kind))
