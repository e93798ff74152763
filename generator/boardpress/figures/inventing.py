"""The board on which children draw their own game, and the pictures of the rules that they can tick."""

from collections.abc import Iterator
from itertools import pairwise

from boardpress.figures import signs
from boardpress.figures.arrows import arrow, bowed, shortened
from boardpress.figures.art import BoardArt
from boardpress.figures.diagram import PIECE, Diagram
from boardpress.geometry.board import Board, bits
from boardpress.layout.blocks import Block
from boardpress.layout.theme import Theme
from boardpress.rules.base import Rules
from boardpress.rules.features import Features
from boardpress.rules.model import Move
from boardpress.scene import Item, Style, line


def empty_board(board: Board, pitch: float, width: float, height: float, theme: Theme) -> Block:
    art = BoardArt(Features(board, (), 0), pitch, theme.ink)
    return Block.around(art.items(), art.extent())


def moves_picture(rules: Rules, moves: list[Move], width: float, height: float, theme: Theme) -> Block:
    """These moves from the start, all at once."""
    diagram = Diagram.fitted(rules.features(rules.board), width, height, theme)
    marks = (item for move in moves for item in _move(diagram, rules, move))
    chains = (chain for move in moves for chain in rules.winning_chains(rules.play(rules.start, move)))
    pen = Style(theme.ink.text, diagram.pitch * 0.1)
    rows = (line([diagram.art.site(site) for site in chain], pen) for chain in chains)
    # The piece that moves is drawn again, or many arrows would hide it.
    mover = diagram.standing(rules, {move.path[0]: rules.symbols[0] for move in moves})
    return diagram.block([*rows, *diagram.pieces(rules, rules.start), *marks, *mover])


def _move(diagram: Diagram, rules: Rules, move: Move) -> Iterator[Item]:
    pitch, ink, at = diagram.pitch, diagram.theme.ink, diagram.art.site
    standing = rules.occupants(rules.start)
    if len(move.path) == 1:
        yield signs.shine(at(move.path[0]), pitch * PIECE, ink)
    for start, end in pairwise(move.path):
        leaps = any(site in standing for site in rules.board.between(start, end) or ())
        bulge = pitch * (0.36 if at(start)[1] != at(end)[1] else -0.36)  # away from the other leaps
        way = bowed(at(start), at(end), bulge) if leaps else [at(start), at(end)]
        # An arrow stops short of a piece that it takes, which keeps room for its cross.
        yield from arrow(
            shortened(way, 0, pitch * 0.22 * (end in standing)), pitch * 0.1, ink.accent, rim=pitch * 0.08
        )
    for site in bits(move.taken):
        yield signs.taken_cross(at(site), pitch * PIECE, rules.look(standing[site]), ink)
