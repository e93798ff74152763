"""When each sentence of connecting.toml is true, and what its picture must show."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from boardpress.families.connecting.rules import Connecting
from boardpress.geometry.board import bits
from boardpress.rules.claims import NO_WINNER, Claim, Part, Sketch
from boardpress.rules.model import Position
from boardpress.rules.nearing import Lack, nearness
from boardpress.rules.shown import Hint, Option, Shown, links, winning_bands
from boardpress.rules.tables import flood


def _group(s: Shown[Connecting]) -> int:
    return flood(1 << s.end, s.own | 1 << s.end, s.board.neighbours)


def _joins(s: Shown[Connecting]) -> bool:
    """Tells whether the new piece makes one chain out of two."""
    touched = s.board.neighbours[s.end] & s.own
    return bool(touched and touched & ~flood(touched & -touched, s.own, s.board.neighbours))


def _wins_for(player: int, s: Shown[Connecting]) -> bool:
    return s.before.turn == player and s.wins("connection")


def _can_join(rules: Connecting, player: int) -> bool:
    return (player, "connection") not in rules.unreached


def _nearing_edge(rules: Connecting, winner: int, attempt: int) -> Lack:
    """The fewest new pieces that would complete a chain."""
    near = nearness(rules)

    def lack(position: Position) -> float:
        own, room = position.pieces[winner], rules.playable & ~position.pieces[1 - winner]
        reached = 0
        for missing in range(len(rules.board.sites)):
            touched = (rules.sources[winner] | near.around(reached)) & own
            reached |= flood(touched, own, rules.board.neighbours)
            if reached & rules.goals[winner]:
                return missing
            reached |= (rules.sources[winner] | near.around(reached)) & room
        return len(rules.board.sites)

    return lack


def _joining(key: str, player: int, when: Callable[[Connecting], bool]) -> Claim[Connecting]:
    return Claim(
        Part.WIN,
        key,
        when,
        partial(_wins_for, player),
        wins_by="connection",
        winner=player,
        nearing=_nearing_edge,
        hints=winning_bands,
        view="after",
        whole=True,
    )


def _shared(rules: Connecting) -> int:
    """The cells that lie on an edge of each side."""
    light, dark = (source | goal for source, goal in zip(rules.sources, rules.goals))
    return light & dark & ~(rules.goals[0] & rules.goals[1])


def _gaps(s: Shown[Connecting]) -> Iterator[Hint]:
    """Two empty cells, each of which would join the new piece to the same older one."""
    near = s.board.neighbours
    shared = (near[s.end] & near[other] & s.free for other in bits(s.own & ~near[s.end]))
    return (Option(None, site) for site in bits(next((pair for pair in shared if pair.bit_count() == 2), 0)))


def _opening(rules: Connecting) -> Iterator[tuple[Position, str]]:
    return ((rules.start, name) for name in rules.board.names(rules.banned))


CLAIMS: Sequence[Claim[Connecting]] = (
    _joining("join_dark", 1, lambda r: _can_join(r, 1)),
    _joining("join_light", 0, lambda r: _can_join(r, 0) or not _can_join(r, 1)),
    Claim(Part.ALSO, "full", when=lambda r: r.can_draw, tells=NO_WINNER),
    Claim(
        Part.RULE,
        "place",
        shows=lambda s: s.places and _group(s) == 1 << s.end,
        sketches=[Sketch("X:a2 O:b3", "d1")],
        view="change",
    ),
    Claim(
        Part.RULE,
        "chain",
        shows=_joins,
        sketches=[Sketch("X:a2,b2,c3,d2 O:b1,a4", "b3"), Sketch("X:a1,c1", "b1")],
        hints=lambda s: links(s.board, _group(s)),
    ),
    Claim(
        Part.RULE,
        "corner",
        shows=lambda s: _shared(s.rules) >> s.end & 1,
        sketches=[Sketch("X:b1,b2 O:a3", "a1"), Sketch("", "a1")],
        anchor=_shared,
    ),
    Claim(
        Part.WRONG,
        "not_centre",
        when=lambda r: r.banned,
        shows=lambda s: s.is_legal_with(centre_opening=True),
        built=_opening,
        spare=True,
    ),
    Claim(
        Part.WRONG,
        "not_taken",
        shows=lambda s: s.places and not s.is_free(s.end),
        sketches=[Sketch("X:a1 O:b1", "b1")],
        assumed=True,
    ),
    Claim(
        Part.QUIZ,
        "link",
        shows=_joins,
        sketches=[Sketch("X:a2,b2,c3,d3 O:c2", "b3", "a3 d2"), Sketch("X:a1,c1", "b1")],
    ),
    Claim(Part.NOTE, "triangle", when=lambda r: r.is_triangle, assumed=True),
    Claim(Part.NOTE, "middle", when=lambda r: r.is_triangle and not r.can_draw, assumed=True),
    Claim(Part.NOTE, "no_pass", assumed=True),
    Claim(Part.NOTE, "no_draw", when=lambda r: not r.can_draw, assumed=True),
    Claim(Part.TIP, "bridge", shows=lambda s: any(_gaps(s)), sketches=[Sketch("X:a1", "b2")], hints=_gaps),
    Claim(Part.TIP, "block", when=lambda r: min(r.board.size) >= 5),
    Claim(Part.EASIER, "head_start"),
    Claim(Part.HARDER, "swap"),
    Claim(Part.MAKING, "pencil"),
)
