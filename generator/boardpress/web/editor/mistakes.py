"""What is wrong with a file: in a form's words, beside the field at fault, and with its sites."""

from collections.abc import Collection, Iterator
from contextlib import nullcontext
from typing import NamedTuple

from boardpress.errors import InputError
from boardpress.games.game import Game
from boardpress.messages import Message
from boardpress.verify.report import MOST_PROBLEMS
from boardpress.verify.start import start_problems
from boardpress.web.editor.fields import field_id
from boardpress.web.editor.parsing import ParsedFile
from boardpress.web.editor.shaping import check_size
from boardpress.web.wording import about_the_text

KEYS_ON_THE_BOARD = ("start", "lines", "rules")  # keys with no field, which the board and its tools stand for


class Mistake(NamedTuple):
    field: str
    messages: list[Message]
    status: int = 400

    def text(self, lang: str) -> str:
        with about_the_text() if self.field == "text" else nullcontext():
            return "\n".join(message.text(lang) for message in self.messages)

    @property
    def sites(self) -> set[str]:
        return {site for message in self.messages for site in _sites(message)}


def mistake_in(parsed: ParsedFile, fields: Collection[str] = ()) -> Mistake | None:
    """The first mistake that shows without playing. `fields` are the ids of the page's fields."""
    try:
        if not isinstance(game := parsed.loaded, Game):
            raise game
        check_size(game.board, "start")
        game.check_letters()
        problems = list(start_problems(game))
    except InputError as error:
        return _placed(error, parsed, fields)
    return Mistake("start", problems[:MOST_PROBLEMS], 422) if problems else None


def playable_game(parsed: ParsedFile) -> Game | None:
    return None if mistake_in(parsed) else parsed.game


def _placed(error: InputError, parsed: ParsedFile, fields: Collection[str]) -> Mistake:
    """Find the field at fault. If there is none, the mistake goes beside the text, with its line."""
    key = error.field.removeprefix("rules.")
    ids = (field_id(f"{table}{key}") for table in ("", "rules.", "sites."))
    field = next(
        (id for id in ids if id in fields), "start" if key in KEYS_ON_THE_BOARD and parsed.game else ""
    )
    return Mistake(field, [_without_place(error.message)]) if field else Mistake("text", [error.message])


def _without_place(message: Message) -> Message:
    """Beside its field, a message need not name the file, the line or the key."""
    cause = message.facts["cause"] if message.key in ("in-line", "in-file", "for-key") else None
    return _without_place(cause) if isinstance(cause, Message) else message


def _sites(message: Message) -> Iterator[str]:
    for name, fact in message.facts.items():
        if isinstance(fact, Message):
            yield from _sites(fact)
        elif name in ("site", "line") and isinstance(fact, str):
            yield from fact.split("-")
