"""Turning the quotes that an editor curled back into TOML's, around strings only.

A quote's shape says little: “ opens in English and closes in German. So a string ends at the first quote
that no quotation inside it has claimed, and after which TOML can go on.
"""

import re
from typing import NamedTuple

DOUBLE = '"“”„‟«»″＂〝〞〟「」'
SINGLE = "'‘’‚‛‹›′＇"
QUOTES = DOUBLE + SINGLE
GUILLEMETS = "«»‹›"
ONLY_OPENING = "„‚‟‛〝「"
# French puts spaces beside each guillemet, even between the three of a triple.
TRIPLES = {DOUBLE: rf"(?:[{DOUBLE}]{{3,5}}|[«»](?: {{0,2}}[{DOUBLE}]){{2}})", SINGLE: rf"[{SINGLE}]{{3,5}}"}
OPENING = re.compile(rf"[{DOUBLE}]{{3}}|[{SINGLE}]{{3}}|[«»](?: {{0,2}}[«»]){{2}}|[{QUOTES}]")
REOPENING = re.compile(rf"= *+(?:{TRIPLES[DOUBLE]}|{TRIPLES[SINGLE]})")
STRAIGHT = re.compile(
    r'"""(?s:\\.|[^\\])*?"{3,5}|"(?!"")(?:\\.|[^"\\\n])*+"' r"|'''(?s:.)*?'{3,5}|'(?!'')[^'\n]*+'"
)
MARK = re.compile(rf"#.*|[\n=,\[\]{{}}{QUOTES}]")
# What may follow a string, by where it stands.
AFTER_KEY = re.compile(r" *+[=.\]]")
AFTER_VALUE = {
    "": re.compile(r" *+(?:#|$)", re.M),
    "[": re.compile(rf" *+(?:[#\]]|$|, *+(?:[#\[\]{{{QUOTES}]|$|\w++ *+[,\]]))", re.M),
    "{": re.compile(rf" *+(?:}}|, *+[\w.{QUOTES}-]++ *+=)"),
}


class String(NamedTuple):
    straight: str
    end: int


def straightened(text: str) -> str:
    """The text with straight quotes around its strings.

    Every line keeps its number. From a string with no clear end on, the text is left for the parser to
    refuse.
    """
    parts, done, at, previous = [], 0, 0, "\n"
    brackets = [""]
    while found := MARK.search(text, at):
        mark, at = found[0], found.end()
        if mark in QUOTES:
            is_value = previous == "=" or brackets[-1] == "["
            string = _string(text, found.start(), AFTER_VALUE[brackets[-1]] if is_value else AFTER_KEY)
            if not string:
                break
            parts += [text[done : found.start()], string.straight]
            done = at = string.end
        elif mark in "[{":
            brackets.append(mark)
        elif mark in "]}" and brackets[-1]:
            brackets.pop()
        previous = mark
    return "".join(parts) + text[done:]


def opens_triple(text: str) -> bool:
    return bool((found := OPENING.match(text)) and len(found[0]) > 1)


def _string(text: str, start: int, after: re.Pattern[str]) -> String | None:
    opening = OPENING.match(text, start)
    assert opening
    family = DOUBLE if text[start] in DOUBLE else SINGLE
    triple = len(opening[0]) > 1
    closing = (_closing_triple if triple else _closing_quote)(opening, family, after)
    straight = STRAIGHT.match(text, start)
    if straight and after.match(text, straight.end()):
        # A straight triple whose own end is curled would swallow all up to the next one.
        swallows = triple and closing and REOPENING.search(text, closing[1], straight.end())
        if not swallows:
            return String(straight[0], straight.end())
    if not closing:
        return None
    content = text[opening.end() : closing[0]]
    if text[start] in GUILLEMETS or text[closing[0]] in GUILLEMETS:
        content = content.strip(" ")
    quote = '"""' if triple else '"'
    return String(quote + _escaped(content, family) + quote, closing[1])


def _closing_triple(opening: re.Match[str], family: str, after: re.Pattern[str]) -> tuple[int, int] | None:
    """Where a triple-quoted string ends. Of four or five quotes in a row, the first ones are content."""
    text = opening.string
    pattern = re.compile(f"{TRIPLES[family]}(?={after.pattern})", re.M)
    if not (found := pattern.search(text, opening.end())):
        return None
    return found.start() if " " in found[0] else found.end() - 3, found.end()


def _closing_quote(opening: re.Match[str], family: str, after: re.Pattern[str]) -> tuple[int, int] | None:
    text, depth, closed_early = opening.string, 0, False
    escape = r"\\.|" if family == DOUBLE else ""
    for found in re.compile(rf"{escape}[\n{family}]").finditer(text, opening.end()):
        if found[0] == "\n":
            break
        if found[0] not in family:
            continue
        if not depth and after.match(text, found.end()):
            return found.span()
        step = _nesting(text, found.start(), opening)
        if step > 0 and closed_early:  # “one” “two” is a forgotten comma, not one text
            break
        closed_early |= depth + step < 0
        depth = max(depth + step, 0)
    return None


def _nesting(text: str, at: int, opening: re.Match[str]) -> int:
    """1 where a quotation inside a string begins, -1 where one ends, 0 for an apostrophe."""
    before, quote, after = text[at - 1], text[at], text[at + 1 : at + 2] or "\n"
    french = quote in "«‹" and (quote == opening[0] or before == after == " ")
    if quote in ONLY_OPENING or french:
        return 1
    if before.isalnum():
        return 0 if after.isalnum() else -1
    if quote == "’" != opening[0] and after.isalnum():  # the ’90s
        return 0
    begins_word = at == opening.end() or (before in " ([" and after not in ",]}")
    return 1 if after.isalnum() or (begins_word and not after.isspace()) else -1


def _escaped(content: str, family: str) -> str:
    """Escapes the content for double quotes. Between single ones, as in TOML, a backslash was literal."""
    if family == SINGLE:
        return re.sub(r'["\\]', r"\\\g<0>", content)
    return re.sub(rf'\\([{DOUBLE[1:]}])|\\.|"', _mended_escape, content)


def _mended_escape(found: re.Match[str]) -> str:
    """A straight quote needs a backslash, and one that was curled must lose it."""
    return '\\"' if found[0] == '"' else found[1] or found[0]
