"""Hex on a rhombus or on half of one."""

from boardpress.families.connecting.claims import CLAIMS
from boardpress.families.connecting.rules import Connecting
from boardpress.families.connecting.strategy import ConnectingStrategy
from boardpress.families.connecting.tasks import TASKS
from boardpress.rules.family import Family

FAMILY = Family(
    "connecting",
    group="connecting",
    rank=50,
    colour="#1560b0",
    rules=Connecting,
    claims=CLAIMS,
    strategy=ConnectingStrategy,
    brief=("place", "join_light"),
    tasks=TASKS,
)
