"""Filling a sheet with puzzles of different ideas.

Two puzzles have the same idea if their task, what each move does, and how the game ends are the same. Among
the puzzles with one number of stars, an idea comes a second time only if there are too few others.

The search counts its work in units of one or two microseconds, and `most_work` is its bound. It also ends
when STALE tries in a row bring no new position.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from itertools import count as numbers
from random import Random
from typing import NamedTuple

from boardpress.budget import Budget, Progress
from boardpress.errors import InputError
from boardpress.games.game import Game
from boardpress.geometry.board import union
from boardpress.messages import Message
from boardpress.options import DEPTH, TASK
from boardpress.puzzles import stars
from boardpress.puzzles.likeness import idea, pattern
from boardpress.puzzles.positions import PLAYOUT_WORK, Playouts, Reached, way_to
from boardpress.puzzles.proof import Prover
from boardpress.puzzles.thinning import thinned
from boardpress.rules.base import Rules
from boardpress.rules.model import Position
from boardpress.rules.tasks import Answer, Task

WORK = 2_500_000  # the bound for one sheet, to which WORK_PER_PUZZLE is added for each puzzle
WORK_PER_PUZZLE = 400_000
PLAIN_COST, DEAREST = 16, 2.5  # a position whose Strategy.cost is higher counts for more, up to so many times
CHOOSY_WORK = 30_000  # after so much work for each puzzle, a sheet need not have all three grades
PATIENT_WORK = 90_000  # after so much, any full sheet will do that starts with one star
FROM_PLAY = 100  # where positions are made up, one try in so many is played: the recipe may not suit a game
STALE = 200  # tries in a row without a new position, after which a game has shown all that it has
DRY = 100  # after so many tries without a puzzle, the other side may be the one to move
MIXED = "mixed"  # in place of a task's name: all that suit the game


class Puzzle(NamedTuple):
    task: Task
    position: Position
    answer: Answer
    difficulty: int  # orders a sheet
    idea: Hashable
    way: tuple[str, ...] = ()  # the moves that lead to it from the start

    @classmethod
    def of(cls, rules: Rules, task: Task, position: Position, answer: Answer, way: Sequence[str]) -> "Puzzle":
        difficulty = 100 * answer.effort + min(len(rules.moves(position)), 99)
        return cls(task, position, answer, difficulty, idea(rules, task, position, answer), tuple(way))

    @property
    def stars(self) -> int:
        return stars.stars_for(self.answer.effort)


class Found(NamedTuple):
    puzzles: list[Puzzle]  # from easy to hard
    example: Puzzle | None  # one more, unless there is none to spare
    exhausted: bool = False  # the search ran out of positions, and not of work


def choose_tasks(game: Game, name: str | None = MIXED, depth: int | None = None) -> list[Task]:
    """The tasks for --task and --depth. Without a name, a depth asks for wins, and no depth for a mix."""
    tasks = [task for task in game.family.tasks.kinds if task.suits(game.rules)]
    name = name or ("win" if depth else MIXED)
    clash = InputError(Message("options-clash", first=TASK.set_to(name), second=DEPTH), "depth")
    if name == MIXED:
        if depth:
            raise clash
        return tasks
    if not (named := [task for task in tasks if task.name == name]):
        choices = ", ".join(sorted({task.name for task in tasks}, reverse=True))
        raise InputError(Message("pack.no-such-task", game=game, task=name, tasks=choices), "task")
    task = next((task for task in named if task.depth == depth), named[0])
    if not has_depth(task) and depth not in (None, 1):
        raise clash
    return [task._replace(depth=depth or task.depth, usual=True)]


def has_depth(task: Task) -> bool:
    return task.name == "win" or task.depth > 1


def work_factor(game: Game) -> float:
    """How many times more work a position of this game takes than a plain one.

    It is capped at DEAREST, because any further cost comes from judging a position, which a proof never does.
    """
    return min(max(game.family.strategy(game.rules).cost / PLAIN_COST, 1), DEAREST)


def most_work(game: Game, count: int) -> int:
    return int((WORK + WORK_PER_PUZZLE * count) / work_factor(game))


def _bulk(puzzle: Puzzle) -> tuple[int, int]:
    """How many pictures its answer takes, and how far its pieces lie apart."""
    sites = union(puzzle.position.pieces)
    return len(puzzle.answer.line), sites.bit_length() - (sites & -sites).bit_length()


def selection(pool: Sequence[Puzzle], count: int, grade: int | None) -> Found:
    """Chooses a sheet from the pool. The grades take turns, and within each the puzzles are kept unlike."""
    left = [puzzle for puzzle in pool if grade in (None, puzzle.stars)]
    example = _example(pool, left, count)
    left = [puzzle for puzzle in left if puzzle is not example]
    chosen: list[Puzzle] = []
    used: Counter[Hashable] = Counter()
    while left and len(chosen) < count:
        best = min(left, key=lambda p: (used[p.stars], p.stars, used[p.idea], used[p.task], not p.task.usual))
        used.update((best.idea, best.stars, best.task))
        chosen.append(best)
        left.remove(best)
    return Found(sorted(chosen, key=lambda puzzle: puzzle.difficulty), example)


def _example(pool: Sequence[Puzzle], wanted: Sequence[Puzzle], count: int) -> Puzzle | None:
    """The simplest puzzle that can be spared, if possible not the only one of its grade or its task."""
    spare = pool if len(wanted) > count else [puzzle for puzzle in pool if puzzle not in wanted]
    plenty = Counter(kind for puzzle in pool for kind in (puzzle.stars, puzzle.task.name))
    return min(
        spare, key=lambda p: (plenty[p.stars] == 1, plenty[p.task.name] == 1, p.stars, _bulk(p)), default=None
    )


@dataclass
class PuzzleSource:
    """The search for one task's puzzles, with the work that it has taken so far."""

    task: Task
    tries: Iterator[Puzzle | None]
    found: int = 0  # puzzles of the grade that was asked for
    spent: int = 0
    is_empty: bool = False  # the game has no more positions for it


class Sifter:
    """Tries one position after another, and pools the puzzles whose first proof is `welcome`."""

    def __init__(self, game: Game, seed: int, welcome: Callable[[Task, Position, Answer], bool]) -> None:
        self.budget = Budget(0)  # each proof is allowed its own work
        self.pool: dict[Hashable, Puzzle] = {}
        self._game = game
        self._rules = game.rules
        self._seed = seed
        self._welcome = welcome
        self._playouts = Playouts(game, seed, self.budget)

    def source(self, task: Task) -> PuzzleSource:
        """Begins a task's search. If the positions run out, a second pass accepts the unwelcome ones too."""
        return PuzzleSource(task, chain(self._sifted(task, picky=True), self._sifted(task, picky=False)))

    def draw(self, source: PuzzleSource) -> Puzzle | None:
        """Makes the source's next try, and pools the puzzle if it gives one."""
        before, puzzle = self.budget.used, None
        try:
            if puzzle := next(source.tries):
                self.pool[pattern(self._rules, puzzle.position)] = puzzle
        except StopIteration:
            source.is_empty = True
        source.spent += self.budget.used - before
        return puzzle

    def _sifted(self, task: Task, picky: bool) -> Iterator[Puzzle | None]:
        """Yields a puzzle or None for each game played. Two from one game would be too much alike."""
        prover, stale, dry = Prover(self._rules, task, self.budget), 0, 0
        seen: set[Position] = set()
        for number in numbers():
            candidates = self._candidates(task, number, any_side=stale > STALE // 10 or dry > DRY)
            new = [one for one in candidates if one.position not in seen]
            stale, dry = 0 if new else stale + 1, dry + 1
            if stale > STALE:
                return
            puzzle, limit = None, self.budget.used + PLAYOUT_WORK
            while new and not puzzle and self.budget.used < limit:
                seen.add((one := new.pop()).position)
                if first := prover.answer(one.position):
                    is_welcome, dry = not picky or self._welcome(task, one.position, first), 0
                    puzzle = self._puzzle(task, prover, one, first) if is_welcome else None
            yield puzzle

    def _candidates(self, task: Task, number: int, any_side: bool) -> list[Reached]:
        rules, rng = self._rules, Random(f"{self._seed}/{task.name}/{task.depth}/{number}")
        self.budget.note(300)
        invent = task.invent
        if invent and (task.best or number % FROM_PLAY < FROM_PLAY - 1):
            made = invent(rules, task, rng)
            return [Reached(made, None)] if made and self._is_legal(made) else []
        played = self._playouts.positions(number // FROM_PLAY if invent else number, task, rng)
        # It is easier always to play the first side, from the near edge.
        firsts = [one for one in played if not one.position.turn]
        return (
            firsts if rules.board.has_pits or (firsts and not any_side and not rules.sides_differ) else played
        )

    def _puzzle(self, task: Task, prover: Prover, found: Reached, first: Answer) -> Puzzle | None:
        rules, (position, way) = self._rules, self._thinned(prover, found, first)
        self.budget.note(500)
        if way is None or pattern(rules, position) in self.pool:
            return None
        if not (answer := first if position == found.position else prover.answer(position)):
            return None
        if not task.best:
            effort, work = stars.effort(self._game, position, answer.line[0], task.depth)
            answer = answer._replace(effort=effort)
            self.budget.note(work)
        return Puzzle.of(rules, task, position, answer, list(map(rules.notation, way)))

    def _thinned(self, prover: Prover, found: Reached, answer: Answer) -> Reached:
        """The position without its needless pieces, if play can reach that. Otherwise it stays as it was."""
        position = found.position
        if self._allows(position):
            position = thinned(self._rules, prover, position, answer, self._allows)
        if position == found.position and found.way is not None:
            return found
        way = way_to(self._rules, position, self.budget)
        return found if way is None else Reached(position, way)

    def _is_legal(self, position: Position) -> bool:
        return not any(self._rules.faults(position)) and self._rules.has_pieces_for(position)

    def _allows(self, position: Position) -> bool:
        self.budget.note(40)
        return self._game.family.tasks.allows(self._rules, position) and self._is_legal(position)


class Finder:
    """Searches for one sheet. `grade` is the number of stars that every puzzle is to have."""

    def __init__(
        self, game: Game, tasks: Sequence[Task], count: int, seed: int, grade: int | None = None
    ) -> None:
        self._game = game
        self._tasks = [task for task in tasks if not grade or stars.can_have(task, grade)]
        if grade == 3:  # which the longest wins are sure to have
            self._tasks = [task._replace(usual=task.usual or task.depth > 2) for task in self._tasks]
        self._grade = grade
        self._count = count
        self._sifter = Sifter(game, seed, self._is_welcome)

    def find(self, progress: Progress | None = None) -> Found:
        """Searches until the sheet is full and varied. It has fewer puzzles if work or positions run out."""
        sifter, count, budget = self._sifter, self._count, self._sifter.budget
        sources = list(map(sifter.source, self._tasks))
        limit, found = most_work(self._game, count), Found([], None)
        while sources and budget.used < limit and not self._is_enough(found, sources):
            source = self._next(sources, found)
            if puzzle := sifter.draw(source):
                source.found += self._grade in (None, puzzle.stars)
                found = selection(list(sifter.pool.values()), count, self._grade)
            sources = [source for source in sources if not source.is_empty]
            if progress:
                progress(min(max(len(found.puzzles), count * budget.used // limit), count - 1), count)
        if progress:
            progress(count, count)
        return found._replace(exhausted=not sources)

    def _is_within(self, work: int) -> bool:
        """Whether the search has so far taken less than this much work for each puzzle and the example."""
        return self._sifter.budget.used < work * (self._count + 1)

    def _next(self, sources: list[PuzzleSource], found: Found) -> PuzzleSource:
        """The source to try next. Tasks share the work at first, and later the most fruitful gets it."""
        usual = [source for source in sources if source.task.usual] or sources
        if self._is_within(PATIENT_WORK):
            wanting = [source for source in usual if source.found <= self._count // 2]
            return min(wanting or usual, key=lambda source: source.spent * (1 + source.found))
        if len(found.puzzles) == self._count and (easy := self._one_star_sources(sources, found)):
            return min(easy, key=lambda source: source.spent)
        offered = usual if self._is_within(2 * PATIENT_WORK) else sources
        return min(offered, key=lambda source: source.spent / (1 + source.found))

    def _one_star_sources(self, sources: list[PuzzleSource], found: Found) -> list[PuzzleSource]:
        """The sources that might give a one-star puzzle to a sheet that still lacks one."""
        lacks = not self._grade and found.puzzles[0].stars > 1 and self._is_within(3 * PATIENT_WORK)
        return [source for source in sources if lacks and stars.can_have(source.task, 1)]

    def _is_enough(self, found: Found, sources: list[PuzzleSource]) -> bool:
        puzzles, count = found.puzzles, self._count
        if len(puzzles) < count or not found.example or self._one_star_sources(sources, found):
            return False
        commonest = max(Counter(puzzle.task for puzzle in puzzles).values())
        has_tasks = 2 * commonest <= count + 1 or sum(source.task.usual for source in sources) < 2
        has_ideas = len({puzzle.idea for puzzle in puzzles}) == count
        levels = Counter(puzzle.stars for puzzle in puzzles)
        has_all = len(levels) == min(count, 3) or not self._is_within(CHOOSY_WORK)
        has_stars = bool(self._grade) or (has_all and 2 * levels[1] <= count + 1)
        is_varied = has_tasks and has_ideas and has_stars
        return is_varied or not self._is_within(PATIENT_WORK)

    def _is_welcome(self, task: Task, position: Position, answer: Answer) -> bool:
        """Whether the sheet has a use for this puzzle. If not, the same game may offer a better one."""
        pool, likely = self._sifter.pool.values(), stars.stars_for(answer.effort)
        if task.best and self._grade:
            if likely != self._grade and pool:  # the first may be the example
                return False
        elif (
            task.best
            and self._is_within(CHOOSY_WORK)
            and sum(p.stars == likely for p in pool) > self._count // 3
        ):
            return False
        rough = idea(self._game.rules, task, position, answer)
        return not (self._is_within(PATIENT_WORK) and any(puzzle.idea == rough for puzzle in pool))
