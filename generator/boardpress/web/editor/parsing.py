"""A game file, read as far as it goes. Half-made games do not load, but must still be shown and changed."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from boardpress.errors import InputError
from boardpress.families import FAMILIES
from boardpress.games.diagram import read_grid
from boardpress.games.entry import Entry, extend
from boardpress.games.game import Game
from boardpress.games.loader import from_catalogue, load_text
from boardpress.games.reading import read_text
from boardpress.games.source import Source
from boardpress.geometry.board import Board, mask
from boardpress.geometry.outline import outlined
from boardpress.geometry.shapes import SHAPES
from boardpress.rules.base import HOLE, holes_in
from boardpress.rules.model import Setup
from boardpress.web.editor.lines import board_with_lines

ESSENTIAL = ("family", "board", "start")


@dataclass(frozen=True)
class ParsedFile:
    text: str
    name: str = "game"

    @cached_property
    def loaded(self) -> Game | InputError:
        try:
            return load_text(self.text, self.name)
        except InputError as error:
            return error

    @cached_property
    def table(self) -> dict[str, Any] | None:
        """None if the text is no TOML."""
        with suppress(InputError):
            return read_text(self.text, self.name).table()
        return None

    def stated(self, key: str) -> Any:
        """What the file itself says under a key such as "rules.dark.step", unchecked, or None."""
        found: Any = self.table
        for name in key.split("."):
            found = found.get(name) if isinstance(found, dict) else None
        return found

    @cached_property
    def base(self) -> Entry:
        with suppress(InputError):
            return from_catalogue(str(self.stated("base"))).entry if self.stated("base") else Entry()
        return Entry()

    @cached_property
    def game(self) -> Game | None:
        """What can be drawn: the game without its wrong keys. None if there is no board to be read."""
        if isinstance(self.loaded, Game):
            return self.loaded
        with suppress(InputError):
            return _lenient_game(_lenient_entry(self.base, self.table or {}))
        return None


@lru_cache(maxsize=16)
def parse_file(text: str, name: str = "game") -> ParsedFile:
    return ParsedFile(text, name)


def grid_of(entry: Entry) -> tuple[Board, list[str]]:
    """The start diagram's board, gaps included, and the symbol on each of its sites."""
    return read_grid(entry.start, entry.board, FAMILIES[entry.family].rules)


def _lenient_entry(base: Entry, table: dict[str, Any]) -> Entry:
    nowhere = Source("", "")
    entry = extend(base, {"pieces": 0} | {key: table[key] for key in ESSENTIAL if key in table}, nowhere)
    for setting in _settings(table):
        with suppress(InputError):
            entry = extend(entry, setting, nowhere)
    return entry


def _settings(table: Mapping[str, Any]) -> Iterator[dict[str, Any]]:
    """Split a table into tables of one value each, so that a wrong value spoils no other."""
    for key, value in table.items():
        yield from ({key: inner} for inner in (_settings(value) if isinstance(value, dict) else [value]))


def _lenient_game(entry: Entry) -> Game:
    """Build the game, and drop each rule that its family refuses."""
    family, (board, cells) = FAMILIES[entry.family].rules, grid_of(entry)
    if SHAPES[entry.board].lists_lines:
        board = board_with_lines(board, holes_in(cells), entry.lines)
    elif not board.is_dotted:
        board = outlined(board, holes_in(cells))
    board = family.own_board(board)
    known = {name: site for name, site in board.index.items() if cells[site] != HOLE}
    sites = {key: mask(known[name] for name in names if name in known) for key, names in entry.sites.items()}
    options, players = dict(entry.rules), family.seats(cells)
    first = entry.first if entry.first in players else players[0]
    while True:
        try:
            return Game(entry, family(board, Setup(cells, first, options, sites)))
        except InputError as error:
            if options.pop(error.field.removeprefix("rules."), None) is None:
                raise
