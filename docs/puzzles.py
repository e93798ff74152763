"""Renews the catalogue's bank of puzzles. Each game is saved as soon as it is done."""

import argparse
import time

from boardpress.errors import InputError
from boardpress.games.loader import catalogue, catalogue_ids, from_catalogue
from boardpress.puzzles import bank
from boardpress.puzzles.collecting import Collector
from boardpress.puzzles.stars import GRADES


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    which = parser.add_mutually_exclusive_group()
    which.add_argument("games", nargs="*", default=[], help="by default, those without a fresh file")
    which.add_argument("--all", action="store_true", help="the fresh ones too")
    options = parser.parse_args(arguments)
    try:
        named = [from_catalogue(name) for name in options.games]
    except InputError as error:
        parser.error(str(error))
    games = named or [game for game in catalogue() if options.all or not bank.banked(game)]
    for file in bank.FOLDER.iterdir():
        if file.stem not in catalogue_ids():
            file.unlink()
    for number, game in enumerate(games, 1):
        print(f"{number}/{len(games)} {game.id}", end=" ", flush=True)
        began, found = time.process_time(), Collector(game).collect()
        bank.record(game, found)
        grades = "+".join(str(sum(puzzle.stars == n for puzzle in found.puzzles)) for n in GRADES)
        print(f"{grades} puzzles, {time.process_time() - began:.0f} s")


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        raise SystemExit("\nStopped. The finished games are saved.") from None
