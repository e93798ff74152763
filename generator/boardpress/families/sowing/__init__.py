"""Mancala and Kalah."""

from boardpress.families.sowing.claims import CLAIMS
from boardpress.families.sowing.rules import Sowing
from boardpress.families.sowing.strategy import SowingStrategy
from boardpress.families.sowing.tasks import TASKS
from boardpress.rules.family import Family

FAMILY = Family(
    "sowing",
    group="sowing",
    rank=10,
    colour="#9a6200",
    rules=Sowing,
    claims=CLAIMS,
    strategy=SowingStrategy,
    brief=("sow", "harvest"),
    tasks=TASKS,
)
