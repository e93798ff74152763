"""Writing files so that a failure leaves what was there."""

import errno
import os
import re
import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from boardpress.errors import InputError
from boardpress.messages import Message, some_of, unknown

PathLike = str | os.PathLike[str]

WINDOWS = os.name == "nt"
# Windows takes these for a device or a hidden stream, where the file would vanish, or refuses them obscurely.
_NO_WINDOWS_NAME = re.compile(r'[<>:"|?*]|^(con|prn|aux|nul|com[1-9]|lpt[1-9]) *(\.|$)', re.IGNORECASE)
_IN_USE = (5, 32, 33)  # Windows' error numbers for moving or replacing a file that a program holds open


def format_of(path: PathLike, formats: Iterable[str]) -> str:
    """The format that a path's extension picks."""
    extensions = [f".{name}" for name in formats]
    extension = Path(path).suffix.lower()
    if extension not in extensions:
        raise InputError(unknown("extension", extension or Path(path).name, extensions), "output")
    return extension[1:]


def holds(path: Path, data: bytes) -> bool:
    """Whether a file with just this content is there already."""
    try:
        return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data
    except OSError:
        return False


@contextmanager
def reserve(paths: Iterable[Path]) -> Iterator[bool]:
    """Create these files empty, and tell whether all of them were new. Those that stay empty are removed."""
    made: list[Path] = []
    try:
        for path in paths:
            if not _create(path, b""):
                yield False
                return
            made.append(path)
        yield True
    finally:
        for path in made:
            if holds(path, b""):
                path.unlink()


def write_all(files: Mapping[Path, bytes]) -> list[Path]:
    """All or none: every file is written beside its place first, and moved in when all are complete."""
    scratch = _scratch_name()
    places: dict[Path, Path] = {}
    try:
        for path, data in files.items():
            with _writing(path):
                place = places[path] = _place_of(path)
                _draft(_beside(place, scratch, "new"), data, path)
        _move_in(places, scratch)
    finally:
        for folder in {place.parent / scratch for place in places.values()}:
            shutil.rmtree(folder / "new", ignore_errors=True)
            if not (folder / "old").exists():
                shutil.rmtree(folder, ignore_errors=True)
    return list(files)


def _draft(draft: Path, data: bytes, path: Path) -> None:
    """It bears its final name, so the file system itself tells whether a.svg and A.svg are one file."""
    draft.parent.mkdir(parents=True, exist_ok=True)
    if draft.exists():
        raise InputError(Message("files.same-file", file=path), "output")
    with draft.open("wb") as file:
        if path.exists():
            _keep_access(path, draft)  # first, so that a private file's content is never open to others
        file.write(data)


def _keep_access(old: Path, new: Path) -> None:
    """Give the new file the owner, the mode and the access list of the one that it replaces."""
    if not WINDOWS:
        status = old.stat()
        for owner, group in ((-1, status.st_gid), (status.st_uid, -1)):
            with suppress(OSError):  # only an administrator may give a file away
                os.chown(new, owner, group)
    with suppress(PermissionError):  # a USB stick has no modes
        shutil.copystat(old, new)


def _move_in(places: Mapping[Path, Path], scratch: str) -> None:
    """What is replaced is set aside, and deleted only once it is no longer needed to go back."""
    begun: list[Path] = []
    try:
        for path, place in places.items():
            with _writing(path):
                begun.append(place)
                if len(places) > 1 and place.exists():
                    _beside(place, scratch, "old").parent.mkdir(exist_ok=True)
                    place.replace(_beside(place, scratch, "old"))
                _beside(place, scratch, "new").replace(place)
    except BaseException:  # Ctrl-C too
        if len(places) > 1:
            _move_back(begun, scratch)
        _drop_old(begun, scratch)
        raise
    _drop_old(begun, scratch)


def _move_back(places: Sequence[Path], scratch: str) -> None:
    stuck = []
    for place in places:
        old = _beside(place, scratch, "old")
        try:
            if old.exists():
                old.replace(place)
            elif not _beside(place, scratch, "new").exists():
                place.unlink()
        except OSError:
            stuck.append(place)
    if stuck:
        raise InputError(
            Message("files.not-restored", files=some_of(list(map(str, stuck))), folder=scratch), "output"
        )


def _drop_old(places: Iterable[Path], scratch: str) -> None:
    for folder in {place.parent for place in places}:
        shutil.rmtree(folder / scratch / "old", ignore_errors=True)


def _beside(place: Path, scratch: str, age: str) -> Path:
    return place.parent / scratch / age / place.name


def _scratch_name() -> str:
    return f".{os.urandom(4).hex()}.part"


def _place_of(path: Path) -> Path:
    _check_name(path)
    place = Path(os.path.realpath(path))  # write through a link, not over it
    if place.exists() and not place.is_file():
        raise InputError(Message("files.not-a-file", file=path), "output")
    return place


def _check_name(path: Path) -> None:
    for name in path.parts[bool(path.anchor) :] if WINDOWS else ():
        if _NO_WINDOWS_NAME.search(name):
            raise InputError(Message("files.no-windows-name", name=name), "output")


def check_folder(path: Path) -> None:
    """Refuse, before any long work, a folder that cannot be written to. Nothing is left behind."""
    with _writing(path):
        _check_name(path)
        _try_writing(Path(os.path.realpath(path)))


def check_file(path: Path) -> None:
    """The same for a file, which may also be open in a viewer."""
    with _writing(path):
        place = _place_of(path)
        _try_writing(place.parent)
        if WINDOWS and place.exists():
            place.replace(place)  # changes nothing, and fails if it is held open


def _try_writing(folder: Path) -> None:
    """Only trying tells: os.access knows nothing of Windows' access lists."""
    nearest = next((place for place in (folder, *folder.parents) if os.path.exists(place)), folder)
    if nearest.is_file():
        raise NotADirectoryError(errno.ENOTDIR, "Not a directory")
    trial = nearest / _scratch_name()
    trial.mkdir()
    trial.rmdir()


def write_new(path: Path, data: bytes) -> None:
    """Create a file that must not exist yet."""
    if not _create(path, data):
        raise InputError(Message("files.file-exists", file=path), "output")


def _create(path: Path, data: bytes) -> bool:
    """False if something of that name is there."""
    _check_name(path)
    with _writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with path.open("xb") as file:
                file.write(data)
        except FileExistsError:
            return False
    return True


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    """Turns the system's errors into ours."""
    try:
        yield
    except (OSError, ValueError) as error:
        moving = getattr(error, "filename2", None)
        if moving and getattr(error, "winerror", None) in _IN_USE and os.path.isfile(path):
            raise InputError(Message("files.file-in-use", file=path), "output") from None
        # mkdir reports a file in the way as "File exists", which would mislead.
        cause = "Not a directory" if isinstance(error, FileExistsError) else getattr(error, "strerror", error)
        raise InputError(Message("files.unwritable", file=path, cause=cause), "output") from None
