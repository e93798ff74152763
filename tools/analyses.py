"""Renews the catalogue's analyses, which the guide pages print."""

from boardpress.games.game import Game
from boardpress.games.loader import catalogue_ids
from boardpress.play import stored
from boardpress.play.analyser import analyse
from tools.renewing import chosen_games, renew


def record(game: Game) -> str:
    stored.record(game, analyse(game))
    return "analysed"


def main(arguments: list[str] | None = None) -> None:
    games = chosen_games(arguments, stored.stored)
    stored.write({id: entry for id, entry in stored.entries().items() if id in catalogue_ids()})
    renew(games, record)


if __name__ == "__main__":
    main()
