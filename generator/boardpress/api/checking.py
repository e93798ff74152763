"""The commands `list`, `moves`, `perft` and `verify`."""

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from boardpress import options
from boardpress.api.fits import fits_one_sheet, largest_on_sheet
from boardpress.errors import InputError
from boardpress.games.game import Game
from boardpress.games.loader import GameLike, catalogue, load
from boardpress.messages import Message
from boardpress.resources import languages
from boardpress.sheet.design import Design
from boardpress.sheet.game_sheet import GameSheet
from boardpress.verify.perft import count_sequences
from boardpress.verify.report import check, quick_report
from boardpress.verify.start import side

# Told how many steps are done, and how many there are.
Progress = Callable[[int, int], None]


def list_games(
    *,
    players: int | None = None,
    age: int | None = None,
    minutes: int | None = None,
    pieces: int | None = None,
    lang: str = "hu",
    piece: float | str | None = None,
    paper: str = "a4",
    pencil: bool = False,
) -> list[dict[str, Any]]:
    """The games for exactly so many players, that suit that age, and within those minutes and pieces.

    `piece` keeps those whose board takes such pieces on one sheet, and `pencil` those that need no pieces.
    """
    size, paper, drawn = options.FITTING_PIECE.optional(piece), options.PAPER(paper), options.PENCIL(pencil)
    lang, seats = options.LANG(lang), options.PLAYERS.optional(players)
    limits = {
        "age": options.AGE.optional(age),
        "minutes": options.MINUTES.optional(minutes),
        "pieces": options.MOST_PIECES.optional(pieces),
    }
    games = (g for g in catalogue() if seats in (None, len(g.players)) and (g.rules.pencil or not drawn))
    rows = [
        _summary(game, paper, lang) for game in games if not size or fits_one_sheet(game, size, paper, lang)
    ]
    return [row for row in rows if all(row[name] <= most for name, most in limits.items() if most)]


def _summary(game: Game, paper: str, lang: str) -> dict[str, Any]:
    entry = game.entry
    return {
        "id": game.id,
        "title": game.title(lang),
        "group": game.family.group,
        "players": len(game.players),
        "age": entry.age,
        "minutes": entry.minutes,
        "pieces": game.supply_total,
        "board": game.board.shape,
        "sites": game.board.present.bit_count(),
        "reconstructed": entry.reconstructed,
        "largest_piece_mm": largest_on_sheet(game, paper, lang),
        "pencil": game.rules.pencil,
    }


def legal_moves(game: GameLike, position: str | None = None) -> list[str]:
    """The names of the legal moves at the start, or in a position given as text."""
    game = load(game)
    return sorted(map(game.notation, game.moves(game.start if position is None else game.parse(position))))


def perft(game: GameLike, depth: int, position: str | None = None) -> int:
    """How many sequences of `depth` moves there are."""
    game, depth = load(game), options.PERFT_DEPTH(depth)
    return count_sequences(game, game.start if position is None else game.parse(position), depth)


def verify_games(
    games: GameLike | Iterable[GameLike] | None = None,
    *,
    playouts: int = 30,
    seed: int = 1,
    jobs: int | None = 1,
    lang: str = "en",
    progress: Progress | None = None,
) -> list[dict[str, Any]]:
    """A report on each game, or on the whole catalogue. `jobs=None` uses every core, to the same result."""
    verify = partial(_report, options.PLAYOUTS(playouts), options.SEED(seed), options.LANG(lang))
    loaded = load_all(games, lang)
    workers = min(options.JOBS.optional(jobs) or _cores(), len(loaded))
    reports = []
    for report in _in_parallel(verify, loaded, workers) if workers > 1 else map(verify, loaded):
        reports.append(report)
        if progress:
            progress(len(reports), len(loaded))
    return reports


def playout_summary(game: Game, report: dict[str, Any], lang: str) -> list[str]:
    """A report's playouts, in sentences."""
    wins = (f"{side(game, player).text(lang)} {count}" for player, count in report["wins"].items())
    endings = (
        f"{game.family.say('endings.' + why.replace(' ', '-')).text(lang)} {n}"
        for why, n in report["endings"].items()
    )
    facts = report | report["length"] | {"wins": ", ".join(wins), "endings": ", ".join(endings) or "-"}
    keys = ["playout-results", *(["playout-lost"] if report["lost"] else []), "playout-endings"]
    keys.append(f"analysis.playouts.{report['play']}")
    return [Message(key, **facts).text(lang) for key in keys if report["playouts"]]


def load_all(games: GameLike | Iterable[GameLike] | None, lang: str) -> list[Game]:
    if games is None:
        return catalogue()
    named = [games] if isinstance(games, Game | str | os.PathLike) else games
    loaded = [load(game, lang) for game in named]
    if not loaded:
        raise InputError(Message("no-games"), "game")
    return loaded


def _report(playouts: int, seed: int, lang: str, game: GameLike) -> dict[str, Any]:
    game = load(game)
    game.check_letters()
    sheet = GameSheet(game, (lang,), Design.of())
    report = check(game, lambda: sheet.board.proof, playouts, seed)
    if report.ok:  # a sheet's own playouts have another seed
        report.problems += quick_report(game).problems or _print_problems(sheet)
    if seed != 1 and not playouts:
        report.warnings.append(Message("idle-flag", flag="--seed", needs="--playouts"))
    return report.as_json(lang) | {"play": "guided" if game.rules.is_guided() else "random"}


def _print_problems(sheet: GameSheet) -> Iterator[Message]:
    """Lays out every page in every language, so that nothing passes that would not print."""
    for lang in languages():
        each = sheet if sheet.langs == (lang,) else replace(sheet, langs=(lang,))
        try:
            for page in (*each.board.pages, *each.rules(), *each.guide(), *each.counters()):
                page.scene("")
        except InputError as error:
            yield Message("unprintable", lang=lang, cause=error.message)


def _in_parallel(work: Callable[[GameLike], Any], games: list[Game], workers: int) -> Iterator[Any]:
    """Catalogue games travel by id. Users' games are checked here, so they are never read twice."""
    from boardpress.api.workers import Workers

    with Workers(workers) as pool:
        futures = [None if game.entry.own else pool.submit(work, game.id) for game in games]
        for future, game in zip(futures, games):
            # What failed in a worker is done again here, where its error reaches the caller.
            yield future.result() if future and not future.exception() else work(game)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
