"""A job is quick without the garbage collector, and leaves the calling program as it was."""

import gc

import pytest

import boardpress
from boardpress.games.loader import load_text
from boardpress.layout.blocks import Block
from boardpress.process import OBJECTS_BETWEEN_COLLECTIONS
from reading import pages


@pytest.mark.parametrize(("usual", "during"), [(700, OBJECTS_BETWEEN_COLLECTIONS), (0, 0)])
def test_the_caller_gets_its_collector_back_even_after_an_error(usual, during):
    before, seen = gc.get_threshold(), set()
    gc.set_threshold(usual)
    try:
        boardpress.make_pack(["nim"], progress=lambda done, total: seen.add(gc.get_threshold()[0]))
        with pytest.raises(boardpress.InputError):
            boardpress.make_sheet("no-such-game")
        assert (seen, gc.get_threshold()) == ({during}, (usual, *before[1:]))
    finally:
        gc.set_threshold(*before)


def test_layouts_that_are_thrown_away_need_no_collector():
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        boardpress.make_tournament("kalah", pupils=9).pdf()
        boardpress.make_sheet("reversi", guide=True).pdf()
        gc.collect()
        assert not any(isinstance(one, Block) for one in gc.garbage)
    finally:
        gc.set_debug(0)
        gc.garbage.clear()


@pytest.mark.parametrize("make", [boardpress.make_pack, boardpress.make_shelf])
def test_a_search_for_puzzles_within_a_long_file_keeps_reporting(make):
    told, own = [], load_text('base = "hexapawn"\npieces = 4\nstart = "B B B B/. . . ./W W W W"')
    make([own], puzzles=3, progress=lambda *step: told.append(step))
    assert told.count((0, 1)) > 3 and told[-1] == (1, 1)


def test_writing_a_pdf_tells_of_each_page():
    told = []
    count = len(pages(boardpress.make_sheet("nim", guide=True).pdf(lambda *step: told.append(step))))
    assert told == [(n + 1, count) for n in range(count)]
