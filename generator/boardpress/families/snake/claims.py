"""When each sentence of snake.toml is true, and what its picture must show."""

from collections.abc import Iterator, Sequence

from boardpress.families.snake.rules import Snake
from boardpress.geometry.board import Line, bits, mask
from boardpress.rules.claims import Claim, Part, Sketch, equal_scores, highest_score
from boardpress.rules.shown import Band, Count, Hint, Shown, Thread, counted
from boardpress.rules.tables import flood


def _below(s: Shown[Snake]) -> int:
    """How many pieces the new one rests on."""
    return (s.rules.supports[s.end] & ~s.free).bit_count()


def _is_neutral(s: Shown[Snake]) -> bool:
    return s.rules.occupants(s.after)[s.end] == "N"


def _snake(s: Shown[Snake]) -> Line:
    return s.rules.longest(s.after.pieces[s.before.turn])


def _has_branch(s: Shown[Snake]) -> bool:
    own = s.after.pieces[s.before.turn]
    return 3 <= len(_snake(s)) < flood(own & mask(_snake(s)), own, s.board.neighbours).bit_count()


def _numbered(s: Shown[Snake]) -> Iterator[Hint]:
    yield Band(_snake(s))
    yield from counted(_snake(s))
    yield from (Count(site, "–") for site in bits(s.after.pieces[s.before.turn] & ~mask(_snake(s))))


def _floor(rules: Snake) -> int:
    return mask(rules.board.rows[-1])


def _second_row(rules: Snake) -> int:
    return mask(rules.board.rows[-2])


def _has_neutrals(rules: Snake) -> bool:
    return bool(rules.options["neutral_pieces"])


_BRANCHED = (Sketch("X:b1,b2,a3,c2 O:a1,c1,d1,e1,a2", "d2"), Sketch("X:b1,b2,a3 O:a1,c1,d1,a2", "c2"))

CLAIMS: Sequence[Claim[Snake]] = (
    Claim(Part.START, "hands"),
    Claim(Part.ALSO, "neutrals", when=_has_neutrals),
    highest_score("snakes", hints=lambda s: map(Thread, s.rules.winning_chains(s.after))),
    equal_scores(),
    Claim(
        Part.RULE,
        "floor",
        shows=lambda s: not s.rules.supports[s.end],
        sketches=[Sketch("X:a1 O:b1", "d1")],
        anchor=_floor,
        view="change",
    ),
    Claim(
        Part.RULE,
        "place",
        shows=lambda s: _below(s) == 2,
        sketches=[Sketch("X:a1 O:b1", "a2")],
        anchor=_second_row,
    ),
    Claim(
        Part.RULE,
        "neutral",
        when=_has_neutrals,
        shows=_is_neutral,
        sketches=[Sketch("X:a1,b2 O:b1,c1", "d1N")],
        anchor=_floor,
    ),
    Claim(
        Part.RULE,
        "count",
        shows=_has_branch,
        sketches=_BRANCHED,
        anchor=_second_row,
        hints=_numbered,
        view="after",
    ),
    Claim(
        Part.WRONG,
        "not_floating",
        shows=lambda s: s.places and s.is_free(s.end) and _below(s) == 1,
        sketches=[Sketch("X:a1 O:b1", "b2")],
        anchor=_second_row,
    ),
    Claim(
        Part.QUIZ,
        "where",
        shows=lambda s: _below(s) == 2,
        sketches=[Sketch("X:a1,e1 O:b1,d1", "d2", "b2 c2"), Sketch("X:a1 O:b1", "a2")],
        anchor=_second_row,
    ),
    Claim(Part.NOTE, "once", assumed=True),
    Claim(Part.NOTE, "supply", when=_has_neutrals, assumed=True),
    Claim(Part.NOTE, "floor_open", assumed=True),
    Claim(Part.NOTE, "no_pass", assumed=True),
    Claim(
        Part.TIP,
        "ends",
        shows=_has_branch,
        sketches=_BRANCHED,
        anchor=_second_row,
        hints=_numbered,
        view="after",
    ),
    Claim(Part.TIP, "block", when=_has_neutrals),
    Claim(Part.TIP, "opens"),
    Claim(Part.EASIER, "groups"),
    Claim(Part.HARDER, "rounds"),
    Claim(Part.MAKING, "pencil"),
    Claim(Part.MAKING, "neutral_mark", when=_has_neutrals),
)
