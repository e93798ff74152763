"""Finding a game by what people call it, in any of the languages."""

from functools import cache

from boardpress.families import FAMILIES
from boardpress.messages import entry, folded
from boardpress.resources import languages


def id_named(name: str) -> str:
    """The id of the game with that name, or "" if there is none."""
    return spellings().get(folded(name), "")


def known_names() -> list[str]:
    return [name.lower() for name, _ in names()]


@cache
def names() -> list[tuple[str, str]]:
    """Each id, title and common name, with the id of its game."""
    games = (
        game for lang in languages() for family in FAMILIES for game in entry(lang, f"{family}.games").items()
    )
    return [(name, id) for id, words in games for name in (id, words["title"], *words.get("names", ()))]


@cache
def spellings() -> dict[str, str]:
    """Each name, folded, with the id of its game. An umlaut may also be written out."""
    written_out = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
    return {
        folded(spelt): id for name, id in names() for spelt in (name.lower().translate(written_out), name)
    }
