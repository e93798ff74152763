"""All the pages of one game, which every product picks from. Each kind is laid out on first use."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial

from boardpress.documents.board import BoardLayout, BoardPages
from boardpress.documents.cards import Legend, rule_cards
from boardpress.documents.templates import lay_out
from boardpress.errors import VerificationError
from boardpress.figures.tiles import cut_out, halves
from boardpress.games.game import Game
from boardpress.geometry.pitch import largest_piece
from boardpress.layout.page import Page
from boardpress.layout.theme import HAIRLINE, Theme
from boardpress.messages import Message
from boardpress.options import PAPERS, SMALLEST_PIECE
from boardpress.rules.features import Features
from boardpress.text.rules import RuleText
from boardpress.text.short_rules import whole_win
from boardpress.text.words import credit
from boardpress.verify.marks import mark_problems
from boardpress.verify.report import quick_check

LARGEST_COUNTER = 100  # unless a larger one is asked for


@lru_cache(maxsize=8)  # what it has measured holds for pieces of any size
def _board_layout(texts: tuple[RuleText, ...], theme: Theme, per_page: int) -> BoardLayout:
    game, langs = texts[0].game, tuple(text.lang for text in texts)
    features = game.features(texts[0].points)
    legend = Legend.of(texts, features)
    goals = [whole_win(text).marked for text in texts if per_page > 1 and game.rules.is_drawn]
    return BoardLayout(features, legend.title, credit(game, langs[0]), langs, theme, legend, per_page, goals)


@lru_cache(maxsize=8)  # another piece or another class needs the same ones
def _rule_pages(text: RuleText, theme: Theme, warns: bool) -> list[Page]:
    cards = rule_cards(text, text.game.features(text.points))
    return lay_out("rules.xml", theme, text.lang, text=text, cards=cards, warns=warns)


@dataclass(frozen=True)
class GamePages:
    game: Game
    langs: tuple[str, ...]
    paper: Theme  # before it takes the family's colour
    piece: float | None = None
    points: bool = False
    per_page: int = 1
    warns_on: str = (
        ""  # "rules" or "guide", if this game's pages are to have the file's warning of small parts
    )

    @cached_property
    def theme(self) -> Theme:
        return self.paper.coloured(self.game.family.colour)

    @cached_property
    def texts(self) -> list[RuleText]:
        return [RuleText(self.game, lang, self.points) for lang in self.langs]

    @cached_property
    def features(self) -> Features:
        return self.game.features(self.points)

    @property
    def title(self) -> str:
        return self.game.title(self.langs[0])

    @property
    def largest_piece(self) -> float:
        """The size that the board's own page states."""
        return self.piece or largest_piece(self.game.board, self.board.pitch)

    def verify(self, with_board: bool = True) -> list[Message]:
        """The quick checks, which a game must pass before it is printed. Returns their warnings."""
        warnings = quick_check(self.game)
        if with_board and (problems := list(mark_problems(self.game, self.board.proof))):
            raise VerificationError(Message("not-verified", game=self.game), problems)
        return warnings

    def notices(self, has_rule_page: bool = False) -> list[Message]:
        """The notices of the checks and the board, each naming its game, for a file of several games.

        The short rules are not missed where every table has the rule page.
        """
        found = [*self.verify(), *self.board.notices]
        kept = (one for one in found if not (has_rule_page and one.key == "no-room-for-legend"))
        return [Message("for-key", name=self.game, cause=one) for one in kept]

    @cached_property
    def board(self) -> BoardPages:
        return _board_layout(tuple(self.texts), self.theme, self.per_page).pages(self.piece)

    @cached_property
    def rules(self) -> list[Page]:
        return [page for text in self.texts for page in self._rules(text, self.theme)]

    def _rules(self, text: RuleText, theme: Theme) -> list[Page]:
        return _rule_pages(text, theme, self._warns("rules", text))

    def _warns(self, page: str, text: RuleText) -> bool:
        return self.warns_on == page and text.lang == self.langs[0]

    @cached_property
    def poster(self) -> list[Page]:
        """The rule page for a wall: one sheet of A3, or two smaller ones to join."""
        if self.theme.width >= PAPERS["a3"][0]:
            return self.rules
        return [page for text in self.texts for page in self._poster_halves(text)]

    def _poster_halves(self, text: RuleText) -> Iterator[Page]:
        half = partial(
            lay_out, "poster.xml", self.theme.turned(), text.lang, title=self.game.title(text.lang)
        )
        whole, tiles = halves(half(picture=None, number=0)[0].boxes("space")[0])
        for page in self._rules(text, self.theme.with_room(whole.width, whole.height)):
            for number, tile in enumerate(tiles, 1):
                yield from half(picture=partial(cut_out, page.items, tile, HAIRLINE), number=number)

    @cached_property
    def guide(self) -> list[Page]:
        from boardpress.documents.guide import guide_pages  # most sheets have none

        guides = (
            guide_pages(text, self.features, self.theme, self.largest_piece, self._warns("guide", text))
            for text in self.texts
        )
        return [page for pages in guides for page in pages]

    @cached_property
    def counters(self) -> list[Page]:
        from boardpress.figures.counters import Counters

        size = float(self.piece or min(max(self.largest_piece, SMALLEST_PIECE), LARGEST_COUNTER))
        pages = partial(lay_out, "counters.xml", self.theme, self.langs[0], game=self.game, size=size)
        return pages(counters=Counters(self.game, size, pages(counters=None)[0].boxes("space")[0]))
