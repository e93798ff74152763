"""The pictures of an investigation: positions, moves with their labels, faces, and the tree of an answer."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from boardpress.figures.arrows import arrow, badge, centred, cross, shortened
from boardpress.figures.diagram import Diagram, in_play
from boardpress.figures.material import DOTS, SEEDS, STICKS, material_of
from boardpress.figures.pencil_moves import move_art
from boardpress.figures.pieces import ORIGIN
from boardpress.figures.sticks import face, stick
from boardpress.games.game import Game
from boardpress.geometry.board import bits
from boardpress.layout.blocks import Block, Drawing
from boardpress.layout.theme import HAIRLINE, Theme
from boardpress.rules.features import Features
from boardpress.rules.model import Move, Position
from boardpress.rules.shown import Count, Shown
from boardpress.scene import WHITE, Box, Circle, Group, Item, Point, Style, between, line, rounded

ROOMY = 1.4  # a board to draw on may outgrow the cells of a rule card by so much
SMALL = 0.42  # and the boards of a tree are smaller than those by so much
WholeTurn = Sequence[tuple[Position, Move]]  # the moves that one side makes in a row


def mood(mark: str, is_ringed: bool = False) -> Drawing:
    """The face for "won", "drawn" or "lost", which a child rings."""

    def drawn(width: float, height: float, theme: Theme) -> Block:
        outer, ink = min(width, height) / 2, theme.ink
        outline, *features = face(outer * 0.74, ink._replace(glow=None), mark)
        ring = [Circle(ORIGIN, outer * 0.93, Style(ink.text, outer * 0.13, ink.glow), "chosen")] * is_ringed
        return Block.around([*ring, replace(outline, role=mark), *features], Box.square(ORIGIN, outer))

    return drawn


@dataclass(frozen=True)
class CaseArt:
    game: Game
    target: int | None = None
    has_goals: bool = True

    @cached_property
    def _features(self) -> Features:
        features = in_play(self.game.features(), self.target)
        return replace(features, goals=features.goals if self.has_goals else {})

    def _fitted(self, width: float, height: float, theme: Theme, with_moves: bool = False) -> Diagram:
        return Diagram.fitted(self._features, width, height, theme, with_moves, ROOMY)

    def position(self, position: Position, shaded: int = 0) -> Drawing:
        def drawn(width: float, height: float, theme: Theme) -> Block:
            diagram = self._fitted(width, height, theme)
            dots = (
                Circle(diagram.art.site(site), diagram.pitch * 0.2, Style(fill=theme.ink.accent))
                for site in bits(shaded)
            )
            return diagram.block([*diagram.pieces(self.game.rules, position), *dots])

        return drawn

    def turn(self, turn: WholeTurn) -> Drawing:
        return lambda width, height, theme: self._turn(self._fitted(width, height, theme, True), turn)

    def choices(self, position: Position, labels: Mapping[Move, str]) -> Drawing:
        return lambda width, height, theme: self._choices(
            self._fitted(width, height, theme, True), position, labels
        )

    def tree(self, root: Drawing, branches: Sequence[Sequence[WholeTurn]], has_more: bool) -> Drawing:
        """From left to right: the position, what the side that cannot win may try, and the reply to each."""

        def drawn(width: float, height: float, theme: Theme) -> Block:
            gap, pen = theme.mm(4), Style(theme.ink.accent, 0.35)
            room = (width - 2 * gap) / 3, height, replace(theme, size=SMALL * theme.size)
            first = root(*room)
            rows = [[self.turn(turn)(*room) for turn in turns if turn] for turns in branches]
            across, down = first.width, max([first.height, *(row[0].height for row in rows)])
            tall = max(len(rows), 1) * (down + gap / 3) - gap / 3
            items: list[Item] = [first.at(0, (tall - first.height) / 2)]
            for number, row in enumerate(rows):
                y = number * (down + gap / 3) + down / 2
                for column, block in enumerate(row, 1):
                    x = column * (across + gap)
                    items.append(
                        line([(x - gap + 0.4, y if column > 1 else tall / 2), (x - 0.4, y)], pen, "branch")
                    )
                    items.append(block.at(x, y - block.height / 2))
            dots = [(1.5 * across + gap + n * gap / 3, tall + gap / 3) for n in (-1, 0, 1)] * has_more
            items += (Circle(dot, 0.35, Style(fill=theme.ink.text)) for dot in dots)
            return Block(tuple(items), 3 * across + 2 * gap if rows else across, tall + gap / 2 * has_more)

        return drawn

    def _turn(self, diagram: Diagram, turn: WholeTurn) -> Block:
        """Several lines between dots are numbered. Of any other turn, the first move is shown."""
        rules = self.game.rules
        if len(turn) > 1 and material_of(rules.board) is DOTS:
            numbers = [Count(move.path[-1], str(n)) for n, (_, move) in enumerate(turn, 1)]
            return diagram.block(move_art(diagram, Shown.of(rules, *turn[-1]), numbers).view("after"))
        art = move_art(diagram, Shown.of(rules, *turn[0]))
        return diagram.block(art.view("move" if turn[0][1].path else "before"), art.beneath())

    def _choices(self, diagram: Diagram, position: Position, labels: Mapping[Move, str]) -> Block:
        ink, radius = diagram.theme.ink, max(diagram.pitch * 0.17, diagram.theme.least_radius)
        ways = {move: list(map(diagram.art.site, move.path)) for move in labels}

        def items() -> Iterator[Item]:
            yield from diagram.pieces(self.game.rules, position)
            for way in (way for way in ways.values() if len(way) > 1):
                yield from arrow(
                    shortened(way, diagram.pitch * 0.44, 0), max(diagram.pitch * 0.07, 0.4), ink.accent
                )
            for move, text in labels.items():
                centre = diagram.kept_inside(_label_place(diagram, ways[move]), radius * 1.08)
                yield from badge(text, centre, radius, ink.accent, solid=False)

        return diagram.block(items())


class StickCaseArt(CaseArt):
    """Tall sticks in fives and without their tray, for a child to cross out."""

    def position(self, position: Position, shaded: int = 0) -> Drawing:
        return partial(self._rows, position, 0, {})

    def turn(self, turn: WholeTurn) -> Drawing:
        return partial(self._rows, turn[0][0], turn[0][1].taken, {})

    def choices(self, position: Position, labels: Mapping[Move, str]) -> Drawing:
        return partial(self._rows, position, 0, {move.path[0]: text for move, text in labels.items()})

    def _rows(
        self,
        position: Position,
        taken: int,
        labels: Mapping[int, str],
        width: float,
        height: float,
        theme: Theme,
    ) -> Block:
        rows, ink, left = self.game.board.rows, theme.ink, self.game.rules.occupants(position)
        places = [n + 0.5 + n // 5 * 0.5 for n in range(max(map(len, rows)))]
        pitch = min(width / (places[-1] + 0.5), height / len(rows) / 1.5, theme.mm(8))
        tall = min(height / len(rows), pitch * (3.2 if len(rows) == 1 else 2))
        items: list[Item] = []
        for number, row in enumerate(rows):
            if len(rows) > 1:  # or the sticks would also read as columns
                tray = Box(0, number * tall, (places[-1] + 0.5) * pitch, (number + 1) * tall).grown(-0.2)
                items.append(rounded(tray, pitch * 0.3, Style(ink.grid, HAIRLINE, WHITE)))
            for site, place in zip(filter(left.__contains__, row), places):
                x, y = place * pitch, (number + 0.5) * tall
                items.append(
                    Group(stick(tall * (0.88 if len(rows) == 1 else 0.74), ink), (x, y), role="piece")
                )
                if taken >> site & 1:
                    items.append(
                        cross(
                            (x, y + 0.1 * tall),
                            pitch * 0.55,
                            Style(ink.text, max(pitch * 0.1, 0.35)),
                            role="taken",
                        )
                    )
                if site in labels:
                    radius = min(max(pitch * 0.42, theme.least_radius), pitch / 2)
                    items += badge(
                        labels[site], (x, y + tall / 2 - 1.2 * radius), radius, ink.accent, solid=False
                    )
        return Block(tuple(items), (places[-1] + 0.5) * pitch, len(rows) * tall)


def case_art(game: Game, target: int | None = None, has_goals: bool = True) -> CaseArt:
    return (StickCaseArt if material_of(game.board) is STICKS else CaseArt)(game, target, has_goals)


def ringed(number: int, is_solid: bool) -> Drawing:
    def drawn(width: float, height: float, theme: Theme) -> Block:
        radius, ink = min(width, height) / 2, theme.ink
        ring = Circle(ORIGIN, radius - 0.2, Style(ink.accent, 0.4, ink.accent if is_solid else WHITE))
        digits = centred(
            str(number), ORIGIN, theme.type_size("large"), WHITE if is_solid else ink.text, is_solid
        )
        return Block.around([ring, digits], Box.square(ORIGIN, radius))

    return drawn


def _label_place(diagram: Diagram, way: Sequence[Point]) -> Point:
    """On its arrow, before a diagonal can cross another; or where it hides no seeds."""
    if len(way) > 1:
        length = math.dist(way[0], way[1]) / diagram.pitch
        return between(
            way[0], way[1], (0.56 if length < 1.1 else 0.44 if length < 1.5 else length - 0.6) / length
        )
    (x, y), material = way[0], diagram.art.material
    outwards = 1 if y > diagram.frame.centre[1] else -1
    return x, y + diagram.pitch * (0.62 * outwards if material is SEEDS else 0)
