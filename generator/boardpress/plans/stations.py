"""Choosing the games of a pack, and a class pack's plan, in which every group visits every station once."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from boardpress import options
from boardpress.errors import InputError
from boardpress.games.game import Game
from boardpress.games.loader import catalogue
from boardpress.geometry.board import letter
from boardpress.messages import Message, Setting
from boardpress.plans.seating import Seat, Seating, Station, boards_for

STATIONS = 7


@dataclass(frozen=True)
class Rotation(Seating):
    @property
    def group_names(self) -> list[str]:
        return [letter(number).upper() for number in range(len(self.groups))]

    @property
    def rounds(self) -> list[list[int]]:
        """For each round, the station of each group, counted from 1."""
        groups = range(len(self.groups))
        return [[self.station_of(group, turn) + 1 for group in groups] for turn in range(len(self.stations))]

    @cached_property
    def teams(self) -> list[list[list[Seat]]]:
        """For each group and each station, the pupils who share a seat."""

        def shared(group: int, station: int) -> list[Seat]:
            tables = self.seats(group, (station - group) % len(self.stations))
            return [seat for seats in tables for seat in seats if len(seat) > 1]

        return [[shared(group, at) for at in range(len(self.stations))] for group in range(len(self.groups))]

    def board_copies(self, station: Station) -> int:
        """How many boards a station needs. One that is drawn on serves only one group."""
        needs = [boards_for(len(group), station.players) for group in self.groups]
        return sum(needs) if station.is_drawn else max(needs)

    def pencils(self, station: Station) -> int:
        return max(map(len, self.groups)) if station.is_drawn else 0

    def pieces(self, station: Station) -> Counter[str]:
        return station.kit.material(self.board_copies(station))

    def as_json(self) -> dict[str, object]:
        return {
            "pupils": self.pupils,
            "groups": [
                {"name": name, "pupils": list(group)} for name, group in zip(self.group_names, self.groups)
            ],
            "rotation": self.rounds,
            "stations": [
                {
                    "game": station.game.id,
                    "boards": self.board_copies(station),
                    "rule_pages": self.rule_pages(station),
                    "pieces": self.pieces(station),
                    "piece_mm": station.kit.piece,
                    "pencils": self.pencils(station),
                    "teams": [team for of_group in self.teams for team in of_group[at]],
                }
                for at, station in enumerate(self.stations)
            ],
        }


class GameFilter(NamedTuple):
    """Selects the catalogue games for an age, a playing time, and a class that has only pencils."""

    age: int | None
    minutes: int | None
    pencils: bool = False

    @property
    def games(self) -> list[Game]:
        age, minutes = self.age or math.inf, self.minutes or math.inf
        fitting = (one for one in catalogue() if one.entry.age <= age and one.minutes <= minutes)
        return [one for one in fitting if one.rules.pencil or not self.pencils]


def chosen_games(
    wanted: GameFilter,
    stations: int | None,
    pupils: int | None,
    everything: bool,
    needs_glue: Callable[[Game], bool],
) -> list[Game]:
    """The games of a pack: all that suit, or a varied few."""
    if not (fitting := wanted.games):
        raise InputError(Message("pack.no-game-fits"), "age" if wanted.age else "minutes")
    if stations and len(fitting) < stations:
        ways = _more_games(stations, wanted)
        raise InputError(Message("pack.few-games", n=len(fitting), stations=stations, ways=ways), "stations")
    # Groups of four are what a table seats, so a small class gets fewer stations.
    usual = min(max(pupils // 4, 3), STATIONS) if pupils else STATIONS
    return fitting if everything else _varied(fitting, stations or usual, needs_glue)


def _more_games(stations: int, wanted: GameFilter) -> Message | Setting:
    """Advises fewer stations, or the smallest rise in age or time that gives enough games."""
    older, longer = (
        sorted({getattr(game.entry, name) for game in catalogue()}) for name in ("age", "minutes")
    )
    changes = [(options.AGE.advised(n), wanted._replace(age=n).games) for n in older]
    changes += [(options.MINUTES.advised(n), wanted._replace(minutes=n).games) for n in longer]
    fewer = options.STATIONS.advised(len(wanted.games))
    other = next((change for change, games in changes if len(games) >= stations), None)
    return Message("lesson.with.or", first=fewer, second=other) if other else fewer


def _varied(games: Sequence[Game], count: int, needs_glue: Callable[[Game], bool]) -> list[Game]:
    """Picks games that are as unlike each other as can be. Those for two and without glue come first."""
    chosen: list[Game] = []
    glued = set(filter(needs_glue, games))

    def sameness(game: Game) -> tuple[int, ...]:
        kin = sum(other.entry.lineage[0] == game.entry.lineage[0] for other in chosen)
        alike = sum(other.family.group == game.family.group for other in chosen)
        boards = sum(other.board.shape == game.board.shape for other in chosen)
        return (
            len(game.players) == 1,
            game in glued,
            len(game.players),
            kin,
            alike,
            boards,
            len(game.entry.lineage),
            game.supply_total,
        )

    for _ in range(min(count, len(games))):
        chosen.append(min((game for game in games if game not in chosen), key=sameness))
    return chosen
