"""All the checks on one game, and what they found."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from boardpress.errors import VerificationError, WorkLimitError
from boardpress.games.game import Game
from boardpress.messages import Message
from boardpress.rules.match import STOPS, results
from boardpress.scene import Scene
from boardpress.verify.idle import idle_options
from boardpress.verify.marks import mark_problems
from boardpress.verify.playouts import MOST_WORK, Playout, move_cap, playout
from boardpress.verify.proofs import proofs_of
from boardpress.verify.start import side, start_problems, start_warnings

QUICK_PLAYOUTS = 2  # of a user's game; the catalogue's need none, since the tests play them at length
TELLING_PLAYOUTS = 20  # fewer say nothing about who wins or how games end
WORK_PER_PLAYOUT = 150_000  # on average; beyond that a user's game gets fewer playouts
HANDICAPS = ("unequal-pieces", "lopsided", "one-sided")  # the warnings that call a start fine
MOST_PROBLEMS = 12
MOST_MOVES = 40  # so many moves of a failed playout are listed; its seed gives the rest


@dataclass
class Report:
    game: str
    seed: int = 0
    problems: list[Message] = field(default_factory=list)
    warnings: list[Message] = field(default_factory=list)
    wins: dict[str, int] = field(default_factory=dict)
    draws: int = 0
    lost: int = 0  # by a player who plays alone
    unfinished: int = 0
    lengths: list[int] = field(default_factory=list)
    endings: Counter[str] = field(default_factory=Counter)

    @property
    def ok(self) -> bool:
        return not self.problems

    @property
    def playouts(self) -> int:
        return len(self.lengths)

    @property
    def stopped(self) -> int:
        """Playouts that a rule against endless games ended."""
        return sum(self.endings[reason] for reason in STOPS)

    def as_json(self, lang: str = "en") -> dict[str, object]:
        lengths = self.lengths or [0]
        return {
            "game": self.game,
            "ok": self.ok,
            "seed": self.seed,
            "playouts": self.playouts,
            "unfinished": self.unfinished,
            "wins": self.wins,
            "draws": self.draws,
            "lost": self.lost,
            "length": {
                "min": min(lengths),
                "mean": round(sum(lengths) / len(lengths), 1),
                "max": max(lengths),
            },
            "endings": dict(sorted(self.endings.items())),
            "stopped": self.stopped,
            "problems": [problem.text(lang) for problem in self.problems],
            "warnings": [warning.text(lang) for warning in self.warnings],
        }


def check(game: Game, page: Callable[[], Scene] | None, playouts: int, seed: int = 0) -> Report:
    """Runs the checks in turn, and stops after the first that finds a problem.

    `page` lays out the board page, to read the start back from. It is called only if the game is sound.
    """
    report = Report(game.id, seed, wins=dict.fromkeys(game.players, 0))
    try:
        report.problems += start_problems(game)
        report.warnings += start_warnings(game)
        if report.ok:
            _play_out(game, playouts, report)
        if report.ok:
            _judge_wins(game, report)
        if report.ok:
            proofs = proofs_of(game)
            report.problems += proofs.problems
            report.problems += mark_problems(game, page()) if page else ()
            report.warnings += [*proofs.notices, *idle_options(game)]
    except WorkLimitError as error:
        report.problems.append(error.message)
    if (more := len(report.problems) - MOST_PROBLEMS) > 1:
        report.problems[MOST_PROBLEMS:] = [Message("more-problems", count=more)]
    return report


def quick_report(game: Game) -> Report:
    """The checks that come before any page."""
    return check(game, None, QUICK_PLAYOUTS if game.entry.own else 0)


def quick_check(game: Game) -> list[Message]:
    """Raises VerificationError unless the game is fit to be printed or played. Returns the warnings."""
    game.check_letters()
    report = quick_report(game)
    if not report.ok:
        raise VerificationError(Message("not-verified", game=game), report.problems)
    return report.warnings


def _judge_wins(game: Game, report: Report) -> None:
    found = proofs_of(game).found
    if not found:
        return
    if not found.winners and _gets_nowhere(game):
        report.problems.append(Message("never-ends", count=TELLING_PLAYOUTS))
    elif found.are_impossible:
        report.problems.append(Message("nobody-wins"))
    else:
        report.warnings += found.warnings()
    if found.winners < len(game.players):  # a side that cannot win at all has more than a handicap
        report.warnings = [warning for warning in report.warnings if warning.key not in HANDICAPS]


def _gets_nowhere(game: Game) -> bool:
    """Whether all playouts are stopped without progress. The seed is fixed, so `verify` and `sheet` agree."""
    playouts = (playout(game, 0, number, WORK_PER_PLAYOUT) for number in range(TELLING_PLAYOUTS))
    return all(p.outcome and p.outcome.reason in STOPS and not p.progressed for p in playouts)


def _can_be_won(game: Game) -> bool:
    found = proofs_of(game).found
    return bool(found and found.winners)


def _play_out(game: Game, count: int, report: Report) -> None:
    work = 0
    while report.playouts < count:
        if game.entry.own and work > MOST_WORK + WORK_PER_PLAYOUT * count:
            report.warnings.append(Message("fewer-playouts", count=report.playouts))
            break
        played = playout(game, report.seed, report.playouts)
        _record(game, played, report)
        if not played.outcome or played.fault:
            return
        work += played.work
    if report.playouts >= TELLING_PLAYOUTS:
        if report.stopped == report.playouts:
            report.warnings.append(Message("always-stopped", count=report.playouts))
        for player, wins in report.wins.items():
            # Aimless play suits a hare better than the hounds, which says nothing about the game.
            if wins >= 0.9 * report.playouts and not game.rules.sides_differ:
                report.warnings.append(
                    Message("one-sided", side=side(game, player), wins=wins, count=report.playouts)
                )


def _record(game: Game, played: Playout, report: Report) -> None:
    report.lengths.append(len(played.moves))
    if played.outcome and not played.fault:
        report.endings[played.outcome.reason] += 1
        if played.outcome.winner:
            report.wins[played.outcome.winner] += 1
        elif "draw" in results(game.rules, played.outcome).values():
            report.draws += 1
        else:
            report.lost += 1
        return
    report.unfinished += 1
    cause = played.fault or Message("move-cap", cap=move_cap(game))
    names = list(map(game.notation, played.moves))
    moves = " ".join(names if len(names) <= MOST_MOVES else ["…", *names[-MOST_MOVES:]])
    if cause.key == "playout-limit" and played.progressed:  # a large game, not a broken one
        report.warnings.append(cause)
    elif cause.key in ("playout-limit", "move-cap") and _can_be_won(game):  # slow play proves nothing
        report.warnings.append(Message("slow-playout", count=len(played.moves)))
    else:
        report.problems.append(
            Message("in-playout", cause=cause, number=report.playouts, seed=report.seed, moves=moves)
        )
