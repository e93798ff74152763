"""The command `new`."""

import os
from pathlib import Path

from boardpress import commands
from boardpress.errors import InputError
from boardpress.files import PathLike, format_of, write_new
from boardpress.games.loader import load
from boardpress.messages import Message
from boardpress.text.game_file import Draft


@commands.command(commands.New)
def new_game_file(request: commands.New) -> Path:
    """Write a commented game file that builds on `base`. An existing file is never overwritten."""
    path, base, lang = Path(request.path), request.base, request.lang
    game = load(base, lang)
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
