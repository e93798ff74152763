"""The order of a collection's games, and which of them share a rule page."""

from collections.abc import Sequence
from itertools import groupby

from boardpress.families import FAMILIES
from boardpress.games.game import Game
from boardpress.text.rules import RuleText

LEAST_FOR_CHAPTERS = 6
LEAST_TO_CHOOSE = 4
START_HERE = 5


def rule_owners(games: Sequence[Game], langs: Sequence[str]) -> list[int]:
    """For each game, the place of the first one that is played alike, on the same kind of board."""
    first: dict[object, int] = {}
    return [
        first.setdefault(
            (game.family, game.board.shape, *(RuleText(game, lang).stated for lang in langs)), number
        )
        for number, game in enumerate(games)
    ]


def book_order(games: Sequence[Game], langs: Sequence[str]) -> list[Game]:
    """The games by chapter and family, with those that share their rules side by side."""
    families = list(FAMILIES.values())
    groups = [family.group for family in families]
    owners = dict(zip(games, rule_owners(games, langs)))
    return sorted(games, key=lambda g: (groups.index(g.family.group), families.index(g.family), owners[g]))


def first_games(games: Sequence[Game]) -> list[Game]:
    """The games that are recommended to beginners, if the book has enough others to choose among."""
    easy = [game for game in games if game.entry.start_here][:START_HERE]
    return easy if len(easy) < len(games) >= LEAST_TO_CHOOSE else []


def chapters(games: Sequence[Game]) -> list[tuple[str, list[int]]]:
    """Each group with the places of its games. Few games, or mixed groups, make one chapter with no name."""
    places = range(len(games))
    found = [(group, list(run)) for group, run in groupby(places, lambda n: games[n].family.group)]
    mixed = len(found) > len(dict(found))
    return [("", list(places))] if mixed or len(games) < LEAST_FOR_CHAPTERS else found
