"""What children who invent a game can tick on paper. Each tick is one value of one of a family's choices."""

from collections.abc import Mapping
from typing import NamedTuple

DRAWN = ""  # the value of a part whose sites the children draw on their board


class Example(NamedTuple):
    """A small game, whose moves are the picture of a part."""

    start: str  # a diagram on the family's first board
    options: Mapping[str, bool | int | str]
    move: str = ""  # the only one to show


class Tick(NamedTuple):
    chapter: str  # its key under [chapters] in invent.toml
    part: str
    value: bool | int | str
    age: int  # from which it is offered
    picture: Example | tuple[str, ...]  # or an icon's name and details
