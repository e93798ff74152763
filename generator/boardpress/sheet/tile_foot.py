"""A tile's foot: its name, a map of where it goes, and the ruler."""

from collections.abc import Sequence
from dataclasses import dataclass

from boardpress.scene import WHITE, Box, Group, Point, Style, polygon
from boardpress.sheet.blocks import Block, label, row, stack
from boardpress.sheet.design import HAIRLINE, Design
from boardpress.sheet.page import folio_room, ruler, small_print
from boardpress.sheet.seams import OVERLAP, Tile
from boardpress.text.words import Words

MAP = (24.0, 9.0)
SLIM = OVERLAP / 2 - 0.8  # the height of a foot that fits into the hidden part of the overlap


@dataclass(frozen=True)
class TileFoot:
    title: str
    note: str
    credit: str
    lang: str

    def height(self, design: Design) -> float:
        sample = Tile(0, 0, Box(0, 0, *MAP), Box(0, 0, *MAP))
        return self.full(sample, [sample], design).height

    def full(self, tile: Tile, tiles: Sequence[Tile], design: Design) -> Block:
        width = design.room[0]
        name = label(tile.name, design.pt(1.2), design.ink.text, bold=True)
        place = row([_map(tile, tiles, MAP, design), name, Block(height=MAP[1])], 1.5, 0.5)
        place = place.within(MAP[0] + 2 + design.mm(10))
        beside = width - place.width >= ruler(design).width + 20
        column = width - place.width - 2 if beside else width
        how = small_print(f"{self.note} {Words(self.lang)('join-tiles')}", column, design)
        credit = " · ".join(filter(None, (self.title, self.credit)))
        text = stack([ruler(design), how, small_print(credit, column - folio_room(design), design)])
        return row([place, text], 2, 1) if beside else stack([place, text])

    def slim(self, tile: Tile, tiles: Sequence[Tile], design: Design) -> tuple[Group, tuple[Point, int]]:
        """One line beyond a trim line, where it will be out of sight; and the place for the folio."""
        window, own, (width, height) = tile.window, tile.own, design.room
        sides = [
            (window.bottom > own.bottom, (0.0, window.height - SLIM), 0, width),
            (window.top < own.top, (0.0, 0.0), 0, width),
            (window.right > own.right, (window.width, 0.0), 90, height),
            (window.left < own.left, (SLIM, 0.0), 90, height),
        ]
        _, at, turn, length = next(side for side in sides if side[0])
        hint = label(f"{tile.name} · {Words(self.lang)('print-short')}", design.least, design.ink.text, True)
        content = row([_map(tile, tiles, (6, SLIM), design), hint, ruler(design)], 1.5, 0.5)
        backing = polygon(Box(0, -0.2, length, SLIM + 0.2).corners, Style(fill=WHITE))
        end = (at[0] - SLIM, length) if turn else (length, at[1] + SLIM)
        return Group((backing, content.at(0, (SLIM - content.height) / 2)), at, turn), (end, turn)


def _map(here: Tile, tiles: Sequence[Tile], room: tuple[float, float], design: Design) -> Block:
    whole, ink = Box.spanning(tile.own for tile in tiles), design.ink.text
    scale = min((room[0] - 0.3) / whole.width, (room[1] - 0.3) / whole.height)
    cells = (
        polygon(tile.own.scaled(scale).corners, Style(ink, HAIRLINE, ink if tile == here else None), "map")
        for tile in tiles
    )
    return Block.around(cells, whole.scaled(scale).grown(0.15))
