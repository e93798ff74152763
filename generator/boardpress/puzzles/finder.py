"""Filling a sheet with puzzles of different ideas."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count as numbers
from random import Random
from typing import NamedTuple

from boardpress.budget import Budget, Progress
from boardpress.errors import InputError, WorkLimitError
from boardpress.games.game import Game
from boardpress.geometry.board import union
from boardpress.messages import Message
from boardpress.options import DEPTH, TASK
from boardpress.puzzles import stars
from boardpress.puzzles.likeness import idea, pattern
from boardpress.puzzles.proof import Prover
from boardpress.puzzles.search import cost
from boardpress.puzzles.thinning import thinned
from boardpress.rules.match import Match
from boardpress.rules.model import Position
from boardpress.rules.tasks import Answer, Task

WORK = 2_500_000  # the bound for one sheet, and so much more for each puzzle:
WORK_PER_PUZZLE = 400_000
PLAIN_COST, DEAREST = 16, 2.5  # a position whose Strategy.cost is higher counts for more, up to so many times
CHOOSY_WORK = 30_000  # for each puzzle, after which a sheet need not have all numbers of stars
PATIENT_WORK = 90_000  # and after which any full sheet will do
PLAYOUT_WORK = 150_000
FROM_PLAY = 100  # one try in so many, where a family invents positions: an own game may not suit its recipe
STALE = 200  # tries in a row without a new position, after which a game has shown all that it has
MIXED = "mixed"  # in place of a task's name: all that suit the game


class Puzzle(NamedTuple):
    task: Task
    position: Position
    answer: Answer
    difficulty: int  # orders a sheet
    idea: Hashable

    @property
    def stars(self) -> int:
        return stars.stars_for(self.answer.effort)


class Found(NamedTuple):
    puzzles: list[Puzzle]  # from easy to hard
    example: Puzzle | None  # one more, unless there is none to spare
    exhausted: bool = False  # the search ran out of positions, and not of work


def choose_tasks(game: Game, name: str | None = MIXED, depth: int | None = None) -> list[Task]:
    """Without a name it is a win if there is a depth, or else a mix."""
    tasks = [task for task in game.family.tasks.kinds if task.suits(game.rules)]
    name = name or ("win" if depth else MIXED)
    clash = InputError(Message("options-clash", first=TASK.set_to(name), second=DEPTH), "depth")
    if name == MIXED:
        if depth:
            raise clash
        return tasks
    if not (task := next((task for task in tasks if task.name == name), None)):
        choices = ", ".join(sorted({task.name for task in tasks}, reverse=True))
        raise InputError(Message("pack.no-such-task", game=game, task=name, tasks=choices), "task")
    if not has_depth(task) and depth not in (None, 1):
        raise clash
    return [task._replace(depth=depth or task.depth, usual=True)]


def has_depth(task: Task) -> bool:
    return task.name == "win" or task.depth > 1


def most_work(game: Game, count: int) -> int:
    """Beyond DEAREST, a position's cost is that of judging it, which a proof never does."""
    price = min(max(game.family.strategy(game.rules).cost / PLAIN_COST, 1), DEAREST)
    return int((WORK + WORK_PER_PUZZLE * count) / price)


@dataclass
class _Source:
    task: Task
    tries: Iterator[Puzzle | None]
    found: int = 0  # of the wished stars
    spent: int = 0


def _bulk(puzzle: Puzzle) -> tuple[int, int]:
    """How many pictures its answer takes, and how far its pieces lie apart."""
    sites = union(puzzle.position.pieces)
    return len(puzzle.answer.line), sites.bit_length() - (sites & -sites).bit_length()


def _selection(pool: list[Puzzle], count: int, wished: int | None) -> Found:
    """The example is the simplest that can be spared. The others are as unlike as can be."""
    left = [puzzle for puzzle in pool if wished in (None, puzzle.stars)]
    spare = pool if len(left) > count else [puzzle for puzzle in pool if puzzle not in left]
    plenty = Counter(puzzle.task.name for puzzle in pool)
    example = min(spare, key=lambda p: (plenty[p.task.name] == 1, p.stars, _bulk(p)), default=None)
    left = [puzzle for puzzle in left if puzzle is not example]
    chosen: list[Puzzle] = []
    used: Counter[Hashable] = Counter()
    while left and len(chosen) < count:
        best = min(left, key=lambda p: (used[p.idea], used[p.stars] + 2 * used[p.task], not p.task.usual))
        used.update((best.idea, best.stars, best.task))
        chosen.append(best)
        left.remove(best)
    return Found(sorted(chosen, key=lambda puzzle: puzzle.difficulty), example)


class Finder:
    """`wished` is the number of stars that every puzzle is to have."""

    def __init__(
        self, game: Game, tasks: Sequence[Task], count: int, seed: int, wished: int | None = None
    ) -> None:
        self._game = game
        self._rules = game.rules
        self._tasks = [task for task in tasks if not wished or stars.can_have(task, wished)]
        if wished == 3:  # which the longest wins are sure to have
            self._tasks = [task._replace(usual=task.usual or task.depth > 2) for task in self._tasks]
        self._seed = seed
        self._wished = wished
        self._budget = Budget(0)  # each proof is allowed its own work
        self._count = count
        self._games: list[list[Position]] = []
        self._pool: dict[Hashable, Puzzle] = {}

    def find(self, progress: Progress | None = None) -> Found:
        """Fewer puzzles than were asked for, if the work or the game runs out."""
        sources, count = [_Source(task, self._tries(task)) for task in self._tasks], self._count
        limit, found = most_work(self._game, count), Found([], None)
        while sources and self._budget.used < limit and not self._is_enough(found, sources):
            source, before = self._next(sources), self._budget.used
            try:
                if puzzle := next(source.tries):
                    self._pool[pattern(self._rules, puzzle.position)] = puzzle
                    source.found += self._wished in (None, puzzle.stars)
                    found = _selection(list(self._pool.values()), count, self._wished)
            except StopIteration:
                sources.remove(source)
            source.spent += self._budget.used - before
            if progress:
                progress(min(max(len(found.puzzles), count * self._budget.used // limit), count - 1), count)
        if progress:
            progress(count, count)
        return found._replace(exhausted=not sources)

    def _is_within(self, work: int) -> bool:
        return self._budget.used < work * (self._count + 1)

    def _next(self, sources: list[_Source]) -> _Source:
        """Tasks share the work until each has its part of the sheet. Then the most fruitful gets it."""
        usual = [source for source in sources if source.task.usual] or sources
        if self._is_within(PATIENT_WORK):
            wanting = [source for source in usual if source.found <= self._count // 2]
            return min(wanting or usual, key=lambda source: source.spent * (1 + source.found))
        offered = usual if self._is_within(2 * PATIENT_WORK) else sources
        return min(offered, key=lambda source: source.spent / (1 + source.found))

    def _is_enough(self, found: Found, sources: list[_Source]) -> bool:
        puzzles, count = found.puzzles, self._count
        if len(puzzles) < count or not found.example:
            return False
        commonest = max(Counter(puzzle.task for puzzle in puzzles).values())
        has_tasks = 2 * commonest <= count + 1 or sum(source.task.usual for source in sources) < 2
        has_ideas = len({puzzle.idea for puzzle in puzzles}) == count
        levels = Counter(puzzle.stars for puzzle in puzzles)
        has_all = len(levels) == min(count, 3) or not self._is_within(CHOOSY_WORK)
        has_stars = bool(self._wished) or (has_all and 2 * levels[1] <= count + 1)
        is_varied = has_tasks and has_ideas and has_stars
        return is_varied or not self._is_within(PATIENT_WORK)

    def _tries(self, task: Task) -> Iterator[Puzzle | None]:
        """A game that runs out of positions is gone through again, for those that were passed over."""
        yield from self._sifted(task, picky=True)
        yield from self._sifted(task, picky=False)

    def _sifted(self, task: Task, picky: bool) -> Iterator[Puzzle | None]:
        """One result for each game played. No game gives two puzzles, which would be near twins."""
        prover, stale = Prover(self._rules, task, self._budget), 0
        seen: set[Position] = set()
        for number in numbers():
            new = [position for position in self._candidates(task, number, stale) if position not in seen]
            stale = 0 if new else stale + 1
            if stale > STALE:
                return
            puzzle, limit = None, self._budget.used + PLAYOUT_WORK
            while new and not puzzle and self._budget.used < limit:
                seen.add(position := new.pop())
                puzzle = self._puzzle(task, prover, position, picky)
            yield puzzle

    def _candidates(self, task: Task, number: int, stale: int) -> list[Position]:
        rules, rng = self._rules, Random(f"{self._seed}/{task.name}/{task.depth}/{number}")
        self._budget.note(300)
        invent = task.invent
        if invent and (task.best or number % FROM_PLAY < FROM_PLAY - 1):
            made = invent(rules, task, rng)
            return [made] if made and self._is_legal(made) else []
        positions = self._played(number // FROM_PLAY if invent else number)
        if task.best:  # the opening is alike in every game
            positions = positions[len(positions) // 8 :]
        else:
            positions = positions[-(len(rules.players) * (task.depth + 4)) :]
        rng.shuffle(positions)
        # It is easier always to play the first side, from the near edge. Hands would need a second picture.
        any_side = rules.sides_differ or stale > STALE // 10 or not self._is_within(2 * PATIENT_WORK)
        any_side = any_side and not rules.board.has_pits
        return [p for p in positions if (any_side or not p.turn) and not any(rules.hand(p))]

    def _played(self, number: int) -> list[Position]:
        while len(self._games) <= number:
            match, rng = Match(self._rules), Random(f"{self._seed}/{len(self._games)}")
            limit = self._budget.used + PLAYOUT_WORK
            try:
                while match.moves and self._budget.used < limit:
                    self._budget.note(2 * cost(len(match.moves)))
                    match.play(self._rules.choose(match.position, match.moves, rng))
            except WorkLimitError:  # what was played until then is still of use
                self._budget.note(limit - self._budget.used)
            self._games.append(match.positions)
        return self._games[number]

    def _is_legal(self, position: Position) -> bool:
        return not any(self._rules.faults(position)) and self._rules.has_pieces_for(position)

    def _puzzle(self, task: Task, prover: Prover, position: Position, picky: bool) -> Puzzle | None:
        rules, first = self._rules, prover.answer(position)
        if not first or (picky and not self._is_welcome(task, position, first)):
            return None
        allowed = partial(self._allows, task)
        if allowed(position):
            position = thinned(rules, prover, position, first, allowed)
        self._budget.note(500)
        if pattern(rules, position) in self._pool or not (answer := prover.answer(position)):
            return None
        if not task.best:
            effort, work = stars.effort(self._game, position, answer.line[0], task.depth)
            answer = answer._replace(effort=effort)
            self._budget.note(work)
        difficulty = 100 * answer.effort + min(len(rules.moves(position)), 99)
        return Puzzle(task, position, answer, difficulty, idea(rules, task, position, answer))

    def _is_welcome(self, task: Task, position: Position, answer: Answer) -> bool:
        """Thinning is the costly part, so it is not spent on what the sheet has no use for."""
        pool, likely = self._pool.values(), stars.stars_for(answer.effort)
        if task.best and self._wished:
            if likely != self._wished and pool:  # the first may be the example
                return False
        elif (
            task.best
            and self._is_within(CHOOSY_WORK)
            and sum(p.stars == likely for p in pool) > self._count // 3
        ):
            return False
        rough = idea(self._rules, task, position, answer)
        return not (self._is_within(PATIENT_WORK) and any(puzzle.idea == rough for puzzle in pool))

    def _allows(self, task: Task, position: Position) -> bool:
        self._budget.note(40)
        allows = self._game.family.tasks.allows
        return self._is_legal(position) and (task.excerpt or allows(self._rules, position))
