"""The model game as a strip of small boards: every move if there is room, else its key moments."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from boardpress.geometry.board import union
from boardpress.messages import speaker
from boardpress.rules.features import Features
from boardpress.rules.shown import Band, Hint, Thread
from boardpress.scene import WHITE, Box, Style, rounded
from boardpress.sheet.design import HAIRLINE, Design
from boardpress.sheet.drawing.diagram import Diagram
from boardpress.sheet.drawing.pencil_moves import move_art
from boardpress.sheet.drawing.pieces import is_dark
from boardpress.sheet.type.blocks import Block, label, lines, row, stack
from boardpress.text.model_game import ModelGame
from boardpress.text.rules import Run

MOST_BOARDS = 12
MOST_LINES = 4  # of notation
ROW_COST = 0.85  # a further row has to make the boards larger by more than this takes
LEGIBLE = 3.7  # a pitch at which a move is seen at a glance
GAP = 3.0
NARROWEST = 18.5  # a board with its caption, in a game that is shown whole
WIDE = 28.0  # the same for a key moment, which has more to say


class Grid(NamedTuple):
    pitch: float
    boards: int
    across: int


@dataclass(frozen=True)
class ModelStrip:
    model: ModelGame
    features: Features
    lang: str
    design: Design
    height: float  # for the boards of all rows together

    @property
    def heading(self) -> str:
        key = "whole" if self._is_whole else "moments"
        return speaker(self.lang)(f"model.{key}", n=len(self.model.moves))

    @property
    def _is_whole(self) -> bool:
        return self._grid.boards == len(self.model.moves)

    @cached_property
    def blocks(self) -> list[Block]:
        design, (_, count, across) = self.design, self._grid
        moments = self.model.moments(count)
        rows = [self._row(moments[n : n + across]) for n in range(0, len(moments), across)]
        return [
            block.after(design.mm(1.3)) for block in (*rows, *([] if self._is_whole else self._notation()))
        ]

    @cached_property
    def _grid(self) -> Grid:
        """As many boards as stay legible."""
        design, length, board = self.design, len(self.model.moves), self.features.board
        legible = design.mm(6 if board.has_pits else 2.6 if board.is_tallied or board.is_dotted else LEGIBLE)
        grids = [self._laid(length, NARROWEST)] if length <= MOST_BOARDS else []
        grids += [self._laid(min(count, length), WIDE) for count in (6, 5, 4)]
        best = max(grids, key=lambda grid: grid.pitch)
        return next((grid for grid in grids if grid.pitch >= min(legible, best.pitch * 0.97)), best)

    def _laid(self, count: int, narrowest: float) -> Grid:
        """Where not even four fit side by side, the strip takes the rows that it needs."""
        design, shape = self.design, self._shape
        most = max(int((self._width + design.mm(GAP)) / design.mm(narrowest + GAP)), 1)
        grids = []
        for rows in range(math.ceil(count / most), count + 1):
            across = math.ceil(count / rows)
            tall = self.height if most < 4 else (self.height - design.mm(4) * (rows - 1)) / rows
            pitch = min(self._column(across) / shape.width, tall / shape.height, design.mm(9))
            grids.append(Grid(pitch, count, across))
        return (
            grids[0]
            if most < 4
            else max(grids, key=lambda grid: grid.pitch * ROW_COST ** (count / grid.across))
        )

    @cached_property
    def _shape(self) -> Box:
        """In pitches. Lines do not shrink with the board, so it is measured small."""
        return Diagram(self.features, 3, self.design, sowing=self.features.board.has_pits).frame.scaled(1 / 3)

    @property
    def _gutter(self) -> float:
        """For the coordinates of each row's first board."""
        return self.design.pt(0.6) * 0.6 if self._is_named and not self.features.board.has_pits else 0

    @property
    def _is_named(self) -> bool:
        """Sites that are numbered row by row have no edge along which small coordinates could stand."""
        return self.features.board.has_pits or not self.features.board.by_rows

    @property
    def _width(self) -> float:
        return self.design.room[0] - self._gutter

    def _column(self, across: int) -> float:
        return (self._width + self.design.mm(GAP)) / across - self.design.mm(GAP)

    def _row(self, moments: list[int]) -> Block:
        """The captions stand on the boards, whose top edges are in line."""
        column, gap = self._column(self._grid.across), self.design.mm(GAP)
        captions = row([self._caption(n, column).within(column) for n in moments], gap)
        diagrams = [self._diagram(n, named=self._is_named and n == moments[0]) for n in moments]
        top = captions.height + self.design.mm(0.8) + max(d.frame.top - d.extent.top for d in diagrams)
        items, height = [captions.at(self._gutter, 0)], top
        for place, (n, diagram) in enumerate(zip(moments, diagrams)):
            frame, extent, board = diagram.frame, diagram.extent, self._board(n, diagram)
            x = max(self._gutter + place * (column + gap) + extent.left - frame.left, 0)
            y = top + extent.top - frame.top
            items.append(board.at(x, y))
            height = max(height, y + board.height)
        return Block(tuple(items), self.design.room[0], height)

    def _diagram(self, n: int, named: bool) -> Diagram:
        """Goals are only shaded, as their signs would be specks; a ban holds for the first move alone."""
        features = self.features
        goals = {"": union(features.goals.values())} if features.goals else {}
        signs = tuple(sign for sign in features.signs if sign.look != "banned" or n == 0)
        features = replace(features, goals=goals, signs=signs)
        return Diagram(features, self._grid.pitch, self.design, named=named, sowing=features.board.has_pits)

    def _board(self, n: int, diagram: Diagram) -> Block:
        art = move_art(diagram, self.model.moves[n], list(self._hints(n)))
        beneath = list(art.beneath())
        if self.features.board.is_dotted:  # or one field of dots would run on into the next
            ink = self.design.ink
            beneath.append(rounded(diagram.frame.grown(-HAIRLINE), 1.5, Style(ink.grid, HAIRLINE, ink.pale)))
        return diagram.block(art.view("move"), beneath)

    def _hints(self, n: int) -> Iterator[Hint]:
        """What has decided the game; and on a crowded board, where to look for the move."""
        shown = self.model.moves[n]
        ends = n == len(self.model.moves) - 1 and self.model.outcome.winner
        chains = shown.rules.winning_chains(shown.after) if ends else []
        yield from map(Thread if len(chains) > 1 else Band, chains)
        if shown.legs and self._grid.pitch < self.design.mm(LEGIBLE) and not (chains or shown.board.tracks):
            yield Band(shown.path)

    def _caption(self, n: int, width: float) -> Block:
        """The number, who moves and, if it fits on the line, the move; below, what comes of it."""
        model, ink, size = self.model, self.design.ink, self.design.pt(0.72)
        number, side = self._number(n, size), model.side(n)
        room = width - number.width - 1
        who = [Run(f"{side.text(self.lang)} ", True)] if side else []
        head = lines([*who, Run(model.name(n, self.lang))], room, size, ink.text)
        head = head if len(head) == 1 or not who else lines(who, room, size, ink.text)
        note = [message.text(self.lang) for message in model.note(n)]
        apart = [line for sentence in note for line in lines(sentence, width, size, ink.text)]
        body = min(apart, lines(" ".join(note), width, size, ink.text), key=len)
        return stack([row([number, stack(head)], 1), *body])

    def _number(self, n: int, size: float) -> Block:
        """It looks like a piece, so it is solid only for a dark one's move."""
        rules, ink = self.model.game.rules, self.design.ink
        solid = not rules.board.has_pits and is_dark(
            rules.look(rules.symbols[self.model.moves[n].before.turn])
        )
        digits = label(str(n + 1), size, WHITE if solid else ink.text, bold=True)
        box = Box(0, 0, max(digits.width + digits.height * 0.5, digits.height), digits.height)
        pen = Style(ink.text, HAIRLINE, ink.text if solid else WHITE)
        ground = rounded(box.grown(-HAIRLINE / 2), box.height / 2 - HAIRLINE / 2, pen)
        return Block((ground, digits.at((box.width - digits.width) / 2, 0)), box.width, box.height)

    def _notation(self) -> list[Block]:
        """All the moves or none: a game that breaks off cannot be played through."""
        model, design = self.model, self.design
        runs = [
            run
            for n in range(len(model.moves))
            for run in (Run(f"{n + 1}.\N{NO-BREAK SPACE}", True), Run(f"{model.name(n, self.lang)}  "))
        ]
        found = lines(runs, design.room[0], design.pt(0.62), design.ink.text)
        return [stack(found)] if len(found) <= MOST_LINES else []
