"""A sowing drawn onto a diagram of pits: dashed seeds where they were, dark ones where they fall."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from boardpress.figures.arrows import arrow, bowed, no_entry
from boardpress.figures.diagram import Diagram
from boardpress.figures.icons import trophy
from boardpress.figures.moves import MoveArt
from boardpress.figures.pits import seed_style
from boardpress.geometry.board import bits
from boardpress.geometry.pits import RADIUS, ROW
from boardpress.rules.effects import Remove, Sow
from boardpress.rules.shown import Shown
from boardpress.scene import WHITE, Box, Circle, Group, Item, Point, Style, between, polar, rounded


class SowingArt(MoveArt):
    def view(self, name: str) -> Iterator[Item]:
        yield from super().view(name)
        if name == "after":
            yield from _cup_in_store(self._diagram, self._shown)

    def move(self, done: bool = True) -> Iterator[Item]:
        return _sowing(self._diagram, self._shown, Style(self._colour, self._width * 0.7))

    def _letter_place(self, site: int) -> Point:
        """It stands outside the pit, clear of the seeds."""
        centre = self._site(site)
        return polar(centre, self._pitch * 0.62, 90 if centre[1] > 0 else -90)


def _sowing(diagram: Diagram, shown: Shown[Any], pen: Style) -> Iterator[Item]:
    (sow, *_), ink, pitch = shown.story.of(Sow), diagram.theme.ink, diagram.pitch
    centre, radius = diagram.art.site(sow.pit), RADIUS * pitch
    if not shown.allowed:
        yield Circle(centre, radius, pen, "was")
        yield from diagram.pieces(shown.rules, shown.before)
        yield from no_entry(polar(centre, pitch * 0.62, -45), pitch * 0.28, ink.warning)
        return
    yield Circle(centre, radius + pen.width / 2, Style(fill=WHITE))
    yield Circle(centre, radius, pen._replace(dash=(pitch * 0.1, pitch * 0.16)), "was")
    yield from _seeds(diagram, shown, sow)
    for a, b in dict.fromkeys(pairwise([sow.pit, *sow.sites])):
        yield from arrow(_hop(diagram, a, b), pen.width * 0.85, ink.accent)
    if harvest := shown.story.of(Remove):
        yield from _harvest(diagram, harvest, pen)


def _cup_in_store(diagram: Diagram, shown: Shown[Any]) -> Iterator[Item]:
    winner = shown.outcome and shown.outcome.winner
    for player, store in zip(shown.rules.players, bits(shown.board.stores)):
        if player == winner:
            x, y = diagram.art.site(store)
            yield Group(trophy(diagram.pitch * 0.42, diagram.theme.ink), (x, y - diagram.pitch * 0.7))


def _seeds(diagram: Diagram, shown: Shown[Any], sow: Sow) -> Iterator[Item]:
    old = seed_style(diagram.pitch, diagram.theme.ink)
    new, fallen = old._replace(fill=diagram.theme.ink.text), Counter(sow.sites)
    for site, count in enumerate(shown.rules.cells(shown.before)):
        gone = site == sow.pit
        was = old._replace(fill=WHITE, dash=(diagram.pitch * 0.03, diagram.pitch * 0.05)) if gone else old
        yield from diagram.heap(
            [was] * (0 if gone and fallen[site] else int(count)) + [new] * fallen[site], site
        )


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
    yield from arrow(way, pen.width * 1.3, diagram.theme.ink.accent)


def _hop(diagram: Diagram, a: int, b: int) -> list[Point]:
    """The way to the next pit runs along the outside, or straight across past the other's store."""
    (ax, ay), (bx, by) = (diagram.features.board.sites[site].point for site in (a, b))
    if ay * by < 0:
        return diagram.art.along([(ax, ay * 0.55), (bx, by * 0.55)])
    y = (ROW + RADIUS - 0.02) * (1 if ay + by > 0 else -1)
    start, end = diagram.art.along([between((ax, y), (bx, y), 0.1), between((ax, y), (bx, y), 0.95)])
    return bowed(start, end, -0.3 * diagram.pitch)
