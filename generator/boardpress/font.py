"""The one typeface: its widths, its outlines, and a check that it has the characters asked for."""

import threading
from functools import cache, lru_cache
from typing import Any

from fontpkg_fira_sans import ROOT

from boardpress.errors import InputError
from boardpress.messages import Message, excerpt
from boardpress.scene import POINT, Box, Segment, Stroke, Text

FAMILY = "Fira Sans"
LICENCE = ROOT / "LICENSE"
ASCENT = 0.96  # of the type size, the accents of Ő and Ű included
DESCENT = 0.24
CAP_HEIGHT = 0.689
_ONE_AT_A_TIME = threading.Lock()  # a glyph is unpacked, in place, when it is first drawn


def file_of(bold: bool) -> str:
    return str(ROOT / "files" / f"FiraSans-{'Bold' if bold else 'Regular'}.ttf")


@cache
def face(bold: bool) -> Any:
    from reportlab.pdfbase.ttfonts import TTFont

    return TTFont("Fira-Bold" if bold else "Fira", file_of(bold))


@cache
def _widths(bold: bool) -> dict[str, float]:
    """Of each character that can be printed, in thousandths of the type size."""
    return {chr(code): width for code, width in face(bold).face.charWidths.items() if code >= ord(" ")}


def missing(text: str) -> str:
    """The first character that the font lacks, if any."""
    known = _widths(False)
    return "" if known.keys() >= set(text) else next(sign for sign in text if sign not in known)


def lack(character: str, text: str) -> Message:
    return Message(
        "missing-glyph", character=excerpt(character), code=f"U+{ord(character):04X}", text=excerpt(text)
    )


def check(text: str, field: str = "") -> None:
    """A character that the font lacks is an error, never an empty box."""
    if character := missing(text):
        raise InputError(lack(character, text), field)


@lru_cache(maxsize=20_000)
def _ems(text: str, bold: bool) -> float:
    check(text)
    return sum(map(_widths(bold).__getitem__, text)) / 1000


def width(text: str, size: float, bold: bool = False) -> float:
    """In millimetres."""
    return _ems(text, bold) * size * POINT


def extent(text: Text) -> Box:
    length = width(text.text, text.size, text.bold)
    left = text.at[0] - length * {"start": 0, "middle": 0.5, "end": 1}[text.anchor]
    return Box(
        left, text.at[1] - ASCENT * text.size * POINT, left + length, text.at[1] + DESCENT * text.size * POINT
    )


@cache
def _glyphs(bold: bool) -> tuple[Any, dict[int, str], int]:
    from fontTools.ttLib import TTFont

    font = TTFont(file_of(bold))
    return font.getGlyphSet(), font.getBestCmap(), font["head"].unitsPerEm


@cache
def outline(character: str, bold: bool) -> tuple[Stroke, ...]:
    """A glyph's closed contours at an em of 1, y down, with the origin on the baseline."""
    from fontTools.pens.basePen import BasePen

    check(character)
    contours: list[list[Segment]] = []

    class Pen(BasePen):  # type: ignore[misc]
        def _moveTo(self, point: tuple[float, float]) -> None:
            contours.append([])
            self._lineTo(point)

        def _lineTo(self, *points: tuple[float, float]) -> None:
            contours[-1].append(tuple(value for x, y in points for value in (x / em, -y / em)))

        _curveToOne = _lineTo

    with _ONE_AT_A_TIME:
        glyphs, names, em = _glyphs(bold)
        glyphs[names[ord(character)]].draw(Pen(glyphs))
    return tuple(Stroke((first[0], first[1]), tuple(rest), closed=True) for first, *rest in contours)
