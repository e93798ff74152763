"""The jobs for a class: a pack, a lesson, a club and a tournament, and the class list that they read."""

from functools import cache
from typing import Any

from flask import Blueprint, Response, g

from boardpress import commands
from boardpress.api.checking import list_games
from boardpress.documents.club import make_club
from boardpress.documents.lesson import make_lesson
from boardpress.documents.pack import make_pack
from boardpress.documents.tournament import make_tournament
from boardpress.messages import speaker
from boardpress.web.cards import Card, shelves
from boardpress.web.class_list import UPLOAD, names_box
from boardpress.web.forms import errors_shown, page
from boardpress.web.job import Job

routes = Blueprint("packs", __name__)

A_CLASS = {"needs-class": ("pupils", "names", UPLOAD)}
SOME_GAMES = {"needs-games": ("game", "pupils", "everything", "age", "minutes", "stations")}
JOBS: dict[str, dict[str, Any]] = {
    "pack": {
        "make": make_pack,
        "form": commands.Pack.form(),
        "picks": "games",
        "needs": SOME_GAMES,
        "sizes_each": True,
    },
    "lesson": {"make": make_lesson, "form": commands.Lesson.form(), "picks": "games", "needs": A_CLASS},
    "club": {"make": make_club, "form": commands.Club.form(), "picks": "games"},
    "tournament": {
        "make": make_tournament,
        "form": commands.Tournament.form(),
        "picks": "game",
        "needs": {"needs-game": ("game",), **A_CLASS},
    },
}
PATH = f"/<any({', '.join(JOBS)}):name>"


@cache
def _shelves(lang: str, players: int | None) -> dict[str, list[Card]]:
    return shelves(list_games(lang=lang, players=players), lang)


def _job(name: str) -> Job:
    words, traits = speaker(g.ui, "web"), JOBS[name]
    games = _shelves(g.ui, 2 if traits["picks"] == "game" else None)
    title, lead = words(f"nav.{name}"), words(f"job.leads.{name}")
    return Job(path=f"/{name}", title=title, lead=lead, facts={"shelves": games}, **traits)


@routes.route("/names", methods=["GET", "POST"])
def names() -> Response:
    box = names_box()
    with errors_shown("names"):
        if box.error:
            raise box.error
    return page("names.html", box=box)


@routes.route(PATH, methods=["GET", "POST"])
def show(name: str) -> Response:
    return _job(name).show()


@routes.route(f"{PATH}.pdf", methods=["GET", "POST"])
def pdf(name: str) -> Response:
    return _job(name).pdf(name)
