"""Step along a line, or capture by a short jump.

A jumped piece is removed at once, so a chain may come back to a site, its start included.
A chain that has begun must be finished, but any chain may be chosen.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from boardpress.errors import InputError
from boardpress.families.leaping.marks import labels, signs
from boardpress.families.leaping.moves import SideMoves
from boardpress.families.leaping.ways import goes_one_way, way, ways_of
from boardpress.geometry.board import Board, Line
from boardpress.geometry.outline import OTHER_BOARDS
from boardpress.messages import Message
from boardpress.rules.base import WithKings
from boardpress.rules.features import Features
from boardpress.rules.model import Choice, Move, Outcome, Position, Setup, Supply, next_position
from boardpress.rules.tables import Placements, board_facts
from boardpress.rules.ways import WAYS


class Leaping(WithKings):
    """Position.extra holds the hands."""

    boards = ("pepita", "square", *OTHER_BOARDS)
    choices = {
        "steps": Choice("all", ("all", "forward", "not-back", "straight")),
        "jumps": Choice("all", ("all", "forward", "not-back", "straight", "row")),
        "chains": Choice(True),
        "must_capture": Choice(True),
        "kings": Choice(False),
        "far_row_steps": Choice(True),
        "in_hand": Choice(0, range(339)),
        "winning_opening": Choice(True),
    }
    special_sites = ("light_house", "dark_house", "winning")
    allows_holes = True

    def __init__(self, board: Board, setup: Setup) -> None:
        self.symbols = self.alphabet(board)
        super().__init__(board, setup)
        if self.options["kings"] and not board.dark:
            raise InputError(Message("leaping.kings-need-pepita"), "kings")
        self.houses = (setup.sites.get("light_house", 0), setup.sites.get("dark_house", 0))
        self.winning = setup.sites.get("winning", 0)
        self.banned = 0 if self.options["winning_opening"] else self.winning
        self._has_targets = bool(self.winning or any(self.houses))
        self._crowning = self.far_rows if self.options["kings"] else (0, 0)
        self._side_moves = [self._moves_of(player) for player in (0, 1)]
        self._bits = [1 << site for site in range(len(board.sites))]
        self._placements = Placements(board)
        self._must_capture = self.options["must_capture"]

    @classmethod
    def alphabet(cls, board: Board) -> str:
        return "wbWB" if board.dark else "WB"

    def _rays(self, player: int, word: str) -> Iterator[tuple[int, Line]]:
        """Yields each site with each ray that the word allows, one direction after another."""
        allowed, forward = WAYS[word], 1 if player else -1
        for dx, dy in dict.fromkeys(direction for rays in self.board.rays for direction in rays):
            if allowed(dx, dy * forward):
                yield from (
                    (site, rays[dx, dy]) for site, rays in enumerate(self.board.rays) if (dx, dy) in rays
                )

    def _paths(self, player: int, king: bool, option: str, length: int) -> list[Line]:
        """Lists each site with so many sites ahead of it, in the directions of that option."""
        rays = self._rays(player, "all" if king else self.options[option])
        return [(site, *ray[:length]) for site, ray in rays if len(ray) >= length]

    def _moves_of(self, player: int) -> SideMoves:
        kinds = (False, True) if self.board.dark else (False,)
        steps = [self._paths(player, king, "steps", 1) for king in kinds]
        jumps = [self._paths(player, king, "jumps", 2) for king in kinds]
        house = self.houses[1 - player] if self.options["chains"] else self.board.everywhere
        resting = 0 if self.options["far_row_steps"] else self.far_rows[player]
        return SideMoves(self.board, steps, jumps, resting, stops=(house | self._crowning[player], house))

    def moves(self, position: Position) -> Sequence[Move]:
        pieces, turn, hand = position
        if turn:
            enemy, men, enemy_kings, kings = pieces
        else:
            men, enemy, kings, enemy_kings = pieces
        if enemy_kings:
            enemy |= enemy_kings
        free = self.playable ^ enemy ^ (men | kings if kings else men)
        if self._has_targets:
            if self._reached(position):
                return ()
            free &= ~self.houses[turn]
        if hand and hand[turn]:
            opening = self.banned if hand == self.start.extra else 0
            return self._placements.on(free & ~opening & ~self.houses[1 - turn])
        if not enemy and not (hand and hand[1 - turn]):
            return ()
        side = self._side_moves[turn]
        captures = side.captures(men, kings, enemy, free)
        if not captures:
            return side.steps(men, kings, free)
        return captures if self._must_capture else captures + side.steps(men, kings, free)

    def play(self, position: Position, move: Move) -> Position:
        pieces, turn, hand = position
        path, taken = move.path, move.taken
        if turn:
            enemy, men, enemy_kings, kings = pieces
        else:
            men, enemy, kings, enemy_kings = pieces
        start, end = self._bits[path[0]], self._bits[path[-1]]
        if kings & start:
            kings ^= start ^ end
        else:
            if len(path) == 1:
                hand = (hand[0], hand[1] - 1) if turn else (hand[0] - 1, hand[1])
            else:
                men ^= start
            if end & self._crowning[turn]:
                kings |= end
            else:
                men |= end
        if taken:
            enemy ^= enemy & taken
            enemy_kings ^= enemy_kings & taken
        pieces = (enemy, men, enemy_kings, kings) if turn else (men, enemy, kings, enemy_kings)
        return next_position((pieces, 1 - turn, hand))

    def _reached(self, position: Position) -> Outcome | None:
        last = 1 - position.turn
        for player in (last, position.turn):
            if self.owned(position, player) & self.houses[1 - player]:
                return Outcome(self.players[player], "house")
        # Only for the side that has just moved: a piece left standing there has not won.
        own = self.owned(position, last)
        if own & self.winning and own.bit_count() == 1 and not (position.extra and position.extra[last]):
            return Outcome(self.players[last], "winning cell")
        return None

    def outcome(self, position: Position) -> Outcome | None:
        return self._reached(position) or super().outcome(position)

    def position(self, cells: Sequence[str], turn: int, hand: tuple[int, ...] | None = None) -> Position:
        pieces = (*super().position(cells, turn).pieces, 0, 0)[:4]
        each = self.options["in_hand"]
        return Position(pieces, turn, hand or ((each, each) if each else ()))

    def hand(self, position: Position) -> tuple[int, ...]:
        return position.extra

    def faults(self, position: Position) -> Iterator[Message]:
        yield from super().faults(position)
        for player in (0, 1):
            for name in self.board.names(self.owned(position, player) & self.houses[player]):
                yield Message("leaping.on-own-house", site=name)
        if not self.options["kings"]:
            for name in self.board.names(sum(position.pieces[2:])):
                yield Message("leaping.king-without-kings", site=name)

    def start_faults(self) -> Iterator[Message]:
        yield from super().start_faults()
        for name in self.board.names((self.winning | self.houses[0] | self.houses[1]) & ~self.playable):
            yield Message("unplayable-target", site=name)
        if bool(self.houses[0]) != bool(self.houses[1]):
            yield Message("leaping.one-house")
        free = (self.playable & ~(sum(self.start.pieces) | self.houses[0] | self.houses[1])).bit_count()
        if (placed := sum(self.start.extra)) and placed >= free:
            yield Message("too-many-in-hand", placed=placed, free=free)
        for men, far_row in zip(self.start.pieces, self._crowning):
            for name in self.board.names(men & far_row):
                yield Message("leaping.uncrowned-man", site=name)
        for option, ways in (("steps", self.step_ways), ("jumps", self.jump_ways)):
            if self.board.staggered and self.options[option] == "straight":
                yield Message("leaping.no-columns", option=option)
            elif not ways and self.options[option] != "all":
                yield Message(f"leaping.no-{option}", value=self.options[option])

    def supply(self) -> list[Supply]:
        return [
            Supply(look, count, f"{look}-king" if self.crowns else "")
            for look, count in zip(("light", "dark"), self.material(self.start))
        ]

    @property
    def has_men(self) -> bool:
        return any(self.start.pieces[:2]) or any(self.start.extra)

    @cached_property
    def step_ways(self) -> frozenset[str]:
        """The ways in which a plain piece can really step on this board."""
        return ways_of(self, self.options["steps"] if self.has_men else "all", 1)

    @cached_property
    def jump_ways(self) -> frozenset[str]:
        return ways_of(self, self.options["jumps"] if self.has_men else "all", 2)

    @cached_property
    def crowns(self) -> bool:
        """Whether pieces become kings, and it makes a difference."""
        limited = (self.step_ways, self.jump_ways) != (ways_of(self, "all", 1), ways_of(self, "all", 2))
        return (
            bool(self.options["kings"])
            and self.has_men
            and (limited or not self.options["far_row_steps"] or self.options["chains"])
        )

    @property
    def looks_forward(self) -> bool:
        """Whether it matters on which side of the board a player sits."""
        one_way = any(goes_one_way(ways) for ways in (self.step_ways, self.jump_ways))
        return one_way or self.crowns or not (self.options["far_row_steps"] or self.options["kings"])

    def features(self, board: Board) -> Features:
        return replace(
            super().features(board),
            signs=signs(self.houses, self.winning),
            labels=tuple(labels(board, self.houses)),
            seats=self.seat_labels(board) if self.looks_forward else (),
        )

    def facts(self) -> dict[str, object]:
        return board_facts(self.board) | {
            "steps": way(self.step_ways, self.board.staggered),
            "jumps": way(self.jump_ways, self.board.staggered),
            "lined": not self.board.has_cells and not self.board.dark,
            "chequered": bool(self.board.dark),
            "hand": self.options["in_hand"],
        }
