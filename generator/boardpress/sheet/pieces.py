"""How each kind of piece is drawn, about the origin."""

from boardpress.geometry.symbols import CROWN, PLAYERS, STAR, placed
from boardpress.scene import WHITE, Box, Circle, Item, Style, polar, polygon
from boardpress.sheet.blocks import Block, row
from boardpress.sheet.design import HAIRLINE, Ink

ORIGIN = (0.0, 0.0)


def piece(look: str, radius: float, ink: Ink) -> tuple[Item, ...]:
    """Shape and solid or hollow carry the meaning; colour only helps."""
    edge = min(max(radius * 0.09, HAIRLINE + 0.03), 1.2)
    if look in PLAYERS:
        style = Style(ink.text, edge, ink.players[int(look) - 1])
        return (polygon(placed(PLAYERS[look], ORIGIN, radius * (1.02 if look == "2" else 1.15)), style),)
    if look == "winning":
        return (polygon(placed(STAR, ORIGIN, radius * 1.15), Style(ink.accent, edge, ink.pale or WHITE)),)
    if look == "seed":
        oval = [(x, y * 0.68) for x, y in (polar(ORIGIN, radius, angle) for angle in range(0, 360, 12))]
        return (polygon(oval, Style(ink.text, edge, ink.tint or WHITE)),)
    dark = look.startswith("dark")
    disc = Circle(ORIGIN, radius, Style(ink.text, edge, ink.text if dark else WHITE))
    if look.endswith("king"):
        return disc, polygon(placed(CROWN, ORIGIN, radius * 0.7), Style(fill=WHITE if dark else ink.text))
    if look == "neutral":
        return (
            disc,
            Circle(ORIGIN, radius * 0.5, Style(ink.text, edge)),
            Circle(ORIGIN, radius * 0.18, Style(fill=ink.text)),
        )
    return (disc,)


def with_pieces(looks: list[str], words: Block, size: float, ink: Ink) -> Block:
    """Words with small pieces before them. `size` is the pieces' diameter."""
    icons = [Block.around(piece(look, size * 0.42, ink), Box.square(ORIGIN, size * 0.55)) for look in looks]
    return row([row(icons, 0), words], size * 0.25, 0.5) if icons else words
