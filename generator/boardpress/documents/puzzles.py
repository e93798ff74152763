"""Worksheets of puzzles with their answers, and the command `puzzles`."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from boardpress import commands, options
from boardpress.budget import Progress
from boardpress.documents.cards import Card
from boardpress.documents.game_pages import GamePages
from boardpress.documents.templates import lay_out
from boardpress.errors import InputError
from boardpress.figures.material import material_of
from boardpress.figures.puzzle import PuzzleArt
from boardpress.games.game import Game
from boardpress.games.loader import load
from boardpress.layout.binder import Part, bind, page_of_pages
from boardpress.layout.page import Page
from boardpress.messages import Message, entry
from boardpress.output.printout import Printout, prints
from boardpress.puzzles.bank import find_puzzles
from boardpress.puzzles.finder import Puzzle, choose_tasks, has_depth
from boardpress.puzzles.reasons import reason
from boardpress.rules.shown import Shown
from boardpress.rules.tasks import Task

MOST_SITES = 18, 12  # across and down, of a board that a child can draw on when six share a page
LONG = 2  # a board so much wider than high gets a page's whole width
CARDS_SHARE = 0.66  # of the page's height, that the pictures of its puzzles have
MANY_STEPS = 6  # and so does an answer with more pictures than this


class PuzzleCard(NamedTuple):
    art: PuzzleArt
    task: str
    stars: int
    mover: str  # the look of the piece that moves, if pieces tell that
    asides: Sequence[Message]
    reminders: Sequence[Card]  # of the rare rules that its answer needs
    position: Message  # this and the solution are for a screen reader
    solution: Message


@dataclass(frozen=True)
class Worksheet:
    pages: GamePages
    puzzles: Sequence[Puzzle]
    example: Puzzle | None
    number: int  # tells which answers belong to which sheet

    @property
    def game(self) -> Game:
        return self.pages.game

    @property
    def has_long_board(self) -> bool:
        return self.game.board.bounds.width > LONG * self.game.board.bounds.height

    def questions(self) -> list[Page]:
        across, rows = self._grid()
        return self._laid_out("puzzles", *((1, across * rows) if self.has_long_board else (across, rows)))

    def answers(self) -> list[Page]:
        across, rows = self._grid()
        is_long = any(len(self.card(puzzle).art.frames) > MANY_STEPS for puzzle in self.puzzles)
        return self._laid_out("answers", *((1, min(rows, 2)) if is_long else (across, rows)))

    def _grid(self) -> tuple[int, int]:
        """Columns and rows: up to six to a page, and fewer and larger where that takes no more pages."""
        theme, bounds, count = self.pages.theme, self.game.board.bounds, len(self.puzzles)
        if theme.large_print:
            return 1, 1 if theme.is_folded else 2
        is_coarse = bounds.width <= MOST_SITES[0] and bounds.height <= MOST_SITES[1]
        each = math.ceil(count / math.ceil(count / (6 if is_coarse and theme.is_wide else 4)))
        return (1, each) if each < 3 else (2, math.ceil(each / 2))

    def _laid_out(self, kind: str, across: int, rows: int) -> list[Page]:
        theme = self.pages.theme
        return lay_out(
            "puzzles.xml",
            theme,
            self.pages.langs[0],
            sheet=self,
            kind=kind,
            cards=list(map(self.card, self.puzzles)),
            example=self.example and self.card(self.example),
            across=across,
            rows=rows,
            is_sideways=self._gains_sideways(across, rows),
        )

    def _gains_sideways(self, across: int, rows: int) -> bool:
        """Whether the picture is larger with the task beside it than with the task above."""
        theme, bounds = self.pages.theme, self.game.board.bounds
        width, height = theme.room[0] / across, CARDS_SHARE * theme.room[1] / rows
        beside = min((width - theme.lengths["side"]) / bounds.width, height / bounds.height)
        return beside > min(width / bounds.width, (height - theme.lengths["writing"]) / bounds.height) * 1.05

    def card(self, puzzle: Puzzle) -> PuzzleCard:
        game, rules, answer = self.game, self.game.rules, puzzle.answer
        shows_mover = material_of(game.board).shows_side and len(game.players) > 1
        return PuzzleCard(
            PuzzleArt(game, self.pages.features, puzzle, self.pages.langs[0]),
            self._say(puzzle.task.name, n=puzzle.task.depth),
            puzzle.stars,
            rules.look_of(puzzle.position.turn) if shows_mover else "",
            game.family.tasks.asides(rules, puzzle.position),
            list(self._reminders(puzzle)),
            Message("labels.alt.puzzle", position=game.format(puzzle.position)),
            Message("labels.alt.solution", moves=tuple(map(game.notation, answer.line))),
        )

    def why(self, puzzle: Puzzle) -> str:
        return reason(self.game, puzzle).text(self.pages.langs[0])

    def side(self, puzzle: Puzzle) -> str:
        """Who moves, in words, for a card on which no piece can show it."""
        rules, material = self.game.rules, material_of(self.game.board)
        is_needed = len(rules.players) > 1 and material.measured and not material.shows_side
        return self._say("you", side=rules.side(puzzle.position.turn)) if is_needed else ""

    def hint(self, puzzle: Puzzle) -> str:
        """What its task means, if that needs saying."""
        return self._hint(puzzle.task.name)

    def _hint(self, name: str) -> str:
        is_worded = entry(self.pages.langs[0], self.game.family.say(f"puzzle.hint-{name}").key)
        return self._say(f"hint-{name}", **self.game.rules.facts()) if is_worded else ""

    def _reminders(self, puzzle: Puzzle) -> Iterator[Card]:
        game, text = self.game, self.pages.texts[0]
        if not any(claim.rare for claim in game.family.claims):
            return
        positions = accumulate(puzzle.answer.line, game.play, initial=puzzle.position)
        moves = [
            Shown.of(game.rules, *played) for played in zip(positions, puzzle.answer.line) if played[1].path
        ]
        for rule in text.rules:
            if rule.proof.claim.rare and rule.proof.claim.shows and any(map(rule.proof.claim.shows, moves)):
                yield Card.of({text.lang: rule}, game, self.pages.features, is_brief=True)

    def instructions(self) -> list[str]:
        return list(dict.fromkeys(self._instructions()))

    def _instructions(self) -> Iterator[str]:
        rules, shown = self.game.rules, [*self.puzzles, *filter(None, [self.example])]
        turns = {puzzle.position.turn for puzzle in shown}
        if len(rules.players) > 1 and material_of(rules.board).measured:
            yield self._say("you", side=rules.side(min(turns))) if len(turns) == 1 else self._say("either")
        yield self._say("draw")
        yield from filter(
            None, (self._hint(one.task.name + "-later" * (one.task.depth > 1)) for one in shown)
        )

    def _say(self, key: str, /, **facts: object) -> str:
        return self.game.family.say(f"puzzle.{key}", **facts).text(self.pages.langs[0])


def find_worksheet(
    pages: GamePages,
    tasks: Sequence[Task],
    count: int,
    seed: int,
    stars: int | None = None,
    progress: Progress | None = None,
) -> tuple[Worksheet | None, list[Message]]:
    """The worksheet, unless no puzzle is found; and a notice if too few are."""
    puzzles, example, exhausted = find_puzzles(pages.game, tasks, count, seed, stars, progress)
    shortfall = Message(
        "pack.small-game" if exhausted else "pack.too-few-puzzles", found=len(puzzles), count=count
    )
    return Worksheet(pages, puzzles, example, seed) if puzzles else None, [shortfall] * (len(puzzles) < count)


@prints(commands.Puzzles)
def make_puzzles(request: commands.Puzzles) -> Printout:
    """A worksheet and its answers. If the search finds too few, it has fewer puzzles and a notice."""
    game, stars = load(request.game, request.lang), request.stars
    own = GamePages(game, (request.lang,), request.theme)
    tasks = choose_tasks(game, request.task, request.depth)
    notices = own.verify(with_board=False)
    if request.depth is not None and not has_depth(tasks[0]):
        notices.append(Message("idle-here", flag=options.DEPTH))
    sheet, shortfall = find_worksheet(own, tasks, request.count, request.seed, stars, request.progress)
    if not sheet:
        names = ", ".join(dict.fromkeys(task.name for task in tasks))
        key, blamed = ("pack.no-stars", "stars") if stars else ("pack.no-puzzles", "task")
        raise InputError(Message(key, game=game, task=names, stars=stars), blamed)
    pages = [*sheet.questions(), *(sheet.answers() if request.answers else ())]
    facts = {
        "game": game.id,
        "seed": request.seed,
        "puzzles": [puzzle_as_json(game, puzzle, request.lang) for puzzle in sheet.puzzles],
        "example": sheet.example and puzzle_as_json(game, sheet.example, request.lang),
    }
    document, _ = bind([Part(pages, folio=page_of_pages)], own.title, request.lang, own.theme)
    return Printout(document, facts, notices + shortfall)


def puzzle_as_json(game: Game, puzzle: Puzzle, lang: str) -> dict[str, object]:
    target, why = puzzle.answer.target, reason(game, puzzle)
    claims = {
        name: _last_word(fact) if isinstance(fact, Message) else fact for name, fact in why.facts.items()
    }
    return {
        "position": game.format(puzzle.position),
        "task": puzzle.task.name,
        "depth": puzzle.task.depth,
        "solution": [game.notation(move) for move in puzzle.answer.line],
        "difficulty": puzzle.difficulty,
        "stars": puzzle.stars,
        "target": None if target is None else game.board.sites[target].name,
        "way": list(puzzle.way),
        "why": {"text": why.text(lang), "kind": _last_word(why), **claims},
    }


def _last_word(message: Message) -> str:
    return message.key.rpartition(".")[2]
