"""The command `investigate`: the teacher's pages, and then each pair's."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

from boardpress import commands
from boardpress.documents.machine import machine_pages
from boardpress.documents.pairs import PairLesson, PairPages
from boardpress.figures.investigation import CaseArt, case_art, mood, ringed
from boardpress.games.game import Game
from boardpress.games.loader import load
from boardpress.layout.binder import bind
from boardpress.layout.blocks import Drawing
from boardpress.messages import Message, entry
from boardpress.output.printout import Printout, prints
from boardpress.plans.course import misfits
from boardpress.plans.investigation import ANY_GAME, STEPS, Investigation, Solved
from boardpress.rules.inquiry import Case, Guess, Mark, Worked
from boardpress.text.game_file import file_text
from boardpress.verify.report import quick_check

YOUNGEST, OLDER = 6, 9  # up to this age the ladder is short; from that one, nothing is done as an example
SHORT_LADDER = 6
SMALL_BOARD = 12  # sites
VALUES: dict[Mark, str] = {"won": "win", "lost": "loss", "drawn": "draw"}


class PrintedCase(NamedTuple):
    picture: Drawing
    alt: Message
    mover: str  # the look of the side that moves, where pieces tell it
    asides: Sequence[Message]
    mark: Mark
    move: Drawing  # with a best move, if it has one
    tree: Drawing
    reason: Sequence[Message]


@prints(commands.Investigate)
def make_investigation(request: commands.Investigate) -> Printout:
    """A lesson in which pairs find out how a game is won, or teach a paper machine to play it."""
    game = load(request.game, request.lang)
    notices = [*(quick_check(game) if game.entry.own else ()), *misfits([game], request.age, None)]
    pages = pair_pages(request, game)
    document, numbers = bind(pages.parts(), pages.lesson.title, request.lang, request.theme, request.duplex)
    facts = {"game": game.id, "pairs": pages.lesson.pairs, "sheets": numbers.sheets, **pages.facts}
    return Printout(document, facts, notices)


def pair_pages(request: commands.Investigate, game: Game) -> PairPages:
    if request.machine:
        return machine_pages(request, game)
    return InvestigationPages(request, Investigation.of(game, request.progress)).pages()


@dataclass(frozen=True)
class InvestigationPages:
    request: commands.Investigate
    plan: Investigation

    ringed = staticmethod(ringed)

    @cached_property
    def lesson(self) -> PairLesson:
        game = self.plan.game_of(Case())
        title = self.words("title", game=self.plan.game.title(self.request.lang))
        return PairLesson(self.request, game, title, STEPS, is_drawn=self.plan.key != ANY_GAME)

    def pages(self) -> PairPages:
        lay_out = partial(self.lesson.lay_out, sheet=self, mood=mood)
        sheet, answers = lay_out("investigation.xml"), lay_out("investigation_answers.xml")
        return PairPages(
            self.lesson, partial(lay_out, "investigation_plan.xml"), sheet, answers, self.facts()
        )

    def facts(self) -> dict[str, object]:
        inquiry, is_written = self.plan.inquiry, self.plan.key != ANY_GAME
        return {
            "written": is_written,
            "game_file": self._game_file(inquiry.rungs[0]),
            "ladder": list(map(self._as_json, inquiry.rungs[: len(self._rungs)])),
            "challenge": self._challenge_as_json() if is_written else None,
        }

    def _challenge_as_json(self) -> dict[str, object]:
        case = self.plan.inquiry.challenge
        return {"game_file": self._game_file(case), **self._as_json(case)}

    def _game_file(self, case: Case) -> str:
        return self.plan.text_of(case) or file_text(self.plan.game)

    def _as_json(self, case: Case) -> dict[str, object]:
        """Where the question is not who wins, the position has an answer, but no value."""
        one, is_contest = self.plan.solved(case), not self.plan.inquiry.judge
        best = map(one.game.notation, one.best_moves) if is_contest else one.answer.turn.split()[:1]
        return {
            "position": one.game.format(one.position),
            "value": VALUES[one.answer.mark] if is_contest else None,
            "best": list(best),
            "answer": one.answer.mark,
            "moves": one.answer.turn.split(),
            "target": case.target or None,
        }

    def words(self, key: str, /, **facts: object) -> str:
        """The investigation's own, or else the usual ones. Empty if neither has them."""
        keys = (f"inquiries.{name}.{key}" for name in (self.plan.key, "usual"))
        found = next((key for key in keys if entry(self.request.lang, key) is not None), None)
        return Message(found, **facts).text(self.request.lang) if found else ""

    # What the age decides

    @cached_property
    def _rungs(self) -> list[Solved]:
        return self.plan.rungs[: SHORT_LADDER if (self.request.age or OLDER) <= YOUNGEST else None]

    @property
    def has_example(self) -> bool:
        return (self.request.age or YOUNGEST) < OLDER

    # The cases

    @cached_property
    def rungs(self) -> list[PrintedCase]:
        return list(map(self._printed, self._rungs))

    @property
    def moods(self) -> list[str]:
        """The faces to choose from; none if the answer is a number."""
        marks = {one.mark for one in self.rungs}
        if any(isinstance(mark, int) for mark in marks):
            return []
        return ["won", "drawn", "lost"] if "drawn" in marks else ["won", "lost"]

    @property
    def board_kind(self) -> str:
        board = self.lesson.game.board
        if board.bounds.width > 1.7 * board.bounds.height or board.is_tallied:
            return "flat" if board.is_tallied else "long"
        return "small" if len(board.sites) <= SMALL_BOARD else "large"

    @property
    def _is_tiny(self) -> bool:
        """So that a tree has room for a third branch."""
        return self.board_kind == "small" or len(self.lesson.game.board.rows) == 1

    @property
    def start(self) -> Drawing:
        """Of the games that the children play first. Those of a found ladder begin at its top."""
        if self.plan.key == ANY_GAME:
            return self.rungs[-1].picture
        return self._art(self.lesson.game).position(self.lesson.game.start)

    @property
    def games(self) -> int:
        """An endgame is quickly played."""
        return self.lesson.games(
            min(self.lesson.game.minutes, 2) if self.plan.key == ANY_GAME else self.lesson.game.minutes
        )

    @property
    def may_draw(self) -> bool:
        return "drawn" in self.moods or self.plan.key == ANY_GAME or self.lesson.game.board.has_pits

    @property
    def challenge(self) -> PrintedCase:
        return self.rungs[-1] if self.plan.key == ANY_GAME else self.case(self.plan.inquiry.challenge)

    def case(self, case: Case) -> PrintedCase:
        return self._printed(self.plan.solved(case))

    def worked(self, case: Case, is_answered: bool) -> tuple[Drawing, Sequence[object]]:
        """A picture of a pattern, and what stands in its boxes."""
        pattern = self.plan.inquiry.pattern
        game = self.plan.game_of(case)
        position = self.plan.position_of(case)
        done = (
            pattern.work(game.rules, position)
            if pattern.work and is_answered
            else Worked([""] * pattern.boxes)
        )
        return self._art(game).position(done.position or position, done.sites), done.words

    def steps(self) -> list[tuple[int, list[int]]]:
        """Each rung that a best move turns into others, with those."""
        found = (self.plan.leads_to(one, one.best_moves, len(self._rungs)) for one in self._rungs)
        return [(number, others) for number, others in enumerate(found, 1) if others]

    def guesses(self) -> Iterator[tuple[str, PrintedCase, Drawing, Drawing | None]]:
        """Each with the position that refutes it: by its own move beside a right one, or by being lost."""
        for key, guess in (self.plan.inquiry.guesses or self.plan.likely_guesses(len(self._rungs))).items():
            yield self.words(f"guess.{key}"), self.case(guess.case), *self._refuted(guess)

    def _refuted(self, guess: Guess) -> tuple[Drawing, Drawing | None]:
        one = self.plan.solved(guess.case)
        art = self._art(one.game, one.target)
        if not guess.policy:
            return art.position(one.position), None
        wrong = guess.policy(one.game.rules, one.position)[0]
        return art.turn([(one.position, wrong)]), art.turn(one.moves(one.answer.turn))

    def _art(self, game: Game, target: int | None = None) -> CaseArt:
        """Where the question is not who wins, the goals would only distract."""
        return case_art(self.lesson.played(game), target, not self.plan.inquiry.judge)

    def _printed(self, one: Solved) -> PrintedCase:
        art, rules, answer = self._art(one.game, one.target), self.lesson.played(one.game).rules, one.answer
        turn, labels, branches = (one.moves(answer.turn), one.labels(), one.branches(2 + self._is_tiny))
        move = art.turn(turn) if turn else art.position(one.position)
        is_contest, side = not self.plan.inquiry.judge, one.position.turn
        has_sides = is_contest and not rules.board.is_tallied
        return PrintedCase(
            art.position(one.position),
            Message("labels.alt.puzzle", position=one.game.format(one.position)),
            rules.look_of(side) if has_sides and not rules.board.has_pits else "",
            [Message(f"investigate.row-{side}")]
            if has_sides and rules.board.has_pits
            else rules.asides(one.position),
            answer.mark,
            move,
            art.tree(
                art.choices(one.position, labels) if labels else move, branches, answer.tries > len(branches)
            ),
            list(self.plan.reasons(one, len(self._rungs))),
        )
