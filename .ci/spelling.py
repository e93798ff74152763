"""Spell-check each language's wording with hunspell. Names go in rules_text/LANG/words.txt."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from boardpress.resources import RULES_TEXT, languages, wording

DOCS = Path(__file__).parents[1] / "docs"
# Placeholders, code, flags, keys and site names are no words of the language.
NOT_WORDS = r'--\S+|\{[^}]*\}|`[^`]*`|"[a-z-]+"|\[\w*\]|\w+_\w+|\S*\d\S*|\bjatektan\.hu|\]\([^)]*\)'


def strings(value: object) -> Iterator[str]:
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from strings(inner)
    else:
        yield str(value)


def forms(text: str) -> Iterator[str]:
    """With the first and with the second form of each choice."""
    text = re.sub(r"\{[\w\[\]]+(:[^|{}]*)?\}|\*\*", lambda found: "" if found[0] == "**" else " 0 ", text)
    return (re.sub(r"\{\w+:([^|]*)\|([^}]*)\}", form, text) for form in (r"\1", r"\2"))


def texts(lang: str) -> Iterator[str]:
    for path in (RULES_TEXT / lang).glob("*.toml"):
        if path.stem == "name_words":  # it holds names and patterns, and is never printed
            continue
        yield from (form for text in strings(wording(lang, path.stem)) for form in forms(text))
    yield from (path.read_text("utf-8") for path in DOCS.rglob(f"*.{lang}.md"))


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
