"""A collection as a book: cover, contents, the games, and what is for grown-ups, numbered and bookmarked."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain

from boardpress import font
from boardpress.games.game import Game
from boardpress.messages import Speaker, speaker
from boardpress.pack.binding import Side, blank, bound, on_loose_leaves, padded
from boardpress.pack.contents import Contents
from boardpress.pack.cover import cover
from boardpress.pack.credits import credit_blocks
from boardpress.pack.finish import band, sign_radius, spread, text_height
from boardpress.pack.listing import Listed, bar
from boardpress.pack.order import chapters
from boardpress.pack.scores import score_page
from boardpress.pack.section import Section
from boardpress.scene import POINT, Bookmark, Document, Group, Scene, Text
from boardpress.sheet.design import Design
from boardpress.sheet.drawing.icons import emblem
from boardpress.sheet.type.blocks import Block, stack
from boardpress.sheet.type.page import Page
from boardpress.text.words import group_title

START_HERE = 5
LEAST_TO_CHOOSE = 4  # games, below which none is starred
LEAST_FOR_START_PAGE = 8, 3  # games, and starred ones among them
WELL_FILLED = 0.7

Numbers = dict[Page, int]  # where each page stands, from 0


@dataclass(frozen=True)
class Book:
    title: str
    games: Sequence[Game]
    sections: Sequence[Section]  # one for each game
    owners: Sequence[int]  # the section that has each game's rules
    blanks: Sequence[Section]
    lang: str
    design: Design
    duplex: bool
    flip: str | None  # of a booklet

    def document(self) -> Document:
        """The contents are as long whatever their numbers, so they are measured first and drawn once."""
        title = self.title or self._words("collection.title")
        note = self._words(f"collection.turn-{self.flip}") if self.flip else ""
        first = cover(title, self.games, note, self.lang, self.design)
        draft = self._contents({page: 0 for run in self._runs for page, _ in run if page})
        looks = draft.fitted()
        start, listing = draft.pages(looks, drawn=False)
        sides = self._bound([first, *start, *listing])
        numbers = {side.page: n for n, side in enumerate(sides) if side.page}
        final = self._contents(numbers).pages(looks, drawn=True)
        drawn = dict(zip([*start, *listing], chain(*final), strict=True))
        scenes = [
            self._scene(drawn.get(page, page), n, self._pointer(page, numbers))
            if page
            else blank(self.design)
            for n, (page, _) in enumerate(sides)
        ]
        marks = [Bookmark(self._words("collection.start-here"), 1)] if start else []
        marks += [
            Bookmark(self._words("collection.contents"), numbers[listing[0]]),
            *self._bookmarks(numbers),
        ]
        return Document(tuple(scenes), title, self.lang, tuple(marks))

    @property
    def _words(self) -> Speaker:
        return speaker(self.lang, "pack")

    @cached_property
    def _runs(self) -> list[list[Side]]:
        """The guides stand between the last worksheet and the answers, so that these never meet."""
        parts = [
            *((*s.rules, *s.board, *s.counters, *s.puzzles) for s in (*self.sections, *self.blanks)),
            [page for section in self.sections for page in section.guide],
            self._answers,
            self._credits,
        ]
        return [[Side(page, number) for page in pages] for number, pages in enumerate(parts)]

    @property
    def _answers(self) -> list[Page]:
        return [page for section in self.sections for page in section.answers]

    def _bound(self, front: Sequence[Page]) -> list[Side]:
        runs = [[Side(page) for page in front], *self._runs]
        sides = [side for run in runs for side in run]
        if self.flip:  # a booklet is two-sided in any case
            return bound(runs, score_page(self.lang, self.design))
        return padded(sides, on_loose_leaves) if self.duplex else sides

    @cached_property
    def _credits(self) -> list[Page]:
        """None if they would leave a page half empty: then they close the contents."""
        design = self.design
        sign = emblem(("dark-king", "light"), sign_radius(design), design.ink)
        top = band(self._words("credits.title"), "", sign, design)
        sized = [[top, *credit_blocks(self.games, self.lang, share, design)] for share in (1.2, 1.1, 1)]
        blocks = next((blocks for blocks in sized if stack(blocks).height <= text_height(design)), sized[-1])
        return spread(blocks, design) if stack(blocks).height > WELL_FILLED * text_height(design) else []

    def _short_credits(self) -> list[Block]:
        if self._credits:
            return []
        blocks = credit_blocks(self.games, self.lang, 0.85 if len(self.games) > 1 else 1.1, self.design)
        return [bar(self._words("credits.title"), self.design), *blocks]

    def _contents(self, numbers: Numbers) -> Contents:
        games, easy = self.games, [game for game in self.games if game.entry.start_here][:START_HERE]
        starred = easy if len(easy) < len(games) >= LEAST_TO_CHOOSE else []
        listed = [
            Listed(game, self._first(n, numbers) + 1, self._rules_elsewhere(n, numbers), game in starred)
            for n, game in enumerate(games)
        ]
        has_page = len(games) >= LEAST_FOR_START_PAGE[0] and len(starred) >= LEAST_FOR_START_PAGE[1]
        return Contents(
            [one._replace(starred=False) for one in listed if one.starred and has_page],
            [(self._chapter(group), [listed[n] for n in places]) for group, places in chapters(games)],
            self._appendices(numbers),
            self._short_credits(),
            self.lang,
            self.design,
        )

    def _chapter(self, group: str) -> str:
        return group and group_title(group, self.lang)

    def _first(self, place: int, numbers: Numbers) -> int:
        section = self.sections[place]
        return numbers[(section.rules or section.board)[0]]

    def _rules_elsewhere(self, place: int, numbers: Numbers) -> int:
        return 0 if self.owners[place] == place else self._first(self.owners[place], numbers) + 1

    def _appendices(self, numbers: Numbers) -> list[tuple[str, list[Bookmark]]]:
        words = self._words
        named = [(words("collection.guide", game=section.title), section.guide) for section in self.sections]
        named += [(words("puzzle.answers"), self._answers), (words("credits.title"), self._credits)]
        parts = {
            speaker(self.lang)("blank-boards"): [(section.title, section.board) for section in self.blanks],
            words("collection.grown-ups"): named,
        }
        return [
            (name, [Bookmark(title, numbers[pages[0]], 1) for title, pages in entries if pages])
            for name, entries in parts.items()
            if entries
        ]

    def _bookmarks(self, numbers: Numbers) -> Iterator[Bookmark]:
        for group, places in chapters(self.games):
            if group:
                yield Bookmark(self._chapter(group), self._first(places[0], numbers))
            yield from (
                Bookmark(self.sections[n].title, self._first(n, numbers), int(bool(group))) for n in places
            )
        for name, entries in self._appendices(numbers):
            yield from (Bookmark(name, entries[0].page), *entries)

    def _pointer(self, page: Page, numbers: Numbers) -> str:
        """On a variant's board, where its rules are. Larger type leaves no room for it beside the folio."""
        if page.kind != "board" or not self.design.allows_small_print:
            return ""
        rules = (self._rules_elsewhere(n, numbers) for n, s in enumerate(self.sections) if page in s.board)
        return self._words("collection.rules-on", page=number) if (number := next(rules, 0)) else ""

    def _scene(self, page: Page, number: int, pointer: str) -> Scene:
        """With a folio that a child can find: bold, and in the page's colour."""
        if not number:
            return page.scene()
        design, size, y = page.design, page.design.pt(0.82), -font.DESCENT * page.design.pt(0.62) * POINT
        texts = [Text((0, y), str(number + 1), size, design.ink.accent, True, "end", "folio")]
        if pointer:
            texts.insert(0, Text((-design.mm(11), y), pointer, size, design.ink.text, anchor="end"))
        folio = Group(tuple(texts), *(page.folio_at or (design.room, 0)))
        return replace(page, items=(*page.items, folio)).scene()
