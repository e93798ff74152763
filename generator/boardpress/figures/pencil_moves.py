"""A move drawn onto rows of sticks or a field of dots, with the marks that moves.py uses elsewhere."""

from collections.abc import Iterator, Sequence
from string import ascii_uppercase
from typing import Any

from boardpress.figures import signs
from boardpress.figures.arrows import cross, label
from boardpress.figures.diagram import Diagram
from boardpress.figures.material import DOTS, SEEDS, STICKS, Material
from boardpress.figures.moves import MoveArt, pencil_at
from boardpress.figures.pencil import dot_radius, won_box
from boardpress.figures.sowing import SowingArt
from boardpress.geometry.board import bits
from boardpress.geometry.pencil import STICK, ends
from boardpress.layout.theme import HAIRLINE
from boardpress.rules.effects import Turn
from boardpress.rules.shown import Count, Hint, Option, Shown
from boardpress.scene import Box, Circle, Group, Item, Style, line, rounded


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
        self._colour = self._ink.text if shown.allowed else self._ink.warning

    def beneath(self) -> Iterator[Item]:
        return iter(())

    def view(self, name: str) -> Iterator[Item]:
        if name in ("after", "result"):
            yield from self._diagram.pieces(self._shown.rules, self._shown.after)
            turned = bits(self._shown.story.turned) if name == "result" else ()
            yield from (signs.shine(self._site(site), self._pitch * 0.5, self._ink) for site in turned)
        else:
            yield from self._before() if name == "before" else self.move(name)
        for count in (hint for hint in self._hints if isinstance(hint, Count)):
            yield from self._badge(count.text, count.site)

    def move(self, view: str = "move") -> Iterator[Item]:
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
        radius = max(self._pitch * 0.4, self._diagram.theme.least_radius)
        return label(text, (x, y + lower), radius, self._ink.text, self._ink.glow)


class StickArt(PencilArt):
    badge_drop = 0.32  # to leave the stick's head in sight

    def move(self, view: str = "move") -> Iterator[Item]:
        yield from self._taking(self._shown.path)
        if view == "pencilled":
            yield pencil_at(self._diagram, self._site(self._shown.end), 0.8)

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


class DotArt(PencilArt):
    def move(self, view: str = "move") -> Iterator[Item]:
        shown, pitch = self._shown, self._pitch
        for turn in shown.story.of(Turn) if view != "intent" else ():
            box = won_box(shown.rules.look(turn.symbol), pitch, self._ink, self._ink.glow)
            yield Group(box, self._site(turn.site), role="turned")
        yield from self._before()
        for option in (hint for hint in self._hints if isinstance(hint, Option)):
            yield from self._line(option.end, dashed=True)
        yield from self._line(shown.end, dashed=False)
        if not any(isinstance(hint, Count) for hint in self._hints):
            yield pencil_at(self._diagram, self._site(shown.end), 0.9)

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
