"""The cards that tell how to win."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from boardpress.families.composed import nearing, scenes, words
from boardpress.families.composed.parts import Side
from boardpress.families.composed.rules import Composed
from boardpress.families.composed.sides import Says, Scenes, for_sides, mover_of
from boardpress.families.composed.words import Facts
from boardpress.geometry.board import bits, mask
from boardpress.rules.claims import STUCK_WINS, Claim, Part
from boardpress.rules.cornering import cornering
from boardpress.rules.model import Position
from boardpress.rules.nearing import Nearing, hunting
from boardpress.rules.shown import (
    Goal,
    Hint,
    Shown,
    counted,
    the_move,
    the_others,
    the_winners,
    winning_bands,
)


def _wins_by(kind: str) -> Says:
    def says(rules: Composed, side: Side) -> Facts | None:
        return {"goal": words.goal(rules, side, kind)} if kind in words.ways_to_win(rules, side) else None

    return says


def _goal_row(s: Shown[Composed]) -> Iterator[Hint]:
    if mover_of(s).to_far_row:
        yield from map(Goal, bits(mover_of(s).goal & s.rules.reach[s.before.turn]))


def leaves_stuck(s: Shown[Composed]) -> bool:
    return s.outcome is not None and s.outcome.reason == "no move"


def _those_left(s: Shown[Composed]) -> Iterator[Hint]:
    left = s.enemy & ~s.story.removed
    return counted(tuple(bits(left)) if left.bit_count() < 10 else ())


class _Way(NamedTuple):
    reason: str
    built: Scenes
    nearing: Nearing
    focus: Callable[[Shown[Composed]], int]
    hints: Callable[[Shown[Composed]], Iterable[Hint]] = lambda s: ()


def _the_row(s: Shown[Composed]) -> int:
    return mask(site for row in s.rules.winning_chains(s.after) for site in row)


_WINS = {
    "line": _Way("line", scenes.lining_up, nearing.lining_up, _the_row, winning_bands),
    "reach": _Way("goal", scenes.reaching, nearing.reaching, the_move, _goal_row),
    "home": _Way("all home", scenes.coming_home, nearing.coming_home, the_winners),
    "leaving": _Way("few left", scenes.last_capture, hunting, the_others, _those_left),
    "shut_in": _Way("no move", scenes.shutting_in, cornering, the_others),
}


def _shows_win(reason: str, s: Shown[Composed]) -> object:
    """Tells whether the move wins for that reason. A side that is shut in must still have a piece to show."""
    return s.wins(reason) and (reason != "no move" or s.after.pieces[1 - s.before.turn])


def _ends_by(reason: str, player: int | None, s: Shown[Composed]) -> bool:
    """The last pieces get home also when the other side captures the one that is still out."""
    winner = 1 - s.before.turn if reason == "all home" and not s.wins(reason) else s.before.turn
    return player in (None, winner) and s.outcome == (s.rules.players[winner], reason)


def win_claims() -> Iterator[Claim[Composed]]:
    for kind, way in _WINS.items():
        for claim in for_sides(Part.WIN, "win", _wins_by(kind), partial(_shows_win, way.reason), way.built):
            yield replace(
                claim,
                or_shows=partial(_ends_by, way.reason, claim.player),
                wins_by=words.ENDINGS[kind],
                winner=claim.player,
                nearing=way.nearing,
                focus=way.focus,
                hints=way.hints,
            )


def stuck_win_claims() -> Iterator[Claim[Composed]]:
    """Yields the claims that a side wins by being stuck. The picture is the other side's last move."""
    for claim in for_sides(Part.WIN, "win", _wins_by("stuck")):
        yield replace(
            claim,
            shows=partial(_leaves_winner_stuck, claim.player),
            wins_by=words.ENDINGS["stuck"],
            winner=claim.player,
            nearing=nearing.being_stuck,
            focus=the_others,
            player=None,
            tells=STUCK_WINS,
        )


def lesser_win_claims() -> Iterator[Claim[Composed]]:
    """Yields the claims about being stuck, in games where that is not the aim."""

    def says(kind: str, rules: Composed, side: Side) -> Facts | None:
        holds = side.stuck == "wins" if kind == "stuck" else rules.sides[1 - side.player].stuck == "loses"
        is_ruled_out = rules.unreached.get((side.player, words.ENDINGS[kind]))
        is_lesser = holds and not is_ruled_out and kind not in words.ways_to_win(rules, side)
        return {"goal": words.goal(rules, side, kind)} if is_lesser else None

    shows, scene = partial(_shows_win, "no move"), scenes.shutting_in
    yield from for_sides(
        Part.WIN, "shut_in", partial(says, "shut_in"), shows, scene, lesser=True, tells="no move"
    )
    yield from for_sides(Part.WIN, "stuck", partial(says, "stuck"), lesser=True, tells=STUCK_WINS)


def doubtful_win_claims() -> Iterator[Claim[Composed]]:
    """A way that no search found, nor ruled out, has no card. The rule still holds, so it is told."""

    def says(kind: str, rules: Composed, side: Side) -> Facts | None:
        doubtful = rules.unreached.get((side.player, words.ENDINGS[kind])) is False
        return {"goal": words.goal(rules, side, kind)} if doubtful else None

    for kind in ("line", "reach", "home", "leaving"):
        yield from for_sides(Part.NOTE, "doubtful", partial(says, kind))


def _leaves_winner_stuck(player: int | None, s: Shown[Composed]) -> bool:
    stuck = 1 - s.before.turn
    return leaves_stuck(s) and player in (None, stuck) and s.rules.sides[stuck].stuck == "wins"


def wins_by_line(s: Shown[Composed]) -> bool:
    """Tells whether the move completes a line, and the mover can win so in a real game."""
    return s.wins("line") and "line" in words.ways_to_win(s.rules, mover_of(s))


def wins_slanted(s: Shown[Composed]) -> bool:
    rows = s.rules.winning_chains(s.after)
    return wins_by_line(s) and not s.board.staggered and all(mover_of(s).way(*rows[0][:2]))


def blocks(s: Shown[Composed]) -> bool:
    """Tells whether the piece lands where the other side would have completed a line."""
    theirs, other = s.enemy | 1 << s.end, s.rules.sides[1 - s.before.turn]
    blocked = any(s.end in row and not mask(row) & ~theirs for row in other.rows)
    return blocked and not s.outcome and "line" in words.ways_to_win(s.rules, other)


def blocking_scenes(rules: Composed, side: Side) -> Iterator[scenes.Scene]:
    for position, name in scenes.lining_up(rules, rules.sides[1 - side.player], gap=1):
        hands = [0, 0]
        hands[side.player] = min(side.hand, 1)
        yield rules.arranged(position.pieces, side.player, tuple(hands)), name


def threatens_twice(s: Shown[Composed]) -> bool:
    """Tells whether the mover threatens to win in two places, and the other side cannot win first."""
    rules, mover = s.rules, s.before.turn
    if s.outcome or len(s.choices) > 60:
        return False
    again = s.after._replace(turn=mover)

    def winning(position: Position) -> set[int]:
        return {m.path[-1] for m in rules.moves(position) if Shown.of(rules, position, m).wins("line")}

    return len(winning(again)) > 1 and not winning(s.after)


def wins_in(*kinds: str) -> Callable[[Composed], bool]:
    return lambda rules: all(set(kinds) & set(words.ways_to_win(rules, side)) for side in rules.sides)


def can_win_for_other(rules: Composed) -> bool:
    return any(side.home and other.captures for side, other in zip(rules.sides, rules.sides[::-1]))
