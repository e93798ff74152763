"""The directions in which a piece can go, as its own side sees them: a distance sideways, and one forward."""

from collections.abc import Callable

# The words of a game file, each with its test of whether it allows a direction.
WAYS: dict[str, Callable[[int, int], bool]] = {
    "all": lambda side, ahead: True,
    "forward": lambda side, ahead: ahead > 0,
    "not-back": lambda side, ahead: ahead >= 0,
    "row": lambda side, ahead: not ahead,
    "straight": lambda side, ahead: not (side and ahead),
    "diagonal": lambda side, ahead: bool(side and ahead),
    "straight-forward": lambda side, ahead: ahead > 0 and not side,
    "diagonal-forward": lambda side, ahead: ahead > 0 and bool(side),
}
# The key of each single direction in the texts.
WAY_NAMES = {
    (0, 1): "ahead",
    (1, 1): "diagonal-ahead",
    (1, 0): "side",
    (0, -1): "back",
    (1, -1): "diagonal-back",
}
