"""A model game, replayed by the engine: its moments, which of them matter most, and what is true of each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

from boardpress.games.game import Game
from boardpress.messages import Message, entry
from boardpress.rules.base import QUIET_MOVES
from boardpress.rules.effects import Crown
from boardpress.rules.match import STOPS, Match
from boardpress.rules.model import Move, Outcome, Position
from boardpress.rules.shown import Shown

SHORT_STRETCH = 15  # moves


def _say(key: str, **facts: object) -> Message:
    return Message(f"labels.model.{key}", **facts)


def consequences(shown: Shown[Any]) -> Iterator[Message]:
    """What a move brings about."""
    if len(shown.rules.players) == 1:
        yield _say("left", n=shown.rules.counts(shown.after)[0])
    elif shown.board.has_pits:
        if seeds := _stored(shown):
            yield _say("stored", n=seeds)
    elif shown.taken:
        yield _say("sticks-taken" if shown.board.is_tallied else "taken", n=shown.taken)
    elif shown.turned:
        yield _say("closed" if shown.board.is_dotted else "turned", n=shown.turned)
    elif len(shown.legs) > 1 and all(leg.via for leg in shown.legs):
        yield _say("jumps", n=len(shown.legs))
    if shown.story.of(Crown):
        yield _say("crowned")


def _stored(shown: Shown[Any]) -> int:
    assert shown.move
    return int(shown.rules.winnings(shown.before, shown.move))


@dataclass(frozen=True)
class ModelGame:
    """Moves are counted from 0 here, and from 1 on the page."""

    game: Game
    moves: tuple[Shown[Any], ...]
    outcome: Outcome

    @classmethod
    def of(cls, game: Game, names: Sequence[str]) -> "ModelGame | None":
        """None unless the moves make one whole game."""
        match = Match(game.rules)
        for name in names:
            move = next((move for move in match.moves if game.notation(move) == name), None)
            if move is None:
                return None
            match.play(move)
        shown = (Shown.of(game.rules, *played) for played in zip(match.positions, match.history))
        return cls(game, tuple(shown), match.outcome) if names and match.outcome else None

    def side(self, n: int) -> Message | None:
        """Whoever plays alone needs no name."""
        return self.game.rules.side(self.moves[n].before.turn) if len(self.game.players) > 1 else None

    def name(self, n: int, lang: str) -> str:
        move = self.moves[n].move
        return self.game.notation(move) if move and move.path else _say("pass").text(lang)

    def moments(self, count: int) -> list[int]:
        """The first move, the last, and the most telling one of each stretch between them."""
        last = len(self.moves) - 1
        if count > last:
            return list(range(last + 1))
        cuts = [1 + (last - 1) * n // (count - 2) for n in range(count - 1)]
        return [0, *(self._most_telling(*stretch) for stretch in pairwise(cuts)), last]

    def note(self, n: int) -> list[Message]:
        """What the move brings about."""
        if n == len(self.moves) - 1:
            return list(self._ending())
        if n == self._decisive:
            loser = (self.moves[n].before.turn + 1) % len(self.game.players)
            return [_say("decisive", side=self.game.rules.side(loser))]
        shown = self.moves[n]
        again = len(self.game.players) > 1 and shown.after.turn == shown.before.turn
        return [*consequences(shown), *([_say("again")] if again else [])]

    def _most_telling(self, start: int, stop: int) -> int:
        """Among equals, the one nearest the middle. A long stretch has more to show than its very end."""
        if self._decisive is not None and start <= self._decisive < stop <= start + SHORT_STRETCH:
            return self._decisive
        return max(range(start, stop), key=lambda n: (self._weight(n), -abs(2 * n - start - stop)))

    def _weight(self, n: int) -> int:
        shown = self.moves[n]
        if not shown.path:
            return -1
        won = _stored(shown) if shown.board.has_pits else shown.taken + shown.turned
        return 2 * won + 3 * len(shown.story.of(Crown)) + max(len(shown.legs) - 1, 0)

    def _ending(self) -> Iterator[Message]:
        rules, (winner, reason), last = self.game.rules, self.outcome, self.moves[-1]
        if len(rules.players) == 1:
            yield from consequences(last)
            yield _say("solved" if winner else "unsolved")
            return
        key = reason.replace(" ", "-")
        if self._is_counted:
            yield _say("count", score=" : ".join(map(str, sorted(rules.scores(last.after), reverse=True))))
        elif entry("en", f"labels.model.endings.{key}"):
            yield _say(f"endings.{key}")
        elif winner:
            how = self.game.family.say(f"endings.{key}")
            yield _say("winner-by", side=rules.side(rules.players.index(winner)), how=how)
            return
        yield _say("winner", side=rules.side(rules.players.index(winner))) if winner else _say("draw")

    @property
    def _is_counted(self) -> bool:
        return self.outcome.reason.startswith(("most ", "longest "))

    @cached_property
    def _decisive(self) -> int | None:
        """The winner's last move but one, if every answer to it loses at once."""
        rules, moves = self.game.rules, self.moves
        # In so short a game, only a repetition could stop play first.
        if not 3 <= len(moves) < 2 * QUIET_MOVES or self._is_counted or self.outcome.reason in STOPS:
            return None
        threat, answer, end = (shown.before for shown in moves[-3:])
        if rules.players[threat.turn] != self.outcome.winner or not threat.turn == end.turn != answer.turn:
            return None
        earlier = {shown.before for shown in moves}
        winning: list[Move] = []
        for after in (rules.play(answer, move) for move in rules.moves(answer)):
            repeats = after != end and after in earlier
            if repeats or after.turn != threat.turn or not self._wins_at_once(after, winning):
                return None
        return len(moves) - 3

    def _wins_at_once(self, position: Position, winning: list[Move]) -> bool:
        """`winning` gathers the moves that won elsewhere, to be tried first."""
        rules = self.game.rules
        for move in sorted(rules.moves(position), key=lambda move: move not in winning):
            outcome = rules.outcome(rules.play(position, move))
            if outcome and outcome.winner == self.outcome.winner:
                winning += [] if move in winning else [move]
                return True
        return False
