"""Games that a file puts together from parts, on any board."""

from boardpress.families.composed.claims import CLAIMS
from boardpress.families.composed.rules import Composed
from boardpress.families.composed.strategy import strategy
from boardpress.families.composed.tasks import TASKS
from boardpress.families.composed.ticks import TICKS
from boardpress.rules.family import Family

FAMILY = Family(
    "composed",
    group="composed",
    rank=5,
    colour="#0b6a8f",
    rules=Composed,
    claims=CLAIMS,
    strategy=strategy,
    brief=(
        "win",
        "hand",
        "drop_hand",
        "place",
        "drop",
        "step",
        "slide",
        "take",
        "jump",
        "hop",
        "slanted",
        "choose",
    ),
    tasks=TASKS,
    ticks=TICKS,
)
