"""The pictures of a game: its start, and a position that stands for it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import chain
from random import Random

from boardpress.figures.arrows import arrow
from boardpress.figures.diagram import ROOMY, Diagram, largest_pitch
from boardpress.games.game import Game
from boardpress.geometry.board import bits, union
from boardpress.layout.blocks import Block
from boardpress.layout.theme import Theme
from boardpress.rules.base import Rules
from boardpress.rules.features import Features
from boardpress.rules.model import Position
from boardpress.scene import Item, Point, between

FEW_PIECES = 4


@dataclass(frozen=True)
class StartPicture:
    """The start. Where there are goals, an arrow shows the first player's way."""

    features: Features
    rules: Rules

    @cached_property
    def aspect(self) -> float:
        bounds = self.features.board.bounds
        return bounds.width / bounds.height

    def width_for(self, height: float, theme: Theme) -> float:
        return self.aspect * min(height, ROOMY * largest_pitch(theme) * self.features.board.bounds.height)

    def __call__(self, width: float, height: float, theme: Theme) -> Block:
        diagram = _whole_board(self.features, self.rules.start, width, height, theme)
        return diagram.block(chain(diagram.pieces(self.rules, self.rules.start), self._way(diagram, width)))

    def _way(self, diagram: Diagram, width: float) -> Iterator[Item]:
        rules, first = self.rules, self.rules.start.turn
        if goal := self.features.goals.get(rules.look_of(first)):
            start, end = _middle(diagram, rules.owned(rules.start, first)), _middle(diagram, goal)
            if math.dist(start, end) > 3 * diagram.pitch:
                way = [between(start, end, share) for share in (0.27, 0.73)]
                yield from arrow(way, max(width / 45, 0.5), diagram.theme.ink.text)


@lru_cache(maxsize=128)
def game_picture(game: Game, width: float, height: float, theme: Theme) -> Block:
    """What stands for a game in a list. A small board grows beyond the coin-sized cells of a rule card."""
    features, position = _typical(game)
    roomy = replace(theme.coloured(game.family.colour), size=3 * theme.size)
    diagram = _whole_board(features, position, width, height, roomy)
    return diagram.block(diagram.pieces(game.rules, position))


@lru_cache(maxsize=128)
def _typical(game: Game) -> tuple[Features, Position]:
    """The start; or, where that is a nearly bare board, a position some seeded moves later."""
    position, chance = game.start, Random(1)
    is_bare = len(game.rules.occupants(position)) <= FEW_PIECES and not game.outcome(position)
    for _ in range(min(game.board.present.bit_count() // 2, 18) if is_bare else 0):
        following = game.play(position, chance.choice(game.moves(position)))
        if game.outcome(following):
            break
        position = following
    return game.features(), position


def _whole_board(
    features: Features, position: Position, width: float, height: float, theme: Theme
) -> Diagram:
    """A goal that has pieces in it is only shaded: its signs would be too small under them."""
    covered = {look: goal for look, goal in features.goals.items() if goal & union(position.pieces)}
    areas = {look: goal for look, goal in features.goals.items() if look not in covered}
    areas |= {"": union(covered.values())} if covered else {}
    return Diagram.fitted(replace(features, goals=areas), width, height, theme, roomy=ROOMY)


def _middle(diagram: Diagram, sites: int) -> Point:
    xs, ys = zip(*map(diagram.art.site, bits(sites)))
    return sum(xs) / len(xs), sum(ys) / len(ys)
