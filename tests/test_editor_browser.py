"""The editor, in Chromium and in Firefox."""

# ruff: noqa: F811 (the fixtures are imported)

import re

import pytest
from playwright.sync_api import expect

import boardpress
from boardpress.games.loader import load_text
from browsers import browser, downloaded, on_a_phone, page  # noqa: F401
from reading import ROOT

pytestmark = pytest.mark.slow


def button(page, name):
    return page.get_by_role("button", name=name, exact=True).first


def click(page, *sites):
    for site in sites:
        page.locator(f"[data-site={site}]").click()


def saved(page):
    return downloaded(page, page.locator("#save"))[1]


@on_a_phone
def test_a_class_invents_a_game(page):
    page.goto("/editor")
    button(page, "Invent a new game").click()
    expect(page.locator("#start-error")).to_contain_text("Light cannot move yet")
    page.get_by_label("Columns").select_option(label="3")
    page.get_by_label("Rows").select_option(label="3")
    page.get_by_label("Shape").select_option("lines")
    page.get_by_label("Draw a line").check()
    click(page, "a1", "c3")
    page.get_by_role("radio", name="Dark", exact=True).check()
    click(page, "a3", "b3")
    page.get_by_role("radio", name="Light", exact=True).check()
    page.locator("[data-site=a1]").focus()
    for key in ("ArrowRight", "Enter", "ArrowRight", "Space"):
        page.keyboard.press(key)
    page.locator("#rule_step").select_option("all")
    page.locator("#rule_win_reach").select_option("far-row")
    page.get_by_label("Title", exact=True).press_sequentially("Ours: ")
    _, data = downloaded(page, button(page, "Download PDF"))  # straight after a change
    game = load_text(saved(page).decode())
    assert (game.format(game.start), game.title(), len(game.board.lines)) == (
        "BB./.../.WW W",
        "Ours: Our game",
        7,
    )
    assert data == boardpress.make_sheet(game, lang="en").pdf()
    expect(page.get_by_alt_text("Page 2")).to_be_visible()
    button(page, "Is it fair?").click()
    expect(page.locator("#verdict")).to_contain_text("Proved: whoever starts can always win")
    button(page, "Play it").click()
    expect(page.get_by_role("heading", name="Ours: Our game")).to_be_visible()
    page.go_back()
    expect(button(page, "c1: Light")).to_be_visible()


def test_nothing_loses_the_work(page):
    page.goto("/editor?base=draughts&title=Mine")
    click(page, "a4")
    expect(page.locator(".faulty")).to_have_attribute("data-site", "a4")
    button(page, "Undo").click()
    expect(page.locator(".faulty")).to_have_count(0)
    click(page, "b4")
    page.locator("#piece").fill("20")
    page.get_by_role("link", name="Deutsch").click()
    expect(button(page, "b4: Hell")).to_be_visible()
    page.reload()
    expect(button(page, "b4: Hell")).to_be_visible()
    expect(page.locator("#piece")).to_have_value("20")
    page.goto("/editor?lang=en")
    expect(button(page, "b4: Light")).to_be_visible()
    page.get_by_label("Rows").select_option(label="3")
    button(page, "Keep my game as it is").click()
    expect(page.get_by_label("Rows")).to_have_value("8x8")
    expect(button(page, "b4: Light")).to_be_visible()
    page.keyboard.press("Control+z")
    expect(page.locator("[data-site=b4]")).to_have_attribute("data-symbol", ".")
    page.get_by_label("Begin with").select_option("seth")
    expect(page.locator(".spot")).to_have_count(35)
    expect(page.get_by_label("Title", exact=True)).to_have_value("Mine")
    page.goto("/editor?lang=en&piece=25")
    expect(page.locator(".spot")).to_have_count(35)
    expect(page.locator("#piece")).to_have_value("25")


def test_the_text_and_the_board_agree(page):
    page.goto("/editor")
    page.get_by_text("Open a saved game file").click()
    page.get_by_label("Or paste its text").fill('base = "hexapawn"\nage = = 5')
    button(page, "Open this text").click()
    expect(page.locator("#text-error")).to_contain_text("Line 2")
    page.locator("#text").fill('base = "hexapawn"\nage = 7  # ours\nstart = "BBB/.../.../WWW"')
    expect(page.locator(".spot")).to_have_count(12)
    expect(page.locator("#age")).to_have_value("7")
    click(page, "a1")
    expect(page.locator("#text")).to_have_value(re.compile(r"# ours.*\n\. W W\n.*\[2, 3\]", re.S))


def test_every_example_comes_back_as_it_was(page, tmp_path):
    windows = tmp_path / "windows.toml"
    windows.write_bytes('base = "seth"\r\ntitle = "Győr"'.encode("utf-16"))
    page.goto("/editor")
    for path in (*sorted(ROOT.glob("examples/*.toml")), windows):
        page.locator("#file").set_input_files(path)
        expect(page.locator("[name=name]")).to_have_value(path.stem)
        assert saved(page) == path.read_bytes()


def test_the_question_of_fairness_can_be_dropped(page):
    page.goto("/editor?base=reversi")
    button(page, "More thoroughly").click()
    expect(page.locator("#judging progress")).to_have_attribute("max", "100")
    page.locator("#stop").click()
    expect(page.locator("#judging")).to_be_hidden()
    expect(page.locator("#verdict")).to_be_empty()
