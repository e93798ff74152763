"""Sheets and blank boards, read back from the files."""

import io
import math
import re
from functools import partial
from xml.etree import ElementTree

import pytest
import svgelements

import boardpress
from boardpress.geometry.shapes import SHAPES
from boardpress.options import PAPERS
from boardpress.text.rules import rule_text
from boardpress.verify.examples import examples
from reading import IDS, LANGS, assert_clean, lines, pages, ruler_length, size, text


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("id", IDS)
def test_every_sheet_is_clean_and_whole(id, paper):
    game = boardpress.load(id)
    shown = {f"example {example.topic}" for example in examples(game)[0]}
    for lang in LANGS:
        board, *rules = pages(boardpress.make_sheet(id, lang=lang, paper=paper))
        for page in (board, *rules):
            assert sorted(size(page)) == list(PAPERS[paper])
            assert_clean(page)
        assert len(rules) <= (2 if game.rules.family == "halma" or paper == "letter" else 1)
        printed = [line for page in rules for line in lines(page) if 11 <= line.size < 20]
        letters = "".join("".join(line.text for line in printed if "·" not in line.text).split())
        for name, section in rule_text(game, lang).items():
            if name != "brief" and (name in shown or not name.startswith("example")):
                assert all("".join(paragraph.text.split()) in letters for paragraph in section), name


@pytest.mark.parametrize("id", IDS)
def test_large_print_is_16_pt_or_more(id):
    for page in pages(boardpress.make_sheet(id, lang=LANGS[len(id) % 3], large_print=True)):
        assert_clean(page)
        assert min(line.size for line in lines(page)) >= 16


@pytest.mark.parametrize("id", IDS)
def test_two_languages_share_one_board(id):
    game = boardpress.load(id)
    printout = boardpress.make_sheet(id, lang="hu,de", mono=True)
    board, *rules = pages(printout)
    assert printout.facts["board_sheets"] == 1
    assert_clean(board)
    for lang in ("hu", "de"):
        assert rule_text(game, lang)["brief"][0].lead_and_rest()[1] in text(board)
        assert rule_text(game, lang)["goal"][0].text in text(*rules)


def test_the_pdf_is_set_up_for_printing():
    data = boardpress.make_sheet("mancala").pdf()
    assert data.startswith(b"%PDF-1.7")
    assert all(
        part in data for part in (b"/PrintScaling /None", b"/Lang (hu)", b"/FontFile2", b"(Mancala-vari)")
    )
    assert not any(part in data for part in (b"Helvetica", b"/Duplex", b"/Subtype /Image"))
    assert "Gyűjts több magot a gyűjtődbe" in text(*pages(data))
    assert data == boardpress.make_sheet("mancala").pdf()
    assert ruler_length(pages(data)[0]) == pytest.approx(100, abs=0.1)


def drawn(svg, role):
    root = svgelements.SVG.parse(io.BytesIO(svg), ppi=25.4)
    return [e for e in root.elements() if e.values.get("attributes", {}).get("class") == role]


def centre(element):
    left, top, right, bottom = element.bbox()
    return (left + right) / 2, (top + bottom) / 2


@pytest.mark.parametrize("id", IDS)
def test_the_svg_start_marks_stand_on_their_sites(id):
    game, printout = boardpress.load(id), boardpress.make_sheet(id)
    svg = printout.svg(0)
    sites = drawn(svg, "site")[-len(game.board.sites) :]  # the small diagram's come first
    points, found = list(map(centre, sites)), {}
    for mark in drawn(svg, "start"):
        distances = list(map(partial(math.dist, centre(mark)), points))
        site = distances.index(min(distances))
        assert mark.values["data-site"] == game.board.sites[site].name
        found[site] = mark.values["data-piece"]
    assert found == game.rules.occupants(game.start)
    assert svg.count(b"data-site") == len(found)
    assert b"data-site" not in printout.svg(1)


def test_an_svg_page_is_in_millimetres_and_needs_no_font():
    root = ElementTree.fromstring(boardpress.make_sheet("mancala", only="rules").svg())
    assert [root.get(name) for name in ("width", "height", "viewBox")] == ["210mm", "297mm", "0 0 210 297"]
    texts = root.findall(".//{*}text")
    assert any("Gyűjts több magot a gyűjtődbe" in element.text for element in texts)
    assert {element.get("fill-opacity") for element in texts} == {"0"}
    assert len(root.findall(".//{*}use")) == sum(len("".join(element.text.split())) for element in texts)
    assert min(float(e.get("stroke-width", 1)) for e in root.iter()) >= 0.25


@pytest.mark.parametrize("shape", SHAPES)
def test_blank_boards_from_smallest_to_largest(shape):
    for chosen in (SHAPES[shape].sizes[0], SHAPES[shape].default, SHAPES[shape].sizes[-1]):
        printout = boardpress.make_board(shape, size=chosen)
        assert_clean(*pages(printout))
        assert len(re.findall(b'class="site"', printout.svg())) == printout.facts["sites"]


@pytest.mark.parametrize(
    ("shape", "side", "a4", "a3"),
    [
        ("square", 6, 31.7, 46.2),
        ("hex-rhombus", 7, 27.7, 40),
        ("square", 8, 23.8, 34.6),
        ("surakarta", 6, 21.1, 30.8),
        ("star", 4, 14.6, 21.3),
    ],
)
def test_a_board_is_as_large_as_the_paper_allows(shape, side, a4, a3):
    for paper, most in (("a4", a4), ("a3", a3)):
        assert 0.98 * most < boardpress.make_board(shape, size=side, paper=paper).facts["pitch_mm"] <= most


@pytest.mark.parametrize("id", [id for id in IDS if boardpress.load(id).board.shape in ("square", "pepita")])
def test_points_change_the_board_and_the_words(id):
    printout = boardpress.make_sheet(id, lang="en", points=True)
    assert {type(site) for site in drawn(printout.svg(0), "site")} <= {svgelements.Circle}
    for page in pages(printout):
        assert_clean(page)
        assert "cell" not in text(page).replace("winning cell", "")


@pytest.mark.parametrize("id", ["kalah", "half-hex-mini", "star-halma-mini-6"])
def test_labels_on_a_tiny_board_keep_clear_of_each_other(id):
    assert_clean(*pages(boardpress.make_sheet(id, lang="hu,de,en", piece=5, only="board")))
