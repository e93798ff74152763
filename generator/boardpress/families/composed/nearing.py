"""How far a side is from each of its ways to win."""

from random import Random

from boardpress.families.composed import scenes
from boardpress.families.composed.rules import Composed
from boardpress.geometry.board import bits, mask
from boardpress.rules import nearing
from boardpress.rules.cornering import cornering
from boardpress.rules.model import Position
from boardpress.rules.nearing import Lack, in_the_way, nearness, occupying

ROWS = 4  # that one attempt aims at


def lining_up(rules: Composed, winner: int, attempt: int) -> Lack:
    """Measures the way to one of a few rows. The first attempt aims at the row with the plainest picture.

    Later attempts pick rows at random, since any of them may be the only one that can be made.
    """
    side = rules.sides[winner]
    rows = [row for row in map(mask, scenes.plainest_rows(rules, side)) if not row & ~rules.reach[winner]]
    if not rules.sides[1 - winner].rays and not side.captures:
        rows = [row for row in rows if not row & rules.start.pieces[1 - winner]]
    chosen = Random(attempt).sample(rows, min(len(rows), ROWS)) if attempt else rows[:1]
    aims = [_filling(rules, winner, row) for row in chosen]
    return lambda position: min((aim(position) for aim in aims), default=0)


def _filling(rules: Composed, winner: int, row: int) -> Lack:
    side, moving = rules.sides[winner], occupying(rules, winner, row)
    beneath = scenes.supports(rules, row) & ~row if side.place == "drop" else 0

    def lack(position: Position) -> float:
        own, enemy = position.pieces[winner], position.pieces[1 - winner]
        moves = (row & ~own).bit_count() if side.places_freely else moving(position)
        unsupported = beneath & ~own & ~enemy if side.places_freely or position.extra[winner] else 0
        return moves + unsupported.bit_count() + 2 * in_the_way(rules, position, winner, row)

    return lack


def reaching(rules: Composed, winner: int, attempt: int) -> Lack:
    """Dropped pieces have to pile up to the goal."""
    side = rules.sides[winner]
    if side.place == "drop" and attempt % 2 == 0:
        return _filling(rules, winner, 1 << Random(attempt).choice(list(bits(side.goal))))
    return nearing.arriving(rules, winner, side.goal)


def coming_home(rules: Composed, winner: int, attempt: int) -> Lack:
    """Either each piece has a site to go to, or those that are not home soon are captured."""
    side, near = rules.sides[winner], nearness(rules)
    home, homing = side.home & rules.reach[winner], nearing.homing(rules, winner, side.home)
    rings, count = rules.rings_to(winner, home), rules.material(rules.start)[winner]
    if attempt % 2 and count <= home.bit_count():
        sites = mask(Random(attempt).sample(list(bits(home)), count))
        moving = occupying(rules, winner, sites)
        return lambda position: moving(position) + in_the_way(rules, position, winner, sites)

    def lack(position: Position) -> float:
        own, enemy = position.pieces[winner], position.pieces[1 - winner]
        spare = own & ~home if own.bit_count() > home.bit_count() else own & ~sum(rings)
        return homing(position) + 8 * spare.bit_count() + near.steps(spare, enemy) + sum(rules.hand(position))

    return lack


def being_stuck(rules: Composed, winner: int, attempt: int) -> Lack:
    """The side that wins by having no move lets itself be cornered."""
    return cornering(rules, 1 - winner, attempt)
