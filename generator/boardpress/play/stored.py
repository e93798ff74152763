"""The catalogue's analyses, kept as data so that printing never waits for a search.

An entry belongs to rules, not to a name. It is void once the engine plays those rules otherwise.
"""

import json
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path
from random import Random
from typing import Any

from boardpress.games.game import Game
from boardpress.play.analysis import Analysis
from boardpress.rules.base import QUIET_MOVES
from boardpress.rules.match import Match

FILE = Path(__file__).with_name("analyses.json")
SAMPLE = 1500  # seeded games are begun until they have offered so many moves


def stored(game: Game) -> Analysis | None:
    """The analysis of the catalogue game with just these rules. Its `game` is that game's id."""
    return _matching(game, FILE)


def record(game: Game, analysis: Analysis) -> None:
    """Writes a game's entry, and keeps the others."""
    entry = {
        "rules": rules_fingerprint(game),
        "behaviour": behaviour_fingerprint(game, analysis.model_game),
        "analysis": replace(analysis, game=game.id).as_json(),
    }
    write({**entries(), game.id: entry})


def entries() -> dict[str, Any]:
    return dict(_read(FILE))


def write(found: Mapping[str, Any]) -> None:
    """Writes the entries, with one game to a line."""
    lines = ",\n".join(f"{json.dumps(id)}: {json.dumps(found[id])}" for id in sorted(found))
    save(FILE, f"{{\n{lines}\n}}\n")
    _read.cache_clear()
    _matching.cache_clear()


def save(file: Path, text: str) -> None:
    """An interruption leaves the old file whole."""
    draft = file.with_suffix(".new")
    draft.write_text(text, encoding="utf-8", newline="\n")
    draft.replace(file)


def rules_fingerprint(game: Game) -> str:
    """A digest of all that the rules are built from."""
    rules, board = game.rules, game.board
    return _digest(
        game.entry.family,
        (board.shape, board.size, board.absent, sorted(board.lines)),
        (list(rules.setup.cells), rules.setup.first),
        sorted(rules.options.items()),
        sorted((name, sites) for name, sites in rules.setup.sites.items() if sites),
    )


def behaviour_fingerprint(game: Game, model_game: Sequence[str], most: float = math.inf) -> str:
    """A digest of the model game, which has a real ending, and of seeded games.

    The order of moves plays no part. The first game is broken off once it has offered `most` moves.
    """
    rng = Random(0)
    seen = list(_played(game, model_game, rng, most))
    while sum(len(names) + 1 for _, names in seen) < SAMPLE:
        seen += _played(game, (), rng)
    return _digest(QUIET_MOVES, game.rules.can_cycle, seen)


def _played(
    game: Game, line: Sequence[str], rng: Random, most: float = math.inf
) -> Iterator[tuple[object, list[str]]]:
    """Each position with its moves, then the result. Where the line ends or fails, chance takes over."""
    match, wanted = Match(game.rules), iter(line)
    while match.moves and most > 0:
        most -= len(match.moves)
        moves = {game.notation(move): move for move in match.moves}
        names = sorted(moves)
        yield game.format(match.position), names
        # Of Random's methods, only random() is the same in every version of Python.
        match.play(moves.get(next(wanted, "")) or moves[names[int(rng.random() * len(names))]])
    yield (game.format(match.position), match.outcome), []


def _digest(*facts: object) -> str:
    return sha256(json.dumps(facts).encode()).hexdigest()[:16]


@cache
def _read(file: Path) -> Mapping[str, Any]:
    found: dict[str, Any] = json.loads(file.read_text(encoding="utf-8"))
    return found


@lru_cache(maxsize=128)
def _matching(game: Game, file: Path) -> Analysis | None:
    rules = rules_fingerprint(game)
    for entry in (entry for entry in _read(file).values() if entry["rules"] == rules):
        try:
            analysis = Analysis.from_json(entry["analysis"])
        except KeyError:  # from before an Analysis gained a field, so as stale as any other
            continue
        if entry["behaviour"] == behaviour_fingerprint(game, analysis.model_game):
            return analysis
    return None
