"""Which game a club plays in which week, and what each week takes."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random

from boardpress.games.entry import HARDEST
from boardpress.games.game import Game
from boardpress.geometry.symbols import is_dark
from boardpress.messages import Message
from boardpress.plans.kit import Kit, boards_to_a_page
from boardpress.plans.seating import boards_for, rule_pages_for

PENCIL_GAMES = 3  # of one pair in one week
SPECIAL = ("two-sided", "neutral", "seed", "stick")
WEEKS_PER_GAME = 3  # the longest stay with a game that nobody asked for


@dataclass(frozen=True)
class Week:
    number: int
    game: Game
    kit: Kit
    pupils: int
    first: int  # the week that brought the game, and whose pages serve again

    @property
    def is_new(self) -> bool:
        return self.first == self.number

    @property
    def sources(self) -> dict[str, int]:
        """For each kind of page that it uses, the week that has it printed."""
        return {"guide": self.first, "rules": self.first, "board": self.first, "puzzles": self.number}

    @property
    def tables(self) -> int:
        """Whoever is left over shares a seat."""
        return boards_for(self.pupils, len(self.game.players))

    @property
    def board_copies(self) -> int:
        """A board that is drawn on serves only once."""
        is_drawn = self.kit.kind == "pencils"
        return self.tables * (math.ceil(PENCIL_GAMES / self.per_page) if is_drawn else self.is_new)

    @property
    def per_page(self) -> int:
        return boards_to_a_page(self.game, PENCIL_GAMES) if self.kit.kind == "pencils" else 1

    @property
    def rule_copies(self) -> int:
        return rule_pages_for(self.pupils, len(self.game.players)) * self.is_new

    @property
    def material(self) -> Counter[str]:
        return self.kit.material(self.tables)


def scheduled(games: Sequence[Game], weeks: int, pupils: int, kit: Callable[[Game], Kit]) -> list[Week]:
    """Spare weeks go to the hardest games."""
    each, spare = divmod(weeks, len(games))
    longer = sorted(range(len(games)), key=lambda n: (-games[n].entry.level, -n))[:spare]
    played = [game for n, game in enumerate(games) for _ in range(each + (n in longer))]
    return [Week(n, game, kit(game), pupils, played.index(game) + 1) for n, game in enumerate(played, 1)]


def to_collect(weeks: Sequence[Week]) -> Counter[str]:
    """One box serves the whole term. Foxes, geese and signs are just light or dark pieces."""
    most = Counter[str]()
    for week in weeks:
        needed = Counter[str]()
        for supply in week.kit.supply:
            is_special = supply.name in SPECIAL or len(week.game.players) > 2
            name = supply.name if is_special else "dark" if is_dark(supply.look) else "light"
            needed[name] += supply.number * week.tables
        most |= needed
    return most


def course(
    games: Sequence[Game], weeks: int, age: int | None, seed: int, effort: Callable[[Game], float]
) -> list[Game]:
    """Picks unlike games, from easy to hard. `effort` is what a game costs to get ready, from 0."""
    count, chance = min(weeks, len(games)), Random(seed)
    outgrown = {game: max(min(age or 8, 10) - game.entry.age - 2, 0) / 2 for game in games}
    handicap = {game: effort(game) + outgrown[game] + (game.minutes < 5) + chance.random() for game in games}
    low, high = _levels(age, weeks)
    chosen: list[Game] = []
    for place in range(count):
        level = low + (high - low) * place / max(count - 1, 1)
        left = (game for game in games if game not in chosen)
        chosen.append(min(left, key=lambda game: _misfit(game, chosen, level) + handicap[game]))
    return sorted(chosen, key=lambda game: game.entry.level)


def replacement(
    game: Game, chosen: Sequence[Game], spare: Sequence[Game], effort: Callable[[Game], float]
) -> Game:
    """The spare game that best takes this game's place in a course."""
    others = [other for other in chosen if other != game]
    return min(spare, key=lambda other: _misfit(other, others, game.entry.level) + effort(other))


def _levels(age: int | None, weeks: int) -> tuple[float, float]:
    """Older children begin higher and get further, but nobody climbs more than a level in two weeks."""
    years = min(age or 8, 11)
    low = max(years / 2 - 2.8, 1)
    return low, max(min(years / 2, HARDEST, low + weeks / 2), low)


def _misfit(game: Game, chosen: Sequence[Game], level: float) -> float:
    entry, ids = game.entry, {other.id for other in chosen}
    variants = sum(other.entry.lineage[0] == entry.lineage[0] for other in chosen)
    alike = sum(other.family.group == game.family.group for other in chosen)
    skills = sum(other.entry.trains == entry.trains for other in chosen)
    unprepared = any(id not in ids for id in entry.after)
    twin = len(entry.lineage) > 1 and "level" not in entry.stated  # its base, with one rule changed
    return 2 * abs(entry.level - level) + 4 * variants + 0.8 * (alike + skills + unprepared) + 1.5 * twin


def misfits(games: Sequence[Game], age: int | None, minutes: int | None) -> Iterator[Message]:
    """The named games that are for older children, or take too long."""
    for game in games:
        if age and game.entry.age > age:
            yield Message("club.too-young", game=game, age=game.entry.age)
        if minutes and game.minutes > minutes:
            yield Message("club.too-long", game=game, minutes=game.minutes)


def doubts(games: Sequence[Game], age: int | None, minutes: int | None) -> Iterator[Message]:
    """What speaks against the games as they were named."""
    yield from misfits(games, age, minutes)
    for place, game in enumerate(games):
        for later in games[place + 1 :]:
            if later.id in game.entry.after and later not in games[:place]:
                yield Message("club.better-first", game=game, first=later)
