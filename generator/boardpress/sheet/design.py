"""The paper, the inks and the type sizes of a job."""

import colorsys
from dataclasses import dataclass, replace
from typing import NamedTuple

from boardpress.options import PAPERS
from boardpress.scene import BLACK, WHITE

MARGIN = 10.0
SAFE = 0.3  # kept inside the margin, for the outer half of a line
HAIRLINE = 0.25


class Ink(NamedTuple):
    text: str
    quiet: str
    grid: str  # the board's lines in a small diagram, behind pieces and arrows
    accent: str
    second: str
    glow: str | None  # behind what a picture points out
    warning: str
    approval: str
    tint: str | None  # None: hatch or leave white
    pale: str | None
    players: tuple[str, ...]  # odd players are solid, even ones hollow


COLOUR = Ink(
    text="#1a1a1a",
    quiet="#4d4d4d",
    grid="#707070",
    accent="#124e8f",
    second="#2b5d8c",
    glow="#ffd84d",
    warning="#d0121b",
    approval="#1b8a3c",
    tint="#c9d9ea",
    pale="#edf2f8",
    players=("#124e8f", "#ffd98a", "#1b6e3c", "#ffc9c4", "#7a2a86", "#c2ecec"),
)
MONO = Ink(BLACK, BLACK, BLACK, BLACK, BLACK, None, BLACK, BLACK, None, None, (BLACK, WHITE) * 3)


def _lightened(colour: str, lightness: float) -> str:
    """The same hue, and no greyer: mixing with white would turn it muddy."""
    hue, _, saturation = colorsys.rgb_to_hls(*(value / 255 for value in bytes.fromhex(colour[1:])))
    mixed = colorsys.hls_to_rgb(hue, lightness, min(saturation * (1.15 if lightness > 0.8 else 0.7), 0.62))
    return "#" + bytes(round(255 * value) for value in mixed).hex()


@dataclass(frozen=True)
class Design:
    paper: str = "A4"
    width: float = 210
    height: float = 297
    ink: Ink = COLOUR
    size: float = 11  # of the body text
    least: float = 7  # no text is smaller
    is_folded: bool = False  # half a sheet, in a booklet

    @classmethod
    def of(cls, paper: str = "a4", mono: bool = False, large_print: bool = False) -> "Design":
        size = 16 if large_print else 14 if paper == "a3" else 11
        return cls(
            paper.capitalize(), *PAPERS[paper], MONO if mono else COLOUR, size, 16 if large_print else 7
        )

    def folded(self) -> "Design":
        """Half the paper, for booklets."""
        name = {"A4": "A5", "A3": "A4"}.get(self.paper, f"½ {self.paper}")
        return replace(
            self,
            paper=name,
            width=self.height / 2,
            height=self.width,
            size=10 + (name == "A4"),
            least=10,
            is_folded=True,
        )

    def coloured(self, colour: str) -> "Design":
        """In a family's colour, unless it is black and white."""
        if not self.ink.tint:
            return self
        grid, tint, pale = (_lightened(colour, lightness) for lightness in (0.58, 0.86, 0.95))
        return replace(self, ink=self.ink._replace(accent=colour, grid=grid, tint=tint, pale=pale))

    def turned(self) -> "Design":
        return replace(self, width=self.height, height=self.width)

    @property
    def allows_small_print(self) -> bool:
        """Booklets and large print do not."""
        return self.least < 10

    @property
    def large_print(self) -> bool:
        return self.least >= 16

    @property
    def room(self) -> tuple[float, float]:
        """The size of the area inside the margins."""
        return self.width - 2 * (MARGIN + SAFE), self.height - 2 * (MARGIN + SAFE)

    def pt(self, share: float) -> float:
        """A type size, as a share of the body's."""
        return max(round(self.size * share, 1), self.least)

    def mm(self, length: float) -> float:
        """A length that suits 11 pt text, scaled to this text."""
        return length * self.size / 11
