"""Checking and laying out the games of a pack. What is not printed is not laid out."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace

from boardpress.games.game import Game
from boardpress.geometry.shapes import BLANKS, blank_board
from boardpress.messages import Message
from boardpress.pack.kit import Kit
from boardpress.pack.section import Section
from boardpress.pack.worksheet import Worksheet
from boardpress.puzzles.finder import Finder, choose_tasks
from boardpress.rules.tasks import Task
from boardpress.sheet.design import Design
from boardpress.sheet.game_sheet import GameSheet, blank_sheet
from boardpress.sheet.type.page import Page


@dataclass(frozen=True)
class Press:
    langs: tuple[str, ...]
    design: Design
    piece: float | None  # for blank boards; a game has its kit
    counters: bool
    puzzles: int
    seed: int
    answers: bool
    progress: Callable[[int, int], None] | None
    notices: list[Message] = field(default_factory=list)

    def sections(
        self, games: Sequence[Game], kits: Sequence[Kit], ruled: Collection[int], guided: Collection[int]
    ) -> list[Section]:
        """`ruled` and `guided` are the places of the games that get a rule page and a guide."""
        sheets = [GameSheet(game, self.langs, self.design, kit.piece) for game, kit in zip(games, kits)]
        sections = []
        for place, (sheet, kit) in enumerate(zip(sheets, kits)):
            section = self._section(sheet, kit, place in ruled)
            sections.append(
                replace(section, guide=_guide(sheet.game, sheets)) if place in guided else section
            )
            if self.progress:
                self.progress(len(sections), len(games))
        return sections

    def blanks(self) -> list[Section]:
        sheets = (blank_sheet(blank_board(name), self.langs, self.design) for name in BLANKS)
        return [Section(sheet.title, sheet.pages(self.piece).pages, self.piece or 0) for sheet in sheets]

    def _section(self, sheet: GameSheet, kit: Kit, ruled: bool) -> Section:
        game, found, worksheet = sheet.game, sheet.verify(), None
        if self.puzzles:
            worksheet = find_worksheet(sheet, choose_tasks(game), self.puzzles, self.seed, found)
        self.notices.extend(
            Message("for-key", name=game.id, cause=one) for one in found + sheet.board.notices
        )
        return Section(
            game.title(self.langs[0]),
            sheet.board.pages,
            sheet.largest_piece,
            sheet.rules() if ruled else (),
            counters=sheet.counters() if self.counters and kit.supply else (),
            puzzles=worksheet.questions() if worksheet else (),
            answers=worksheet.answers() if worksheet and self.answers else (),
        )


def _guide(game: Game, sheets: Sequence[GameSheet]) -> list[Page]:
    """One guide serves all of a game's boards, so its advice on pieces is for the finest."""
    return min((one for one in sheets if one.game.id == game.id), key=lambda one: one.largest_piece).guide()


def find_worksheet(
    sheet: GameSheet,
    tasks: Sequence[Task],
    count: int,
    seed: int,
    notices: list[Message],
    progress: Callable[[int, int], None] | None = None,
    stars: int | None = None,
) -> Worksheet | None:
    puzzles, example, exhausted = Finder(sheet.game, tasks, count, seed, stars).find(progress)
    if len(puzzles) < count:
        key = "pack.small-game" if exhausted else "pack.too-few-puzzles"
        notices.append(Message(key, found=len(puzzles), count=count))
    if not puzzles:
        return None
    return Worksheet(sheet.game, sheet.features, puzzles, example, seed, sheet.langs[0], sheet.design)
