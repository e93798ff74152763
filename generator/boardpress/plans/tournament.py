"""A tournament: its players and stages, what it needs, and how long it takes."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from boardpress.errors import InputError
from boardpress.games.game import Game
from boardpress.messages import Message
from boardpress.plans.kit import Kit
from boardpress.plans.pairings import LEAST_FOR_ANY, Pool, Stage, meetings_of
from boardpress.plans.seating import rule_pages_for
from boardpress.play.known import known

TO_A_PENCIL_PAGE = 4  # boards
MOST_MEETINGS = 4000  # a thousand pupils in seven rounds have 3500
LESSON = 45  # minutes
OPENING, CHANGING, CLOSING = 10, 2, 5  # minutes: to learn the rules, after each round, for the certificates


@dataclass(frozen=True)
class Tournament:
    game: Game
    kit: Kit
    stages: Sequence[Stage]
    names: Sequence[str] = field(repr=False)  # none if the players go by numbers

    @cached_property
    def count(self) -> int:
        return sum(len(pool.players) for pool in self.stages[0].pools)

    @cached_property
    def unfairness(self) -> str:
        """Why one game would not make a fair meeting: "sides", "first" or "second"; or nothing."""
        if self.game.rules.sides_differ:
            return "sides"
        analysis = known(self.game)
        return analysis.value if analysis and analysis.value and analysis.value != "draw" else ""

    @property
    def games(self) -> int:
        """How many games one meeting has."""
        return 2 if self.unfairness else 1

    @property
    def tables(self) -> int:
        return self.stages[0].tables

    @cached_property
    def boards(self) -> int:
        """Copies of the board's pages. What is drawn on is used up, and each table has its own pile."""
        if self.kit.kind != "pencils":
            return self.tables
        met = Counter(meeting.table for stage in self.stages for _, _, meeting in stage.meetings())
        return sum(math.ceil(count * self.games / TO_A_PENCIL_PAGE) for count in met.values())

    @property
    def rule_copies(self) -> int:
        return sum(rule_pages_for(len(pool.players)) for pool in self.stages[0].pools)

    @property
    def playing_minutes(self) -> int:
        return self.games * self.game.minutes

    @property
    def final_rounds(self) -> int:
        return sum(stage.rounds for stage in self.stages[1:])

    @property
    def _steps(self) -> list[int]:
        rounds = self.stages[0].rounds + self.final_rounds
        return [OPENING, *[self.playing_minutes + CHANGING] * rounds, CLOSING]

    @property
    def minutes(self) -> int:
        return sum(self._steps)

    @property
    def lessons(self) -> int:
        """A round that would run into the break waits for the next lesson."""
        clock = 0
        for step in self._steps:
            left = -clock % LESSON
            clock += step + (left if left < step <= LESSON else 0)
        return math.ceil(clock / LESSON)

    def tag(self, stage: int, player: int) -> str:
        """The number in the class list; later on, the letter of the group that the player has won."""
        return self.stages[stage - 1].pools[player].name if stage else str(player + 1)

    def name(self, stage: int, player: int) -> str:
        """It is empty where the name has to be written in."""
        return self.names[player] if self.names and not stage else ""

    def called(self, stage: int, player: int) -> str | Message:
        key = "winner-of" if stage else "number"
        return self.name(stage, player) or Message(f"tournament.{key}", tag=self.tag(stage, player))

    def pool_title(self, stage: int, pool: Pool) -> Message:
        if len(self.stages[stage].pools) > 1:
            return Message("tournament.play-off" if stage else "tournament.group", name=pool.name)
        return Message("tournament.final" if stage else "tournament.everyone")

    def as_json(self) -> dict[str, object]:
        return {
            "game": self.game.id,
            "players": list(self.names) or [self.tag(0, player) for player in range(self.count)],
            **self.stages[0].as_json(),
            "games_per_meeting": self.games,
            "final_rounds": self.final_rounds,
            "tables": self.tables,
            "pieces": self.kit.total * self.tables,
            "minutes": self.minutes,
        }


def check_game(game: Game, pencils: bool) -> None:
    seats = len(game.players)
    if seats != 2:
        key = "tournament.solitaire" if seats == 1 else "tournament.many-players"
        raise InputError(Message(key, game=game, n=seats), "game")
    if pencils and not game.rules.pencil:
        raise InputError(Message("tournament.needs-pieces", game=game), "piece")


def check_size(count: int, rounds: int, field: str) -> None:
    if count < 2:
        raise InputError(Message("tournament.too-few"), field)
    if count % 2 and rounds < LEAST_FOR_ANY:
        raise InputError(Message("tournament.odd", n=count, least=LEAST_FOR_ANY), "rounds")
    if (meetings := meetings_of(count, rounds)) > MOST_MEETINGS:
        most = max(n for n in range(1, rounds) if meetings_of(count, n) <= MOST_MEETINGS)
        raise InputError(Message("tournament.too-many", n=meetings, limit=MOST_MEETINGS, most=most), "rounds")
