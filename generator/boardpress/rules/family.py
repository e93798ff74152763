"""All that the rest of the program knows about a family of games."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from boardpress.messages import Message, entry
from boardpress.rules.base import Rules
from boardpress.rules.claims import Claim
from boardpress.rules.strategy import Strategy
from boardpress.rules.tasks import USUAL, Tasks
from boardpress.rules.ticks import Tick


@dataclass(frozen=True, eq=False)
class Family:
    name: str  # in game files, and of its text file in each language
    group: str  # the chapter that it is listed under
    rank: int  # its place in the catalogue
    colour: str  # dark enough for small type on white
    rules: type[Rules]
    claims: Sequence[Claim[Any]]
    tasks: Tasks = USUAL  # its puzzles
    brief: Sequence[str] = ()  # the rule cards that stand beside the board; by default the first two
    strategy: Callable[[Any], Strategy[Any]] = Strategy
    ticks: Sequence[Tick] = ()  # for inventors, if its games are put together from parts

    def say(self, key: str, /, **facts: object) -> Message:
        """Takes a text from the family's own file, or else from the one that all families share."""
        return Message(f"{self.name if self.has_own(key) else 'common'}.{key}", **facts)

    def has_own(self, key: str) -> bool:
        return entry("en", f"{self.name}.{key}") is not None
