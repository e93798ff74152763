"""A move drawn onto a diagram: its real path, and what it takes or turns."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from boardpress.geometry.board import bits
from boardpress.rules.connecting import Connecting
from boardpress.rules.flipping import Flipping
from boardpress.rules.model import Move
from boardpress.rules.snake import Snake
from boardpress.rules.sowing import Sowing
from boardpress.scene import WHITE, Circle, Item, Path, Point, Style, arc, line, polar, polygon
from boardpress.sheet.arrows import arrow, badge, bowed, centred, cross, no_entry, shortened
from boardpress.sheet.diagram import PIECE, Diagram
from boardpress.sheet.sowing import sowing
from boardpress.verify.examples import Shown

FANNED = ("step", "leap")  # topics that show every move of their kind


def alternatives(shown: Shown) -> list[Move]:
    """The move itself, or all the plain moves of the same piece."""
    if shown.topic not in FANNED:
        return [shown.move]
    start = shown.move.path[0]
    plain = [
        m for m in shown.game.moves(shown.before) if len(m.path) == 2 and m.path[0] == start and not m.taken
    ]
    return [m for m in plain if shown.topic == "leap" or shown.game.board.neighbours[start] >> m.path[1] & 1]


class MoveArt:
    def __init__(self, diagram: Diagram, shown: Shown) -> None:
        self._diagram = diagram
        self._shown = shown
        self._rules = shown.game.rules
        self._standing = self._rules.occupants(shown.before)
        self._site = diagram.art.site
        self._pitch = diagram.pitch
        self._ink = diagram.design.ink
        self._colour = self._ink.accent if shown.allowed else self._ink.warning
        self._width = min(max(diagram.pitch * 0.085, 0.5), 1.0)
        if shown.game.board.tracks:  # the circuits are bold, and have taken both colours
            self._colour = self._ink.text if shown.allowed else self._colour
            self._width *= 1.5

    def before(self) -> Iterator[Item]:
        """The position before the move, with the move on it."""
        shown, path = self._shown, self._shown.move.path
        if isinstance(self._rules, Sowing):
            yield from sowing(self._diagram, shown, self._rules, Style(self._colour, self._width))
            return
        if chains := self._achievements():
            yield from self._finish(chains)
            return
        if len(path) > 1:
            yield from self._fan() if shown.topic in FANNED else self._journey()
        yield from self._diagram.pieces(self._rules, shown.before)
        if len(path) == 1 and shown.allowed:
            yield from self._placement()
        for site in bits(shown.move.taken):
            yield cross(self._site(site), self._pitch * 0.24, self._pen(self._standing[site]), role="taken")
        for site in bits(shown.turned):
            yield from self._turning(site)
        if not shown.allowed:
            yield from self._ban()

    def after(self) -> Iterator[Item]:
        return self._diagram.pieces(self._rules, self._shown.after)

    def _pen(self, symbol: str) -> Style:
        """A line that shows on that piece."""
        dark = self._rules.look(symbol).startswith("dark")
        return Style(WHITE if dark else self._ink.text, max(self._pitch * 0.075, 0.35))

    def _is_marked(self, site: int) -> bool:
        """Whether something there must stay in sight: a piece, a house or a winning cell."""
        features = self._diagram.features
        return site in self._standing or bool((features.winning | sum(features.houses.values())) >> site & 1)

    def _ban(self) -> list[Item]:
        """At the first piece in the way, or else at the end of the move."""
        path = self._shown.move.path
        site = next((site for site in path[1:] if site in self._standing and site != path[0]), path[-1])
        centre = polar(self._site(site), self._pitch * 0.52 * self._is_marked(site), -45)
        return no_entry(centre, max(self._pitch * 0.25, 1.5), self._ink.warning)

    def _turning(self, site: int) -> Iterator[Item]:
        centre, radius, pen = self._site(site), self._pitch * 0.19, self._pen(self._standing[site])
        yield Path((arc(centre, radius, 20, 250),), pen._replace(width=max(pen.width * 0.7, 0.25)), "turned")
        foot = polar(centre, radius, 270)
        head = [polar(foot, radius * 0.62, -90), polar(foot, radius * 0.9, 8), polar(foot, radius * 0.62, 90)]
        yield polygon(head, Style(fill=pen.stroke))

    def _placement(self) -> Iterator[Item]:
        site = self._shown.move.path[0]
        symbol = self._rules.occupants(self._shown.after)[site]
        yield Circle(self._site(site), self._pitch * 0.47, Style(self._colour, 0.4, WHITE), "new")
        yield self._diagram.piece(self._rules.look(symbol), site)
        if symbol != "N":
            yield cross(self._site(site), self._pitch * 0.21, self._pen(symbol), turn=0)

    def _achievements(self) -> list[Sequence[int]]:
        """The chain, line or snakes with which the move ends the game."""
        shown, rules, turn = self._shown, self._rules, self._shown.before.turn
        if isinstance(rules, Snake) and shown.reason:
            return [rules.longest(own) for own in shown.after.pieces[:2] if own]
        if isinstance(rules, Connecting) and shown.wins:
            return [rules.chain(shown.after, turn)]
        if isinstance(rules, Flipping) and shown.reason == "full line":
            return [list(bits(rules.full_line(shown.after.pieces[turn])))]
        return []

    def _finish(self, chains: list[Sequence[int]]) -> Iterator[Item]:
        """The final position, with each chain's pieces strung together in their colour."""
        standing = self._rules.occupants(self._shown.after)
        yield from self.after()
        for chain in chains:
            points, width = [self._site(site) for site in chain], 0.34 * self._pitch
            yield line([*points, points[-1]], Style(self._ink.text, width + 0.3), "chain")
            if standing[chain[0]] == "W":
                yield line([*points, points[-1]], Style(WHITE, width - 0.3))
            else:  # dots keep the dark pieces countable
                yield from (
                    Circle(point, max(self._pitch * 0.07, 0.3), Style(fill=WHITE)) for point in points
                )
        site = self._shown.move.path[0]
        pen = self._pen(standing[site])
        yield cross(
            self._site(site), self._pitch * 0.27, pen._replace(width=pen.width * 1.4), turn=0, role="new"
        )

    def _fan(self) -> Iterator[Item]:
        start = self._site(self._shown.move.path[0])
        for move in alternatives(self._shown):
            end = self._site(move.path[-1])
            if self._shown.topic == "step":
                yield from arrow(
                    shortened([start, end], self._pitch * 0.4, 0), self._width * 0.8, self._colour
                )
            else:
                yield self._landing(end)
        if self._shown.topic == "leap":
            yield from arrow(self._leg(*self._shown.move.path), self._width, self._colour)

    def _landing(self, centre: Point) -> Item:
        style = Style(self._colour, 0.35, WHITE, dash=(self._pitch * 0.09, self._pitch * 0.13))
        return Circle(centre, self._pitch * PIECE * 0.92, style)

    def _journey(self) -> Iterator[Item]:
        shown, path = self._shown, self._shown.move.path
        if shown.game.board.tracks and (shown.move.taken or len(path) > 2):
            way = shortened(self._round_loops(), self._pitch * 0.4, self._pitch * 0.4)
            yield from arrow(way, self._width, self._colour, dashed=not shown.allowed)
            return
        if shown.topic == "crown":
            yield self._diagram.piece(
                self._rules.look(self._rules.occupants(shown.after)[path[-1]]), path[-1]
            )
        elif shown.allowed and len(path) == 2 and not self._is_marked(path[-1]):
            yield self._landing(self._site(path[-1]))
        for a, b in reversed(list(pairwise(path))):  # so that no arrow's rim hides the head before it
            yield from arrow(self._leg(a, b), self._width, self._colour, not shown.allowed and b == path[-1])
        size = self._diagram.design.pt(0.72)
        if len(path) > 2:
            stops = {site: n for n, site in enumerate(path if shown.allowed else path[:-1]) if n}
            for site, number in stops.items():
                yield from badge(str(number), self._site(site), size, self._colour)
        elif self._rules.options.get("mirror"):
            yield from self._gaps(path[0], path[-1], size)

    def _crossed(self, a: int, b: int) -> tuple[int, ...]:
        rays = self._shown.game.board.rays[a].values()
        return next((ray[: ray.index(b)] for ray in rays if b in ray), ())

    def _leg(self, a: int, b: int) -> list[Point]:
        """A leg that passes over a piece is a hop, so that the arrow stays in sight."""
        start, end = self._site(a), self._site(b)
        hops = any(site in self._standing for site in self._crossed(a, b))
        way = (
            bowed(start, end, self._pitch * (0.62 if start[0] <= end[0] else -0.62)) if hops else [start, end]
        )
        short = self._shown.game.board.neighbours[a] >> b & 1
        return shortened(way, self._pitch * 0.2, self._pitch * (0.27 if short else 0.36))

    def _gaps(self, a: int, b: int, size: float) -> Iterator[Item]:
        """The empty sites before and behind the piece of a mirror jump, counted off."""
        count = 0
        for site in self._crossed(a, b):
            count = 0 if site in self._standing else count + 1
            if count:
                yield Circle(self._site(site), self._pitch * 0.25, Style(fill=WHITE))
                yield centred(str(count), self._site(site), size, self._colour, bold=True)

    def _round_loops(self) -> list[Point]:
        board, path = self._shown.game.board, self._shown.move.path
        loops = {(loop.start, loop.end): loop.points() for track in board.tracks for loop in track.loops}
        loops |= {(b, a): points[::-1] for (a, b), points in loops.items()}
        way = [board.sites[path[0]].point]
        for a, b in pairwise(path):
            way += loops[a, b][1:] if (a, b) in loops else [board.sites[b].point]
        return self._diagram.art.along(way)
