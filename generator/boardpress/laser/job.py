"""A whole job: its parts, fitted to the bed and laid out in files."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from boardpress.games.game import Game
from boardpress.geometry.board import Board
from boardpress.laser import extras
from boardpress.laser.boards import board_layers
from boardpress.laser.box import RulePages, Tray, liner_inset, tray_for
from boardpress.laser.fitting import Builder, largest_piece, seam_hints
from boardpress.laser.kit import AssemblyKit
from boardpress.laser.nesting import Stock, footprints, laid_out
from boardpress.laser.panels import fitted
from boardpress.laser.part import Part
from boardpress.laser.settings import Settings
from boardpress.laser.sizes import Sizes, check_kerf, hole_notices, sizes_for
from boardpress.laser.toolpaths import burn_length, toolpaths
from boardpress.messages import Message, speaker
from boardpress.rules.features import Features
from boardpress.scene import Scene
from boardpress.text.words import credit, shape_title


@dataclass(frozen=True)
class Cutting:
    """A finished job: its files, its parts, and what is reported about them."""

    title: str
    files: Sequence[Scene]
    stocks: Sequence[Stock]  # the parts in each file
    kit: AssemblyKit
    facts: dict[str, object]
    notices: Sequence[Message]

    @property
    def layers(self) -> list[Sequence[Part]]:
        """The board's panels, top layer first."""
        return [layer.panels for layer in self.kit.layers]


def game_job(game: Game, settings: Settings, rules: RulePages) -> Cutting:
    features, lang = game.features(settings.points), settings.lang
    sizes, layers, build = _board(features, game.title(lang), credit(game, lang), settings)
    plate = [extras.rules_plate(game, lang, settings.points)] if settings.rules else []
    counters = extras.counters(game, sizes.piece) if settings.counters else []
    tray = tray_for(game, layers[0], sizes, rules, settings) if settings.box else None
    sites = features.board.present.bit_count()
    job = _job(game.title(lang), sites, sizes, layers, plate, counters, settings, tray)
    notices = [*_seam_hints(job, build, sizes, settings)]
    notices += extras.counter_notices(game) if counters else []
    return replace(job, notices=[*job.notices, *notices])


def blank_job(board: Board, settings: Settings) -> Cutting:
    title = shape_title(board, settings.lang)
    sizes, layers, build = _board(Features(board), title, "", settings)
    job = _job(title, len(board.sites), sizes, layers, [], [], settings)
    return replace(job, notices=[*job.notices, *_seam_hints(job, build, sizes, settings)])


def kerf_test_job(settings: Settings) -> Cutting:
    check_kerf(extras.WINDOW, settings.kerf)
    lang, kerfs = settings.lang, settings.kerfs
    parts = extras.kerf_series(lang, kerfs) if kerfs else extras.kerf_test(lang, settings.kerf)
    fitted([], parts, settings.bed, settings.kerf)  # a ruler with a seam in it would be no reference
    title = speaker(lang, "laser")("kerf-test.title")
    keys = [extras.CounterKind([key], 1) for key in parts[1:]]
    job = _job(title, 0, Sizes(0, 0, 0), parts[:1], [], keys, settings)
    size = _rounded(job.files[0].width, job.files[0].height)
    return replace(job, facts=job.facts | {"size_mm": size, "counters": 0})


def _board(
    features: Features, title: str, credit: str, settings: Settings
) -> tuple[Sizes, Sequence[Part], Builder]:
    """The sizes and layers for the piece that was asked for, and a function that builds them for others."""
    heading = f"{title} · {settings.title}" if settings.title else title

    def sized(piece: float | None) -> Sizes:
        return sizes_for(features.board, replace(settings, piece=piece))

    @cache
    def build(piece: float) -> Sequence[Part]:
        return board_layers(features, heading, credit, sized(piece), settings)

    bed = settings.bed
    sizes = sized(largest_piece(build, bed, settings.kerf) if settings.fit and bed else settings.piece)
    return sizes, build(sizes.piece), build


def _seam_hints(job: Cutting, build: Builder, sizes: Sizes, settings: Settings) -> Iterator[Message]:
    return seam_hints(build, sizes.piece, len(job.layers[0]), settings)


def _job(
    title: str,
    sites: int,
    sizes: Sizes,
    layers: Sequence[Part],
    plates: Sequence[Part],
    counters: Sequence[extras.CounterKind],
    settings: Settings,
    tray: Tray | None = None,
) -> Cutting:
    loose = extras.counters_to_cut(counters, settings)
    boxed, cards = (tray.parts, tray.plates) if tray else ((), ())
    solids = footprints([*cards, *loose])
    split, notices = fitted([*layers, *boxed, *plates], solids, settings.bed, settings.kerf)
    notices += _gluing(layers, sizes, tray, settings)
    notices += hole_notices(sizes, split[0].panels, len(layers) > 1, settings) if sizes.hole else []
    others = [*(panel for plate in split[1:] for panel in plate.panels), *cards]  # these share their sheets
    stocks = laid_out([split[0].panels, *([part] for part in others)], loose, settings)
    files = toolpaths(stocks, settings)
    if settings.copies > 1:  # their files are not in the panels' order
        notices = [Message("laser.join-copies") if n.key == "laser.join-panels" else n for n in notices]
    kit = AssemblyKit(split[: len(layers)], split[len(layers) :], tray, counters, sizes, settings)
    return Cutting(title, files, stocks, kit, {"sites": sites, **_facts(kit, len(loose), files)}, notices)


def _facts(kit: AssemblyKit, counters: int, files: Sequence[Scene]) -> dict[str, object]:
    """The values that --json prints. `counters` is how many are cut in all, spares included."""
    sizes, settings, box = kit.sizes, kit.settings, kit.layers[0].whole.box
    return {
        "pitch_mm": round(sizes.pitch, 2),
        "piece_mm": sizes.piece,
        "hole_mm": sizes.hole,
        "panels": len(kit.layers[0].panels),
        "layers": len(kit.layers),
        "box_mm": kit.tray and _rounded(*kit.tray.outside),
        "copies": settings.copies,
        "counters": counters,
        "spare_counters": counters - settings.copies * sum(len(faces) * n for faces, n in kit.counters),
        "finished_mm": _rounded(box.width, box.height),
        "size_mm": _rounded(box.width + settings.kerf, box.height + settings.kerf),
        "file_sizes_mm": [_rounded(file.width, file.height) for file in files],
        "cut_length_mm": round(burn_length(files, "holes", "outline")),
        "score_length_mm": round(burn_length(files, "score")),
    }


def _gluing(layers: Sequence[Part], sizes: Sizes, tray: Tray | None, settings: Settings) -> Iterator[Message]:
    """The notices about gluing, in the order of the layers. A box's lid plate may serve as the base."""
    holed = sum(bool(layer.holes) for layer in layers)
    has_base = len(layers) - holed > bool(tray)
    depth = round(holed * settings.thickness, 2)
    if holed > 1:
        yield Message("laser.glue-layers", n=holed - 1)
    if holed and has_base:
        yield Message("laser.glue-base", depth=depth)
    elif sizes.has_pegs and not tray:
        yield Message("laser.pegs-need-base")
    if tray:
        size = dict(zip(("width", "length", "height"), _rounded(*tray.outside)))
        yield Message("laser.glue-box", pieces=tray.pieces, inset=liner_inset(tray.thickness), **size)
        yield from [Message("laser.lid-closes-holes", depth=depth)] if holed and not has_base else []
        yield from [Message("laser.loose-rules", n=len(tray.plates))] if tray.plates else []
        yield from [] if settings.kerf else [Message("laser.box-without-kerf")]


def _rounded(*lengths: float) -> list[float]:
    return [round(length, 2) for length in lengths]
