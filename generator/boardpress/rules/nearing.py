"""How far a position is from a win. These measures steer the search for a game that ends in it."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from boardpress.geometry.board import bits
from boardpress.rules.base import Rules
from boardpress.rules.material import Nearness
from boardpress.rules.model import Position
from boardpress.rules.strategy import Strategy

Lack = Callable[[Position], float]  # less is nearer
Nearing = Callable[[Any, int, int], Lack]  # from the rules, the winner and the number of the attempt
PIECE = 30  # in steps


@lru_cache(maxsize=8)
def nearness(rules: Rules) -> Nearness:
    """The tables that measure steps on a game's board."""
    return Nearness(rules.board, rules.playable)


def valuing(strategy: Callable[[Any], Strategy[Any]]) -> Nearing:
    """By what a position is worth to the computer player."""

    def nearing(rules: Rules, winner: int, attempt: int) -> Lack:
        worth = strategy(rules).worth
        return lambda position: -worth(position, winner)

    return nearing


def hunting(rules: Rules, winner: int, attempt: int) -> Lack:
    """The other side loses its pieces, and walks towards the winner's to do so."""
    near, loser = nearness(rules), 1 - winner

    def lack(position: Position) -> float:
        material, prey = rules.material(position), rules.owned(position, loser)
        way = near.gap(prey, rules.owned(position, winner))
        return PIECE * (material[loser] - material[winner] / 2) + way + sum(rules.hand(position))

    return lack


def arriving(rules: Rules, winner: int, goal: int) -> Lack:
    """One piece gets to the goal, which the others leave free."""
    rings = rules.rings_to(winner, goal)

    def lack(position: Position) -> float:
        return nearest(rings, rules.owned(position, winner)) + in_the_way(rules, position, winner, goal) / 2

    return lack


def manning(rules: Rules, player: int, sites: int) -> Lack:
    """The moves that bring a piece to each of the sites. The farthest site has the first pick."""
    start = rules.owned(rules.start, player)
    ways = sorted(
        (rules.rings_to(player, 1 << site) for site in bits(sites)), key=lambda r: -nearest(r, start)
    )

    def lack(position: Position) -> float:
        free, moves = rules.owned(position, player), 0
        held = sum(rules.hand(position)[player : player + 1])
        for rings in ways:
            steps = nearest(rings, free)
            if steps and held:
                held, moves = held - 1, moves + 1
            elif steps == len(rings):
                moves += PIECE
            else:
                found = rings[steps] & free
                free, moves = free ^ found & -found, moves + steps
        return moves

    return lack


def nearest(rings: list[int], pieces: int) -> int:
    """The first of the rings that holds a piece."""
    return next((distance for distance, ring in enumerate(rings) if pieces & ring), len(rings))


def in_the_way(rules: Rules, position: Position, winner: int, sites: int) -> float:
    """What has to happen first: hands are emptied, and the other side's pieces leave these sites."""
    blockers = rules.owned(position, 1 - winner) & sites
    leaving = nearness(rules).steps(blockers, rules.playable & ~sites) if blockers else 0
    return leaving + sum(rules.hand(position))


def homing(rules: Rules, winner: int, home: int) -> Lack:
    """All pieces get home. Those that are there make room, by moving on to the sites that lie deepest."""
    near = nearness(rules)

    def lack(position: Position) -> float:
        own = rules.owned(position, winner)
        out, vacant = own & ~home, home & ~own
        others = sum(position.pieces) & home & ~own
        way = near.steps(out, vacant) + near.steps(vacant, out) / max(vacant.bit_count(), 1) * 2
        return way + 4 * out.bit_count() + 2 * near.steps(others, rules.playable & ~home)

    return lack
