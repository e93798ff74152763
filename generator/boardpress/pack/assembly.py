"""Whole packs: the sections' pages, with what goes before and after them, numbered and bookmarked."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

from boardpress.games.game import Game
from boardpress.pack.binding import Clash, Side, clash_in_class, clash_in_collection, is_cut_up, padded
from boardpress.pack.front import contents, cover, credits_pages
from boardpress.pack.plan import Plan
from boardpress.pack.section import Section
from boardpress.pack.teacher import TeacherPage
from boardpress.scene import Bookmark, Document, Scene
from boardpress.sheet.design import Design
from boardpress.sheet.page import Page
from boardpress.text.words import Words


@dataclass(frozen=True)
class Binder:
    title: str
    lang: str
    design: Design
    duplex: bool
    folded: bool

    def class_pack(self, plan: Plan, sections: Sequence[Section]) -> Document:
        words = Words(self.lang, "pack")
        title = self.title or words("class.title")
        body = [
            Side(page, number)
            for number, (game, section) in enumerate(zip(plan.games, sections))
            for page in (
                *section.rules,
                *[*section.board] * plan.boards(game),
                *[*section.counters] * plan.boards(game),
                *section.puzzles,
            )
        ]
        body += [Side(page, len(sections)) for section in sections for page in section.answers]

        def front(sides: Sequence[Side]) -> list[Page]:
            spans = [_span(sides, number) for number in range(len(sections))]
            return TeacherPage(
                plan, title, sections, spans, len(sides), self.duplex, self.lang, self.design
            ).pages()

        sides = self._behind_front(front, body, clash_in_class)
        names = [words("class.station", number=number) for number in range(1, len(sections) + 1)]
        # A station's pages carry its name and no number, so that its boards are one page, stored once.
        scene = cache(
            lambda side: self._scene(side, names[side.section] if 0 <= side.section < len(names) else "")
        )
        bookmarks = [Bookmark(words("class.teacher"), 0)]
        bookmarks += [
            Bookmark(f"{names[n]}: {s.title}", _span(sides, n)[0] - 1) for n, s in enumerate(sections)
        ]
        if any(section.answers for section in sections):
            bookmarks.append(Bookmark(words("puzzle.answers"), _span(sides, len(sections))[0] - 1))
        return Document(tuple(map(scene, sides)), title, self.lang, tuple(bookmarks))

    def collection(self, games: Sequence[Game], sections: Sequence[Section]) -> Document:
        words = Words(self.lang, "pack")
        title = self.title or words("collection.title")
        body = [
            Side(page, number)
            for number, section in enumerate(sections)
            for page in (*section.board, *section.rules, *section.counters, *section.puzzles)
        ]
        closing = {
            words("puzzle.answers"): [page for section in sections for page in section.answers],
            words("collection.credits"): credits_pages(games, self.lang, self.design),
        }
        closing = {name: pages for name, pages in closing.items() if pages}
        body += [Side(page, n) for n, pages in enumerate(closing.values(), len(sections)) for page in pages]

        def entries(sides: Sequence[Side]) -> list[Bookmark]:
            marks = []
            for n, section in enumerate(sections):
                page = _span(sides, n)[0] - 1
                if n == 0 or section.group != sections[n - 1].group:
                    marks.append(Bookmark(Words(self.lang)(f"groups.{section.group}"), page))
                marks.append(Bookmark(section.title, page, 1))
            return marks + [
                Bookmark(name, _span(sides, n)[0] - 1) for n, name in enumerate(closing, len(sections))
            ]

        first = cover(title, games, self.lang, self.design)
        sides = self._behind_front(
            lambda sides: first + contents(entries(sides), self.lang, self.design), body, clash_in_collection
        )
        scenes = (self._scene(side, str(n) if n > 1 else "") for n, side in enumerate(sides, 1))
        bookmarks = (Bookmark(words("collection.contents"), len(first)), *entries(sides))
        return Document(tuple(scenes), title, self.lang, bookmarks)

    def _behind_front(
        self, front: Callable[[Sequence[Side]], list[Page]], body: list[Side], clash: Clash
    ) -> list[Side]:
        """The front pages name page numbers, which depend on how many front pages there are."""

        def bound(pages: Sequence[Page]) -> list[Side]:
            sides = [*map(Side, pages), *body]
            return padded(sides, clash if self.duplex else is_cut_up) if self.duplex or self.folded else sides

        pages = front(bound([]))
        while len(again := front(bound(pages))) > len(pages):
            pages = again
        return bound([*again, *[Page(self.design, (), "front")] * (len(pages) - len(again))])

    def _scene(self, side: Side, folio: str) -> Scene:
        return side.page.scene(folio) if side.page else Scene(self.design.width, self.design.height, ())


def _span(sides: Sequence[Side], section: int) -> range:
    """The page numbers of a section, from 1."""
    numbers = [number for number, side in enumerate(sides, 1) if side.section == section]
    return range(numbers[0], numbers[-1] + 1)
