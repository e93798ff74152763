"""All the pages of one game, which are handed out only if the game passes its checks."""

from dataclasses import dataclass
from functools import cached_property

from boardpress.errors import InputError, Message
from boardpress.games.features import Features, features_of
from boardpress.games.game import Game
from boardpress.geometry.board import Board
from boardpress.geometry.pitch import largest_piece
from boardpress.geometry.shapes import SHAPES
from boardpress.sheet.board_page import LEAST_PIECE, BoardPages, BoardSheet
from boardpress.sheet.counters import counter_pages
from boardpress.sheet.design import Design
from boardpress.sheet.legend import Legend
from boardpress.sheet.page import Page
from boardpress.sheet.rules_page import rule_pages
from boardpress.text.words import Words, credit, shape_title
from boardpress.verify.examples import examples
from boardpress.verify.report import quick_check

PENCIL_FAMILIES = ("connecting", "snake")


@dataclass(frozen=True)
class GameSheet:
    game: Game
    langs: tuple[str, ...]
    design: Design
    piece: float | None = None
    points: bool = False
    per_page: int = 1

    @cached_property
    def features(self) -> Features:
        return features_of(self.game, self.points)

    @cached_property
    def board(self) -> BoardPages:
        if self.per_page > 1 and self.game.rules.family not in PENCIL_FAMILIES:
            raise InputError(Message("per-page-games"), "per_page")
        legend = Legend(self.game, self.features, self.langs, self.design)
        sheet = BoardSheet(
            self.features, legend.title, credit(self.game, self.langs[0]), self.langs, self.design, legend
        )
        return sheet.pages(self.piece, self.per_page)

    def verify(self, with_board: bool = True) -> list[Message]:
        """The quick checks. Returns their warnings."""
        return quick_check(self.game, self.board.proof if with_board else None)

    def rules(self) -> list[Page]:
        shown, _, _ = examples(self.game)
        return [
            page
            for lang in self.langs
            for page in rule_pages(self.game, self.features, shown, lang, self.design)
        ]

    def counters(self) -> list[Page]:
        size = self.piece or min(max(largest_piece(self.game.board, self.board.pitch), LEAST_PIECE), 100)
        return counter_pages(self.game, size, self.langs[0], self.design)


def blank_sheet(board: Board, langs: tuple[str, ...], design: Design) -> BoardSheet:
    title = " / ".join(shape_title(board, lang) for lang in langs)
    note = Words(langs[0])("credit.reconstructed") if SHAPES[board.shape].reconstructed else ""
    return BoardSheet(Features(board), title, note, langs, design)
