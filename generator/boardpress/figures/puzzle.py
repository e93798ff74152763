"""The pictures of a puzzle: its position, and its answer as a strip of moves."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from boardpress.figures.arrows import arrow
from boardpress.figures.diagram import Diagram, in_play
from boardpress.figures.material import DOTS, PIECES, material_of
from boardpress.figures.pencil_moves import move_art
from boardpress.figures.pieces import piece
from boardpress.games.game import Game
from boardpress.geometry.board import bits, mask, union
from boardpress.layout.blocks import Block, row, stack
from boardpress.layout.lines import label
from boardpress.layout.theme import Theme
from boardpress.messages import speaker
from boardpress.puzzles.finder import Puzzle
from boardpress.puzzles.likeness import played
from boardpress.puzzles.proof import handed_over
from boardpress.rules.features import Features
from boardpress.rules.shown import Band, Count, Hint, Shown
from boardpress.scene import Box, Group

GAP = 2.0
ROOMY = 1.5  # a small board to draw on may outgrow the cells of a rule card by so much
MOST_SITES = 100  # of a board that a key shows whole


class AnswerFrame(NamedTuple):
    caption: str
    shown: Shown[Any]
    hints: Sequence[Hint] = ()
    view: str = "move"


@dataclass(frozen=True)
class PuzzleArt:
    game: Game
    board_features: Features
    puzzle: Puzzle
    lang: str

    @cached_property
    def _features(self) -> Features:
        """The others' goals would only distract from a jump."""
        puzzle, rules = self.puzzle, self.game.rules
        features = in_play(self.board_features, puzzle.answer.target)
        own = rules.look_of(puzzle.position.turn)
        goals = {look: goal for look, goal in features.goals.items() if look == own or not puzzle.task.races}
        return replace(features, goals=goals)

    def question(self, width: float, height: float, theme: Theme) -> Block:
        rules = self.game.rules
        beside = theme.mm(6) if self._forward else 0
        far, near = self._row_names(theme)
        room = width - beside, height - far.height - near.height
        diagram = Diagram.fitted(self._features, *room, replace(theme, size=ROOMY * theme.size))
        board = diagram.block(diagram.pieces(rules, self.puzzle.position))
        if beside:
            return row([board, self._headings(beside, board.height, theme)], 0)
        return stack([far, board, near.within(board.width, 1)])

    def _row_names(self, theme: Theme) -> list[Block]:
        """Pits look alike, so each store says whose it is."""
        if not material_of(self.game.board).has_stores:
            return [Block(), Block()]
        names = (name.words.text(self.lang) for name in reversed(self._features.labels))
        return [label(name, *theme.text_style("small")) for name in names]

    @cached_property
    def _forward(self) -> dict[int, int]:
        """The players who head up the page (-1) or down (1): from their seats, or straight to a goal."""
        features, board = self._features, self.game.board
        if features.seats:
            heads = self.game.family.tasks.heads
            return {n: ahead for n, ahead in enumerate((-1, 1)) if heads(self.game.rules, n)}
        if not (self.puzzle.task.races and features.goals):
            return {}
        x, y = Box.around(board.sites[site].point for site in bits(union(features.goals.values()))).centre
        middle_x, middle_y = board.bounds.centre
        return {self.puzzle.position.turn: 1 if y > middle_y else -1} if abs(x - middle_x) < 0.5 else {}

    def _headings(self, width: float, height: float, theme: Theme) -> Block:
        """Beside the board, a piece of each side that has a forward direction, with an arrow ahead of it."""
        rules, ink, radius, x = self.game.rules, theme.ink, width * 0.34, width * 0.62
        items = []
        for player, ahead in self._forward.items():
            y = height - radius * 1.2 if ahead < 0 else radius * 1.2
            way = [(x, y + ahead * radius * 1.5), (x, y + ahead * max(height * 0.3, radius * 4))]
            items.append(Group(piece(rules.look_of(player), radius, ink), (x, y)))
            items.append(Group(tuple(arrow(way, width * 0.13, ink.accent, rim=0)), role="forward"))
        return Block(tuple(items), width, height)

    @cached_property
    def frames(self) -> list[AnswerFrame]:
        rules, (_, position, answer, *_) = self.game.rules, self.puzzle
        words, steps = speaker(self.lang, "pack"), played(rules, position, answer.line)
        if answer.threat:
            threat = Shown.of(rules, handed_over(rules, position), answer.threat)
            danger = _single(words("puzzle.danger"), threat, "!")
            return [danger, _single(words("puzzle.saved"), steps[0], "1")]
        last = steps[-1]
        if len(steps) == 1:
            return [_single("", last, "1")]
        if all(
            step.places and not step.taken and (not step.turned or material_of(step.board) is DOTS)
            for step in steps
        ):
            numbers = [Count(step.end, str(n)) for n, step in enumerate(steps, 1)]
            return [
                AnswerFrame("", last, [*_bands(last), *numbers], "move" if last.story.caught else "after")
            ]
        return [
            AnswerFrame(f"{n}. {self._mover(step)}".strip(), step, [*_bands(step), *_new_piece(step, str(n))])
            for n, step in enumerate(steps, 1)
        ]

    def _mover(self, step: Shown[Any]) -> str:
        who = "you" if step.before.turn == self.puzzle.position.turn else "other"
        key = who if step.path else f"{who}-pass"
        return speaker(self.lang, "pack")(f"puzzle.{key}") if len(self.game.players) > 1 else ""

    def example(self, width: float, height: float, theme: Theme) -> Block:
        return self.answer(width, height, theme, close=True)

    def answer(self, width: float, height: float, theme: Theme, close: bool = False) -> Block:
        """The solution's pictures, in as many columns as make them largest."""
        frames = self.frames
        captions = [
            label(f.caption, *theme.text_style("note bold")) if f.caption else Block() for f in frames
        ]
        is_small = close or len(frames) > 1 or len(self.game.board.sites) > MOST_SITES
        window = self._window() if is_small else None

        def fitted(across: int) -> Diagram:
            rows = math.ceil(len(frames) / across)
            room = (width + GAP) / across - GAP, (height + GAP) / rows - GAP - captions[0].height
            if window:
                pitch = min(room[0] / window.width, max(room[1], 1) / window.height, theme.mm(12))
                return Diagram(self._features, pitch, theme, window)
            return Diagram.fitted(self._features, room[0], max(room[1], 1), theme, with_moves=True)

        widest = max(caption.width for caption in captions) + GAP
        across = max(
            range(1, min(len(frames), int((width + GAP) / widest)) + 1),
            key=lambda n: fitted(n).pitch,
            default=1,
        )
        diagram = fitted(across)
        blocks = [stack([caption, _drawn(diagram, frame)]) for caption, frame in zip(captions, frames)]
        return stack(
            [row(blocks[n : n + across], GAP).flowing(GAP, False) for n in range(0, len(blocks), across)]
        )

    def _window(self) -> Box | None:
        """The part of the board where anything stands or happens, if the rest can be cut off."""
        features, board, rules = self._features, self.game.board, self.game.rules
        if material_of(board) is not PIECES or board.is_sparse or board.tracks or features.edges:
            return None
        sites = union(frame.shown.story.touched for frame in self.frames)
        if not self.puzzle.task.races:  # there only the pieces along the way matter
            sites |= union(mask(rules.occupants(f.shown.before)) for f in self.frames) | features.special
        box = Box.spanning(board.sites[site].room for site in bits(sites))
        return box.grown(0.56).cropped(board.bounds.grown(0.06))


def _single(caption: str, shown: Shown[Any], mark: str) -> AnswerFrame:
    """A new piece that changes no other would be lost among them without a mark."""
    is_quiet = shown.places and shown.story.touched.bit_count() == 1 and material_of(shown.board) is not DOTS
    if is_quiet:
        return AnswerFrame(caption, shown, [*_bands(shown), Count(shown.end, mark)], "after")
    return AnswerFrame(caption, shown, [*_bands(shown), *_new_piece(shown, mark)])


def _new_piece(shown: Shown[Any], mark: str) -> Iterator[Hint]:
    """Unless the pieces that it turns point to it."""
    if shown.places and not shown.turned and material_of(shown.board) is PIECES and not shown.story.caught:
        yield Count(shown.end, mark)


def _drawn(diagram: Diagram, frame: AnswerFrame) -> Block:
    art = move_art(diagram, frame.shown, frame.hints)
    return diagram.block(art.view(frame.view if frame.shown.path else "before"), art.beneath())


def _bands(shown: Shown[Any]) -> Iterator[Hint]:
    """The winner's row, chain or snake."""
    rules = shown.rules
    if shown.outcome and shown.outcome.winner:
        own = rules.owned(shown.after, rules.players.index(shown.outcome.winner))
        yield from (Band(chain) for chain in rules.winning_chains(shown.after) if own >> chain[0] & 1)
