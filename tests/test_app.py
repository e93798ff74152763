"""The app in one file: its worker here, and the built file from file://, offline, in real browsers."""

# ruff: noqa: F811 (the fixtures are imported)

import os
import re
import shutil
import subprocess
import sys
from base64 import b64decode
from contextlib import contextmanager
from functools import partial
from hashlib import sha256
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import cycle
from pathlib import Path
from threading import Thread

import pytest
from playwright.sync_api import expect

import boardpress
from app import contents, runtime
from boardpress.games.loader import catalogue, load_text
from boardpress.resources import TEMPLATES, languages, wording
from boardpress.web.worker import Worker
from browsers import browser, downloaded, need, opened  # noqa: F401 (a fixture)
from reading import ROOT, pages, text

slow = pytest.mark.slow
PUPILS = ["Kovács Őrs", "Jürgen Weiß", "Anna", "Bence", "Csilla", "Dóra"]


def test_the_worker_answers_like_the_server_but_for_the_laser():
    worker = Worker(lambda: {"A part": "Its <terms>"})
    answer = worker.answer("GET", "/game/hexapawn/sheet.pdf?lang=de&mono=1")
    assert answer.body == boardpress.make_sheet("hexapawn", lang="de", mono=True).pdf()
    assert b"no laser files" in worker.answer("GET", "/game/hexapawn/laser.svg?lang=en").body
    page = worker.answer("GET", "/licences", [("Accept-Language", "hu")]).body.decode()
    assert "Its &lt;terms&gt;" in page and wording("hu", "app")["private"] in page


def test_the_worker_stops_when_told():
    heard = []
    answer = Worker(dict).answer("GET", "/pack.pdf?pupils=8", goes_on=lambda *steps: heard.append(steps))
    assert (answer.status, len(heard)) == (499, 1)


def test_a_lack_of_memory_in_python_is_said(monkeypatch):
    def exhausted(document, progress):
        raise MemoryError

    monkeypatch.setattr("boardpress.render.pdf._write", exhausted)
    answer = Worker(dict).answer("GET", "/game/nim/sheet.pdf?lang=de")
    assert answer.status == 507 and wording("de", "app")["memory"] in answer.body.decode()


def test_another_runtime_is_refused(monkeypatch, tmp_path):
    (tmp_path / f"pyodide-{runtime.VERSION}.tgz").write_bytes(b"something else")
    monkeypatch.setattr(runtime, "CACHE", tmp_path)
    with pytest.raises(SystemExit, match="checksum"):
        runtime.pyodide.__wrapped__()


def built(path):
    subprocess.run([sys.executable, "-m", "app", path], cwd=ROOT, check=True)
    return path


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    """BOARDPRESS_APP names one that is built already."""
    if given := os.environ.get("BOARDPRESS_APP"):
        return Path(given).resolve()
    need(shutil.which("npm"), "npm")
    return built(tmp_path_factory.mktemp("app") / "boardpress.html")


@slow
def test_the_build_is_small_and_repeatable(file, tmp_path, monkeypatch):
    assert file.stat().st_size < 18_000_000
    assert built(tmp_path / "again.html").read_bytes() == file.read_bytes()
    cached = contents.own_files()
    monkeypatch.setattr(runtime, "CACHE", tmp_path)
    assert contents.own_files() == cached


CHOOSE = """(field, [name, bytes]) => {
    const chosen = new DataTransfer();
    chosen.items.add(new File([new Uint8Array(bytes)], name));
    field.files = chosen.files;
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
}"""


class App:
    """A tab with the app in it. `view` is the page that it shows."""

    def __init__(self, page):
        self.page, self.view = page, page.frame_locator("iframe:last-of-type:not(.coming)")

    @contextmanager
    def leaving(self):
        """Waits until another page has taken the place of this one."""
        self.page.evaluate("document.querySelector('iframe')?.setAttribute('data-old', '')")
        yield
        expect(self.page.locator("iframe:not(.coming, [data-old])")).to_have_count(1)

    def visit(self, address):
        with self.leaving():
            self.page.evaluate("(address) => void (location.hash = address)", address)

    def click(self, name, role="button"):
        self.view.get_by_role(role, name=name, exact=True).first.click()

    def follow(self, name, role="link"):
        with self.leaving():
            self.click(name, role)

    def download(self, name="Download PDF"):
        return downloaded(self.page, self.view.get_by_role("button", name=name).first)

    def upload(self, path):
        """By script, because Playwright's own way does not reach into a frame in Firefox."""
        self.view.locator("[type=file]").evaluate(CHOOSE, [path.name, list(path.read_bytes())])

    def at(self, pattern):
        assert re.fullmatch(pattern, self.page.evaluate("location.hash")[1:])

    def shows(self, picture):
        picture.scroll_into_view_if_needed()
        expect(picture).not_to_have_js_property("naturalWidth", 0)


@pytest.fixture(scope="module")
def tab(browser, file):
    """Shared, because each start of Python takes seconds."""
    with opened(browser, offline=True) as page:
        page.goto(file.as_uri())
        expect(page.locator("iframe:not(.coming)")).to_be_visible()
        yield App(page)


@pytest.fixture
def app(tab):
    yield tab
    expect(tab.page.locator("#failure")).to_be_hidden()


@slow
def test_a_sheet_with_back_and_forward(app):
    app.visit("/?lang=en")
    app.view.locator("#q").fill("reversi")
    with app.leaving():
        app.view.locator(".card a[href^='/game/reversi?']").click()
    app.shows(app.view.get_by_alt_text("Page 2"))
    app.view.locator("#mono").check()
    assert app.download() == ("reversi.pdf", boardpress.make_sheet("reversi", lang="en", mono=True).pdf())
    app.at(r"/game/reversi\?.*mono=1.*")
    with app.leaving():
        app.page.evaluate("history.back()")
    expect(app.view.locator("#q")).to_have_value("reversi")
    with app.leaving():
        app.page.evaluate("history.forward()")
    expect(app.view.locator("#mono")).to_be_checked()
    app.view.locator("#mono").uncheck()  # the room is shared
    app.follow("Laser")
    expect(app.view.locator("main")).to_contain_text("no laser files")
    app.follow("Licences")
    for part in ("Pyodide", "Python", "reportlab", "fira-sans"):
        expect(app.view.locator("main")).to_contain_text(part)


@slow
def test_a_lesson_from_a_class_list(app, tmp_path):
    path = Path(__file__).parent / "class-lists/awkward/hu-viselt.xlsx"
    app.visit("/lesson?lang=hu&ui=en&age=7")
    app.view.locator("#names-title").click()
    app.upload(path)
    children = ["Kovács Anna", "Szőke Bence", "Tóth Győző", "Fűzi Lili Réka", "Nagy Örs", "Balogh Csenge"]
    expect(app.view.locator("#names")).to_have_value("\n".join(children))
    expect(app.view.locator("#summary")).to_contain_text("6 pupils")
    lesson = app.download()[1]
    assert lesson == boardpress.make_lesson(names=path, age=7).pdf()
    assert all(child in text(pages(lesson)[0]) for child in children)
    (tmp_path / "windows.csv").write_text("\n".join(children[:4]), "cp1250")
    app.upload(tmp_path / "windows.csv")
    expect(app.view.locator("#names")).to_have_value("\n".join(children[:4]))
    app.click("Deutsch", "link")
    expect(app.view.locator("html")).to_have_attribute("lang", "de")
    expect(app.view.locator(".status-bar")).to_have_css("position", "sticky")
    expect(app.view.locator("#names")).to_have_value("\n".join(children[:4]))
    app.view.locator("#names-forget").click()  # the tab is shared


@slow
def test_an_edited_game_is_saved_reopened_and_outlasts_a_reload(app, tmp_path):
    app.visit("/editor?base=hexapawn&lang=en")
    app.view.locator("[data-site=a1]").click()
    app.view.get_by_label("Title", exact=True).fill("Ours")
    name, data = downloaded(app.page, app.view.locator("#save"))
    game = load_text(data.decode())
    assert (game.title(), game.format(game.start)) == ("Ours", "BBB/.../.WW W")
    (tmp_path / name).write_bytes(data)
    app.click("Invent a new game")
    expect(app.view.get_by_label("Title", exact=True)).not_to_have_value("Ours")
    expect(app.view.locator("#editor[data-waiting]")).to_have_count(0)
    app.upload(tmp_path / name)
    expect(app.view.get_by_label("Title", exact=True)).to_have_value("Ours")
    assert app.download()[1] == boardpress.make_sheet(game, lang="en").pdf()
    app.view.locator("[data-site=a2]").click()
    unsaved = app.view.get_by_role("button", name="a2: Light")
    expect(unsaved).to_be_visible()
    app.page.reload()
    expect(unsaved).to_be_visible()
    app.follow("Play it", "button")
    expect(app.view.locator("h1")).to_have_text("Ours")


@slow
def test_a_move_against_the_computer(app):
    app.visit("/play/noughts-and-crosses?lang=en")
    app.view.locator("[data-site=b2]").click()
    expect(app.view.locator("#state")).to_have_attribute("data-played", "2")


# So many puzzles need a search, which far outlasts the time that the shell leaves to cancelled work.
LONG_WORK = "everything=1&puzzles=40&lang=en"


def cancel_long_work(app):
    app.page.evaluate("window.restarts = 0; python.events.addEventListener('change', () => restarts++)")
    app.page.evaluate(f"location.hash = '/pack.pdf?{LONG_WORK}'")
    expect(app.page.locator("#waiting progress")).to_have_attribute("max", re.compile(r"\d"))
    app.page.get_by_role("button", name="Cancel").click()
    expect(app.page.locator("#waiting")).to_be_hidden()
    assert app.download()[0] == "nim.pdf"
    app.at(r"/game/nim\?.*lang=en")


@slow
def test_long_work_shows_progress_and_stops(app):
    app.visit("/game/nim?lang=en")
    cancel_long_work(app)
    assert app.page.evaluate("!restarts || !WebAssembly.Suspending")


@slow
def test_a_link_does_not_wait_for_the_old_page(app):
    app.visit(f"/pack?{LONG_WORK}")
    expect(app.view.locator("#progress-bar")).to_have_attribute("max", re.compile(r"\d"))
    app.page.evaluate("window.old = document.querySelector('iframe').contentDocument; 0")
    app.follow("Licences")
    assert app.page.evaluate("old.getElementById('result').hasAttribute('aria-busy')")


FETCH = """async (address) => {
    const answer = await requests.send(address, { signal: new AbortController().signal });
    const bytes = new Uint8Array(await answer.arrayBuffer());
    return btoa(Array.from(bytes, (n) => String.fromCharCode(n)).join(""));
}"""


@slow
def test_every_family_and_job_has_the_same_bytes(app):
    """WebAssembly computes alike in every browser, so one is enough."""
    if app.page.context.browser.browser_type.name != "chromium":
        pytest.skip("Chromium has checked it")
    games = {game.family.name: game.id for game in catalogue()}.values()
    addresses = [f"/game/{id}/sheet.pdf?lang={lang}" for id, lang in zip(games, cycle(languages()))]
    addresses += ["/game/hexapawn/page-2.svg?lang=hu", "/game/reversi/puzzles.pdf?lang=de"]
    addresses += ["/tournament.pdf?game=mini-hex&pupils=13", "/club.pdf?pupils=8&weeks=2&age=8"]
    native = Worker(dict)
    for address in addresses:
        answer = native.answer("GET", address, [("Accept-Language", "en")])
        assert answer.status == 200, address
        assert digest(b64decode(app.page.evaluate(FETCH, address))) == digest(answer.body), address


def digest(data):
    return sha256(data).hexdigest()


@slow
def test_the_host_has_the_served_names_and_no_way_out(app):
    app.visit("/?lang=en")
    served = (TEMPLATES / "web/static/host.js").read_text("utf-8")
    names = app.view.locator("body").evaluate("() => Object.keys(host)")
    assert sorted(names) == sorted(re.findall(r"(?m)^  (?:async )?(\w+)[:(]", served))
    policy = app.page.locator("[http-equiv]").get_attribute("content")
    sources = {source for rule in policy.split(";") for source in rule.split()[1:] if "sha256" not in source}
    assert policy.startswith("default-src 'none'")
    assert sources == {"'none'", "blob:", "data:", "'wasm-unsafe-eval'"}


@slow
def test_from_a_web_space_it_asks_for_nothing_more(browser, file):
    asked = []

    class Space(SimpleHTTPRequestHandler):
        def log_request(self, *_):
            asked.append(self.path)

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Space, directory=file.parent)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}/"
        with opened(browser, address) as page:
            page.goto(f"{file.name}#/game/nim?lang=de")
            app = App(page)
            assert app.download("PDF")[1] == boardpress.make_sheet("nim", lang="de").pdf()
            page = page.context.new_page()  # unwatched, because Firefox counts a refusal as a script's error
            page.goto(file.name)
            attempt = "(_, url) => fetch(url, { mode: 'no-cors' }).then(() => 'sent', () => 'refused')"
            assert App(page).view.locator("body").evaluate(attempt, f"{address}more") == "refused"
        server.shutdown()
    assert set(asked) == {f"/{file.name}"}


@slow
def test_a_browser_that_cannot_pause_python_starts_it_anew(browser, file, tmp_path):
    if browser.browser_type.name != "chromium":
        pytest.skip("Chromium has checked it")
    (tmp_path / "older.html").write_text(with_worker(file.read_text("utf-8"), NO_PAUSE), "utf-8")
    with opened(browser) as page:
        page.add_init_script(NO_PAUSE)
        page.goto(f"{(tmp_path / 'older.html').as_uri()}#/game/nim?lang=en")
        app = App(page)
        expect(app.view.locator("h1")).to_have_text("Nim")
        cancel_long_work(app)
        assert page.evaluate("restarts")


def with_worker(text, first):
    return text.replace('id="worker">', f'id="worker">{first};')


NO_PAUSE = "delete WebAssembly.Suspending; delete WebAssembly.promising"
NO_MEMORY = """const real = WebAssembly.instantiate;
WebAssembly.instantiate = (code, needs) => needs ? Promise.reject(RangeError('Out of memory')) : real(code)
"""
NEW_CODE = "WebAssembly.compile = async () => { throw new WebAssembly.CompileError('unknown opcode') }"


@slow
@pytest.mark.parametrize(
    ("lang", "cause", "spoil"),
    [
        (
            "hu",
            "old",
            lambda text: text.replace("<head>", "<head><script>delete window.DecompressionStream</script>"),
        ),
        (
            "de",
            "blocked",
            lambda text: text.replace("<head>", "<head><script>delete window.WebAssembly</script>"),
        ),
        ("en", "old", lambda text: with_worker(text, NEW_CODE)),
        ("de", "memory", lambda text: with_worker(text, NO_MEMORY)),
        ("en", "damaged", lambda text: text[: len(text) // 4]),
    ],
    ids=["old-browser", "policy", "old-engine", "memory", "cut-off"],
)
def test_what_cannot_start_says_why(browser, file, tmp_path, lang, cause, spoil):
    (tmp_path / "spoilt.html").write_text(spoil(file.read_text("utf-8")), "utf-8")
    with opened(browser) as page:
        page.goto(f"{(tmp_path / 'spoilt.html').as_uri()}#/?lang={lang}")
        expect(page.locator("#failure p")).to_have_text(wording(lang, "app")[cause])
        if cause == "memory":  # the catalogue needs no Python
            app = App(page)
            app.shows(app.view.locator(".card img").first)
            expect(app.view.locator("footer")).to_contain_text(wording(lang, "app")["private"])
