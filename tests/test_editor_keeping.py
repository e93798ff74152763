"""No way of leaving a game loses its newest version: served and in the app, in Chromium and in Firefox."""

# ruff: noqa: F811 (the fixtures are imported)

import json
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from browsers import LAPTOP, PHONE, barriers, browser, downloaded, in_chromium_alone, opened  # noqa: F401
from reading import ROOT
from test_app import App, file  # noqa: F401

pytestmark = pytest.mark.slow

HEART = ROOT / "examples/heart-of-four.toml"
RELEASED = (ROOT / "tests/released-editor.json").read_text("utf-8")  # as version 1.0.0 stored it
REFUSE = """for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("refused", "SecurityError"); } });
}"""
FILL = """for (let size = 1 << 22, n = 0; size; ) {
    try { localStorage.setItem(`junk${n++}`, "x".repeat(size)); } catch { size >>= 1; }
}"""


class AppTab(App):
    """The editor in a tab of the app."""

    prefix = "boardpress."

    def __init__(self, page, home):
        super().__init__(page)
        self.home, self.questions = home, []
        page.on("dialog", lambda question: (self.questions.append(question.type), question.accept()))

    def visit(self, address):
        if self.page.url == "about:blank":
            self.page.goto(self.home + address)
        else:
            super().visit(address)

    def another(self, address):
        tab = type(self)(self.page.context.new_page(), self.home)
        tab.visit(address)
        return tab

    def run(self, script):
        return self.view.locator("body").evaluate(f"() => {{ {script} }}")

    def travel(self, *steps):
        """The script has to return before its page is gone."""
        for step in steps:
            with self.leaving():
                self.page.evaluate(f"void setTimeout(() => history.go({step}))")

    def reload(self):
        with self.leaving():
            self.page.evaluate("void setTimeout(() => location.reload())")

    def menu(self, path="/editor"):
        with self.leaving():
            self.view.locator(f".menu a[href^='{path}?']").click()

    def play(self):
        self.follow("Play it", "button")
        expect(self.view.locator("#table")).to_be_visible()

    def settle(self):
        expect(self.view.locator("#editor:not([data-waiting]) .spot[tabindex='0']")).to_be_attached()

    def name(self, title):
        self.settle()
        self.view.locator("#title").fill(title)
        self.has(title)

    def has(self, title):
        expect(self.view.locator("#title")).to_have_value(title)
        self.settle()
        assert f'title = "{title}"' in self.text()

    def text(self):
        return self.view.locator("#text").input_value()

    def touch(self, site):
        self.view.locator(f"[data-site={site}]").click()

    def shows(self, *labels):
        for label in labels:
            expect(self.view.get_by_role("button", name=label, exact=True)).to_be_visible()
        self.settle()

    def earlier(self, *titles):
        expect(self.view.locator("[data-resumes]")).to_have_text(list(titles))

    def resume(self, title):
        self.view.locator("#earlier").evaluate("(list) => (list.open = true)")
        self.click(title)
        self.has(title)


class ServedTab(AppTab):
    prefix = ""

    def __init__(self, page, home):
        super().__init__(page, home)
        self.view = page

    @contextmanager
    def leaving(self):
        self.page.evaluate("document.documentElement.dataset.old = ''")
        yield
        expect(self.page.locator("html:not([data-old]) footer")).to_be_attached()
        self.page.wait_for_load_state()

    def visit(self, address):
        self.page.goto(address)


@pytest.fixture(params=["served", "app"])
def tab(request, browser):
    """A tab that shows nothing yet, in a browser that has stored nothing."""
    if request.param == "served":
        with opened(browser, request.getfixturevalue("address")) as page:
            yield ServedTab(page, "")
    else:
        with opened(browser) as page:
            yield AppTab(page, f"{request.getfixturevalue('file').as_uri()}#")


def begin(tab, title):
    tab.visit("/editor?base=hexapawn&lang=en")
    tab.name(title)


def test_every_entry_of_the_history_shows_the_newest_version(tab):
    begin(tab, "First")
    tab.play()
    tab.menu()
    tab.has("First")
    tab.name("Second")
    tab.view.locator("#across").select_option(label="4")
    expect(tab.view.locator(".spot")).to_have_count(12)
    newest = tab.text()
    for leave in (lambda: tab.travel(-1, -1), lambda: tab.travel(1, 1, -2), tab.reload):
        leave()
        tab.has("Second")
        assert tab.text() == newest
    tab.menu("/play")
    tab.menu()
    tab.has("Second")
    tab.click("Undo")
    expect(tab.view.locator(".spot")).to_have_count(9)
    tab.click("Deutsch", "link")
    tab.shows("a1: Hell")
    tab.reload()
    tab.settle()
    tab.click("Wiederholen")
    expect(tab.view.locator("#text")).to_have_value(newest)
    tab.earlier()
    assert not tab.questions


def test_two_tabs_work_on_one_game(tab):
    begin(tab, "First")
    other = tab.another("/editor?lang=en")
    other.has("First")
    other.name("Second")
    tab.has("Second")
    tab.touch("a2")
    tab.shows("a2: Light")
    other.shows("a2: Light")
    other.touch("b2")
    other.shows("a2: Light", "b2: Light")
    other.page.close()
    tab.view.locator("#mono").check()
    tab.reload()
    tab.shows("a2: Light", "b2: Light")
    tab.has("Second")
    expect(tab.view.locator("#mono")).to_be_checked()


def test_a_tab_that_slept_does_not_write_its_old_version(tab):
    tab.page.add_init_script(
        """for (const type of ["storage", "focus", "visibilitychange"]) {
            addEventListener(type, (event) => event.stopImmediatePropagation());
        }"""
    )
    begin(tab, "First")
    other = tab.another("/editor?lang=en")
    for title, act in {
        "Second": tab.view.locator("#mono").check,
        "Third": lambda: tab.touch("a2"),
        "Fourth": lambda: tab.view.locator("#title").press("x"),
        "Fifth": lambda: tab.run("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))"),
    }.items():
        other.name(title)
        tab.page.wait_for_function("(title) => JSON.stringify(localStorage).includes(title)", arg=title)
        expect(tab.view.locator("#title")).not_to_have_value(title)
        act()
        tab.has(title)
        expect(other.view.locator("#text")).to_have_value(tab.text())
    other.shows("a2: Light")


def test_two_tabs_work_on_two_games(tab):
    begin(tab, "Foxes")
    other = tab.another("/editor?base=nim&lang=en")
    other.name("Owls")
    tab.play()
    tab.menu()
    tab.has("Foxes")
    tab.name("Red foxes")
    other.earlier("Red foxes")
    other.has("Owls")
    other.page.close()
    tab.resume("Owls")
    tab.earlier("Red foxes")


def test_another_game_leaves_the_last_one_whole(tab):
    begin(tab, "Ours")
    ours = tab.text()
    for replace, sites in (
        (lambda: tab.click("Invent a new game"), 25),
        (lambda: tab.view.locator("#base").select_option("seth"), 35),
        (lambda: tab.visit("/editor?base=reversi&lang=en"), 64),
    ):
        replace()
        expect(tab.view.locator(".spot")).to_have_count(sites)
        tab.settle()
        expect(tab.view.locator("[data-resumes]")).to_be_visible()
        tab.earlier("Ours")
        tab.click("Ours")
        expect(tab.view.locator(".spot")).to_have_count(9)
        tab.settle()
        assert tab.text() == ours
    tab.click("Invent a new game")
    tab.has("Our game")
    tab.name("Theirs")
    tab.travel(-1)
    tab.has("Ours")
    tab.earlier("Theirs")
    tab.resume("Theirs")
    for answer, left in (("Keep my game as it is", ["Ours"]), ("Go ahead", [])):
        tab.click("Delete: Ours")
        tab.click(answer)
        tab.settle()
        tab.earlier(*left)


def test_an_opened_file_joins_the_shelf_though_it_is_not_changed(tab):
    begin(tab, "Ours")
    ours = tab.text()
    tab.upload(HEART)
    expect(tab.view.locator("#bench")).to_have_attribute("data-title", "Four in the Heart")
    tab.resume("Ours")
    assert tab.text() == ours
    tab.earlier("Four in the Heart")


def test_a_text_that_is_refused_leaves_the_game_in_hand(tab):
    begin(tab, "Ours")
    tab.view.locator("#opening summary").click()
    tab.view.locator("#pasted").fill("#" * 100_000)
    tab.click("Open this text")
    expect(tab.view.locator("#notices")).to_contain_text("64 KB")
    tab.touch("a2")
    tab.shows("a2: Light")
    tab.has("Ours")


def test_edits_that_are_under_way_outlast_the_page(tab):
    begin(tab, "First")
    for title, leave in {"Second": tab.reload, "Third": lambda: (tab.menu("/play"), tab.travel(-1))}.items():
        before = tab.view.locator("[data-site=a2]").get_attribute("data-symbol")
        tab.run("host.fetch = () => new Promise(() => {})")
        tab.touch("a2")
        tab.view.locator("#title").fill(title)
        leave()
        tab.has(title)
        expect(tab.view.locator("[data-site=a2]")).not_to_have_attribute("data-symbol", before)
    assert not tab.questions


def test_a_smaller_board_cuts_an_outline_only_after_a_yes(tab):
    tab.visit("/editor?lang=en")
    tab.settle()
    tab.upload(HEART)
    expect(tab.view.locator(".spot")).to_have_count(42)
    tab.settle()
    tab.view.locator("#across").select_option(label="5")
    expect(tab.view.locator("#question")).to_contain_text("outline will be cut")
    tab.click("Keep my game as it is")
    expect(tab.view.locator("#across")).to_have_value("7x6")
    tab.settle()
    assert tab.text() == HEART.read_text("utf-8")
    tab.view.locator("#across").select_option(label="5")
    tab.click("Go ahead")
    expect(tab.view.locator(".spot")).to_have_count(30)
    tab.reload()
    expect(tab.view.locator(".spot")).to_have_count(30)
    tab.click("Undo")
    expect(tab.view.locator("#text")).to_have_value(HEART.read_text("utf-8"))


def test_only_the_whole_of_a_typed_size_counts(tab):
    tab.visit(f"/editor?base=hexapawn&lang=en&start={'B' * 11}./{'.' * 12}/{'W' * 11}.")
    tab.settle()
    sent = tab.view.locator("#across").evaluate(
        """async (list) => {
            const sent = [], real = host.fetch;
            host.fetch = (address, how) => (sent.push(how?.body?.get("edits")), real(address, how));
            for (const [key, value] of [["1", "10x3"], ["3", "13x3"]]) {  // as a list takes typed digits
                list.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
                list.value = value;
                list.dispatchEvent(new Event("input", { bubbles: true }));
                await new Promise((next) => setTimeout(next));
            }
            return sent;
        }"""
    )
    assert "10x3" not in str(sent)
    expect(tab.view.locator(".spot")).to_have_count(39)
    expect(tab.view.locator("[data-symbol=W]")).to_have_count(11)


def test_without_storage_the_tab_holds_the_game_and_asks_before_it_closes(tab):
    tab.page.add_init_script(REFUSE)
    begin(tab, "First")
    expect(tab.view.locator("#unstored")).to_be_visible()
    tab.click("Invent a new game")
    tab.has("Our game")
    tab.resume("First")
    tab.play()
    tab.travel(-1)
    tab.has("First")
    tab.name("Second")
    tab.reload()
    tab.has("Second")
    assert "beforeunload" in tab.questions
    downloaded(tab.page, tab.view.locator("#save"))
    expect(tab.view.locator("#unstored")).to_be_hidden()
    tab.questions.clear()
    tab.reload()
    tab.has("Second")
    assert not tab.questions


def test_with_a_full_storage_the_newest_version_still_wins(tab):
    begin(tab, "First")
    tab.page.evaluate(FILL)
    tab.play()
    tab.menu()
    tab.name("A much longer title")
    expect(tab.view.locator("#unstored")).to_be_visible()
    tab.travel(-1, -1)
    tab.has("A much longer title")
    tab.page.evaluate("Object.keys(localStorage).forEach((k) => /^junk/.test(k) && delete localStorage[k])")
    other = tab.another("/editor?lang=en")
    other.has("First")
    other.name("Theirs")
    tab.page.wait_for_function("() => JSON.stringify(localStorage).includes('Theirs')")
    tab.name("Ours")
    expect(tab.view.locator("#unstored")).to_be_hidden()
    other.earlier("Ours")
    other.has("Theirs")


def test_old_steps_of_undo_give_way_in_a_full_storage(tab):
    begin(tab, "First")
    for site in ("a2", "b2", "c2"):
        tab.touch(site)
        tab.shows(f"{site}: Light")
    tab.page.evaluate(FILL)
    tab.name("Second")
    expect(tab.view.locator("#unstored")).to_be_hidden()
    tab.another("/editor?lang=en").has("Second")


def test_what_the_released_editor_stored_opens_whole(tab):
    released = json.loads(RELEASED)
    tab.visit("/?lang=en")
    expect(tab.view.locator("#q")).to_be_visible()
    tab.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [f"{tab.prefix}editor", RELEASED])
    tab.visit("/editor?base=seth&lang=en")
    tab.earlier("Győri")
    tab.menu("/play")
    tab.menu()
    tab.has("Győri")
    expect(tab.view.locator("#piece")).to_have_value("20")
    expect(tab.view.locator("#mono")).to_be_checked()
    windows = released["file"]["text"].replace("\n", "\r\n").encode("utf-8-sig")
    assert downloaded(tab.page, tab.view.locator("#save")) == ("w.toml", windows)
    for step in reversed(released["past"]):
        tab.click("Undo")
        expect(tab.view.locator("#text")).to_have_value(step["text"])
    tab.earlier()


def test_a_tab_of_the_released_editor_keeps_its_game(tab):
    begin(tab, "Ours")
    tab.run(f"host.remember('/editor?lang=en', {{ editor: {json.dumps(RELEASED)} }})")
    tab.reload()
    tab.has("Győri")
    tab.earlier("Ours")


@in_chromium_alone
@pytest.mark.parametrize("tab", ["served"], indirect=True)
def test_the_earlier_games_and_the_warning_have_no_barriers(tab):
    tab.page.add_init_script(REFUSE)
    begin(tab, "A game with a title that is much longer than a phone is wide")
    tab.click("Invent a new game")
    expect(tab.view.locator("[data-deletes]")).to_be_visible()
    expect(tab.view.locator("[aria-busy], [data-waiting]")).to_have_count(0)
    for width in (LAPTOP, PHONE):
        tab.page.set_viewport_size({"width": width, "height": 800})
        assert not barriers(tab.page)
