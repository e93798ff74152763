"""The rules engine: one module per family of games."""

from boardpress.rules.base import Rules
from boardpress.rules.cloning import Cloning
from boardpress.rules.connecting import Connecting
from boardpress.rules.fanorona import Fanorona
from boardpress.rules.flipping import Flipping
from boardpress.rules.gathering import Gathering
from boardpress.rules.halma import Halma
from boardpress.rules.leaping import Leaping
from boardpress.rules.snake import Snake
from boardpress.rules.sowing import Sowing
from boardpress.rules.surakarta import Surakarta
from boardpress.rules.wrangle import Wrangle

_IN_ORDER = (
    Sowing,
    Flipping,
    Cloning,
    Wrangle,
    Connecting,
    Snake,
    Gathering,
    Leaping,
    Fanorona,
    Surakarta,
    Halma,
)
FAMILIES: dict[str, type[Rules]] = {rules.family: rules for rules in _IN_ORDER}
