"""Which parts a sheet for inventors offers from which age, and what their pictures show."""

from collections.abc import Iterator

from boardpress.families.composed.parts import CAPTURING, CHOICES, FAR_ROW, MOVING, SIDES
from boardpress.geometry.symbols import FIGURES
from boardpress.rules.ticks import DRAWN, Example, Tick
from boardpress.rules.ways import WAYS

ANY, OLDER, OLDEST = 0, 8, 10

# For each moving part, where the pieces of its picture stand, and the age for each of its directions.
_MOVES = {
    "step": (
        ".../.W./...",
        dict.fromkeys(WAYS, OLDEST) | dict.fromkeys(("all", "forward", "straight", "diagonal"), ANY),
    ),
    "slide": ("..../..../..../W...", {"all": OLDER, "straight": OLDER, "diagonal": OLDER}),
    "hop": (".../BB./WB.", {"all": ANY, "straight": OLDER, "diagonal": OLDER}),
    "take": (".BB/BW./B..", {"all": ANY, "straight": ANY, "diagonal": ANY, "diagonal-forward": OLDEST}),
    "jump": (".../BB./WB.", {"all": ANY, "straight": ANY, "diagonal": ANY}),
}


def _moving() -> Iterator[Tick]:
    yield Tick("move", "place", "anywhere", ANY, Example("B../.../..W", {"place": "anywhere"}, "b2"))
    yield Tick("move", "place", "drop", OLDER, Example(".../.../WB.", {"place": "drop"}, "b2"))
    for count, start in ((3, "W../.../..W"), (4, "W.W/.../..W")):
        yield Tick("move", "hand", count, OLDER, Example(start, {"place": "anywhere"}, "b2"))
    for part in MOVING:
        start, ages = _MOVES[part]
        for way, age in ages.items():
            yield Tick(
                "capture" if part in CAPTURING else "move", part, way, age, Example(start, {part: way})
            )
    chain = Example(".B./B../W..", {"jump": "straight", "chains": "may"}, "a1xa3xc3")
    yield Tick("capture", "chains", "may", OLDER, chain)
    yield Tick("capture", "must_capture", True, OLDER, ("must",))


def _winning() -> Iterator[Tick]:
    def win(part: str, value: int | str, age: int, start: str, move: str, sites: str = "") -> Tick:
        return Tick(
            "win",
            part,
            value,
            age,
            Example(start, {"step": "all", "take": "all", part: sites or value}, move),
        )

    yield win("win_line", 3, ANY, "B../WW./..W", "c1-c2")
    yield win("win_line", 4, ANY, "B.../WWW./...W/....", "d2-d3")
    yield win("win_reach", FAR_ROW, ANY, ".../.WB/...", "b2-b3", "a3 b3 c3")
    yield win("win_reach", DRAWN, ANY, ".../.W./..B", "b2-b3", "b3")
    yield win("win_home", DRAWN, OLDER, "W../.W./..B", "b2-b3", "a3 b3")
    yield win("win_leaving", 0, ANY, ".B./.W./...", "b2xb3")
    yield win("win_leaving", 1, OLDER, ".B./.W./W.B", "b2xb3")
    for value, sign in (("loses", "no-trophy"), ("wins", "trophy"), ("draw", "equal")):
        yield Tick("win", "stuck", value, OLDEST, (sign,))


def _figures() -> Iterator[Tick]:
    for side in SIDES:
        yield from (
            Tick("sides", f"{side}.animal", name, ANY, ("piece", f"{side}-{name}")) for name in FIGURES
        )


def _editor_order(tick: Tick) -> tuple[int, int]:
    """Orders the ticks as the editor lists the choices. A tick whose sites are drawn comes last."""
    values = CHOICES[tick.part].values
    return list(CHOICES).index(tick.part), len(values) if tick.value == DRAWN else values.index(tick.value)


TICKS = sorted((*_moving(), *_winning(), *_figures()), key=_editor_order)
