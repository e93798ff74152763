"""The pictures of a game: its start, a position that stands for it, and the move on a rule's card."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import chain
from random import Random
from typing import Any

from boardpress.figures.arrows import arrow
from boardpress.figures.diagram import Diagram
from boardpress.figures.icons import trophy
from boardpress.figures.material import material_of
from boardpress.figures.moves import round_loops
from boardpress.figures.pencil_moves import move_art
from boardpress.figures.pieces import piece
from boardpress.games.game import Game
from boardpress.geometry.board import Board, bits, mask, union
from boardpress.layout.blocks import Block
from boardpress.layout.theme import Theme
from boardpress.rules.base import Rules
from boardpress.rules.claims import Claim, Part
from boardpress.rules.features import Features
from boardpress.rules.model import Position
from boardpress.rules.shown import Count, Hint, Option
from boardpress.scene import Box, Group, Item, Point, between
from boardpress.verify.proofs import Proof
from boardpress.verify.witnesses import Witness

FEW_PIECES = 4
LEAST_SHOWN = 4.12  # sites across a close-up, so that it still looks like a board
NUMBERED = 0.35  # the pitch for each point of type, below which numbers on sites would cover one another
MOST_SHARED = 6.2  # a picture that needs more sites than this does not set the page's scale


@dataclass(frozen=True)
class Picture:
    board_features: Features
    claim: Claim[Any]
    witness: Witness

    @classmethod
    def of(cls, proof: Proof, features: Features) -> "Picture | None":
        return proof.witness and cls(features, proof.claim, proof.witness)

    @cached_property
    def hints(self) -> list[Hint]:
        return list(self.claim.hints(self.witness.shown))

    @cached_property
    def features(self) -> Features:
        """A corner of a goal, or a ban that is long past, would only distract."""
        features, shown = self.board_features, self.witness.shown
        goals = {
            look: goal
            for look, goal in features.goals.items()
            if (self.claim.part == Part.WIN or (shown.allowed and shown.outcome)) and goal >> shown.end & 1
        }
        signs = tuple(s for s in features.signs if s.look != "banned" or shown.before == shown.rules.start)
        return replace(features, goals=goals, signs=signs)

    @property
    def is_whole(self) -> bool:
        board = self.features.board
        return self.claim.whole or board.is_sparse or material_of(board).is_shown_whole

    @property
    def aspect(self) -> float:
        """A close-up is nearly square."""
        return _aspect(self.features.board) if self.is_whole else 1

    @cached_property
    def need(self) -> Box:
        """The part of the board that it has to show, in pitches."""
        board, shown = self.features.board, self.witness.shown
        if self.is_whole:
            return Diagram(self.features, 100, Theme(), with_moves=True).frame.scaled(0.01)
        sites = self._pieces | mask(self.witness.answers) | union(self.features.goals.values())
        sites |= shown.story.touched if self.claim.part != Part.QUIZ else 0
        sites |= mask(
            h.site if isinstance(h, Count) else h.end for h in self.hints if isinstance(h, Count | Option)
        )
        loops = [Box.around(round_loops(board, leg)).grown(0.2) for leg in shown.legs if leg.looped]
        return Box.spanning([*loops, material_of(board).close_up(board, sites)])

    @property
    def _pieces(self) -> int:
        """No piece is left outside, except where a real game on a large board has many that do not matter."""
        shown, bounds = self.witness.shown, self.features.board.bounds
        if self.witness.game and self.claim.focus and max(bounds.width, bounds.height) > MOST_SHARED:
            return self.claim.focus(shown)
        return mask(shown.rules.occupants(shown.before))

    @property
    def shares_scale(self) -> bool:
        return not self.is_whole and max(self.need.width, self.need.height) <= MOST_SHARED

    def scale(self, width: float, height: float) -> float:
        """The largest pitch at which it fits."""
        board = self.features.board.bounds.grown(0.06)
        across, down = (
            max(need, min(LEAST_SHOWN, whole))
            for need, whole in ((self.need.width, board.width), (self.need.height, board.height))
        )
        return min(width / across, height / down)

    def __call__(self, width: float, height: float, theme: Theme, scale: float | None = None) -> Block:
        """Draws it at the page's scale if it shares one, with as much of the board as fits."""
        if self.is_whole:
            diagram = Diagram.fitted(
                self.features, width, height, theme, with_moves=self.claim.view != "after"
            )
        else:
            pitch = min(self.scale(width, height), scale if scale and self.shares_scale else width)
            window, sites = self._window(width / pitch, height / pitch), self.features.board.sites
            signs = tuple(s for s in self.features.signs if window.grown(-0.35).holds(sites[s.site].point))
            diagram = Diagram(replace(self.features, signs=signs), pitch, theme, window)
        has_room = diagram.pitch >= NUMBERED * theme.least
        hints = [hint for hint in self.hints if has_room or not isinstance(hint, Count)]
        art = move_art(diagram, self.witness.shown, hints)
        quiz = self.claim.part == Part.QUIZ
        return diagram.block(
            art.question(self.witness.answers) if quiz else art.view(self.claim.view), art.beneath()
        )

    def _window(self, width: float, height: float) -> Box:
        board = self.features.board
        whole = board.bounds.grown(0.22 if self.features.edges else material_of(board).margin)
        (left, right), (top, bottom) = (
            _around(self.need[axis], self.need[axis + 2], size, whole[axis], whole[axis + 2])
            for axis, size in enumerate((width, height))
        )
        return Box(left, top, right, bottom)


@dataclass(frozen=True)
class StartPicture:
    """The start. Where there are goals, an arrow shows the first player's way."""

    features: Features
    rules: Rules
    shares_scale = False

    @property
    def aspect(self) -> float:
        return _aspect(self.features.board)

    def scale(self, width: float, height: float) -> float:
        return min(width / self.features.board.bounds.width, height / self.features.board.bounds.height)

    def __call__(self, width: float, height: float, theme: Theme, scale: float | None = None) -> Block:
        diagram = _whole_board(self.features, self.rules.start, width, height, theme)
        return diagram.block(chain(diagram.pieces(self.rules, self.rules.start), self._way(diagram, width)))

    def _way(self, diagram: Diagram, width: float) -> Iterator[Item]:
        rules, first = self.rules, self.rules.start.turn
        if goal := self.features.goals.get(rules.look(rules.symbols[first])):
            start, end = _middle(diagram, rules.owned(rules.start, first)), _middle(diagram, goal)
            if math.dist(start, end) > 3 * diagram.pitch:
                way = [between(start, end, share) for share in (0.27, 0.73)]
                yield from arrow(way, max(width / 45, 0.5), diagram.theme.ink.accent)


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


def prize(picture: Picture | None, width: float, height: float, theme: Theme) -> Block:
    """The winner's piece with a large cup, for those who do not read. A small one is left out."""
    radius, shown = min(theme.mm(7.5), height / 2 - 0.5, width / 3.6), picture and picture.witness.shown
    if not (shown and shown.outcome and shown.outcome.winner and radius > theme.mm(4)):
        return Block()
    rules, x, y = shown.rules, width - radius * 1.04, height - radius * 1.04
    winner = piece(
        rules.look(rules.symbols[rules.players.index(shown.outcome.winner)]), radius * 0.62, theme.ink
    )
    cup = Group(trophy(radius, theme.ink), (x, y))
    return Block((Group(winner, (x - 1.72 * radius, y + 0.3 * radius)), cup), width, height)


def _whole_board(
    features: Features, position: Position, width: float, height: float, theme: Theme
) -> Diagram:
    """A goal that has pieces in it is only shaded: its signs would be too small under them."""
    covered = {look: goal for look, goal in features.goals.items() if goal & union(position.pieces)}
    areas = {look: goal for look, goal in features.goals.items() if look not in covered}
    areas |= {"": union(covered.values())} if covered else {}
    return Diagram.fitted(replace(features, goals=areas), width, height, theme)


def _aspect(board: Board) -> float:
    return max(board.bounds.width / (board.bounds.height + 2 * material_of(board).arrow_room), 1)


def _middle(diagram: Diagram, sites: int) -> Point:
    xs, ys = zip(*map(diagram.art.site, bits(sites)))
    return sum(xs) / len(xs), sum(ys) / len(ys)


def _around(low: float, high: float, size: float, least: float, most: float) -> tuple[float, float]:
    """A span of `size` about the one from low to high, pushed back inside the limits."""
    if size >= most - least:
        return least, most
    start = min(max((low + high - size) / 2, least), most - size)
    return start, start + size
