"""Martin Gardner's learning machine, on paper: a card for each position, and arrows that are crossed out.

A die chooses among a card's arrows. After a loss, the last arrow that the machine used is crossed out, and
on a card with none left it gives up. Only a move that is sure to lose is ever crossed out, so in the end
the machine cannot be beaten.

The machine takes the side that can always win, or in a drawn game the side that needs fewer cards.
Positions that are images of each other share a card, which leaves 19 for Hexapawn. Any game of up to 60
cards works.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from statistics import median_low
from typing import NamedTuple

from boardpress.budget import SECOND
from boardpress.errors import InputError
from boardpress.games.game import Game
from boardpress.geometry.board import Line
from boardpress.geometry.symmetry import all_motions, named_motion
from boardpress.messages import Message
from boardpress.play.oracle import Oracle
from boardpress.play.proof import winner_of
from boardpress.rules.base import Rules
from boardpress.rules.model import Move, Position

MOST_CARDS = 60
MOST_POSITIONS = 1500  # enough for so many cards with all their images, the other side's turns and the ends
FACES = 6
RUNS, GAMES, ROUND = 25, 200, 10  # of the simulation
LONGEST_GAME = 60  # moves, after which a simulated game has come round in circles

Tree = Mapping[Position, Sequence[Position]]


class Card(NamedTuple):
    position: Position
    moves: Sequence[Move]  # its arrows, from the first
    number: int | None  # of the move in a game, if that is always the same


class Losses(NamedTuple):
    """What is usual against children who play at random, but take a win when it is there."""

    first: int  # in the first games
    second: int  # in as many more
    in_all: int
    most: int  # against anybody


@dataclass(frozen=True)
class Machine:
    game: Game
    side: int
    cards: Sequence[Card]
    motions: Sequence[Line]  # by which positions share a card

    @classmethod
    def of(cls, game: Game, instead: Game) -> "Machine":
        """Raises InputError, which names the game to use `instead`."""

        def refusal(cause: str, **facts: object) -> InputError:
            return InputError(
                Message(f"machine.{cause}", game=game, other=instead, most=MOST_CARDS, **facts), "game"
            )

        rules = game.rules
        if len(rules.players) != 2:
            raise refusal("not-for-two")
        if not (tree := _tree(rules)):
            raise refusal("too-large")
        if not (verdict := Oracle(rules, SECOND).verdict(rules.start)):
            raise refusal("no-safe-side")
        motions, sides = _symmetries(rules, tree), (0, 1) if verdict.winner is None else (verdict.winner,)
        machine = min(
            (cls(game, side, list(_cards(rules, tree, side, motions)), motions) for side in sides),
            key=lambda one: len(one.cards),
        )
        if len(machine.cards) > MOST_CARDS:
            raise refusal("too-many-cards", n=len(machine.cards))
        if any(len({move.path for move in card.moves}) < len(card.moves) for card in machine.cards):
            raise refusal("no-arrows")
        if not machine.bad_arrows:
            raise refusal("nothing-to-learn")
        return machine

    @property
    def counts_round(self) -> bool:
        """A die cannot name a seventh arrow, so its number is counted off on the open ones instead."""
        return any(len(card.moves) > FACES for card in self.cards)

    @property
    def likeness(self) -> str:
        """How a position can differ from its card."""
        mirror = named_motion(self.game.board, "left-right")
        return "same" if not self.motions else "mirror" if list(self.motions) == [mirror] else "turned"

    @cached_property
    def _oracle(self) -> Oracle:
        return Oracle(self.game.rules, SECOND)

    @property
    def always_wins(self) -> bool:
        return self._oracle.mark(self.game.start, self.side) == "won"

    @cached_property
    def bad_arrows(self) -> set[tuple[int, int]]:
        """The arrows that are sure to lose, each as the index of its card and its index on that card."""
        return {
            (number, arrow)
            for number, card in enumerate(self.cards)
            for arrow, move in enumerate(card.moves)
            if self._oracle.mark(self.game.play(card.position, move), self.side) == "lost"
        }

    def usual_losses(self) -> Losses:
        """Each figure is the median of 25 simulated classes, which play 200 games each."""
        rng, play = Random(1), _Simulation(self)
        runs = [play.run(rng) for _ in range(RUNS)]
        spans = (slice(ROUND), slice(ROUND, 2 * ROUND), slice(None))
        first, second, in_all = (median_low(sum(run[span]) for run in runs) for span in spans)
        return Losses(first, second, in_all, len(self.bad_arrows))


class _Simulation:
    def __init__(self, machine: Machine) -> None:
        self._machine, rules = machine, machine.game.rules
        self._tree = tree = _tree(rules)
        self._winners = {position: winner_of(rules, position) for position in tree if not tree[position]}
        self._cards = {
            image: number
            for number, card in enumerate(machine.cards)
            for image in _images(rules, card.position, machine.motions)
        }

    def run(self, rng: Random) -> list[bool]:
        """For each game of a new machine, whether it is lost."""
        play = self._machine.game.play
        arrows = [[play(card.position, move) for move in card.moves] for card in self._machine.cards]
        return [self._is_lost(arrows, rng) for _ in range(GAMES)]

    def _is_lost(self, arrows: list[list[Position]], rng: Random) -> bool:
        position, side, used = self._machine.game.start, self._machine.side, None
        for _ in range(LONGEST_GAME):
            following = self._tree[position]
            if position not in self._cards and following:
                wins = [after for after in following if self._winners.get(after) == position.turn]
                position = rng.choice(wins or following)
            elif following and (left := arrows[self._cards[position]]):
                position = (
                    left[rng.randrange(FACES) % len(left)] if self._machine.counts_round else rng.choice(left)
                )
                used = left, position
            elif used and (following or self._winners[position] == 1 - side):
                used[0].remove(used[1])
                return True
            else:
                break
        return False


def _tree(rules: Rules) -> Tree:
    """Every position with those that follow it, from the start outwards. Empty if there are too many."""
    tree: dict[Position, Sequence[Position]] = {}
    waiting, seen = [rules.start], {rules.start}
    for position in waiting:
        tree[position] = [rules.play(position, move) for move in rules.moves(position)]
        waiting += [after for after in dict.fromkeys(tree[position]) if after not in seen]
        seen.update(tree[position])
        if len(seen) > MOST_POSITIONS:
            return {}
    return tree


def _symmetries(rules: Rules, tree: Tree) -> list[Line]:
    """The motions of the board that change something, but neither the game's course nor its result."""

    def holds(motion: Line) -> bool:
        images = {position: rules.image(position, motion, 0) for position in tree}
        return any(image != position for position, image in images.items()) and all(
            Counter(map(images.__getitem__, tree[position])) == Counter(tree.get(image, [image]))
            and rules.outcome(image) == rules.outcome(position)
            for position, image in images.items()
        )

    return [] if rules.board.has_pits else list(filter(holds, all_motions(rules.board)))


def _images(rules: Rules, position: Position, motions: Sequence[Line]) -> list[Position]:
    return [position, *(rules.image(position, motion, 0) for motion in motions)]


def _cards(rules: Rules, tree: Tree, side: int, motions: Sequence[Line]) -> Iterator[Card]:
    numbers, covered = _move_numbers(rules.start, tree), set[Position]()
    for position in tree:
        moves = rules.moves(position)
        if position.turn == side and any(move.path for move in moves) and position not in covered:
            covered.update(_images(rules, position, motions))
            yield Card(
                position, sorted(moves, key=lambda move: _reading_order(rules, move)), numbers.get(position)
            )


def _reading_order(rules: Rules, move: Move) -> tuple[float, ...]:
    """From left to right. Among sticks, an arrow's number is how many it takes from the first row."""
    if rules.board.is_tallied:
        return rules.board.sites[move.path[0]].point[1], move.taken.bit_count()
    return tuple(x for site in (move.path[0], move.path[-1]) for x in rules.board.sites[site].point)


def _move_numbers(start: Position, tree: Tree) -> dict[Position, int]:
    """Empty unless each position always comes up at the same move."""
    numbers = {start: 1}
    for position, following in tree.items():
        if any(
            numbers.setdefault(after, numbers[position] + 1) != numbers[position] + 1 for after in following
        ):
            return {}
    return numbers
