"""How far a position is from one in which a side cannot move."""

from functools import lru_cache
from typing import NamedTuple

from boardpress.geometry.board import bits, mask
from boardpress.rules.base import EMPTY, Rules
from boardpress.rules.model import Position
from boardpress.rules.nearing import PIECE, Lack, hunting, nearest, nearness, occupying

MOST_CAGES = 3  # that are tried in turn, so that the smallest get wide beams too
MOST_SITES = 16  # that are tried for a cage, those with the fewest neighbours


class Cage(NamedTuple):
    site: int  # of the lone piece
    walls: int  # the pieces that leave it no move
    pen: int  # those that are set up first


def cornering(rules: Rules, winner: int, attempt: int) -> Lack:
    """Measures how far the loser is from having no move. Every second attempt cages its last piece."""
    near, loser = nearness(rules), 1 - winner
    if attempt % 2 and (cages := _cages(rules, winner)):
        return _caging(rules, winner, cages[attempt // 2 % min(len(cages), MOST_CAGES)])

    def lack(position: Position) -> float:
        own, prey = rules.owned(position, winner), rules.owned(position, loser)
        moves = len(rules.moves(position._replace(turn=loser)))
        material = rules.material(position)
        return 2 * moves + 4 * (material[loser] - material[winner]) + near.steps(own, prey) / 2

    return lack


def _caging(rules: Rules, winner: int, cage: Cage) -> Lack:
    """First the other side's pieces are taken, all but one, while enough are kept for the walls."""
    building, thinning = occupying(rules, winner, cage.pen), hunting(rules, winner, 0)
    entering, far = rules.rings_to(1 - winner, 1 << cage.site), PIECE * len(rules.board.sites)

    def lack(position: Position) -> float:
        own, prey = rules.owned(position, winner), rules.owned(position, 1 - winner)
        if prey == 1 << cage.site and not cage.walls & ~own:
            return -1
        caging, material = building(position) + nearest(entering, prey), rules.material(position)
        if material[1 - winner] > 1:
            caging = far + thinning(position) + caging / 4
        return caging + 10 * far * (material[winner] < cage.pen.bit_count())

    return lack


@lru_cache(maxsize=8)
def _cages(rules: Rules, winner: int) -> list[Cage]:
    """Returns the cages that the winner has enough pieces for, the smallest first.

    Best is a pen of two sites, in which the piece can go to and fro with nothing to capture until it is shut.
    """
    neighbours, most = rules.board.neighbours, rules.material(rules.start)[winner]
    sites = sorted(bits(rules.playable), key=lambda site: (neighbours[site] & rules.playable).bit_count())
    walls = {site: found for site in sites[:MOST_SITES] if (found := _walls(rules, winner, site))}
    roomy = [
        Cage(site, own, pen)
        for site, own in walls.items()
        for door in bits(own & neighbours[site] & mask(walls))
        if (pen := (own | walls[door]) & ~mask((site, door))) & neighbours[door] & ~own
    ]
    tight = [Cage(site, own, own) for site, own in walls.items()]
    fitting = ([cage for cage in cages if cage.pen.bit_count() <= most] for cages in (roomy, tight))
    return sorted(next(filter(None, fitting), []), key=lambda cage: cage.pen.bit_count())


def _walls(rules: Rules, winner: int, site: int) -> int:
    """Returns the sites within two steps that have to be filled to shut a piece in, or 0 if none will do."""
    hands = (0,) * len(rules.hand(rules.start)) or None

    def holds(walls: int) -> bool:
        cells = [rules.symbols[winner] if walls >> n & 1 else EMPTY for n in range(len(rules.board.sites))]
        cells[site] = rules.symbols[1 - winner]
        outcome = rules.outcome(rules.position(cells, 1 - winner, hands))
        return bool(outcome and outcome.reason == "no move")

    rays = rules.board.rays[site].values()
    near = [ray[n] for n in (1, 0) for ray in rays if len(ray) > n and rules.playable >> ray[n] & 1]
    # One of them may be a goal, on which a piece would end the game.
    walls = next(filter(holds, (mask(near), *(mask(near) ^ 1 << goal for goal in near))), 0)
    for wall in near:
        if walls >> wall & 1 and holds(walls ^ 1 << wall):
            walls ^= 1 << wall
    return walls
