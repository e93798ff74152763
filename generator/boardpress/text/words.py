"""The short lines that head and close a game's pages."""

from boardpress.families import FAMILIES
from boardpress.games.game import Game
from boardpress.geometry.board import Board
from boardpress.geometry.shapes import SHAPES
from boardpress.messages import Message, speaker
from boardpress.rules.family import Family


def key_facts(game: Game, lang: str) -> str:
    words, entry = speaker(lang), game.entry
    facts = (
        words("players", n=len(game.players)),
        words("age", n=entry.age),
        words("minutes", n=game.minutes),
    )
    return " · ".join(facts)


def credit(game: Game, lang: str) -> str:
    words, entry = speaker(lang), game.entry
    parts = [words("credit.author", name=entry.author)] if entry.author else []
    if entry.own and entry.lineage:
        parts.append(words("credit.variant", game=game.base_title(lang)))
    if entry.inventor:
        parts.append(words("credit.inventor", name=entry.inventor))
    if entry.usual_rules and not entry.own:
        parts.append(words("credit.usual"))
    if entry.source:
        parts.append(words(f"sources.{entry.source}"))
    if entry.reconstructed:
        parts.append(words("credit.reconstructed"))
    return " · ".join(parts)


def shape_title(board: Board, lang: str) -> str:
    words = speaker(lang)
    count = words("cells" if board.has_cells else "points", n=len(board.sites))
    size = "{} × {}, ".format(*board.size) if SHAPES[board.shape].counted else ""
    return f"{words(f'shapes.{board.shape}')} ({size}{count})"


def group_title(group: str, lang: str) -> str:
    """One of a chapter's families names it."""
    naming = next(family for family in FAMILIES.values() if family.group == group and family.has_own("group"))
    return naming.say("group").text(lang)


def option_words(family: Family, key: str, part: str) -> Message:
    """The label or help of a key under [rules] or [sites]. Numbered keys, such as goal_2, share theirs."""
    key = key.rpartition(".")[2]  # those of one side share theirs too
    name, _, number = key.rpartition("_")
    return family.say(f"options.{name if number.isdigit() else key}.{part}", number=number)


def value_name(family: Family, word: str, lang: str) -> str:
    """What a form calls an option's value."""
    if family.has_own(f"values.{word}"):
        return family.say(f"values.{word}").text(lang)
    return Message(f"editor.{word}").text(lang) if word in ("true", "false") else word
