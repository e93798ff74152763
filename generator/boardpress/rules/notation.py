"""Positions and moves as text: `ROWS SIDE [HAND]`."""

import re

from boardpress.errors import InputError, Message, excerpt, unknown
from boardpress.geometry.board import Board, mask
from boardpress.rules.base import EMPTY, HOLE, Rules
from boardpress.rules.model import Move, Position

MOST_SEEDS = 999


def format_position(rules: Rules, position: Position) -> str:
    cells = rules.cells(position)
    comma = "," if rules.board.shape == "pits" else ""
    rows = "/".join(comma.join(cells[site] for site in row) for row in rules.board.rows)
    hand = ",".join(map(str, rules.hand(position)))
    return f"{rows} {rules.players[position.turn]} {hand}".rstrip()


def parse_position(rules: Rules, text: str) -> Position:
    words = text.split()
    if len(words) != (3 if rules.hand(rules.start) else 2):
        raise _bad(Message("position-form", example=format_position(rules, rules.start)))
    rows = [split_row(row, rules.board.shape) for row in words[0].split("/")]
    if len(rows) != len(rules.board.rows):
        raise _bad(Message("position-rows", found=len(rows), expected=len(rules.board.rows)))
    cells = []
    for number, (row, sites) in enumerate(zip(rows, rules.board.rows), 1):
        if len(row) != len(sites):
            raise _bad(Message("row-length", row=number, found=len(row), expected=len(sites)))
        cells += [read_cell(cell, rules.symbols, rules.board, rules.allows_holes) for cell in row]
    if holes := mask(n for n, cell in enumerate(cells) if cell == HOLE) ^ rules.holes:
        raise _bad(Message("position-holes", site=rules.board.names(holes)[0]))
    return _checked(rules, cells, words[1:])


def parse_placement(rules: Rules, text: str) -> Position:
    """The short form of examples, which lists only the pieces: `w:a1,c1 b:b2 W`."""
    if "/" in text:
        return parse_position(rules, text)
    cells = [EMPTY] * len(rules.board.sites)
    for symbol, names in re.findall(r"(\S*):(\S*)", text):
        for name in filter(None, names.split(",")):
            cells[site_named(rules.board, name)] = read_cell(symbol, rules.symbols, rules.board, False)
    side, *hand = [word for word in text.split() if ":" not in word] or [""]
    return _checked(rules, cells, [side, *(hand or ["0,0"])] if rules.hand(rules.start) else [side, *hand])


def _checked(rules: Rules, cells: list[str], words: list[str]) -> Position:
    side = words[0].upper()
    if side not in rules.players:
        raise _bad(unknown("side", words[0], rules.players))
    position = rules.position(cells, rules.players.index(side), _hand(rules, words[1]) if words[1:] else None)
    for fault in rules.faults(position):
        raise _bad(fault)
    return position


def _hand(rules: Rules, text: str) -> tuple[int, ...]:
    most = max(rules.hand(rules.start), default=0)
    hand = tuple(map(int, text.split(","))) if re.fullmatch(r"[0-9]{1,3},[0-9]{1,3}", text) else ()
    if not most or not hand or max(hand) > most:
        raise _bad(Message("position-hand", found=excerpt(text), most=most))
    return hand


def split_row(row: str, shape: str) -> list[str]:
    return row.replace(",", " ").split() if shape == "pits" else list("".join(row.split()))


def read_cell(cell: str, symbols: str, board: Board, holes: bool) -> str:
    """One site's symbol. Letter case matters only where it tells men from kings."""
    if board.shape == "pits":
        if not re.fullmatch(r"[0-9]{1,3}", cell):
            raise _bad(Message("seed-count", found=excerpt(cell), most=MOST_SEEDS))
        return str(int(cell))
    valid = [*symbols, EMPTY, *([HOLE] if holes else [])]
    for spelling in (cell, cell.upper()):
        if spelling in valid:
            return spelling
    raise _bad(Message("unknown-symbol", name=excerpt(cell), choices=" ".join(valid)))


def site_named(board: Board, name: str) -> int:
    for spelling in (name.strip().lower(), name.strip().upper()):
        if spelling in board.index:
            return board.index[spelling]
    raise _bad(
        Message("no-such-site", site=excerpt(name), first=board.sites[0].name, last=board.sites[-1].name)
    )


def find_move(rules: Rules, position: Position, name: str) -> Move | None:
    return next((move for move in rules.moves(position) if rules.notation(move) == name), None)


def sites_of(board: Board, name: str) -> tuple[int, ...]:
    """The sites that a move's name mentions, whether or not it is legal."""
    return tuple(site_named(board, part) for part in re.split(r"(?<=\d)[AWN]?(?:[-x]|$)", name) if part)


def _bad(message: Message) -> InputError:
    return InputError(message, "position")
