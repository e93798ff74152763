"""When each sentence of flipping.toml is true, and what its picture must show."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from boardpress.families.flipping.rules import Flipping
from boardpress.geometry.board import Line, bits, union
from boardpress.rules.claims import (
    NO_WINNER,
    Claim,
    Part,
    Sketch,
    equal_scores,
    highest_score,
    joints_note,
    lines_note,
)
from boardpress.rules.shown import Band, Hint, Shown, winning_bands
from boardpress.rules.tables import breaks, corners


def _rows(s: Shown[Flipping]) -> list[Line]:
    """Each trapped row, with the mover's discs at both its ends."""
    rows = []
    for ray in s.board.rays[s.start].values():
        run = list(takewhile(lambda site: s.story.turned >> site & 1, ray))
        rows += [(s.start, *ray[: len(run) + 1])] if run else []
    return rows


def _bands(s: Shown[Flipping]) -> Iterator[Hint]:
    return map(Band, _rows(s))


def _leaves_a_trapped_disc(s: Shown[Flipping]) -> bool:
    """A disc lies between a turned one and another of the mover's, and stays as it is."""
    own, stays = s.rules.owned(s.after, s.before.turn), s.enemy & ~s.story.turned
    rays = (ray for site in bits(s.story.turned) for ray in s.board.rays[site].values())
    return any(len(ray) > 1 and stays >> ray[0] & 1 and own >> ray[1] & 1 for ray in rays)


def _has_gap(s: Shown[Flipping]) -> bool:
    """Only empty sites keep the new disc from trapping a row."""
    for ray in s.board.rays[s.start].values():
        between = list(takewhile(lambda site: not s.is_own(site), ray))
        if len(between) < len(ray) and any(map(s.is_enemy, between)) and any(map(s.is_free, between)):
            return s.places and s.is_free(s.start)
    return False


def _corners(rules: Flipping) -> int:
    """Returns the corners whose discs are safe.

    A star has none, since discs on its inner corners can be turned.
    """
    board = rules.board
    return 0 if board.tips or corners(board) & rules.holes or min(board.size) < 3 else corners(board)


def _takes_corner(s: Shown[Flipping]) -> bool:
    return bool(s.turned and _corners(s.rules) >> s.start & 1)


def _by_line(rules: Flipping) -> bool:
    return bool(rules.options["win"] == "line")


_ROW = (Sketch("X:a2 O:b2,c2", "d2"), Sketch("X:a1 O:b1", "c1"))

CLAIMS: Sequence[Claim[Flipping]] = (
    highest_score(when=lambda r: not _by_line(r)),
    equal_scores(lambda r: not _by_line(r)),
    Claim(
        Part.WIN,
        "line",
        when=_by_line,
        shows=lambda s: s.wins("full line"),
        hints=winning_bands,
        view="after",
        whole=True,
    ),
    Claim(Part.ALSO, "no_line", added=True, tells=NO_WINNER),
    Claim(Part.RULE, "trap", shows=lambda s: s.turned, sketches=_ROW, hints=_bands, view="change"),
    Claim(Part.RULE, "turn", shows=lambda s: s.turned, sketches=_ROW, hints=_bands, assumed=True),
    Claim(
        Part.RULE,
        "turn_many",
        shows=lambda s: s.turned and len(_rows(s)) > 1,
        sketches=[Sketch("X:e1,a3,d4 O:b1,c1,d1,a2,b2,c3", "a1"), Sketch("X:d1,a3 O:b1,c1,a2", "a1")],
        hints=_bands,
        only_if_seen=True,
        view="change",
    ),
    Claim(
        Part.RULE,
        "no_more",
        shows=_leaves_a_trapped_disc,
        sketches=[Sketch("X:a1,c3 O:b1,c1,c2", "d1")],
        hints=_bands,
        only_if_seen=True,
        view="change",
    ),
    Claim(Part.WRONG, "not_gap", shows=_has_gap, sketches=[Sketch("X:a2 O:b2", "d2")], must=True, spare=True),
    Claim(Part.QUIZ, "where", shows=lambda s: s.turned, sketches=[Sketch("X:a1,c1 O:b2,c3", "d4", "a3 c4")]),
    Claim(Part.NOTE, "shared", assumed=True),
    lines_note(),
    Claim(Part.NOTE, "holes", when=lambda r: breaks(r.board, r.holes) & r.board.absent),
    Claim(Part.NOTE, "early", when=lambda r: not _by_line(r), assumed=True),
    Claim(Part.NOTE, "short_lines", when=lambda r: _by_line(r) and r.holes),
    joints_note(),
    Claim(Part.TIP, "corner", shows=_takes_corner, sketches=[Sketch("X:d1 O:b1,c1", "a1")], anchor=_corners),
    Claim(
        Part.TIP,
        "beside_corner",
        when=lambda r: not _by_line(r),
        shows=_takes_corner,
        sketches=[Sketch("X:c3 O:b2", "a1")],
        anchor=_corners,
    ),
    Claim(Part.TIP, "corner_lines", when=lambda r: _by_line(r) and _corners(r) & union(r.winning_lines)),
    Claim(Part.EASIER, "show"),
    Claim(Part.HARDER, "fewest", when=lambda r: not _by_line(r)),
    Claim(Part.HARDER, "touch", when=_by_line),
    Claim(Part.MAKING, "two_sided"),
)
