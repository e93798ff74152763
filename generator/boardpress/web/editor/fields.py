"""The fields and the tools that the page shows for a file."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from boardpress.games.game import Game
from boardpress.geometry.shapes import SHAPES
from boardpress.messages import speaker
from boardpress.resources import languages
from boardpress.rules.base import EMPTY, HOLE
from boardpress.rules.model import NONE
from boardpress.text.words import option_words, value_name
from boardpress.web.board import piece_icon, piece_name
from boardpress.web.editor import shaping
from boardpress.web.editor.board_edits import seed_counts
from boardpress.web.editor.parsing import ParsedFile, grid_of
from boardpress.web.editor.settings import NUMBERS, WORDS, goal_keys
from boardpress.web.wording import capitalised, short_caption

MOST_LISTED = 30  # numbers in a list


class Field(NamedTuple):
    key: str  # in the file
    caption: str
    value: str
    hint: str = ""
    values: Mapping[str, str] | None = None  # with their names; None if it is typed
    action: str = "set"

    @property
    def id(self) -> str:
        return field_id(self.key)


class Tool(NamedTuple):
    action: str
    key: str
    caption: str
    picture: str = ""


def field_id(key: str) -> str:
    return re.sub(r"^(rule|site)s\.", r"\1_", key)


def _shown(value: object, between: str = " ") -> str:
    if isinstance(value, list | tuple):
        return between.join(map(str, value))
    return "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def about(parsed: ParsedFile, lang: str) -> Iterator[Field]:
    """The fields for title, author, notes, age and time. A translated text gets one per language."""
    if parsed.table is None:
        return
    say = speaker(lang, "editor")
    for key in WORDS:
        caption = say(f"fields.{key}")
        if isinstance(parsed.stated(key), dict):
            for code in languages():
                text = _shown(parsed.stated(f"{key}.{code}"), "\n")
                yield Field(f"{key}.{code}", f"{caption} ({speaker(code)('language')})", text)
        else:
            yield Field(key, caption, _shown(parsed.stated(key), "\n"))
    for key in NUMBERS:
        usual = say("hints.unsaid", n=getattr(parsed.base, key))
        yield Field(key, say(f"fields.{key}"), _shown(parsed.stated(key)), usual)


def board_fields(game: Game, lang: str) -> Iterator[Field]:
    say, shape, (board, cells) = speaker(lang, "editor"), game.entry.board, grid_of(game.entry)
    if len(game.rules.boards) > 1:
        shapes = {name: say(f"shapes.{name}") for name in game.rules.boards}
        yield Field("board", say("fields.board"), shape, values=shapes, action="reshape")
    now = shaping.size_of(board)
    single = "pit-count" if board.has_pits else "down" if board.is_tallied else "side"
    for axis, key in enumerate(("across", "down") if SHAPES[shape].oblong else (single,)):
        sizes = {
            "{}x{}".format(*size): str(size[axis]) for size in sorted({now, *shaping.sizes(shape, now, axis)})
        }
        yield Field(key, say(f"fields.{key}"), "{}x{}".format(*now), values=sizes, action="resize")
    if board.has_pits:
        counts, offered = seed_counts(board, cells), {str(n): str(n) for n in range(1, 13)}
        in_each_pit = counts.pop() if len(counts) == 1 else ""
        yield Field("seeds", say("fields.seeds"), in_each_pit, values=offered, action="fill")


def rule_fields(parsed: ParsedFile, game: Game, lang: str) -> dict[str, list[Field]]:
    """The fields for the rules, grouped by the name of a side's table. Those for both are under ""."""
    rules, groups = game.rules, dict[str, list[Field]]({"": []})
    for key in rules.choices:
        if field := _option_field(parsed, game, key, lang):
            groups.setdefault(key.rpartition(".")[0], []).append(field)
    for key in rules.special_sites:
        listed = _shown(parsed.stated(f"sites.{key}") or game.entry.sites.get(key))
        if listed or key in rules.sites_in_use():
            groups[""].append(Field(f"sites.{key}", _caption(game, key, lang), listed, hint(game, key, lang)))
    if len(game.players) > 1 and not game.board.is_tallied:  # there, both play with the same sticks
        sides = {player: rules.side(n).text(lang) for n, player in enumerate(game.players)}
        say, first = speaker(lang, "editor"), game.players[game.start.turn]
        groups[""].append(Field("first", say("fields.first"), first, say("hints.first"), sides))
    return groups


def _option_field(parsed: ParsedFile, game: Game, key: str, lang: str) -> Field | None:
    """The field for one rule, or None if this game leaves nothing to choose."""
    choice, stated = game.rules.choices[key], parsed.stated(f"rules.{key}")
    value = _shown(game.entry.rules.get(key, choice.default))
    field = Field(f"rules.{key}", _caption(game, key, lang), value, hint(game, key, lang))
    if choice.form == "sites" or (not choice.form and type(choice.default) is int):
        words = {str(word): value_name(game.family, str(word), lang) for word in choice.values if choice.form}
        if not words:
            return field._replace(
                value=_shown(stated if stated not in (None, NONE) else value.replace(NONE, ""))
            )
    else:
        offered = (word for word in choice.values[:MOST_LISTED] if game.rules.offers(key, word))
        words = {_shown(word): value_name(game.family, _shown(word), lang) for word in offered}
    if value not in ("", NONE):
        words.setdefault(value, ", ".join(value_name(game.family, word, lang) for word in value.split()))
    if choice.form and words:
        words = _without(game, key, lang) | words
        value = value if value in words else ""
    return field._replace(value=value, values=words) if len(words) > 1 else None


def _without(game: Game, key: str, lang: str) -> dict[str, str]:
    """The entries of a list that switch a part off. A side's list can also follow the rule for both."""
    if key.partition(".")[2] in game.rules.choices:
        return {"": value_name(game.family, "unsaid", lang), NONE: value_name(game.family, NONE, lang)}
    usual = f"unsaid-{key}"
    return {"": value_name(game.family, usual if game.family.has_own(f"values.{usual}") else NONE, lang)}


def _caption(game: Game, key: str, lang: str) -> str:
    return option_words(game.family, key, "label").text(lang)


def hint(game: Game, key: str, lang: str) -> str:
    """A rule's hint. If the family has none, the game file's help is used, with values as in the form."""
    own = option_words(game.family, key, "hint")
    if not own.key.startswith("common."):
        return own.text(lang)
    about = option_words(game.family, key, "help").text(lang)
    values = r'"([a-z-]+)"|\b(true|false)\b'
    return re.sub(values, lambda m: capitalised(value_name(game.family, m[1] or m[2], lang)), about)


def side_name(game: Game, table: str, lang: str) -> str:
    tables = list(dict.fromkeys(key.partition(".")[0] for key in game.rules.choices if "." in key))
    return game.rules.side(tables.index(table)).text(lang)


def tools(game: Game, lang: str) -> Iterator[Tool]:
    say, rules, board = speaker(lang, "editor"), game.rules, game.board
    if board.has_pits or board.is_tallied:
        yield from (Tool("count", step, say(f"tools.{step}")) for step in ("more", "fewer"))
        return
    for symbol in rules.alphabet(board):
        caption = capitalised(piece_name(rules, symbol).text(lang))
        yield Tool("place", symbol, caption, piece_icon(rules.look(symbol)))
    yield Tool("place", EMPTY, say("tools.empty"))
    if rules.allows_holes:
        yield Tool("place", HOLE, say("tools.hole"))
    if SHAPES[board.shape].lists_lines:
        yield Tool("line", "", say("tools.line"))


def goal_tools(game: Game, lang: str) -> Iterator[Tool]:
    for key in goal_keys(game):
        name = key.partition(".")[2]
        table, caption = name.rpartition(".")[0], short_caption(_caption(game, name, lang))
        yield Tool("goal", key, f"{side_name(game, table, lang)}: {caption}" if table else caption)
