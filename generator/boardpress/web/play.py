"""Playing by clicking. The address holds the whole game, and each click is a request."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import groupby
from urllib.parse import urlencode

from flask import Blueprint, Response, abort, g, request

from boardpress import options
from boardpress.errors import InputError
from boardpress.games.game import Game
from boardpress.games.loader import catalogue, catalogue_ids, load_text
from boardpress.messages import Message, excerpt, plain, speaker
from boardpress.play.live_game import HINT_LEVEL, PERFECT, PERSON, LiveGame
from boardpress.rules.model import Move, Position
from boardpress.text.playing import why_not
from boardpress.text.words import group_title, key_facts
from boardpress.verify.report import quick_check
from boardpress.web import own_games
from boardpress.web.editor.document import plain_ends
from boardpress.web.forms import BOTH, errors_shown, page
from boardpress.web.play_view import TableView, rule_cards
from boardpress.web.wording import about_the_text, untitled

routes = Blueprint("play", __name__)

SEATS = {"person": PERSON, "1": 1, "2": 2, "3": 3, "4": 4, "perfect": PERFECT}
ACTIONS = ("computer", "hint", "follow", "undo", "new")
MOST_SEED = 1_000_000


@routes.route("/play/<name>", methods=BOTH)
def listed(name: str) -> Response:
    if own_games.is_awaited(name):
        return page("play_awaited.html", own=name, **_shared(request.args.to_dict()))
    if not (own_games.is_own(name) or name.lower() in catalogue_ids()):  # so nothing is ever taken for a path
        abort(404)
    with errors_shown("moves"):
        if "text" in request.values:
            raise InputError(Message("play.errors.two-games"))
        return _play(_checked(own_games.game_named(name.lower())), {})
    return _refusal({})


@routes.route("/play", methods=BOTH)
def own() -> Response:
    """Play the game whose file is in the field `text`. Without one, list the games."""
    text, game = plain_ends(request.values.get("text", "")), None
    with about_the_text(), errors_shown("text"):
        game = _checked(_loaded(text, g.ui)) if text.strip() else None
    if game is None:
        groups = groupby(catalogue(), lambda game: game.family.group)
        games = [(group_title(group, g.ui), list(found)) for group, found in groups]
        kept = {"text": text} if text else {}
        return page("play_games.html", groups=games, text=text, **_shared(kept))
    with errors_shown("moves"):
        return _play(game, {"text": text})
    return _refusal({"text": text})


@lru_cache(8)
def _loaded(text: str, lang: str) -> Game:
    return load_text(text, untitled(lang))


@lru_cache(8)
def _checked(game: Game) -> Game:
    if game.entry.own:
        quick_check(game)
    return game


def _play(game: Game, source: Mapping[str, str]) -> Response:
    table, hint, refused = _acted(_table(game))
    state = {**_state(table, hint), **source}
    return page(
        "play.html",
        view=TableView(table, hint, g.ui),
        refused=plain(refused.text(g.ui)) if refused else "",
        cards=None if request.values.get("brief") else rule_cards(game, g.ui),
        about=key_facts(game, g.ui),
        colour=game.family.colour,
        seats={
            name: seat
            for name, seat in SEATS.items()
            if seat != PERFECT or PERFECT in table.seats or (table.start and len(table.seats) == 2)
        },
        state=state,
        own=next(filter(own_games.is_own, request.form), ""),
        **_shared(state),
    )


def _refusal(source: Mapping[str, str]) -> Response:
    asked = {name: value for name, value in request.values.items() if name not in ("ui", "lang")}
    asked = {name: value for name, value in asked.items() if not own_games.is_own(name)}
    return page("play_refusal.html", afresh=_address(source, g.ui), **_shared(asked))


def _shared(state: Mapping[str, str]) -> dict[str, object]:
    """What all templates here need. The language links lead to the game as it stands now."""
    return {"say": speaker(g.ui, "play"), "in_language": lambda lang: _address(state, lang)}


def _address(state: Mapping[str, str], lang: str) -> str:
    return f"{request.path}?{urlencode({'lang': lang, **state}, safe=',')}"


def _table(game: Game) -> LiveGame:
    given = request.values
    try:
        seed = options.SEED(given.get("seed") or 1)
    except InputError as error:  # there is no field to stand beside
        raise InputError(Message("for-key", name="seed", cause=error.message)) from None
    start = game.parse(given["position"]) if given.get("position") else None
    moves, clicks = (given.get(name, "").split() for name in ("moves", "clicks"))
    return LiveGame(game, _seats(game, start), seed, moves, clicks, start)


def _seats(game: Game, start: Position | None) -> list[int]:
    """By default a person begins. The computer is a beginner, but plays its best from a given position."""
    count = len(game.players)
    names = [name for value in request.values.getlist("seats") for name in value.split(",")]
    if not names:
        other = 1 if not start else PERFECT if count == 2 else HINT_LEVEL
        return [PERSON if seat == (start or game.start).turn else other for seat in range(count)]
    if len(names) != count or not SEATS.keys() >= set(names) or ("perfect" in names and count != 2):
        raise InputError(Message("play.errors.seats", found=excerpt(",".join(names)), n=count))
    return [SEATS[name] for name in names]


def _acted(table: LiveGame) -> tuple[LiveGame, Move | None, Message | None]:
    """Do the request's click or action. Return the table, the hint to show, and any refusal."""
    game, click, action = table.game, request.values.get("click"), request.values.get("do")
    hint, played = _hint(table), len(table.match.history)
    if action and (click or action not in ACTIONS):
        raise InputError(Message("play.errors.action", found=excerpt(action), choices=", ".join(ACTIONS)))
    if click:
        refused = None if table.click(click) else why_not(table, game.board.index.get(click))
        return table, hint if len(table.match.history) == played else None, refused
    if action == "new":  # with another seed, so that the computer does not repeat itself
        return LiveGame(game, table.seats, table.seed % MOST_SEED + 1, start=table.start), None, None
    if action == "undo" and table.can_undo:
        return table.undone(), None, None
    if action == "hint" and table.is_persons_turn:
        table.steps.restart()
        return table, table.best(), None
    if action == "follow" and hint:
        table.play(hint)
        return table, None, None
    if action == "computer" and table.is_computers_turn:
        table.play(table.best())
        return table, None, None
    return table, hint, Message("play.why.not-now") if action else None


def _hint(table: LiveGame) -> Move | None:
    name = request.values.get("hint")
    hint = table.game.parse_move(table.match.position, name) if name else None
    return hint if table.is_persons_turn else None


def _state(table: LiveGame, hint: Move | None) -> dict[str, str]:
    names = {seat: name for name, seat in SEATS.items()}
    state = {
        "position": table.game.format(table.start) if table.start else "",
        "seats": ",".join(names[seat] for seat in table.seats),
        "seed": "" if table.seed == 1 else str(table.seed),
        "moves": " ".join(table.moves),
        "clicks": " ".join(table.steps.clicks),
        "hint": table.game.notation(hint) if hint else "",
    }
    return {name: value for name, value in state.items() if value}
