"""When each sentence of morris.toml is true, and what its picture must show."""

from collections.abc import Iterator, Sequence
from itertools import permutations, product
from random import Random

from boardpress.families.morris.rules import MILL, Morris
from boardpress.geometry.board import bits, mask
from boardpress.rules.claims import Claim, Part, joints_note, taking_all
from boardpress.rules.model import Move, Position
from boardpress.rules.shown import Band, Hint, Shown, counted, every_step
from boardpress.rules.tables import follows_lines


def _last_three(s: Shown[Morris]) -> Iterator[Hint]:
    return counted(tuple(bits(s.after.pieces[s.before.turn])))


def _mills(s: Shown[Morris]) -> Iterator[Hint]:
    """Yields a band for the mill that the move closes, and for each of the enemy's mills."""
    own = s.own & ~(1 << s.start) | 1 << s.end
    whole = (
        mill for mill in s.rules.mills if (mill & own == mill and mill >> s.end & 1) or mill & s.enemy == mill
    )
    return (Band(tuple(bits(mill))) for mill in whole)


def _flies(s: Shown[Morris]) -> bool:
    return bool(s.leg) and not s.board.neighbours[s.start] >> s.end & 1


def _is_plain(s: Shown[Morris]) -> bool:
    """Tells whether the move needs no rule that only a later card or the small print explains."""
    return not _flies(s) and not s.story.removed & s.rules.in_mills(s.enemy)


def _three_left(rules: Morris) -> Iterator[tuple[Position, str]]:
    for rng in map(Random, range(20)):
        sites = list(bits(rules.playable))
        rng.shuffle(sites)
        position = Position(
            (mask(sites[:MILL]), mask(sites[MILL : 2 * MILL])), 0, (0, 0) if rules.start.extra else ()
        )
        yield from ((position, rules.notation(move)) for move in rules.moves(position) if not move.taken)


def _only_steps(s: Shown[Morris]) -> bool:
    return s.is_step and not any(map(_flies, s.choices))


def _takes_from_mill(s: Shown[Morris]) -> bool:
    closes = any(choice.taken and choice.path == s.path for choice in s.choices)
    return closes and bool(s.story.removed & s.rules.in_mills(s.enemy))


def _two_mills(rules: Morris) -> Iterator[tuple[Position, str]]:
    """Light closes a mill and goes for Dark's, though Dark has a loose piece too."""
    hand = (1, 0) if rules.start.extra else ()
    for own, theirs in permutations(rules.mills, 2):
        others = [] if own & theirs else list(bits(rules.playable & ~own & ~theirs))
        for end in bits(own):
            starts = [()] if hand else [(site,) for site in others if rules.board.neighbours[end] >> site & 1]
            for start, loose in product(starts, others):
                pieces = own ^ 1 << end | mask(start), theirs | 1 << loose
                if loose not in start:
                    yield Position(pieces, 0, hand), rules.notation(Move((*start, end), theirs & -theirs))


def _opens_mill(s: Shown[Morris]) -> bool:
    return s.is_step and bool(s.rules.in_mills(s.own) >> s.start & 1)


def _can_lose_one(rules: Morris) -> bool:
    return max(rules.material(rules.start)) > MILL


def _crosses_twice(rules: Morris) -> bool:
    """Tells whether the best points of the board are those where two drawn lines cross."""
    return follows_lines(rules.board) and max(map(int.bit_count, rules.board.neighbours)) == 4


def _two_counted(s: Shown[Morris]) -> Iterator[Hint]:
    yield from _mills(s)
    yield from counted(tuple(bits(s.enemy & ~s.story.removed)))


CLAIMS: Sequence[Claim[Morris]] = (
    *taking_all(
        lambda s: s.wins("two left") and _is_plain(s) and not any(s.after.extra),
        "two-left",
        key="two_left",
        or_shows=lambda s: s.wins("two left"),
        nearing=None,
        focus=None,
        hints=_two_counted,
        whole=True,
    ),
    Claim(
        Part.RULE,
        "place",
        when=lambda r: r.start.extra,
        shows=lambda s: s.places and s.enemy and not s.taken,
        view="change",
    ),
    Claim(
        Part.RULE,
        "step",
        when=lambda r: _can_lose_one(r) or not r.options["flying"],
        shows=_only_steps,
        hints=every_step,
        view="before",
    ),
    Claim(
        Part.RULE,
        "mill",
        shows=lambda s: s.taken and _is_plain(s),
        or_shows=lambda s: s.taken,
        hints=_mills,
        view="change",
    ),
    Claim(
        Part.RULE,
        "fly",
        when=lambda r: r.options["flying"],
        shows=_flies,
        built=_three_left,
        hints=_last_three,
        only_if_seen=True,
        rare=True,
    ),
    Claim(
        Part.WRONG,
        "not_from_mill",
        when=_can_lose_one,
        shows=_takes_from_mill,
        built=_two_mills,
        hints=_mills,
        spare=True,
    ),
    Claim(Part.QUIZ, "where", shows=lambda s: s.taken),
    Claim(Part.NOTE, "every_time", assumed=True),
    Claim(Part.NOTE, "long_rows", when=lambda r: any(len(line) > MILL for line in r.lines)),
    Claim(Part.NOTE, "all_in_mills", assumed=True),
    Claim(Part.NOTE, "in_hand", when=lambda r: r.start.extra, assumed=True),
    joints_note(),
    Claim(Part.NOTE, "endless_draw", added=True),
    Claim(Part.TIP, "reopen", when=_can_lose_one, shows=_opens_mill),
    Claim(
        Part.TIP,
        "crossing",
        when=_crosses_twice,
        shows=lambda s: (
            not (s.taken or any(map(_flies, s.choices))) and s.board.neighbours[s.end].bit_count() > 3
        ),
    ),
    Claim(Part.DETAIL, "no_pass"),
    Claim(Part.EASIER, "first_mill", when=_can_lose_one),
    Claim(Part.HARDER, "touch"),
    Claim(Part.MAKING, "caps"),
)
