"""Each part of a composed game adds what a player should value under it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from boardpress.families.composed.lining import PAIR, THREAT, DroppingStrategy, PlacingStrategy, Rows
from boardpress.families.composed.parts import CAPTURING, Side
from boardpress.families.composed.rules import Composed
from boardpress.rules.model import Move, Outcome, Position
from boardpress.rules.nearing import nearest
from boardpress.rules.strategy import Strategy
from boardpress.rules.tables import spread

Term = Callable[[int, int], int]  # from a side's own pieces and the enemy's
PIECE, LEADER, GUARD, FREEDOM = 100, 60, 12, 6


def strategy(rules: Composed) -> Strategy[Composed]:
    light, dark = rules.sides
    lines_only = all(
        side.line and side.places_freely and not (side.goal or side.home) for side in rules.sides
    )
    if not (lines_only and rules.pencil and light.place == dark.place):
        return ComposedStrategy(rules)
    return DroppingStrategy(rules) if light.place == "drop" else PlacingStrategy(rules)


class ComposedStrategy(Strategy[Composed]):
    def __init__(self, rules: Composed) -> None:
        super().__init__(rules)
        self._rows = Rows(rules) if any(side.line for side in rules.sides) else None
        self._terms = [list(self._terms_of(side)) for side in rules.sides]
        self._takes = any(side.captures for side in rules.sides)
        # Where pieces come back, or every move takes one, captures do not run out.
        self._trades = self._takes and all(
            not side.places_freely and side.rays.keys() - set(CAPTURING) for side in rules.sides
        )
        self._by_being_stuck = any(map(self._must_shut_in, rules.sides))
        self.cost = 8 + (self._rows.cost if self._rows else 0)
        self.cost += (self._by_being_stuck + self._trades) * rules.playable.bit_count() // 5

    def _must_shut_in(self, side: Side) -> bool:
        return not (side.line or side.goal or side.home or side.leaving >= 0)

    def _terms_of(self, side: Side) -> Iterator[Term]:
        other = self.rules.sides[1 - side.player]
        if side.goal and self.rules.most[side.player] == 1:
            yield partial(_slipping_past, side.ends, side.goal)
        elif side.goal:
            yield partial(_racing, self.rules.rings_to(side.player, side.goal))
        if side.home:
            yield partial(_homing, self.rules.rings_to(side.player, side.home))
        if self._must_shut_in(side) or self._must_shut_in(other):
            yield partial(self._freedom, side)

    def _freedom(self, side: Side, own: int, enemy: int) -> int:
        pieces = (enemy, own) if side.player else (own, enemy)
        moves = len(self.rules.moves(Position(pieces, side.player, (0, 0, None))))
        each = {"loses": FREEDOM, "wins": -FREEDOM, "draw": 0}[side.stuck]
        return each * moves * 4 // (own.bit_count() + 3)

    def worth(self, position: Position, player: int) -> int:
        (light, dark), _, hands = position
        lead = 0
        for term in self._terms[0]:
            lead += term(light, dark)
        for term in self._terms[1]:
            lead -= term(dark, light)
        if self._rows:
            pairs, _, winning = self._rows.look(position.pieces)
            lead += PAIR * pairs + THREAT * (winning[0].bit_count() - winning[1].bit_count())
        if self._takes:
            lead += self._material(0, light.bit_count() + hands[0]) - self._material(
                1, dark.bit_count() + hands[1]
            )
        return -lead if player else lead

    def _material(self, player: int, count: int) -> int:
        """Unequal sides begin level. Whoever wins by being stuck gives pieces away."""
        kept = PIECE * (count - self.rules.most[player])
        return -kept if self.rules.sides[player].stuck == "wins" else kept

    def ending(self, position: Position) -> Outcome | None:
        won: Outcome | None = position.extra[2]
        return self.rules.outcome(position) if self._by_being_stuck else won

    def forcing(self, position: Position) -> Sequence[Move]:
        return [move for move in self.rules.moves(position) if move.taken] if self._trades else ()


def _slipping_past(ends: list[int], goal: int, own: int, enemy: int) -> int:
    """A lone piece wants a free way to its goal, or else room."""
    reached = frontier = own
    distance = 0
    while frontier and not frontier & goal:
        frontier = spread(frontier, ends) & ~(reached | enemy)
        reached |= frontier
        distance += 1
    return LEADER * 4 // (distance + 1) if frontier else reached.bit_count() - 2 * LEADER


def _racing(rings: list[int], own: int, enemy: int) -> int:
    """The nearest piece leads, and those farthest back keep guard."""
    return LEADER // (nearest(rings, own) + 1) + GUARD * (own & rings[-1]).bit_count()


def _homing(rings: list[int], own: int, enemy: int) -> int:
    """The farthest piece counts most."""
    return -sum(distance * (distance + 4) * (own & ring).bit_count() for distance, ring in enumerate(rings))
