"""How hard a win or a defence is to find.

A puzzle collects points of effort. Up to one point gives one star, two or three points give two stars, and
four or more give three. `effort` counts the points of a win or a defence.

The other tasks count their own points, in their family's tasks.py, because the computer plays to win and its
level says nothing about them:
- The largest catch or jump gets points for the length of the chain or the size of the catch, and for a close
  runner-up.
- A mill gets points for stepping rather than placing, for pairs that cannot be closed, and three for looking
  ahead.
- A safe move gets points for the rows that are left, or for the lines that are harmless on one side.
- A solitaire gets points for the number of jumps.
"""

from boardpress.games.game import Game
from boardpress.play.player import Player
from boardpress.rules.match import Match
from boardpress.rules.model import Move, Position
from boardpress.rules.tasks import Task

GRADES = (1, 2, 3)  # stars
MANY = 25  # with at least so many moves to choose from, looking ahead gets a further point
FEW = 12  # but not with at most so many pieces, which show where to look
LEVELS = (1, 2)  # the levels of the computer that are asked to find the move


def effort(game: Game, position: Position, right: Move, turns: int) -> tuple[int, int]:
    """The points of effort for finding the right move, and the work that rating it took.

    It gets a point for each level of the computer that misses it, two for each turn of looking ahead, one or
    two if wrong moves look better at a glance, and one if it hides among many moves and pieces.
    """
    players = [Player.of(game, level, 0) for level in LEVELS]
    finds = (player.move(Match(game.rules, position)) == right for player in players)
    missed = next((n for n, found in enumerate(finds) if found), len(players))
    ranked = players[0].ranked(position)
    look_better = ranked.index(right)
    is_hidden = turns > 1 and len(ranked) >= MANY and len(game.rules.occupants(position)) > FEW
    tempting = (look_better >= 1) + (look_better >= 3 and game.outcome(game.play(position, right)) is None)
    return missed + 2 * (turns - 1) + tempting + is_hidden, sum(player.work for player in players) // 2


def can_have(task: Task, stars: int) -> bool:
    """Whether a task can give a puzzle of this grade.

    Every level sees a win at once, so that has one star. A longer win has the points for looking ahead.
    """
    if task.best or task.name != "win":
        return True
    return stars == 1 if task.depth == 1 else stars >= stars_for(2 * (task.depth - 1))


def stars_for(effort: int) -> int:
    return min(effort // 2 + 1, 3)
