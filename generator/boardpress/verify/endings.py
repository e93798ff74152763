"""Games that are played from the start to a wanted end, with all players helping.

A beam search follows the positions that are nearest to that end, and widens until its work is spent.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from boardpress.errors import WorkLimitError
from boardpress.games.game import Game
from boardpress.rules.match import Match
from boardpress.rules.model import Move, Position
from boardpress.rules.nearing import Lack, Nearing, valuing
from boardpress.rules.shown import Shown

LEAST_WORK, WORK_PER_SITE = 40_000, 400  # positions weighed for one end
WIDTHS = (1, 1, 2, 2, 4, 4, 10, 10, 30, 30, 120, 100_000)  # narrow beams are cheap, and each has its luck
WORK_FOR_BETTER, WORK_FOR_PLAINER = 3000, 600  # once an end has been found that will do
WEIGHED = 10  # moves of a position, and two more for each position in the beam
MOST_WEIGHED = 400  # where the winner looks on for a move that gets nearer
PATIENCE = 12  # rounds that get no nearer, after which a beam is given up
NEARER = 0.5  # a move must lessen the lack by so much to count as getting nearer

Shows = Callable[[Shown[Any]], object]


class Aim(NamedTuple):
    """The end that is looked for."""

    winner: int
    shows: Shows  # the test that the last move must pass
    or_shows: Shows | None = None  # what will do if that is not soon found
    nearing: Nearing | None = None  # without it, the family's strategy steers

    def flaws(self, last: Shown[Any]) -> tuple[bool, int]:
        """Whether a last move only just does, and how much in it would distract a child."""
        return not self.shows(last), max(len(last.legs) - 1, 0) + last.taken


class Node(NamedTuple):
    lack: float
    position: Position
    move: Move | None = None
    parent: "Node | None" = None


class Ending(NamedTuple):
    """What a search found."""

    moves: tuple[Move, ...] = ()  # a whole game, or none
    last: Shown[Any] | None = None
    impossible: bool = False  # every position was looked at in vain


def search(game: Game, aim: Aim, share: float = 1) -> Ending:
    """Looks for a game with the wanted end, within that share of the usual work."""
    beams = _Beams(game, aim, share * max(LEAST_WORK, WORK_PER_SITE * len(game.board.sites)))
    with suppress(WorkLimitError):
        for attempt, width in enumerate(WIDTHS):
            if beams.run(width, attempt) and not beams.best.last:
                return Ending(impossible=True)
            if beams.work <= 0:
                break
    return beams.best


class _Beams:
    def __init__(self, game: Game, aim: Aim, work: float) -> None:
        self._rules, self._aim, self._winner = game.rules, aim, aim.winner
        self._strategy = game.family.strategy(game.rules)
        self._nearing = aim.nearing or valuing(lambda rules: self._strategy)
        self._complete = True  # the beam has left out no position
        self.work = work
        self.best = Ending()
        # Where play cannot go round in circles, waiting brings the end nearer too.
        self._patience = PATIENCE * len(game.players) + (0 if game.rules.can_cycle else len(game.board.sites))

    def run(self, width: int, attempt: int) -> bool:
        """Follows so many positions at a time. Returns whether that was every game there is."""
        start, rng = self._rules.start, Random(f"{self._winner}/{attempt}")
        lack = self._nearing(self._rules, self._winner, attempt)
        beam, seen, self._complete = [Node(lack(start), start)], {start}, True
        best, waited = beam[0].lack, 0
        while beam and self.work > 0 and (self._complete or waited < self._patience):
            children = {c.position: c for node in beam for c in self._children(node, width, lack, seen, rng)}
            beam, ends = self._beam_and_ends(children.values(), width)
            for end in ends:
                self._weigh(end)
            seen.update(node.position for node in beam)
            best, waited = (beam[0].lack, 0) if beam and beam[0].lack < best else (best, waited + 1)
        return self._complete and not beam and not any(map(self._is_ahead, seen))

    def _is_ahead(self, position: Position) -> bool:
        """Whether the wanted player would win if a rule against endless games stopped play here."""
        return self._rules.stopped(position, "repetition").winner == self._rules.players[self._winner]

    def _beam_and_ends(self, nodes: Iterable[Node], width: int) -> tuple[list[Node], list[Node]]:
        """Splits the nodes into the nearest ones in which play goes on, and those in which it is over."""
        beam: list[Node] = []
        ends = []
        for node in sorted(nodes, key=lambda node: node.lack):
            if self._strategy.ending(node.position):
                ends.append(node)
            elif len(beam) == width:
                self._complete = False
            else:
                (beam if self._rules.moves(node.position) else ends).append(node)
        return beam, ends

    def _children(
        self, node: Node, width: int, lack: Lack, seen: set[Position], rng: Random
    ) -> Iterator[Node]:
        """Plays a sample of the moves. For the winner, sampling goes on until a move gets nearer."""
        moves, least = list(self._rules.moves(node.position)), WEIGHED + 2 * width
        rng.shuffle(moves)
        has_enough = node.position.turn != self._winner
        for number, move in enumerate(moves):
            if number >= (least if has_enough else max(least, MOST_WEIGHED)) or self.work <= 0:
                self._complete = False
                return
            self.work -= 1
            if (after := self._rules.play(node.position, move)) not in seen:
                child = Node(lack(after), after, move, node)
                has_enough = has_enough or child.lack <= node.lack - NEARER
                yield child

    def _weigh(self, node: Node) -> None:
        """Keeps the game that leads here if it is the best so far, and then cuts the remaining work short."""
        rules, aim, outcome = self._rules, self._aim, self._rules.outcome(node.position)
        if not (outcome and outcome.winner == rules.players[self._winner] and node.parent and node.move):
            return
        last = Shown.of(rules, node.parent.position, node.move)
        if not (aim.or_shows or aim.shows)(last):
            return
        off_topic, distractions = flaws = aim.flaws(last)
        if (self.best.last and flaws >= aim.flaws(self.best.last)) or not self._is_played_out(node):
            return
        self.best = Ending(_moves_to(node), last)
        self.work = min(self.work, WORK_FOR_BETTER if off_topic else WORK_FOR_PLAINER if distractions else 0)

    def _is_played_out(self, node: Node) -> bool:
        """Whether the game gets to this node before a rule against endless games stops it."""
        match = Match(self._rules)
        for move in _moves_to(node):
            if match.outcome:
                self._complete = False
                return False
            match.play(move)
        return True


def _moves_to(node: Node) -> tuple[Move, ...]:
    moves = []
    while node.parent and node.move:
        moves.append(node.move)
        node = node.parent
    return tuple(reversed(moves))
