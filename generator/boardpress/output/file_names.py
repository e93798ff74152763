"""Which names a job's files get, so that they replace only what the user meant them to."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from boardpress.files import PathLike, check_file, holds, reserve
from boardpress.output.seals import was_written_for


@dataclass(frozen=True)
class Suggested:
    """A path that Boardpress chose because the user gave none. It never replaces other content."""

    path: str

    def __fspath__(self) -> str:
        return self.path


def numbered(path: PathLike, contents: Sequence[bytes]) -> dict[Path, bytes]:
    """One file keeps its name; several become name-1, name-2, ..."""
    path = Path(path)
    if len(contents) == 1:
        return {path: contents[0]}
    return {path.with_stem(f"{path.stem}-{number}"): data for number, data in enumerate(contents, 1)}


def alternatives(path: PathLike) -> Iterator[Path]:
    """The path itself, and then name_2, name_3, ... A dash would pass for the number of a page."""
    path = Path(path)
    yield path
    yield from (path.with_stem(f"{path.stem}_{number}") for number in count(2))


@contextmanager
def free_name(path: PathLike, contents: Sequence[bytes]) -> Iterator[Path]:
    """The name under which to save: `path`, or the next one if other files would be lost there."""
    if not isinstance(path, Suggested) and _may_replace(Path(path), contents):
        yield Path(path)
        return
    for name in alternatives(path):
        files = numbered(name, contents)
        if _is_free(name, files):
            with reserve(file for file in files if not holds(file, files[file])) as reserved:
                if reserved:  # else another job that runs at the same time was quicker
                    yield name
                    return


def _may_replace(path: Path, contents: Sequence[bytes]) -> bool:
    """The user named `path`, but not the numbered files beside it."""
    there = {file: data for file, data in numbered(path, contents).items() if os.path.exists(file)}
    for file in there:
        check_file(file)
    return all(
        file == path or holds(file, data) or was_written_for(file, path) for file, data in there.items()
    )


def _is_free(name: Path, files: Mapping[Path, bytes]) -> bool:
    """No file has other content, and no other job's page would pass for one of these."""
    if any(os.path.lexists(file) and not holds(file, data) for file, data in files.items()):
        return False
    return not leftovers(name, filter(Path.exists, files))


def leftovers(path: PathLike, written: Iterable[Path]) -> list[str]:
    """The names that `numbered` could have given in an earlier job, and that this one has not replaced."""
    path = Path(path)
    if path.suffix.lower() == ".pdf":  # it holds all of its pages
        return []
    pattern = re.compile(rf"{re.escape(path.stem)}(-[1-9]\d*)?{re.escape(path.suffix)}", re.IGNORECASE)
    try:
        found = [
            other for other in path.parent.iterdir() if pattern.fullmatch(other.name) and other.is_file()
        ]
    except OSError:  # a hand-in folder may be written to, but not read
        return []
    ours = list(written)
    names = (other.name for other in found if not any(map(other.samefile, ours)))
    return sorted(names, key=lambda name: (len(name), name))
