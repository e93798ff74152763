"""What playing some games is good for, in the keys of aims.toml."""

from collections import Counter
from collections.abc import Iterable

from boardpress.games.game import Game

BY_SKILL = {"counting": "counting", "patterns": "space", "space": "space"}  # the other skills solve problems


def aims_of(games: Iterable[Game]) -> list[str]:
    """The aims that these games serve, the most common first. Every game adds "talking" about its rules."""
    counts = Counter(BY_SKILL.get(skill, "problems") for game in games for skill in game.entry.trains)
    return [*(aim for aim, _ in counts.most_common()), "talking"]
