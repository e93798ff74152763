"""A position on the printed board, for the screen, with a shape to click for each site.

The macro `board` in board.html lays those shapes over the picture.
"""

from base64 import b64encode
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from boardpress.figures.art import BoardArt
from boardpress.figures.diagram import Diagram
from boardpress.figures.large_board import LargeBoard
from boardpress.figures.pieces import piece_block
from boardpress.games.game import Game
from boardpress.geometry.board import bits
from boardpress.layout.blocks import Block
from boardpress.layout.theme import COLOUR, Theme
from boardpress.messages import Message, entry
from boardpress.render.svg import number, to_svg
from boardpress.rules.base import EMPTY, HOLE, Rules
from boardpress.rules.features import Label
from boardpress.rules.model import Position
from boardpress.scene import Box, Group, Item, Point, Scene

ACROSS = 90  # millimetres that a board is laid out for; the browser scales it
PITCHES = 6, 12  # the least and the most millimetres between two sites
PIT_PITCH = 20  # with room for a pit's number beside its seeds
ICON = 10  # millimetres that the picture of a single piece is laid out for


class Spot(NamedTuple):
    site: int
    name: str
    centre: Point
    outline: str  # the `points` of an SVG polygon
    symbol: str  # as in a position's text
    occupant: str  # in words


class BoardView(NamedTuple):
    """Lengths are in the picture's own units, from its top left corner."""

    svg: bytes
    width: float
    height: float
    pitch: float
    spots: list[Spot]

    @property
    def address(self) -> str:
        return svg_address(self.svg)


class _OnScreen(LargeBoard):
    @cached_property
    def art(self) -> BoardArt:
        """Draw points as small dots, because the printed board's rings look like light pieces."""
        return BoardArt(self.features, self.pitch, self.theme.ink, small=not self.features.board.has_cells)


def _upright(label: Label) -> Label:
    """Turn a label that is printed upside down for the far player, and keep its arrow's direction."""
    turned = label.far and label.words.key == "labels.seat"
    words = Message("labels.seat-opposite", **label.words.facts) if turned else label.words
    return label._replace(words=words, far=False)


def svg_address(svg: bytes) -> str:
    return f"data:image/svg+xml;base64,{b64encode(svg).decode()}"


def block_address(block: Block) -> str:
    """A drawing as an image's `src`. It gets a margin, so that no outline is cut off."""
    return svg_address(to_svg(Scene(block.width + 1, block.height + 1, (block.at(0.5, 0.5),))))


@lru_cache(32)
def piece_icon(look: str) -> str:
    return block_address(piece_block(look, ICON, COLOUR))


def board_view(
    game: Game,
    position: Position,
    lang: str,
    *,
    with_gaps: bool = False,
    drawn: Callable[[Diagram], Iterable[Item]] | None = None,
) -> BoardView:
    """Draw a position.

    `with_gaps` keeps a spot for each site that was cut away, so that the editor can bring it back. `drawn`
    gives what to draw instead of the position's pieces.
    """
    board, rules, features = game.board, game.rules, game.features()
    shown = list(bits(board.everywhere if with_gaps and not board.is_dotted else board.present))
    rooms = Box.spanning(board.sites[site].room for site in shown)
    pitch = min(max(ACROSS / max(rooms.width, rooms.height), PITCHES[0]), PITCHES[1])
    pitch = PIT_PITCH if board.has_pits else pitch
    theme = Theme.of().coloured(game.family.colour)
    labels, seats = (tuple(map(_upright, found)) for found in (features.labels, features.seats))
    bare = replace(features, marks=(), labels=labels, seats=seats)
    ground = _OnScreen(bare, pitch, theme, (lang,), "outside")
    box = Box.spanning([ground.extent, rooms.scaled(pitch)]).grown(1)
    diagram = Diagram(features, pitch, theme)
    pieces = drawn(diagram) if drawn else diagram.pieces(rules, position)
    picture = Group((ground.drawn(ground.extent.left, ground.extent.top), *pieces), (-box.left, -box.top))
    cells = rules.cells(position)

    def at(point: Point) -> Point:
        return round(point[0] * pitch - box.left, 2), round(point[1] * pitch - box.top, 2)

    def spot(site: int) -> Spot:
        outline = " ".join(f"{number(x)},{number(y)}" for x, y in map(at, board.cell(site)))
        name, occupant = board.sites[site].name, piece_name(rules, cells[site]).text(lang)
        return Spot(site, name, at(board.sites[site].point), outline, cells[site], occupant)

    svg = to_svg(Scene(box.width, box.height, (picture,)))
    return BoardView(svg, round(box.width, 2), round(box.height, 2), pitch, list(map(spot, shown)))


def piece_name(rules: Rules, symbol: str) -> Message:
    """What stands on a site, in words."""
    if rules.board.has_pits:
        return Message("labels.material.seed", n=int(symbol) if symbol.isdigit() else 0)
    if symbol in (EMPTY, HOLE):
        return Message("web.looks.empty" if symbol == EMPTY else "web.looks.hole")
    look = rules.look(symbol)
    if look == "stick":
        lined = rules.board.is_dotted
        return Message("labels.diagrams.line") if lined else Message("labels.material.stick", n=1)
    if look.isdigit():
        return Message(f"labels.sides.{look}")
    if entry("en", f"web.looks.{look}"):
        return Message(f"web.looks.{look}")
    return rules.side(rules.symbols.index(symbol) % len(rules.players))
