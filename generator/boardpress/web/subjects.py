"""The game or blank board that an address names, and the pages that belong to it."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from flask import abort, g, request

from boardpress import commands, options
from boardpress.api import offers
from boardpress.commands import Form
from boardpress.games.loader import catalogue_ids, from_catalogue
from boardpress.geometry.shapes import ALIASES, BLANKS, blank_board
from boardpress.messages import speaker
from boardpress.text.words import key_facts
from boardpress.web.cards import size_hint
from boardpress.web.forms import address
from boardpress.web.job import Job

SUBJECT = "/<any(game, board):kind>/<name>"


def known(kind: str, name: str) -> str:
    """Only ids get through, so nothing in an address is ever taken for a path."""
    id = ALIASES.get(name.lower(), name.lower())
    if id not in (catalogue_ids() if kind == "game" else BLANKS):
        abort(404)
    return id


def job_about(kind: str, name: str, tab: str, make: Callable[..., Any], **traits: Any) -> Job:
    """`tab` is "sheet", "puzzles" or "laser"."""
    id = known(kind, name)
    tabs = _forms(kind, id)
    if tab not in tabs:
        abort(404)
    game = from_catalogue(id) if kind == "game" else None
    facts = {"kind": kind, "id": id, "tab": tab, "links": dict(_links(kind, id, tabs))}
    return Job(
        make,
        tabs[tab],
        _path(kind, id, tab),
        game.title(g.ui) if game else speaker(g.ui)(f"shapes.{id}"),
        key_facts(game, g.ui) if game else "",
        game or id,
        facts=facts | ({"colour": game.family.colour} if game else {"hints": {"size": size_hint(id, g.ui)}}),
        **traits,
    )


@cache
def _forms(kind: str, id: str) -> dict[str, Form]:
    """By the tabs that offer them."""
    if kind == "board":
        tabs = {"sheet": commands.Board.form(), "laser": commands.Laser.form()}
        return {tab: offers.for_blank(form, blank_board(id)) for tab, form in tabs.items()}
    game = from_catalogue(id)
    puzzles = {"puzzles": commands.Puzzles.form()} if offers.has_puzzles(game) else {}
    tabs = {"sheet": commands.Sheet.form(), **puzzles, "laser": commands.Laser.form()}
    return {tab: offers.for_game(form, game) for tab, form in tabs.items()}


def _path(kind: str, id: str, tab: str) -> str:
    return f"/{kind}/{id}" + f"/{tab}" * (tab != "sheet")


def _links(kind: str, id: str, tabs: dict[str, Form]) -> Iterator[tuple[str, str]]:
    """Each takes along the choices that it can use."""
    for tab, form in tabs.items():
        kept = {o.field: request.args.get(o.field, "") for o in form.options if o.kind != "local"}
        if options.LANG in form.options:
            kept["lang"] = kept["lang"].split(",")[0]
        yield tab, address(_path(kind, id, tab), ui=g.ui, **kept)
    if kind == "game":
        yield "play", address(f"/play/{id}", lang=g.ui)
        if len(from_catalogue(id).players) == 2:
            yield "tournament", address("/tournament", game=id, lang=g.ui)
        yield "editor", address("/editor", base=id, lang=g.ui)
