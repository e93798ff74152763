"""When each sentence of boxes.toml is true, and what its picture must show."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations

from boardpress.families.boxes.rules import LINE, Boxes
from boardpress.geometry.board import bits
from boardpress.rules.base import EMPTY
from boardpress.rules.claims import Claim, Part, equal_scores, highest_score
from boardpress.rules.model import Position
from boardpress.rules.shown import Hint, Option, Shown, counted

Scenes = Iterator[tuple[Position, str]]


def _scene(*rows: str) -> Callable[[Boxes], Scenes]:
    """A corner of the field: - and | are lines, and * is the move. It is mirrored if only that fits."""
    marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row) if mark in "-|*"}

    def scenes(rules: Boxes) -> Scenes:
        board = rules.board
        for laid in (marks, {coord[::-1]: mark for coord, mark in marks.items()}):
            if laid.keys() <= board.at.keys():
                cells = [LINE if laid.get(site.coord, "*") != "*" else EMPTY for site in board.sites]
                (move,) = (site.name for site in board.sites if laid.get(site.coord) == "*")
                yield rules.position(cells, rules.start.turn), move

    return scenes


def _next_line(s: Shown[Boxes]) -> Iterator[Hint]:
    """The harmless line nearest to the move."""
    moves = s.rules.moves(s.after)
    (x, y), sites = s.board.sites[s.end].coord, s.board.sites
    lines = [move.path[0] for move in s.rules.safe(s.after, moves) or moves]
    end = min(lines, key=lambda n: abs(sites[n].coord[0] - x - 2) + abs(sites[n].coord[1] - y))
    return iter([Option(None, end), *counted((s.end, end))])


def _gives_away(s: Shown[Boxes]) -> bool:
    return not s.turned and bool(s.rules.with_sides(s.before, s.end, 3))


def _gift(s: Shown[Boxes]) -> Iterator[Hint]:
    """The line with which the other player takes the box."""
    for box in bits(s.rules.with_sides(s.before, s.end, 3)):
        yield from (Option(None, line) for line in bits(s.rules.sides[box] & ~s.after.pieces[2]))


def _starts_chain(s: Shown[Boxes]) -> bool:
    return s.turned == 1 and bool(s.rules.with_sides(s.before, s.end, 3))


def _is_even(rules: Boxes) -> bool:
    return len(rules.sides) % 2 == 0


def _closes_two(rules: Boxes) -> bool:
    return any(a & b & ~rules.start.pieces[2] for a, b in combinations(rules.sides.values(), 2))


CLAIMS: Sequence[Claim[Boxes]] = (
    Claim(Part.START, "signs"),
    highest_score(),
    equal_scores(_is_even),
    Claim(Part.RULE, "line", shows=lambda s: not s.turned, built=_scene("+ + +", "|", "+ +*+", "", "+-+ +")),
    Claim(
        Part.RULE,
        "close",
        shows=lambda s: s.turned == 1,
        built=_scene("+-+ +", "| *", "+-+ +", "    |"),
        view="change",
    ),
    Claim(
        Part.RULE,
        "again",
        shows=lambda s: s.turned == 1 and not s.outcome,
        built=_scene("+-+ +", "| *", "+-+ +", "    |"),
        hints=_next_line,
        must=True,
    ),
    Claim(
        Part.RULE,
        "two",
        when=_closes_two,
        shows=lambda s: s.turned == 2,
        built=_scene("+-+-+", "| * |", "+-+-+", "  |"),
    ),
    Claim(
        Part.WRONG,
        "not_diagonal",
        shows=lambda s: s.rules.boxes >> s.end & 1,
        built=_scene("+-+ +", "   *", "+ + +", "|"),
    ),
    Claim(Part.QUIZ, "where", shows=lambda s: s.turned, built=_scene("+ +-+", "| | |", "+ +*+", "", "+-+ +")),
    Claim(Part.NOTE, "anyones", assumed=True),
    Claim(Part.NOTE, "once", assumed=True),
    Claim(Part.NOTE, "no_pass", assumed=True),
    Claim(Part.TIP, "third_side", shows=_gives_away, built=_scene("+-+ +", "| *", "+ + +"), hints=_gift),
    Claim(Part.TIP, "chain", shows=_starts_chain, built=_scene("+-+-+", "| *", "+-+-+"), hints=_gift),
    Claim(Part.EASIER, "small", when=lambda r: min(r.board.size) > 2 and len(r.sides) > 9),
    Claim(Part.EASIER, "warn"),
    Claim(Part.HARDER, "bet"),
    Claim(Part.MAKING, "pencils"),
)
