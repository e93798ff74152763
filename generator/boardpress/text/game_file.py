"""Writing a game file, with each key explained in a comment."""

import json
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from boardpress.games.diagram import write_diagram
from boardpress.games.entry import FORMAT
from boardpress.games.game import Game
from boardpress.text.words import Words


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
        )

    def text(self, lang: str, base_name: str = "") -> str:
        """`base_name` is how the file refers to its base, if not by its id."""
        return "\n".join(self._lines(Words(lang, "game_file"), base_name or self.base.id)) + "\n"

    def _lines(self, words: Words, base_name: str) -> Iterator[str]:
        rules = self.base.rules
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
        sides = ", ".join(
            f'"{player}" {Words(words.lang)(f"sides.{player}")}' for player in self.base.players
        )
        yield from _setting("first", self.first, words("keys.first", sides=sides))
        yield from _setting(
            "pieces", pieces, words("keys.seeds" if rules.family == "sowing" else "keys.pieces")
        )
        yield from ["", *_comment(self._diagram_help(words)), f'start = """\n{self.start.rstrip()}\n"""']
        if rules.choices:
            yield "\n[rules]"
        for key in rules.choices:
            yield from _setting(key, self.rules[key], words(f"rules.{key}"))
        if rules.special_sites:
            yield from ["\n[sites]", *_comment(words("sites.about"))]
        for key in rules.special_sites[: len(self.base.players) if rules.family == "halma" else None]:
            about = words("sites.goal", number=key[-1]) if key.startswith("goal") else words(f"sites.{key}")
            yield from _setting(key, list(self.sites.get(key, ())), about)

    def _diagram_help(self, words: Words) -> str:
        rules, shape = self.base.rules, self.base.board.shape
        if shape == "pits":
            return words("start.pits")
        symbols = (
            shape if shape == "pepita" else rules.family if rules.family in ("halma", "snake") else "plain"
        )
        holes = [words("start.holes")] if rules.allows_holes else []
        size = shape if shape in ("hex", "hex-triangle", "star", "surakarta") else "grid"
        return " ".join(
            [words("start.about"), words(f"start.{symbols}"), *holes, words(f"start.size-{size}")]
        )


def _comment(text: str) -> list[str]:
    return [f"# {line}" for line in textwrap.wrap(text, 88)]


def _setting(key: str, value: object, about: str) -> list[str]:
    """These values are spelt alike in JSON and TOML, apart from the delete character."""
    spelt = json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
    return ["", *_comment(about), f"{key} = {spelt}"]
