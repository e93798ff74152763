"""When each sentence of amazons.toml is true, and what its picture must show."""

from collections.abc import Sequence

from boardpress.families.amazons.rules import Amazons
from boardpress.geometry.board import mask
from boardpress.rules.claims import Claim, Part, Sketch
from boardpress.rules.shown import Shown, farthest_ends
from boardpress.rules.tables import corners, spread


def _shoots_onwards(s: Shown[Amazons]) -> bool:
    return bool(s.shot and s.start not in (*s.shot.via, s.shot.end))


def _slides_over_arrow(s: Shown[Amazons]) -> bool:
    return bool(s.leg and not s.shot and s.is_free(s.end) and mask(s.leg.via) & s.before.pieces[2])


def _shoots_over_amazon(s: Shown[Amazons]) -> bool:
    if not (s.shot and s.end in s.rules.reach(s.start, s.free) and s.is_free(s.shot.end)):
        return False
    return bool(mask(s.shot.via) & (s.own | s.enemy) & ~(1 << s.start))


def _hems_in(s: Shown[Amazons]) -> bool:
    return bool(s.shot and s.board.neighbours[s.shot.end] & s.enemy) and _shoots_onwards(s)


def _gains_room(s: Shown[Amazons]) -> bool:
    near = s.board.neighbours
    return near[s.end].bit_count() > near[s.start].bit_count() and _shoots_onwards(s)


def _near_corners(rules: Amazons) -> int:
    return spread(corners(rules.board), rules.board.neighbours)


CLAIMS: Sequence[Claim[Amazons]] = (
    Claim(Part.START, "arrows"),
    Claim(
        Part.WIN,
        "shut_in",
        shows=lambda s: s.enemy and s.wins("no move"),
        sketches=[Sketch("X:d3 O:a1 N:a2,b2", "d3-d1/b1"), Sketch("X:c3 O:a1 N:a2,b2", "c3-c1/b1")],
        anchor=_near_corners,
    ),
    Claim(
        Part.RULE,
        "slide",
        shows=lambda s: s.leg,
        sketches=[Sketch("X:c3 O:e3", "c3-b3/c3"), Sketch("X:a1", "a1-b1/a1")],
        hints=lambda s: farthest_ends(s.board, s.start, s.rules.reach(s.start, s.free)),
        view="before",
    ),
    Claim(
        Part.RULE,
        "shoot",
        shows=_shoots_onwards,
        sketches=[Sketch("X:a1", "a1-a4/d4"), Sketch("X:a1", "a1-a3/c3"), Sketch("X:a1", "a1-a2/b2")],
        must=True,
        view="change",
    ),
    Claim(
        Part.RULE,
        "not_over",
        shows=_slides_over_arrow,
        sketches=[Sketch("X:a1 N:c1", "a1-d1"), Sketch("X:a1 N:b1", "a1-c1")],
    ),
    Claim(
        Part.RULE,
        "back",
        shows=lambda s: s.shot and s.shot.end == s.start,
        sketches=[Sketch("X:a1", "a1-d1/a1"), Sketch("X:a1", "a1-c1/a1"), Sketch("X:a1", "a1-b1/a1")],
        assumed=True,
    ),
    Claim(
        Part.WRONG,
        "not_shoot_over",
        shows=_shoots_over_amazon,
        sketches=[Sketch("X:a1 O:c3", "a1-a3/d3"), Sketch("X:a1 O:b2", "a1-a2/c2")],
    ),
    Claim(
        Part.QUIZ,
        "where",
        shows=lambda s: s.leg,
        sketches=[Sketch("X:a1 O:a2 N:c1", "a1-d4/d3", "d1 b3"), Sketch("X:a1 N:b1", "a1-c3/c2", "c1 b3")],
    ),
    Claim(Part.NOTE, "whole_move", assumed=True),
    Claim(Part.NOTE, "free_way", assumed=True),
    Claim(Part.NOTE, "holes", when=lambda r: r.holes),
    Claim(Part.NOTE, "no_draw", assumed=True),
    Claim(Part.TIP, "hem_in", shows=_hems_in, sketches=[Sketch("X:a1 O:d4 N:c4", "a1-a3/c3")]),
    Claim(Part.TIP, "room", shows=_gains_room, sketches=[Sketch("X:a1 N:b1,a2", "a1-c3/a3")]),
    Claim(Part.TIP, "fence"),
    Claim(Part.DETAIL, "either_way"),
    Claim(Part.DETAIL, "walled_off"),
    Claim(Part.EASIER, "one_each", when=lambda r: min(r.counts(r.start)) > 1),
    Claim(Part.HARDER, "touch"),
    Claim(Part.MAKING, "arrows"),
)
