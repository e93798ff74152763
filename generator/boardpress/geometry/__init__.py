"""Boards as sites and lines, measured in pitches."""
