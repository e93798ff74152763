"""The small drawings of a shelf: a line to fold along, and the papers that lie in a box."""

from boardpress.layout.blocks import Block
from boardpress.layout.theme import Theme
from boardpress.scene import Box, Group, Style, line, rounded


def fold_line(width: float, height: float, theme: Theme) -> Block:
    """Dotted, since dashes are for cutting."""
    pen = Style(theme.ink.text, 0.5, dash=(0.01, 1.4))
    return Block((line([(width / 2, 0.3), (width / 2, height - 0.3)], pen),), width, height)


def rule_page(width: float, height: float, theme: Theme) -> Block:
    """A page with its head and four cards."""
    width, pen = 0.71 * height, Style(theme.ink.text, 0.3)
    shares = [(0, 0, 1, 1), (0.1, 0.07, 0.9, 0.2)]
    shares += [(x, y, x + 0.36, y + 0.3) for x in (0.1, 0.54) for y in (0.27, 0.63)]
    boxes = (Box(a * width, b * height, c * width, d * height).grown(-0.15) for a, b, c, d in shares)
    return Block((Group(tuple(rounded(box, 0.6, pen) for box in boxes)),), width, height)
