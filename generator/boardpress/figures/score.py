"""A score as two rows of pieces, so that a child who cannot read numbers sees which is longer."""

from typing import NamedTuple

from boardpress import font
from boardpress.figures.arrows import centred
from boardpress.figures.material import SEEDS, material_of
from boardpress.figures.pieces import piece
from boardpress.figures.signs import trophy
from boardpress.layout.blocks import Block
from boardpress.layout.theme import Theme
from boardpress.rules.base import Rules
from boardpress.rules.model import Position
from boardpress.scene import POINT, WHITE, Box, Group, Item, Style, rounded

GAMES = 5  # boxes for each player, to keep the score
CLOSEST = 0.8  # of a piece's radius; where the pieces would overlap more, each stands for several


class Score(NamedTuple):
    rows: list[tuple[int, str]]  # each side's number and look, the winner's first

    @classmethod
    def of(cls, rules: Rules, position: Position) -> "Score":
        material = material_of(rules.board)
        looks = (
            "seed" if material is SEEDS else material.player_look(rules, n) for n in range(len(rules.players))
        )
        return cls(sorted(zip(rules.scores(position), looks), reverse=True))

    def __call__(self, width: float, height: float, theme: Theme) -> Block:
        each, most = height / len(self.rows), max(self.rows[0][0], 1)
        radius, cup = each * 0.2, each * 0.36
        size = max(round(2.6 * radius / POINT, 1), theme.least)
        start = font.width(str(most), size, True) + 1.5 * radius
        length = max(width - start - 2 * cup - 1.5 * radius, radius)
        shown = min(most, int(length / (CLOSEST * radius)) + 1)
        step = min(2.2 * radius, length / max(shown - 1, 1))
        items: list[Item] = []
        for number, (count, look) in enumerate(self.rows):
            y, drawn = (number + 0.5) * each, count * shown // most or bool(count)
            items.append(centred(str(count), ((start - 1.5 * radius) / 2, y), size, theme.ink.text, True))
            items += (Group(piece(look, radius, theme.ink), (start + n * step, y)) for n in range(drawn))
        items.append(
            Group(trophy(cup, theme.ink), (start + (shown - 1) * step + 1.4 * radius + cup, each / 2))
        )
        return Block((Group(tuple(items), role="score"),), width, height)


def score_boxes(look: str, width: float, height: float, theme: Theme) -> Block:
    """A player's piece, and a row of boxes to tick."""
    pen = Style(theme.ink.text, 0.3, WHITE)
    boxes = (
        rounded(Box(n, 0, n + 1, 1).scaled(height).grown(-0.08 * height), 0.6, pen, "score-box")
        for n in range(1, GAMES + 1)
    )
    own = Group(piece(look, 0.38 * height, theme.ink), (height / 2, height / 2))
    return Block((own, *boxes), (GAMES + 1) * height, height)
