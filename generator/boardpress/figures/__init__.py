"""Boards, moves, pieces and icons, each drawn into a given box. They know nothing of pages."""
