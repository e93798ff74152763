"""A tournament's first page, which is all that the teacher has to read."""

from boardpress import commands
from boardpress.documents.game_pages import GamePages
from boardpress.documents.templates import in_words, lay_out, pictured
from boardpress.figures.material import STICKS, material_of
from boardpress.layout.binder import Numbers
from boardpress.layout.page import Page
from boardpress.layout.templates import span
from boardpress.messages import Message
from boardpress.plans.tournament import CLOSING, LESSON, OPENING, Tournament

SPARE = 2  # certificates, and cards of a ladder


def say(key: str, /, **facts: object) -> Message:
    return Message(f"tournament.{key}", **facts)


def front(request: commands.Tournament, plan: Tournament, own: GamePages, numbers: Numbers) -> list[Page]:
    sheets, kit = len(own.board.pages), plan.kit
    uses = {
        "boards": "pencil" if kit.kind == "pencils" else "tiled" if sheets > 1 else "boards",
        "blanks": "blanks" if plan.final_rounds else "spares",
    }
    return lay_out(
        "tournament.xml",
        own.theme,
        request.lang,
        plan=plan,
        title=request.title,
        numbers=numbers,
        duplex=request.duplex,
        contents=[
            [
                span(pages),
                say(f"parts.{name}"),
                say(f"uses.{uses.get(str(name), name)}", sheets=sheets, n=SPARE),
            ]
            for name, pages in numbers.pages.items()
        ],
        to_collect=pictured(kit.material(plan.tables), kit.supply),
        portion=in_words(kit.material(1)),
        piece=float(own.largest_piece),
        time=_time(plan, request.minutes),
        steps=[step for step in _steps(plan, request.lang) if step],
    )


def _time(plan: Tournament, limit: int | None) -> list[Message]:
    parts = say(
        "time",
        minutes=plan.minutes,
        opening=OPENING,
        rounds=plan.rounds,
        each=plan.round_minutes,
        decider=say("time-decider", n=plan.decider) if plan.decider else "",
        closing=CLOSING,
    )
    return [parts] if limit else [parts, say("lessons", n=plan.lessons, lesson=LESSON)]


def _steps(plan: Tournament, lang: str) -> list[list[Message]]:
    """How the tournament goes. A step has several sentences, or none if it does not apply."""
    game = plan.game
    side = "" if material_of(game.board) is STICKS else f" ({game.rules.side(game.start.turn).text(lang)})"
    twice = [say(f"why.{plan.unfairness}"), say("play-twice")] if plan.unfairness else []
    stop = [say("play-stop", n=plan.playing_minutes), say("stop-draw" if plan.has_draws else "stop-judge")]
    numbering = [] if plan.names else [say("play-numbers", n=plan.count)]
    steps = _ladder_steps if plan.ladder_rounds else _group_steps
    first, *others = steps(plan, side)
    return [numbering + first, twice, stop, *others]


def _group_steps(plan: Tournament, side: str) -> list[list[Message]]:
    has_rematches = any(not pool.rounds[-1].counts for stage in plan.stages for pool in stage.pools)
    places = [say("play-places", n=len(plan.stages[0].numbers)), *[say("play-offs")] * (len(plan.stages) > 2)]
    return [
        [say("play-round", side=side)],
        [say("play-bye")] * (plan.count % 2) + [say("play-early")] * has_rematches,
        places if plan.final_rounds else [],
        [say("absent"), say("late")],
    ]


def _ladder_steps(plan: Tournament, side: str) -> list[list[Message]]:
    return [
        [say("ladder.begin"), say("ladder.starts", side=side)],
        [say("ladder.move"), *[say("ladder.level")] * plan.can_end_level],
        [say("ladder.late", n=plan.tables), say("ladder.wait")],
        [say("ladder.leave")],
        [say("ladder.final", n=plan.rounds)],
    ]
