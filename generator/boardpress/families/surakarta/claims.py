"""When each sentence of surakarta.toml is true, and what its picture must show."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations

from boardpress.families.surakarta.rules import Surakarta
from boardpress.geometry.board import mask, union
from boardpress.rules.claims import Claim, Part, shutting_in
from boardpress.rules.model import Position
from boardpress.rules.shown import Shown, every_step
from boardpress.rules.tables import corners

Spot = tuple[int, int]  # so many points from the left and from the top


def _laid(
    own: Sequence[Spot], enemy: Sequence[Spot], end: Spot | None = None
) -> Callable[[Surakarta], Iterator[tuple[Position, str]]]:
    """Lays pieces out in the top left corner.

    The first own piece moves to `end`, or takes the first enemy.
    """

    def built(rules: Surakarta) -> Iterator[tuple[Position, str]]:
        at, names = rules.board.at, [site.name for site in rules.board.sites]
        for turn in (rules.start.turn, 1 - rules.start.turn):
            sides = mask(at[spot] for spot in own), mask(at[spot] for spot in enemy)
            move = f"{names[at[own[0]]]}{'-' if end else 'x'}{names[at[end or enemy[0]]]}"
            yield Position(sides[::-1] if turn else sides, turn), move

    return built


def _rides(s: Shown[Surakarta]) -> bool:
    return bool(s.leg and s.leg.looped)


def _loops(s: Shown[Surakarta]) -> int:
    return s.rules.loops((s.start, *s.legs[0].via, s.end)) if _rides(s) else 0


def _is_blocked(s: Shown[Surakarta]) -> bool:
    return (
        _rides(s)
        and s.is_own(s.start)
        and any(not s.is_free(site) and site != s.start for site in s.legs[0].via)
    )


def _skips_loop(s: Shown[Surakarta]) -> bool:
    """Tells whether the piece goes straight at an enemy.

    Any way round a loop is blocked, or it would be legal.
    """
    return s.is_straight and not _rides(s) and s.is_own(s.start) and s.is_enemy(s.end)


def _crossing(rules: Surakarta) -> int:
    circuits = [mask(site for line in track.lines for site in line) for track in rules.board.tracks]
    return union(a & b for a, b in combinations(circuits, 2))


CLAIMS: Sequence[Claim[Surakarta]] = (
    Claim(Part.WIN, "all", shows=lambda s: s.wins("no pieces"), built=_laid([(2, 0)], [(1, 2)])),
    shutting_in(),
    Claim(
        Part.RULE,
        "step",
        shows=lambda s: s.is_step,
        built=_laid([(1, 1)], [(2, 2)], (2, 1)),
        hints=every_step,
        view="before",
    ),
    Claim(Part.RULE, "capture", shows=_rides, built=_laid([(1, 2)], [(0, 1)]), view="change"),
    Claim(
        Part.RULE,
        "straight_on",
        shows=lambda s: _loops(s) == 1 and len(s.legs[0].via) > 2,
        built=_laid([(1, 3)], [(2, 1)]),
        only_if_seen=True,
    ),
    Claim(Part.RULE, "not_blocked", shows=_is_blocked, built=_laid([(1, 3), (1, 1)], [(0, 1)])),
    Claim(Part.WRONG, "not_without_loop", shows=_skips_loop, built=_laid([(3, 0)], [(1, 0)])),
    Claim(Part.QUIZ, "which", shows=_rides, built=_laid([(1, 0)], [(2, 1), (2, 0), (2, 2)])),
    Claim(Part.NOTE, "ride", assumed=True),
    Claim(Part.NOTE, "free_choice", assumed=True),
    Claim(Part.NOTE, "endless_pieces", added=True),
    Claim(
        Part.TIP,
        "corner",
        shows=lambda s: s.is_step and corners(s.board) >> s.end & 1,
        built=_laid([(1, 0)], [(2, 1)], (0, 0)),
    ),
    Claim(
        Part.TIP,
        "crossing",
        when=_crossing,
        shows=lambda s: s.is_step and _crossing(s.rules) >> s.end & 1,
        built=_laid([(1, 1)], [(0, 0)], (2, 1)),
    ),
    Claim(Part.DETAIL, "circuits"),
    Claim(Part.DETAIL, "no_pass"),
    Claim(Part.EASIER, "first_two", when=lambda r: min(r.counts(r.start)) > 2),
    Claim(Part.HARDER, "touch"),
    Claim(Part.MAKING, "caps"),
)
