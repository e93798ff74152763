"""When each sentence of sowing.toml is true, and what its picture must show."""

from collections.abc import Iterator, Sequence

from boardpress.families.sowing.rules import Sowing
from boardpress.geometry.board import Line
from boardpress.rules.claims import Claim, Part, equal_scores
from boardpress.rules.effects import Remove, Sow
from boardpress.rules.model import Position
from boardpress.rules.shown import Shown, sows_enemy_pit

_FEW = (1, 2, 0, 2, 1, 1)  # seeds for the pits that a picture is not about


def _laid(
    rules: Sowing, short_of_store: int, seeds: int, last: int | None = None, opposite: int = 3
) -> Iterator[tuple[Position, str]]:
    """South sows from the pit so far before the store. `last` is what lies where the last seed falls."""
    pit, cells = rules.pits - short_of_store, [_FEW[n % len(_FEW)] for n in range(len(rules.board.sites))]
    if pit >= 0:
        cells[rules.stores[0]] = cells[rules.stores[1]] = 2
        cells[pit] = seeds
        if last is not None:
            cells[pit + seeds], cells[2 * rules.pits - pit - seeds] = last, opposite
        yield rules.position(list(map(str, cells)), 0), f"S{pit + 1}"


def _theirs(rules: Sowing) -> Iterator[tuple[Position, str]]:
    return ((position, f"N{min(4, rules.pits)}") for position, _ in _laid(rules, 1, 1))


def _sown(s: Shown[Sowing]) -> Line:
    return s.story.of(Sow)[0].sites


def _store(s: Shown[Sowing]) -> int:
    return s.rules.stores[s.before.turn]


def _passes_store(s: Shown[Sowing]) -> bool:
    return _store(s) in _sown(s)[:-1] and not s.taken and not s.outcome


def _skips(s: Shown[Sowing]) -> bool:
    return _passes_store(s) and _goes_round(s)


def _goes_round(s: Shown[Sowing]) -> bool:
    return _store(s) in _sown(s) and len(_sown(s)) - _sown(s).index(_store(s)) > s.rules.pits + 1


def _ends_in_store(s: Shown[Sowing]) -> bool:
    return _sown(s)[-1] == _store(s) and not s.outcome


def _again(s: Shown[Sowing]) -> bool:
    return _ends_in_store(s) and s.after.turn == s.before.turn


def _harvests(s: Shown[Sowing]) -> bool:
    return bool(s.taken) and s.rules.seeds(s.before)[s.story.of(Remove)[1].site] > 0 and not s.outcome


def _meets_empty_pit(s: Shown[Sowing]) -> bool:
    """The move would go otherwise with the other rule for an empty pit opposite."""
    other = s.rules.variant(empty_capture=not s.rules.options["empty_capture"])
    return s.move is not None and other.play(s.before, s.move) != s.after


def _last_seed(rules: Sowing) -> Iterator[tuple[Position, str]]:
    """South's row becomes empty, and South has a little more than half of the seeds."""
    total, cells = rules.material(rules.start)[0], [0] * len(rules.board.sites)
    cells[rules.pits - 1], cells[rules.pits + 2 - (rules.pits < 2)], cells[rules.pits + 1] = 1, 2, 1
    cells[rules.stores[0]] = total // 2 + 2
    cells[rules.stores[1]] = total - sum(cells)
    if min(cells) >= 0:
        yield rules.position(list(map(str, cells)), 0), f"S{rules.pits}"


CLAIMS: Sequence[Claim[Sowing]] = (
    Claim(Part.START, "even", when=lambda r: r.facts()["each"]),
    Claim(Part.START, "yours"),
    Claim(
        Part.WIN,
        "most",
        shows=lambda s: s.outcome and s.outcome.winner,
        whole=True,
        built=_last_seed,
        tally=True,
    ),
    equal_scores(lambda r: r.material(r.start)[0] % 2 == 0),
    Claim(
        Part.RULE,
        "sow",
        shows=_passes_store,
        built=lambda r: _laid(r, min(2, r.pits), min(2, r.pits) + 2),
        view="change",
    ),
    Claim(
        Part.RULE,
        "skip",
        shows=_skips,
        or_shows=_goes_round,
        built=lambda r: _laid(r, 1, r.pits + 2, None),
        only_if_seen=True,
        whole=True,
    ),
    Claim(
        Part.RULE,
        "again",
        when=lambda r: r.options["extra_turn"],
        shows=_again,
        or_shows=lambda s: _sown(s)[-1] == _store(s),
        built=lambda r: _laid(r, 3, 3),
        only_if_seen=True,
        view="change",
    ),
    Claim(
        Part.RULE,
        "harvest",
        shows=_harvests,
        or_shows=lambda s: s.taken,
        built=lambda r: _laid(r, 3, 2, last=0),
        only_if_seen=True,
        view="change",
    ),
    Claim(
        Part.RULE,
        "alone",
        when=lambda r: r.options["empty_capture"],
        shows=_meets_empty_pit,
        built=lambda r: _laid(r, 2, 1, 0, 0),
        only_if_seen=True,
        rare=True,
    ),
    Claim(
        Part.RULE,
        "stays",
        when=lambda r: not r.options["empty_capture"],
        shows=_meets_empty_pit,
        built=lambda r: _laid(r, 2, 1, 0, 0),
        only_if_seen=True,
    ),
    Claim(Part.WRONG, "not_their_pit", shows=sows_enemy_pit, built=_theirs, assumed=True),
    Claim(
        Part.QUIZ,
        "which_again",
        when=lambda r: r.options["extra_turn"],
        shows=_again,
        built=lambda r: _laid(r, 3, 3),
    ),
    Claim(Part.QUIZ, "which_harvest", shows=_harvests, built=lambda r: _laid(r, 4, 2, last=0)),
    Claim(Part.NOTE, "lap", when=lambda r: r.material(r.start)[0] > 2 * r.pits + 1, assumed=True),
    Claim(Part.NOTE, "no_pass", assumed=True),
    Claim(
        Part.TIP,
        "count",
        when=lambda r: r.options["extra_turn"],
        shows=_again,
        built=lambda r: _laid(r, 2, 2),
    ),
    Claim(Part.TIP, "danger", shows=_harvests, built=lambda r: _laid(r, 3, 1, last=0, opposite=6)),
    Claim(Part.TIP, "majority"),
    Claim(Part.DETAIL, "seats"),
    Claim(Part.DETAIL, "turn_ends"),
    Claim(Part.EASIER, "no_harvest"),
    Claim(Part.HARDER, "no_counting"),
    Claim(Part.MAKING, "seeds"),
)
