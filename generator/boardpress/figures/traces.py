"""A move that has been made, or a part of one, drawn lightly onto the position that it led to."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from boardpress.figures.arrows import badge, cross
from boardpress.figures.diagram import PIECE
from boardpress.figures.material import DOTS, SEEDS
from boardpress.figures.moves import MoveArt, round_loops
from boardpress.figures.pencil import dot_radius
from boardpress.figures.signs import shine
from boardpress.geometry.board import bits
from boardpress.geometry.pencil import ends
from boardpress.geometry.pits import RADIUS
from boardpress.rules.effects import Place, Remove, Sow
from boardpress.scene import Circle, Group, Item, Style, line


class Trace(MoveArt):
    """Unlike on a card, a taken piece is gone: only a small cross is left of it."""

    def around(self, standing: Mapping[int, str]) -> Iterator[Item]:
        """The pieces that stand now, with the marks under and over them."""
        shown = self._shown
        yield from self._bands()
        yield from self._under(standing)
        moved = shown.end if shown.legs else None
        still = {site: symbol for site, symbol in standing.items() if site != moved}
        yield from self._diagram.standing(self._rules, still)
        if moved in standing:
            piece = self._diagram.standing(self._rules, {shown.end: standing[shown.end]})
            yield Group(tuple(piece), role="moved", data=(("way", self._offsets()),))
        yield from self.arrows() if shown.legs else self._sown()

    def arrows(self) -> Iterator[Item]:
        for leg in reversed(self._shown.legs):
            yield Group(tuple(self._arrow(self._way(leg), self._colour)), role="trace")
        if self._shown.shot:
            yield Group(tuple(self._flight(self._shown.shot)), role="trace")

    def _under(self, standing: Mapping[int, str]) -> Iterator[Item]:
        shown, pitch, story = self._shown, self._pitch, self._shown.story
        if self._diagram.art.material is SEEDS:
            return
        for site in shown.path[:-1] if shown.legs else ():
            yield from self._ghost(site) if site not in standing else ()
        for site in bits(story.removed):
            yield cross(self._site(site), pitch * 0.2, Style(self._ink.warning, pitch * 0.07), role="taken")
        if self._diagram.art.material is DOTS:
            glow = Style(self._ink.glow, dot_radius(pitch) * 3)
            lines = (ends(shown.board.sites[place.site]) for place in story.of(Place))
            yield from (line(self._diagram.art.along(way), glow, "new") for way in lines)
            return
        radius = pitch * PIECE * (1.18 if shown.board.is_sparse else 1)  # its pieces are larger
        for role, sites in (
            ("new", [place.site for place in story.of(Place)]),
            ("turned", bits(story.turned)),
        ):
            for centre in map(self._site, sites):
                yield Circle(centre, 1.25 * radius, Style(fill=self._ink.glow), role)
                yield replace(shine(centre, radius, self._ink), role="")
        for site in bits(story.caught):
            yield Circle(self._site(site), pitch * 0.48, Style(fill=self._ink.warning), "taken")

    def _sown(self) -> Iterator[Item]:
        """How many seeds each pit has got, and a ring round those that were emptied."""
        pitch, story = self._pitch, self._shown.story
        for sow in story.of(Sow):
            dashed = Style(self._colour, pitch * 0.04, dash=(pitch * 0.07, pitch * 0.11))
            yield Circle(self._site(sow.pit), pitch * RADIUS * 0.82, dashed, "was")
            for taken in story.of(Remove):
                yield cross(self._site(taken.site), pitch * 0.15, Style(self._ink.warning, pitch * 0.05))
            for site in dict.fromkeys(sow.sites):
                x, y = self._site(site)
                outwards = 1 if y > 0 else -1  # towards the rim, clear of the arrows between the rows
                aside = 0 if self._shown.board.stores >> site & 1 else 0.42
                corner = x + pitch * aside, y + pitch * (0.44 if aside else 0.7) * outwards
                yield from badge(f"+{sow.sites.count(site)}", corner, pitch * 0.12, self._colour)

    def _offsets(self) -> str:
        """Its way, measured from where it stands now, for a screen that lets it glide."""
        board, (x, y) = self._shown.board, self._site(self._shown.end)
        way = [board.sites[self._shown.start].point]
        for leg in self._shown.legs:
            way += round_loops(board, leg)[3::4] if leg.looped else ()
            way.append(board.sites[leg.end].point)
        return " ".join(f"{a - x:.1f},{b - y:.1f}" for a, b in self._diagram.art.along(way))
