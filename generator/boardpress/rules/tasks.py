"""The kinds of puzzle that a family can set, and what it knows about making them."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from boardpress.budget import Budget
from boardpress.geometry.board import bits, mask
from boardpress.messages import Message
from boardpress.rules.base import Rules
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
    why: Message | None = None  # the reason, from a task that works its answer out itself


def all_placed(rules: Rules, task: "Task", position: Position) -> bool:
    """Tells whether the hands are empty. Pieces in hand would need a second picture."""
    return not any(rules.hand(position))


class Task(NamedTuple):
    name: str
    depth: int = 1  # own turns to the win
    # The one right answer, if there is one. Without this, it is searched for.
    best: Callable[[Any, Position], Answer | None] | None = None
    suits: Callable[[Any], bool] = lambda rules: True
    usual: bool = True  # otherwise it is set on request, or when the usual ones cannot fill a sheet
    choices: int = 3  # the fewest legal moves
    work: int = 250_000  # that one proof may take
    races: bool = False  # it is about nearing the mover's goal, so its picture marks no other
    fits: Callable[[Any, "Task", Position], bool] = all_placed  # whether a played position is worth a try
    # Makes up a likely position, where play seldom leads to a good one. Pieces must only be added on the
    # way there, or only be taken away.
    invent: Callable[[Any, "Task", Random], Position | None] | None = None

    def spare(self) -> "Task":
        return self._replace(usual=False)


WIN = Task("win", 2)
WIN_AT_ONCE = Task("win", 1)
DEFEND = Task("defend", suits=lambda rules: len(rules.players) == 2)
DUEL = (WIN, DEFEND, WIN_AT_ONCE)


class Tasks(NamedTuple):
    kinds: Sequence[Task] = DUEL  # of several with one name, --task means the first
    # Where pieces are only added: whether a position with some left out might still come up in play.
    allows: Callable[[Any, Position], bool] = lambda rules, position: False
    # Whether a player's pieces have a forward direction, in a game whose board has seats.
    heads: Callable[[Any, int], bool] = lambda rules, player: True
    # The moves of a game from the start, where `Rules.choose` would seldom lead to a puzzle.
    playout: Callable[[Any, Random, Budget], Sequence[Move]] | None = None
    asides: Callable[[Any, Position], list[Message]] = lambda rules, position: rules.asides(position)


USUAL = Tasks()


def chain_with_gaps(
    rules: Rules, chain: Sequence[int], task: Task, rng: Random, gaps: Sequence[int] = ()
) -> Position | None:
    """Builds a position from a winning chain with gaps, and as many enemy pieces close by.

    Without `gaps`, it leaves one at random for each turn of the task.
    """
    owner, used = int(task.name == "defend"), sum(rules.start.pieces)
    chain = [site for site in chain if not used >> site & 1]
    if len(chain) < task.depth + 2:
        return None
    near = list(bits(spread(mask(chain), rules.board.neighbours) & rules.playable & ~mask(chain) & ~used))
    rng.shuffle(near)
    cells = rules.cells(rules.start)
    gaps = gaps or rng.sample(chain, task.depth)
    for site in set(chain) - set(gaps):
        cells[site] = rules.symbols[owner]
    for site in near:
        if in_turn(rules, position := rules.position(cells, 0)):
            return position if task.depth != 2 or any(_forks(rules, position, gap) for gap in gaps) else None
        cells[site] = rules.symbols[1 - owner]
    return None


def _forks(rules: Rules, position: Position, site: int) -> bool:
    """Tells whether a piece there would leave two ways to win. This spares the proof most hopeless cases."""
    again = rules.play(position, Move((site,)))._replace(turn=position.turn)
    return sum(rules.outcome(rules.play(again, move)) is not None for move in rules.moves(again)) > 1


def in_turn(rules: Rules, position: Position) -> bool:
    """Tells whether the position can arise when two sides take turns to add one piece each."""
    first, second = (
        rules.counts(position)[player] - rules.counts(rules.start)[player]
        for player in (rules.start.turn, 1 - rules.start.turn)
    )
    return rules.keeps_start(position) and first - second == (position.turn != rules.start.turn)


class WholeTurn(NamedTuple):
    """A turn as a child knows it: a move with every extra move that it earns."""

    moves: tuple[Move, ...]
    gain: int
    after: Position


def whole_turns(rules: Rules, position: Position) -> list[WholeTurn]:
    """Lists every way to spend the turn, or none if there are too many to think through."""
    turns = list(islice(_continued(rules, WholeTurn((), 0, position)), MOST_TURNS))
    return turns if len(turns) < MOST_TURNS else []


def _continued(rules: Rules, turn: WholeTurn) -> Iterator[WholeTurn]:
    for move in rules.moves(turn.after):
        after = rules.play(turn.after, move)
        longer = WholeTurn((*turn.moves, move), turn.gain + rules.winnings(turn.after, move), after)
        if after.turn == turn.after.turn and rules.moves(after):
            yield from _continued(rules, longer)
        else:
            yield longer


def capture(least: int, choices: int = 3, verb: str = "taken") -> Task:
    """Makes the task of taking or turning the most pieces."""
    return Task("capture", best=partial(_most_taken, least=least, verb=verb), choices=choices)


def _most_taken(rules: Rules, position: Position, least: int, verb: str) -> Answer | None:
    return most_won(whole_turns(rules, position), least, verb)


def most_won(turns: Sequence[WholeTurn], least: int, verb: str) -> Answer | None:
    """The one turn that gains the most. `verb` is its reason's key."""
    top = clear_best([turn.gain for turn in turns])
    if top is None or turns[top].gain < least:
        return None
    moves, gain, _ = turns[top]
    rivals = [turn.gain for turn in turns if turn.gain and turn.moves != moves]
    second = max(rivals, default=0)
    steps = sum(max(len(move.path) - 1, 1) for move in moves)
    length = min(max(steps - 1, gain // 2 - 1 if len(moves) == 1 else 0), 3)
    tempting = (1 < second == gain - 1) + (len(rivals) >= 2 and gain >= 4)
    other = max((turn.gain for turn in turns if turn.moves[0] != moves[0]), default=0)
    why = Message(f"reasons.{verb}", n=gain, m=other, others=other > 0, again=len(moves) > 1)
    return Answer(moves, length + tempting, gain=gain, why=why)


def clear_best(scores: list[int]) -> int | None:
    """Returns the index of the highest of several scores, or None if it is shared."""
    best = max(scores, default=0)
    return scores.index(best) if len(scores) > 1 and scores.count(best) == 1 else None
