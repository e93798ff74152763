"""The pages of a board: one as large as the paper allows, tiles for given pieces, or several small ones."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

from boardpress.errors import InputError
from boardpress.geometry.pitch import largest_piece, pitch_for
from boardpress.messages import Message, speaker
from boardpress.options import PAPERS, PIECES
from boardpress.rules.features import Features
from boardpress.scene import Box, Group, Scene
from boardpress.sheet.design import Design
from boardpress.sheet.drawing.large_board import LargeBoard, Naming
from boardpress.sheet.pages.fitting import Frame, bare_frame, largest_pitch, legend_frames
from boardpress.sheet.pages.legend import Legend
from boardpress.sheet.pages.rounds import round_frame, with_goal
from boardpress.sheet.pages.tile_foot import TileFoot
from boardpress.sheet.pages.tiles import Tiler
from boardpress.sheet.type.blocks import Block
from boardpress.sheet.type.page import Page, heading, ruler_foot

LEAST_PITCH = 2.5
LEAST_PIECE = 5
MOST_TILES = 64
LEAST_SHARE = 0.8  # of the bare board's pitch that the short rules must leave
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

    def _board(self, pitch: float, roomy: bool = False) -> LargeBoard:
        """A blank board has no coordinates: whoever invents a game on it names the sites."""
        naming: Naming = "none" if not self.legend else "outside" if roomy else "inside"
        return LargeBoard(self.features, pitch, self.design, self.langs, naming)

    def _plain_board(self, pitch: float) -> LargeBoard:
        return LargeBoard(self.features, pitch, self.design, self.langs)

    @property
    def _is_drawn_on(self) -> bool:
        return self.features.board.is_tallied or self.features.board.is_dotted

    def _note(self, piece: float) -> str:
        words = speaker(self.langs[0])
        kind = "seeds" if self.features.board.has_pits else "pieces"
        fits = (
            words(f"largest-{kind}", size=float(piece))
            if piece >= LEAST_PIECE and not self._is_drawn_on
            else ""
        )
        return f"{words('print-full-size')} {fits}".strip()

    def _foot(self, design: Design, piece: float = 188, titled: bool = False) -> Block:
        """The default piece is a stand-in, to measure the foot before the pitch is known."""
        start = self.legend.start if titled and self.legend else ""
        credit = " · ".join(filter(None, (self.title if titled else "", start, self.credit)))
        return ruler_foot(self._note(piece), credit, design)

    @cached_property
    def _rule_frames(self) -> list[Frame]:
        designs = (self.design, self.design.turned())
        return [
            f for d in designs for f in (legend_frames(d, self._foot(d), self.legend) if self.legend else ())
        ]

    @cached_property
    def _titled_frames(self) -> list[Frame]:
        return [self._titled_frame(design) for design in (self.design, self.design.turned())]

    def _titled_frame(self, design: Design) -> Frame:
        width = design.room[0]
        top = self.legend.heading(width) if self.legend else heading(self.title, "", width, design, 1.5)
        return bare_frame(design, self._foot(design), top)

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
        around = frame.pictured().items if frame.pictured else frame.items
        page = Page(design, (*around, *boards, foot.at(0, design.room[1] - foot.height)), "board")
        notices = (
            [Message("no-room-for-legend")] if self.legend and not frame.pictured and len(boards) == 1 else []
        )
        return BoardPages([page], pitch, page.scene(), notices)

    def _largest(self) -> BoardPages:
        """Title and short rules give way before they cost a named piece, or much of the board."""
        if not self.legend:
            frame, pitch = self._best(self._titled_frames + self._bare_frames)
        else:
            frame, pitch = self._best(self._bare_frames)
            least = max(LEAST_SHARE * pitch, self._named_pitch(pitch))
            dressed = (self._best(frames) for frames in (self._rule_frames, self._titled_frames))
            frame, pitch = next((found for found in dressed if found[1] >= least), (frame, pitch))
        _check_pitch(pitch)
        # Coordinates go outside if the board then still takes the same pieces.
        roomy = largest_pitch(frame, partial(self._board, roomy=True)) if self.legend else 0
        same = largest_piece(self.features.board, roomy) == largest_piece(self.features.board, pitch)
        board = self._board(roomy, roomy=True) if roomy and same else self._board(pitch)
        return self._page(frame, [board.drawn(*frame.place(board) or ())], board.pitch, None)

    def _best(self, frames: list[Frame]) -> tuple[Frame, float]:
        best, pitch = frames[0], 0.0
        for frame in frames:
            if frame.place(self._board(pitch * TURN_GAIN + 0.05)):
                best, pitch = frame, largest_pitch(frame, self._board)
        return best, pitch

    def _named_pitch(self, pitch: float) -> float:
        """That of the largest named piece that fits."""
        named = (pitch_for(self.features.board, size) for size in PIECES.values())
        return max((found for found in named if found <= pitch), default=0)

    def _for_piece(self, piece: float) -> BoardPages:
        boards = [self._board(pitch_for(self.features.board, piece), roomy) for roomy in (True, False)]
        for frame in self._rule_frames + self._titled_frames + self._bare_frames:
            for board in boards:
                if corner := frame.place(board):
                    return self._page(frame, [board.drawn(*corner)], board.pitch, piece)
        tiler = self._tiler(piece)
        if (count := tiler.count()) > MOST_TILES:
            raise InputError(Message("too-many-tiles", count=count, most=MOST_TILES), "piece")
        pages, with_legend = tiler.pages(self.legend)
        notices = [Message("used-sheets", count=count, paper=self.design.paper), *self._savings(piece, count)]
        notices += [Message("no-room-for-legend")] if self.legend and not with_legend else []
        board = tiler.board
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
        if self.design.paper in ("A4", "Letter") and not self.design.is_folded:
            on_a3 = replace(self, design=replace(self.design, paper="A3", width=width, height=height))
            if (fewer := on_a3._sheets(piece)) < count:
                yield Message("a3-saves", count=fewer)

    def _rounds_frame(self, design: Design) -> Frame:
        if not (self.legend and self._is_drawn_on):
            return self._titled_frame(design)
        return bare_frame(design, self._foot(design), with_goal(self.legend, design.room[0]))

    def _cell(self, design: Design, box: Box) -> Frame:
        if not (self.legend and self._is_drawn_on):
            return Frame(design, box)
        return round_frame(design, box, self.features.board, self.langs[0])

    def _several(self, count: int, piece: float | None) -> BoardPages:
        """The grid and the orientation that give the largest boards."""
        choices = []
        for design in (self.design, self.design.turned()):
            frame = self._rounds_frame(design)
            for columns in range(1, count + 1):
                boxes = _grid(frame.area, columns, count)
                choices.append((largest_pitch(self._cell(design, boxes[0]), self._plain_board), frame, boxes))
        pitch, frame, boxes = max(choices, key=lambda choice: choice[0])
        cells = [self._cell(frame.design, box) for box in boxes]
        frame = frame._replace(items=(*frame.items, *(item for cell in cells for item in cell.items)))
        if piece and pitch < pitch_for(self.features.board, piece):
            raise InputError(Message("per-page-piece", count=count, piece=piece), "per_page")
        board = self._plain_board(pitch_for(self.features.board, piece) if piece else pitch)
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
