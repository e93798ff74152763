"""The sheet and the puzzles of each game and blank board."""

from functools import cache

from flask import Blueprint, Response, g

from boardpress.api.thumbnails import picture_svg
from boardpress.documents.puzzles import make_puzzles
from boardpress.documents.sheet import make_board, make_sheet
from boardpress.games.loader import from_catalogue
from boardpress.geometry.shapes import blank_board
from boardpress.messages import Message
from boardpress.web.forms import BOTH, CACHED, TYPES
from boardpress.web.job import JobPage
from boardpress.web.subjects import SUBJECT, job_about, known

routes = Blueprint("pages", __name__)


@routes.get(f"{SUBJECT}/picture.svg")
def picture(kind: str, name: str) -> Response:
    return Response(_picture(kind, known(kind, name)), content_type=TYPES["svg"], headers=CACHED)


@cache
def _picture(kind: str, id: str) -> bytes:
    return picture_svg(from_catalogue(id) if kind == "game" else blank_board(id))


def _sheet(kind: str, name: str) -> JobPage:
    make = make_sheet if kind == "game" else make_board
    return job_about(kind, name, "sheet", make, template="sheet.html", is_slow=False)


@routes.route(SUBJECT, methods=BOTH)
def show(kind: str, name: str) -> Response:
    return _sheet(kind, name).show()


@routes.route(f"{SUBJECT}/page-<int:number>.svg", methods=BOTH)
def sheet_svg(kind: str, name: str, number: int) -> Response:
    return _sheet(kind, name).svg(number)


@routes.route(f"{SUBJECT}/sheet.pdf", methods=BOTH)
def sheet_pdf(kind: str, name: str) -> Response:
    return _sheet(kind, name).pdf()


@routes.route("/game/<name>/puzzles", methods=BOTH)
def puzzles(name: str) -> Response:
    return job_about("game", name, "puzzles", make_puzzles).show()


@routes.route("/game/<name>/puzzles.pdf", methods=BOTH)
def puzzles_pdf(name: str) -> Response:
    return job_about("game", name, "puzzles", make_puzzles).pdf(Message("web.job.tabs.puzzles").text(g.ui))
