"""Finding puzzles in real play, each with one proven answer."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from boardpress.errors import InputError, Message
from boardpress.games.game import Game
from boardpress.geometry.symmetry import all_motions
from boardpress.rules.halma import Halma
from boardpress.rules.model import Move, Position
from boardpress.verify.playouts import playout
from boardpress.verify.search import OutOfWork, WinSearch

LEAST_MOVES = 4
WORK = 4_000_000  # moves generated for one sheet, and so many more for each puzzle:
WORK_PER_PUZZLE = 400_000
WORK_PER_POSITION = 400_000
PLAYOUT_WORK = 300_000

# What each family is best at; the others get a win in two.
FAVOURITES = {"halma": ("jump", 1), "gathering": ("win", 1), "snake": ("win", 3)}
FAVOURITES |= dict.fromkeys(
    ("sowing", "flipping", "cloning", "wrangle", "fanorona", "surakarta"), ("capture", 1)
)


class Task(NamedTuple):
    name: str
    depth: int


class Puzzle(NamedTuple):
    position: Position
    solution: list[Move]
    difficulty: int


def tasks_of(game: Game) -> tuple[str, ...]:
    family = game.rules.family
    if family == "halma":
        return ("win", "jump")
    return ("win",) if family in ("connecting", "snake") else ("win", "capture")


def choose_task(game: Game, name: str | None, depth: int | None) -> Task:
    favourite = Task(*FAVOURITES.get(game.rules.family, ("win", 2)))
    name = name or ("win" if depth else favourite.name)
    if name not in tasks_of(game):
        raise InputError(
            Message("pack.no-such-task", game=game.id, task=name, tasks=", ".join(tasks_of(game))), "task"
        )
    if name != "win" and depth not in (None, 1):
        raise InputError(Message("options-clash", first=f"--task {name}", second="--depth"), "depth")
    return Task(name, depth or (favourite.depth if name == favourite.name else 2 if name == "win" else 1))


class Finder:
    """At most one puzzle comes from each playout, so that no two are near twins."""

    def __init__(self, game: Game, task: Task, seed: int) -> None:
        self._game = game
        self._task = task
        self._seed = seed
        self._work = 0

    def find(self, count: int, progress: Callable[[int, int], None] | None = None) -> list[Puzzle]:
        """From easy to hard; fewer than `count` if the work runs out."""
        found: dict[tuple[int, ...], Puzzle] = {}
        limit, number = WORK + WORK_PER_PUZZLE * count, 0
        while len(found) < count and self._work < limit:
            for position in self._candidates(number):
                if self._work >= limit:
                    break
                if (puzzle := self._puzzle(position)) and (key := self._canonical(position)) not in found:
                    found[key] = puzzle
                    break
            number += 1
            if progress:
                progress(min(max(len(found), count * self._work // limit), count), count)
        return sorted(found.values(), key=lambda puzzle: puzzle.difficulty)

    def _candidates(self, number: int) -> Iterator[Position]:
        played = playout(self._game, self._seed, number, PLAYOUT_WORK)
        self._work += played.work + 16 * len(played.moves) + 100
        positions = played.positions
        if self._task.name == "win":
            positions = positions[-(len(self._game.players) * (self._task.depth + 3)) :]
        else:  # the opening is alike in every game
            positions = positions[len(positions) // 5 :]
        Random(f"{self._seed}/{number}").shuffle(positions)
        # Pieces still in hand would need a second diagram.
        return (position for position in positions if not any(self._game.rules.hand(position)))

    def _puzzle(self, position: Position) -> Puzzle | None:
        moves = self._game.moves(position)
        self._work += 8 + 4 * len(moves)
        if len(moves) < LEAST_MOVES:
            return None
        solve = {"win": self._win, "capture": self._capture, "jump": self._jump}[self._task.name]
        return solve(position, moves)

    def _win(self, position: Position, moves: Sequence[Move]) -> Puzzle | None:
        search = WinSearch(self._game, position, WORK_PER_POSITION)
        try:
            first = search.only_move(self._task.depth)
            return Puzzle(position, search.line(first, self._task.depth), len(moves)) if first else None
        except OutOfWork:
            return None
        finally:
            self._work += search.work

    def _capture(self, position: Position, moves: Sequence[Move]) -> Puzzle | None:
        rules = self._game.rules
        scores = [rules.winnings(position, move) for move in moves]
        # In Mancala the seed dropped into the store in passing, or the last sweep, must not decide it.
        sowing = rules.family == "sowing"
        best = _clear_best(scores, 2 if sowing else 1)
        if best is None or scores[best] < (1 if rules.family in ("surakarta", "gathering", "leaping") else 2):
            return None
        if sowing and (
            scores[best] < 3 or not all(rules.moves(rules.play(position, move)) for move in moves)
        ):
            return None
        return Puzzle(
            position, [moves[best]], len(moves) + 2 * sum(score > 0 for score in scores) + scores[best]
        )

    def _jump(self, position: Position, moves: Sequence[Move]) -> Puzzle | None:
        """The answer must be best by the rows that pupils count, and also by steps to the goal."""
        rules, board = self._game.rules, self._game.board
        assert isinstance(rules, Halma)
        tip_x, tip_y = board.sites[rules.races[position.turn].tip].coord
        if board.shape == "star" and tip_x:  # rows can be counted only towards the top or bottom
            return None
        offsets = [(abs(x - tip_x), abs(y - tip_y)) for x, y in (site.coord for site in board.sites)]
        if board.shape == "star":
            measures = [dy for _, dy in offsets], [dy + max(dx - dy, 0) // 2 for dx, dy in offsets]
        else:
            measures = [dx + dy for dx, dy in offsets], [max(offset) for offset in offsets]
        best, also = (_clear_best([far[m.path[0]] - far[m.path[-1]] for m in moves], 1) for far in measures)
        if best is None or best != also or len(moves[best].path) < 3:
            return None
        return Puzzle(position, [moves[best]], 100 * len(moves[best].path) + len(moves) // 4)

    def _canonical(self, position: Position) -> tuple[int, ...]:
        """The same for positions that differ only by a symmetry or by who is who."""
        game = self._game
        shift = -position.turn % len(game.players)
        return min(game.rules.image(position, motion, shift).pieces for motion in all_motions(game.board))


def _clear_best(scores: list[int], lead: int) -> int | None:
    first, second = sorted(scores, reverse=True)[:2]
    return scores.index(first) if first - second >= lead else None
