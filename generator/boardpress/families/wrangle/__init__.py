"""Quad Wrangle."""

from boardpress.families.wrangle.claims import CLAIMS
from boardpress.families.wrangle.rules import Wrangle
from boardpress.families.wrangle.strategy import WrangleStrategy
from boardpress.rules.family import Family
from boardpress.rules.tasks import WIN, Tasks, capture

FAMILY = Family(
    "wrangle",
    group="cloning",
    rank=40,
    colour="#9c2a8c",
    rules=Wrangle,
    claims=CLAIMS,
    brief=("turn", "push"),
    strategy=WrangleStrategy,
    tasks=Tasks((capture(2, verb="turned"), WIN.spare())),
)
