"""The long search that fills a game's bank."""

from collections import Counter
from collections.abc import Hashable

from boardpress.games.game import Game
from boardpress.puzzles.finder import Found, Puzzle, PuzzleSource, Sifter, choose_tasks, work_factor
from boardpress.puzzles.positions import clutter
from boardpress.puzzles.stars import GRADES, can_have, stars_for
from boardpress.rules.model import Position
from boardpress.rules.tasks import Answer, Task

PER_GRADE = 15  # puzzles that are kept
PLENTY = 40  # puzzles of one task and grade are enough to choose from
WORK = 12_000_000  # for the usual tasks
LAST_WORK, LAST_PROOFS = 60_000_000, 40  # for any task while a grade is short: whichever is more
# In pieces on the board, what speaks against a puzzle: each one kept of its idea and of its task,
# a move for the far side, and a task that is not usual.
SAME_IDEA, SAME_TASK, FAR_SIDE, UNUSUAL = 3, 2, 6, 100


class Collector:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._sifter = Sifter(game, 0, self._is_welcome)
        self._sources = list(map(self._sifter.source, choose_tasks(game)))
        self._tally = Counter[tuple[Task, int]]()

    def collect(self) -> Found:
        """The clearest puzzles of each grade. They are `exhausted` if the game has no others."""
        most = max([LAST_WORK, *(LAST_PROOFS * source.task.work for source in self._sources)])
        while sources := self._useful(WORK / work_factor(self._game), most):
            if puzzle := self._sifter.draw(min(sources, key=lambda source: source.spent)):
                self._tally[puzzle.task, puzzle.stars] += 1
        kept = [puzzle for grade in GRADES for puzzle in self._clearest(grade)]
        is_all = len(kept) == len(self._sifter.pool) and all(source.is_empty for source in self._sources)
        return Found(kept, None, is_all)

    def _useful(self, work: float, most: int) -> list[PuzzleSource]:
        """The sources that are still worth drawing from. The search ends when there are none."""
        used, sources = self._sifter.budget.used, [one for one in self._sources if not one.is_empty]
        usual = [one for one in sources if one.task.usual and any(self._wants(one.task, n) for n in GRADES)]
        if used < work and usual:
            return usual
        short = [n for n in GRADES if sum(self._tally[one.task, n] for one in self._sources) < PER_GRADE]
        return [one for one in sources if used < most and any(can_have(one.task, n) for n in short)]

    def _wants(self, task: Task, grade: int) -> bool:
        return can_have(task, grade) and self._tally[task, grade] < PLENTY

    def _is_welcome(self, task: Task, position: Position, answer: Answer) -> bool:
        """Refuses a grade that has plenty. A win or a defence always passes: it is rated only later."""
        return not task.best or self._wants(task, stars_for(answer.effort))

    def _clearest(self, grade: int) -> list[Puzzle]:
        rules, used = self._game.rules, Counter[Hashable]()

        def drawbacks(puzzle: Puzzle) -> float:
            repeats = SAME_IDEA * used[puzzle.idea] + SAME_TASK * used[puzzle.task]
            is_far = puzzle.position.turn > 0 and not rules.sides_differ
            oddities = FAR_SIDE * is_far + UNUSUAL * (not puzzle.task.usual)
            return clutter(rules, puzzle.position, len(puzzle.way)) + repeats + oddities

        left = [puzzle for puzzle in self._sifter.pool.values() if puzzle.stars == grade]
        kept: list[Puzzle] = []
        while left and len(kept) < PER_GRADE:
            kept.append(best := min(left, key=drawbacks))
            left.remove(best)
            used.update((best.idea, best.task))
        return kept
