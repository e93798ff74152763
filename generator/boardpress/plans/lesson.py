"""A lesson in numbers: its timetable, who sits where, and how many sheets and pieces that takes."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, chain
from typing import NamedTuple

from boardpress.plans.kit import boards_to_a_page
from boardpress.plans.lesson_partners import regrouped, tables_by_round
from boardpress.plans.seating import SeatedBoard, Seating, Station, boards_for

LEAST_GROUP = 4
SHORT_LESSON = 30  # below this many minutes, everything but playing is brisker
LONG_ROUND = 25  # in minutes; after that, children want another partner or game
GAMES_TO_A_ROUND = 4  # they want the same after so many games
MOST_ROUNDS = 6
MOST_CARDS = 18  # puzzle cards on one sheet


class LessonStep(NamedTuple):
    what: str  # "introduce", "sit", "play", "change" or "tidy"
    minutes: int
    number: int = 0  # the station that is introduced, or the round, from 0


@dataclass(frozen=True)
class LessonPlan(Seating):
    minutes: int = 45
    absent: frozenset[int] = frozenset()

    @classmethod
    def of(cls, stations: Sequence[Station], pupils: int, minutes: int) -> "LessonPlan":
        return cls(stations, pupils, max(LEAST_GROUP, *(station.players for station in stations)), minutes)

    # The time

    @property
    def _fair_rounds(self) -> int:
        """The fewest rounds in which nobody has to share a seat every time."""
        sizes = ((len(group), station.players) for group in self.groups for station in self.stations)
        return max(math.ceil(size / (size - 2 * (size % players))) for size, players in sizes)

    @cached_property
    def rounds(self) -> int:
        """At least one for each game. Further rounds bring fairness and variety, if whole games fit in."""
        games = len(self.stations)
        wanted = max(games, 2, self._fair_rounds)
        long = min(max(GAMES_TO_A_ROUND * self.longest_game, 10), LONG_ROUND)
        while self._round_minutes(wanted) > long and wanted < MOST_ROUNDS:
            wanted += 1
        counts = [n for n in range(games, wanted + games) if self._round_minutes(n) >= self.longest_game]
        whole = [n for n in counts if n % games == 0 and n >= min(self._fair_rounds, counts[-1])]
        return max(whole or counts, default=games)

    @property
    def longest_game(self) -> int:
        return max(station.game.minutes for station in self.stations)

    @property
    def round_minutes(self) -> int:
        return self._round_minutes(self.rounds)

    def _round_minutes(self, rounds: int) -> int:
        return (self.minutes - sum(step.minutes for step in self._steps(rounds, 0))) // rounds

    @property
    def is_fair(self) -> bool:
        return self.rounds >= self._fair_rounds

    def _steps(self, rounds: int, each: int) -> Iterator[LessonStep]:
        unhurried = self.minutes >= SHORT_LESSON
        teaching = 4 if unhurried and len(self.stations) < 3 else 3
        # A class that stays together learns each game just before it plays it.
        at_once = len(self.groups)
        yield from (LessonStep("introduce", teaching, n) for n in range(at_once))
        yield LessonStep("sit", 2 if unhurried else 1)
        for n in range(rounds):
            yield from [LessonStep("introduce", teaching, n)] if at_once <= n < len(self.stations) else []
            yield from [LessonStep("change", 1, n)] if n else []
            yield LessonStep("play", each, n)
        yield LessonStep("tidy", 4 if unhurried else 2)

    @cached_property
    def timetable(self) -> list[LessonStep]:
        """The steps with their minutes. Spare minutes go to the end, where a lesson always needs them."""
        *steps, last = self._steps(self.rounds, self.round_minutes)
        return [*steps, last._replace(minutes=self.minutes - sum(step.minutes for step in steps))]

    # The seats

    @cached_property
    def present(self) -> list[list[int]]:
        """The children of each group who have come. Boards and copies stay those of the whole class."""
        return regrouped(self, self.absent)

    def places(self, turn: int) -> list[range]:
        """The boards that each group fills in this round."""
        ats = (self.station_of(number, turn) for number in range(len(self.groups)))
        return [
            self.boards[at][: boards_for(len(group), self.stations[at].players) if group else 0]
            for at, group in zip(ats, self.present)
        ]

    @cached_property
    def seating(self) -> list[list[SeatedBoard]]:
        """The tables of each round."""
        found: list[list[SeatedBoard]] = [[] for _ in range(self.rounds)]
        for number, group in enumerate(self.present):
            ats = [self.station_of(number, turn) for turn in range(self.rounds)]
            rounds = tables_by_round(group, [self.stations[at].players for at in ats])
            for tables, at, own in zip(found, ats, rounds):
                tables += (SeatedBoard(board, at, seats) for board, seats in zip(self.boards[at], own))
        return found

    def boards_of(self) -> dict[int, list[tuple[int, bool]]]:
        """For each pupil who has come and each round, the board, and whether the seat is shared."""
        found: dict[int, list[tuple[int, bool]]] = {pupil: [] for pupil in sorted(chain(*self.present))}
        for table in chain(*self.seating):
            for seat in table.seats:
                for pupil in seat:
                    found[pupil].append((table.board, len(seat) > 1))
        return found

    @property
    def idle_boards(self) -> list[int]:
        """The boards at which nobody sits in any round."""
        return sorted({*chain(*self.boards)} - {table.board for table in chain(*self.seating)})

    @property
    def has_wanderers(self) -> bool:
        """Whether all get new partners if one child of each pair goes a board further in each round."""
        is_ample = all(len(group) % 2 == 0 and len(group) >= 2 * self.rounds for group in self.present)
        return self.rounds > 1 and is_ample and all(station.players == 2 for station in self.stations)

    @property
    def keeps_partners(self) -> bool:
        """Whether there is no other round, or nobody else to play with."""
        return self.rounds == 1 or all(one.players in (1, self.pupils) for one in self.stations)

    # The material

    def per_page(self, station: Station) -> int:
        return boards_to_a_page(station.game, self._games_played(station)) if station.is_drawn else 1

    def copies(self, station: Station) -> int:
        """How often each board's sheet is printed. A board that is drawn on serves only once."""
        return math.ceil(self._games_played(station) / self.per_page(station)) if station.is_drawn else 1

    def _games_played(self, station: Station) -> int:
        """How many games one place of this station sees in the whole lesson."""
        at, games = self.stations.index(station), len(self.stations)
        visits = sum((at - turn) % games < len(self.groups) for turn in range(self.rounds))
        return max(visits, math.ceil(visits * self.round_minutes / station.game.minutes))

    @property
    def least_sheets(self) -> int:
        """With the teacher's page and the puzzle cards, if a board and a game's rules take one each."""
        boards = sum(map(len, self.boards))
        return 1 + boards + sum(map(self.rule_pages, self.stations)) + math.ceil(boards / MOST_CARDS)

    @property
    def further_sheets(self) -> int:
        """The sheets that are handed out when the boards to draw on are used up."""
        return sum(len(boards) * (self.copies(one) - 1) for one, boards in zip(self.stations, self.boards))

    @property
    def pieces(self) -> int:
        return self.material.total()

    def as_json(self) -> dict[str, object]:
        starts = accumulate((step.minutes for step in self.timetable), initial=0)
        return {
            "games": [station.game.id for station in self.stations],
            "pupils": self.pupils - len(self.absent),
            "absent": sorted(self.absent),
            "minutes": self.minutes,
            "pieces": self.pieces,
            "timetable": [
                {"start": start, "minutes": step.minutes, "what": step.what}
                for start, step in zip(starts, self.timetable)
            ],
            "stations": [
                {
                    "game": station.game.id,
                    "played_with": station.kit.kind,
                    "boards": len(boards),
                    "board_copies": self.copies(station),
                    "rule_pages": self.rule_pages(station),
                    "pieces": station.kit.material(len(boards)),
                }
                for station, boards in zip(self.stations, self.boards)
            ],
            "seating": [
                [
                    {"board": board, "game": self.stations[at].game.id, "seats": list(map(list, seats))}
                    for board, at, seats in tables
                ]
                for tables in self.seating
            ],
        }
