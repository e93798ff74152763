"""The layout and the binder, without any game. What they print is read back with PDFium."""

from itertools import accumulate
from random import Random
from xml.etree.ElementTree import fromstring

import pytest
from hypothesis import given
from hypothesis import strategies as st

import boardpress
from boardpress.games.loader import load_text
from boardpress.layout.binder import Booklet, Part, bind, page_number
from boardpress.layout.blocks import Block, paginate
from boardpress.layout.page import PageNode
from boardpress.layout.theme import MARGIN, Theme
from boardpress.render.pdf import to_pdf
from reading import assert_clean, lines, pages, text

THEME = Theme()


def laid_out(body, theme=THEME, **attributes):
    page = fromstring(f"<page>{body}</page>")
    page.attrib |= attributes
    return PageNode(page, []).pages(theme, "en")


def bound(*parts, theme=THEME, **how):
    document, numbers = bind(parts, "Test", "en", theme, **how)
    return pages(to_pdf(document)), numbers


def printed(body, theme=THEME, **attributes):
    return bound(Part(laid_out(body, theme, **attributes)))[0]


def saying(*words, theme=THEME, **attributes):
    return [page for one in words for page in laid_out(f"<text>{one}</text>", theme, **attributes)]


@given(st.lists(st.integers(1, 100), min_size=1, max_size=40))
def test_pages_are_the_fewest_and_lose_nothing(heights):
    found = paginate([Block(height=height, gap=2) for height in heights], 100)
    fewest, used = 1, -2
    for height in heights:
        fewest, used = (fewest, used + 2 + height) if used + 2 + height <= 100 else (fewest + 1, height)
    assert len(found) == fewest
    assert all(page.height <= 100 for page in found)
    assert sum(page.height + 2 for page in found) == sum(heights) + 2 * len(heights)


def test_the_last_page_is_as_full_as_the_first():
    assert [page.height for page in paginate([Block(height=10)] * 21, 100)] == [70, 70, 70]


def test_a_heading_stays_with_its_text():
    for before in range(50, 62):
        body = "<text>line</text>" * before + "<heading>Heading</heading>" + "<text>after</text>" * before
        assert any("Heading after" in text(page) for page in printed(body))


def test_a_long_table_repeats_its_head():
    rows = "".join(f"<tr><td><text>row{n}</text></td></tr>" for n in range(120))
    found = printed(f'<table shares="1"><tr head="1"><td><text>Head</text></td></tr>{rows}</table>')
    assert len(found) == 3 and all(text(page).startswith("Head row") for page in found)
    assert text(*found).replace("Head ", "").split() == [f"row{n}" for n in range(120)]


def test_type_shrinks_only_to_save_a_page_and_never_in_large_print():
    def sizes(count, theme=THEME):
        return [lines(page)[0].size for page in printed("<text>line</text>" * count, theme, smallest="0.86")]

    assert (sizes(50), sizes(62), sizes(90)) == ([11], [10], [11, 11])
    assert sizes(42, Theme.of(large_print=True)) == [16, 16]


def test_what_is_optional_goes_before_a_second_page_comes():
    def has_extra(count):
        (page,) = printed("<text>line</text>" * count + '<text optional="1" style="display">Extra</text>')
        return "Extra" in text(page)

    assert has_extra(40) and not has_extra(55)


def test_no_name_is_clipped_however_narrow_its_box():
    chance, words = Random(1), ["Szűcs", "Maximiliane", "Ő", "Groß", "W" * 40]
    for _ in range(60):
        name, share = chance.choice([" ", "-", ""]).join(chance.choices(words, k=3)), chance.randint(8, 80)
        (page,) = printed(f'<text fit="line" style="title bold" width="{share}%">{name}</text>')
        assert text(page).replace(" ", "") == name.replace(" ", "")
        assert all(one.size >= 7 and one.box[2] < MARGIN + 1.895 * share + 0.2 for one in lines(page))


def test_a_mistyped_attribute_is_refused():
    with pytest.raises(ValueError, match="<text> has no attribute stile"):
        laid_out('<text stile="bold">Hello</text>')


def test_users_text_stays_text():
    odd = "<b>A&amp;B</b> {{ 7*7 }} **x** ]]>"
    game = load_text(f"base = 'lahti'\ntitle = '{odd}'\nnotes = ['{odd}!']")
    made = [
        boardpress.make_sheet(game, guide=True, counters=True),
        boardpress.make_pack(game, title=odd),
        boardpress.make_lesson(game, pupils=2, title=odd),
        boardpress.make_tournament(game, pupils=2, title=odd),
    ]
    for printout in made:
        said = text(*pages(printout))
        assert odd + "!" in said and said.count("<b>A") == said.count("**x**") > 2
        assert_clean(pages(printout)[0])


def test_a_contents_page_gives_the_numbers_that_its_own_length_causes():
    def contents(numbers):
        return laid_out("".join(f"<text>{n}:{numbers.pages[n][0]}</text>" for n in range(70)))

    found, numbers = bound(Part(contents), *(Part(saying(f"part{n}"), (n,)) for n in range(70)))
    assert numbers.total == len(found) == 72
    for entry in text(*found[:2]).split():
        name, page = entry.split(":")
        assert text(found[int(page) - 1]) == f"part{name}"


@given(st.lists(st.tuples(st.integers(1, 3), st.integers(0, 3)), min_size=1, max_size=5))
def test_in_duplex_every_copy_has_leaves_of_its_own(shape):
    parts = [Part(saying("x") * length, (n,), copies=copies) for n, (length, copies) in enumerate(shape)]
    _, numbers = bind(parts, "", "en", THEME, duplex=True)
    leaves = [copies * (length + 1 >> 1) for length, copies in shape]
    assert numbers.sheets == sum(leaves)
    for n, before in enumerate(accumulate(leaves[:-1], initial=0)):
        assert not leaves[n] or (numbers.pages[n][0], numbers.copies[n]) == (2 * before + 1, shape[n][1])


def test_a_page_that_is_cut_has_nothing_on_its_back():
    found, _ = bound(Part([*saying("a"), *saying("b", use="cut"), *saying("c", "d")]), duplex=True)
    assert [text(page) for page in found] == ["a", "", "b", "", "c", "d"]


def test_a_booklet_is_in_the_order_for_folding():
    half = THEME.folded()
    booklet = Booklet("short", Part(saying("notes", theme=half)))
    found, numbers = bound(
        Part(saying(*"abcdefg", theme=half), folio=page_number), theme=half, booklet=booklet
    )
    sides = [[one.text for one in sorted(lines(page), key=lambda one: one.box[0])] for page in found]
    assert sides == [["notes", "a", "1"], ["b", "2", "g", "7"], ["f", "6", "c", "3"], ["d", "4", "e", "5"]]
    assert numbers.sheets == 2
