"""Lessons: the plan for every class, and the printed file for a few."""

import math
import re
from collections import Counter
from dataclasses import replace
from itertools import chain, combinations
from pathlib import Path
from random import Random

import pytest

from boardpress import InputError, load, make_lesson
from boardpress.documents.fits import catalogue_fits
from boardpress.documents.game_pages import GamePages
from boardpress.documents.lesson_puzzles import easy_and_hard
from boardpress.games.loader import catalogue, load_text
from boardpress.layout.theme import Theme
from boardpress.plans.lesson_choice import LessonWish, chosen_plan, named_plan
from reading import assert_clean, lines, pages, size, text

EXAMPLES = sorted((Path(__file__).parents[1] / "examples").glob("*.toml"))
CLASSES = range(2, 41)
NAMES = [f"{family} {given}" for family in ("Minta", "Példa", "Müller-Lüdenscheidt", "Tűzkő") for given in
         ("Ágnes", "Győző", "Örs", "Zsófia Eszter", "Bence", "Emőke", "Maximilian")]  # fmt: skip


def fits(id, piece, paper):
    return catalogue_fits(id, piece, paper, "hu")


def wish(pupils=28, minutes=45, age=8, piece=31, pencils=False, have=None):
    return LessonWish(pupils, minutes, age, piece, pencils, have, "a4", fits)


def assert_sound(plan):
    """Counted anew from the seating, as a teacher would."""
    facts = plan.as_json()
    everyone = [pupil for pupil in range(1, plan.pupils + 1) if pupil not in facts["absent"]]
    assert len(everyone) == facts["pupils"]
    steps = facts["timetable"]
    assert sum(step["minutes"] for step in steps) == facts["minutes"]
    assert min(step["minutes"] for step in steps) >= 1
    assert steps[-1]["what"] == "tidy"
    assert len(facts["seating"]) == sum(step["what"] == "play" for step in steps)
    boards, crowd, played = {}, Counter(), {pupil: set() for pupil in everyone}
    for turn, tables in enumerate(facts["seating"]):
        assert [board for boards in plan.places(turn) for board in boards] == [t["board"] for t in tables]
        assert sorted(pupil for table in tables for seat in table["seats"] for pupil in seat) == everyone
        assert len({table["board"] for table in tables}) == len(tables)
        present = Counter()
        for table in tables:
            assert len(table["seats"]) == len(load(table["game"]).players)
            assert boards.setdefault(table["board"], table["game"]) == table["game"]
            for pupil in (pupil for seat in table["seats"] for pupil in seat):
                played[pupil].add(table["game"])
                present[table["game"]] += 1
        crowd |= present
    assert all(games == set(facts["games"]) for games in played.values())
    if facts["absent"]:
        printed = [station["game"] for station in facts["stations"] for _ in range(station["boards"])]
        assert all(printed[board - 1] == game for board, game in boards.items())
        return facts
    assert sorted(boards) == list(range(1, len(boards) + 1))
    pieces = 0
    for station in facts["stations"]:
        id = station["game"]
        assert station["boards"] == list(boards.values()).count(id)
        assert 4 * station["rule_pages"] >= crowd[id]
        pieces += station["boards"] * load(id).supply_total * (station["played_with"] != "pencils")
    assert facts["pieces"] == pieces
    return facts


def sharers(facts):
    return [
        {pupil for table in tables for seat in table["seats"] if len(seat) > 1 for pupil in seat}
        for tables in facts["seating"]
    ]


@pytest.mark.parametrize("pupils", CLASSES)
def test_every_class_gets_a_light_lesson_with_a_seat_for_all(pupils):
    chance = Random(pupils)
    pencils, have = chance.choice([(False, None), (False, chance.randrange(200)), (True, None)])
    other = wish(pupils, chance.randint(30, 120), chance.randint(5, 11), None, pencils, have)
    for wished in (wish(pupils), other):
        plan = chosen_plan(wished, chance.randint(1, 9))
        facts, games = assert_sound(plan), [station.game for station in plan.stations]
        assert [len(found) for found in sharers(facts)] == [2 * (pupils % 2)] * plan.rounds
        assert not set.intersection(*sharers(facts))
        share = max(pupils / 28, 1)
        long = facts["minutes"] > 60  # pencils may then use up more
        sheets = sum(
            s["boards"] * (1 if long else s["board_copies"]) + s["rule_pages"] for s in facts["stations"]
        )
        assert sheets + 2 <= math.ceil(24 * share)
        assert facts["pieces"] <= min(300 * share, math.inf if wished.have is None else wished.have)
        assert not (wished.pencils and facts["pieces"])
        assert not any("two-sided" in station["pieces"] for station in facts["stations"])
        minutes = [game.entry.minutes for game in games]
        assert len(games) <= 3
        assert max(minutes) <= min(2 * min(minutes), plan.round_minutes)
        assert all(game.entry.age <= wished.age for game in games)


@pytest.mark.parametrize("pupils", CLASSES)
def test_named_games_for_any_number_of_players_seat_every_class(pupils):
    ids = ["mancala", "nim", "reversi", "triangle-solitaire", "star-halma-3", "halma-4", "star-halma-mini-6"]
    chance, possible = Random(pupils), [game for game in map(load, ids) if len(game.players) <= pupils]
    for count in (1, 2, 3):
        assert_sound(named_plan(chance.sample(possible, count), wish(pupils, 180))[0])


def repeated_partners(facts):
    tables = chain(*facts["seating"])
    met = Counter(pair for table in tables for pair in combinations(sorted(chain(*table["seats"])), 2))
    return [pair for pair, times in met.items() if times > 1]


@pytest.mark.parametrize("pupils", CLASSES)
def test_whoever_has_come_is_seated_at_the_printed_boards_with_new_partners(pupils):
    chance = Random(pupils)
    for piece, pencils in ((31, False), (None, False), (None, True)):
        whole = chosen_plan(wish(pupils, chance.randint(30, 150), chance.randint(5, 11), piece, pencils), 1)
        before = whole.as_json()
        for away in {0, min(1, pupils - 2), chance.randint(0, pupils // 4), chance.randint(0, pupils - 2)}:
            plan = replace(whole, absent=frozenset(chance.sample(range(1, pupils + 1), away)))
            facts = assert_sound(plan)
            assert all(facts[key] == before[key] for key in ("games", "stations", "timetable", "pieces"))
            assert [len(found) for found in sharers(facts)] == [2 * (facts["pupils"] % 2)] * plan.rounds
            # In an odd group, the three at one board use up their partners faster.
            sizes = [len(group) for group in plan.present if group]
            if all(size > (max(2 * plan.rounds, 5) if size % 2 else plan.rounds) for size in sizes):
                assert repeated_partners(facts) == [], (sizes, plan.rounds)


@pytest.mark.parametrize(("pupils", "minutes"), [(8, 45), (26, 45), (28, 45), (28, 120), (40, 180)])
def test_children_who_follow_the_rule_of_the_wanderers_sit_as_planned(pupils, minutes):
    plan = chosen_plan(wish(pupils, minutes), 1)
    assert plan.has_wanderers
    for number, group in enumerate(plan.groups):
        stayers, wanderers = list(group[::2]), list(group[1::2])
        for turn, tables in enumerate(plan.seating):
            seated = [table.seats for table in tables if table.board in plan.places(turn)[number]]
            assert seated == [((a,), (b,)) for a, b in zip(stayers, wanderers, strict=True)]
            wanderers.insert(0, wanderers.pop())


def pages_named(first, what, others):
    """The pages to which the first page points for something, and its words about them."""
    start, end, said = re.search(rf"p\. (\d+)(?:–(\d+))? {re.escape(what)}: (.{{80}})", first).groups()
    return others[int(start) - 2 : int(end or start) - 1], said


@pytest.mark.parametrize("seed", range(12))
def test_each_sentence_of_the_first_page_is_true_of_the_file(seed):
    chance = Random(seed)
    names, large = NAMES[: 28 if seed < 3 else chance.randint(5, 28)], chance.choice([0, 0, 1, 3])
    away = chance.sample(names, chance.randint(0, 3))
    wished = {"age": chance.randint(5, 10), "minutes": chance.choice([30, 45, 60]), "seed": seed + 1}
    wished |= {"piece": ["cap", "pencil", None][seed % 3], "names": names, "lang": "en", "mono": True}
    made = make_lesson(**wished, absent=away, large_copies=large)
    facts, (first, *others) = made.facts, map(text, pages(made))
    assert f"{len(names) - len(away)} pupils" in first and f"{1 + len(others)} sheets of A4" in first
    listed, boards = [], []
    for station in facts["stations"]:
        own, said = pages_named(first, load(station["game"]).title("en"), others)
        numbers = [int(found[1]) for page in own if (found := re.search(r"Board (\d+)", page))]
        count, rules = re.match(r"(\d+) (?:board|sheet).*?, (\d+) rule page", said).groups()
        assert (int(count), int(rules)) == (len(numbers), len(own) - len(numbers))
        listed, boards = listed + own, boards + sorted(set(numbers))
    assert boards == list(range(1, len(boards) + 1))
    cards, said = pages_named(first, "Puzzles", others)
    titles = [load(id).title("en") for id in facts["games"]]
    assert said.startswith(f"{len(boards)} cards")
    assert sum(" ".join(cards).count(title) for title in titles) == len(boards)
    assert 1 + len(listed + cards) <= 24
    extra, said = pages_named(first, "Large print", others) if large else ([], "")
    assert listed + cards + extra == others and (f"for {large} child" in said) == bool(large)
    assert all(copies == large for copies in Counter(extra).values())
    used = set()
    for name in names:
        way = re.search(rf"{name.replace('-', '- ?')} (\d+\*?(?: → \d+\*?)*)", first)
        assert bool(way) == (name not in away) or name.startswith("Müller")  # a long name may wrap
        used |= set(map(int, re.findall(r"\d+", way[1] if way else "")))
    idle = re.search(r"Boards? ([\d, ]+) stays? empty", first)
    idle = set(map(int, idle[1].split(", "))) if idle else set()
    assert idle == set(boards) - {table["board"] for table in chain(*facts["seating"])} and not idle & used
    if away:
        assert f"{len(away)} away" in first and "only p. 1" in first
        assert others == list(map(text, pages(make_lesson(**wished, large_copies=large))))[1:]


def test_large_copies_are_large_and_leave_the_other_sheets_alone():
    usual, more = (make_lesson(pupils=28, piece="cap", lang="en", large_copies=n) for n in (0, 2))
    found = pages(more)
    assert list(map(text, found[1:24])) == list(map(text, pages(usual)[1:]))
    assert len(found) > 24 and more.notices() == []
    assert all(line.size >= 16 for page in found[24:] for line in lines(page) if len(line.text) > 3)


@pytest.mark.parametrize("id", ["clobber", "vilbergen", "mancala", "nim", "four-in-a-row"])
def test_a_card_has_an_easier_and_a_harder_puzzle(id):
    for seed in range(1, 5):
        (sheet,) = easy_and_hard([GamePages(load(id), ("en",), Theme())], seed, None)
        easier, harder = sheet.puzzles
        assert easier.stars < harder.stars


def test_absent_children_are_named_in_any_way_that_is_clear(cli, tmp_path):
    (tmp_path / "class.txt").write_text("\n".join(NAMES[:9]), "utf-8")
    away = "--absent", "ors, Példa Győző", "--absent", "agnes minta"
    assert cli("lesson", "nim", "--names", "class.txt", *away, "--json").value["absent"] == [1, 3, 9]


def test_seeds_give_other_games_and_older_children_harder_ones():
    def games(seed=1, **wished):
        return [station.game for station in chosen_plan(wish(**wished), seed).stations]

    assert not set(games(1)) & set(games(2))
    assert len({frozenset(games(seed)) for seed in range(1, 6)}) == 5
    levels = [max(game.entry.level for game in games(age=age)) for age in (5, 7, 10)]
    assert levels == sorted(set(levels))


@pytest.mark.parametrize(
    "lang", ["de", *(pytest.param(lang, marks=pytest.mark.slow) for lang in ("hu", "en"))]
)
def test_the_usual_class_prints_24_sheets_and_the_first_says_it_all(lang):
    made = make_lesson(names=NAMES, age=7, piece="cap", mono=True, lang=lang)
    facts, found = made.facts, pages(made)
    assert len(found) == facts["sheets"] == 24
    assert (facts["glued_boards"], made.notices()) == (0, [])
    first = text(found[0])
    assert all(word in first for name in NAMES for word in name.replace("-", "- ").split())
    assert all(load(id).title(lang) in first for id in facts["games"])
    assert all(f"{step['start']}–{step['start'] + step['minutes']}" in first for step in facts["timetable"])
    assert first.count(f"{facts['pieces'] // 2} ") >= 2
    assert min(line.size for line in lines(found[0]) if "→" in line.text) >= 9
    for page in found[:2]:
        assert_clean(page)


def test_the_file_holds_just_what_its_first_page_says():
    made = make_lesson(["vilbergen", "mancala"], pupils=11, piece="cap", lang="en")
    first, *others = map(text, pages(made))
    numbers = [int(found[1]) for page in others if (found := re.search(r"Board (\d+)", page))]
    assert numbers == [1, 2, 3, 4, 5, 6]
    assert sum("For grown-ups" in page for page in others) == 4
    assert f"{1 + len(others)} sheets of A4" in first
    assert "2–6 Vilbergen: 3 boards, 2 rule pages" in first
    assert "7–11 Mancala: 3 boards, 2 rule pages" in first
    assert "12–13 Puzzles: 6 cards" in first
    assert all("Puzzles" in page for page in others[10:])
    assert all(
        said in first for said in ("12 light pieces", "12 dark pieces", "144 seeds", "beans", "Answers")
    )
    assert (made.facts["pieces"], made.facts["glued_boards"]) == (168, 0)
    assert "count off" in first and "No. 1 1 → 4" in first and "play as a team" in first


def test_a_class_list_gives_each_child_its_boards():
    steps = []
    made = make_lesson("nim", names=NAMES[:5], lang="en", progress=lambda *step: steps.append(step))
    for pupil, name in enumerate(NAMES[:5], 1):
        way = [
            f"{table['board']}{'*' * (len(seat) - 1)}"
            for tables in made.facts["seating"]
            for table in tables
            for seat in table["seats"]
            if pupil in seat
        ]
        assert f"{name} {' → '.join(way)}" in text(pages(made)[0])
    assert steps == sorted(steps) and steps[0][0] < steps[-1][0] == steps[-1][1]


def test_without_names_whole_groups_move():
    first = text(pages(make_lesson(["nim", "mancala"], pupils=28, minutes=120, lang="en"))[0])
    assert "The groups swap places: boards 1–7 and boards 8–14. New partners" in first
    assert "left over" not in first


def test_a_class_that_stays_together_learns_each_game_just_before_it_plays_it():
    plan = named_plan([load("nim"), load("mancala")], wish(5))[0]
    steps = [(step.what, step.number) for step in plan.timetable if step.what in ("introduce", "play")]
    assert steps == [("introduce", 0), ("play", 0), ("introduce", 1), ("play", 1)]


def test_pencils_get_a_fresh_board_for_each_game():
    made = make_lesson("nim", pupils=4, piece="ceruza", answers=False, paper="a3", title="4.b", lang="en")
    first, board = pages(made)[:2]
    assert made.facts["pieces"] == 0
    assert sorted(size(board)) == [297, 420]
    assert all(said in text(first) for said in ("4.b", "a pencil for each child", "with 9 small boards"))
    assert "Answers" not in text(*pages(made))


def test_a_large_pencil_board_gets_more_sheets_and_no_finer_grid():
    made = make_lesson("five-in-a-row", pupils=2, minutes=120, piece="pencil", lang="en")
    first, *others = map(text, pages(made))
    count, each = map(int, re.search(r"(\d+) sheets with (\d+) small boards", first).groups())
    playing = sum(step["minutes"] for step in made.facts["timetable"] if step["what"] == "play")
    assert each == 2
    assert count * each >= playing / load("five-in-a-row").entry.minutes
    assert sum("Board 1" in page for page in others) == count


def test_two_sided_printing_gives_each_table_its_own_leaves():
    made = make_lesson("vilbergen", pupils=8, duplex=True, large_print=True, lang="en")
    found = pages(made)
    said = [text(page) for page in found] + [""]
    leaves = list(zip(said[::2], said[1::2]))
    assert made.facts["sheets"] == len(leaves)
    assert f"{len(leaves)} sheets" in said[0]
    assert [back for front, back in leaves if "No. " in front] == [""] * 4
    assert not any(front == back for front, back in leaves)
    assert min(line.size for line in lines(found[0])) >= 16
    assert_clean(found[0])


def test_named_games_may_need_glue_and_more_time_but_say_so():
    made = make_lesson(["draughts", "vilbergen"], pupils=4, piece="cap", age=5, lang="en")
    assert made.facts["glued_boards"] == 2
    assert all(said in text(pages(made)[0]) for said in ("scissors and glue", "counts as a draw"))
    notices = " ".join(made.notices())
    assert all(said in notices for said in ("On A3", "with --minutes 55", "children of 6"))


@pytest.mark.slow
@pytest.mark.parametrize(
    "game", [*EXAMPLES, *{game.family: game.id for game in catalogue()}.values()], ids=str
)
def test_any_game_makes_a_clean_first_page(game):
    assert_clean(pages(make_lesson(game, pupils=7, minutes=90, lang="de"))[0])


@pytest.mark.parametrize(
    ("games", "wished", "said"),
    [
        ([], {"piece": 60}, "with 31 mm pieces, or on A3, or with --piece pencil"),
        ([], {"age": 3}, "with --age 4"),
        ([], {"pupils": 1}, "at least 2"),
        ([], {"pupils": 1001}, "1000"),
        ([], {"pupils": None}, "--names"),
        ([], {"minutes": 5}, "240"),
        (["alquerque"], {"have": 100}, "needs 336 pieces, but the class has 100"),
        (["mini-hex"], {"have": 100}, "with --piece pencil"),
        (["alquerque"], {"piece": "pencil"}, "cannot be played with pencils"),
        (["halma-16"], {"minutes": 20}, "with --minutes 55"),
        (["halma-4"], {"pupils": 3}, "at least 4"),
        (["nim", "mancala", "kalah", "oware"], {}, "at most 3"),
        ([], {"large_copies": 29}, "with --large-copies 28"),
        ([], {"large_copies": 2, "large_print": True}, "--large-print"),
        ([], {"absent": "Örs"}, "needs the class list"),
        ([], {"names": NAMES, "absent": "Örs"}, "several children: Minta Örs, Példa Örs"),
        ([], {"names": NAMES, "absent": "Minta Bense"}, "Did you mean Minta Bence"),
        ([], {"names": NAMES, "absent": ["Minta Örs", "Xaver"]}, "“Xaver” is not in the class list"),
        ([], {"names": NAMES, "absent": NAMES[1:]}, "Too few children"),
        ([], {"names": NAMES, "absent": NAMES}, "Too few children"),
    ],
)
def test_a_wish_that_cannot_be_met_says_what_would_work(games, wished, said):
    with pytest.raises(InputError, match=said):
        make_lesson(games, **{"pupils": 28, **wished})


def test_the_command_reports_the_plan(cli, tmp_path):
    (tmp_path / "class.txt").write_text("\n".join(NAMES[:5]), "utf-8")
    facts = cli("lesson", EXAMPLES[0], "--names", "class.txt", "--minutes", 60, "--json").value
    assert facts["games"] == [EXAMPLES[0].stem]
    assert sum(step["minutes"] for step in facts["timetable"]) == 60
    found = pages(tmp_path / facts["files"][0])
    assert len(found) == facts["pages"]
    assert NAMES[4] in text(found[0])


def test_a_named_game_that_does_not_use_the_piece_is_named():
    _, notices = named_plan([load("hexapawn"), load("kalah")], wish(minutes=60))
    assert [str(notice).partition(",")[0] for notice in notices] == ["kalah: played with pencils"]


def test_one_size_of_seeds_is_given_and_fits_both_boards():
    narrow = load_text('base = "kalah"\npieces = 12\nstart = "3 3 3 3 0/3 3 3 3 0"')
    front, *others = pages(make_lesson([narrow, "kalah"], pupils=4, minutes=60, lang="en"))
    sizes = {int(size) for size in re.findall(r"For seeds up to (\d+) mm", text(*others))}
    assert len(sizes) == 2
    assert re.findall(r"beans of up to (\d+) mm", text(front)) == [str(min(sizes))]
