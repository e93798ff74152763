"""A matchstick, and the face of a player who has no pieces. Each is drawn about the origin."""

from boardpress.layout.theme import HAIRLINE, Ink
from boardpress.scene import WHITE, Circle, Item, Path, Point, Style, arc, line, polar, polygon

LOOKS = ("stick", "face")
WOOD = "#f6dca4"


def figure(look: str, radius: float, ink: Ink) -> tuple[Item, ...]:
    return face(radius, ink) if look == "face" else stick(2.5 * radius, ink, 25)


def stick(length: float, ink: Ink, lean: float = 0) -> tuple[Item, ...]:
    """Its head is at the top, unless it leans by so many degrees."""
    half, edge = length * 0.06, min(max(length * 0.02, HAIRLINE), 0.5)

    def at(along: float, aside: float = 0) -> Point:
        return polar(polar((0, 0), along * length, lean - 90), aside, lean)

    wood = [at(0.35, -half), at(0.35, half), at(-0.5, half), at(-0.5, -half)]
    return (
        polygon(wood, Style(ink.text, edge, WOOD if ink.tint else WHITE)),
        line([at(0.32), at(0.4)], Style(ink.accent, length * 0.2)),
    )


def face(radius: float, ink: Ink, glad: bool = True) -> tuple[Item, ...]:
    pen = Style(ink.text, max(radius * 0.1, HAIRLINE))
    mouth = arc((0, 0), radius * 0.55, 30, 120) if glad else arc((0, radius * 0.8), radius * 0.55, -140, 100)
    eyes = (Circle((x * radius, -0.25 * radius), radius * 0.12, Style(fill=ink.text)) for x in (-0.35, 0.35))
    return Circle((0, 0), radius, pen._replace(fill=(glad and ink.glow) or WHITE)), *eyes, Path((mouth,), pen)
