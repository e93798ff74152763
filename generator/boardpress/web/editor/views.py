"""The editor's routes. Each gets the file's text, and none remembers it."""

import json
from base64 import b64decode
from typing import Any

from flask import Blueprint, Response, abort, g, request

from boardpress import commands
from boardpress.api import offers
from boardpress.api.analysing import analysed
from boardpress.api.checking import list_games, playout_summary, verify_games
from boardpress.documents.sheet import make_sheet
from boardpress.errors import InputError
from boardpress.games.game import Game
from boardpress.messages import Message, speaker
from boardpress.options import AnyOption
from boardpress.output.printout import Printout
from boardpress.play.analyser import SECONDS
from boardpress.text.fairness import for_a_class
from boardpress.web.board import board_view, svg_address
from boardpress.web.editor import document, edits, fields
from boardpress.web.editor.board_edits import Change
from boardpress.web.editor.mistakes import mistake_in
from boardpress.web.editor.parsing import ParsedFile, parse_file
from boardpress.web.forms import BOTH, FROM_ROOM, download, errors_shown, page, progress
from boardpress.web.wording import untitled

routes = Blueprint("editor", __name__)

PRINT_FORM = commands.Sheet.form()
PRINTING = tuple(option.name for option in PRINT_FORM.options)
NO_GAME = ("ui", FROM_ROOM)  # an address with only these and the choices for printing names no game
USUAL_BASE = "draughts"
PLAYOUTS = 20
MOST_PREVIEWS = 4
QUICK_SECONDS = 3
MOST_EDITS = 300  # in one request


@routes.route("/editor", methods=BOTH)
@routes.route("/editor/<any('sheet.pdf', 'game.toml'):file>", methods=BOTH)
def editor(file: str = "") -> Response:
    parsed = _parsed(request.values["text"] if "text" in request.values else _text_from_address())
    if file == "game.toml" and "text" in request.values:  # half-made work can be saved too
        return _file(parsed)
    return _answer(parsed, file)


@routes.post("/editor/edit")
def edit() -> Response:
    """The page after some edits, without the slow part: playing and laying out."""
    change, done = _apply_edits(request.values.get("text", ""), _edits())
    facts = _facts(_parsed(change.text))
    g.status = 200
    notices = dict.fromkeys(notice.text(g.ui) for notice in change.notices)
    question = " ".join(loss.text(g.ui) for loss in change.losses)
    return page("editor.html", notices=notices, question=question, done=done, **facts)


def _apply_edits(text: str, steps: list[list[str]]) -> tuple[Change, int]:
    """Apply edits in order, and return the result and how many were applied.

    An edit that loses something is applied alone, so that the user can refuse it without refusing others.
    """
    notices = list[Message]()
    for done, step in enumerate(steps):
        try:
            change = _opened(step[1]) if step[0] == "open" else edits.edited(text, step, g.ui)
        except InputError as error:
            change = Change(text, [error.message])
        if change.losses:
            return (Change(text, notices), done) if done else (change, 1)
        text, notices = change.text, [*notices, *change.notices]
    return Change(text, notices), len(steps)


@routes.post("/editor/fair")
def fair() -> Response:
    parsed, report = _parsed(request.values.get("text", "")), []
    if mistake := mistake_in(parsed):
        g.errors["fair"], g.status = Message("editor.fair.not-yet").text(g.ui), mistake.status
    elif parsed.game:
        with errors_shown("fair"):
            seconds = SECONDS if request.values.get("thorough") else QUICK_SECONDS
            ((game, analysis),) = analysed(
                commands.Analyse(parsed.game, seconds=seconds, progress=progress())
            )
            report = for_a_class(game, analysis)
    return page("editor_fair.html", report=[sentence.text(g.ui) for sentence in report])


def _edits() -> list[list[str]]:
    try:
        steps = [
            [str(action), str(key), str(value)]
            for action, key, value in json.loads(request.values.get("edits", "[]"))
        ]
    except (RecursionError, TypeError, ValueError):
        abort(400)
    return steps if len(steps) <= MOST_EDITS else abort(400)


def _opened(name: str) -> Change:
    return Change(document.opened(_original(), name, g.ui))


def _original() -> bytes:
    """The bytes of the opened file. A text field keeps neither their encoding nor their line ends."""
    try:
        return b64decode(request.values.get("original", ""))
    except ValueError:
        abort(400)


def _parsed(text: str) -> ParsedFile:
    return parse_file(text, request.values.get("name") or untitled(g.ui))


def _text_from_address() -> str:
    values = request.values
    text = edits.begun("" if "new" in values else USUAL_BASE, g.ui)
    if values.get("base"):
        with errors_shown("base"):
            text = edits.begun(values["base"], g.ui)
    with errors_shown("start"):
        text = edits.with_address_values(text, values)
    if size := values.get("size", "").strip():
        with errors_shown("size"):
            text = edits.emptied(text, size)
    return text


def _answer(parsed: ParsedFile, file: str) -> Response:
    facts = _facts(parsed)
    if (game := parsed.game) and not g.errors:
        with errors_shown("start", *PRINTING):
            if file == "game.toml":
                return _file(parsed)
            if file:
                return download(_printout(game).pdf(), game.title(g.ui), "pdf")
            facts["findings"] = _findings(game)
    elif file == "game.toml" and g.status == 422:
        return _file(parsed)
    if "new" in request.values and not file:  # that it has no rules yet is nobody's mistake
        g.status = 200
    return page("editor.html", **facts)


def _file(parsed: ParsedFile) -> Response:
    name = request.values.get("name") or (parsed.game.title(g.ui) if parsed.game else "")
    return download(document.saved(parsed.text, _original(), g.ui), name, "toml")


def _printout(game: Game) -> Printout:
    """The fields are passed on as text, and `make_sheet` checks them."""
    typed = {name: text for name in PRINTING if (text := request.values.get(name, "").strip())}
    chosen: dict[str, Any] = {"lang": g.ui, **typed}
    return make_sheet(game, **chosen)


def _facts(parsed: ParsedFile) -> dict[str, Any]:
    """What the page shows of a file. Its mistake is noted among the errors."""
    game, about = parsed.game, list(fields.about(parsed, g.ui))
    groups = fields.rule_fields(parsed, game, g.ui) if game else {}
    ids = [field.id for group in (about, *groups.values()) for field in group]
    if mistake := mistake_in(parsed, ids):
        is_addressed = mistake.field == "text" and "start" in request.values  # so there is no file yet
        g.errors.setdefault("start" if is_addressed else mistake.field, mistake.text(g.ui))
        g.status = g.get("status", mistake.status)
    facts = {
        "parsed": parsed,
        "about": about,
        "usual": offers.without_pencils(PRINT_FORM).usual,
        "further": _further_options(game),
        "games": list_games(lang=g.ui),
        "say": speaker(g.ui, "editor"),
        "given": any(
            request.values.get(name) for name in request.values if name not in (*NO_GAME, *PRINTING)
        ),
    }
    if not game:
        return facts
    return facts | {
        "groups": groups,
        "sides": {table: fields.side_name(game, table, g.ui) for table in groups if table},
        "board_fields": list(fields.board_fields(game, g.ui)),
        "tools": list(fields.tools(game, g.ui)),
        "goal_tools": list(fields.goal_tools(game, g.ui)),
        "view": board_view(game, game.start, g.ui, with_gaps=True),
        "marks": dict.fromkeys(mistake.sites if mistake else (), "faulty"),
    }


def _further_options(game: Game | None) -> list[AnyOption]:
    """The printing options that this game can use, and any that is set, so that it can be unset."""
    usable = offers.for_game(PRINT_FORM, game) if game else PRINT_FORM
    return [o for o in PRINT_FORM.more if o in usable.more or request.values.get(o.field)]


def _findings(game: Game) -> dict[str, Any]:
    (report,) = verify_games(game, playouts=PLAYOUTS, lang=g.ui, progress=progress())
    found = {name: report[name] for name in ("ok", "problems", "warnings")}
    if not report["ok"]:
        g.status = 422
        return found
    printout = _printout(game)
    boards = int(str(printout.facts.get("board_sheets", 0)))
    # The rule page comes first, because the board is on the screen already.
    order = [*range(boards, printout.pages), *range(boards)]
    return found | {
        "warnings": list(dict.fromkeys([*found["warnings"], *printout.notices(g.ui)])),
        "results": playout_summary(game, report, g.ui),
        "pages": printout.pages,
        "previews": {n + 1: svg_address(printout.svg(n)) for n in order[:MOST_PREVIEWS]},
    }
