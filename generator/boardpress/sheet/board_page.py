"""The pages of a board: one as large as the paper allows, tiles for given pieces, or several small ones."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from boardpress.errors import InputError, Message
from boardpress.games.features import Features
from boardpress.geometry.pitch import largest_piece, pitch_for
from boardpress.options import PAPERS
from boardpress.scene import Box, Group, Scene
from boardpress.sheet.blocks import Block
from boardpress.sheet.design import Design
from boardpress.sheet.fitting import Frame, bare_frame, largest_pitch, legend_frames
from boardpress.sheet.large_board import LargeBoard
from boardpress.sheet.legend import Legend
from boardpress.sheet.page import Page, heading, ruler_foot
from boardpress.sheet.tile_foot import TileFoot
from boardpress.sheet.tiles import Tiler
from boardpress.text.words import Words

LEAST_PITCH = 2.5
LEAST_PIECE = 5
MOST_TILES = 64
TURN_GAIN = 1.01  # a page turns, or text moves aside, only for a board that is noticeably larger


@dataclass(frozen=True)
class BoardPages:
    pages: list[Page]
    pitch: float
    proof: Scene  # the whole board as it is laid out, for the verifier
    notices: list[Message] = field(default_factory=list)


@dataclass(frozen=True)
class BoardSheet:
    features: Features
    title: str
    credit: str
    langs: tuple[str, ...]
    design: Design
    legend: Legend | None = None  # a blank board has none

    def pages(self, piece: float | None = None, per_page: int = 1) -> BoardPages:
        if per_page > 1:
            return self._several(per_page, piece)
        return self._for_piece(piece) if piece else self._largest()

    def _board(self, pitch: float) -> LargeBoard:
        return LargeBoard(self.features, pitch, self.design, self.langs)

    def _note(self, piece: float) -> str:
        words = Words(self.langs[0])
        kind = "seeds" if self.features.board.shape == "pits" else "pieces"
        fits = words(f"largest-{kind}", size=float(piece)) if piece >= LEAST_PIECE else ""
        return f"{words('print-full-size')} {fits}".strip()

    def _foot(self, design: Design, piece: float = 188, titled: bool = False) -> Block:
        """The default piece is a stand-in, to measure the foot before the pitch is known."""
        credit = " · ".join(filter(None, (self.title if titled else "", self.credit)))
        return ruler_foot(self._note(piece), credit, design)

    @cached_property
    def _frames(self) -> list[Frame]:
        """Those with the legend, or for a blank board with its title."""
        designs = (self.design, self.design.turned())
        if self.legend:
            return [
                frame
                for design in designs
                for frame in legend_frames(design, self._foot(design), self.legend)
            ]
        return [self._titled_frame(design) for design in designs]

    def _titled_frame(self, design: Design) -> Frame:
        return bare_frame(design, self._foot(design), heading(self.title, "", design.room[0], design, 1.5))

    @cached_property
    def _bare_frames(self) -> list[Frame]:
        """With the title in the foot, to give the board the whole page."""
        return [
            bare_frame(design, self._foot(design, titled=True))
            for design in (self.design, self.design.turned())
        ]

    def _page(self, frame: Frame, boards: list[Group], pitch: float, piece: float | None) -> BoardPages:
        design = frame.design
        foot = self._foot(design, piece or largest_piece(self.features.board, pitch), titled=not frame.items)
        page = Page(design, (*frame.items, *boards, foot.at(0, design.room[1] - foot.height)), "board")
        return BoardPages([page], pitch, page.scene())

    def _largest(self) -> BoardPages:
        best, pitch = self._frames[0], 0.0
        for frame in self._frames if self.legend else self._frames + self._bare_frames:
            if (found := largest_pitch(frame, self._board)) > pitch * TURN_GAIN:
                best, pitch = frame, found
        _check_pitch(pitch)
        board = self._board(pitch)
        return self._page(best, [board.drawn(*best.place(board) or ())], pitch, None)

    def _for_piece(self, piece: float) -> BoardPages:
        board = self._board(pitch_for(self.features.board, piece))
        for frame in self._frames + self._bare_frames:
            if corner := frame.place(board):
                found = self._page(frame, [board.drawn(*corner)], board.pitch, piece)
                return replace(
                    found, notices=[Message("no-room-for-legend")] if self.legend and not frame.items else []
                )
        tiler = self._tiler(piece)
        if (count := tiler.count()) > MOST_TILES:
            raise InputError(Message("too-many-tiles", count=count, most=MOST_TILES), "piece")
        pages, with_legend = tiler.pages(self.legend)
        notices = [Message("used-sheets", count=count, paper=self.design.paper), *self._savings(piece, count)]
        notices += [Message("no-room-for-legend")] if self.legend and not with_legend else []
        return BoardPages(
            pages, board.pitch, Scene(board.extent.width, board.extent.height, (board.drawn(),)), notices
        )

    def _tiler(self, piece: float) -> Tiler:
        foot = TileFoot(self.title, self._note(piece), self.credit, self.langs[0])
        return Tiler(self._board(pitch_for(self.features.board, piece)), foot)

    def _sheets(self, piece: float) -> int:
        board = self._board(pitch_for(self.features.board, piece))
        return 1 if any(frame.place(board) for frame in self._bare_frames) else self._tiler(piece).count()

    def _savings(self, piece: float, count: int) -> Iterator[Message]:
        """A piece up to 15% smaller, or A3, may save sheets."""
        for smaller in range(math.ceil(piece) - 1, max(math.ceil(piece * 0.85), LEAST_PIECE) - 1, -1):
            if (fewer := self._sheets(smaller)) < count:
                yield Message("smaller-piece-saves", piece=smaller, count=fewer)
                break
        width, height = PAPERS["a3"]
        if self.design.paper in ("A4", "Letter"):
            on_a3 = replace(self, design=replace(self.design, paper="A3", width=width, height=height))
            if (fewer := on_a3._sheets(piece)) < count:
                yield Message("a3-saves", count=fewer)

    def _several(self, count: int, piece: float | None) -> BoardPages:
        """The grid and the orientation that give the largest boards."""
        choices = []
        for design in (self.design, self.design.turned()):
            frame = self._titled_frame(design)
            for columns in range(1, count + 1):
                cells = [Frame(design, box) for box in _grid(frame.area, columns, count)]
                choices.append((largest_pitch(cells[0], self._board), frame, cells))
        pitch, frame, cells = max(choices, key=lambda choice: choice[0])
        if piece and pitch < pitch_for(self.features.board, piece):
            raise InputError(Message("per-page-piece", count=count, piece=piece), "per_page")
        board = self._board(pitch_for(self.features.board, piece) if piece else pitch)
        _check_pitch(board.pitch)
        first, *others = (board.drawn(*cell.place(board) or ()) for cell in cells)
        return self._page(frame, [first, *map(_copy, others)], board.pitch, piece)


def _check_pitch(pitch: float) -> None:
    if pitch < LEAST_PITCH:
        raise InputError(Message("board-too-fine", pitch=pitch, least=LEAST_PITCH), "size")


def _grid(area: Box, columns: int, count: int, gap: float = 5) -> list[Box]:
    width, height = (area.width + gap) / columns, (area.height + gap) / math.ceil(count / columns)
    corners = ((area.left + n % columns * width, area.top + n // columns * height) for n in range(count))
    return [Box(x, y, x + width - gap, y + height - gap) for x, y in corners]


def _copy(board: Group) -> Group:
    """Only the first board of a page is the one whose start is read back."""
    items = tuple(replace(i, data=()) if isinstance(i, Group) else i for i in board.items)
    return replace(board, items=items, role="board-copy")
