import re
from collections import Counter

import pypdfium2 as pdfium
import pytest
from hypothesis import given
from hypothesis import strategies as st

import boardpress
from boardpress.pack.plan import Plan
from reading import IDS, assert_clean, grey, lines, pages, size, text

SEVEN = ["mancala", "reversi", "mini-hex", "draughts", "alquerque", "surakarta", "star-halma"]


@given(st.lists(st.sampled_from(IDS), min_size=1, max_size=9), st.integers(1, 120))
def test_everyone_has_a_role_and_no_station_is_overfull(ids, pupils):
    plan = Plan([boardpress.load(id) for id in ids], pupils)
    assert [pupil for group in plan.groups for pupil in group.pupils] == list(range(1, pupils + 1))
    assert all(len(set(places)) == len(places) for places in plan.rotation)
    assert all(sorted(visits) == list(range(1, len(ids) + 1)) for visits in zip(*plan.rotation))
    for game in plan.games:
        players = len(game.players)
        for group in plan.groups:
            teams = group.teams(players)
            assert {pupil for team in teams for pupil in team} <= set(group.pupils)
            seats = len(group.pupils) - len(teams)
            assert seats <= plan.boards(game) * players
            assert seats % players == 0 or pupils < players


def test_28_pupils_at_seven_stations():
    pack = boardpress.make_pack(SEVEN, pupils=28, lang="en", mono=True, title="<b>4.a</b> R&D {{ 7*7 }}")
    teacher, *rest = pages(pack)
    assert_clean(teacher)
    front = text(teacher)
    assert "<b>4.a</b> R&D {{ 7*7 }}" in front
    assert f"{pack.pages} pages" in front
    assert all(
        part in front for part in ("96 seeds", "128 two-sided discs", "120 light pieces", "122 dark pieces")
    )
    for station, id in enumerate(SEVEN, 1):
        own = [number for number, page in enumerate(rest, 2) if f"Station {station}" in text(page)]
        assert f"{own[0]}–{own[-1]}" in front
        assert sum("100 mm" in text(rest[n - 2]) for n in own) == 2
        assert sum("On your turn" in text(rest[n - 2]) for n in own) == 1
        assert boardpress.load(id).title("en") in text(rest[own[0] - 2])


def test_odd_groups_and_idle_stations_are_named():
    front = text(pages(boardpress.make_pack(["star-halma-3", "lahti", "seth"], pupils=7, lang="en"))[0])
    assert all(part in front for part in ("3 + 4 play as a team", "6 + 7 play as a team", "Idle stations"))


def test_age_and_minutes_choose_a_varied_set():
    games = [boardpress.load(id) for id in boardpress.make_pack(pupils=24, age=6, minutes=20).facts["games"]]
    assert len({game.entry.lineage[0] for game in games}) == len(games) == 6
    assert all(game.entry.age <= 6 and game.entry.minutes <= 20 for game in games)


def test_repeated_pages_are_stored_once():
    few, many = (boardpress.make_pack(["reversi", "seth"], pupils=pupils) for pupils in (28, 280))
    assert len(many.pdf()) < 3 * len(few.pdf())
    first, last = pages(many)[2], pages(many)[70]
    assert "Reversi" in text(last)
    assert (grey(first, 1) == grey(last, 1)).all()


def test_the_whole_collection_has_true_page_numbers_and_bookmarks():
    data = boardpress.make_pack(everything=True, lang="de").pdf()
    document = pdfium.PdfDocument(data)
    marks = [(mark.get_title(), mark.get_dest().get_index(), mark.level) for mark in document.get_toc()]
    contents = text(document[1], document[2])
    assert len([mark for mark in marks if mark[2] == 1]) == 39 + 11
    for title, page, level in marks[1:]:
        assert f"{title} {page + 1}" in contents
        assert not level or title in text(document[page])
        assert lines(document[page])[-1].text == str(page + 1)
    for number in (0, 1, 2, len(document) - 1):
        assert_clean(document[number])
    assert all(name in text(document[len(document) - 1]) for name in ("Nagylaci", "Piet Hein", "Markus Salo"))
    assert len(data) < 3e6


@pytest.mark.parametrize(("paper", "sheet"), [("a4", (297, 210)), ("a3", (420, 297))])
def test_a_booklet_is_imposed_for_folding(paper, sheet):
    sides = pages(boardpress.make_pack(["reversi", "lahti", "snake"], booklet=True, paper=paper, lang="en"))
    count = 2 * len(sides)
    assert count % 4 == 0
    seen = []
    for number, side in enumerate(sides):
        assert size(side) == sheet
        assert_clean(side)
        expected = (number + 1, count - number) if number % 2 else (count - number, number + 1)
        for half, page in enumerate(expected):
            found = [line for line in lines(side) if (line.box[0] > sheet[0] / 2) == half]
            if found and page > 1:
                assert found[-1].text == str(page)
                seen.append(page)
    assert sorted(seen) == list(range(2, len(seen) + 2))


def test_every_page_of_the_whole_booklet_is_clean_at_10_pt():
    for side in pages(boardpress.make_pack(everything=True, booklet=True, lang="de")):
        assert_clean(side)
        assert all(line.size >= 10 for line in lines(side))


def test_the_long_edge_flip_turns_the_backs_upside_down():
    short, long = (pages(boardpress.make_pack("seth", booklet=True, flip=flip)) for flip in ("short", "long"))
    assert (grey(short[0]) == grey(long[0])).all()
    for a, b in zip(lines(short[1]), lines(long[1]), strict=True):
        assert (a.box[0], a.box[1]) == pytest.approx((297 - b.box[2], 210 - b.box[3]), abs=0.05)


@pytest.mark.parametrize("more", [{}, {"pupils": 9}, {"piece": 30}])
def test_duplex_keeps_boards_off_their_rules_and_off_each_other(more):
    games = ["lahti", "halma", "reversi"]
    sides = [text(page) for page in pages(boardpress.make_pack(games, duplex=True, lang="en", **more))]
    assert sum("100 mm" in side for side in sides) >= 3
    for leaf in zip(sides[::2], sides[1::2]):
        boards = [side for side in leaf if "100 mm" in side]
        assert len(boards) < 2
        names = Counter(name for side in leaf for name in set(re.findall("Lahti|Halma|Reversi", side)))
        assert not boards or max(names.values()) == 1


def test_puzzles_go_with_their_games_and_answers_to_the_end():
    sides = [
        text(page)
        for page in pages(boardpress.make_pack(["reversi", "lahti"], pupils=4, puzzles=3, lang="en"))
    ]
    assert [side.count("Answer:") for side in sides if "Name:" in side] == [3, 3]
    assert ["Answers" in side for side in sides[-3:]] == [False, True, True]


def test_a_booklet_leaves_the_backs_of_tiles_and_counters_blank():
    sides = pages(boardpress.make_pack("reversi", booklet=True, piece="cap", counters=True, lang="en"))
    halves = [
        [[line.text for line in lines(side) if (line.box[0] > 148.5) == right] for right in (0, 1)]
        for side in sides
    ]
    leaves = [(front[n], back[1 - n]) for front, back in zip(halves[::2], halves[1::2]) for n in (0, 1)]
    cut_up = [leaf for leaf in leaves if any("100 mm" in side for side in leaf)]
    assert len(cut_up) > 6
    assert all([] in leaf for leaf in cut_up)


def test_the_teachers_page_fits_what_is_in_the_pack():
    plain, full = (
        text(pages(boardpress.make_pack("reversi", pupils=4, lang="en", **more))[0])
        for more in ({}, {"counters": True, "puzzles": 1, "piece": 31})
    )
    assert all(part in plain for part in ("21 mm", "again for 31 mm"))
    assert all(part in full for part in ("31 mm", "Only scissors and glue", "one puzzle sheet"))
