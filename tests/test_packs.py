import re
from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import boardpress
from boardpress.plans.kit import kit_for
from boardpress.plans.seating import Station, group_sizes
from boardpress.plans.stations import Rotation
from boardpress.web.app import create_app
from reading import IDS, assert_clean, grey, lines, pages, ruler_length, size, text

SEVEN = ["mancala", "reversi", "mini-hex", "draughts", "alquerque", "surakarta", "star-halma"]


def rotation(games, pupils, piece=None):
    return Rotation([Station(game, kit_for(game, piece)) for game in games], pupils)


@given(st.lists(st.sampled_from(IDS), min_size=1, max_size=9), st.integers(1, 120))
def test_everyone_has_a_role_and_no_station_is_overfull(ids, pupils):
    plan = rotation(map(boardpress.load, ids), pupils)
    assert [pupil for group in plan.groups for pupil in group] == list(range(1, pupils + 1))
    assert all(len(set(places)) == len(places) for places in plan.rounds)
    assert all(sorted(visits) == list(range(1, len(ids) + 1)) for visits in zip(*plan.rounds))
    for group, of_group in zip(plan.groups, plan.teams):
        for station, teams in zip(plan.stations, of_group):
            assert {pupil for team in teams for pupil in team} <= set(group)
            seats = len(group) - len(teams)
            assert seats <= plan.board_copies(station) * station.players
            assert seats % station.players == 0 or pupils < station.players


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
        assert sum("For grown-ups" in text(rest[n - 2]) for n in own) == 1
        assert boardpress.load(id).title("en") in text(rest[own[0] - 2])


def test_odd_groups_and_idle_stations_are_named():
    front = text(pages(boardpress.make_pack(["star-halma-3", "lahti", "seth"], pupils=7, lang="en"))[0])
    assert "In group A, these pupils play as a team: 3 + 4 at station 1." in front
    assert "In group B, these pupils play as a team: 6 + 7 at station 2; 7 + 5 at station 3." in front
    assert "Idle stations" in front


def splits(pupils, groups, least, most):
    if not pupils:
        yield []
    for first in range(least, min(most, pupils) + 1) if groups else ():
        yield from ([first, *rest] for rest in splits(pupils - first, groups - 1, least, first))


@pytest.mark.parametrize("pupils", range(2, 41))
def test_no_other_groups_share_fewer_seats(pupils):
    chance = Random(pupils)
    for _ in range(12):
        seats = chance.choices([1, 2, 2, 2, 2, 3, 4, 6], k=chance.randint(1, 7))
        sizes, count = group_sizes(pupils, seats), max(min(len(seats), pupils // max(seats)), 1)
        others = list(splits(pupils, count, min(max(seats), pupils), 2 * -(-pupils // count)))
        shared = [sum(size % players for size in split for players in seats) for split in others]
        assert shared[others.index(sorted(sizes, reverse=True))] == min(shared)
        if set(seats) == {2}:
            assert (len(sizes), min(shared)) == (count, pupils % 2 * len(seats))


def test_groups_of_six_suit_games_for_two_and_three():
    assert group_sizes(28, [2, 2, 2, 2, 3]) == [6, 6, 6, 6, 4]


@pytest.mark.parametrize("pupils", range(2, 41))
def test_a_class_is_seated_and_supplied_exactly(pupils):
    each = {"lahti": None, "mancala": 48, "dots-and-boxes": 0, "nim": 16, "star-halma-3": None}
    chance = Random(pupils)
    games = [boardpress.load(id) for id in chance.sample(sorted(each), chance.randint(1, 5))]
    facts = rotation(games, pupils, 31).as_json()
    for game, station in zip(games, facts["stations"], strict=True):
        sharing = [pupil for team in station["teams"] for pupil in team]
        assert len(sharing) == len(set(sharing))
        sizes, players = [len(group["pupils"]) for group in facts["groups"]], len(game.players)
        seats = [len(set(group["pupils"]) - set(sharing[::2])) for group in facts["groups"]]
        assert all(n % players == 0 or pupils < players for n in seats)
        boards = [-(-n // players) for n in seats]
        assert station["boards"] == (sum(boards) if station["pencils"] else max(boards))
        per_board = game.supply_total if each[game.id] is None else each[game.id]
        assert sum(station["pieces"].values()) == per_board * station["boards"]
        assert station["rule_pages"] >= max(sizes) / 4
        assert players != 2 or station["rule_pages"] < max(sizes) / 4 + 1
    turns = Counter(pupil for station in facts["stations"] for team in station["teams"] for pupil in team)
    for group in facts["groups"]:
        assert max(turns[n] for n in group["pupils"]) - min(turns[n] for n in group["pupils"]) <= 1


@pytest.mark.parametrize(("pupils", "duplex"), [(2, False), (13, True), (39, False)])
def test_the_file_holds_the_sheets_that_the_plan_counts(pupils, duplex):
    pack = boardpress.make_pack(["lahti", "dots-and-boxes"], pupils=pupils, duplex=duplex, lang="en")
    sides = [text(page) for page in pages(pack)]
    assert f"{len(sides)} pages" in sides[0]
    assert not re.search("sticks|discs", sides[0])
    for number, station in enumerate(pack.facts["stations"], 1):
        own = [n for n, side in enumerate(sides) if n and f"Station {number}" in side]
        assert sum("100 mm" in sides[n] for n in own) == station["boards"]
        assert len(own) == station["boards"] + station["rule_pages"]
        assert not duplex or all(n % 2 == 0 for n in own)  # no sheet is another's back


def test_one_game_for_a_whole_class_has_enough_rules_and_no_rotation():
    front, *rest = map(text, pages(boardpress.make_pack("mini-hex", pupils=29, lang="en")))
    assert Counter("100 mm" in page for page in rest) == {True: 14, False: 8}
    assert "1 team of two" in front
    assert "Mini Hex: pencils will do" in front
    assert not re.search("Rotation|Round|Groups", front)


def test_each_game_has_the_piece_that_suits_it(cli):
    games = ["lahti:counter", "lahti", "seth:1,5cm", "mancala", "mancala:12", "dots-and-boxes", "nim"]
    made = cli("pack", *games, "--pupils", "14", "--piece", "cap", "--json").value
    assert [station["piece_mm"] for station in made["stations"]] == [25, 31, 15, None, 12, None, None]
    assert made["games"] == [game.partition(":")[0] for game in games]
    assert [notice.partition(",")[0] for notice in made["notices"][:3]] == [
        "mancala: played with beans",
        "nim: played with sticks or any small things",
        "dots-and-boxes: played with pencils",
    ]


def test_a_game_in_which_nothing_moves_can_be_drawn():
    (station,) = boardpress.make_pack("mini-hex:ceruza", pupils=6).facts["stations"]
    assert (station["pieces"], station["pencils"], station["boards"]) == ({}, 6, 3)
    with pytest.raises(boardpress.InputError, match="lahti cannot be played with pencils"):
        boardpress.make_pack("lahti:pencil")


def test_a_games_own_piece_gives_the_board_of_that_size():
    own, shared = boardpress.make_pack("lahti:20", piece="cap"), boardpress.make_pack("lahti", piece=20)
    assert own.pdf() == shared.pdf() != boardpress.make_pack("lahti", piece="cap").pdf()


def test_a_colon_in_a_path_is_no_piece(tmp_path):
    for path in (r"C:\games\own.toml", "C:own.toml"):
        with pytest.raises(boardpress.InputError, match=r"own\.toml") as caught:
            boardpress.make_pack(path)
        assert caught.value.field != "piece"
    file = boardpress.new_game_file(tmp_path / "own.toml", base="lahti")
    assert boardpress.make_pack(f"{file}:peg", pupils=2).facts["stations"][0]["piece_mm"] == 12
    with pytest.raises(boardpress.InputError, match="Choose from: bottle cap, counter"):
        boardpress.make_pack("lahti:countr")


def test_age_and_minutes_choose_a_varied_set():
    games = [boardpress.load(id) for id in boardpress.make_pack(pupils=24, age=6, minutes=20).facts["games"]]
    assert len({game.entry.lineage[0] for game in games}) == len(games) == 6
    assert all(game.entry.age <= 6 and game.entry.minutes <= 20 for game in games)


def test_repeated_pages_are_stored_once():
    few, many = (boardpress.make_pack(["reversi", "seth"], pupils=pupils) for pupils in (28, 280))
    assert len(many.pdf()) < 3 * len(few.pdf())
    first, last = pages(many)[36], pages(many)[105]
    assert "Reversi" in text(last)
    assert (grey(first, 1) == grey(last, 1)).all()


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
    short, long = (
        pages(boardpress.make_pack(["seth", "lahti"], booklet=True, flip=flip)) for flip in ("short", "long")
    )
    assert (grey(short[2]) == grey(long[2])).all()
    for a, b in zip(lines(short[1]), lines(long[1]), strict=True):
        assert (a.box[0], a.box[1]) == pytest.approx((297 - b.box[2], 210 - b.box[3]), abs=0.05)


@pytest.mark.parametrize("more", [{}, {"pupils": 9}, {"piece": 30}])
def test_with_duplex_a_board_has_a_blank_back_and_answers_have_leaves_of_their_own(more):
    pack = boardpress.make_pack(["lahti", "reversi", "mancala"], duplex=True, puzzles=1, lang="en", **more)
    sides = [text(page) for page in pages(pack)]
    leaves = list(zip(sides[::2], [*sides[1::2], ""]))
    boards = [leaf for leaf in leaves if "100 mm" in "".join(leaf)]
    assert len(boards) >= 3
    assert all("" in leaf for leaf in boards)
    keys = [side for leaf in leaves if "Answers · Sheet" in "".join(leaf) for side in leaf if side]
    assert ["Answers · Sheet" in side for side in keys] == [True] * 3


def folded(pack):
    """The text of a booklet's pages, in reading order."""
    sides, found = pages(pack), {}
    for number, side in enumerate(sides):
        outer = 2 * len(sides) - 1 - number
        for right, page in enumerate((number, outer) if number % 2 else (outer, number)):
            found[page] = " ".join(line.text for line in lines(side) if (line.box[0] > 148.5) == right)
    return [found[page] for page in sorted(found)]


@pytest.mark.parametrize("games", [["mancala"], ["halma", "halma-4", "mancala", "lahti"]])
@pytest.mark.parametrize("puzzles", [0, 1])
def test_in_a_booklet_a_board_faces_its_rules_and_answers_meet_no_worksheet(games, puzzles):
    book = folded(boardpress.make_pack(games, booklet=True, puzzles=puzzles, lang="en"))
    assert all(book)
    after_rules = [n for n, page in enumerate(book) if "100 mm" in page and "Answer: " in book[n - 1]]
    assert len(after_rules) == len(set(games) - {"halma-4"})
    assert all(n % 2 == 0 for n in after_rules)  # right-hand pages
    sheets, keys = ([n for n, page in enumerate(book) if word in page] for word in ("Name:", "Answers · "))
    assert len(sheets) == len(keys) == puzzles * len(games)
    assert all(abs(sheet - key) > 1 for sheet in sheets for key in keys)


@pytest.mark.parametrize(("flip", "edge"), [({}, "short"), ({"flip": "long"}, "long")])
def test_a_booklet_says_on_which_edge_it_turns(flip, edge):
    pack = boardpress.make_pack("mancala", booklet=True, lang="en", **flip)
    assert f"turning on the {edge} edge: {pack.pages // 2} sheets" in pack.notices()[0]
    assert f"turning on the {edge} edge" in folded(pack)[0]


def test_a_notice_says_what_a_piece_size_has_cost():
    pack = boardpress.make_pack(["mancala:cap", "lahti", "draughts"], pupils=28, piece="cap", lang="en")
    assert pack.notices()[0] == (
        f"With pieces of 31 mm, 2 boards are in several parts (up to 5), so the file has {pack.pages} pages."
    )
    assert not boardpress.make_pack("lahti", piece="peg").notices()


@pytest.mark.parametrize(
    ("args", "notice"),
    [
        ("pack lahti --flip long", "--flip has no effect without --booklet."),
        ("pack lahti --flip short", "--flip has no effect without --booklet."),
        ("pack lahti --seed 1", "--seed has no effect without --puzzles."),
        ("pack lahti --no-answers", "--no-answers has no effect without --puzzles."),
        ("pack lahti --guide", "--guide has no effect without --pupils / --booklet."),
        ("puzzles reversi --count 1 --task capture --depth 1", "--depth has no effect on this job."),
        ("pack lahti --pupils 2 --guide --puzzles 1 --seed 2 --no-answers", None),
    ],
)
def test_a_flag_with_no_effect_gets_a_notice(cli, args, notice):
    assert cli(*args.split(), "--json").value["notices"] == ([notice] if notice else [])


@pytest.mark.parametrize("more", [{}, {"pupils": 4}])
def test_answers_can_be_left_out(more):
    words = text(*pages(boardpress.make_pack("reversi", puzzles=2, answers=False, lang="en", **more)))
    assert words.count("Puzzles · Sheet 1") == 1
    assert "answers" not in words.lower()


def test_a_class_pack_has_guides_on_request():
    games = ["mancala", "kalah", "mancala"]
    plain, guided = (
        pages(boardpress.make_pack(games, pupils=6, guide=on, lang="en")) for on in (False, True)
    )
    assert "Teacher's guide" not in text(*plain)
    added = [text(page) for page in guided[len(plain) :]]
    assert [page.partition(" Teacher's guide")[0] for page in added] == ["Mancala", "Kalah"]


@pytest.mark.parametrize("more", [{}, {"pupils": 28}, {"booklet": True}])
def test_large_print_is_16_pt_throughout(more):
    pack = boardpress.make_pack(["mancala", "reversi"], large_print=True, puzzles=1, lang="de", **more)
    assert min(line.size for page in pages(pack) for line in lines(page)) == 16
    assert_clean(pages(pack)[0])


def test_the_web_form_offers_large_print():
    client = create_app().test_client()
    assert 'name="large_print"' in client.get("/pack").text
    sent = client.get("/pack.pdf?game=lahti&large_print=1&lang=en").data
    assert sent == boardpress.make_pack("lahti", large_print=True, lang="en").pdf()


@pytest.mark.parametrize(("lang", "joining"), [("hu", "ragaszd"), ("de", "klebe"), ("en", "glue")])
@pytest.mark.parametrize(("id", "count"), [("mancala", 5), ("halma", 4)])
def test_every_tile_has_its_number_title_ruler_and_how_to_join(id, count, lang, joining):
    tiles = pages(boardpress.make_sheet(id, piece="cap", only="board", lang=lang))
    assert len(tiles) == count
    for number, tile in enumerate(tiles, 1):
        assert any(line.text.startswith(f"{number}/{count}") for line in lines(tile))
        assert boardpress.load(id).title(lang) in text(tile)
        assert joining in text(tile)
    assert ruler_length(tiles[0]) == pytest.approx(100, abs=0.2)


def test_puzzles_go_with_their_games_and_answers_to_the_end():
    sides = [
        text(page)
        for page in pages(boardpress.make_pack(["reversi", "lahti"], pupils=4, puzzles=3, lang="en"))
    ]
    assert [side.count("!") for side in sides if "Name:" in side] == [4, 4]  # three tasks and the example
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


def test_a_booklet_has_one_blank_page_for_each_tile_and_says_how_long_it_is():
    pack = boardpress.make_pack(["reversi", "draughts", "mancala:cap"], booklet=True, piece="cap", lang="en")
    book = folded(pack)
    assert book.count("") == sum("100 mm" in page for page in book) > 12
    assert f"the file has {len(pages(pack))} pages" in pack.notices()[0]


def test_the_teachers_page_fits_what_is_in_the_pack():
    plain, full = (
        text(pages(boardpress.make_pack("reversi", pupils=4, lang="en", **more))[0])
        for more in ({}, {"counters": True, "puzzles": 1, "piece": 31})
    )
    assert all(part in plain for part in ("21 mm", "again for 31 mm"))
    assert all(part in full for part in ("31 mm", "Only scissors and glue", "Puzzles are at the end"))


@pytest.mark.parametrize(
    "more",
    [
        {"booklet": True},
        {"booklet": True, "paper": "a3"},
        {"booklet": True, "duplex": True},
        {"duplex": True},
        {"pupils": 9},
        {"pupils": 9, "duplex": True, "counters": True, "guide": True},
    ],
)
def test_every_count_of_pages_and_sheets_is_the_files(more):
    pack = boardpress.make_pack(["reversi", "mancala"], piece=31, lang="en", **more)
    found = pages(pack)
    said = " ".join([*pack.notices(), text(found[0])])
    assert set(re.findall(r"(\d+) pages", said)) == {str(len(found))} == {str(pack.facts["pages"])}
    if more.get("booklet"):
        assert f"{len(found) // 2} sheets to fold" in said
        assert "On A3" not in said


def test_a_booklet_is_bound_as_one_with_duplex_too():
    plain, both = (
        boardpress.make_pack("lahti", booklet=True, duplex=duplex, lang="en") for duplex in (False, True)
    )
    assert folded(both) == folded(plain)
    assert "--duplex has no effect on this job." in both.notices()


@pytest.mark.parametrize(
    "wish", [{"age": 4}, {"minutes": 2}, {"age": 4, "minutes": 2}, {"age": 5, "stations": 99}]
)
@pytest.mark.parametrize("pupils", [28, None])
def test_too_many_stations_are_refused_with_choices_that_work(wish, pupils):
    wish = {"stations": 5, **wish}
    with pytest.raises(boardpress.InputError, match=f"too few for {wish['stations']} stations") as refusal:
        boardpress.make_pack(pupils=pupils, **wish)
    ways = re.findall(r"--(\w+) (\d+)", str(refusal.value))
    assert ways
    for flag, value in ways:
        other = {**wish, flag: int(value)}
        assert (
            len(boardpress.list_games(age=other.get("age"), minutes=other.get("minutes")))
            >= other["stations"]
        )


def test_as_many_stations_as_were_asked_for():
    assert len(boardpress.make_pack(pupils=28, age=5, stations=5).facts["stations"]) == 5


def test_a_pencil_station_gets_pencils_and_nothing_to_cut_out():
    found = pages(boardpress.make_pack(["mini-hex:pencil", "lahti"], pupils=4, counters=True, lang="en"))
    assert "Scissors, glue and 2 pencils" in text(found[0])
    assert sum("Pieces to cut out" in text(page) for page in found) == 1


def test_caps_are_advised_only_if_they_fit_every_board_that_the_advice_is_for():
    def said(*games):
        return text(*pages(boardpress.make_pack(games, pupils=4, guide=True, lang="en")))

    assert said("reversi:cap").count("felt") == 2
    assert "felt" not in said("reversi:cap", "reversi:peg")


def test_a_suggested_pack_takes_bottle_caps_without_glue():
    made = boardpress.make_pack(pupils=28, age=7, piece="cap")
    sized = [one["game"] for one in made.facts["stations"] if one["piece_mm"]]
    assert sized and all(boardpress.make_sheet(id, piece="cap", only="board").pages == 1 for id in sized)


def test_a_booklet_has_guides_only_on_request_and_says_which_pieces_fit():
    plain, guided = (
        boardpress.make_pack(["reversi"], booklet=True, guide=on, lang="en") for on in (False, True)
    )
    assert ["Teacher's guide" in text(*pages(one)).replace("’", "'") for one in (plain, guided)] == [
        False,
        True,
    ]
    size = re.search(r"up to (\d+) mm", plain.notices()[-1])[1]
    assert f"{size} mm" in text(*pages(plain))
