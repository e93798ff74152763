"""One language's short labels."""

from dataclasses import dataclass

from boardpress.games.game import Game
from boardpress.geometry.board import Board
from boardpress.resources import filled, wording


@dataclass(frozen=True)
class Words:
    lang: str
    table: str = "labels"

    def __call__(self, key: str, /, **facts: object) -> str:
        """A label by its dotted key. One written as [singular, plural] is picked by the fact `n`."""
        entry = wording(self.lang, self.table)
        *sections, name = key.split(".")
        for section in sections:
            entry = entry[section]
        text = entry[name] if isinstance(entry[name], str) else entry[name][facts["n"] != 1]
        return filled(text, facts, self.lang)


def key_facts(game: Game, lang: str) -> str:
    words, entry = Words(lang), game.entry
    facts = (
        words("players", n=len(game.players)),
        words("age", n=entry.age),
        words("minutes", n=entry.minutes),
    )
    return " · ".join(facts)


def credit(game: Game, lang: str) -> str:
    words, entry = Words(lang), game.entry
    parts = [words("credit.author", name=entry.author)] if entry.author else []
    if entry.own and entry.lineage:
        parts.append(words("credit.variant", game=game.base_title(lang)))
    if entry.inventor:
        parts.append(words("credit.inventor", name=entry.inventor))
    if entry.lineage:
        rules = "usual" if entry.usual_rules and not entry.own else "house"
        parts.append(words("credit.halma" if entry.family == "halma" else f"credit.{rules}"))
    if entry.reconstructed:
        parts.append(words("credit.reconstructed"))
    return " · ".join(parts)


def shape_title(board: Board, lang: str) -> str:
    words = Words(lang)
    count = words("cells" if board.has_cells else "points", n=len(board.sites))
    size = (
        "{} × {}, ".format(*board.size)
        if board.shape in ("square", "pepita", "hex-rhombus", "surakarta")
        else ""
    )
    return f"{words(f'shapes.{board.shape}')} ({size}{count})"
