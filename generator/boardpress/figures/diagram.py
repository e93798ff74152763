"""Small pictures of a board, or of the part of it that matters."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from boardpress.figures.art import BoardArt
from boardpress.figures.pieces import piece
from boardpress.figures.pits import heap
from boardpress.layout.blocks import Block
from boardpress.layout.theme import Ink, Theme
from boardpress.rules.base import Rules
from boardpress.rules.features import Features, Sign
from boardpress.rules.model import Position
from boardpress.scene import WHITE, Box, Circle, Group, Item, Later, Point, Style, polar

PIECE = 0.39  # a piece's radius, in pitches
COIN = 15 / 11  # the largest pitch, in millimetres for each point of the type
ROOMY = 1.3  # by so much the cells on a rule page may be larger than that


def largest_pitch(theme: Theme) -> float:
    return COIN * max(theme.size, theme.least)


def in_play(features: Features, target: int | None = None) -> Features:
    """The board once the ban on the first move is over, with a star on the `target` of a task."""
    signs = [sign for sign in features.signs if sign.look != "banned"]
    return replace(features, signs=(*signs, *([] if target is None else [Sign(target, "winning")])))


@lru_cache(maxsize=256)
def _shared_piece(look: str, radius: float, ink: Ink) -> Later:
    """One object for all like pieces, which a writer then translates only once."""
    return Later(piece(look, radius, ink))


@dataclass(frozen=True)
class Diagram:
    features: Features
    pitch: float
    theme: Theme
    window: Box | None = None  # the part to show, in pitches
    with_moves: bool = False  # with room for a move's arrows, in place of the board's own

    @classmethod
    def fitted(
        cls,
        features: Features,
        width: float,
        height: float,
        theme: Theme,
        with_moves: bool = False,
        roomy: float = 1,
    ) -> "Diagram":
        """The whole board, as large as the room allows, but with cells of no more than a coin's size."""
        diagram = cls(features, roomy * largest_pitch(theme), theme, None, with_moves)
        for _ in range(4):  # lines do not shrink with the board
            share = min(max(width, 1) / diagram.frame.width, max(height, 1) / diagram.frame.height)
            if share > 0.9999:
                break
            diagram = cls(features, diagram.pitch * share, theme, None, with_moves)
        return diagram

    @cached_property
    def art(self) -> BoardArt:
        return BoardArt(self.features, self.pitch, self.theme.ink, True, self.window)

    @cached_property
    def _ground(self) -> Group:
        """The empty board. All frames of a picture share it."""
        return self.cropped(self.art.items(arrows=not self.with_moves))

    @cached_property
    def frame(self) -> Box:
        whole = self.art.extent()
        if room := self.with_moves * self.art.material.arrow_room * self.pitch:
            whole = whole._replace(top=whole.top - room, bottom=whole.bottom + room)
        return self.art.box(self.window).cropped(whole) if self.window else whole

    def kept_inside(self, centre: Point, radius: float) -> Point:
        """The nearest place at which a round sign does not stand out of the picture."""
        room = self.frame.grown(-radius)
        return min(max(centre[0], room.left), room.right), min(max(centre[1], room.top), room.bottom)

    def pieces(self, rules: Rules, position: Position) -> Iterator[Item]:
        return self.standing(rules, rules.occupants(position))

    def standing(self, rules: Rules, occupants: Mapping[int, str]) -> Iterator[Item]:
        for site, symbol in occupants.items():
            yield from self.art.material.standing(self, site, symbol, rules.look(symbol))

    def piece_in_window(self, look: str, site: int) -> Iterator[Item]:
        """A piece that would cross the edge of a close-up is left out."""
        if self.shows(site, PIECE):
            yield from self.piece(look, site)

    def shows(self, site: int, reach: float = 0) -> bool:
        return not self.window or self.window.grown(-reach).holds(self.features.board.sites[site].point)

    def heap(self, styles: list[Style], site: int) -> Iterator[Item]:
        if self.shows(site):
            yield from heap(styles, self.art.site(site), self.pitch, self.theme.ink, self.theme.least)

    def piece(self, look: str, site: int) -> Iterator[Item]:
        centre, radius, ink = self.art.site(site), self.pitch * PIECE, self.theme.ink
        yield from self.clearing(site)
        in_goal = any(goal >> site & 1 for sign, goal in self.features.goals.items() if sign)
        radius *= 0.72 if in_goal else 1.18 if self.features.board.is_sparse else 1
        yield Group(_shared_piece(look, radius, ink), centre, role="piece")
        for sign in self.features.signs:
            if sign.site == site and sign.look != "banned":  # the piece hides it
                yield from self.art.sign(sign, polar(centre, self.pitch * 0.33, -45), self.pitch * 0.56)

    def clearing(self, site: int) -> Iterator[Item]:
        """White behind a piece, to keep it clear of the hatching."""
        if self.features.board.dark and not self.theme.ink.tint:
            yield Circle(self.art.site(site), self.pitch * PIECE * 1.22, Style(fill=WHITE))

    def loose_piece(self, look: str, centre: Point) -> Iterator[Item]:
        yield Group(piece(look, self.pitch * PIECE, self.theme.ink), centre)

    def cropped(self, items: Iterable[Item]) -> Group:
        clip = self.window and self.art.box(self.window)
        return Group(Later(items), clip=clip, rounding=self.pitch * 0.16)

    def block(self, overlay: Iterable[Item], beneath: Iterable[Item] = (), room: Box | None = None) -> Block:
        """The board with things over and under it, in a box of its extent or of the given `room`."""

        def items() -> Iterator[Item]:
            yield from beneath
            yield self._ground
            yield from overlay

        sizes = {"width": self.frame.width, "height": self.frame.height, "pitch": self.pitch}
        data = tuple((name, f"{length:.1f}") for name, length in sizes.items())
        return Block.around([Group(Later(items()), role="diagram", data=data)], room or self.frame)
