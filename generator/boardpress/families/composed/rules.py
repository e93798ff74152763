"""Two sides, each with the parts that its file gives it.

A position is judged alone: first the wins of the side that has just moved, then those of the side to move,
and then whether that side is stuck. The far row is the farthest one that has a site.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import islice
from random import Random

from boardpress.families.composed import marks
from boardpress.families.composed.checks import can_apply, check_parts, idle_parts
from boardpress.families.composed.moves import onward_hops, placing, playing
from boardpress.families.composed.parts import CHOICES, SIDES, WINNING, Side
from boardpress.geometry.board import Board, Line, bits, mask, union
from boardpress.geometry.square import square
from boardpress.messages import Message
from boardpress.rules.base import Capturing, holes_in
from boardpress.rules.features import Features
from boardpress.rules.model import Move, Outcome, Position, Setup, Supply, next_position
from boardpress.rules.tables import Memo

Pieces = tuple[int, ...]
Hands = tuple[int, ...]
# What a piece finds on a site: the site's bit, whether it is a goal or a home, its neighbours if a winning
# row passes through it, and by the own pieces on those neighbours the rows that could be complete.
Arrival = tuple[int, bool, int, Memo[int, tuple[int, ...]]]
AT_RANDOM = 0.25  # of a playout's moves
MOST_WEIGHED = 12  # moves for each of the others


class Composed(Capturing):
    """Position.extra holds the hands, and the Outcome if a side has won by one of its parts."""

    # Once a cached property has been read, other attributes are slower to read than slots.
    __slots__ = ("_arrivals", "_bits", "_placing", "_playing", "_taking_decides")

    boards = ("square", "pepita", "alquerque", "grid", "hex", "hex-rhombus", "hex-triangle", "star", "lines")
    choices = CHOICES
    allows_holes = True

    def __init__(self, board: Board, setup: Setup) -> None:
        playable = board.everywhere & ~holes_in(setup.cells)
        options = {**dict.fromkeys(CHOICES, ""), **setup.options}
        self.sides = [Side(board, playable, options, player) for player in (0, 1)]
        self.has_hands = any(side.hand for side in self.sides)
        self._lines_won = [Outcome(player, "line") for player in self.players]
        super().__init__(board, setup)
        self.playable = playable
        self.pencil = not any(side.rays for side in self.sides)
        if self.pencil and any(part in side.parts for side in self.sides for part in WINNING):
            for side in self.sides:  # else whoever happened to fill the board would win
                side.stuck = side.parts.get("stuck", "draw")
        self.sides_differ = self.sides[0].parts != self.sides[1].parts
        self.can_cycle = self._can_cycle()
        self._placing = [placing(side) for side in self.sides] if self.has_hands else []
        self._playing = [playing(side) for side in self.sides]
        self._arrivals = [_arrivals(side) for side in self.sides]
        self._bits = [1 << site for site in range(len(board.sites))]
        self._taking_decides = any(side.leaving >= 0 or side.home for side in self.sides)

    @classmethod
    def own_board(cls, board: Board) -> Board:
        """A chequered board has every cell and diagonal, and rank 1 is always at the bottom."""
        board = replace(board, lines=square(*board.size).lines) if board.dark else board
        names = (site.name for site in square(*board.size).sites)
        renamed = tuple(site._replace(name=name) for site, name in zip(board.sites, names))
        return board if board.by_rows else replace(board, sites=renamed)

    def check_options(self) -> None:
        check_parts(self.sides, self.start.pieces, self.most)

    def offers(self, key: str, value: bool | int | str) -> bool:
        table, _, part = key.rpartition(".")
        return any(can_apply(side, part, value) for side in self.sides if table in ("", SIDES[side.player]))

    def obstacles(self, player: int) -> Iterator[Message]:
        idle = idle_parts(self.sides[player], self.sides[1 - player], self.start.pieces, self.most[player])
        causes = (Message("for-key", name=part, cause=cause) for part, cause in idle if part in WINNING)
        return (Message("for-key", name=self.side(player), cause=cause) for cause in causes)

    def parts_in_play(self) -> object:
        return [side.parts for side in self.sides]

    def _can_cycle(self) -> bool:
        """Tells whether play can repeat: both sides can go back, or what is taken can be put back."""
        light, dark = self.sides
        if (light.places_freely and dark.captures) or (dark.places_freely and light.captures):
            return True
        ways = ([way for part in ("step", "slide", "hop") for way in side.ways(part)] for side in self.sides)
        return all(any(ahead <= 0 for _, ahead in found) for found in ways)

    # Playing

    def moves(self, position: Position) -> Sequence[Move]:
        (light, dark), turn, extra = position
        if extra[2]:
            return ()
        maker = self._placing[turn] if extra[turn] else self._playing[turn]
        return maker(dark, light) if turn else maker(light, dark)

    def play(self, position: Position, move: Move) -> Position:
        (light, dark), turn, extra = position
        path, taken = move.path, move.taken
        last = len(path) - 1
        moved, decisive, near, rows = self._arrivals[turn][path[last]]
        if last:
            moved ^= self._bits[path[0]]
        elif extra[turn]:
            extra = (extra[0], extra[1] - 1, None) if turn else (extra[0] - 1, extra[1], None)
        if turn:
            own = dark ^ moved
            pieces = (light ^ taken if taken else light, own)
        else:
            own = light ^ moved
            pieces = (own, dark ^ taken if taken else dark)
        # Nobody had won before, so the whole position is judged only if this move could have changed that.
        if near:
            for row in rows[own & near]:
                if own & row == row:
                    return next_position((pieces, 1 - turn, (extra[0], extra[1], self._lines_won[turn])))
        if decisive or (taken and self._taking_decides):
            extra = (extra[0], extra[1], self.verdict(pieces, extra, turn))
        return next_position((pieces, 1 - turn, extra))

    def verdict(self, pieces: Pieces, hands: Hands, mover: int) -> Outcome | None:
        for player in (mover, 1 - mover):
            side, own = self.sides[player], pieces[player]
            if side.line and self._winning_row(player, own):
                return self._lines_won[player]
            if own & side.goal:
                return Outcome(self.players[player], "goal")
            if side.home and own and not own & ~side.home and not hands[player]:
                return Outcome(self.players[player], "all home")
            if pieces[1 - player].bit_count() + hands[1 - player] <= side.leaving:
                return Outcome(self.players[player], "few left")
        return None

    def _winning_row(self, player: int, own: int) -> int:
        for row in self._rows[player]:
            if own & row == row:
                return row
        return 0

    @cached_property
    def _rows(self) -> list[list[int]]:
        return [list(map(mask, side.rows)) for side in self.sides]

    def outcome(self, position: Position) -> Outcome | None:
        won: Outcome | None = position.extra[2]
        if won or self.moves(position):
            return won
        turn = position.turn
        winners = {"loses": self.players[1 - turn], "wins": self.players[turn], "draw": None}
        return Outcome(winners[self.sides[turn].stuck], "no move")

    def hops(self, position: Position, start: int, site: int) -> int:
        return onward_hops(self.sides[position.turn], site, sum(position.pieces) ^ 1 << start)

    def notation(self, move: Move) -> str:
        return super().notation(move) if move.taken or len(move.path) < 3 else self.ends_notation(move)

    def choose(self, position: Position, moves: Sequence[Move], rng: Random) -> Move:
        """Where play can go round in circles, random moves would seldom get anywhere."""
        if not self.is_guided() or rng.random() < AT_RANDOM:
            return rng.choice(moves)
        side, own, enemy = self.sides[position.turn], *(position.pieces[n ^ position.turn] for n in (0, 1))
        aims = side.home & ~own or side.goal or (enemy if side.captures else 0)
        points = [self.board.sites[site].point for site in islice(bits(aims), MOST_WEIGHED)]

        def distance(site: int) -> float:
            point = self.board.sites[site].point
            return 0 if side.home >> site & 1 else min((math.dist(point, aim) for aim in points), default=0)

        def worth(move: Move) -> tuple[bool, bool, float]:
            won = self.play(position, move).extra[2]
            wins = bool(won) and won.winner == self.players[position.turn]
            return wins, bool(move.taken), distance(move.path[0]) - distance(move.path[-1])

        return max(rng.sample(moves, min(len(moves), MOST_WEIGHED)), key=worth)

    def origins(self, player: int) -> Sequence[int]:
        return self.sides[player].origins

    def is_guided(self) -> bool:
        return self.can_cycle

    # Positions

    def position(self, cells: Sequence[str], turn: int, hand: Hands | None = None) -> Position:
        pieces = super().position(cells, turn).pieces
        return self.arranged(pieces, turn, hand or tuple(side.hand for side in self.sides))

    def arranged(self, pieces: Pieces, turn: int, hands: Hands = (0, 0)) -> Position:
        return Position(pieces, turn, (*hands, self.verdict(pieces, hands, 1 - turn)))

    def hand(self, position: Position) -> Hands:
        return position.extra[:2] if self.has_hands else ()

    def faults(self, position: Position) -> Iterator[Message]:
        yield from super().faults(position)
        for side, held in zip(self.sides, position.extra):
            if held > side.hand:
                yield Message("composed.hand-too-full", side=self.side(side.player), most=side.hand)

    @cached_property
    def reach(self) -> list[int]:
        """For each side, the sites that its pieces could ever stand on."""
        return [side.reach(start) for side, start in zip(self.sides, self.start.pieces)]

    def has_pieces_for(self, position: Position) -> bool:
        enough = all(count <= most for count, most in zip(self.material(position), self.most))
        enough = enough and (not self.pencil or self.keeps_start(position))
        return enough and not any(sites & ~reach for sites, reach in zip(position.pieces, self.reach))

    @cached_property
    def most(self) -> list[int]:
        """The pieces that each side can come to have."""
        free = self.free(self.start).bit_count()
        # Sides that do nothing else fill the board evenly.
        evenly = self.pencil and all(side.places_freely for side in self.sides)
        shares = [(free + (player == self.start.turn)) // 2 for player in (0, 1)]
        return [
            count if not side.places_freely else count + share if evenly else self.playable.bit_count()
            for side, count, share in zip(self.sides, self.material(self.start), shares)
        ]

    def gains(self, position: Position) -> tuple[int, ...]:
        if not self.can_cycle:
            return ()
        if any(side.places_freely for side in self.sides):
            return (sum(position.pieces).bit_count(),)
        return super().gains(position)

    # The page

    def look(self, symbol: str) -> str:
        colour = super().look(symbol)
        animal = self.sides[self.symbols.index(symbol)].parts.get("animal") if symbol in ("W", "B") else None
        return f"{colour}-{animal}" if animal and not self.is_drawn else colour

    def side(self, player: int) -> Message:
        if (animal := self.sides[player].parts.get("animal")) and not self.is_drawn:
            return Message(f"composed.animals.{animal}.name", n=self.most[player])
        return super().side(player)

    def marked(self, player: int) -> Message:
        if (animal := self.sides[player].parts.get("animal")) and not self.is_drawn:
            return Message(f"composed.animals.{animal}.marked")
        return super().marked(player)

    def supply(self) -> list[Supply]:
        return [Supply(self.look(symbol), most) for symbol, most in zip(self.symbols, self.most)]

    def features(self, board: Board) -> Features:
        return marks.marked(self, super().features(board), self.sides, union(self.reach))

    def winning_chains(self, position: Position) -> list[Line]:
        rows = (self._winning_row(player, own) for player, own in enumerate(position.pieces))
        return [tuple(bits(row)) for row in rows if row]

    def facts(self) -> dict[str, object]:
        first, n = self.sides[self.start.turn], self.most[self.start.turn]
        animal = None if self.is_drawn else first.parts.get("animal")
        return {
            "beginner": Message(f"composed.animals.{animal}.the", n=n) if animal else self.side(first.player),
            "takes": any(side.captures for side in self.sides),
            "hands": self.has_hands,
            "beginners": bool(animal) and n != 1,
        }


def _arrivals(side: Side) -> list[Arrival]:
    through: list[list[int]] = [[] for _ in side.board.sites]
    for row in side.rows:
        for site in row:
            through[site].append(mask(row))

    def begun(rows: list[int], near: int, own: int) -> tuple[int, ...]:
        return tuple([row for row in rows if not row & near & ~own])

    targets = side.goal | side.home
    return [
        (1 << site, bool(targets >> site & 1), near if rows else 0, Memo(partial(begun, rows, near)))
        for site, (rows, near) in enumerate(zip(through, side.board.neighbours))
    ]
