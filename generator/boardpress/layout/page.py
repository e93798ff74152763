"""The root of a template. Its body flows over as many pages as it needs, between a top and a foot."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple
from xml.etree.ElementTree import Element

from boardpress.layout import cards, leaves, tables  # noqa: F401  (they define the other elements)
from boardpress.layout.blocks import SLACK, Block, paginate
from boardpress.layout.containers import ColumnNode
from boardpress.layout.lines import label
from boardpress.layout.node import Node, Room
from boardpress.layout.theme import MARGIN, Theme
from boardpress.scene import Box, Group, Item, Point, Scene

STEPS = (1.09, 1, 0.95, 0.91, 0.86, 0.82, 0.77, 0.73)  # of the usual type, for a page that is set to fit
ROOMY = 0.86  # what is optional is dropped before the type gets smaller than this


class Folio(NamedTuple):
    """What the binder writes into a page's corner."""

    text: str = ""
    is_strong: bool = False  # a child has to find it
    note: str = ""  # stands before it


@dataclass(frozen=True, eq=False)
class Page:
    """A page that still lacks its folio. Its items count from the corner of the margins."""

    theme: Theme
    items: tuple[Item, ...]
    lang: str
    use: str = ""  # "flat" if it lies face up, "cut" if it is cut apart; either has nothing on its back
    height: float = 0  # of its body
    is_cramped: bool = False  # its body is too high, or a word had to shrink
    folio_at: tuple[Point, int] | None = None  # and its turn, where that is not the right end of the foot

    def scene(self, folio: Folio | None = None) -> Scene:
        items = (*self.items, self._folio(folio)) if folio else self.items
        return Scene(self.theme.width, self.theme.height, (Group(items, (MARGIN, MARGIN)),), self.lang)

    def _folio(self, folio: Folio) -> Group:
        theme = self.theme
        words = label(folio.text, *theme.text_style("small accent bold" if folio.is_strong else "foot quiet"))
        note = label(folio.note, *theme.text_style("small"))
        items = (note.at(-note.width - theme.mm(11), -note.height), words.at(-words.width, -words.height))
        return Group(items, *(self.folio_at or (theme.room, 0)), role="folio")

    def boxes(self, role: str) -> list[Box]:
        """Where the nodes with this role were put."""
        return list(_boxes(self.items, role, 0, 0))


def _boxes(items: Iterable[Item], role: str, x: float, y: float) -> Iterator[Box]:
    for item in items:
        if isinstance(item, Group) and item.room and item.role == role:
            yield item.room.moved(x + item.at[0], y + item.at[1])
        elif isinstance(item, Group) and not (item.tag and item.room):  # that would be a text or a figure
            yield from _boxes(item.items, role, x + item.at[0], y + item.at[1])


class TopNode(ColumnNode, name="top"):
    """It stands above the body on every page."""


class FootNode(ColumnNode, name="foot"):
    """It stands at the bottom of every page. Its `gap` is the least air above it."""

    defaults = {"gap": "gap"}


class PageNode(ColumnNode, name="page", attributes="use scale largest smallest"):
    """`largest` and `smallest` bound the type, as shares of the usual. It shrinks only to save a page."""

    def read(self, element: Element) -> list[Node]:
        children = super().read(element)
        self._edges = {type(child): child for child in children if isinstance(child, TopNode | FootNode)}
        return [child for child in children if type(child) not in self._edges]

    def pages(self, theme: Theme, lang: str) -> list[Page]:
        tried = []
        for room in self._attempts(theme):
            edges, area = self._body_area(room)
            bodies = paginate(self.blocks(room._replace(height=area.height)), area.height)
            tried.append((bodies, edges, area))
            if len(bodies) == 1:
                break
        bodies, (top, foot), area = min(tried, key=lambda attempt: len(attempt[0]))
        return [
            Page(
                theme,
                (top, _filling(body, area.height).at(0, area.top), foot),
                lang,
                self.given.get("use", ""),
                body.height,
                body.height > area.height + SLACK or body.cramped,
            )
            for body in bodies
        ]

    def _body_area(self, room: Room) -> tuple[tuple[Group, Group], Box]:
        """The top and the foot in their places, and the box that they leave for the body."""
        above, below = self._edges.get(TopNode), self._edges.get(FootNode)
        top, foot = (edge.block(room) if edge else Block() for edge in (above, below))
        start = top.height + room.length("gap") if above else 0
        end = room.height - foot.height - (below.length("gap", room) if below else 0)
        return (top.at(0, 0), foot.at(0, room.height - foot.height)), Box(0, start, room.width, end)

    def _attempts(self, theme: Theme) -> Iterator[Room]:
        """The settings to try, from the roomiest to the tightest. In large print the type never shrinks."""
        theme = theme.scaled_to_paper() if "scale" in self.given else theme
        largest, smallest = (float(self.given.get(name, 1)) for name in ("largest", "smallest"))
        steps = [step for step in STEPS if (1 if theme.large_print else smallest) <= step <= largest]
        rooms = [
            Room(*theme.room, theme if step == 1 else theme.tightened(step), is_wide=theme.is_wide)
            for step in steps
        ]
        if self.has_optional():
            yield from (room for room, step in zip(rooms, steps) if step >= ROOMY)
            rooms = [room._replace(with_optional=False) for room, step in zip(rooms, steps) if step <= 1]
        yield from rooms


def _filling(body: Block, height: float) -> Block:
    return body.stretched(min(height, body.height + body.spare))
