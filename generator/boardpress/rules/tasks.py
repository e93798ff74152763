"""The kinds of puzzle that a family can set, and what it knows about making them."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from boardpress.geometry.board import bits, mask
from boardpress.rules.base import Capturing, Rules
from boardpress.rules.model import Move, Position
from boardpress.rules.tables import spread

MOST_TURNS = 300  # ways to spend one turn with its extra moves


class Answer(NamedTuple):
    line: tuple[Move, ...]  # the right move, and what the key shows after it
    effort: int = 0  # how hard it is to find: up to 1 is one star, and from 4 on three
    kept: Hashable = None  # what no removal of a piece may change, besides the right move
    idea: Hashable = None  # what sets it apart from others, if not the moves' effects
    gain: int = 0  # what it takes, turns or stores
    target: int | None = None  # a site that the puzzle marks
    threat: Move | None = None  # what the other side would do if it were to move


class Task(NamedTuple):
    name: str
    depth: int = 1  # own turns to the win
    # The one right answer, if there is one. Without this, it is searched for.
    best: Callable[[Any, Position], Answer | None] | None = None
    suits: Callable[[Any], bool] = lambda rules: True
    usual: bool = True  # otherwise it is set on request, or when the usual ones cannot fill a sheet
    choices: int = 3  # the fewest legal moves
    excerpt: bool = False  # any piece may be left out, and the page says that some are
    # Makes up a likely position, where play seldom leads to a good one.
    invent: Callable[[Any, "Task", Random], Position | None] | None = None

    def spare(self) -> "Task":
        return self._replace(usual=False)


WIN = Task("win", 2)
WIN_AT_ONCE = Task("win", 1)
DEFEND = Task("defend", suits=lambda rules: len(rules.players) == 2)
DUEL = (WIN, DEFEND, WIN_AT_ONCE)


def can_be_taken(rules: Rules, position: Position) -> bool:
    return isinstance(rules, Capturing)


class Tasks(NamedTuple):
    kinds: Sequence[Task] = DUEL  # of several with one name, --task means the first
    # Whether a position with pieces removed is still one of this game, beyond what its rules check.
    allows: Callable[[Any, Position], bool] = can_be_taken
    # Whether a player's pieces have a forward direction, in a game whose board has seats.
    heads: Callable[[Any, int], bool] = lambda rules, player: True


USUAL = Tasks()


def gapped(rules: Rules, chain: Sequence[int], task: Task, rng: Random) -> Position | None:
    """A winning chain with a gap for each turn, and as many of the other side's pieces close by."""
    owner, used = int(task.name == "defend"), sum(rules.start.pieces)
    chain = [site for site in chain if not used >> site & 1]
    if len(chain) < task.depth + 2:
        return None
    near = list(bits(spread(mask(chain), rules.board.neighbours) & rules.playable & ~mask(chain) & ~used))
    rng.shuffle(near)
    cells = rules.cells(rules.start)
    for site in rng.sample(chain, len(chain) - task.depth):
        cells[site] = rules.symbols[owner]
    for site in near:
        if in_turn(rules, position := rules.position(cells, 0)):
            return position
        cells[site] = rules.symbols[1 - owner]
    return None


def in_turn(rules: Rules, position: Position) -> bool:
    """Two sides have taken turns to add one piece each."""
    first, second = (
        rules.counts(position)[player] - rules.counts(rules.start)[player]
        for player in (rules.start.turn, 1 - rules.start.turn)
    )
    return rules.keeps_start(position) and first - second == (position.turn != rules.start.turn)


def none_fewer(rules: Rules, position: Position) -> bool:
    """For pieces that turn over, and never leave."""
    return sum(rules.counts(position)) >= sum(rules.counts(rules.start))


class Whole(NamedTuple):
    """A turn as a child knows it: a move with every extra move that it earns."""

    moves: tuple[Move, ...]
    gain: int
    after: Position


def whole_turns(rules: Rules, position: Position) -> list[Whole]:
    """None at all, if there are too many to think through."""

    def continued(turn: Whole) -> Iterator[Whole]:
        for move in rules.moves(turn.after):
            after = rules.play(turn.after, move)
            longer = Whole((*turn.moves, move), turn.gain + rules.winnings(turn.after, move), after)
            if after.turn == position.turn and rules.moves(after):
                yield from continued(longer)
            else:
                yield longer

    turns = list(islice(continued(Whole((), 0, position)), MOST_TURNS))
    return turns if len(turns) < MOST_TURNS else []


def capture(least: int, choices: int = 3) -> Task:
    """Take or turn the most."""
    return Task("capture", best=partial(_most_taken, least=least), choices=choices)


def _most_taken(rules: Rules, position: Position, least: int) -> Answer | None:
    return most_won(whole_turns(rules, position), least)


def most_won(turns: Sequence[Whole], least: int) -> Answer | None:
    """The one turn that gains the most. The runner-up is part of the idea: it is what tempts."""
    top = clear_best([turn.gain for turn in turns])
    if top is None or turns[top].gain < least:
        return None
    moves, gain, _ = turns[top]
    rivals = [turn.gain for turn in turns if turn.gain and turn.moves != moves]
    second = max(rivals, default=0)
    steps = sum(max(len(move.path) - 1, 1) for move in moves)
    length = min(max(steps - 1, gain // 2 - 1 if len(moves) == 1 else 0), 3)
    tempting = (1 < second == gain - 1) + (len(rivals) >= 2 and gain >= 4)
    return Answer(moves, length + tempting, kept=(moves, gain, second), gain=gain)


def clear_best(scores: list[int]) -> int | None:
    """The place of the one highest of several."""
    best = max(scores, default=0)
    return scores.index(best) if len(scores) > 1 and scores.count(best) == 1 else None
