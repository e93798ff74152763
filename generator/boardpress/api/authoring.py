"""The command `new`."""

import os
from pathlib import Path

from boardpress import options
from boardpress.errors import InputError
from boardpress.files import PathLike, format_of, write_new
from boardpress.games.loader import load
from boardpress.messages import Message
from boardpress.text.game_file import Draft


def new_game_file(path: PathLike, base: PathLike, *, lang: str = "hu") -> Path:
    """Write a commented game file that builds on `base`. An existing file is never overwritten."""
    path, lang, game = Path(path), options.LANG(lang), load(base, lang)
    format_of(path, ["toml"])
    base_name = game.id
    if game.entry.own:
        if Path(base).suffix.lower() != ".toml":
            raise InputError(Message("base-not-catalogue"), "base")
        base_name = _way_to(base, path.parent).as_posix()
    write_new(path, Draft.like(game, lang).text(lang, base_name).encode())
    return path


def _way_to(file: PathLike, folder: Path) -> Path:
    try:
        return Path(os.path.relpath(file, folder))
    except ValueError:  # on Windows, none leads to another drive
        return Path(file).absolute()
