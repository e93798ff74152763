"""The puzzle "turn over the most", and a defence where a full line wins."""

from boardpress.rules.tasks import DEFEND, WIN, Tasks, capture

TASKS = Tasks(
    (capture(2, verb="turned"), WIN.spare(), DEFEND._replace(suits=lambda rules: bool(rules.winning_lines)))
)
