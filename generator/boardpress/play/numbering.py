"""Numbers positions in the order in which they are found, and keeps them in little memory."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, repeat
from operator import add, floordiv, mod, mul
from sys import getsizeof
from typing import Any

from boardpress.rules.base import Rules
from boardpress.rules.model import Position, next_position

ENTRY_BYTES = 80  # of an entry in a large dict, with a small value
MOST_STATES = 3**15  # memory runs out long before so many are found


class Numbering:
    """A position takes three or more objects, so only one integer is kept for it, which is its key.

    The digits of a key are the position's masks, and then the number of its state. The state is the turn and
    the extras, which in most games have only a few values. The first digit may have any size, as the seeds of
    a sowing game need. The bases are powers of three, because powers of two would give keys that hash alike.
    """

    def __init__(self, rules: Rules) -> None:
        self._base, self._masks = 3 ** (2 * len(rules.board.sites) // 3 + 1), len(rules.start.pieces)
        self._key_bytes, self._state_bytes = key_bytes(rules), _state_bytes(rules)
        self._states: dict[tuple[int, tuple[Any, ...]], int] = defaultdict(count().__next__)
        self._numbers: dict[int, int] = defaultdict(count().__next__)

    def add(self, positions: Sequence[Position]) -> list[int]:
        """Returns their numbers. Each new position gets the next free one."""
        return list(map(self._numbers.__getitem__, self._keys(positions))) if positions else []

    def find(self, position: Position) -> int | None:
        return self._numbers.get(next(self._keys([position])))

    def __len__(self) -> int:
        return len(self._numbers)

    def __iter__(self) -> Iterator[Position]:
        states, keys, base = list(self._states), self._numbers, repeat(self._base)
        units = [MOST_STATES * self._base**n for n in reversed(range(self._masks))]
        first, *others = (map(floordiv, keys, repeat(unit)) for unit in units)
        for key, pieces in zip(keys, zip(first, *(map(mod, digits, base) for digits in others))):
            turn, extra = states[key % MOST_STATES]
            yield next_position((pieces, turn, extra))

    @property
    def bytes_used(self) -> int:
        return len(self._numbers) * self._key_bytes + len(self._states) * self._state_bytes

    def _keys(self, positions: Sequence[Position]) -> Iterator[int]:
        """They are built a digit at a time for all the positions, which leaves the loops to `map`."""
        pieces, turns, extras = zip(*positions)
        keys: Iterable[int]
        keys, *others = zip(*pieces)
        for masks in others:
            keys = map(add, map(mul, keys, repeat(self._base)), masks)
        states = map(self._states.__getitem__, zip(turns, extras))
        return map(add, map(mul, keys, repeat(MOST_STATES)), states)


def key_bytes(rules: Rules) -> int:
    """About how much memory a numbered position takes, without its state."""
    widest = max(rules.playable, *rules.start.pieces).bit_length()
    return ENTRY_BYTES + getsizeof(MOST_STATES << widest * len(rules.start.pieces))


def _state_bytes(rules: Rules) -> int:
    extra = rules.start.extra
    return ENTRY_BYTES + sum(map(getsizeof, ((0, extra), extra, *extra)))
