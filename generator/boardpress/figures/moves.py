"""A move drawn onto a diagram, from its effects. The same mark means the same on every page:

a dashed ring where a piece was, an arrow for its way, a plus on a new piece, a cross on one that is taken,
two halves on one that turns over, a tick where a move may end, and the road sign on what is not allowed.
What is shot flies along a thin arrow with feathers.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from string import ascii_uppercase
from typing import Any

from boardpress.figures.arrows import arrow, badge, bowed, cross, no_entry, shortened, tick
from boardpress.figures.diagram import PIECE, Diagram
from boardpress.figures.pieces import piece_badge
from boardpress.geometry.board import Board, bits, mask
from boardpress.geometry.symbols import is_dark
from boardpress.layout.theme import HAIRLINE
from boardpress.rules.effects import Crown, Place, Shoot, Travel, Turn
from boardpress.rules.shown import Band, Count, Hint, Option, Shown, Stop, Thread
from boardpress.scene import WHITE, Box, Circle, Item, Path, Point, Style, arc, heading, line, polar


class MoveArt:
    def __init__(self, diagram: Diagram, shown: Shown[Any], hints: Sequence[Hint] = ()) -> None:
        self._diagram = diagram
        self._shown = shown
        self._hints = hints
        self._rules = shown.rules
        self._standing: dict[int, str] = self._rules.occupants(shown.before)
        self._site = diagram.art.site
        self._pitch = diagram.pitch
        self._ink = diagram.theme.ink
        self._colour = self._ink.accent if shown.allowed else self._ink.warning
        self._width = max(diagram.pitch * 0.1, 0.5)
        if shown.board.tracks:  # the circuits are bold, and have taken the colours
            self._colour = self._ink.text if shown.allowed else self._colour
            self._width *= 1.25

    def view(self, name: str) -> Iterator[Item]:
        """Draws the move, or the position before or after it, as a claim's `view` asks."""
        if self._ink.glow:
            yield from self._bands()
        yield from self._options()
        if name in ("move", "arrival"):
            yield from self.move(done=name == "move")
        elif name != "sites":
            yield from self._diagram.pieces(
                self._rules, self._shown.after if name == "after" else self._shown.before
            )
        yield from self._threads()
        yield from self._counts(name)
        for stop in (hint for hint in self._hints if isinstance(hint, Stop)):
            yield from self._tick(stop.site)

    def beneath(self) -> Iterator[Item]:
        """In black and white a band is an outline, under the board's own lines."""
        return iter(()) if self._ink.glow else self._bands()

    def move(self, done: bool = True) -> Iterator[Item]:
        """Unless it is `done`, nothing is turned or taken yet."""
        shown = self._shown
        arrives = self._arrives
        staying = {
            site: symbol for site, symbol in self._standing.items() if not (arrives and site == shown.start)
        }
        for site in shown.path[:-1] if arrives else shown.path[1:-1]:
            yield from self._ghost(site)
        yield from self._diagram.standing(self._rules, staying)
        if arrives:
            symbol = next((crown.symbol for crown in shown.story.of(Crown)), self._standing[shown.start])
            yield from self._diagram.piece(self._rules.look(symbol), shown.end)
        if shown.shot and shown.allowed:
            yield from self._diagram.piece(self._rules.look(shown.shot.symbol), shown.shot.end)
        for place in shown.story.of(Place):
            yield from self._placement(place)
        if done:
            yield from (self._taken(site) for site in bits(shown.story.removed | shown.story.caught))
            yield from (item for turn in shown.story.of(Turn) for item in self._turning(turn))
        for leg in reversed(shown.legs):  # so that no arrow's rim hides the head before it
            fine = leg in self._legal_beginning
            colour = self._ink.approval if fine else self._colour
            yield from self._arrow(self._way(leg), colour, dashed=not (shown.allowed or fine))
        if shown.shot:
            yield from self._flight(shown.shot)
        if not shown.allowed:
            yield from self._ban()

    @property
    def _arrives(self) -> bool:
        """A piece stays at its start if it would hide the piece that it takes, a house or a star."""
        shown = self._shown
        hidden = shown.story.removed | mask(sign.site for sign in self._diagram.features.signs)
        return bool(shown.allowed or shown.shot) and bool(shown.legs) and not hidden >> shown.end & 1

    @property
    def _legal_beginning(self) -> list[Travel]:
        """The allowed part of a chain that goes too far, or of a move whose shot is wrong."""
        if self._shown.shot and not self._shown.allowed:
            return self._shown.legs
        stops = [hint.site for hint in self._hints if isinstance(hint, Stop) and not self._shown.allowed]
        return self._shown.legs[: self._shown.path.index(stops[-1])] if stops else []

    def question(self, answers: Sequence[int]) -> Iterator[Item]:
        """The position, with the piece that is to move ringed, and a letter on each answer."""
        shown = self._shown
        if shown.legs:
            yield self._halo(shown.start)
        yield from self._diagram.pieces(self._rules, shown.before)
        if shown.legs:
            yield from badge(
                "?", polar(self._site(shown.start), self._pitch * 0.46, -45), self._sign, self._ink.accent
            )
        for letter, site in zip(ascii_uppercase, answers):
            radius = max(self._pitch * (0.25 if site in self._standing else 0.33), self._sign)
            yield from badge(letter, self._letter_place(site), radius, self._ink.accent, solid=False)

    def _letter_place(self, site: int) -> Point:
        return self._site(site)

    @property
    def _sign(self) -> float:
        """The radius of a small badge, whose letter must not fall below the least type size."""
        return max(self._pitch * 0.2, self._diagram.theme.least * 0.245)

    def _is_dark(self, site: int) -> bool:
        return is_dark(self._rules.look(self._standing.get(site, "")))

    def _arrow(self, way: Sequence[Point], colour: str, dashed: bool = False) -> list[Item]:
        """In black and white it needs more air to stand out from the board's lines."""
        return arrow(way, self._width, colour, dashed, self._width * (0.55 if self._ink.tint else 1.3))

    def _ghost(self, site: int) -> Iterator[Item]:
        yield from self._diagram.clearing(site)
        dash = (self._pitch * 0.09, self._pitch * 0.11)
        style = Style(self._ink.text, max(self._pitch * 0.03, HAIRLINE), WHITE, dash)
        yield Circle(self._site(site), self._pitch * PIECE * 0.92, style, "was")

    def _halo(self, site: int) -> Item:
        style = Style(self._ink.accent, max(self._pitch * 0.045, 0.3), self._ink.glow or WHITE)
        return Circle(self._site(site), self._pitch * 0.5, style, "new")

    def _taken(self, site: int) -> Item:
        pen = Style(WHITE if self._is_dark(site) else self._ink.text, max(self._pitch * 0.1, 0.4))
        return cross(self._site(site), self._pitch * 0.25, pen, role="taken")

    def _placement(self, place: Place) -> Iterator[Item]:
        centre, look = self._site(place.site), self._rules.look(place.symbol)
        if place.site in self._standing or self._diagram.features.special >> place.site & 1:
            # It hovers, so that what is there can be seen.
            aside = polar(centre, self._pitch * 1.35, self._inwards(place.site) - 20)
            target, centre = centre, self._diagram.kept_inside(aside, self._pitch * 0.45)
            way = shortened([centre, target], self._pitch * 0.45, self._pitch * 0.36)
            yield from arrow(way, self._width, self._colour, dashed=not self._shown.allowed)
        elif self._shown.allowed:
            yield self._halo(place.site)
        yield from self._diagram.loose_piece(look, centre)
        corner = polar(centre, self._pitch * 0.46, -135)
        yield Circle(corner, self._pitch * 0.2, Style(WHITE, HAIRLINE, self._colour))
        yield cross(corner, self._pitch * 0.115, Style(WHITE, max(self._pitch * 0.055, HAIRLINE)), turn=0)

    def _flight(self, shot: Shoot) -> Iterator[Item]:
        """An archer's arrow. It bows where it would cover a piece, or the way that the archer came."""
        shown, pitch, allowed = self._shown, self._pitch, self._shown.allowed
        start, end = self._site(shot.start), self._site(shot.end)
        covered = (
            mask((*self._standing, *(site for leg in shown.legs for site in leg.via))) | self._rules.holes
        )
        bows = covered & mask((*shot.via, shot.end))
        way = self._hop(start, end, 0.66 if shot.via else 0.42) if bows else [start, end]
        way = shortened(way, pitch * (0.42 if shot.via else 0.2), pitch * (0.16 if allowed else 0.38))
        colour, width = self._ink.text if allowed else self._colour, max(self._width * 0.55, HAIRLINE)
        yield from _feathered(way, pitch, width, colour)

    def _inwards(self, site: int) -> float:
        """The diagonal that leads from a site towards the middle of the picture."""
        (x, y), (middle_x, middle_y) = self._site(site), self._diagram.frame.centre
        return heading((0, 0), (1 if x <= middle_x else -1, 1 if y < middle_y else -1))

    def _turning(self, turn: Turn) -> Iterator[Item]:
        """The old colour on the left and the new one on the right, with an arrow from one to the other."""
        centre, radius, ink = self._site(turn.site), self._pitch * PIECE, self._ink
        edge, new_is_dark = max(radius * 0.09, HAIRLINE), is_dark(self._rules.look(turn.symbol))
        yield Circle(centre, radius, Style(ink.text, edge, WHITE), "turned")
        yield Path(
            (arc(centre, radius, -90 if new_is_dark else 90, 180)._replace(closed=True),),
            Style(fill=ink.text),
        )
        sweep = [
            polar((centre[0], centre[1] + radius * 0.35), radius * 0.68, angle)
            for angle in range(-165, -4, 10)
        ]
        yield from arrow(sweep, self._width * 0.65, self._ink.accent, rim=max(self._width * 0.5, HAIRLINE))

    def _ban(self) -> list[Item]:
        """The sign stands on a piece that must not be taken, on one in the way, or at the move's end."""
        shown, features = self._shown, self._diagram.features
        in_the_way = [site for leg in shown.legs if leg.looped for site in leg.via if site in self._standing]
        fairly_taken = mask(site for leg in self._legal_beginning for site in leg.via)
        site = next(
            iter([*bits(shown.story.removed & ~fairly_taken), *in_the_way]), (shown.shot or shown).end
        )
        covers = site in self._standing or shown.places or features.special >> site & 1
        centre = polar(
            self._site(site),
            self._pitch * (0.5 if covers else 0),
            self._inwards(site) + (60 if shown.places else 0),
        )
        return no_entry(centre, max(self._pitch * (0.27 if covers else 0.3), 1.5), self._ink.warning)

    def _way(self, leg: Travel) -> list[Point]:
        """A leg that passes over a piece or a hole is a hop, so that the arrow stays in sight."""
        start, end = self._site(leg.start), self._site(leg.end)
        next_turn = leg not in self._shown.legs and self._shown.path[-1:] == (leg.start,)
        passed = [site for site in leg.via if not (next_turn and site == self._shown.start)]
        if leg.looped:
            way = self._diagram.art.along(round_loops(self._shown.board, leg))
        elif any(site in self._standing or self._rules.holes >> site & 1 for site in passed):
            way = self._hop(start, end)
        else:
            way = [start, end]
        left = self._arrives and not leg.looped and leg in self._shown.legs
        short = math.dist(start, end) < 1.1 * self._pitch and not leg.looped  # or little of it would be left
        return shortened(
            way, self._pitch * (0.1 if left or short else 0.4), self._pitch * (0.3 if short else 0.38)
        )

    def _hop(self, start: Point, end: Point, height: float = 0.66) -> list[Point]:
        """It bows upwards; but away from the rest of a chain, and never out of the picture."""
        ways = [
            bowed(start, end, self._pitch * side * (height if start[0] <= end[0] else -height))
            for side in (1, -1)
        ]
        if len(self._shown.legs) > 1:
            chain = Box.around(map(self._site, self._shown.path)).centre
            ways.sort(key=lambda way: -round(math.dist(way[len(way) // 2], chain), 3))
        return next((way for way in ways if self._diagram.frame.holds(way[len(way) // 2])), ways[0])

    def _bands(self) -> Iterator[Item]:
        bands = [[self._site(site) for site in hint.sites] for hint in self._hints if isinstance(hint, Band)]
        width, edge = self._pitch * 0.92, max(self._pitch * (0.04 if self._ink.glow else 0.09), HAIRLINE)
        for style in (Style(self._ink.accent, width + 2 * edge), Style(self._ink.glow or WHITE, width)):
            yield self._diagram.cropped([line([*points, points[-1]], style, "band") for points in bands])

    def _threads(self) -> Iterator[Item]:
        width = self._pitch * 0.22
        for thread in (hint for hint in self._hints if isinstance(hint, Thread)):
            points = [self._site(site) for site in (*thread.sites, thread.sites[-1])]
            yield line(points, Style(self._ink.text, width + 2 * HAIRLINE), "chain")
            yield line(points, Style(self._ink.glow or WHITE, width))

    def _options(self) -> Iterator[Item]:
        for option in (hint for hint in self._hints if isinstance(hint, Option)):
            if option.start is not None and not option.allowed:
                way = self._way(self._rules.legs((option.start, option.end))[0])
                yield from self._arrow(way, self._ink.warning, dashed=True)
                yield from no_entry(self._site(option.end), max(self._pitch * 0.27, 1.5), self._ink.warning)
            elif option.start is not None:
                yield from self._other_way(self._rules.legs((option.start, option.end))[0])
            elif option.end != self._shown.end:
                style = Style(WHITE, HAIRLINE, self._ink.accent)
                yield Circle(self._site(option.end), self._pitch * 0.14, style, "option")

    def _other_way(self, leg: Travel) -> Iterator[Item]:
        """Beside a move that is not allowed, it is the right one, and gets a tick."""
        way, end = self._way(leg), self._site(leg.end)
        if self._shown.allowed:
            covered = leg.end in self._standing or (self._shown.places and leg.end == self._shown.end)
            yield from self._arrow([way[0], end] if len(way) == 2 and not covered else way, self._colour)
        else:
            yield from self._arrow(way, self._ink.approval)
            yield from self._tick(leg.end)

    def _tick(self, site: int) -> list[Item]:
        return tick(self._site(site), self._pitch * 0.3, self._ink.approval, solid=bool(self._ink.tint))

    def _counts(self, view: str) -> Iterator[Item]:
        """In a small picture a number hides its piece, so it has to look like that piece."""
        shown, radius = self._shown, self._sign * 1.15
        after = self._rules.occupants(shown.after)
        seen = {"after": after, "before": self._standing, "sites": {}}.get(view, after | self._standing)
        for count in (hint for hint in self._hints if isinstance(hint, Count)):
            centre = self._diagram.kept_inside(self._site(count.site), radius)
            if count.site in seen and self._diagram.art.material.shows_side:
                yield from piece_badge(
                    count.text, self._rules.look(seen[count.site]), centre, radius, self._ink
                )
            else:
                yield from badge(count.text, centre, radius, self._ink.accent, solid=False)


def _feathered(way: list[Point], pitch: float, width: float, colour: str) -> Iterator[Item]:
    """A short flight has room for fewer feathers."""
    room = sum(map(math.dist, way, way[1:])) / pitch
    back, size = heading(way[1], way[0]), pitch * (0.23 if room > 1.2 else 0.17)
    roots = [shortened(way, size * (0.75 + 0.65 * n), 0)[0] for n in range(3 if room > 1.2 else 2)]
    feathers = [[polar(root, size, back - 45), root, polar(root, size, back + 45)] for root in roots]
    yield from (line(feather, Style(WHITE, width * 2)) for feather in feathers)
    yield from arrow(shortened(way, size * 0.75, 0), width * 1.3, colour, rim=max(width * 1.5, HAIRLINE))
    yield from (line(feather, Style(colour, width), "feather") for feather in feathers)


def round_loops(board: Board, leg: Travel) -> list[Point]:
    loops = {(loop.start, loop.end): loop.points() for track in board.tracks for loop in track.loops}
    loops |= {(b, a): points[::-1] for (a, b), points in loops.items()}
    way = [board.sites[leg.start].point]
    for a, b in pairwise((leg.start, *leg.via, leg.end)):
        way += loops[a, b][1:] if (a, b) in loops else [board.sites[b].point]
    return way
