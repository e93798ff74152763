"""The child's rule page, the guide and the poster, read back from the files."""

import re
from xml.etree import ElementTree

import pytest

import boardpress
from boardpress.documents.game_pages import GamePages
from boardpress.games.loader import load_text
from boardpress.layout.theme import Theme
from boardpress.options import PAPERS
from boardpress.rules.claims import Part
from boardpress.scene import Group, walk
from boardpress.text.rules import RuleText
from reading import IDS, LANGS, ONE_OF_EACH, assert_clean, assert_within_margins, lines, pages, size, text


def letters(words):
    return "".join(words.split())


def rows_of(page):
    """Runs in bold and plain type that follow each other, joined into lines."""
    rows = []
    for line in lines(page):
        last = rows[-1] if rows else None
        if (
            last
            and last.size == line.size
            and -1 < line.box[0] - last.box[2] < 2.6
            and abs(line.box[1] - last.box[1]) < 3
        ):
            gap = " " if line.box[0] - last.box[2] > 1 else ""
            rows[-1] = line._replace(text=last.text + gap + line.text)
        else:
            rows.append(line)
    return rows


def count(rows):
    return sum(len(re.findall(r"\S*\w\S*", row.text)) for row in rows)


@pytest.mark.parametrize("lang", LANGS)
@pytest.mark.parametrize("id", IDS)
def test_one_page_of_few_large_words_and_a_guide(id, lang):
    board, page, guide = pages(boardpress.make_sheet(id, lang=lang, guide=True))
    for each in (board, page, guide):
        assert_clean(each)
    game = boardpress.load(id)
    said = RuleText(game.with_pencils if game.board.is_dotted else game, lang, names_sides=False)
    rows = rows_of(page)
    for_child = [row for row in rows if row.size >= 13]
    assert count(for_child) <= 140
    assert count(rows) <= 230
    assert max(len(row.text) for row in for_child) <= 45
    large = letters("".join(row.text for row in for_child))
    assert all(letters(card.text) in large for card in said.cards)
    assert letters(f"{said.small_print} {said.answer}") in letters(
        "".join(r.text for r in rows if r.size == 9)
    )
    for_teacher = (
        said.about,
        *(
            words
            for name in ("introduce", "watch", "questions", "easier", "harder")
            for words in said.advice(name)
        ),
        said.fairness,
        *(c.text for part in (Part.TIP, Part.DETAIL) for c in said.guide(part)),
    )
    assert all(letters(words) in letters(text(guide)) for words in for_teacher)


@pytest.mark.parametrize("paper", ["a3", "letter"])
@pytest.mark.parametrize("id", ONE_OF_EACH)
def test_other_papers(id, paper):
    board, page = pages(boardpress.make_sheet(id, lang="de", paper=paper))
    for each in (board, page):
        assert sorted(size(each)) == list(PAPERS[paper])
        assert_clean(each)


def pictures(id, **look):
    """The area and the pitch of each frame."""
    found = []
    for page in GamePages(boardpress.load(id), ("de",), Theme.of(**look)).rules:
        for item, _ in walk(page.items):
            if isinstance(item, Group) and item.role == "diagram":
                data = dict(item.data)
                found.append((float(data["width"]) * float(data["height"]), float(data["pitch"])))
    return found


@pytest.mark.parametrize("id", IDS)
def test_pictures_fill_much_of_the_page(id):
    width, height = Theme().room
    assert sum(area for area, _ in pictures(id)) > 0.15 * width * height


@pytest.mark.parametrize("id", ONE_OF_EACH)
def test_large_print_enlarges_type_and_pictures(id):
    for page in pages(boardpress.make_sheet(id, lang=LANGS[len(id) % 3], large_print=True, guide=True)):
        assert_clean(page)
        assert min(line.size for line in lines(page)) >= 16
    assert sum(area for area, _ in pictures(id, large_print=True)) > sum(area for area, _ in pictures(id))


@pytest.mark.parametrize("id", IDS)
def test_try_it_has_one_right_answer_which_the_small_print_gives(id):
    game = boardpress.load(id)
    said = RuleText(game, "en")
    (quiz,) = said.proofs.quizzes
    claim, (shown, answers, _) = quiz.claim, quiz.witness
    fitting = [s for s in shown.choices if claim.shows(s) and (not s.legs or s.start == shown.start)]
    right = [
        letter for letter, site in zip("ABC", answers, strict=True) if any(s.end == site for s in fitting)
    ]
    assert [said.answer[-2]] == right


def test_a_game_with_more_to_say_flows_on_and_drops_nothing():
    notes = [f"House rule {n}: whoever sneezes takes back a move." for n in range(40)]
    game = load_text(f'base = "draughts"\nnotes = {notes}')
    printed = pages(boardpress.make_sheet(game, lang="en", only="rules"))
    assert len(printed) > 1
    assert all(
        words in text(*printed) for words in (*notes, *(card.text for card in RuleText(game, "en").cards))
    )
    for page in printed:
        assert_clean(page)


def test_a_long_word_in_a_title_gets_smaller_type():
    title = "Gemeinschaftsgrundschulbrettspielmeisterschaft"
    for page in pages(boardpress.make_sheet(load_text(f'base = "mini-hex"\ntitle = "{title}"'), guide=True)):
        assert any(title in line.text for line in lines(page))
        assert_clean(page)


def test_a_poster_is_the_rule_page_on_a3_or_on_two_sheets():
    (whole,) = pages(boardpress.make_sheet("draughts", lang="en", poster=True, paper="a3"))
    tiled = boardpress.make_sheet("draughts", lang="en", poster=True)
    assert size(whole) == (297, 420)
    assert [size(page) for page in pages(tiled)] == [(297, 210)] * 2
    for page in (whole, *pages(tiled)):
        assert_within_margins(page)
        assert min(line.size for line in lines(page) if re.search("must|Step", line.text)) > 16.5
    assert all(len(ElementTree.fromstring(tiled.svg(n)).findall(".//*[@class='trim']")) == 1 for n in (0, 1))
    with pytest.raises(boardpress.InputError, match="--poster and --only board"):
        boardpress.make_sheet("draughts", poster=True, only="board")
