"""When each sentence of international.toml is true, and what its picture must show."""

from collections.abc import Iterator, Sequence

from boardpress.families.international.rules import International
from boardpress.geometry.board import bits, union
from boardpress.rules.claims import Claim, Part, Sketch, taking_all
from boardpress.rules.effects import Crown
from boardpress.rules.shown import Band, Hint, Shown, every_step, farthest_ends


def _by_king(s: Shown[International]) -> bool:
    return bool(s.before.pieces[s.before.turn + 2] >> s.start & 1)


def _captures_backward(s: Shown[International]) -> bool:
    down = s.board.direction(s.start, s.end)[1]
    return s.taken == 1 and not _by_king(s) and down == (-1 if s.before.turn else 1)


def _takes_fewer(s: Shown[International]) -> bool:
    """Tells whether the move is a whole chain of captures, which is forbidden because another takes more."""
    return any(chain.path == s.path for chain in s.rules.chains(s.before))


def _after_crowning(s: Shown[International]) -> Iterator[Hint]:
    """The far row, and the new king's ways, as far as a close-up shows them."""
    yield Band(tuple(bits(s.rules.far_rows[s.before.turn])))
    again = s.after._replace(turn=s.before.turn)
    ends = {move.path[1] for move in s.rules.plain_moves(again) if move.path[0] == s.end}
    yield from farthest_ends(s.board, s.end, ends)


def _captures_from_afar(s: Shown[International]) -> bool:
    return bool(s.taken and s.leg and len(s.leg.via) > 1)


def _ignores_capture(s: Shown[International]) -> bool:
    return any(move.path == s.path for move in s.rules.plain_moves(s.before))


def _baits(s: Shown[International]) -> bool:
    """The only answer is to take one piece, and then the mover takes more."""
    replies = s.rules.moves(s.after)
    if s.taken or len(replies) != 1 or replies[0].taken.bit_count() != 1:
        return False
    return any(move.taken.bit_count() > 1 for move in s.rules.moves(s.rules.play(s.after, replies[0])))


def _closes_ranks(s: Shown[International]) -> bool:
    """Tells whether the piece steps right behind a friend that an enemy could have jumped."""
    threatened = s.rules.chains(s.before._replace(turn=s.after.turn))
    return s.is_step and any(chain.path[1] == s.end for chain in threatened) and not s.rules.chains(s.after)


def _has_men(rules: International) -> bool:
    return rules.has_men


_JUMP = Sketch("X:a1 O:b1", "a1xc1")

CLAIMS: Sequence[Claim[International]] = (
    Claim(Part.START, "dark_cells"),
    *taking_all(
        lambda s: s.wins("no pieces"), "no-pieces", sketches=[Sketch("X:a1,b3 O:b1", "a1xc1"), _JUMP]
    ),
    Claim(
        Part.RULE,
        "step",
        when=_has_men,
        shows=lambda s: s.is_step and not _by_king(s),
        sketches=[Sketch("X:b2 O:d3", "b2-c2"), Sketch("X:a1 O:d1", "a1-b1")],
        hints=every_step,
        view="before",
    ),
    Claim(Part.RULE, "capture", when=_has_men, shows=_captures_backward, sketches=[_JUMP], view="change"),
    Claim(
        Part.RULE,
        "most",
        shows=lambda s: s.taken > 1,
        sketches=[Sketch("X:a1 O:b1,c2,a2", "a1xc1xc3"), Sketch("X:a1 O:b1,c2", "a1xc1xc3")],
        must=True,
    ),
    Claim(
        Part.RULE,
        "crown",
        when=_has_men,
        shows=lambda s: s.story.of(Crown),
        sketches=[Sketch("X:b3 O:a2", "b3-c3"), Sketch("X:b1 O:a2", "b1-c1")],
        anchor=lambda r: union(r.far_rows),
        hints=_after_crowning,
        view="after",
    ),
    Claim(
        Part.RULE,
        "slide",
        when=lambda r: not r.has_men,
        shows=lambda s: _by_king(s) and not s.taken,
        sketches=[Sketch("K:a1 O:c2", "a1-d1")],
    ),
    Claim(
        Part.RULE,
        "from_afar",
        shows=_captures_from_afar,
        sketches=[Sketch("K:a1 O:c1", "a1xe1"), Sketch("K:a1 O:c1", "a1xd1")],
        rare=True,
    ),
    Claim(
        Part.WRONG,
        "not_fewer",
        shows=_takes_fewer,
        sketches=[Sketch("X:a1 O:b1,c2,a2", "a1xa3")],
        must=True,
        spare=True,
    ),
    Claim(
        Part.WRONG,
        "not_ignore",
        shows=_ignores_capture,
        sketches=[Sketch("X:a1 O:b1", "a1-a2", "c1"), Sketch("X:b1 O:c1", "b1-a1", "d1")],
        must=True,
        spare=True,
    ),
    Claim(
        Part.QUIZ,
        "where",
        shows=lambda s: s.taken == 1,
        sketches=[Sketch("X:a1 O:b1,a2,a3", "a1xc1"), Sketch("X:a1 O:b1,a2", "a1xc1"), _JUMP],
    ),
    Claim(Part.NOTE, "choice", assumed=True),
    Claim(Part.NOTE, "afterwards", assumed=True),
    Claim(Part.NOTE, "passing", when=_has_men, assumed=True),
    Claim(Part.NOTE, "kings", assumed=True),
    Claim(Part.NOTE, "start_kings", when=lambda r: any(r.start.pieces[2:])),
    Claim(Part.NOTE, "holes", when=lambda r: r.holes),
    Claim(Part.NOTE, "endless_draw", added=True),
    Claim(Part.TIP, "bait", shows=_baits, sketches=[Sketch("X:a2,b2,c2,d1 O:e2,d3", "c2-d2")]),
    Claim(Part.TIP, "cover", shows=_closes_ranks, sketches=[Sketch("X:b1,c2 O:d2", "b1-b2")]),
    Claim(Part.DETAIL, "forward", when=_has_men),
    Claim(Part.DETAIL, "overlooked"),
    Claim(Part.DETAIL, "same_cell"),
    Claim(Part.DETAIL, "no_pass"),
    Claim(Part.EASIER, "first_king", when=lambda r: not any(r.start.pieces[2:])),
    Claim(Part.HARDER, "touch"),
    Claim(Part.MAKING, "caps"),
    Claim(Part.MAKING, "kings"),
)
