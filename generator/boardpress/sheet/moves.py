"""A move drawn onto a diagram: its real path, and what it takes or turns."""

from collections.abc import Iterator
from itertools import pairwise

from boardpress.geometry.board import bits
from boardpress.geometry.pits import RADIUS, ROW
from boardpress.rules.connecting import Connecting
from boardpress.rules.flipping import Flipping
from boardpress.rules.halma import Halma
from boardpress.rules.model import Move
from boardpress.rules.snake import Snake
from boardpress.rules.sowing import Sowing
from boardpress.scene import WHITE, Circle, Item, Path, Point, Style, arc, between, line, polar, polygon
from boardpress.sheet.arrows import arrow, badge, bowed, centred, cross, no_entry, shortened
from boardpress.sheet.diagram import PIECE, Diagram
from boardpress.verify.examples import Shown

FANNED = ("step", "leap")  # topics that show every move of their kind


def alternatives(shown: Shown) -> list[Move]:
    """The move itself, or all the plain moves of the same piece."""
    if shown.topic not in FANNED:
        return [shown.move]
    rivals = (Shown(shown.game, shown.before, move) for move in shown.game.moves(shown.before))
    plain = [
        s
        for s in rivals
        if len(s.move.path) == 2 and s.move.path[0] == shown.move.path[0] and not s.move.taken
    ]
    return [s.move for s in plain if shown.topic == "leap" or s.strides == [1]]


class MoveArt:
    def __init__(self, diagram: Diagram, shown: Shown) -> None:
        self._diagram = diagram
        self._shown = shown
        self._rules = shown.game.rules
        self._art = diagram.art
        self._pitch = diagram.pitch
        self._ink = diagram.design.ink
        self._colour = self._ink.accent if shown.allowed else self._ink.warning
        if shown.game.board.tracks and shown.allowed:
            self._colour = self._ink.text  # the circuits have taken both colours
        self._width = min(max(diagram.pitch * 0.085, 0.5), 1.0) * (1.5 if shown.game.board.tracks else 1)

    def before(self) -> Iterator[Item]:
        """The position before the move, with the move on it."""
        shown, path = self._shown, self._shown.move.path
        yield from self._diagram.pieces(self._rules, shown.before)
        if isinstance(self._rules, Sowing):
            yield from self._sowing(self._rules)
        elif len(path) == 1:
            yield from self._placement()
        elif shown.topic in FANNED:
            yield from self._fan()
        elif path:
            yield from self._journey()
        for site in bits(shown.move.taken):
            yield cross(self._art.site(site), self._pitch * 0.24, self._on(site), role="taken")
        for site in bits(shown.turned):
            yield from self._turning(site)
        if not shown.allowed and not isinstance(self._rules, Sowing):
            # Beside a piece that the move would land on, so that it stays in sight.
            aside = self._pitch * 0.5 * (path[-1] in self._rules.occupants(shown.before))
            yield from no_entry(
                polar(self._art.site(path[-1]), aside, -45), self._pitch * 0.36, self._ink.warning
            )

    def after(self) -> Iterator[Item]:
        return self._diagram.pieces(self._rules, self._shown.after)

    def _on(self, site: int, dark: bool | None = None) -> Style:
        """A line that shows on the piece at a site."""
        if dark is None:
            dark = self._rules.look(self._rules.occupants(self._shown.before)[site]).startswith("dark")
        return Style(WHITE if dark else self._ink.text, max(self._pitch * 0.075, 0.35))

    def _turning(self, site: int) -> Iterator[Item]:
        centre, radius, style = self._art.site(site), self._pitch * 0.19, self._on(site)
        yield Path(
            (arc(centre, radius, 20, 250),), style._replace(width=max(style.width * 0.7, 0.25)), "turned"
        )
        foot = polar(centre, radius, 270)
        head = [polar(foot, radius * 0.62, -90), polar(foot, radius * 0.9, 8), polar(foot, radius * 0.62, 90)]
        yield polygon(head, Style(fill=style.stroke))

    def _placement(self) -> Iterator[Item]:
        shown, site = self._shown, self._shown.move.path[0]
        if not shown.allowed:
            return
        look = self._rules.look(self._rules.occupants(shown.after)[site])
        yield self._diagram.piece(look, site)
        for way in self._achievements():
            points = [self._art.site(n) for n in way]
            dark = self._rules.occupants(shown.after)[way[0]] == "B"
            yield line(points, Style(self._ink.text, self._pitch * (0.4 if dark else 0.14)), "thread")
            if dark:
                yield line(points, Style(WHITE, max(self._pitch * 0.1, 0.3)))
        centre = self._art.site(site)
        yield Circle(centre, self._pitch * 0.47, Style(self._colour, max(self._width * 0.7, 0.45)), "new")
        if look != "neutral" and not shown.reason:
            yield cross(centre, self._pitch * 0.2, self._on(site, look == "dark"), turn=0)

    def _achievements(self) -> Iterator[list[int]]:
        """The chain, line or snakes with which the move ends the game."""
        shown, rules, turn = self._shown, self._rules, self._shown.before.turn
        if isinstance(rules, Snake) and shown.reason:
            yield from (list(rules.longest(own)) for own in shown.after.pieces[:2] if own)
        elif isinstance(rules, Connecting) and shown.wins:
            yield rules.chain(shown.after, turn)
        elif isinstance(rules, Flipping) and shown.reason == "full line":
            yield list(bits(rules.full_line(shown.after.pieces[turn])))

    def _fan(self) -> Iterator[Item]:
        start = self._art.site(self._shown.move.path[0])
        for move in alternatives(self._shown):
            end = self._art.site(move.path[-1])
            if self._shown.topic == "step":
                yield from arrow(
                    shortened([start, end], self._pitch * 0.44, 0), self._width * 0.8, self._colour
                )
            else:
                yield self._landing(end)
                if move == self._shown.move:
                    yield from arrow(self._leg(*move.path), self._width, self._colour)

    def _landing(self, centre: Point) -> Item:
        style = Style(self._colour, 0.35, WHITE, dash=(self._pitch * 0.09, self._pitch * 0.13))
        return Circle(centre, self._pitch * PIECE * 0.92, style)

    def _journey(self) -> Iterator[Item]:
        shown, path = self._shown, self._shown.move.path
        if shown.game.board.tracks and (shown.move.taken or len(path) > 2):
            way = shortened(self._round_loops(), self._pitch * 0.4, self._pitch * 0.4)
            yield from arrow(way, self._width, self._colour, dashed=not shown.allowed)
            if not shown.allowed:  # what is in the way must stay in sight
                yield from self._diagram.pieces(self._rules, shown.before)
            return
        standing = self._rules.occupants(shown.before)
        if shown.topic == "crown":
            yield self._diagram.piece(
                self._rules.look(self._rules.occupants(shown.after)[path[-1]]), path[-1]
            )
        elif (
            path[-1] not in standing
            and not (self._art.features.winning | sum(self._art.features.houses.values())) >> path[-1] & 1
        ):
            yield self._landing(self._art.site(path[-1]))
        for a, b in pairwise(path):
            yield from arrow(self._leg(a, b), self._width, self._colour, dashed=not shown.allowed)
        size = self._diagram.design.pt(0.65)
        if len(path) > 2:
            stops = {site: n for n, site in enumerate(path) if n and (shown.allowed or site != path[-1])}
            for site, number in stops.items():
                yield from badge(str(number), self._art.site(site), size, self._colour)
        elif isinstance(self._rules, Halma) and self._rules.options["mirror"]:
            yield from self._gaps(path[0], path[-1], size)

    def _crossed(self, a: int, b: int) -> tuple[int, ...]:
        rays = self._shown.game.board.rays[a].values()
        return next((ray[: ray.index(b)] for ray in rays if b in ray), ())

    def _leg(self, a: int, b: int) -> list[Point]:
        """A leg that passes over a piece is a hop, so that the piece stays in sight."""
        start, end = self._art.site(a), self._art.site(b)
        standing = self._rules.occupants(self._shown.before)
        hops = any(site in standing for site in self._crossed(a, b))
        way = (
            bowed(start, end, self._pitch * (0.62 if start[0] <= end[0] else -0.62)) if hops else [start, end]
        )
        short = len(self._crossed(a, b)) == 0 and b in bits(self._shown.game.board.neighbours[a])
        return shortened(
            way, self._pitch * (0.42 if a in standing else 0.24), self._pitch * (0.2 if short else 0.36)
        )

    def _gaps(self, a: int, b: int, size: float) -> Iterator[Item]:
        """The empty sites before and behind the piece of a mirror jump, counted off."""
        standing, count = self._rules.occupants(self._shown.before), 0
        for site in self._crossed(a, b):
            count = 0 if site in standing else count + 1
            if count:
                yield Circle(self._art.site(site), self._pitch * 0.25, Style(fill=WHITE))
                yield centred(str(count), self._art.site(site), size, self._colour, bold=True)

    def _round_loops(self) -> list[Point]:
        board, path = self._shown.game.board, self._shown.move.path
        loops = {(loop.start, loop.end): loop.points() for track in board.tracks for loop in track.loops}
        loops |= {(b, a): points[::-1] for (a, b), points in loops.items()}
        way = [board.sites[path[0]].point]
        for a, b in pairwise(path):
            way += loops[a, b][1:] if (a, b) in loops else [board.sites[b].point]
        return self._art.along(way)

    def _sowing(self, rules: Sowing) -> Iterator[Item]:
        shown, pit = self._shown, self._shown.move.path[0]
        centre, radius = self._art.site(pit), RADIUS * self._pitch
        yield Circle(centre, radius, Style(self._colour, self._width * 1.3), "new")
        if not shown.allowed:
            yield from no_entry(polar(centre, self._pitch * 0.68, -50), self._pitch * 0.3, self._ink.warning)
            return
        sown = rules.sown(shown.before, shown.move)
        for a, b in dict.fromkeys(pairwise([pit, *sown])):
            yield from arrow(self._hop(a, b), self._width * 0.75, self._colour)
        for site in rules.harvested(shown.before, shown.move):
            yield Circle(self._art.site(site), radius, Style(WHITE, self._width * 1.3))
            dash = (self._width, self._width * 1.9)
            yield Circle(
                self._art.site(site), radius, Style(self._ink.second, self._width * 1.1, dash=dash), "taken"
            )

    def _hop(self, a: int, b: int) -> list[Point]:
        """From pit to pit along the outside; past the other's store, straight across."""
        (ax, ay), (bx, by) = (self._shown.game.board.sites[site].point for site in (a, b))
        if ay * by < 0:
            return self._art.along([(ax, ay * 0.45), (bx, by * 0.45)])
        y = (ROW + RADIUS + 0.03) * (1 if ay + by > 0 else -1)
        start, end = self._art.along([between((ax, y), (bx, y), 0.1), between((ax, y), (bx, y), 0.95)])
        return bowed(start, end, -0.26 * self._pitch)
