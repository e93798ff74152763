"""Who meets whom, when and where. In a group, everyone plays everyone."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from random import Random
from typing import NamedTuple

from boardpress.geometry.board import letter

LEAST_FOR_ANY = 3  # rounds: with fewer there are only groups of two, and an odd player has nobody to meet


class Meeting(NamedTuple):
    table: int  # from 1
    first: int
    second: int


class Round(NamedTuple):
    meetings: list[Meeting]
    bye: int | None


@dataclass(frozen=True)
class Pool:
    """A group, which stays at its own tables."""

    name: str
    players: tuple[int, ...]
    tables: range

    @cached_property
    def rounds(self) -> list[Round]:
        """The players stand in a ring. Each in turn is left out, and the others pair off across it.

        In an even group one more player waits outside the ring for whoever is left out.
        """
        count = rounds_for(len(self.players))
        ring, outside = self.players[:count], self.players[count:]
        rounds = []
        for turn, left_out in enumerate(ring):
            # A player stands once at each distance to the left and once to the right, and so starts once.
            steps = (step if step % 2 else -step for step in range(1, count // 2 + 1))
            pairs = [(ring[(turn + step) % count], ring[(turn - step) % count]) for step in steps]
            pairs += [(left_out, other) if turn % 2 else (other, left_out) for other in outside]
            meetings = [Meeting(table, *pair) for table, pair in zip(self.tables, pairs)]
            rounds.append(Round(meetings, None if outside else left_out))
        return rounds

    @cached_property
    def round_of(self) -> dict[tuple[int, int], int]:
        """For any two of its players, the round in which they meet, from 1."""
        met = ((n, one) for n, played in enumerate(self.rounds, 1) for one in played.meetings)
        return {pair: n for n, (_, first, second) in met for pair in ((first, second), (second, first))}


@dataclass(frozen=True)
class Stage:
    """Groups that play at the same time. After the first stage, a player is a group of the stage before."""

    pools: tuple[Pool, ...]

    @property
    def rounds(self) -> int:
        return max(len(pool.rounds) for pool in self.pools)

    @property
    def tables(self) -> int:
        return self.pools[-1].tables[-1]

    def meetings(self) -> Iterator[tuple[int, Pool, Meeting]]:
        """Round by round, from 1."""
        for number in range(self.rounds):
            for pool in (pool for pool in self.pools if number < len(pool.rounds)):
                yield from ((number + 1, pool, meeting) for meeting in pool.rounds[number].meetings)

    def as_json(self) -> dict[str, object]:
        """A group that has finished early is among the byes."""
        pairs: list[list[list[int]]] = [[] for _ in range(self.rounds)]
        for number, _, meeting in self.meetings():
            pairs[number - 1].append([meeting.first, meeting.second])
        everyone = {player for pool in self.pools for player in pool.players}
        return {
            "groups": [list(pool.players) for pool in self.pools],
            "rounds": [{"pairs": met, "byes": sorted(everyone.difference(*met))} for met in pairs],
        }


def rounds_for(size: int) -> int:
    """How many rounds a group of this size needs for everyone to meet everyone."""
    return size if size % 2 else size - 1


def pool_sizes(players: int, rounds: int) -> list[int]:
    """The fewest groups that keep within the rounds. Their sizes differ by one at most."""
    count = math.ceil(players / (rounds + rounds % 2))
    each, more = divmod(players, count)
    return [each + (n < more) for n in range(count)]


def meetings_of(players: int, rounds: int) -> int:
    """How many meetings the first stage has."""
    return sum(math.comb(size, 2) for size in pool_sizes(players, rounds))


def stages(players: int, rounds: int, seed: int) -> list[Stage]:
    """The groups; then their winners in the same way, until one group is left: the final."""
    chance = Random(seed)
    # Of Random's methods, only random() is the same in every version of Python.
    found = [_stage(sorted(range(players), key=lambda _: chance.random()), rounds, 0)]
    while (winners := len(found[-1].pools)) > 1:
        named = sum(len(stage.pools) for stage in found)
        found.append(_stage(list(range(winners)), max(rounds, LEAST_FOR_ANY), named))
    return found


def _stage(order: list[int], rounds: int, named: int) -> Stage:
    sizes = pool_sizes(len(order), rounds)
    starts, tables = accumulate(sizes, initial=0), accumulate((size // 2 for size in sizes), initial=1)
    return Stage(
        tuple(
            Pool(letter(n).upper(), tuple(order[start : start + size]), range(table, table + size // 2))
            for n, (size, start, table) in enumerate(zip(sizes, starts, tables), named)
        )
    )
