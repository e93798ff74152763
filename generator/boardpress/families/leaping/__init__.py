"""Draughts, Alquerque, Seth, Vilbergen and Lahti."""

from boardpress.families.leaping.claims import CLAIMS
from boardpress.families.leaping.rules import Leaping
from boardpress.families.leaping.strategy import LeapingStrategy
from boardpress.rules.family import Family
from boardpress.rules.tasks import DEFEND, WIN, WIN_AT_ONCE, Tasks, capture

FAMILY = Family(
    "leaping",
    group="capturing",
    rank=80,
    colour="#b8430c",
    rules=Leaping,
    claims=CLAIMS,
    brief=("step", "capture"),
    strategy=LeapingStrategy,
    tasks=Tasks((WIN, capture(1, choices=2), DEFEND, WIN_AT_ONCE)),
)
