"""An investigation: its cases with their answers, written for the game or found by the solver."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from importlib import import_module
from pathlib import Path
from string import ascii_uppercase
from typing import Any

from boardpress.budget import SECOND, Budget, Progress
from boardpress.errors import InputError
from boardpress.games.game import Game
from boardpress.games.loader import catalogue_entries, from_catalogue, load_text
from boardpress.messages import Message
from boardpress.play.answers import Answer, answer
from boardpress.play.ladder import find_ladder
from boardpress.play.oracle import Oracle
from boardpress.rules.inquiry import Case, Guess, Inquiry, Pattern, Policy
from boardpress.rules.model import Move, Position
from boardpress.rules.notation import parse_placement, site_named

STORED = Path(__file__).with_name("investigations.json")
ANY_GAME = "any"  # the key of the words for a ladder that the solver has found
MOST_SITES = 100  # a larger board is not legible when eight share a page
MOST_LABELS = 4  # at most so many good moves are lettered in one picture
SEARCH = 3 * SECOND
# The steps of the lesson, with their minutes in a lesson of 45.
STEPS = {"explain": 4, "play": 7, "ladder": 14, "pattern": 8, "test": 7, "share": 5}

Turn = list[tuple[Position, Move]]  # the moves that one side makes in a row, each with the position before it


@dataclass(frozen=True)
class Solved:
    """A case of an investigation, with its proved answer."""

    game: Game
    position: Position
    answer: Answer
    shown: Position  # in the answer, which may have added pieces
    target: int | None = None

    def moves(self, turn: str, position: Position | None = None) -> Turn:
        """Replays a turn from the names of its moves, by default from the position that is shown."""
        found, position = [], position or self.shown
        for name in turn.split():
            found.append((position, self.game.parse_move(position, name)))
            position = self.game.play(*found[-1])
        return found

    @property
    def best_moves(self) -> list[Move]:
        """The moves that are proved to be best. In a lost position, all moves count as best."""
        names = [*self.answer.turn.split()[:1], *self.answer.others]
        proved = [self.game.parse_move(self.position, name) for name in names]
        return proved or list(self.game.moves(self.position))

    def labels(self) -> dict[Move, str]:
        """Letters for the best moves, if there are a few of them, and not all moves are as good."""
        most = min(MOST_LABELS, len(self.game.moves(self.position)) - 1)
        best = self.best_moves if self.answer.others else []
        return dict(zip(best, ascii_uppercase)) if len(best) <= most else {}

    def branches(self, most: int) -> list[list[Turn]]:
        """Each try of the side that cannot win, and the reply."""
        start, found = self._after(self.moves(self.answer.turn), self.shown), []
        for attempt, reply in self.answer.branches[:most]:
            first = self.moves(attempt, start)
            found.append([first, self.moves(reply, self._after(first, start))])
        return found

    def _after(self, turn: Turn, before: Position) -> Position:
        return self.game.play(*turn[-1]) if turn else before


class Investigation:
    def __init__(self, game: Game, inquiry: Inquiry, key: str, known: Mapping[str, Any]) -> None:
        """`key` names its table in inquiries.toml. `known` has answers that need not be proved again."""
        self.game, self.inquiry, self.key = game, inquiry, key
        self.answers = {name: _unpacked(*packed) for name, packed in known.items()}
        self._oracles: dict[Game, Oracle] = {}

    @classmethod
    def of(cls, game: Game, progress: Progress | None = None) -> "Investigation":
        """The game's written or stored investigation, or else a new search. Raises InputError without one."""
        stored = _stored().get(game.twin)
        if inquiry := written(game):
            return cls(game, inquiry, game.twin, stored["answers"] if stored else {})
        if len(game.players) != 2:
            raise InputError(Message("investigate.not-for-two", game=game, other=_similar_game(game)), "game")
        found = stored if game.twin in _stored() else searched(game, progress)
        if not found:
            cause = "too-large" if len(game.board.sites) > MOST_SITES else "no-ladder"
            raise InputError(Message(f"investigate.{cause}", game=game, other=_similar_game(game)), "game")
        return cls(game, _of_rungs(found["rungs"]), ANY_GAME, found["answers"])

    def text_of(self, case: Case) -> str:
        """The game file of a case, unless it is about the game itself."""
        form = self.inquiry.form if case.form is None else case.form
        return form and f'base = "{self.key}"\n{form}'

    def game_of(self, case: Case) -> Game:
        return _form(text, self.key) if (text := self.text_of(case)) else self.game

    def position_of(self, case: Case) -> Position:
        game = self.game_of(case)
        return parse_placement(game.rules, case.position) if case.position else game.start

    def solved(self, case: Case) -> Solved:
        game, position, judge = self.game_of(case), self.position_of(case), self.inquiry.judge
        if judge:
            target = site_named(game.board, case.target) if case.target else None
            mark, shown, line = judge(game.rules, position, target)
            return Solved(game, position, Answer(mark, " ".join(map(game.notation, line))), shown, target)
        name = f"{game.format(position)} {'' if case.form is None else case.form}".strip()
        if name not in self.answers:
            if game not in self._oracles:
                self._oracles[game] = Oracle(game.rules, SEARCH)
            self.answers[name] = answer(self._oracles[game], position, self.inquiry.strategy)
        return Solved(game, position, self.answers[name], position)

    @cached_property
    def rungs(self) -> list[Solved]:
        return list(map(self.solved, self.inquiry.rungs))

    def leads_to(self, one: Solved, moves: Sequence[Move], count: int) -> list[int]:
        """The numbers of the rungs, among the first `count`, that these moves lead to."""
        following = [one.game.play(one.position, move) for move in moves]
        return [
            number
            for number, rung in enumerate(self.rungs[:count], 1)
            for after in following
            # Sticks belong to nobody, so it is the same rung whoever is to move.
            if after.pieces == rung.position.pieces and (after == rung.position or one.game.board.is_tallied)
        ]

    def reasons(self, one: Solved, count: int) -> Iterator[Message]:
        """Why the answer is right. It points to the first rungs wherever a move leads to one."""
        answer, moves, turn = one.answer, one.game.moves(one.position), one.moves(one.answer.turn)
        if self.inquiry.judge:
            key: str = "count" if isinstance(answer.mark, int) else answer.mark
            places = tuple(move.path[0] + 1 for _, move in turn)
            jumps = sum(len(move.path) - 1 for _, move in turn)
            yield Message(f"inquiries.{self.key}.reason.{key}", places=places, jumps=jumps)
        elif answer.mark == "lost":
            rungs = self.leads_to(one, moves, count)
            key = "lost-to-rungs" if len(rungs) == len(moves) else "lost"
            yield Message(f"investigate.reason.{key}", n=len(moves), rungs=tuple(rungs))
        else:
            rungs = self.leads_to(one, [turn[0][1]], count) if len(turn) == 1 else []
            key = "-to-rung" if rungs else "" if answer.tries else "-at-once"
            move = Message("investigate.reason." + ("move-a" if one.labels() else "this-move"))
            yield Message(f"investigate.reason.{answer.mark}{key}", move=move, rungs=tuple(rungs))
            yield _about_others(answer, len(moves), tuple(one.labels().values())[1:])

    def likely_guesses(self, count: int) -> dict[str, Guess]:
        """The common wrong guesses that one of the first `count` rungs refutes."""
        found = {}
        for case, one in zip(self.inquiry.rungs[:count], self.rungs):
            answer = one.answer
            worse = [move for move in one.game.moves(one.position) if move not in one.best_moves]
            if answer.mark == "lost":
                found["begin"] = Guess(case)
            elif answer.mark == "won" and worse and not answer.unproved:
                found["safe"] = Guess(case, _only(worse))
        return found

    def cases(self) -> list[Case]:
        """Every case that the pages show, and that therefore needs an answer."""
        inquiry, pattern = self.inquiry, self.inquiry.pattern
        laid_out = [] if pattern.kind == "boards" else [case for row in pattern.rows for case in row]
        guessed = [guess.case for guess in (inquiry.guesses or {}).values()]
        return [*inquiry.rungs, *laid_out, inquiry.challenge, *filter(None, [inquiry.what_if]), *guessed]


def written(game: Game) -> Inquiry | None:
    """The investigation that was written for this game in its family's `inquiries.py`, if there is one."""
    return _inquiries(game.family.name).get(game.twin)


def written_ids() -> list[str]:
    return [entry.id for entry in catalogue_entries() if entry.id in _inquiries(entry.family)]


def laddered_ids() -> list[str]:
    """The catalogue's games that have an investigation of either kind."""
    return [id for id, found in _stored().items() if found]


def _similar_game(game: Game) -> Game:
    """A game to suggest instead: the easiest that has an investigation, if possible of the same family."""
    entries = [entry for entry in catalogue_entries() if _stored().get(entry.id)]
    return from_catalogue(
        min(entries, key=lambda e: (e.family != game.entry.family, e.level, len(e.start))).id
    )


def searched(game: Game, progress: Progress | None = None) -> dict[str, Any] | None:
    """Searches for a ladder, and returns what is stored of it: the way to its top, its rungs and answers."""

    def tell(work: int) -> None:
        if progress:
            progress(min(budget.used * 20 // SEARCH, 29), 30)

    budget = Budget(SEARCH, tell)
    if len(game.board.sites) > MOST_SITES or not (ladder := find_ladder(game.rules, budget)):
        return None
    rungs = list(map(game.format, ladder.rungs))
    answers = {name: answer(ladder.oracle, rung) for name, rung in zip(rungs, ladder.rungs)}
    return {"way": " ".join(map(game.notation, ladder.way)), "rungs": rungs, "answers": answers}


def _only(moves: Sequence[Move]) -> Policy:
    return lambda rules, position: moves


def _about_others(answer: Answer, count: int, letters: tuple[str, ...]) -> Message:
    if len(answer.others) == count - 1:
        return Message("investigate.reason." + ("all" if answer.others else "forced"))
    if answer.unproved:
        return Message("investigate.reason." + ("also-perhaps" if letters else "perhaps"), letters=letters)
    key = "also" if letters else "more" if answer.others else "only"
    return Message(f"investigate.reason.{key}", letters=letters, n=len(answer.others))


def _of_rungs(rungs: Sequence[str]) -> Inquiry:
    cases = [Case(rung) for rung in rungs]
    return Inquiry(cases, Pattern("steps"), cases[-1], ("problems", "ordering", "statements"))


def _unpacked(mark: Any, turn: str, others: Any, unproved: int, branches: Any, tries: int) -> Answer:
    return Answer(mark, turn, tuple(others), unproved, tuple(map(tuple, branches)), tries)


@cache
def _inquiries(family: str) -> Mapping[str, Inquiry]:
    with suppress(ModuleNotFoundError):
        found: Mapping[str, Inquiry] = import_module(f"boardpress.families.{family}.inquiries").INQUIRIES
        return found
    return {}


@cache
def _stored() -> dict[str, Any]:
    """By the catalogue's ids; None where the search has found no ladder. See tools/investigations.py."""
    found: dict[str, Any] = json.loads(STORED.read_bytes())
    return found


@lru_cache(maxsize=32)
def _form(text: str, id: str) -> Game:
    """Loads a catalogue game on another board. It is our own, and so skips the checks of a user's file."""
    game = load_text(text, id)
    return Game(replace(game.entry, own=False, examples={}), game.rules)
