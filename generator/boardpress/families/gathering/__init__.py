"""Lines of Action."""

from boardpress.families.gathering.claims import CLAIMS
from boardpress.families.gathering.rules import Gathering
from boardpress.families.gathering.strategy import GatheringStrategy
from boardpress.rules.family import Family
from boardpress.rules.tasks import DEFEND, WIN, WIN_AT_ONCE, Tasks, capture

FAMILY = Family(
    "gathering",
    group="connecting",
    rank=70,
    colour="#3d47b0",
    rules=Gathering,
    claims=CLAIMS,
    strategy=GatheringStrategy,
    tasks=Tasks((WIN_AT_ONCE, DEFEND, capture(1).spare(), WIN.spare())),
)
