"""The model game as a strip of small boards: every move if there is room, and else its key moments."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import NamedTuple

from boardpress.figures.diagram import Diagram, in_play
from boardpress.figures.material import DOTS, PIECES, material_of
from boardpress.figures.pencil_moves import move_art
from boardpress.geometry.board import union
from boardpress.geometry.symbols import is_dark
from boardpress.layout.blocks import Block, Drawing
from boardpress.layout.theme import HAIRLINE, Theme
from boardpress.rules.features import Features
from boardpress.rules.shown import Band, Hint, Thread
from boardpress.scene import Style, rounded
from boardpress.text.model_game import ModelGame

MOST_BOARDS = 12
HEIGHT = 40  # for the boards of all rows together
ROW_COST = 0.85  # a further row has to make the boards larger by more than this takes
NARROWEST = 2.8  # millimetres for each point of a caption's type, in a game that is shown whole
WIDE = 3.9  # the same for a key moment, which has more to say


class Moment(NamedTuple):
    number: int  # of the move, from 0
    board: Drawing
    is_dark: bool  # the side that moves


class _Grid(NamedTuple):
    pitch: float
    boards: int
    across: int


@dataclass(frozen=True)
class ModelStrip:
    model: ModelGame
    features: Features
    theme: Theme

    @property
    def is_whole(self) -> bool:
        return self._grid.boards == len(self.model.moves)

    @property
    def across(self) -> int:
        return self._grid.across

    def moments(self) -> Iterator[Moment]:
        rules, shows_side = self.model.game.rules, material_of(self.features.board).shows_side
        for n in self.model.moments(self._grid.boards):
            dark = shows_side and is_dark(rules.look_of(self.model.moves[n].before.turn))
            yield Moment(n, partial(self._board, n), dark)

    @cached_property
    def _grid(self) -> _Grid:
        """It has as many boards as stay legible."""
        length, legible = len(self.model.moves), self.theme.mm(material_of(self.features.board).legible)
        grids = [self._laid(length, NARROWEST)] if length <= MOST_BOARDS else []
        grids += [self._laid(min(count, length), WIDE) for count in (6, 5, 4)]
        best = max(grids, key=lambda grid: grid.pitch)
        return next((grid for grid in grids if grid.pitch >= min(legible, best.pitch * 0.97)), best)

    def _laid(self, count: int, narrowest: float) -> _Grid:
        """Where not even four fit side by side, the strip takes the rows that it needs."""
        theme, width = self.theme, self.theme.room[0]
        shape = Diagram(self.features, 3, theme, with_moves=True).frame.scaled(1 / 3)
        most, grids = max(int(width / narrowest / theme.type_size("tiny")), 1), []
        for rows in range(math.ceil(count / most), count + 1):
            across, tall = math.ceil(count / rows), theme.mm(HEIGHT if most < 4 else HEIGHT / rows - 2)
            pitch = min((width / across - theme.mm(3)) / shape.width, tall / shape.height, theme.mm(9))
            grids.append(_Grid(pitch, count, across))
        return (
            grids[0]
            if most < 4
            else max(grids, key=lambda grid: grid.pitch * ROW_COST ** (count / grid.across))
        )

    def _board(self, n: int, width: float, height: float, theme: Theme) -> Block:
        """Goals are only shaded, as their signs would be specks. A ban holds for the first move alone."""
        features, board = in_play(self.features) if n else self.features, self.features.board
        goals = {"": union(features.goals.values())} if features.goals else {}
        diagram = Diagram.fitted(replace(features, goals=goals), width, height, theme, with_moves=True)
        diagram = replace(diagram, pitch=min(diagram.pitch, self._grid.pitch * theme.tightness))
        art = move_art(diagram, self.model.moves[n], list(self._hints(n, diagram)))
        beneath = list(art.beneath())
        if material_of(board) is DOTS:  # or one field of dots would run on into the next
            pen = Style(theme.ink.grid, HAIRLINE, theme.ink.pale)
            beneath.append(rounded(diagram.frame.grown(-HAIRLINE), 1.5, pen))
        return diagram.block(art.view("move"), beneath)

    def _hints(self, n: int, diagram: Diagram) -> Iterator[Hint]:
        """They show what has decided the game; and on a crowded board, where to look for the move."""
        shown = self.model.moves[n]
        ends = n == len(self.model.moves) - 1 and self.model.outcome.winner
        chains = shown.rules.winning_chains(shown.after) if ends else []
        yield from map(Thread if len(chains) > 1 else Band, chains)
        if (
            shown.legs
            and diagram.pitch < diagram.theme.mm(PIECES.legible)
            and not (chains or shown.board.tracks)
        ):
            yield Band(shown.path)
