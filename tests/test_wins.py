"""A user's game shows only wins that were played from its start, and says who cannot win."""

import pytest

import boardpress
from boardpress.documents.game_pages import GamePages
from boardpress.figures.rule_picture import RulePicture
from boardpress.games.loader import load_text
from boardpress.messages import Message
from boardpress.text.rules import RuleText
from boardpress.text.short_rules import whole_win
from boardpress.verify import playouts
from reading import IDS, LANGS, ROOT
from test_composed import game_text
from test_false_pages import fault, own_game, printed
from test_variants import assert_win_pictures_were_played, win_pictures


def report(game, playouts=30):
    return boardpress.verify_games(game, playouts=playouts)[0]


def cards(game):
    said = RuleText(game, "en")
    return " ".join(card.text for card in said.cards)


def changed(name, more):
    return load_text((ROOT / f"tests/faults/{name}.toml").read_text("utf-8") + more)


@pytest.mark.parametrize("id", IDS)
def test_a_copy_of_a_catalogue_game_keeps_its_ways_to_win(id):
    game, original = load_text(f'base = "{id}"'), RuleText(boardpress.load(id), "en")
    said = RuleText(game, "en")
    assert said.stated == original.stated
    assert said.wins[0].proof.witness
    assert list(said.proofs.found.warnings()) == []
    assert original.proofs.found is None
    assert_win_pictures_were_played(game)


def test_a_home_that_cannot_be_reached_gets_a_warning_and_no_card():
    game = fault("blocked-home")
    warnings = " ".join(report(game)["warnings"])
    assert "Dark cannot win: every possible game was tried" in warnings
    assert "Light: no game was found that is won by “all home”" in warnings
    assert "Bring all" not in printed(game)
    assert whole_win(RuleText(game, "en")).text == "Light: Leave the other side no move."
    assert_win_pictures_were_played(game)


def test_a_side_with_too_few_pieces_is_told_so_and_why():
    game = fault("short-row")
    for warnings in (report(game)["warnings"], boardpress.make_sheet(game, lang="en").notices()):
        assert warnings[0].startswith("Light cannot win")
        assert "too few pieces for such a line" in warnings[1]
        assert "handicap" not in " ".join(warnings)
    assert [game.rules.counts(witness.shown.after) for witness in win_pictures(game)] == [(3, 4)]
    assert "Light" not in whole_win(RuleText(game, "en")).text


def test_hounds_that_cannot_trap_the_hare_are_told_so():
    game = fault("lone-fox")
    assert report(game)["warnings"][0].startswith("Hounds cannot win")
    assert "Hounds: Leave" not in cards(game)


@pytest.mark.parametrize(
    ("start", "dark"),
    [
        ("..B../...../...../...../W.W.W", 'step = "all"'),
        ("..B../...../...../..W../WWWWW", 'step = "all"\njump = "all"\nwin_leaving = 3'),
    ],
)
def test_hunters_that_are_just_enough_keep_their_card(start, dark):
    rules = f'light.step = "not-back"\n[rules.dark]\nwin_reach = "far-row"\n{dark}'
    game = load_text(game_text(rules, start))
    assert report(game, 0)["warnings"] == []
    assert "Light: Leave the other side no move." in cards(game)
    assert len(win_pictures(game)) >= 2


def test_a_way_that_is_neither_found_nor_ruled_out_is_told_without_a_picture():
    """Light's pieces never leave their files, of which there are three."""
    rules = 'win_reach = "far-row"\ndark.step = "all"\nlight.step = "straight-forward"\nlight.win_line = 4'
    game = load_text(game_text(rules, "BBBBB/...../...../...../W..../W..WW"))
    assert "in a row" not in cards(game)
    assert "Light: This wins too, if it can be done: Get 4 in a row" in printed(game)
    assert "won by “a row”" in " ".join(report(game, 0)["warnings"])


def test_light_gets_the_win_card_where_dark_cannot_join_its_edges():
    game = own_game("mini-hex", "WW./WW./WW.", [6, 0], "rules.centre_opening = true")
    assert whole_win(RuleText(game, "en")).text.startswith("Light wins")
    assert report(game)["warnings"][0].startswith("Dark cannot win")


def test_houses_behind_a_wall_get_no_card():
    houses = 'sites.light_house = "a1"\nsites.dark_house = "a7"'
    game = own_game("seth", "..#../##.##/B.B.B/...../W.W.W/##.##/..#..", 3, houses)
    assert "Capture all" in whole_win(RuleText(game, "en")).text
    assert "won by “house”" in " ".join(report(game, 0)["warnings"])


def test_a_game_that_nobody_can_win_is_refused():
    game = load_text(game_text('step = "straight-forward"\nwin_reach = "far-row"\nstuck = "draw"'))
    assert report(game)["problems"] == [Message("nobody-wins").text()]


@pytest.mark.parametrize(("name", "card"), [("ttt", "The board is full"), ("hand-only", "no piece to place")])
def test_running_out_is_a_draw_where_pieces_are_only_placed(name, card):
    found = report(fault(name))
    assert found["draws"] == found["endings"]["no move"] > 0
    assert card in cards(fault(name))


def test_running_out_decides_if_the_file_says_so_or_nothing_else_can():
    aimless = load_text(game_text('place = "anywhere"', ".../.../..."))
    for game in (changed("ttt", 'stuck = "loses"'), aimless):
        assert report(game)["draws"] == 0
        assert "Leave the other side no move" in cards(game)
    moving = changed("hand-only", 'step = "all"')
    assert "Leave the other side no move" in cards(moving)


def test_only_a_new_piece_is_said_to_fall():
    page = printed(fault("drop-move"))
    assert "A new piece cannot stop in the air" in page
    assert "Only new pieces fall" in page
    assert "Only new pieces fall" not in printed("four-in-a-row")


def test_a_piece_is_said_to_fall_past_a_gap():
    game = fault("drop-hole")
    assert "c1" in boardpress.legal_moves(game)
    assert "falls past a gap" in printed(game)
    assert "No move or row" not in printed(game)
    cut_corner = load_text(game_text('place = "drop"\nwin_line = 3', "#.../..../...#"))
    assert "falls past" not in printed(cut_corner)


def test_a_chain_along_one_row_is_not_said_to_turn():
    assert "may turn" not in printed(fault("row-chains"))
    assert "may turn" in printed("seth")


def test_slow_random_play_proves_nothing():
    game = fault("army-take-19")
    assert report(game, 2)["ok"]
    said = whole_win(RuleText(game, "en")).proof
    assert game.rules.counts(said.witness.shown.after).count(0) == 1
    assert (
        RulePicture.of(said, game.rules, game.features())._need.width < 6
    )  # a close-up, though the pieces stand far apart


def test_a_playout_that_is_cut_off_is_only_a_warning_where_the_game_can_be_won(monkeypatch):
    monkeypatch.setattr(playouts, "move_cap", lambda game: 10)
    found = report(load_text('base = "halma"'), 2)
    assert found["ok"]
    assert "can be won" in found["warnings"][0]


@pytest.mark.parametrize("lang", LANGS)
def test_two_half_lines_print(lang):
    assert " b2" in printed(fault("half-lines"), lang)


@pytest.mark.parametrize("part", ["rules", "guide", "counters"])
@pytest.mark.parametrize("lang", LANGS)
def test_verify_passes_only_what_prints(monkeypatch, part, lang):
    def pages(sheet):
        if sheet.langs == (lang,):
            raise boardpress.InputError(Message("no-room-for-legend"))
        return []

    monkeypatch.setattr(GamePages, part, property(pages))
    (problem,) = report(fault("ttt"), 0)["problems"]
    assert f"--lang {lang}: There was no room" in problem
