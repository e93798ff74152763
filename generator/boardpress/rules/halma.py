"""Halma on squares and stars, with plain or mirror jumps.

A player's goal lies opposite the sites that the player starts on. Against blocking, a full goal
that is more than half yours also wins; the player who has just moved is checked first.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from random import Random

from boardpress.errors import Message
from boardpress.geometry.board import Board, Line, bits, mask
from boardpress.rules.base import Rules
from boardpress.rules.model import PASS, Choice, Move, Outcome, Position, Setup
from boardpress.rules.race import Race
from boardpress.rules.tables import moves_from
from boardpress.scene import Box, heading


class Halma(Rules):
    family = "halma"
    group = "halma"
    boards = ("square", "star")
    choices = {"mirror": Choice(False)}
    special_sites = tuple(f"goal_{n}" for n in range(1, 7))
    allows_holes = True
    symbols = "123456"

    def __init__(self, board: Board, setup: Setup) -> None:
        self.players = self.seats(setup.cells)
        self.symbols = "".join(self.players)
        super().__init__(board, setup)
        # Both boards look the same after a half turn, which reverses the reading order.
        opposite = [mask(len(board.sites) - 1 - site for site in bits(camp)) for camp in self.start.pieces]
        self.goals = [
            setup.sites.get(f"goal_{player}") or goal for player, goal in zip(self.players, opposite)
        ]
        self._steps = [moves_from(site, near) for site, near in enumerate(board.neighbours)]
        self._jumps = [[j for ray in rays.values() for j in self._jumps_along(ray)] for rays in board.rays]

    @classmethod
    def seats(cls, cells: Sequence[str]) -> tuple[str, ...]:
        return tuple(cls.symbols[: max([2, *(int(cell) for cell in cells if cell.isdigit())])])

    def _jumps_along(self, ray: Line) -> Iterator[tuple[int, int, int]]:
        """The bit that must hold a piece, the sites that must be empty, and the landing site."""
        for gap in range(len(ray) // 2 if self.options["mirror"] else min(1, len(ray) // 2)):
            flight = mask(ray[: 2 * gap + 2])
            if not flight & self.holes:
                yield 1 << ray[gap], flight, ray[2 * gap + 1]

    def moves(self, position: Position) -> Sequence[Move]:
        if self.outcome(position):
            return ()
        used = sum(position.pieces)
        closed = used | self.holes
        moves = []
        for site in bits(position.pieces[position.turn]):
            moves += [step for target, step in self._steps[site].items() if not target & closed]
            moves += self._chains(site, used ^ 1 << site)
        return moves or (PASS,)

    def _chains(self, start: int, used: int) -> list[Move]:
        """One chain to every site within reach, with the fewest jumps."""
        paths: list[Line] = [(start,)]
        seen = {start}
        for path in paths:
            for hurdle, flight, landing in self._jumps[path[-1]]:
                if flight & used == hurdle and landing not in seen:
                    seen.add(landing)
                    paths.append((*path, landing))
        return [Move(path) for path in paths[1:]]

    def play(self, position: Position, move: Move) -> Position:
        pieces = list(position.pieces)
        if move.path:
            pieces[position.turn] ^= 1 << move.path[0] | 1 << move.path[-1]
        return Position(tuple(pieces), (position.turn + 1) % len(pieces))

    def outcome(self, position: Position) -> Outcome | None:
        used, seats = sum(position.pieces), len(self.players)
        for player in ((position.turn - 1 + n) % seats for n in range(seats)):
            own, goal = position.pieces[player], self.goals[player]
            if own and own & goal == own:
                return Outcome(self.players[player], "all home")
            if used & goal == goal and 2 * (own & goal).bit_count() > goal.bit_count():
                return Outcome(self.players[player], "goal full")
        return None

    def notation(self, move: Move) -> str:
        return self.ends_notation(move)

    def home(self, position: Position) -> list[int]:
        return [(own & goal).bit_count() for own, goal in zip(position.pieces, self.goals)]

    def stopped(self, position: Position, reason: str) -> Outcome:
        return self.leader(self.home(position), reason)

    def start_faults(self) -> Iterator[Message]:
        yield from super().start_faults()
        for player, camp, goal in zip(self.players, self.start.pieces, self.goals):
            if not camp:
                yield Message("player-missing", player=player)
            elif goal.bit_count() < camp.bit_count():
                yield Message(
                    "goal-too-small", player=player, sites=goal.bit_count(), pieces=camp.bit_count()
                )
            for name in self.board.names(goal & self.holes):
                yield Message("unplayable-target", site=name)

    def conserves(self, before: Position, move: Move, after: Position) -> bool:
        return self.counts(after) == self.counts(before)

    @cached_property
    def races(self) -> list[Race]:
        return [Race(self.board, goal, self.playable) for goal in self.goals]

    def choose(self, position: Position, moves: Sequence[Move], rng: Random) -> Move:
        # Random play never finishes Halma.
        if moves[0] is PASS or rng.random() < 0.1:
            return rng.choice(moves)
        return self.races[position.turn].best(
            moves, position.pieces[position.turn], sum(position.pieces), rng
        )

    def winnings(self, before: Position, move: Move) -> int:
        return 0

    def kind(self, site: int) -> int:
        """Which of the four kinds a site is. Jumps keep a piece on its kind."""
        x, y = self.board.sites[site].coord
        column = (x - y) // 2 if self.board.shape == "star" else x
        return column % 2 + 2 * (y % 2)

    def facts(self) -> dict[str, object]:
        def kinds(sites: int) -> Counter[int]:
            return Counter(map(self.kind, bits(sites)))

        matches = [kinds(camp) == kinds(goal) for camp, goal in zip(self.start.pieces, self.goals)]
        return {
            "opposite": not any(self.special.values()),
            "kinds_match": all(matches),
            "kinds_differ": not any(matches),
            "clockwise": self._sit_clockwise(),
        }

    def _sit_clockwise(self) -> bool:
        camps = [
            Box.around(self.board.sites[site].point for site in bits(camp))
            for camp in self.start.pieces
            if camp
        ]
        angles = [heading(self.board.bounds.centre, camp.centre) for camp in camps]
        return round(sum((b - a) % 360 for a, b in zip(angles, angles[1:] + angles[:1]))) == 360
