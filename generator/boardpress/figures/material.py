"""What a board is played with: pieces, seeds, sticks, or lines between dots. Each kind draws itself."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from boardpress.figures import pencil, pits
from boardpress.figures.pieces import ORIGIN, piece
from boardpress.figures.sticks import stick
from boardpress.geometry.board import Board, bits, mask
from boardpress.geometry.pencil import STICK, ends
from boardpress.geometry.pits import RADIUS
from boardpress.rules.base import Rules
from boardpress.rules.effects import Remove
from boardpress.rules.features import Mark
from boardpress.rules.shown import Shown
from boardpress.scene import WHITE, Box, Circle, Group, Item, Style

if TYPE_CHECKING:
    from boardpress.figures.art import BoardArt
    from boardpress.figures.diagram import Diagram


class Material:
    """Pieces that stand on cells or points. The other kinds say how they differ."""

    measured = "pieces"  # what a page gives the largest size of; nothing if the board is drawn on
    shows_side = True  # a piece tells whose it is
    is_shown_whole = False  # a picture never shows only a part of the board
    fills_close_up = True  # a close-up shows more of the board than it must, where there is room
    has_stores = False  # its sides are told by their stores, and its sites are named inside them
    has_score = False  # a round's result is a number for each side
    reach = 0.5  # of a site, in pitches
    margin = 0.06  # around the sites in a close-up
    arrow_room = 0.0  # above and below the board, for the arrows of a move
    legible = 3.7  # the pitch, in millimetres, at which a move is seen at a glance

    def ground(self, art: "BoardArt", arrows: bool) -> Iterable[Item]:
        """The empty board. `arrows` are those that show the way of sowing."""
        return art.sites()

    def extent(self, art: "BoardArt") -> Box:
        return art.box(art.features.board.bounds).grown(art.rim)

    def standing(self, diagram: "Diagram", site: int, symbol: str, look: str) -> Iterable[Item]:
        """What is on a site in a small picture."""
        return diagram.piece_in_window(look, site)

    def start_mark(self, art: "BoardArt", mark: Mark, least: float) -> Group:
        """What is on a site of the large board. `least` is the smallest type size."""
        return Group(tuple(self._quiet_piece(art, mark.look)), art.site(mark.site))

    def _quiet_piece(self, art: "BoardArt", look: str) -> Iterator[Item]:
        """It is well under half a piece across, and grows only slowly, so that nobody takes it for one."""
        board, radius = art.features.board, min(0.17 * art.pitch, 0.06 * art.pitch + 2.2)
        if board.dark and not art.ink.tint:  # to keep it clear of the hatching
            yield Circle(ORIGIN, radius * 1.35, Style(fill=WHITE))
        yield from piece(look, radius * (0.8 if look.isdigit() or not board.has_cells else 1), art.ink)

    def close_up(self, board: Board, sites: int) -> Box:
        """The part of the board, in pitches, that shows these sites."""
        return Box.spanning(board.sites[site].room.grown(self.margin) for site in bits(sites))

    def in_sight(self, shown: Shown[Any]) -> int:
        """The sites that a close-up has to show, besides those of the move."""
        return mask(shown.rules.occupants(shown.before))

    def player_look(self, rules: Rules, player: int) -> str:
        """What stands for a player beside a cup."""
        return rules.look_of(player)

    def looks(self, rules: Rules) -> list[str]:
        """The pieces that stand for the game in its emblem."""
        first, *others = rules.supply()
        if first.back and others:
            return [first.back, *(supply.look for supply in others)]
        return [look for look in (first.look, first.back, *(supply.look for supply in others)) if look]


class Seeds(Material):
    measured = "seeds"
    shows_side, fills_close_up, has_stores = False, False, True
    reach, arrow_room, legible = RADIUS, 0.36, 6

    def ground(self, art: "BoardArt", arrows: bool) -> Iterable[Item]:
        return pits.pit_art(
            art.features.board, art.pitch, art.ink, art.thin, arrows, art.features.skips_stores
        )

    def extent(self, art: "BoardArt") -> Box:
        return art.box(pits.tray(art.features.board))

    def close_up(self, board: Board, sites: int) -> Box:
        """Both rows of the pits that matter, at least three of them, so that seeds can be counted."""
        whole, box = pits.tray(board), super().close_up(board, sites)
        more = max(3 - box.width, 0)
        left = max(box.left - more, whole.left)
        left, right = (whole.left if left < whole.left + 0.5 else left), max(box.right, left + 3)
        right = whole.right if right > whole.right - 0.5 else right
        return Box(left, whole.top - self.arrow_room, right, whole.bottom + self.arrow_room)

    def in_sight(self, shown: Shown[Any]) -> int:
        return mask(taken.into for taken in shown.story.of(Remove) if taken.into is not None)

    def player_look(self, rules: Rules, player: int) -> str:
        return "face"

    def standing(self, diagram: "Diagram", site: int, symbol: str, look: str) -> Iterable[Item]:
        return diagram.heap([pits.seed_style(diagram.pitch, diagram.theme.ink)] * int(symbol), site)

    def start_mark(self, art: "BoardArt", mark: Mark, least: float) -> Group:
        seeds = pits.start_seeds(int(mark.symbol), art.pitch, art.ink, art.thin, least)
        return Group(tuple(seeds), art.site(mark.site))


class _Pencilled(Material):
    """What is printed on the board is what is played with, so it has its full size everywhere."""

    measured, shows_side, legible = "", False, 2.6

    def drawn(self, art: "BoardArt", site: int, look: str) -> Group:
        raise NotImplementedError

    def standing(self, diagram: "Diagram", site: int, symbol: str, look: str) -> Iterable[Item]:
        return [replace(self.drawn(diagram.art, site, look), role="piece")]

    def start_mark(self, art: "BoardArt", mark: Mark, least: float) -> Group:
        return self.drawn(art, mark.site, mark.look)


class Sticks(_Pencilled):
    is_shown_whole = True

    def ground(self, art: "BoardArt", arrows: bool) -> Iterable[Item]:
        return pencil.trays(art.features.board, art.pitch, art.ink, art.thin)

    def drawn(self, art: "BoardArt", site: int, look: str) -> Group:
        return Group(stick(STICK * art.pitch, art.ink), art.site(site))


class Dots(_Pencilled):
    has_score, fills_close_up, margin = True, False, pencil.MARGIN

    def ground(self, art: "BoardArt", arrows: bool) -> Iterable[Item]:
        return pencil.field(art.features.board, art.pitch, art.ink, art.thin, art.small)

    def extent(self, art: "BoardArt") -> Box:
        return art.box(art.features.board.bounds.grown(self.margin))

    def drawn(self, art: "BoardArt", site: int, look: str) -> Group:
        return pencil.line_or_box(art.features.board.sites[site], look, art.pitch, art.ink)

    def close_up(self, board: Board, sites: int) -> Box:
        """It shows whole boxes, and two by two of them where the field has so many."""
        box = Box.around(end for site in bits(sites) for end in ends(board.sites[site]))
        box = box._replace(right=max(box.right, box.left + 4), bottom=max(box.bottom, box.top + 4))
        return box.grown(0.5 + self.margin).cropped(board.bounds.grown(self.margin))

    def looks(self, rules: Rules) -> list[str]:
        return [self.player_look(rules, player) for player in (0, 1)]  # the signs in its boxes


PIECES, SEEDS, STICKS, DOTS = Material(), Seeds(), Sticks(), Dots()


def material_of(board: Board) -> Material:
    return SEEDS if board.has_pits else STICKS if board.is_tallied else DOTS if board.is_dotted else PIECES
