"""The game or blank board that an address names, and the pages that belong to it."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, lru_cache
from typing import Any

from flask import abort, g, request

from boardpress import commands, options
from boardpress.api import offers
from boardpress.commands import Form
from boardpress.errors import InputError
from boardpress.games.game import Game
from boardpress.games.loader import catalogue_ids
from boardpress.geometry.shapes import ALIASES, BLANKS, blank_board
from boardpress.messages import speaker
from boardpress.plans.kit import kit_for
from boardpress.text.words import key_facts
from boardpress.web import own_games
from boardpress.web.cards import size_hint
from boardpress.web.forms import FROM_ROOM, address, piece_of
from boardpress.web.job import JobPage
from boardpress.web.wording import untitled

SUBJECT = "/<any(game, board):kind>/<name>"


def known(kind: str, name: str) -> str:
    """The id that a name stands for, or else a 404, so that no address is ever taken for a path."""
    id = ALIASES.get(name.lower(), name.lower())
    if id not in (catalogue_ids() if kind == "game" else BLANKS):
        abort(404)
    return id


def job_about(kind: str, name: str, tab: str, make: Callable[..., Any], **settings: Any) -> JobPage:
    """The page of one tab of a game or a blank board. `tab` is "sheet", "puzzles" or "laser"."""
    own = name if kind == "game" and own_games.is_own(name) else ""
    id = own or known(kind, name)
    game = _game(id) if kind == "game" else None
    tabs = _forms(game) if kind == "game" else _blank_forms(id)
    if tab not in tabs:
        abort(404)
    facts: dict[str, object] = {
        "kind": kind,
        "id": id,
        "tab": tab,
        "links": dict(_links(kind, id, game, tabs)),
    }
    if game:
        title, lead, facts["colour"] = game.title(g.ui), key_facts(game, g.ui), game.family.colour
    elif own:
        title, lead = untitled(g.ui), ""
    else:
        title, lead, facts["hints"] = speaker(g.ui)(f"shapes.{id}"), "", {"size": size_hint(id, g.ui)}
    if game and kit_for(game, None).kind != "pieces":  # the class's pieces are not its beans or sticks
        settings["room"] = ("mono", "paper")
    if own:  # an own game has to be checked first, and has no stored results
        settings["is_slow"] = True
    return JobPage(
        make, tabs[tab], _path(kind, id, tab), title, lead, game or id, own, facts=facts, **settings
    )


def _game(id: str) -> Game | None:
    """None for an own game that has not been sent, or cannot be played. The job then says so."""
    with suppress(InputError):
        return own_games.game_named(id)
    return None


@lru_cache(maxsize=128)
def _forms(game: Game | None) -> dict[str, Form]:
    """The form of each tab that this game has, with only the options that it can use."""
    tabs = {
        "sheet": commands.Sheet.form(),
        "puzzles": commands.Puzzles.form(),
        "laser": commands.Laser.form(),
    }
    if game and not offers.has_puzzles(game):
        del tabs["puzzles"]
    return {tab: offers.for_game(form, game) if game else form for tab, form in tabs.items()}


@cache
def _blank_forms(id: str) -> dict[str, Form]:
    tabs = {"sheet": commands.Board.form(), "laser": commands.Laser.form()}
    return {tab: offers.for_blank(form, blank_board(id)) for tab, form in tabs.items()}


def _path(kind: str, id: str, tab: str) -> str:
    return f"/{kind}/{id}" + f"/{tab}" * (tab != "sheet")


def _links(kind: str, id: str, game: Game | None, tabs: dict[str, Form]) -> Iterator[tuple[str, str]]:
    """The address of each tab. It carries the current choices that the tab can use."""
    shared = {FROM_ROOM: "1"}
    for tab, form in tabs.items():
        kept = {o.field: request.values.get(o.field, "") for o in form.options if o.kind != "local"}
        if options.LANG in form.options:
            kept["lang"] = kept["lang"].split(",")[0]
        if options.LASER_PIECE in form.options and piece_of(kept["piece"]) == options.NO_PIECE:
            del kept["piece"]
        yield tab, address(_path(kind, id, tab), ui=g.ui, **kept, **shared)
    if kind == "game":
        yield "play", address(f"/play/{id}", lang=g.ui)
        if game and len(game.players) == 2:
            yield "tournament", address("/tournament", game=id, lang=g.ui, **shared)
        source = {"own": id} if own_games.is_own(id) else {"base": id}
        yield "editor", address("/editor", **source, lang=g.ui, **shared)
