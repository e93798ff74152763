"""What is known about a game's fairness. Pages read it from stored JSON, so nothing here searches."""

import math
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any, Literal, Self

Value = Literal["first", "second", "draw"]
Z = 1.96  # of a 95% interval
TELLING_GAMES = 30  # no verdict rests on fewer


@dataclass(frozen=True)
class Tally:
    """The results of games that the computer played.

    No verdict on fairness, skill, length or a handicap rests on fewer than 30 finished games. An interval
    covers chance only, and children may play a game quite unlike the computer.
    """

    wins: tuple[int, ...] = ()
    draws: int = 0  # or, for whoever plays alone, losses
    unfinished: int = 0  # cut off at the bound; they count for nobody

    @property
    def games(self) -> int:
        return sum(self.wins) + self.draws

    @property
    def is_telling(self) -> bool:
        return self.games >= TELLING_GAMES

    def score(self, seat: int = 0) -> float:
        """A seat's share of the points. A draw is shared equally, but in a solitaire it is a loss."""
        shared = self.draws / len(self.wins) if len(self.wins) > 1 else 0
        return (self.wins[seat] + shared) / self.games

    def interval(self, seat: int = 0) -> tuple[float, float]:
        """Wilson's 95% interval for that share. Draws vary less than wins do, so it errs on the wide side."""
        if not self.games:
            return 0.0, 1.0
        score, pull = self.score(seat), Z * Z / self.games
        middle = (score + pull / 2) / (1 + pull)
        reach = Z * math.sqrt((score * (1 - score) + pull / 4) / self.games) / (1 + pull)
        return max(0.0, middle - reach), min(1.0, middle + reach)

    @property
    def favoured(self) -> Value | None:
        """Which seat has an edge. There is one if the first seat's interval leaves out the even share."""
        if not self.is_telling or len(self.wins) == 1:
            return None
        (low, high), even = self.interval(), 1 / len(self.wins)
        return "first" if low > even else "second" if high < even else None

    def as_json(self) -> dict[str, Any]:
        score = round(self.score(), 3) if self.games else None
        interval = [round(end, 3) for end in self.interval()]
        counts = {"wins": list(self.wins), "draws": self.draws, "unfinished": self.unfinished}
        return {"games": self.games, **counts, "score": score, "interval": interval}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        return cls(tuple(data["wins"]), data["draws"], data["unfinished"])


@dataclass(frozen=True)
class Remedy:
    kind: Literal["swap", "ban", "handicap"]
    moves: tuple[str, ...] = ()  # the first moves to ban, or the site where the handicap changes the start
    value: Value | None = None  # with the remedy, where that is proved
    play: Tally = field(default_factory=Tally)  # between beginners, with the remedy
    seat: int = 0  # whose start a handicap changes
    adds: bool = False  # a piece, and does not take one away

    def as_json(self) -> dict[str, Any]:
        return asdict(self) | {"moves": list(self.moves), "play": self.play.as_json()}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        return cls(**{**data, "moves": tuple(data["moves"]), "play": Tally.from_json(data["play"])})


@dataclass(frozen=True)
class Analysis:
    """Seats are counted in the order of play, from the side that starts."""

    game: str
    value: Value | None = None  # only when proved; "first" for a solitaire that can be solved
    solvable: bool | None = None  # of a solitaire, when proved
    positions: int = 0  # that the solver looked at
    win_within: int | None = None  # moves of both sides, against any defence
    winning_openings: tuple[str, ...] | None = None  # all of them, when proved
    level: int = 0
    seed: int = 0
    play: Tally = field(default_factory=Tally)  # at that level on all sides; wins by seat
    length: tuple[int, int, int] = (0, 0, 0)  # of those games: least, median, most
    beginners: Tally = field(default_factory=Tally)  # at level 1 on all sides
    skill: Tally = field(default_factory=Tally)  # wins of `skilled`, and of the level below it
    remedy: Remedy | None = None
    model_game: tuple[str, ...] = ()  # a short whole game, in the game's notation; empty if none was won

    @property
    def is_proved(self) -> bool:
        return self.value is not None or self.solvable is not None

    @property
    def skilled(self) -> int:
        return max(self.level, 2)

    @property
    def telling(self) -> tuple[int, Tally]:
        """The level that says most about an edge, and its games. Beginners play far more of them."""
        if self.play.favoured or self.play.games >= self.beginners.games:
            return self.level, self.play
        return 1, self.beginners

    def as_json(self) -> dict[str, Any]:
        return asdict(self) | {
            "winning_openings": None if self.winning_openings is None else list(self.winning_openings),
            "play": self.play.as_json(),
            "length": dict(zip(("min", "median", "max"), self.length)),
            "beginners": self.beginners.as_json(),
            "skill": self.skill.as_json(),
            "remedy": self.remedy and self.remedy.as_json(),
            "model_game": list(self.model_game),
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        openings, length = data["winning_openings"], data["length"]
        plain = ("game", "value", "solvable", "positions", "win_within", "level", "seed")
        return cls(
            **{key: data[key] for key in plain},
            winning_openings=None if openings is None else tuple(openings),
            play=Tally.from_json(data["play"]),
            length=(length["min"], length["median"], length["max"]),
            beginners=Tally.from_json(data["beginners"]),
            skill=Tally.from_json(data["skill"]),
            remedy=data["remedy"] and Remedy.from_json(data["remedy"]),
            model_game=tuple(data["model_game"]),
        )
