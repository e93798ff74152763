"""What makes an uneven game even.

A ban of first moves is proved, and a handicap is measured. For any other edge the remedy is to swap sides,
which always works. A proved draw needs no remedy.
"""

from collections.abc import Iterator
from dataclasses import replace

from boardpress.budget import Budget
from boardpress.errors import BoardpressError
from boardpress.games.game import Game
from boardpress.geometry.board import bits
from boardpress.play.analysis import Analysis, Remedy, Tally
from boardpress.play.self_play import SelfPlay, by_seat
from boardpress.play.solver import Solution
from boardpress.rules.base import EMPTY

MOST_BANNED = 6  # more are too many to remember
MOST_TRIED = 5  # handicaps


def remedy(game: Game, analysis: Analysis, solution: Solution, budget: Budget) -> Remedy | None:
    """Where a result is proved, the habits of the computer's players decide nothing."""
    uneven = analysis.value != "draw" if analysis.value else analysis.telling[1].favoured
    if len(game.players) == 1 or not uneven:
        return None
    found = None
    if analysis.value == "first":
        found = _ban(game, solution, analysis.seed, budget)
    elif len(game.players) == 2 and not analysis.value:
        found = _handicap(game, analysis, budget)
    return found or Remedy("swap")


def _ban(game: Game, solution: Solution, seed: int, budget: Budget) -> Remedy | None:
    """Bans the starter's winning first moves, if there are at most six and another one provably draws.

    Without a drawn opening, a ban would only hand the win to the other side.
    """
    winners = {move: verdict.winner for move, verdict in solution.openings.items() if verdict}
    banned = [move for move, winner in winners.items() if winner == game.start.turn]
    if len(winners) < len(solution.openings) or None not in winners.values() or len(banned) > MOST_BANNED:
        return None
    played = SelfPlay(game, seed, banned).between_equals(1, budget)
    return Remedy("ban", tuple(sorted(map(game.notation, banned))), "draw", by_seat(game, played))


def _handicap(game: Game, analysis: Analysis, budget: Budget) -> Remedy | None:
    """Where nothing is proved and beginners show an edge, up to five handicaps are tried.

    The best is played afresh, since the best of several samples flatters itself. It must at least halve the
    edge, and its interval must hold 50% but not the old score.
    """
    edge = analysis.beginners.favoured
    if not edge or analysis.play.favoured not in (None, edge):
        return None
    trials = list(_handicaps(game, 0 if edge == "first" else 1))
    if not trials:
        return None

    def measure(changed: Game, seed: int, share: float) -> Tally:
        return by_seat(changed, SelfPlay(changed, seed).between_equals(1, budget.part(share)))

    tallies = [
        measure(changed, analysis.seed, 1 / (2 * len(trials) - n)) for n, (_, changed) in enumerate(trials)
    ]
    best, changed = trials[tallies.index(min(tallies, key=_edge))]
    tally = measure(changed, analysis.seed + 1, 1)
    low, high = tally.interval()
    differs = tally.is_telling and not low <= analysis.beginners.score() <= high
    evens = low <= 0.5 <= high and _edge(tally) <= _edge(analysis.beginners) / 2
    return replace(best, play=tally) if differs and evens else None


def _edge(tally: Tally) -> float:
    return abs(tally.score() - 0.5) if tally.games else 1


def _handicaps(game: Game, favoured: int) -> Iterator[tuple[Remedy, Game]]:
    """The favoured seat gets a piece fewer. If it starts with none, the other gets one placed beforehand."""
    rules, cells = game.rules, game.rules.setup.cells
    player = (game.start.turn + favoured) % 2
    own = list(bits(rules.owned(game.start, player)))
    placings = [move.path[0] for move in rules.moves(game.start) if len(move.path) == 1]
    sites = [] if any(rules.hand(game.start)) else own or placings  # counted hands leave no piece to spare
    for site in sites[:: -(-len(sites) // MOST_TRIED) or 1]:
        start = [*cells[:site], EMPTY if own else rules.symbols[1 - player], *cells[site + 1 :]]
        if changed := _started(game, start):
            name, seat = game.board.sites[site].name, favoured if own else 1 - favoured
            yield Remedy("handicap", (name,), seat=seat, adds=not own), changed


def _started(game: Game, cells: list[str]) -> Game | None:
    """The game from another start, if that is one of its starts."""
    if not {*cells} - {*game.rules.setup.cells} <= {*game.rules.symbols}:
        return None
    try:
        rules = type(game.rules)(game.board, game.rules.setup._replace(cells=cells))
        rules.check_options()
    except BoardpressError:
        return None
    sound = rules.start != game.start and rules.moves(rules.start) and not any(rules.start_faults())
    return Game(game.entry, rules) if sound else None
