"""What stands beside a board, so that a pair can play from that page alone."""

from dataclasses import dataclass
from functools import cached_property

from boardpress.games.features import Features
from boardpress.games.game import Game
from boardpress.sheet.blocks import Block, hanging, label, lines, row, spaced, stack
from boardpress.sheet.design import Design
from boardpress.sheet.diagram import position_picture
from boardpress.sheet.page import composition, heading, rule
from boardpress.text.rules import Run, Sections, rule_text
from boardpress.text.words import key_facts


@dataclass(frozen=True)
class Legend:
    """templates/pages/board.j2 says which parts it has, and in which order."""

    game: Game
    features: Features
    langs: tuple[str, ...]
    design: Design

    @property
    def title(self) -> str:
        return " / ".join(dict.fromkeys(map(self.game.title, self.langs)))

    def heading(self, width: float) -> Block:
        return heading(self.title, key_facts(self.game, self.langs[0]), width, self.design)

    def strip(self, width: float) -> Block:
        """For below the board: the parts side by side."""
        picture = self._start(min(self.design.mm(46), width / 3), self.design.mm(33))
        rest = width - picture.width - 5 if picture else width
        parts = [picture if part == "start" else self._brief(rest) for part in self._parts]
        return stack(
            [rule(width, self.design.ink.quiet), row([part for part in parts if part], 5).after(1.6)]
        )

    def column(self, width: float) -> Block:
        """For beside the board: the heading and the parts below one another."""
        parts = [
            self._start(width, self.design.mm(42)) if part == "start" else self._brief(width)
            for part in self._parts
        ]
        return stack([self.heading(width), *(part.after(3) for part in parts if part)])

    @cached_property
    def _parts(self) -> list[str]:
        facts = {"has_start": bool(self.features.marks), "large_print": self.design.least >= 16}
        return [part for part, *_ in composition("board", **facts)]

    @cached_property
    def _texts(self) -> list[Sections]:
        return [rule_text(self.game, lang, not self.features.board.has_cells) for lang in self.langs]

    def _start(self, width: float, height: float) -> Block | None:
        if "start" not in self._parts:
            return None
        return position_picture(self.features, self.game.rules, self.game.start, width, height, self.design)

    def _brief(self, width: float) -> Block:
        ink, size = self.design.ink, self.design.pt(0.93 if len(self.langs) == 1 else 0.8)
        briefs = [[item.lead_and_rest() for item in text["brief"]] for text in self._texts]
        indent = (
            max(label(lead, size, ink.accent, bold=True).width for brief in briefs for lead, _ in brief) + 2.5
        )
        blocks: list[Block] = []
        for brief in briefs:
            for number, (lead, rest) in enumerate(brief):
                if width > 5 * indent:
                    found = hanging(
                        label(lead, size, ink.accent, True),
                        indent,
                        lines(rest, width - indent, size, ink.text),
                    )
                else:
                    found = lines([Run(f"{lead}: ", True), Run(rest)], width, size, ink.text)
                blocks += spaced(found, 0.7 if number else 2.5)
        return stack(blocks)
