"""Scene to SVG.

Letters are drawn as outlines, so the page looks the same where the font is not installed.
An invisible line of real text lies over them, to be selected and searched.
"""

import math
from collections.abc import Iterable
from functools import cache, lru_cache
from xml.etree.ElementTree import Element, SubElement, tostring

from boardpress import font
from boardpress.scene import NUDGE, POINT, Circle, Group, Item, Path, Scene, Stroke, Style, Text

GLYPH_UNITS = 1000


@lru_cache(maxsize=16384)  # a page has the same few coordinates many times over
def number(value: float, places: int = 3) -> str:
    if not math.isfinite(value):
        raise ValueError(f"{value} is no coordinate")
    text = f"{value + NUDGE:.{places}f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def _path_data(strokes: Iterable[Stroke], scale: float = 1) -> str:
    parts = []
    for run in strokes:
        for n, segment in enumerate((run.start, *run.segments)):
            command = "M" if n == 0 else "L" if len(segment) == 2 else "C"
            parts.append(command + " ".join(number(value * scale) for value in segment))
        parts.append("Z" * run.closed)
    return "".join(parts)


def _root(width: float, height: float) -> Element:
    """One unit is one millimetre."""
    w, h = number(width), number(height)
    return Element(
        "svg", xmlns="http://www.w3.org/2000/svg", width=f"{w}mm", height=f"{h}mm", viewBox=f"0 0 {w} {h}"
    )


def serialised(root: Element) -> bytes:
    return b'<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(root, encoding="unicode").encode() + b"\n"


def to_svg(page: Scene, title: str = "", lang: str = "", metadata: str = "") -> bytes:
    root = _root(page.width, page.height)
    root.attrib |= {
        "xmlns:xlink": "http://www.w3.org/1999/xlink",
        "stroke-linecap": "round",
        "stroke-linejoin": "round",
    }
    if title:
        root.set("xml:lang", lang)
        SubElement(root, "title").text = title
    if metadata:
        SubElement(root, "metadata").text = metadata
    _Writer(SubElement(root, "defs")).draw(root, page.items)
    return serialised(root)


class _Writer:
    def __init__(self, definitions: Element) -> None:
        self._definitions = definitions
        self._glyphs: set[str] = set()
        self._groups: set[str] = set()

    def draw(self, parent: Element, items: Iterable[Item]) -> None:
        for item in items:
            if isinstance(item, Group):
                element = self._group(parent, item)
            elif isinstance(item, Text):
                element = self._text(parent, item)
            elif isinstance(item, Circle):
                geometry = {
                    "cx": number(item.centre[0]),
                    "cy": number(item.centre[1]),
                    "r": number(item.radius),
                }
                element = SubElement(parent, "circle", geometry | _paint(item.style))
            else:
                element = SubElement(parent, "path", {"d": _path_data(item.strokes)} | _paint(item.style))
            if item.role:
                element.set("class", item.role)

    def _group(self, parent: Element, group: Group) -> Element:
        element = SubElement(parent, "g", {f"data-{name}": value for name, value in group.data})
        if group.at != (0, 0) or group.turn:
            turn = f" rotate({group.turn})" if group.turn else ""
            element.set("transform", f"translate({number(group.at[0])} {number(group.at[1])}){turn}")
        if group.clip:
            name = f"clip{len(self._definitions)}"
            box = {
                "x": group.clip.left,
                "y": group.clip.top,
                "width": group.clip.width,
                "height": group.clip.height,
                "rx": group.rounding,
            }
            SubElement(
                SubElement(self._definitions, "clipPath", id=name),
                "rect",
                {k: number(v) for k, v in box.items()},
            )
            element.set("clip-path", f"url(#{name})")
        if group.stored_as and all(isinstance(item, Path) for item in group.items):  # text must stay findable
            SubElement(element, "use", {"xlink:href": self._stored(group)})
        else:
            self.draw(element, group.items)
        return element

    def _stored(self, group: Group) -> str:
        if group.stored_as not in self._groups:
            self._groups.add(group.stored_as)
            self.draw(SubElement(self._definitions, "g", id=group.stored_as), group.items)
        return f"#{group.stored_as}"

    def _text(self, parent: Element, text: Text) -> Element:
        box, em = font.extent(text), text.size * POINT
        left, baseline = number(box.left), number(text.at[1])
        place = f"translate({left} {baseline}) scale({number(em / GLYPH_UNITS, 7)})"
        letters = SubElement(parent, "g", transform=place, fill=text.colour)
        advance = 0.0
        for character in text.text:
            if not character.isspace():
                SubElement(
                    letters, "use", {"xlink:href": self._glyph(character, text.bold), "x": number(advance, 1)}
                )
            advance += font.width(character, GLYPH_UNITS / POINT, text.bold)
        attributes = {
            "x": left,
            "y": baseline,
            "font-family": f"{font.FAMILY}, sans-serif",
            "font-size": number(em),
            "textLength": number(box.width),
            "lengthAdjust": "spacingAndGlyphs",
            "fill-opacity": "0",
        }
        element = SubElement(parent, "text", attributes)
        element.text = text.text
        return element

    def _glyph(self, character: str, bold: bool) -> str:
        name = f"{'bold' if bold else 'glyph'}{ord(character)}"
        if name not in self._glyphs:
            self._glyphs.add(name)
            SubElement(self._definitions, "path", id=name, d=_glyph_data(character, bold))
        return f"#{name}"


@cache
def _glyph_data(character: str, bold: bool) -> str:
    return _path_data(font.outline(character, bold), GLYPH_UNITS)


def _paint(style: Style) -> dict[str, str]:
    paint = {"fill": style.fill or "none"}
    if style.stroke:
        paint |= {"stroke": style.stroke, "stroke-width": number(style.width)}
    if style.dash:
        paint["stroke-dasharray"] = " ".join(map(number, style.dash))
    return paint
