"""A class pack: the teacher's page, every station's pages, and then guides and answers."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from boardpress import commands
from boardpress.documents.section import Section
from boardpress.documents.templates import in_words, lay_out
from boardpress.layout.binder import Numbers, Part, bind, named
from boardpress.layout.page import Page
from boardpress.layout.templates import span
from boardpress.messages import Message, joined, speaker
from boardpress.options import PIECES
from boardpress.plans.stations import Rotation
from boardpress.scene import Document

GROUPS_ACROSS = 10  # in one table of the rotation
COLUMNS = ("station", "game", "pages", "rules", "boards", "pieces", "size")


def class_pack(request: commands.Pack, plan: Rotation, sections: Sequence[Section]) -> Document:
    """A station's pages bear its number and no page number, so that the PDF holds their copies once."""
    words = speaker(request.lang[0], "pack")
    title = request.title or words("class.title")
    parts = [Part(partial(_front, request, title, plan, sections), bookmark=(words("class.teacher"),))]
    for number, (station, own) in enumerate(zip(plan.stations, sections)):
        name, boards = words("class.station", number=number + 1), plan.board_copies(station)
        part = partial(Part, names=(number,), bookmark=(f"{name}: {own.title}",), folio=named(name))
        parts += [part(own.rules, copies=plan.rule_pages(station)), part(own.board, copies=boards)]
        parts += [part(own.counters, copies=boards), part(own.puzzles)]
    parts.append(Part([page for one in sections for page in one.guide], bookmark=(words("class.guides"),)))
    parts.append(
        Part([page for one in sections for page in one.answers], bookmark=(words("puzzle.answers"),))
    )
    return bind(parts, title, request.lang[0], request.theme, request.duplex)[0]


def _say(key: str, /, **facts: object) -> Message:
    return Message(f"pack.class.{key}", **facts)


def _front(
    request: commands.Pack, title: str, plan: Rotation, sections: Sequence[Section], numbers: Numbers
) -> list[Page]:
    contents = {
        "tiles": any(len(one.board) > 1 for one in sections),
        **{kind: any(getattr(one, kind) for one in sections) for kind in ("puzzles", "guide", "answers")},
    }
    return lay_out(
        "class_pack.xml",
        request.theme,
        request.lang[0],
        title=title,
        plan=plan,
        numbers=numbers,
        duplex=request.duplex,
        contents=[key for key in contents if contents[key]],
        to_collect=_to_collect(plan, sections),
        columns=[_say(f"column-{name}") for name in COLUMNS],
        stations=list(_station_rows(plan, sections, numbers)),
        group_spans=tuple(f"{name}: {span(group)}" for name, group in zip(plan.group_names, plan.groups)),
        roles=list(_roles(plan)) or [_say("all-seated")],
        rotation=list(_rotation_tables(plan)),
    )


def _things(material: Counter[str], pencils: int) -> tuple[Message, ...]:
    return (*in_words(material), *[_say("pencils", n=pencils)] * bool(pencils))


def _to_collect(plan: Rotation, sections: Sequence[Section]) -> list[list[Message]]:
    """Paragraphs of sentences."""
    pencils = sum(map(plan.pencils, plan.stations))
    if any(section.counters for section in sections):
        return [[_say("counters-and-pencils" if pencils else "counters", n=pencils)]]
    total = sum(map(plan.pieces, plan.stations), Counter[str]())
    kinds = {kit.kind for _, kit in plan.stations}
    pairs = [(station.kit, one.piece >= PIECES["cap"]) for station, one in zip(plan.stations, sections)]
    turned = [
        takes_caps for kit, takes_caps in pairs if kit.kind == "pieces" and any(s.back for s in kit.supply)
    ]
    notes = {
        "no-caps": any(kit.kind == "pieces" and not (takes_caps or kit.piece) for kit, takes_caps in pairs),
        "two-sided": bool(turned) and all(turned),
        "colours": "1" in total,
        "beans": "beans" in kinds,
        "oddments": "oddments" in kinds,
        "drawn": "pencils" in kinds and len(plan.groups) > 1,
    }
    drawable = [
        one.title for (game, kit), one in zip(plan.stations, sections) if game.rules.pencil and kit.supply
    ]
    advice = [_say(key) for key in notes if notes[key]]
    advice += [_say("or-pencils", games=tuple(dict.fromkeys(drawable)))] if drawable else []
    return [[_say("things", things=_things(total, pencils))], advice]


def _station_rows(plan: Rotation, sections: Sequence[Section], numbers: Numbers) -> Iterator[list[object]]:
    for number, (station, own) in enumerate(zip(plan.stations, sections)):
        boards, minutes = plan.board_copies(station), Message("labels.minutes", n=station.game.minutes)
        yield [
            number + 1,
            _say("game", title=own.title, minutes=minutes),
            span(numbers.pages[number]),
            plan.rule_pages(station),
            _say("boards", n=boards, sheets=len(own.board)) if len(own.board) > 1 else boards,
            _things(plan.pieces(station), plan.pencils(station)),
            _say("size", size=own.piece) if station.kit.supply else "–",
        ]


def _roles(plan: Rotation) -> Iterator[Message]:
    """Who shares a seat, and where a group has too few players."""
    for name, group, teams in zip(plan.group_names, plan.groups, plan.teams):
        shared = [
            _say("team", station=number, teams=tuple(f"{a} + {b}" for a, b in found))
            for number, found in enumerate(teams, 1)
            if found
        ]
        if shared:
            yield _say("teams", group=name, teams=joined("; ", shared))
        if short := tuple(n for n, station in enumerate(plan.stations, 1) if station.players > len(group)):
            yield _say("short", group=name, stations=short)


def _rotation_tables(plan: Rotation) -> Iterator[tuple[list[object], list[list[object]], str]]:
    """Each table's heads, rows and column shares. The first table also names the idle stations."""
    numbers, rounds = range(1, len(plan.stations) + 1), plan.rounds
    for first in range(0, len(plan.groups), GROUPS_ACROSS):
        part, has_idle = slice(first, first + GROUPS_ACROSS), not first and len(plan.groups) < len(numbers)
        heads = [_say("column-round"), *plan.group_names[part], *[_say("column-idle")] * has_idle]
        rows: list[list[object]] = [
            [f"{n}.", *places[part], *[tuple(at for at in numbers if at not in places)] * has_idle]
            for n, places in enumerate(rounds, 1)
        ]
        yield heads, rows, "1.6" + " 1" * len(plan.group_names[part]) + " 4" * has_idle
