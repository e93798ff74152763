"""Step or jump, with plain or mirror jumps; nothing is captured.

A player's goal lies opposite the sites that the player starts on. Against blocking, a full goal
that is more than half yours also wins; the player who has just moved is checked first.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from random import Random

from boardpress.families.halma.race import Race
from boardpress.geometry.board import Board, Line, bits, mask, union
from boardpress.geometry.outline import OTHER_BOARDS
from boardpress.messages import Message
from boardpress.rules.base import Rules
from boardpress.rules.features import Features, Label
from boardpress.rules.model import PASS, Choice, Move, Outcome, Position, Setup, new_move
from boardpress.rules.tables import board_facts, corners, flood
from boardpress.scene import Box, heading


class Halma(Rules):
    boards = ("square", *OTHER_BOARDS)
    choices = {"mirror": Choice(False)}
    special_sites = tuple(f"goal_{n}" for n in range(1, 7))
    allows_holes = True
    leader_wins_if_stopped = True
    symbols = "123456"

    def __init__(self, board: Board, setup: Setup) -> None:
        self.players = self.seats(setup.cells)
        self.symbols = "".join(self.players)
        super().__init__(board, setup)
        # A half turn reverses the reading order. A triangle has none, and so no opposite.
        turns = len(board.rows[0]) == len(board.rows[-1])
        last = len(board.sites) - 1
        opposite = [mask(last - site for site in bits(camp)) if turns else 0 for camp in self.start.pieces]
        self.opposite = opposite
        self.goals = [
            setup.sites.get(f"goal_{player}") or goal for player, goal in zip(self.players, opposite)
        ]
        self._open_steps = lru_cache(8192)(lambda site, free: tuple(Move((site, end)) for end in bits(free)))
        self._jumps = [[j for ray in rays.values() for j in self._jumps_along(ray)] for rays in board.rays]
        self._hurdles = [union(hurdle for hurdle, _, _ in jumps) for jumps in self._jumps]

    @classmethod
    def seats(cls, cells: Sequence[str]) -> tuple[str, ...]:
        return tuple(cls.symbols[: max([2, *(int(cell) for cell in cells if cell.isdigit())])])

    def sites_in_use(self) -> Sequence[str]:
        return self.special_sites[: len(self.players)]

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
        moves: list[Move] = []
        near = self.board.neighbours
        for site in bits(position.pieces[position.turn]):
            moves += self._open_steps(site, near[site] & ~closed)
            if self._hurdles[site] & used:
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
        return [new_move((path, 0, "")) for path in paths[1:]]

    def hops(self, position: Position, start: int, site: int) -> int:
        used = sum(position.pieces) ^ 1 << start
        return mask(landing for hurdle, flight, landing in self._jumps[site] if flight & used == hurdle)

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

    def scores(self, position: Position) -> list[int]:
        """The pieces that are home."""
        return [(own & goal).bit_count() for own, goal in zip(position.pieces, self.goals)]

    def gains(self, position: Position) -> tuple[int, ...]:
        """Quiet moves count only once a first piece is home."""
        home = self.scores(position)
        return tuple(home) if any(home) else ()

    def start_faults(self) -> Iterator[Message]:
        yield from super().start_faults()
        for player, camp, goal in zip(self.players, self.start.pieces, self.goals):
            if not camp:
                yield Message("halma.player-missing", player=player)
            elif not goal:
                yield Message("halma.no-opposite", player=player)
            elif goal.bit_count() < camp.bit_count():
                yield Message(
                    "halma.goal-too-small", player=player, sites=goal.bit_count(), pieces=camp.bit_count()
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
        column = (x - y) // 2 if self.board.staggered else x
        return column % 2 + 2 * (y % 2)

    def kinds(self, sites: int) -> Counter[int]:
        return Counter(map(self.kind, bits(sites)))

    def facts(self) -> dict[str, object]:
        seats, first = len(self.players), self.start.turn
        return board_facts(self.board) | {
            "order": tuple(self.side((first + n) % seats) for n in range(seats)),
            "columns": not self.board.staggered,
        }

    @cached_property
    def has_corner_goals(self) -> bool:
        """Tells whether each goal is one block that fills a corner, which then gives its direction."""
        near, tips = self.board.neighbours, corners(self.board)
        return not self.holes and all(
            (goal & tips).bit_count() == 1 and flood(goal & tips, goal, near) == goal for goal in self.goals
        )

    def features(self, board: Board) -> Features:
        goals = dict(zip(self.players, self.goals))
        # The blunt corners of hexagons leave no room for a word.
        named = self.has_corner_goals and (self.board.tips or not self.board.staggered)
        labels = (self._label(n) for n in range(len(self.players))) if named else ()
        return replace(super().features(board), goals=goals, labels=tuple(labels))

    def _label(self, player: int) -> Label:
        """Puts the word for a goal outside the board, at its corner.

        The goal's sites carry the player's sign too.
        """
        box, words, look = self.board.bounds, Message("halma.board.goal"), self.players[player]
        x, y = self.board.sites[(self.goals[player] & corners(self.board)).bit_length() - 1].point
        across, down = (1 if x >= box.centre[0] else -1), (1 if y >= box.centre[1] else -1)
        far = down > 0  # whoever heads down sits at the top
        if not self.board.staggered:
            return Label(words, (x + across * 0.5, y + down * 0.58), (-across, down), look, far)
        if math.isclose(x, box.centre[0], abs_tol=0.1):
            return Label(words, (x + 1.1, y), (1, 0), look, far)
        return Label(words, (x + across * 0.4, y + down * 0.55), (-across, down), look, far)

    def sit_clockwise(self) -> bool:
        camps = [
            Box.around(self.board.sites[site].point for site in bits(camp))
            for camp in self.start.pieces
            if camp
        ]
        angles = [heading(self.board.bounds.centre, camp.centre) for camp in camps]
        return round(sum((b - a) % 360 for a, b in zip(angles, angles[1:] + angles[:1]))) == 360
