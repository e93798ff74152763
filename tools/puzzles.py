"""Renews the catalogue's bank of puzzles."""

from boardpress.games.game import Game
from boardpress.games.loader import catalogue_ids
from boardpress.puzzles import bank
from boardpress.puzzles.collecting import Collector
from boardpress.puzzles.stars import GRADES
from tools.renewing import chosen_games, renew


def record(game: Game) -> str:
    found = Collector(game).collect()
    bank.record(game, found)
    return "+".join(str(sum(puzzle.stars == n for puzzle in found.puzzles)) for n in GRADES) + " puzzles"


def main(arguments: list[str] | None = None) -> None:
    games = chosen_games(arguments, bank.banked)
    for file in bank.FOLDER.iterdir():
        if file.stem not in catalogue_ids():
            file.unlink()
    renew(games, record)


if __name__ == "__main__":
    main()
