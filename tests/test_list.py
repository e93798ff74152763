"""What `list` says about pieces and pencils is what `sheet` does."""

import pytest

import boardpress
from boardpress.documents import fits
from boardpress.options import PAPERS
from reading import IDS, LANGS


def listed(**filters):
    return {row["id"]: row for row in boardpress.list_games(**filters)}


def sheets(id, piece, **more):
    return boardpress.make_sheet(id, piece=piece, only="board", **more).facts["board_sheets"]


@pytest.mark.parametrize("id", IDS)
def test_the_largest_piece_is_the_last_that_fits_one_sheet(id):
    for number, paper in enumerate(PAPERS, IDS.index(id)):
        chosen = {"paper": paper, "lang": LANGS[number % len(LANGS)]}
        largest = listed(**chosen)[id]["largest_piece_mm"]
        assert sheets(id, largest, **chosen) == 1, "run `make docs`"
        assert largest == 150 or sheets(id, largest + 1, **chosen) > 1, "run `make docs`"


@pytest.mark.parametrize("piece", ["marble", "2,1cm", 21.1, 21.9, 22])
def test_the_filter_agrees_with_the_sheet(piece):
    assert ("reversi" in listed(piece=piece)) == (sheets("reversi", piece) == 1)


def test_a_plain_list_lays_nothing_out(monkeypatch):
    monkeypatch.setattr(fits, "_measured", lambda *_: pytest.fail("run `make docs`"))
    assert len(listed()) == len(IDS)


def test_a_new_game_is_measured(monkeypatch):
    game = boardpress.load("reversi")
    kept = fits.largest_on_sheet(game, "a4", "hu")
    monkeypatch.setattr(fits, "_kept", dict)
    assert fits.largest_on_sheet(game, "a4", "hu") == kept


def test_the_flags(cli):
    def ids(*flags):
        return {row["id"] for row in cli("list", "--json", *flags).value}

    assert "reversi" in ids("--piece", "cap", "--paper", "A3") - ids("--piece", "cap")
    assert ids("--pencil") == {id for id, row in listed().items() if row["pencil"]}
    assert {"mini-hex", "reversi"} & ids("--pencil") == {"mini-hex"}
    assert cli("list").stdout.splitlines()[0].endswith("max mm pencil")
    assert "--piece" in cli("list", "--piece", "1", status=2).stderr
