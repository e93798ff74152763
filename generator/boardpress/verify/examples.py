"""The pictured examples. The engine plays each one, so a picture cannot disagree with the rules."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from boardpress.errors import InputError, Message, excerpt, unknown
from boardpress.games.entry import Example
from boardpress.games.game import Game
from boardpress.games.loader import from_catalogue
from boardpress.geometry.board import Line
from boardpress.rules.model import Move, Position
from boardpress.rules.notation import find_move, parse_placement, sites_of
from boardpress.verify.playouts import playout

SEARCHED_PLAYOUTS = 4
SEARCHED_WORK = 40_000


@dataclass(frozen=True)
class Shown:
    """A move in a position, ready to be drawn."""

    game: Game
    before: Position
    move: Move
    topic: str = ""
    allowed: bool = True

    @cached_property
    def after(self) -> Position:
        return self.game.play(self.before, self.move) if self.allowed else self.before

    @property
    def turned(self) -> int:
        if self.game.board.shape == "pits":
            return 0
        rules, other = self.game.rules, 1 if self.before.turn == 0 else 0
        return rules.owned(self.before, other) & rules.owned(self.after, self.before.turn) & ~self.move.taken

    @property
    def wins(self) -> bool:
        outcome = self.game.outcome(self.after)
        return outcome is not None and outcome.winner == self.game.players[self.before.turn]

    @property
    def strides(self) -> list[int]:
        """How many sites each leg of the move spans along its line; 0 for a leg on no line."""
        rays = self.game.board.rays
        legs = pairwise(self.move.path)
        return [next((ray.index(b) + 1 for ray in rays[a].values() if b in ray), 0) for a, b in legs]

    @property
    def reason(self) -> str:
        outcome = self.game.outcome(self.after)
        return outcome.reason if outcome else ""

    @property
    def winnings(self) -> int:
        return self.game.rules.winnings(self.before, self.move)


def _is_placement(shown: Shown) -> bool:
    return len(shown.move.path) == 1


def _touches(shown: Shown, player: int) -> bool:
    return bool(shown.game.board.neighbours[shown.move.path[-1]] & shown.before.pieces[player])


def _sown(shown: Shown) -> int:
    return int(shown.game.rules.cells(shown.before)[shown.move.path[0]])


def _to_store(shown: Shown) -> int:
    """How many seeds the sown pit needs to reach its store."""
    board = shown.game.board
    return board.size[0] - board.sites[shown.move.path[0]].coord[0]


def _sowing_captures(shown: Shown) -> bool:
    """Short of the store, so whatever it gains is a capture."""
    return _sown(shown) < _to_store(shown) and shown.winnings > 1


# What a legal move must do for its caption to be true.
TOPICS: dict[str, Callable[[Shown], bool]] = {
    "sow": lambda s: s.winnings == 1 and 0 < _sown(s) - _to_store(s) <= s.game.board.size[0],
    "again": lambda s: s.after.turn == s.before.turn and s.winnings == 1,
    "harvest": lambda s: _sowing_captures(s) and not s.reason,
    "place": lambda s: _is_placement(s) and not s.turned,
    "turn": lambda s: _is_placement(s) and bool(s.turned),
    "turn_many": lambda s: (
        _is_placement(s) and (s.turned & s.game.board.neighbours[s.move.path[0]]).bit_count() > 1
    ),
    "alone": lambda s: _is_placement(s) and not s.turned and _touches(s, 1 - s.before.turn),
    "leap": lambda s: len(s.move.path) == 2,
    "slide": lambda s: len(s.move.path) == 2 and bool(s.turned),
    "step": lambda s: s.strides == [1] and not s.move.taken,
    "stride": lambda s: len(s.move.path) == 2 and not s.move.taken,
    "capture": lambda s: s.move.taken.bit_count() == 1,
    "chain": lambda s: bool(s.move.taken) and len(s.move.path) > 2,
    "crown": lambda s: (
        s.after.pieces[s.before.turn + 2].bit_count() > s.before.pieces[s.before.turn + 2].bit_count()
    ),
    "approach": lambda s: s.move.tags == "A",
    "withdraw": lambda s: s.move.tags == "W",
    "hops": lambda s: len(s.strides) > 1 and set(s.strides) == {2},
    "mirror": lambda s: len(s.strides) == 1 and s.strides[0] > 2,
    "line": lambda s: s.wins and s.reason == "full line",
    "house": lambda s: s.wins and s.reason == "house",
    "last_piece": lambda s: s.wins and s.reason == "winning cell",
    "unite": lambda s: s.wins and s.reason == "connection",
    "join_light": lambda s: s.wins and s.before.turn == 0,
    "join_dark": lambda s: s.wins and s.before.turn == 1,
    "snakes": lambda s: s.reason == "longest snake",
}


def examples(game: Game) -> tuple[list[Shown], list[Message], list[Message]]:
    """What to draw, the problems, and notices about inherited examples that had to go."""
    shown, problems, notices = [], [], []
    for example in sorted(filter(None, game.entry.examples.values()), key=lambda e: not e.allowed):
        try:
            shown.append(_replay(game, example))
        except InputError as error:
            if not example.inherited:
                problems.append(Message("example-wrong", topic=excerpt(example.topic), cause=error.message))
            elif found := _find(game, example.topic):
                shown.append(found)
            else:
                notices.append(Message("example-dropped", topic=example.topic))
    return shown, problems, notices


def _replay(game: Game, example: Example) -> Shown:
    position = parse_placement(game.rules, example.position)
    move = find_move(game.rules, position, example.move)
    name = excerpt(example.move)
    if not example.allowed:
        if move or not game.moves(position) or (example.inherited and not _same_choice(game, example)):
            raise InputError(Message("example-legal", move=name))
        return Shown(game, position, _attempt(game, position, example.move), example.topic, allowed=False)
    if example.topic not in TOPICS:
        raise InputError(unknown("topic", example.topic, TOPICS))
    if not move:
        raise InputError(Message("example-illegal", move=name))
    if not _fits(shown := Shown(game, position, move, example.topic)):
        raise InputError(Message("example-off-topic", move=name))
    return shown


def _fits(shown: Shown) -> bool:
    pits, kings = shown.game.board.shape == "pits", shown.game.board.shape == "pepita"
    if pits != (shown.topic in ("sow", "again", "harvest")) or (shown.topic == "crown" and not kings):
        return False
    if pits and shown.before.turn:  # these captions speak of South
        return False
    return bool(shown.move.path) and TOPICS[shown.topic](shown)


def _same_choice(game: Game, example: Example) -> bool:
    """With other legal moves than in the catalogue game, the move might be wrong for another reason."""

    def choice(game: Game) -> set[str]:
        return {game.notation(move) for move in game.moves(parse_placement(game.rules, example.position))}

    return bool(game.entry.lineage) and choice(game) == choice(from_catalogue(game.entry.lineage[-1]))


def _attempt(game: Game, position: Position, name: str) -> Move:
    """The way that a forbidden move would take: round the loops, if only other pieces are in its way."""
    path: Line = sites_of(game.board, name)
    if not path:
        raise InputError(Message("example-illegal", move=excerpt(name)))
    if game.board.tracks:
        ends = 1 << path[0] | 1 << path[-1]
        alone = position._replace(pieces=tuple(sites & ends for sites in position.pieces))
        path = (find_move(game.rules, alone, name) or Move(path)).path
    return Move(path)


def _find(game: Game, topic: str) -> Shown | None:
    """A stand-in from real play."""
    candidates = (Shown(game, position, move, topic) for position, move in _played(game))
    return next(filter(_fits, candidates), None) if topic in TOPICS else None


def _played(game: Game) -> Iterator[tuple[Position, Move]]:
    for number in range(SEARCHED_PLAYOUTS):
        played = playout(game, 0, number, SEARCHED_WORK)
        yield from zip(played.positions, played.moves)
