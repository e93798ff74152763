"""Positions for the cards' pictures, built from a side's own parts. The engine then plays and judges each."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import islice, product
from random import Random

from boardpress.families.composed.moves import files
from boardpress.families.composed.parts import CAPTURING, MOVING, UNFORCED, Side
from boardpress.families.composed.rules import Composed
from boardpress.geometry.board import Line, bits, mask, union
from boardpress.rules.model import Position
from boardpress.rules.tables import spread

Scene = tuple[Position, str]
MOST_SITES = 24  # from which a part is tried, the middle ones first


def moving(rules: Composed, side: Side, part: str, legs: int = 1) -> Iterator[Scene]:
    """Yields scenes in which a piece uses the part so many times in a row."""
    for path, passed in _ways(rules, side, part, legs):
        if part == "slide":
            yield from _staged(rules, side, path, enemy=mask(passed))
        elif part == "hop":
            yield from _staged(rules, side, path[:1] + path[-1:], enemy=mask(passed), clear=mask(path))
            yield from _staged(rules, side, path[:1] + path[-1:], own=mask(passed), clear=mask(path))
        else:
            yield from _staged(rules, side, path, enemy=mask(passed), sign="x" if passed else "-")


def _ways(rules: Composed, side: Side, part: str, legs: int) -> Iterator[tuple[Line, Line]]:
    """Each path, with the sites on which other pieces have to stand."""
    for site in _starts(rules, side):
        for ray in _plainest(side, site, side.rays[part][site]):
            if part == "slide":
                yield (site, ray[:3][-1]), ray[3:4] if len(ray) > 3 else ()
            elif legs == 1:
                yield (site, ray[MOVING[part] - 1]), () if part == "step" else ray[:1]
            else:
                onward = (on for on in side.rays[part][ray[1]] if on[1] != site)
                for on in sorted(onward, key=lambda on: on[0] in ray):  # round a corner, if it can
                    yield (site, ray[1], on[1]), (ray[0], on[0])


def trying(rules: Composed, side: Side, length: int, enemy_at: int | None = None) -> Iterator[Scene]:
    """Yields scenes in which a piece goes so far along any line, whatever its parts allow.

    An enemy stands on the site of the way that `enemy_at` names.
    """
    every, steps = side.rays_of("all", length), side.ways("step")

    def unlikely(site: int, ray: Line) -> tuple[bool, int]:
        """Children capture the way that they step, and step backwards."""
        way = side.way(site, ray[0])
        if enemy_at is None:
            return not rules.reach[side.player] >> ray[0] & 1, way[1]
        return way not in steps, -way[1]

    for site in _starts(rules, side):
        for ray in sorted(every[site], key=partial(unlikely, site)):
            enemy = 0 if enemy_at is None else 1 << ray[enemy_at]
            sign = "x" if enemy_at == length - 1 else "-"
            # A piece that has no move at all would have lost, so it may need something to take.
            takes = side.rays["take"][site] if "take" in side.rays else ()
            for more in (0, *[1 << found[0] for found in takes if found[0] != ray[0]][:1]):
                path, way = (site, ray[length - 1]), mask(ray[:length])
                yield from _staged(rules, side, path, enemy=enemy | more, clear=way, sign=sign)


def beside_capture(rules: Composed, side: Side, captures: bool) -> Iterator[Scene]:
    """Yields scenes in which a piece can capture, and either does so or makes another move."""
    free = rules.variant(**UNFORCED)
    for position, name in capturing(rules, side):
        start = rules.board.index[name.split("x")[0]]
        others = (move for move in free.moves(position) if not move.taken)
        for move in sorted(others, key=lambda move: move.path[0] != start)[:1]:
            yield position, name if captures else rules.notation(move)


def surrounded(rules: Composed, side: Side, part: str) -> Iterator[Scene]:
    """Yields scenes of a capture with more enemies close by. Those that cannot be taken are preferred."""
    for (start, end), passed in _ways(rules, side, part, 1):
        targets = mask(ray[0] for ray in side.rays[part][start])
        near = rules.board.neighbours[start] & rules.reach[1 - side.player] & ~mask((end, *passed))
        others = sorted(bits(near), key=lambda site: (targets >> site & 1, _distance(rules, site, (end,))))
        others += _nearest(
            rules, rules.reach[1 - side.player] & ~near & ~mask((start, end, *passed)), (start,)
        )
        for count in (2, 1):
            yield from _staged(rules, side, (start, end), enemy=mask((*passed, *others[:count])), sign="x")


def hemmed_in(rules: Composed, side: Side) -> Iterator[Scene]:
    """Yields scenes in which a piece moves while an enemy blocks one of its other ways."""
    for part in (part for part in ("step", "slide", "hop") if part in side.rays):
        for path, passed in _ways(rules, side, part, 1):
            near = rules.board.neighbours[path[0]] & rules.reach[1 - side.player] & ~mask(path)
            for site in bits(near & ~mask(rules.board.between(*path) or ())):
                yield from _staged(rules, side, path, enemy=mask(passed) or 1 << site)


def many_takes(rules: Composed, side: Side) -> Iterator[Scene]:
    for start in _starts(rules, side):
        targets = [ray[0] for ray in side.rays["take"][start]][: rules.most[1 - side.player]]
        for end in targets[:1]:
            yield from _staged(rules, side, (start, end), enemy=mask(targets), sign="x")


def drawn_game(rules: Composed) -> Iterator[Scene]:
    """The last moves of games in which nobody takes a win."""
    for rng in map(Random, range(12)):
        position = rules.start
        while moves := [m for m in rules.moves(position) if not rules.play(position, m).extra[2]]:
            move = rng.choice(moves)
            scene, position = (position, rules.notation(move)), rules.play(position, move)
            if not rules.moves(position):
                yield scene


def placing(rules: Composed, side: Side) -> Iterator[Scene]:
    """Yields scenes from the first moves of a game, so that hands and files are as play leaves them."""
    scenes: list[Scene] = []
    position = rules.start
    middle = _nearest(rules, rules.playable)[:1]
    for number in range(5):
        moves = [move for move in rules.moves(position) if len(move.path) == 1] or rules.moves(position)
        if not moves:
            break
        ranked = sorted(moves, key=lambda move: _distance(rules, move.path[-1], middle))
        move = ranked[(number * 2 if number < 3 else 0) % len(ranked)]
        scenes += [(position, rules.notation(move))] if position.turn == side.player else []
        position = rules.play(position, move)
    yield from reversed(scenes)


def misplacing(rules: Composed, side: Side, onto_piece: bool) -> Iterator[Scene]:
    """Yields scenes in which a piece is put onto another, or above a file's lowest empty site."""
    scenes = list(placing(rules, side))
    for position, name in reversed(scenes) if onto_piece else scenes:
        lowest = rules.board.index.get(name, 0)
        column = next((sites for sites in files(rules.board) if sites >> lowest & 1), 0)
        above = list(bits(column & rules.playable & (1 << lowest) - 1))[-2:]
        sites = bits(position.pieces[1 - side.player]) if onto_piece else above
        yield from ((position, rules.board.sites[site].name) for site in sites)


def lining_up(rules: Composed, side: Side, slanted: bool = False, gap: int = -1) -> Iterator[Scene]:
    """Yields scenes in which the last piece of a line arrives, at the place that `gap` names."""
    rows = plainest_rows(rules, side)
    for row in ([row for row in rows if all(side.way(*row[:2])) == slanted] or rows)[:MOST_SITES]:
        own = mask(row) ^ 1 << row[gap]
        yield from _arrivals(rules, side, row[gap], own, rivals=len(row) - 1)


def plainest_rows(rules: Composed, side: Side) -> list[Line]:
    """Sorts level rows first, and then by nearness to the middle, or to the bottom if pieces drop."""
    middle = _nearest(rules, rules.playable)[0]
    spot = max(bits(rules.playable)) - len(rules.board.rows[-1]) // 2 if side.place == "drop" else middle
    return sorted(side.rows, key=lambda row: (side.way(*row[:2])[1] != 0, _distance(rules, spot, row)))


def reaching(rules: Composed, side: Side) -> Iterator[Scene]:
    for end in _nearest(rules, side.goal)[:MOST_SITES]:
        yield from _arrivals(rules, side, end)


def coming_home(rules: Composed, side: Side) -> Iterator[Scene]:
    home = _nearest(rules, side.home & rules.reach[side.player])
    for end in home[:MOST_SITES]:
        others = [site for site in reversed(home) if site != end]
        yield from _arrivals(rules, side, end, mask(others[: rules.material(rules.start)[side.player] - 1]))


def capturing(rules: Composed, side: Side) -> Iterator[Scene]:
    return (scene for part in CAPTURING if part in side.rays for scene in moving(rules, side, part))


def last_capture(rules: Composed, side: Side) -> Iterator[Scene]:
    for part in (part for part in CAPTURING if part in side.rays):
        for path, passed in _ways(rules, side, part, 1):
            yield from _staged(
                rules, side, path, enemy=mask(passed), sign="x", rivals=side.leaving + 1, wins=True
            )


def shutting_in(rules: Composed, side: Side) -> Iterator[Scene]:
    """Yields scenes in which the other side's one piece has a single way left, and a piece steps into it."""
    other = rules.sides[1 - side.player]

    def exits(site: int) -> int:
        ways = (ray[: MOVING[part]] for part, rays in other.rays.items() for ray in rays[site])
        return mask(end for way in ways for end in way)

    sites = (site for site in _nearest(rules, rules.reach[other.player] & ~other.goal) if exits(site))
    for site in sorted(sites, key=lambda site: (exits(site) & rules.reach[side.player]).bit_count() < 2)[
        :200
    ]:
        for end in bits(exits(site)) if exits(site).bit_count() <= rules.most[side.player] else ():
            yield from _arrivals(rules, side, end, exits(site) ^ 1 << end, enemy=1 << site)


def _arrivals(
    rules: Composed, side: Side, end: int, own: int = 0, enemy: int = 0, rivals: int = 1
) -> Iterator[Scene]:
    """Each way in which a piece can come to a site."""
    if side.place and not (side.hand and side.rays and own.bit_count() >= side.hand):
        yield from _staged(rules, side, (end,), own, enemy, rivals=rivals, wins=True)
    for part, rays in side.rays.items():
        near = (site for site in _nearest(rules, rules.reach[side.player] & ~own & ~enemy, (end,))[:30])
        for site, ray in ((n, ray) for n in near for ray in rays[n] if ray[MOVING[part] - 1] == end):
            passed = 0 if part in ("step", "slide") else 1 << ray[0] & ~own
            sign = "x" if part in ("take", "jump") else "-"
            yield from _staged(
                rules, side, (site, end), own, enemy | passed, sign=sign, rivals=rivals, wins=True
            )


def _staged(
    rules: Composed,
    side: Side,
    path: Line,
    own: int = 0,
    enemy: int = 0,
    clear: int = 0,
    sign: str = "-",
    rivals: int = 1,
    wins: bool = False,
) -> Iterator[Scene]:
    """Yields a move's scene, with as many bystanders close by as it takes for the game to be going on.

    Where that takes a crowd, it stands far off, so that a close-up of the move leaves it out.
    """
    other, placed = rules.sides[1 - side.player], len(path) == 1
    own |= 0 if placed else 1 << path[0]
    clear |= mask(path) | mask(rules.board.between(path[0], path[-1]) or ())
    enemy |= supports(rules, own | mask(path)) & ~own & ~clear if side.place == "drop" and placed else 0
    taken = 0 if wins or sign == "-" else len(path) - 1
    wanted = min(max(rivals, side.leaving + 1 + taken), rules.most[other.player])
    far = not (wins or placed) and max(side.leaving, other.leaving) > 1
    enemy |= _bystanders(rules, other, enemy, wanted, own | clear, path, far)
    own |= _bystanders(rules, side, own, other.leaving + 1, enemy | clear, path, far)
    hands = [0, 0]
    hands[side.player] = int(placed and side.hand > 0)
    if not own & enemy:
        pieces = (enemy, own) if side.player else (own, enemy)
        name = sign.join(rules.board.sites[site].name for site in path)
        yield rules.arranged(pieces, side.player, tuple(hands)), name


def _bystanders(rules: Composed, side: Side, has: int, wanted: int, avoid: int, path: Line, far: bool) -> int:
    if has.bit_count() >= wanted:
        return 0
    near = spread(1 << path[0], rules.board.neighbours) if len(path) > 1 else 0
    room = rules.reach[side.player] & ~has & ~avoid & ~side.goal & ~side.home
    sites = sorted(_nearest(rules, room, path)[:: -1 if far else 1][:80], key=lambda site: near >> site & 1)
    rows, added = list(map(mask, side.rows)), 0
    for _ in range(wanted - has.bit_count()):
        standing = has | added
        harmless = (
            n for n in sites if not any(row & (standing | 1 << n) == row for row in rows if row >> n & 1)
        )
        resting = (
            n
            for n in harmless
            if side.place != "drop" or not supports(rules, 1 << n) & ~(standing | avoid ^ mask(path))
        )
        added |= mask(islice((n for n in resting if not added >> n & 1), 1))
    return added


def supports(rules: Composed, sites: int) -> int:
    """Returns the sites that have to be filled before dropped pieces can lie on these."""
    below = (
        column & -(2 << site)
        for column, site in product(files(rules.board), bits(sites))
        if column >> site & 1
    )
    return union(below) & rules.playable


def _starts(rules: Composed, side: Side) -> list[int]:
    """Lists where a piece may start.

    Sites with the most lines come first, so that a picture shows all ways.
    """
    sites = _nearest(rules, rules.reach[side.player] & ~side.goal & ~side.home)[:MOST_SITES]
    return sorted(sites, key=lambda site: -(rules.board.neighbours[site] & rules.playable).bit_count())


def _plainest(side: Side, site: int, rays: Iterable[Line]) -> list[Line]:
    """Ways that do not end on a goal come first, and of those the ones that go forward."""
    return sorted(
        rays, key=lambda ray: (bool(mask(ray[:2]) & side.goal), -side.way(site, ray[0])[1], -ray[0])
    )


def _nearest(rules: Composed, sites: int, to: Sequence[int] = ()) -> list[int]:
    """Sorts sites by their distance to some others, or else to the middle of the board."""
    return sorted(bits(sites), key=lambda site: _distance(rules, site, to))


def _distance(rules: Composed, site: int, to: Sequence[int]) -> float:
    points = [rules.board.sites[n].point for n in to] or [rules.board.bounds.centre]
    return round(sum(math.dist(rules.board.sites[site].point, point) for point in points), 6)
