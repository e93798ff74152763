"""Halma on squares and stars."""

from boardpress.families.halma.claims import CLAIMS
from boardpress.families.halma.rules import Halma
from boardpress.families.halma.strategy import HalmaStrategy
from boardpress.families.halma.tasks import TASKS
from boardpress.rules.family import Family

FAMILY = Family(
    "halma",
    group="halma",
    rank=120,
    colour="#00727d",
    rules=Halma,
    strategy=HalmaStrategy,
    claims=CLAIMS,
    brief=("step", "mirror", "hop"),
    tasks=TASKS,
)
