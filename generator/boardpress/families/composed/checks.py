"""Parts that can never apply, and games that nobody can win. Each message says what would work."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from boardpress.errors import InputError
from boardpress.families.composed.moves import files
from boardpress.families.composed.parts import CAPTURING, HEX_WAYS, MOVING, SIDES, WINNING, Side
from boardpress.geometry.board import mask, runs
from boardpress.messages import Message
from boardpress.rules.ways import WAYS


def check_parts(sides: Sequence[Side], starts: Sequence[int], most: Sequence[int]) -> None:
    """A part under [rules] has to be of use to one side at least."""
    idle = [dict(idle_parts(side, sides[1 - side.player], starts, most[side.player])) for side in sides]
    for side in sides:
        _check_side(side, starts[side.player])
        _check_not_won(
            side, starts[side.player], starts[1 - side.player].bit_count() + sides[1 - side.player].hand
        )
    _check_pair(sides[0], sides[1], (sides[0].playable & ~sum(starts)).bit_count())
    for side, found in zip(sides, idle):
        other = sides[1 - side.player]
        for part, cause in found.items():
            if other.keys[part] != side.keys[part] or part in idle[other.player]:
                raise _error(side, part, cause)
    can_win = (part in side.parts and part not in idle[side.player] for side in sides for part in WINNING)
    if not any(can_win) and all(side.stuck == "draw" for side in sides):
        raise _error(sides[0], "stuck", Message("composed.no-win"))


def can_apply(side: Side, part: str, value: bool | int | str) -> bool:
    """Whether the board and the side's other parts leave room for this one, wherever the pieces stand."""
    if part in MOVING:
        return value in _usable_ways(side, part)
    if part == "win_line":
        return any(len(line) >= int(value) for line in side.board.lines)
    if part == "hand":
        return bool(side.place) and int(value) <= side.playable.bit_count()
    if part == "chains":
        return _can_chain(side)
    if part in ("must_capture", "win_leaving"):
        return side.captures
    return value != "drop" or bool(files(side.board))


@lru_cache(maxsize=16)
def _usable_ways(side: Side, part: str) -> list[str]:
    words = HEX_WAYS if side.board.staggered else WAYS
    return [word for word in words if any(side.rays_of(word, MOVING[part]))]


def _check_pair(light: Side, dark: Side, free: int) -> None:
    if "animal" in dark.parts and dark.parts["animal"] == light.parts.get("animal"):
        raise _error(dark, "animal", Message("composed.same-animal"))
    for side in (light, dark):
        if (
            side.hand
            and light.hand + dark.hand > free
            and side.rays
            and not (light.captures or dark.captures)
        ):
            raise _error(side, "hand", Message("too-many-in-hand", placed=light.hand + dark.hand, free=free))


def _error(side: Side, part: str, cause: Message) -> InputError:
    return InputError(Message("for-key", name=part, cause=cause), f"rules.{side.keys[part]}")


def _check_side(side: Side, start: int) -> None:
    name, table = Message(f"labels.sides.{'WB'[side.player]}"), SIDES[side.player]
    if not (side.place or side.rays):
        raise InputError(Message("composed.no-part", side=name, table=table), "rules")
    if side.hand and not side.place:
        raise _error(side, "hand", Message("composed.hand-unplaced"))
    if not (side.place or start):
        raise InputError(Message("composed.no-piece", side=name, table=table), "start")
    if side.place == "drop" and not files(side.board):
        raise _error(side, "place", Message("composed.no-files"))
    for part in side.rays:
        usable = _usable_ways(side, part)
        for word in side.parts[part].split():
            if word not in usable:
                key = "composed.no-way" if usable else "composed.no-room"
                raise _error(side, part, Message(key, word=word, usable=tuple(usable)))


def _check_not_won(side: Side, start: int, enemies: int) -> None:
    for name in side.board.names(start & side.goal):
        raise _error(side, "win_reach", Message("composed.starts-on-goal", site=name))
    if enemies <= side.leaving:
        raise _error(side, "win_leaving", Message("composed.starts-with-few", count=enemies))


def _can_chain(side: Side) -> bool:
    """Tells whether a second leg fits on the board and leads somewhere new."""
    parts = (side.rays.get(part, ()) for part in ("jump", "hop"))
    legs = ((rays, site, ray[1]) for rays in parts for site, found in enumerate(rays) for ray in found)
    return any(onward[1] != site for rays, site, landing in legs for onward in rays[landing])


def idle_parts(side: Side, other: Side, starts: Sequence[int], most: int) -> Iterator[tuple[str, Message]]:
    """The parts that are of no use to one side, each with the cause."""
    start, theirs = starts[side.player], starts[other.player]
    reach, count = side.reach(start), start.bit_count() + side.hand
    # Until a first capture, pieces get about by their other parts alone.
    before = side.reach(start, capturing=False), other.reach(theirs, capturing=False)
    any_capture = any(
        _can_meet(side, part, *before) or _can_meet(other, part, *before[::-1]) for part in CAPTURING
    )
    for part in CAPTURING:
        if part in side.rays and not (any_capture and _can_meet(side, part, reach, other.reach(theirs))):
            yield part, Message("composed.never-meet")
    if side.chains != "never" and not {"jump", "hop"} & side.rays.keys():
        yield "chains", Message("composed.nothing-to-chain")
    elif side.chains != "never" and not _can_chain(side):
        yield "chains", Message("composed.no-room")
    if side.must_capture and not side.captures:
        yield "must_capture", Message("composed.no-capture")
    if side.leaving >= 0 and not side.captures:
        yield "win_leaving", Message("composed.no-capture")
    if side.line and not any(not mask(row) & ~reach for row in side.rows):
        yield (
            "win_line",
            Message("composed.line-too-long", most=max(map(len, runs(side.board.lines, reach)), default=1)),
        )
    elif side.line > most:
        yield "win_line", Message("composed.line-needs-pieces", most=most)
    if side.goal and not side.goal & reach:
        yield "win_reach", Message("composed.out-of-reach")
    if side.home and not side.home & reach:
        yield "win_home", Message("composed.out-of-reach")
    elif side.home and (side.home & reach).bit_count() < count and not other.captures:
        yield "win_home", Message("composed.home-too-small", least=count)


def _can_meet(side: Side, part: str, reach: int, theirs: int) -> bool:
    rays = enumerate(side.rays.get(part, ()))
    return any(reach >> site & theirs >> ray[0] & 1 for site, found in rays for ray in found)
