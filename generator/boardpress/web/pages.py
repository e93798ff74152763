"""The sheet and the puzzles of each game and blank board."""

from functools import cache

from flask import Blueprint, Response, g, request

from boardpress.api.thumbnails import picture_svg
from boardpress.documents.puzzles import make_puzzles
from boardpress.documents.sheet import make_board, make_sheet
from boardpress.games.loader import from_catalogue
from boardpress.geometry.shapes import blank_board
from boardpress.web.forms import TYPES
from boardpress.web.job import Job
from boardpress.web.subjects import SUBJECT, job_about, known

routes = Blueprint("pages", __name__)


@routes.get(f"{SUBJECT}/picture.svg")
def picture(kind: str, name: str) -> Response:
    return Response(
        _picture(kind, known(kind, name)),
        content_type=TYPES["svg"],
        headers={"Cache-Control": "max-age=3600"},
    )


@cache
def _picture(kind: str, id: str) -> bytes:
    return picture_svg(from_catalogue(id) if kind == "game" else blank_board(id))


def _sheet(kind: str, name: str) -> Job:
    make = make_sheet if kind == "game" else make_board
    return job_about(kind, name, "sheet", make, template="sheet.html", is_slow=False)


@routes.get(SUBJECT)
def show(kind: str, name: str) -> Response:
    return _sheet(kind, name).show()


@routes.get(f"{SUBJECT}/page-<int:number>.svg")
def sheet_svg(kind: str, name: str, number: int) -> Response:
    return _sheet(kind, name).svg(known(kind, name), number)


@routes.get(f"{SUBJECT}/sheet.pdf")
def sheet_pdf(kind: str, name: str) -> Response:
    return _sheet(kind, name).pdf(f"{known(kind, name)}-{request.args.get('lang') or g.ui}")


@routes.get("/game/<name>/puzzles")
def puzzles(name: str) -> Response:
    return job_about("game", name, "puzzles", make_puzzles).show()


@routes.get("/game/<name>/puzzles.pdf")
def puzzles_pdf(name: str) -> Response:
    return job_about("game", name, "puzzles", make_puzzles).pdf(f"{known('game', name)}-puzzles")
