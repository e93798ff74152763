"""A tournament in groups or on a ladder: its players and rounds, what it needs, and how long it takes."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from boardpress.games.game import Game
from boardpress.messages import Message
from boardpress.plans.kit import Kit
from boardpress.plans.pairings import Pool, Stage
from boardpress.plans.seating import rule_pages_for
from boardpress.play.known import known
from boardpress.rules.claims import NO_WINNER
from boardpress.verify.proofs import proofs_of

BOARDS_PER_PENCIL_PAGE = 4  # boards
LESSON = 45  # minutes
OPENING, CHANGING, CLOSING = 10, 2, 5  # minutes: to learn the rules, after each round, for the certificates
DECIDER = 5  # minutes at most, for the quick game that breaks a tie for first place


@dataclass(frozen=True)
class Tournament:
    game: Game
    kit: Kit
    stages: Sequence[Stage]  # a ladder has one stage, with only its first round
    names: Sequence[str] = field(repr=False)  # none if the players go by numbers
    ladder_rounds: int = 0  # including the round of the final; 0 for a tournament in groups

    @property
    def format(self) -> str:
        return "ladder" if self.ladder_rounds else "groups"

    @property
    def count(self) -> int:
        return len(self.stages[0].tags)

    @cached_property
    def unfairness(self) -> str:
        """Why one game would not make a fair meeting: "sides", "first" or "second"; or nothing."""
        if self.game.rules.sides_differ:
            return "sides"
        analysis = known(self.game)
        return analysis.value if analysis and analysis.value and analysis.value != "draw" else ""

    @cached_property
    def has_draws(self) -> bool:
        """Whether the game's rules tell of an end without a winner, or stop an endless game."""
        proofs = proofs_of(self.game)
        told = (*proofs.wins, *proofs.rules, *proofs.notes)
        claims = (one.claim for proof in told for one in (proof, *proof.also))
        return self.game.rules.can_cycle or any(
            one.tells == NO_WINNER or one.is_small_print for one in claims
        )

    @property
    def games_per_meeting(self) -> int:
        """A meeting has two games if one would be unfair, so that the children can swap sides."""
        return 2 if self.unfairness else 1

    @property
    def can_end_level(self) -> bool:
        """Whether the two children of a meeting can get equal points."""
        return self.has_draws or self.games_per_meeting > 1

    @property
    def tables(self) -> int:
        """How many tables are set up. A ladder has one to spare, for late-comers."""
        return self.count // 2 + bool(self.ladder_rounds)

    @property
    def boards(self) -> int:
        """Copies of the board's pages. What is drawn on is used up, and each table has its own pile."""
        if self.kit.kind != "pencils":
            return self.tables
        games = self.rounds * self.games_per_meeting
        piles = [games + bool(self.decider), *[games] * (self.tables - 1)]
        return sum(math.ceil(pile / BOARDS_PER_PENCIL_PAGE) for pile in piles)

    @property
    def rule_copies(self) -> int:
        return sum(rule_pages_for(len(pool.players)) for pool in self.stages[0].pools)

    @property
    def rounds(self) -> int:
        """How many rounds the whole day has."""
        return self.ladder_rounds or self.stages[-1].numbers[-1]

    @property
    def final_rounds(self) -> int:
        return 1 if self.ladder_rounds else self.rounds - len(self.stages[0].numbers)

    @property
    def playing_minutes(self) -> int:
        return self.games_per_meeting * self.game.minutes

    @property
    def round_minutes(self) -> int:
        return self.playing_minutes + CHANGING

    @property
    def decider(self) -> int:
        """The minutes that are kept for a tie for first place, if there can be one."""
        is_duel = self.ladder_rounds or len(self.stages[-1].pools[0].players) == 2
        return 0 if is_duel and not self.can_end_level else min(self.game.minutes, DECIDER)

    @property
    def _steps(self) -> list[int]:
        return [OPENING, *[self.round_minutes] * self.rounds, self.decider, CLOSING]

    @property
    def minutes(self) -> int:
        return sum(self._steps)

    @property
    def lessons(self) -> int:
        """How many lessons it takes. A round that would run into the break waits for the next lesson."""
        clock = 0
        for step in self._steps:
            left = -clock % LESSON
            clock += step + (left if left < step <= LESSON else 0)
        return math.ceil(clock / LESSON)

    def tag(self, stage: int, player: int) -> str:
        return self.stages[stage].tags[player]

    def name(self, stage: int, player: int) -> str:
        """The player's name, or "" where it has to be written in by hand."""
        return self.names[player] if self.names and not stage else ""

    def called(self, stage: int, player: int) -> str | Message:
        tag = self.tag(stage, player)
        return tag if stage else self.name(stage, player) or Message("tournament.number", tag=tag)

    def pool_title(self, stage: int, pool: Pool) -> Message:
        if self.ladder_rounds:
            return Message("tournament.ladder.title")
        if stage < len(self.stages) - 1:
            return Message("tournament.play-off" if stage else "tournament.group", name=pool.name)
        if not stage:
            return Message("tournament.everyone")
        first, last = pool.places[0], pool.places[-1]
        key = "final" if first == 1 else "place" if first == last else "places"
        return Message(f"tournament.{key}", first=first, last=last)

    def as_json(self) -> dict[str, object]:
        return {
            "game": self.game.id,
            "format": self.format,
            "players": list(self.names or self.stages[0].tags),
            **self.stages[0].as_json(),
            "games_per_meeting": self.games_per_meeting,
            "final_rounds": self.final_rounds,
            "all_rounds": self.rounds,
            "tables": self.tables,
            "pieces": self.kit.total * self.tables,
            "minutes": self.minutes,
        }
