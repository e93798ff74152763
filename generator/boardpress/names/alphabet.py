"""Names in the order of a language's alphabet."""

import re
import unicodedata
from collections.abc import Callable

from boardpress.messages import entry

DOUBLE_ACUTE, DIAERESIS = "\u030b", "\u0308"  # Hungarian ő and ű are the long forms of ö and ü


def alphabetical(lang: str) -> Callable[[str], tuple[list[int], str]]:
    """A key for sorting, word by word. Accents that make no letter of their own only break ties."""
    letters = _decomposed(entry(lang, "tournament.alphabet")).split()
    ranks = {letter: rank for rank, letter in enumerate((" ", *letters))}
    longest_first = "|".join(sorted(letters, key=len, reverse=True))
    pattern = re.compile(rf"{longest_first}|[\w ]")
    doubled = {one[0] + one: one * 2 for one in letters if len(one) > 1 and one.isascii()}  # ssz is sz twice

    def key(name: str) -> tuple[list[int], str]:
        text = _decomposed(name).replace(DOUBLE_ACUTE, DIAERESIS).replace("-", " ")
        for short, full in doubled.items():
            text = text.replace(short, full)
        found = pattern.findall(text)
        return [ranks[one] if one in ranks else len(ranks) + ord(one) for one in found], _decomposed(name)

    return key


def _decomposed(text: str) -> str:
    """Lower case with the accents split off. A stroke is dropped, since readers take it for an accent."""
    return unicodedata.normalize("NFD", text.casefold()).translate(str.maketrans("łøđı", "lodi"))
