"""The board that is played on: the art, its coordinates, its labels and its start marks."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from boardpress import font
from boardpress.figures.arrows import centred
from boardpress.figures.art import RING, BoardArt
from boardpress.figures.pieces import piece_block
from boardpress.geometry.coordinates import Coordinate, coordinates
from boardpress.layout.blocks import Block, row
from boardpress.layout.lines import label
from boardpress.layout.theme import Theme
from boardpress.rules.features import Features, Label
from boardpress.scene import POINT, WHITE, Box, Group, Item, Later, Style, Text, rounded

Naming = Literal["none", "inside", "outside"]

CROWDED = 4.2  # a site of fewer type sizes than this has no room for a coordinate inside it


@dataclass(frozen=True)
class LargeBoard:
    features: Features
    pitch: float
    theme: Theme
    langs: tuple[str, ...]
    # Coordinates on the outer sites cost no room. Only where they stand outside are the seats named too.
    naming: Naming = "none"

    @cached_property
    def art(self) -> BoardArt:
        return BoardArt(self.features, self.pitch, self.theme.ink)

    @cached_property
    def _labels(self) -> list[tuple[Group, Box]]:
        """A label that would run into another, or into a coordinate, moves outwards."""
        placed: list[tuple[Group, Box]] = []
        taken = list(self._outer_coordinates)
        for item in (*self.features.labels, *(self.features.seats if self.naming == "outside" else ())):
            block, box = self._label(item)
            while any(box.grown(-0.01).meets(other) for other in taken):
                box = box.moved(0, box.height / 4 * (item.away[1] or 1))
            turned = Group(block.items, (box.right, box.bottom), 180)
            placed.append((turned if item.far else block.at(box.left, box.top), box))
            taken.append(box)
        return placed

    def _label(self, item: Label) -> tuple[Block, Box]:
        size = max(round(min(7 + self.pitch / 5, 24 / len(self.langs) ** 0.8), 1), self.theme.least)
        text = " / ".join(dict.fromkeys(item.words.text(lang) for lang in self.langs))
        words = label(text, size, self.theme.ink.accent, bold=True)
        sample = [piece_block(item.look, size * POINT * 1.1, self.theme.ink)] if item.look else []
        block = row([*sample, words], size * POINT * 0.275, 0.5)
        x, y = self.art.at(item.point)
        left, top = x + block.width * (item.away[0] - 1) / 2, y + block.height * (item.away[1] - 1) / 2
        return block, Box(left, top, left + block.width, top + block.height)

    @cached_property
    def _coordinates(self) -> list[Text]:
        board = self.features.board
        if not self.art.material.measured:  # they would be in the pencil's way
            return []
        size = max(round(min(self.pitch * 0.36, 14), 1), self.theme.least)
        crowded = self.pitch < CROWDED * size * POINT
        if self.naming == "none" or self.pitch * board.row_height < 1.3 * size * POINT:
            return []
        if self.naming == "outside" and not self._has_margin(size):
            return [self._outside(found, size) for found in coordinates(board)]
        return [] if crowded else [self._inside(found, size) for found in coordinates(board)]

    def _has_margin(self, size: float) -> bool:
        """Between the outer points and the frame, or inside the pits."""
        board = self.features.board
        roomy = not (board.has_cells or board.staggered) and self.pitch * (0.5 - RING) > 1.5 * size * POINT
        return roomy or self.art.material.has_stores

    def _outside(self, found: Coordinate, size: float) -> Text:
        (x, y), (across, down) = self.art.at(found.point), found.away
        board = self.features.board
        staggered = board.staggered
        reach = (
            self.pitch * (0.58 if staggered and down else 0.5) + self.art.rim * (1.2 if staggered else 1) + 1
        )
        if staggered and not board.has_cells and found.point[0] > board.bounds.left + 0.6:
            reach += 0.08 * self.pitch + 0.3 * size * POINT  # the frame passes at a slant
        x += across * (reach + font.width(found.text, size, True) / 2) - (
            0.25 * self.pitch if staggered and down else 0
        )
        return centred(
            found.text, (x, y + down * (reach + size * POINT * 0.45)), size, self.theme.ink.accent, True
        )

    def _inside(self, found: Coordinate, size: float) -> Text:
        """Towards the rim; in a square cell also to one side, so that the corner cell has room for two."""
        board, material, (across, down) = self.features.board, self.art.material, found.away
        half = font.width(found.text, size, True) / 2 if across else size * POINT * 0.45
        outward = self.pitch * material.reach - half - self.art.bold - 0.3
        cornered = (board.has_cells and not board.staggered) or bool(board.tracks)
        aside = self.pitch * 0.33 if cornered and not material.has_stores else 0
        x, y = self.art.at(found.point)
        text = found.text[1:] if material.has_stores else found.text  # its side is plain to see
        centre = (x + across * outward + down * aside, y + down * outward + across * aside)
        return centred(text, centre, size, self.theme.ink.accent, True)

    @cached_property
    def _beside(self) -> list[Box]:
        return [*(box for _, box in self._labels), *self._outer_coordinates]

    @cached_property
    def _outer_coordinates(self) -> list[Box]:
        return [font.extent(text) for text in self._coordinates] if self.naming == "outside" else []

    def outline_boxes(self) -> list[Box]:
        return [*self.art.outline_boxes(), *self._beside]

    @cached_property
    def extent(self) -> Box:
        return Box.spanning([self.art.extent(), *self._beside])

    def drawn(self, left: float = 0, top: float = 0, is_copy: bool = False) -> Group:
        """The board, with its top left corner at that place. Only a page's first board names its marks."""
        at = (left - self.extent.left, top - self.extent.top)
        return Group(Later(self._items(is_copy)), at, role="board-copy" if is_copy else "board")

    def _items(self, is_copy: bool) -> Iterator[Item]:
        board = self.features.board
        yield from self.art.items()
        if board.dark and not self.theme.ink.tint:  # to keep them clear of the hatching
            yield from (rounded(font.extent(text), 0.5, Style(fill=WHITE)) for text in self._coordinates)
        yield from self._coordinates
        yield from (group for group, _ in self._labels)
        for mark in self.features.marks:
            data = () if is_copy else (("site", board.sites[mark.site].name), ("piece", mark.symbol))
            yield replace(
                self.art.material.start_mark(self.art, mark, self.theme.least), role="start", data=data
            )
