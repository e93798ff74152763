"""Keeping the panels of an earlier laser job from passing for part of the new one."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from boardpress.errors import InputError
from boardpress.messages import Message
from boardpress.output.file_names import leftovers
from boardpress.output.seals import was_written_for


@contextmanager
def set_aside(path: Path, new: Iterable[Path]) -> Iterator[list[Path]]:
    """Renames them so that no cutter's program opens them, and back if the new job cannot be written."""
    moved: dict[Path, Path] = {}
    try:
        for name in leftovers(path, filter(Path.exists, new)):
            if was_written_for(stale := path.with_name(name), path):
                moved[stale] = _renamed(stale)
        yield list(moved.values())
    except BaseException:
        for stale, aside in moved.items():
            with suppress(OSError):  # it then stays aside, where it does no harm
                aside.rename(stale)
        raise


def _renamed(file: Path) -> Path:
    names = (file.with_name(f"{file.name}.old{n or ''}") for n in count())
    try:
        return file.rename(next(name for name in names if not name.exists()))
    except OSError as error:
        raise InputError(Message("laser.stale-stays", file=file, cause=error.strerror), "output") from None
