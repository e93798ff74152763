"""Peg solitaire."""

from boardpress.families.solitaire.claims import CLAIMS
from boardpress.families.solitaire.rules import Solitaire
from boardpress.families.solitaire.strategy import SolitaireStrategy
from boardpress.families.solitaire.tasks import TASKS
from boardpress.rules.family import Family

FAMILY = Family(
    "solitaire",
    group="solitaire",
    rank=130,
    colour="#3f5f8a",
    rules=Solitaire,
    strategy=SolitaireStrategy,
    claims=CLAIMS,
    tasks=TASKS,
)
