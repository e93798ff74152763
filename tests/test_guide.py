"""The guide's verdict and model game, and the stored analyses that they come from."""

import random
import re
from dataclasses import replace
from itertools import pairwise

import pytest

import boardpress
from boardpress.documents.game_pages import GamePages
from boardpress.games.game import Game
from boardpress.games.loader import catalogue, load_text
from boardpress.layout.theme import Theme
from boardpress.messages import entry
from boardpress.play import stored as store
from boardpress.play.analysis import Analysis, Tally
from boardpress.play.stored import record, rules_fingerprint, stored
from boardpress.render.pdf import to_pdf
from boardpress.rules.match import Match
from boardpress.scene import Document
from boardpress.text.fairness import verdict
from boardpress.text.model_game import ModelGame
from boardpress.text.rules import RuleText
from reading import LANGS, ONE_OF_EACH, assert_clean, is_on_dark, lines, pages, text
from tools import analyses, renewing

FORK = ("a1", "b1", "b2", "c3", "a3", "a2", "c1")
# The rules that each published result was compared with.
PUBLISHED = {
    "draughts": "d5a3f65736719634",
    "fanorona-classic": "0964bfdb41c782ff",
    "five-in-a-row": "4a6ed92fae5f89fc",
    "four-in-a-row": "8b9c25618056d8da",
    "kalah": "e49fa89118fdbc60",
    "mancala": "6eb17e0c4c082c72",
    "mini-hex": "d6ade40adcda6699",
    "nine-mens-morris": "779e6f19124db06d",
}


@pytest.fixture
def empty(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "FILE", tmp_path / "analyses.json")
    store.write({})


def playout(game):
    match, rng = Match(game.rules), random.Random(1)
    while match.moves:
        match.play(game.rules.choose(match.position, match.moves, rng))
    return tuple(map(game.notation, match.history))


def kept(id, line=None, **facts):
    game = boardpress.load(id)
    record(game, Analysis(id, model_game=line or playout(game), **facts))
    return game


def guide(game, lang="en", **more):
    _, _, page = pages(boardpress.make_sheet(game, lang=lang, guide=True, **more))
    return page


def notes(model, n):
    return " ".join(map(str, model.note(n)))


def with_engine(game, **methods):
    return Game(game.entry, type("Changed", (type(game.rules),), methods)(game.board, game.rules.setup))


def test_every_catalogue_game_has_a_fresh_analysis():
    stale = [game.id for game in catalogue() if not stored(game)]
    assert not stale, "run `make analyses`"
    assert set(store.entries()) == {game.id for game in catalogue()}


def test_stored_model_games_are_whole_games():
    lines = [(game, found.model_game) for game in catalogue() if (found := stored(game))]
    assert lines
    assert [game.id for game, line in lines if line and not ModelGame.of(game, line)] == []


@pytest.mark.parametrize(
    ("file", "same"),
    [
        ('base = "kalah"\ntitle = "Beans"\nage = 9', True),
        ('base = "mancala"\n[rules]\nempty_capture = false', True),
        ('base = "mancala"', False),
        ('base = "kalah"\nfirst = "N"', False),
        ('base = "kalah"\n[rules]\nextra_turn = false', False),
        ('base = "kalah"\nstart = "5 3 4 4 4 4 0/5 3 4 4 4 4 0"', False),
    ],
)
def test_an_own_game_inherits_only_with_the_same_rules(empty, file, same):
    kept("kalah")
    own = load_text(file, "kalah")
    said = RuleText(own, "en").fairness
    assert bool(stored(own)) == ("Rawlings, 2015" in said) == same
    assert same or "We do not know yet" in said


def test_an_entry_survives_another_order_of_moves_but_no_change_of_play(empty):
    game = kept("noughts-and-crosses", FORK)
    old = type(game.rules)

    def drawn(rules, position):
        found = old.outcome(rules, position)
        return found and found._replace(winner=None)

    def changed(**methods):
        other = with_engine(game, **methods)
        for name in methods:  # in case a family binds its own on the instance
            vars(other.rules).pop(name, None)
        return other

    assert stored(changed(moves=lambda r, p: game.moves(p)[::-1]))
    assert not stored(changed(moves=lambda r, p: game.moves(p)[:8]))
    assert not stored(changed(outcome=drawn))


def test_a_game_without_an_entry_is_not_analysed(empty):
    for id in ("four-in-a-row", "peg-solitaire"):
        said = text(guide(id))
        assert "We do not know yet" in said
        assert "model game" not in said
        assert "Published" not in said


def test_a_tiny_own_game_is_solved_while_it_is_printed(empty):
    own = load_text('base = "hexapawn"\nfirst = "B"')
    said = text(guide(own))
    assert not stored(own)
    assert "Proved: whoever moves second can always win." in said
    assert "Winner: Light" in said


def test_the_script_renews_only_what_is_stale_or_named(empty, monkeypatch):
    nim, hexapawn, kalah = kept("nim"), boardpress.load("hexapawn"), boardpress.load("kalah")
    store.write({**store.entries(), "gone": store.entries()["nim"]})
    done = []

    def analyse(game):
        if game is kalah:
            raise KeyboardInterrupt
        done.append(game.id)
        return Analysis(game.id)

    monkeypatch.setattr(analyses, "analyse", analyse)
    monkeypatch.setattr(renewing, "catalogue", lambda: [nim, hexapawn, kalah])
    with pytest.raises(SystemExit, match="Stopped"):
        analyses.main([])
    assert set(store.entries()) == {"nim", "hexapawn"}
    analyses.main(["nim"])
    assert done == ["hexapawn", "nim"]


def test_a_published_result_gives_way_to_our_own_proof(empty):
    game = kept("four-in-a-row", level=2, play=Tally((50, 50)))
    said = RuleText(game, "en").fairness
    assert "Allis" in said
    assert "computer" not in said
    assert "Allis" not in RuleText(kept("four-in-a-row", value="draw"), "en").fairness


@pytest.mark.parametrize("lang", ["en", "hu", "de"])
def test_published_results_name_their_source_and_hold_for_these_rules(lang):
    said = {game: entry(lang, f"{game.family.name}.games.{game.id}.fairness") for game in catalogue()}
    assert {game.id: rules_fingerprint(game) for game in said if said[game]} == PUBLISHED
    assert all(re.search(r"\([A-Z].*, .*\d{4}.*\)", words) for words in said.values() if words)


def test_the_verdict_does_not_speak_for_a_house_rule(empty):
    kept("kalah")
    assert "house rule" in RuleText(load_text('base = "kalah"\nnotes = "Sow either way."'), "en").fairness
    assert "house rule" not in RuleText(boardpress.load("kalah"), "en").fairness


def test_a_short_game_is_shown_move_by_move(empty):
    game = kept("noughts-and-crosses", FORK, value="draw")
    said = text(guide(game))
    assert all(str(sentence) in said for sentence in verdict(game, stored(game)))
    assert re.findall(r"(\d) (?:Light|Dark)", said.partition("model game")[2]) == list("1234567")
    assert re.search(r"5 Light From here, Dark can no longer win.* 7 Light Winner: Light", said)


def test_a_long_game_has_its_moments(empty):
    game = kept("reversi")
    line, said = stored(game).model_game, text(guide(game))
    assert f"model game of {len(line)} moves" in said
    end = game.start
    for name in line:
        end = game.play(end, game.parse_move(end, name))
    light, dark = map(game.format(end).split()[0].count, "WB")
    assert f"{max(light, dark)} : {min(light, dark)}. Winner: {'Light' if light > dark else 'Dark'}" in said


def test_a_threat_that_could_have_been_stopped_is_not_called_decisive():
    model = ModelGame.of(boardpress.load("noughts-and-crosses"), ("a1", "b1", "a2", "b2", "a3"))
    assert [notes(model, n) for n in range(5)] == ["", "", "", "", "Winner: Light (a row)."]


@pytest.mark.parametrize("line", [(), FORK[:-1], (*FORK, "b3"), ("a1", "a1")])
def test_only_a_whole_legal_game_is_a_model(line):
    assert ModelGame.of(boardpress.load("noughts-and-crosses"), line) is None


def test_the_moments_are_the_first_move_the_biggest_captures_and_the_last():
    game = boardpress.load("fanorona")
    model = ModelGame.of(game, playout(game))
    first, *middle, last = model.moments(5)
    assert (first, last) == (0, len(model.moves) - 1)
    lost = [game.format(s.before).count(".") - game.format(s.after).count(".") for s in model.moves]
    biggest = min(middle, key=lost.__getitem__)
    assert lost[biggest] == min(lost[1:-1])
    assert notes(model, biggest) == f"{-lost[biggest]} pieces captured."


@pytest.mark.parametrize(
    ("id", "lang"),
    [
        ("star-halma-6", "de"),
        ("oware", "hu"),
        ("nim", "de"),
        ("dots-and-boxes", "hu"),
        ("peg-solitaire", "en"),
    ],
)
def test_every_kind_of_board_makes_a_clean_page_in_black_and_white(empty, id, lang):
    page = guide(kept(id), lang, mono=True)
    assert_clean(page)
    assert re.search("Beispielpartie|intajátszm|model game", text(page))


def test_a_guide_in_large_print_is_clean(empty):
    found = pages(boardpress.make_sheet(kept("draughts"), lang="en", guide=True, large_print=True))
    for page in found[-3:]:
        assert_clean(page)


def test_an_entry_of_an_older_form_is_stale(empty):
    nim, found = kept("nim"), store.entries()
    del found["nim"]["analysis"]["play"]
    store.write(found)
    assert not stored(nim)


def test_saving_one_game_keeps_the_others(empty):
    nim, hexapawn = kept("nim"), kept("hexapawn")
    record(nim, replace(stored(nim), value="second"))
    assert (stored(nim).value, stored(hexapawn).game) == ("second", "hexapawn")


@pytest.mark.parametrize("lang", LANGS)
def test_fairness_is_told_without_figures(lang):
    assert [game.id for game in catalogue() if "%" in RuleText(game, lang).fairness] == []


def test_every_stored_remedy_rests_on_a_proof_or_on_enough_games():
    for game in catalogue():
        if remedy := (found := stored(game)).remedy:
            assert found.value in ("first", "second") or (not found.value and found.telling[1].favoured), (
                game.id
            )
            assert remedy.kind != "handicap" or (remedy.play.games >= 30 and not found.value), game.id


@pytest.mark.parametrize(
    ("id", "said"),
    [("hare-and-hounds", "Proved: the hounds can always win."), ("fox-and-geese", "the fox is stronger")],
)
def test_the_guide_names_the_stronger_side(id, said):
    assert said in text(guide(id))


@pytest.mark.parametrize("lang", LANGS)
@pytest.mark.parametrize("id", sorted({*ONE_OF_EACH, "draughts", "fox-and-geese", "five-in-a-row"}))
def test_a_guide_advises_no_caps_for_a_fine_board(id, lang):
    (page,) = GamePages(boardpress.load(id), (lang,), Theme.of(), 12).guide
    said = text(*pages(to_pdf(Document((page.scene(),), id, lang))))
    assert not re.search(r"\bcaps?\b|kupak|deckel", said, re.IGNORECASE)


@pytest.mark.parametrize("id", ["reversi", "hexapawn", "five-in-a-row", "kalah"])
@pytest.mark.parametrize("more", [{}, {"paper": "a3"}, {"piece": "cap"}])
def test_a_guides_advice_on_pieces_is_for_the_board_in_its_file(id, more):
    made = boardpress.make_sheet(id, lang="en", guide=True, **more)
    size, said = made.facts["largest_piece_mm"], text(pages(made)[-1])
    assert ("bottle cap" in said.lower()) == (size >= 31 and id != "kalah")
    assert re.findall(r"up to (\d+) mm", said) == ([] if size >= 31 else [str(size)])


@pytest.mark.parametrize("id", ["hexapawn", "reversi", "mini-hex"])
def test_a_model_moves_number_has_the_colour_of_its_side(id):
    page = guide(id, mono=True)
    found = lines(page)
    pairs = [(a, b.text) for a, b in pairwise(found) if a.text.isdigit() and b.text in ("Light", "Dark")]
    assert {side for _, side in pairs} == {"Light", "Dark"}
    assert all(is_on_dark(page, number) == (side == "Dark") for number, side in pairs)
