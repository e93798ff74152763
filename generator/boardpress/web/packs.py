"""The jobs with several games or a class: a lesson, a club, a tournament, packs, a shelf and projects."""

from functools import cache
from itertools import chain
from typing import Any

from flask import Blueprint, Response, g

from boardpress import commands, options
from boardpress.api.checking import list_games
from boardpress.documents.club import make_club
from boardpress.documents.invent import make_invention
from boardpress.documents.investigation import make_investigation
from boardpress.documents.lesson import make_lesson
from boardpress.documents.machine import USUAL_GAME
from boardpress.documents.pack import make_pack
from boardpress.documents.shelf import make_shelf
from boardpress.documents.tournament import make_tournament
from boardpress.games.game import Game
from boardpress.games.loader import catalogue_entries, from_catalogue
from boardpress.messages import speaker
from boardpress.output.printout import Printout
from boardpress.plans.investigation import laddered_ids, written_ids
from boardpress.web.cards import Card, grouped_cards
from boardpress.web.class_list import UPLOAD, names_box
from boardpress.web.forms import BOTH, errors_shown, page
from boardpress.web.job import Chosen, JobPage
from boardpress.web.picks import Picks

routes = Blueprint("packs", __name__)

A_CLASS = {"needs-class": ("pupils", "names", UPLOAD)}
SOME_GAMES = {"needs-games": ("game", "pupils", "everything", "age", "minutes", "stations")}
FOR_STATIONS = ("pupils", "stations", "age", "minutes", "piece")  # a book has no use for these
PATH = "/<any(lesson, club, tournament, pack, book, investigate, invent, 'free-work'):name>"


def _quick_game(chosen: Chosen) -> tuple[Game, ...]:
    """Suggest a tournament's game: one that takes bottle caps on one sheet, or one for pencils."""
    has_pencils = "piece" in chosen and options.LESSON_PIECE(chosen["piece"]) == options.NO_PIECE
    return (from_catalogue("mini-hex" if has_pencils else "vilbergen"),)


def _first_games(chosen: Chosen) -> tuple[Game, ...]:
    starred = (from_catalogue(entry.id) for entry in catalogue_entries() if entry.start_here)
    return () if options.EVERYTHING(chosen.get("everything", False)) else tuple(starred)


def _to_investigate(chosen: Chosen) -> tuple[Game, ...]:
    return (from_catalogue(USUAL_GAME if options.MACHINE(chosen.get("machine", False)) else "take-away"),)


def _invention(subject: None, **chosen: Any) -> Printout:
    """A `JobPage` always passes a subject, but this command has none."""
    return make_invention(**chosen)


def _settings_of(name: str) -> dict[str, Any]:
    """The fields of this job's `JobPage`. They are made anew, because `Picks` belong to one request."""
    pack, today = commands.Pack.form(), {"needs": A_CLASS, "is_for_today": True}
    book = commands.Form((options.BOOKLET, *pack.usual), tuple(o for o in pack.more if o != options.BOOKLET))
    settings: dict[str, dict[str, Any]] = {
        "lesson": {"make": make_lesson, "form": commands.Lesson.form(), "picks": Picks(), **today},
        "club": {"make": make_club, "form": commands.Club.form(), "picks": Picks()},
        "tournament": {
            "make": make_tournament,
            "form": commands.Tournament.form(),
            "picks": Picks(only_one=True),
            "suggested": _quick_game,
            **today,
        },
        "pack": {"make": make_pack, "form": pack, "picks": Picks(sizes_each=True), "needs": SOME_GAMES},
        "free-work": {"make": make_shelf, "form": commands.Shelf.form(), "picks": Picks()},
        "book": {
            "make": make_pack,
            "form": book.changed(lambda option: None if option.name in FOR_STATIONS else option),
            "picks": Picks(),
            "suggested": _first_games,
        },
        "investigate": {
            "make": make_investigation,
            "form": commands.Investigate.form(),
            "picks": Picks(only_one=True),
            "suggested": _to_investigate,
            "template": "investigate.html",
        },
        "invent": {"make": _invention, "form": commands.Invent.form()},
    }
    return settings[name]


@cache
def _card_groups(lang: str, name: str) -> dict[str, list[Card]]:
    """The games that a job can use."""
    games = list_games(lang=lang, players=2 if name == "tournament" else None)
    if name != "investigate":
        return grouped_cards(games, lang)
    written = grouped_cards([row for row in games if row["id"] in written_ids()], lang).values()
    others = [row for row in games if row["id"] in {*laddered_ids()} - {*written_ids()}]
    return {speaker(lang, "web")("job.written"): list(chain(*written)), **grouped_cards(others, lang)}


def _job(name: str) -> JobPage:
    words, facts = speaker(g.ui, "web"), {"groups": _card_groups(g.ui, name), "name": name}
    title, lead = words(f"nav.{name}"), words(f"job.leads.{name}")
    return JobPage(path=f"/{name}", title=title, lead=lead, facts=facts, **_settings_of(name))


@routes.route("/names", methods=BOTH)
def names() -> Response:
    box = names_box()
    with errors_shown("names"):
        if box.error:
            raise box.error
    return page("names.html", box=box)


@routes.route(PATH, methods=BOTH)
def show(name: str) -> Response:
    return _job(name).show()


@routes.route(f"{PATH}.pdf", methods=BOTH)
def pdf(name: str) -> Response:
    return _job(name).pdf()
