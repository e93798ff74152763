"""The rules beside a board, on a laser's plate and in a lesson tell every way to win."""

import re
from random import Random

import pytest

import boardpress
from boardpress.games.loader import load_text
from boardpress.laser import extras
from boardpress.rules.match import STOPS, Match
from boardpress.text.rules import RuleText
from boardpress.text.short_rules import short_rules
from reading import IDS, LANGS, pages, text
from variants import invention

NO_MOVE = "cannot move|can move|no move"
TOLD = {
    "no move": NO_MOVE,
    "no pieces": f"{NO_MOVE}|Capture all|is gone",  # whoever has no piece has no move
    "goal": "Reach",
    "line": "in a row",
    "few left": "Capture (until|all)",
    "all home": "all your pieces",
    "winning cell": "star",
    "house": "house",
}


@pytest.fixture
def plate(monkeypatch):
    """The words that go to the engraver. As outlines they could not be read back."""

    def engraved(game, lang="en"):
        said, column = [], extras.column

        def listening(paragraphs, width):
            said.extend(words for words, *_ in paragraphs)
            return column(paragraphs[:1], width)

        with monkeypatch.context() as patch:
            patch.setattr(extras, "column", listening)
            extras.rules_plate(game, lang, False)
        return " ".join(said)

    return engraved


def beside_board(game):
    return " ".join(card.text for card in short_rules(RuleText(game, "en")))


def ways_won(game, games):
    """In seeded play, apart from the rules against endless games."""
    rng, found = Random(1), set()
    for _ in range(games):
        match = Match(game.rules)
        while match.moves and len(match.history) < 150:
            match.play(game.rules.choose(match.position, match.moves, rng))
        if match.outcome and match.outcome.winner:
            found.add(match.outcome.reason)
    return found - set(STOPS)


@pytest.mark.parametrize("id", IDS)
def test_the_short_rules_and_the_plate_tell_each_win_of_the_rule_page(id, plate):
    game = boardpress.load(id)
    page = RuleText(game, "en")
    for said in (beside_board(game), plate(game)):
        assert page.wins and all(win.text in said for win in page.wins)


def test_the_short_rules_and_the_plate_tell_each_win_of_seeded_own_games(plate):
    seen = set()
    for seed in range(24):
        try:
            game = load_text(invention(seed))
        except boardpress.InputError:
            continue
        for reason in ways_won(game, 12) if game.moves(game.start) else ():
            seen.add(reason)
            assert re.search(TOLD[reason], beside_board(game)), (seed, reason)
            assert re.search(TOLD[reason], plate(game)), (seed, reason)
    assert seen >= {"no move", "goal", "line", "few left"}


def test_a_side_with_more_wins_than_there_are_cards_has_them_all_told():
    game = load_text(
        'family = "composed"\nboard = "square"\npieces = 3\nstart = "B B . B/. . . ./. . . ./W . W W"\n'
        '[rules]\nstep = "all"\ntake = "all"\n[rules.dark]\nwin_reach = ["b1"]\n'
        '[rules.light]\nwin_line = 3\nwin_reach = "far-row"\nwin_leaving = 1'
    )
    assert all(way in beside_board(game) for way in ("3 in a row", "far row", "only 1", "no move"))


@pytest.mark.parametrize("lang", LANGS)
def test_hexapawns_win_by_blocking_is_on_its_board_its_plate_and_its_lesson(lang, plate):
    game = boardpress.load("hexapawn")
    (blocking,) = (win.text for win in RuleText(game, lang).wins if win.proof.claim.tells == "no move")
    assert blocking in text(*pages(boardpress.make_sheet(game, lang=lang, only="board")))
    assert blocking in text(pages(boardpress.make_lesson(game, pupils=2, lang=lang))[0])
    assert blocking in plate(game, lang)


def test_a_plate_has_the_small_print_but_speaks_of_no_pictures(plate):
    assert "Your seed stays" in plate(boardpress.load("kalah"))
    assert "more pieces wins" in plate(boardpress.load("surakarta"))
    assert [id for id in IDS if "picture" in plate(boardpress.load(id))] == []
