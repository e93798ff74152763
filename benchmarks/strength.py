"""Level 3 against OpenSpiel's compiled MCTSBot at equal CPU time, and each level against the one below.

An opening is two random moves. It is played twice, with sides swapped, and a draw is half a point. A pair of
games that the same side wins scores 50%, so lopsided openings pull every figure towards 50%.

Name games to play only those, and matches to play only those:

    python -m benchmarks.strength kalah --matches bot 3
"""

import argparse
import math
import random
import statistics
import time
from itertools import cycle, islice
from typing import NamedTuple

import pyspiel

import boardpress

PEERS = {
    "kalah": "mancala",
    "reversi": "othello",
    "mini-hex": "hex(board_size=7)",
    "four-in-a-row": "connect_four",
}
OPENINGS = {"bot": 20, "2": 30, "3": 30, "4": 10}  # of each game; the slow matches have fewer
BOT_TARGET, LEVEL_TARGET = "80%, and 71% in the lowest game", "70%"
POINTS = {"win": 1, "draw": 0.5, "loss": 0}
EXPLORATION, MEGABYTES = 2.0, 1000  # as in OpenSpiel's own examples
LEAST_SECONDS = 0.01  # of a move of the bot's, even if it has had more time than its rival


class Score(NamedTuple):
    share: float
    error: float  # the standard error
    games: int

    @classmethod
    def of_pairs(cls, pairs):
        """The two games of an opening depend on each other, so a pair counts as one sample."""
        return cls(statistics.mean(pairs), statistics.stdev(pairs) / math.sqrt(len(pairs)), 2 * len(pairs))

    @classmethod
    def mean(cls, scores):
        shares, errors, games = zip(*scores)
        return cls(statistics.mean(shares), math.hypot(*errors) / len(errors), sum(games))

    def __str__(self):
        return f"{self.share:4.0%} of {self.games:3} games, standard error {self.error:5.1%}"


def action(game, move, state):
    """OpenSpiel's number for one of our moves."""
    name = game.notation(move)
    if game.id == "kalah":
        return int(name[1:]) + 7 * (name[0] == "N")
    if game.id == "four-in-a-row":
        return ord(name[0]) - ord("a")
    return next(a for a in state.legal_actions() if state.action_to_string(a) == name)


class Level:
    def __init__(self, game, level):
        self.game, self.level, self.seconds = game, level, 0

    def move(self, match, state, seed):
        return boardpress.best_move(self.game, match, self.level, seed)


class Bot:
    """Its simulations follow the clock, so that by each move it has had as much time as its rival."""

    def __init__(self, game, rival):
        self.game, self.rival, self.seconds = game, rival, 0
        self.rate = 2000  # simulations a second, as last measured

    def move(self, match, state, seed):
        simulations = int(self.rate * max(self.rival.seconds - self.seconds, LEAST_SECONDS))
        rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
        bot = pyspiel.MCTSBot(
            state.get_game(), rollouts, EXPLORATION, max(simulations, 2), MEGABYTES, True, seed, False
        )
        start = time.process_time()
        root = bot.mcts_search(state)
        if not root.outcome:  # a solved ending's rate would make it overspend on the next opening
            self.rate = root.explore_count / max(time.process_time() - start, 1e-4)
        return next(m for m in match.moves if action(self.game, m, state) == root.best_child().action)


def openings(game, count, rng):
    """None comes twice before all have come, since the same opening may lead to the same game."""
    start = game.start
    found = [(one, two) for one in game.moves(start) for two in game.moves(game.play(start, one))]
    rng.shuffle(found)
    return list(islice(cycle(found), count))


def play(game, players, opening, rng):
    """The first player's points. Both engines follow the game, and must agree on it."""
    match, state = game.match(), pyspiel.load_game(PEERS[game.id]).new_initial_state()
    first, given = game.players[game.start.turn], iter(opening)
    while match.moves:
        if match.history:  # Mini Hex bans an opening in the centre
            assert sorted(action(game, move, state) for move in match.moves) == sorted(state.legal_actions())
        player, start = players[state.current_player()], time.process_time()
        move = next(given, None) or player.move(match, state, rng.randrange(1_000_000))
        player.seconds += time.process_time() - start
        state.apply_action(action(game, move, state))
        match.play(move)
    points = POINTS[match.results()[first]]
    assert state.returns()[0] == 2 * points - 1
    return points


def duel(game, name, count, seed):
    rng = random.Random(f"{seed}/{name}")
    one = Level(game, 3 if name == "bot" else int(name))
    other = Bot(game, one) if name == "bot" else Level(game, one.level - 1)
    pairs = [
        (play(game, (one, other), opening, rng) + 1 - play(game, (other, one), opening, rng)) / 2
        for opening in openings(game, count, rng)
    ]
    score = Score.of_pairs(pairs)
    print(f"  {game.id:14}{score}, in {one.seconds:.0f} s against {other.seconds:.0f} s", flush=True)
    return score


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=PEERS)
    parser.add_argument("--matches", nargs="+", choices=OPENINGS, default=OPENINGS)
    parser.add_argument("--openings", type=int, help="for each game and match, at least 2")
    parser.add_argument("--seed", type=int, default=1)
    chosen = parser.parse_args()
    games = [boardpress.load(id) for id in chosen.games]
    for name in chosen.matches:
        print("level 3 against the bot" if name == "bot" else f"level {name} against {int(name) - 1}")
        scores = [duel(game, name, chosen.openings or OPENINGS[name], chosen.seed) for game in games]
        print(f"  {'mean':14}{Score.mean(scores)} (target {BOT_TARGET if name == 'bot' else LEVEL_TARGET})")


if __name__ == "__main__":
    main()
