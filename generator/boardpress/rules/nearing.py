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
    """Measures a position by what it is worth to the computer player."""

    def nearing(rules: Rules, winner: int, attempt: int) -> Lack:
        worth = strategy(rules).worth
        return lambda position: -worth(position, winner)

    return nearing


def hunting(rules: Rules, winner: int, attempt: int) -> Lack:
    """Measures the way to a win by capture. The loser's pieces walk towards the winner's to be taken."""
    near, loser = nearness(rules), 1 - winner

    def lack(position: Position) -> float:
        material, prey = rules.material(position), rules.owned(position, loser)
        way = near.gap(prey, rules.owned(position, winner))
        return PIECE * (material[loser] - material[winner] / 2) + way + sum(rules.hand(position))

    return lack


def arriving(rules: Rules, winner: int, goal: int) -> Lack:
    """Measures how far the winner's nearest piece is from the goal, which the others have to leave free."""
    rings = rules.rings_to(winner, goal)

    def lack(position: Position) -> float:
        return nearest(rings, rules.owned(position, winner)) + in_the_way(rules, position, winner, goal) / 2

    return lack


def occupying(rules: Rules, player: int, sites: int) -> Lack:
    """Counts the moves that bring a piece to each of the sites. The farthest site has the first pick."""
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
    """Counts the moves that must come first: emptying the hands, and taking enemy pieces off these sites."""
    blockers = rules.owned(position, 1 - winner) & sites
    leaving = nearness(rules).steps(blockers, rules.playable & ~sites) if blockers else 0
    return leaving + sum(rules.hand(position))


def homing(rules: Rules, winner: int, home: int) -> Lack:
    """Measures how far all pieces are from home. Those that are there make room by moving deeper in."""
    near = nearness(rules)

    def lack(position: Position) -> float:
        own = rules.owned(position, winner)
        out, vacant = own & ~home, home & ~own
        others = sum(position.pieces) & home & ~own
        way = near.steps(out, vacant) + near.steps(vacant, out) / max(vacant.bit_count(), 1) * 2
        return way + 4 * out.bit_count() + 2 * near.steps(others, rules.playable & ~home)

    return lack
