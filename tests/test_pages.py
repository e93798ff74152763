"""What holds for every page of every product: in each language, in large print and on A3."""

from dataclasses import replace
from functools import partial
from itertools import combinations, groupby
from typing import NamedTuple
from xml.etree.ElementTree import fromstring

import numpy as np
import pytest

import boardpress
from boardpress import font
from boardpress.games.loader import load_text
from boardpress.layout.blocks import Block
from boardpress.layout.page import PageNode
from boardpress.layout.theme import Theme
from boardpress.output.printout import Printout
from boardpress.render.pdf import to_pdf
from boardpress.scene import Box, Circle, Document, Group, Path, Style, Text
from reading import IDS, LANGS, ROOT, assert_clean, assert_within_margins, grey, pages

NAMES = (ROOT / "tests/class-lists/plain.txt").read_text("utf-8").splitlines()
OWN = """
base = "lahti"
title = "A 2.b osztály nagy közös játéka <b>&amp;</b> {{ 7*7 }}"
notes = ["Aki tüsszent, visszavesz egy lépést."]
"""
SHELF = ["lahti", "hexapawn", "reversi", "mancala", "nim", "noughts-and-crosses", "four-in-a-row", "kalah"]
PRODUCTS = {
    "sheet": lambda **look: boardpress.make_sheet("surakarta", guide=True, counters=True, **look),
    "own game": lambda **look: boardpress.make_sheet(load_text(OWN), guide=True, **look),
    "tiles": lambda **look: boardpress.make_sheet("reversi", piece=45, counters=True, **look),
    "rounds": lambda **look: boardpress.make_sheet("dots-and-boxes", per_page=4, **look),
    "pencil": lambda **look: boardpress.make_sheet("snake", piece="pencil", guide=True, **look),
    "poster": lambda **look: boardpress.make_sheet("lahti", poster=True, **look),
    "blank board": lambda large_print=False, **look: boardpress.make_board("hex", **look),
    "gauge": lambda large_print=False, **look: boardpress.make_gauge(**look),
    "puzzles": lambda **look: boardpress.make_puzzles("lahti", **look),
    "long puzzles": lambda **look: boardpress.make_puzzles("mancala", count=5, **look),
    "collection": lambda **look: boardpress.make_pack(SHELF, **look),
    "booklet": lambda **look: boardpress.make_pack(SHELF[:2], booklet=True, puzzles=2, **look),
    "class pack": lambda **look: boardpress.make_pack(SHELF[:5], pupils=27, **look),
    "lesson": lambda **look: boardpress.make_lesson(names=NAMES, piece="cap", **look),
    "pencil lesson": lambda **look: boardpress.make_lesson(pupils=27, piece="pencil", **look),
    "lesson with absences": lambda large_print=False, **look: boardpress.make_lesson(
        names=NAMES, absent=NAMES[:3], large_print=large_print, large_copies=int(not large_print), **look
    ),
    "full lesson": lambda **look: boardpress.make_lesson(pupils=34, piece="cap", **look),
    "shelf": lambda **look: boardpress.make_shelf(
        ["mancala", "dots-and-boxes", "reversi"], puzzles=4, **look
    ),
    "own shelf": lambda **look: boardpress.make_shelf(load_text(OWN), puzzles=1, **look),
    "club": lambda **look: boardpress.make_club(SHELF[:4], names=NAMES[:3], **look),
    "unit": lambda **look: boardpress.make_club(weeks=10, age=7, pupils=5, piece="cap", **look),
    "week": lambda **look: boardpress.make_club(["reversi"], weeks=6, week=3, pupils=2, **look),
    "tournament": lambda **look: boardpress.make_tournament("lahti", names=NAMES, **look),
    "small tournament": lambda **look: boardpress.make_tournament("hexapawn", pupils=3, **look),
    "ladder": lambda **look: boardpress.make_tournament("lahti", names=NAMES, format="ladder", **look),
    "investigation": lambda **look: boardpress.make_investigation("take-away", pupils=3, **look),
    **{
        f"investigation of {id}": partial(boardpress.make_investigation, id, age=age)
        for id, age in {"nim": 9, "hexapawn": 6, "mini-hex": 7, "kalah": 9, "halma": 8, "draughts": 7}.items()
    },
    "noughts": lambda **look: boardpress.make_investigation("noughts-and-crosses", age=9, **look),
    "boxes": lambda **look: boardpress.make_investigation("dots-and-boxes", minutes=20, **look),
    "long ladder": lambda **look: boardpress.make_investigation("mancala", **look),
    "machine": lambda **look: boardpress.make_investigation("hexapawn", machine=True, age=9, **look),
    "stick machine": lambda **look: boardpress.make_investigation("take-away", machine=True, **look),
    "invention": lambda **look: boardpress.make_invention(pupils=9, piece="cap", **look),
    "older invention": lambda **look: boardpress.make_invention(age=10, minutes=240, **look),
}
LOOKS = {"usual": {}, "large print": {"large_print": True}, "A3": {"paper": "a3"}}
SPILL = 0.6  # millimetres by which a line's width or an accent may stand out of its box
PER_MM = 6  # pixels, so that words keep a third of a millimetre from any line
MOST_BLANK = 0.5  # of a page's height, in one stretch
# The size of the teacher's pieces decides how much of these pages is filled.
CUT_TO_SIZE = {"tile", "counter"}


class Placed(NamedTuple):
    item: object
    place: tuple  # the groups around it, from the outermost

    def on_page(self, box):
        for group in reversed(self.place):
            box = box.cropped(group.clip) if group.clip else box
            if box.width < 0 or box.height < 0:
                return None
            for _ in range(group.turn // 90):
                box = Box(-box.bottom, box.left, -box.top, box.right)
            box = box.moved(*group.at)
        return box

    @property
    def ink(self):
        item = self.item
        if isinstance(item, Text):
            return self.on_page(font.extent(item))
        if isinstance(item, Circle):
            return self.on_page(Box.square(item.centre, item.radius))
        points = [point for run in item.strokes for point in run.points] if isinstance(item, Path) else []
        return self.on_page(Box.around(points)) if points else None

    @property
    def is_prose(self):
        """A text that the layout has set, and not one that is part of a picture."""
        kinds = [group.tag.kind for group in self.place if group.tag]
        is_cut_up = any(group.clip for group in self.place)
        return isinstance(self.item, Text) and kinds and "Figure" not in kinds and not is_cut_up


def placed(items, place=()):
    for item in items:
        yield Placed(item, place)
        if isinstance(item, Group):
            yield from placed(item.items, (*place, item))


def without_prose(items, place=()):
    return tuple(
        replace(item, items=without_prose(item.items, (*place, item)), stored_as="")
        if isinstance(item, Group)
        else item
        for item in items
        if not Placed(item, place).is_prose
    )


def leaving_their_boxes(found):
    for one in found:
        if ink := one.ink:
            for depth, group in enumerate(one.place, 1):
                room = group.room and Placed(None, one.place[:depth]).on_page(group.room)
                if room and not room.grown(SPILL).encloses(ink):
                    yield f"{str(one.item)[:120]} leaves its box"


def overlapping_figures(found):
    """A board's box reaches under the words beside it, so there only the ink can tell."""
    figures = [
        (one.item.tag.alt, Placed(None, (*one.place, one.item)).on_page(one.item.room))
        for one in found
        if isinstance(one.item, Group) and one.item.tag and one.item.tag.alt and one.item.role != "space"
        if not any(group.tag and group.tag.alt for group in one.place)
    ]
    for (first, a), (second, b) in combinations(figures, 2):
        if a.grown(-0.01).meets(b):
            yield f"{first!r} overlaps {second!r}"


def touched_words(scene, found):
    """The page is drawn with and without its words. No letter comes near an edge of what is left."""
    full, bare = (
        grey(printed(one), PER_MM).astype(int)
        for one in (scene, replace(scene, items=without_prose(scene.items)))
    )
    steps = [(0, 2), (2, 0), (0, -2), (-2, 0)]
    near_edge = np.any([abs(np.roll(bare, step, (0, 1)) - bare) > 60 for step in steps], axis=0)
    touched = near_edge & (abs(full - bare) > 100)
    for one in (one for one in found if one.is_prose):
        left, top, right, bottom = (round(PER_MM * side) for side in one.ink)
        if touched[top:bottom, left:right].any():
            yield f"{one.item.text!r} is touched"


def printed(scene):
    return pages(to_pdf(Document((scene,), "", "en")))[0]


def blank_stretch(page):
    """The longest run of empty rows inside the margins, as a share of them."""
    rows = (grey(page, 1)[10:-10] < 250).any(axis=1)
    return max((len(list(run)) for inked, run in groupby(rows) if not inked), default=0) / len(rows)


def faults(printout):
    scenes = printout._document.pages
    for scene, number in {scene: number for number, scene in enumerate(scenes, 1)}.items():
        page, found = printed(scene), list(placed(scene.items))
        is_half_of_poster = any(isinstance(one.item, Text) and not one.ink for one in found)
        (assert_within_margins if is_half_of_poster else assert_clean)(page)  # PDFium reads cut-off text too
        said = [*leaving_their_boxes(found), *overlapping_figures(found), *touched_words(scene, found)]
        roles = {one.item.role for one in found}
        if not roles & CUT_TO_SIZE and blank_stretch(page) > MOST_BLANK:
            said.append(f"{blank_stretch(page):.0%} of it is empty")
        yield from (f"page {number}: {fault}" for fault in dict.fromkeys(said))


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        ("<text>Alone</text>", "empty"),
        ('<layers><text>Struck out</text><line height="0.7em"/></layers>', "touched"),
        ('<figure of="0" size="cell"/>', "leaves its box"),
        (
            '<layers><figure of="1" alt="a" size="cell"/><figure of="1" alt="b" size="cell"/></layers>',
            "overlaps",
        ),
    ],
)
def test_each_kind_of_fault_is_noticed(body, fault):
    drawings = [lambda *_, r=r: Block((Circle((0, 0), r, Style("#000000")),)) for r in (7, 2)]
    (page,) = PageNode(fromstring(f'<page><box look="none">{body}</box></page>'), drawings).pages(
        Theme(), "en"
    )
    assert any(fault in said for said in faults(Printout(Document((page.scene(),), "", "en"), {})))


def cases():
    """The quick tests take each product in each look, and the languages in turn."""
    for n, (product, look) in enumerate((product, look) for product in PRODUCTS for look in LOOKS):
        for lang in LANGS:
            is_quick = lang == LANGS[(n + n // len(LOOKS)) % len(LANGS)]
            yield pytest.param(product, look, lang, marks=[] if is_quick else [pytest.mark.slow])


@pytest.mark.parametrize(("product", "look", "lang"), list(cases()))
def test_every_page_is_sound(product, look, lang):
    assert list(faults(PRODUCTS[product](lang=lang, **LOOKS[look]))) == []


@pytest.mark.slow
@pytest.mark.parametrize("id", IDS)
def test_every_games_pages_are_sound(id):
    for n, look in enumerate(LOOKS.values(), IDS.index(id)):
        assert list(faults(boardpress.make_sheet(id, guide=True, lang=LANGS[n % len(LANGS)], **look))) == []
