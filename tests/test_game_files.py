"""Users' game files: what they can change, how they may be saved, and how they are refused."""

import contextlib
import json
import tomllib
import unicodedata
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import boardpress
from boardpress.games.entry import READERS
from boardpress.games.loader import load_text
from boardpress.rules.notation import parse_placement
from boardpress.text.game_file import Draft
from boardpress.text.rules import RuleText
from reading import IDS, LANGS, ROOT, assert_clean, pages, text

DIAGRAM = ". b . b . b\nb . b . b .\n. . . . . .\n. . . . . .\n. w . w . w\nw . w . w .\n"
CLEAN = (
    'base = "draughts"\ntitle = "Őrült dáma, gyűrűvel"\npieces = 6\n'
    f'start = """\n{DIAGRAM}"""\n\n[rules]\nchains = false\n'
)


def written(content, name="my.toml"):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return name


def game_text(base, rows, pieces, more=""):
    return f'base = "{base}"\npieces = {pieces}\nstart = "{rows}"\n{more}'


@pytest.mark.parametrize("path", sorted((ROOT / "examples").glob("*.toml")), ids=lambda path: path.stem)
@pytest.mark.slow
def test_the_examples_work_with_every_command(cli, path):
    assert cli("verify", path, "--playouts", 4, "--json").value[0]["ok"]
    assert cli("perft", path, 1, "--json").value == len(cli("moves", path, "--json").value)
    for command in (["sheet", "--lang", "de"], ["puzzles", "--count", 1], ["pack", "--pupils", 4]):
        for page in pages(Path(cli(*command, path, "--json").value["files"][0])):
            assert_clean(page)
    assert Path(cli("laser", path, "--json").value["files"][0]).exists()


def test_a_format_1_file_opens_whole():
    """This file uses every key of format 1. It must never be edited: users have files like it."""
    game = boardpress.load(ROOT / "tests/format-1.toml")
    assert game.format(game.start) == "BB.BB/.B.B./..#../.W.W./WW.W. B"
    assert (game.title("hu"), game.title("de"), game.notes("hu")) == (
        "Kis Seth",
        "Kleines Seth",
        ("Első sor.", "Második sor."),
    )
    assert (game.entry.author, game.entry.inventor, game.entry.age, game.entry.minutes) == (
        "4.a",
        "Nobody, 2000",
        7,
        12,
    )
    assert boardpress.legal_moves(game, "...../...../B.#../W..../..... W") == ["a2-a1", "a2-b2", "a2xa4"]
    assert boardpress.verify_games(game)[0]["ok"]


@pytest.mark.parametrize(
    ("id", "topics"), tomllib.loads((ROOT / "tests/format-1-examples.toml").read_text("utf-8")).items()
)
def test_every_topic_of_format_1_still_gets_its_picture(id, topics):
    lines = (f"{topic} = {json.dumps(example)}" for topic, example in topics.items())
    game = load_text("\n".join([f'base = "{id}"', "[examples]", *lines]))
    assert boardpress.make_sheet(game, only="rules").notices() == []
    said = RuleText(game, "en")
    pictured = {card.proof.claim.key: card.proof.witness for card in said.cards}
    for topic, example in topics.items():
        if example:
            assert pictured[topic].shown.before == parse_placement(game.rules, example[0])


def test_a_dropped_picture_leaves_its_rule_and_an_unused_one_is_mentioned():
    game = load_text('base = "draughts"\n[examples]\nchain = false\nstride = ["w:c3 b:h8 W", "c3-b4"]')
    printout = boardpress.make_sheet(game, lang="en", only="rules")
    assert "Jump on" in text(*pages(printout))
    whole = boardpress.make_sheet("draughts", lang="en", only="rules")
    assert printout.svg().count(b'class="diagram"') == whole.svg().count(b'class="diagram"') - 1
    assert printout.notices() == ["No card of this game shows “stride”, so that example is left out."]


@pytest.mark.parametrize("id", IDS)
def test_a_new_file_is_its_base_with_every_option_explained(cli, id):
    base = boardpress.load(id)
    for lang in LANGS:
        cli("new", f"{lang}.toml", "--base", id.upper(), "--lang", lang)
        game, content = boardpress.load(f"{lang}.toml"), Path(f"{lang}.toml").read_text("utf-8").splitlines()
        assert (game.start, game.rules.options) == (base.start, base.rules.options)
        assert RuleText(game, lang).stated == RuleText(base, lang).stated
        explained = {line.split(" = ")[0] for above, line in pairwise(content) if above.startswith("# ")}
        # A part that the game lacks stands in a comment, and one side's parts are those of both.
        assert {key.rpartition(".")[2] for key in base.rules.choices} <= {
            key.removeprefix("# ") for key in explained
        }
    report = boardpress.verify_games(game, playouts=1)[0]
    assert (report["problems"], report["warnings"]) == ([], [])


def test_new_never_overwrites(cli):
    assert "already exists" in cli("new", written("mine"), "--base", "draughts", status=2).stderr
    assert Path("my.toml").read_text("utf-8") == "mine"


@pytest.mark.parametrize(("lang", "title"), [("hu", "Fürge őz"), ("de", "Fürge õz")])
@pytest.mark.parametrize("job", ["sheet", "puzzles", "pack", "lesson --pupils 4", "tournament --pupils 4"])
def test_a_windows_file_is_read_in_the_code_page_of_the_pages(cli, job, lang, title):
    Path("my.toml").write_bytes('base = "hexapawn"\ntitle = "Fürge őz"'.encode("cp1250"))
    cli(*job.split(), "my.toml", "--lang", lang, "-o", "my.pdf")
    assert title in text(*pages(Path("my.pdf").read_bytes()))


SAVED = {
    "bom": lambda t: t.encode("utf-8-sig"),
    "utf-16": lambda t: t.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be without bom": lambda t: t.encode("utf-16-be"),
    "utf-32": lambda t: t.encode("utf-32"),
    "windows": lambda t: t.encode("cp1250"),
    "crlf": lambda t: t.replace("\n", "\r\n"),
    "cr": lambda t: t.replace("\n", "\r"),
    "decomposed": lambda t: unicodedata.normalize("NFD", t),
    "tabs": lambda t: t.replace(" ", "\t"),
    "no-break spaces": lambda t: t.replace(" ", "\u00a0"),
    "trailing spaces": lambda t: t.replace("\n", "  \n"),
    "blank lines": lambda t: t.replace(DIAGRAM, f"\n\n{DIAGRAM}\n"),
    "indented": lambda t: t.replace("\n", "\n    "),
    "unspaced": lambda t: t.replace(DIAGRAM, DIAGRAM.replace(" ", "")),
    "ellipsis": lambda t: t.replace(DIAGRAM, DIAGRAM.replace(" ", "").replace("...", "…")),
    "quoted number": lambda t: t.replace("= 6", '= "6"'),
    "capital False": lambda t: t.replace("false", "False"),
    "letter case": lambda t: t.replace('base = "draughts"', 'Base = "DRAUGHTS"').replace(
        "[rules]\nc", "[Rules]\nC"
    ),
}


@pytest.mark.parametrize("way", SAVED)
def test_however_it_was_saved_the_sheet_is_the_same(cli, way):
    assert (
        boardpress.make_sheet(written(SAVED[way](CLEAN))).pdf()
        == boardpress.make_sheet(load_text(CLEAN)).pdf()
    )


@pytest.mark.parametrize("quotes", ['"""', "'''"])
def test_a_note_that_looks_like_a_setting_stays_as_typed(quotes):
    note = "Pass = True # Always"
    file = f'base = "draughts" # {quotes}\nnotes = {quotes}\n{note}\n{quotes}\n[rules]\nchains = False'
    game = load_text(file)
    assert game.rules.options["chains"] is False
    assert note in text(*pages(boardpress.make_sheet(game, only="rules").pdf()))


@pytest.mark.parametrize(
    ("content", "parts"),
    [
        (b'base = "seth"\ntitle = "Gr\x81n"', ["my.toml", "save as UTF-8"]),
        (CLEAN.encode().decode("cp1252", "ignore"), ["line 2", "wrong encoding"]),
        (CLEAN.replace('"draughts"', "„draughts"), ["line 1", "do not pair up"]),
        (CLEAN.replace('"""', "“””", 1).replace('"""', ""), ["line 4", "never closed"]),
        (CLEAN.replace('"""\n\n', "\n"), ["line 4", "never closed"]),
        (b"PK\x03\x04 a docx", ["Word"]),
        (CLEAN.replace("pieces", "peices"), ["line 3", "“pieces”?"]),
        (CLEAN.replace("chains", "chain"), ["line 14", "“chains”?"]),
        (CLEAN.replace("draughts", "draugts"), ["line 1", "“draughts”?"]),
        (CLEAN.replace("= 6", "= six"), ["my.toml, line 3"]),
        (CLEAN.replace("false", '"no"'), ["line 14", "true or false"]),
        (CLEAN + "age = 7", ["line 15", "top of the file"]),
        (CLEAN.replace("[rules]", ""), ["under the line [rules]"]),
        ("Pieces = 5\n" + CLEAN, ["twice"]),
        (CLEAN.replace("b . b . b .\n", "b . b . b\n"), ["line 6", "Row 2 has 5"]),
        (CLEAN.replace(". w . w . w", ". w . x . w"), ["line 9", "“x”"]),
        (CLEAN.replace("Őrült", "中"), ["my.toml, line 2", "title", "U+4E2D"]),
        ("format = 2\n" + CLEAN, ["Update Boardpress"]),
        ("", ['base = "draughts"']),
        (CLEAN + "#" * 65536, ["64 KB"]),
        (game_text("reversi", "/".join(["." * 27] * 4), 0), ["26 x 26"]),
        (game_text("seth", "B.B/.../W.W", 2), ["c7", "dark_house"]),
        ('base = "my.toml"', ["cycle"]),
    ],
    ids=lambda value: value[-1] if isinstance(value, list) else "",
)
def test_a_file_that_cannot_be_read_names_the_cause(cli, content, parts):
    message = cli("sheet", written(content), "-o", "out.pdf", status=2).stderr
    assert all(part in message for part in parts), message
    assert not Path("out.pdf").exists()


def test_a_file_can_build_on_another_file(cli):
    cli("new", "sub/child.toml", "--base", written(CLEAN))
    game = boardpress.load("sub/child.toml")
    assert (len(game.board.sites), game.rules.options["chains"]) == (36, False)


KINGS_EVERYWHERE = "/".join(
    "".join("b" if y % 2 == 0 and x % 2 and 0 < x < 25 and y else "." for x in range(26)) for y in range(25)
)


@pytest.mark.parametrize(
    ("content", "part"),
    [
        (CLEAN.replace("w . w . w .", ". w w . w ."), "on b1 stands on a cell that is not in play"),
        (
            CLEAN.replace("w . w . w .", ". . w . w ."),
            "Light has 5 pieces in the start diagram, but `pieces` says 6",
        ),
        (game_text("mini-hex", "BW./BW./B..", "[2, 3]"), "Dark has already won"),
        (game_text("reversi", "W.../..../..../...B", 1), "already over"),
        (game_text("draughts", "..../..b./.b../w...", "[1, 2]"), "Light is to begin, but has no first move"),
        (
            game_text("vilbergen", "W.#../..#../..#.B", 1, "[rules]\nin_hand = 0\n[sites]\nwinning = []"),
            "never ends",
        ),
        (game_text("halma", "1.#../..#../..#.2", 1), "never ends"),
        (game_text("draughts", "..../..../..../....", 0), "no piece on the board"),
        ('base = "lahti"\nrules.in_hand = 6', "12 pieces are to be placed on 12 free sites"),
        ('base = "halma"\nsites.goal_1 = "a1 b1"', "a goal of only 2 sites"),
        ('base = "seth"\nsites.dark_house = []', "Only one side has a house"),
        (game_text("draughts", KINGS_EVERYWHERE + "/W" + "." * 25, "[1, 144]"), "more than 20000 chains"),
        (
            game_text(
                "snake",
                "/".join("." * n for n in range(1, 27)),
                0,
                "[rules]\nown_pieces = 200\nneutral_pieces = 0",
            ),
            "longest snake",
        ),
    ],
    ids=lambda value: value[:30] if "=" not in value else "",
)
def test_an_unplayable_game_fails_and_is_not_printed(cli, content, part):
    assert part in cli("verify", written(content), status=1).stdout
    assert part in cli("sheet", "my.toml", status=1).stderr
    assert not Path("output").exists()


def test_a_handicap_is_only_a_warning(cli):
    content = game_text("draughts", ".b.b../....../....../w.w.w./.w.w.w/w.w.w.", "[9, 2]")
    (report,) = cli("verify", written(content), "--json").value
    assert report["ok"]
    assert all(part in " ".join(report["warnings"]) for part in ("lopsided", "Light won"))
    assert "egyenlőtlen" in cli("verify", "my.toml", "--lang", "hu").stdout


def test_the_sheet_follows_the_file():
    game = load_text('first = "dark"\nauthor = "4.a"\nnotes = "<img src=x> {{ 7*7 }} **R&D**"\n' + CLEAN)
    printout = boardpress.make_sheet(game, lang="en")
    printed = text(*pages(printout))
    for part in (
        "Őrült dáma, gyűrűvel",
        "Dark begins",
        "× 6",
        "only one",
        "Invented by 4.a",
        "<img src=x> {{ 7*7 }} **R&D**",
    ):
        assert part in printed
    assert b"&lt;img src=x&gt; {{ 7*7 }}" in printout.svg(1)
    assert printout.notices() == []


@st.composite
def damaged(draw, original):
    start = draw(st.integers(0, len(original)))
    junk = draw(st.text(max_size=6) | st.text('WBNwb12360.#/,- "[]={}\n', max_size=6))
    return original[:start] + junk + original[start + draw(st.integers(0, 4)) :]


VALUES = [
    "0",
    "-1",
    "999",
    "true",
    '""',
    '"x"',
    '"c1"',
    "[]",
    "[1, 2]",
    '["a", "b"]',
    "{}",
    "{ a = 1 }",
    "1.5",
    "2020-01-01",
]
KEYS = [*READERS, "base", "format", "title.hu", "examples.step", "examples.not_x"]
KEYS += ["rules.in_hand", "rules.steps", "sites.winning", "sites.goal_1"]


@settings(max_examples=400)
@given(st.data(), st.sampled_from(IDS))
def test_any_game_text_gives_a_game_or_our_own_error(data, id):
    original = "\n".join(
        line for line in Draft.like(boardpress.load(id), "en").text("en").split("\n") if line[:1] != "#"
    )
    settings_ = st.dictionaries(st.sampled_from(KEYS), st.sampled_from(VALUES), max_size=2)
    odd = settings_.map(
        lambda found: "\n".join(f"{k} = {v}" for k, v in {"base": f'"{id}"', **found}.items())
    )
    with contextlib.suppress(boardpress.InputError):
        game = load_text(data.draw(st.text() | damaged(original) | odd))
        assert boardpress.verify_games(game, playouts=0)[0]["game"] == "game"


@settings(max_examples=400)
@given(st.data(), st.sampled_from(IDS))
def test_any_position_text_gives_a_position_or_our_own_error(data, id):
    game = boardpress.load(id)
    with contextlib.suppress(boardpress.InputError):
        position = game.parse(data.draw(st.text() | damaged(game.format(game.start))))
        assert game.parse(game.format(position)) == position
        assert bool(game.moves(position)) == (game.outcome(position) is None)


def test_a_game_too_large_to_play_out_is_printed_with_a_warning():
    rows = ["B" + "." * 24 + "W", *["." * 26] * 24, "W" + "." * 24 + "B"]
    (report,) = boardpress.verify_games(load_text(game_text("ataxx", "/".join(rows), 2)))
    assert (report["ok"], report["unfinished"], report["draws"]) == (True, 1, 0)
    assert "work limit" in report["warnings"][0]


@pytest.mark.parametrize(("first", "second"), [("fr", "it"), ("it", "fr")])
def test_the_first_unknown_language_is_the_one_refused(first, second):
    with pytest.raises(boardpress.InputError) as refusal:
        load_text(f'base = "nim"\ntitle.{first} = "A"\ntitle.{second} = "B"')
    assert refusal.value.field == first
