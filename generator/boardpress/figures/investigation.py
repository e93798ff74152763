"""The pictures of an investigation: positions, moves with their labels, faces, and the tree of an answer."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from boardpress.figures.arrows import arrow, badge, shortened
from boardpress.figures.diagram import Diagram
from boardpress.figures.material import DOTS, SEEDS, STICKS, material_of
from boardpress.figures.pencil_moves import move_art
from boardpress.figures.pieces import ORIGIN
from boardpress.games.game import Game
from boardpress.geometry.board import bits
from boardpress.layout.blocks import Block, Drawing
from boardpress.layout.theme import HAIRLINE, Theme
from boardpress.rules.features import Features, Sign
from boardpress.rules.model import Move, Position
from boardpress.rules.shown import Count, Shown
from boardpress.scene import WHITE, Box, Circle, Item, Path, Point, Style, arc, between, line, stroke

ROOMY = 1.4  # a board to draw on may outgrow the cells of a rule card by so much
Turn = Sequence[tuple[Position, Move]]  # the moves that one side makes in a row


def mood(mark: str, is_ringed: bool = False) -> Drawing:
    """A glad, a straight or a sad face, for "won", "drawn" and "lost"."""

    def drawn(width: float, height: float, theme: Theme) -> Block:
        outer, ink = min(width, height) / 2, theme.ink
        radius = outer * 0.74
        pen = Style(ink.text, max(radius * 0.1, HAIRLINE))
        mouth = {
            "won": arc(ORIGIN, radius * 0.58, 25, 130),
            "drawn": stroke([(-0.42 * radius, 0.4 * radius), (0.42 * radius, 0.4 * radius)]),
            "lost": arc((0, radius * 0.85), radius * 0.58, -140, 100),
        }[mark]
        eyes = (
            Circle((x * radius, -0.25 * radius), radius * 0.13, Style(fill=ink.text)) for x in (-0.35, 0.35)
        )
        ring = [Circle(ORIGIN, outer * 0.93, Style(ink.text, outer * 0.13, ink.glow), "chosen")] * is_ringed
        face = Circle(ORIGIN, radius, pen._replace(fill=WHITE), mark)
        return Block.around([*ring, face, *eyes, Path((mouth,), pen)], Box.square(ORIGIN, outer))

    return drawn


@dataclass(frozen=True)
class CaseArt:
    game: Game
    target: int | None = None
    has_goals: bool = True

    @cached_property
    def _features(self) -> Features:
        features = self.game.features()
        signs = [sign for sign in features.signs if sign.look != "banned"]
        signs += [] if self.target is None else [Sign(self.target, "winning")]
        return replace(features, signs=tuple(signs), goals=features.goals if self.has_goals else {})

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

    def turn(self, turn: Turn) -> Drawing:
        return lambda width, height, theme: self._turn(self._fitted(width, height, theme, True), turn)

    def choices(self, position: Position, labels: Mapping[Move, str]) -> Drawing:
        return lambda width, height, theme: self._choices(
            self._fitted(width, height, theme, True), position, labels
        )

    def tree(self, root: Drawing, branches: Sequence[Sequence[Turn]], has_more: bool) -> Drawing:
        """From left to right: the position, what the side that cannot win may try, and the reply to each."""

        def drawn(width: float, height: float, theme: Theme) -> Block:
            gap, small = theme.mm(4), replace(theme, size=0.45 * theme.size)
            diagram = self._fitted((width - 2 * gap) / 3, height, small, True)
            across, down = diagram.frame.width, diagram.frame.height
            middles = [n * (down + gap / 3) + down / 2 for n in range(len(branches))]
            tall = max(middles, default=down / 2) + down / 2
            items: list[Item] = [root(across + 0.01, down + 0.01, small).at(0, (tall - down) / 2)]
            pen = Style(theme.ink.accent, 0.35)
            for turns, y in zip(branches, middles):
                for column, turn in enumerate(filter(None, turns), 1):
                    x = column * (across + gap)
                    items.append(
                        line([(x - gap + 0.4, y if column > 1 else tall / 2), (x - 0.4, y)], pen, "branch")
                    )
                    items.append(self._turn(diagram, turn).at(x, y - down / 2))
            if has_more:
                dots = ((1.5 * across + gap + n * gap / 3, tall + gap / 3) for n in (-1, 0, 1))
                items += (Circle(dot, 0.35, Style(fill=theme.ink.text)) for dot in dots)
            return Block(
                tuple(items), 3 * across + 2 * gap if branches else across, tall + gap / 2 * has_more
            )

        return drawn

    def _turn(self, diagram: Diagram, turn: Turn) -> Block:
        """Several lines between dots are numbered. Of any other turn, the first move is shown."""
        rules = self.game.rules
        if len(turn) > 1 and material_of(rules.board) is DOTS:
            numbers = [Count(move.path[-1], str(n)) for n, (_, move) in enumerate(turn, 1)]
            return diagram.block(move_art(diagram, Shown.of(rules, *turn[-1]), numbers).view("after"))
        art = move_art(diagram, Shown.of(rules, *turn[0]))
        return diagram.block(art.view("move" if turn[0][1].path else "before"), art.beneath())

    def _choices(self, diagram: Diagram, position: Position, labels: Mapping[Move, str]) -> Block:
        ink, radius = diagram.theme.ink, max(diagram.pitch * 0.17, diagram.theme.least * 0.245)
        ways = {move: list(map(diagram.art.site, move.path)) for move in labels}

        def items() -> Iterator[Item]:
            yield from diagram.pieces(self.game.rules, position)
            for way in (way for way in ways.values() if len(way) > 1):
                yield from arrow(
                    shortened(way, diagram.pitch * 0.3, 0), max(diagram.pitch * 0.07, 0.4), ink.accent
                )
            for move, text in labels.items():
                centre = diagram.kept_inside(_label_place(diagram, ways[move]), radius * 1.08)
                yield from badge(text, centre, radius, ink.accent, solid=False)

        return diagram.block(items())


def _label_place(diagram: Diagram, way: Sequence[Point]) -> Point:
    """On its arrow, before a diagonal can cross another; or where it hides neither seeds nor a stick's head."""
    if len(way) > 1:
        length = math.dist(way[0], way[1]) / diagram.pitch
        return between(
            way[0], way[1], (0.56 if length < 1.1 else 0.47 if length < 1.5 else length - 0.6) / length
        )
    (x, y), material = way[0], diagram.art.material
    outwards = 1 if y > diagram.frame.centre[1] else -1
    return x, y + diagram.pitch * (
        0.62 * outwards if material is SEEDS else 0.32 if material is STICKS else 0
    )
