"""The parts of one set, and the letters by which the preview calls them."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase

from boardpress.laser.box import Tray
from boardpress.laser.extras import CounterKind
from boardpress.laser.panels import Plate
from boardpress.laser.part import Part
from boardpress.laser.settings import Settings
from boardpress.laser.sizes import Sizes


@dataclass(frozen=True)
class AssemblyKit:
    layers: Sequence[Plate]  # the board, and what is glued under it
    others: Sequence[Plate]  # the tray's parts in their order, or else the plate with the rules
    tray: Tray | None
    counters: Sequence[CounterKind]
    sizes: Sizes
    settings: Settings

    @property
    def plates(self) -> list[Plate]:
        return [*self.layers, *self.others]

    @property
    def holed(self) -> list[Plate]:
        """The layers that the holes go through."""
        return [layer for layer in self.layers if layer.whole.holes]

    def height(self, layers: Sequence[Plate]) -> float:
        return round(len(layers) * self.settings.thickness, 2)

    def letter(self, plate: Plate) -> str:
        return self._letters[plate.whole]

    @cached_property
    def labels(self) -> dict[Part, str]:
        """Each panel's label, such as "A", or "B1" and "B2". A set with nothing to assemble has none."""
        if len(self.layers) == 1 and not self.tray and all(len(plate.panels) == 1 for plate in self.plates):
            return {}
        return {
            panel: f"{self.letter(plate)}{number if len(plate.panels) > 1 else ''}"
            for plate in self.plates
            for number, panel in enumerate(plate.panels, 1)
        }

    @cached_property
    def _letters(self) -> dict[Part, str]:
        """Plates that can take each other's place have one letter."""
        seen: dict[Hashable, int] = {}
        return {one.whole: ascii_uppercase[seen.setdefault(_look(one), len(seen))] for one in self.plates}


def _look(plate: Plate) -> Hashable:
    return tuple((part.outline, len(part.holes), len(part.engraving)) for part in plate.panels)
