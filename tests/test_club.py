"""Clubs: the course, the grading of homework, and the printed file."""

import re
from collections import Counter
from functools import partial
from itertools import pairwise
from random import Random

import pytest

from boardpress import InputError, load, make_club
from boardpress.documents.club_pages import progress_cards
from boardpress.documents.fits import fits_one_sheet
from boardpress.games.entry import SKILLS
from boardpress.games.loader import catalogue, load_text
from boardpress.layout.theme import Theme
from boardpress.messages import Message, entry
from boardpress.options import NO_PIECE, PIECES
from boardpress.plans.club import ClubWish
from boardpress.plans.course import doubts, to_collect
from boardpress.plans.homework import Homework, by_puzzles, graded, setbacks, slope
from boardpress.puzzles.finder import Found, Puzzle
from boardpress.render.pdf import to_pdf
from boardpress.resources import languages
from boardpress.rules.tasks import WIN, Answer
from boardpress.scene import Document
from reading import assert_clean, grey, lines, pages, text

Wish = partial(ClubWish, partial(fits_one_sheet, lang="hu"))
NAMES = ["Kőszegi-Wolfenbüttel Annamária Erzsébet Krisztina Hildegard", "Bo", "Ünal Çelik"]


def games(*ids):
    return [load(id) for id in ids]


def test_every_game_has_its_place_in_a_course():
    for game in catalogue():
        assert game.entry.trains, game
        assert all(load(id).entry.level < game.entry.level for id in game.entry.after), game
    assert all(set(entry(lang, "club.skills")) == set(SKILLS) for lang in languages())


def test_own_games_inherit_and_set_their_place():
    inherited, base = load_text('base = "oware"').entry, load("oware").entry
    assert (inherited.level, inherited.trains, inherited.after) == (base.level, base.trains, ("mancala",))
    own = load_text(
        'base = "oware"\nlevel = 1\ntrains = "Patience, space"\nafter = ["Nim", "Mini Hex"]'
    ).entry
    assert (own.level, own.trains, own.after) == (1, ("patience", "space"), ("nim", "mini-hex"))


@pytest.mark.parametrize(
    ("line", "cause"),
    [("level = 6", "1 to 5"), ('trains = ["countin"]', "counting"), ('after = "nimm"', "nim")],
)
def test_a_wrong_place_is_refused(line, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        load_text(f'base = "oware"\n{line}')
    assert refusal.value.field == line.split()[0]


@pytest.mark.parametrize("pupils", range(2, 41))
def test_a_course_keeps_its_promises(pupils):
    chance = Random(pupils)
    for _ in range(4):
        weeks, age = chance.randint(1, 40), chance.choice([None, *range(6, 14)])
        piece, minutes = chance.choice([None, 31, 25]), chance.choice([None, 15, 30])
        term = Wish((), weeks, pupils, age, minutes, piece, chance.randrange(99)).term()
        assert [week.number for week in term] == list(range(1, weeks + 1))
        assert all(a.game.entry.level <= b.game.entry.level for a, b in pairwise(term))
        assert not list(doubts([week.game for week in term], age, minutes))
        assert max(Counter(week.game for week in term).values()) <= 3
        box = to_collect(term)
        for week in term:
            assert 0 <= pupils - 2 * week.tables <= 1
            assert term[week.first - 1].board_copies >= week.tables
            assert 0 <= 4 * term[week.first - 1].rule_copies - pupils < 4
            drawn = week.kit.kind == "pencils"
            assert (
                week.material.total() == (0 if drawn else week.tables * week.game.supply_total) <= box.total()
            )
            assert not week.kit.piece or fits_one_sheet(week.game, piece, "a4", "hu")


@pytest.mark.parametrize("age", range(6, 13))
def test_a_course_is_varied_and_climbs(age):
    for seed in range(8):
        term = [week.game for week in Wish(age=age, seed=seed).term()]
        groups = Counter(game.family.group for game in term)
        assert len(set(term)) == 10 and len(groups) >= 4 and max(groups.values()) <= 4
        assert max(Counter(game.entry.lineage[0] for game in term).values()) <= 2
        assert term[0].entry.level <= 3 and term[-1].entry.level > term[0].entry.level


def test_the_seed_and_the_age_change_the_course():
    def ids(**wish):
        return [week.game.id for week in Wish(**wish).term()]

    assert ids(seed=1) == ids(seed=1) != ids(seed=2)
    assert sum(load(id).entry.level for id in ids(age=6)) < sum(load(id).entry.level for id in ids(age=10))


def test_named_games_keep_their_order_and_the_hardest_stay_longest():
    term = Wish(games("oware", "nim", "mancala"), 5).term()
    assert [week.game.id for week in term] == ["oware", "oware", "nim", "mancala", "mancala"]
    assert [week.board_copies for week in term] == [6, 0, 6, 6, 0]
    said = [doubt.key for doubt in doubts(games("oware", "mancala"), 6, 10)]
    assert said == ["club.too-young", "club.too-long", "club.better-first"]


def test_a_class_with_only_pencils_needs_nothing_else():
    term = Wish(piece=NO_PIECE).term()
    assert not to_collect(term) and all(0 < week.board_copies <= 18 for week in term)


def test_one_box_serves_the_term():
    term = Wish(games("fox-and-hounds", "vilbergen", "mancala", "dots-and-boxes"), pupils=5).term()
    assert to_collect(term) == {"light": 8, "dark": 8, "seed": 96}


@pytest.mark.parametrize(
    ("wish", "cause"),
    [
        ({"games": ["nim", "mancala"], "weeks": 1}, "--weeks 2"),
        ({"games": ["halma-4"], "pupils": 3}, "--pupils 4"),
        ({"games": ["mancala"], "piece": "pencil"}, "cannot be played with pencils"),
        ({"pupils": 1}, "--pupils 2"),
        ({"pupils": 1001}, "1000|1,000"),
        ({"weeks": 41}, "1 to 40"),
        ({"games": ["nim"] * 41}, "at most 40"),
    ],
)
def test_refusals(wish, cause):
    with pytest.raises(InputError, match=cause):
        make_club(**wish)


@pytest.mark.parametrize(
    "wish",
    [
        {"age": 3},
        {"piece": NO_PIECE, "weeks": 40},
        {"age": 4},
        {"minutes": 1},
        {"age": 3, "minutes": 1},
        {"piece": 150, "weeks": 40, "age": 6},
    ],
)
def test_what_a_refusal_offers_does_work(wish):
    with pytest.raises(InputError) as refusal:
        Wish(**wish).term()
    words = Message("fact", value=refusal.value.message.facts["way"]).text().split()
    offered = {
        flag[2:]: int(value) if value.isdigit() else PIECES.get(value, value)
        for flag, value in zip(words[::2], words[1::2])
    }
    assert Wish(**wish | offered).term()


def offer(difficulties):
    puzzles = (
        Puzzle(WIN, None, Answer((), hard // 100), hard, n) for n, hard in enumerate(sorted(difficulties))
    )
    return Homework(tuple(puzzles))


def test_grading_finds_a_rising_way_wherever_there_is_one():
    for seed in range(12):
        chance = Random(seed)
        hidden = [[45 * week + chance.randrange(20)] * 4 for week in range(chance.randint(2, 10))]
        offered = [offer([*page, *chance.sample(range(600), 3)]) for page in hidden]
        chosen = graded(offered, slope(len(offered), chance.randint(5, 12)))
        assert all(a.difficulty < b.difficulty and a.stars <= b.stars for a, b in pairwise(chosen))
        assert all(len(page.puzzles) == 4 for page in chosen)


def test_an_easy_last_game_holds_the_others_down_or_is_reported():
    wide = offer([5, 6, 7, 8, 300, 300, 400, 400])
    assert [page.difficulty for page in graded([wide, offer([20] * 4)], slope(2, 8))] == [6.5, 20]
    assert list(setbacks(graded([wide, offer([]), offer([1] * 4)], slope(3, 8)))) == [(0, 2)]


@pytest.mark.parametrize(("misfit", "hard"), [(7, 1), (2, 900)])
def test_a_game_with_only_easy_or_only_hard_puzzles_makes_way(monkeypatch, misfit, hard):
    wish = Wish(age=8)
    first = [week.game for week in wish.term()]

    def puzzles_for(game, weeks, seed):
        return Found(list(offer([hard] * 4 if game == first[misfit] else range(10, 600, 75)).puzzles), None)

    monkeypatch.setattr("boardpress.plans.club.puzzles_for", puzzles_for)
    monkeypatch.setattr("boardpress.plans.homework.Stock.widen", lambda *_: False)
    played, homework = wish.with_homework(first, lambda: None)
    assert set(first) - set(played) == {first[misfit]} and len(set(played)) == 10
    assert not list(setbacks(homework))
    assert all(a.entry.level <= b.entry.level for a, b in pairwise(played))
    assert Wish(first).with_homework(first, lambda: None)[0] == first


def test_within_a_level_easier_puzzles_come_first():
    nim, mancala, clobber = games("nim", "mancala", "clobber")
    hard = {nim: 500, mancala: 300, clobber: 100}
    found = {game: Found(list(offer([one]).puzzles), None) for game, one in hard.items()}
    assert by_puzzles([nim, mancala, mancala, clobber], found) == [nim, clobber, mancala, mancala]


@pytest.fixture(scope="module")
def club():
    steps = []
    made = make_club(
        ["nim", "mancala"], weeks=3, names=NAMES, lang="en", mono=True, duplex=True, title="Owls",
        progress=lambda *step: steps.append(step),
    )  # fmt: skip
    assert steps == sorted(steps) and steps[-1][0] == steps[-1][1]
    return made.facts["weeks"], pages(made), made


def test_homework_gets_harder_and_is_never_repeated(club):
    weeks, _, made = club
    sums = [sum(puzzle["difficulty"] for puzzle in week["puzzles"]) for week in weeks]
    assert all(later - earlier > 100 for earlier, later in pairwise(sums)) and not made.notices()
    assert len({puzzle["position"] for week in weeks for puzzle in week["puzzles"]}) == 12


def test_the_first_page_points_at_the_right_pages(club):
    weeks, printed, _ = club
    front = text(printed[0])
    assert all(words in front for words in ("Owls", f"{len(printed)} pages", "48 seeds", "counting"))
    for week in weeks:
        for part, numbers in week["pages"].items():
            assert f"p. {numbers[0]}" in front and numbers[0] % 2, "every part begins a leaf"
            assert load(week["game"]).title("en") in text(printed[numbers[0] - 1])
            assert ("Name:" in text(printed[numbers[0] - 1])) == (part == "puzzles")


def test_cards_bear_the_names_and_answers_come_last(club):
    _, printed, _ = club
    texts = [text(page) for page in printed]
    cards = [n for n, words in enumerate(texts) if "My way to the cup" in words]
    answers = [n for n, words in enumerate(texts) if "Answers ·" in words]
    assert all(name in " ".join(texts[n] for n in cards) for name in NAMES)
    assert len(answers) == 3 and answers[0] > cards[-1] and answers[0] % 2 == 0
    assert all(grey(printed[n + 1]).min() == 255 for n in cards)
    for n in (0, *cards):
        assert_clean(printed[n])


@pytest.mark.parametrize(
    ("weeks", "paper", "large"),
    [(1, "a4", False), (11, "letter", False), (40, "a4", False), (14, "a4", True)],
)
def test_a_card_holds_every_week(weeks, paper, large):
    term = [(week.game, 4) for week in Wish(weeks=weeks).term()]
    cards = progress_cards(Theme.of(paper, True, large), "de", "W" * 30 + " AG", term, NAMES[:1])
    printed = pages(to_pdf(Document(tuple(page.scene() for page in cards), "", "de")))
    assert {str(n) for n in range(1, weeks + 1)} <= set(text(*printed).split())
    for page in printed:
        assert_clean(page)
        assert not large or min(line.size for line in lines(page)) >= 16


def test_the_command_with_an_own_game(cli, tmp_path):
    (tmp_path / "my.toml").write_text('base = "mancala"\ntitle = "Babos"\ntrains = ["patience"]', "utf-8")
    made = cli("club", "my.toml", "--no-answers", "--large-print", "--pupils", 2, "--json").value
    words = text(*pages(tmp_path / made["files"][0]))
    assert [week["game"] for week in made["weeks"]] == ["my"]
    assert "Babos" in words and "türelem" in words and "megoldások" not in words.lower()


@pytest.mark.slow
@pytest.mark.parametrize(
    "wish", [{"age": 6}, {"age": 7, "piece": "cap", "pupils": 28}, {"age": 10, "weeks": 16}]
)
def test_a_real_term_gets_harder_every_week(wish):
    made = make_club(**wish)
    assert all(a["difficulty"] + 5 < b["difficulty"] for a, b in pairwise(made.facts["weeks"]))
    assert ["played with pencils" in notice for notice in made.notices()] == [True] * ("piece" in wish)
    assert_clean(pages(made)[0])


@pytest.mark.slow
def test_a_long_course_gets_harder_every_week():
    wish = Wish(weeks=24, age=8)
    played, homework = wish.with_homework([week.game for week in wish.term()], lambda: None)
    assert len(set(played)) == 24 and not list(setbacks(homework))


def test_the_first_page_and_the_guides_say_of_pieces_what_the_boards_say():
    made = make_club(["hexapawn", "kalah", "dots-and-boxes"], piece="cap", lang="en")
    found = pages(made)
    seeds = re.search(r"For seeds up to (\d+) mm", text(*found))[1]
    assert "every board" not in text(found[0])
    assert "up to 31 mm across will do, except in the weeks with pencils, seeds" in text(found[0])
    assert f"48 seeds up to {seeds} mm" in text(found[0])
    assert any(notice.startswith("kalah, dots-and-boxes: played with pencils") for notice in made.notices())


def test_caps_fit_every_board_only_where_every_week_has_them():
    made = make_club(["hexapawn", "lahti"], piece="cap", lang="en")
    assert "Pieces up to 31 mm across fit every board" in text(pages(made)[0])
    assert set(re.findall(r"For pieces up to (\d+) mm", text(*pages(made)))) == {"31"}
    assert not any("played with" in notice for notice in made.notices())
