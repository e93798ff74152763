"""Breaking text into lines. They are ragged right and never hyphenated, which is easier for young readers."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from boardpress import font
from boardpress.layout.blocks import SLACK, Block
from boardpress.messages import Run
from boardpress.scene import POINT, Item, Text

LEADING = 1.24
ANY_LENGTH = 999

Runs = tuple[Run, ...]


class Word(NamedTuple):
    """A word with the space after it. Its widths are for a size of one point."""

    runs: Runs  # more than one where, say, a plain full stop follows bold letters
    width: float
    step: float  # with the space
    letters: int

    @classmethod
    def of(cls, *runs: Run) -> "Word":
        inked = (*runs[:-1], Run(runs[-1].text.rstrip(), runs[-1].bold))  # no-break spaces within count
        width = sum(font.width(text, 1, bold) for text, bold in inked)
        step = sum(font.width(text, 1, bold) for text, bold in runs)
        return cls(runs, width, step, sum(len(text.rstrip()) for text, _ in runs))


def label(text: str, size: float, colour: str, bold: bool = False) -> Block:
    """One line, as wide as it needs to be."""
    return _line([Run(text, bold)], size, colour)


@lru_cache(maxsize=1024)  # a page tries several layouts with the same words
def lines(runs: Runs, width: float, size: float, colour: str, most: int = ANY_LENGTH) -> list[Block]:
    """Lines of at most `most` characters. A page never ends after the first line or before the last."""
    found = [_line(words, size, colour) for words in _break(runs, width, size, most)]
    for line in (found[0], found[-2]) if len(found) > 1 else ():
        line.keep = True
    return found


def longest_word(runs: Runs) -> float:
    """Its width at a size of one point."""
    return max((word.width for word in _words(runs)), default=0)


def size_for(length: float, width: float, size: float) -> float:
    """`size`, or as much less as makes a text fit that has this `length` at one point."""
    return size if length * size <= width + SLACK else math.floor(10 * width / length) / 10


def _break(runs: Runs, width: float, size: float, most: int) -> Iterator[list[Run]]:
    line: list[Run] = []
    used, letters = 0.0, 0
    for word in _cut(_words(runs), width, size):
        if line and (used + word.width * size > width + SLACK or letters + word.letters > most):
            yield line
            line, used, letters = [], 0.0, 0
        if line or word.letters:
            line += word.runs
            used += word.step * size
            letters += word.letters + (word.step > word.width)
    if line:
        yield line


@lru_cache(maxsize=1024)
def _words(runs: Runs) -> list[Word]:
    words: list[list[Run]] = []
    for text, bold in runs:
        # A number stays with its unit, and a dot between facts with what precedes it.
        for number, part in enumerate(re.findall(r"[^ ]+(?: (?:mm\b[^ ]*|%[^ ]*|·))? *| +", text)):
            if words and not number and not words[-1][-1].text.endswith(" "):
                words[-1].append(Run(part, bold))
            else:
                words.append([Run(part, bold)])
    return [_word(*word) for word in words]


_word = lru_cache(maxsize=8192)(Word.of)


def _cut(words: Iterable[Word], width: float, size: float) -> Iterator[Word]:
    """A word that is longer than a line is cut into parts, so that nothing is clipped."""
    for word in words:
        if word.width * size <= width + SLACK:
            yield word
            continue
        for text, bold in word.runs:
            for part in re.findall(r"[^-]*-|[^-]+", text):
                bits = [part] if font.width(part.rstrip(), size, bold) <= width else part
                yield from (_word(Run(bit, bold)) for bit in bits)


def _line(words: Sequence[Run], size: float, colour: str) -> Block:
    items: list[Item] = []
    x = right = 0.0
    for bold, group in groupby(words, key=lambda word: word.bold):
        text = "".join([word.text for word in group])
        if inked := text.strip():  # the space after a bold word can be a run of its own
            left = x + font.width(text[: text.index(inked)], size, bold)
            items.append(Text((left, size * POINT * font.ASCENT), inked, size, colour, bold))
            right = left + font.width(inked, size, bold)
        x += font.width(text, size, bold)
    return Block(tuple(items), right, size * POINT * LEADING)
