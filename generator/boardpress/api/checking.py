"""The commands `list`, `moves`, `perft` and `verify`."""

import os
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from boardpress import commands, options
from boardpress.documents.fits import fits_one_sheet, largest_on_sheet
from boardpress.documents.game_pages import GamePages
from boardpress.errors import InputError
from boardpress.games.game import Game
from boardpress.games.loader import GameLike, catalogue, load, load_all
from boardpress.layout.theme import Theme
from boardpress.messages import Message
from boardpress.resources import languages
from boardpress.rules.model import Position
from boardpress.scene import walk
from boardpress.verify.perft import count_sequences
from boardpress.verify.report import check, quick_report
from boardpress.verify.start import side


@commands.command(commands.List)
def list_games(request: commands.List) -> list[dict[str, Any]]:
    """The games for exactly so many players, that suit that age, and within those minutes and pieces.

    `piece` keeps those whose board takes such pieces on one sheet, and `pencil` those that need no pieces.
    """
    paper, lang = request.paper, request.lang
    limits = {"age": request.age, "minutes": request.minutes, "pieces": request.pieces}
    rows = [
        _summary(game, paper, lang)
        for game in catalogue()
        if request.players in (None, len(game.players))
        and (game.rules.pencil or not request.pencil)
        and (not request.piece or fits_one_sheet(game, request.piece, paper, lang))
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


@commands.command(commands.Moves)
def legal_moves(request: commands.Moves) -> list[str]:
    """The names of the legal moves at the start, or in a position given as text."""
    game = load(request.game)
    return sorted(map(game.notation, game.moves(_position(game, request.position))))


@commands.command(commands.Perft)
def perft(request: commands.Perft) -> int:
    """How many sequences of `depth` moves there are."""
    game = load(request.game)
    return count_sequences(game, _position(game, request.position), options.PERFT_DEPTH(request.depth))


def _position(game: Game, text: str | None) -> Position:
    return game.start if text is None else game.parse(text)


@commands.command(commands.Verify)
def verify_games(request: commands.Verify) -> list[dict[str, Any]]:
    """A report on each game, or on the whole catalogue. `jobs=None` uses every core, to the same result."""
    verify = partial(_report, request.playouts, request.seed, request.lang)
    loaded, progress = load_all(request.games, request.lang), request.progress
    workers = min(request.jobs or _cores(), len(loaded))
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


def _report(playouts: int, seed: int, lang: str, game: GameLike) -> dict[str, Any]:
    game = load(game)
    game.check_letters()
    sheet = GamePages(game, (lang,), Theme.of())
    report = check(game, lambda: sheet.board.proof, playouts, seed)
    if report.ok:  # a sheet's own playouts have another seed
        report.problems += quick_report(game).problems or _print_problems(sheet)
    if seed != 1 and not playouts:
        report.warnings.append(Message("idle-flag", flag=options.SEED, needs=options.PLAYOUTS))
    return report.as_json(lang) | {"play": "guided" if game.rules.is_guided() else "random"}


def _print_problems(sheet: GamePages) -> Iterator[Message]:
    """Lays out every page in every language, so that nothing passes that would not print."""
    for lang in languages():
        each = sheet if sheet.langs == (lang,) else replace(sheet, langs=(lang,))
        try:
            for page in (*each.board.pages, *each.rules, *each.guide, *each.counters):
                deque(walk(page.items), 0)  # pictures are drawn only when they are read
        except InputError as error:
            yield Message("unprintable", lang=lang, cause=error.message)


def _in_parallel(work: Callable[[GameLike], Any], games: list[Game], workers: int) -> Iterator[Any]:
    """Check catalogue games in other processes, and users' games here, so that no file is read twice."""
    from boardpress.api.workers import ProcessPool

    with ProcessPool(workers) as pool:
        futures = [None if game.entry.own else pool.submit(work, game.id) for game in games]
        for future, game in zip(futures, games):
            # What failed in a worker is done again here, where its error reaches the caller.
            yield future.result() if future and not future.exception() else work(game)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
