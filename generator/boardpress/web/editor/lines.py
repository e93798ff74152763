"""Drawing and rubbing out the lines of a board that lists its own."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

from boardpress.errors import InputError
from boardpress.geometry.board import Board, Line, mask
from boardpress.geometry.outline import stretch_sites
from boardpress.messages import Message


def read_lines(board: Board, stretches: Iterable[str]) -> list[Line]:
    """Read stretches such as "a1-c3" into the sites that they pass, and skip the invalid ones."""
    lines = []
    for stretch in stretches:
        with suppress(InputError):
            lines.append(tuple(stretch_sites(board, stretch)))
    return lines


def written(board: Board, lines: Iterable[Line]) -> list[str]:
    return [f"{board.sites[line[0]].name}-{board.sites[line[-1]].name}" for line in lines]


def between_sites(lines: Iterable[Line], gaps: int) -> list[Line]:
    """Take the gaps out of each line, and drop a line that then joins nothing."""
    kept = (tuple(site for site in line if not gaps >> site & 1) for line in lines)
    return [line for line in kept if len(line) > 1]


def board_with_lines(board: Board, gaps: int, stretches: Sequence[str]) -> Board:
    lines = tuple(between_sites(read_lines(board, stretches), gaps))
    return replace(board, lines=lines, drawn=lines, absent=0 if gaps == board.everywhere else gaps)


def toggled(board: Board, lines: Sequence[Line], start: int, end: int) -> list[Line]:
    """Rub out a stretch that is drawn already. Otherwise draw it, joined to any line that it extends."""
    try:
        way = stretch_sites(board, *written(board, [(min(start, end), max(start, end))]))
    except InputError:
        raise InputError(Message("editor.notices.bent"), "start") from None
    along = [line for line in lines if _carries_on(board, line, way)]
    others = [line for line in lines if line not in along]
    steps = {step for line in along for step in pairwise(sorted(line))}
    if not steps >= set(pairwise(way)):
        return joined(board, lines, way)
    rests = (
        rest
        for line in along
        for rest in ([n for n in sorted(line) if n <= way[0]], [n for n in sorted(line) if n >= way[-1]])
    )
    return [*others, *(tuple(rest) for rest in rests if len(rest) > 1)]


def joined(board: Board, lines: Sequence[Line], way: Sequence[int]) -> list[Line]:
    along = [line for line in lines if _carries_on(board, line, way)]
    sites = sorted({*way, *(site for line in along for site in line)})
    return [*(line for line in lines if line not in along), tuple(sites)]


def _carries_on(board: Board, line: Line, way: Sequence[int]) -> bool:
    parallel = board.direction(min(line), max(line)) == board.direction(min(way), max(way))
    return parallel and bool(mask(line) & mask(way))
