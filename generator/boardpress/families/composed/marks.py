"""Goals, homes and seats, as they are marked on the board."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from boardpress.families.composed.parts import Side
from boardpress.geometry.board import bits
from boardpress.rules.base import Rules
from boardpress.rules.features import Features, Sign


class _AllCells(Features):
    """These are the features of a chequered board whose light cells are played on too."""

    @property
    def playable(self) -> int:
        return self.board.present & ~self.holes


def marked(rules: Rules, bare: Features, sides: Sequence[Side], reach: int) -> Features:
    features = _AllCells(**vars(bare)) if bare.board.dark and reach & ~bare.board.dark else bare
    if features is bare and bare.board.dark:  # as points, it shows only the diagonals that are used
        board = bare.board
        used = (
            line for line in board.drawn if not all(board.direction(*line[:2])) or board.dark >> line[0] & 1
        )
        features = replace(bare, board=replace(board, drawn=tuple(used))) if board.drawn else bare
    homes = {home_sign(sides, side): side.home for side in sides if side.home}
    seats = rules.seat_labels(bare.board) if any(map(looks_forward, sides)) else ()
    return replace(features, signs=tuple(_signs(sides)), goals=homes, seats=seats)


def home_sign(sides: Sequence[Side], side: Side) -> str:
    """Returns the sign of a side's home: a circle, or a square if it is the second of two."""
    return "2" if side.player and sides[0].home not in (0, side.home) else "1"


def stars(sides: Sequence[Side]) -> int:
    """The goals that need not say whose they are. The others are houses, with a light or a dark roof."""
    light, dark = (0 if side.to_far_row else side.goal for side in sides)
    return light & dark if light and dark else light | dark


def _signs(sides: Sequence[Side]) -> Iterator[Sign]:
    yield from (Sign(site, "winning") for site in bits(stars(sides)))
    for side, look in zip(sides, ("light-house", "dark-house")):
        yield from (Sign(site, look) for site in bits(0 if side.to_far_row else side.goal & ~stars(sides)))


def looks_forward(side: Side) -> bool:
    """Tells whether it matters at which end of the board this side sits."""
    ways = (side.ways(part) for part in side.rays)
    return side.to_far_row or any((across, -ahead) not in found for found in ways for across, ahead in found)
