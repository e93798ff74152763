"""Reversi and Gomullo."""

from boardpress.families.flipping.claims import CLAIMS
from boardpress.families.flipping.rules import Flipping
from boardpress.families.flipping.strategy import FlippingStrategy
from boardpress.families.flipping.tasks import TASKS
from boardpress.rules.family import Family

FAMILY = Family(
    "flipping",
    group="flipping",
    rank=20,
    colour="#17733f",
    rules=Flipping,
    claims=CLAIMS,
    strategy=FlippingStrategy,
    tasks=TASKS,
)
