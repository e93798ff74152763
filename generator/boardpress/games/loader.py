"""Loading a game by id, from a file or from text."""

import os
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path

from boardpress import options
from boardpress.errors import InputError
from boardpress.families import FAMILIES
from boardpress.games.diagram import DiagramError, read_diagram
from boardpress.games.entry import Entry, extend
from boardpress.games.game import Game
from boardpress.games.names import id_named, known_names
from boardpress.games.source import Source
from boardpress.geometry.board import Board, mask
from boardpress.messages import Message, excerpt, unknown
from boardpress.rules.model import Setup
from boardpress.rules.notation import site_named

GameLike = Game | str | os.PathLike[str]

LAYOUT = ("board", "start", "lines", "sites", "first")
CATALOGUE = Path(__file__).parent / "catalogue"
MOST_BASES = 16
SIDE_NAMES = {"LIGHT": "W", "DARK": "B", "SOUTH": "S", "NORTH": "N"}


def load(game: GameLike, lang: str = "hu") -> Game:
    """A catalogue game by its id or name, or a game file by its path.

    A file that Windows saved in a code page is read in that of `lang`.
    """
    if isinstance(game, Game):
        return game
    path = Path(game)
    if isinstance(game, str) and (game.strip().lower() in _ids() or not _looks_like_file(game)):
        return from_catalogue(game)
    source = _read_file(path, options.LANGS(lang)[0])
    return _build(_own_entry(source, path.stem, (path.resolve(),)), source)


def load_all(games: GameLike | Iterable[GameLike] | None, lang: str) -> list[Game]:
    """Loads one game or several. None stands for the whole catalogue."""
    if games is None:
        return catalogue()
    if not (loaded := [load(game, lang) for game in listed(games)]):
        raise InputError(Message("no-games"), "game")
    return loaded


def listed(games: GameLike | Iterable[GameLike]) -> list[GameLike]:
    return [games] if isinstance(games, Game | str | os.PathLike) else list(games)


def load_text(text: str, name: str = "game") -> Game:
    """A game from the text of a game file. It can build on the catalogue only, so no file is ever read."""
    from boardpress.games.reading import read_text

    source = read_text(text, f"{name}.toml")
    return _build(_own_entry(source, name, ()), source)


def from_catalogue(name: str) -> Game:
    return _catalogue_game(_catalogue_id(name))


@cache
def catalogue_ids() -> tuple[str, ...]:
    """The ids, sorted by family, with each variant after the game that it builds on."""
    entries = [_catalogue_entry(id) for id in _ids()]
    return tuple(e.id for e in sorted(entries, key=lambda e: (list(FAMILIES).index(e.family), e.lineage)))


def catalogue_entries() -> list[Entry]:
    """The entries, from which games can be chosen without building them all."""
    return [_catalogue_entry(id) for id in catalogue_ids()]


def catalogue() -> list[Game]:
    return [from_catalogue(id) for id in catalogue_ids()]


def _read_file(path: Path, lang: str) -> Source:
    from boardpress.games.reading import read_file  # the catalogue needs none of its mending

    return read_file(path, lang)


def _looks_like_file(name: str) -> bool:
    return name.lower().endswith((".toml", ".txt")) or "/" in name or os.sep in name or os.path.isfile(name)


@cache
def _ids() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in CATALOGUE.glob("*.toml")))


def _catalogue_id(name: str) -> str:
    """The id of a game that is asked for by its id, or by a title or common name in any language."""
    id = name.strip().lower()
    if id not in _ids() and not (id := id_named(name)):
        raise InputError(unknown("game", name, [*_ids(), *known_names()]), "game")
    return id


@cache
def _catalogue_entry(id: str) -> Entry:
    source = Source(f"{id}.toml", (CATALOGUE / f"{id}.toml").read_text("utf-8"))
    table = source.table()
    base = _catalogue_entry(table["base"]) if "base" in table else Entry()
    return replace(extend(_as_base(base), table, source), id=id, lineage=(*base.lineage, id))


@cache
def _catalogue_game(id: str) -> Game:
    return _build(_catalogue_entry(id), Source(id, ""))


def _own_entry(source: Source, id: str, files: tuple[Path, ...]) -> Entry:
    """The entry of a user's file. `files` is the chain of files that led here, with this one last."""
    table = source.table()
    base = _base(table["base"], source, files) if "base" in table else Entry()
    entry = extend(_as_base(base), table, source)
    replaced = _replaced_options(entry, base)
    with source.blaming("after"):
        after = tuple(map(_catalogue_id, entry.after))
    is_like_base = not replaced and all(getattr(entry, key) == getattr(base, key) for key in LAYOUT)
    is_timed = (
        entry.minutes != base.minutes
        or (base.is_timed and is_like_base)
        or ("minutes" in table and not base.id)
    )
    sources = (source, *base.sources)
    return replace(entry, id=id, own=True, after=after, replaced=replaced, is_timed=is_timed, sources=sources)


def _replaced_options(entry: Entry, base: Entry) -> dict[str, object]:
    """The options that the user's files have changed, each with the value that it had before."""
    choices = FAMILIES[entry.family].rules.choices
    before = {
        name: base.replaced.get(name, base.rules.get(name, choices[name].default)) for name in entry.rules
    }
    return {name: value for name, value in before.items() if value != entry.rules[name]}


def _as_base(entry: Entry) -> Entry:
    inherited = {topic: found and found._replace(inherited=True) for topic, found in entry.examples.items()}
    return replace(entry, examples=inherited, start_here=False)


def _base(name: object, source: Source, files: tuple[Path, ...]) -> Entry:
    if not isinstance(name, str) or not name.strip().lower().endswith(".toml"):
        with source.blaming("base"):
            return _catalogue_entry(_catalogue_id(str(name)))
    if not files:
        raise source.error(Message("base-not-catalogue"), "base")
    path = files[-1].parent / name.strip()
    with source.blaming("base"):
        parent = _read_file(path, source.lang)
    if path.resolve() in files:
        raise source.error(Message("base-cycle", chain=" > ".join(p.name for p in (*files, path))), "base")
    if len(files) >= MOST_BASES:
        raise source.error(Message("base-too-deep", most=MOST_BASES), "base")
    entry = _own_entry(parent, path.stem, (*files, path.resolve()))
    _build(entry, parent)  # so that a mistake in it is reported with its own file and line
    return entry


def _build(entry: Entry, source: Source) -> Game:
    family = FAMILIES[entry.family].rules
    try:
        board, cells = read_diagram(entry.start, entry.board, family, entry.lines)
        players = family.seats(cells)
        if len(entry.pieces) not in (1, len(players)):
            raise InputError(
                Message("pieces-per-player", found=len(entry.pieces), players=len(players)), "pieces"
            )
        sites = {key: _site_mask(board, key, names) for key, names in entry.sites.items()}
        rules = family(
            family.own_board(board), Setup(cells, _first(entry.first, players), entry.rules, sites)
        )
        rules.check_options()
        return Game(entry, rules)
    except DiagramError as error:
        raise source.error(error.message, "start", _diagram_line(source, error.line)) from None
    except InputError as error:
        raise source.error(error.message, error.field) from None


def _diagram_line(source: Source, row: int) -> int:
    line = source.line_of("start")
    # TOML drops a line break that directly follows the opening quotes.
    return line and line + row + source.text.split("\n")[line - 1].endswith(('"""', "'''"))


def _first(name: str, players: tuple[str, ...]) -> str:
    side = SIDE_NAMES.get(name.upper(), name.upper()) or players[0]
    if side not in players:
        raise InputError(unknown("side", name, players), "first")
    return side


def _site_mask(board: Board, key: str, names: tuple[str, ...]) -> int:
    try:
        return mask(site_named(board, name) for name in names)
    except InputError as error:
        raise InputError(Message("for-special-site", name=excerpt(key), cause=error.message), key) from None
