"""The shelf for free work: what a box's list says is in the file, and a folded card hides its answer."""

import re

import pytest

from boardpress import InputError, load, make_puzzles, make_shelf
from boardpress.documents.game_pages import GamePages
from boardpress.documents.puzzles import find_worksheet
from boardpress.documents.templates import lay_out
from boardpress.figures.shelf import fold_line
from boardpress.layout.theme import Theme
from boardpress.puzzles.finder import choose_tasks
from reading import LANGS, ROOT, lines, pages, text


@pytest.mark.parametrize("large_print", [False, True])
def test_each_box_has_what_its_list_and_the_first_page_say(large_print):
    ids = ["vilbergen", "mancala", "dots-and-boxes", "draughts"]
    made = make_shelf(ids, puzzles=5, piece="cap", large_print=large_print, lang="en")
    found = list(map(text, pages(made)))
    front = " ".join(found[: 1 + large_print])
    assert f"{len(found)} sheets of A4" in front
    for id, facts in zip(ids, made.facts["contents"], strict=True):
        first, last = map(int, re.search(rf"{load(id).title('en')} · p\. (\d+)–(\d+)", front).groups())
        labels, *others = found[first - 1 : last]
        cards = [page for page in others if "Why?" in page]
        assert " ".join(cards).count("Why?") == facts["puzzles"] == 5 and "5 puzzle cards" in labels
        pieces = re.findall(r"(\d+) (?:light pieces|dark pieces|seeds)", labels)
        assert sum(map(int, pieces)) == load(id).supply_total * (not facts["pencils"])
        tiles = int(re.search(r"from (\d) sheets", front)[1]) if id == "draughts" else 1
        assert len(others) == tiles + int(re.search(r"(\d) rule page", labels)[1]) + len(cards)
    assert last == len(found)


@pytest.mark.parametrize("lang", LANGS)
def test_a_card_gives_the_reason_for_its_answer(lang):
    printed = text(*pages(make_shelf("lahti", lang=lang, seed=2)))
    for puzzle in make_puzzles("lahti", lang=lang, seed=2).facts["puzzles"]:
        assert " ".join(puzzle["why"]["text"].split()) in printed


@pytest.mark.parametrize("paper", ["a4", "a3", "letter"])
def test_the_flap_covers_the_answer_and_leaves_the_puzzle(paper):
    own = GamePages(load("clobber"), ("en",), Theme.of(paper))
    sheet, _ = find_worksheet(own, choose_tasks(own.game), 3, 1)
    (page,) = lay_out("shelf_cards.xml", own.theme, "en", sheet=sheet, fold_line=fold_line)
    parts = zip(*map(page.boxes, ("puzzle-card", "question", "answer", "fold")), strict=True)
    for card, question, answer, fold in parts:
        edge = 2 * fold.centre[0] - card.right  # where the card's right end comes to lie
        assert question.right < edge < answer.left < answer.right < fold.left
    assert len(page.boxes("fold")) == 3


@pytest.mark.parametrize(
    ("age", "piece"), [(4, None), (5, "cap"), (7, "cap"), (7, "pencil"), (10, "counter")]
)
def test_chosen_games_suit_the_age_and_need_no_glue(age, piece):
    made = make_shelf(age=age, piece=piece, puzzles=0, lang="en")
    games = list(map(load, made.facts["games"]))
    assert 1 <= len(games) <= 6 and all(game.entry.age <= age for game in games)
    assert made.pages == 1 + 3 * len(games) and made.notices() == []
    assert all(bool(box["pencils"]) == (piece == "pencil") for box in made.facts["contents"] if piece)
    assert "puzzle" not in text(*pages(made)).lower()


def test_large_print_is_large():
    found = pages(make_shelf("clobber", puzzles=2, large_print=True, lang="de"))
    assert min(line.size for page in (*found[:2], found[-1]) for line in lines(page)) >= 16


@pytest.mark.parametrize(
    ("games", "wished", "said"),
    [
        ([], {"age": 3}, "with --age 4"),
        ([], {"piece": 90}, "31 mm"),
        (["lahti"], {"piece": "pencil"}, "pencils"),
    ],
)
def test_a_wish_that_cannot_be_met_is_refused(games, wished, said):
    with pytest.raises(InputError, match=said):
        make_shelf(games, **wished)


def test_the_command_takes_own_games_and_says_what_has_no_effect(cli):
    own = min((ROOT / "examples").glob("*.toml"))
    facts = cli("shelf", own, "mancala", "--puzzles", 0, "--seed", 2, "--piece", "cap", "--json").value
    assert facts["games"] == [own.stem, "mancala"]
    assert all(said in " ".join(facts["notices"]) for said in ("--seed", "mancala"))
