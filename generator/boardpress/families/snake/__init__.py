"""Snake, which was published as Zenix."""

from boardpress.families.snake.claims import CLAIMS
from boardpress.families.snake.rules import Snake
from boardpress.families.snake.strategy import SnakeStrategy
from boardpress.families.snake.tasks import TASKS
from boardpress.rules.family import Family

FAMILY = Family(
    "snake",
    group="connecting",
    rank=60,
    colour="#52700f",
    rules=Snake,
    strategy=SnakeStrategy,
    claims=CLAIMS,
    tasks=TASKS,
)
