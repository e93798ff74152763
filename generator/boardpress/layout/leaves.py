"""The elements that hold no others: text, headings, badges, lines and figures."""

import math
import re
from functools import partial
from xml.etree.ElementTree import Element

from boardpress import font
from boardpress.layout.blocks import Block, Drawing
from boardpress.layout.lines import ANY_LENGTH, LEADING, Runs, label, lines, longest_word, size_for
from boardpress.layout.node import Node, Room, marked
from boardpress.layout.theme import HAIRLINE, Theme
from boardpress.messages import Run
from boardpress.scene import POINT, WHITE, Box, Group, Style, Tag, line, rounded

ONE_LINE = 0.66  # of its size: a text that would have to be smaller than this to fit on one line takes two
DASHES = {"solid": (), "dashed": (2, 2), "dotted": (0.01, 1.4)}
SPACES = re.compile(r"[ \n]+")  # count as one, as in HTML


class TextNode(Node, name="text", attributes="fit longest most-height most-lines valign"):
    """A paragraph, in which <b> makes words bold. A word that is too long for a line gets smaller type."""

    def read(self, element: Element) -> list[Node]:
        parts = [(element.text, False)]
        for child in element:
            parts += [(child.text, True), (child.tail, False)]
        self.runs = tuple(Run(SPACES.sub(" ", text), bold) for text, bold in parts if text)
        return []

    def styled(self, room: Room) -> Runs:
        return tuple(Run(run.text, True) for run in self.runs) if room.text_style.bold else self.runs

    def least_width(self, room: Room) -> float:
        room = self.inheriting(room)
        return longest_word(self.styled(room)) * room.text_style.size

    def text_length(self, room: Room) -> float:
        room = self.inheriting(room)
        return sum(font.width(text, room.text_style.size, bold) for text, bold in self.styled(room))

    def lay_out(self, room: Room) -> list[Block]:
        runs, tag = self.styled(room), Tag(self.structure, room.tag)
        found, is_cramped = self._fitted(runs, room)
        return [
            Block((marked(one, tag),), one.width, one.height, 0, one.keep or tag.kind != "P", is_cramped)
            for one in found
        ]

    @property
    def structure(self) -> str:
        return "P"

    def _fitted(self, runs: Runs, room: Room) -> tuple[list[Block], bool]:
        """The lines, and whether a word was too long for them."""
        (size, colour, _), least, width = room.text_style, room.theme.least, max(room.width, 1)
        if (fit := self.given.get("fit")) == "line":
            whole = sum(font.width(text, 1, bold) for text, bold in runs)
            size = max(size_for(whole, width, size), round(size * ONE_LINE, 1), least)
        whole_words = size_for(longest_word(runs), width, size)
        is_cramped, size = whole_words < (least if fit else size), max(whole_words, least)
        most = int(self.given.get("longest", ANY_LENGTH))
        highest = self.length("most-height", room, room.height) or math.inf
        found = lines(runs, width, size, colour, most)
        while len(found) * size * POINT * LEADING > highest and size > least:
            size = max(round(size * 0.95, 1), least)
            found = lines(runs, width, size, colour, most)
        is_cramped = is_cramped or len(found) * size * POINT * LEADING > highest
        is_cramped = is_cramped or len(found) > int(self.given.get("most-lines", len(found)))
        while fit == "balance" and len(found) > 1 and longest_word(runs) * size <= (width := width * 0.95):
            narrower = lines(runs, width, size, colour, most)
            found, fit = (narrower, fit) if len(narrower) == len(found) else (found, "")
        return found, is_cramped


class HeadingNode(TextNode, name="heading", attributes="level"):
    """It stays on one page with what follows. Level 1 is a page's title."""

    def inheriting(self, room: Room) -> Room:
        look = "accent bold" if "style" in self.given else "heading accent bold"
        return super().inheriting(room._replace(style=f"{room.style} {look}"))

    @property
    def structure(self) -> str:
        return f"H{self.given.get('level', 2)}"


class BadgeNode(TextNode, name="badge", attributes="shape hollow"):
    """A number or a sign on a disc, or on a square. A long one makes the shape wider."""

    def least_width(self, room: Room) -> float:
        return self.block(room).width

    def lay_out(self, room: Room) -> list[Block]:
        style, is_hollow = room.text_style, "hollow" in self.given
        size = max(round(style.size * 0.85, 1), room.theme.least)
        words = label(
            "".join(run.text for run in self.runs), size, style.colour if is_hollow else WHITE, True
        )
        width, height = words.width + words.height * (0.65 if is_hollow else 0.45), words.height * 1.12
        box = Box(0, 0, max(width, height), height)
        radius = box.height * (0.2 if self.given.get("shape") == "square" else 0.5) - HAIRLINE / 2
        pen = Style(style.colour, HAIRLINE, WHITE if is_hollow else style.colour)
        placed = words.at((box.width - words.width) / 2, (box.height - words.height) / 2)
        whole = Block((rounded(box.grown(-HAIRLINE / 2), radius, pen), placed), box.width, box.height)
        return [Block((marked(whole, Tag("P", room.tag)),), box.width, box.height)]


class LineNode(Node, name="line", attributes="look valign"):
    """A line to write on. A "dashed" one is to cut along, and a "dotted" one leads to a page number."""

    defaults = {"valign": "bottom", "look": "solid"}

    def lay_out(self, room: Room) -> list[Block]:
        pen = Style(room.theme.ink.quiet, 0.3, dash=DASHES[self.given["look"]])
        rule = line([(0.2, 0.2), (max(room.width, 0.4) - 0.2, 0.2)], pen, "blank")
        return [Block((rule,), room.width, 1.2 if self.given["look"] == "dotted" else 0.4)]


class FigureNode(Node, name="figure", attributes="of size snug stored"):
    """A drawing in the middle of its box. Without a height, or with `snug`, the box shrinks to the drawing.

    A figure with no `alt` is decoration. One with no drawing only reserves its box. Figures of one size
    that are `stored` under one name must be alike, and the PDF holds them once.
    """

    shapes_itself = frozenset({"width", "height", "grow", "alt", "role"})

    def least_width(self, room: Room) -> float:
        return self.length("size", self.inheriting(room))

    def lay_out(self, room: Room) -> list[Block]:
        size = self.length("size", room, room.width)
        width = size or self.length("width", room, room.width) or room.width
        height = size or self.length("height", room, room.height)
        spare = self.length("grow", room, room.height)
        has_height = bool(height or spare)
        tag = Tag("Figure", room.tag, self.given["alt"]) if "alt" in self.given and self.value("of") else None
        drawn = partial(
            self._drawn, width, room.theme, tag, "snug" in self.given or not has_height, bool(spare)
        )
        block = drawn(height if has_height else room.height)
        block.spare = spare
        return [block]

    def _drawn(
        self, width: float, theme: Theme, tag: Tag | None, is_snug: bool, grows: bool, height: float
    ) -> Block:
        drawing: Drawing | None = self.value("of")
        drawn = drawing(width, height, theme) if drawing and height else Block()
        box = Box(0, 0, drawn.width, drawn.height) if is_snug else Box(0, 0, width, height)
        corner = (box.width - drawn.width) / 2, (box.height - drawn.height) / 2
        name = f"{self.given['stored']}{width:.1f}x{height:.1f}" if "stored" in self.given else ""
        content = Group(drawn.items, corner, stored_as=name)
        figure = Group((content,), role=self.given.get("role", ""), tag=tag, room=box)
        stretch = partial(self._drawn, width, theme, tag, is_snug, grows) if grows else None
        return Block((figure,), box.width, box.height, stretch=stretch)
