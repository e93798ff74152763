"""Board pages and blank boards, read back from the files."""

import io
import json
import math
import re
import zlib
from functools import partial
from xml.etree import ElementTree

import pytest
import svgelements

import boardpress
from boardpress.games.loader import load_text
from boardpress.geometry.board import bits
from boardpress.geometry.shapes import BLANKS, SHAPES
from boardpress.options import PIECES
from boardpress.text.rules import RuleText
from boardpress.text.short_rules import whole_win
from reading import IDS, ROOT, assert_clean, lines, pages, ruler_length, text


@pytest.mark.parametrize("id", IDS[::3])
def test_two_languages_share_one_board(id):
    game = boardpress.load(id)
    printout = boardpress.make_sheet(id, lang="hu,de", mono=True)
    board, *rules = pages(printout)
    assert printout.facts["board_sheets"] == 1
    assert_clean(board)
    for lang, page in zip(("hu", "de"), rules, strict=True):
        assert game.title(lang) in text(board)
        assert RuleText(game, lang, names_sides=False).wins[0].text in text(page) or game.board.is_dotted
        assert printout.notices() or whole_win(RuleText(game, lang)).text in text(board)


@pytest.mark.parametrize(
    ("id", "released"), json.loads((ROOT / "tests/released-sizes.json").read_text("utf-8")).items()
)
def test_a_board_takes_the_pieces_that_it_took_when_released(id, released):
    for paper in ("a4", "a3"):
        assert (
            boardpress.make_sheet(id, paper=paper, only="board").facts["largest_piece_mm"] >= released[paper]
        )
    assert boardpress.make_sheet(id, piece=PIECES["cap"], only="board").pages <= released["sheets_for_caps"]


def test_the_short_rules_give_way_before_the_board_does():
    plain, crowded = (
        boardpress.make_sheet("draughts", only="board", **more)
        for more in ({}, {"large_print": True, "lang": "hu,de,en"})
    )
    assert crowded.facts["pitch_mm"] > 0.8 * plain.facts["pitch_mm"]
    assert crowded.notices() == ["There was no room for the short rules beside the board."]
    assert_clean(*pages(crowded))


def test_the_board_page_has_coordinates_seats_and_three_pictured_rules():
    printout = boardpress.make_sheet("alquerque", lang="en", only="board")
    assert set("abcde12345") <= {line.text for line in lines(*pages(printout))}
    assert len(drawn(printout.svg(), "diagram")) == 3
    root = ElementTree.fromstring(printout.svg())
    upside_down = [g for g in root.iter() if "rotate(180)" in g.get("transform", "")]
    assert ["".join(g.itertext()) for g in upside_down] == ["Dark ↑"]


@pytest.mark.parametrize(
    ("args", "notice"),
    [
        ("sheet reversi --only rules --piece cap", "--piece has no effect"),
        ("sheet alquerque --points", "--points has no effect"),
        ("board star --points", "--points has no effect"),
        ("laser reversi --hatch", "--hatch has no effect"),
        ("laser square --thickness 4", "--thickness has no effect without --holes"),
        ("laser square --hole-colour 00ff00", "--hole-colour has no effect without --holes"),
        ("verify reversi --playouts 0 --seed 3", "--seed has no effect"),
    ],
)
def test_a_flag_with_no_effect_gets_a_notice(cli, args, notice):
    assert notice in cli(*args.split()).stdout


def test_names_print_in_latin_cyrillic_and_greek_and_can_be_searched():
    game = load_text('base = "reversi"\ntitle = "Наша гра"\nauthor = "İ Ĺ ễ ẞ Ω ș ł"')
    data = boardpress.make_sheet(game).pdf()
    assert all(part in text(*pages(data)) for part in ("Наша гра", "İ Ĺ ễ ẞ Ω ș ł"))
    streams = (zlib.decompress(found) for found in re.findall(rb"stream\r?\n(.*?)endstream", data, re.S))
    counts = [int(n) for stream in streams for n in re.findall(rb"(\d+) beginbfchar", stream)]
    assert max(counts) == 100
    assert sum(counts) > 2 * 127


def test_the_pdf_is_set_up_for_printing():
    data = boardpress.make_sheet("mancala").pdf()
    assert data.startswith(b"%PDF-1.7")
    assert all(
        part in data for part in (b"/PrintScaling /None", b"/Lang (hu)", b"/FontFile2", b"(Mancala-vari)")
    )
    assert not any(part in data for part in (b"Helvetica", b"/Duplex", b"/Subtype /Image"))
    assert "gyűjtő" in text(*pages(data))
    assert data == boardpress.make_sheet("mancala").pdf()
    assert ruler_length(pages(data)[0]) == pytest.approx(100, abs=0.1)


def drawn(svg, role):
    root = svgelements.SVG.parse(io.BytesIO(svg), ppi=25.4)
    return [e for e in root.elements() if e.values.get("attributes", {}).get("class") == role]


def on_board(svg, role):
    """Without those of the short rules' pictures."""
    (board,) = drawn(svg, "space")
    return [e for e in board.select() if e.values["attributes"].get("class") == role]


def centre(element):
    left, top, right, bottom = element.bbox()
    return (left + right) / 2, (top + bottom) / 2


@pytest.mark.parametrize("id", IDS)
@pytest.mark.slow
def test_the_svg_start_marks_stand_on_their_sites(id):
    game, printout = boardpress.load(id), boardpress.make_sheet(id)
    svg = printout.svg(0)
    present = list(bits(game.board.present))
    sites = on_board(svg, "site")
    points, found = list(map(centre, sites)), {}
    for mark in drawn(svg, "start"):
        distances = list(map(partial(math.dist, centre(mark)), points))
        site = present[distances.index(min(distances))]
        assert mark.values["data-site"] == game.board.sites[site].name
        found[site] = mark.values["data-piece"]
    assert found == game.rules.occupants(game.start)
    assert svg.count(b"data-site") == len(found)
    assert b"data-site" not in printout.svg(1)


def test_an_svg_page_is_in_millimetres_and_needs_no_font():
    root = ElementTree.fromstring(boardpress.make_sheet("mancala", only="rules").svg())
    assert [root.get(name) for name in ("width", "height", "viewBox")] == ["210mm", "297mm", "0 0 210 297"]
    texts = root.findall(".//{*}text")
    assert any("gyűjtő" in element.text for element in texts)
    assert {element.get("fill-opacity") for element in texts} == {"0"}
    assert len(root.findall(".//{*}use")) == sum(len("".join(element.text.split())) for element in texts)
    assert min(float(e.get("stroke-width", 1)) for e in root.iter()) >= 0.25


@pytest.mark.parametrize("shape", BLANKS)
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


@pytest.mark.parametrize("id", [id for id in IDS if boardpress.load(id).board.has_crossings])
@pytest.mark.slow
def test_points_change_the_board_and_the_words(id):
    printout = boardpress.make_sheet(id, lang="en", points=True)
    assert {type(site) for site in drawn(printout.svg(0), "site")} <= {svgelements.Circle}
    for page in pages(printout):
        assert_clean(page)
        assert "cell" not in text(page)


@pytest.mark.parametrize("id", ["kalah", "half-hex-mini", "star-halma-mini-6"])
def test_labels_on_a_tiny_board_keep_clear_of_each_other(id):
    assert_clean(*pages(boardpress.make_sheet(id, lang="hu,de,en", piece=5, only="board")))
