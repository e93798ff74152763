"""When each sentence of cloning.toml is true, and what its picture must show."""

from collections.abc import Iterator, Sequence

from boardpress.families.cloning.rules import Cloning
from boardpress.rules.claims import Claim, Part, Sketch, equal_scores, highest_score, joints_note, lines_note
from boardpress.rules.shown import Hint, Option, Shown
from boardpress.rules.tables import breaks, has_diagonals


def _adds(s: Shown[Cloning]) -> bool:
    return s.places and not s.turned


def _beside(s: Shown[Cloning]) -> Iterator[Hint]:
    return (Option(None, other.end) for other in s.choices if other.places)


def _targets(s: Shown[Cloning]) -> Iterator[Hint]:
    return (Option(None, other.end) for other in s.choices if other.legs and other.start == s.start)


def _is_bent(s: Shown[Cloning]) -> bool:
    return bool(s.leg) and not s.is_straight and s.is_legal_with(bent_jumps=True)


def _too_far(s: Shown[Cloning]) -> bool:
    return bool(s.leg and len(s.leg.via) == 2 and s.is_own(s.start) and s.is_free(s.end))


def _bends(rules: Cloning) -> bool:
    return bool(rules.options["bent_jumps"])


_KNIGHT = (Sketch("X:a1 O:a3", "a1-c2"), Sketch("X:a1 O:a3", "a1-b2"))

CLAIMS: Sequence[Claim[Cloning]] = (
    highest_score(tells="no pieces"),
    equal_scores(),
    Claim(
        Part.RULE,
        "place",
        shows=_adds,
        sketches=[Sketch("X:c3 O:a5", "d3"), Sketch("X:c3 O:a4", "d3")],
        hints=_beside,
    ),
    Claim(
        Part.RULE,
        "leap",
        shows=lambda s: s.leg,
        sketches=[Sketch("X:c3 O:b3", "c3-e3")],
        hints=_targets,
        only_if_seen=True,
    ),
    Claim(
        Part.ALSO,
        "straight",
        when=lambda r: not _bends(r),
        shows=lambda s: s.paths_with(bent_jumps=True) != s.paths_with(),
        sketches=[Sketch("X:a1 O:a3", "b1")],
    ),
    Claim(Part.ALSO, "bent", when=_bends, shows=lambda s: s.leg and not s.is_straight, sketches=_KNIGHT),
    Claim(
        Part.RULE,
        "turn",
        shows=lambda s: s.places and s.turned,
        sketches=[Sketch("X:a2 O:b3,c2,c1,d2", "b2")],
        view="change",
    ),
    Claim(
        Part.RULE,
        "leap_turn",
        shows=lambda s: s.leg and s.turned,
        sketches=[Sketch("X:a2 O:c3,d2", "a2-c2")],
        only_if_seen=True,
        view="change",
    ),
    Claim(Part.WRONG, "not_bent", when=lambda r: not _bends(r), shows=_is_bent, sketches=_KNIGHT),
    Claim(Part.WRONG, "not_far", shows=_too_far, sketches=[Sketch("X:a1 O:b3", "a1-d1")], assumed=True),
    Claim(
        Part.QUIZ,
        "most_turned",
        shows=lambda s: s.places and s.turned == 2,
        sketches=[Sketch("X:b2 O:d2,d1,a4", "c2", "a3 b1")],
    ),
    Claim(Part.NOTE, "shared", assumed=True),
    Claim(
        Part.NOTE, "diagonals", when=lambda r: has_diagonals(r.board) and min(r.board.size) > 1, assumed=True
    ),
    lines_note(),
    Claim(Part.NOTE, "over", assumed=True),
    Claim(Part.NOTE, "holes", when=lambda r: breaks(r.board, r.holes), assumed=True),
    Claim(Part.NOTE, "pass", assumed=True),
    Claim(Part.NOTE, "no_more", assumed=True),
    joints_note(),
    Claim(Part.NOTE, "endless_discs", added=True),
    Claim(Part.TIP, "gap", shows=lambda s: s.leg, sketches=[Sketch("X:b2,a2,b1,b3 O:d4", "b2-d2")]),
    Claim(Part.TIP, "safe"),
    Claim(Part.EASIER, "no_jumps"),
    Claim(Part.HARDER, "touch"),
    Claim(Part.MAKING, "two_sided"),
)
