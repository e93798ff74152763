"""Where the wording and the templates live, in a wheel or in a checkout."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

_PACKAGE = Path(__file__).parent
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parents[1]

RULES_TEXT = _DATA / "rules_text"
TEMPLATES = _DATA / "templates"


@cache
def languages() -> tuple[str, ...]:
    """A language is a folder under rules_text/."""
    return tuple(sorted(path.parent.name for path in RULES_TEXT.glob("*/labels.toml")))


@cache
def wording(lang: str, name: str) -> dict[str, Any]:
    """The table rules_text/LANG/NAME.toml."""
    return tomllib.loads((RULES_TEXT / lang / f"{name}.toml").read_text(encoding="utf-8"))


class _Filler(Formatter):
    def __init__(self, decimal_mark: str) -> None:
        self._mark = decimal_mark

    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, float):
            return format(value, format_spec or ".10g").replace(".", self._mark)
        return format(value, format_spec)


def filled(text: str, facts: Mapping[str, object], lang: str) -> str:
    """Put facts into a label or a message, with the language's decimal mark."""
    return _Filler(wording(lang, "labels")["decimal"]).vformat(text, (), facts)
