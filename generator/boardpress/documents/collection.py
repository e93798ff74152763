"""A collection as a book: cover, contents, the games, and what is for grown-ups."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

from boardpress import commands
from boardpress.documents.credits import credits_of
from boardpress.documents.section import Section
from boardpress.documents.templates import lay_out
from boardpress.figures.cover import mosaic, track
from boardpress.games.game import Game
from boardpress.layout.binder import Booklet, Numbers, Part, bind
from boardpress.layout.page import Folio, Page
from boardpress.messages import Message, speaker
from boardpress.plans.collection import chapters, first_games
from boardpress.scene import Document
from boardpress.text.rules import RuleText
from boardpress.text.words import group_title

LEAST_FOR_START_PAGE = 8, 3  # games, and starred ones among them
MOST_IN_ONE_COLUMN = 40  # with more games, two columns are sure to save a page of contents
WELL_FILLED = 0.7  # of a page; credits that are shorter close the contents


class Listed(NamedTuple):
    game: Game
    title: str
    invitation: str
    page: int
    rules_page: int  # 0 unless they are printed with another game
    is_starred: bool


@dataclass(frozen=True)
class Book:
    request: commands.Pack
    games: Sequence[Game]
    sections: Sequence[Section]  # one for each game
    owners: Sequence[int]  # the section that has each game's rules
    blanks: Sequence[Section]

    def document(self) -> Document:
        request, title = self.request, self.request.title or self._words("collection.title")
        flip = request.flip if request.booklet else ""
        cover = self._lay_out(
            "cover.xml", title=title, games=self.games, flip=flip, track=track, mosaic=mosaic
        )
        booklet = Booklet(flip, Part(self._lay_out("scores.xml"), folio=_folio)) if flip else None
        parts = [Part(cover), *self._front(), *self._games()]
        if booklet and request.puzzles and not any(one.guide for one in self.sections):
            parts.append(booklet.filler)
        parts += self._appendices
        return bind(parts, title, self._lang, request.theme, request.duplex, booklet)[0]

    @property
    def _lang(self) -> str:
        return self.request.lang[0]

    def _words(self, key: str, /, **facts: object) -> str:
        return Message(f"pack.{key}", **facts).text(self._lang)

    def _lay_out(self, template: str, **facts: object) -> list[Page]:
        return lay_out(template, self.request.theme, self._lang, **facts)

    def _front(self) -> Iterator[Part]:
        if len(self.games) >= LEAST_FOR_START_PAGE[0] and len(self._starred) >= LEAST_FOR_START_PAGE[1]:
            yield Part(self._start_here, (), (self._words("collection.start-here"),), _folio, own_leaf=False)
        yield Part(self._contents, (), (self._words("collection.contents"),), _folio, own_leaf=False)
        yield Part(self._lay_out("key.xml"), (), (speaker(self._lang)("key.title"),), _folio, own_leaf=False)

    def _games(self) -> Iterator[Part]:
        """In a booklet, a board faces its rules. A variant's board says where its rules are."""
        for group, places in chapters(self.games):
            for place in places:
                own, chapter = self.sections[place], (group_title(group, self._lang),) if group else ()
                part = partial(Part, names=(place,), bookmark=(*chapter, own.title), folio=_folio)
                yield part(own.rules, faces_next=True)
                yield part(own.board, folio=partial(self._board_folio, place))
                yield from map(part, (own.counters, own.puzzles))

    @cached_property
    def _appendices(self) -> list[Part]:
        """The guides, or else a page for scores, keep the answers away from the last worksheet."""
        blank, adult = speaker(self._lang)("blank-boards"), self._words("collection.grown-ups")
        guides = [one for one in self.sections if one.guide]
        entries = [
            *(((blank, one.title), one.board, True) for one in self.blanks),
            *(
                ((adult, self._words("collection.guide", game=one.title)), one.guide, one is guides[0])
                for one in guides
            ),
            (
                (adult, self._words("puzzle.answers")),
                [page for one in self.sections for page in one.answers],
                True,
            ),
            ((adult, self._words("credits.title")), self._credits, True),
        ]
        return [
            Part(pages, (path,), path, _folio, own_leaf=own_leaf)
            for path, pages, own_leaf in entries
            if pages
        ]

    @cached_property
    def _credits(self) -> list[Page]:
        pages = self._lay_out("credits.xml", credits=credits_of(self.games, self._lang))
        return pages if sum(page.height for page in pages) > WELL_FILLED * self.request.theme.room[1] else []

    @cached_property
    def _starred(self) -> list[Game]:
        return first_games(self.games)

    def _listed(self, place: int, numbers: Numbers) -> Listed:
        game = self.games[place]
        invitation, page = RuleText(game, self._lang).invitation, numbers.pages[place][0]
        rules_page = self._rules_elsewhere(place, numbers)
        return Listed(game, self.sections[place].title, invitation, page, rules_page, game in self._starred)

    def _start_here(self, numbers: Numbers) -> list[Page]:
        games = [
            self._listed(self.games.index(game), numbers)._replace(is_starred=False) for game in self._starred
        ]
        return self._lay_out("start_here.xml", games=games)

    def _contents(self, numbers: Numbers) -> list[Page]:
        """It has one column of large cards, unless two columns save a page."""
        appendices: dict[str, list[tuple[str, int]]] = {}
        for part in self._appendices:
            appendices.setdefault(part.bookmark[0], []).append(
                (part.bookmark[1], numbers.pages[part.bookmark][0])
            )
        contents = partial(
            self._lay_out,
            "contents.xml",
            chapters=[
                (group and group_title(group, self._lang), [self._listed(place, numbers) for place in places])
                for group, places in chapters(self.games)
            ],
            appendices=appendices.items(),
            credits=() if self._credits else credits_of(self.games, self._lang),
            has_stars=bool(self._starred),
        )
        ways = (
            [1] if not self.request.theme.is_wide else [2] if len(self.games) > MOST_IN_ONE_COLUMN else [1, 2]
        )
        return min((contents(across=n) for n in ways), key=len)

    def _rules_elsewhere(self, place: int, numbers: Numbers) -> int:
        return 0 if self.owners[place] == place else numbers.pages[self.owners[place]][0]

    def _board_folio(self, place: int, page: int, numbers: Numbers) -> Folio:
        """Larger type leaves no room for the note beside the number."""
        rules = self._rules_elsewhere(place, numbers) if self.request.theme.allows_small_print else 0
        return Folio(str(page), True, self._words("collection.rules-on", page=rules) if rules else "")


def _folio(page: int, numbers: Numbers) -> Folio:
    return Folio(str(page), is_strong=True)
