"""Puzzle sheets, and the pages with their answers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from boardpress.games.features import Features
from boardpress.games.game import Game
from boardpress.rules.halma import Halma
from boardpress.rules.snake import Snake
from boardpress.scene import Style, line
from boardpress.sheet.blocks import Block, label, paragraph, row, stack
from boardpress.sheet.design import HAIRLINE, Design
from boardpress.sheet.diagram import Diagram
from boardpress.sheet.moves import MoveArt
from boardpress.sheet.page import Page, flow, foot, heading
from boardpress.sheet.pieces import with_pieces
from boardpress.text.rules import Run
from boardpress.text.words import Words, credit
from boardpress.verify.examples import Shown
from boardpress.verify.puzzles import Puzzle, Task

GAP = 6.0


@dataclass(frozen=True)
class Worksheet:
    game: Game
    features: Features
    task: Task
    puzzles: Sequence[Puzzle]
    seed: int
    lang: str
    design: Design

    @property
    def _words(self) -> Words:
        return Words(self.lang, "pack")

    def questions(self) -> list[Page]:
        width = self.design.room[0]
        hint = paragraph(self._hint(), width, self.design.pt(0.85), self.design.ink.quiet)
        top = stack([self._heading("puzzles"), self._blank("name", width).after(1), hint.after(1)])
        return self._pages(top, self._question, "puzzles")

    def answers(self) -> list[Page]:
        return self._pages(self._heading("answers"), self._answer, "answers")

    def _heading(self, key: str) -> Block:
        """The seed tells which answers belong to which sheet."""
        note = f"{self._words(f'puzzle.{key}')} · {self._words('puzzle.sheet', seed=self.seed)}"
        return heading(self.game.title(self.lang), note, self.design.room[0], self.design, 1.6)

    def _hint(self) -> str:
        shape, task = self.game.board.shape, self.task
        naming = "pits" if shape == "pits" else "rows" if shape in ("hex", "hex-triangle", "star") else "grid"
        about = f"jump-{shape}" if task.name == "jump" else "win" if task.depth > 1 else "one"
        return f"{self._words(f'puzzle.hint-{about}')} {self._words(f'puzzle.names-{naming}')}"

    def _pages(self, top: Block, cell: Callable[[int, Puzzle, float, float], Block], kind: str) -> list[Page]:
        """Six to a page; four on the half page of a booklet."""
        design = self.design
        bottom = foot(credit(self.game, self.lang), design)
        rows = 3 if design.height > 250 else 2
        width = (design.room[0] - GAP) / 2
        height = (design.room[1] - top.height - bottom.height - design.mm(2.5) - 2.1) / rows - 3
        cells = [
            cell(number, puzzle, width, height).within(width) for number, puzzle in enumerate(self.puzzles, 1)
        ]
        pairs = (
            row([*cells[n : n + 2], Block(height=height)], GAP).after(3) for n in range(0, len(cells), 2)
        )
        return flow(list(pairs), bottom, design, kind, top)

    def _question(self, number: int, puzzle: Puzzle, width: float, height: float) -> Block:
        text = stack([self._task(number, puzzle, width), *self._hands(puzzle, width)])
        answer = self._blank("answer", width)
        diagram = Diagram.fitted(
            self.features, width, height - text.height - answer.height - 2.5, self.design
        )
        picture = diagram.block(diagram.pieces(self.game.rules, puzzle.position))
        return stack([text, picture.within(width, 0.5).after(1), answer.after(1)])

    def _answer(self, number: int, puzzle: Puzzle, width: float, height: float) -> Block:
        first, *rest = map(self.game.notation, puzzle.solution)
        then = self._words("puzzle.then", moves=", ".join(rest).replace("pass", self._words("puzzle.pass")))
        runs = [Run(f"{number}. {first} ", True), *([Run(then)] if rest else [])]
        text = paragraph(runs, width, self.design.pt(0.92), self.design.ink.text)
        diagram = Diagram.fitted(self.features, width, height - text.height - 1.5, self.design)
        picture = diagram.block(
            MoveArt(diagram, Shown(self.game, puzzle.position, puzzle.solution[0])).before()
        )
        return stack([text, picture.within(width, 0.5).after(1)])

    def _task(self, number: int, puzzle: Puzzle, width: float) -> Block:
        rules, turn, design = self.game.rules, puzzle.position.turn, self.design
        key = self.task.name
        if key == "capture":
            key = {"sowing": "harvest", "flipping": "turn", "cloning": "turn"}.get(rules.group, key)
        goal = rules.board.sites[rules.races[turn].tip].name if isinstance(rules, Halma) else ""
        side = Words(self.lang)(f"sides.{rules.players[turn]}").capitalize()
        task = self._words(f"puzzle.{key}", n=self.task.depth, side=side)
        task += f" {self._words('puzzle.goal', site=goal)}" if goal else ""
        count = label(f"{number}.", design.pt(0.92), design.ink.accent, bold=True)
        looks = [] if rules.group == "sowing" else [rules.look(rules.symbols[turn])]
        text = paragraph(task, width - count.width - design.mm(7), design.pt(0.92), design.ink.text)
        return row([count, with_pieces(looks, text, design.mm(3.8), design.ink)], 1, 0.5)

    def _hands(self, puzzle: Puzzle, width: float) -> list[Block]:
        rules = self.game.rules
        if not isinstance(rules, Snake):
            return []
        texts = (
            self._words("puzzle.hand", side=Words(self.lang)(f"sides.{side}"), own=own, neutral=neutral)
            for side, (own, neutral) in zip(
                rules.players, (rules.in_hand(puzzle.position, n) for n in (0, 1))
            )
        )
        return [paragraph(text, width, self.design.pt(0.8), self.design.ink.quiet) for text in texts]

    def _blank(self, key: str, width: float) -> Block:
        """A word, and a line to write on."""
        word = label(self._words(f"puzzle.{key}"), self.design.pt(0.92), self.design.ink.text)
        y = word.height + 1.5
        rule = line([(word.width + 2, y), (width - 0.3, y)], Style(self.design.ink.text, HAIRLINE))
        return Block((word.at(0, 2.2), rule), width, y + 0.8)
