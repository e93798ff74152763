"""Messages in a teacher's words: captions for flags and keys, titles for ids, and buttons for advice."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple

from flask import g

from boardpress import options
from boardpress.errors import BoardpressError
from boardpress.families import FAMILIES
from boardpress.games.game import Game
from boardpress.messages import Flag, Message, Setting, entry
from boardpress.options import AnyOption
from boardpress.text.words import option_words

# In these messages, the fact `name` is a key of a game file.
NAME_A_KEY = ("wrong-value", "text-too-long", "idle-option", "for-special-site", "editor.notices.by-text")


class Advice(NamedTuple):
    """A button that fills in a field."""

    field: str
    value: str
    caption: Message


class Said(str):
    """A message's words, with the buttons that do what it advises."""

    advice: Sequence[Advice] = ()


def said(message: Message | BoardpressError) -> Said:
    g.advice = []
    words = Said(message.text(g.ui))
    words.advice = list({(one.field, one.value): one for one in g.pop("advice")}.values())
    return words


@contextmanager
def about_the_text() -> Iterator[None]:
    """Within this block, messages name a game file's keys, because the user has to edit its text."""
    g.in_text = True
    yield
    g.in_text = False


def web_name(value: object) -> object:
    """What a web page shows for a fact of a message, or for a whole message. See `NAMING`."""
    if isinstance(value, Message):
        return _twin(value)
    if isinstance(value, Game):
        return value.title(g.ui)
    if isinstance(value, Setting):
        return _setting(value)
    return _quoted(_caption(_option(value.flag))) if isinstance(value, Flag | options.Option) else value


def shown_value(option: AnyOption, value: object) -> object:
    """A value as the form calls it."""
    if option.kind == "choice":
        return option.words(f"values.{value}")
    if option.kind != "piece":
        return value
    size = options.LESSON_PIECE(value)
    return Message("web.pieces.pencil") if size == options.NO_PIECE else Message("web.job.mm", size=size)


def untitled(lang: str) -> str:
    """The title of a game whose file gives none."""
    return Message("editor.untitled").text(lang)


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, this leaves the other letters as they are."""
    return text[:1].upper() + text[1:]


def short_caption(caption: str) -> str:
    """Drop the remark in brackets, such as a unit, so that the caption can stand in a sentence."""
    return caption.split(" (")[0]


def _twin(message: Message) -> Message:
    in_text, facts = g.get("in_text", False), message.facts
    if message.key in NAME_A_KEY and isinstance(key := facts["name"], str) and not in_text:
        facts = facts | {"name": _quoted(_key_captions(g.ui).get(key.rpartition(".")[2], key))}
    return Message(_twin_key(message.key, in_text), **facts)


@cache
def _twin_key(key: str, in_text: bool) -> str:
    """The key of a message's wording for the web, or `key` itself if it has none.

    [said] in web.toml rewords messages that speak of the command line. A [plain] table rewords those that say
    what to write into a game file, and says what to click instead.
    """
    file, _, name = key.rpartition(".")
    twins = [f"web.said.{key}", *[f"{file or 'editor'}.plain.{name}"] * (not in_text)]
    return next((twin for twin in twins if isinstance(entry("en", twin), str)), key)


def _setting(setting: Setting) -> Message:
    option = _option(setting.flag)
    value = shown_value(option, setting.value)
    if setting.is_advice and "advice" in g and option in g.get("offered", ()):
        caption = Message("web.job.set", caption=_caption(option), value=value)
        g.advice.append(Advice(option.field, _typed(option, setting.value), caption))
    return Message("web.job.set", caption=_quoted(_caption(option)), value=value)


def _typed(option: AnyOption, value: object) -> str:
    value = options.PIECES.get(str(value), value) if option.kind == "piece" else value
    return f"{value:g}" if isinstance(value, float) else str(value)


def _option(flag: str) -> AnyOption:
    """The option with this flag. If several have it, prefer the one on the current form."""
    declared = (one for one in vars(options).values() if isinstance(one, options.Option))
    return next(option for option in (*g.get("offered", ()), *declared) if option.flag == flag)


def _caption(option: AnyOption) -> str:
    return short_caption(option.words("caption").text(g.ui))


def _quoted(caption: str) -> Message:
    return Message("web.job.quoted", caption=caption)


@cache
def _key_captions(lang: str) -> dict[str, str]:
    """The captions of the editor's fields, by the keys of a game file."""
    of_rules = {
        key: short_caption(option_words(family, key, "label").text(lang))
        for family in FAMILIES.values()
        for key in (*family.rules.choices, *family.rules.special_sites)
    }
    fields: dict[str, str] = entry(lang, "editor.fields")
    return {key.rpartition(".")[2]: caption for key, caption in of_rules.items()} | fields
