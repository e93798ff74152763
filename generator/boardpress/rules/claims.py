"""A claim says when a sentence is true. Every rule, caption and tip has one: no claim, no print."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Generic, Literal, NamedTuple

from boardpress.rules.base import Rules
from boardpress.rules.cornering import cornering
from boardpress.rules.model import Position
from boardpress.rules.nearing import Nearing, hunting
from boardpress.rules.shown import Hint, R, Shown, the_others
from boardpress.rules.tables import follows_lines, joints

NO_WINNER, STUCK_WINS = "no winner", "stuck wins"


class Part(StrEnum):
    """Where a sentence is printed, and its table in the family's text file."""

    # The child's cards
    INVITE = "invite"  # the last one that holds stands under the title
    START = "start"
    WIN = "win"
    RULE = "rule"
    WRONG = "wrong"  # a move that is not allowed, beside one that is
    QUIZ = "quiz"  # the first one that holds is the card "try it"
    ALSO = "also"  # goes on the card of the claim before it
    NOTE = "note"  # has no picture; the rules against endless games are the small print for grown-ups
    # The guide
    TEACH = "teach"
    TRAINS = "trains"
    DETAIL = "detail"
    TIP = "tip"
    EASIER = "easier"
    HARDER = "harder"
    MAKING = "making"
    FAIRNESS = "fairness"
    INSIGHT = "insight"


class Sketch(NamedTuple):
    """A few pieces and a move, to be laid on any board wherever the claim holds.

    The sites are those of a chessboard whose files and ranks run along any two directions of the real one.
    X is a piece of the mover, K its king, O one of the next player, and N a neutral one.
    """

    pieces: str  # such as "X:a1 O:b1,c2"
    move: str
    decoys: str = ""  # a quiz's wrong answers, or other sites that have to be plain


@dataclass(frozen=True)
class Claim(Generic[R]):
    part: Part
    key: str  # one that begins with "not_" shows a move that is not allowed
    when: Callable[[R], object] = lambda rules: True  # is the sentence true of this game?
    shows: Callable[[Shown[R]], object] | None = (
        None  # is it true of this move, so that it can be its picture?
    )
    # What will do for a picture where no move shows it that well. A rule that applies must not go untold.
    or_shows: Callable[[Shown[R]], object] | None = None
    facts: Callable[[R], Mapping[str, object]] = lambda rules: {}  # for its sentence, besides the game's
    player: int | None = None  # the one side that it speaks of
    # Where pictures come from, after the game file's [examples] and before real play.
    sketches: Sequence[Sketch] = ()
    anchor: Callable[[R], int] | None = None  # the sites on which a sketch's move may end
    built: Callable[[R], Iterable[tuple[Position, str]]] | None = None
    # A way to win. In a user's game its picture is the end of a game that was played from the start.
    wins_by: str = ""  # its key under [endings]; the only way of a game needs none
    winner: int | None = None  # the one side that wins so
    nearing: Nearing | None = None  # steers the search for that game
    focus: Callable[[Shown[R]], int] | None = None  # the sites that a close-up of its end must hold
    # How the picture is drawn.
    hints: Callable[[Shown[R]], Iterable[Hint]] = lambda shown: ()
    # "change" is two frames, before and after. "sites" is the hints with no pieces.
    view: Literal["move", "change", "before", "after", "sites"] = "move"
    otherwise: Callable[[Shown[R]], Iterable[Shown[R]]] = lambda shown: ()  # a like move that does not win
    rare: bool = False  # a puzzle whose answer needs this rule reminds of it
    must: bool = False  # it tells of a duty, and gets the sign for that
    whole: bool = False  # the whole board with all its pieces, not a close-up
    tally: bool = False  # with each side's score beside it
    # With no picture a rule is still printed, unless only a picture proves that it can ever apply.
    only_if_seen: bool = False
    added: bool = False  # a rule that is our own addition to the game
    spare: bool = False  # a "wrong" that no other card tells, or a way to win that may be missed unsaid
    # A child takes it for granted. Such a note goes to the guide, and such a card is left out.
    assumed: bool = False
    # A way to win that play seldom comes to. No search is spent on it, and its picture may be signs alone.
    lesser: bool = False
    tells: str = ""  # an end that it tells of but may not show: an outcome's reason, NO_WINNER or STUCK_WINS

    @property
    def forbidden(self) -> bool:
        return self.key.startswith("not_")

    @property
    def way(self) -> str:
        """The name of the way to win that it shows, if any."""
        is_searched = self.part == Part.WIN and self.shows and not self.lesser
        return self.wins_by or (self.key if is_searched else "")

    @property
    def is_small_print(self) -> bool:
        return self.key.startswith("endless")

    @property
    def needs_witness(self) -> bool:
        return bool(self.shows) and (
            self.only_if_seen or self.forbidden or self.part not in (Part.WIN, Part.RULE)
        )


def _starts_alike(rules: Rules) -> bool:
    return len(set(rules.counts(rules.start))) == 1


def shutting_in(when: Callable[[R], object] = lambda rules: True) -> Claim[R]:
    """The lesser way to win of most games in which pieces move."""
    return Claim(Part.WIN, "shut_in", when, shuts_in, lesser=True, tells="no move")


def shuts_in(shown: Shown[R]) -> bool:
    return shown.wins("no move")


def highest_score(key: str = "most", **more: Any) -> Claim[R]:
    """The higher score wins. The picture is the whole board at the end, with both scores beside it."""
    return Claim(
        Part.WIN,
        key,
        shows=lambda s: s.outcome and s.outcome.winner,
        view="after",
        whole=True,
        tally=True,
        **more,
    )


def equal_scores(when: Callable[[R], object] = lambda rules: True) -> Claim[R]:
    """Equal scores are a draw. This claim must follow the one that the higher score wins."""
    return Claim(Part.ALSO, "equal", when, tells=NO_WINNER)


def taking_all(
    shows: Callable[[Shown[R]], object],
    way: str,
    when: Callable[[R], object] = lambda rules: True,
    key: str = "all",
    **more: Any,
) -> Iterator[Claim[R]]:
    """Yields the claims for winning by capture and by shutting in.

    Shutting in is a lesser way to win, unless no win by capture is found.
    """

    def is_possible(rules: R) -> object:
        return when(rules) and rules.can_win(way)

    def is_impossible(rules: R) -> bool:
        return not is_possible(rules)

    capturing = Claim(
        Part.WIN, key, is_possible, shows, wins_by=way, nearing=hunting, focus=the_others, spare=True
    )
    yield replace(capturing, **more)
    yield shutting_in(is_possible)
    yield Claim(Part.WIN, "shut_in", is_impossible, shuts_in, nearing=cornering, focus=the_others)


def joints_note() -> Claim[R]:
    """Two lines that meet end to end look like one, so a note says that they are not."""
    return Claim(Part.NOTE, "joints", when=lambda rules: joints(rules.board))


def lines_note() -> Claim[R]:
    """On a board of points, only those that a line joins are neighbours."""
    return Claim(Part.NOTE, "lines", when=lambda rules: follows_lines(rules.board), assumed=True)


# These come before each family's own.
COMMON: Sequence[Claim[Rules]] = (
    Claim(Part.INVITE, "play"),
    Claim(Part.START, "begins", when=lambda r: len(r.players) > 1),
    Claim(Part.START, "holes", when=lambda r: r.holes & r.board.present),
    Claim(Part.TEACH, "show"),
    Claim(Part.TEACH, "first", when=lambda r: sum(supply.number for supply in r.supply()) > 4),
    Claim(Part.TEACH, "play"),
    Claim(Part.TRAINS, "skills"),
    Claim(Part.DETAIL, "lots", when=lambda r: len(r.players) > 1 and _starts_alike(r)),
    Claim(Part.DETAIL, "handicap", when=lambda r: not (_starts_alike(r) or r.sides_differ)),
    Claim(Part.FAIRNESS, "unknown", when=lambda r: len(r.players) > 1),
)
