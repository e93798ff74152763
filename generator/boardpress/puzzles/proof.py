"""Whether a position is a puzzle of some task: it has exactly one right move.

A puzzle offers at least three legal moves to choose from. Two are enough for chains of captures, in
solitaires, for Snake's wins, and on tiny boards.

A win must hold against any defence, and no other move may win sooner. A defence stops a win that is
threatened at once. Where the other side then has at most MOST_REPLIES moves, it must have no win in two
either. A position is not used if its answer depends on whether a win on the opponent's reply counts.

An answer shows a win against the best defence. That is the one that lasts longest, and among those the one
that stops the plainest threat.
"""

from boardpress.budget import Budget, Spent
from boardpress.puzzles.search import WinSearch, cost
from boardpress.rules.base import Rules
from boardpress.rules.model import Move, Position
from boardpress.rules.tasks import Answer, Task

TINY = 12  # on so few sites, two moves to choose from make a puzzle
MOST_REPLIES = 70  # against at most so many replies, a defence must also hold for a second turn


def handed_over(rules: Rules, position: Position) -> Position:
    """The same position with the other side to move."""
    return rules.position(rules.cells(position), 1 - position.turn, rules.hand(position) or None)


class Prover:
    def __init__(self, rules: Rules, task: Task, budget: Budget) -> None:
        self._rules = rules
        self._task = task
        self._budget = budget
        is_tiny = rules.playable.bit_count() <= TINY and not rules.board.has_pits
        self._choices = 2 if is_tiny else task.choices

    def answer(self, position: Position) -> Answer | None:
        """The one right move with its whole line.

        None if there is no such move, or the proof takes too long.
        """
        return self._proved(position, None)

    def still_holds(self, position: Position, answer: Answer) -> bool:
        """Whether the answer's move is still the only right one in this changed position."""
        found = self._proved(position, answer.line[0])
        return found is not None and (found.line[0], found.kept) == (answer.line[0], answer.kept)

    def still_works(self, position: Position, answer: Answer) -> bool:
        """The quick half of a proof: the move does its job, though others may do so too."""
        rules, right = self._rules, answer.line[0]
        if self._task.best:
            return self.still_holds(position, answer)
        self._budget.allow(self._task.work)
        self._budget.note(60)
        if answer.threat:
            position = handed_over(rules, position)
        search, move = WinSearch(rules, position.turn, self._budget), answer.threat or right
        try:
            return move in rules.moves(position) and search.wins_by(position, move, self._task.depth, False)
        except Spent:
            return False

    def _proved(self, position: Position, expected: Move | None) -> Answer | None:
        rules, task = self._rules, self._task
        moves = rules.moves(position)
        self._budget.allow(task.work)
        self._budget.note(40 + (12 if task.best else 1) * len(moves))
        if len(moves) < self._choices or (expected and expected not in moves):
            return None
        if task.best:
            return task.best(rules, position)
        try:
            return (self._defence if task.name == "defend" else self._win)(position, expected)
        except Spent:
            return None

    def _win(self, position: Position, expected: Move | None) -> Answer | None:
        search, turns = WinSearch(self._rules, position.turn, self._budget), self._task.depth
        if not (first := search.only_move(position, turns, expected)):
            return None
        return Answer((first,) if expected else search.line(position, first, turns))

    def _defence(self, position: Position, expected: Move | None) -> Answer | None:
        """The other side threatens to win at once. One move stops that, without ending the game itself."""
        rules = self._rules
        search, theirs = WinSearch(rules, 1 - position.turn, self._budget), handed_over(rules, position)
        threats = rules.moves(theirs)
        self._budget.spend(len(threats) * cost(len(threats)))
        threat = next((move for move in threats if search.wins_by(theirs, move, 1, late=False)), None)
        if not threat:
            return None
        saving = (move for move in rules.moves(position) if not search.wins_by(position, move, 1, late=False))
        first = next(saving, None)
        if not first or expected not in (None, first) or next(saving, None):
            return None
        replies = len(rules.moves(rules.play(position, first)))
        if not replies or search.wins_by(position, first, 2 if replies <= MOST_REPLIES else 1, late=True):
            return None
        return Answer((first,), threat=threat)
