"""Composed games: invented ones against their reference data, bad files, and seeded mixes of all parts."""

import json
import os
import re

import pytest

import boardpress
from boardpress.games.loader import load_text
from boardpress.text.rules import RuleText
from boardpress.text.short_rules import whole_win
from boardpress.web.app import create_app
from reading import LANGS, ROOT, assert_clean, pages, text
from test_variants import Play, assert_pictures_are_true, printable
from variants import invention

INVENTED = ROOT / "tests/reference/composed"
SEEDS = range(int(os.environ.get("BOARDPRESS_VARIANTS", "8")) * 3)


def game_text(rules, start="B B B/. . ./W W W", board="square", more=""):
    counts = [start.count("W"), start.count("B")]
    head = f'family = "composed"\nboard = "{board}"\npieces = {counts}\nstart = "{start}"\n{more}'
    return f"{head}\n[rules]\n{rules}"


@pytest.mark.parametrize("name", ["ferry", "heart"])
def test_an_invented_game_agrees_with_its_reference(name):
    game, reference = (
        boardpress.load(INVENTED / f"{name}.toml"),
        json.loads((INVENTED / f"{name}.json").read_text("utf-8")),
    )
    assert game.format(game.start) == reference["start"]
    assert [boardpress.perft(game, n + 1) for n in range(len(reference["perft"]))] == reference["perft"]
    for sample in reference["positions"]:
        assert boardpress.legal_moves(game, sample["position"]) == sorted(sample["moves"])
        assert boardpress.perft(game, 2, sample["position"]) == sample["perft2"]
    for record in reference["games"]:
        position = game.start
        for move in record["moves"]:
            position = game.play(position, game.parse_move(position, move))
            assert game.parse(game.format(position)) == position
        assert (game.outcome(position).winner or "draw") == record["result"]


@pytest.mark.parametrize("name", ["ferry", "heart"])
def test_each_part_of_an_invented_game_has_a_pictured_card(name):
    said = RuleText(boardpress.load(INVENTED / f"{name}.toml"), "en")
    titles = {card.title for card in said.rules}
    assert {"Place", "Step", "Jump and capture", "Jump on"} <= titles
    assert ({"Hop", "Hop on", "Capture"} if name == "ferry" else {"Slide", "Capture first"}) <= titles
    assert all(
        card.proof.witness for card in said.cards if card.proof.claim.shows and not card.proof.claim.lesser
    )


@pytest.mark.parametrize(
    ("rules", "line", "advice"),
    [
        ('step = "all"\nchains = "may"', 8, "Only jump and hop make chains"),
        ('step = "all"\nmust_capture = true', 8, "Add take or jump"),
        ('step = "all"\nwin_leaving = 1', 8, "Add take or jump"),
        ('step = "all"\nhand = 2', 8, 'Add place = "anywhere"'),
        ('step = "all"\nwin_line = 4', 8, "longest that is possible is 3"),
        ('step = "all"\nstuck = "draw"', 8, "Add win_line"),
        ('step = "row"\nwin_reach = "far-row"', 8, "allow more directions"),
        ('step = "all"\nwin_home = ["a2"]', 8, "at least 3"),
        ('step = "all"\nwin_reach = ["z9"]', 8, "a site of this board"),
        ('step = "all"\nplace = "anywhere"\nhand = 20', 9, "40"),
        ('step = "all"\nlight.animal = "fox"\ndark.animal = "fox"', 9, "another animal"),
        ('take = "all"\nstep = "all"\nwin_leaving = 3', 9, "Ask for fewer"),
        ('step = "all"\nwin_reach = ["a1"]', 8, "Move the piece or the goal"),
        ('step = "all"\nhop = "forward"\nchains = "may"', 9, "Draw a larger board"),
        ('step = "sideways"', 7, "sideways"),
        ('step = "row"\ntake = "forward"', 8, "never stand so"),
        ('[rules.light]\nstep = "all"', 6, "under [rules] or [rules.dark]"),
        ('step = "all"\n[rules.dark]\nstep = "all"\nchains = "must"', 10, "Only jump and hop"),
        ('step = "all"\n[rules.dark]\nstepp = "all"', 9, "dark.step"),
    ],
)
def test_a_bad_part_is_named_with_its_line_and_what_would_work(rules, line, advice):
    with pytest.raises(boardpress.InputError) as caught:
        load_text(game_text(rules))
    assert f"game.toml, line {line}:" in caught.value.text("en")
    assert advice in caught.value.text("en")
    assert len({caught.value.text(lang) for lang in LANGS}) == 3


def test_a_direction_that_the_board_lacks_gets_those_that_it_has():
    with pytest.raises(boardpress.InputError, match=r"line 7.*diagonal.*all, forward, not-back, row"):
        load_text(game_text('step = "diagonal"', "B B/. . ./W W", "hex"))


def test_a_part_of_the_base_can_be_taken_away_or_changed_for_one_side():
    game = load_text('base = "hexapawn"\n[rules.light]\ntake = "none"\nstep = ["row", "straight-forward"]')
    assert boardpress.legal_moves(game, "B.B/.B./W.. W") == ["a1-a2", "a1-b1"]
    assert "b2xa1" in boardpress.legal_moves(game, "B.B/.B./W.. B")


def test_a_chequered_board_has_every_cell_and_no_line_crosses_a_gap():
    game = load_text(game_text('slide = "all"\nwin_line = 2', "B . . B/. # . ./W . . W", "pepita"))
    assert [name for name in boardpress.legal_moves(game) if name[:2] == "a1"] == ["a1-a2", "a1-b1", "a1-c1"]


def test_a_row_for_which_the_turns_do_not_suffice_is_refused():
    with pytest.raises(boardpress.InputError, match="too few pieces"):
        load_text(game_text('place = "anywhere"\nwin_line = 4\nstuck = "draw"', ". . . . ."))


def test_a_hunt_on_a_wide_board_is_not_taken_for_endless():
    start = "/".join(["B" + "." * 11, *["." * 12] * 10, "." * 11 + "W"])
    (report,) = boardpress.verify_games(
        load_text(game_text('step = "all"\ntake = "all"\nwin_leaving = 0', start))
    )
    assert report["ok"]
    assert report["endings"]["few left"] > 10


def test_two_ways_to_win_are_joined_by_or():
    assert re.fullmatch(
        "Get 4 in a row.* Or: Capture until.*",
        whole_win(RuleText(boardpress.load(INVENTED / "heart.toml"), "en")).text,
    )


def test_a_game_that_never_ends_is_refused():
    with pytest.raises(boardpress.VerificationError, match="never ends"):
        boardpress.make_sheet(load_text(game_text('step = "all"', "B . . ./. . . ./. . . W")))


@pytest.mark.parametrize(
    ("id", "lang", "words"),
    [
        ("fox-and-hounds", "de", "Der Wolf beginnt.*Schafe Sieg"),
        ("fox-and-hounds", "hu", "A farkas kezd.*Kutyák Győzelem"),
        ("fox-and-geese", "en", "The geese begin\\..*Fox .*Win Catch"),
    ],
)
def test_animals_are_called_so_and_nobody_is_warned_of_their_numbers(id, lang, words):
    sheet = boardpress.make_sheet(id, lang=lang, only="rules")
    assert re.search(words, text(*pages(sheet)))
    assert sheet.notices() == []


def test_new_explains_every_part_and_keeps_the_game(tmp_path):
    path = boardpress.new_game_file(tmp_path / "own.toml", "fox-and-geese", lang="en")
    content = path.read_text("utf-8")
    for part in ("place", "hand", "slide", "hop", "take", "win_line", "win_home", "stuck"):
        assert f"\n# {part} = " in content
    assert boardpress.perft(path, 3) == boardpress.perft("fox-and-geese", 3)
    path.write_text(content.replace("# hop =", "hop ="), "utf-8")
    assert "c2-c4" in boardpress.legal_moves(path)


def test_the_editor_sets_and_takes_away_parts_and_lines():
    client = create_app().test_client()
    saved = client.get("/editor/game.toml?base=hexapawn&rule_take=&rule_dark.step=all").text
    assert boardpress.legal_moves(load_text(saved), ".../.B./W.W B") == [
        f"b2-{end}" for end in ("a2", "a3", "b1", "b3", "c2", "c3")
    ]
    saved = client.get("/editor/game.toml?base=pong-hau-ki&lines=a1-c3 c1-a3 a1-c1 a1-a3 a3-c3").text
    assert load_text(saved).entry.lines[-1] == "a3-c3"
    refused = client.get("/editor?base=hexapawn&ui=en&rule_chains=may")
    assert (refused.status_code, "Chains need hopping" in refused.text) == (400, True)


def kinds_played(play):
    """The card that each legal move needs, told from its name and the position's text alone."""
    board = play.game.board
    for turn in play.turns:
        side = "Light" if turn.side == "W" else "Dark"
        for name in turn.names:
            sites = [board.index[site] for site in re.split("[-x]", name)]
            via = board.between(sites[0], sites[-1])
            if len(sites) == 1:
                yield side, "Place|Drop"
            elif "x" in name:
                yield side, "Jump on" if len(sites) > 2 else "Jump and capture" if via else "Capture"
            elif via is None or any(turn.before[site] != "." for site in via):
                yield side, "Hop"
            else:
                yield side, "Slide|Hop on" if via else "Step|Slide|Hop on"


@pytest.mark.parametrize("seed", SEEDS)
def test_any_mix_of_parts_is_refused_or_told_in_full(seed):
    print(invention(seed).replace("\\n", "\n"))
    if not (game := printable(invention(seed))):
        return
    for page in pages(boardpress.make_sheet(game, lang="de", guide=True)):
        assert_clean(page)
    assert_pictures_are_true(game)
    play, said = Play(game), RuleText(game, "en")
    for side, titles in set(kinds_played(play)):
        other = "Dark:" if side == "Light" else "Light:"
        assert any(re.fullmatch(titles, c.title) and other not in c.text for c in said.rules), (side, titles)
    told = " ".join(said.stated)
    endings = {
        "line": "in a row",
        "goal": "Reach",
        "all home": "Bring all",
        "few left": "Capture (until|all)",
    }
    assert all(
        re.search(endings.get(outcome.reason, "no move|cannot move|addition"), told)
        for outcome in play.outcomes
    )


@pytest.mark.parametrize(("dark", "can_shut_in"), [("..B..", False), ("BBBBB", True)])
def test_the_win_card_shows_the_only_goal(dark, can_shut_in):
    rules = 'step = "all"\nlight.win_reach = "far-row"'
    game = load_text(game_text(rules, f"{dark}/...../...../...../.WWW."))
    words = " ".join(text(*pages(boardpress.make_sheet(game, lang="en", only="rules").pdf())).split())
    assert "Light Win Reach the far row" in words and "Leave the other side no move" in words
    assert ("Dark Win" in words) == can_shut_in
