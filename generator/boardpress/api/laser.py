"""The command `laser`."""

import os
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict, fields
from functools import cached_property, partial
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any

from boardpress import commands, options
from boardpress.documents.plates import rule_plates
from boardpress.errors import InputError
from boardpress.files import PathLike, format_of, write_all
from boardpress.games.game import Game
from boardpress.games.loader import GameLike, catalogue_ids, load
from boardpress.geometry.board import Board
from boardpress.geometry.shapes import ALIASES, BLANKS, blank_board
from boardpress.laser.programs import LAYERS, colour_warnings, program_of, set_up
from boardpress.laser.settings import Settings, Size
from boardpress.messages import Flag, Message, some_of, unknown
from boardpress.output.file_names import numbered
from boardpress.output.printout import FORMATS as PREVIEW_FORMATS
from boardpress.output.printout import Printout, Result, check_output
from boardpress.output.seals import sealed
from boardpress.output.stale_panels import set_aside
from boardpress.rules.features import Features
from boardpress.scene import Document, Scene
from boardpress.verify.report import quick_check

if TYPE_CHECKING:
    from boardpress.laser.job import Cutting

FORMATS = ("svg", "dxf")
KERF_TEST = "kerf-test"
NAMED_MARGIN = 5.0  # a machine or a sheet is rarely usable to its very edge


class LaserJob(Result):
    """The files for a cutter: one, or one for each panel and each further sheet of material."""

    def __init__(
        self, job: "Cutting", name: str, settings: Mapping[str, object], warnings: Sequence[Message] = ()
    ) -> None:
        super().__init__({"pages": len(job.files), "name": name, **job.facts}, [*warnings, *job.notices])
        self._job = job
        self._settings = settings

    def svgs(self) -> list[bytes]:
        from boardpress.render.laser_svg import to_laser_svg

        return self._written(to_laser_svg)

    def dxfs(self) -> list[bytes]:
        from boardpress.render.dxf import to_dxf

        return self._written(to_dxf)

    def summary(self) -> Message:
        """A message with the sizes of the files, and the lengths that are cut and scored."""
        facts: dict[str, Any] = self.facts
        sizes = tuple(_size_runs(facts["file_sizes_mm"]))
        burning = Message("laser.wrote-files", sizes=sizes, **facts)
        key = "wrote-holes" if facts["hole_mm"] else "wrote-board" if facts["sites"] else "wrote-test"
        return Message(f"laser.{key}", burning=burning, **facts)

    def preview(self) -> Printout:
        """A4 pages with the finished set, the steps of assembly and every sheet."""
        return Printout(self._preview, {})

    @cached_property
    def _preview(self) -> Document:
        from boardpress.documents.laser_preview import laser_preview  # this loads shapely

        return laser_preview(self._job)

    def _preview_file(self, path: PathLike) -> bytes:
        """An SVG holds all pages, since numbered ones would pass for the cutter's files."""
        from boardpress.documents.laser_preview import in_one_picture

        if format_of(path, PREVIEW_FORMATS) == "pdf":
            return self.preview().pdf()
        return Printout(in_one_picture(self._preview), {}).svg()

    def save(self, path: PathLike | None, preview: PathLike | None = None) -> list[Path]:
        """The extension picks the format. Several files become name-1.svg, name-2.svg.

        Returns the files for the cutter, which the preview is not one of.
        """
        pictures = {}
        if preview is not None:
            pictures[Path(preview)] = self._preview_file(preview)
            self.facts["preview"] = str(preview)
        if path is None:
            self.files = []
            write_all(pictures)
        else:
            self._save_with(pictures, path)
        return self.files

    def _save_with(self, pictures: Mapping[Path, bytes], path: PathLike) -> None:
        contents = self.svgs() if format_of(path, FORMATS) == "svg" else self.dxfs()
        with self._saving(path, contents, beside=pictures) as name:
            files = numbered(name, contents)
            for picture in pictures:
                if os.path.realpath(picture) in map(os.path.realpath, files):
                    raise InputError(Message("laser.preview-is-output", file=picture), "preview")
            with set_aside(name, [*files, *pictures]) as stale:
                write_all({**files, **pictures})
            if stale:
                self.note([Message("laser.set-aside", files=some_of([old.name for old in stale]))])

    def _written(
        self, write: Callable[[Scene, Mapping[str, object], Mapping[str, str]], bytes]
    ) -> list[bytes]:
        program = self._settings["program"]
        layers = dict(zip(LAYERS, program_of(str(program or "")).layers))
        files, metadata = self._job.files, list(self._metadata())

        def with_seal(index: int, seal: str) -> bytes:
            return write(files[index], {"seal": seal, **metadata[index]}, layers)

        return [sealed(partial(with_seal, index), index + 1, len(files)) for index in range(len(files))]

    def _metadata(self) -> Iterator[dict[str, object]]:
        facts = {key: self.facts[key] for key in ("name", "pitch_mm", "piece_mm", "hole_mm", "finished_mm")}
        for n, file in enumerate(self._job.files, 1):
            place = {"file": n, "files": len(self._job.files)}
            size = [round(file.width, 2), round(file.height, 2)]
            yield {"generator": "Boardpress", **facts, **place, "file_size_mm": size, **self._settings}


def _size_runs(sizes: Sequence[Sequence[float]]) -> Iterator[Message]:
    """A class set has many files of one size, which are named together."""
    first = 1
    for (width, height), run in groupby(sizes):
        last = first + len(list(run)) - 1
        files = f" ({first}–{last})" if last > first else ""
        yield Message("laser.file-size", width=width, height=height, files=files)
        first = last + 1


@commands.command(commands.Laser)
def make_laser(request: commands.Laser) -> LaserJob:
    """Laser files for a game, a blank board or "kerf-test". docs/workshops/laser.md describes the options.

    Raises InputError for what cannot be cut and VerificationError for a game that fails its checks.
    Nothing is written then.
    """
    check_output(request.output, FORMATS)
    check_output(request.preview)
    settings = _settings(request)
    with _errors_in_bed_sizes(settings.margin):
        job = _made(subject(request.name, request.blank, request.lang), request.size, settings)
    # The thickness also decides how far apart several parts are laid.
    has_parts = settings.box or settings.counters or settings.rules or settings.copies > 1
    for_holes = {
        options.THICKNESS: request.thickness != 3 and not has_parts,
        options.HOLE_COLOUR: request.hole_colour,
    }
    idle = (option for option, is_given in for_holes.items() if is_given and not settings.holes)
    job.note(Message("idle-flag", flag=option, needs=options.HOLES) for option in idle)
    job.note(_workshop_notices(job, settings, request.given))
    job.save(request.output, request.preview)
    return job


def _settings(request: commands.Laser) -> Settings:
    """Fill in what the request leaves open. A colour that was not given is the laser program's own."""
    values = {field.name: getattr(request, field.name) for field in fields(Settings)}
    for operation, usual in program_of(request.program).colours._asdict().items():
        if f"{operation}_colour" not in request.given:
            values[f"{operation}_colour"] = usual
    values["hole_colour"] = values["hole_colour"] or values["cut_colour"]
    values["holes"] = request.holes or request.hole is not None or request.base
    values["bed"], values["margin"] = _usable_area(request.bed, request.margin)
    return Settings(**values)


def _usable_area(bed: options.Bed | None, margin: float | None) -> tuple[Size | None, float]:
    """The size that the parts may take, and the margin. Only a named bed has a margin by default."""
    if bed is None:
        return None, 0
    usual = NAMED_MARGIN if bed.is_named else 0
    edge, shorter = usual if margin is None else margin, min(bed.width, bed.height)
    if shorter - 2 * edge < 1:
        raise InputError(Message("laser.all-margin", margin=edge, most=shorter // 4), "margin")
    return (round(bed.width - 2 * edge, 6), round(bed.height - 2 * edge, 6)), edge


@contextmanager
def _errors_in_bed_sizes(margin: float) -> Iterator[None]:
    """Add the margin to the sizes in an error, so that a size that it advises works as a --bed."""
    try:
        yield
    except InputError as error:
        facts: dict[str, Any] = error.message.facts
        if error.field == "bed":
            for side in facts.keys() & {"width", "height", "least_width", "least_height"}:
                facts[side] += 2 * margin
        raise InputError(error.message, error.field) from None


def _workshop_notices(job: LaserJob, settings: Settings, given: Container[str]) -> Iterator[Message]:
    if settings.tabs and not job.facts["counters"]:
        yield Message("idle-flag", flag=options.TABS, needs=options.COUNTERS)
    elif settings.tabs:
        yield Message("laser.press-out")
    if "margin" in given and not settings.bed:
        yield Message("idle-flag", flag=options.MARGIN, needs=options.BED)
    elif settings.margin:
        yield Message("laser.margin", margin=settings.margin)
    if settings.copies > 1:
        yield Message("laser.class-set-spares" if job.facts["counters"] else "laser.class-set", **job.facts)
        if not settings.bed:
            yield Message("laser.copies-without-bed")
    if "score_colour" in given and program_of(settings.program).cuts_every_line:
        yield Message("idle-here", flag=options.SCORE_COLOUR)
    yield from colour_warnings(settings)
    if settings.program:
        yield from set_up(settings.program)


def subject(name: GameLike, blank: bool, lang: str) -> Game | str:
    """The game that `name` stands for, or else the name of a blank board or of the kerf test."""
    key = (name.id if isinstance(name, Game) else str(name)).strip().lower()
    others = [*BLANKS, *ALIASES, KERF_TEST]
    if blank and key not in others:
        raise InputError(unknown("shape", key, others), "shape")
    if blank or (isinstance(name, str) and key in others and key not in catalogue_ids()):
        return key
    try:
        return load(name, lang)
    except InputError as error:
        if "subject" in error.message.facts:  # an unknown name: offer the shapes too
            raise InputError(unknown("game", name, [*catalogue_ids(), *others]), "game") from None
        raise


def _made(what: Game | str, size: tuple[int, int] | None, settings: Settings) -> LaserJob:
    from boardpress.laser.job import blank_job, game_job, kerf_test_job  # these load shapely

    given = {"size": size, **asdict(settings)}
    if what != KERF_TEST:
        _refuse(given, ["kerfs"], "laser.needs-kerf-test")
    if isinstance(what, Game):
        _refuse(given, ["size"], "laser.size-of-game")
        warnings = [*quick_check(what), *_idle(what.board, what.features(settings.points), settings)]
        rules = partial(rule_plates, what, settings.lang, settings.points)
        return LaserJob(game_job(what, settings, rules), what.id, given, warnings)
    _refuse(given, ["counters", "rules", "box"], "laser.needs-game")
    if what == KERF_TEST:
        _refuse(
            given, ["size", "points", "piece", "hole", "base", "holes", "fit", "title"], "laser.needs-board"
        )
        _refuse({"copies": settings.copies > 1}, ["copies"], "laser.needs-board")
        return LaserJob(kerf_test_job(settings), what, given)
    board = blank_board(what, size, settings.points)
    return LaserJob(
        blank_job(board, settings), what, given, _idle(blank_board(what, size), Features(board), settings)
    )


def _idle(board: Board, drawn: Features, settings: Settings) -> list[Message]:
    shaded = drawn.board.has_cells and (drawn.board.dark or drawn.holes)
    idle = {
        options.POINTS: settings.points and not board.has_cells,
        options.HATCH: settings.hatch and not shaded,
    }
    return [Message("idle-here", flag=flag) for flag in idle if idle[flag]]


def _refuse(given: Mapping[str, object], names: Sequence[str], key: str) -> None:
    """An option that means nothing here is an error: ignoring it could waste a sheet."""
    for name in names:
        if given[name]:
            raise InputError(Message(key, flag=Flag(f"--{name}")), name)
