"""A side that cannot move passes; the game ends when neither can."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate, pairwise

from boardpress.geometry.board import Board, Line, bits, mask
from boardpress.geometry.outline import OTHER_BOARDS
from boardpress.geometry.shapes import SHAPES
from boardpress.messages import Message
from boardpress.rules.base import Turning
from boardpress.rules.features import Features
from boardpress.rules.model import PASS, Choice, Move, Outcome, Position, Setup, next_position
from boardpress.rules.tables import ByBit, Memo, board_facts


class Flipping(Turning):
    boards = ("square", *OTHER_BOARDS)
    choices = {"win": Choice("most", ("most", "line"))}
    first_rank_on_top = True

    def __init__(self, board: Board, setup: Setup) -> None:
        super().__init__(board, setup)
        self._placements = ByBit({site: Move((site,)) for site in bits(self.playable)})
        self._rays = [[[1 << n for n in ray] for ray in rays.values() if len(ray) > 1] for rays in board.rays]
        # For each site: its bit, its neighbours, and by the enemies among those the rays that begin so.
        self._around = [
            (1 << site, sum(ray[0] for ray in rays), Memo(partial(self._rays_across, site)))
            for site, rays in enumerate(self._rays)
        ]
        self._enclosures = Memo(self._enclosures_from)
        # Along an axis every neighbour is the same shift away. Only inner sites can be enclosed,
        # and leaving out the others keeps a shift from wrapping round the edge.
        inner: dict[int, int] = {}
        for line in board.lines:
            shift = abs(line[1] - line[0])
            inner[shift] = inner.get(shift, 0) | mask(line[1:-1])
        self._across = inner.pop(1, 0)
        self._axes = list(inner.items())
        # Rows of different lengths, or lines that skip places, leave no such shifts.
        even = all(len({b - a for a, b in pairwise(line)}) == 1 for line in board.lines)
        self.targets = self._shifted_targets if even else self._walked_targets
        self.winning_lines = self._full_lines() if self.options["win"] == "line" else []

    @property
    def _has_columns(self) -> bool:
        return not (self.board.staggered or SHAPES[self.board.shape].lists_lines)

    def _full_lines(self) -> list[int]:
        if not self._has_columns:
            return []
        width, height = self.board.size
        across = {(1, 0): width, (0, 1): height}
        return [
            mask(line)
            for line in self.board.lines
            if len(line) == across.get(self.board.direction(line[0], line[1]), max(width, height))
            and not mask(line) & self.holes
        ]

    def _shifted_targets(self, own: int, enemy: int) -> int:
        enclosable = enemy & self._across
        targets = (own << 1 & enclosable) + enclosable  # the carry runs to the end of each run
        run = own >> 1 & enclosable
        while run:
            run >>= 1
            targets |= run
            run &= enclosable
        for shift, inner in self._axes:
            enclosable = enemy & inner
            run = own << shift & enclosable
            while run:
                run <<= shift
                targets |= run
                run &= enclosable
            run = own >> shift & enclosable
            while run:
                run >>= shift
                targets |= run
                run &= enclosable
        return targets & (self.playable ^ own ^ enemy)

    def _walked_targets(self, own: int, enemy: int) -> int:
        targets = 0
        for site in bits(own):
            for ray in self._rays[site]:
                if ray[0] & enemy:
                    targets |= next((end for end in ray if not end & enemy), 0)
        return targets & self.playable & ~own

    def _enclosures_from(self, site: int) -> dict[int, tuple[tuple[int, int], ...]]:
        """By a ray's first disc: each disc that could close it, with the run that this would enclose."""
        return {ray[0]: tuple(zip(ray[1:], accumulate(ray))) for ray in self._rays[site]}

    def _rays_across(self, site: int, enemies: int) -> tuple[tuple[tuple[int, int], ...], ...]:
        return tuple([ray for first, ray in self._enclosures[site].items() if first & enemies])

    def full_line(self, discs: int) -> int:
        return next((line for line in self.winning_lines if discs & line == line), 0)

    def moves(self, position: Position) -> Sequence[Move]:
        pieces, turn, _ = position
        own, enemy = pieces[turn], pieces[1 - turn]
        if own | enemy == self.playable:
            return ()
        if self.winning_lines and (self.full_line(enemy) or self.full_line(own)):
            return ()
        targets = self.targets(own, enemy)
        if not targets:
            return (PASS,) if self.targets(enemy, own) else ()
        return self._placements.listed(targets)

    def play(self, position: Position, move: Move) -> Position:
        pieces, turn, _ = position
        if not move.path:
            return Position(pieces, 1 - turn)
        own, enemy = pieces[turn], pieces[1 - turn]
        new, near, rays = self._around[move.path[0]]
        for ray in rays[enemy & near]:
            for disc, run in ray:
                if not disc & enemy:
                    if disc & own:
                        own |= run
                        enemy ^= run
                    break
        return next_position(((enemy, own | new) if turn else (own | new, enemy), 1 - turn, ()))

    def outcome(self, position: Position) -> Outcome | None:
        if self.moves(position):
            return None
        if self.options["win"] == "most":
            return self.leader(self.counts(position), "most pieces")
        for player in (1 - position.turn, position.turn):
            if self.full_line(position.pieces[player]):
                return Outcome(self.players[player], "full line")
        return Outcome(None, "no full line")

    def winning_chains(self, position: Position) -> list[Line]:
        return [tuple(bits(line)) for line in map(self.full_line, position.pieces) if line]

    def start_faults(self) -> Iterator[Message]:
        yield from super().start_faults()
        if self.options["win"] == "line" and not self.winning_lines:
            yield Message("flipping.no-line" if self._has_columns else "flipping.no-columns")

    def _kind(self, line: int) -> str:
        first, second, *_ = bits(line)
        slanting = "diagonal" if self.board.has_cells else "long-diagonal"  # which is drawn already
        return {(1, 0): "row", (0, 1): "column"}.get(self.board.direction(first, second), slanting)

    def features(self, board: Board) -> Features:
        diagonals = (list(bits(line)) for line in self.winning_lines if self._kind(line) == "diagonal")
        guides = tuple((board.sites[line[0]].point, board.sites[line[-1]].point) for line in diagonals)
        return replace(super().features(board), guides=guides)

    def facts(self) -> dict[str, object]:
        kinds = dict.fromkeys(map(self._kind, self.winning_lines))
        return board_facts(self.board) | {"lines": tuple(Message(f"flipping.lines.{kind}") for kind in kinds)}
