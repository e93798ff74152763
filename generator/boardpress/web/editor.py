"""The editor for an own game."""

from base64 import b64encode
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from flask import Blueprint, Response, g, request

from boardpress import font, options
from boardpress.api.checking import list_games, playout_summary, verify_games
from boardpress.api.printing import make_sheet
from boardpress.errors import InputError, Message
from boardpress.games.game import Game
from boardpress.games.loader import from_catalogue, load_text
from boardpress.geometry.board import Board
from boardpress.rules.base import EMPTY, HOLE
from boardpress.text.game_file import Draft
from boardpress.text.words import Words
from boardpress.web.drafts import check_size, completed, empty_start, filled_in, read_start
from boardpress.web.forms import choices, download, errors_shown, page, slug

routes = Blueprint("editor", __name__)

OFFERED = (options.LANGS, options.PAPER, options.PIECE, options.MONO)
FIELDS = (
    "start",
    "base",
    "title",
    "author",
    "notes",
    "first",
    "pieces",
    "size",
    *(option.name for option in OFFERED),
)
PLAYOUTS = 20
MOST_PREVIEWS = 3

# Turns a loaded game and its file's text into a download.
Delivery = Callable[[Game, str], Response]


def _sheet(game: Game, text: str) -> Response:
    return download(make_sheet(game, **choices(*OFFERED)).pdf(), game.title(g.ui), "pdf")


def _game_file(game: Game, text: str) -> Response:
    return download(text.encode(), game.title(g.ui), "toml")


DELIVERIES: dict[str, Delivery] = {"sheet.pdf": _sheet, "game.toml": _game_file}


@routes.route("/editor", methods=["GET", "POST"])
@routes.route("/editor/<any('sheet.pdf', 'game.toml'):file>", methods=["GET", "POST"])
def editor(file: str = "") -> Response:
    base = from_catalogue("draughts")
    with errors_shown("base"):
        base = from_catalogue(request.values.get("base") or base.id)
    draft = filled_in(base, request.values, g.ui)
    if size := request.values.get("size", "").strip():
        with errors_shown("size"):
            draft = replace(draft, start=empty_start(base, size))
    facts: dict[str, Any] = {"draft": draft, "rows": [], "sides": base.players, "findings": None}
    own_fields = {key: f"rule_{key}" for key in base.rules.choices} | {
        key: f"site_{key}" for key in base.rules.special_sites
    }
    with errors_shown(*FIELDS, *own_fields):
        board, cells = read_start(draft)
        facts |= {"rows": _rows(board, cells), "sides": base.rules.seats(cells), "size": board.size}
        text = completed(draft, board, cells, request.values.get("pieces", "")).text(g.ui)
        game = _loaded(text, slug(draft.title), where=False)
        for field, words in (
            ("title", game.title()),
            ("author", game.entry.author),
            ("notes", " ".join(game.notes(g.ui))),
        ):
            font.check(words, field)
        if file and not g.errors:
            return DELIVERIES[file](game, text)
        facts["findings"] = _findings(game)
    g.errors.update({own_fields[key]: g.errors.pop(key) for key in list(g.errors) if key in own_fields})
    return page(
        "editor.html",
        games=list_games(lang=g.ui),
        palette=_palette(draft),
        explain=Words(g.ui, "game_file"),
        **facts,
    )


@routes.route("/paste", methods=["GET", "POST"])
@routes.route("/paste/<any('sheet.pdf'):file>", methods=["GET", "POST"])
def paste(file: str = "") -> Response:
    text, findings = request.values.get("text", ""), None
    if text or file:
        with errors_shown("text", *(option.name for option in OFFERED)):
            game = _loaded(text, "game", where=True)
            if file:
                return DELIVERIES[file](game, text)
            findings = _findings(game)
    return page("paste.html", findings=findings)


def _loaded(text: str, name: str, where: bool) -> Game:
    """`where` keeps the line in a message; it is of no use for a file that the user has not seen."""
    try:
        game = load_text(text, name)
    except InputError as error:
        cause = error.message.facts.get("cause")
        raise error if where or not isinstance(cause, Message) else InputError(cause, error.field) from None
    check_size(game.board, "start")
    return game


def _findings(game: Game) -> dict[str, Any]:
    (report,) = verify_games(game, playouts=PLAYOUTS, lang=g.ui)
    if not report["ok"]:
        g.status = 422
        return {"report": report, "results": [], "previews": []}
    printout = make_sheet(game, **choices(*OFFERED))
    previews = [b64encode(printout.svg(n)).decode() for n in range(min(printout.pages, MOST_PREVIEWS))]
    return {"report": report, "results": playout_summary(report, g.ui), "previews": previews}


def _rows(board: Board, cells: list[str]) -> list[list[dict[str, object]]]:
    dark = board.regions.get("dark", 0)
    return [
        [{"name": board.sites[n].name, "symbol": cells[n], "dark": dark >> n & 1} for n in row]
        for row in board.rows
    ]


def _palette(draft: Draft) -> dict[str, str]:
    """The symbols that can be put on a site, each with its look."""
    rules = draft.base.rules
    if rules.board.shape == "pits":
        return {}
    looks = {symbol: rules.look(symbol) for symbol in rules.alphabet(rules.board)}
    return looks | ({HOLE: "hole"} if rules.allows_holes else {}) | {EMPTY: "empty"}
