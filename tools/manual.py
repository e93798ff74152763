"""Rewrites what is generated: the piece sizes, the catalogue page, the pictures, and the samples."""

from collections.abc import Iterator
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

import boardpress
from boardpress.api.thumbnails import picture_svg
from boardpress.documents import fits
from boardpress.games.loader import catalogue
from boardpress.geometry.shapes import BLANKS, SHAPES, blank_board
from boardpress.messages import plain, speaker
from boardpress.resources import TEMPLATES
from boardpress.text.rules import RuleText
from boardpress.text.words import credit, group_title, key_facts
from tools.pictures import DOCS, write_pictures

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


if __name__ == "__main__":
    fits.KEPT.write_text(fits.measurements(), "utf-8")  # first, as the catalogue page reads it
    for path, data in (*catalogue_files(), *samples()):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    write_pictures()
