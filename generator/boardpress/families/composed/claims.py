"""When each sentence of composed.toml is true, and what its picture must show.

Each part brings its own card. It is printed once if it reads alike for both sides, and else for each by name.
"""

from collections.abc import Sequence
from functools import partial

from boardpress.families.composed import marks, scenes, words
from boardpress.families.composed.moves import files
from boardpress.families.composed.moving import (
    chaining,
    could_do_otherwise,
    directions_of,
    falling,
    immobile,
    is_unforced,
    lacks_a_way,
    made_by,
    moving_by,
    never_goes,
    only_captures,
    other_slides,
    other_steps,
    other_takes,
    placing_by,
    tries,
    unforced,
    uses,
    wrong_way,
)
from boardpress.families.composed.parts import Side
from boardpress.families.composed.rules import Composed
from boardpress.families.composed.sides import about, either_has, for_each_with, for_sides
from boardpress.families.composed.winning import (
    blocking_scenes,
    blocks,
    can_win_for_other,
    doubtful_win_claims,
    leaves_stuck,
    lesser_win_claims,
    stuck_win_claims,
    threatens_twice,
    win_claims,
    wins_by_line,
    wins_in,
    wins_slanted,
)
from boardpress.geometry.board import bits
from boardpress.rules.claims import NO_WINNER, Claim, Part
from boardpress.rules.shown import stops, winning_bands
from boardpress.rules.tables import joints


def _fills_up(rules: Composed) -> bool:
    """Tells whether a side is stuck only on a full board, and that is a draw."""
    return rules.pencil and all(side.places_freely and side.stuck == "draw" for side in rules.sides)


def _is_small(rules: Composed) -> bool:
    """A drawn game on a larger board would take long to find, and make a poor picture."""
    return len(rules.board.sites) < 50


def _runs_out(rules: Composed) -> bool:
    """Tells whether pieces are only placed, from hands that are soon empty, and then it is a draw."""
    return rules.pencil and rules.has_hands and all(side.stuck == "draw" for side in rules.sides)


def _drops_past_gaps(rules: Composed) -> bool:
    """Tells whether pieces drop down a column that has sites both above and below a gap."""
    columns = files(rules.board) if any(side.place == "drop" for side in rules.sides) else ()
    return any(
        column & rules.playable & (1 << gap) - 1 and (column & rules.playable) >> gap
        for column in columns
        for gap in bits(column & rules.holes)
    )


def _has_gaps(rules: Composed) -> object:
    board = rules.board
    return rules.holes and not board.is_sparse and (board.has_cells or rules.holes & board.present)


def _draws_when_stuck(rules: Composed, side: Side) -> words.Facts | None:
    return {} if side.stuck == "draw" and not (_fills_up(rules) or _runs_out(rules)) else None


def _sides_making_rows(rules: Composed) -> list[Side]:
    """The sides that the page tells to make a row, on a card or in the small print."""
    doubtful = (side for side in rules.sides if rules.unreached.get((side.player, "line")) is False)
    return [*doubtful, *(side for side in rules.sides if "line" in words.ways_to_win(rules, side))]


def _has_animals(rules: Composed) -> bool:
    return any("animal" in side.parts for side in rules.sides)


def _gets_fuller(rules: Composed) -> bool:
    return any(side.places_freely for side in rules.sides)


CLAIMS: Sequence[Claim[Composed]] = (
    Claim(Part.INVITE, "shut_in", when=wins_in("shut_in")),
    Claim(Part.INVITE, "race", when=wins_in("reach", "home")),
    Claim(Part.INVITE, "line", when=wins_in("line")),
    Claim(Part.INVITE, "animals", when=_has_animals),
    *win_claims(),
    *stuck_win_claims(),
    *lesser_win_claims(),
    *for_sides(
        Part.RULE, "hand", placing_by("anywhere", True), lambda s: s.places, scenes.placing, view="change"
    ),
    *for_sides(
        Part.RULE,
        "drop_hand",
        placing_by("drop", True),
        lambda s: s.places,
        scenes.placing,
        hints=falling,
        view="change",
    ),
    *for_sides(
        Part.RULE, "place", placing_by("anywhere", False), lambda s: s.places, scenes.placing, view="change"
    ),
    *for_sides(
        Part.RULE,
        "drop",
        placing_by("drop", False),
        lambda s: s.places,
        scenes.placing,
        hints=falling,
        view="change",
    ),
    *for_sides(
        Part.RULE,
        "step",
        directions_of("step"),
        made_by("step"),
        moving_by("step"),
        hints=other_steps,
        view="before",
    ),
    *for_sides(
        Part.RULE, "slide", directions_of("slide"), made_by("slide"), moving_by("slide"), hints=other_slides
    ),
    *for_sides(Part.RULE, "hop", directions_of("hop"), made_by("hop"), moving_by("hop")),
    *for_sides(
        Part.RULE,
        "hops",
        chaining("hop", "may", "must"),
        lambda s: len(s.legs) > 1 and not s.taken,
        moving_by("hop", 2),
        only_if_seen=True,
        hints=stops,
    ),
    *for_sides(Part.RULE, "take", directions_of("take"), made_by("take"), moving_by("take"), view="change"),
    *for_sides(Part.RULE, "jump", directions_of("jump"), made_by("jump"), moving_by("jump"), view="change"),
    *for_sides(
        Part.RULE,
        "may_go_on",
        chaining("jump", "may"),
        lambda s: s.taken > 1,
        moving_by("jump", 2),
        only_if_seen=True,
        hints=stops,
    ),
    *for_sides(
        Part.RULE,
        "must_go_on",
        chaining("jump", "must"),
        lambda s: s.taken > 1,
        moving_by("jump", 2),
        only_if_seen=True,
        must=True,
    ),
    *for_sides(
        Part.RULE,
        "not_ignore",
        for_each_with(lambda side: side.must_capture and side.captures),
        lambda s: s.path in unforced(s),
        partial(scenes.beside_capture, captures=False),
        must=True,
    ),
    *for_sides(
        Part.RULE, "not_quiet", for_each_with(only_captures), lambda s: uses("step", s), tries(1), must=True
    ),
    about(
        Part.RULE,
        "slanted",
        lambda side: (
            {side.way(*row[:2]) for row in side.rows} >= {(1, 0)}
            and any(not side.way(*row[:2])[0] for row in side.rows)
        ),
        wins_slanted,
        partial(scenes.lining_up, slanted=True),
        hints=winning_bands,
        only_if_seen=True,
        tells="line",
    ),
    about(
        Part.RULE,
        "block",
        lambda side: side.line and side.place,
        blocks,
        blocking_scenes,
        only_if_seen=True,
        assumed=True,
    ),
    Claim(
        Part.RULE,
        "full",
        when=lambda r: _fills_up(r) and _is_small(r),
        shows=leaves_stuck,
        whole=True,
        view="after",
        built=scenes.drawn_game,
        tells=NO_WINNER,
    ),
    Claim(
        Part.RULE,
        "run_out",
        when=_runs_out,
        shows=leaves_stuck,
        whole=True,
        view="after",
        built=scenes.drawn_game,
        tells=NO_WINNER,
    ),
    Claim(Part.RULE, "full", when=lambda r: _fills_up(r) and not _is_small(r), tells=NO_WINNER),
    *for_sides(Part.RULE, "stuck_draws", _draws_when_stuck, tells=NO_WINNER),
    about(
        Part.RULE,
        "choose",
        lambda side: "take" in side.rays,
        lambda s: made_by("take")(s) and len(list(other_takes(s))) > 1,
        scenes.many_takes,
        hints=lambda s: (*other_takes(s), *other_steps(s)),
        view="before",
        only_if_seen=True,
        assumed=True,
    ),
    about(
        Part.RULE,
        "stuck_piece",
        lambda side: "step" in side.rays and len(side.board.sites) < 10 and not side.place,
        lambda s: s.is_step and not s.outcome and any(immobile(s)),
        lambda rules, side: (),
        hints=immobile,
        only_if_seen=True,
        assumed=True,
    ),
    about(
        Part.WRONG,
        "not_floating",
        lambda side: side.place == "drop",
        lambda s: s.places and s.is_free(s.end) and any(c.places for c in s.choices),
        partial(scenes.misplacing, onto_piece=False),
    ),
    about(
        Part.WRONG,
        "not_take_ahead",
        lambda side: (0, 1) in side.ways("step") - side.ways("take") and "take" in side.rays,
        never_goes("take", (0, 1)),
        tries(1, 0),
    ),
    about(
        Part.WRONG,
        "not_take_diagonal",
        lambda side: (
            "take" in side.rays and not side.board.staggered and not any(map(all, side.ways("take")))
        ),
        never_goes("take", (1, 1), (1, -1)),
        tries(1, 0),
    ),
    about(
        Part.WRONG,
        "not_step_back",
        lambda side: side.rays.keys() == {"step"} and all(ahead >= 0 for _, ahead in side.ways("step")),
        never_goes("step", (0, -1), (1, -1)),
        tries(1),
    ),
    about(Part.WRONG, "not_take_way", lacks_a_way("take"), wrong_way("take"), tries(1, 0)),
    about(Part.WRONG, "not_jump_way", lacks_a_way("jump", unless="hop"), wrong_way("jump"), tries(2, 0)),
    about(Part.WRONG, "not_step_way", lacks_a_way("step", unless="slide"), wrong_way("step"), tries(1)),
    about(
        Part.WRONG,
        "not_over",
        lambda side: side.rays and not {"hop", "jump"} & side.rays.keys(),
        lambda s: is_unforced(s) and uses("jump", s),
        tries(2, 0),
    ),
    about(
        Part.WRONG,
        "not_onto",
        lambda side: side.rays and "take" not in side.rays,
        lambda s: is_unforced(s) and uses("take", s),
        tries(1, 0),
    ),
    about(
        Part.WRONG,
        "not_taken",
        lambda side: side.place,
        lambda s: s.places and not s.is_free(s.end),
        partial(scenes.misplacing, onto_piece=True),
        assumed=True,
    ),
    about(
        Part.QUIZ,
        "win",
        lambda side: side.line and side.place,
        lambda s: s.places and wins_by_line(s),
        partial(scenes.lining_up, slanted=True, gap=1),
    ),
    about(
        Part.QUIZ,
        "take",
        lambda side: "take" in side.rays,
        made_by("take"),
        partial(scenes.surrounded, part="take"),
    ),
    about(
        Part.QUIZ,
        "jump",
        lambda side: "jump" in side.rays,
        made_by("jump"),
        partial(scenes.surrounded, part="jump"),
    ),
    about(
        Part.QUIZ, "where", lambda side: side.rays, lambda s: s.legs and s.is_free(s.end), scenes.hemmed_in
    ),
    Claim(Part.NOTE, "turns", assumed=True),
    *doubtful_win_claims(),
    Claim(
        Part.NOTE,
        "joints",
        when=lambda r: (
            joints(r.board) and any(side.line or side.rays.keys() - {"step", "take"} for side in r.sides)
        ),
    ),
    Claim(Part.NOTE, "forward", when=either_has(marks.looks_forward), assumed=True),
    Claim(Part.NOTE, "lines", when=lambda r: not r.board.has_cells and not r.pencil, assumed=True),
    Claim(Part.NOTE, "gaps", when=lambda r: _has_gaps(r) and not _drops_past_gaps(r)),
    Claim(Part.NOTE, "falls_past", when=_drops_past_gaps),
    Claim(Part.NOTE, "other_gaps", when=lambda r: _has_gaps(r) and _drops_past_gaps(r)),
    Claim(
        Part.NOTE, "no_falling", when=lambda r: not r.pencil and any(side.place == "drop" for side in r.sides)
    ),
    Claim(
        Part.NOTE,
        "longer",
        when=lambda r: any(len(line) > side.line for side in _sides_making_rows(r) for line in r.board.lines),
        assumed=True,
    ),
    Claim(Part.NOTE, "touching", when=_sides_making_rows, assumed=True),
    *for_sides(Part.NOTE, "hand_first", for_each_with(lambda side: side.hand), assumed=True),
    Claim(
        Part.NOTE, "hand_counts", when=lambda r: r.has_hands and any(side.leaving >= 0 for side in r.sides)
    ),
    *for_sides(
        Part.NOTE,
        "optional",
        for_each_with(lambda side: side.captures and not (side.must_capture or only_captures(side))),
        could_do_otherwise,
        partial(scenes.beside_capture, captures=True),
        assumed=True,
    ),
    *for_sides(Part.NOTE, "one_jump", chaining("jump", "never"), assumed=True),
    *for_sides(Part.NOTE, "one_hop", chaining("hop", "never"), assumed=True),
    Claim(
        Part.NOTE,
        "at_once",
        when=either_has(lambda side: "jump" in side.rays and side.chains != "never"),
        assumed=True,
    ),
    Claim(
        Part.NOTE,
        "hop_start",
        when=either_has(lambda side: "hop" in side.rays and side.chains != "never"),
        assumed=True,
    ),
    Claim(
        Part.NOTE,
        "unmixed",
        when=either_has(lambda side: {"hop", "jump"} <= side.rays.keys() and side.chains != "never"),
    ),
    Claim(Part.NOTE, "mover_first", when=can_win_for_other),
    Claim(Part.NOTE, "endless", when=lambda r: r.can_cycle and not _gets_fuller(r), added=True),
    Claim(Part.NOTE, "endless_fuller", when=lambda r: r.can_cycle and _gets_fuller(r), added=True),
    about(Part.TIP, "look", lambda side: side.line and side.place, blocks, blocking_scenes),
    about(
        Part.TIP,
        "twice",
        lambda side: side.line and len(side.board.sites) < 50,
        threatens_twice,
        lambda rules, side: (),
    ),
    about(
        Part.TIP,
        "room",
        lambda side: "step" in side.rays,
        made_by("step"),
        moving_by("step"),
        hints=other_steps,
        view="before",
    ),
    about(Part.TIP, "danger", lambda side: side.captures, lambda s: s.taken == 1, scenes.capturing),
    Claim(
        Part.TIP,
        "together",
        when=lambda r: any(
            "shut_in" in words.ways_to_win(r, side) and count > 2 and r.most[1 - side.player] == 1
            for side, count in zip(r.sides, r.most)
        ),
    ),
    Claim(Part.DETAIL, "swap", when=lambda r: r.sides_differ),
    Claim(Part.EASIER, "warn"),
    Claim(Part.HARDER, "touch"),
    Claim(Part.MAKING, "pencil", when=lambda r: r.pencil),
    Claim(Part.MAKING, "caps", when=lambda r: not r.pencil),
    Claim(Part.MAKING, "animals", when=_has_animals),
)
