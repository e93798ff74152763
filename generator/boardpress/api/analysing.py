"""The command `analyse`."""

from typing import Any

from boardpress import commands
from boardpress.budget import SECOND
from boardpress.games.game import Game
from boardpress.games.loader import load_all
from boardpress.play.analyser import analyse
from boardpress.play.analysis import Analysis
from boardpress.text.fairness import report
from boardpress.verify.report import quick_check

STEPS = 100  # of progress, for each game


@commands.command(commands.Analyse)
def analyse_games(request: commands.Analyse) -> list[dict[str, Any]]:
    """Whether each game is fair; None is the whole catalogue. A report has a "value" only if it is proved.

    `seconds` bounds the work on each game. `games` at `level` are all played, however long that takes.
    """
    return [
        analysis.as_json()
        | {"seconds": request.seconds, "report": [one.text(request.lang) for one in report(game, analysis)]}
        for game, analysis in analysed(request)
    ]


def analysed(request: commands.Analyse) -> list[tuple[Game, Analysis]]:
    level, games, seed, seconds = request.level, request.games, request.seed, request.seconds
    progress, loaded = request.progress, load_all(request.which, request.lang)
    reports: list[tuple[Game, Analysis]] = []
    work, stride = 0, seconds * SECOND // STEPS

    def tell(more: int) -> None:
        nonlocal work
        before, work = work, work + more
        if progress and before // stride != work // stride:
            progress(STEPS * len(reports) + min(work // stride, STEPS - 1), STEPS * len(loaded))

    for game in loaded:
        if game.entry.own:
            quick_check(game)
    for game in loaded:
        analysis = analyse(game, level=level, games=games, seed=seed, seconds=seconds, tell=tell)
        reports.append((game, analysis))
        work = 0
    if progress:
        progress(STEPS * len(loaded), STEPS * len(loaded))
    return reports
