"""The moves of one side. Only the parts that it has cost any time."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from boardpress.families.composed.parts import Rays, Side
from boardpress.geometry.board import Board, Line, bits, mask
from boardpress.rules.base import CHAIN_LIMIT, too_many_chains
from boardpress.rules.lanes import Lanes
from boardpress.rules.model import Move, new_move
from boardpress.rules.tables import Memo, Placements

Maker = Callable[[int, int], Sequence[Move]]  # from a side's own pieces and the enemy's
FILES = 4  # whose drops are looked up at once
STEP, TAKE = range(2)  # the kinds of lanes


def placing(side: Side) -> Maker:
    playable = side.playable
    if side.place != "drop":
        on = Placements(side.board).on
        return lambda own, enemy: on(playable ^ (own | enemy))
    # The lowest site of a file has its highest bit.
    by_length = [Move((site,)) for site in range(-1, len(side.board.sites))]
    columns = [sites & playable for sites in files(side.board)]

    def lowest(group: list[int], filled: int) -> tuple[Move, ...]:
        return tuple([by_length[empty.bit_length()] for column in group if (empty := column & ~filled)])

    # A few files can be filled in few ways, so they are looked up together.
    groups = [columns[n : n + FILES] for n in range(0, len(columns), FILES)]
    tables = [(sum(group), Memo(partial(lowest, group))) for group in groups]

    def drops(own: int, enemy: int) -> tuple[Move, ...]:
        filled = own | enemy
        moves: tuple[Move, ...] = ()
        for group, known in tables:
            moves += known[filled & group]
        return moves

    return drops


def files(board: Board) -> list[int]:
    """Returns a mask for each file. A board whose sites are named by their rows has no files."""
    return [] if board.by_rows else [mask(column) for column in zip(*board.rows)]


def playing(side: Side) -> Maker:
    """Returns the maker of all the moves that a side has once its hand is empty."""
    steps, takes = _steps(side), [Move((n, ray[0]), 1 << ray[0]) for n, ray in _each(side, "take")]
    places = [placing(side)] if side.places_freely else []
    slides = [partial(_slides, side.rays["slide"])] if "slide" in side.rays else []
    jumps = [partial(_jumps, side.rays["jump"], side.chains)] if "jump" in side.rays else []
    if not (side.must_capture or "hop" in side.rays):
        return _joined([*places, *_neighbour_moves(side, steps + takes), *slides, *jumps])
    walks = _joined([*_neighbour_moves(side, steps), *slides])
    if "hop" in side.rays:
        walks = partial(_with_hops, walks, side.rays["hop"], side.chains != "never")
    quiet, capturing = _joined([*places, walks]), _joined([*_neighbour_moves(side, takes), *jumps])
    if side.must_capture:
        return lambda own, enemy: capturing(own, enemy) or quiet(own, enemy)
    return _joined([quiet, capturing])


def _joined(makers: Iterable[Maker]) -> Maker:
    first, *rest = [*makers] or [lambda own, enemy: []]
    if not rest:
        return first
    others = _joined(rest)
    return lambda own, enemy: [*first(own, enemy), *others(own, enemy)]


def _steps(side: Side) -> list[Move]:
    """Lists the steps, but for those that are also the shortest slides."""
    slides = set(_each(side, "slide"))
    return [Move((site, ray[0])) for site, ray in _each(side, "step") if (site, ray) not in slides]


def _each(side: Side, part: str) -> Iterator[tuple[int, Line]]:
    return ((site, ray) for site, found in enumerate(side.rays.get(part, ())) for ray in found)


def _neighbour_moves(side: Side, edges: list[Move]) -> list[Maker]:
    """Returns a list with the maker of these moves to a neighbour, or an empty list if there are none."""
    if not edges:
        return []
    lanes = Lanes(side.board, ((TAKE if move.taken else STEP, move.path, move) for move in edges))
    starts, stepped_on, attacked = lanes.factor(0), lanes.factor(1, STEP), lanes.factor(1, TAKE)
    playable, paths, listed = side.playable, lanes.paths, lanes.listed

    def neighbour_moves(own: int, enemy: int) -> list[Move]:
        return listed(own * starts & paths & ((playable ^ own ^ enemy) * stepped_on | enemy * attacked))

    return [neighbour_moves]


def _slides(rays: Rays, own: int, enemy: int) -> list[Move]:
    taken, moves = own | enemy, []
    for site in bits(own):
        for ray in rays[site]:
            for end in ray:
                if taken >> end & 1:
                    break
                moves.append(new_move(((site, end), 0, "")))
    return moves


def _with_hops(walks: Maker, rays: Rays, chained: bool, own: int, enemy: int) -> list[Move]:
    """A move that takes nothing counts once per start and end, so a hop is kept only if it is a new one."""
    moves = [*walks(own, enemy)]
    known = {move.path for move in moves}
    for site in bits(own):
        hops = _hops(rays, site, (own | enemy) ^ 1 << site, chained)
        moves += [Move(path) for path in hops if (site, path[-1]) not in known]
    return moves


def _hops(rays: Rays, site: int, others: int, chained: bool) -> list[Line]:
    """The shortest way to each landing."""
    paths: list[Line] = [(site,)]
    closed = others | 1 << site
    for path in paths if chained else paths[:1]:
        for over, end, *_ in rays[path[-1]]:
            if others >> over & 1 and not closed >> end & 1:
                closed |= 1 << end
                paths.append((*path, end))
    return paths[1:]


def onward_hops(side: Side, site: int, others: int) -> int:
    """The next landings in a chain of hops."""
    chained = "hop" in side.rays and side.chains != "never"
    return mask(path[-1] for path in _hops(side.rays["hop"], site, others, False)) if chained else 0


def _jumps(rays: Rays, chains: str, own: int, enemy: int) -> list[Move]:
    moves: list[Move] = []
    open_ends, count = [Move((site,)) for site in bits(own)], 0
    while open_ends:
        path, taken, _ = move = open_ends.pop()
        left = enemy ^ taken
        blocked = own ^ 1 << path[0] | left
        onward = [
            new_move(((*path, ray[1]), taken | 1 << ray[0], ""))
            for ray in (() if taken and chains == "never" else rays[path[-1]])
            if left >> ray[0] & 1 and not blocked >> ray[1] & 1
        ]
        if taken and not (onward and chains == "must"):
            moves.append(move)
        open_ends += onward
        if (count := count + len(onward)) > CHAIN_LIMIT:
            raise too_many_chains()
    return moves
