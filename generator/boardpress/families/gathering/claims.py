"""When each sentence of gathering.toml is true, and what its picture must show."""

from collections.abc import Iterator, Sequence

from boardpress.families.gathering.rules import Gathering
from boardpress.geometry.board import Line
from boardpress.rules.claims import Claim, Part, Sketch, joints_note, lines_note, shutting_in
from boardpress.rules.shown import Band, Hint, Shown, counted, links
from boardpress.rules.tables import breaks


def _line(s: Shown[Gathering]) -> Line:
    return next((line for line in s.rules.lines if s.start in line and s.end in line), ())


def _on_line(s: Shown[Gathering]) -> Line:
    return tuple(site for site in _line(s) if not s.is_free(site))


def _pieces_counted(s: Shown[Gathering]) -> Iterator[Hint]:
    yield Band(_line(s))
    yield from counted(_on_line(s))


def _steps_counted(s: Shown[Gathering]) -> Iterator[Hint]:
    yield Band(_line(s))
    yield from counted((*s.legs[0].via, s.end))


def _along(s: Shown[Gathering]) -> Iterator[Hint]:
    yield Band(_line(s))


def _mixed(s: Shown[Gathering]) -> bool:
    return not s.taken and any(map(s.is_enemy, _on_line(s)))


def _over_enemy(s: Shown[Gathering]) -> bool:
    """Tells whether the move would be legal, but for an enemy piece in its way."""
    if not (s.is_straight and s.is_own(s.start)) or s.is_own(s.end):
        return False
    return len(s.legs[0].via) + 1 == len(_on_line(s)) and any(map(s.is_enemy, s.legs[0].via))


# Each side needs a second piece apart from the first, or the game would be over.
_COUNT = (Sketch("X:b3,e5 O:a3,d1", "b3-d3"), Sketch("X:b1,a3 O:a1,d3", "b1-d1"))

CLAIMS: Sequence[Claim[Gathering]] = (
    Claim(
        Part.WIN,
        "unite",
        shows=lambda s: s.wins("connection"),
        sketches=[Sketch("X:a2,b1,b4,c4,d3 O:a5,e1,e3", "d3-b3"), Sketch("X:a1,c1 O:a3,c3", "c1-b2")],
        hints=lambda s: links(s.board, s.after.pieces[s.before.turn]),
    ),
    shutting_in(),
    Claim(Part.RULE, "count", shows=_mixed, sketches=_COUNT, hints=_pieces_counted, view="before"),
    Claim(Part.RULE, "stride", shows=lambda s: not s.taken, sketches=_COUNT, hints=_steps_counted),
    Claim(
        Part.RULE,
        "over",
        shows=lambda s: any(map(s.is_own, s.legs[0].via)),
        sketches=[Sketch("X:a1,b2,e1 O:e5,a4", "a1-d4"), Sketch("X:a1,b1,d3 O:a3,c4", "a1-c1")],
        hints=_along,
        only_if_seen=True,
    ),
    Claim(
        Part.RULE,
        "capture",
        shows=lambda s: s.taken,
        sketches=[Sketch("X:b2,a5 O:d4,e1,b5", "b2xd4"), Sketch("X:a1,a3 O:c1,c3", "a1xc1")],
        hints=_along,
        only_if_seen=True,
        view="change",
    ),
    Claim(
        Part.WRONG,
        "not_over_enemy",
        shows=_over_enemy,
        spare=True,
        sketches=[Sketch("X:b3,d5 O:c3,e1", "b3-d3"), Sketch("X:a1,c3 O:b1,a3", "a1-c1")],
    ),
    Claim(
        Part.QUIZ, "where", shows=lambda s: s.leg, sketches=[Sketch("X:b3,a3,d5 O:e1,a1", "b3-d3", "c3 e3")]
    ),
    Claim(Part.NOTE, "landing", assumed=True),
    lines_note(),
    Claim(Part.NOTE, "holes", when=lambda r: breaks(r.board, r.holes)),
    Claim(Part.NOTE, "free_choice", assumed=True),
    Claim(Part.NOTE, "both", assumed=True),
    joints_note(),
    Claim(Part.NOTE, "endless_draw", added=True),
    Claim(
        Part.TIP,
        "block",
        shows=lambda s: not s.taken and s.board.neighbours[s.end] & s.enemy,
        sketches=[Sketch("X:c1,c5,a5 O:b3,e1", "c1-c3")],
    ),
    Claim(Part.TIP, "fewer"),
    Claim(Part.EASIER, "aloud"),
    Claim(Part.HARDER, "touch"),
    Claim(Part.MAKING, "caps"),
)
