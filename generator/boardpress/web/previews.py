"""The pages of a job that its preview shows, and the way to the others."""

from typing import NamedTuple

from flask import request

FIELD = "from_page"
AT_ONCE = 12
NEAR = 3  # runs of pages to either side, to which there is a button


class Preview(NamedTuple):
    """Pages count from 1."""

    pages: int
    first: int

    @classmethod
    def of(cls, pages: int) -> "Preview":
        asked = min(max(request.values.get(FIELD, 1, type=int), 1), pages)
        return cls(pages, asked - (asked - 1) % AT_ONCE)

    @property
    def shown(self) -> range:
        return self._run(self.first)

    @property
    def runs(self) -> list[range]:
        """The ranges that get a button: the first, the last and the near ones. A single one gets none."""
        starts = range(1, self.pages + 1, AT_ONCE)
        near = (n for n in starts if n in (1, starts[-1]) or abs(n - self.first) <= NEAR * AT_ONCE)
        return list(map(self._run, near)) if len(starts) > 1 else []

    def _run(self, first: int) -> range:
        return range(first, min(first + AT_ONCE, self.pages + 1))
