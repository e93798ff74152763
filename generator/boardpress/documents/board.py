"""The pages of a board: one as large as the paper allows, tiles for given pieces, or several small ones."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import NamedTuple

from boardpress.documents.cards import Legend
from boardpress.documents.templates import lay_out
from boardpress.errors import InputError
from boardpress.figures.fitting import LEAST_PITCH, Space
from boardpress.figures.large_board import LargeBoard, Naming
from boardpress.figures.material import material_of
from boardpress.figures.seams import Tile
from boardpress.figures.tiles import Tiling, far_too_many, tile_map
from boardpress.geometry.pitch import largest_piece, pitch_for
from boardpress.layout.blocks import Drawing
from boardpress.layout.page import Page
from boardpress.layout.theme import Theme
from boardpress.messages import Message, speaker
from boardpress.options import PAPERS, PIECES, SMALLEST_PIECE
from boardpress.rules.features import Features
from boardpress.scene import Box, Scene

MOST_TILES = 64
LEAST_SHARE = 0.8  # of the bare board's pitch, which the short rules must leave
TURN_GAIN = 1.01  # a page turns, or text moves aside, only for a board that is noticeably larger
ANY_PIECE = 188  # stands in the foot while a page is measured


class Way(NamedTuple):
    """One way to arrange the words around a board."""

    theme: Theme
    kind: str  # the rules stand "below", "beside" or in the "corners"; or it is "title", "bare" or "several"
    size: str = ""  # of the rules' pictures below the board, and else of their column
    columns: int = 1  # of several boards


class BoardPages(NamedTuple):
    pages: list[Page]
    pitch: float
    proof: Scene  # the whole board as it is laid out, for the verifier
    notices: list[Message]


@dataclass(frozen=True)
class BoardLayout:
    features: Features
    title: str
    source: str
    langs: tuple[str, ...]
    theme: Theme
    legend: Legend | None = None  # a blank board has none
    count: int = 1  # of boards on the page
    goals: Sequence[str] = ()  # for a page of several rounds of a pencil game
    _measured: dict[Way, list[Space]] = field(default_factory=dict, init=False)

    def pages(self, piece: float | None = None) -> BoardPages:
        if self.count > 1:
            return self._several(piece)
        return self._for_piece(piece) if piece else self._largest()

    # Measuring

    def _board(self, pitch: float, naming: Naming = "inside") -> LargeBoard:
        """A blank board has no coordinates, and neither has a small one among several."""
        has_names = self.legend and self.count == 1
        return LargeBoard(self.features, pitch, self.theme, self.langs, naming if has_names else "none")

    def _note(self, piece: float) -> str:
        words, measured = speaker(self.langs[0]), material_of(self.features.board).measured
        has_pieces = measured and piece >= SMALLEST_PIECE and not self.goals
        fits = words(f"largest-{measured}", size=float(piece)) if has_pieces else ""
        return f"{words('print-full-size')} {fits}".strip()

    def _lay_out(self, template: str, theme: Theme, piece: float, **facts: object) -> list[Page]:
        common = {
            "title": self.title,
            "source": self.source,
            "legend": self.legend,
            "note": self._note(piece),
        }
        return lay_out(template, theme, self.langs[0], **common, **facts)

    def _arranged(self, way: Way, piece: float = ANY_PIECE, boards: Sequence[Drawing] = ()) -> list[Page]:
        has_score = material_of(self.features.board).has_score
        facts = {
            "way": way,
            "boards": boards,
            "count": self.count,
            "goals": self.goals,
            "has_score": has_score,
        }
        return self._lay_out("board.xml", way.theme, piece, **facts)

    def _spaces(self, way: Way) -> list[Space]:
        """The free space for each board, or no spaces if the words alone are too much for a page."""
        if way not in self._measured:
            page, *others = self._arranged(way)
            areas, texts = page.boxes("space"), page.boxes("words")
            fits = not (others or page.is_cramped) and all(areas[0].encloses(box) for box in texts)
            self._measured[way] = [Space(area, texts) for area in areas if fits]
        return self._measured[way]

    def _ways(self, *kinds: str) -> Iterator[Way]:
        """The ways of these kinds. Upright pages come first, and larger pictures before smaller ones."""
        for theme in (self.theme, self.theme.turned()):
            is_landscape = theme.width > theme.height
            sizes = {
                "below": ["picture", "picture-small"],
                "corners": ["column-narrow"] * (is_landscape and bool(self.features.board.edges)),
                "beside": ["column-wide", "column", "column-small", "column-narrow"] * is_landscape,
            }
            yield from (Way(theme, kind, size) for kind in kinds for size in sizes.get(kind, [""]))

    def _rule_ways(self) -> Iterable[Way]:
        return self._ways("below", "corners", "beside") if self.legend else ()

    def _fits(self, way: Way, board: LargeBoard) -> bool:
        width, height = way.theme.room  # a page that is too small even when empty is not laid out
        could_fit = board.extent.width <= width and board.extent.height <= height
        return could_fit and any(space.place(board) for space in self._spaces(way)[:1])

    def _best(self, ways: Iterable[Way], least: float = 0) -> tuple[Way | None, float]:
        """The way that gives the largest board, of at least that pitch."""
        best, pitch = None, 0.0
        for way in ways:
            if self._fits(way, self._board(max(pitch * TURN_GAIN + 0.05, least))):
                best, pitch = way, self._spaces(way)[0].largest_pitch(self._board)
        return best, pitch

    # One page

    def _page(self, way: Way, board: LargeBoard, piece: float | None) -> BoardPages:
        boards = [space.drawing(board, is_copy=n > 0) for n, space in enumerate(self._spaces(way))]
        (page,) = self._arranged(way, piece or largest_piece(self.features.board, board.pitch), boards)
        lacks_rules = self.legend and way.kind in ("title", "bare")
        return BoardPages(
            [page], board.pitch, page.scene(), [Message("no-room-for-legend")] * bool(lacks_rules)
        )

    def _largest(self) -> BoardPages:
        """Title and short rules give way before they cost a named piece, or much of the board."""
        way, pitch = self._best([*(() if self.legend else self._ways("title")), *self._ways("bare")])
        if not way or pitch < LEAST_PITCH:
            raise _too_fine(pitch)
        if not self.legend:
            return self._page(way, self._board(pitch), None)
        named = (pitch_for(self.features.board, size) for size in PIECES.values())
        least = max([LEAST_SHARE * pitch, *(found for found in named if found <= pitch)])
        dressed = (self._best(ways, least) for ways in (self._rule_ways(), self._ways("title")))
        way, pitch = next(((one, found) for one, found in dressed if one and found >= least), (way, pitch))
        # Coordinates go outside if the board then still takes the same pieces.
        roomy = self._spaces(way)[0].largest_pitch(partial(self._board, naming="outside"))
        is_same = largest_piece(self.features.board, roomy) == largest_piece(self.features.board, pitch)
        return self._page(
            way, self._board(roomy, "outside") if roomy and is_same else self._board(pitch), None
        )

    def _for_piece(self, piece: float) -> BoardPages:
        pitch = pitch_for(self.features.board, piece)
        boards = self._board(pitch, "outside"), self._board(pitch)
        for way in (*self._rule_ways(), *self._ways("title"), *self._ways("bare")):
            if board := next((board for board in boards if self._fits(way, board)), None):
                return self._page(way, board, piece)
        return self._tiled(boards[1], piece)

    def _several(self, piece: float | None) -> BoardPages:
        """The grid and the orientation that give the largest boards."""
        across = {math.ceil(self.count / rows) for rows in range(1, self.count + 1)}
        way, pitch = self._best(
            one._replace(columns=n) for one in self._ways("several") for n in sorted(across)
        )
        if piece and pitch < pitch_for(self.features.board, piece):
            raise InputError(Message("per-page-piece", count=self.count, piece=piece), "per_page")
        if not way or pitch < LEAST_PITCH:
            raise _too_fine(pitch)
        return self._page(way, self._board(pitch_for(self.features.board, piece) if piece else pitch), piece)

    # Tiles

    def _tiled(self, board: LargeBoard, piece: float) -> BoardPages:
        """In reading order. Of the tilings with the fewest sheets, one with room for the rules is taken."""
        if (count := self._sheets(piece)) > MOST_TILES:
            raise InputError(Message("too-many-tiles", count=count, most=MOST_TILES), "piece")
        tilings, drawn = self._tilings(board), board.drawn()
        with_rules = ((one, place) for one in tilings if self.legend for place in self._places_for_rules(one))
        tiling, place = next(with_rules, (tilings[0], {}))
        pages = [
            self._tile(tiling, tile, piece, partial(tiling.picture, drawn, tile), place.get(tile))
            for tile in tiling.tiles
        ]
        notices = [Message("used-sheets", count=count, paper=self.theme.paper), *self._savings(piece, count)]
        notices += [Message("no-room-for-legend")] if self.legend and not place else []
        return BoardPages(
            pages, board.pitch, Scene(board.extent.width, board.extent.height, (drawn,)), notices
        )

    def _tile(
        self, tiling: Tiling, tile: Tile, piece: float, picture: Drawing | None, place: tuple[str, Box] | None
    ) -> Page:
        strip, tiles = tiling.hidden_strip(tile) if tiling.is_slim else None, tiling.tiles
        facts = {"number": tiles.index(tile) + 1, "count": len(tiles), "map": partial(tile_map, tile, tiles)}
        (page,) = self._lay_out(
            "tile.xml", tiling.theme, piece, picture=picture, place=place, strip=strip, **facts
        )
        if not strip:
            return page
        is_upright = strip.height > strip.width
        return replace(page, folio_at=((strip.left, strip.bottom), 90) if is_upright else (strip[2:], 0))

    def _places_for_rules(self, tiling: Tiling) -> Iterator[dict[Tile, tuple[str, Box]]]:
        for tile in reversed(tiling.tiles):
            for place in tiling.free_places(tile):
                if place[1].encloses(*self._tile(tiling, tile, ANY_PIECE, None, place).boxes("words")):
                    yield {tile: place}

    @cached_property
    def _tile_rooms(self) -> list[tuple[Theme, Box, bool]]:
        """The room for the board on a tile that is upright or turned, with a full foot or a slim one."""
        found = []
        for theme in (self.theme, self.theme.turned()):
            facts = {"number": 88, "count": 88, "map": None, "picture": None, "place": None, "strip": None}
            (page,) = self._lay_out("tile.xml", theme, ANY_PIECE, **facts)
            found.append((theme, page.boxes("space")[0], False))
            found += [(theme, Box(0, 0, *theme.room), True)] if theme.allows_small_print else []
        return found

    def _tilings(self, board: LargeBoard) -> list[Tiling]:
        """The tilings with the fewest sheets, and a full foot if that is free, clearest seams first."""
        found = [Tiling.of(board, *room) for room in self._tile_rooms]
        usable = [one for one in found if len(one.tiles) > 1 or not one.is_slim]
        least = min((len(one.tiles), one.is_slim) for one in usable)
        best = (one for one in usable if (len(one.tiles), one.is_slim) == least)
        return sorted(best, key=lambda one: -round(one.clearance, 1))

    def _sheets(self, piece: float) -> int:
        board = self._board(pitch_for(self.features.board, piece))
        if any(self._fits(way, board) for way in self._ways("bare")):
            return 1
        return far_too_many(board) or len(self._tilings(board)[0].tiles)

    def _savings(self, piece: float, count: int) -> Iterator[Message]:
        """A piece up to 15% smaller, or A3, may save sheets."""
        for smaller in range(math.ceil(piece) - 1, max(math.ceil(piece * 0.85), SMALLEST_PIECE) - 1, -1):
            if (fewer := self._sheets(smaller)) < count:
                yield Message("smaller-piece-saves", piece=smaller, count=fewer)
                break
        if self.theme.paper in ("A4", "Letter") and not self.theme.is_folded:
            width, height = PAPERS["a3"]
            on_a3 = replace(self, theme=replace(self.theme, paper="A3", width=width, height=height))
            if (fewer := on_a3._sheets(piece)) < count:
                yield Message("a3-saves", count=fewer)


def _too_fine(pitch: float) -> InputError:
    return InputError(Message("board-too-fine", pitch=pitch, least=LEAST_PITCH), "size")
