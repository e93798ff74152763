"""What fills the sentences of one side's parts."""

from collections.abc import Mapping

from boardpress.families.composed import marks
from boardpress.families.composed.parts import MOVING, Side
from boardpress.families.composed.rules import Composed
from boardpress.geometry.board import Coord
from boardpress.messages import Message
from boardpress.rules.ways import WAY_NAMES

Facts = dict[str, object]

# Each way to win, with its key under [endings].
ENDINGS = {
    "line": "line",
    "reach": "goal",
    "home": "all-home",
    "leaving": "few-left",
    "shut_in": "no-move",
    "stuck": "stuck",
}

_ON_SQUARES = {
    frozenset({(1, 1), (1, -1)}): "diagonal",
    frozenset({(0, 1), (1, 1)}): "forward",
    frozenset({(0, 1), (1, 0), (0, -1)}): "straight",
    frozenset({(0, 1), (1, 1), (1, 0)}): "not-back",
}
_ON_HEXAGONS = {frozenset({(1, 1)}): "onward", frozenset({(1, 1), (1, 0)}): "not-back"}


def directions(side: Side, part: str) -> tuple[Message, ...]:
    """Names a part's directions as they come out on this board, whatever the file calls them."""
    ways = side.ways(part)
    if ways == all_ways(side, part) and ways != {(1, 0)}:
        names = ["any"]
    elif phrase := (_ON_HEXAGONS if side.board.staggered else _ON_SQUARES).get(ways):
        names = [phrase]
    else:
        names = [name for way, name in WAY_NAMES.items() if way in ways]
    return tuple(Message(f"composed.ways.{name}", lined=not side.board.has_cells) for name in names)


def all_ways(side: Side, part: str) -> set[Coord]:
    """Returns the directions in which the board has room for the part."""
    length = MOVING[part]
    return {side.way(site, ray[0]) for site, rays in enumerate(side.rays_of("all", length)) for ray in rays}


def goal(rules: Composed, side: Side, kind: str) -> Message:
    """The sentence for one way to win."""
    if kind == "reach" and not side.to_far_row:
        stars = side.goal & marks.stars(rules.sides)
        kind = "star" if stars == side.goal else "house_or_star" if stars else "house"
    facts: Facts = {"n": side.line if kind == "line" else side.leaving}
    if kind == "line":
        facts["longer"] = any(len(line) > side.line for line in rules.board.lines)
    if kind.startswith("house"):
        facts["dark"] = bool(side.player)
    if kind == "home":
        facts = {"square": marks.home_sign(rules.sides, side) == "2"}
    if kind == "leaving" and not side.leaving:
        kind = "all"
    return Message(f"composed.goals.{kind}", drawn=rules.is_drawn, **facts)


def ways_to_win(rules: Composed, side: Side) -> list[str]:
    """Lists the ways to win that are the aim of the game.

    Being stuck is a lesser way, unless a side has no other, or pieces are only placed and run out.
    """
    other, reach = rules.sides[1 - side.player], rules.reach[side.player]
    count = rules.most[side.player]
    possible = {
        "line": side.rows and side.line <= count,
        "reach": side.goal & reach,
        "home": side.home & reach,
        "leaving": side.leaving >= 0 and side.captures,
    }
    by_stuck = {"shut_in": other.stuck == "loses", "stuck": side.stuck == "wins"}

    def found(kinds: Mapping[str, object]) -> list[str]:
        return [k for k, holds in kinds.items() if holds and (side.player, ENDINGS[k]) not in rules.unreached]

    return found(possible | by_stuck) if rules.pencil else found(possible) or found(by_stuck)
