"""The front page as the server writes it, and the files of the static gallery."""

import re
from html.parser import HTMLParser

import pytest

import boardpress
from boardpress.families import FAMILIES
from boardpress.geometry.shapes import BLANKS, blank_board
from boardpress.resources import languages
from boardpress.web.app import create_app
from boardpress.web.cards import size_hint
from reading import IDS, pages, text

FILTERS = [
    {"age": 6},
    {"players": 6, "minutes": 30},
    {"pieces": 12},
    {"piece": "cap"},
    {"piece": "31", "paper": "a3", "age": 7},
    {"pencil": "1"},
]
SEARCHES = {
    "MÜHLE": "nine-mens-morris",
    "muhle": "nine-mens-morris",
    "muehlespiel": "nine-mens-morris",
    "amoba": "five-in-a-row",
    "libák róka": "fox-and-geese",
    "men's morris": "six-mens-morris",
}


class Elements(HTMLParser, list):
    """The attributes of each element."""

    def __init__(self, page):
        super().__init__()
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        self.append(dict(attributes))


@pytest.fixture(scope="module")
def front():
    client = create_app().test_client()
    return lambda **query: client.get("/", query_string={"lang": "en", **query})


def shown(response, kind="game"):
    cards = (card for card in Elements(response.text) if card.get("data-kind") == kind)
    return {card["id"].removeprefix(f"{kind}-") for card in cards if "hidden" not in card}


@pytest.mark.parametrize("search", ["sakktábla", "chess", "Schachbrett", "10x10", "10 × 10"])
def test_a_chessboard_is_found_by_its_common_names_and_by_a_size(front, search):
    response = front(q=search)
    assert "pepita" in shown(response, "board") and "hex" not in shown(response, "board")
    if "10" in search:
        assert "international-draughts" in shown(response) and "draughts" not in shown(response)
        assert re.search(r'href="/board/pepita\?[^"]*size=10x10', response.text)


def test_it_shows_everything_and_leads_to_every_job(front):
    assert (shown(front()), shown(front(), "board")) == (set(IDS), set(BLANKS))
    jobs = re.search(r'class="jobs".*?</ul>', front().text, re.S)[0]
    paths = ["/lesson", "#games", "/investigate", "/club", "/tournament", "/book", "/editor", "/invent"]
    assert re.findall(r'href="([^"?]+)', jobs) == paths
    assert 'href="/play?lang=en"' in front().text


@pytest.mark.parametrize("filters", FILTERS, ids=str)
def test_filters_are_those_of_list_and_keep_the_blank_boards(front, filters):
    response, rows = front(**filters), boardpress.list_games(lang="en", **filters)
    assert 0 < len(rows) < len(IDS)
    assert shown(response) == {row["id"] for row in rows}
    assert f">{len(rows)} of {len(IDS)} games<" in response.text
    assert shown(response, "board") == set(BLANKS)


@pytest.mark.parametrize(("search", "id"), SEARCHES.items())
def test_a_name_is_found_in_any_language_and_spelling(front, search, id):
    assert id in shown(front(q=search))
    assert len(shown(front(q=search))) < 8


def test_blank_boards_are_found_by_name(front):
    assert shown(front(q="sternbrett"), "board") == {"star"}
    assert shown(front(q="üres"), "board") == set(BLANKS)
    assert not shown(front(q="üres"))


def test_the_chosen_pieces_go_along_to_the_game(front):
    page = front(piece="cap", paper="a3").text
    assert 'href="/game/reversi?lang=en&amp;piece=31&amp;paper=a3&amp;room=1"' in page
    assert {line.get("data-paper") for line in Elements(page) if "hidden" not in line} == {None, "a3"}


def test_each_wrong_filter_is_named_and_the_others_work(front):
    response = front(piece="brick", paper="a9", players=3, q='"><b>')
    assert response.status_code == 400
    assert "brick" in re.search('id="piece-error".*', response.text)[0]
    assert "a9" in re.search('id="paper-error".*', response.text)[0]
    assert "<b>" not in response.text
    assert shown(front(age="x", players=3)) == shown(front(players=3))


@pytest.mark.parametrize("lang", languages())
@pytest.mark.parametrize("shape", BLANKS)
def test_a_size_hint_names_the_real_limits(shape, lang):
    least, most, usual, *oblong = map(int, re.findall(r"\d+", size_hint(shape, lang)))
    assert blank_board(shape).sites == blank_board(shape, (usual, usual)).sites
    assert blank_board(shape, (least, least)).sites
    assert not oblong or blank_board(shape, tuple(oblong)).sites
    for size in (least - 1, most + 1):
        with pytest.raises(boardpress.InputError, match=rf"{least}\D+{most}"):
            blank_board(shape, (size, size))


def test_the_font_and_every_colour_are_served(front):
    client = create_app().test_client()
    fonts = re.findall(r'url\("(?!data:)(.*?)"', client.get("/static/style.css").text)
    assert [client.get(f"/static/{name}").data[:4] for name in fonts] == [b"\0\1\0\0"] * 2
    used = {card["data-colour"] for card in Elements(front().text) if "data-colour" in card}
    served = set(re.findall('data-colour="(.*?)"', client.get("/static/colours.css").text))
    assert served == {family.colour for family in FAMILIES.values()} >= used - {"#124e8f"}


def luminance(colour):
    linear = (((value / 255 + 0.055) / 1.055) ** 2.4 for value in bytes.fromhex(colour))
    return sum(weight * value for weight, value in zip((0.2126, 0.7152, 0.0722), linear))


def test_every_colour_can_be_read_on_its_tint():
    sheet = create_app().test_client().get("/static/colours.css").text
    pairs = re.findall(r"--accent: #(\w+); --tint: #(\w+)", sheet)
    assert min((luminance(tint) + 0.05) / (luminance(accent) + 0.05) for accent, tint in pairs) >= 4.5


@pytest.mark.slow
def test_the_static_gallery_has_every_file_that_it_links(small_site):
    links = {
        element.get("href") or element.get("src")
        for element in Elements((small_site / "index.html").read_text("utf-8"))
    }
    files = {link for link in links if link and not link.startswith(("#", "data:"))}
    assert all((small_site / name).is_file() for name in files | {"fonts/bold.ttf", "fonts/LICENSE.txt"})
    assert {"games/seth-de-puzzles.pdf", "boards/hex-de-caps.pdf", "packs/cap-lesson-de.pdf"} <= files
    caps = boardpress.make_sheet("seth", lang="de", piece="cap").pdf()
    assert (small_site / "games/seth-de-caps.pdf").read_bytes() == caps
    assert "Für Erwachsene" in text(*pages(small_site / "games/seth-de.pdf"))
    assert "Brettspielstunde" in text(*pages(small_site / "packs/pencil-lesson-de.pdf"))
