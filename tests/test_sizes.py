"""Boards for given pieces, tiles, counters and black and white, measured on rasterised pages."""

import re
from itertools import combinations, pairwise
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import boardpress
from boardpress.documents.game_pages import GamePages
from boardpress.figures.pieces import piece
from boardpress.layout.theme import Theme
from boardpress.options import PAPERS
from boardpress.render.pdf import to_pdf
from boardpress.scene import Document, Group, Scene
from reading import (
    IDS,
    assert_clean,
    assert_within_margins,
    grey,
    lines,
    pages,
    ruler_length,
    runs,
    size,
    text,
)

EDGE = 10.3  # where a tile's picture begins


def grid_pitch(page):
    dark = grey(page, 10) < 128
    columns = runs(dark.sum(axis=0) > 0.8 * dark.sum(axis=0).max()) / 10
    return np.diff(columns)


@pytest.mark.parametrize(
    ("given_as", "pitch"), [("30", 33), ("2,5cm", 27.5), ("CAP", 34.1), (12, 14), ("18.5 mm", 20.5)]
)
def test_the_drawn_pitch_and_the_ruler_are_exact(given_as, pitch):
    printout = boardpress.make_sheet("reversi", piece=given_as, only="board")
    assert printout.facts["pitch_mm"] == pitch
    measured = grid_pitch(pages(printout)[0])
    assert len(measured) >= 4
    assert measured == pytest.approx(pitch, abs=0.1)
    assert [ruler_length(page) for page in pages(printout)] == pytest.approx([100] * printout.pages, abs=0.1)


def test_reversi_for_30_mm_takes_two_sheets_and_says_so(cli):
    result = cli("sheet", "reversi", "--piece", 30, "--only", "board", "--lang", "en", "-o", "r.pdf")
    assert "takes 2 sheets of A4" in result.stdout
    assert "On A3 the number of sheets would be 1" in result.stdout
    first, second = pages(boardpress.make_sheet("reversi", piece=30, only="board", lang="en"))
    assert size(first) == size(second)
    assert "Dark begins" in text(first, second)


def test_a_slightly_smaller_piece_is_suggested():
    assert (
        "With pieces of 21 mm the number of sheets would be 1."
        in boardpress.make_sheet("reversi", piece=23).notices()
    )


def windows(printout):
    """For each tile, from its SVG: the part of the board that it shows, and the part that is kept."""
    for number in range(printout.pages):
        root = ElementTree.fromstring(printout.svg(number))
        tile = root.find(".//*[@class='tile']")
        clip = root.find(f".//*[@id='{tile.get('clip-path')[5:-1]}']")[0]
        x, y, width, height = (float(clip.get(name)) for name in ("x", "y", "width", "height"))
        own = [x, y, x + width, y + height]
        for trim in root.findall(".//*[@class='trim']"):
            ax, ay, bx, by = map(float, re.findall(r"-?[\d.]+", trim.get("d")))
            own[(0 if ay > by else 2) if ax == bx else (1 if ax < bx else 3)] = ax if ax == bx else ay
        yield (x, y, x + width, y + height), own


def assert_tiles_make_the_board(id, piece_size, paper, per_mm=2):
    printout = boardpress.make_sheet(id, piece=piece_size, paper=paper, only="board")
    proof = GamePages(boardpress.load(id), ("hu",), Theme.of(paper), float(piece_size)).board.proof
    whole = grey(pages(to_pdf(Document((proof,), "", "hu")))[0], per_mm).astype(int)
    joined = np.full_like(whole, 255)
    for page, (window, own) in zip(pages(printout), windows(printout)):
        assert all(
            abs(a - b) in (0, pytest.approx(5, abs=0.01))
            for a, b in zip(window, own, strict=True)
            if abs(a - b) > 0.01
        )
        left, top, right, bottom = (round(side * per_mm) for side in own)
        dx, dy = (round((EDGE - side) * per_mm) for side in window[:2])
        joined[top:bottom, left:right] = grey(page, per_mm)[top + dy : bottom + dy, left + dx : right + dx]
    # Rasters differ by up to two pixels, so each dark dot only needs ink near it. Trim marks add a little.
    assert missed(whole, joined) < 0.002
    assert missed(joined, whole) < 0.12
    return printout


def missed(picture, other):
    near = np.zeros(other.shape, bool)
    for dy in range(-2, 3):
        for dx in range(-2, 3):
            near |= np.roll(other < 235, (dy, dx), (0, 1))
    return ((picture < 128) & ~near).sum() / (picture < 128).sum()


@pytest.mark.parametrize("id", ["reversi", "surakarta", "star-halma", "mancala", "half-hex"])
def test_tiles_put_together_are_the_untiled_board(id):
    printout = assert_tiles_make_the_board(id, 31, "a4", per_mm=4)
    marks = [
        mark for n in range(printout.pages) for mark in re.findall(b'data-site="(.*?)"', printout.svg(n))
    ]
    game = boardpress.load(id)
    assert len(marks) == len(set(marks)) == len(game.rules.occupants(game.start))


@settings(max_examples=30)
@given(st.sampled_from(IDS), st.integers(5, 48), st.sampled_from(list(PAPERS)))
def test_no_gap_between_tiles_and_nothing_in_the_margins(id, piece_size, paper):
    printout = boardpress.make_sheet(id, piece=piece_size, paper=paper, only="board")
    for page in pages(printout):
        assert sorted(size(page)) == list(PAPERS[paper])
        assert_within_margins(page)
    if b'class="tile"' in printout.svg():
        assert_tiles_make_the_board(id, piece_size, paper)


@pytest.mark.parametrize("piece_size", [22, 30, 31, 32, 38, 39, 41, 50, 60])
def test_tiles_are_the_fewest_that_the_paper_allows(piece_size):
    side = 8 * 1.1 * piece_size + 2.5  # with the frame's line
    fewest = np.ceil((side - 10) / 179.4) * np.ceil((side - 10) / 266.4)
    printout = boardpress.make_board("square", piece=piece_size)
    assert printout.pages == fewest
    assert [ruler_length(page) for page in pages(printout)] == pytest.approx([100] * printout.pages, abs=0.1)


def test_seams_run_between_the_cells():
    for _, own in windows(boardpress.make_board("square", piece=30)):
        assert all(min(side % 33, -side % 33) < 1.6 for side in own)


@pytest.mark.parametrize(
    ("args", "limit"),
    [(["--piece", 4], "5 to 150"), (["--piece", 151], "5 to 150"), (["--piece", 150], "64")],
)
def test_limits_are_named(cli, args, limit):
    assert limit in cli("sheet", "halma-16", *args, status=2).stderr


@pytest.mark.parametrize("id", IDS)
@pytest.mark.slow
def test_mono_is_pure_black_and_survives_a_threshold(id):
    printout = boardpress.make_sheet(id, mono=True, counters=True)
    for number, page in enumerate(pages(printout)):
        assert set(re.findall(b'"(#[0-9a-f]{6})"', printout.svg(number))) <= {b"#000000", b"#ffffff"}
        assert_clean(page)
    board = grey(pages(printout)[0], 8).astype(int)
    faint = np.where(board < 200, 0, 255)
    assert missed(faint, np.where(board < 128, 0, 255)) < 0.002


@pytest.mark.parametrize("looks", ["123456", ("light", "dark", "neutral", "light-king", "dark-king")])
def test_pieces_differ_in_pure_black_and_white(looks):
    scenes = tuple(Scene(8, 8, (Group(piece(look, 2.7, Theme.of(mono=True).ink), (4, 4)),)) for look in looks)
    pictures = [grey(page, 8) < 128 for page in pages(to_pdf(Document(scenes, "", "en")))]
    assert all(picture.sum() > 150 for picture in pictures)
    assert all((a ^ b).sum() > 150 for a, b in combinations(pictures, 2))


def test_start_marks_on_a_mono_page_differ_after_a_threshold():
    printout = boardpress.make_sheet("draughts", mono=True, only="board")
    black = grey(pages(printout)[0], 8) < 128
    columns, rows = runs(black.sum(axis=0) > 1400), runs(black.sum(axis=1) > 1400)[:9]
    assert len(columns) == len(rows) == 9
    middles = [[int((a + b) / 2) for a, b in pairwise(lines)] for lines in (rows, columns)]
    cells = [[black[y - 16 : y + 16, x - 16 : x + 16].mean() for x in middles[1]] for y in middles[0]]
    assert cells[0][1] == 1  # a dark mark
    assert cells[7][0] == 0  # a light mark, clear of the hatching
    assert 0.05 < cells[4][1] < 0.3  # an empty dark cell


@pytest.mark.parametrize(
    ("id", "piece_size", "cards", "folds"),
    [
        ("reversi", 25, 68, 68),
        ("draughts", 31, 28, 28),
        ("star-halma-6", 12, 72, 0),
        ("snake", 20, 42, 0),
        ("lahti", 150, 12, 0),
    ],
)
def test_counters_come_with_spares_and_fold_over(id, piece_size, cards, folds):
    printout = boardpress.make_sheet(id, piece=piece_size, counters=True, only="rules")
    svg = b"".join(printout.svg(n) for n in range(printout.pages))
    assert (svg.count(b'class="counter"'), svg.count(b'class="fold"')) == (cards, folds)
    assert svg.count(f'r="{piece_size / 2:g}"'.encode()) == cards + folds
    for page in pages(printout):
        assert_clean(page)


@pytest.mark.parametrize("piece_size", [5, 94, 96, 120, 150])
def test_counters_of_any_size_fit_the_page(piece_size):
    for page in pages(
        boardpress.make_sheet("draughts", piece=piece_size, counters=True, only="rules", paper="letter")
    )[:3]:
        assert_clean(page)


def test_each_gauge_circle_is_as_large_as_its_label():
    printout = boardpress.make_gauge(lang="en")
    (page,) = pages(printout)
    assert_clean(page)
    labels = [int(line.text[:-3]) for line in lines(page) if re.fullmatch(r"\d\d? mm", line.text)]
    circles = ElementTree.fromstring(printout.svg()).findall(".//*[@class='gauge']")
    assert labels == [2 * float(circle.get("r")) for circle in circles]
    assert {12, 16, 22, 25, 31} < set(labels)


@pytest.mark.parametrize("count", [2, 5, 12])
def test_several_boards_on_a_page(count):
    for printout in (
        boardpress.make_sheet("snake", per_page=count, only="board"),
        boardpress.make_board("hex", per_page=count),
    ):
        assert_clean(*pages(printout))
        assert printout.svg().count(b'class="site"') == count * printout.facts["sites"]
