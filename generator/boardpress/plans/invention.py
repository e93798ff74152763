"""A project in which groups invent a game: the groups, their board and the timetable."""

from dataclasses import dataclass

from boardpress.plans.timetable import timetable

GROUP = 4
YOUNGEST = 5
LARGEST_PIECE = 35  # mm; the smallest board has room for such pieces on any paper
SMALLEST_SIDE = 4  # room for a row of four
# Each step's share of a lesson of 45 minutes, and whether the children play in it.
STEPS = {
    "show": (7, False),
    "invent": (10, False),
    "try": (10, True),
    "test": (9, True),
    "mend": (5, True),
    "tell": (4, False),
}


def side_for(age: int) -> int:
    """The cells along the board's edge."""
    return SMALLEST_SIDE + (age >= 8) + (age >= 10)


@dataclass(frozen=True)
class InventionPlan:
    pupils: int
    age: int
    minutes: int
    side: int

    @property
    def groups(self) -> list[int]:
        """The sizes of the groups, the largest first."""
        count = (self.pupils + GROUP // 2) // GROUP
        return [len(range(number, self.pupils, count)) for number in range(count)]

    @property
    def pieces(self) -> int:
        """How many pieces of each colour one group needs to fill its board."""
        return (self.side**2 + 1) // 2

    @property
    def timetable(self) -> dict[str, tuple[int, int]]:
        """When each step begins and ends."""
        steps = timetable(self.minutes, {name: share for name, (share, _) in STEPS.items()})
        return {name: (start, end) for name, start, end in steps}
