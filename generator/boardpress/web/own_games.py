"""The class's own games. They live in the browser, which sends a game's text with each request that needs it.

An address holds only a game's key, because its text may name the children who invented it.
"""

import re
from collections.abc import Iterator

from flask import Blueprint, Response, g, request

from boardpress.api.thumbnails import picture_svg
from boardpress.errors import InputError
from boardpress.games.game import Game
from boardpress.games.loader import from_catalogue
from boardpress.messages import Message
from boardpress.web.board import svg_address
from boardpress.web.cards import Card, game_card
from boardpress.web.editor.document import plain_ends
from boardpress.web.editor.mistakes import playable_game
from boardpress.web.editor.parsing import ParsedFile, parse_file
from boardpress.web.forms import page
from boardpress.web.wording import untitled

routes = Blueprint("own_games", __name__)


def is_own(name: str) -> bool:
    """Whether this is the key of an own game. The form field of that name holds the game's text."""
    return bool(re.fullmatch("own-[a-z0-9]{1,40}", name))


def is_awaited(name: str) -> bool:
    """Whether the page's script has yet to send this game, which it does by POST."""
    return is_own(name) and request.method == "GET"


def game_named(name: str) -> Game:
    """A catalogue game or an own game. A name is never taken for a file's path."""
    if not is_own(name):
        return from_catalogue(name)
    if not request.form.get(name, "").strip():
        raise InputError(Message("web.own-games.missing"), "game")
    parsed = _parsed(name)
    if game := playable_game(parsed):
        return game
    raise InputError(Message("web.own-games.not-ready", game=_title(parsed)), "game")


@routes.post("/shelf")
def cards() -> Response:
    """The cards of the games that were sent, for the lists of every page."""
    return page("own_games.html", cards=list(_cards()))


def _cards() -> Iterator[Card]:
    for name in filter(is_own, request.form):
        parsed = _parsed(name)
        if game := playable_game(parsed):
            picture = svg_address(picture_svg(game))
            yield game_card(game, g.ui)._replace(kind="own", id=name, picture=picture)
        else:
            yield Card("draft", name, _title(parsed), Message("web.own-games.draft").text(g.ui), "")


def _parsed(name: str) -> ParsedFile:
    return parse_file(plain_ends(request.form[name]), untitled(g.ui))


def _title(parsed: ParsedFile) -> str:
    return parsed.game.title(g.ui) if parsed.game else parsed.name
