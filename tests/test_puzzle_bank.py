"""The catalogue's bank of puzzles: proved again, fresh, small, and dealt so that sheets differ."""

import json
import shutil
import zlib
from collections import Counter
from random import Random

import pytest

import boardpress
import tools.puzzles
from boardpress.documents.puzzles import puzzle_as_json
from boardpress.games.loader import load_text
from boardpress.puzzles import bank
from boardpress.puzzles.finder import Finder, choose_tasks
from boardpress.puzzles.likeness import pattern
from boardpress.puzzles.reasons import reason
from boardpress.puzzles.stars import effort
from boardpress.resources import wording
from reading import IDS, LANGS, pages, text
from reasoning import Claims, confirm_reason
from solving import confirm, confirm_way

# The grades of the games in which the long search finds no others.
FEW_GRADES = {"pong-hau-ki": {1}, "hexapawn": {1, 2}}


def stock(id):
    found = bank.banked(boardpress.load(id))
    assert found, f"Run: python run.py puzzles {id}"
    return found.puzzles


def prove(id, puzzles):
    game = boardpress.load(id)
    for puzzle in puzzles:
        facts = puzzle_as_json(game, puzzle, "en")
        confirm(game, facts)
        confirm_way(game, facts)
        confirm_reason(game, facts)
        assert all(reason(game, puzzle).text(lang).endswith(".") for lang in LANGS)


@pytest.fixture
def no_search(monkeypatch):
    monkeypatch.setattr(Finder, "find", lambda *_: pytest.fail("It searched."))


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A copy of the bank, which a test may change."""
    monkeypatch.setattr(bank, "FOLDER", shutil.copytree(bank.FOLDER, tmp_path / "bank"))
    return bank.FOLDER


@pytest.mark.parametrize("id", IDS)
def test_a_sample_of_each_games_bank_is_proved_again(id):
    game, sample = boardpress.load(id), Random(id).sample(stock(id), 2)
    prove(id, sample)
    for puzzle in (puzzle for puzzle in sample if not puzzle.task.best):
        assert (
            effort(game, puzzle.position, puzzle.answer.line[0], puzzle.task.depth)[0] == puzzle.answer.effort
        )


@pytest.mark.slow
@pytest.mark.parametrize("id", IDS)
def test_the_whole_bank_is_proved_again(id):
    prove(id, stock(id))
    rules = boardpress.load(id).rules
    assert len({pattern(rules, puzzle.position) for puzzle in stock(id)}) == len(stock(id))


@pytest.mark.parametrize("id", IDS)
def test_every_sheet_starts_with_one_star_and_has_all_grades(id, no_search):
    game = boardpress.load(id)
    for seed in range(1, 6):
        found = bank.find_puzzles(game, choose_tasks(game), 6, seed)
        assert found.puzzles[0].stars == 1
        assert {puzzle.stars for puzzle in found.puzzles} == FEW_GRADES.get(id, {1, 2, 3})


def test_the_bank_is_small_and_has_only_the_catalogues_games():
    files = list(bank.FOLDER.iterdir())
    assert {file.stem for file in files} <= set(IDS)
    assert sum(len(zlib.compress(file.read_bytes())) for file in files) < 350_000


@pytest.mark.parametrize("id", ["draughts", "mini-hex"])
def test_seeds_in_a_row_share_no_puzzle_and_others_differ(id, no_search):
    game = boardpress.load(id)
    sheets = [bank.find_puzzles(game, choose_tasks(game), 6, seed).puzzles for seed in range(1, 31)]
    assert len({puzzle.position for sheet in sheets[:4] for puzzle in sheet}) == 24
    assert len({frozenset(puzzle.position for puzzle in sheet) for sheet in sheets}) == 30


def test_sheets_lessons_packs_and_twins_need_no_search(no_search):
    assert [p["stars"] for p in boardpress.make_puzzles("draughts", stars=1).facts["puzzles"]] == [1] * 6
    assert "Puzzles" in text(*pages(boardpress.make_lesson(["mini-hex"], pupils=4, lang="en")))
    assert "Answers" in text(*pages(boardpress.make_pack("kalah", puzzles=4, lang="en")))
    assert bank.banked(load_text('format = 1\nbase = "draughts"\ntitle = "Ours"'))


def test_a_terms_homework_rises_without_a_search(no_search):
    made = boardpress.make_club(["mancala", "mini-hex", "draughts", "reversi"], weeks=8, answers=False)
    weeks = made.facts["weeks"]
    assert len({puzzle["position"] for week in weeks for puzzle in week["puzzles"]}) == 24
    assert [week["difficulty"] for week in weeks] == sorted(week["difficulty"] for week in weeks)


def test_a_wish_beyond_the_bank_is_searched_for():
    made = boardpress.make_puzzles("mancala", count=50).facts["puzzles"]
    assert len({puzzle["position"] for puzzle in made}) == 50 > len(stock("mancala"))


def spoilt_move(entry):
    row = next(row for row in entry["puzzles"] if len(row) > 3)
    row[3] = row[2].split()[0]  # which is taken by now


@pytest.mark.parametrize(
    "spoil",
    [
        lambda entry: entry.update(rules="0"),
        lambda entry: entry.update(behaviour="0"),
        lambda entry: entry["puzzles"][0].__setitem__(0, "jump 1"),
        spoilt_move,
    ],
)
def test_a_stale_file_is_not_printed(folder, spoil):
    game, file = boardpress.load("half-hex-mini"), folder / "half-hex-mini.json"
    spoil(entry := json.loads(file.read_text("utf-8")))
    file.write_text(json.dumps(entry), "utf-8")
    assert bank.banked(game) is None
    assert bank.find_puzzles(game, choose_tasks(game), 2, 1) == Finder(game, choose_tasks(game), 2, 1).find()


def test_other_rules_or_another_engine_void_the_bank(folder, monkeypatch):
    assert not bank.banked(load_text('format = 1\nbase = "nim"\n[rules]\nlast = "wins"'))
    game = boardpress.load("nim")
    monkeypatch.setattr(game.rules, "last_wins", True)
    assert not bank.banked(game)


def test_a_missing_game_is_searched_until_one_command_adds_it(folder):
    game = boardpress.load("nim")
    (folder / "nim.json").unlink()
    assert not bank.banked(game) and len(boardpress.make_puzzles(game).facts["puzzles"]) == 6
    tools.puzzles.main(["nim"])
    prove("nim", stock("nim")[::5])


@pytest.mark.parametrize("id", ["nine-mens-morris", "six-mens-morris"])
def test_mill_is_about_closing_mills_and_mostly_without_flying(id):
    game = boardpress.load(id)
    for seed in range(1, 5):
        assert "Close a mill!" in text(pages(boardpress.make_puzzles(id, seed=seed, lang="en"))[0])
    flying = Counter(min(game.rules.material(puzzle.position)) == 3 for puzzle in stock(id))
    assert flying[False] > 2 * flying[True]


@pytest.mark.parametrize("lang", LANGS)
def test_reasons_stand_beside_the_answers_only(lang):
    made = boardpress.make_puzzles("draughts", lang=lang)
    questions, answers = (" ".join(text(page).split()) for page in pages(made))
    for why in (puzzle["why"]["text"] for puzzle in made.facts["puzzles"]):
        assert why in answers and why not in questions


def test_every_sentence_has_a_check():
    kinds = [kind for kind, words in wording("en", "reasons").items() if isinstance(words, str)]
    assert [kind for kind in kinds if not hasattr(Claims, kind.replace("-", "_"))] == []


def test_the_checks_notice_a_false_reason_and_a_false_way():
    game = boardpress.load("reversi")
    facts = puzzle_as_json(game, stock("reversi")[0], "en")
    with pytest.raises(AssertionError):
        confirm_reason(game, facts | {"why": facts["why"] | {"m": facts["why"]["m"] + 1}})
    with pytest.raises(AssertionError):
        confirm_way(game, facts | {"way": facts["way"][:-2]})


@pytest.mark.parametrize("last", ["wins", "loses"])
def test_an_own_nim_has_the_reasons_of_its_own_rule(last):
    game = load_text(f'format = 1\nbase = "nim"\nstart = "2 3 5"\n[rules]\nlast = "{last}"')
    puzzles = boardpress.make_puzzles(game, count=20).facts["puzzles"]
    assert {"singles", "pair", "to-a-pair"} <= {puzzle["why"]["kind"] for puzzle in puzzles}
    for puzzle in puzzles:
        confirm_reason(game, puzzle)
