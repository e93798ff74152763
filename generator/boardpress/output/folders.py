"""Writing a whole folder, such as the gallery, without replacing files that are not ours."""

import json
import os
import zlib
from collections.abc import Mapping
from pathlib import Path

from boardpress.errors import InputError
from boardpress.files import PathLike, check_folder, holds, write_all
from boardpress.messages import Message, some_of
from boardpress.output.file_names import Suggested, alternatives
from boardpress.output.printout import Result

RECORD = "boardpress-files.json"  # the checksum of each file that Boardpress wrote into the folder

Site = Mapping[str, bytes]  # by its path within the folder, each file's content


def check_site(folder: PathLike, files: Site) -> None:
    """Refuse a folder that cannot be written to, or in which other people's files would be replaced."""
    if isinstance(folder, Suggested):
        check_folder(Path(folder).parent)
        return
    check_folder(Path(folder))
    record = _record(Path(folder))
    in_the_way = [name for name in _differing(Path(folder), files) if not _is_ours(folder, name, record)]
    if in_the_way:
        raise InputError(Message("files.foreign-files", folder=folder, files=some_of(in_the_way)), "output")


def write_site(folder: PathLike, files: Site, result: Result) -> None:
    """Write the files, and note them in `result`. A suggested folder gives way to the next free name."""
    place = Path(folder)
    if isinstance(folder, Suggested):
        place = next(name for name in alternatives(folder) if not (name.is_file() or _differing(name, files)))
    check_site(place, files)
    record = _record(place) | {name: zlib.crc32(data) for name, data in files.items()}
    files = {**files, RECORD: json.dumps(record, indent=0, sort_keys=True).encode()}
    result.files = write_all({place / name: data for name, data in files.items()})
    if place != Path(folder):
        result.note([Message("files.next-name", name=place.name)])


def _differing(folder: Path, files: Site) -> list[str]:
    return [
        name for name in files if os.path.lexists(folder / name) and not holds(folder / name, files[name])
    ]


def _record(folder: Path) -> dict[str, int]:
    try:
        return dict(json.loads((folder / RECORD).read_bytes()))
    except (OSError, TypeError, ValueError):
        return {}


def _is_ours(folder: PathLike, name: str, record: Mapping[str, int]) -> bool:
    try:
        return name in record and zlib.crc32(Path(folder, name).read_bytes()) == record[name]
    except OSError:
        return False
