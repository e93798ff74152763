"""A matchstick, and the face of a player who has no pieces. Each is drawn about the origin."""

from boardpress.layout.theme import HAIRLINE, Ink
from boardpress.scene import WHITE, Circle, Item, Path, Point, Style, arc, line, polar, polygon, stroke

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


def face(radius: float, ink: Ink, mood: str = "won") -> tuple[Circle | Path, ...]:
    """A glad, a straight or a sad one, for "won", "drawn" and "lost". Its outline comes first."""
    pen = Style(ink.text, max(radius * 0.1, HAIRLINE))
    mouth = {
        "won": arc((0, 0), radius * 0.57, 27, 126),
        "drawn": stroke([(-0.42 * radius, 0.4 * radius), (0.42 * radius, 0.4 * radius)]),
        "lost": arc((0, radius * 0.83), radius * 0.57, -140, 100),
    }[mood]
    eyes = (Circle((x * radius, -0.25 * radius), radius * 0.125, Style(fill=ink.text)) for x in (-0.35, 0.35))
    outline = Circle((0, 0), radius, pen._replace(fill=(mood == "won" and ink.glow) or WHITE))
    return outline, *eyes, Path((mouth,), pen)
