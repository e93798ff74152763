"""How the size of a piece and the pitch of its board follow from each other."""

import math

from boardpress.geometry.board import Board
from boardpress.geometry.pencil import STICK

SEEDS_ACROSS = 3  # a pit then holds a handful: seven seeds side by side, and more on top


def pitch_for(board: Board, piece: float) -> float:
    """A piece needs a tenth more for the fingers, and at least 2 mm."""
    return round(max(piece * 1.1, piece + 2) * _across(board), 6)


def largest_piece(board: Board, pitch: float) -> float:
    """Returns the largest piece that fits this pitch, in whole millimetres."""
    room = pitch / _across(board)
    return math.floor(min(room / 1.1, room - 2) + 1e-6)


def stick_length(board: Board, piece: float) -> float:
    """Returns the length of a loose stick on the board for that piece.

    Between dots it leaves their middles free.
    """
    return pitch_for(board, piece) * (1.5 if board.is_dotted else STICK)


def _across(board: Board) -> float:
    """Returns the width of a site in pieces.

    A box of dots is two pitches wide, and its piece lies between sticks.
    """
    return SEEDS_ACROSS if board.has_pits else 0.6 if board.is_dotted else 1
