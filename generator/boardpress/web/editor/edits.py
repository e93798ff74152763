"""How a file begins, and every change that the page can ask for."""

from collections.abc import Callable, Mapping, Sequence

from boardpress import options
from boardpress.errors import InputError
from boardpress.families import family_of_parts
from boardpress.games.diagram import write_diagram
from boardpress.games.entry import FORMAT
from boardpress.games.game import Game
from boardpress.games.loader import from_catalogue
from boardpress.geometry.shapes import sized_board
from boardpress.messages import Message, unknown
from boardpress.resources import languages
from boardpress.rules.base import EMPTY
from boardpress.text.game_file import Draft
from boardpress.web.editor import board_edits, moving
from boardpress.web.editor.board_edits import Change, with_start
from boardpress.web.editor.document import DiagramText, heading, is_toml, put
from boardpress.web.editor.parsing import grid_of, parse_file
from boardpress.web.editor.settings import NUMBERS, WORDS, with_setting
from boardpress.web.editor.shaping import check_size
from boardpress.web.wording import untitled

BLANK_SIZE = (5, 5)
ABOUT = (*WORDS, *NUMBERS, "inventor", "level", "trains", "after")  # the keys that suit any board and rules
ADDRESSED = (*WORDS, *NUMBERS, "first", "lines")
# A function's name is the action by which the page asks for it.
BOARD_EDITS: dict[str, Callable[[str, Game, str, str], Change]] = {
    edit.__name__: edit
    for edit in (
        board_edits.place,
        board_edits.count,
        board_edits.fill,
        board_edits.goal,
        board_edits.line,
        moving.resize,
        moving.reshape,
    )
}


def begun(base: str, lang: str) -> str:
    """A new file that builds on a catalogue game. With no base, it has an empty board and no rules."""
    if base:
        return Draft.like(from_catalogue(base), lang).text(lang)
    family = family_of_parts()
    board = sized_board(family.rules.boards[0], BLANK_SIZE)
    keys = {"format": FORMAT, "family": family.name, "title": untitled(lang)}
    keys |= {
        "board": board.shape,
        "pieces": 0,
        "start": DiagramText(write_diagram(board, EMPTY * len(board.sites))),
    }
    text = ""
    for key, value in keys.items():
        text = put(text, key, value)
    return text.lstrip()


def with_address_values(text: str, values: Mapping[str, str]) -> str:
    """Apply the settings that an address gives in `title`, `start`, `rule_NAME` and so on."""
    for name, typed in values.items():
        table, _, key = name.partition("_")
        if name in ADDRESSED or (table in ("rule", "site") and key):
            text = with_setting(text, name if name in ADDRESSED else f"{table}s.{key}", typed)
    if "start" in values:
        text = put(text, "start", values["start"].replace("\r", ""))
        if game := parse_file(text).game:
            text = with_start(text, *grid_of(game.entry))
    return with_setting(text, "pieces", values["pieces"]) if values.get("pieces", "").strip() else text


def emptied(text: str, size: str) -> str:
    """Replace the start with an empty board of that size."""
    parsed = parse_file(text)
    board = sized_board((parsed.game.entry if parsed.game else parsed.base).board, options.SIZE(size))
    check_size(board, "size")
    return with_start(text, board, ["0" if board.has_pits else EMPTY] * len(board.sites))


def edited(text: str, edit: Sequence[str], lang: str) -> Change:
    """Apply one edit, such as ["set", "age", "9"] or ["place", "W", "c3"]."""
    action, key, value = edit
    parsed = parse_file(text)
    if action == "base":
        return Change(_rebased(text, value, lang))
    if parsed.table is None or (action in BOARD_EDITS and not parsed.game):
        raise InputError(Message("editor.broken"), "text")
    if action == "set":
        change = Change(with_setting(text, key, value))
    elif action == "translate" and key in WORDS:
        change = Change(put(text, key, dict.fromkeys(languages(), parsed.stated(key) or "")))
    elif action in BOARD_EDITS and parsed.game:
        change = BOARD_EDITS[action](text, parsed.game, key, value)
    else:
        raise InputError(unknown("value", action, BOARD_EDITS), "text")
    return change._replace(losses=[*change.losses, *[Message("editor.questions.tidy")] * (not is_toml(text))])


def _rebased(text: str, base: str, lang: str) -> str:
    """Begin anew from another base, but keep the title, notes and the like that the user wrote."""
    old, new = parse_file(text), begun(base, lang)
    untouched = [begun(old.base.id, other) for other in languages()]
    for key in ABOUT:
        if old.stated(key) not in (None, *(parse_file(other).stated(key) for other in untouched)):
            new = put(new, key, old.stated(key))
    return new if heading(text) in map(heading, untouched) else heading(text) + new
