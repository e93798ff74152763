"""The picture on a rule's card: one frame or two, with signs beside them. What it shows comes from the move.

A change is two frames, before and after. A wrong move stands beside the right one. A win has a cup and its
winner, a duty has a triangle, and a question has a sign for what is asked.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import islice
from typing import Any, NamedTuple

from boardpress.figures import close_up, signs
from boardpress.figures.diagram import ROOMY, Diagram, in_play, largest_pitch
from boardpress.figures.material import PIECES, SEEDS, material_of
from boardpress.figures.moves import HAND_ROOM, comes_from_hand
from boardpress.figures.pencil_moves import move_art
from boardpress.figures.score import Score
from boardpress.figures.signs import Sign
from boardpress.geometry.board import bits, mask, union
from boardpress.layout.blocks import Block, row
from boardpress.layout.theme import Theme
from boardpress.rules.base import Rules
from boardpress.rules.claims import NO_WINNER, STUCK_WINS, Claim, Part
from boardpress.rules.features import Features
from boardpress.rules.shown import Count, Hint, Shown, right_move
from boardpress.scene import Box, Group
from boardpress.verify.proofs import Proof
from boardpress.verify.witnesses import Witness

TINY_BOARD = 12  # sites; such a board is always shown whole
LARGE_BOARD = 6.2  # sites across, beyond which the end of a real game is shown in a close-up
SIGN_SHARE, LONE_SIGN_SHARE = 0.27, 0.42  # of the picture's height: beside a frame, and where there is none
GAP = 0.12  # between the parts, as a share of a sign
SCORE_WIDTH = 4.6  # in signs
LEAST_SIGN = 0.62  # millimetres for each point of the least type
MOST_TAKEN = 3  # pieces that are shown beside a frame
NUMBERED = 0.35  # the pitch for each point of type, below which numbers on sites would cover one another


class Frame(NamedTuple):
    shown: Shown[Any]
    view: str
    hints: Sequence[Hint]

    @property
    def lead(self) -> float:
        """The room at its left for a piece that is about to be placed, in pitches."""
        return HAND_ROOM if self.view == "intent" and comes_from_hand(self.shown, self.hints) else 0


class Signs(NamedTuple):
    """A column of signs."""

    signs: Sequence[Sign]
    width: float = 1  # as a share of a sign
    is_centred: bool = False


THEN = Signs([signs.then], 0.55, True)
Panel = Frame | Signs | Score


@dataclass(frozen=True)
class RulePicture:
    board_features: Features
    rules: Rules
    claim: Claim[Any]
    witness: Witness | None
    must: bool = False
    is_brief: bool = False  # one frame has to do

    @classmethod
    def of(
        cls, proof: Proof, rules: Rules, features: Features, is_brief: bool = False
    ) -> "RulePicture | None":
        must = any(one.claim.must for one in (proof, *proof.also))
        picture = cls(features, rules, proof.claim, proof.witness, must, is_brief)
        return picture if picture.panels else None

    # What is shown

    @cached_property
    def panels(self) -> list[Panel]:
        if not self.witness:
            return list(self._without_board())
        shown, part = self.witness.shown, self.claim.part
        if part == Part.QUIZ:
            return [
                Frame(shown, "question", ()),
                Signs([self._asked(shown), signs.question], is_centred=True),
            ]
        found = (
            self._win(shown)
            if part == Part.WIN
            else self._move(shown)
            if shown.allowed
            else self._pair(shown)
        )
        return [panel for panel in found if not isinstance(panel, Signs) or panel.signs]

    def _frame(self, shown: Shown[Any], view: str = "") -> Frame:
        own = "move" if self.claim.view == "change" else self.claim.view
        return Frame(shown, view or own, list(self.claim.hints(shown)))

    def _move(self, shown: Shown[Any]) -> Iterator[Panel]:
        beside: list[Sign] = [signs.must] * self.must
        # A pencil's mark needs no second frame: the pencil shows that it is being made.
        if self.claim.view == "change" and not self.is_brief and (shown.turned or not self.rules.is_drawn):
            result, hand = self._frame(shown, "result"), self.rules.hand(self.rules.start)
            if shown.places and not shown.taken and hand and hand[shown.before.turn]:
                yield self._number(shown.before.turn, hand[shown.before.turn])
            # A band would hide the rays around the pieces that have turned.
            yield from (
                self._frame(shown, "intent"),
                THEN,
                result._replace(hints=()) if shown.turned else result,
            )
            beside += self._taken(shown)
        else:
            yield self._frame(
                shown, "pencilled" if self.claim.view == "change" and self.rules.is_drawn else ""
            )
        if shown.outcome and not shown.outcome.winner and self.claim.tells == NO_WINNER:
            beside += [self._piece(0), signs.equal, self._piece(1)]
        elif shown.wins(self.claim.tells):
            beside += [signs.trophy, self._piece(shown.before.turn)]
        yield Signs(beside)
        if shown.goes_again and self.claim.part == Part.RULE and self.claim.key == "again":
            yield from (THEN, Signs([signs.again], 1.5, True))

    def _taken(self, shown: Shown[Any]) -> list[Sign]:
        """The pieces that have left the board."""
        standing, is_pieces = self.rules.occupants(shown.before), material_of(shown.board) is PIECES
        looks = [self.rules.look(standing[site]) for site in bits(shown.story.removed) if is_pieces]
        return [partial(signs.taken, look) for look in looks[:MOST_TAKEN]]

    def _pair(self, wrong: Shown[Any]) -> Iterator[Panel]:
        duty = [signs.must] * self.must
        if not self.is_brief and (right := right_move(wrong)):
            yield from (self._frame(right, "attempt"), Signs([signs.right, *duty], 1.3))
            duty = []
        is_marked = self.board_features.special >> wrong.end & 1
        opening = [signs.first] if is_marked and wrong.before == self.rules.start else []
        yield from (self._frame(wrong, "attempt"), Signs([signs.wrong, *duty, *opening]))

    def _win(self, shown: Shown[Any]) -> Iterator[Panel]:
        winner = (
            self.rules.players.index(shown.outcome.winner) if shown.outcome and shown.outcome.winner else 0
        )
        if self.is_brief:  # the cup in the card's title has to do
            yield self._frame(shown)
            return
        for other in islice(self.claim.otherwise(shown), 1):
            yield from (self._frame(other), Signs([signs.no_trophy], 1.3))
        yield self._frame(shown)
        if self.claim.tally:
            yield from (THEN, Score.of(self.rules, shown.after))
        elif winner != shown.before.turn and not material_of(shown.board).shows_side:
            yield from (THEN, Signs([signs.sad, signs.no_trophy], 1.4, True))
            yield Signs([signs.trophy, self._piece(winner)])
        elif self.claim.tells == STUCK_WINS:
            yield from self._stuck_wins(winner)
        else:
            yield from self._those_left(shown, winner)
            yield Signs([signs.trophy, self._piece(winner)])

    def _stuck_wins(self, winner: int) -> Iterator[Panel]:
        """Everywhere else a lock loses, so both sides are shown."""
        yield Signs([signs.trophy, partial(signs.locked, self._look(winner))], 1.2)
        yield Signs([signs.no_trophy, self._piece(1 - winner)])

    def _those_left(self, shown: Shown[Any], winner: int) -> Iterator[Panel]:
        """How few pieces the other side has, if that is why the game is won."""
        assert shown.outcome
        if shown.taken and material_of(shown.board) is PIECES:
            loser = (winner + 1) % len(self.rules.players)
            left = self.rules.material(shown.after)[loser]
            if not left or shown.outcome.reason.endswith("left"):
                yield self._number(loser, left)

    def _number(self, player: int, count: int) -> Signs:
        return Signs([self._piece(player), partial(signs.times, count)], 1.1 if count < 10 else 1.3)

    def _without_board(self) -> Iterator[Panel]:
        """An end that play seldom comes to is told by signs alone."""
        claim, is_alone = self.claim, len(self.rules.players) == 1
        player = next(one for one in (claim.winner, claim.player, 0) if one is not None)
        if claim.tells == NO_WINNER:
            told: list[Sign] = [self._piece(0), signs.equal, self._piece(-1)]
            if is_alone:
                told = [*[partial(signs.locked, self._look(0))] * 2, signs.then, signs.sad]
            yield from (Signs([sign], is_centred=True) for sign in told)
        elif claim.part == Part.WIN:
            if claim.tells == STUCK_WINS:
                yield from self._stuck_wins(player)
                return
            if claim.tells == "no move":
                yield from (Signs([partial(signs.locked, self._look(1 - player))], 1.2, True), THEN)
            yield Signs([signs.trophy, self._piece(player)], is_centred=True)

    def _asked(self, shown: Shown[Any]) -> Sign:
        """The sign of what the right answer brings about."""
        rules, mover = self.rules, self._look(shown.before.turn)
        if self.claim.key == "win" or shown.story.caught:
            return signs.trophy
        if shown.goes_again and not shown.turned:
            return signs.again
        if shown.taken and material_of(shown.board) is SEEDS:
            return partial(signs.taken, "seed")
        if shown.taken:
            victim = rules.occupants(shown.before)[next(bits(shown.story.removed))]
            return partial(signs.taken, rules.look(victim))
        if shown.legs:
            return signs.step if all(map(shown.is_free, shown.legs[0].via)) else signs.jump
        return partial(signs.new, mover)

    def _look(self, player: int) -> str:
        return material_of(self.rules.board).player_look(self.rules, player % len(self.rules.players))

    def _piece(self, player: int) -> Sign:
        return partial(signs.plain, self._look(player))

    # The part of the board

    @cached_property
    def _frames(self) -> list[Frame]:
        return [panel for panel in self.panels if isinstance(panel, Frame)]

    @cached_property
    def _features(self) -> Features:
        """A corner of a goal, or a ban that is long past, would only distract."""
        features, shown = self.board_features, self._frames[-1].shown
        goals = {
            look: goal
            for look, goal in features.goals.items()
            if (self.claim.part == Part.WIN or (shown.allowed and shown.outcome)) and goal >> shown.end & 1
        }
        return replace(features if shown.before == shown.rules.start else in_play(features), goals=goals)

    @cached_property
    def _is_whole(self) -> bool:
        board = self.board_features.board
        is_tiny = board.present.bit_count() <= TINY_BOARD and material_of(board) is PIECES
        return self.claim.whole or board.is_sparse or is_tiny or material_of(board).is_shown_whole

    @cached_property
    def _need(self) -> Box:
        """The part of the board that every frame has to show, in pitches."""
        if self._is_whole:
            return Diagram(self._features, 100, Theme(), with_moves=True).frame.scaled(0.01)
        assert self.witness
        sites = mask(self.witness.answers) | union(self._features.goals.values())
        for shown, view, hints in self._frames:
            sites |= self._pieces(shown) | close_up.hinted(hints)
            sites |= shown.story.touched if view != "question" else 0
        return close_up.around(self._features, sites, (frame.shown for frame in self._frames))

    def _pieces(self, shown: Shown[Any]) -> int:
        """No piece is left outside, unless the claim says which matter on a board that is large."""
        bounds = shown.board.bounds
        is_laid_win = self.claim.part == Part.WIN and self.witness and not self.witness.game
        if self.claim.focus and max(bounds.width, bounds.height) > LARGE_BOARD and not is_laid_win:
            return self.claim.focus(shown)
        return material_of(shown.board).in_sight(shown)

    # Drawing

    def _sign_size(self, height: float, theme: Theme) -> float:
        share = SIGN_SHARE if self._frames else LONE_SIGN_SHARE
        return min(max(height * share, LEAST_SIGN * theme.least), theme.mm(36) * share)

    @cached_property
    def _beside_frames(self) -> float:
        """The width of all that is no frame, with the gaps, in signs."""
        others = (
            p.width if isinstance(p, Signs) else SCORE_WIDTH for p in self.panels if not isinstance(p, Frame)
        )
        return sum(others) + GAP * (len(self.panels) - 1)

    @cached_property
    def _across(self) -> float:
        """The width of all frames together, in pitches."""
        return sum(self._need.width + frame.lead for frame in self._frames)

    def width_for(self, height: float, theme: Theme) -> float:
        pitch = min(height / self._need.height, ROOMY * largest_pitch(theme)) if self._frames else 0
        return pitch * self._across + self._beside_frames * self._sign_size(height, theme)

    @property
    def aspect(self) -> float:
        return self.width_for(30, Theme()) / 30

    def __call__(self, width: float, height: float, theme: Theme) -> Block:
        size = self._sign_size(height, theme)
        if self._beside_frames:  # the signs give way to the frames, down to where their numbers stay legible
            most = width / self._beside_frames
            size = min(
                size, max(most / 2, min(LEAST_SIGN * theme.least, 0.75 * most)) if self._frames else most
            )
        diagram = self._diagram(width - self._beside_frames * size, height, theme) if self._frames else None
        tall = diagram.frame.height if diagram else height
        blocks = []
        for panel in self.panels:
            if isinstance(panel, Frame):
                assert diagram
                blocks.append(self._drawn(panel, diagram))
            elif isinstance(panel, Signs):
                blocks.append(_column(panel, size, min(max(tall, size * len(panel.signs)), height), theme))
            else:
                blocks.append(panel(SCORE_WIDTH * size, min(height, 3 * size), theme))
        return row(blocks, GAP * size, 0.5)

    def _diagram(self, width: float, height: float, theme: Theme) -> Diagram:
        """All frames show the same part of the board, and as much of it as their room takes."""
        features, count, leads = self._features, len(self._frames), sum(frame.lead for frame in self._frames)
        width = max(width, 1)
        if self._is_whole:
            each = width * self._need.width / self._across
            has_moves = any(frame.view != "after" for frame in self._frames)
            return Diagram.fitted(features, each, height, theme, with_moves=has_moves, roomy=ROOMY)
        pitch = min(width / self._across, height / self._need.height, ROOMY * largest_pitch(theme))
        window = close_up.widened(features, self._need, (width / pitch - leads) / count, height / pitch)
        pitch = min(
            pitch, width / (count * window.width + leads), height / window.height
        )  # it may take in an edge
        inside = tuple(
            s for s in features.signs if window.grown(-0.35).holds(features.board.sites[s.site].point)
        )
        return Diagram(replace(features, signs=inside), pitch, theme, window, with_moves=True)

    def _drawn(self, frame: Frame, diagram: Diagram) -> Block:
        assert self.witness
        has_room = diagram.pitch >= NUMBERED * diagram.theme.least
        art = move_art(
            diagram, frame.shown, [hint for hint in frame.hints if has_room or not isinstance(hint, Count)]
        )
        room = diagram.frame._replace(left=diagram.frame.left - frame.lead * diagram.pitch)
        overlay = art.question(self.witness.answers) if frame.view == "question" else art.view(frame.view)
        return diagram.block(overlay, art.beneath(), room)


def _column(panel: Signs, size: float, height: float, theme: Theme) -> Block:
    """A wide column has its signs at the left, near the frame that they judge, unless they are centred."""
    each = min(size * max(panel.width if panel.is_centred else 1, 1), height / len(panel.signs))
    top = (height - each * len(panel.signs)) / 2 if panel.is_centred else 0
    x = (size * panel.width if panel.is_centred else size) / 2
    drawn = (
        Group(tuple(sign(each * 0.46, theme.ink)), (x, top + (n + 0.5) * each))
        for n, sign in enumerate(panel.signs)
    )
    return Block(tuple(drawn), size * panel.width, height)
