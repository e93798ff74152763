"""The pages of one game or blank board in a pack."""

from collections.abc import Sequence
from typing import NamedTuple

from boardpress.layout.page import Page


class Section(NamedTuple):
    title: str
    board: Sequence[Page]
    piece: float = 0  # the largest that fits the board
    rules: Sequence[Page] = ()  # none if an earlier section has printed them
    guide: Sequence[Page] = ()
    counters: Sequence[Page] = ()
    puzzles: Sequence[Page] = ()
    answers: Sequence[Page] = ()
