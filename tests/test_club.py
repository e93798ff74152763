"""Clubs: the course, its homework, and the printed file."""

import re
from collections import Counter
from functools import partial
from itertools import groupby, pairwise
from random import Random

import pytest

from boardpress import InputError, load, make_club
from boardpress.documents.fits import sheets_for
from boardpress.games.loader import catalogue, load_text
from boardpress.messages import Message
from boardpress.options import NO_PIECE, PIECES
from boardpress.plans.club import ClubWish
from boardpress.plans.course import YEAR, doubts
from boardpress.plans.homework import difficulty, setbacks
from boardpress.plans.term import Term, to_collect
from reading import assert_clean, grey, pages, text

Wish = partial(ClubWish, partial(sheets_for, lang="hu"))
NAMES = ["Kőszegi-Wolfenbüttel Annamária Erzsébet Krisztina Hildegard", "Bo", "Ünal Çelik"]
A_YEAR = {"weeks": 36, "age": 7, "pupils": 26, "piece": "cap", "mono": True, "lang": "en"}


def games(*ids):
    return [load(id) for id in ids]


def told(course):
    return [" ".join([week.kind, *(game.id for game in week.games)]) for week in course]


def test_every_game_has_its_place_in_a_course():
    for game in catalogue():
        assert game.entry.trains, game
        assert all(load(id).entry.level < game.entry.level for id in game.entry.after), game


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


@pytest.mark.parametrize("seed", range(40))
def test_a_course_keeps_its_promises(seed):
    chance = Random(seed)
    weeks, pupils, age = chance.randint(1, 40), chance.randint(2, 40), chance.choice([None, *range(6, 13)])
    piece, minutes = chance.choice([None, 31, 25]), chance.choice([None, 15, 30])
    wish = Wish((), weeks, pupils, age, minutes, piece, seed + 1, "a4", chance.choice([45, 60, 90]))
    term = Term(wish, wish.course(), {})
    assert [week.number for week in term.weeks] == list(range(1, weeks + 1))
    units = [unit for unit, _ in groupby(week.unit for week in term.weeks) if unit]
    assert len(units) == len(set(units))
    played = {game for week in term.weeks if week.kind == "play" for game in week.games}
    assert len({game.entry.lineage[0] for game in played}) == len(played), "near twins"
    assert not [doubt for doubt in doubts([*played], age, minutes) if doubt.key != "club.better-first"]
    for week in term.weeks:
        for use in term.uses(week):
            assert 0 <= pupils - 2 * use.tables <= 1 and term.weeks[use.first - 1].kind == "play"
            assert not use.kit.piece or sheets_for(use.game, piece, "a4", "hu") <= 1 + (weeks >= YEAR)
        if week.kind in ("play", "tournament"):
            steps = term.timetable(week)
            assert (steps[0][1], steps[-1][2]) == (0, wish.lesson_minutes)
            assert all(a[2] == b[1] < b[2] for a, b in pairwise(steps))
        if week.kind == "tournament":
            (time,) = (end - start for name, start, end in steps if name == "rounds")
            assert 2 <= wish.rounds(week.games[0]) <= (time + 2) / (week.games[0].minutes + 2)
    homework = term.homework()
    puzzles = [puzzle for page in homework.values() for puzzle in page]
    assert len(puzzles) == len({id(puzzle) for puzzle in puzzles}) == 3 * len(homework)
    assert not list(setbacks(homework))
    means = list(map(difficulty, homework.values()))
    assert len(means) < 2 or means[-1] > means[0] + 50


@pytest.mark.parametrize("age", range(7, 12))
def test_the_machine_learns_its_own_game_even_where_that_shares_a_week(age):
    course = Wish((), 40, 32, age).course()
    assert told(week for week in course if week.is_machine) == ["investigate hexapawn"]


@pytest.mark.parametrize("age", range(6, 11))
def test_four_weeks_are_a_whole_unit(age):
    for seed in range(1, 9):
        course = Wish(weeks=4, age=age, seed=seed).course()
        assert len({week.unit for week in course}) == 1 and course[0].kind == "play"
        assert len({week.kind for week in course}) >= 2
    assert [week.kind for week in Wish(weeks=4, age=age).course()] == [
        "play",
        "investigate",
        "play",
        "tournament",
    ] or age > 9


def test_the_seed_and_the_age_change_the_course():
    assert told(Wish(seed=1).course()) == told(Wish(seed=1).course()) != told(Wish(seed=2).course())
    young, older = (
        {game.entry.level for week in Wish(age=age, weeks=30).course() for game in week.games}
        for age in (6, 10)
    )
    assert max(young) < max(older)


def test_named_games_keep_their_order_and_the_hardest_stay_longest():
    named = games("oware", "nim", "mancala")
    assert told(Wish(named, 5).course()) == [
        f"play {id}" for id in ("oware", "oware", "nim", "mancala", "mancala")
    ]
    longer = Wish(named, 12).course()
    assert {week.kind for week in longer} == {"play", "investigate", "tournament"}
    assert [game for game, _ in groupby(week.games[0] for week in longer[:-1])] == named
    said = [doubt.key for doubt in doubts(games("oware", "mancala"), 6, 10)]
    assert said == ["club.too-young", "club.too-long", "club.better-first"]


def test_a_class_with_only_pencils_needs_nothing_else():
    made = make_club(piece="pencil", weeks=8, lang="en")
    assert not any(week["pieces"] for week in made.facts["weeks"]) and "These last" not in text(
        pages(made)[0]
    )


def test_a_pencil_game_that_comes_again_asks_for_its_kept_rules():
    made = make_club(["snake"], piece="pencil", weeks=2, lang="en")
    first, second = (text(pages(made)[week["pages"]["guide"][0] - 1]) for week in made.facts["weeks"])
    assert "Take out" not in first and "Take out the rule pages from week 1." in second


def test_one_box_serves_the_term():
    wish = Wish()
    kits = [
        (wish.kit(game), 2, 2) for game in games("fox-and-hounds", "vilbergen", "mancala", "dots-and-boxes")
    ]
    assert to_collect(kits) == {"light": 8, "dark": 8, "seed": 96}


@pytest.mark.parametrize(
    ("wish", "cause"),
    [
        ({"games": ["nim", "mancala"], "weeks": 1}, "--weeks 2"),
        ({"games": ["halma-4"], "pupils": 3}, "--pupils 4"),
        ({"games": ["mancala"], "piece": "pencil"}, "cannot be played with pencils"),
        ({"pupils": 1}, "--pupils 2"),
        ({"pupils": 1001}, "1000|1,000"),
        ({"weeks": 4, "week": 5}, "no week 5"),
        ({"weeks": 4, "replace": "9:nim"}, "no week 9"),
        ({"replace": "nim"}, "a week and a game"),
        ({"replace": "2:mancala", "piece": "pencil"}, "cannot be played with pencils"),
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
        {"lesson_minutes": 20, "weeks": 28, "piece": NO_PIECE},
        {"minutes": 1},
        {"age": 3, "minutes": 1},
        {"piece": 150, "weeks": 40, "age": 6},
    ],
)
def test_what_a_refusal_offers_does_work(wish):
    with pytest.raises(InputError) as refusal:
        Wish(**wish).course()
    words = Message("fact", value=refusal.value.message.facts["way"]).text().split()
    offered = {
        flag[2:].replace("-", "_"): int(value) if value.isdigit() else PIECES.get(value, value)
        for flag, value in zip(words[::2], words[1::2])
    }
    assert Wish(**wish | offered).course()


def test_the_search_for_an_own_games_homework_tells_its_progress():
    game, steps = load_text('base = "nim"\nstart = "2,4,6"'), []
    make_club(game, weeks=2, progress=lambda *step: steps.append(step))
    assert steps == sorted(steps) and steps[-1] == (100, 100)
    assert len({done for done, _ in steps if done < 50}) > 2


def test_a_game_without_puzzles_is_searched_once_for_the_whole_term(monkeypatch):
    searched = []
    monkeypatch.setattr("boardpress.plans.term.stock_of", lambda game, *_: searched.append(game) or [])
    wish = Wish(games("reversi"), weeks=6)
    homework = Term(wish, wish.course(), {}).homework()
    assert len(homework) > 1 and searched == games("reversi")


@pytest.fixture(scope="module")
def year():
    steps = []
    made = make_club(**A_YEAR, progress=lambda *step: steps.append(step))
    assert steps == sorted(steps) and steps[-1][0] == steps[-1][1]
    return made, [text(page) for page in pages(made)]


def test_a_year_is_a_course_with_the_well_known_games(year):
    made, texts = year
    weeks = made.facts["weeks"]
    assert {"nine-mens-morris", "draughts", "halma-7x9"} <= set(made.facts["games"])
    assert set(Counter(week["kind"] for week in weeks)) == {"play", "investigate", "tournament", "invent"}
    assert any(len(week["games"]) == 2 for week in weeks)
    assert "glued once, and kept: Nine Men's Morris, Draughts" in texts[0].replace("’", "'")
    assert not [notice for notice in made.notices() if "homework" in notice or "puzzle" in notice]
    second = [texts[week["pages"]["guide"][0] - 1] for week in weeks if week["game"] == "nine-mens-morris"]
    assert ["Give no tips yet" in one for one in second] == [True, False] and "show one tip" in second[1]


def test_every_week_has_a_timetable_that_fills_the_lesson(year):
    weeks = year[0].facts["weeks"]
    assert len({week["kind"] for week in weeks}) == 4
    for week in weeks:
        times = [(step["start"], step["start"] + step["minutes"]) for step in week["timetable"]]
        assert [0, *(end for _, end in times)] == [*(start for start, _ in times), 45]


def test_the_copies_on_the_first_page_are_those_of_the_weeks(year):
    made, texts = year
    total = 0
    for week in made.facts["weeks"]:
        plan = texts[week["pages"]["guide"][0] - 1]
        lines = [
            (int(n), int(a), int(b or a)) for n, a, b in re.findall(r"(\d+) × p\. (\d+)(?:–(\d+))?:", plan)
        ]
        sheets = sum(n * (last - first + 1) for n, first, last in lines)
        assert f"Week {week['week']}:" in plan and sheets == week["sheets"]
        assert f"p. {week['pages']['guide'][0]} · {sheets} cop" in texts[0].replace("\xa0", " ")
        if week["puzzles"]:
            assert texts[week["pages"]["puzzles"][0] - 1].count(f"Homework · Week {week['week']} ") == 2
            answers = int(re.search(r"homework's answers: p\. (\d+)", plan)[1])
            assert f"Week {week['week']}: " in texts[answers - 1]
        total += sheets
    assert f"takes {total} copies" in texts[0] and f"{len(texts)} pages" in texts[0]
    assert total == made.facts["copies_total"] <= 900


@pytest.mark.parametrize("number", [1, 5, 6, 13, 16, 20, 21, 27])
def test_one_week_alone_is_the_same_week_with_its_copies(year, number):
    whole, texts = year[0].facts["weeks"][number - 1], year[1]
    made = make_club(**A_YEAR, week=number)
    (alone,), own = made.facts["weeks"], [text(page) for page in pages(made)]
    assert alone | {"pages": None} == whole | {"pages": None}
    assert f"{made.pages} sheets" in own[0]
    handed_out = {n for kind, numbers in alone["pages"].items() if kind != "guide" for n in numbers}
    assert len(handed_out) == alone["sheets"]
    assert any("My way to the cup" in one for one in own) == (number == 1)
    for here, there in zip(alone["pages"]["puzzles"][:1], whole["pages"]["puzzles"]):
        assert texts[there - 1].startswith(own[here - 1])


def test_replacing_a_game_leaves_the_other_weeks(year):
    other = make_club(**A_YEAR, replace="7: Áttörés, 20:six-mens-morris", answers=False).facts["weeks"]
    assert [other[n - 1]["game"] for n in (7, 20)] == ["breakthrough", "six-mens-morris"]
    for before, after in zip(year[0].facts["weeks"], other, strict=True):
        if before["week"] not in (7, 20):
            assert all(before[key] == after[key] for key in ("kind", "games", "puzzles"))
    assert (
        other[7]["copies"]["board"] == other[20]["copies"]["board"] == 13
    )  # they can no longer take out old ones


def test_cards_bear_the_names_and_answers_come_last():
    made = make_club(
        ["nim", "mancala"], weeks=3, names=NAMES, lang="en", mono=True, duplex=True, title="Owls"
    )
    printed = pages(made)
    texts = [text(page) for page in printed]
    cards = [n for n, words in enumerate(texts) if "My way to the cup" in words]
    answers = [n for n, words in enumerate(texts) if words.startswith("Answers")]
    assert all(name in " ".join(texts[n] for n in cards) for name in NAMES)
    assert len(answers) == 1 and answers[0] > cards[-1] and answers[0] % 2 == 0
    assert all(grey(printed[n + 1]).min() == 255 for n in cards)
    assert all(words in texts[0] for words in ("Owls", "48 seeds"))
    for n in (0, *cards):
        assert_clean(printed[n])


def test_the_command_with_an_own_game(cli, tmp_path):
    (tmp_path / "my.toml").write_text('base = "mancala"\ntitle = "Babos"\ntrains = ["patience"]', "utf-8")
    made = cli("club", "my.toml", "--no-answers", "--large-print", "--pupils", 2, "--json").value
    words = text(*pages(tmp_path / made["files"][0]))
    assert [week["game"] for week in made["weeks"]] == ["my"]
    assert "Babos" in words and "megoldások" not in words.lower()


def test_the_first_page_says_of_pieces_what_the_boards_say():
    mixed = make_club(["hexapawn", "kalah", "dots-and-boxes"], piece="cap", lang="en")
    assert "up to 31 mm across will do, except in the weeks with pencils, seeds" in text(pages(mixed)[0])
    assert any(notice.startswith("kalah, dots-and-boxes: played with pencils") for notice in mixed.notices())
    made = make_club(["hexapawn", "lahti"], piece="cap", lang="en")
    assert "Pieces up to 31 mm across fit every board" in text(pages(made)[0])
    assert set(re.findall(r"For pieces up to (\d+) mm", text(*pages(made)))) == {"31"}
    assert [week["copies"]["board"] for week in made.facts["weeks"]] == [3, 3]  # two to a sheet
