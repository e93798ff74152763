"""A move drawn onto a diagram, from its effects. The same mark means the same on every page:

a dashed ring where a piece was, an arrow for its way, rays around a piece that is new or has turned, a cross
on one that is taken, a lock on one that cannot move, and a tick where a move may end. What is shot flies
along a thin arrow with feathers.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from string import ascii_uppercase
from typing import Any

from boardpress.figures import signs
from boardpress.figures.arrows import arrow, bowed, label, shortened, tick
from boardpress.figures.diagram import PIECE, Diagram
from boardpress.figures.material import PIECES, material_of
from boardpress.figures.pieces import piece_badge
from boardpress.geometry.board import Board, bits, mask
from boardpress.geometry.symbols import ANIMALS
from boardpress.layout.theme import HAIRLINE
from boardpress.rules.base import Rules
from boardpress.rules.effects import Crown, Place, Shoot, Travel, Turn
from boardpress.rules.features import Sign
from boardpress.rules.shown import Band, Count, Goal, Hint, Option, Shown, Stop, Thread
from boardpress.scene import WHITE, Box, Circle, Group, Item, Point, Style, heading, line, polar

HAND_ROOM = 1.05  # pitches beside a board, for a piece that is about to be placed


def comes_from_hand(shown: Shown[Any], hints: Sequence[Hint]) -> bool:
    """It places a piece, which does not fall down a column."""
    falls = any(isinstance(hint, Option) and hint.start is not None for hint in hints)
    return shown.places and not falls and material_of(shown.board) is PIECES


def pencil_at(diagram: Diagram, point: Point, reach: float = 0.62) -> Group:
    """A pencil whose tip is at the edge of a mark. It leans into the picture."""
    radius, frame = diagram.pitch * reach, diagram.frame
    is_high, is_right = point[1] - 2 * radius < frame.top, point[0] + 2 * radius > frame.right
    turn = {(False, False): 0, (True, False): 90, (True, True): 180, (False, True): 270}[is_high, is_right]
    centre = diagram.kept_inside(polar(point, 1.13 * radius + 0.2 * diagram.pitch, turn - 45), 0.8 * radius)
    return Group(tuple(signs.pencil(radius, diagram.theme.ink)), centre, turn)


class MoveArt:
    def __init__(self, diagram: Diagram, shown: Shown[Any], hints: Sequence[Hint] = ()) -> None:
        self._diagram = diagram
        self._shown = shown
        self._hints = hints
        self._rules: Rules = shown.rules
        self._site = diagram.art.site
        self._pitch = diagram.pitch
        self._ink = diagram.theme.ink
        self._colour = self._ink.text if shown.allowed else self._ink.warning
        self._width = max(diagram.pitch * 0.1, 0.5)
        self._arrives = False  # the moving piece is drawn at its end

    @cached_property
    def _standing(self) -> dict[int, str]:
        return self._rules.occupants(self._shown.before)

    def view(self, name: str) -> Iterator[Item]:
        """Draws one of a claim's views, or a frame of a larger picture.

        Those are the "intent" and the "result" of a change, a pair's "attempt", and a "pencilled" mark.
        """
        shown = self._shown
        if self._ink.glow:
            yield from self._bands()
        yield from self._stars()
        if name in ("move", "intent", "attempt"):
            yield from self.move(name)
        elif name == "pencilled":
            yield from self._diagram.pieces(self._rules, shown.after)
            yield pencil_at(self._diagram, self._site(shown.end))
        elif name == "result":
            yield from self.result()
        elif name != "sites":
            yield from self._options()
            yield from self._diagram.pieces(self._rules, shown.after if name == "after" else shown.before)
        yield from self._threads()
        yield from self._counts(name) if name != "intent" else ()
        yield from self._locks() if name in ("move", "after") else ()
        for stop in (hint for hint in self._hints if isinstance(hint, Stop)):
            yield from self._tick(stop.site)

    def beneath(self) -> Iterator[Item]:
        """In black and white a band is an outline, under the board's own lines."""
        return iter(()) if self._ink.glow else self._bands()

    def move(self, view: str = "move") -> Iterator[Item]:
        """In the view "move" the piece has arrived. In the others it is about to go."""
        shown, standing = self._shown, dict(self._standing)
        # A piece also stays at its start if it would hide the piece that it takes, a house or a star.
        hidden = shown.story.removed | mask(sign.site for sign in self._diagram.features.signs)
        hidden |= mask(hint.site for hint in self._hints if isinstance(hint, Goal))
        self._arrives = view == "move" and shown.allowed and bool(shown.legs) and not hidden >> shown.end & 1
        yield from self._options()
        if self._arrives:
            standing[shown.end] = next((c.symbol for c in shown.story.of(Crown)), standing.pop(shown.start))
            yield from (item for site in shown.path[:-1] for item in self._ghost(site))
            standing.pop(shown.start, None)
        changed = {} if view == "intent" else self._changes(view == "move")
        yield from self._diagram.standing(self._rules, standing | changed)
        yield from self._shining(changed)
        for place in (place for place in shown.story.of(Place) if place.site not in changed):
            yield from self._placing(place)
        if view != "intent":
            yield from (self._taken(site) for site in bits(shown.story.removed | shown.story.caught))
        for leg in reversed(shown.legs):  # so that no arrow's rim hides the head before it
            yield from self._arrow(self._way(leg), self._colour)
        if shown.shot:
            yield from self._flight(shown.shot)

    def _changes(self, is_done: bool) -> dict[int, str]:
        """The new pieces; and once the move is done, those that are turned or shot."""
        story = self._shown.story
        found = {place.site: place.symbol for place in story.of(Place) if not self._is_covered(place.site)}
        if is_done:
            found |= {turn.site: turn.symbol for turn in story.of(Turn)}
            found |= {shot.end: shot.symbol for shot in story.of(Shoot)}
        return found

    def _is_covered(self, site: int) -> bool:
        """A piece that may not go there would hide the reason."""
        return not self._shown.allowed and bool(
            site in self._standing or self._diagram.features.special >> site & 1
        )

    def result(self) -> Iterator[Item]:
        shown = self._shown
        after = self._rules.occupants(shown.after)
        yield from (item for site in bits(shown.story.removed & ~mask(after)) for item in self._ghost(site))
        yield from self._diagram.standing(self._rules, after)
        yield from self._shining(self._changes(True))

    def _shining(self, sites: Iterable[int]) -> Iterator[Item]:
        return (signs.shine(self._site(site), self._pitch * PIECE, self._ink) for site in sites)

    def _locks(self) -> Iterator[Item]:
        shown = self._shown
        if shown.allowed and shown.outcome and shown.outcome.winner and shown.outcome.reason == "no move":
            for site in filter(self._diagram.shows, bits(self._rules.owned(shown.after, shown.after.turn))):
                radius = self._pitch * 0.3
                corner = self._diagram.kept_inside(polar(self._site(site), self._pitch * 0.36, 45), radius)
                yield Group(tuple(signs.lock(radius, self._ink)), corner)

    def question(self, answers: Sequence[int]) -> Iterator[Item]:
        """The position, with the piece that is to move ringed, and a letter on each answer."""
        shown = self._shown
        if shown.legs:
            yield self._halo(shown.start)
        yield from self._diagram.pieces(self._rules, shown.before)
        for letter, site in zip(ascii_uppercase, answers):
            radius = max(self._pitch * (0.28 if site in self._standing else 0.4), self._sign)
            if site in self._standing and self._diagram.art.material is PIECES:
                look, size = self._rules.look(self._standing[site]), max(radius, self._pitch * 0.3)
                yield from piece_badge(letter, look, self._site(site), size, self._ink)
            else:
                yield from label(letter, self._letter_place(site), radius, self._ink.text, self._ink.glow)

    def _letter_place(self, site: int) -> Point:
        return self._diagram.kept_inside(self._site(site), self._sign)

    @property
    def _sign(self) -> float:
        """The radius of a small badge, whose letter must not fall below the least type size."""
        return max(self._pitch * 0.2, self._diagram.theme.least_radius)

    def _arrow(self, way: Sequence[Point], colour: str) -> list[Item]:
        return arrow(way, self._width, colour, self._width * 0.7)

    def _ghost(self, site: int) -> Iterator[Item]:
        yield from self._diagram.clearing(site)
        yield Group(tuple(signs.was_here(self._pitch * PIECE, self._ink)), self._site(site))

    def _halo(self, site: int) -> Item:
        style = Style(self._ink.accent, max(self._pitch * 0.045, 0.3), self._ink.glow or WHITE)
        return Circle(self._site(site), self._pitch * 0.5, style, "asked")

    def _taken(self, site: int) -> Item:
        look = self._rules.look(self._standing.get(site, ""))
        if self._rules.is_drawn:  # a cross on a cross would say nothing
            return Circle(
                self._site(site), self._pitch * 0.48, Style(self._ink.warning, self._width), "taken"
            )
        return signs.taken_cross(self._site(site), self._pitch * PIECE, look, self._ink)

    def _placing(self, place: Place) -> Iterator[Item]:
        """The piece waits beside the board, at the top of its column, or near a site that is taken."""
        target, look, frame = self._site(place.site), self._rules.look(place.symbol), self._diagram.frame
        if self._is_covered(place.site):
            aside = polar(target, self._pitch * 1.35, self._inwards(place.site) - 20)
            way = [self._diagram.kept_inside(aside, self._pitch * 0.45), target]
        elif comes_from_hand(self._shown, self._hints):
            x, reach = frame.left - HAND_ROOM * self._pitch / 2, self._pitch / 2
            starts = [(x, y) for y in (frame.bottom - reach, frame.top + reach, target[1])]
            ways = [
                bowed(start, target, bow * self._pitch)
                for start in starts
                for bow in (-0.35, 0.35, -0.8, 0.8)
            ]
            way = max(ways, key=self._clearance)
        else:
            tops = (hint.start for hint in self._hints if isinstance(hint, Option))
            yield from self._diagram.piece(look, next(top for top in tops if top is not None))
            return
        yield from self._arrow(
            shortened(way, self._pitch * 0.45, self._pitch * (0.1 if self._shown.allowed else 0.3)),
            self._colour,
        )
        yield from self._diagram.loose_piece(look, way[0])

    def _clearance(self, way: Sequence[Point]) -> float:
        """How far a way keeps from the pieces, up to what is enough, or 0 if it leaves the picture."""
        frame, points = self._diagram.frame, way[3:-1:2]
        if not all(frame.top <= y <= frame.bottom for _, y in points):
            return 0
        pieces = [self._site(site) for site in self._standing if self._diagram.shows(site)]
        nearest = min((math.dist(point, centre) for point in points for centre in pieces), default=math.inf)
        return round(min(nearest / self._pitch, 0.55), 3)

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
        # An arrow stops short of a piece, and runs to the middle of an empty site.
        is_own = leg in self._shown.legs
        leaves_piece = leg.start == self._shown.start and not (self._arrives and is_own)
        meets_piece = leg.end in self._standing or (self._arrives and leg.end == self._shown.end)
        meets_sign = self._diagram.features.special >> leg.end & 1
        at_end = 0.36 if meets_piece else 0.22 if meets_sign else 0.05
        is_squeezed = leaves_piece and meets_piece and math.dist(start, end) < 1.1 * self._pitch
        return shortened(
            way, self._pitch * (0.1 if is_squeezed or not leaves_piece else 0.36), self._pitch * at_end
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
        room = self._diagram.frame.grown(-self._width)
        return next((way for way in ways if room.holds(way[len(way) // 2])), ways[0])

    def _bands(self) -> Iterator[Item]:
        bands = [[self._site(site) for site in hint.sites] for hint in self._hints if isinstance(hint, Band)]
        width, edge = self._pitch * 0.92, max(self._pitch * (0.04 if self._ink.glow else 0.09), HAIRLINE)
        for style in (Style(self._ink.accent, width + 2 * edge), Style(self._ink.glow or WHITE, width)):
            yield self._diagram.cropped([line([*points, points[-1]], style, "band") for points in bands])

    def _stars(self) -> Iterator[Item]:
        for site in (hint.site for hint in self._hints if isinstance(hint, Goal)):
            if self._diagram.shows(site):
                yield from self._diagram.art.sign(Sign(site, "winning"), self._site(site), 0.8 * self._pitch)

    def _threads(self) -> Iterator[Item]:
        width = self._pitch * 0.22
        for thread in (hint for hint in self._hints if isinstance(hint, Thread)):
            points = [self._site(site) for site in (*thread.sites, thread.sites[-1])]
            yield line(points, Style(self._ink.text, width + 2 * HAIRLINE), "chain")
            yield line(points, Style(self._ink.glow or WHITE, width))

    def _options(self) -> Iterator[Item]:
        for option in (hint for hint in self._hints if isinstance(hint, Option)):
            if option.start is not None:
                yield from self._arrow(
                    self._way(self._rules.legs((option.start, option.end))[0]), self._colour
                )
            elif option.end != self._shown.end:
                style = Style(WHITE, HAIRLINE, self._ink.accent)
                yield Circle(self._site(option.end), self._pitch * 0.14, style, "option")

    def _tick(self, site: int) -> list[Item]:
        return tick(self._site(site), self._pitch * 0.3, self._ink.approval, solid=bool(self._ink.tint))

    def _counts(self, view: str) -> Iterator[Item]:
        """In a small picture a number hides its piece, so it has to look like that piece."""
        shown, radius = self._shown, self._sign * 1.15
        after = self._rules.occupants(shown.after)
        seen = {"after": after, "result": after, "before": self._standing, "sites": {}}.get(
            view, after | self._standing
        )
        for count in (hint for hint in self._hints if isinstance(hint, Count)):
            centre = self._diagram.kept_inside(self._site(count.site), radius)
            if count.site in seen and self._diagram.art.material.shows_side:
                look, size = self._rules.look(seen[count.site]), max(radius, self._pitch * PIECE)
                if look.partition("-")[2] in ANIMALS:  # its face stays in sight
                    corner = polar(centre, self._pitch * 0.42, 135)
                    centre, size = self._diagram.kept_inside(corner, self._sign), self._sign
                yield from piece_badge(count.text, look, centre, size, self._ink)
            else:
                yield from label(count.text, centre, radius, self._ink.text, self._ink.glow)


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
