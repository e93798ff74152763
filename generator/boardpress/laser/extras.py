"""The parts that are not boards: counters, the rules plate and the kerf test."""

from collections.abc import Iterator

import shapely
from shapely import LineString, Polygon

from boardpress.errors import Message
from boardpress.games.game import Game
from boardpress.laser.emblems import emblem
from boardpress.laser.figures import Figure, disc, moved, only, rounded_box
from boardpress.laser.lettering import LEAST_SIZE, column, letters
from boardpress.laser.part import CORNER, Part
from boardpress.rules.model import Supply
from boardpress.scene import Box
from boardpress.text.rules import rule_text
from boardpress.text.words import Words, key_facts

PLATE_TEXT = 124.0  # the width of its lines
PLATE_TYPE = 4.0
REFERENCE = 100
WINDOW = 20.0


def counters(game: Game, size: float) -> list[Part]:
    parts = []
    for supply in game.rules.supply():
        for look in _faces(supply):
            face = only(Polygon, [emblem(look, (0, 0), 0.35 * size)])
            parts += [Part(disc((0, 0), size / 2), engraving=face)] * supply.number
    return parts


def _faces(supply: Supply) -> list[str]:
    """A laser reaches one side only. Bare wood can be a disc's light side, but a crown needs its own disc."""
    return ["dark"] if supply.back == "dark" else [look for look in (supply.look, supply.back) if look]


def counter_notices(game: Game) -> Iterator[Message]:
    for supply in game.rules.supply():
        if supply.back:
            yield Message("laser.bare-is-light" if supply.back == "dark" else "laser.glue-kings")
    yield Message("laser.small-parts")


def rules_plate(game: Game, lang: str, points: bool) -> Part:
    sections = rule_text(game, lang, points)
    paragraphs = [(game.title(lang), 7.0, True), (key_facts(game, lang), LEAST_SIZE, False)]
    for lead, rest in (item.lead_and_rest() for item in sections["brief"]):
        paragraphs += [(lead, PLATE_TYPE, True), (rest, PLATE_TYPE, False)]
    if notes := sections.get("notes"):  # they may hold a house rule
        paragraphs.append((Words(lang)("headings.notes"), PLATE_TYPE, True))
        paragraphs += [(note.text, PLATE_TYPE, False) for note in notes]
    return Part.around(column(paragraphs, PLATE_TEXT))


def kerf_test(lang: str, kerf: float) -> list[Part]:
    """A plate with a window and a ruler, and a key that fits the window when the kerf is right."""
    words = Words(lang, "laser")
    text = [
        (words("kerf-test.title"), 5.0, True),
        (words("kerf-test.how", kerf=float(kerf)), LEAST_SIZE, False),
    ]
    engraving = [*(moved(line, (25, -2.5)) for line in column(text, REFERENCE - 25)), *_ticks(33)]
    plate = Part(
        rounded_box(Box(-6, -6, REFERENCE + 6, 38), CORNER),
        [shapely.box(0, 0, WINDOW, WINDOW)],
        [LineString([(0, 33), (REFERENCE, 33)])],
        only(Polygon, engraving),
    )
    name = letters(words("kerf-test.key"), (WINDOW / 2, WINDOW / 2 + 1), LEAST_SIZE, anchor=0.5)
    return [plate, Part(shapely.box(0, 0, WINDOW, WINDOW), engraving=only(Polygon, [name]))]


def _ticks(y: float) -> Iterator[Figure]:
    for x in range(0, REFERENCE + 1, 10):
        yield shapely.box(x - 0.15, y - (2 if x % 50 else 3), x + 0.15, y)
    for x, text, anchor in ((0, "0", 0.5), (REFERENCE // 2, "50", 0.5), (REFERENCE, f"{REFERENCE} mm", 0.8)):
        yield letters(text, (x, y - 4), LEAST_SIZE, anchor=anchor)
