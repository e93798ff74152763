"""The front page. It holds every card, so that its script can filter without asking again."""

from typing import Any

from flask import Blueprint, Response, g, request

from boardpress import options
from boardpress.api.checking import list_games
from boardpress.web.cards import SIZE, filter_values, grouped_cards
from boardpress.web.forms import FROM_ROOM, errors_shown, page

routes = Blueprint("front", __name__)

FILTERS = (
    options.PLAYERS,
    options.AGE,
    options.MINUTES,
    options.MOST_PIECES,
    options.FITTING_PIECE,
    options.PAPER,
    options.PENCIL,
)


@routes.get("/")
def gallery() -> Response:
    filters, search = _filters(), request.args.get("q", "")
    groups = grouped_cards(list_games(lang=g.ui), g.ui, with_blanks=True)
    fitting = {row["id"] for row in list_games(lang=g.ui, **filters)}
    shown = {
        (card.kind, card.id)
        for cards in groups.values()
        for card in cards
        if card.is_called(search) and (card.kind == "board" or card.id in fitting)
    }
    chosen = {name: value if isinstance(value, str) else f"{value:g}" for name, value in filters.items()}
    return page(
        "gallery.html",
        groups=groups,
        shown=shown,
        values=filter_values(g.ui),
        chosen=request.args.to_dict() | chosen,
        paper=filters.get("paper", "a4"),
        carried={name: chosen[name] for name in ("piece", "paper") if name in chosen} | {FROM_ROOM: "1"},
        size="x".join(found.groups()) if (found := SIZE.search(search)) else "",
    )


def _filters() -> dict[str, Any]:
    """Read the filters of the address. An invalid one gets an error beside it, and filters nothing."""
    found = {}
    for option in FILTERS:
        if given := request.args.get(option.name, "").strip():
            with errors_shown(option.name):
                found[option.name] = option(given)
    return found
