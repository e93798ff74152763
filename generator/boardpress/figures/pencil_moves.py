"""A move drawn onto rows of sticks or a field of dots, with the marks that moves.py uses elsewhere."""

from collections.abc import Iterator, Sequence
from string import ascii_uppercase
from typing import Any

from boardpress.figures.arrows import badge, cross, no_entry
from boardpress.figures.diagram import Diagram
from boardpress.figures.material import DOTS, SEEDS, STICKS, Material
from boardpress.figures.moves import MoveArt
from boardpress.figures.pencil import dot_radius, won_box
from boardpress.figures.sowing import SowingArt
from boardpress.figures.sticks import face
from boardpress.geometry.pencil import ROW, STICK, ends
from boardpress.layout.theme import HAIRLINE
from boardpress.rules.effects import Turn
from boardpress.rules.shown import Count, Hint, Option, Shown
from boardpress.scene import WHITE, Box, Circle, Group, Item, Style, line, rounded


def move_art(diagram: Diagram, shown: Shown[Any], hints: Sequence[Hint] = ()) -> "MoveArt | PencilArt":
    """The way of drawing a move that suits the board's material."""
    kinds: dict[Material, type[MoveArt | PencilArt]] = {SEEDS: SowingArt, STICKS: StickArt, DOTS: DotArt}
    return kinds.get(diagram.art.material, MoveArt)(diagram, shown, hints)


class PencilArt:
    badge_drop = 0.0  # in pitches below its site

    def __init__(self, diagram: Diagram, shown: Shown[Any], hints: Sequence[Hint]) -> None:
        self._diagram = diagram
        self._shown = shown
        self._hints = hints
        self._site = diagram.art.site
        self._pitch = diagram.pitch
        self._ink = diagram.theme.ink
        self._colour = self._ink.accent if shown.allowed else self._ink.warning

    def beneath(self) -> Iterator[Item]:
        return iter(())

    def view(self, name: str) -> Iterator[Item]:
        if name == "after":
            yield from self._diagram.pieces(self._shown.rules, self._shown.after)
        else:
            yield from self._before() if name == "before" else self.move()
        for count in (hint for hint in self._hints if isinstance(hint, Count)):
            yield from self._badge(count.text, count.site)

    def move(self) -> Iterator[Item]:
        return self._before()

    def question(self, answers: Sequence[int]) -> Iterator[Item]:
        yield from self._asked()
        for letter, site in zip(ascii_uppercase, answers):
            yield from self._badge(letter, site)

    def _asked(self) -> Iterator[Item]:
        return self._before()

    def _before(self) -> Iterator[Item]:
        return self._diagram.pieces(self._shown.rules, self._shown.before)

    def _badge(self, text: str, site: int) -> list[Item]:
        (x, y), lower = self._site(site), self.badge_drop * self._pitch
        radius = max(self._pitch * 0.4, self._least_badge)
        return badge(text, (x, y + lower), radius, self._ink.accent, solid=False)

    @property
    def _least_badge(self) -> float:
        return self._diagram.theme.least * 0.245


class StickArt(PencilArt):
    badge_drop = 0.32  # to leave the stick's head in sight

    def move(self) -> Iterator[Item]:
        shown = self._shown
        yield from self._taking(shown.path)
        if not shown.allowed:
            x, y = Box.around(map(self._site, shown.path)).centre
            yield from no_entry((x, y + 0.12 * self._pitch), self._pitch * 0.48, self._ink.warning)
        elif shown.outcome:
            yield self._mover(glad=shown.outcome.winner == shown.rules.players[shown.before.turn])

    def _asked(self) -> Iterator[Item]:
        """All but the move's last stick are taken already."""
        return self._taking(self._shown.path[:-1])

    def _taking(self, sites: Sequence[int]) -> Iterator[Item]:
        pitch = self._pitch
        for row in self._shown.board.rows if self._ink.glow and self._shown.allowed else ():
            if points := [self._site(site) for site in sites if site in row]:
                left, top, right, bottom = Box.around(points).grown(pitch * 0.4)
                more = (STICK / 2 - 0.33) * pitch
                yield rounded(
                    Box(left, top - more, right, bottom + more), pitch * 0.28, Style(fill=self._ink.glow)
                )
        yield from self._before()
        colour = self._ink.text if self._shown.allowed else self._colour
        for x, y in map(self._site, sites):
            pen = Style(colour, max(pitch * 0.14, 0.4))
            yield cross((x, y + 0.12 * pitch), pitch * 0.4, pen, role="taken")

    def _mover(self, glad: bool) -> Item:
        """How it feels to take the last stick: beside it if there is room, else in the next row."""
        frame, radius = self._diagram.frame, self._pitch * min(0.85, self._shown.board.bounds.width / 2)
        (left, y), (right, _) = self._site(self._shown.start), self._site(self._shown.end)
        reach = radius + 0.6 * self._pitch
        spots = [
            (x, y) for x in (right + reach, left - reach) if frame.left + radius < x < frame.right - radius
        ]
        below = ROW * self._pitch * (1 if y < frame.centre[1] else -1)
        return Group(face(radius, self._ink, glad), spots[0] if spots else (frame.centre[0], y + below))


class DotArt(PencilArt):
    def move(self) -> Iterator[Item]:
        shown, pitch = self._shown, self._pitch
        for turn in shown.story.of(Turn):
            box = won_box(shown.rules.look(turn.symbol), pitch, self._ink, self._ink.glow)
            yield Group(box, self._site(turn.site), role="turned")
        yield from self._before()
        for option in (hint for hint in self._hints if isinstance(hint, Option)):
            yield from self._line(option.end, dashed=True)
        yield from self._line(shown.end, dashed=not shown.allowed)
        if not shown.allowed:
            yield from no_entry(self._site(shown.end), pitch * 0.42, self._ink.warning)
        elif not any(isinstance(hint, Count) for hint in self._hints):
            yield from self._plus()

    def question(self, answers: Sequence[int]) -> Iterator[Item]:
        for site in answers:
            yield from self._line(site, dashed=True)
        yield from super().question(answers)

    def _line(self, site: int, dashed: bool) -> Iterator[Item]:
        board, radius = self._shown.board, dot_radius(self._pitch)
        way = self._diagram.art.along(ends(board.sites[site]))
        dash = (radius * 0.4, radius * 1.2) if dashed else ()
        yield line(
            way, Style(self._colour, max(radius * (0.5 if dashed else 1.9), HAIRLINE), dash=dash), "new"
        )
        yield from (Circle(end, radius, Style(fill=self._ink.text)) for end in way)

    def _plus(self) -> Iterator[Item]:
        centre, radius = self._site(self._shown.end), max(self._pitch * 0.3, 1.1)
        yield Circle(centre, radius, Style(WHITE, HAIRLINE, self._colour))
        yield cross(centre, radius * 0.58, Style(WHITE, max(radius * 0.27, HAIRLINE)), turn=0)
