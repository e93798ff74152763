"""When each sentence of wrangle.toml is true, and what its picture must show."""

from collections.abc import Sequence

from boardpress.families.wrangle.rules import Wrangle
from boardpress.rules.claims import Claim, Part, Sketch, equal_scores, highest_score, joints_note, lines_note
from boardpress.rules.shown import Shown
from boardpress.rules.tables import breaks, has_diagonals


def _alone(s: Shown[Wrangle]) -> bool:
    return s.places and not s.turned and bool(s.board.neighbours[s.end] & s.enemy)


def _stops_short(s: Shown[Wrangle]) -> bool:
    slides = (other.legs[0] for other in s.choices if other.legs and other.start == s.start)
    return bool(s.leg) and any(s.end in slide.via for slide in slides)


def _slides_far(s: Shown[Wrangle]) -> bool:
    return bool(s.leg and s.leg.via)


CLAIMS: Sequence[Claim[Wrangle]] = (
    highest_score(),
    equal_scores(),
    Claim(
        Part.RULE,
        "turn",
        shows=lambda s: s.places and s.turned,
        sketches=[Sketch("X:a2 O:c3,c2,b1", "b2")],
        view="change",
    ),
    Claim(Part.RULE, "alone", shows=_alone, sketches=[Sketch("X:a1 O:d4,d3,c2", "c3")]),
    Claim(
        Part.RULE,
        "push",
        shows=lambda s: _slides_far(s) and not s.turned,
        sketches=[Sketch("X:a1,e1", "a1-d1"), Sketch("X:a1,d1", "a1-c1")],
    ),
    Claim(
        Part.RULE,
        "slide",
        shows=lambda s: s.leg and s.turned,
        sketches=[
            Sketch("X:a1 O:d4,d2", "a1-c3"),
            Sketch("X:a2 O:e2,d3,e1", "a2-d2"),
            Sketch("X:a1 O:d1", "a1-c1"),
        ],
        view="change",
    ),
    Claim(
        Part.WRONG,
        "not_short",
        shows=_stops_short,
        sketches=[Sketch("X:a1 O:e1", "a1-c1"), Sketch("X:a1 O:d1", "a1-b1")],
    ),
    Claim(Part.QUIZ, "where", shows=_slides_far, sketches=[Sketch("X:a1 O:e5,e1", "a1-d4", "c3 c1")]),
    Claim(Part.NOTE, "shared", assumed=True),
    Claim(Part.NOTE, "diagonals", when=lambda r: has_diagonals(r.board), assumed=True),
    lines_note(),
    Claim(Part.NOTE, "blocked", assumed=True),
    Claim(Part.NOTE, "holes", when=lambda r: breaks(r.board, r.holes)),
    Claim(Part.NOTE, "no_more", assumed=True),
    Claim(Part.NOTE, "plays_on", assumed=True),
    joints_note(),
    Claim(Part.NOTE, "endless_discs", added=True),
    Claim(
        Part.TIP,
        "far",
        shows=lambda s: _slides_far(s) and s.turned > 1,
        sketches=[Sketch("X:a1 O:e5,e4,d5", "a1-d4")],
    ),
    Claim(Part.TIP, "safe"),
    Claim(Part.EASIER, "no_slides"),
    Claim(Part.HARDER, "touch"),
    Claim(Part.MAKING, "two_sided"),
)
