"""Spell-check each language's wording with hunspell. Names go in rules_text/LANG/words.txt."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from boardpress.games.loader import catalogue
from boardpress.resources import RULES_TEXT, languages, wording
from boardpress.text.rules import rule_text

DOCS = Path(__file__).parents[1] / "docs"
# Placeholders, code, flags, keys and site names are no words of the language.
NOT_WORDS = r'--\S+|\{[^}]*\}|`[^`]*`|"[a-z-]+"|\[\w*\]|\w+_\w+|\S*\d\S*|\bjatektan\.hu|\]\([^)]*\)'


def strings(value: object) -> Iterator[str]:
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from strings(inner)
    else:
        yield str(value)


def texts(lang: str) -> Iterator[str]:
    for path in (RULES_TEXT / lang).glob("*.toml"):
        yield from strings(wording(lang, path.stem))
    for path in (RULES_TEXT / lang).glob("*.md"):  # the sentences of options that no catalogue game uses
        yield re.sub(r"\{[{%#].*?[}%#]\}|^[%#].*", " ", path.read_text("utf-8"), flags=re.M)
    for game in catalogue():
        for points in (False, True):
            yield from (item.text for section in rule_text(game, lang, points).values() for item in section)
    yield from (path.read_text("utf-8") for path in DOCS.glob(f"*.{lang}.md"))


def misspelt(lang: str) -> list[str]:
    known = (RULES_TEXT / lang / "words.txt").read_text("utf-8").split()
    found = subprocess.run(
        ["hunspell", "-l", "-i", "utf-8", "-d", wording(lang, "labels")["dictionary"]],
        input=re.sub(NOT_WORDS, " ", "\n".join(texts(lang))),
        env={**os.environ, "LC_ALL": "C.UTF-8"},
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    return sorted({word.strip(".-") for word in found.stdout.split()} - {"", *known})


if __name__ == "__main__":
    wrong = {lang: words for lang in languages() if (words := misspelt(lang))}
    for lang, words in wrong.items():
        print(f"{lang}: {' '.join(words)}")
    sys.exit(bool(wrong))
