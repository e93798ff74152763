"""When each sentence of nim.toml is true, and what its picture must show."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, permutations

from boardpress.families.nim.rules import Nim
from boardpress.rules.claims import Claim, Part
from boardpress.rules.model import Position
from boardpress.rules.shown import Shown

Scenes = Iterator[tuple[Position, str]]


def _opening(rules: Nim) -> Scenes:
    """The first moves, from the longest row and from its middle outwards."""
    heaps = rules.heaps(rules.start)
    for row in sorted(range(len(heaps)), key=lambda row: -heaps[row]):
        for count in sorted(range(1, min(heaps[row], rules.most) + 1), key=lambda count: abs(count - 3)):
            yield rules.start, f"{row + 1}:{count}"


def _late(*left: int) -> Callable[[Nim], Scenes]:
    """Every move with only these rows left, as low on the board as they fit."""

    def scenes(rules: Nim) -> Scenes:
        full = rules.heaps(rules.start)
        for rows in permutations(reversed(range(len(full))), len(left)):
            if all(count <= full[row] for row, count in zip(rows, left)):
                heaps = dict(zip(rows, left))
                position = rules.laid([heaps.get(row, 0) for row in range(len(full))])
                yield from ((position, rules.notation(move)) for move in rules.moves(position))

    return scenes


def _two_rows(rules: Nim) -> Scenes:
    rows = rules.board.rows
    for upper, lower in pairwise(rows[1:] if len(rows) > 2 else rows):
        yield rules.start, "-".join(rules.board.sites[row[-1]].name for row in (upper, lower))


def _one_too_many(rules: Nim) -> Scenes:
    row = max(rules.board.rows, key=len)
    yield rules.start, "-".join(rules.board.sites[site].name for site in row[-rules.most - 1 :])


def _trap(rules: Nim) -> int:
    """The shortest row that is lost although there is more than one stick in it."""
    return rules.most + (1 if rules.last_wins else 2)


def _left(s: Shown[Nim]) -> list[int]:
    return sorted(filter(None, s.rules.heaps(s.after)))


def _clears_row(s: Shown[Nim]) -> bool:
    return s.board.sites[min(s.path)].coord[0] == 0


def _spans_rows(s: Shown[Nim]) -> bool:
    return len({s.board.sites[site].coord[1] for site in s.path}) > 1


def _leaves_twins(s: Shown[Nim]) -> bool:
    left = _left(s)
    return len(left) == 2 and left[0] == left[1] > 1


def _last_loses(rules: Nim) -> bool:
    return not rules.last_wins


def _is_classic(rules: Nim) -> bool:
    return rules.has_rows and not rules.is_limited


def _taking(key: str, limited: bool, has_rows: bool) -> Claim[Nim]:
    """The rule of a game in which more than one stick may go."""
    return Claim(
        Part.RULE,
        key,
        when=lambda r: r.most > 1 and (r.is_limited, r.has_rows) == (limited, has_rows),
        shows=lambda s: s.taken > 1 and (not _clears_row(s) or s.rules.most == 2),
        or_shows=lambda s: s.taken > 1,
        built=_opening,
        whole=True,
        view="change",
    )


def _tip(
    key: str, when: Callable[[Nim], bool], shows: Callable[[Shown[Nim]], bool], *left: int
) -> Claim[Nim]:
    return Claim(Part.TIP, key, when, shows, built=_late(*left), whole=True)


CLAIMS: Sequence[Claim[Nim]] = (
    Claim(Part.INVITE, "dodge", when=_last_loses),
    Claim(Part.WIN, "last_loses", when=_last_loses, shows=lambda s: s.outcome, built=_late(1), whole=True),
    Claim(
        Part.WIN,
        "last_wins",
        when=lambda r: r.last_wins,
        shows=lambda s: s.outcome,
        built=_late(1),
        whole=True,
    ),
    Claim(
        Part.RULE, "one", shows=lambda s: s.taken == 1, built=_opening, whole=True, when=lambda r: r.most == 1
    ),
    _taking("more", limited=False, has_rows=True),
    _taking("any", limited=False, has_rows=False),
    _taking("few_of_row", limited=True, has_rows=True),
    _taking("few", limited=True, has_rows=False),
    Claim(
        Part.RULE,
        "row",
        when=lambda r: r.most > 2 and not r.is_limited,
        shows=lambda s: s.taken > 2 and _clears_row(s),
        built=_opening,
        whole=True,
        assumed=True,
    ),
    Claim(
        Part.RULE,
        "leave_one",
        when=_last_loses,
        shows=lambda s: _left(s) == [1],
        built=_late(3, 1),
        whole=True,
        only_if_seen=True,
        assumed=True,
    ),
    Claim(
        Part.RULE,
        "take_rest",
        when=lambda r: r.last_wins and not r.is_limited,
        shows=lambda s: s.outcome and s.taken > 1,
        built=_late(3),
        whole=True,
        only_if_seen=True,
        assumed=True,
    ),
    Claim(
        Part.WRONG,
        "not_too_many",
        when=lambda r: r.is_limited,
        shows=lambda s: len(s.path) > s.rules.most and not _spans_rows(s),
        built=_one_too_many,
        whole=True,
    ),
    Claim(Part.WRONG, "not_two_rows", lambda r: r.has_rows, shows=_spans_rows, built=_two_rows, whole=True),
    Claim(
        Part.QUIZ,
        "which",
        when=lambda r: r.has_rows and r.most > 1,
        shows=lambda s: s.taken == 2 and _clears_row(s) and s.rules.heaps(s.before).count(2) == 1,
        built=_late(4, 2, 3),
        whole=True,
    ),
    Claim(
        Part.QUIZ,
        "how_far",
        when=lambda r: r.is_limited and not r.has_rows,
        shows=lambda s: s.taken == s.rules.most,
        built=_opening,
        whole=True,
    ),
    Claim(Part.NOTE, "no_pass", assumed=True),
    Claim(Part.NOTE, "gaps", assumed=True),
    Claim(
        Part.TIP,
        "trap",
        when=lambda r: r.is_limited,
        shows=lambda s: _left(s) == [_trap(s.rules)],
        facts=lambda r: {"n": _trap(r)},
        built=lambda r: _late(_trap(r) + 1)(r),
        whole=True,
    ),
    _tip("twins", lambda r: _is_classic(r) and not r.last_wins, _leaves_twins, 5, 3),
    _tip("copy", lambda r: r.has_rows and r.last_wins, _leaves_twins, 5, 3),
    _tip("stairs", lambda r: r.has_rows and r.most >= 3, lambda s: _left(s) == [1, 2, 3], 5, 2, 1),
    Claim(Part.INSIGHT, "bundles", when=_is_classic),
    Claim(Part.ALSO, "singles", when=_last_loses),
    Claim(Part.INSIGHT, "rests", when=lambda r: r.has_rows and r.is_limited),
    Claim(Part.ALSO, "single_rests", when=_last_loses),
    Claim(Part.INSIGHT, "rounds", when=lambda r: not r.has_rows and r.is_limited),
    Claim(Part.INSIGHT, "at_once", when=lambda r: not (r.has_rows or r.is_limited) and r.most > 1),
    Claim(Part.EASIER, "two_rows", when=lambda r: r.has_rows),
    Claim(Part.EASIER, "shorter", when=lambda r: not r.has_rows),
    Claim(Part.HARDER, "turn_round"),
    Claim(Part.MAKING, "sticks"),
    Claim(Part.FAIRNESS, "first_wins", when=lambda r: not r.is_lost(r.start)),
    Claim(Part.FAIRNESS, "second_wins", when=lambda r: r.is_lost(r.start)),
)
