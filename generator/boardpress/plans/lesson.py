"""A lesson in numbers: its timetable, who sits where, and how many sheets and pieces that takes."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from boardpress.plans.kit import boards_to_a_page
from boardpress.plans.seating import SeatedBoard, Seating, Station

LEAST_GROUP = 4
SHORT_LESSON = 30  # below this many minutes, everything but playing is brisker
LONG_ROUND = 25  # in minutes; after that, children want another partner or game
GAMES_TO_A_ROUND = 4  # they want the same after so many games
MOST_ROUNDS = 6


class Step(NamedTuple):
    what: str  # "introduce", "sit", "play", "change" or "tidy"
    minutes: int
    number: int = 0  # the station that is introduced, or the round, from 0


@dataclass(frozen=True)
class LessonPlan(Seating):
    minutes: int = 45

    @classmethod
    def of(cls, stations: Sequence[Station], pupils: int, minutes: int) -> "LessonPlan":
        return cls(stations, pupils, max(LEAST_GROUP, *(station.players for station in stations)), minutes)

    # The time

    @property
    def _fair_rounds(self) -> int:
        """The fewest in which nobody has to share a seat every time."""
        sizes = ((len(group), station.players) for group in self.groups for station in self.stations)
        return max(math.ceil(size / (size - 2 * (size % players))) for size, players in sizes)

    @cached_property
    def rounds(self) -> int:
        """Everyone plays each game. More rounds, as far as whole games fit, bring fairness and variety."""
        games = len(self.stations)
        wanted = max(games, 2, self._fair_rounds)
        long = min(max(GAMES_TO_A_ROUND * self.longest, 10), LONG_ROUND)
        while self._round_minutes(wanted) > long and wanted < MOST_ROUNDS:
            wanted += 1
        counts = [n for n in range(games, wanted + games) if self._round_minutes(n) >= self.longest]
        whole = [n for n in counts if n % games == 0 and n >= min(self._fair_rounds, counts[-1])]
        return max(whole or counts, default=games)

    @property
    def longest(self) -> int:
        return max(station.game.minutes for station in self.stations)

    @property
    def round_minutes(self) -> int:
        return self._round_minutes(self.rounds)

    def _round_minutes(self, rounds: int) -> int:
        return (self.minutes - sum(step.minutes for step in self._steps(rounds, 0))) // rounds

    @property
    def is_fair(self) -> bool:
        return self.rounds >= self._fair_rounds

    def _steps(self, rounds: int, each: int) -> Iterator[Step]:
        unhurried = self.minutes >= SHORT_LESSON
        teaching = 4 if unhurried and len(self.stations) < 3 else 3
        # A class that stays together learns each game just before it plays it.
        at_once = len(self.groups)
        yield from (Step("introduce", teaching, n) for n in range(at_once))
        yield Step("sit", 2 if unhurried else 1)
        for n in range(rounds):
            yield from [Step("introduce", teaching, n)] if at_once <= n < len(self.stations) else []
            yield from [Step("change", 1, n)] if n else []
            yield Step("play", each, n)
        yield Step("tidy", 4 if unhurried else 2)

    @cached_property
    def timetable(self) -> list[Step]:
        """The odd minutes go to the end, where a lesson always needs them."""
        *steps, last = self._steps(self.rounds, self.round_minutes)
        return [*steps, last._replace(minutes=self.minutes - sum(step.minutes for step in steps))]

    # The seats

    @cached_property
    def seating(self) -> list[list[SeatedBoard]]:
        """The tables of each round."""
        return [list(self.tables(turn)) for turn in range(self.rounds)]

    def boards_of(self) -> list[list[tuple[int, bool]]]:
        """For each pupil and each round, the board, and whether the seat is shared."""
        found: list[list[tuple[int, bool]]] = [[] for _ in range(self.pupils)]
        for table in (table for tables in self.seating for table in tables):
            for seat in table.seats:
                for pupil in seat:
                    found[pupil - 1].append((table.board, len(seat) > 1))
        return found

    def has_new_partners(self, turn: int) -> bool:
        is_due = turn > 0 and turn % len(self.stations) == 0
        boards = Counter(table.station for table in self.seating[turn] if len(table.seats) > 1)
        return is_due and max(boards.values(), default=0) > 1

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
    def table_sheets(self) -> int:
        """The sheets on the tables, if a board and a game's rules take one each."""
        return sum(map(len, self.boards)) + sum(map(self.rule_pages, self.stations))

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
            "pupils": self.pupils,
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
