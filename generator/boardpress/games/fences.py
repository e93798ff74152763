"""Finding the game in a chat's answer, where it stands in a Markdown code fence."""

import re
from itertools import pairwise
from typing import NamedTuple

from boardpress.games.quotes import DOUBLE, QUOTES, SINGLE, TRIPLES

# Comments and strings of several lines are matched only to step over them.
FENCE = re.compile(
    r"(?P<fence>^ *+(?:`{3,}+|~{3,}+)[^`\n]*+$|(?<!`)`{3,}+\w*+ *+$)|#.*"
    rf"|(?:^|[=\[,]) *+(?:{'|'.join(f'{TRIPLES[q]}(?s:.)*?{TRIPLES[q]}' for q in (DOUBLE, SINGLE))})",
    re.M,
)
# A whole line, since chatter may well begin with "pieces = 6 means".
SETTING = re.compile(
    rf"^ *+(?:base *+=|[\w.{QUOTES}-]++ *+= *+(?:\S++|[\[{{{QUOTES}].*[\]}},{QUOTES}]) *+(?:#|$))",
    re.I | re.M,
)


class GameText(NamedTuple):
    line: int  # of its first setting
    text: str  # after as many empty lines as stood above it, so that lines keep their numbers


def game_blocks(text: str) -> list[GameText]:
    """The parts between fences that could be the game.

    Inside and outside count alike: either fence may have been missed in copying, and a setting beside
    the fence must not be dropped in silence.
    """
    fences = [found.span() for found in FENCE.finditer(text) if found["fence"]]
    edges = [(0, 0), *fences, (len(text), len(text))]
    parts = [(above[1], below[0]) for above, below in pairwise(edges)]
    blocks = [
        _block(text, start, end, setting.start())
        for start, end in parts
        if (setting := SETTING.search(text, start, end))
    ]
    start, end = parts[1 if fences else 0]  # with no setting anywhere, the mistake is looked for here
    return blocks or [_block(text, start, end, start)]


def _block(text: str, start: int, end: int, setting: int) -> GameText:
    return GameText(text.count("\n", 0, setting) + 1, "\n" * text.count("\n", 0, start) + text[start:end])
