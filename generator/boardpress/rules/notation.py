"""Positions and moves as text: `ROWS SIDE [HAND]`."""

import re

from boardpress.errors import InputError
from boardpress.geometry.board import Board
from boardpress.messages import Message, excerpt, some_of, unknown
from boardpress.rules.base import EMPTY, HOLE, Rules, holes_in
from boardpress.rules.model import Move, Position

MOST_SEEDS = 999


def format_position(rules: Rules, position: Position) -> str:
    cells = rules.cells(position)
    comma = "," if rules.board.has_pits else ""
    rows = "/".join(comma.join(cells[site] for site in row) for row in rules.board.rows)
    if rules.board.is_tallied:
        rows = ",".join(str(sum(cells[site] != EMPTY for site in row)) for row in rules.board.rows)
    hand = ",".join(map(str, rules.hand(position)))
    return f"{rows} {rules.players[position.turn]} {hand}".rstrip()


def parse_position(rules: Rules, text: str) -> Position:
    words = text.split()
    if len(words) != (3 if rules.hand(rules.start) else 2):
        raise _bad(Message("position-form", example=format_position(rules, rules.start)))
    if rules.board.is_tallied:
        return _checked(rules, _tallied(rules, words[0]), words[1:])
    rows = [split_row(row, rules.board.has_pits) for row in words[0].split("/")]
    if len(rows) != len(rules.board.rows):
        raise _bad(Message("position-rows", found=len(rows), expected=len(rules.board.rows)))
    cells = []
    for number, (row, sites) in enumerate(zip(rows, rules.board.rows), 1):
        if len(row) != len(sites):
            raise _bad(Message("row-length", row=number, found=len(row), expected=len(sites)))
        cells += [read_cell(cell, rules.symbols, rules.board, rules.allows_holes) for cell in row]
    if holes := holes_in(cells) ^ rules.holes:
        raise _bad(Message("position-holes", site=rules.board.names(holes)[0]))
    return _checked(rules, cells, words[1:])


def _tallied(rules: Rules, text: str) -> list[str]:
    counts, rows = text.split(","), rules.board.rows
    if len(counts) != len(rows):
        raise _bad(Message("position-rows", found=len(counts), expected=len(rows)))
    lefts = [read_count(count, 0, len(row)) for count, row in zip(counts, rows)]
    return [
        rules.symbols[-1] if n < left else EMPTY for left, row in zip(lefts, rows) for n in range(len(row))
    ]


def read_count(text: str, least: int, most: int) -> int:
    """Reads how many sticks a row has."""
    if not (re.fullmatch(r"[0-9]{1,3}", text) and least <= int(text) <= most):
        raise _bad(Message("labels.diagrams.count", found=excerpt(text), least=least, most=most))
    return int(text)


def parse_placement(rules: Rules, text: str) -> Position:
    """Reads the short form of examples, which lists only the pieces: `w:a1,c1 b:b2 W`."""
    if "/" in text or (rules.board.is_tallied and ":" not in text):
        return parse_position(rules, text)
    cells = ["0" if rules.board.has_pits else EMPTY] * len(rules.board.sites)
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


def split_row(row: str, numbers: bool) -> list[str]:
    return row.replace(",", " ").split() if numbers else list("".join(row.split()))


def read_cell(cell: str, symbols: str, board: Board, holes: bool) -> str:
    """Reads one site's symbol. Letter case matters only where it tells men from kings."""
    if board.has_pits:
        if not re.fullmatch(r"[0-9]{1,3}", cell):
            raise _bad(Message("seed-count", found=excerpt(cell), most=MOST_SEEDS))
        return str(int(cell))
    valid = [*symbols, EMPTY, *([HOLE] if holes or board.is_dotted else [])]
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
    wanted = _plain(name)
    return next((move for move in rules.moves(position) if rules.notation(move).lower() == wanted), None)


def parse_move(rules: Rules, position: Position, text: str) -> Move:
    if move := find_move(rules, position, text):
        return move
    counted = rules.board.is_tallied and re.fullmatch(r"[0-9]+:[0-9]+", _plain(text))
    if _plain(text) != "pass" and not counted:
        sites_of(rules, text)
    names = sorted(map(rules.notation, rules.moves(position)))
    key = "move-illegal" if names else "move-too-late"
    raise InputError(Message(key, move=excerpt(text.strip()), choices=some_of(names)), "move")


def sites_of(rules: Rules, name: str) -> tuple[int, ...]:
    """Returns the sites that a move's name mentions, whether or not the move is legal."""
    # Between two sites stand a letter that tags the step, if any, and a dash, an x or a slash.
    parts = re.split(r"(?<=\d)[awn]?(?:[-x/](?=.)|$)", _plain(name))
    names = parts[:-1] if len(parts) > 1 and not parts[-1] else parts
    if not all(re.fullmatch(r"[a-z]{1,2}[0-9]{1,3}", part) for part in names):
        example = next(map(rules.notation, rules.moves(rules.start)), "pass")
        raise InputError(Message("move-unreadable", move=excerpt(name), example=example), "move")
    try:
        return tuple(site_named(rules.board, part) for part in names)
    except InputError as error:
        raise InputError(Message("move-off-board", move=excerpt(name), cause=error.message), "move") from None


def _plain(name: str) -> str:
    """Removes the spaces, capitals and typographic signs that a word processor may have put into a name."""
    return "".join(name.lower().split()).replace("–", "-").replace("×", "x")


def _bad(message: Message) -> InputError:
    return InputError(message, "position")
