"""Changes to a board's sites and lines, and to what stands on it. Each gives the file's new text."""

from collections.abc import Sequence
from typing import NamedTuple

from boardpress.errors import InputError
from boardpress.games.diagram import MOST_IN_ROW, write_diagram
from boardpress.games.game import Game
from boardpress.geometry.board import Board, Line, mask, union
from boardpress.geometry.shapes import SHAPES
from boardpress.messages import Message, unknown
from boardpress.rules.base import EMPTY, HOLE, holes_in
from boardpress.rules.notation import MOST_SEEDS, read_cell, site_named
from boardpress.web.editor import lines, shaping
from boardpress.web.editor.document import DiagramText, put
from boardpress.web.editor.parsing import grid_of, parse_file
from boardpress.web.editor.settings import goal_keys, goal_sites, with_setting


class Change(NamedTuple):
    text: str
    notices: Sequence[Message] = ()
    losses: Sequence[Message] = ()  # what the user has to agree to first


def with_start(text: str, board: Board, cells: Sequence[str]) -> str:
    """Write the start diagram, and update `pieces` to the number that it shows."""
    text = put(text, "start", DiagramText(write_diagram(board, cells)))
    if not (game := parse_file(text).game):
        return text
    counts = game.rules.counts(game.start)
    if counts == game.promised and (game.entry.lineage or parse_file(text).stated("pieces") is not None):
        return text
    return put(text, "pieces", counts[0] if len(set(counts)) == 1 else list(counts))


def with_lines(text: str, board: Board, cells: Sequence[str], drawn: Sequence[Line]) -> str:
    """Write the lines and the start. An empty point that has lost its last line is removed."""
    drawn = lines.between_sites(drawn, holes_in(cells))
    joined = union(map(mask, drawn))
    cells = [HOLE if cell == EMPTY and not joined >> n & 1 else cell for n, cell in enumerate(cells)]
    _check_left(cells)
    return with_start(put(text, "lines", lines.written(board, drawn)), board, cells)


def _check_left(cells: Sequence[str]) -> None:
    if sum(cell != HOLE for cell in cells) < shaping.LEAST_SITES:
        raise InputError(Message("board-too-small"), "start")


def place(text: str, game: Game, symbol: str, name: str) -> Change:
    """Put a symbol on a site. If it is there already, the site becomes empty."""
    (board, cells), site = grid_of(game.entry), site_named(game.board, name)
    symbol = read_cell(symbol, game.rules.alphabet(board), board, game.rules.allows_holes)
    cells[site] = EMPTY if cells[site] == symbol else symbol
    _check_left(cells)
    if cells[site] == HOLE and SHAPES[board.shape].lists_lines:
        text = with_lines(text, board, cells, lines.read_lines(board, game.entry.lines))
    else:
        text = with_start(text, board, cells)
    return Change(text, _goal_notices(game, text))


def _goal_notices(before: Game, text: str) -> list[Message]:
    """Tell of goals that have changed. A goal that no key lists is derived from the start."""
    after = parse_file(text).game
    was, now = before.features().goals, after.features().goals if after else {}
    return [
        Message(
            "editor.notices.goal",
            side=Message(f"labels.sides.{look}"),
            n=now[look].bit_count(),
            was=goal.bit_count(),
        )
        for look, goal in was.items()
        if look in before.players and now.get(look, goal) != goal
    ]


def count(text: str, game: Game, step: str, name: str) -> Change:
    """Add or remove one seed in a pit, or one stick in a row."""
    board, cells = grid_of(game.entry)
    site, more = site_named(game.board, name), -1 if step == "fewer" else 1
    if board.has_pits:
        cells[site] = str(min(max(int(cells[site]) + more, 0), MOST_SEEDS))
        return Change(with_start(text, board, cells))
    lengths = [min(max(len(row) + more * (site in row), 1), MOST_IN_ROW) for row in board.rows]
    return Change(with_lengths(text, lengths))


def with_lengths(text: str, lengths: Sequence[int]) -> str:
    return put(text, "start", DiagramText(",".join(map(str, lengths)) + "\n"))


def seed_counts(board: Board, cells: Sequence[str]) -> set[str]:
    return {cell for n, cell in enumerate(cells) if not board.stores >> n & 1}


def fill(text: str, game: Game, _: str, number: str) -> Change:
    """Take every piece off, or put so many seeds into each pit."""
    board, cells = grid_of(game.entry)
    if board.has_pits:
        seeds = read_cell(number, "", board, False)
        uneven = len(seed_counts(board, cells)) > 1
        cells = [cell if board.stores >> n & 1 else seeds for n, cell in enumerate(cells)]
        return Change(with_start(text, board, cells), losses=[Message("editor.questions.seeds")] * uneven)
    emptied = with_start(text, board, [cell if cell == HOLE else EMPTY for cell in cells])
    return Change(emptied, losses=[Message("editor.questions.clear")] * (emptied != text))


def goal(text: str, game: Game, key: str, name: str) -> Change:
    if key not in goal_keys(game):
        raise InputError(unknown("key", key, goal_keys(game)), "start")
    sites = goal_sites(game, key) ^ 1 << site_named(game.board, name)
    return Change(with_setting(text, key, " ".join(game.board.names(sites))))


def line(text: str, game: Game, first: str, last: str) -> Change:
    board, cells = grid_of(game.entry)
    ends = [site_named(game.board, name) for name in (first, last)]
    if ends[0] == ends[1] or not SHAPES[board.shape].lists_lines:
        return Change(text)
    cells = [EMPTY if n in ends and cell == HOLE else cell for n, cell in enumerate(cells)]
    drawn = lines.toggled(board, lines.read_lines(board, game.entry.lines), *ends)
    return Change(with_lines(text, board, cells, drawn))
