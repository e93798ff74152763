"""A playable game: an entry joined to its rules."""

from collections.abc import Callable, Sequence

from boardpress import options
from boardpress.games.entry import ANY_LANGUAGE, Entry
from boardpress.resources import wording
from boardpress.rules.base import Rules
from boardpress.rules.model import Move, Outcome, Position
from boardpress.rules.notation import format_position, parse_position


class Game:
    """Made by `boardpress.load`. docs/python.md lists the attributes that are public."""

    def __init__(self, entry: Entry, rules: Rules) -> None:
        self.entry = entry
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

    def __repr__(self) -> str:
        return f"<Game {self.id}>"

    def parse(self, text: str) -> Position:
        return parse_position(self.rules, text)

    def format(self, position: Position) -> str:
        return format_position(self.rules, position)

    def title(self, lang: str = "hu") -> str:
        titles, lang = self.entry.title, options.LANG(lang)
        if titles:
            return titles.get(lang) or titles.get(ANY_LANGUAGE) or next(iter(titles.values()))
        return self.base_title(lang) or self.id

    def base_title(self, lang: str) -> str:
        """The title of the nearest catalogue game."""
        return str(wording(lang, "labels")["games"][self.entry.lineage[-1]]) if self.entry.lineage else ""

    def notes(self, lang: str) -> tuple[str, ...]:
        """A note written in another language only is still printed: it may hold a house rule."""
        notes = self.entry.notes
        return notes.get(lang) or next(iter(notes.values()), ())

    @property
    def promised(self) -> tuple[int, ...]:
        """The pieces that the set-up text gives each player."""
        pieces = self.entry.pieces
        return pieces * len(self.players) if len(pieces) == 1 else pieces

    @property
    def supply_total(self) -> int:
        return sum(supply.number for supply in self.rules.supply())
