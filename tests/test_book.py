"""The collection, read back as a reader would use it."""

import re

import numpy as np
import pypdfium2 as pdfium
import pytest

import boardpress
from boardpress.games.loader import catalogue, load_text
from boardpress.geometry.shapes import BLANKS
from reading import IDS, assert_clean, assert_within_margins, grey, lines, pages, text

EASY = ["Mancala", "Reversi", "Mini Hex", "Nine Men's Morris", "Small Star Halma"]
NINE = ["mancala", "reversi", "snake", "mini-hex", "seth", "lahti", "ataxx", "halma", "peg-solitaire"]
LONG = "Gemeinschaftsgrundschulmancala"


class Book:
    def __init__(self, games=(), **options):
        self.printout = boardpress.make_pack(games, **{"lang": "en", **options})
        self.data = self.printout.pdf()
        self.pages = pages(self.data)
        self.texts = [text(page) for page in self.pages]
        marks = pdfium.PdfDocument(self.data).get_toc()
        self.marks = {mark.get_title(): mark.get_dest().get_index() for mark in marks}
        self.first = min(
            n for n, words in enumerate(self.texts) if "Win" in words and "Start" in words and n > 1
        )
        self.contents = " ".join(self.texts[self.marks[next(iter(self.marks))] : self.first])


@pytest.fixture(scope="module")
def whole():
    return Book(everything=True)


def filled(page):
    """How far down the ink reaches, above the foot."""
    inked = (grey(page, 1)[10:-20] < 250).any(axis=1)
    return np.flatnonzero(inked)[-1] / len(inked)


def test_the_contents_give_each_game_its_true_page_and_its_signs(whole):
    for game in catalogue():
        title, entry = game.title("en"), game.entry
        page = whole.marks[title]
        signs = f"{len(game.players)} from {entry.age} {entry.minutes} min"
        assert re.search(f"{re.escape(title)} {page + 1} [^0-9]*{signs}", whole.contents), title
        assert title in whole.texts[page]
    assert f"{len(IDS)} games" in whole.texts[0]


def test_blank_boards_guides_and_credits_have_true_pages(whole):
    later = {title: page for title, page in whole.marks.items() if page >= whole.marks["Blank boards"]}
    del later["Blank boards"], later["For grown-ups"]
    families = {game.family for game in catalogue()}
    assert len(later) == len(BLANKS) + len(families) + 1
    assert sum("Teacher's guide" in words for words in whole.texts) == len(families)
    for title, page in later.items():
        assert f"{title} {page + 1}" in whole.contents
        assert title.removeprefix("Guide: ") in whole.texts[page]


def test_every_page_is_numbered_light_and_within_the_margins(whole):
    for number, page in enumerate(whole.pages, 1):
        assert_within_margins(page)
        assert number == 1 or lines(page)[-1].text == str(number)
    for page in (*whole.pages[: whole.first], whole.pages[-1]):
        assert_clean(page)
        assert filled(page) > 0.7
    assert len(whole.data) < 3e6


def test_variants_follow_their_rules_and_point_to_them(whole):
    shared = {"Halma for Four": "Halma", "Star Halma for Six": "Star Halma"}
    for title, owner in shared.items():
        rules, board = whole.marks[owner], whole.marks[title]
        assert all("100 mm" in words for words in whole.texts[rules + 1 : board + 1])
        assert f"Rules: page {rules + 1} " in whole.texts[board]
        assert re.search(f"{title} {board + 1} [^R]*Rules: page {rules + 1} ", whole.contents)
    assert all("Try it" in whole.texts[whole.marks[title]] for title in ("Mirror Halma", "Kalah"))


def test_five_games_are_there_to_start_with(whole):
    assert whole.texts[1].startswith("Start here")
    assert len(re.findall(r"from \d", whole.texts[1])) == len(EASY)
    assert all(f"{title} {whole.marks[title] + 1} " in whole.texts[1] for title in EASY)


def test_start_here_is_not_inherited_and_shrinks_in_a_small_pack():
    assert not boardpress.load("kalah").entry.start_here
    assert not load_text('base = "mancala"').entry.start_here
    four, two = Book(NINE[:4]), Book(NINE[1:3])
    assert "Start here" not in four.contents + two.contents
    assert ["Good to start with" in book.contents for book in (four, two)] == [True, False]


def test_named_games_keep_their_order():
    ids = ["halma-4", "snake", "mancala", "halma", "seth", "kalah"]
    book = Book(ids)
    titles = [boardpress.load(id).title("en") for id in ids]
    assert book.printout.facts["games"] == ids
    assert sorted(titles, key=book.marks.get) == titles
    assert f"Rules: page {book.marks['Halma for Four'] + 1} " in book.texts[book.marks["Halma"]]
    assert "Sowing games" not in book.contents


@pytest.mark.parametrize("count", [1, 2, 3, 5, 6, 7, 9])
def test_no_page_is_nearly_empty(count):
    book = Book(NINE[:count])
    assert min(map(filled, book.pages)) > 0.5
    for page in book.pages[: book.first]:
        assert_clean(page)


def test_a_family_has_its_colour_in_the_contents_and_mono_has_none():
    def colours(page):
        return {bytes(pixel).hex() for pixel in np.asarray(page.render().to_pil())[..., :3].reshape(-1, 3)}

    games = [boardpress.load(id) for id in NINE[:2]]
    assert {game.family.colour[1:] for game in games} <= colours(Book(games).pages[1])
    for page in Book(games, mono=True).pages[:2]:
        assert all(code[:2] == code[2:4] == code[4:] for code in colours(page))


@pytest.mark.parametrize(
    ("games", "said", "unsaid"),
    [
        (["peg-solitaire"], ["Traditional game", "Fira Sans"], ["Nagylaci", "We added", "reconstructed"]),
        (
            ["mini-hex", "lahti"],
            ["Nagylaci", "Piet Hein", "We added", "reconstructed"],
            ["Traditional", "German"],
        ),
        (
            ['base = "peg-solitaire"\nauthor = "Anna"'],
            ["Own games", "Invented by Anna", "After Peg"],
            ["Nagylaci"],
        ),
    ],
)
def test_the_credits_hold_for_the_games_at_hand(games, said, unsaid):
    words = Book([load_text(game) if "=" in game else game for game in games]).contents
    assert [part for part in said + unsaid if part in words] == said


@pytest.mark.parametrize("more", [{}, {"large_print": True}])
def test_a_long_word_gets_smaller_type(more):
    own = load_text(f'base = "mancala"\ntitle = "{LONG}"')
    book = Book([own, *NINE[1:]], title=f"{LONG} 2.b", **more)
    assert LONG in book.texts[0]
    assert f"{LONG} {book.marks[LONG] + 1} " in book.contents
    assert_clean(book.pages[0])
