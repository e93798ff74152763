"""The Game of the Amazons."""

from boardpress.families.amazons.claims import CLAIMS
from boardpress.families.amazons.rules import Amazons
from boardpress.families.amazons.strategy import AmazonsStrategy
from boardpress.rules.family import Family
from boardpress.rules.tasks import WIN, WIN_AT_ONCE, Tasks

FAMILY = Family(
    "amazons",
    group="capturing",
    rank=117,
    colour="#245c78",
    rules=Amazons,
    strategy=AmazonsStrategy,
    claims=CLAIMS,
    brief=("slide", "shoot"),
    tasks=Tasks((WIN, WIN_AT_ONCE)),
)
