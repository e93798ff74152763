"""Another size or shape keeps all that was on the board, or says first what would be lost."""

from collections import Counter

import pytest

from boardpress.web.app import create_app
from boardpress.web.editor import edits, fields
from boardpress.web.editor.parsing import grid_of, parse_file
from boardpress.web.editor.settings import goal_keys, goal_sites
from reading import ROOT
from test_editor import Shown, after, changed, like, start_of

HEART = (ROOT / "examples/heart-of-four.toml").read_text("utf-8")
LINED = changed(like("hexapawn"), ["reshape", "", "lines"], ["fill", "", ""])
DIAGONAL = changed(LINED, ["line", "a1", "c3"])
CROWNED = changed(like("draughts"), ["place", "W", "b4"])
GAMES = {path.stem: path.read_text("utf-8") for path in sorted(ROOT.glob("examples/*.toml"))}
GAMES |= {id: like(id) for id in ("seth", "nine-mens-morris", "peg-solitaire", "pong-hau-ki", "halma")}
GAMES |= {"diagonal": DIAGONAL, "crowned": CROWNED}
GAMES["two-colours"] = 'base = "draughts"\npieces = 2\nstart = "b.b.b/...../...../...../w.w.w"'


def losses(text, *step):
    return [loss.key.rpartition(".")[2] for loss in edits.edited(text, step, "en").losses]


@pytest.mark.parametrize(
    ("text", "step", "lost"),
    [
        (HEART, ["resize", "across", "5x6"], ["outline"]),
        (HEART, ["resize", "down", "7x5"], ["outline"]),
        (HEART, ["resize", "across", "8x6"], []),
        (HEART, ["reshape", "", "hex-triangle"], ["outline"]),
        (HEART, ["reshape", "", "grid"], []),
        (changed(HEART, ["place", "W", "g5"]), ["resize", "across", "5x6"], ["outline", "lost"]),
        (DIAGONAL, ["resize", "across", "2x3"], ["redrawn"]),
        (DIAGONAL, ["resize", "across", "4x3"], []),
        (changed(DIAGONAL, ["place", "W", "a1"], ["place", "B", "c3"]), ["resize", "", "4x3"], ["redrawn"]),
        (DIAGONAL, ["reshape", "", "square"], ["lines"]),
        (CROWNED, ["reshape", "", "square"], ["kings"]),
        (like("draughts"), ["reshape", "", "square"], []),
        (changed(like("mancala"), ["count", "more", "S6"]), ["resize", "", "4"], ["pits"]),
        (changed(like("mancala"), ["count", "more", "S1"]), ["resize", "", "4"], []),
        (changed(like("mancala"), ["count", "more", "S1"]), ["fill", "", "3"], ["seeds"]),
        (like("mancala"), ["fill", "", "3"], []),
        (changed(like("nim"), ["count", "more", "d1"]), ["resize", "", "3"], ["rows"]),
        (like("nim"), ["resize", "", "3"], []),
        (like("dots-and-boxes"), ["resize", "", "2x2"], []),
    ],
    ids=lambda value: "-".join(value) if isinstance(value, list) else "",
)
def test_each_loss_is_named(text, step, lost):
    assert losses(text, *step) == lost


def belongings(text):
    game = parse_file(text).game
    _, cells = grid_of(game.entry)
    marks = Counter(cell.upper() for cell in cells if cell != ".")
    marks += {key: goal_sites(game, key, listed=True).bit_count() for key in goal_keys(game)}
    marks["lines"] = sum(len(line) - 1 for line in game.board.drawn) if game.entry.lines else 0
    return marks


@pytest.mark.parametrize("name", GAMES)
def test_nothing_goes_without_a_question(name):
    text, before = GAMES[name], belongings(GAMES[name])
    offers = fields.board_fields(parse_file(text).game, "en")
    steps = [[field.action, field.key, value] for field in offers for value in list(field.values)[:10]]
    assert steps
    for step in steps:
        change = edits.edited(text, step, "en")
        assert change.losses or not before - belongings(change.text), step


def test_growing_leaves_a_rubbed_out_line_rubbed_out():
    change = edits.edited(changed(LINED, ["line", "a2", "b2"]), ["resize", "across", "4x3"], "en")
    board = parse_file(change.text).game.board
    assert set(board.names(board.neighbours[board.index["b2"]])) == {"b1", "b3", "c2"}
    assert set(board.names(board.neighbours[board.index["d2"]])) == {"d1", "d3", "c2"}
    assert not change.losses


def test_the_rows_do_not_take_back_the_columns():
    text = changed(like("hexapawn"), ["resize", "across", "4x3"], ["resize", "down", "3x4"])
    assert start_of(text) == "BBB./..../..../WWW."


def test_a_question_is_about_one_edit_alone():
    client = create_app().test_client()
    steps = [["set", "age", "9"], ["resize", "across", "5x6"], ["set", "minutes", "3"]]
    first = Shown(after(client, HEART, *steps))
    assert first.text == HEART.replace("age = 6", "age = 9")
    assert (first.by_id["editor"]["data-done"], first.by_id["editor"]["data-question"]) == ("1", "")
    second = Shown(after(client, first.text, *steps[1:]))
    assert (second.by_id["editor"]["data-done"], len(second.sites)) == ("1", 30)
    assert "outline" in second.by_id["editor"]["data-question"]
    assert "minutes = 10" in second.text


@pytest.mark.parametrize("steps", [["6x8", "6x6"], ["8x7", "8x6", "6x6"], ["8x5"]])
def test_smaller_draughts_keeps_a_start_from_which_both_can_play(steps):
    text = changed(like("draughts"), *(["resize", "", size] for size in steps))
    game = parse_file(text).game
    light, dark = game.rules.counts(game.start)
    assert light == dark >= 6 and game.moves(game.start) and game.moves(game.start._replace(turn=1))
