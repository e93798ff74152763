"""A guess at how long children play a game, from the length of seeded games."""

from contextlib import suppress
from random import Random

from boardpress.errors import WorkLimitError
from boardpress.rules.base import Rules
from boardpress.rules.match import Match

SECONDS_TO_A_MOVE = 16  # about what the catalogue's times come to
TIMES = (2, 3, 5, 10, 15, 20, 30, 45)  # in minutes
GAMES, MOST_WORK = 5, 10_000  # so many games are played, and each may look at so many legal moves


def playing_time(rules: Rules, base: tuple[Rules, int] | None) -> int | None:
    """The minutes, as one of TIMES, or None if the games are too large to play quickly.

    Seeded play is longer than children's, so a `base` game with its minutes tells best what a move takes.
    """
    own, usual = _usual_length(rules), base and _usual_length(base[0])
    minutes = own * (base[1] / usual if base and usual else SECONDS_TO_A_MOVE / 60)
    return min(TIMES, key=lambda time: abs(time - minutes)) if own else None


def _usual_length(rules: Rules) -> float:
    from statistics import median  # slow to import, and only own games are timed

    lengths = (_length(rules, Random(seed)) for seed in range(GAMES))
    return median([length for length in lengths if length] or [0])


def _length(rules: Rules, chance: Random) -> int | None:
    with suppress(WorkLimitError):
        match, work = Match(rules), 0
        while match.moves and (work := work + len(match.moves)) < MOST_WORK:
            match.play(rules.choose(match.position, match.moves, chance))
        return None if match.moves else len(match.history)
    return None
