"""Print jobs, in Chromium and in Firefox."""

# ruff: noqa: F811 (the fixtures are imported)

import re
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

import boardpress
from browsers import barriers, browser, downloaded, on_a_phone, page  # noqa: F401

pytestmark = pytest.mark.slow


def test_from_the_gallery_to_a_pdf_for_bottle_caps(page):
    page.goto("/")
    page.get_by_label("Age of the children").select_option("7")
    expect(page.get_by_role("link", name="Fanorona")).to_have_count(0)
    page.get_by_role("link", name="Reversi").click()
    expect(page.locator("#summary")).to_contain_text("fits on 1 sheet")
    page.locator("#piece").fill("31")
    page.get_by_label("Black and white").check()
    page.get_by_label("Language of the sheet").select_option("de")
    expect(page.locator("#summary")).to_contain_text("takes 2 sheets")
    page.reload()
    expect(page.locator("#piece")).to_have_value("31")
    expect(page.get_by_alt_text("Page 1")).not_to_have_js_property("naturalWidth", 0)
    expected = boardpress.make_sheet("reversi", lang="de", piece=31, mono=True).pdf()
    assert downloaded(page, page.get_by_role("button", name="Download PDF"))[1] == expected


@on_a_phone
def test_an_error_shows_beside_its_field_and_goes_again(page):
    page.goto("/game/seth")
    page.locator("#piece").fill("400")
    expect(page.locator("#piece-error")).to_contain_text("5 to 150")
    expect(page.locator("#piece")).to_be_focused()
    page.locator("#result").scroll_into_view_if_needed()
    expect(page.locator("#alerts a")).to_be_in_viewport()
    page.locator("#piece").fill("20")
    expect(page.locator("#piece-error")).to_be_empty()
    expect(page.locator("#alerts")).to_be_empty()
    page.get_by_role("link", name="Magyar").click()
    expect(page.locator("html")).to_have_attribute("lang", "hu")
    expect(page.locator("#piece")).to_have_value("20")


def test_a_download_straight_after_a_change_has_that_change(page):
    page.goto("/game/seth")
    change_and_click = """() => {
        document.getElementById("piece").value = "20";
        document.getElementById("mono").click();
        document.querySelector(".main [data-download]").click();
    }"""  # in one task of the browser, so that no update comes between
    saved = downloaded(page, SimpleNamespace(click=lambda: page.evaluate(change_and_click)))
    assert saved == ("seth.pdf", boardpress.make_sheet("seth", lang="en", piece=20, mono=True).pdf())


def test_a_pack_with_a_piece_for_one_game(page):
    page.goto("/pack")
    page.get_by_text("Choose the games yourself").click()
    for id in ("hexapawn", "mini-hex"):
        page.locator(f".tick [value={id}]").check()
    page.get_by_label("Pieces for Hexapawn").select_option("16")
    page.get_by_label("Number of pupils").fill("4")
    assert "game=mini-hex" in page.url
    _, data = downloaded(page, page.get_by_role("button", name="Download PDF"))
    assert data == boardpress.make_pack(["hexapawn:16", "mini-hex"], pupils=4, lang="en").pdf()


def test_back_and_a_change_of_language_keep_the_choices(page):
    page.goto("/game/seth")
    page.get_by_label("Language of the sheet").select_option("hu,de")
    page.locator("#piece").fill("40")
    page.get_by_role("link", name="Deutsch").click()
    expect(page.get_by_label("Sprache des Blatts")).to_have_value("hu,de")
    page.get_by_role("link", name="Laser", exact=True).click()
    expect(page.locator("#single-files")).to_contain_text("SVG")
    expect(page.locator("#piece")).to_have_value("40")
    page.go_back()
    page.go_back()
    expect(page.locator("#piece")).to_have_value("40")
    count = boardpress.make_sheet("seth", lang="hu,de", piece=40).pages
    expect(page.locator("#summary")).to_contain_text(f"This prints {count} sheets")


@pytest.mark.parametrize("uploaded", [False, True])
def test_a_class_list_enters_no_address_and_stays_with_the_tab(page, uploaded):
    names, addresses = ["Kovács Anna", "Szűcs Bence", "Jörg Groß", "Dóra Lee"], []
    page.on("request", lambda sent: addresses.append(sent.url))
    page.goto("/tournament?game=hexapawn")
    page.locator("#names-title").click()
    if uploaded:
        file = {"name": "2a.txt", "mimeType": "text/plain", "buffer": "\n".join(names).encode()}
        page.get_by_label("Or choose a file").set_input_files(file)
    else:
        page.locator("#names").fill("\n".join(names))
    page.get_by_label("Rounds").fill("3")
    page.get_by_role("link", name="Deutsch").click()
    expect(page.locator("#summary")).to_contain_text("Blatt Papier")
    expected = boardpress.make_tournament("hexapawn", names=names, rounds=3, lang="de").pdf()
    assert downloaded(page, page.get_by_role("button", name="PDF herunterladen"))[1] == expected
    assert "rounds=3" in page.url
    stored = page.evaluate("JSON.stringify([localStorage, history.state, document.cookie])")
    assert "Bence" not in "".join([*addresses, page.url, stored])
    page.reload()
    expect(page.locator("#names")).to_have_value("\n".join(names))


def test_an_upload_is_read_once_and_can_be_corrected_and_undone(page, tmp_path):
    path, box = tmp_path / "2a.txt", page.locator("#names")
    path.write_text("2.a névsor\nKis Anna\nKis Pál\nKis Ida\nKis Ede\nÖsszesen 4", "utf-8")
    page.goto("/tournament?game=hexapawn")
    page.locator("#names-title").click()
    box.fill("Typed Before")
    page.get_by_label("Or choose a file").set_input_files(path)
    expect(box).to_have_value("Kis Anna\nKis Pál\nKis Ida\nKis Ede")
    expect(page.locator("#names-read")).to_contain_text("Row 6: Összesen 4")
    page.get_by_role("button", name="Bring back").click()
    expect(box).to_have_value("Typed Before")
    page.get_by_role("button", name="Bring back").click()
    path.write_text("Nagy Anna\nNagy Pál", "utf-8")  # a browser can no longer send a file that has changed
    page.get_by_label("Rounds").fill("3")
    page.get_by_label("Rounds").press("Enter")
    expect(page.locator("#summary")).to_contain_text("For 4 pupils")
    page.get_by_label("Or choose a file").set_input_files(path)
    made = downloaded(page, page.get_by_role("button", name="Download PDF"))[1]
    assert made == boardpress.make_tournament("hexapawn", names=path, rounds=3, lang="en").pdf()
    expect(page.locator("#unreachable")).to_be_hidden()


def test_questions_about_a_class_list_are_answered_by_buttons(page):
    rows = "Kiss Éva;Kis Anna\nPap Ilona;Pap Pál\nSós Edit;Sós Ida\nVida Zita;Vida Ede\n\n;Nagy Ottó"
    page.goto("/tournament?game=hexapawn")
    page.locator("#names-title").click()
    page.get_by_label("Or choose a file").set_input_files(
        {"name": "a.csv", "mimeType": "text/csv", "buffer": rows.encode()}
    )
    expect(page.locator("#names-error")).to_have_text("Which column holds the pupils?")
    assert not barriers(page)
    page.get_by_role("button", name="Column B Kis Anna").click()
    expect(page.locator("#names-error")).to_have_text("Is “Nagy Ottó” a pupil?")
    page.get_by_role("button", name="No, leave").click()
    expect(page.locator("#names")).to_have_value("Kis Anna\nPap Pál\nSós Ida\nVida Ede")
    expect(page.locator("#summary")).to_contain_text("For 4 pupils")
    expect(page.locator("#names-answers button")).to_have_count(0)


def test_slow_work_shows_its_progress_and_can_be_cancelled(page):
    page.goto("/pack?everything=1&puzzles=6")
    expect(page.locator("progress")).to_have_attribute("value", re.compile("[0-9]"))
    expect(page.locator("progress")).to_be_in_viewport()
    with page.expect_request(lambda sent: sent.method == "DELETE"):
        page.get_by_role("button", name="Cancel").click()
    expect(page.locator("#progress")).to_be_hidden()
    expect(page.get_by_role("button", name="Try again")).to_be_focused()
    expect(page.get_by_label("Puzzles for each game")).to_have_value("6")
