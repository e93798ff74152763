"""The command `tournament`: all of its pages in one file, with every copy already in it."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import count

from boardpress import commands, options
from boardpress.documents.game_pages import GamePages
from boardpress.documents.templates import in_words, lay_out, pictured
from boardpress.figures.certificate import border, ribbon, wreath
from boardpress.figures.material import STICKS, material_of
from boardpress.games.game import Game
from boardpress.games.loader import load
from boardpress.layout.binder import Numbers, Part, bind, page_number
from boardpress.layout.page import Page
from boardpress.layout.templates import span
from boardpress.layout.theme import Theme
from boardpress.messages import Message
from boardpress.names.classes import class_of
from boardpress.output.printout import Printout, prints
from boardpress.plans.kit import kit_for
from boardpress.plans.pairings import stages
from boardpress.plans.tournament import (
    CHANGING,
    CLOSING,
    LESSON,
    OPENING,
    TO_A_PENCIL_PAGE,
    Tournament,
    check_game,
    check_size,
)

SLIPS_AT_ONCE = 240  # are laid out together, which bounds the memory that a whole school takes


@prints(commands.Tournament)
def make_tournament(request: commands.Tournament) -> Printout:
    """All the paper for a tournament: rounds, cross-tables, result slips, boards, rules and certificates."""
    lang, pencils = request.lang, request.piece == options.NO_PIECE
    check_game(game := load(request.game, lang), pencils)
    school = class_of(request.names, request.pupils, lang, column=request.column)
    check_size(school.count, request.rounds, "pupils" if request.names is None else "names")
    kit = kit_for(game, request.piece or None, pencils)
    own = GamePages(
        kit.played(game),
        (lang,),
        request.theme,
        kit.piece,
        per_page=TO_A_PENCIL_PAGE if kit.kind == "pencils" else 1,
    )
    notices = [*school.notices, *own.verify(), *own.board.notices]
    plan = Tournament(game, kit, stages(school.count, request.rounds, request.seed), school.names)
    if request.piece and not kit.piece:
        notices.append(Message("idle-here", flag=options.LESSON_PIECE))
    if len(own.board.pages) > 1:
        notices.append(Message("tournament.glued", n=plan.tables, sheets=len(own.board.pages)))
    title = request.title or _say("title", game=own.title).text(lang)
    document, numbers = bind(list(_parts(request, plan, own)), title, lang, own.theme, request.duplex)
    spans = {name: [pages[0], pages[-1]] for name, pages in numbers.pages.items()}
    return Printout(document, {**plan.as_json(), "sheets": numbers.sheets, "parts": spans}, notices)


def certificate(game: Game, title: str, name: str, theme: Theme, lang: str) -> list[Page]:
    art = {"border": border, "wreath": wreath, "ribbon": ribbon}
    return lay_out("certificate.xml", theme, lang, game=game, title=title, name=name, **art)


def _say(key: str, /, **facts: object) -> Message:
    return Message(f"tournament.{key}", **facts)


def _parts(request: commands.Tournament, plan: Tournament, own: GamePages) -> Iterator[Part]:
    """Boards and rules have no folio, so that their copies are stored once; and certificates have none."""
    lang, done, total = request.lang, count(1), sum(len(stage.pools) for stage in plan.stages) + plan.count

    def part(name: str, pages: Sequence[Page], is_numbered: bool = False, copies: int = 1) -> Part:
        return Part(
            pages, (name,), (_say(f"parts.{name}").text(lang),), page_number if is_numbered else None, copies
        )

    def step() -> None:
        if request.progress:
            request.progress(next(done), total)

    yield Part(partial(_front, request, plan, own), (), (_say("parts.first").text(lang),), page_number)
    for number, stage in enumerate(plan.stages):
        for pool in stage.pools:
            pages = lay_out("group.xml", own.theme, lang, plan=plan, stage=number, pool=pool)
            yield from (part("final" if number else "groups", [page], is_numbered=True) for page in pages)
            step()
    yield part("slips", list(_slips(plan, own.theme, lang)), is_numbered=True)
    yield part("rules", own.rules, copies=plan.rule_copies)
    yield part("boards", own.board.pages, copies=plan.boards)
    for_child = cache(partial(certificate, plan.game, request.title, theme=own.theme, lang=lang))
    for player in range(plan.count):
        yield part("certificates", for_child(plan.name(0, player)))
        step()


def _slips(plan: Tournament, theme: Theme, lang: str) -> Iterator[Page]:
    """The tables' numbers come before the first of them."""
    meetings = [(number, *one) for number, stage in enumerate(plan.stages) for one in stage.meetings()]
    for first in range(0, len(meetings), SLIPS_AT_ONCE):
        pools, some = () if first else plan.stages[0].pools, meetings[first : first + SLIPS_AT_ONCE]
        yield from lay_out("slips.xml", theme, lang, plan=plan, pools=pools, meetings=some)


def _front(request: commands.Tournament, plan: Tournament, own: GamePages, numbers: Numbers) -> list[Page]:
    sheets, kit = len(own.board.pages), plan.kit
    boards = "pencil" if kit.kind == "pencils" else "tiled" if sheets > 1 else "boards"
    time = _say(
        "time",
        minutes=plan.minutes,
        lessons=plan.lessons,
        lesson=LESSON,
        opening=OPENING,
        rounds=plan.stages[0].rounds,
        final=_say("time-final", n=plan.final_rounds) if plan.final_rounds else "",
        each=plan.playing_minutes + CHANGING,
        closing=CLOSING,
    )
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
                _say(f"parts.{name}"),
                _say(f"uses.{boards if name == 'boards' else name}", sheets=sheets),
            ]
            for name, pages in numbers.pages.items()
        ],
        to_collect=pictured(kit.material(plan.tables), kit.supply),
        portion=in_words(kit.material(1)),
        piece=float(own.largest_piece),
        time=time,
        steps=[step for step in _steps(plan, request.lang) if step],
    )


def _steps(plan: Tournament, lang: str) -> list[list[Message]]:
    """How the tournament goes. A step has several sentences, or none if it does not apply."""
    game, pools = plan.game, plan.stages[0].pools
    side = "" if material_of(game.board) is STICKS else f" ({game.rules.side(game.start.turn).text(lang)})"
    has_byes, ends_early = (
        any(len(pool.players) % 2 for pool in pools),
        len({len(one.rounds) for one in pools}) > 1,
    )
    return [
        [] if plan.names else [_say("play-numbers", n=plan.count)],
        [_say("play-round", side=side)],
        [_say(f"why.{plan.unfairness}"), _say("play-twice")] if plan.unfairness else [],
        [_say("play-stop")],
        [_say("play-bye")] * has_byes + [_say("play-early")] * ends_early,
        [_say("play-offs" if len(plan.stages) > 2 else "play-final")] if plan.final_rounds else [],
    ]
