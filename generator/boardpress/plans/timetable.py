"""Shares out a lesson's minutes."""

from collections.abc import Mapping
from itertools import accumulate, pairwise


def timetable(minutes: int, shares: Mapping[str, int]) -> list[tuple[str, int, int]]:
    """Each step with the minute at which it begins, and that at which it ends."""
    ends = [round(minutes * end / sum(shares.values())) for end in accumulate(shares.values(), initial=0)]
    return [(name, start, end) for name, (start, end) in zip(shares, pairwise(ends))]
