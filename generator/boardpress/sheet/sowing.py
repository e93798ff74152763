"""A sowing drawn onto a diagram of pits."""

from collections.abc import Iterator
from itertools import pairwise

from boardpress.geometry.pits import RADIUS, ROW
from boardpress.rules.sowing import Sowing
from boardpress.scene import WHITE, Circle, Item, Point, Style, between, polar
from boardpress.sheet.arrows import arrow, bowed, no_entry
from boardpress.sheet.diagram import Diagram
from boardpress.verify.examples import Shown


def sowing(diagram: Diagram, shown: Shown, rules: Sowing, pen: Style) -> Iterator[Item]:
    pit, ink, pitch = shown.move.path[0], diagram.design.ink, diagram.pitch
    centre, radius = diagram.art.site(pit), RADIUS * pitch
    yield from diagram.pieces(rules, shown.before)
    yield Circle(centre, radius, pen._replace(width=pen.width * 1.5), "new")
    if not shown.allowed:
        yield from no_entry(polar(centre, pitch * 0.72, -50), pitch * 0.28, ink.warning)
        return
    for a, b in dict.fromkeys(pairwise([pit, *rules.sown(pit, rules.seeds(shown.before)[pit])])):
        yield from arrow(_hop(diagram, a, b), pen.width * 0.75, ink.accent)
    for site in rules.harvested(shown.before, shown.move):
        dashed = Style(ink.second, pen.width * 1.1, dash=(pen.width, pen.width * 1.9))
        yield Circle(diagram.art.site(site), radius, Style(WHITE, pen.width * 1.5))
        yield Circle(diagram.art.site(site), radius, dashed, "taken")


def _hop(diagram: Diagram, a: int, b: int) -> list[Point]:
    """From pit to pit along the outside; past the other's store, straight across."""
    (ax, ay), (bx, by) = (diagram.features.board.sites[site].point for site in (a, b))
    if ay * by < 0:
        return diagram.art.along([(ax, ay * 0.45), (bx, by * 0.45)])
    y = (ROW + RADIUS + 0.03) * (1 if ay + by > 0 else -1)
    start, end = diagram.art.along([between((ax, y), (bx, y), 0.1), between((ax, y), (bx, y), 0.95)])
    return bowed(start, end, -0.26 * diagram.pitch)
