"""The picture of a card: which part of the board it needs, and that part drawn into a given room."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from boardpress.geometry.board import bits, mask, union
from boardpress.geometry.pencil import ends
from boardpress.rules.claims import Claim, Part
from boardpress.rules.features import Features
from boardpress.rules.shown import Count, Hint, Option
from boardpress.scene import Box
from boardpress.sheet.design import Design
from boardpress.sheet.drawing.diagram import Diagram
from boardpress.sheet.drawing.moves import round_loops
from boardpress.sheet.drawing.pencil import MARGIN
from boardpress.sheet.drawing.pencil_moves import move_art
from boardpress.sheet.type.blocks import Block
from boardpress.verify.proofs import Proof
from boardpress.verify.witnesses import Witness

LEAST_SHOWN = 4.12  # sites across a close-up, so that it still looks like a board
MOST_SHARED = 6.2  # a picture that needs more sites than this does not set the page's scale


@dataclass(frozen=True)
class Picture:
    board_features: Features
    claim: Claim[Any]
    witness: Witness

    @classmethod
    def of(cls, proof: Proof, features: Features) -> "Picture | None":
        return proof.witness and cls(features, proof.claim, proof.witness)

    @cached_property
    def hints(self) -> list[Hint]:
        return list(self.claim.hints(self.witness.shown))

    @cached_property
    def features(self) -> Features:
        """A corner of a goal, or a ban that is long past, would only distract."""
        features, shown = self.board_features, self.witness.shown
        goals = {
            look: goal
            for look, goal in features.goals.items()
            if (self.claim.part == Part.WIN or (shown.allowed and shown.outcome)) and goal >> shown.end & 1
        }
        signs = tuple(s for s in features.signs if s.look != "banned" or shown.before == shown.rules.start)
        return replace(features, goals=goals, signs=signs)

    @property
    def is_whole(self) -> bool:
        board = self.features.board
        return self.claim.whole or board.has_pits or board.is_sparse or board.is_tallied

    @cached_property
    def need(self) -> Box:
        """In pitches."""
        board, shown = self.features.board, self.witness.shown
        if self.is_whole:
            return Diagram(self.features, 100, Design(), sowing=board.has_pits).frame.scaled(0.01)
        sites = self._pieces | mask(self.witness.answers) | union(self.features.goals.values())
        sites |= shown.story.touched if self.claim.part != Part.QUIZ else 0
        sites |= mask(
            h.site if isinstance(h, Count) else h.end for h in self.hints if isinstance(h, Count | Option)
        )
        if board.is_dotted:
            return self._between_dots(sites)
        loops = [Box.around(round_loops(board, leg)).grown(0.2) for leg in shown.legs if leg.looped]
        return Box.spanning([*loops, *(board.sites[site].room.grown(0.06) for site in bits(sites))])

    @property
    def _pieces(self) -> int:
        """No piece is left outside, except where a real game on a large board has many that do not matter."""
        shown, bounds = self.witness.shown, self.features.board.bounds
        if self.witness.game and self.claim.focus and max(bounds.width, bounds.height) > MOST_SHARED:
            return self.claim.focus(shown)
        return mask(shown.rules.occupants(shown.before))

    def _between_dots(self, sites: int) -> Box:
        """Whole boxes, and two by two of them where the field has so many."""
        board = self.features.board
        box = Box.around([*(end for site in bits(sites) for end in ends(board.sites[site]))])
        box = box._replace(right=max(box.right, box.left + 4), bottom=max(box.bottom, box.top + 4))
        return box.grown(0.5 + MARGIN).cropped(board.bounds.grown(MARGIN))

    @property
    def shares_scale(self) -> bool:
        return not self.is_whole and max(self.need.width, self.need.height) <= MOST_SHARED

    def scale(self, width: float, height: float) -> float:
        """The largest pitch at which it fits."""
        board = self.features.board.bounds.grown(0.06)
        across, down = (
            max(need, min(LEAST_SHOWN, whole))
            for need, whole in ((self.need.width, board.width), (self.need.height, board.height))
        )
        return min(width / across, height / down)

    def drawn(self, width: float, height: float, design: Design, scale: float | None = None) -> Block:
        """At the page's scale if it shares one, with as much of the board around it as the room takes."""
        if self.is_whole:
            sows = self.features.board.has_pits and self.claim.view != "after"
            diagram = Diagram.fitted(self.features, width, height, design, sowing=sows)
        else:
            pitch = min(self.scale(width, height), scale if scale and self.shares_scale else width)
            window, sites = self._window(width / pitch, height / pitch), self.features.board.sites
            signs = tuple(s for s in self.features.signs if window.grown(-0.35).holds(sites[s.site].point))
            diagram = Diagram(replace(self.features, signs=signs), pitch, design, window)
        art = move_art(diagram, self.witness.shown, self.hints)
        quiz = self.claim.part == Part.QUIZ
        return diagram.block(
            art.question(self.witness.answers) if quiz else art.view(self.claim.view), art.beneath()
        )

    def _window(self, width: float, height: float) -> Box:
        board = self.features.board
        whole = board.bounds.grown(0.22 if self.features.edges else MARGIN if board.is_dotted else 0.06)
        (left, right), (top, bottom) = (
            _around(self.need[axis], self.need[axis + 2], size, whole[axis], whole[axis + 2])
            for axis, size in enumerate((width, height))
        )
        return Box(left, top, right, bottom)


def _around(low: float, high: float, size: float, least: float, most: float) -> tuple[float, float]:
    """A span of `size` about the one from low to high, pushed back inside the limits."""
    if size >= most - least:
        return least, most
    start = min(max((low + high - size) / 2, least), most - size)
    return start, start + size
