"""Rewrites what is generated: the piece sizes, the catalogue page, the pictures, and the samples."""

from collections.abc import Iterator
from pathlib import Path

import pypdfium2
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from PIL import Image

import boardpress
from boardpress.api.thumbnails import picture_svg
from boardpress.documents import fits
from boardpress.games.loader import catalogue
from boardpress.geometry.shapes import BLANKS, SHAPES, blank_board
from boardpress.messages import speaker
from boardpress.resources import TEMPLATES
from boardpress.text.rules import RuleText, plain
from boardpress.text.words import credit, group_title, key_facts

DOCS = Path(__file__).parent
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


def readme_picture() -> None:
    document = pypdfium2.PdfDocument(boardpress.make_sheet("surakarta", lang="en").pdf())
    pages = [page.render(scale=1.1).to_pil() for page in document]
    picture = Image.new("RGB", (2 * pages[0].width + 36, pages[0].height + 24), "#8a8f98")
    for number, page in enumerate(pages):
        picture.paste(page, (12 + number * (page.width + 12), 12))
    picture.quantize(64).save(DOCS / "images/sheet.png", optimize=True)


def laser_picture() -> None:
    preview = boardpress.make_laser("draughts", box=True, counters=True, lang="en").preview()
    page = pypdfium2.PdfDocument(preview.pdf())[0]
    picture = page.render(scale=1300 / page.get_width()).to_pil()
    picture.quantize(64).save(DOCS / "images/laser.png", optimize=True)


if __name__ == "__main__":
    fits.KEPT.write_text(fits.measurements(), "utf-8")  # first, as the catalogue page reads it
    for path, data in (*catalogue_files(), *samples()):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    readme_picture()
    laser_picture()
