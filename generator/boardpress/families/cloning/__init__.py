"""Back&back, Ataxx and Hexxagon."""

from boardpress.families.cloning.claims import CLAIMS
from boardpress.families.cloning.rules import Cloning
from boardpress.families.cloning.strategy import CloningStrategy
from boardpress.rules.family import Family
from boardpress.rules.tasks import WIN, Tasks, capture

FAMILY = Family(
    "cloning",
    group="cloning",
    rank=30,
    colour="#7436a8",
    rules=Cloning,
    claims=CLAIMS,
    brief=("place", "turn"),
    strategy=CloningStrategy,
    tasks=Tasks((capture(2, verb="turned"), WIN.spare())),
)
