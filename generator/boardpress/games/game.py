"""A playable game: an entry joined to its rules."""

from collections.abc import Callable, Sequence
from functools import cached_property

from boardpress import font, options
from boardpress.families import FAMILIES
from boardpress.games.entry import ANY_LANGUAGE, Entry
from boardpress.games.timing import playing_time
from boardpress.geometry.shapes import as_points
from boardpress.messages import Message
from boardpress.rules.base import Rules
from boardpress.rules.features import Features
from boardpress.rules.match import Match
from boardpress.rules.model import Move, Outcome, Position
from boardpress.rules.notation import format_position, parse_move, parse_position


class Game:
    """Made by `boardpress.load`. docs/authors/python.md lists the attributes that are public."""

    def __init__(self, entry: Entry, rules: Rules) -> None:
        self.entry = entry
        self.family = FAMILIES[entry.family]
        self.rules = rules
        self.board = rules.board
        self.id = entry.id
        self.players = rules.players
        self.start = rules.start
        # Bound directly, because these run millions of times.
        self.moves: Callable[[Position], Sequence[Move]] = rules.moves
        self.play: Callable[[Position, Move], Position] = rules.play
        self.outcome: Callable[[Position], Outcome | None] = rules.outcome
        self.notation: Callable[[Move], str] = rules.notation

    def __str__(self) -> str:
        return self.id

    def __repr__(self) -> str:
        return f"<Game {self.id}>"

    def parse(self, text: str) -> Position:
        return parse_position(self.rules, text)

    def parse_move(self, position: Position, text: str) -> Move:
        """The move of that name, in any letter case. An InputError says if it is unreadable or illegal."""
        return parse_move(self.rules, position, text)

    def match(self, position: Position | None = None) -> Match:
        """A game in progress, from the start or from that position."""
        return Match(self.rules, position)

    def format(self, position: Position) -> str:
        return format_position(self.rules, position)

    def title(self, lang: str = "hu") -> str:
        titles, lang = self.entry.title, options.LANG(lang)
        if titles:
            return titles.get(lang) or titles.get(ANY_LANGUAGE) or next(iter(titles.values()))
        return self.base_title(lang) or self.id

    def base_title(self, lang: str) -> str:
        """The title of the nearest catalogue game."""
        lineage = self.entry.lineage
        return self.family.say(f"games.{lineage[-1]}.title").text(lang) if lineage else ""

    @cached_property
    def with_pencils(self) -> "Game":
        """The same game with marks for pieces. Only one whose `rules.pencil` is true can be played so."""
        return Game(self.entry, self.rules.drawn())

    @cached_property
    def minutes(self) -> int:
        """How long children play it. A changed game whose file gives no time is played to find out."""
        if self.entry.is_timed or self.twin:
            return self.entry.minutes
        base = self._base
        return playing_time(self.rules, (base.rules, base.minutes) if base else None) or self.entry.minutes

    @cached_property
    def twin(self) -> str:
        """The id of the catalogue game that has this board, start and rules, if there is one."""
        if not self.entry.own:
            return self.id
        return self._base.id if self._base and self._base._identity == self._identity else ""

    @property
    def _identity(self) -> tuple[object, ...]:
        rules = self.rules
        return self.board.lines, rules.playable, self.start, rules.options, self.entry.sites

    @property
    def _base(self) -> "Game | None":
        from boardpress.games.loader import from_catalogue  # which makes games

        return from_catalogue(self.entry.lineage[-1]) if self.entry.lineage else None

    def features(self, points: bool = False) -> Features:
        return self.rules.features(as_points(self.board) if points else self.board)

    def notes(self, lang: str) -> tuple[str, ...]:
        """A note written in another language only is still printed: it may hold a house rule."""
        notes = self.entry.notes
        return notes.get(lang) or next(iter(notes.values()), ())

    def check_letters(self) -> None:
        """A letter that the font lacks is named with its file, line and key."""
        entry = self.entry
        texts = {
            "title": entry.title.values(),
            "author": [entry.author],
            "inventor": [entry.inventor],
            "notes": [" ".join(note) for note in entry.notes.values()],
        }
        for key, text in ((key, text) for key, found in texts.items() for text in found):
            if letter := font.missing(text):
                cause = Message("for-key", name=key, cause=font.lack(letter, text))
                places = ((source, source.line_with(letter, key)) for source in entry.sources)
                source, line = next((place for place in places if place[1]), (entry.sources[0], 0))
                raise source.error(cause, key, line)

    @property
    def promised(self) -> tuple[int, ...]:
        """The pieces that the set-up text gives each player."""
        pieces = self.entry.pieces
        return pieces * len(self.players) if len(pieces) == 1 else pieces

    @property
    def supply_total(self) -> int:
        return sum(supply.number for supply in self.rules.supply())
