"""Is a game fair? First the solver tries, and the work that it leaves goes to self-play.

The bound counts work and not time, so the result is the same on every machine. The default of 25 seconds
leaves the solver about 20 million units for listing positions. Proofs do not depend on the seed.

Games are measured whether or not a result is proved. Level 1 stands in for beginners and always plays.
Level 2 plays too if 30 of its games fit the bound. To measure skill, one player of level 2, or of the level
that was asked for, takes each seat in turn against the level below. What is left then goes to trying a
remedy.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from statistics import median_low

from boardpress.budget import SECOND, Budget
from boardpress.games.game import Game
from boardpress.play.analysis import TELLING_GAMES, Analysis, Value
from boardpress.play.player import WORK
from boardpress.play.remedies import remedy
from boardpress.play.self_play import Played, SelfPlay, by_level, by_seat, seat_of
from boardpress.play.solver import Solution, solve
from boardpress.rules.model import Move

SECONDS = 25
# Each is a share of the work that is left by then.
SOLVER_SHARE, BEGINNERS_SHARE, PLAY_SHARE, SKILL_SHARE = 0.85, 0.2, 0.6, 0.5


def analyse(
    game: Game,
    *,
    level: int | None = None,
    games: int | None = None,
    seed: int = 1,
    seconds: float = SECONDS,
    tell: Callable[[int], None] | None = None,
) -> Analysis:
    """`seconds` bounds the work, except that `games` are all played. `tell` hears of work as it is done."""
    budget = Budget(seconds * SECOND, tell)
    solution = solve(game.rules, budget.part(SOLVER_SHARE))
    analysis, model = _measured(_proved(game, solution), SelfPlay(game, seed), level, games, budget)
    return replace(
        analysis,
        remedy=remedy(game, analysis, solution, budget),
        model_game=tuple(map(game.notation, solution.line or model)),
    )


def _proved(game: Game, solution: Solution) -> Analysis:
    analysis, verdict = Analysis(game.id, positions=solution.positions), solution.verdict
    if not verdict:
        return analysis
    if len(game.players) == 1:
        solvable = verdict.winner is not None
        within = verdict.within if solvable else None
        return replace(analysis, value="first" if solvable else None, solvable=solvable, win_within=within)
    if verdict.winner is None:
        return replace(analysis, value="draw", winning_openings=())
    value: Value = "second" if seat_of(game, verdict.winner) else "first"
    winning = [move for move, found in solution.openings.items() if found and found.winner == game.start.turn]
    openings = tuple(sorted(map(game.notation, winning))) if all(solution.openings.values()) else None
    return replace(analysis, value=value, win_within=verdict.within, winning_openings=openings)


def _measured(
    analysis: Analysis, self_play: SelfPlay, level: int | None, games: int | None, budget: Budget
) -> tuple[Analysis, Sequence[Move]]:
    """Returns the analysis with the results of self-play, and the moves of a model game."""
    game = self_play.game
    beginners = [] if level == 1 else self_play.between_equals(1, budget.part(BEGINNERS_SHARE))
    part = budget.part(PLAY_SHARE)
    level = level or _affordable_level(beginners, games or TELLING_GAMES, part)
    play = self_play.between_equals(level, part, games, beginners if level == 1 else ())
    analysis = replace(
        analysis,
        level=level,
        seed=self_play.seed,
        play=by_seat(game, play),
        length=_lengths(play),
        beginners=by_seat(game, play if level == 1 else beginners),
    )
    part = budget.part(SKILL_SHARE if analysis.beginners.favoured or analysis.value == "first" else 1)
    unequal = self_play.between_levels(analysis.skilled, part) if len(game.players) > 1 else []
    skill = by_level(analysis.skilled, unequal)
    return replace(analysis, skill=skill), _model_game([*play, *unequal, *beginners])


def _affordable_level(beginners: Sequence[Played], games: int, budget: Budget) -> int:
    """If so many games do not fit at level 2, the work is better spent on beginners."""
    _, length, _ = _lengths(beginners)
    return 2 if 0 < games * length * WORK[2] <= budget.left else 1


def _lengths(played: Sequence[Played]) -> tuple[int, int, int]:
    lengths = [len(p.moves) for p in played if p.finished] or [0]
    return min(lengths), median_low(lengths), max(lengths)


def _model_game(played: Sequence[Played]) -> Sequence[Move]:
    """Where no proof gives one, it is the shortest game that the best players won by the game's own goal."""
    won = [p for p in played if p.winner is not None and not p.stopped]
    ranked = sorted(won, key=lambda p: (-p.levels[p.winner or 0], -min(p.levels), len(p.moves)))
    return ranked[0].moves if ranked else ()
