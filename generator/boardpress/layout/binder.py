"""Binding parts into one file. Only this module knows of copies, leaves, booklets, folios and bookmarks."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from boardpress.layout.page import Folio, Page
from boardpress.layout.theme import Theme
from boardpress.scene import Bookmark, Document, Group, Item, Scene

MOST_TRIES = 5


@dataclass
class Numbers:
    """Where everything stands in the file. Pages count from 1."""

    total: int = 0
    sheets: int = 0  # of paper
    pages: dict[Hashable, range] = field(default_factory=dict)  # by the names of the parts
    copies: dict[Hashable, int] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Part:
    """Pages that belong together, such as a game's rules."""

    pages: Sequence[Page] | Callable[[Numbers], Sequence[Page]]  # a function if they give page numbers
    names: tuple[Hashable, ...] = ()  # by which other pages refer to it; several parts may share a name
    bookmark: tuple[str, ...] = ()  # its chapter, if it has one, and its title
    folio: Callable[[int, Numbers], Folio] | None = None  # from the page's number
    copies: int | Callable[[int], int] = 1  # a function is told how many printed pages come before
    own_leaf: bool = True  # each copy begins on a front side, because it is handed out by itself
    faces_next: bool = False  # in a booklet it ends on a left page, so that the next part lies opposite


class Booklet(NamedTuple):
    flip: str  # the edge on which the printer turns the sheet: "short" or "long"
    filler: Part  # one page, for the places that would be empty


class _Side(NamedTuple):
    page: Page | None = None  # None is a blank side
    part: Part | None = None
    begins_copy: bool = False


def page_number(page: int, numbers: Numbers) -> Folio:
    return Folio(str(page))


def page_of_pages(page: int, numbers: Numbers) -> Folio:
    return Folio(f"{page}/{numbers.total}")


def named(text: str, is_strong: bool = False) -> Callable[[int, Numbers], Folio]:
    """A folio without a number. All copies of such a page are alike, and the file stores only one."""
    return lambda page, numbers: Folio(text, is_strong)


def bind(
    parts: Sequence[Part],
    title: str,
    lang: str,
    theme: Theme,
    duplex: bool = False,
    booklet: Booklet | None = None,
) -> tuple[Document, Numbers]:
    """The file, and its page numbers. Those of a booklet count its small pages."""
    sides, numbers = _settled(parts, _Order(duplex, booklet))
    scene, blank = cache(Page.scene), Scene(theme.width, theme.height, ())
    scenes = [
        scene(page, part.folio and part.folio(number, numbers)) if page and part else blank
        for number, (page, part, _) in enumerate(sides, 1)
    ]
    document = Document(tuple(scenes), title, lang, tuple(_bookmarks(sides)))
    return _imposed(document, theme, booklet.flip) if booklet else document, numbers


def _settled(parts: Sequence[Part], order: "_Order") -> tuple[list[_Side], Numbers]:
    """A page that gives page numbers changes them by its own length, so it is laid out until they hold."""
    pages: dict[Part, Sequence[Page | None]] = {p: [None] if callable(p.pages) else p.pages for p in parts}
    numbers = order.numbers(order.sides(pages))
    for _ in range(MOST_TRIES):
        for part in parts:
            if callable(part.pages):  # it never gets shorter, or two lengths could alternate for ever
                found = part.pages(numbers)
                pages[part] = [*found, *[None] * (len(pages[part]) - len(found))]
        before, numbers = numbers, order.numbers(sides := order.sides(pages))
        if numbers == before:
            return sides, numbers
    raise RuntimeError("the page numbers do not settle")


class _Order(NamedTuple):
    """The rules by which pages follow one another."""

    duplex: bool
    booklet: Booklet | None

    def sides(self, pages: Mapping[Part, Sequence[Page | None]]) -> list[_Side]:
        sides: list[_Side] = []
        for part, own in pages.items():
            copies = part.copies(sum(bool(s.part) for s in sides)) if callable(part.copies) else part.copies
            for _ in range(copies if own else 0):
                start = len(sides)
                self._add(sides, part, own)
                if self.booklet and part.faces_next and len(sides) % 2:
                    del sides[start:]
                    self._fill(sides)
                    self._add(sides, part, own)
        while self.booklet and len(sides) % 4:
            self._fill(sides)
        return sides + [_Side()] * (self.duplex and len(sides) % 2)

    def _add(self, sides: list[_Side], part: Part, pages: Sequence[Page | None]) -> None:
        for number, page in enumerate(pages):
            if len(sides) % 2 and self._needs_new_leaf(sides[-1].page, page, part.own_leaf and not number):
                sides.append(_Side())
            sides.append(_Side(page, part, not number))

    def _fill(self, sides: list[_Side]) -> None:
        assert self.booklet and not callable(self.booklet.filler.pages)
        self._add(sides, self.booklet.filler, self.booklet.filler.pages)

    def _needs_new_leaf(self, front: Page | None, back: Page | None, is_handed_out: bool) -> bool:
        uses = {page.use for page in (front, back) if page}
        return "cut" in uses if self.booklet else self.duplex and (is_handed_out or uses - {""} != set())

    def numbers(self, sides: Sequence[_Side]) -> Numbers:
        found = Numbers(len(sides), len(sides) // (4 if self.booklet else 2 if self.duplex else 1))
        for number, (_, part, begins_copy) in enumerate(sides, 1):
            for name in part.names if part else ():
                found.pages[name] = range(found.pages.get(name, [number])[0], number + 1)
                found.copies[name] = found.copies.get(name, 0) + begins_copy
        return found


def _bookmarks(sides: Sequence[_Side]) -> Iterator[Bookmark]:
    """A chapter or a title that the part before has too is not marked again."""
    before: tuple[str, ...] = ()
    for number, (_, part, _) in enumerate(sides):
        for level, title in enumerate(path := part.bookmark if part else ()):
            if path[: level + 1] != before[: level + 1]:
                yield Bookmark(title, number, level)
        before = path or before


def _imposed(document: Document, half: Theme, flip: str) -> Document:
    """Two pages to a side: eight go 8|1, 2|7, 6|3, 4|5. A long-edge flip needs the backs upside down."""
    last, width, height = len(document.pages) - 1, 2 * half.width, half.height
    order = [(n, last - n) if n % 2 else (last - n, n) for n in range((last + 1) // 2)]
    sides = []
    for number, pair in enumerate(order):
        items: tuple[Item, ...] = tuple(
            _upright(document.pages[n], place * half.width, height) for place, n in enumerate(pair)
        )
        if flip == "long" and number % 2:
            items = (Group(items, (width, height), 180),)
        sides.append(Scene(width, height, items))
    side_of = {page: number for number, pair in enumerate(order) for page in pair}
    bookmarks = tuple(mark._replace(page=side_of[mark.page]) for mark in document.bookmarks)
    return Document(tuple(sides), document.title, document.lang, bookmarks)


def _upright(page: Scene, left: float, height: float) -> Group:
    is_landscape = page.width > page.height
    return Group(page.items, (left, height), 270) if is_landscape else Group(page.items, (left, 0))
