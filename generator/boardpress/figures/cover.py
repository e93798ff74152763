"""The art of a collection's cover: a track of pieces round the page, and a mosaic of the book's boards."""

from collections.abc import Iterator, Sequence
from itertools import cycle

from boardpress.families import FAMILIES
from boardpress.figures.icons import emblem
from boardpress.figures.material import material_of
from boardpress.figures.pictures import game_picture
from boardpress.figures.pieces import piece
from boardpress.games.game import Game
from boardpress.layout.blocks import Block
from boardpress.layout.theme import Theme
from boardpress.scene import WHITE, Box, Circle, Group, Item, Later, Style, polygon, rounded, stops_round

# The tiles for so many boards, in sixths. Those that are left over show pieces.
MOSAICS = {
    1: ((0, 0, 6, 6),),
    2: ((0, 0, 4, 3), (2, 3, 6, 6), (4, 0, 6, 3), (0, 3, 2, 6)),
    3: ((0, 0, 3, 3), (3, 0, 6, 3), (2, 3, 6, 6), (0, 3, 2, 6)),
    4: ((0, 0, 3, 3), (3, 0, 6, 3), (0, 3, 3, 6), (3, 3, 6, 6)),
    5: ((0, 0, 4, 4), (4, 0, 6, 2), (4, 2, 6, 4), (0, 4, 2, 6), (2, 4, 6, 6)),
}
WALKERS = ("dark", "", "light", "", "winning", "", "dark-king", "", "3", "", "light", "", "seed", "")


def track(width: float, height: float, theme: Theme) -> Block:
    """Stops in the colours of all the families, with a piece on every other one."""
    radius = width / 32
    box = Box(0, 0, width, height).grown(-radius - 0.2)
    items: list[Item] = [polygon(box.corners, Style(theme.ink.quiet, radius * 0.14))]
    colours = [family.colour for family in FAMILIES.values()]
    for at, look, colour in zip(
        stops_round(box, 2.3 * radius), cycle(WALKERS), cycle(colours[::2] + colours[1::2])
    ):
        ink = theme.coloured(colour).ink
        fill = WHITE if not ink.tint else ink.tint if look else ink.accent
        items.append(Circle(at, radius * (0.95 if look else 0.55), Style(ink.accent, radius * 0.1, fill)))
        items += [Group(piece(look, radius * 0.6, ink), at)] if look else []
    return Block(tuple(items), width, height)


def mosaic(games: Sequence[Game], width: float, height: float, theme: Theme) -> Block:
    return Block((Group(Later(_tiles(games, width, height, theme))),), width, height)


def _tiles(games: Sequence[Game], width: float, height: float, theme: Theme) -> Iterator[Item]:
    shown, gap = _unlike_boards(games), width / 52
    widest = max(
        reversed(shown), key=lambda game: round(game.board.bounds.width / game.board.bounds.height, 1)
    )
    ordered = [*(game for game in shown if game is not widest), widest]  # the last tile is a wide one
    across, down = (width + gap) / 6, (height + gap) / 6
    tiles = MOSAICS[len(shown)]
    for number, (left, top, right, bottom) in enumerate(tiles):
        box = Box(left * across, top * down, right * across - gap, bottom * down - gap)
        game = ordered[number if number < len(shown) else number - len(tiles)]
        ink, inside, (x, y) = theme.coloured(game.family.colour).ink, box.grown(-1.3 * gap), box.centre
        yield rounded(box.grown(-gap / 7), 1.6 * gap, Style(ink.accent, gap / 3.5, ink.pale))
        if number < len(shown):
            picture = game_picture(game, inside.width, inside.height, theme)
            yield picture.at(x - picture.width / 2, y - picture.height / 2)
        else:
            looks = material_of(game.board).looks(game.rules)
            yield Group(tuple(emblem(min(inside.width, inside.height) / 2, ink, *looks)), box.centre)


def _unlike_boards(games: Sequence[Game]) -> list[Game]:
    """Among those of another family and shape, boards with many players and many pieces come first."""
    chosen: list[Game] = []

    def dullness(game: Game) -> tuple[int, ...]:
        kin = sum(other.family == game.family for other in chosen)
        alike = sum(other.board.shape == game.board.shape for other in chosen)
        pieces = len(game.rules.occupants(game.start))
        return kin, alike, -len(game.players), not (game.entry.start_here and pieces > 8), -pieces

    for _ in range(min(len(set(games)), len(MOSAICS))):
        chosen.append(min((game for game in games if game not in chosen), key=dullness))
    return chosen
