"""What the page of a game in progress shows, in one language."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from markupsafe import Markup

from boardpress.figures.diagram import Diagram
from boardpress.figures.material import DOTS, SEEDS, material_of
from boardpress.figures.rule_picture import RulePicture
from boardpress.figures.traces import Trace
from boardpress.games.game import Game
from boardpress.geometry.pencil import is_box, is_upright
from boardpress.layout.theme import COLOUR, Theme
from boardpress.messages import Message, Run, plain, runs
from boardpress.play.live_game import LiveGame
from boardpress.play.steps import Step
from boardpress.rules.base import EMPTY, HOLE
from boardpress.rules.claims import Part
from boardpress.rules.model import PASS, Move
from boardpress.rules.shown import Band, Shown
from boardpress.scene import Item, Point
from boardpress.text import playing
from boardpress.text.rules import RuleText
from boardpress.web.board import BoardView, Spot, block_address, board_view, piece_icon, piece_name
from boardpress.web.wording import capitalised

CARD_PICTURE = 27  # its height, in millimetres


class Target(NamedTuple):
    """A site on the screen."""

    spot: Spot
    outline: str
    label: str
    classes: str  # the kind of its click, if it is offered; and "held", "hinted" or "inert"
    also: str  # the sites that its click would empty
    line: str  # on a field of dots, the `points` of the line that it would draw


class Choice(NamedTuple):
    click: str
    label: str
    icon: str = ""


class Seat(NamedTuple):
    name: str
    icon: str
    standing: str
    level: int
    current: bool  # to move, or the winner


class RuleCard(NamedTuple):
    title: str
    runs: tuple[Run, ...]
    picture: str
    is_wide: bool


class RuleCards(NamedTuple):
    cards: list[RuleCard]
    notes: tuple[str, ...]
    small_print: str


@dataclass(frozen=True)
class TableView:
    table: LiveGame
    hint: Move | None
    lang: str

    @property
    def game(self) -> Game:
        return self.table.game

    def _said(self, messages: Iterable[Message], between: str = " ") -> str:
        return between.join(message.text(self.lang) for message in messages)

    @property
    def headline(self) -> str:
        return capitalised(playing.headline(self.table).text(self.lang))

    @property
    def prompt(self) -> str:
        return self._said(playing.prompt(self.table))

    @property
    def advice(self) -> str:
        hinted = self._hinted
        return self._said([Message("play.hinted", move=playing.move_name(hinted))]) if hinted else ""

    @property
    def recent(self) -> list[str]:
        """A round of moves, the latest last."""
        count = len(self.table.match.history)
        first = max(count - max(len(self.game.players), 2), 0)
        return [self._said(playing.told(self.table.shown(n))) for n in range(first, count)]

    @property
    def asides(self) -> list[str]:
        match = self.table.match
        asides = [
            *self.game.rules.asides(match.position),
            *[Message("play.guessed")] * self.table.has_guessed,
        ]
        return [aside.text(self.lang) for aside in asides if match.moves]

    @cached_property
    def seats(self) -> list[Seat]:
        rules, match = self.game.rules, self.table.match
        current = match.outcome.winner if match.outcome else rules.players[match.position.turn]
        return [
            Seat(
                rules.side(n).text(self.lang),
                piece_icon("face" if material_of(rules.board) is SEEDS else rules.look_of(n)),
                self._said(playing.standing(self.game, match.position, n), " · "),
                level,
                player == current,
            )
            for n, (player, level) in enumerate(zip(rules.players, self.table.seats))
        ]

    @cached_property
    def _offers(self) -> dict[str, Step]:
        return self.table.offers()

    @property
    def buttons(self) -> list[Choice]:
        """The clicks that have no site."""
        rules = self.game.rules
        return [
            Choice(click, piece_name(rules, step.symbol).text(self.lang), piece_icon(rules.look(step.symbol)))
            if step.symbol
            else Choice(click, Message(f"play.buttons.{click}").text(self.lang))
            for click, step in self._offers.items()
            if step.site is None
        ]

    @cached_property
    def _hinted(self) -> Shown[Any] | None:
        return self.hint and Shown.of(self.game.rules, self.table.match.position, self.hint)

    @cached_property
    def board(self) -> BoardView:
        return board_view(self.game, self.table.match.position, self.lang, drawn=self._drawn)

    @property
    def picture(self) -> Markup:
        """The board as inline SVG, so that it changes without a flicker. It holds no user's text."""
        svg = self.board.svg.decode()
        return Markup(svg[svg.index("<defs") : svg.rindex("</svg>")])

    def _drawn(self, diagram: Diagram) -> Iterator[Item]:
        table, rules = self.table, self.game.rules
        match, story = table.match, table.steps.story()
        shown = table.shown(-1) if match.history and not story else Shown(rules, match.position, story, PASS)
        won = match.outcome and match.outcome.winner
        bands = [Band(chain) for chain in rules.winning_chains(match.position)] if won else []
        # A diagram draws a piece smaller if it stands on a goal, which would confuse during play.
        diagram = replace(diagram, features=replace(diagram.features, goals={}))
        yield from Trace(diagram, shown, bands).around(table.steps.occupants())
        if self._hinted:
            green = replace(diagram, theme=diagram.theme.coloured(COLOUR.approval))
            yield from Trace(green, self._hinted).arrows()

    @cached_property
    def targets(self) -> list[Target]:
        standing = self.table.steps.occupants()
        return [self._target(spot, standing) for spot in self.board.spots]

    def _target(self, spot: Spot, standing: Mapping[int, str]) -> Target:
        board, step, hinted = self.game.board, self._offers.get(spot.name), self._hinted
        symbol = standing.get(spot.site, HOLE if spot.symbol == HOLE else EMPTY)
        words = [
            piece_name(self.game.rules, symbol),
            *([Message(f"play.offers.{step.kind}")] if step else []),
        ]
        flags = {
            "held": self.table.steps.trail[-1:] == (spot.site,),
            "hinted": hinted and (spot.site in hinted.path or hinted.story.removed >> spot.site & 1),
            "inert": material_of(board) is DOTS and is_box(board.sites[spot.site]),
        }
        classes = [*(["offered", step.kind] if step else []), *filter(flags.get, flags)]
        also = board.names(step.taken) if step and step.kind in ("take", "clear") else []
        outline, line = spot.outline, ""
        if material_of(board) is DOTS and not flags["inert"]:
            # A click means the nearest line, so each line gets a diamond around it.
            outline = self._around(spot, (1, 0), (0, 1), (-1, 0), (0, -1))
            x, y = (0, 0.62) if is_upright(board.sites[spot.site]) else (0.62, 0)
            line = self._around(spot, (-x, -y), (x, y))
        label = f"{spot.name}: {self._said(words, ', ')}"
        return Target(spot, outline, label, " ".join(classes), " ".join(also), line)

    def _around(self, spot: Spot, *offsets: Point) -> str:
        (x, y), pitch = spot.centre, self.board.pitch
        return " ".join(f"{x + across * pitch:.2f},{y + down * pitch:.2f}" for across, down in offsets)


@lru_cache(16)
def rule_cards(game: Game, lang: str) -> RuleCards:
    """The printed rule page's cards, without the quiz and the start, which the board shows."""
    text, features, theme = RuleText(game, lang), game.features(), Theme.of().coloured(game.family.colour)
    cards = []
    for caption in (card for card in text.cards if card.proof.claim.part != Part.QUIZ):
        picture = RulePicture.of(caption.proof, game.rules, features)
        width = picture.width_for(CARD_PICTURE, theme) if picture else 0
        address = block_address(picture(width, CARD_PICTURE, theme)) if picture else ""
        cards.append(RuleCard(caption.title, runs(caption.marked), address, width > 1.7 * CARD_PICTURE))
    return RuleCards(cards, (*map(plain, text.further_rules), *game.notes(lang)), text.small_print)
