"""What a move must do to show a part, or a mistake with it."""

from collections.abc import Callable, Iterator
from itertools import takewhile

from boardpress.families.composed import scenes, words
from boardpress.families.composed.moves import files
from boardpress.families.composed.parts import CAPTURING, UNFORCED, Side
from boardpress.families.composed.rules import Composed
from boardpress.families.composed.sides import Says, Scenes, Shows, for_each_with, mover_of
from boardpress.families.composed.words import Facts
from boardpress.geometry.board import Coord, bits
from boardpress.rules.shown import Band, Hint, Option, Shown


def directions_of(part: str) -> Says:
    def says(rules: Composed, side: Side) -> Facts | None:
        return {"ways": words.directions(side, part)} if part in side.rays else None

    return says


def placing_by(how: str, from_hand: bool) -> Says:
    def says(rules: Composed, side: Side) -> Facts | None:
        if side.place != how or bool(side.hand) != from_hand:
            return None
        return {"hand": side.hand, "optional": bool(side.rays)}

    return says


def uses(part: str, s: Shown[Composed]) -> bool:
    """Tells whether the move is one leg of the kind that the part makes, in any direction."""
    if not (s.leg and s.is_straight and s.is_own(s.start)):
        return False
    via, free = s.leg.via, s.is_free(s.end)
    return {
        "step": not via and free,
        "slide": bool(via) and free and all(map(s.is_free, via)),
        "hop": len(via) == 1 and free and not s.is_free(via[0]) and not s.taken,
        "take": not via and s.is_enemy(s.end),
        "jump": len(via) == 1 and free and s.is_enemy(via[0]) and (s.taken == 1 or not s.allowed),
    }[part]


def _goes_by(part: str, s: Shown[Composed]) -> bool:
    rays = mover_of(s).rays.get(part)
    return bool(rays and s.leg and any(s.end in ray for ray in rays[s.start]))


def made_by(part: str) -> Shows:
    return lambda s: uses(part, s) and _goes_by(part, s)


def other_steps(s: Shown[Composed]) -> Iterator[Hint]:
    steps = (other for other in s.choices if other.start == s.start and made_by("step")(other))
    return (Option(s.start, other.end) for other in steps)


def other_slides(s: Shown[Composed]) -> Iterator[Hint]:
    ends = {other.end for other in s.choices if other.start == s.start and other.leg and not other.taken}
    for ray in mover_of(s).rays["slide"][s.start]:
        free = list(takewhile(ends.__contains__, ray[:2]))
        yield from (Option(s.start, end) for end in free[-1:] if s.end not in ray)


def other_takes(s: Shown[Composed]) -> Iterator[Hint]:
    return (Option(s.start, o.end) for o in s.choices if o.start == s.start and made_by("take")(o))


def falling(s: Shown[Composed]) -> Iterator[Hint]:
    column = next(sites for sites in files(s.board) if sites >> s.end & 1)
    above = [
        site for site in bits(column & s.free) if site < s.end and s.board.between(site, s.end) is not None
    ]
    return (Option(site, s.end) for site in above[-2:][:1])


def only_captures(side: Side) -> bool:
    return not side.place and side.rays.keys() <= set(CAPTURING)


def chaining(part: str, *values: str) -> Says:
    return for_each_with(lambda side: part in side.rays and side.chains in values)


def moving_by(part: str, legs: int = 1) -> Scenes:
    return lambda rules, side: scenes.moving(rules, side, part, legs)


def tries(length: int, enemy_at: int | None = None) -> Scenes:
    return lambda rules, side: scenes.trying(rules, side, length, enemy_at)


def could_do_otherwise(s: Shown[Composed]) -> bool:
    return bool(s.taken) and any(
        len(path) == 1 or path not in {c.path for c in s.choices if c.taken} for path in unforced(s)
    )


def unforced(s: Shown[Composed]) -> set[tuple[int, ...]]:
    return s.paths_with(**UNFORCED)


def is_unforced(s: Shown[Composed]) -> bool:
    """Tells whether only the move itself can be wrong: no piece is left to place, and no capture is due."""
    return not s.before.extra[s.before.turn] and not (
        mover_of(s).must_capture and any(c.taken for c in s.choices)
    )


def lacks_a_way(part: str, unless: str = "") -> Callable[[Side], bool]:
    """Tests whether the part lacks a direction. `unless` names a part that could make that move after all."""
    return lambda side: (
        part in side.rays and unless not in side.rays and side.ways(part) != words.all_ways(side, part)
    )


def wrong_way(part: str) -> Shows:
    return lambda s: is_unforced(s) and uses(part, s) and not _goes_by(part, s)


def never_goes(part: str, *ways: Coord) -> Shows:
    """Tests whether a move tries one of these directions, while the part has none of them."""
    return lambda s: (
        wrong_way(part)(s)
        and mover_of(s).way(s.start, s.end) in ways
        and not mover_of(s).ways(part) & set(ways)
    )


def immobile(s: Shown[Composed]) -> Iterator[Hint]:
    """The mover's pieces that cannot move."""
    movable = {other.start for other in s.choices if other.path}
    return (Band((site,)) for site in bits(s.own) if site not in movable)
