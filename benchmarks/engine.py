"""Random games per second through the public interface, beside OpenSpiel driven from Python."""

import random
import statistics
import time
from itertools import starmap

import pyspiel

import boardpress

PEERS = {
    "kalah": "mancala",
    "reversi": "othello",
    "mini-hex": "hex(board_size=7)",
    "draughts": "checkers",
    "lines-of-action": "lines_of_action",
}
CLASSICS = {
    "four-in-a-row": "connect_four",
    "breakthrough": "breakthrough(rows=6,columns=6)",
    "nine-mens-morris": "nine_mens_morris",
}
MEAN_TARGET = 1.2  # for the geometric mean of PEERS
CLASSIC_TARGET = 0.7  # for each of CLASSICS
ROUNDS, SECONDS = 25, 0.1  # short turns, so that a drifting machine treats both alike
MOST_MOVES = 1000


def ours(game, choice):
    position = game.start
    for _ in range(MOST_MOVES):
        if not (moves := game.moves(position)):
            break
        position = game.play(position, choice(moves))
    return game.outcome(position)


def theirs(game, choice):
    """The quickest loop we found: a finished game has no actions, so is_terminal() is not needed."""
    state = game.new_initial_state()
    while actions := state.legal_actions():
        state.apply_action(choice(actions))
    return state.returns()


def rate(play, game, seed):
    choice, games, start = random.Random(seed).choice, 0, time.process_time()
    while (elapsed := time.process_time() - start) < SECONDS:
        play(game, choice)
        games += 1
    return games / elapsed


def ratio(id, name):
    game, peer = boardpress.load(id), pyspiel.load_game(name)
    rounds = [(rate(ours, game, seed), rate(theirs, peer, seed)) for seed in range(ROUNDS)]
    mine, other = map(statistics.median, zip(*rounds))
    found = statistics.median(a / b for a, b in rounds)
    print(f"{id:16} {mine:10.0f} {other:10.0f} {found:6.2f}")
    return found


def main():
    print(f"{'game':16} {'Boardpress':>10} {'OpenSpiel':>10} {'ratio':>6}")
    mean = statistics.geometric_mean(starmap(ratio, PEERS.items()))
    print(f"geometric mean {mean:.2f} (target {MEAN_TARGET})")
    slowest = min(starmap(ratio, CLASSICS.items()))
    print(f"the slowest of these three {slowest:.2f} (target {CLASSIC_TARGET} for each)")


if __name__ == "__main__":
    main()
