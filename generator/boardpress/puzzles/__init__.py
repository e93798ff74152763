"""Puzzles: found in play, proved, given stars and reasons, and kept in a bank for the catalogue."""
