"""When each sentence of enclosing.toml is true, and what its picture must show."""

from collections.abc import Iterator, Sequence

from boardpress.families.enclosing.rules import Enclosing
from boardpress.geometry.board import bits, mask
from boardpress.rules.claims import Claim, Part, Sketch, shutting_in
from boardpress.rules.model import Position
from boardpress.rules.nearing import Lack
from boardpress.rules.shown import Band, Hint, Shown, counted


def _group(s: Shown[Enclosing]) -> int:
    """Returns the group of the new stone."""
    return s.rules.joined(1 << s.end, s.own | 1 << s.end)


def _exits(rules: Enclosing, position: Position, stones: int) -> int:
    return rules.around(stones) & rules.free(position)


def _counted_exits(s: Shown[Enclosing]) -> Iterator[Hint]:
    return counted(tuple(bits(_exits(s.rules, s.after, _group(s)))))


def _bands(s: Shown[Enclosing], stones: int) -> Iterator[Hint]:
    return (Band((site, other)) for site in bits(stones) for other in bits(s.board.neighbours[site] & stones))


def _group_and_exits(s: Shown[Enclosing]) -> Iterator[Hint]:
    yield from _bands(s, _group(s))
    yield from _counted_exits(s)


def _in_danger(s: Shown[Enclosing], position: Position, stones: int) -> set[int]:
    """The groups among `stones` that touch the new stone and have one exit."""
    groups = {s.rules.joined(1 << site, stones) for site in bits(s.board.neighbours[s.end] & stones)}
    return {group for group in groups if _exits(s.rules, position, group).bit_count() == 1}


def _escapes(s: Shown[Enclosing]) -> bool:
    return bool(_in_danger(s, s.before, s.own)) and _exits(s.rules, s.after, _group(s)).bit_count() > 1


def _forks(s: Shown[Enclosing]) -> bool:
    return (
        not s.story.caught and len({_exits(s.rules, s.after, g) for g in _in_danger(s, s.after, s.enemy)}) > 1
    )


def _edge(rules: Enclosing) -> int:
    return mask(site for site in bits(rules.playable) if rules.board.neighbours[site].bit_count() < 4)


def _catches_on_edge(s: Shown[Enclosing]) -> bool:
    return s.story.caught.bit_count() == 1 and bool(s.story.caught & _edge(s.rules))


def _the_catch(s: Shown[Enclosing]) -> int:
    return s.story.caught | s.rules.around(s.story.caught) or s.own | s.enemy


def _nearing_catch(rules: Enclosing, winner: int, attempt: int) -> Lack:
    """Counts the neighbours of an enemy stone that are still to fill.

    One in the open makes the best picture.
    """
    neighbours = rules.board.neighbours

    def lack(position: Position) -> float:
        own, prey = position.pieces[winner], position.pieces[1 - winner]
        ways = (neighbours[site] & rules.playable for site in bits(prey))
        return min(((near & ~own).bit_count() + 2 * (4 - near.bit_count()) for near in ways), default=12)

    return lack


CLAIMS: Sequence[Claim[Enclosing]] = (
    Claim(
        Part.WIN,
        "first",
        shows=lambda s: s.wins("caught"),
        or_shows=lambda s: s.outcome,
        sketches=[Sketch("X:a2,b1,b3 O:b2", "c2")],
        nearing=_nearing_catch,
        focus=_the_catch,
    ),
    shutting_in(),
    Claim(
        Part.RULE,
        "place",
        shows=lambda s: not s.story.caught,
        sketches=[Sketch("X:a1 O:a3", "c2"), Sketch("", "a1")],
        view="change",
    ),
    Claim(
        Part.RULE,
        "exits",
        shows=lambda s: not s.own and not s.enemy,
        sketches=[Sketch("", "a1")],
        hints=_counted_exits,
        view="after",
    ),
    Claim(
        Part.RULE,
        "group",
        shows=lambda s: _group(s).bit_count() > 1 and not s.story.caught,
        sketches=[Sketch("X:a1", "b1")],
        hints=_group_and_exits,
        view="after",
    ),
    Claim(
        Part.RULE,
        "catch",
        shows=lambda s: s.story.caught,
        sketches=[Sketch("X:a2,b1,c1,b3,c3 O:b2,c2", "d2")],
        hints=lambda s: _bands(s, s.story.caught),
        tells="caught",
    ),
    Claim(
        Part.WRONG,
        "not_trapped",
        shows=lambda s: s.places and s.is_free(s.end),
        sketches=[Sketch("O:a2,b1,b3,c2", "b2"), Sketch("O:a2,b1", "a1")],
        spare=True,
    ),
    Claim(
        Part.QUIZ,
        "where",
        shows=lambda s: s.story.caught,
        sketches=[Sketch("X:a2,b1,c1,d2,b3 O:b2,c2", "c3", "a3 d1"), Sketch("X:a2,b1,b3 O:b2", "c2")],
    ),
    Claim(Part.NOTE, "own_group", assumed=True),
    Claim(Part.NOTE, "edge", assumed=True),
    Claim(Part.NOTE, "holes", when=lambda r: r.holes & r.board.present, assumed=True),
    Claim(Part.NOTE, "no_pass", assumed=True),
    Claim(Part.TIP, "escape", shows=_escapes, sketches=[Sketch("X:b2 O:a2,b1,b3", "c2")]),
    Claim(Part.TIP, "fork", shows=_forks, sketches=[Sketch("X:b1,b3,c4 O:b2,c3", "c2")]),
    Claim(Part.TIP, "edge", shows=_catches_on_edge, sketches=[Sketch("X:a1,b2 O:b1", "c1")], anchor=_edge),
    Claim(Part.DETAIL, "corners"),
    Claim(Part.DETAIL, "words"),
    Claim(Part.EASIER, "warn"),
    Claim(Part.HARDER, "three"),
    Claim(Part.MAKING, "pencil"),
)
