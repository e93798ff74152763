"""All the pages of one game, which are handed out only if the game passes its checks."""

from dataclasses import dataclass
from functools import cached_property

from boardpress.errors import InputError, VerificationError
from boardpress.games.game import Game
from boardpress.geometry.board import Board
from boardpress.geometry.pitch import largest_piece
from boardpress.geometry.shapes import SHAPES
from boardpress.messages import Message, speaker
from boardpress.rules.features import Features
from boardpress.sheet.design import Design
from boardpress.sheet.pages.board_page import LEAST_PIECE, BoardPages, BoardSheet
from boardpress.sheet.pages.counters import counter_pages
from boardpress.sheet.pages.guide_page import GuidePage
from boardpress.sheet.pages.legend import Legend
from boardpress.sheet.pages.poster import poster_pages
from boardpress.sheet.pages.rules_page import rule_pages
from boardpress.sheet.type.page import Page
from boardpress.text.rules import RuleText
from boardpress.text.words import credit, shape_title
from boardpress.verify.marks import mark_problems
from boardpress.verify.report import quick_check


@dataclass(frozen=True)
class GameSheet:
    game: Game
    langs: tuple[str, ...]
    paper: Design  # before it takes the family's colour
    piece: float | None = None
    points: bool = False
    per_page: int = 1

    @cached_property
    def design(self) -> Design:
        return self.paper.coloured(self.game.family.colour)

    @cached_property
    def texts(self) -> list[RuleText]:
        return [RuleText(self.game, lang, self.points) for lang in self.langs]

    @cached_property
    def features(self) -> Features:
        return self.game.features(self.points)

    @cached_property
    def board(self) -> BoardPages:
        if self.per_page > 1 and not self.game.rules.pencil:
            raise InputError(Message("per-page-games"), "per_page")
        legend = Legend(self.game, self.features, self.langs, self.design)
        sheet = BoardSheet(
            self.features, legend.title, credit(self.game, self.langs[0]), self.langs, self.design, legend
        )
        return sheet.pages(self.piece, self.per_page)

    @property
    def largest_piece(self) -> float:
        """As the board's own page states it."""
        return self.piece or largest_piece(self.game.board, self.board.pitch)

    def verify(self, with_board: bool = True) -> list[Message]:
        """The quick checks. Returns their warnings."""
        warnings = quick_check(self.game)
        if with_board and (problems := list(mark_problems(self.game, self.board.proof))):
            raise VerificationError(Message("not-verified", game=self.game.id), problems)
        return warnings

    def rules(self) -> list[Page]:
        return [page for text in self.texts for page in rule_pages(text, self.features, self.design)]

    def poster(self) -> list[Page]:
        return [page for text in self.texts for page in poster_pages(text, self.features, self.design)]

    def guide(self) -> list[Page]:
        guides = (GuidePage(text, self.features, self.design, self.largest_piece) for text in self.texts)
        return [page for guide in guides for page in guide.pages()]

    def counters(self) -> list[Page]:
        size = self.piece or min(max(self.largest_piece, LEAST_PIECE), 100)
        return counter_pages(self.game, size, self.langs[0], self.design)


def blank_sheet(board: Board, langs: tuple[str, ...], design: Design) -> BoardSheet:
    title = " / ".join(shape_title(board, lang) for lang in langs)
    note = speaker(langs[0])("credit.reconstructed") if SHAPES[board.shape].reconstructed else ""
    return BoardSheet(Features(board), title, note, langs, design)
