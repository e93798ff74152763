"""What the scripts that renew stored results share: choosing the games, and reporting on each."""

import argparse
import time
from collections.abc import Callable

from boardpress.errors import InputError
from boardpress.games.game import Game
from boardpress.games.loader import catalogue, from_catalogue


def chosen_games(arguments: list[str] | None, is_fresh: Callable[[Game], object]) -> list[Game]:
    parser = argparse.ArgumentParser()
    which = parser.add_mutually_exclusive_group()
    which.add_argument("games", nargs="*", default=[], help="by default, those whose result is stale")
    which.add_argument("--all", action="store_true", help="the fresh ones too")
    options = parser.parse_args(arguments)
    try:
        named = [from_catalogue(name) for name in options.games]
    except InputError as error:
        parser.error(str(error))
    return named or [game for game in catalogue() if options.all or not is_fresh(game)]


def renew(games: list[Game], record: Callable[[Game], str]) -> None:
    """`record` works out one game, saves it at once, and says in a few words what it found."""
    try:
        for number, game in enumerate(games, 1):
            print(f"{number}/{len(games)} {game.id}:", end=" ", flush=True)
            began, found = time.process_time(), record(game)
            print(f"{found}, {time.process_time() - began:.0f} s")
    except KeyboardInterrupt:
        raise SystemExit("\nStopped. The finished games are saved.") from None
