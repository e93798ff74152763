"""The command `analyse`."""

from collections.abc import Iterable
from typing import Any

from boardpress import options
from boardpress.api.checking import Progress, load_all
from boardpress.games.loader import GameLike
from boardpress.play.analyser import SECONDS, analyse
from boardpress.play.budget import SECOND
from boardpress.text.fairness import report
from boardpress.verify.report import quick_check

STEPS = 100  # of progress, for each game


def analyse_games(
    which: GameLike | Iterable[GameLike] | None = None,
    *,
    level: int | None = None,
    games: int | None = None,
    seed: int = 1,
    seconds: int = SECONDS,
    lang: str = "en",
    progress: Progress | None = None,
) -> list[dict[str, Any]]:
    """Whether each game is fair; None is the whole catalogue. A report has a "value" only if it is proved.

    `seconds` bounds the work on each game. `games` at `level` are all played, however long that takes.
    """
    level, games, seed = options.LEVEL.optional(level), options.GAMES.optional(games), options.SEED(seed)
    seconds, lang, loaded = options.SECONDS(seconds), options.LANG(lang), load_all(which, lang)
    reports: list[dict[str, Any]] = []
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
        sentences = [message.text(lang) for message in report(game, analysis, seconds)]
        reports.append(analysis.as_json() | {"seconds": seconds, "report": sentences})
        work = 0
    if progress:
        progress(STEPS * len(loaded), STEPS * len(loaded))
    return reports
