"""The front page and the static gallery, in Chromium and in Firefox, and the barriers of every page."""

# ruff: noqa: F811 (the fixtures are imported)

import pytest
from playwright.sync_api import expect

import boardpress
from browsers import LAPTOP, PHONE, barriers, browser, in_chromium_alone, opened, page  # noqa: F401
from test_front_page import FILTERS, SEARCHES

pytestmark = pytest.mark.slow

KINDS_OF_PAGE = [
    "/?lang=de&pieces=x",
    "/game/kalah?lang=hu",
    "/game/seth?piece=400",
    "/game/hexapawn/puzzles?count=1",
    "/game/hexapawn/laser?lang=de",
    "/lesson?pupils=4&game=hexapawn&lang=hu",
    "/club?weeks=0",
    "/names",
    "/book?booklet=1&room=1&lang=de",
    "/game/own-gone",
    "/play/own-gone",
    "/tournament?pupils=4&game=hexapawn",
    "/pack?game=hexapawn&lang=de",
    "/editor?base=hexapawn&lang=hu",
    "/play?lang=de",
    "/play/hexapawn?lang=hu",
    "/nowhere",
]


def games(page):
    ids = page.locator("[data-kind=game]:visible").evaluate_all("(cards) => cards.map((card) => card.id)")
    return {id.removeprefix("game-") for id in ids}


def test_the_front_page_filters_by_itself_as_list_does(page):
    page.goto("/")
    asked = []
    page.on("request", lambda sent: sent.url.endswith((".svg", ".ttf")) or asked.append(sent.url))
    for filters in FILTERS:
        for name, value in filters.items():
            field = page.locator(f"#{name}")
            act = {"pieces": field.fill, "pencil": lambda _, field=field: field.check()}
            act.get(name, field.select_option)("31" if value == "cap" else str(value))
        rows = boardpress.list_games(lang="en", **filters)
        assert games(page) == {row["id"] for row in rows}
        expect(page.get_by_role("status")).to_contain_text(f"{len(rows)} of")
        expect(page.locator("#board-hex")).to_be_visible()
        page.get_by_role("link", name="Show all").click()
    for search, id in SEARCHES.items():
        page.get_by_role("searchbox").fill(search)
        assert id in games(page)
        assert len(games(page)) < 8
    page.locator("#pieces").fill("many")
    expect(page.locator("#pieces-error")).to_contain_text("whole number")
    assert not asked


def test_back_and_another_language_keep_the_filters_and_the_choices(page):
    page.goto("/")
    page.get_by_role("searchbox").fill("rever")
    page.locator("#piece").select_option("16")
    found = games(page)
    page.locator("#game-reversi a").click()
    expect(page.locator("[name=piece]")).to_have_value("16")
    page.locator("[name=mono]").check()
    page.get_by_role("link", name="Boardpress").click()
    expect(page.get_by_role("searchbox")).to_have_value("")
    page.go_back()
    expect(page.locator("[name=mono]")).to_be_checked()
    page.go_back()
    expect(page.get_by_role("searchbox")).to_have_value("rever")
    assert games(page) == found
    page.get_by_role("link", name="Deutsch").click()
    expect(page.get_by_label("Name des Spiels")).to_have_value("rever")
    assert games(page) == found


def test_the_static_gallery_keeps_its_filter_after_back(browser, small_site):
    with opened(browser, width=PHONE) as page:
        page.goto((small_site / "index.html").as_uri())
        assert len(games(page)) == 3
        assert not barriers(page)
        page.get_by_label("Personen", exact=True).select_option("3")
        assert games(page) == {"star-halma-3"}
        page.goto((small_site / "games/seth.svg").as_uri())
        page.go_back()
        expect(page.get_by_role("status")).to_have_text("1 von 3 Spielen")
        page.reload()
        expect(page.get_by_label("Personen", exact=True)).to_have_value("3")
        assert games(page) == {"star-halma-3"}


@in_chromium_alone
@pytest.mark.parametrize("path", KINDS_OF_PAGE)
def test_no_page_has_barriers(page, path):
    page.goto(path)
    expect(page.locator("[aria-busy]")).to_have_count(0)
    page.evaluate("document.querySelectorAll('details').forEach((part) => (part.open = true))")
    found = {}
    for width in (LAPTOP, PHONE):
        page.set_viewport_size({"width": width, "height": 800})
        found[width] = barriers(page)
    assert found == {LAPTOP: [], PHONE: []}
