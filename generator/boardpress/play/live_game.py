"""A game in progress, with a person or the computer in each seat. It is rebuilt from its moves and clicks."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Any

from boardpress.budget import SECOND
from boardpress.errors import InputError
from boardpress.games.game import Game
from boardpress.messages import Message, excerpt
from boardpress.play.oracle import Oracle
from boardpress.play.player import Player
from boardpress.play.steps import Step, Steps
from boardpress.rules.match import Match
from boardpress.rules.model import Move, Position
from boardpress.rules.shown import Shown

PERSON = 0  # any other seat is the computer's level
PERFECT = 5  # a seat that plays a proved move, wherever it finds one
HINT_LEVEL, BEST_LEVEL = 3, 4


class LiveGame:
    def __init__(
        self,
        game: Game,
        seats: Sequence[int],
        seed: int = 1,
        moves: Sequence[str] = (),
        clicks: Sequence[str] = (),
        start: Position | None = None,
    ) -> None:
        """Raises InputError for a move or a click that the rules do not allow."""
        self.game, self.seats, self.seed, self.start = game, tuple(seats), seed, start
        self.match = Match(game.rules, start)
        for number, name in enumerate(moves, 1):
            if not self.match.moves:
                raise InputError(Message("play.errors.too-late", n=number, move=excerpt(name)), "moves")
            if (move := _named(game, self.match.position, name)) is None:
                raise InputError(Message("play.errors.move", n=number, move=excerpt(name)), "moves")
            self.match.play(move)
        for name in clicks:
            if name in self.steps.offers:
                self.steps.click(name)
                if self.steps.move is None:
                    continue
            raise InputError(Message("play.errors.click", click=excerpt(name)), "clicks")
        if self.is_computers_turn and clicks:  # it has taken over in the middle of a move
            self.steps.restart()

    @cached_property
    def steps(self) -> Steps:
        return Steps(self.game.rules, self.match.position, self.match.moves)

    @property
    def moves(self) -> list[str]:
        return [self.game.notation(move) for move in self.match.history]

    @property
    def is_computers_turn(self) -> bool:
        return bool(self.match.moves) and self.seats[self.match.position.turn] != PERSON

    @property
    def is_persons_turn(self) -> bool:
        return bool(self.match.moves) and not self.is_computers_turn

    def shown(self, n: int) -> Shown[Any]:
        return Shown.of(self.game.rules, self.match.positions[n], self.match.history[n])

    def offers(self) -> dict[str, Step]:
        """The clicks that lead on."""
        if not self.is_persons_turn:
            return {}
        return self._copies() | {name: offer.step for name, offer in self.steps.offers.items()}

    def _copies(self) -> dict[str, Step]:
        """Where pieces multiply and never step, a picked piece may be led to the place of its copy."""
        steps, board = self.steps, self.game.board
        paths = [move.path for move in self.match.moves] if steps.is_holding else []
        if not paths or any(len(path) > 1 and board.neighbours[path[0]] >> path[1] & 1 for path in paths):
            return {}
        near = board.neighbours[steps.trail[0]]
        sites = (path[0] for path in paths if len(path) == 1 and near >> path[0] & 1)
        return {board.sites[site].name: Step("place", site) for site in sites}

    def click(self, name: str) -> bool:
        """False if it is not allowed. A picked piece can be put back, or changed for another."""
        if not self.is_persons_turn:
            return False
        steps = self.steps
        if name not in steps.offers:
            if not steps.is_holding:
                return False
            (held,) = steps.clicks
            movers = {self.game.board.sites[m.path[0]].name for m in self.match.moves if len(m.path) > 1}
            if name not in (*movers, *self._copies()):
                return False
            steps.restart()
            if name == held:
                return True
        steps.click(name)
        if steps.move is not None:
            self.play(steps.move)
        return True

    def play(self, move: Move) -> None:
        self.match.play(move)
        self.__dict__.pop("steps", None)

    def best(self) -> Move:
        """The computer's move in its own seat, and a hint in a person's."""
        level = self.seats[self.match.position.turn] or HINT_LEVEL
        proved = _oracle(self.game).best(self.match.position) if level == PERFECT else None
        return proved or Player.of(self.game, min(level, BEST_LEVEL), self.seed).move(self.match)

    @property
    def has_guessed(self) -> bool:
        """The last move of a perfect seat was not proved."""
        own = [position for position in self.match.positions if self.seats[position.turn] == PERFECT]
        return bool(own) and not _oracle(self.game).verdict(own[-1])

    @property
    def can_undo(self) -> bool:
        return bool(self.steps.clicks or self._chosen())

    def undone(self) -> "LiveGame":
        """One click back, or else back to the last move that a person chose."""
        clicks = self.steps.clicks
        moves = self.moves if clicks else self.moves[: self._chosen()[-1]]
        return LiveGame(self.game, self.seats, self.seed, moves, clicks[:-1], self.start)

    def _chosen(self) -> list[int]:
        """Where only the computer plays, every move counts."""
        watched = PERSON not in self.seats
        played = enumerate(zip(self.match.positions, self.match.history))
        return [n for n, (at, move) in played if watched or (self.seats[at.turn] == PERSON and move.path)]


@lru_cache(2)
def _oracle(game: Game) -> Oracle:
    return Oracle(game.rules, SECOND // 2)


@lru_cache(4096)
def _named(game: Game, position: Position, name: str) -> Move | None:
    """Kept, because every click replays the whole game."""
    return next((move for move in game.moves(position) if game.notation(move) == name), None)
