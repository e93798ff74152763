"""The verifier passes the catalogue, and is shown to fail."""

import re
from copy import copy
from dataclasses import replace

import pytest

import boardpress
from boardpress.documents.game_pages import GamePages
from boardpress.games.entry import Example
from boardpress.games.loader import load_text
from boardpress.layout.theme import Theme
from boardpress.scene import Group
from boardpress.verify import playouts
from boardpress.verify.marks import mark_problems
from boardpress.verify.report import check
from reading import IDS

WITH_PIECES = [id for id in IDS if any(boardpress.load(id).promised)]


def altered(game, entry=None, **rules):
    changed = copy(game.rules)
    vars(changed).update(rules)
    return boardpress.Game(entry or game.entry, changed)


def one_piece_off(game):
    """Every start that differs by one piece: removed, added or recoloured."""
    rules, cells = game.rules, game.rules.cells(game.start)
    for site, cell in enumerate(cells):
        if game.board.has_pits:
            others = [str(count) for count in (int(cell) - 1, int(cell) + 1) if count >= 0]
        else:
            others = [symbol for symbol in f".{rules.symbols}" if symbol != cell and cell != "#"]
        for other in others:
            yield rules.position([*cells[:site], other, *cells[site + 1 :]], game.start.turn)


def test_the_catalogue_passes_alike_on_any_number_of_cores(cli):
    reports = cli("verify", "--all", "--playouts", 3, "--seed", 5, "--jobs", 2, "--json").value
    assert reports == boardpress.verify_games(playouts=3, seed=5, jobs=1)
    assert [report["game"] for report in reports] == list(IDS)
    for report in reports:
        assert (report["ok"], report["unfinished"], report["problems"], report["warnings"]) == (
            True,
            0,
            [],
            [],
        )
        assert (
            sum(report["wins"].values()) + report["draws"] + report["lost"]
            == sum(report["endings"].values())
            == 3
        )


@pytest.mark.parametrize("id", WITH_PIECES)
def test_any_one_wrong_start_piece_is_caught(id):
    game = boardpress.load(id)
    for start in one_piece_off(game):
        assert not check(altered(game, start=start), None, 0).ok, game.format(start)


def with_marks_changed(item, change):
    if isinstance(item, Group) and item.role == "start":
        return change(item)
    if not hasattr(item, "items"):
        return item
    return replace(
        item, items=tuple(filter(None, (with_marks_changed(inner, change) for inner in item.items)))
    )


@pytest.mark.parametrize("id", WITH_PIECES)
def test_a_start_mark_on_the_wrong_site_is_caught(id):
    game = boardpress.load(id)
    board = GamePages(game, ("hu",), Theme.of()).board
    name = game.board.sites[min(game.rules.occupants(game.start))].name
    assert not list(mark_problems(game, board.proof))
    for change in (lambda mark: replace(mark, at=(mark.at[0] + board.pitch, mark.at[1])), lambda mark: None):
        page = with_marks_changed(
            board.proof, lambda m, change=change: change(m) if ("site", name) in m.data else m
        )
        assert any(name in problem.text() for problem in mark_problems(game, page))


def test_a_moved_piece_breaks_the_declared_symmetry():
    game = boardpress.load("draughts")
    start = game.play(game.start, game.moves(game.start)[0])._replace(turn=0)
    assert "half-turn" in str(check(altered(game, start=start), None, 0).problems)


def test_the_move_cap_leaves_a_game_unfinished_and_not_drawn(monkeypatch):
    monkeypatch.setattr(playouts, "move_cap", lambda game: 10)
    report = check(boardpress.load("reversi"), None, 5)
    assert (report.ok, report.unfinished, report.draws) == (False, 1, 0)


def test_a_broken_invariant_comes_with_the_seed_and_moves_that_reproduce_it():
    game = boardpress.load("draughts")

    def forgets_to_remove(position, move):
        return game.play(position, move._replace(taken=0))

    report = check(altered(game, replace(game.entry, examples={}), play=forgets_to_remove), None, 5, seed=42)
    listed = re.search(r"do not add up.*--seed 42\. Its moves: (.*)", str(report.problems[0]))
    *quiet, last = listed[1].split()
    position = game.start
    for name in quiet:
        position = game.play(position, game.parse_move(position, name))
    assert game.parse_move(position, last).taken


def test_a_long_playouts_moves_are_not_all_listed(monkeypatch):
    monkeypatch.setattr(playouts, "move_cap", lambda game: 150)
    (problem,) = check(boardpress.load("halma-16"), None, 1).problems
    assert len(problem.text().split("Its moves: ")[1].split()) == 41


@pytest.mark.parametrize(
    ("example", "cause"),
    [
        (Example("step", "w:c3 b:e5 W", "c3-c4"), "not a legal move"),
        (Example("not_ignore", "w:c3 b:h8 W", "c3-b4"), "nothing there forbids it"),
        (Example("chain", "w:c3 b:d4 W", "c3xe5"), "what the caption says"),
    ],
)
def test_a_wrong_example_fails(example, cause):
    game = boardpress.load("draughts")
    assert cause in str(
        check(altered(game, replace(game.entry, examples={example.topic: example})), None, 0).problems
    )


def test_a_game_that_fails_is_not_printed(tmp_path):
    with pytest.raises(boardpress.VerificationError, match="says 11"):
        boardpress.make_sheet(load_text('base = "draughts"\npieces = 11'), tmp_path / "sheet.pdf")
    assert not list(tmp_path.iterdir())
