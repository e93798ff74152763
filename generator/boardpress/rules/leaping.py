"""Draughts, Alquerque, Seth, Vilbergen and Lahti: step along a line, or capture by a short jump.

A jumped piece is removed at once, so a chain may come back to a site, its start included.
A chain that has begun must be finished, but any chain may be chosen.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from boardpress.errors import InputError, Message, WorkLimitError
from boardpress.geometry.board import Board, Coord, Line, bits, mask
from boardpress.rules.base import CHAIN_LIMIT, Capturing
from boardpress.rules.model import Choice, Move, Outcome, Position, Setup, Supply, next_position
from boardpress.rules.tables import Placements

# Which directions a word allows, from the distance sideways and the distance forward.
DIRECTIONS: dict[str, Callable[[int, int], bool]] = {
    "all": lambda side, ahead: True,
    "forward": lambda side, ahead: ahead > 0,
    "not-back": lambda side, ahead: ahead >= 0,
    "straight": lambda side, ahead: not (side and ahead),
    "row": lambda side, ahead: not ahead,
}


class Gait(NamedTuple):
    """How one kind of piece moves. A shift is split in two, as Python cannot shift by less than 0."""

    steps: list[tuple[int, int, int, dict[int, Move]]]  # left, right, sites that can, move by start bit
    jumpers: list[tuple[int, int, int]]  # left, right, sites that can
    jumps: list[list[tuple[int, int, int]]]  # for each site: bit crossed, bit landed on, its site
    stops: int  # landing here ends a chain


class Leaping(Capturing):
    """Position.pieces holds light men, dark men, light kings and dark kings; extra holds the hands."""

    family = "leaping"
    boards = ("pepita", "alquerque", "square")
    choices = {
        "steps": Choice("all", ("all", "forward", "not-back", "straight")),
        "jumps": Choice("all", tuple(DIRECTIONS)),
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
        if self.options["kings"] and board.shape != "pepita":
            raise InputError(Message("kings-need-pepita"), "kings")
        self.houses = (setup.sites.get("light_house", 0), setup.sites.get("dark_house", 0))
        self.winning = setup.sites.get("winning", 0)
        self.banned = 0 if self.options["winning_opening"] else self.winning
        self._has_targets = bool(self.winning or any(self.houses))
        self._far_rows = (mask(board.rows[0]), mask(board.rows[-1]))
        self._crowning = self._far_rows if self.options["kings"] else (0, 0)
        self._gaits = [self._gait(player, king) for king in (False, True) for player in (0, 1)]
        self._placements = Placements(board)
        self._must_capture, self._chains = self.options["must_capture"], self.options["chains"]

    @classmethod
    def alphabet(cls, board: Board) -> str:
        return "wbWB" if board.shape == "pepita" else "WB"

    def _rays(self, player: int, word: str) -> dict[Coord, dict[int, Line]]:
        allowed, forward = DIRECTIONS[word], 1 if player else -1
        found: dict[Coord, dict[int, Line]] = {}
        for site, rays in enumerate(self.board.rays):
            for (dx, dy), ray in rays.items():
                if allowed(dx, dy * forward):
                    found.setdefault((dx, dy), {})[site] = ray
        return found

    def _shift(self, direction: Coord) -> tuple[int, int]:
        """The shifts that bring what lies one step ahead onto a site."""
        distance = direction[1] * self.board.size[0] + direction[0]
        return max(-distance, 0), max(distance, 0)

    def _gait(self, player: int, king: bool) -> Gait:
        resting = 0 if king or self.options["far_row_steps"] else self._far_rows[player]
        stops = self.houses[1 - player] | (0 if king else self._crowning[player])
        gait = Gait([], [], [[] for _ in self.board.sites], stops)
        for direction, rays in self._rays(player, "all" if king else self.options["steps"]).items():
            moves = {1 << site: Move((site, ray[0])) for site, ray in rays.items()}
            gait.steps.append((*self._shift(direction), mask(rays) & ~resting, moves))
        for direction, rays in self._rays(player, "all" if king else self.options["jumps"]).items():
            long = {site: ray for site, ray in rays.items() if len(ray) > 1}
            gait.jumpers.append((*self._shift(direction), mask(long)))
            for site, ray in long.items():
                gait.jumps[site].append((1 << ray[0], 1 << ray[1], ray[1]))
        return gait

    def moves(self, position: Position) -> Sequence[Move]:
        pieces, turn, hand = position
        if self._has_targets and self._reached(position):
            return ()
        enemy = pieces[1 - turn] | pieces[3 - turn]
        free = self.playable & ~(enemy | pieces[turn] | pieces[turn + 2] | self.houses[turn])
        if hand and hand[turn]:
            opening = self.banned if hand == self.start.extra else 0
            return self._placements.on(free & ~opening & ~self.houses[1 - turn])
        if not enemy and not (hand and hand[1 - turn]):
            return ()
        moves: list[Move] = []
        kinds = (turn, turn + 2) if pieces[turn + 2] else (turn,)
        for kind in kinds:
            gait, jumpers = self._gaits[kind], 0
            for left, right, able in gait.jumpers:
                jumpers |= able & (enemy & (free << left >> right)) << left >> right
            if jumpers := jumpers & pieces[kind]:
                for site in bits(jumpers):
                    self._jump(gait, (site,), 0, enemy, free | 1 << site & ~self.houses[turn], moves)
        if moves and self._must_capture:
            return moves
        for kind in kinds:
            for left, right, able, steps in self._gaits[kind].steps:
                movers = pieces[kind] & able & free << left >> right
                while movers:
                    mover = movers & -movers
                    moves.append(steps[mover])
                    movers ^= mover
        return moves

    def _jump(self, gait: Gait, path: Line, taken: int, enemy: int, free: int, moves: list[Move]) -> None:
        """Add every finished chain that begins with `path`."""
        known = len(moves)
        if not taken or (self._chains and not gait.stops >> path[-1] & 1):
            for crossed, landing, site in gait.jumps[path[-1]]:
                if crossed & enemy and landing & free:
                    self._jump(gait, (*path, site), taken | crossed, enemy ^ crossed, free, moves)
        if taken and len(moves) == known:
            if known >= CHAIN_LIMIT:
                raise WorkLimitError(Message("chain-limit", limit=CHAIN_LIMIT))
            moves.append(Move(path, taken))

    def play(self, position: Position, move: Move) -> Position:
        before, turn, hand = position
        path, taken, _ = move
        pieces = list(before)
        start, end = 1 << path[0], 1 << path[-1]
        kind = turn + 2 if pieces[turn + 2] & start else turn
        if len(path) == 1:
            hand = (hand[0], hand[1] - 1) if turn else (hand[0] - 1, hand[1])
        else:
            pieces[kind] ^= start
        pieces[turn + 2 if end & self._crowning[turn] else kind] |= end
        if taken:
            pieces[1 - turn] &= ~taken
            pieces[3 - turn] &= ~taken
        return next_position((tuple(pieces), 1 - turn, hand))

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

    def owned(self, position: Position, player: int) -> int:
        return position.pieces[player] | position.pieces[player + 2]

    def look(self, symbol: str) -> str:
        return ("light", "dark", "light-king", "dark-king")[self.symbols.index(symbol)]

    def faults(self, position: Position) -> Iterator[Message]:
        yield from super().faults(position)
        for player in (0, 1):
            for name in self.board.names(self.owned(position, player) & self.houses[player]):
                yield Message("on-own-house", site=name)
        if not self.options["kings"]:
            for name in self.board.names(sum(position.pieces[2:])):
                yield Message("king-without-kings", site=name)

    def start_faults(self) -> Iterator[Message]:
        yield from super().start_faults()
        for name in self.board.names((self.winning | self.houses[0] | self.houses[1]) & ~self.playable):
            yield Message("unplayable-target", site=name)
        if bool(self.houses[0]) != bool(self.houses[1]):
            yield Message("one-house")
        free = (self.playable & ~(sum(self.start.pieces) | self.houses[0] | self.houses[1])).bit_count()
        if (placed := sum(self.start.extra)) and placed >= free:
            yield Message("too-many-in-hand", placed=placed, free=free)
        for men, far_row in zip(self.start.pieces, self._crowning):
            for name in self.board.names(men & far_row):
                yield Message("uncrowned-man", site=name)

    def supply(self) -> list[Supply]:
        return [
            Supply(look, count + self.options["in_hand"], f"{look}-king" if self.options["kings"] else "")
            for look, count in zip(("light", "dark"), self.counts(self.start))
        ]

    def facts(self) -> dict[str, object]:
        return {
            "houses": any(self.houses),
            "winning": bool(self.winning),
            "start_kings": any(self.start.pieces[2:]),
        }
