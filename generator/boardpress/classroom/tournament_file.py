"""All of a tournament's pages in one file, with every copy already in it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import count

from boardpress.classroom.certificate import Certificate
from boardpress.classroom.tournament import Tournament
from boardpress.classroom.tournament_front import FirstPage
from boardpress.classroom.tournament_groups import GroupPages
from boardpress.classroom.tournament_slips import cut_outs
from boardpress.pack.binding import Side, blank, on_loose_leaves, padded
from boardpress.scene import Bookmark, Document
from boardpress.sheet.game_sheet import GameSheet
from boardpress.sheet.type.page import Page

Handout = Sequence[Page]  # pages that may share a leaf
NUMBERED = ("front", "group", "counters")  # the others are stored once, or hang on a child's wall


@dataclass(frozen=True)
class TournamentFile:
    event: Tournament
    sheet: GameSheet
    duplex: bool
    progress: Callable[[int, int], None] | None = None

    def document(self) -> Document:
        event, (front, spans) = self.event, self.layout
        pages = [*front, *(page for part in self._parts.values() for page in part)]
        plain = cache(lambda page: page.scene() if page else blank(event.design))
        scenes = (
            page.scene(str(number)) if page and page.kind in NUMBERED else plain(page)
            for number, page in enumerate(pages, 1)
        )
        marks = [Bookmark(event.words(f"parts.{part}"), span[0] - 1) for part, span in spans.items()]
        title = event.title or event.words("title", game=event.game.title(event.lang))
        return Document(tuple(scenes), title, event.lang, (Bookmark(event.words("parts.first"), 0), *marks))

    @cached_property
    def layout(self) -> tuple[list[Page | None], dict[str, range]]:
        """The first pages, and the page numbers of each part, which depend on how many those are."""
        board, length = self.sheet.board, 1
        piece = self.sheet.largest_piece
        while True:
            spans, following = {}, length + 1
            for name, pages in self._parts.items():
                spans[name] = range(following, following := following + len(pages))
            first = FirstPage(self.event, spans, following - 1, len(board.pages), piece, self.duplex)
            front = self._leaves([first.pages()])
            if len(front) <= length:
                return [*front, *[None] * (length - len(front))], spans
            length = len(front)

    @cached_property
    def _parts(self) -> dict[str, list[Page | None]]:
        event = self.event
        steps, done = sum(len(stage.pools) for stage in event.stages) + event.count, count(1)

        def counted(handout: Handout) -> Handout:
            if self.progress:
                self.progress(next(done), steps)
            return handout

        groups, *later = (
            [[page] for pool in stage.pools for page in counted(GroupPages(event, number, pool).pages())]
            for number, stage in enumerate(event.stages)
        )
        certificate = cache(Certificate(event.game, event.title, event.lang, event.design).page)
        parts: dict[str, Sequence[Handout]] = {
            "groups": groups,
            "final": [handout for stage in later for handout in stage],
            "slips": [cut_outs(event)],
            "rules": [self.sheet.rules()] * event.rule_copies,
            "boards": [self.sheet.board.pages] * event.boards,
            "certificates": [counted([certificate(event.name(0, player))]) for player in range(event.count)],
        }
        return {name: self._leaves(handouts) for name, handouts in parts.items() if handouts}

    def _leaves(self, handouts: Sequence[Handout]) -> list[Page | None]:
        """For two-sided printing, no two handouts share a leaf, and the last leaf is whole."""
        sides = [Side(page, number) for number, pages in enumerate(handouts) for page in pages]
        if self.duplex:
            sides = padded(sides, on_loose_leaves)
            sides += [Side(None)] * (len(sides) % 2)
        return [side.page for side in sides]
