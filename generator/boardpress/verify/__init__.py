"""Checks on a game: its start, its examples, its printed page, playouts and search."""
