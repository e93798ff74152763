"""Real games, by mouse and by keyboard, in real browsers."""

# ruff: noqa: F811 (the fixtures are imported)

import re

import pytest
from playwright.sync_api import expect

from browsers import barriers, browser, in_chromium_alone, on_a_phone, opened, page  # noqa: F401
from reading import ROOT

pytestmark = pytest.mark.slow

TWO = "seats=person,person"


def middle(page, site):
    box = page.evaluate(
        f"document.querySelector('[data-site={site}] polygon').getBoundingClientRect().toJSON()"
    )
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def click(page, *sites):
    for site in sites:
        expect(page.locator("#table[data-busy]")).to_have_count(0)
        page.mouse.click(*middle(page, site))


def played(page, count):
    expect(page.locator("#state")).to_have_attribute("data-played", str(count))


def test_the_computer_answers_and_the_game_outlasts_reload_language_and_back(page):
    page.goto("/play/draughts")
    click(page, "b6")
    expect(page.get_by_role("status")).to_have_text("That is not your piece.")
    click(page, "c3", "d4")
    played(page, 2)
    expect(page.get_by_role("status")).to_contain_text("Light to move.")
    last = page.locator("#last").inner_text()
    page.reload()
    expect(page.locator("#last")).to_have_text(last)
    page.get_by_role("button", name="Hint").click()
    page.get_by_role("button", name="Make this move").click()
    played(page, 4)
    page.get_by_role("link", name="Deutsch").click()
    expect(page.locator("#headline")).to_have_text("Am Zug: Hell")
    played(page, 4)
    page.go_back()
    played(page, 4)
    page.get_by_role("button", name="Undo").click()
    played(page, 2)
    page.get_by_role("button", name="New game").click()
    page.get_by_role("button", name="Really start again?").click()
    played(page, 0)


def test_a_click_counts_though_an_answer_comes_in_the_middle_of_it(page):
    page.goto(f"/play/draughts?{TWO}")
    page.mouse.move(*middle(page, "d4"))
    page.mouse.down()
    page.locator("[data-site=c3]").dispatch_event("click")
    expect(page.locator(".target.held")).to_have_count(1)
    page.mouse.up()
    played(page, 1)


def test_a_slow_answer_shows_a_bar(page):
    page.goto(f"/play/draughts?{TWO}")
    expect(page.get_by_role("progressbar")).to_be_hidden()
    page.evaluate("""() => {
      const ask = host.fetch;
      host.fetch = (...given) => new Promise((done) => (window.answer = () => done(ask(...given))));
    }""")
    page.get_by_role("button", name="Hint").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.evaluate("answer()")
    expect(page.get_by_role("progressbar")).to_be_hidden()


def test_a_whole_game_by_keyboard(page):
    page.goto(f"/play/noughts-and-crosses?{TWO}")
    page.locator(".target[tabindex='0']").focus()
    for count, keys in enumerate(["", "ArrowDown", "ArrowUp ArrowRight", "ArrowDown", "ArrowUp n"], 1):
        for key in (*keys.split(), "Enter"):
            page.keyboard.press(key)
        played(page, count)
    expect(page.get_by_role("status")).to_contain_text(re.compile("c3. Winner: .* The row is complete."))
    expect(page.locator(":focus")).to_have_attribute("data-site", "c3")


def test_on_hexagons_the_opposite_arrow_key_leads_back(page):
    page.goto(f"/play/mini-hex?{TWO}")
    for keys in (("ArrowUp", "ArrowDown"), ("ArrowDown", "ArrowUp")):
        page.locator("[data-site=d4]").focus()
        page.keyboard.press(keys[0])
        expect(page.locator(":focus")).not_to_have_attribute("data-site", "d4")
        page.keyboard.press(keys[1])
        expect(page.locator(":focus")).to_have_attribute("data-site", "d4")


@pytest.mark.parametrize(
    ("game", "sites", "button", "last"),
    [
        ("fanorona-classic", "d3 e3 c3", "", "d3 → e3, capturing c3."),
        ("nine-mens-morris", "a1 b2 d1 b4 g1 b4", "", "g1, capturing b4."),
        ("nim", "d5", "", "3 from row 4."),
        ("dots-and-boxes", "b1 a2 c2 b3", "", "1 box closed."),
        ("kalah", "S3", "", "Another turn for South"),
        ("snake", "h1", "Neutral", "h1, with a neutral piece."),
    ],
)
def test_a_move_of_each_kind(page, game, sites, button, last):
    page.goto(f"/play/{game}?{TWO}")
    click(page, *sites.split())
    if button:
        page.get_by_role("button", name=button).click()
    expect(page.locator("#table")).to_contain_text(last)


def test_a_seat_is_handed_to_the_computer(page):
    page.goto("/play/reversi?seats=person,person")
    page.get_by_label("Who plays Dark?").select_option("2")
    played(page, 1)
    page.reload()
    expect(page.get_by_label("Who plays Dark?")).to_have_value("2")


def test_a_pasted_game_gets_an_address(page):
    page.goto("/play")
    page.get_by_label("Your own game").fill((ROOT / "examples/small-draughts.toml").read_text("utf-8"))
    page.get_by_role("button", name="Play").click()
    page.get_by_role("button", name="Hint").click()
    page.get_by_role("button", name="Make this move").click()
    played(page, 2)
    page.goto(page.url)
    played(page, 2)


@in_chromium_alone  # scripts are switched off through its own protocol
def test_it_is_played_without_scripts(browser, address):
    with opened(browser, address, java_script_enabled=False) as page:
        page.goto("/play/noughts-and-crosses")
        page.locator("#offers").get_by_role("button", name="b2").click()
        page.get_by_role("button", name="Next move").click()
        played(page, 2)


@in_chromium_alone
@on_a_phone
def test_a_move_under_way_has_no_barriers(page):
    page.goto(f"/play/snake?{TWO}&moves=h1&lang=de")
    click(page, "h2")
    expect(page.get_by_role("button", name="Neutral", exact=True)).to_be_visible()
    assert barriers(page) == []
