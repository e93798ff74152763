"""Printed pages: boards, rule sheets, diagrams, tiles and counters."""
