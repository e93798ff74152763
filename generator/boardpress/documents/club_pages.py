"""A club's own pages: the teacher's first page, and the children's progress cards."""

import math
from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import cache, partial

from boardpress import commands
from boardpress.documents.game_pages import GamePages
from boardpress.documents.templates import in_words, lay_out, pictured
from boardpress.games.game import Game
from boardpress.layout.binder import Numbers
from boardpress.layout.page import Page
from boardpress.layout.templates import span
from boardpress.layout.theme import Theme
from boardpress.messages import Message, joined
from boardpress.plans.course import PENCIL_GAMES, Week, to_collect

HALF_PAGE = 11  # the most weeks on a card of half a page
TALLER = 1.25  # than wide, is how a stop on the trail looks best


def _say(key: str, /, **facts: object) -> Message:
    return Message(f"club.front.{key}", **facts)


def club_front(
    request: commands.Club,
    title: str,
    weeks: Sequence[Week],
    every: Mapping[Game, GamePages],
    numbers: Numbers,
) -> list[Page]:
    needed = to_collect(weeks)
    sizes = [every[week.game].largest_piece for week in weeks if week.kit.kind == "pieces"]
    notes = {
        "enough": bool(needed),
        "colours": "dark" in needed and "light" in needed,
        "fit": len(sizes) == len(weeks),
        "fit-some": 0 < len(sizes) < len(weeks),
        "beans": "seed" in needed,
        "stick": "stick" in needed,
        "two-sided": "two-sided" in needed,
        "tiles": any(len(own.board.pages) > 1 for own in every.values()),
    }
    return lay_out(
        "club.xml",
        request.theme,
        request.lang,
        title=title,
        weeks=weeks,
        numbers=numbers,
        duplex=request.duplex,
        are_cards_halved=_are_halved(len(weeks), request.theme),
        to_collect=pictured(needed, (supply for week in weeks for supply in week.kit.supply)),
        about_pieces=[_say(key, size=min(sizes, default=0)) for key in notes if notes[key]],
        has_teams=any(week.pupils % len(week.game.players) for week in weeks),
        pages_of=partial(_pages_of, numbers),
        cells=lambda week: _cells(week, every[week.game], numbers),
    )


def _pages_of(numbers: Numbers, name: Hashable) -> Message:
    return _say("page", pages=span(numbers.pages[name]))


def _cells(week: Week, own: GamePages, numbers: Numbers) -> Iterator[tuple[object, object]]:
    """A week's cells in the table. Each has what is most needed, and a line below it."""
    copies = {"rules": week.rule_copies, "board": week.board_copies, "puzzles": week.pupils}
    for kind, first in week.sources.items():
        what = _say("read") if kind == "guide" else f"{copies[kind]}×" if copies[kind] else _say("again")
        yield (what, _pages_of(numbers, (kind, first))) if (kind, first) in numbers.pages else ("–", "")
    kit, time = week.kit, Message("labels.minutes", n=week.game.minutes)
    if kit.kind == "pencils":
        yield _say("pencil"), joined(" · ", [_say("drawn", n=PENCIL_GAMES), time])
        return
    are_sides = kit.material(1).keys() <= {"light", "dark", *"123456"} and len(kit.supply) > 1
    counts = " + ".join(str(supply.number) for supply in kit.supply)
    size = [_say("size", size=own.largest_piece)] * (kit.kind != "oddments")
    yield (
        _say("sides", counts=counts) if are_sides else in_words(kit.material(1)),
        joined(" · ", [*size, time]),
    )


def progress_cards(
    theme: Theme, lang: str, title: str, weeks: Sequence[tuple[Game, int]], names: Sequence[str]
) -> list[Page]:
    """Each week comes with the number of its puzzles. An empty name leaves a line to write on."""
    is_halved = _are_halved(len(weeks), theme)
    across, rows = _trail(len(weeks) + 1, is_halved, theme)
    facts = {"title": title, "weeks": weeks, "across": across, "rows": rows, "is_halved": is_halved}
    facts["sign_size"] = "19%" if across > 3 else "cell" if across < 3 else "16%"
    pages = cache(lambda names: lay_out("progress_cards.xml", theme, lang, names=names, **facts))
    each = 2 if is_halved else 1
    names = [*names, *[""] * (len(names) % each)]  # a spare card fills the last half page
    return [page for n in range(0, len(names), each) for page in pages(tuple(names[n : n + each]))]


def _are_halved(weeks: int, theme: Theme) -> bool:
    return weeks <= HALF_PAGE and not theme.large_print


def _trail(stops: int, is_halved: bool, theme: Theme) -> tuple[int, int]:
    """The columns and rows of a page that make the stops largest. Large print may need several pages."""
    if theme.large_print and stops > 9:
        return (4, 4) if theme.is_wide else (3, 3)
    width, height = theme.room[0], theme.room[1] * (0.35 if is_halved else 0.82)
    grids = ((across, math.ceil(stops / across)) for across in range(1, 4 if theme.large_print else 7))
    return max(grids, key=lambda grid: min(width / grid[0], height / grid[1] / TALLER))
