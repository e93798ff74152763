"""A board of another size or shape: what moves to it, and what would be lost on the way."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise

from boardpress import options
from boardpress.errors import InputError
from boardpress.games.diagram import read_grid, write_diagram
from boardpress.games.game import Game
from boardpress.geometry.board import Board, Coord, Line, bits, mask, straight_lines, union
from boardpress.geometry.shapes import SHAPES, sized_board
from boardpress.geometry.square import STRAIGHT
from boardpress.messages import Message, unknown
from boardpress.rules.base import EMPTY, HOLE, holes_in
from boardpress.web.editor import lines, shaping
from boardpress.web.editor.board_edits import Change, with_lengths, with_lines, with_start
from boardpress.web.editor.document import put
from boardpress.web.editor.parsing import grid_of
from boardpress.web.editor.settings import goal_keys, goal_sites, with_setting

Places = Mapping[int, int]  # the new place of each old site that has one


def resize(text: str, game: Game, axis: str, size: str) -> Change:
    """A field for one axis leaves the other alone, which may have changed since the page was shown."""
    old, cells = grid_of(game.entry)
    (width, height), (across, down) = shaping.size_of(old), options.SIZE(size)
    new = sized_board(old.shape, (width if axis == "down" else across, height if axis == "across" else down))
    shaping.check_size(new, "size")
    if old.is_tallied:
        return _with_rows(text, old, new)
    if old.has_pits:
        return _with_pits(text, [[cells[site] for site in row] for row in old.rows], new)
    return _moved_to(text, game, old.shape, shaping.size_of(new))


def reshape(text: str, game: Game, _: str, shape: str) -> Change:
    if shape not in game.rules.boards:
        raise InputError(unknown("value", shape, game.rules.boards), "board")
    if shape == game.entry.board:
        return Change(text)
    return _moved_to(put(text, "board", shape), game, shape, shaping.similar_size(game.board, shape))


def _with_rows(text: str, old: Board, new: Board) -> Change:
    """Change the number of rows of sticks. Only a removed row of unusual length counts as a loss."""
    count, usual = len(new.rows), sized_board(old.shape, shaping.size_of(old))
    lengths = [len(row) for row in (*old.rows, *new.rows[len(old.rows) :])]
    lost = lengths[count:] != [len(row) for row in usual.rows[count:]]
    return Change(with_lengths(text, lengths[:count]), losses=[Message("editor.questions.rows")] * lost)


def _with_pits(text: str, rows: Sequence[list[str]], new: Board) -> Change:
    """Change the number of pits. New ones are filled like the last, so only uneven ones are a loss."""
    pits = len(new.rows[0]) - 1
    cells = [n for *row, store in rows for n in (*(row + row[-1:] * pits)[:pits], store)]
    lost = any(len(set(row[pits - 1 : -1])) > 1 for row in rows)
    return Change(with_start(text, new, cells), losses=[Message("editor.questions.pits")] * lost)


def _moved_to(text: str, game: Game, shape: str, size: Coord) -> Change:
    """Pieces, gaps, goals and lines all move to the new board. Their names may differ there."""
    family, (old, cells), blank = type(game.rules), grid_of(game.entry), sized_board(shape, size)
    new, fresh = read_grid(write_diagram(blank, [EMPTY] * len(blank.sites)), shape, family)
    goals = _listed_goals(game)
    marked = mask(n for n, cell in enumerate(cells) if cell != EMPTY and not (old.is_dotted and cell == HOLE))
    used = marked | union(goals.values())
    places = shaping.new_places(old, new, used)
    for site in (site for site in bits(marked) if site in places):
        fresh[places[site]] = _as_on(cells[site], family.alphabet(old), family.alphabet(new))
    drawn = _lines_on(new, game.board, places) if SHAPES[shape].lists_lines else []
    if SHAPES[shape].lists_lines:
        text = with_lines(text, new, fresh, drawn)
    else:
        text = with_start(put(text, "lines", []) if game.entry.lines else text, new, fresh)
    for key, sites in goals.items():
        names = family.own_board(new).names(mask(places[site] for site in bits(sites) if site in places))
        text = with_setting(text, key, " ".join(names))
    losses = [*_lost_sites(game, used, places), *_lost_kings(game, new), *_lost_lines(game, drawn, places)]
    return Change(text, losses=losses)


def _listed_goals(game: Game) -> dict[str, int]:
    """The sites of each goal that the file lists, even if the current rules do not use that goal."""
    keys = (*goal_keys(game), *(f"sites.{key}" for key in game.entry.sites))
    return {key: sites for key in keys if (sites := goal_sites(game, key, listed=True))}


def _as_on(cell: str, old: str, new: str) -> str:
    """Translate a symbol between two alphabets. Only some boards tell kings from men by letter case."""
    spellings = (cell.lower(), cell) if len(new) > len(old) else (cell, cell.upper())
    return next((spelling for spelling in spellings if spelling in new), cell)


def _lines_on(new: Board, old: Board, places: Places) -> list[Line]:
    """Keep the old lines that are still straight, and join each new point to those beside it."""
    kept = (
        [places[site] for site in line if site in places] for line in (() if old.staggered else old.drawn)
    )
    drawn = lines.read_lines(new, lines.written(new, [tuple(line) for line in kept if len(line) > 1]))
    known = mask(places.values()) if drawn else 0
    for step in (step for way in straight_lines(new.sites, STRAIGHT) for step in pairwise(way)):
        if mask(step) & ~known:
            drawn = lines.joined(new, drawn, step)
    return drawn


def _lost_sites(game: Game, used: int, places: Places) -> Iterator[Message]:
    board, cells = grid_of(game.entry)
    gaps, cut = holes_in(cells), board.everywhere & ~mask(places)
    if gaps and cut and not board.is_dotted:
        yield Message("editor.questions.outline")
    if lost := used & cut & ~gaps:
        yield Message("editor.questions.lost", n=lost.bit_count())


def _lost_kings(game: Game, new: Board) -> Iterator[Message]:
    board, cells = grid_of(game.entry)
    before, after = map(game.rules.alphabet, (board, new))
    if any(_as_on(_as_on(cell, before, after), after, before) != cell for cell in cells):
        yield Message("editor.questions.kings")


def _lost_lines(game: Game, drawn: Sequence[Line], places: Places) -> Iterator[Message]:
    """Drawn lines are kept if they join the same points as before, and no others."""
    if not game.entry.lines:
        return
    _, cells = grid_of(game.entry)
    was = {place: site for site, place in places.items() if cells[site] != HOLE}
    if not drawn:
        yield Message("editor.questions.lines")
    elif _links([was[n] for n in line if n in was] for line in drawn) != _links(game.board.drawn):
        yield Message("editor.questions.redrawn")


def _links(drawn: Iterable[Sequence[int]]) -> set[int]:
    return {mask(step) for line in drawn for step in pairwise(line)}
