"""When each sentence of oware.toml is true, and what its picture must show."""

from collections.abc import Callable, Iterator, Sequence

from boardpress.families.oware.rules import Oware
from boardpress.rules.claims import Claim, Part, equal_scores
from boardpress.rules.effects import Sow
from boardpress.rules.model import Position
from boardpress.rules.shown import Shown, sows_enemy_pit


def _laid(
    south: Sequence[int], north: Sequence[int], back: int, side: str = "S"
) -> Callable[[Oware], Iterator[tuple[Position, str]]]:
    """The end of South's row and the start of North's, so that they meet on a board of any length.

    The move is from the pit that is `back` from the end of its row.
    """

    def build(rules: Oware) -> Iterator[tuple[Position, str]]:
        pits, empty = rules.pits, [0] * rules.pits
        cells = [*[*empty, *south][-pits:], 0, *[*north, *empty][:pits], 0]
        if back <= pits:
            yield rules.position(list(map(str, cells)), 0), f"{side}{pits + 1 - back}"

    return build


def _winning(rules: Oware) -> Iterator[tuple[Position, str]]:
    """South's last harvest brings exactly the seeds that win."""
    total = rules.material(rules.start)[0]
    for position, move in _laid((1,), (1, 0, 0, 0, 2, 1), 1)(rules):
        cells = rules.seeds(position)
        cells[rules.stores[0]] = total // 2 - 1
        cells[rules.stores[1]] = total - sum(cells)
        if min(cells) >= 0:
            yield rules.position(list(map(str, cells)), 0), move


def _crosses(s: Shown[Oware]) -> bool:
    return any(site not in s.board.rows[s.before.turn] for site in s.story.of(Sow)[0].sites)


def _lapping(rules: Oware) -> Iterator[tuple[Position, str]]:
    return _laid((2 * rules.pits, 0, 0), (), 3)(rules)


def _laps(s: Shown[Oware]) -> bool:
    return len(s.story.of(Sow)[0].sites) >= 2 * s.rules.pits and not s.taken


CLAIMS: Sequence[Claim[Oware]] = (
    Claim(Part.START, "even", when=lambda r: r.facts()["each"]),
    Claim(Part.START, "yours"),
    Claim(Part.WIN, "most", shows=lambda s: s.wins("most seeds"), built=_winning, whole=True, tally=True),
    equal_scores(lambda r: r.material(r.start)[0] % 2 == 0),
    Claim(
        Part.RULE,
        "sow",
        shows=lambda s: _crosses(s) and not s.taken and not s.outcome,
        built=_laid((1, 2, 0, 1, 4, 0), (0, 3, 0, 1, 0, 2), 2),
        view="change",
    ),
    Claim(
        Part.RULE,
        "harvest",
        shows=lambda s: s.taken == 1,
        built=_laid((1, 0, 2, 0, 1, 2), (0, 2, 0, 1, 4, 1), 1),
        view="change",
    ),
    Claim(
        Part.RULE,
        "more",
        when=lambda r: r.pits > 2,  # on a shorter row, a second pit would be the enemy's last
        shows=lambda s: s.taken > 1,
        built=_laid((1, 0, 2, 0, 1, 3), (3, 2, 1, 0, 1, 1), 1),
    ),
    Claim(
        Part.RULE,
        "slam",
        shows=lambda s: s.move and s.rules.forfeits(s.before, s.move),
        built=_laid((1, 0, 2, 0, 1, 2), (1, 2), 1),
        rare=True,
    ),
    Claim(Part.RULE, "feed", shows=lambda s: not s.enemy, built=_laid((1, 2, 0, 0, 3, 0), (), 2), must=True),
    Claim(Part.ALSO, "starved", tells="most seeds"),
    Claim(
        Part.RULE,
        "lap",
        when=lambda r: r.material(r.start)[0] >= 2 * r.pits,
        shows=_laps,
        built=_lapping,
        whole=True,
        rare=True,
    ),
    Claim(
        Part.WRONG,
        "not_their_pit",
        shows=sows_enemy_pit,
        built=_laid((1, 2, 0, 2, 1, 1), (1, 2, 1, 3, 0, 1), 3, "N"),
        assumed=True,
    ),
    Claim(
        Part.QUIZ,
        "which_harvest",
        shows=lambda s: s.taken,
        built=_laid((0, 0, 0, 2, 3, 1), (0, 1, 4, 0, 1, 0), 2),
    ),
    Claim(Part.NOTE, "endless", added=True),
    Claim(Part.TIP, "danger", shows=lambda s: s.taken, built=_laid((1, 0, 2, 0, 0, 3), (4, 0, 1, 0, 3), 1)),
    Claim(
        Part.TIP,
        "safe",
        shows=lambda s: (
            s.is_enemy(last := s.story.of(Sow)[0].sites[-1]) and s.rules.seeds(s.before)[last] == 3
        ),
        built=_laid((1, 0, 2, 0, 0, 2), (0, 3, 0, 0, 4), 1),
    ),
    Claim(Part.DETAIL, "seats"),
    Claim(Part.DETAIL, "turn_ends"),
    Claim(Part.EASIER, "one_pit", when=lambda r: r.pits > 2),
    Claim(Part.HARDER, "no_counting"),
    Claim(Part.MAKING, "seeds"),
)
