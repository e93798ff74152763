"""What we tell users when something is wrong, in any of the languages."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from boardpress.resources import filled, wording


class Message:
    """A sentence of messages.toml with its facts, not yet put into a language.

    A key with a dot names another table: "laser.thin-web" is in the [messages] of laser.toml.
    """

    def __init__(self, key: str, /, **facts: object) -> None:
        self.key = key
        self.facts = facts

    def text(self, lang: str = "en") -> str:
        name, _, key = self.key.rpartition(".")
        sentences = wording(lang, name)["messages"] if name else wording(lang, "messages")
        facts = {k: v.text(lang) if isinstance(v, Message) else v for k, v in self.facts.items()}
        return filled(sentences[key], facts, lang)

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"Message({self.text()!r})"


class BoardpressError(Exception):
    """The base of every error that Boardpress raises on purpose."""

    def __init__(self, message: Message, field: str = "") -> None:
        super().__init__(message, field)
        self.message = message
        self.field = field  # the option at fault, so that a form can point at it

    def text(self, lang: str = "en") -> str:
        return self.message.text(lang)

    def __str__(self) -> str:
        return self.text()


class InputError(BoardpressError):
    """The request cannot be understood or carried out."""


class WorkLimitError(InputError):
    """A search was stopped because the position makes it explode."""


class VerificationError(BoardpressError):
    """A game failed its checks, so nothing was printed."""

    def __init__(self, message: Message, problems: Sequence[Message] = ()) -> None:
        super().__init__(message, "game")
        self.problems = problems

    def text(self, lang: str = "en") -> str:
        return "\n".join([self.message.text(lang), *(f"- {p.text(lang)}" for p in self.problems)])


def unknown(what: str, name: object, valid: Iterable[str]) -> Message:
    """Say that `name` is no valid `what`, and offer the nearest name or else the choices."""
    choices = list(valid)
    shown = excerpt(name)
    subject = Message(f"unknown-{what}", name=shown)
    if nearest := get_close_matches(shown.lower(), choices, n=1, cutoff=0.5):
        return Message("did-you-mean", subject=subject, nearest=nearest[0])
    if not choices:
        return subject
    listed = ", ".join(choices[:16]) + (", …" if len(choices) > 16 else "")
    return Message("choose-from", subject=subject, choices=listed)


def excerpt(value: object) -> str:
    """A user's value, short and harmless enough to quote."""
    text = "".join(c if c.isprintable() else "?" for c in str(value)[:61])
    return text if len(text) <= 60 else text[:57] + "..."
