"""A club's own pages: the teacher's first page, the children's progress cards, and the answers."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby

from boardpress import commands
from boardpress.documents.club_week import WeekPages
from boardpress.documents.templates import lay_out, pictured
from boardpress.layout.binder import Numbers, Part, page_number
from boardpress.layout.page import Page
from boardpress.layout.theme import Theme
from boardpress.messages import Message
from boardpress.plans.term import to_collect

HALF_PAGE = 11  # the most weeks on a card of half a page
TALLER = 1.25  # than wide, is how a stop on the trail looks best


def _say(key: str, /, **facts: object) -> Message:
    return Message(f"club.front.{key}", **facts)


def club_front(
    request: commands.Club, title: str, weeks: Sequence[WeekPages], numbers: Numbers
) -> list[Page]:
    kits = [one for week in weeks for one in week.kits]
    needed = to_collect(kits)
    glued = dict.fromkeys(
        use.game for week in weeks for use in week.uses if week.pages_of(use.game).board.pages[1:]
    )
    sizes = [size for week in weeks for size in _largest_pieces(week)]
    notes = {
        "enough": bool(needed),
        "colours": "dark" in needed and "light" in needed,
        "fit": sizes and all(kit.kind == "pieces" for kit, _, _ in kits),
        "fit-some": sizes and any(kit.kind != "pieces" for kit, _, _ in kits),
        "beans": "seed" in needed,
        "stick": "stick" in needed,
        "two-sided": "two-sided" in needed,
        "dice": any(week.week.is_machine for week in weeks),
        "tiles": bool(glued),
    }
    facts = {"size": min(sizes, default=0), "games": tuple(game.title(request.lang) for game in glued)}
    return lay_out(
        "club.xml",
        request.theme,
        request.lang,
        title=title,
        weeks=weeks,
        units=[(unit, list(own)) for unit, own in groupby(weeks, lambda week: week.week.unit)],
        wish=weeks[0].term.wish,
        numbers=numbers,
        duplex=request.duplex,
        are_cards_halved=_are_halved(len(weeks), request.theme),
        to_collect=pictured(needed, (supply for kit, _, _ in kits for supply in kit.supply)),
        about_pieces=[_say(key, **facts) for key in notes if notes[key]],
        games=[game for week in weeks for game in week.week.games],
    )


def _largest_pieces(week: WeekPages) -> Iterator[float]:
    """Of the week's boards that are played with pieces."""
    if week.invention:
        yield week.invention.piece
    elif week.pairs and not week.uses and week.pairs.lesson.board and week.pairs.lesson.kit.kind == "pieces":
        yield week.pairs.lesson.board.largest_piece
    yield from (week.pages_of(use.game).largest_piece for use in week.uses if use.kit.kind == "pieces")


def homework_answers(request: commands.Club, weeks: Sequence[WeekPages]) -> list[Part]:
    """They share their pages, and each page is named by the weeks that it has."""
    sheets = [(week.week.number, week.name, week.worksheet) for week in weeks if week.worksheet]
    pages = lay_out("homework_answers.xml", request.theme, request.lang, sheets=sheets) if sheets else []
    bookmark = (_say("answers-bookmark").text(request.lang),)
    names = (tuple(("answers", n) for n, _, _ in sheets if page.boxes(f"week-{n}")) for page in pages)
    return [
        Part([page], ("answers", *own), bookmark, page_number, own_leaf=page is pages[0])
        for page, own in zip(pages, names)
    ]


def progress_cards(
    theme: Theme, lang: str, title: str, weeks: Sequence[WeekPages], names: Sequence[str]
) -> list[Page]:
    """An empty name leaves a line to write on."""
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
