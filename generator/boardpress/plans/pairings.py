"""Who meets whom, when and where. In a group, everyone plays everyone; then all play on for places.

After the groups, the children who came in the same place play each other. Such a stage takes at most
MOST_FOR_PLACES rounds, or fewer if fewer were asked for, but LEAST_FOR_ANY are always allowed. Where that is
not enough, play-offs come first.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count, islice
from random import Random
from typing import NamedTuple

from boardpress.geometry.board import letter

LEAST_FOR_ANY = 3  # rounds: with fewer there are only groups of two, and an odd player has nobody to meet
MOST_FOR_PLACES = 5  # rounds in one stage after the groups; more winners get there sooner by play-offs


class Meeting(NamedTuple):
    table: int  # from 1
    first: int
    second: int


class Round(NamedTuple):
    number: int  # from 1, through the whole day
    meetings: list[Meeting]
    bye: int | None
    counts: bool = True  # False for a rematch that is played for fun


@dataclass(frozen=True)
class Pool:
    """A group, which stays at its own tables."""

    name: str
    players: tuple[int, ...]
    tables: range
    numbers: range  # the numbers of its rounds
    places: range  # the final places that its players can still reach

    @cached_property
    def rounds(self) -> list[Round]:
        """A group that has finished before the others begins again, with the other child starting."""
        rounds = []
        for step, number in enumerate(self.numbers):
            lap, turn = divmod(step, rounds_for(len(self.players)))
            pairs, bye = self._paired(turn)
            pairs = [(second, first) for first, second in pairs] if lap % 2 else pairs
            meetings = [Meeting(table, *pair) for table, pair in zip(self.tables, pairs)]
            rounds.append(Round(number, meetings, bye, not lap))
        return rounds

    def _paired(self, turn: int) -> tuple[list[tuple[int, int]], int | None]:
        """The players stand in a ring. Each in turn is left out, and the others pair off across it.

        In an even group one more player waits outside the ring for whoever is left out.
        """
        size = rounds_for(len(self.players))
        ring, outside = self.players[:size], self.players[size:]
        # A player stands once at each distance to the left and once to the right, and so starts once.
        steps = (step if step % 2 else -step for step in range(1, size // 2 + 1))
        pairs = [(ring[(turn + step) % size], ring[(turn - step) % size]) for step in steps]
        pairs += [(ring[turn], other) if turn % 2 else (other, ring[turn]) for other in outside]
        return pairs, None if outside else ring[turn]

    @cached_property
    def round_of(self) -> dict[tuple[int, int], int]:
        """For any two of its players, the round in which their meeting counts."""
        met = ((played.number, one) for played in self.rounds if played.counts for one in played.meetings)
        return {pair: n for n, (_, first, second) in met for pair in ((first, second), (second, first))}

    def tag(self, place: int) -> str:
        """The name for whoever takes this place in the group, such as A1."""
        return f"{self.name}{place}"


@dataclass(frozen=True)
class Stage:
    """Groups that play at the same time."""

    pools: tuple[Pool, ...]
    tags: tuple[str, ...]  # of its players: the number in the class list, or a place in the stage before

    @property
    def numbers(self) -> range:
        return self.pools[0].numbers

    @cached_property
    def first_tables(self) -> dict[str, int | None]:
        """Where each tag sits in the first round; None is a break."""
        met = (meeting for pool in self.pools for meeting in pool.rounds[0].meetings)
        return dict.fromkeys(self.tags) | {self.tags[one]: table for table, *pair in met for one in pair}

    def meetings(self) -> Iterator[tuple[int, Pool, Meeting]]:
        """The meetings that count, round by round."""
        for step, number in enumerate(self.numbers):
            for pool in (pool for pool in self.pools if pool.rounds[step].counts):
                yield from ((number, pool, meeting) for meeting in pool.rounds[step].meetings)

    def as_json(self) -> dict[str, object]:
        return {
            "groups": [list(pool.players) for pool in self.pools],
            "rounds": [
                {
                    "pairs": [[first, second] for one in played for _, first, second in one.meetings],
                    "byes": [one.bye for one in played if one.bye is not None],
                }
                for played in zip(*(pool.rounds for pool in self.pools))
            ],
        }


def rounds_for(size: int) -> int:
    """How many rounds a group of this size needs for everyone to meet everyone."""
    return size if size % 2 else size - 1


def pool_sizes(players: int, rounds: int) -> list[int]:
    """The fewest groups that keep within the rounds.

    Their sizes are even, but for an odd player's. So is their number, or their winners would have byes.
    """
    pairs = math.ceil(players / 2)
    least = math.ceil(pairs / math.ceil(rounds / 2))
    groups = min(least + least % 2, pairs) if least > 1 else 1
    each, more = divmod(pairs, groups)
    sizes = [2 * (each + (n < more)) for n in range(groups)]
    sizes[more - 1] -= players % 2
    return sizes


def meetings_of(players: int, rounds: int) -> int:
    """How many meetings count in the first stage."""
    return sum(math.comb(size, 2) for size in pool_sizes(players, rounds))


def shuffled(players: int, seed: int) -> list[int]:
    """The players in the order of a draw by lot."""
    chance = Random(seed)
    # Of Random's methods, only random() is the same in every version of Python.
    return sorted(range(players), key=lambda _: chance.random())


def opening(order: Sequence[int], rounds: int) -> Stage:
    """The groups that the day begins with."""
    return _stage(order, [pool_sizes(len(order), rounds)], _numbered(len(order)), [])


def single_round(order: Sequence[int]) -> Stage:
    """One group, of which only the first round is fixed."""
    everyone = range(1, len(order) + 1)
    pool = Pool("", tuple(order), everyone[: len(order) // 2], range(1, 2), everyone)
    return Stage((pool,), _numbered(len(order)))


def stages(players: int, rounds: int, seed: int) -> list[Stage]:
    """All stages of the day.

    After each, the winners form new groups, and so do the seconds, until one group has the first place. A
    band is the players who can still reach the same places.
    """
    found = [opening(shuffled(players, seed), rounds)]
    later = min(max(rounds, LEAST_FOR_ANY), MOST_FOR_PLACES)
    while len((before := _by_band(found[-1]))[0]) > 1:
        size = len(before[0]) + len(before[0]) % 2
        bands = [band for pools in before for band in _cut(_by_place(pools), size)]
        sizes = [pool_sizes(len(band), later) for band in bands]
        found.append(_stage(range(players), sizes, tuple(tag for band in bands for tag in band), found))
    return found


def _numbered(players: int) -> tuple[str, ...]:
    return tuple(str(player + 1) for player in range(players))


def _by_band(stage: Stage) -> list[list[Pool]]:
    bands: dict[range, list[Pool]] = {}
    for pool in stage.pools:
        bands.setdefault(pool.places, []).append(pool)
    return list(bands.values())


def _by_place(pools: Sequence[Pool]) -> list[str]:
    """The tags of all the groups' winners, then those of their seconds, and so on."""
    places = range(1, max(len(pool.players) for pool in pools) + 1)
    return [pool.tag(place) for place in places for pool in pools if place <= len(pool.players)]


def _cut(tags: list[str], size: int) -> list[list[str]]:
    """Cuts the tags into bands of that size.

    A single child who is left over gets two others to play with. Where bands are pairs, it has a break
    instead.
    """
    bands = [tags[start : start + size] for start in range(0, len(tags), size)]
    if len(bands[-1]) == 1 and size > 2:
        bands[-2:] = bands[-2][:-2], tags[-3:]
    return bands


def _stage(order: Sequence[int], bands: list[list[int]], tags: tuple[str, ...], before: list[Stage]) -> Stage:
    """Builds the stage that follows those `before`. `bands` has the sizes of each band's groups."""
    first = before[-1].numbers.stop if before else 1
    numbers = range(first, first + max(rounds_for(size) for sizes in bands for size in sizes))
    names = (letter(n).upper() for n in count(sum(len(stage.pools) for stage in before)))
    waiting, pools, table, place = iter(order), [], 1, 1
    for sizes in bands:
        places = range(place, place := place + sum(sizes))
        for size in sizes:
            tables = range(table, table := table + size // 2)
            pools.append(Pool(next(names), tuple(islice(waiting, size)), tables, numbers, places))
    return Stage(tuple(pools), tags)
