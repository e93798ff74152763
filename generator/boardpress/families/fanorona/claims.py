"""When each sentence of fanorona.toml is true, and what its picture must show."""

from collections.abc import Sequence
from itertools import pairwise

from boardpress.families.fanorona.rules import Fanorona
from boardpress.rules.claims import Claim, Part, Sketch, joints_note, taking_all
from boardpress.rules.shown import Shown, every_step


def _way(s: Shown[Fanorona]) -> str:
    """A letter for each capturing step: A for an approach, W for a withdrawal."""
    return s.move.tags if s.move else ""


def _stops_early(s: Shown[Fanorona]) -> bool:
    return s.is_legal_with(must_continue=False)


def _could_stop(s: Shown[Fanorona]) -> bool:
    return s.paths_with(must_continue=False) != s.paths_with(must_continue=True)


def _could_go_straight_on(s: Shown[Fanorona]) -> bool:
    return s.paths_with(same_direction=False) != s.paths_with(same_direction=True)


def _goes_straight_on(s: Shown[Fanorona]) -> bool:
    directions = [s.board.direction(leg.start, leg.end) for leg in s.legs]
    repeats = any(a == b for a, b in pairwise(directions))
    return repeats and s.is_legal_with(same_direction=True, must_continue=False)


def _ignores_capture(s: Shown[Fanorona]) -> bool:
    return (
        s.is_step
        and s.is_own(s.start)
        and s.choices[0].taken > 0
        and all(c.path[:2] != s.path for c in s.choices)
    )


_APPROACH = Sketch("X:a1 O:c1", "a1-b1A")
_CHAIN = (Sketch("X:a1 O:c1,d1,b3", "a1-b1A-b2A"), Sketch("X:a1 O:c1,b3", "a1-b1A-b2A"))
_STRAIGHT = "X:b1 O:a1,e1"

CLAIMS: Sequence[Claim[Fanorona]] = (
    *taking_all(
        lambda s: s.wins("no pieces"), "no-pieces", sketches=[Sketch("X:a1 O:c1,d1", "a1-b1A"), _APPROACH]
    ),
    Claim(
        Part.RULE,
        "step",
        shows=lambda s: s.is_step,
        sketches=[Sketch("X:c3 O:a4", "c3-d3")],
        hints=every_step,
        view="before",
    ),
    Claim(
        Part.RULE,
        "approach",
        shows=lambda s: _way(s) == "A",
        sketches=[Sketch("X:a1 O:c1,d1", "a1-b1A"), _APPROACH],
        view="change",
    ),
    Claim(
        Part.RULE,
        "withdraw",
        shows=lambda s: _way(s) == "W",
        sketches=[
            Sketch("X:c3 O:a1,b2", "c3-d4W"),
            Sketch("X:c1 O:a1,b1", "c1-d1W"),
            Sketch("X:b1 O:a1", "b1-c1W"),
        ],
        view="change",
    ),
    Claim(Part.ALSO, "one_way"),
    Claim(Part.RULE, "chain", shows=lambda s: len(_way(s)) > 1, sketches=_CHAIN, only_if_seen=True),
    Claim(
        Part.ALSO,
        "must_go_on",
        when=lambda r: r.options["must_continue"],
        shows=lambda s: len(s.legs) > 1 and _could_stop(s),
        sketches=_CHAIN,
        must=True,
    ),
    Claim(
        Part.ALSO,
        "may_stop",
        when=lambda r: not r.options["must_continue"],
        shows=lambda s: len(s.legs) > 1 and _could_stop(s),
        sketches=_CHAIN,
    ),
    Claim(Part.ALSO, "no_return"),
    Claim(
        Part.WRONG,
        "not_ignore",
        shows=_ignores_capture,
        sketches=[Sketch("X:a1 O:c1,d1", "a1-a2"), Sketch("X:a1 O:c1", "a1-a2")],
        spare=True,
        must=True,
    ),
    Claim(
        Part.WRONG,
        "not_straight_on",
        when=lambda r: not r.options["same_direction"],
        shows=_goes_straight_on,
        sketches=[Sketch(_STRAIGHT, "b1-c1W-d1A")],
        spare=True,
    ),
    Claim(
        Part.WRONG,
        "not_stop",
        when=lambda r: r.options["must_continue"],
        shows=_stops_early,
        sketches=[Sketch("X:a1 O:c1,b3", "a1-b1A")],
    ),
    Claim(
        Part.QUIZ,
        "where",
        shows=lambda s: s.taken and s.leg,
        sketches=[Sketch("X:c2 O:a2,b2", "c2-d2W", "c3 c1"), Sketch("X:b2 O:a2", "b2-c2W")],
    ),
    Claim(Part.NOTE, "row", assumed=True),
    Claim(Part.NOTE, "touched", shows=lambda s: len(s.legs) > 1, sketches=_CHAIN, assumed=True),
    joints_note(),
    Claim(
        Part.NOTE,
        "straight_on",
        when=lambda r: r.options["same_direction"],
        shows=lambda s: len(s.legs) > 1 and _could_go_straight_on(s),
        sketches=[Sketch(_STRAIGHT, "b1-c1W-d1A")],
        assumed=True,
    ),
    Claim(Part.NOTE, "endless_draw", added=True),
    Claim(
        Part.TIP,
        "strong",
        shows=lambda s: s.is_step and len(list(every_step(s))) == 8,
        sketches=[Sketch("X:c3 O:a4", "c3-d3")],
        hints=every_step,
        view="before",
    ),
    Claim(
        Part.TIP,
        "gaps",
        shows=lambda s: s.leg and s.taken > 2,
        sketches=[Sketch("X:a1 O:c1,d1,e1", "a1-b1A")],
    ),
    Claim(Part.DETAIL, "no_pass"),
    Claim(Part.EASIER, "no_chains"),
    Claim(Part.HARDER, "touch"),
    Claim(Part.MAKING, "caps"),
)
