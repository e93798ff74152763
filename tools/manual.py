"""Rewrites what is generated: the piece sizes, the catalogue page, the pictures, and the samples."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import pypdfium2
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from PIL import Image

import boardpress
from boardpress.api.thumbnails import picture_svg
from boardpress.documents import fits
from boardpress.games.loader import catalogue
from boardpress.geometry.shapes import BLANKS, SHAPES, blank_board
from boardpress.messages import plain, speaker
from boardpress.resources import TEMPLATES
from boardpress.text.rules import RuleText
from boardpress.text.words import credit, group_title, key_facts

DOCS = Path(__file__).parents[1] / "docs"
SAMPLES = DOCS.parent / "output" / "samples"


def catalogue_files() -> Iterator[tuple[Path, bytes]]:
    blanks = {name: blank_board(name) for name in BLANKS}
    jinja = Environment(loader=FileSystemLoader(TEMPLATES), undefined=StrictUndefined, trim_blocks=True)
    helpers = {
        "RuleText": RuleText,
        "plain": plain,
        "group_title": group_title,
        "credit": credit,
        "key_facts": key_facts,
        "largest_on_sheet": fits.largest_on_sheet,
        "label": speaker("en"),
    }
    page = jinja.get_template("catalogue.md.j2").render(
        games=catalogue(), shapes={name: SHAPES[name] for name in BLANKS}, blanks=blanks, **helpers
    )
    yield DOCS / "catalogue.md", page.encode()
    yield from ((DOCS / f"images/games/{game.id}.svg", picture_svg(game)) for game in catalogue())
    yield from ((DOCS / f"images/boards/{name}.svg", picture_svg(board)) for name, board in blanks.items())


def samples() -> Iterator[tuple[Path, bytes]]:
    printouts = {
        "surakarta-hu": boardpress.make_sheet("surakarta"),
        "reversi-caps-mono-de": boardpress.make_sheet(
            "reversi", lang="de", piece="cap", mono=True, counters=True
        ),
        "lesson-28-hu": boardpress.make_lesson(pupils=28, age=8, piece="cap", mono=True),
        "tournament-8-de": boardpress.make_tournament("vilbergen", pupils=8, lang="de"),
        "mini-hex-puzzles-en": boardpress.make_puzzles("mini-hex", task="mixed", lang="en"),
    }
    return ((SAMPLES / f"{name}.pdf", printout.pdf()) for name, printout in printouts.items())


def side_by_side(name: str, scale: float, *printouts: boardpress.Printout) -> None:
    documents = (pypdfium2.PdfDocument(printout.pdf()) for printout in printouts)
    in_a_row(name, scale, [page for document in documents for page in document])


def in_a_row(name: str, scale: float, chosen: list[pypdfium2.PdfPage]) -> None:
    pages = [page.render(scale=scale).to_pil() for page in chosen]
    picture = Image.new("RGB", (len(pages) * (pages[0].width + 12) + 12, pages[0].height + 24), "#8a8f98")
    for number, page in enumerate(pages):
        picture.paste(page, (12 + number * (page.width + 12), 12))
    picture.quantize(64).save(DOCS / f"images/{name}.png", optimize=True)


def pictures() -> None:
    side_by_side("sheet", 1.1, boardpress.make_sheet("surakarta", lang="en"))
    rules = partial(boardpress.make_sheet, only="rules", mono=True)
    pencil = rules("noughts-and-crosses", lang="en", piece="pencil")
    side_by_side("rules", 0.9, rules("fox-and-geese", lang="hu"), rules("mancala", lang="de"), pencil)
    investigate = partial(boardpress.make_investigation, lang="en")
    chosen = (
        (investigate("take-away"), 2),
        (investigate("hexapawn", machine=True), 1),
        (investigate("hexapawn"), 1),
    )
    in_a_row("investigation", 0.9, [pypdfium2.PdfDocument(made.pdf())[page] for made, page in chosen])
    side_by_side(
        "laser", 1.2, boardpress.make_laser("draughts", box=True, counters=True, lang="en").preview()
    )


if __name__ == "__main__":
    fits.KEPT.write_text(fits.measurements(), "utf-8")  # first, as the catalogue page reads it
    for path, data in (*catalogue_files(), *samples()):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    pictures()
