"""A sowing drawn onto a diagram of pits: the seeds that have just fallen are dark."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from boardpress.figures.arrows import arrow, bowed
from boardpress.figures.diagram import Diagram
from boardpress.figures.moves import MoveArt
from boardpress.figures.pits import seed_style
from boardpress.geometry.board import bits, mask
from boardpress.geometry.pits import RADIUS, ROW
from boardpress.rules.effects import Remove, Sow
from boardpress.rules.shown import Shown
from boardpress.scene import WHITE, Box, Circle, Item, Point, Style, between, polar, rounded


class SowingArt(MoveArt):
    def move(self, view: str = "move") -> Iterator[Item]:
        diagram, shown, pen = self._diagram, self._shown, Style(self._colour, self._width * 0.7)
        (sow, *_), pitch = shown.story.of(Sow), self._pitch
        if view == "move":
            yield from self.result()
        else:
            yield Circle(self._site(sow.pit), RADIUS * pitch, pen, "chosen")
            yield from diagram.pieces(shown.rules, shown.before)
        for a, b in dict.fromkeys(pairwise([sow.pit, *sow.sites])):
            yield from arrow(_hop(diagram, a, b), pen.width * 0.85, self._colour)

    def result(self) -> Iterator[Item]:
        """The seeds where they have fallen. A harvest is ringed, and on its way to the store."""
        diagram, shown, pen = self._diagram, self._shown, Style(self._colour, self._width * 0.6)
        (sow, *_), pitch = shown.story.of(Sow), self._pitch
        centre, radius = self._site(sow.pit), RADIUS * pitch
        yield Circle(centre, radius + pen.width / 2, Style(fill=WHITE))
        yield Circle(
            centre, radius, pen._replace(width=pen.width * 0.6, dash=(pitch * 0.1, pitch * 0.12)), "was"
        )
        yield from _seeds(diagram, shown, sow)
        if harvest := shown.story.of(Remove):
            yield from _harvest(diagram, harvest, pen)
        for rest in filter(None, _left_over(shown, sow)) if shown.outcome and not diagram.window else ():
            yield from _harvest(diagram, rest, pen)

    def _letter_place(self, site: int) -> Point:
        """It stands outside the pit, clear of the seeds."""
        centre = self._site(site)
        outside = polar(centre, self._pitch * 0.62, 90 if centre[1] > 0 else -90)
        return self._diagram.kept_inside(outside, self._sign * 0.9)


def _seeds(diagram: Diagram, shown: Shown[Any], sow: Sow) -> Iterator[Item]:
    old = seed_style(diagram.pitch, diagram.theme.ink)
    new, fallen = old._replace(fill=diagram.theme.ink.text), Counter(sow.sites)
    for site, count in enumerate(shown.rules.cells(shown.before)):
        yield from diagram.heap([old] * (0 if site == sow.pit else int(count)) + [new] * fallen[site], site)


def _left_over(shown: Shown[Any], sow: Sow) -> Iterator[list[Remove]]:
    """At the end, the seeds in each row go to that row's store."""
    cells, gone = shown.rules.cells(shown.before), shown.story.removed | shown.board.stores
    for row in shown.board.rows:
        (store,) = bits(mask(row) & shown.board.stores)
        full = (pit for pit in row if pit in sow.sites or (pit != sow.pit and int(cells[pit])))
        yield [Remove(pit, store) for pit in full if not gone >> pit & 1]


def _harvest(diagram: Diagram, harvest: list[Remove], pen: Style) -> Iterator[Item]:
    """A loop round the pits, and an arrow from it to the store."""
    board, pitch = diagram.features.board, diagram.pitch
    box = diagram.art.box(Box.spanning(board.sites[pit.site].room for pit in harvest).grown(0.04))
    yield rounded(box, min(box.width, box.height) / 2, pen._replace(width=pen.width * 1.3), "taken")
    x = diagram.art.site(harvest[0].into or 0)[0]
    side = 1 if x > box.centre[0] else -1
    way = [(box.centre[0] + side * box.width / 2, 0.0), (x - side * pitch * 0.25, 0.0)]
    if box.top * box.bottom > 0:  # the loop lies in one row, so the arrow leaves it for the middle
        near = min(box.top, box.bottom, key=abs)
        way[:1] = [
            (box.centre[0], near),
            (box.centre[0] + side * pitch * 0.06, near * 0.3),
            (box.centre[0] + side * pitch * 0.25, 0.0),
        ]
    yield from arrow(way, pen.width * 1.3, diagram.theme.ink.text)


def _hop(diagram: Diagram, a: int, b: int) -> list[Point]:
    """The way to the next pit runs along the outside, or straight across past the other's store."""
    (ax, ay), (bx, by) = (diagram.features.board.sites[site].point for site in (a, b))
    if ay * by < 0:
        return diagram.art.along([(ax, ay * 0.55), (bx, by * 0.55)])
    y = (ROW + RADIUS - 0.02) * (1 if ay + by > 0 else -1)
    start, end = diagram.art.along([between((ax, y), (bx, y), 0.1), between((ax, y), (bx, y), 0.95)])
    return bowed(start, end, -0.3 * diagram.pitch)
