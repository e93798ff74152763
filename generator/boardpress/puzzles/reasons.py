"""Why an answer is right, in one sentence. Each is chosen only after the engine has checked its claim."""

from collections.abc import Container, Iterable

from boardpress.budget import SECOND, Budget
from boardpress.games.game import Game
from boardpress.messages import Message, entry
from boardpress.puzzles.finder import Puzzle
from boardpress.puzzles.likeness import played, row_lengths
from boardpress.puzzles.proof import handed_over
from boardpress.puzzles.search import WinSearch
from boardpress.rules.base import Rules
from boardpress.rules.model import Move, Outcome, Position

STUCK = "no move"


def reason(game: Game, puzzle: Puzzle) -> Message:
    position, answer = puzzle.position, puzzle.answer
    if answer.why:
        return answer.why
    if game.board.is_tallied:
        return _sticks(game.rules, game.play(position, answer.line[0]))
    if answer.threat:
        end = game.play(handed_over(game.rules, position), answer.threat)
        return Message("reasons.defend", end=_ending(game, "threat", end))
    return _win(game, puzzle)


def _ending(game: Game, table: str, end: Position) -> Message:
    """How a game has been won, in its family's own words if it has any."""
    outcome = game.outcome(end)
    is_told = outcome and (outcome.reason != STUCK or outcome.winner != game.players[end.turn])
    name = outcome.reason.replace(" ", "-") if outcome and is_told else "other"
    keys = (f"reasons.{table}.{key}" for key in (f"{name}-{game.family.name}", name, "other"))
    return Message(next(key for key in keys if entry("en", key)))


def _win(game: Game, puzzle: Puzzle) -> Message:
    rules, me, depth = game.rules, puzzle.position.turn, puzzle.task.depth
    steps = played(rules, puzzle.position, puzzle.answer.line)
    after, end, outcome = steps[0].after, steps[-1].after, steps[-1].outcome
    assert outcome
    if entry("en", counted := f"reasons.ahead.{outcome.reason.replace(' ', '-')}"):
        scores = rules.scores(end)
        return Message("reasons.count", later=depth > 1, end=Message(counted), n=scores[me], m=scores[1 - me])
    ending = _ending(game, "won", end)
    if depth == 1:
        return Message("reasons.at-once", end=ending)
    has_reply = len(game.players) == 2 and after.turn != me
    if has_reply and depth == 2 and (found := _in_two(rules, after, outcome, ending)):
        return found
    if has_reply and depth == 3 and _winning(rules, handed_over(rules, after)):
        return Message("reasons.forcing")
    return Message("reasons.anyhow", n=depth - 1)


def _winning(rules: Rules, position: Position, places: Container[int] | None = None) -> dict[Move, Outcome]:
    """The moves that win at once, or only those of them that end on these sites."""
    moves = [m for m in rules.moves(position) if places is None or (m.path and m.path[-1] in places)]
    ends = {move: rules.outcome(rules.play(position, move)) for move in moves}
    return {move: end for move, end in ends.items() if end and end.winner == rules.players[position.turn]}


def _places(moves: Iterable[Move]) -> set[int]:
    return {move.path[-1] for move in moves if move.path}


def _in_two(rules: Rules, after: Position, outcome: Outcome, ending: Message) -> Message | None:
    """Explains what leaves the other side without a defence against a win in two, if a sentence fits."""
    replies = {reply: rules.play(after, reply) for reply in rules.moves(after)}
    is_capture = all(reply.taken for reply in replies)
    has_choice = len(replies) > 1 and not is_capture
    if has_choice and (found := _by_threats(rules, after, list(replies.values()))):
        return found
    if not all(outcome in _winning(rules, position).values() for position in replies.values()):
        return None
    kind = "every-reply" if has_choice else "must-capture" if is_capture else "only-reply"
    return Message(f"reasons.{kind}", end=ending)


def _by_threats(rules: Rules, after: Position, replies: list[Position]) -> Message | None:
    """Explains a win by a fork, or by a threat whose every defence opens another way to win."""
    threats = _winning(rules, handed_over(rules, after))
    if not threats or any(end.reason == STUCK for end in threats.values()):  # which happens at no one place
        return None
    places = _places(threats)
    left = {position: _winning(rules, position, places) for position in replies}
    if len(places) > 1 and all(left.values()):
        return Message("reasons.fork", n=len(places), many=len(places) > 2)
    stopped = [position for position in replies if not threats.keys() & left[position].keys()]
    if stopped and all(_places(_winning(rules, position)) - places for position in stopped):
        return Message("reasons.elsewhere")
    return None


def _sticks(rules: Rules, after: Position) -> Message:
    """What the winning move leaves, and how to go on from there."""
    rows = row_lengths(rules, after)
    if not rows:
        return Message("reasons.last-stick")
    if max(rows) == 1:
        return Message("reasons.singles", n=len(rows), yours=len(rows) % 2 == 0)
    replies = (rules.play(after, reply) for reply in rules.moves(after))
    left = [{row_lengths(rules, end) for end in _keeping_the_win(rules, position)} for position in replies]
    if len(rows) == 1 and (common := set.intersection(*left)):
        return Message("reasons.leave", n=rows[0], m=sum(max(common)), more=any(common))
    if not all(any(_is_pair(one) or max(one, default=1) == 1 for one in ends) for ends in left):
        return Message("reasons.rows", rows=rows)
    if _is_pair(rows):
        return Message("reasons.pair", yours=any(() in ends for ends in left))
    return Message("reasons.to-a-pair", rows=rows)


def _is_pair(rows: tuple[int, ...]) -> bool:
    return len(rows) == 2 and rows[0] == rows[1]


def _keeping_the_win(rules: Rules, position: Position) -> list[Position]:
    """The positions after the mover's winning moves. No game lasts more turns than it has sticks."""
    search, turns = WinSearch(rules, position.turn, Budget(10 * SECOND)), len(rules.board.sites)
    moves = (move for move in rules.moves(position) if search.wins_by(position, move, turns, late=True))
    return [rules.play(position, move) for move in moves]
