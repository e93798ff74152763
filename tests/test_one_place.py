"""Journeys that cross the features: in the built app in both browsers, and on the served page."""

# ruff: noqa: F811 (the fixtures are imported)

import re
from contextlib import contextmanager
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

import boardpress
from boardpress.games.loader import load_text
from browsers import LAPTOP, PHONE, barriers, browser, downloaded, in_chromium_alone, opened, page  # noqa: F401
from reading import pages, text
from test_app import App, file  # noqa: F401

pytestmark = pytest.mark.slow

PUPILS = ["Anna", "Bence", "Csilla", "Dóra", "Jürgen", "Őrs"]
REFUSED = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, { get() { throw new DOMException("refused", "SecurityError"); } });"""
FULL = """const put = Storage.prototype.setItem;
Storage.prototype.setItem = function (...pair) {
    if (this === localStorage) throw new DOMException("full", "QuotaExceededError");
    put.apply(this, pair);
};"""
NEXT_WEEK = "Date.prototype.toDateString = () => 'a week later';"


class Served(App):
    def __init__(self, page):
        self.page = self.view = page

    @contextmanager
    def leaving(self):
        self.page.evaluate("document.documentElement.dataset.old = ''")
        yield
        expect(self.page.locator("html:not([data-old]).has-scripts")).to_have_count(1)


class Desk:
    """A browser's tabs, which share its storage."""

    def __init__(self, page, root):
        self.first, self.root = page, root

    def open(self, address="/?lang=en", before="", page=None):
        page = page or self.first.context.new_page()
        page.add_init_script(before)
        page.goto(self.root + address)
        tab = App(page) if self.root.startswith("file:") else Served(page)
        expect(tab.view.locator("html.has-scripts h1")).to_be_visible()
        return tab

    def begin(self, address="/?lang=en", before=""):
        return self.open(address, before, self.first)


@pytest.fixture(params=["app", "served"])
def desk(request, browser):
    if request.param == "served" and browser.browser_type.name != "chromium":
        pytest.skip("the same scripts run in the app")
    address = request.getfixturevalue("address") if request.param == "served" else None
    root = address or f"{request.getfixturevalue('file').as_uri()}#"
    with opened(browser, address) as page:
        logged = []
        page.on("console", lambda message: logged.append(message.text))
        yield Desk(page, root)
        assert [line for line in logged if "static/" in line or "Bence" in line] == []


def shown(tab, words=""):
    expect(tab.view.locator("#result:not([aria-busy]) img").first).to_be_attached()
    expect(tab.view.locator("#summary")).to_contain_text(words)


def back(tab):
    with tab.leaving():
        tab.page.evaluate("void setTimeout(() => history.back())")


def reload(tab):
    tab.page.reload()
    expect(tab.view.locator("html.has-scripts h1")).to_be_visible()


def type_names(tab):
    tab.view.locator("#names-title").click()
    tab.view.locator("#names").fill("\n".join(PUPILS))
    shown(tab, "For 6 pupils")


def on_disk(tab):
    return tab.page.evaluate("JSON.stringify([localStorage, history.state, location.href])")


def test_a_lesson_in_five_clicks_and_the_next_weeks_in_two(desk):
    tab = desk.begin()
    with tab.leaving():
        tab.view.locator(".jobs a").first.click()
    shown(tab, "For 28 pupils")
    tab.click("8 years")
    tab.click("bottle cap")
    tab.view.get_by_label("Black and white").click()
    room = {"pupils": 28, "age": 8, "piece": 31, "mono": True, "lang": "en"}
    first, second = (boardpress.make_lesson(seed=seed, **room) for seed in (1, 2))
    assert tab.download() == ("lesson.pdf", first.pdf())
    tab = desk.open(before=NEXT_WEEK)
    with tab.leaving():
        tab.view.locator(".jobs a").first.click()
    assert tab.download()[1] == second.pdf()
    assert first.facts["games"] != second.facts["games"]


def test_a_lesson_that_was_printed_earlier_is_found_again_for_the_days_absences(desk):
    tab = desk.begin("/lesson?lang=en")
    type_names(tab)
    tab.view.get_by_label("Keep the names on this computer").check()
    tab.view.locator("#minutes").fill("30")
    assert tab.download()[1] == boardpress.make_lesson(names=PUPILS, minutes=30, lang="en").pdf()
    tab.page.goto("about:blank")  # or this tab, whose day is another, would clear the ticks
    tab = desk.open("/lesson?lang=en", before=NEXT_WEEK)
    with tab.leaving():
        tab.view.get_by_role("link", name="Open the lesson that I printed last").click()
    tab.view.locator("#absences").get_by_label("Bence").check()
    shown(tab, "For 5 pupils")
    today = boardpress.make_lesson(names=PUPILS, minutes=30, absent="Bence", lang="en")
    assert tab.download()[1] == today.pdf()


def test_her_room_goes_to_every_job_and_an_address_stays_the_same_file(desk):
    tab = desk.begin("/game/hexapawn?lang=en")
    tab.click("counter")
    tab.view.locator("#paper").select_option("a3")
    tab.view.locator("#more summary").click()
    tab.view.locator("#counters").check()
    tab.follow("Puzzles")
    expect(tab.view.locator("#paper")).to_have_value("a3")
    tab.follow("Print")
    assert (
        tab.download()[1]
        == boardpress.make_sheet("hexapawn", lang="en", piece=25, paper="a3", counters=True).pdf()
    )
    tab.follow("Tournament")
    expect(tab.view.get_by_role("button", name="counter")).to_have_attribute("aria-pressed", "true")
    tab.click("pencil")
    shown(tab, "Mini Hex")
    tab.click("Deutsch", "link")
    expect(tab.view.locator("#piece")).to_have_value("Stift")
    other = desk.open("/game/mancala?lang=en")
    expect(other.view.locator("#paper")).to_have_value("a3")
    expect(other.view.locator("#piece")).to_have_value("")  # it is played with beans
    other = desk.open("/game/nim?ui=en&lang=en", page=other.page.context.new_page())
    assert other.download()[1] == boardpress.make_sheet("nim", lang="en").pdf()


def test_her_class_goes_with_her_and_stays_only_if_she_asks(desk):
    tab = desk.begin("/lesson?lang=en")
    type_names(tab)
    tab.view.locator("#absences").get_by_label("Bence").check()
    shown(tab, "For 5 pupils")
    assert tab.download()[1] == boardpress.make_lesson(names=PUPILS, absent="Bence", lang="en").pdf()
    tab.follow("Tournament")
    shown(tab, "For 5 pupils")
    present = [name for name in PUPILS if name != "Bence"]
    assert tab.download()[1] == boardpress.make_tournament("vilbergen", names=present, lang="en").pdf()
    back(tab)
    reload(tab)
    shown(tab, "For 5 pupils")
    expect(tab.view.locator("#absences").get_by_label("Bence")).to_be_checked()
    assert "Csilla" not in on_disk(tab) and "Bence" not in on_disk(tab)
    second = desk.open("/tournament?lang=en")
    shown(second, "For 6 pupils")
    expect(second.view.locator("#names")).to_have_value("")
    tab.view.locator("#names-title").click()
    tab.view.get_by_label("Keep the names on this computer").check()
    expect(second.view.locator("#names")).to_have_value("\n".join(PUPILS))
    shown(second, "For 5 pupils")
    tab.view.locator("#absences").get_by_label("Anna").check()
    shown(second, "For 4 pupils")
    second.view.locator("#names-title").click()
    second.click("Forget the names")
    expect(tab.view.locator("#names")).to_have_value("")
    left = on_disk(tab) + tab.page.evaluate("JSON.stringify(sessionStorage)")
    assert not [name for name in PUPILS if name in left]


def invent(tab, title, site):
    tab.view.get_by_label("Title", exact=True).fill(title)
    tab.view.locator(f"[data-site={site}]").click()
    expect(tab.view.locator("#bench")).to_have_attribute("data-title", title)
    expect(tab.view.locator("#editor[data-waiting]")).to_have_count(0)
    return load_text(tab.view.locator("#text").input_value())


def test_the_games_that_her_class_invents_stand_in_every_list(desk):
    tab = desk.begin("/editor?base=hexapawn&lang=en")
    snails = invent(tab, "Bence's snails", "a1")
    tab.view.locator("#base").select_option("pong-hau-ki")
    expect(tab.view.locator("#drafts li")).to_have_count(1)
    tab.view.get_by_label("Title", exact=True).fill("Owls")
    expect(tab.view.locator("#bench")).to_have_attribute("data-title", "Owls")
    tab.follow("Games")
    expect(tab.view.locator("[data-kind=own]")).to_have_count(2)
    tab.follow("Print: Bence's snails")
    expect(tab.view.locator("h1")).to_have_text("Bence's snails")
    assert tab.download() == ("bence-s-snails.pdf", boardpress.make_sheet(snails, lang="en").pdf())
    tab.follow("Play it here")
    tab.view.locator("[data-site=b1]").click()
    tab.view.locator("[data-site=b2]").click()
    expect(tab.view.locator("#state")).to_have_attribute("data-played", "2")
    reload(tab)
    expect(tab.view.locator("#state")).to_have_attribute("data-played", "2")
    assert "Bence" not in tab.page.url
    tab.follow("Back to the editor")
    expect(tab.view.get_by_label("Title", exact=True)).to_have_value("Bence's snails")

    tab = desk.open("/club?lang=en&room=1&game=nim&pupils=4")
    tab.view.get_by_text("Choose the games yourself").click()
    for search in ("snail", "noughts"):
        tab.view.locator("#pick-search").fill(search)
        expect(tab.view.locator(".tick:visible")).to_have_count(1)
        tab.view.locator(".tick:visible").click()
    tab.view.get_by_role("button", name="Earlier: Bence's snails").press("Enter")
    expect(tab.view.get_by_role("button", name="Later: Bence's snails")).to_be_focused()
    reload(tab)
    expect(tab.view.locator("#picked strong")).to_have_text(["Bence's snails", "Nim", "Noughts and Crosses"])
    expected = boardpress.make_club([snails, "nim", "noughts-and-crosses"], pupils=4, lang="en")
    assert tab.download()[1] == expected.pdf()
    assert "Bence" not in tab.page.url


@in_chromium_alone
@pytest.mark.parametrize("trouble", [REFUSED, FULL], ids=["refused", "full"])
def test_without_storage_she_is_told_and_can_still_work(desk, trouble):
    tab = desk.begin("/tournament?lang=en", trouble)
    tab.click("bottle cap")
    expect(tab.view.locator("#room-unstored")).to_be_visible()
    type_names(tab)
    tab.view.get_by_label("Keep the names on this computer").click()
    expect(tab.view.locator("#names-unstored")).to_be_visible()
    expect(tab.view.get_by_label("Keep the names on this computer")).not_to_be_checked()
    assert tab.download("Save the list")[1].decode("utf-8-sig").splitlines() == PUPILS
    assert "Csilla" in text(*pages(tab.download()[1]))
    if isinstance(tab, Served) and trouble == REFUSED:  # nothing outlasts its page, so leaving asks first
        tab.page.once("dialog", lambda question: question.dismiss())
        with tab.page.expect_event("dialog"):
            tab.view.get_by_role("link", name="Lesson").click(no_wait_after=True)
    else:
        tab.follow("Lesson")
        shown(tab, "For 6 pupils")
        expect(tab.view.locator("#piece")).to_have_value("31")


@in_chromium_alone
def test_advice_is_a_button_and_ctrl_p_gives_the_pdf(desk):
    tab = desk.begin("/lesson?pupils=4&game=hexapawn&piece=pencil&lang=en")
    tab.view.locator("#alerts").get_by_role("button", name="31 mm").click()
    shown(tab, "For 4 pupils")
    printed = downloaded(tab.page, SimpleNamespace(click=lambda: tab.page.keyboard.press("Control+p")))
    assert printed[1] == boardpress.make_lesson("hexapawn", pupils=4, piece=31, lang="en").pdf()
    tab.page.emulate_media(media="print")
    expect(tab.view.locator(".by-pdf")).to_be_visible()
    expect(tab.view.locator("#result")).to_be_hidden()


@in_chromium_alone
def test_fast_typing_stays_within_what_safari_allows(desk):
    count = """const real = history.replaceState.bind(history); window.changes = 0;
        history.replaceState = (...given) => (changes++, real(...given));"""
    tab = desk.begin(before=count)
    tab.view.locator("#q").press_sequentially("a" * 150)
    tab.view.locator("#q").fill("nim")
    expect(tab.page).to_have_url(re.compile("q=nim$"))
    assert tab.page.evaluate("changes") < 100


def test_a_child_tries_a_rung_against_perfect_play(desk):
    tab = desk.begin()
    tab.follow("Investigate")
    shown(tab, "Take-Away")
    assert tab.download()[1] == boardpress.make_investigation("take-away", pupils=28, lang="en").pdf()
    with tab.leaving():
        tab.view.locator("#rungs a").nth(3).click()
    tab.view.locator("#board .offered").first.click()  # which takes two, and leaves two
    expect(tab.view.locator("#bar.over")).to_contain_text("Player 2")


def test_an_unplayable_game_stays_in_the_editor_and_the_board_can_be_turned(page):
    page.goto("/editor?new=1&lang=en")
    page.get_by_role("button", name="Play it").click()
    expect(page.locator("#notices")).to_contain_text("cannot be played yet")
    page.goto("/play/hexapawn?lang=en&seats=person,person")

    def is_below():
        return (
            page.locator("[data-site=a1]").bounding_box()["y"]
            > page.locator("[data-site=a3]").bounding_box()["y"]
        )

    assert is_below()
    page.get_by_role("button", name="Turn the board").click()
    for site in ("a1", "a2"):
        page.locator(f"[data-site={site}]").click()
    expect(page.locator("#state")).to_have_attribute("data-played", "1")
    page.reload()
    assert not is_below()


@in_chromium_alone
@pytest.mark.parametrize("width", [LAPTOP, PHONE])
def test_a_full_desk_has_no_barriers_and_its_main_button_in_view(browser, address, width):
    with opened(browser, address, width) as page:
        tab = Desk(page, address).begin("/editor?base=hexapawn&lang=en")
        invent(tab, "Snails", "a1")
        tab.follow("Games")
        expect(page.locator("[data-kind=own]")).to_have_count(1)
        assert not barriers(page)
        for job in ("Lesson", "Class pack"):
            tab.follow(job)
            type_names(tab) if job == "Lesson" else None
            page.get_by_text("Choose the games yourself").click()
            for title in ("Snails", "Clobber"):
                page.locator(".tick", has_text=title).click()
            shown(tab)
            expect(page.get_by_role("button", name="Download PDF")).to_be_in_viewport()
            assert not barriers(page)
