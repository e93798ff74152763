"""The gallery's cards, for the served page and the static one."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple

from boardpress import options
from boardpress.documents.fits import largest_on_sheet
from boardpress.games.game import Game
from boardpress.games.loader import catalogue, from_catalogue
from boardpress.games.names import spellings
from boardpress.geometry.shapes import ALIASES, BLANKS, SHAPES, blank_board
from boardpress.layout.theme import COLOUR
from boardpress.messages import entry, folded, speaker
from boardpress.resources import languages
from boardpress.text.words import group_title, key_facts, shape_title

SIZE = re.compile(r"(\d+)\s*[x×*]\s*(\d+)", re.IGNORECASE)
ANY_SIZE = "0x0"  # a blank board has this among its names if a search for any size should find it


class Card(NamedTuple):
    kind: str  # "game" or "board"
    id: str
    title: str
    about: str
    names: str  # in every language, folded, with spaces between
    colour: str = COLOUR.accent
    starred: bool = False
    facts: tuple[tuple[str, int], ...] = ()  # what the filters look at
    sizes: tuple[tuple[str, int], ...] = ()  # by paper, the largest piece on one sheet
    picture: str = ""  # a data URL, for an own game, whose picture the server cannot look up

    def is_called(self, search: str) -> bool:
        """Whether a search finds this card. `isCalled` in static/basics.js must give the same answer."""
        words = SIZE.sub(r"\1x\2" if ANY_SIZE not in self.names.split() else ANY_SIZE, search).split()
        return all(folded(word) in self.names for word in words)


def grouped_cards(
    games: Sequence[dict[str, Any]], lang: str, with_blanks: bool = False
) -> dict[str, list[Card]]:
    """Make a card of each row of `list_games`, and sort the cards under their groups' headings."""
    found: dict[str, list[Card]] = {}
    for row in games:
        found.setdefault(group_title(row["group"], lang), []).append(_catalogue_card(row["id"], lang))
    if with_blanks:
        found[speaker(lang)("blank-boards")] = [_board_card(id, lang) for id in BLANKS]
    return found


def size_hint(shape_name: str, lang: str) -> str:
    """What the size of that blank board counts, and which sizes there are."""
    words, shape = speaker(lang, "web"), SHAPES[shape_name]
    limits = words(
        "gallery.size",
        counts=words(f"gallery.counts.{shape_name}"),
        least=shape.sizes[0],
        most=shape.sizes[-1],
        usual=shape.default,
    )
    more = {"even": shape.sizes.step == 2, "oblong": shape.oblong}
    return " ".join([limits, *(words(f"gallery.{key}") for key, holds in more.items() if holds)])


@cache
def filter_values(lang: str) -> dict[str, dict[str, str]]:
    """What each list of the filters offers, with its words."""
    words, games = speaker(lang, "web"), catalogue()
    ages = [game.entry.age for game in games]
    numbers: dict[str, Iterable[int]] = {
        "age": range(min(ages), max(ages) + 1),
        "players": sorted({len(game.players) for game in games}),
        "minutes": sorted({game.minutes for game in games}),
    }
    values = {
        name: {str(n): words(f"gallery.{name}", n=n) for n in offered} for name, offered in numbers.items()
    }
    values["piece"] = {
        f"{size:g}": f"{speaker(lang)(f'pieces.{name}')} ({size:g} mm)"
        for name, size in options.PIECES.items()
    }
    return {name: {"": words("gallery.any"), **offered} for name, offered in values.items()}


@cache
def _catalogue_card(id: str, lang: str) -> Card:
    game = from_catalogue(id)
    card, names = game_card(game, lang), (name for name, named in spellings().items() if named == id)
    sizes = tuple((paper, largest_on_sheet(game, paper, lang)) for paper in options.PAPERS)
    return card._replace(names=" ".join([card.names, *names]), sizes=sizes)


def game_card(game: Game, lang: str) -> Card:
    words, board = speaker(lang, "web"), game.board
    shape = SHAPES.get(board.shape)
    size = ["{}x{}".format(*board.size)] if shape and shape.counted else []
    about = [*key_facts(game, lang).split(" · "), words("gallery.pieces", n=game.supply_total)]
    about += [words("gallery.pencil")] if game.rules.pencil else []
    facts = {
        "players": len(game.players),
        "age": game.entry.age,
        "minutes": game.minutes,
        "pieces": game.supply_total,
        "pencil": int(game.rules.pencil),
    }
    return Card(
        "game",
        game.id,
        game.title(lang),
        " · ".join(fact.replace(" ", "\N{NO-BREAK SPACE}") for fact in about),
        " ".join([folded(game.title(lang)), *size]),
        game.family.colour,
        game.entry.start_here,
        tuple(facts.items()),
    )


@cache
def _board_card(id: str, lang: str) -> Card:
    names = [id, *(alias for alias, shape in ALIASES.items() if shape == id)]
    names += [speaker(other)(key) for other in languages() for key in (f"shapes.{id}", "blank-boards")]
    names += [entry(other, f"web.gallery.also.{id}") or "" for other in languages()]
    names += [ANY_SIZE] if SHAPES[id].counted else []
    # A search can give such a board another size.
    title = speaker(lang)(f"shapes.{id}") if SHAPES[id].counted else shape_title(blank_board(id), lang)
    return Card("board", id, title, size_hint(id, lang), " ".join(map(folded, names)))
