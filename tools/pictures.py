"""Draws the manual's pictures of printed pages, each from a real job."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from math import dist
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pypdfium2
from PIL import Image

import boardpress
from boardpress import Printout

DOCS = Path(__file__).parents[1] / "docs"
WIDTH, TALLEST, GAP = 1500, 900, 12  # pixels
GROUND = "#999999"
GREYS, COLOURS = 6, 64  # few enough for a small file, and enough for smooth letters
DISTINCT = 24  # the least distance between two colours of a palette

Pages = list[pypdfium2.PdfPage]


def pages(printout: Printout, *numbers: int) -> Pages:
    """The pages with these numbers, counted from 1 or back from -1. Without numbers, all of them."""
    every = list(pypdfium2.PdfDocument(printout.pdf()))
    return [every[number - (number > 0)] for number in numbers] or every


def first_with(words: str, printout: Printout) -> Pages:
    return [next(page for page in pages(printout) if words in page.get_textpage().get_text_range())]


def facts_of(printout: Printout) -> dict[str, Any]:
    return dict(printout.facts)


def game() -> Pages:
    return pages(boardpress.make_sheet("surakarta", lang="en"))


def rules() -> Pages:
    make = partial(boardpress.make_sheet, only="rules", mono=True)
    return [
        *pages(make("fox-and-geese", lang="hu")),
        *pages(make("mancala", lang="de")),
        *pages(make("noughts-and-crosses", lang="en", piece="pencil")),
    ]


def guide() -> Pages:
    return pages(boardpress.make_sheet("fox-and-hounds", guide=True, lang="en"))


def signs() -> Pages:
    return first_with("What the signs mean", boardpress.make_pack(["mancala", "reversi"], lang="en"))


def tiles() -> Pages:
    made = boardpress.make_sheet("reversi", piece="cap", counters=True, mono=True, lang="en")
    return pages(made, 1, 2, -1)


def lesson() -> Pages:
    made = boardpress.make_lesson(pupils=28, age=8, piece="cap", mono=True, lang="en")
    return [*pages(made, 1, 2), *first_with("Try it", made)]


def club() -> Pages:
    made = boardpress.make_club(weeks=10, age=7, pupils=26, piece="cap", mono=True, lang="en")
    week = facts_of(made)["weeks"][0]["pages"]
    return pages(made, 1, week["guide"][0], week["puzzles"][0])


def tournament() -> Pages:
    made = boardpress.make_tournament("vilbergen", pupils=12, piece="cap", mono=True, lang="en")
    return pages(made, *(facts_of(made)["parts"][part][0] for part in ("groups", "slips", "certificates")))


def puzzles() -> Pages:
    return pages(boardpress.make_puzzles("mini-hex", lang="en"))


def shelf() -> Pages:
    return pages(boardpress.make_shelf(["lahti"], piece="cap", mono=True, lang="en"), 2, -1)


def investigation() -> Pages:
    make = partial(boardpress.make_investigation, lang="en")
    return [
        *pages(make("take-away"), 3),
        *pages(make("hexapawn", machine=True), 2),
        *pages(make("hexapawn"), 2),
    ]


def inventing() -> Pages:
    return pages(boardpress.make_invention(piece="cap", mono=True, lang="en"), 2, 3, 4)


def stations() -> Pages:
    games = ["clobber", "mancala", "mini-hex", "alquerque", "surakarta", "lahti", "reversi"]
    return pages(boardpress.make_pack(games, pupils=28, mono=True, lang="en"), 1, 2, 3)


def collection() -> Pages:
    return pages(boardpress.make_pack(everything=True, age=6, lang="en"), 1, 2, 3)


def example_of(page: str) -> Pages:
    """The sheet of the first game file that a page of the manual shows."""
    text = re.findall(r"```toml.*?\n(.*?)```", (DOCS / page).read_text("utf-8"), re.S)[0]
    with TemporaryDirectory() as folder:
        path = Path(folder, "example.toml")
        path.write_text(text, "utf-8")
        return pages(boardpress.make_sheet(path, lang="en"))


def laser() -> Pages:
    return pages(boardpress.make_laser("draughts", box=True, counters=True, lang="en").preview())


def laser_panels() -> Pages:
    made = boardpress.make_laser("star-halma-6", holes=True, base=True, bed="k40", kerf=0.15, lang="en")
    return pages(made.preview(), 1, 2)


PICTURES: dict[str, Callable[[], Pages]] = {
    "sheet": game,
    "rules": rules,
    "guide": guide,
    "signs": signs,
    "tiles": tiles,
    "lesson": lesson,
    "club": club,
    "tournament": tournament,
    "puzzles": puzzles,
    "shelf": shelf,
    "investigation": investigation,
    "inventing": inventing,
    "stations": stations,
    "collection": collection,
    "own-game": partial(example_of, "authors/own-games.md"),
    "composed": partial(example_of, "authors/composed.md"),
    "laser": laser,
    "laser-panels": laser_panels,
}


def commonest_colours(picture: Image.Image) -> Image.Image:
    """A palette of the picture's own colours. Pillow's palettes average them, which tints white paper."""
    kept: list[tuple[int, ...]] = []
    for _, colour in sorted(picture.getcolors(picture.width * picture.height) or [], reverse=True):
        assert isinstance(colour, tuple)
        if len(kept) < COLOURS and all(dist(colour, other) >= DISTINCT for other in kept):
            kept.append(colour)
    palette = Image.new("P", (1, 1))
    palette.putpalette([channel for colour in kept for channel in colour])
    return palette


def side_by_side(chosen: Sequence[pypdfium2.PdfPage]) -> Image.Image:
    """The pages in a row, all to one scale, in few colours."""
    widths, heights = zip(*(page.get_size() for page in chosen))
    scale = min(WIDTH / sum(widths), TALLEST / max(heights))
    shown = [page.render(scale=scale).to_pil() for page in chosen]
    size = sum(one.width + GAP for one in shown) + GAP, max(one.height for one in shown) + 2 * GAP
    picture, left = Image.new("RGB", size, GROUND), GAP
    for one in shown:
        picture.paste(one, (left, (size[1] - one.height) // 2))
        left += one.width + GAP
    if picture.getchannel("R").tobytes() != picture.getchannel("B").tobytes():
        return picture.quantize(palette=commonest_colours(picture), dither=Image.Dither.NONE)
    step = 255 // (GREYS - 1)
    return picture.convert("L").point(lambda grey: round(grey / step) * step).quantize(GREYS)


def write_pictures() -> None:
    for name, chosen in PICTURES.items():
        side_by_side(chosen()).save(DOCS / f"images/{name}.png", optimize=True)
