"""Wording: labels, and rule texts filled with the facts of a game."""
