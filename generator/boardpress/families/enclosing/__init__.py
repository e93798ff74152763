"""Capture Go."""

from boardpress.families.enclosing.claims import CLAIMS
from boardpress.families.enclosing.rules import Enclosing
from boardpress.families.enclosing.strategy import EnclosingStrategy
from boardpress.rules.family import Family
from boardpress.rules.tasks import Tasks, in_turn

FAMILY = Family(
    "enclosing",
    group="capturing",
    rank=114,
    colour="#6b5a12",
    rules=Enclosing,
    strategy=EnclosingStrategy,
    claims=CLAIMS,
    brief=("place", "catch"),
    tasks=Tasks(allows=in_turn),
)
