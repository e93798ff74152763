"""The gallery's cards, for the served page and the static one."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from boardpress.games.loader import from_catalogue
from boardpress.geometry.shapes import SHAPES, blank_board
from boardpress.text.words import Words, key_facts, shape_title


class Card(NamedTuple):
    kind: str  # "game" or "board"
    id: str
    title: str
    about: str
    facts: dict[str, Any]  # what the filters look at


def shelves(games: Sequence[dict[str, Any]], lang: str, with_blanks: bool) -> dict[str, list[Card]]:
    """Rows of `list_games`, under their groups' headings."""
    words = Words(lang)
    found: dict[str, list[Card]] = {}
    for row in games:
        pieces = Words(lang, "web")("gallery.pieces", n=row["pieces"])
        about = f"{key_facts(from_catalogue(row['id']), lang)} · {pieces}"
        facts = {name: row[name] for name in ("players", "age", "minutes", "pieces")}
        found.setdefault(words(f"groups.{row['group']}"), []).append(
            Card("game", row["id"], row["title"], about, facts)
        )
    if with_blanks:
        found[words("groups.blank")] = [
            Card("board", id, shape_title(blank_board(id), lang), "", {}) for id in SHAPES
        ]
    return found
