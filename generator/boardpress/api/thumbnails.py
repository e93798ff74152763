"""Small pictures of games and blank boards, for the galleries and the docs."""

from boardpress.figures.diagram import Diagram
from boardpress.games.game import Game
from boardpress.geometry.board import Board
from boardpress.layout.theme import Theme
from boardpress.render.svg import to_svg
from boardpress.rules.features import Features
from boardpress.scene import WHITE, Box, Scene, Style, polygon

WIDTH, HEIGHT = 64, 52


def picture_svg(subject: Game | Board) -> bytes:
    features = subject.features() if isinstance(subject, Game) else Features(subject)
    theme = Theme.of().coloured(subject.family.colour) if isinstance(subject, Game) else Theme.of()
    diagram = Diagram.fitted(features, WIDTH - 4, HEIGHT - 4, theme)
    block = diagram.block(diagram.pieces(subject.rules, subject.start) if isinstance(subject, Game) else ())
    paper = polygon(Box(0, 0, WIDTH, HEIGHT).corners, Style(fill=WHITE))
    return to_svg(
        Scene(WIDTH, HEIGHT, (paper, block.at((WIDTH - block.width) / 2, (HEIGHT - block.height) / 2)))
    )
