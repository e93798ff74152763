"""What the words of a class list tell. They stand in rules_text/LANG/name_words.toml.

Words only support a judgement that rests on the list's structure: Kind and Herr are family names too.
"""

import re
from functools import cache
from typing import Any, NamedTuple

from boardpress.messages import folded
from boardpress.resources import languages, wording

NAME = frozenset({"name", "family", "given", "called"})
ADULT = frozenset({"parent", "staff"})
UNKNOWN = ""
NOT_TELLING = frozenset({UNKNOWN, "filler", "greeting"})


class _Vocabulary(NamedTuple):
    kinds: dict[str, str]
    patterns: re.Pattern[str]  # of the words with a *; each group is named after its kind
    given_names: frozenset[str]
    surnames: frozenset[str]
    particles: frozenset[str]


class Words(NamedTuple):
    """What is known of the words in one cell."""

    kinds: frozenset[str]  # with UNKNOWN if a word is of no kind; initials and numbers do not count
    telling: frozenset[str]  # the kinds of those words that could not be part of a name
    has_given_name: bool

    @property
    def is_label(self) -> bool:
        """Whether every word is known, as in "Name of pupil" or "Total 6"."""
        return bool(self.kinds - {"filler"}) and UNKNOWN not in self.kinds


def words_in(cell: str) -> Words:
    known = _vocabulary()
    words = [folded(word) for word in re.findall(r"[^\W\d_]{2,}", cell)]
    kinds = [_kind(word, known) for word in words]
    telling = (kind for word, kind in zip(words, kinds) if word not in known.surnames)
    return Words(frozenset(kinds), frozenset(telling) - NOT_TELLING, not known.given_names.isdisjoint(words))


def is_given_name(word: str) -> bool:
    return folded(word) in _vocabulary().given_names


def is_particle(word: str) -> bool:
    """Whether it is a particle, as "von" is in "Marie von Bülow", or "d'" in "d'Arc"."""
    return folded(re.split("['’-]", word)[0]) in _vocabulary().particles


def _kind(word: str, known: _Vocabulary) -> str:
    if word in known.kinds:
        return known.kinds[word]
    found = known.patterns.fullmatch(word)
    return str(found.lastgroup) if found else UNKNOWN


@cache
def _vocabulary() -> _Vocabulary:
    tables: list[dict[str, Any]] = [wording(lang, "name_words") for lang in languages()]
    listed = {
        kind: [
            ".*".join(map(folded, word.split("*")))
            for table in tables
            for word in table["kinds"][kind].split()
        ]
        for kind in tables[0]["kinds"]
    }
    patterns = {kind: "|".join(word for word in words if "*" in word) for kind, words in listed.items()}
    return _Vocabulary(
        {word: kind for kind, words in listed.items() for word in words},
        re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in patterns.items() if pattern)),
        *(
            frozenset(folded(word) for table in tables for word in table[key].split())
            for key in ("given-names", "surnames", "particles")
        ),
    )
