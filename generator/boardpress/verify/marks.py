"""Reads the start position back from a laid-out page, by where things are drawn."""

import math
from collections.abc import Iterable, Iterator

from boardpress.games.game import Game
from boardpress.geometry.board import bits
from boardpress.messages import Message
from boardpress.scene import Box, Circle, Group, Item, Later, Path, Point, Scene, walk

TOLERANCE = 0.1  # of a pitch


def mark_problems(game: Game, page: Scene) -> Iterator[Message]:
    """Compares the drawn start with the game's.

    The page has one group with the role "board", which holds an item with the role "site" for each site, and
    a group with the role "start" for each piece.
    """
    drawn = list(walk(_boards(page.items)))
    outlines = [_extent(item, origin) for item, origin in drawn if item.role == "site"]
    if len(outlines) != _anchors(game).bit_count():
        yield Message("sites-drawn", found=len(outlines), expected=_anchors(game).bit_count())
        return
    marks = ((item, origin) for item, origin in drawn if isinstance(item, Group) and item.role == "start")
    yield from _start_problems(game, marks, *_site_points(game, outlines))


def _start_problems(
    game: Game, marks: Iterable[tuple[Group, Point]], points: list[Point], pitch: float
) -> Iterator[Message]:
    """Each mark must lie on its own site, and marks must look alike exactly if their pieces are alike."""
    numbers = {site.name: n for n, site in enumerate(game.board.sites)}
    found: dict[int, str] = {}
    looks: dict[str, tuple[Item, ...]] = {}
    for mark, (x, y) in marks:
        centre, data = (x + mark.at[0], y + mark.at[1]), dict(mark.data)
        site = numbers.get(data["site"], 0)
        if math.dist(points[site], centre) > TOLERANCE * pitch:
            site = min(range(len(points)), key=lambda n: math.dist(points[n], centre))
        name = game.board.sites[site].name
        astray = math.dist(points[site], centre) > TOLERANCE * pitch or site in found or data["site"] != name
        if astray or looks.setdefault(data["piece"], tuple(mark.items)) != tuple(mark.items):
            yield Message("mark-wrong", site=name)
        found[site] = data["piece"]
    expected = game.rules.occupants(game.start)
    for site in sorted(found.keys() | expected.keys()):
        if found.get(site) != expected.get(site):
            yield Message("mark-wrong", site=game.board.sites[site].name)
    if len(set(looks.values())) < len(looks):
        yield Message("marks-alike")


def _boards(items: Iterable[Item]) -> Iterator[Group]:
    """The groups with the role "board". Other pictures are not entered, since that would draw them."""
    for item in items:
        if isinstance(item, Group) and item.role == "board":
            yield item
        elif isinstance(item, Group) and not (item.turn or isinstance(item.items, Later)):
            yield from _boards(item.items)


def _anchors(game: Game) -> int:
    """The places that are drawn. Of a field of dots, that is the dots alone."""
    return game.board.absent if game.board.is_dotted else game.board.present


def _site_points(game: Game, outlines: list[Box]) -> tuple[list[Point], float]:
    """Where the board's sites lie on the page, from the area that the drawn ones span."""
    on_page = Box.around(box.centre for box in outlines)
    on_board = Box.around(game.board.sites[site].point for site in bits(_anchors(game)))
    span = max(on_board.width, on_board.height)  # a single site has none
    pitch = max(on_page.width, on_page.height) / span if span else outlines[0].width
    left, top = on_page.left - on_board.left * pitch, on_page.top - on_board.top * pitch
    return [(left + x * pitch, top + y * pitch) for x, y in (site.point for site in game.board.sites)], pitch


def _extent(item: Item, origin: Point) -> Box:
    assert isinstance(item, Path | Circle)
    points = [item.centre] if isinstance(item, Circle) else item.strokes[0].points
    return Box.around((origin[0] + x, origin[1] + y) for x, y in points)
