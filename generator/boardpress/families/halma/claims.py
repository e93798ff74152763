"""When each sentence of halma.toml is true, and what its picture must show."""

from collections.abc import Iterator, Sequence

from boardpress.families.halma.rules import Halma
from boardpress.geometry.board import bits, mask, union
from boardpress.rules.claims import Claim, Part, Sketch, joints_note, lines_note
from boardpress.rules.model import Position
from boardpress.rules.nearing import homing
from boardpress.rules.shown import Count, Hint, Shown, counted, every_step, stops, the_winners


def _leg_lengths(s: Shown[Halma]) -> list[int]:
    """How many sites each leg spans."""
    return [len(leg.via) + 1 for leg in s.legs]


def _hurdles(s: Shown[Halma]) -> list[int]:
    return [site for leg in s.legs for site in leg.via if not s.is_free(site) and site != s.start]


def _hops(s: Shown[Halma]) -> bool:
    return _leg_lengths(s) == [2]


def _hops_on(s: Shown[Halma]) -> bool:
    return len(s.legs) > 1 and set(_leg_lengths(s)) == {2}


def _is_mirror(s: Shown[Halma]) -> bool:
    return bool(s.leg) and _leg_lengths(s)[0] > 2


def _gaps(s: Shown[Halma]) -> Iterator[Hint]:
    via = s.legs[0].via
    middle = via.index(_hurdles(s)[0])
    yield from counted(via[:middle])
    yield from counted(via[middle + 1 :])


def _tries_jump(s: Shown[Halma]) -> bool:
    return (
        s.is_straight and s.is_own(s.start) and s.is_free(s.end) and not mask(s.legs[0].via) & s.rules.holes
    )


def _is_uneven(s: Shown[Halma]) -> bool:
    return (
        _tries_jump(s)
        and len(_hurdles(s)) == 1
        and 2 * s.legs[0].via.index(_hurdles(s)[0]) + 1 != len(s.legs[0].via)
    )


def _last_move(rules: Halma) -> Iterator[tuple[Position, str]]:
    """All of a player's pieces are deep in the goal, but for one that steps in."""
    for player, (goal, count) in enumerate(zip(rules.goals, rules.counts(rules.start))):
        depth = rules.races[player].distances(rules.races[player].tip)
        home = sorted(bits(goal), key=depth.__getitem__)[:count]
        for end in reversed(home):
            for start in bits(rules.board.neighbours[end] & rules.playable & ~goal):
                own = mask(home) ^ 1 << end ^ 1 << start
                pieces = tuple(own if n == player else 0 for n in range(len(rules.players)))
                yield Position(pieces, player), "-".join(rules.board.sites[n].name for n in (start, end))


def _lettered(s: Shown[Halma]) -> Iterator[Hint]:
    x, y = s.board.sites[s.start].point
    patch = (
        n
        for n in bits(s.rules.playable)
        if max(abs(s.board.sites[n].point[0] - x), abs(s.board.sites[n].point[1] - y)) < 2.1
    )
    return (Count(site, "ABCD"[s.rules.kind(site)]) for site in patch)


def _kinds_match(rules: Halma) -> bool:
    return all(rules.kinds(camp) == rules.kinds(goal) for camp, goal in zip(rules.start.pieces, rules.goals))


def _kinds_lack(rules: Halma) -> bool:
    """Tells whether every camp has more pieces of some kind than its goal has sites of that kind."""
    return all(rules.kinds(camp) - rules.kinds(goal) for camp, goal in zip(rules.start.pieces, rules.goals))


def _can_be_blocked(rules: Halma) -> bool:
    counts = rules.counts(rules.start)
    sizes = (goal.bit_count() for goal in rules.goals)
    return any(2 * (count - 1) > size and size <= sum(counts) for count, size in zip(counts, sizes))


def _mirrors(rules: Halma) -> bool:
    return bool(rules.options["mirror"])


_MIRROR = (Sketch("X:a1 O:c3", "a1-e5"), Sketch("X:a1 O:c1", "a1-e1"))
_ZIGZAG = Sketch("X:a1,b1 O:d2", "a1-e3")  # shows that jumps go diagonally too
_LADDER = (Sketch("X:a1,b1 O:c2", "a1-c3"), Sketch("X:a1,b1 O:d1", "a1-e1"))


def _blocked_goal(rules: Halma) -> Iterator[tuple[Position, str]]:
    """The last move into a goal whose tip another player's piece has never left."""
    for position, move in _last_move(rules):
        player, pieces = position.turn, list(position.pieces)
        depth = rules.races[player].distances(rules.races[player].tip)
        tip = 1 << min(bits(rules.goals[player]), key=depth.__getitem__)
        pieces[player] &= ~tip
        pieces[player - 1] = tip
        outside = rules.playable & ~union(rules.goals) & ~pieces[player]
        pieces[player] |= mask(sorted(bits(outside), key=depth.__getitem__)[:1])
        yield position._replace(pieces=tuple(pieces)), move


CLAIMS: Sequence[Claim[Halma]] = (
    Claim(Part.START, "clockwise", when=lambda r: len(r.players) > 2 and r.sit_clockwise()),
    Claim(Part.START, "order", when=lambda r: len(r.players) > 2 and not r.sit_clockwise()),
    Claim(
        Part.WIN,
        "home",
        shows=lambda s: s.wins("all home"),
        built=_last_move,
        nearing=lambda r, winner, attempt: homing(r, winner, r.goals[winner]),
        focus=the_winners,
    ),
    Claim(
        Part.WIN,
        "blocked",
        when=_can_be_blocked,
        shows=lambda s: s.wins("goal full"),
        built=_blocked_goal,
        focus=the_winners,
        added=True,
        lesser=True,
        tells="goal full",
    ),
    Claim(
        Part.RULE,
        "step",
        shows=lambda s: s.is_step,
        sketches=[Sketch("X:b2", "b2-c2")],
        hints=every_step,
        view="before",
    ),
    Claim(Part.RULE, "hop", shows=_hops, sketches=[Sketch("X:a1 O:b1", "a1-c1")]),
    Claim(
        Part.RULE, "mirror", when=_mirrors, shows=_is_mirror, sketches=_MIRROR, hints=_gaps, only_if_seen=True
    ),
    Claim(
        Part.RULE,
        "hops",
        shows=_hops_on,
        or_shows=lambda s: len(s.legs) > 1,
        sketches=[_ZIGZAG, *_LADDER],
        hints=stops,
        only_if_seen=True,
    ),
    Claim(
        Part.RULE,
        "own",
        shows=lambda s: _hops(s) and s.is_own(_hurdles(s)[0]),
        sketches=[Sketch("X:a1,a2", "a1-a3")],
        only_if_seen=True,
        assumed=True,
    ),
    Claim(
        Part.WRONG,
        "not_uneven",
        when=_mirrors,
        shows=lambda s: _is_uneven(s) and max(map(len, s.board.lines)) > 4,
        sketches=[Sketch("X:a1 O:c1", "a1-d1")],
    ),
    Claim(
        Part.WRONG,
        "not_two",
        shows=lambda s: _tries_jump(s) and len(_hurdles(s)) == 2,
        sketches=[Sketch("X:a1,b1 O:c1", "a1-d1")],
    ),
    Claim(
        Part.QUIZ,
        "where_mirror",
        when=_mirrors,
        shows=lambda s: _leg_lengths(s) == [4],
        sketches=[Sketch("X:a1 O:c1,a3", "a1-e1", "d1 a4")],
    ),
    Claim(Part.QUIZ, "where", shows=_hops, sketches=[Sketch("X:b1,b2 O:c1,b3", "b1-d1", "b4 a2")]),
    Claim(Part.NOTE, "either", assumed=True),
    lines_note(),
    Claim(Part.NOTE, "pass", assumed=True),
    joints_note(),
    Claim(Part.NOTE, "endless", added=True),
    Claim(
        Part.TIP,
        "ladder",
        shows=lambda s: len(s.legs) > 1,
        sketches=[Sketch("X:a1,b1,d1,e2", "a1-e3"), *_LADDER],
    ),
    Claim(
        Part.TIP,
        "shared_ladder",
        shows=lambda s: len(s.legs) > 1 and all(map(s.is_enemy, _hurdles(s))),
        sketches=[Sketch("X:a1 O:b1,c2", "a1-c3")],
    ),
    Claim(Part.TIP, "straggler", when=lambda r: not _mirrors(r) and min(r.counts(r.start)) > 1),
    Claim(
        Part.INSIGHT,
        "kinds",
        when=lambda r: not r.board.is_sparse,
        shows=lambda s: (
            len({hint.text for hint in _lettered(s) if isinstance(hint, Count)}) == 4 and _hops(s)
        ),
        sketches=[Sketch("X:a1,b1", "a1-c1")],
        hints=_lettered,
        view="sites",
    ),
    Claim(Part.ALSO, "kinds_match", when=_kinds_match),
    Claim(Part.ALSO, "kinds_lack", when=_kinds_lack),
    Claim(Part.DETAIL, "opposite", when=lambda r: r.goals == r.opposite and r.has_corner_goals),
    Claim(Part.DETAIL, "camps"),
    Claim(Part.DETAIL, "finger", when=_mirrors, shows=_is_mirror, sketches=_MIRROR),
    Claim(Part.EASIER, "first_three", when=lambda r: min(r.counts(r.start)) > 3),
    Claim(Part.HARDER, "touch"),
    Claim(Part.MAKING, "colours"),
)
