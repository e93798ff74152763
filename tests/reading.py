"""Reading our output back with PDFium, which shares no code with the writer."""

import ctypes
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw

from boardpress.games.loader import catalogue, catalogue_ids
from boardpress.resources import languages

ROOT = Path(__file__).parents[1]
IDS = catalogue_ids()
ONE_OF_EACH = tuple({game.family.name: game.id for game in reversed(catalogue())}.values())
LANGS = languages()
MM = 25.4 / 72


class Line(NamedTuple):
    text: str
    size: float
    box: tuple  # left, bottom, right, top of the ink, in mm


def pages(printout):
    return list(pdfium.PdfDocument(printout if isinstance(printout, bytes | Path) else printout.pdf()))


def size(page):
    return tuple(round(side * MM, 1) for side in page.get_size())


def text(*pages):
    return " ".join(
        " ".join(page.get_textpage().get_text_range() for page in pages).replace("\ufffe", "-").split()
    )


def lines(page):
    found, textpage = [], page.get_textpage()
    for item in page.get_objects(filter=[raw.FPDF_PAGEOBJ_TEXT], textpage=textpage):
        points = ctypes.c_float()
        raw.FPDFTextObj_GetFontSize(item, points)
        if words := item.extract().strip():
            found.append(Line(words, round(points.value, 2), tuple(side * MM for side in item.get_bounds())))
    return found


def grey(page, per_mm=4):
    """0 is black, 255 white."""
    return np.array(page.render(scale=per_mm * MM, grayscale=True).to_numpy()).squeeze()


def is_on_dark(page, line):
    """Whether a short text is white on a dark ground."""
    left, low, right, high = (round(12 * side) for side in line.box)
    picture = grey(page, 12)[::-1]
    return picture[low - 3 : high + 3, left - 3 : right + 3].mean() < 128


def runs(flags):
    """The middle of each run of true values."""
    edges = np.flatnonzero(np.diff(np.concatenate([[0], flags.astype(int), [0]])))
    return (edges[::2] + edges[1::2]) / 2


def assert_within_margins(page):
    """And under a quarter in ink."""
    picture = grey(page, 2)
    inner = picture[19:-20, 19:-20]  # one pixel of slack, for the rounding of the page's size
    assert (picture < 250).sum() == (inner < 250).sum(), "ink in the margin"
    assert 1 - picture.mean() / 255 < 0.25


def assert_clean(page):
    """Within the margins, and no text over other text."""
    assert_within_margins(page)
    found = sorted(lines(page), key=lambda line: line.box[1])
    for n, a in enumerate(found):
        for b in found[n + 1 :]:
            if b.box[1] >= a.box[3] - 0.05:
                break
            assert min(a.box[2], b.box[2]) - max(a.box[0], b.box[0]) < 0.05, f"{a.text!r} overlaps {b.text!r}"


def ruler_length(page, per_mm=10):
    """The longest horizontal or vertical line that has eleven ticks, 10 mm apart, on one side."""
    dark = grey(page, per_mm) < 128
    for picture in (dark, dark.T[::-1]):
        for y in np.flatnonzero(picture.sum(axis=1) > 90 * per_mm):
            ticks = runs(picture[y - per_mm])
            for first in range(len(ticks) - 10):
                chosen = ticks[first : first + 11]
                if (
                    np.allclose(np.diff(chosen), 10 * per_mm, atol=5)
                    and picture[y, int(chosen[0]) : int(chosen[-1])].all()
                ):
                    return (chosen[-1] - chosen[0]) / per_mm
    return None
