"""The paper and the look of a job. Templates use the names in these tables, and never a millimetre.

Sizes are given for the usual theme, whose body text has 11 pt. They scale with a theme's `size`.
"""

import colorsys
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from boardpress.options import PAPERS
from boardpress.scene import BLACK, WHITE

MARGIN = 10.3  # 10 mm, and the outer half of a line
HAIRLINE = 0.25
USUAL_SIZE = 11
LARGE_PRINT = 16

# Type sizes, in points.
TYPE = {
    "least": 0,
    "foot": 6.8,
    "tiny": 7.7,
    "note": 9,
    "small": 10,
    "body": 11,
    "heading": 12,
    "large": 13,
    "child": 14,
    "subtitle": 16.5,
    "board-title": 22,
    "title": 26,
    "name": 37,
    "display": 62,
}
# Gaps and widths, in millimetres.
LENGTHS = {
    "none": 0,
    "hair": 0.5,
    "tight": 1,
    "narrow": 1.6,
    "gap": 2.3,
    "section": 3,
    "wide": 4,
    "apart": 6,
    "icon": 7.5,
    "writing": 9,
    "cell": 11,
    "emblem": 17,
    "side": 27,
    "column-narrow": 47,
    "column-small": 62,
    "column": 76,
    "column-wide": 100,
}
# The sizes of pictures, in millimetres. On a page that is set tighter, they shrink faster than the type.
PICTURES = {"picture-small": 18, "picture": 28, "picture-large": 36, "picture-huge": 54}


class Ink(NamedTuple):
    text: str
    quiet: str
    grid: str  # the board's lines in a small diagram, behind pieces and arrows
    accent: str
    second: str
    glow: str | None  # behind what a picture points out
    warning: str
    approval: str
    tint: str | None  # None in black and white, where an area is hatched or left white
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


class TextStyle(NamedTuple):
    size: float
    colour: str
    bold: bool = False


@dataclass(frozen=True)
class Theme:
    paper: str = "A4"
    width: float = 210
    height: float = 297
    ink: Ink = COLOUR
    size: float = USUAL_SIZE  # of the body text
    least: float = 7  # no text is smaller
    is_folded: bool = False  # half a sheet, in a booklet
    tightness: float = 1  # below 1 where a page has been set smaller to make it fit

    @classmethod
    def of(cls, paper: str = "a4", mono: bool = False, large_print: bool = False) -> "Theme":
        size, least = (LARGE_PRINT, LARGE_PRINT) if large_print else (14 if paper == "a3" else USUAL_SIZE, 7)
        return cls(paper.capitalize(), *PAPERS[paper], MONO if mono else COLOUR, size, least)

    def folded(self) -> "Theme":
        """The theme of a booklet, whose pages are half a sheet."""
        name = {"A4": "A5", "A3": "A4"}.get(self.paper, f"½ {self.paper}")
        half = replace(self, paper=name, width=self.height / 2, height=self.width, is_folded=True)
        return half if self.large_print else replace(half, size=10 + (name == "A4"), least=10)

    def turned(self) -> "Theme":
        return replace(self, width=self.height, height=self.width)

    def with_room(self, width: float, height: float) -> "Theme":
        """The same look on a paper that has this much room inside its margins."""
        return replace(self, width=width + 2 * MARGIN, height=height + 2 * MARGIN)

    def coloured(self, colour: str) -> "Theme":
        """The theme in a family's colour. A black and white one stays as it is."""
        return _coloured(self, colour) if self.ink.tint else self

    def tightened(self, share: float) -> "Theme":
        return replace(self, size=self.size * share, tightness=self.tightness * share)

    def scaled_to_paper(self) -> "Theme":
        """For a page that looks the same on every paper, only larger or smaller. Letter counts as A4."""
        across, down = (own / usual for own, usual in zip(self.room, Theme().room))
        zoom = max(1.3, across) if self.large_print else min(across, down)
        return replace(self, size=USUAL_SIZE * (1 if 0.9 < zoom < 1.1 else round(zoom, 2)))

    @cached_property
    def room(self) -> tuple[float, float]:
        """The width and the height inside the margins."""
        return self.width - 2 * MARGIN, self.height - 2 * MARGIN

    @property
    def allows_small_print(self) -> bool:
        """False in booklets and in large print."""
        return self.least < 10

    @property
    def least_radius(self) -> float:
        """Of a disc that holds a letter in the smallest type."""
        return self.least * 0.245

    @property
    def large_print(self) -> bool:
        return self.least >= LARGE_PRINT

    @property
    def is_wide(self) -> bool:
        """Whether the page has room for two columns of text."""
        return self.room[0] > self.mm(165)

    def mm(self, length: float) -> float:
        """A length that suits the usual theme, scaled to this one."""
        return length * self.size / USUAL_SIZE

    def type_size(self, name: str) -> float:
        return max(round(TYPE[name] * self.size / USUAL_SIZE, 1), self.least)

    @cached_property
    def lengths(self) -> dict[str, float]:
        pictures = {name: size * self.tightness**2 for name, size in PICTURES.items()}
        # With small type, the folio also names the game and the paper.
        folio = 6.6 * self.type_size("foot") if self.allows_small_print else 22
        return {name: self.mm(length) for name, length in (LENGTHS | pictures).items()} | {"folio": folio}

    def text_style(self, names: str) -> TextStyle:
        """Reads the names of a size, an ink and a weight, such as "small quiet bold". Later names win."""
        if names not in self._styles:
            style = TextStyle(self.type_size("body"), self.ink.text)
            for name in names.split():
                if name in TYPE:
                    style = style._replace(size=self.type_size(name))
                elif name in ("bold", "plain"):
                    style = style._replace(bold=name == "bold")
                else:
                    style = style._replace(colour=getattr(self.ink, name))
            self._styles[names] = style
        return self._styles[names]

    @cached_property
    def _styles(self) -> dict[str, TextStyle]:
        return {}


ENGRAVED = Theme(ink=MONO, size=9, least=8.6)  # smaller letters fill in on wood


@lru_cache(maxsize=256)
def _coloured(theme: Theme, colour: str) -> Theme:
    grid, tint, pale = (_lightened(colour, lightness) for lightness in (0.58, 0.86, 0.95))
    return replace(theme, ink=theme.ink._replace(accent=colour, grid=grid, tint=tint, pale=pale))


def _lightened(colour: str, lightness: float) -> str:
    """The same hue, and no greyer: mixing with white would turn it muddy."""
    hue, _, saturation = colorsys.rgb_to_hls(*(value / 255 for value in bytes.fromhex(colour[1:])))
    mixed = colorsys.hls_to_rgb(hue, lightness, min(saturation * (1.15 if lightness > 0.8 else 0.7), 0.62))
    return "#" + bytes(round(255 * value) for value in mixed).hex()
