"""On the web, no message shows an id, a flag, a file's key or another language."""

import html
import re
import string

import pytest
from flask import g

import boardpress
from boardpress import options
from boardpress.families import FAMILIES
from boardpress.messages import Message, entry
from boardpress.resources import wording
from boardpress.web.app import create_app
from boardpress.web.wording import NAME_A_KEY, said
from reading import IDS, LANGS

FILES = (
    "messages",
    "lesson",
    "shelf",
    "club",
    "invent",
    "investigate",
    "machine",
    "tournament",
    "pack",
    "names",
    "analysis",
    "laser",
    "play",
    "editor",
    "web",
    "app",
)
# Only the command line or Python says these.
ELSEWHERE = r"""wrote|verified|failed|unknown-(command|extension)|base-(cycle|too-deep)|wants-position
    |other-match|analysis\.(play\.left-out|playouts\.see|interrupted|proof\.more)|laser\.size-of-game
    |web\.(serving|port-taken|wrote-files)|names\.(no-file|column-without-list)
    |laser\.(preview-is-output|stale-stays)"""
# These are about a game file's text. They stand beside that text, and have to name what is written there.
IN_THE_TEXT = r"""unknown-key|wants-(flag|table|example)|key-|base-|pieces-per-player
    |lines-not-listed|family-fixed|example-|asymmetric"""
OPTIONS = [one for one in vars(options).values() if isinstance(one, options.Option)]
VALUES = {value for one in OPTIONS for value in one.values}
KEYS = {key.rpartition(".")[2] for family in FAMILIES.values() for key in family.rules.choices}
ENGLISH = (
    {word for one in OPTIONS for word in (one.name, *one.values)}
    | KEYS
    | {"game", "true", "false", "pack", "club"}
)
ALSO_IN = {"hu": {"program", "most"}, "de": {"lang"}}  # words of that language too


def leaks(text, lang):
    found = re.findall(r"--\w+|\b[a-z]+_[a-z]+\b|\[[a-z.]+\]|\w = \"|boardpress [a-z]+|\.toml", text)
    found += [
        id for id in IDS if re.search(rf"(?<![\w-]){id}(?![\w-])", text) and ("-" in id or f"({id}:" in text)
    ]
    words = set(re.findall(r"[^\W\d_]{3,}", text.replace("boxes.py", "")))
    return found + sorted(words & ENGLISH - ALSO_IN[lang] if lang != "en" else ())


def keys_of(table, prefix):
    for name, value in table.items():
        if isinstance(value, dict) and name not in ("said", "plain"):
            yield from keys_of(value, f"{prefix}{name}.")
        elif isinstance(value, str):
            yield prefix + name


def every_key():
    for file in FILES:
        yield from keys_of(wording("en", file), "" if file == "messages" else f"{file}.")
    for name in FAMILIES:
        yield from (f"{name}.{key}" for key, value in wording("en", name).items() if isinstance(value, str))


def facts_in(text):
    for _, name, spec, _ in string.Formatter().parse(text):
        fact = name.partition("=")[2] if name and name.startswith("--") else name
        yield from [fact] if fact and (fact == name or fact not in VALUES) else ()
        yield from facts_in(spec or "")


def made(key):
    """With a game where one is named, an id or a key where the code passes one, and else a number."""
    game = boardpress.load("nine-mens-morris")
    facts = {name: 5 for lang in LANGS for name in facts_in(entry(lang, key))}
    facts |= {name.partition("[")[0]: (5, 5, 5) for name in facts if "[" in name}
    special = {
        "game": game,
        "flag": options.KERF,
        "shape": "hex-rhombus",
        "task": "capture" if key.count(".") < 2 else 5,
        "file": "game.toml",
    }
    special |= {"name": "must_capture"} if key in NAME_A_KEY else {}
    special |= {"lang": "de", "detail": "Expected a value", "nearest": "half-hex"}
    return Message(key, **facts | {name: value for name, value in special.items() if name in facts})


@pytest.fixture(scope="module")
def app():
    return create_app()


@pytest.mark.parametrize("lang", LANGS)
def test_no_message_has_an_id_a_flag_a_key_or_a_foreign_word(app, lang):
    keys = [key for key in every_key() if not re.match(f"(lesson\\.)?({ELSEWHERE}|{IN_THE_TEXT})", key, re.X)]
    with app.test_request_context(f"/?lang={lang}"):
        app.preprocess_request()
        found = {key: leaks(said(made(key)), lang) for key in keys}
    assert len(keys) > 900
    assert {key: words for key, words in found.items() if words} == {}


def test_a_leak_is_noticed():
    assert leaks("Hagyd el: --piece pencil (mancala:31), nine-mens-morris, in_hand", "hu") == [
        "--piece", "in_hand", "mancala", "nine-mens-morris", "hand", "pencil", "piece",
    ]  # fmt: skip


AWKWARD = [
    "/game/reversi?piece=Kronenkorken",
    "/game/reversi?piece=30&paper=a9",
    "/game/reversi?piece=30",
    "/game/nim?only=rules&poster=1&per_page=4",
    "/game/nim?piece=pencil&counters=1",
    "/game/reversi/puzzles?task=jump",
    "/board/hex-rhombus?size=900",
    "/board/hex?size=3x4",
    "/game/seth/laser?holes=1&hole=90",
    "/pack?game=mancala&piece=31&booklet=1",
    "/pack?game=nine-mens-morris&age=4&pupils=4",
    "/pack?stations=50&age=4&pupils=4",
    "/pack?game=malum",
    "/lesson?pupils=4&game=nine-mens-morris&piece=pencil",
    "/lesson?pupils=28&age=3&piece=60",
    "/lesson?pupils=4&large_copies=5",
    "/free-work?age=3",
    "/club?age=4&weeks=30&piece=31",
    "/tournament?pupils=4&game=star-halma-3",
    "/tournament?pupils=4&game=nine-mens-morris&piece=pencil",
    "/editor?base=draughts&age=200",
    "/editor?base=draughts&rule_far_row_steps=false",
    "/editor?text=title+Ours",
]


def messages_of(page):
    found = re.findall(r'(?s)<(?:p|li) class="(?:error|notice|warning|bad)"[^>]*>(.*?)</(?:p|li)>', page)
    return [html.unescape(re.sub("<.*?>", "", one)).strip() for one in found if one.strip()]


@pytest.mark.parametrize("lang", ["hu", "de"])
@pytest.mark.parametrize("path", AWKWARD)
def test_what_an_awkward_request_is_told(app, path, lang):
    told = messages_of(app.test_client().get(f"{path}&lang={lang}", headers={"X-Live": "1"}).text)
    typed = re.findall(r"=(\w+)", path) if "task" in path else []
    assert told and [word for one in told for word in leaks(one, lang) if word not in typed] == []


def test_advice_names_the_control_and_brings_its_button(app):
    with app.test_request_context("/?lang=de"):
        app.preprocess_request()
        g.offered = [options.FLIP]
        words = said(Message("pack.turn-short", sheets=2))
        assert words.endswith("„Der Drucker wendet das Heft“: An der langen Kante.")
        assert [(one.field, one.value) for one in words.advice] == [("flip", "long")]
        assert (
            said(Message("options-clash", first=options.FLIP.set_to("long"), second=options.BOOKLET)).advice
            == []
        )
    assert Message("pack.turn-short", sheets=2).text("en").endswith("use --flip long.")
