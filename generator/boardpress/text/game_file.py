"""Writing a game file, with each key explained in a comment."""

import json
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from boardpress.games.diagram import write_diagram
from boardpress.games.entry import FORMAT
from boardpress.games.game import Game
from boardpress.geometry.shapes import SHAPES
from boardpress.messages import speaker
from boardpress.text.words import option_words


@dataclass(frozen=True)
class Draft:
    """What a user's game file says. Nothing is checked here: loading the text does that."""

    base: Game
    title: str
    start: str  # the diagram
    pieces: Sequence[int]
    first: str
    rules: Mapping[str, bool | int | str]
    sites: Mapping[str, Sequence[str]]
    author: str = ""
    notes: str = ""
    lines: Sequence[str] = ()

    @classmethod
    def like(cls, base: Game, lang: str) -> "Draft":
        start = write_diagram(base.board, base.rules.cells(base.start))
        first, notes = base.players[base.start.turn], "\n".join(base.notes(lang))
        return cls(
            base,
            base.title(lang),
            start,
            base.promised,
            first,
            base.rules.options,
            base.entry.sites,
            base.entry.author,
            notes,
            base.entry.lines,
        )

    def text(self, lang: str, base_name: str = "") -> str:
        """`base_name` is how the file refers to its base, if not by its id."""
        return "\n".join(self._lines(lang, base_name or self.base.id)) + "\n"

    def _lines(self, lang: str, base_name: str) -> Iterator[str]:
        words = speaker(lang, "game_file")
        rules, family = self.base.rules, self.base.family
        pieces = self.pieces[0] if len(set(self.pieces)) == 1 else list(self.pieces)
        yield from _comment(words("intro"))
        yield f"format = {FORMAT}"
        for key, value in (
            ("base", base_name),
            ("title", self.title),
            ("author", self.author),
            ("notes", self.notes),
        ):
            yield from _setting(key, value, words(f"keys.{key}"))
        sides = ", ".join(f'"{player}" {rules.side(n).text(lang)}' for n, player in enumerate(rules.players))
        yield from _setting("first", self.first, words("keys.first", sides=sides))
        yield from _setting("pieces", pieces, family.say("file.pieces").text(lang))
        yield from ["", *_comment(self._diagram_help(lang)), f'start = """\n{self.start.rstrip()}\n"""']
        if self.base.entry.lines:
            yield from _setting("lines", self.lines, words("keys.lines"))
        for table, keys in groupby(rules.choices, lambda key: key.rpartition(".")[0]):
            yield f"\n[rules.{table}]" if table else "\n[rules]"
            if family.has_own(about := f"file.{table or 'rules'}"):
                yield from _comment(family.say(about).text(lang))
            yield from (line for key in keys for line in self._option(key, lang))
        if rules.special_sites:
            yield from ["\n[sites]", *_comment(words("sites.about"))]
        for key in rules.sites_in_use():
            yield from _setting(
                key, list(self.sites.get(key, ())), option_words(family, key, "help").text(lang)
            )

    def _option(self, key: str, lang: str) -> list[str]:
        """A part that the game lacks is explained too, once, and shown in a comment."""
        family, rules, name = self.base.family, self.base.rules, key.rpartition(".")[2]
        value, about = self.rules[key], option_words(family, key, "help").text(lang)
        several = rules.choices[key].form in ("words", "sites") and " " in str(value)
        if value != "" or rules.options[key] != "":
            return _setting(name, str(value).split() if several else value, about)
        if name != key and name in rules.choices:
            return []
        return ["", *_comment(about), f"# {name} = {option_words(family, key, 'example').text(lang)}"]

    def _diagram_help(self, lang: str) -> str:
        words, rules, rows = speaker(lang, "game_file"), self.base.rules, SHAPES[self.base.board.shape].rows
        symbols = self.base.family.say("file.symbols", **rules.facts()).text(lang)
        if rows.numbers:
            return symbols
        holes = [words("start.holes")] if rules.allows_holes else []
        return " ".join([words("start.about"), symbols, *holes, words(f"start.size-{rows.name}")])


def file_text(game: Game) -> str:
    """A file from which this game loads: its own, or for a catalogue game the shortest."""
    return game.entry.sources[0].text if game.entry.own else f'base = "{game.id}"\n'


def _comment(text: str) -> list[str]:
    return [f"# {line}" for line in textwrap.wrap(text, 88)]


def _setting(key: str, value: object, about: str) -> list[str]:
    """These values are spelt alike in JSON and TOML, apart from the delete character."""
    spelt = json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
    return ["", *_comment(about), f"{key} = {spelt}"]
