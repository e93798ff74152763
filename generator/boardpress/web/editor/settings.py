"""What was typed or chosen in a field, as a key of the game file."""

from boardpress.errors import InputError
from boardpress.games.game import Game
from boardpress.geometry.board import mask
from boardpress.messages import unknown
from boardpress.rules.model import NONE
from boardpress.web.editor.document import has_remark, put
from boardpress.web.editor.parsing import parse_file

WORDS = ("title", "author", "notes")
NUMBERS = ("age", "minutes")


def with_setting(text: str, key: str, typed: str) -> str:
    """Write a field's value. A wrong one is written too, so that it is kept and loading reports it."""
    table, _, name = key.partition(".")
    if table == "rules":
        return put(text, key, _option(text, name, typed.strip()))
    if table in ("sites", "lines"):
        return put(text, key, _words(typed))
    if table in WORDS or key == "first":
        return put(text, key, typed.replace("\r", ""))
    if key == "pieces":
        numbers = list(map(_value, _words(typed)))
        return put(text, key, numbers[0] if len(numbers) == 1 else numbers)
    if key in NUMBERS:
        return put(text, key, _value(typed.strip()) if typed.strip() else None)
    raise InputError(unknown("key", key, (*WORDS, *NUMBERS)), "text")


def _words(typed: str) -> list[str]:
    return typed.replace(",", " ").split()


def _value(typed: str) -> bool | int | str:
    if typed in ("true", "false"):
        return typed == "true"
    return int(typed) if typed.isascii() and typed.isdigit() and len(typed) < 9 else typed


def _option(text: str, name: str, typed: str) -> object:
    parsed = parse_file(text)
    choice = parsed.game.rules.choices.get(name) if parsed.game else None
    if choice and choice.form and not typed:
        # A part of the base has to be overruled, and a line with a remark stays.
        stays = parsed.base.rules.get(name, "") != "" or has_remark(text, f"rules.{name}")
        return None if not stays else "" if "." in name else NONE
    if choice and choice.form in ("words", "sites") and typed not in (*choice.values, NONE):
        return _words(typed)
    return _value(typed)


def goal_keys(game: Game) -> list[str]:
    """The keys that list sites."""
    parts = (key for key, choice in game.rules.choices.items() if choice.form == "sites")
    return [*(f"sites.{key}" for key in game.rules.sites_in_use()), *(f"rules.{key}" for key in parts)]


def goal_sites(game: Game, key: str, listed: bool = False) -> int:
    """The sites that a key lists. If it lists none, the goal that the board shows, unless `listed`."""
    table, _, name = key.partition(".")
    names = game.entry.sites.get(name, ()) if table == "sites" else game.entry.rules.get(name, "").split()
    sites = mask(game.board.index[site] for site in map(str.lower, names) if site in game.board.index)
    return sites if sites or listed else game.features().goals.get(name.rpartition("_")[2], 0)
