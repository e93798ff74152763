"""Searches are bounded by work and never by the clock, so that they end alike on every machine."""

from collections.abc import Callable

Progress = Callable[[int, int], None]  # is told how many steps are done, and how many there are
SECOND = 1_000_000  # units of work, on an ordinary laptop


class Steps:
    """Reports work that has a known number of steps."""

    def __init__(self, progress: Progress | None, total: int) -> None:
        self._progress, self._done, self._total = progress, 0, total

    def __call__(self) -> None:
        """Is called after each step."""
        self._done += 1
        self.meanwhile()

    def meanwhile(self, *_: int) -> None:
        """Serves as the `progress` of a long search within a step, so that the search can be cancelled."""
        if self._progress:
            self._progress(self._done, self._total)


def stage(progress: Progress | None, number: int, stages: int) -> Progress | None:
    """Reports the progress of one of several equal stages, counted from 0, as a percentage of them all."""
    if not progress:
        return None
    return lambda done, total: progress(100 * (number * total + done) // (stages * total), 100)


class Spent(Exception):
    """A search has reached its bound."""


class Budget:
    def __init__(self, work: float, tell: Callable[[int], None] | None = None) -> None:
        """`tell` hears how much more work has been done."""
        self.work = int(work)
        self.used = 0
        self._tell = tell

    @property
    def left(self) -> int:
        return max(0, self.work - self.used)

    def note(self, work: int) -> None:
        self.used += work
        if self._tell:
            self._tell(work)

    def spend(self, work: int) -> None:
        """Like `note`, but stops the search at the bound."""
        self.used += work
        if self._tell:
            self._tell(work)
        if self.used > self.work:
            raise Spent

    def allow(self, more: int) -> None:
        """Moves the bound to so much beyond what is used."""
        self.work = self.used + more

    def part(self, share: float) -> "Budget":
        """A share of what is left. Its work is booked here too."""
        return Budget(self.left * share, self.note)
