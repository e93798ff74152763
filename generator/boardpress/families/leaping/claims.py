"""When each sentence of leaping.toml is true, and what its picture must show."""

import math
from collections.abc import Callable, Iterator, Sequence

from boardpress.families.leaping.rules import Leaping
from boardpress.families.leaping.ways import goes_one_way, way_of
from boardpress.geometry.board import bits, union
from boardpress.rules.claims import Claim, Part, Sketch, joints_note, taking_all
from boardpress.rules.effects import Crown
from boardpress.rules.model import Position
from boardpress.rules.nearing import PIECE, Lack, arriving, hunting
from boardpress.rules.shown import Band, Hint, Option, Shown, counted, every_step, the_move
from boardpress.rules.tables import corners, spread


def _kings(s: Shown[Leaping]) -> int:
    return s.before.pieces[s.before.turn + 2]


def _by_man(s: Shown[Leaping]) -> bool:
    """Tells whether a man moves. The cards give the directions of men, unless the game has only kings."""
    return not (_kings(s) >> s.start & 1 and s.rules.has_men)


def _captures(s: Shown[Leaping]) -> bool:
    return s.taken == 1 and _by_man(s)


def _could_step_instead(s: Shown[Leaping]) -> bool:
    return bool(s.taken) and s.paths_with(must_capture=False) != s.paths_with(must_capture=True)


def _ignores_capture(s: Shown[Leaping]) -> bool:
    return s.is_step and s.is_legal_with(must_capture=False)


def _jumps_on(s: Shown[Leaping]) -> bool:
    return len(s.legs) > 1 and any(path[: len(s.path)] == s.path for path in s.paths_with(chains=True))


def _is_plain_jump(s: Shown[Leaping]) -> bool:
    return bool(s.leg and len(s.leg.via) == 1 and s.is_own(s.start) and s.is_free(s.end))


def _enters_own_house(s: Shown[Leaping]) -> bool:
    jumps = _is_plain_jump(s) and s.is_enemy(s.legs[0].via[0])
    return bool(s.rules.houses[s.before.turn] >> s.end & 1) and (jumps or (s.is_step and s.is_own(s.start)))


def _goes_back(s: Shown[Leaping]) -> bool:
    rows = s.board.sites[s.end].coord[1] - s.board.sites[s.start].coord[1]
    return rows < 0 if s.before.turn else rows > 0


def _steps_back(s: Shown[Leaping]) -> bool:
    return s.is_step and _goes_back(s) and s.is_legal_with(steps="all")


def _on_far_row(s: Shown[Leaping]) -> bool:
    return s.is_step and s.is_legal_with(far_row_steps=True)


def _after_crowning(s: Shown[Leaping]) -> Iterator[Hint]:
    near = s.board.neighbours[s.end] & (s.free | 1 << s.start)
    yield from _far_row(s)
    yield from (Option(s.end, site) for site in bits(near))


def _far_row(s: Shown[Leaping]) -> Iterator[Hint]:
    yield Band(tuple(bits(s.rules.far_rows[s.before.turn])))


def _wins_on_star(s: Shown[Leaping]) -> bool:
    """Tells whether the move wins on the star: by placing a side's only piece, or else by moving."""
    return s.wins("winning cell") and s.places == _places_only_piece(s.rules)


def _places_only_piece(rules: Leaping) -> bool:
    return bool(rules.start.extra) and max(rules.material(rules.start)) == 1


def _last_placement(rules: Leaping) -> Iterator[tuple[Position, str]]:
    """Each side's opening placement on the star, straight away or after the other's."""
    positions = [rules.start, *(rules.play(rules.start, move) for move in rules.moves(rules.start)[:2])]
    return ((position, name) for position in positions for name in rules.board.names(rules.winning))


def _third_placement(rules: Leaping) -> Iterator[tuple[Position, str]]:
    position = rules.start
    for spread_out in (4, -4, 4)[: sum(rules.start.extra) - 1]:
        moves = rules.moves(position)
        if not moves:
            return
        move = moves[spread_out % len(moves)]
        last, position = (position, rules.notation(move)), rules.play(position, move)
    yield last


def _sheltered(rules: Leaping) -> int:
    return corners(rules.board) & rules.playable & ~union(rules.houses) if min(rules.board.size) > 1 else 0


def _baits(s: Shown[Leaping]) -> bool:
    """Tells whether the only reply is to take the piece, after which the mover takes at least as many."""
    replies = s.rules.moves(s.after)
    if not (s.is_step and len(replies) == 1 and replies[0].taken):
        return False
    most = max(
        (move.taken.bit_count() for move in s.rules.moves(s.rules.play(s.after, replies[0]))), default=0
    )
    return most >= replies[0].taken.bit_count()


def _jumps_fewer_ways(rules: Leaping) -> bool:
    """Tells whether a piece jumps in fewer directions than it steps in, or than a child would expect."""
    forward_only = rules.jump_ways == rules.step_ways and goes_one_way(rules.jump_ways)
    return bool(rules.jump_ways) and (rules.jump_ways < rules.step_ways or forward_only)


def _jumps_more_ways(rules: Leaping) -> bool:
    return not rules.jump_ways <= rules.step_ways


def _jumps_where_no_step_goes(s: Shown[Leaping]) -> bool:
    across, down = s.board.direction(s.start, s.end)
    return _captures(s) and way_of(across, down if s.before.turn else -down) not in s.rules.step_ways


def _has_goal(rules: Leaping) -> bool:
    return _has_houses(rules) or _has_star(rules)


def _has_houses(rules: Leaping) -> bool:
    return any(rules.houses) and rules.can_win("house")


def _has_star(rules: Leaping) -> bool:
    return bool(rules.winning) and rules.can_win("winning-cell")


def _nearing_star(rules: Leaping, winner: int, attempt: int) -> Lack:
    """The winner first gives away all its pieces but one."""
    giving, going = hunting(rules, 1 - winner, attempt), arriving(rules, winner, rules.winning)

    def lack(position: Position) -> float:
        if rules.material(position)[winner] > 1:
            return giving(position)
        return going(position) - PIECE * rules.material(rules.start)[1 - winner]

    return lack


def _turns(s: Shown[Leaping]) -> bool:
    return len({s.board.direction(leg.start, leg.end) for leg in s.legs}) > 1 and s.taken > 1


def _far_rows(rules: Leaping) -> int:
    return union(rules.far_rows)


def _option(name: str, value: bool = True) -> Callable[[Leaping], bool]:
    return lambda rules: bool(rules.options[name]) == value


_STEP = (Sketch("X:b2 O:d3", "b2-c2"), Sketch("X:b2 O:d1", "b2-c2"), Sketch("X:a1 O:d1", "a1-b1"))
_JUMP = (Sketch("X:a1 O:b1", "a1xc1"),)
_CHAIN = (Sketch("X:a1 O:b1,c2", "a1xc1xc3"), Sketch("X:a1 O:b1,d1", "a1xc1xe1"))
_CHOICE = (Sketch("X:b1 O:c1", "b1xd1"), Sketch("X:a1 O:b1", "a1xc1"))
_IGNORED = (Sketch("X:a1 O:b1", "a1-a2", "c1"), Sketch("X:b1 O:c1", "b1-a1", "d1"))


def _with_two_left(s: Shown[Leaping]) -> Iterator[Shown[Leaping]]:
    """The same move by a side that has one more piece, so that it does not win."""
    rules, sites = s.rules, s.board.sites
    spare = bits(s.free & ~s.story.touched)
    for site in sorted(spare, key=lambda n: round(math.dist(sites[n].point, sites[s.end].point), 6)):
        cells = rules.cells(s.before)
        cells[site] = cells[s.start]
        position = rules.position(cells, s.before.turn, rules.hand(s.before) or None)
        others = (Shown.of(rules, position, move) for move in rules.moves(position) if move.path == s.path)
        yield from (other for other in others if not other.outcome and rules.has_pieces_for(position))


def _own_counted(s: Shown[Leaping]) -> Iterator[Hint]:
    return counted((s.start, *bits(s.own & ~(1 << s.start))))


CLAIMS: Sequence[Claim[Leaping]] = (
    Claim(Part.INVITE, "crown", when=lambda r: r.crowns),
    Claim(Part.INVITE, "star", when=_has_star),
    Claim(Part.INVITE, "house", when=_has_houses),
    Claim(Part.START, "dark_cells", when=lambda r: r.board.dark),
    Claim(
        Part.WIN,
        "house",
        when=_has_houses,
        shows=lambda s: s.wins("house"),
        wins_by="house",
        nearing=lambda r, winner, attempt: arriving(r, winner, r.houses[1 - winner]),
        focus=the_move,
        sketches=[Sketch("X:a1 O:c2", "a1-b1"), Sketch("X:a1 O:b1,c2", "a1xc1")],
        anchor=lambda r: union(r.houses),
    ),
    Claim(
        Part.WIN,
        "last_piece",
        when=lambda r: _has_star(r) and not _places_only_piece(r),
        shows=_wins_on_star,
        wins_by="winning-cell",
        nearing=_nearing_star,
        sketches=[Sketch("X:c2 O:a1,a3", "c2-d2"), Sketch("X:a1 O:d1", "a1-b1")],
        anchor=lambda r: r.winning,
        otherwise=_with_two_left,
        hints=_own_counted,
    ),
    Claim(
        Part.WIN,
        "only_piece",
        when=lambda r: _has_star(r) and _places_only_piece(r),
        shows=_wins_on_star,
        or_shows=lambda s: s.wins("winning cell"),
        wins_by="winning-cell",
        nearing=_nearing_star,
        built=_last_placement,
    ),
    *taking_all(
        lambda s: s.wins("no pieces"),
        "no-pieces",
        lambda r: r.jump_ways,
        sketches=[Sketch("X:a1,b3 O:b1", "a1xc1"), *_JUMP],
    ),
    Claim(
        Part.RULE,
        "place",
        when=lambda r: r.start.extra,
        shows=lambda s: s.places,
        built=_third_placement,
        view="change",
    ),
    Claim(
        Part.RULE,
        "step",
        when=lambda r: r.step_ways,
        shows=lambda s: s.is_step and _by_man(s),
        sketches=_STEP,
        hints=every_step,
        view="before",
    ),
    Claim(Part.RULE, "capture", when=lambda r: r.jump_ways, shows=_captures, sketches=_JUMP, view="change"),
    Claim(Part.ALSO, "jumps", when=_jumps_fewer_ways),
    Claim(
        Part.ALSO,
        "must",
        when=_option("must_capture"),
        shows=_could_step_instead,
        sketches=_CHOICE,
        must=True,
    ),
    Claim(
        Part.RULE,
        "chain",
        when=_option("chains"),
        shows=lambda s: s.taken > 1,
        sketches=_CHAIN,
        only_if_seen=True,
        must=True,
    ),
    Claim(
        Part.RULE,
        "crown",
        when=lambda r: r.crowns,
        shows=lambda s: s.story.of(Crown),
        sketches=[Sketch("X:b1 O:a2", "b1-c1"), *_STEP],
        anchor=_far_rows,
        hints=_after_crowning,
        view="after",
    ),
    Claim(
        Part.RULE,
        "back",
        when=_jumps_more_ways,
        shows=_jumps_where_no_step_goes,
        sketches=_JUMP,
        only_if_seen=True,
    ),
    Claim(
        Part.RULE,
        "not_far_row",
        when=lambda r: not r.options["far_row_steps"] and not r.options["kings"],
        shows=_on_far_row,
        hints=_far_row,
        sketches=[
            Sketch("X:b1,a3 O:d3", "b1-c1"),
            Sketch("X:a1,b2 O:d2", "a1-b1"),
            Sketch("X:a1,a2 O:c1", "a1-b1"),
        ],
        anchor=lambda r: spread(_far_rows(r), r.board.neighbours),
        only_if_seen=True,
    ),
    Claim(
        Part.WRONG,
        "not_star",
        when=lambda r: r.banned and r.start.extra,
        shows=lambda s: s.is_legal_with(winning_opening=True),
        built=_last_placement,
        spare=True,
    ),
    Claim(
        Part.WRONG,
        "not_house",
        when=lambda r: any(r.houses),
        shows=_enters_own_house,
        sketches=[Sketch("X:a1 O:c2", "a1-b1"), *_JUMP],
        anchor=lambda r: union(r.houses),
        spare=True,
    ),
    Claim(
        Part.WRONG, "not_chain", when=_option("chains", False), shows=_jumps_on, sketches=_CHAIN, spare=True
    ),
    Claim(
        Part.WRONG,
        "not_ignore",
        when=_option("must_capture"),
        shows=_ignores_capture,
        sketches=_IGNORED,
        must=True,
        spare=True,
    ),
    Claim(
        Part.WRONG, "not_back", when=lambda r: goes_one_way(r.step_ways), shows=_steps_back, sketches=_STEP
    ),
    Claim(
        Part.WRONG,
        "not_own",
        shows=lambda s: _is_plain_jump(s) and s.is_own(s.legs[0].via[0]),
        sketches=[Sketch("X:a1,b1 O:c3", "a1-c1"), Sketch("X:a1,b1 O:e1", "a1-c1")],
        assumed=True,
    ),
    Claim(
        Part.QUIZ,
        "where",
        shows=lambda s: s.taken == 1,
        sketches=[Sketch("X:a1 O:b1,a2,a3", "a1xc1"), Sketch("X:a1 O:b1,a2", "a1xc1"), *_JUMP],
    ),
    Claim(
        Part.NOTE,
        "jump_ways",
        when=lambda r: r.jump_ways and r.jump_ways == r.step_ways and not _jumps_fewer_ways(r),
        assumed=True,
    ),
    Claim(
        Part.NOTE,
        "choice",
        when=_option("must_capture"),
        shows=_could_step_instead,
        sketches=_CHOICE,
        assumed=True,
    ),
    Claim(
        Part.NOTE,
        "optional",
        when=_option("must_capture", False),
        shows=_could_step_instead,
        sketches=_CHOICE,
        assumed=True,
    ),
    Claim(
        Part.NOTE,
        "at_once",
        when=lambda r: r.options["chains"] and r.jump_ways != {"side"} and not goes_one_way(r.jump_ways),
        shows=_turns,
        sketches=_CHAIN,
        assumed=True,
    ),
    Claim(Part.NOTE, "house_wins", when=lambda r: r.might_win("house")),
    Claim(Part.NOTE, "star_wins", when=lambda r: r.might_win("winning-cell")),
    Claim(Part.NOTE, "placed_king", when=lambda r: r.crowns and r.start.extra),
    Claim(Part.NOTE, "start_kings", when=lambda r: r.crowns and any(r.start.pieces[2:])),
    Claim(Part.NOTE, "no_house_placing", when=lambda r: r.start.extra and any(r.houses)),
    Claim(Part.NOTE, "house_ends", when=lambda r: any(r.houses), assumed=True),
    Claim(
        Part.NOTE, "star_standing", when=lambda r: r.winning and max(r.material(r.start)) > 1, assumed=True
    ),
    Claim(Part.NOTE, "star_moving", when=lambda r: r.winning and _places_only_piece(r)),
    joints_note(),
    Claim(Part.NOTE, "endless_draw", added=True),
    Claim(
        Part.TIP,
        "bait",
        when=_option("must_capture"),
        shows=_baits,
        sketches=[Sketch("X:a1,b1,c1 O:e1,c3", "c1-d1")],
    ),
    Claim(Part.TIP, "look", when=lambda r: not r.options["must_capture"] and r.jump_ways),
    Claim(
        Part.TIP,
        "corner",
        when=lambda r: r.jump_ways,
        shows=lambda s: s.is_step and _sheltered(s.rules) >> s.start & 1,
        view="before",
        sketches=[Sketch("X:a1 O:c2", "a1-b1"), Sketch("X:a1 O:d1", "a1-b1")],
        anchor=lambda r: spread(_sheltered(r), r.board.neighbours),
    ),
    Claim(Part.TIP, "guards", when=lambda r: _has_houses(r) and min(r.material(r.start)) > 1),
    Claim(Part.TIP, "watch_star", when=lambda r: _has_star(r) and max(r.material(r.start)) > 1),
    Claim(Part.DETAIL, "forward", when=lambda r: r.looks_forward),
    Claim(
        Part.DETAIL, "overlooked", when=_option("must_capture"), shows=_could_step_instead, sketches=_CHOICE
    ),
    Claim(
        Part.DETAIL,
        "even_if_winning",
        when=lambda r: r.options["must_capture"] and _has_goal(r),
        shows=_could_step_instead,
        sketches=_CHOICE,
    ),
    Claim(Part.DETAIL, "star_open", when=lambda r: r.winning),
    Claim(Part.DETAIL, "after_placing", when=lambda r: r.start.extra),
    Claim(Part.DETAIL, "no_pass"),
    Claim(Part.EASIER, "first_two", when=lambda r: r.jump_ways and min(r.material(r.start)) > 2),
    Claim(Part.HARDER, "touch"),
    Claim(Part.MAKING, "caps"),
    Claim(Part.MAKING, "kings", when=lambda r: r.crowns),
)
