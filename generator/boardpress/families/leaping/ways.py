"""The words for where a piece may go, and what they come to on the board at hand."""

from boardpress.geometry.board import mask
from boardpress.messages import Message
from boardpress.rules.base import Rules
from boardpress.rules.ways import WAY_NAMES, WAYS

_PHRASES = {
    frozenset(WAY_NAMES.values()): "any",
    frozenset({"diagonal-ahead", "diagonal-back"}): "diagonal",
    frozenset({"ahead", "diagonal-ahead"}): "forward",
    frozenset({"ahead", "diagonal-ahead", "side"}): "not-back",
    frozenset({"ahead", "side", "back"}): "straight",
}
# Among hexagons nothing lies straight ahead, so nothing is diagonal either.
_STAGGERED = {"diagonal-ahead": "onward", "side": "side", "diagonal-back": "backward"}
_STAGGERED_PHRASES = {frozenset(_STAGGERED): "any", frozenset({"diagonal-ahead", "side"}): "onward-or-side"}


def ways_of(rules: Rules, word: str, length: int) -> frozenset[str]:
    """Returns the directions that the word allows, and in which the board has room for so many sites."""
    found = {
        (abs(dx), ahead)
        for site, rays in enumerate(rules.board.rays)
        for (dx, dy), ray in rays.items()
        if len(ray) >= length and not mask((site, *ray[:length])) & ~rules.playable
        for ahead in (dy, -dy)
    }
    return frozenset(WAY_NAMES[step] for step in found if WAYS[word](*step))


def way_of(side: int, ahead: int) -> str:
    return WAY_NAMES[abs(side), ahead]


def goes_one_way(ways: frozenset[str]) -> bool:
    return any(name.replace("ahead", "back") not in ways for name in ways)


def way(ways: frozenset[str], staggered: bool) -> tuple[Message, ...]:
    phrases, words = (
        (_STAGGERED_PHRASES, _STAGGERED) if staggered else (_PHRASES, {n: n for n in WAY_NAMES.values()})
    )
    names = [phrases[ways]] if ways in phrases else [word for name, word in words.items() if name in ways]
    return tuple(Message(f"leaping.ways.{name}") for name in names)
