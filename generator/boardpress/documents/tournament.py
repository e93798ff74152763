"""The command `tournament`: all of its pages in one file, with every copy already in it."""

import math
from collections.abc import Iterator, Sequence
from functools import cache, partial

from boardpress import commands, options
from boardpress.budget import Steps
from boardpress.documents.game_pages import GamePages
from boardpress.documents.templates import lay_out
from boardpress.documents.tournament_front import SPARE, front, say
from boardpress.errors import InputError
from boardpress.figures.certificate import border, ribbon, wreath
from boardpress.games.game import Game
from boardpress.games.loader import load
from boardpress.layout.binder import Part, bind, page_number
from boardpress.layout.page import Page
from boardpress.layout.theme import Theme
from boardpress.messages import Message
from boardpress.names.alphabet import alphabetical
from boardpress.names.classes import class_of
from boardpress.output.printout import Printout, prints
from boardpress.plans.course import misfits
from boardpress.plans.kit import kit_for
from boardpress.plans.tournament import BOARDS_PER_PENCIL_PAGE, Tournament
from boardpress.plans.tournament_choice import TournamentWish, check_game, planned

# So many are laid out together, which bounds the memory that a whole school takes.
SLIPS_AT_ONCE, POOLS_AT_ONCE = 240, 24
SPARE_SLIPS = 4  # at least; the rest of their page is spare too
SLIPS_TO_MEASURE = 40  # more than a page holds, on any paper


@prints(commands.Tournament)
def make_tournament(request: commands.Tournament) -> Printout:
    """All the paper for a tournament in groups or on a ladder: rounds, slips, boards, rules, certificates."""
    plan, notices = _plan(request)
    lang, kit = request.lang, plan.kit
    per_page = BOARDS_PER_PENCIL_PAGE if kit.kind == "pencils" else 1
    own = GamePages(kit.played(plan.game), (lang,), request.theme, kit.piece, per_page=per_page)
    notices += [*own.verify(), *own.board.notices]
    if request.piece and not kit.piece:
        notices.append(Message("idle-here", flag=options.LESSON_PIECE))
    if len(own.board.pages) > 1:
        notices.append(say("glued", n=plan.tables, sheets=len(own.board.pages)))
    title = request.title or say("title", game=own.title).text(lang)
    document, numbers = bind(list(_parts(request, plan, own)), title, lang, own.theme, request.duplex)
    spans = {name: [pages[0], pages[-1]] for name, pages in numbers.pages.items()}
    return Printout(document, {**plan.as_json(), "sheets": numbers.sheets, "parts": spans}, notices)


def _plan(request: commands.Tournament) -> tuple[Tournament, list[Message]]:
    pencils = request.piece == options.NO_PIECE
    check_game(game := load(request.game, request.lang), pencils)
    school = class_of(request.names, request.pupils, request.lang, column=request.column)
    if school.count < 2:
        raise InputError(say("too-few"), "pupils" if request.names is None else "names")
    kit = kit_for(game, request.piece or None, pencils)
    rounds = request.rounds if "rounds" in request.given else None
    plan, notices = planned(
        TournamentWish(
            game, kit, school.count, school.names, rounds, request.minutes, request.format, request.seed
        )
    )
    return plan, [*school.notices, *misfits([game], request.age, None), *notices]


def certificate(game: Game, title: str, name: str, theme: Theme, lang: str) -> list[Page]:
    art = {"border": border, "wreath": wreath, "ribbon": ribbon}
    return lay_out("certificate.xml", theme, lang, game=game, title=title, name=name, **art)


def _parts(request: commands.Tournament, plan: Tournament, own: GamePages) -> Iterator[Part]:
    """What is copied has no folio, so that its copies are stored once; and certificates have none."""
    lang, theme, step = request.lang, own.theme, Steps(request.progress, len(plan.stages) + plan.count)

    def part(name: str, pages: Sequence[Page], is_numbered: bool = False, copies: int = 1) -> Part:
        return Part(
            pages, (name,), (say(f"parts.{name}").text(lang),), page_number if is_numbered else None, copies
        )

    yield Part(partial(front, request, plan, own), (), (say("parts.first").text(lang),), page_number)
    yield from (part("start", [page], is_numbered=True) for page in _start_list(plan, theme, lang))
    for stage in range(len(plan.stages)):
        name = "final" if stage else plan.format
        yield from (part(name, [page], is_numbered=True) for page in _wall(plan, stage, theme, lang))
        step()
    if plan.ladder_rounds:
        yield part(
            "cards", lay_out("ladder_cards.xml", theme, lang, plan=plan, spare=SPARE), is_numbered=True
        )
    else:
        yield part("slips", list(_slips(plan, theme, lang)), is_numbered=True)
        page, copies = _blank_slips(plan, theme, lang)
        yield part("blanks", [page], copies=copies)
    yield part("rules", own.rules, copies=plan.rule_copies)
    yield part("boards", own.board.pages, copies=plan.boards)
    for_child = cache(partial(certificate, plan.game, request.title, theme=theme, lang=lang))
    for player in range(plan.count):
        yield part("certificates", for_child(plan.name(0, player)))
        step()
    yield part("certificates", for_child(""), copies=SPARE)


def _start_list(plan: Tournament, theme: Theme, lang: str) -> list[Page]:
    key = alphabetical(lang)
    players = sorted(range(plan.count), key=lambda player: key(plan.name(0, player)))
    pools = {player: pool for pool in plan.stages[0].pools for player in pool.players}
    return lay_out("tournament_start.xml", theme, lang, plan=plan, players=players, pools=pools)


def _wall(plan: Tournament, stage: int, theme: Theme, lang: str) -> Iterator[Page]:
    """What hangs beside the tables during a stage. The small groups of the place rounds share pages."""
    pools = plan.stages[stage].pools
    if plan.ladder_rounds:
        yield from lay_out("ladder.xml", theme, lang, plan=plan)
    elif stage:
        for first in range(0, len(pools), POOLS_AT_ONCE):
            some = pools[first : first + POOLS_AT_ONCE]
            yield from lay_out("places.xml", theme, lang, plan=plan, stage=stage, pools=some)
    else:
        for pool in pools:
            yield from lay_out("group.xml", theme, lang, plan=plan, pool=pool)


def _slips(plan: Tournament, theme: Theme, lang: str) -> Iterator[Page]:
    """Those of the groups. The tables' numbers come before the first of them."""
    meetings = list(plan.stages[0].meetings())
    for first in range(0, len(meetings), SLIPS_AT_ONCE):
        some = meetings[first : first + SLIPS_AT_ONCE]
        yield from lay_out("slips.xml", theme, lang, plan=plan, has_numbers=not first, meetings=some, blank=0)


def _blank_slips(plan: Tournament, theme: Theme, lang: str) -> tuple[Page, int]:
    """One page, and the copies of it that the place rounds take, with some to spare."""
    page, *_ = lay_out(
        "slips.xml", theme, lang, plan=plan, has_numbers=False, meetings=(), blank=SLIPS_TO_MEASURE
    )
    needed = SPARE_SLIPS + sum(1 for stage in plan.stages[1:] for _ in stage.meetings())
    return page, math.ceil(needed / len(page.boxes("slip")))
