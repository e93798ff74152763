"""The command that writes a lesson."""

from typing import cast

import boardpress
from boardpress import commands
from boardpress.cli.frame import GAMES, Call, command, progress_bar
from boardpress.messages import Message


@command(commands.LESSON, GAMES, writes=True)
def lesson(call: Call, games: tuple[str, ...]) -> None:
    """One lesson, ready to print: a plan, boards, rules and puzzles."""
    output = call.output("lesson", call.given.get("seed"), call.page_lang)
    with progress_bar("lesson") as progress:
        made = boardpress.make_lesson(games, output, progress=progress, **call.given)
    chosen = tuple(cast(list[str], made.facts["games"]))
    call.report(made, Message("lesson.wrote", **made.facts | {"games": chosen}))
