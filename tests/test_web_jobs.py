"""The pages of print jobs: forms from the declarations, and choices that are honoured or refused."""

import html
import io
import re
import zipfile
from html.parser import HTMLParser
from pathlib import Path

import pytest

import boardpress
from boardpress import commands, options
from boardpress.api import offers
from boardpress.games.loader import load_text
from boardpress.web import job, laser, subjects
from boardpress.web.app import create_app
from boardpress.web.class_list import UPLOAD
from boardpress.web.forms import PROGRESS, slug
from boardpress.web.picks import OWN_PIECE
from reading import IDS, LANGS, pages, text

LIVE = {job.LIVE: "1"}
NAMES = "Kovács Anna\nSzűcs Bence\nJörg Groß\nDóra Lee\n"


class Form(HTMLParser):
    """The named controls of a page, and what a browser would send for them."""

    def __init__(self, response):
        super().__init__()
        self.values, self.sent = {}, {}
        self.feed(response.text)

    def handle_starttag(self, tag, attributes):
        found = dict(attributes)
        if tag in ("input", "select", "textarea") and "name" in found:
            self.name = found["name"]
            self.values.setdefault(self.name, [])
            if (found.get("type") != "checkbox" or "checked" in found) and "disabled" not in found:
                self.sent.setdefault(self.name, []).append(found.get("value", ""))
        elif tag == "option":
            self.values[self.name].append(found.get("value"))
            if "selected" in found:
                self.sent[self.name] = [found["value"]]


def part(response, id):
    return " ".join(html.unescape(re.search(f'id="{id}"[^>]*>(.*?)</div>', response.text, re.S)[1]).split())


@pytest.mark.parametrize("lang", LANGS)
@pytest.mark.parametrize(
    ("path", "command", "lacks"),
    [
        ("/game/reversi", commands.Sheet, {"per_page"}),
        ("/game/mancala", commands.Sheet, {"per_page", "points"}),
        ("/board/square", commands.Board, set()),
        ("/game/reversi/puzzles", commands.Puzzles, set()),
        ("/game/draughts/laser", commands.Laser, {"kerfs", "size"}),
        (
            "/board/star/laser",
            commands.Laser,
            {"kerfs", "tabs", "counters", "rules", "box", "points", "hatch"},
        ),
        ("/pack", commands.Pack, set()),
        ("/free-work", commands.Shelf, set()),
        ("/lesson", commands.Lesson, {"column"}),  # its buttons come only with the question
        ("/club", commands.Club, {"column"}),
        ("/tournament", commands.Tournament, {"column"}),
    ],
)
def test_a_form_has_every_option_that_its_game_can_use(client, path, command, lacks, lang):
    response = client.get(f"{path}?lang={lang}")
    offered = [
        option for option in command.form().options if option.kind != "local" and option.field not in lacks
    ]
    assert response.status_code == 200
    others = {"ui", "game", UPLOAD, "away", OWN_PIECE}
    assert set(Form(response).values) - others == {option.field for option in offered}
    assert all(option.words("caption").text(lang) in html.unescape(response.text) for option in offered)


def test_a_new_option_is_on_its_form_and_reaches_its_function(client, monkeypatch):
    got, make = [], boardpress.make_laser
    monkeypatch.setattr(laser, "make_laser", lambda name, lang, have: got.append(have) or make(name))
    monkeypatch.setattr(commands.Laser, "have", options.HAVE, raising=False)
    monkeypatch.setattr(subjects, "_forms", subjects._forms.__wrapped__)
    assert Form(client.get("/game/pong-hau-ki/laser?have=7")).sent["have"] == ["7"]
    assert got == ["7"]


def test_every_game_is_offered_a_task_if_it_is_offered_puzzles():
    for game in map(boardpress.load, IDS):
        (task,) = (o for o in offers.for_game(commands.Puzzles.form(), game).options if o.name == "task")
        assert bool(task.values) == offers.has_puzzles(game), game.id


def test_only_a_games_own_tasks_are_offered(client):
    assert "capture" not in Form(client.get("/game/mini-hex/puzzles")).values["task"]
    assert "capture" in Form(client.get("/game/reversi/puzzles")).values["task"]


@pytest.mark.parametrize(
    ("path", "stray"),
    [
        ("/game/reversi?colour=red", "colour"),
        ("/game/reversi/sheet.pdf?per_page=4", "per_page"),
        ("/game/reversi/sheet.pdf?kerf=1", "kerf"),
        ("/game/reversi/puzzles.pdf?poster=1", "poster"),
        ("/game/reversi/laser.zip?preview=x.svg", "preview"),
        ("/board/star/page-1.svg?game=seth", "game"),
        ("/game/reversi/puzzles.pdf?piece=20", "piece"),
        ("/pack.pdf?game=seth&output=x.pdf", "output"),
    ],
)
def test_what_is_not_offered_is_refused(client, path, stray):
    response = client.get(f"{path}&ui=en")
    assert response.status_code == 400
    assert f"does not offer: {stray}." in part(response, "alerts")


@pytest.mark.parametrize(
    ("path", "file", "args"),
    [
        (
            "/game/seth?only=rules&large_print=on",
            "/game/seth/sheet.pdf",
            "sheet seth --only rules --large-print",
        ),
        (
            "/game/reversi/puzzles?task=capture&count=2&no_answers=1",
            "/game/reversi/puzzles.pdf",
            "puzzles reversi --task capture --count 2 --no-answers",
        ),
        ("/pack?game=seth&booklet=1&flip=long", "/pack.pdf", "pack seth --booklet --flip long"),
        pytest.param(
            "/pack?everything=1&age=5&minutes=3",
            "/pack.pdf",
            "pack --all --age 5 --minutes 3",
            marks=pytest.mark.slow,
        ),
        ("/tournament?game=nim&pupils=4", "/tournament.pdf", "tournament nim --pupils 4"),
        pytest.param(
            "/lesson?pupils=6&piece=pencil",
            "/lesson.pdf",
            "lesson --pupils 6 --piece pencil",
            marks=pytest.mark.slow,
        ),
        pytest.param("/club?weeks=2&age=7", "/club.pdf", "club --weeks 2 --age 7", marks=pytest.mark.slow),
    ],
)
def test_a_form_as_it_stands_gives_the_command_lines_bytes(client, cli, path, file, args):
    cli(*args.split(), "--lang", "de", "-o", "f.pdf")
    sent = Form(client.get(f"{path}&lang=de")).sent
    assert client.get(file, query_string=sent).data == Path("f.pdf").read_bytes()


@pytest.mark.slow
def test_a_page_counts_its_sheets_and_its_preview_reaches_every_page(client):
    query = {"game": ["seth", "nim", "lahti", "mancala"], "duplex": 1, "flip": "long", "lang": "en"}
    response = client.get("/pack", query_string=query, headers=LIVE)
    count = len(pages(client.get("/pack.pdf", query_string=query).data))
    assert f"This prints {(count + 1) // 2} sheets. That is {count} pages" in part(response, "summary")
    assert "has no effect without “Folded booklet”" in part(response, "summary")
    shown = []
    for first in re.findall(r'name="from_page" value="(\d+)"', response.text):
        shown += re.findall(
            r'alt="Page (\d+)"', client.get("/pack", query_string=query | {"from_page": first}).text
        )
    assert count > 12 and shown == [str(n + 1) for n in range(count)]


def test_slow_work_waits_to_be_asked_for_and_tells_its_progress(client):
    steps, path = [], "/game/reversi/puzzles?count=1&seed=77"
    host = {PROGRESS: lambda *step: steps.append(step)}
    assert 'aria-busy="true"' in client.get(path, environ_overrides=host).text
    assert not steps
    assert "data:image/svg+xml" in client.get(f"{path}&show=1", environ_overrides=host).text
    assert steps


@pytest.mark.parametrize("uploaded", [False, True])
def test_a_class_list_is_printed_and_kept_nowhere(client, cli, uploaded):
    Path("2a.txt").write_text(NAMES, "utf-8")
    cli("tournament", "nim", "--names", "2a.txt", "-o", "f.pdf")

    def post(path):
        names = {UPLOAD: (io.BytesIO(NAMES.encode()), "2a.txt")} if uploaded else {"names": NAMES}
        return client.post(path, data={"game": "nim", "lang": "hu", **names}, headers=LIVE)

    before = job._make_slow_cached.cache_info(), job._make_cached.cache_info()
    shown, pdf = post("/tournament"), post("/tournament.pdf")
    assert pdf.data == Path("f.pdf").read_bytes()
    assert "Bence" in text(*pages(pdf.data))
    assert shown.text.count("Bence") == 1  # in its box, and so in no link
    assert shown.cache_control.no_store and pdf.cache_control.no_store
    assert (job._make_slow_cached.cache_info(), job._make_cached.cache_info()) == before


def test_names_are_never_taken_from_an_address_or_for_a_path(client, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("2a.txt").write_text(NAMES, "utf-8")
    response = client.get("/tournament.pdf?game=nim&lang=en&names=Bence")
    assert "do not belong in an address" in part(response, "alerts")
    assert "Bence" not in response.text
    assert client.post("/tournament.pdf", data={"game": "nim", "names": "2a.txt"}).status_code == 400


def test_two_lists_and_a_huge_one_are_refused(client):
    data = {"game": "nim", "lang": "en", "names": NAMES, UPLOAD: (io.BytesIO(b"Ada"), "b.txt")}
    response = client.post("/tournament.pdf", data=data)
    assert "one in a file" in part(response, "alerts")
    assert NAMES in response.text
    assert "list is too large" in client.post("/club?lang=en", data={"names": "a" * 2_500_000}).text


def test_a_laser_job_of_several_panels_comes_whole_or_not_at_all(client, cli):
    for extension in ("svg", "dxf"):
        cli(
            "laser",
            "reversi",
            "--bed",
            "150x150",
            "--kerf",
            "0.2",
            "--lang",
            "en",
            "-o",
            f"reversi-laser.{extension}",
        )
    written = {path.name: path.read_bytes() for path in Path().glob("reversi-laser*")}
    query = "?bed=150x150&kerf=0,2&lang=en"
    with zipfile.ZipFile(io.BytesIO(client.get(f"/game/reversi/laser.zip{query}").data)) as archive:
        assert {
            name: archive.read(name) for name in archive.namelist() if name[-3:] in ("svg", "dxf")
        } == written
        assert "Finished size" in archive.read("reversi-laser.txt").decode()
    assert len(written) > 2
    refused = client.get(f"/game/reversi/laser.svg{query}")
    assert refused.status_code == 400
    assert f"has {len(written) // 2} files" in part(refused, "alerts")


def test_the_laser_page_has_the_lasers_sizes_and_notices(client):
    made = boardpress.make_laser("hex", blank=True, thickness=4, lang="en")
    summary = part(client.get("/board/hex/laser?thickness=4&lang=en"), "summary")
    assert "Finished size {:g} × {:g} mm".format(*made.facts["finished_mm"]) in summary
    assert "“Thickness” has no effect without “With holes”" in summary
    assert (
        client.get("/board/kerf-test/laser.svg?lang=hu").data == boardpress.make_laser("kerf-test").svgs()[0]
    )


def test_a_host_without_the_laser_says_where_to_get_its_files():
    app = create_app()
    app.config["LASER"] = False
    assert "installed Boardpress" in app.test_client().get("/game/seth/laser.zip?lang=en").text


def test_a_games_page_leads_to_playing_and_editing(client):
    page = client.get("/game/seth?lang=de").text
    assert 'href="/play/seth?lang=de"' in page
    assert 'href="/editor?base=seth&amp;lang=de&amp;room=1"' in page


def test_a_language_link_keeps_a_sheets_own_language(client):
    assert (
        'href="/game/seth?ui=de&amp;lang=hu&amp;mono=1"' in client.get("/game/seth?ui=en&lang=hu&mono=1").text
    )
    assert (
        'href="/game/seth/laser?lang=de&amp;kerf=x"' in client.get("/game/seth/laser.zip?lang=en&kerf=x").text
    )


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Größe Spaß", "grosse-spass"),
        ("con", "con-1"),
        ("LPT1", "lpt1-1"),
        ("Győri ősz", "gyori-osz"),
        ("Łódź–2", "lodz-2"),
        ("?", "game"),
    ],
)
def test_a_downloads_name_is_readable_and_allowed(title, name):
    assert slug(title) == name


def test_a_game_of_a_pack_has_its_own_piece(client):
    expected = boardpress.make_pack(["hexapawn:counter"], lang="en", piece=31).pdf()
    assert client.get("/pack.pdf?lang=en&piece=31&game=hexapawn:counter").data == expected
    sent = Form(client.get("/pack?lang=en&piece=31&game=hexapawn:counter")).sent
    assert (list(filter(None, sent["game"])), sent["piece-hexapawn"]) == (["hexapawn"], ["25"])
    assert client.get("/pack.pdf?lang=en&piece=31&game=hexapawn&piece-hexapawn=25").data == expected
    for wrong in ("/pack?game=nim:400", "/pack?game=nim:20&piece-nim=25", "/club?game=nim&piece-nim=25"):
        assert client.get(wrong).status_code == 400


@pytest.mark.slow
def test_a_large_class_list_is_read_in_memory(client, monkeypatch):
    monkeypatch.delattr("werkzeug.wrappers.request.default_stream_factory")
    padded = "".join(name + " " * 400 + "\n" * 200_000 for name in NAMES.splitlines()).encode()
    data = {"game": "hexapawn", "names_file": (io.BytesIO(padded), "2a.txt")}
    assert "For 4 " in part(client.post("/tournament?lang=en", data=data, headers=LIVE), "summary")


def test_laser_sizes_have_the_decimal_sign_of_the_language(client):
    sizes = part(client.get("/game/seth/laser?lang=de&kerf=0.3&bed=150x150"), "summary").partition("Größe:")[
        2
    ]
    assert re.search(r"\d,\d+ ×|× \d+,\d", sizes)
    assert not re.search(r"\d\.\d", sizes)


OURS = 'base = "hexapawn"\ntitle = "Csigák"\nauthor = "Anna és Bence"\nfirst = "B"'


@pytest.mark.parametrize(
    ("job", "make", "more"),
    [
        ("lesson", boardpress.make_lesson, {"pupils": 4}),
        ("club", boardpress.make_club, {"pupils": 4}),
        ("pack", boardpress.make_pack, {"pupils": 4, "age": 4}),
        ("book", boardpress.make_pack, {"booklet": 1}),
    ],
)
def test_an_own_game_stands_among_the_others_in_her_order(client, job, make, more):
    data = {"game": ["nim", "own-a1"], "own-a1": OURS, "lang": "hu", **more}
    assert (
        client.post(f"/{job}.pdf", data=data).data == make(["nim", load_text(OURS)], lang="hu", **more).pdf()
    )


def test_an_own_game_has_its_pages_and_its_text_enters_no_link(client):
    data = {"own-a1": OURS, "lang": "hu"}
    assert "data-awaited" in client.get("/game/own-a1").text
    sheet = client.post("/game/own-a1/sheet.pdf", data=data)
    assert sheet.data == boardpress.make_sheet(load_text(OURS)).pdf()
    assert 'filename="csigak.pdf"' in sheet.headers["Content-Disposition"]
    for path in ("/game/own-a1", "/game/own-a1/puzzles", "/play/own-a1", "/shelf"):
        response = client.post(path, data=data)
        assert response.status_code == 200 and "Csigák" in response.text
        assert not re.search(r'(href|action|address)="[^"]*Bence', response.text)


def test_an_own_game_that_is_missing_or_unfinished_is_refused(client):
    for data, told in (
        ({}, "not in this browser"),
        ({"own-a1": 'base = "nim"\nstart = "?"'}, "cannot be played yet"),
    ):
        response = client.post("/tournament.pdf", data={"game": "own-a1", "pupils": 4, "lang": "en", **data})
        assert response.status_code == 400 and told in part(response, "alerts")
    assert client.get("/lesson.pdf?game=own-a1&pupils=4").status_code == 400
    cards = client.post("/shelf", data={"own-a1": "oops", "lang": "en"}).text
    assert "Not finished yet" in cards and "/play/" not in cards


def test_who_is_away_is_left_out_of_a_day_but_not_of_a_term(client):
    data = {"game": "hexapawn", "names": NAMES, "away": "Szűcs Bence\r\nSomebody Else"}
    printed = {
        job: text(*pages(client.post(f"/{job}.pdf", data=data).data))
        for job in ("lesson", "tournament", "club")
    }
    assert {job: "Bence" in words for job, words in printed.items()} == {
        "lesson": False,
        "tournament": False,
        "club": True,
    }
    assert all("Jörg" in words for words in printed.values())
    assert client.post("/lesson.pdf", data=data | {"away": NAMES}).status_code == 400
    for field in ("away", "absent"):
        assert "Bence" not in client.get(f"/lesson?pupils=4&{field}=Bence").text


def test_ticks_keep_a_lessons_boards(client):
    names = [f"Kind {letter}" for letter in "ABCDEFGH"]
    data = {"game": "nim", "names": "\n".join(names), "away": "Kind B\nKind C", "lang": "en"}
    made = boardpress.make_lesson("nim", names=names, absent=names[1:3], lang="en")
    assert client.post("/lesson.pdf", data=data).data == made.pdf()


def test_the_class_pack_leads_to_the_shelf(client):
    assert 'href="/free-work?' in client.get("/pack").text
    made = boardpress.make_shelf(["nim", "lahti"], puzzles=2, lang="de")
    assert client.get("/free-work.pdf?game=nim&game=lahti&puzzles=2&lang=de").data == made.pdf()


@pytest.mark.parametrize(
    ("path", "name"),
    [
        ("/game/nine-mens-morris/sheet.pdf?lang=hu", "malom.pdf"),
        ("/game/hexapawn/puzzles.pdf?lang=hu&count=1", "harom-gyalog-feladvanyok.pdf"),
        ("/pack.pdf?game=nim&lang=de&title=2b", "klassenpaket-2b.pdf"),
        ("/tournament.pdf?pupils=4&lang=hu", "verseny.pdf"),
        ("/book.pdf?booklet=1&lang=de", "spieleheft.pdf"),
    ],
)
def test_a_download_is_named_in_her_language(client, path, name):
    assert f'filename="{name}"' in client.get(path).headers["Content-Disposition"]
