"""What all elements of a template share. docs/contributors/templates.md is their reference."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, ClassVar, NamedTuple
from xml.etree.ElementTree import Element

from boardpress.layout.blocks import Block, stack
from boardpress.layout.theme import TextStyle, Theme
from boardpress.scene import POINT, Box, Group, Tag

ALIGN = {"left": 0, "top": 0, "centre": 0.5, "right": 1, "bottom": 1}
# These say how a node stands among the others. The node that holds it reads them.
PLACING = frozenset({"gap", "share", "optional", "rest", "at", "place"})
# These are applied to the blocks of any node.
SHAPING = frozenset({"width", "height", "grow", "align", "turn", "keep", "whole", "role", "alt"})
# These hold for a node and for all that is inside it.
INHERITED = frozenset({"style", "colour", "lang"})


class Room(NamedTuple):
    """What a node is laid out in."""

    width: float
    height: float  # of the page's body; for a node with `rest`, of what the others leave
    theme: Theme
    style: str = ""
    tag: Tag | None = None  # the part of the document's structure that holds the node
    with_optional: bool = True
    is_wide: bool = True  # the page has room for two columns of its usual type

    def narrowed(self, width: float) -> "Room":
        return Room(width, *self[1:])

    def inside(self, kind: str) -> "Room":
        return self._replace(tag=Tag(kind, self.tag))

    @property
    def text_style(self) -> TextStyle:
        return self.theme.text_style(self.style)

    def length(self, text: str, whole: float = 0) -> float:
        """A name from the theme, a multiple of the type size such as "2em", or a part of `whole` as "50%"."""
        if text[-1] == "%":
            return whole * float(text[:-1]) / 100
        if text[0].isdigit():
            return float(text.removesuffix("em")) * self.text_style.size * POINT
        return self.theme.lengths[text]


class Node:
    """One element. A subclass names its own attributes, and lays itself out in `lay_out`."""

    kinds: ClassVar[dict[str, type["Node"]]] = {}  # by the element's name
    attributes: ClassVar[frozenset[str]]
    defaults: ClassVar[Mapping[str, str]] = {}
    shapes_itself: ClassVar[frozenset[str]] = frozenset()  # those of SHAPING that `lay_out` applies

    def __init_subclass__(cls, name: str, attributes: str = "") -> None:
        Node.kinds[name] = cls
        cls.attributes = getattr(cls, "attributes", PLACING | SHAPING | INHERITED) | set(attributes.split())

    def __init__(self, element: Element, values: Sequence[Any]) -> None:
        """`values` are the objects that attributes such as `of` stand for. An empty attribute is not set."""
        if not self.attributes.issuperset(element.attrib):
            raise ValueError(
                f"<{element.tag}> has no attribute {min(element.attrib.keys() - self.attributes)}"
            )
        self.given = {**self.defaults, **{name: text for name, text in element.items() if text}}
        self._values = values
        self._shaping = (self.given.keys() & SHAPING) - self.shapes_itself
        self.children = self.read(element)

    def read(self, element: Element) -> list["Node"]:
        return [Node.kinds[child.tag](child, self._values) for child in element]

    def value(self, name: str) -> Any:
        return self._values[int(self.given[name])] if name in self.given else None

    def length(self, name: str, room: Room, whole: float = 0) -> float:
        return room.length(self.given[name], whole) if name in self.given else 0

    def alignment(self, name: str) -> float:
        return ALIGN[self.given.get(name, "left")]

    def present(self, room: Room) -> list["Node"]:
        return [child for child in self.children if room.with_optional or "optional" not in child.given]

    def has_optional(self) -> bool:
        return any("optional" in child.given or child.has_optional() for child in self.children)

    def lay_out(self, room: Room) -> list[Block]:
        raise NotImplementedError

    def least_width(self, room: Room) -> float:
        """The width below which a word would be broken."""
        room = self.inheriting(room)
        return max((child.least_width(room) for child in self.children), default=0)

    def text_length(self, room: Room) -> float:
        """The length of its longest paragraph, if that were one line."""
        room = self.inheriting(room)
        return max((child.text_length(room) for child in self.children), default=0)

    def inheriting(self, room: Room) -> Room:
        given = self.given
        if INHERITED.isdisjoint(given):
            return room
        theme = room.theme.coloured(given["colour"]) if "colour" in given else room.theme
        style = f"{room.style} {given['style']}" if "style" in given else room.style
        tag = Tag("Div", room.tag, lang=given["lang"]) if "lang" in given else room.tag
        return Room(room.width, room.height, theme, style, tag, *room[5:])

    def blocks(self, room: Room) -> list[Block]:
        """The node from top to bottom. A page may end between any two blocks that are not kept together."""
        room = self.inheriting(room)
        if not self._shaping:
            return self.lay_out(room)
        width = self.length("width", room, room.width) if "width" in self._shaping else 0
        height = self.length("height", room, room.height) if "height" in self._shaping else 0
        across = room.height if "turn" in self.given and "at" not in self.given else room.width
        blocks = self.lay_out(Room(width or across, height or room.height, *room[2:]))
        if blocks and self._shaping & {"whole", "turn"}:
            blocks = [stack(blocks)]
        if self._shaping & {"height", "grow"}:
            blocks = [self._heightened(stack(blocks), room)]
        tag = Tag("Figure", room.tag, self.given["alt"]) if "alt" in self._shaping else None
        return [self._shaped(block, width, room, tag) for block in blocks]

    def block(self, room: Room) -> Block:
        return stack(self.blocks(room))

    def _heightened(self, block: Block, room: Room) -> Block:
        """`height` is the least that it has, and `grow` how much it takes of a page's spare room."""
        least, down = max(self.length("height", room, room.height), block.height), self.alignment("valign")
        result = _in_height(block, down, least)
        result.spare = self.length("grow", room, room.height)
        return result

    def _shaped(self, block: Block, width: float, room: Room, tag: Tag | None) -> Block:
        given = self.given
        if "turn" in given:
            block = _turned(block, int(given["turn"]))
        if width:
            block = block.within(width)
        if tag or "role" in self._shaping:
            block = block.changed(lambda block: [marked(block, tag, given.get("role", ""))])
        if "align" in self._shaping:
            block = block.within(room.width, self.alignment("align"))
        return block.flowing(block.gap, keep=True) if "keep" in given else block


def marked(block: Block, tag: Tag | None, role: str = "") -> Group:
    """A block's items with its place in the document's structure, and with the room that it was given."""
    return Group(block.items, role=role, tag=tag, room=Box(0, 0, block.width, block.height))


def _in_height(block: Block, down: float, height: float) -> Block:
    inner = block.stretched(height)
    placed = inner.at(0, (height - inner.height) * down)
    return Block(
        (placed,), inner.width, height, cramped=inner.cramped, stretch=partial(_in_height, block, down)
    )


def _turned(block: Block, degrees: int) -> Block:
    """A quarter turn, clockwise for 90 and the other way for 270."""
    corner = (block.height, 0) if degrees == 90 else (0, block.width)
    return Block((Group(block.items, corner, degrees),), block.height, block.width)
