"""Nim and Take-Away."""

from boardpress.families.nim.claims import CLAIMS
from boardpress.families.nim.rules import Nim
from boardpress.families.nim.strategy import NimStrategy
from boardpress.families.nim.tasks import TASKS
from boardpress.rules.family import Family

FAMILY = Family(
    "nim",
    group="nim",
    rank=126,
    colour="#3a6657",
    rules=Nim,
    strategy=NimStrategy,
    claims=CLAIMS,
    brief=("one", "more", "any", "few", "few_of_row"),
    tasks=TASKS,
)
