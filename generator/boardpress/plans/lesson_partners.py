"""Who plays with whom in a lesson: the groups of those who have come, and new partners in each round.

In a game for two, one child of each pair moves on one board in every round. Nobody then meets the same child
twice if a group of even size has more children than there are rounds. The same holds for a group of odd size
that has at least seven children, and more than twice as many as there are rounds. In smaller groups, and in
games for more than two, a bounded search swaps children to keep repeated meetings few.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import chain, combinations, islice, product
from random import Random

from boardpress.plans.seating import Seat, Seating, boards_for, by_board, seats_in_round

SWAPS = 3000  # after so many tries in one group, some partners are left to meet again


def regrouped(whole: Seating, absent: Collection[int]) -> list[list[int]]:
    """Each group without its absent children. A few change groups, if that fills the boards better."""
    groups = [[pupil for pupil in group if pupil not in absent] for group in whole.groups]
    sizes = _best_sizes(whole, list(map(len, groups))) if absent else list(map(len, groups))
    movers = chain.from_iterable(group[size:] for group, size in zip(groups, sizes))
    return [[*group[:size], *islice(movers, max(size - len(group), 0))] for group, size in zip(groups, sizes)]


def _best_sizes(whole: Seating, present: Sequence[int]) -> Sequence[int]:
    """New sizes for the groups that need no unprinted board. A very small group joins another."""
    players = [station.players for station in whole.stations]
    reach, largest = max(*players, whole.least_group), max(map(len, whole.groups))

    def has_boards(size: int) -> bool:
        return all(boards_for(size, n) <= len(boards) for n, boards in zip(players, whole.boards))

    def drawbacks(sizes: Sequence[int]) -> tuple[int, ...]:
        return (
            sum(0 < size < max(players) for size in sizes),
            sum(size > largest for size in sizes),  # it might lack a rule page
            sum(size % n for size in sizes for n in players),
            sum(0 < size < whole.least_group for size in sizes),
            sum(abs(size - before) for size, before in zip(sizes, present)),
        )

    near = (filter(has_boards, range(max(size - reach, 0), size + reach + 1)) for size in present)
    return min((sizes for sizes in product(*near) if sum(sizes) == sum(present)), key=drawbacks)


def tables_by_round(pupils: Sequence[int], players: Sequence[int]) -> list[list[tuple[Seat, ...]]]:
    """A group's seats, board by board, in rounds whose games have so many players."""
    rounds = [_moved_on(seats_in_round(pupils, players[: n + 1]), players[n], n) for n in range(len(players))]
    _Meetings(rounds, players).lessen()
    return list(map(by_board, rounds, players))


def _moved_on(seats: list[Seat], players: int, turn: int) -> list[Seat]:
    """The seats of a round, after the second child of each board has moved on one board in each round."""
    if players > 1 and (second := seats[1::players]):
        cut = -turn % len(second)
        seats[1::players] = second[cut:] + second[:cut]
    return seats


class _Meetings:
    """How often any two children of a group sit at one board. A place is a round and a seat in it."""

    def __init__(self, rounds: Sequence[list[Seat]], players: Sequence[int]) -> None:
        self.rounds, self.players = rounds, players
        boards = [(turn, n) for turn, seats in enumerate(rounds) for n in range(0, len(seats), players[turn])]
        self.met = Counter(pair for board in boards for pair in self.at(*board))

    def at(self, turn: int, seat: int) -> list[tuple[int, int]]:
        first = seat - seat % self.players[turn]
        return list(combinations(sorted(chain(*self.rounds[turn][first : first + self.players[turn]])), 2))

    def lessen(self) -> None:
        """Swaps children who meet twice with others. The first round stays as it is, and so do the teams."""
        chance = Random(0)
        singles = [[n for n, seat in enumerate(seats) if len(seat) == 1] for seats in self.rounds]
        places = [(turn, n) for turn in range(1, len(self.rounds)) for n in singles[turn]]
        for turn, a in islice(self._clashes(places), SWAPS):
            b = chance.choice(singles[turn])
            is_apart = a // self.players[turn] != b // self.players[turn]
            if is_apart and self._swap(turn, a, b) > 0:
                self._swap(turn, a, b)

    def _clashes(self, places: Sequence[tuple[int, int]]) -> Iterator[tuple[int, int]]:
        """The places where old partners sit together, over and over, while there are any."""
        while found := [place for place in places if any(self.met[pair] > 1 for pair in self.at(*place))]:
            yield from found

    def _swap(self, turn: int, a: int, b: int) -> int:
        """Returns by how much the repeated meetings have grown."""
        seats, before = self.rounds[turn], self.at(turn, a) + self.at(turn, b)
        seats[a], seats[b] = seats[b], seats[a]
        after = self.at(turn, a) + self.at(turn, b)
        self.met.subtract(before)
        growth = sum(self.met[pair] for pair in after) - sum(self.met[pair] for pair in before)
        self.met.update(after)
        return growth
