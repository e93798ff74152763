"""Which tournament keeps to what a teacher has asked for, or else what would."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from boardpress.errors import InputError
from boardpress.games.game import Game
from boardpress.messages import Message
from boardpress.plans.kit import Kit
from boardpress.plans.pairings import LEAST_FOR_ANY, meetings_of, shuffled, single_round, stages
from boardpress.plans.tournament import Tournament

USUAL_ROUNDS = 7
MOST_MEETINGS = 4000  # a thousand pupils in seven rounds have 3500
# With more children than this on a ladder, the strongest no longer usually wins in simulated days.
CHILDREN_TO_A_ROUND, LARGEST_FAIR_LADDER = 4, 32
MOST_RUNGS = 39  # rounds of a ladder before its final; a child's card has a box for each


@dataclass(frozen=True)
class TournamentWish:
    """What a teacher has asked of a tournament."""

    game: Game
    kit: Kit
    count: int
    names: Sequence[str] = field(default=(), repr=False)
    rounds: int | None = None  # the most before the final
    minutes: int | None = None
    format: str | None = None
    seed: int = 1

    def keeps_time(self, plan: Tournament) -> bool:
        return not self.minutes or plan.minutes <= self.minutes


def check_game(game: Game, pencils: bool) -> None:
    seats = len(game.players)
    if seats != 2:
        key = "tournament.solitaire" if seats == 1 else "tournament.many-players"
        raise InputError(Message(key, game=game, n=seats), "game")
    if pencils and not game.rules.pencil:
        raise InputError(Message("tournament.needs-pieces", game=game), "piece")


def planned(wish: TournamentWish) -> tuple[Tournament, list[Message]]:
    """The largest groups that keep the time, or else the longest ladder, with notices about that choice."""
    groups = [] if wish.format == "ladder" else list(_groups(wish))
    if plan := next(filter(wish.keeps_time, groups), None):
        return plan, []
    ladders, least = _ladders(wish), min((one.minutes for one in groups), default=0)
    plan = next(filter(wish.keeps_time, ladders), None)
    if wish.format == "groups":
        key = "groups-or-ladder" if plan else "too-short"
        raise InputError(Message(f"tournament.{key}", minutes=wish.minutes, n=least), "minutes")
    if not plan:
        shortest = min(one.minutes for one in (*groups, ladders[-1]))
        raise InputError(Message("tournament.too-short", minutes=wish.minutes, n=shortest), "minutes")
    notices = [Message("tournament.ladder-chosen", minutes=wish.minutes, n=least)] if groups else []
    if plan.count > min(plan.rounds * CHILDREN_TO_A_ROUND, LARGEST_FAIR_LADDER):
        notices.append(Message("tournament.much-luck", n=plan.rounds, pupils=plan.count))
    return plan, notices


def _groups(wish: TournamentWish) -> Iterator[Tournament]:
    """The possible tournaments in groups, from the largest groups down to those of four.

    Groups of two are offered only if the teacher has asked for so few rounds.
    """
    rounds = wish.rounds or USUAL_ROUNDS
    _check_groups(wish.count, rounds)
    smaller = range(min(rounds, wish.count) - 1, LEAST_FOR_ANY - 1, -1) if wish.minutes else ()
    for limit in (rounds, *smaller):
        yield Tournament(wish.game, wish.kit, stages(wish.count, limit, wish.seed), wish.names)


def _check_groups(count: int, rounds: int) -> None:
    if count % 2 and rounds < LEAST_FOR_ANY:
        raise InputError(Message("tournament.odd", n=count, least=LEAST_FOR_ANY), "rounds")
    if (meetings := meetings_of(count, rounds)) > MOST_MEETINGS:
        most = max(n for n in range(1, rounds) if meetings_of(count, n) <= MOST_MEETINGS)
        raise InputError(Message("tournament.too-many", n=meetings, limit=MOST_MEETINGS, most=most), "rounds")


def _ladders(wish: TournamentWish) -> list[Tournament]:
    """The possible ladders, from the longest down to one round and the final."""
    most = min(wish.rounds or (MOST_RUNGS if wish.minutes else USUAL_ROUNDS), MOST_RUNGS)
    start = Tournament(wish.game, wish.kit, [single_round(shuffled(wish.count, wish.seed))], wish.names)
    return [replace(start, ladder_rounds=rounds + 1) for rounds in range(most, 0, -1)]
