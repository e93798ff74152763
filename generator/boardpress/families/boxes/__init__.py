"""Dots and Boxes."""

from boardpress.families.boxes.claims import CLAIMS
from boardpress.families.boxes.rules import Boxes
from boardpress.families.boxes.strategy import BoxesStrategy
from boardpress.families.boxes.tasks import TASKS
from boardpress.rules.family import Family

FAMILY = Family(
    "boxes",
    group="nim",
    rank=127,
    colour="#0b6aa2",
    rules=Boxes,
    strategy=BoxesStrategy,
    claims=CLAIMS,
    brief=("line", "close"),
    tasks=TASKS,
)
