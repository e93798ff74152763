"""The parts that are not boards: counters, the rules plate and the kerf test."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import shapely
from shapely import LineString, Polygon

from boardpress.games.game import Game
from boardpress.geometry.pitch import stick_length
from boardpress.laser.emblems import emblem
from boardpress.laser.figures import Figure, box_of, disc, grown, moved, only, rounded_box
from boardpress.laser.lettering import LEAST_SIZE, column, letters
from boardpress.laser.part import CORNER, Part
from boardpress.laser.pencil import loose_stick
from boardpress.laser.settings import Settings
from boardpress.messages import Message, plain, speaker
from boardpress.rules.model import Supply
from boardpress.scene import Box
from boardpress.text.rules import RuleText
from boardpress.text.short_rules import other_notes, whole_win
from boardpress.text.words import key_facts

PLATE_TEXT = 124.0  # the width of its lines
PLATE_TYPE = 4.0
REFERENCE = 100
WINDOW = 20.0
WINDOWS_ACROSS = 4
SPARE = 0.05  # the share of spare counters of each kind in a class set


class CounterKind(NamedTuple):
    """One set's pieces of one kind. Two faces are glued back to back."""

    faces: Sequence[Part]
    number: int


def counters(game: Game, size: float) -> list[CounterKind]:
    kinds = []
    for supply in game.rules.supply():
        if supply.look == "stick":
            faces = [loose_stick(stick_length(game.board, size))]
        else:
            faces = [_counter(look, size) for look in _faces(supply)]
        kinds.append(CounterKind(faces, supply.number))
    return [kind for kind in kinds if kind.number]


def _counter(look: str, size: float) -> Part:
    return Part(disc((0, 0), size / 2), engraving=only(Polygon, [emblem(look, (0, 0), 0.35 * size)]))


def counters_to_cut(one_set: Sequence[CounterKind], settings: Settings) -> list[Part]:
    """The counters for all copies. A class set gets some spares of each kind."""
    parts = []
    for faces, number in one_set:
        needed = number * settings.copies
        spare = math.ceil(SPARE * needed - 1e-9) if settings.copies > 1 else 0
        for face in faces:
            parts += [replace(face, has_tabs=settings.tabs)] * (needed + spare)
    return parts


def _faces(supply: Supply) -> list[str]:
    """The looks of the discs that make one piece.

    A laser reaches one side only. Bare wood can be a disc's light side, but a crown needs its own disc.
    """
    return ["dark"] if supply.back == "dark" else [look for look in (supply.look, supply.back) if look]


def counter_notices(game: Game) -> Iterator[Message]:
    for supply in game.rules.supply():
        if supply.back:
            yield Message("laser.bare-is-light" if supply.back == "dark" else "laser.glue-kings")
    yield Message("laser.small-parts")


def rules_plate(game: Game, lang: str, points: bool) -> Part:
    text = RuleText(game, lang, points)
    paragraphs = [(game.title(lang), 7.0, True), (key_facts(game, lang), LEAST_SIZE, False)]
    cards = [(card.title, card.text) for card in (whole_win(text), *text.rules)]
    for title, words in [(text.heading("start"), plain(text.start)), *cards]:
        paragraphs += [(title, PLATE_TYPE, True), (words, PLATE_TYPE, False)]
    # A card "not like this" needs its picture, unless it is the only place where a rule is told.
    if bans := [(plain(text.said(p)), PLATE_TYPE, False) for p in text.proofs.wrongs if p.claim.spare]:
        paragraphs += [(text.heading("wrong"), PLATE_TYPE, True), *bans]
    if notes := game.notes(lang):  # they may hold a house rule
        paragraphs.append((text.heading("own-notes"), PLATE_TYPE, True))
        paragraphs += [(note, PLATE_TYPE, False) for note in notes]
    paragraphs.append((other_notes(text), LEAST_SIZE, False))
    return Part.around(column(paragraphs, PLATE_TEXT))


def kerf_test(lang: str, kerf: float) -> list[Part]:
    """A plate with a window and a ruler, and a key that fits the window when the kerf is right."""
    words = speaker(lang, "laser")
    text = [
        (words("kerf-test.title"), 5.0, True),
        (words("kerf-test.how", kerf=float(kerf)), LEAST_SIZE, False),
    ]
    engraving = [moved(line, (25, -2.5)) for line in column(text, REFERENCE - 25)]
    plate = _ruled([shapely.box(0, 0, WINDOW, WINDOW)], engraving, 33)
    name = letters(words("kerf-test.key"), (WINDOW / 2, WINDOW / 2 + 1), LEAST_SIZE, anchor=0.5)
    return [plate, Part(shapely.box(0, 0, WINDOW, WINDOW), engraving=only(Polygon, [name]))]


def kerf_series(lang: str, kerfs: Sequence[float]) -> list[Part]:
    """A plate with a window for each kerf, and their keys. Each pair is drawn with its kerf made up for."""
    words = speaker(lang, "laser")
    text = [(words("kerf-test.title"), 5.0, True), (words("kerf-test.series"), LEAST_SIZE, False)]
    engraving = list(column(text, REFERENCE))
    top, step = box_of(*engraving).bottom + 4, (REFERENCE - WINDOW) / (WINDOWS_ACROSS - 1)
    square, windows, keys = shapely.box(0, 0, WINDOW, WINDOW), [], []
    for n, kerf in enumerate(kerfs):
        row, place = divmod(n, WINDOWS_ACROSS)
        x, y = place * step, top + row * (WINDOW + 10)
        label = letters(words("kerf-test.value", kerf=kerf), (WINDOW / 2, 0), PLATE_TYPE, anchor=0.5)
        windows.append(moved(grown(square, -kerf / 2), (x, y)))
        engraving.append(moved(label, (x, y + WINDOW + 5)))
        keys.append(
            Part(grown(square, kerf / 2), engraving=only(Polygon, [moved(label, (0, WINDOW / 2 + 1))]))
        )
    plate = _ruled(only(Polygon, windows), engraving, round(box_of(*engraving).bottom) + 11)
    return [plate, *reversed(keys)]  # the others then fit in a column below the largest


def _ruled(windows: Sequence[Polygon], engraving: Sequence[Figure], y: float) -> Part:
    """A plate with the ruler at `y`."""
    return Part(
        rounded_box(Box(-6, -6, REFERENCE + 6, y + 5), CORNER),
        windows,
        [LineString([(0, y), (REFERENCE, y)])],
        only(Polygon, [*engraving, *_ticks(y)]),
    )


def _ticks(y: float) -> Iterator[Figure]:
    for x in range(0, REFERENCE + 1, 10):
        yield shapely.box(x - 0.15, y - (2 if x % 50 else 3), x + 0.15, y)
    for x, text, anchor in ((0, "0", 0.5), (REFERENCE // 2, "50", 0.5), (REFERENCE, f"{REFERENCE} mm", 0.8)):
        yield letters(text, (x, y - 4), LEAST_SIZE, anchor=anchor)
