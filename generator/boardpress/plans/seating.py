"""Who sits where. A class is split into groups, which go round the stations and fill their boards."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from boardpress.games.game import Game
from boardpress.plans.kit import Kit

READERS = 4  # children who share one rule page

Seat = tuple[int, ...]  # one pupil, or two who play as a team; pupils count from 1


class Station(NamedTuple):
    """A game, and what the class plays it with."""

    game: Game
    kit: Kit

    @property
    def players(self) -> int:
        return len(self.game.players)

    @property
    def is_drawn(self) -> bool:
        return self.kit.kind == "pencils"


class SeatedBoard(NamedTuple):
    """One board in one round."""

    board: int  # counted from 1, through all stations
    station: int
    seats: tuple[Seat, ...]


@dataclass(frozen=True)
class Seating:
    stations: Sequence[Station]
    pupils: int
    least_group: int = 1  # a class that would have a smaller group stays together

    @cached_property
    def groups(self) -> list[range]:
        """The pupils of each group. There is at most one group for each station."""
        sizes = group_sizes(self.pupils, [station.players for station in self.stations])
        sizes = sizes if min(sizes) >= self.least_group else [self.pupils]
        return [range(first, first + size) for first, size in zip(accumulate(sizes, initial=1), sizes)]

    def station_of(self, group: int, turn: int) -> int:
        """Groups, stations and rounds count from 0."""
        return (group + turn) % len(self.stations)

    @cached_property
    def boards(self) -> list[range]:
        """The numbers of each station's boards. They are enough for the largest group."""
        counts = [boards_for(max(map(len, self.groups)), station.players) for station in self.stations]
        return [range(first, first + count) for first, count in zip(accumulate(counts, initial=1), counts)]

    def seats(self, group: int, turn: int) -> list[tuple[Seat, ...]]:
        """A group's seats in a round, board by board."""
        players = [self.stations[self.station_of(group, n)].players for n in range(turn + 1)]
        return by_board(seats_in_round(self.groups[group], players), players[-1])

    def rule_pages(self, station: Station) -> int:
        return max(rule_pages_for(len(group), station.players) for group in self.groups)

    @property
    def material(self) -> Counter[str]:
        """The pieces for all boards, by their names."""
        found = (station.kit.material(len(boards)) for station, boards in zip(self.stations, self.boards))
        return sum(found, Counter[str]())


def seats_in_round(pupils: Sequence[int], players: Sequence[int]) -> list[Seat]:
    """The seats in the last of some rounds. `players` says how many play each round's game.

    Whoever is left over joins another child, and each time that falls to the next children.
    """
    teams = [len(pupils) % count if len(pupils) > count else 0 for count in players]
    shared = [pupils[(n - 2 * sum(teams)) % len(pupils)] for n in range(2 * teams[-1])]
    return [*((pupil,) for pupil in pupils if pupil not in shared), *zip(shared[::2], shared[1::2])]


def by_board(seats: Sequence[Seat], players: int) -> list[tuple[Seat, ...]]:
    return [tuple(seats[n : n + players]) for n in range(0, len(seats), players)]


def boards_for(pupils: int, players: int) -> int:
    return max(pupils // players, 1)


def rule_pages_for(pupils: int, players: int = 2) -> int:
    """How many rule pages a group needs. Two pairs share one; a larger table has its own, or two."""
    if players <= 2:
        return math.ceil(pupils / READERS)
    boards = boards_for(pupils, players)
    crowded = pupils - players * (boards - 1)  # the teams sit at the last board
    return (boards - 1) * math.ceil(players / READERS) + math.ceil(crowded / READERS)


def group_sizes(pupils: int, seats: Sequence[int]) -> list[int]:
    """Splits a class into at most one group per station, with few shared seats and even sizes.

    No group is too small for a game, nor over twice its even share, which would cost too many boards.
    """
    count = max(min(len(seats), pupils // max(seats)), 1)
    share, period = math.ceil(pupils / count), math.lcm(*seats)
    if count == 1:
        return [pupils]
    # Moving `period` pupils changes no team, so sizes further from the share than that are never best.
    sizes = range(max(share - period, *seats), min(share + period, 2 * share) + 1)
    shared = {size: sum(size % players for players in seats) for size in sizes}
    best: dict[int, tuple[int, int, tuple[int, ...]]] = {0: (0, 0, ())}  # by the pupils placed so far
    for left in reversed(range(count)):
        for placed, (teams, squares, chosen) in list(best.items()):
            for size in (size for size in sizes if 0 <= pupils - placed - size <= left * sizes[-1]):
                cost = teams + shared[size], squares + size * size
                if placed + size not in best or cost < best[placed + size][:2]:
                    best[placed + size] = (*cost, (*chosen, size))
    return sorted(best[pupils][2], key=lambda size: (size % 2, -size))
