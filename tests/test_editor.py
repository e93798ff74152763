"""The editor's routes, and its changes to a game file."""

import codecs
import html
import json
import re
import tomllib
from base64 import b64encode
from html.parser import HTMLParser

import pytest

import boardpress
from boardpress.families import FAMILIES
from boardpress.games.loader import load_text
from boardpress.web.editor import edits, fields
from boardpress.web.editor.parsing import parse_file
from boardpress.web.forms import PROGRESS
from reading import IDS, LANGS, ROOT, pages, text
from test_web import SOME_QUICK, error_beside

FILES = [*ROOT.glob("examples/*.toml"), *ROOT.glob("tests/format-1*.toml"), *ROOT.glob("tests/faults/*.toml")]
GEESE = (ROOT / "examples/geese-go-home.toml").read_text("utf-8")


class Shown(HTMLParser):
    """What a page of the editor holds."""

    def __init__(self, response):
        super().__init__()
        self.tags = []
        self.feed(response.text)
        self.text = html.unescape(
            re.search(r'<textarea id="text".*?>\n(.*?)</textarea>', response.text, re.S)[1]
        )
        self.by_id = {tag["id"]: tag for tag in self.tags if "id" in tag}
        self.sites = {tag["data-site"]: tag for tag in self.tags if "data-site" in tag}

    def handle_starttag(self, tag, attributes):
        self.tags.append(dict(attributes))


def after(client, text, *steps, **more):
    return client.post("/editor/edit", data={"text": text, "edits": json.dumps(steps), "ui": "en", **more})


def changed(text, *steps):
    for step in steps:
        text = edits.edited(text, step, "en").text
    return text


def start_of(text):
    game = parse_file(text).game
    return game.format(game.start).split()[0]


def like(id):
    return edits.begun(id, "en")


def offered(text):
    parsed = parse_file(text)
    groups = fields.rule_fields(parsed, parsed.game, "en").values()
    return {field.key.removeprefix("rules."): set(field.values or ()) for group in groups for field in group}


@pytest.mark.parametrize("id", SOME_QUICK)
def test_every_game_can_be_begun_with(client, id):
    response = client.get(f"/editor/game.toml?base={id}&lang={LANGS[len(id) % 3]}")
    assert load_text(response.text).start == boardpress.load(id).start


@pytest.mark.parametrize(
    ("path", "field", "part", "kept"),
    [
        ("/editor?base=lahti&rule_in_hand=many", "rule_in_hand", "whole number", "many"),
        ("/editor?base=seth&site_winning=z9", "site_winning", "z9", "z9"),
        ("/editor?base=reversi&size=20", "size", "256", "reversi"),
        ("/editor/sheet.pdf?start=w.b/.x./...&title=Mine", "start", "“x”", "Mine"),
        ("/editor/sheet.pdf?pieces=11", "start", "counts 11", "11"),
    ],
)
def test_a_bad_value_gets_a_message_beside_its_field(client, path, field, part, kept):
    response = client.get(f"{path}&ui=en")
    assert 400 <= response.status_code < 500
    assert part in error_beside(response, field)
    assert f'value="{kept}"' in response.text or kept in Shown(response).text


def test_pasted_text_is_checked_printed_and_capped(client):
    content = 'base = "lahti"\r\ntitle = "Győri"'
    assert "The game can be played" in client.post("/editor", data={"text": content, "lang": "en"}).text
    assert (
        client.post("/editor/sheet.pdf", data={"text": content, "lang": "hu"}).data
        == boardpress.make_sheet(load_text(content)).pdf()
    )
    assert "Line 2" in error_beside(
        client.post("/editor", data={"text": "base = 'seth'\noops", "lang": "en"}), "text"
    )
    assert "64 KB" in error_beside(client.post("/editor", data={"text": "a" * 70_000, "lang": "en"}), "text")
    assert client.post("/editor", data={"text": "a" * 300_000}).status_code == 413


def test_users_text_stays_text(client):
    title = '<script>x</script> "ő" {{ 7*7 }}'
    query = {"base": "lahti", "title": title + "\r\nX-Added: 1", "notes": "</textarea>" + title}
    shown = client.get("/editor", query_string=query)
    assert shown.status_code == 200
    assert "<script>x" not in shown.text
    sheet = client.get("/editor/sheet.pdf", query_string=query)
    assert title in text(*pages(sheet.data))
    assert re.fullmatch(r'attachment; filename="[a-z0-9-]+\.pdf"', sheet.headers["Content-Disposition"])
    assert (
        load_text(client.get("/editor/game.toml", query_string=query).text).title() == f"{title} X-Added: 1"
    )


@pytest.mark.parametrize("path", sorted(FILES), ids=lambda path: path.name)
def test_a_file_comes_back_whole(client, path):
    data = path.read_bytes()
    original = b64encode(data).decode()
    shown = Shown(after(client, "", ["open", path.name, ""], original=original))
    assert shown.sites or path.stem == "format-1-examples"  # which is no game
    assert client.post("/editor/game.toml", data={"text": shown.text, "original": original}).data == data
    aged = changed(shown.text, ["set", "age", "42"])
    assert tomllib.loads(aged) == tomllib.loads(shown.text) | {"age": 42}

    def other_lines(text):
        return [line for line in text.split("\n") if line and not line.startswith("age =")]

    assert other_lines(aged) == other_lines(shown.text)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_windows_file_keeps_its_bytes_or_its_line_ends(client, encoding):
    data = GEESE.replace("\n", "\r\n").encode(encoding)
    original = b64encode(data).decode()
    text = Shown(after(client, "", ["open", "a.toml", ""], original=original)).text
    assert client.post("/editor/game.toml", data={"text": text, "original": original}).data == data
    text = changed(text, ["set", "minutes", "9"])
    saved = client.post("/editor/game.toml", data={"text": text, "original": original}).data
    assert saved.removeprefix(codecs.BOM_UTF8) == GEESE.replace("= 5", "= 9").replace("\n", "\r\n").encode()


def test_edits_change_their_own_lines_alone():
    text = changed(
        GEESE,
        ["set", "title.de", "Heimweg"],
        ["set", "rules.dark.step", "forward"],
        ["place", "W", "c2"],
        ["goal", "rules.light.win_reach", "b5"],
    )
    assert [new for old, new in zip(GEESE.split("\n"), text.split("\n"), strict=True) if old != new] == [
        'title.de = "Heimweg"',
        "pieces = [6, 2]",
        ". . W . .",
        'win_reach = ["b5", "c5"]',
        'step = "forward"',
    ]


@pytest.mark.parametrize(
    "rules",
    [
        "",
        "rules = { step = 'all' } # mine",
        "rules.step = 'all' # mine\nage = 5",
        "[Rules]\nStep = 'all' # mine",
        "[rules.dark]\nstep = 'all' # mine\n[examples]",
        "[rules.dark]\nstep = 'all'\n[examples] # mine\n[rules]\nhop = 'all'",
    ],
)
def test_any_layout_takes_an_edit(rules):
    steps = (["set", "rules.light.slide", "row"], ["set", "rules.step", "forward"], ["set", "author", "2b"])
    text = changed(f'base = "hexapawn"\n{rules}', *steps, ["set", "rules.take", ""])
    game = parse_file(text).game
    said = [game.rules.options[key] for key in ("light.slide", "step", "take")]
    assert (said, game.entry.author) == (["row", "forward", "none"], "2b")
    assert text.count("# mine") == rules.count("# mine")


def test_a_broken_file_opens_as_text_and_can_be_saved(client):
    broken = GEESE.replace("age = 6", "age = = 6")
    response = after(client, broken, ["place", "W", "c3"])
    assert "Line 8" in error_beside(response, "text")
    assert (Shown(response).text, Shown(response).sites) == (broken, {})
    assert client.post("/editor/game.toml", data={"text": broken}).text == broken


def test_a_wrong_value_stays_in_its_field_and_the_board_stays_too(client):
    response = after(client, GEESE, ["set", "age", "six"], ["place", "B", "c3"])
    shown = Shown(response)
    assert "whole number" in error_beside(response, "age")
    assert (shown.by_id["age"]["value"], shown.sites["c3"]["data-symbol"]) == ("six", "B")


def test_a_chats_answer_is_tidied_only_after_asking():
    change = edits.edited("Here:\n```\nbase = “seth”\n```", ["set", "age", "9"], "en")
    assert change.losses
    assert tomllib.loads(change.text) == {"base": "seth", "age": 9}


@pytest.mark.parametrize(
    ("base", "step", "site"),
    [
        ("draughts", ["place", "w", "a4"], "a4"),
        ("hexapawn", ["goal", "rules.light.win_reach", "b1"], "b1"),
        ("nine-mens-morris", ["place", ".", "b7"], None),  # it lies on a line
        ("nine-mens-morris", ["place", ".", "d4"], "d4"),
    ],
)
def test_the_site_that_an_error_names_is_marked(client, base, step, site):
    sites = Shown(after(client, like(base), step)).sites
    assert [name for name, tag in sites.items() if "faulty" in tag["class"]] == ([site] if site else [])


@pytest.mark.parametrize(
    ("base", "step", "start", "asks"),
    [
        ("hexapawn", ["resize", "", "4x5"], "BBB./..../..../..../WWW.", False),
        ("hexapawn", ["resize", "", "2x3"], "BB/../WW", True),
        ("seth", ["reshape", "", "hex"], "B.BB/BBBBB/....../......./....../WWWWW/W.WW", True),
        ("reversi", ["resize", "", "4x4"], "..../.WB./.BW./....", False),
        ("mancala", ["resize", "", "3"], "4,4,4,0/4,4,4,0", False),
        ("mancala", ["count", "more", "N2"], "4,4,4,4,4,4,0/4,5,4,4,4,4,0", False),
        ("nim", ["count", "fewer", "b1"], "1,2,5,7", False),
        ("nim", ["resize", "", "5"], "1,3,5,7,9", False),
    ],
)
def test_another_board_keeps_what_it_can(base, step, start, asks):
    change = edits.edited(changed(like(base), ["set", "title", "Ours"]), step, "en")
    assert (start_of(change.text), bool(change.losses)) == (start, asks)
    assert load_text(change.text).title() == "Ours"


@pytest.mark.parametrize("size", ["8x7", "8x9", "10x10"])
def test_draughts_stays_playable_at_another_size(client, size):
    text = changed(like("draughts"), ["resize", "", size])
    assert load_text(text).promised == (12, 12)
    assert not error_beside(after(client, text), "start")


def test_a_goal_moves_with_its_row():
    assert load_text(changed(GEESE, ["resize", "", "5x7"])).rules.options["light.win_reach"] == "c7"


def test_lines_are_drawn_joined_and_rubbed_out():
    def lines(text):
        return {frozenset(line.split("-")) for line in tomllib.loads(text)["lines"]}

    text = changed(like("hexapawn"), ["reshape", "", "lines"], ["set", "rules.take", "all"])
    drawn = changed(text, ["line", "a1", "b2"], ["line", "c3", "b2"])
    assert lines(drawn) - lines(text) == {frozenset({"a1", "c3"})}
    rubbed = changed(text, ["line", "a2", "c2"], ["line", "a1", "a2"], ["line", "a2", "a3"])
    assert start_of(rubbed) == "BBB/#../WWW"
    assert load_text(rubbed).board.neighbours[4].bit_count() == 2


def test_another_base_keeps_the_users_words():
    text = changed(GEESE, ["base", "", "seth"])
    game = load_text(text)
    assert (game.start, game.title("de"), game.entry.minutes) == (
        boardpress.load("seth").start,
        "Die Gänse wollen heim",
        5,
    )
    assert text.startswith("# Each side has rules")
    assert load_text(changed(like("draughts"), ["base", "", "seth"])).title() == "Seth"


def test_a_goal_that_follows_the_start_is_announced(client):
    assert "it had 15 sites and now has 14" in after(client, like("halma"), ["place", ".", "a10"]).text
    fixed = after(client, like("halma"), ["goal", "sites.goal_1", "e5"], ["place", ".", "a10"])
    assert "it had" not in fixed.text
    assert len(tomllib.loads(Shown(fixed).text)["sites"]["goal_1"]) == 16


def test_a_handicap_draws_no_lots(client):
    def sheet(content):
        return text(
            *pages(client.post("/editor/sheet.pdf", data={"text": content, "lang": "en", "guide": "1"}).data)
        )

    assert "Draw lots" in sheet(like("star-halma-mini"))
    first = next(
        name
        for name, tag in Shown(after(client, like("star-halma-mini"))).sites.items()
        if tag["data-symbol"] != "."
    )
    assert "Draw lots" not in sheet(changed(like("star-halma-mini"), ["place", ".", first]))


def test_what_would_be_refused_is_not_offered():
    assert "kings" in offered(like("draughts"))
    assert "kings" not in offered(like("seth"))
    assert "straight" not in offered(like("draughts"))["jumps"]
    assert "win" not in offered(changed(like("reversi"), ["reshape", "", "hex"]))
    assert not {"chains", "must_capture", "hand", "win_leaving"} & set(offered(like("")))
    jumping = offered(changed(like(""), ["reshape", "", "hex"], ["set", "rules.jump", "all"]))
    assert {"chains", "must_capture"} <= set(jumping)
    assert jumping["step"] == {"", "all", "forward", "not-back", "row"}
    assert jumping["place"] == {"", "anywhere"}


@pytest.mark.parametrize("lang", LANGS)
def test_every_option_has_a_hint_without_the_files_words(lang):
    for family in FAMILIES.values():
        game = next(game for game in map(boardpress.load, IDS) if game.family is family)
        for key in (*family.rules.choices, *family.rules.special_sites):
            hint = fields.hint(game, key, lang)
            assert len(hint) > 12
            assert not re.search(r'["\[]|true|false', hint), key


def test_nims_players_have_no_colours(client):
    page = client.get("/editor?base=nim&lang=en").text
    assert "Player 1" in page
    assert not re.search(r"(Light|Dark)", page)


@pytest.mark.slow
def test_fairness_is_told_with_progress(client):
    steps = []
    data = {"text": like("hexapawn"), "ui": "en"}
    response = client.post(
        "/editor/fair", data=data, environ_base={PROGRESS: lambda *step: steps.append(step)}
    )
    (report,) = boardpress.analyse_games(load_text(data["text"]), seconds=3)
    assert report["report"][0] in html.unescape(response.text)
    assert steps[-1] == (100, 100)
    assert "has to be playable" in client.post("/editor/fair", data={"text": like(""), "ui": "en"}).text
