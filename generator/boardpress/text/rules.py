"""A game's rules in one language: rules_text/LANG/FAMILY.md, filled in from the game's entry.

Only numbers, flags and our own words reach the templates. Users' titles and notes never do.
"""

import re
from collections.abc import Mapping
from functools import cache, partial
from itertools import pairwise
from typing import NamedTuple

from jinja2 import Environment, FunctionLoader, StrictUndefined
from markdown_it import MarkdownIt
from markdown_it.token import Token

from boardpress.games.game import Game
from boardpress.resources import RULES_TEXT
from boardpress.rules.base import QUIET_MOVES
from boardpress.text.words import Words


class Run(NamedTuple):
    text: str
    bold: bool = False


class Paragraph(NamedTuple):
    runs: tuple[Run, ...]
    listed: bool = False

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)

    def lead_and_rest(self) -> tuple[str, str]:
        """Of a paragraph that opens with bold words."""
        return self.runs[0].text, "".join(run.text for run in self.runs[1:]).strip()


# By heading: goal, brief, setup, turn, end, tips, and "example TOPIC" for each caption.
Sections = Mapping[str, list[Paragraph]]


def rule_text(game: Game, lang: str, points: bool = False) -> Sections:
    source = _templates(lang).get_template(f"{game.rules.family}.md").render(_facts(game, lang, points))
    sections = parse_sections(source)
    if notes := game.notes(lang):
        sections["notes"] = [Paragraph((Run(note),)) for note in notes]
    return sections


def _facts(game: Game, lang: str, points: bool) -> dict[str, object]:
    rules, words = game.rules, Words(lang)
    on_points = points or not game.board.has_cells
    turn = game.start.turn
    return {
        **rules.options,
        **rules.facts(),
        "site": lambda cell, point: point if on_points else cell,
        "shape": game.board.shape,
        "width": game.board.size[0],
        "height": game.board.size[1],
        "holes": bool(rules.holes),
        "order": [words(f"sides.{player}") for player in game.players[turn:] + game.players[:turn]],
        "sides": [words(f"sides.{player}") for player in game.players],
        "pieces": game.promised,
        "equal": len(set(game.promised)) == 1,
        "supply": game.supply_total,
        "quiet": QUIET_MOVES,
    }


def _source(lang: str, name: str) -> str:
    """A line statement swallows the blank lines after it, which Markdown needs; a comment keeps them."""
    return (RULES_TEXT / lang / name).read_text(encoding="utf-8").replace("\n\n", "\n{##}\n")


@cache
def _templates(lang: str) -> Environment:
    return Environment(
        loader=FunctionLoader(partial(_source, lang)),
        undefined=StrictUndefined,
        line_statement_prefix="%",
        # A macro's own line breaks would end the paragraph that it is used in.
        finalize=lambda value: value.strip("\n") if isinstance(value, str) else value,
    )


@cache
def _markdown() -> MarkdownIt:
    return MarkdownIt("zero").enable(["heading", "list", "emphasis", "newline"])


def parse_sections(source: str) -> dict[str, list[Paragraph]]:
    sections: dict[str, list[Paragraph]] = {}
    tokens = _markdown().parse(source)
    for opening, token in pairwise(tokens):
        if opening.type == "heading_open":
            section = sections.setdefault(token.content, [])
        elif token.type == "inline":
            section.append(Paragraph(_runs(token), listed=opening.level > 0))
    return sections


def _runs(inline: Token) -> tuple[Run, ...]:
    runs, bold = [], False
    for token in inline.children or ():
        if token.type in ("strong_open", "strong_close"):
            bold = token.type == "strong_open"
        elif token.content or token.type == "softbreak":
            runs.append(Run(re.sub(" +", " ", token.content or " "), bold))
    return tuple(runs)
