"""Which games make a good lesson, and what would work where none do."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from statistics import fmean

from boardpress.errors import InputError
from boardpress.games.entry import Entry
from boardpress.games.game import Game
from boardpress.games.loader import catalogue_entries, from_catalogue
from boardpress.messages import Message
from boardpress.options import LONGEST_LESSON, PIECES
from boardpress.plans.kit import check_pencils, kit_for, piece_notices
from boardpress.plans.lesson import LessonPlan
from boardpress.plans.seating import Station

MOST_GAMES = 3
CLASS, SHEETS, MOST_PIECES = 28, 24, 300  # a class of 28 may use so many sheets and pieces
SHORTLIST = 6  # the games with pieces that suit best; lessons are made of these
CHOICES = 8  # the best lessons, among which the seed picks
TOLERANCE = 1.5  # how much worse than the best one they may be
REPEAT = 1.0  # the drawback of a game that an earlier seed has had
MINUTES_TO_A_GAME = 22  # a lesson should have one game for every so many minutes

# Whether the board of the catalogue game with that id takes such pieces on one sheet of that paper.
Fits = Callable[[str, float, str], bool]


@dataclass(frozen=True)
class LessonWish:
    """What a teacher has asked for."""

    pupils: int
    minutes: int
    age: int
    piece: float | None
    pencils: bool  # the class has no pieces
    have: int | None
    paper: str
    fits: Fits

    @property
    def most_sheets(self) -> int:
        return math.ceil(SHEETS * max(self.pupils, CLASS) / CLASS)

    @property
    def most_pieces(self) -> int:
        usual = MOST_PIECES * max(self.pupils, CLASS) // CLASS
        return usual if self.have is None else min(usual, self.have)

    def plan(self, stations: Sequence[Station]) -> LessonPlan:
        return LessonPlan.of(stations, self.pupils, self.minutes)


def chosen_plan(wish: LessonWish, seed: int) -> LessonPlan:
    """Seed 1 gives the best lesson. Each further seed gives one with games that have not had their turn."""
    rated = [(_drawback(plan, wish), plan) for plan in _plans(wish)]
    if not rated:
        raise _nothing_fits(wish)
    best, used = min(drawback for drawback, _ in rated), Counter[Station]()
    good = [pair for pair in rated if pair[0] <= best + TOLERANCE]
    for _ in range((seed - 1) % min(len(good), CHOICES) + 1):
        pick = min(good, key=lambda pair: pair[0] + REPEAT * fmean(used[s] for s in pair[1].stations))
        good.remove(pick)
        used.update(pick[1].stations)
    return pick[1]


def suited_games(wish: LessonWish) -> list[Station]:
    """The games that suit best when a single pair has a whole lesson's time, as at the shelf."""
    if not (stations := _shortlist(wish)):
        raise _nothing_fits(wish)
    return stations[:SHORTLIST]


def _nothing_fits(wish: LessonWish) -> InputError:
    youngest = min(entry.age for entry in catalogue_entries())
    cause = Message("lesson.too-young" if wish.age < youngest else "lesson.nothing-fits", age=youngest)
    return _refusal(cause, "game", _remedies(wish))


def _plans(wish: LessonWish) -> Iterator[LessonPlan]:
    stations = _shortlist(wish)
    for count in range(1, MOST_GAMES + 1):
        for plan in map(wish.plan, filter(_of_like_length, combinations(stations, count))):
            is_light = plan.pieces <= wish.most_pieces and plan.least_sheets <= wish.most_sheets
            if is_light and plan.round_minutes >= plan.longest_game:
                yield plan


def _shortlist(wish: LessonWish) -> list[Station]:
    """The games that suit best, with one form of each, since children would mix up the rules of two.

    Games are built only until the list is full: that takes longer than all the choosing.
    """
    entries = [e for e in catalogue_entries() if e.age <= wish.age and e.minutes < wish.minutes]
    found: dict[str, Station] = {}
    for entry in sorted(entries, key=lambda entry: _level_gap(entry, wish.age)):
        if sum(bool(wish.pencils or s.kit.kind == "pieces") for s in found.values()) == SHORTLIST:
            break
        station = entry.lineage[0] not in found and _station(entry.id, wish)
        if station and wish.plan([station]).round_minutes >= entry.minutes:
            found[entry.lineage[0]] = station
    return list(found.values())


def _station(id: str, wish: LessonWish) -> Station | None:
    """The game with a kit that suits the class, or None.

    The class's pieces are used if the board fits one sheet and there are enough. Beans and pencils may stand
    in, unless the teacher has asked for a piece without saying how many there are.
    """
    fits = not wish.pencils and wish.fits(id, wish.piece or PIECES["cap"], wish.paper)
    may_stand_in = not wish.piece or wish.have is not None
    if not (fits or may_stand_in) or len((game := from_catalogue(id)).players) != 2:
        return None
    kit, boards = kit_for(game, wish.piece, wish.pencils), max(wish.pupils // 4, 1)
    plain = all(supply.name != "two-sided" for supply in kit.supply)
    usable = (may_stand_in and not wish.pencils) if kit.kind == "beans" else fits and kit.kind != "pencils"
    if usable and plain and kit.total * boards <= wish.most_pieces:
        return Station(game, kit)
    return Station(game, kit_for(game, None, pencils=True)) if game.rules.pencil and may_stand_in else None


def _of_like_length(stations: Sequence[Station]) -> bool:
    minutes = [station.game.minutes for station in stations]
    return max(minutes) <= 2 * min(minutes)


def _level_gap(entry: Entry, age: int) -> float:
    """How far a game is from the level that children of that age can learn in a few minutes, and enjoy."""
    level = min(max(1 + 0.45 * (age - 4.5), 1), 4)
    variant = len(entry.lineage) > 1 and entry.level >= level
    return abs(entry.level - level) + 0.3 * variant - 0.2 * entry.start_here


def _drawback(plan: LessonPlan, wish: LessonWish) -> float:
    """How badly a lesson suits the class. The plan with the lowest number is the best."""
    stations, games = plan.stations, [station.game for station in plan.stations]
    minutes = [game.minutes for game in games]
    wanted = min(max(wish.minutes // MINUTES_TO_A_GAME, 1), MOST_GAMES)
    # A class that brings pieces should get to use them.
    other_kit = [not wish.pencils and station.kit.kind in ("pencils", "beans") for station in stations]
    return (
        fmean(_level_gap(game.entry, wish.age) for game in games)
        + 1.2 * abs(len(games) - wanted)
        + 2.0 * fmean(other_kit)
        + 0.4 * (len(games) - len({game.family for game in games}))
        + 0.2 * (max(minutes) / min(minutes) - 1)
        + 0.1 * (plan.round_minutes / fmean(minutes))  # a short game played over and over grows dull
        + 5 * (not plan.is_fair)
        + 10 * (plan.least_sheets + plan.further_sheets > wish.most_sheets)
    )


def _remedies(wish: LessonWish) -> Iterator[Message]:
    """Each single change of the teacher's choices with which some lesson would work."""

    def works(other: LessonWish) -> bool:
        return any(_plans(other))

    smaller = (size for size in PIECES.values() if size < (wish.piece or 0))
    if size := next((size for size in smaller if works(replace(wish, piece=size))), None):
        yield Message("lesson.with.piece", size=size)
    if wish.paper != "a3" and works(replace(wish, paper="a3")):
        yield Message("lesson.with.a3")
    if wish.piece and works(replace(wish, piece=None, pencils=True)):
        yield Message("lesson.with.pencil")
    longer = range(wish.minutes + 1, min(wish.minutes + 10, LONGEST_LESSON))
    if minutes := next((n for n in longer if works(replace(wish, minutes=n))), None):
        yield Message("lesson.with.minutes", n=minutes)
    if age := next((n for n in range(wish.age + 1, 7) if works(replace(wish, age=n))), None):
        yield Message("lesson.with.age", n=age)


def _refusal(cause: Message, field: str, remedies: Iterable[Message]) -> InputError:
    ways = list(remedies)
    while len(ways) > 1:
        ways[-2:] = [Message("lesson.with.or", first=ways[-2], second=ways[-1])]
    return InputError(Message("lesson.would-work", cause=cause, how=ways[0]) if ways else cause, field)


def named_plan(games: Sequence[Game], wish: LessonWish) -> tuple[LessonPlan, list[Message]]:
    """Plans the games that the teacher named. They may cost more and run over, but must be playable."""
    if len(games) > MOST_GAMES:
        raise InputError(Message("lesson.too-many-games", most=MOST_GAMES), "game")
    for game in games:
        if len(game.players) > wish.pupils:
            raise InputError(Message("lesson.too-few-pupils", game=game, n=len(game.players)), "pupils")
        if wish.pencils:
            check_pencils(game)
    plan = wish.plan([Station(game, kit_for(game, wish.piece, wish.pencils)) for game in games])
    if wish.have is not None and plan.pieces > wish.have:
        ways = [Message("lesson.with.pencil")] if all(game.rules.pencil for game in games) else []
        cause = Message("lesson.too-few-pieces", needed=plan.pieces, have=wish.have)
        raise _refusal(cause, "have", [*ways, Message("lesson.with.choice")])
    older = [game for game in games if game.entry.age > wish.age]
    notices = [Message("lesson.older", game=game, n=game.entry.age) for game in older]
    if any(station.kit.piece for station in plan.stations):  # or the piece has no effect at all
        notices += piece_notices(wish.piece, plan.stations)
    if plan.round_minutes < plan.longest_game:
        cause = Message("lesson.short-rounds", have=max(plan.round_minutes, 0), needed=plan.longest_game)
        shortage = _refusal(cause, "minutes", _more_time(plan))
        if 2 * plan.round_minutes < plan.longest_game:
            raise shortage
        notices.append(shortage.message)
    return plan, notices


def _more_time(plan: LessonPlan) -> Iterator[Message]:
    longer = (replace(plan, minutes=n) for n in range(plan.minutes + 1, LONGEST_LESSON + 1))
    if enough := next((other for other in longer if other.round_minutes >= other.longest_game), None):
        yield Message("lesson.with.minutes", n=enough.minutes)
    yield Message("lesson.with.fewer" if len(plan.stations) > 1 else "lesson.with.choice")
