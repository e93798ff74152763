"""Tournaments: the pairings keep their promises, and the paper says what the pairings say."""

import json
import math
import re
from collections import Counter
from functools import lru_cache
from itertools import combinations

import pytest

from boardpress import InputError, load, make_tournament
from boardpress.documents.tournament import certificate
from boardpress.layout.theme import Theme
from boardpress.plans.kit import kit_for
from boardpress.plans.pairings import meetings_of, stages
from boardpress.plans.tournament import Tournament
from boardpress.render.pdf import to_pdf
from boardpress.scene import Document
from reading import IDS, LANGS, assert_clean, assert_within_margins, grey, lines, text
from reading import pages as read_pages

pages = lru_cache(maxsize=2)(read_pages)

NAMES = [
    "Szőke Bendegúz",
    "Ελένη Παπαδοπούλου",
    "Александра Константинопольская",
    "Maria-Magdalena von Hohenzollern-Sigmaringen zu Württemberg",
    "W" * 40,
    *(f"Kiss {given}" for given in ("Anna", "Ede", "Lili", "Máté", "Noel", "Emma", "Zoé", "Ábel")),
]


def limits(count):
    return [rounds for rounds in range(1, count + 2) if rounds > 2 or count % 2 == 0]


@pytest.fixture(scope="module", autouse=True)
def forget_the_pages():
    yield
    pages.cache_clear()


def part(printout, name):
    first, last = printout.facts["parts"][name]
    return pages(printout)[first - 1 : last]


def squeezed(words):
    return words.replace(" ", "")


def assert_fair(stage, count, limit):
    found = stage.as_json()
    groups, rounds = found["groups"], found["rounds"]
    assert sorted(player for group in groups for player in group) == list(range(count))
    assert 2 <= min(map(len, groups)) >= max(map(len, groups)) - 1
    assert len(rounds) <= limit
    if len(groups) > 1:  # one group fewer would not do
        larger = math.ceil(count / (len(groups) - 1))
        assert larger - 1 + larger % 2 > limit
    pairs = [pair for played in rounds for pair in played["pairs"]]
    assert sorted(map(sorted, pairs)) == sorted(sorted(pair) for g in groups for pair in combinations(g, 2))
    firsts, seconds, byes = Counter(a for a, _ in pairs), Counter(b for _, b in pairs), Counter()
    assert all(abs(firsts[player] - seconds[player]) <= 1 for player in range(count))
    for played in rounds:
        assert sorted([*played["byes"], *(p for pair in played["pairs"] for p in pair)]) == list(range(count))
        byes.update(played["byes"])
        assert all(max(byes[p] for p in g) - min(byes[p] for p in g) <= 1 for g in groups)
    assert all(len({byes[player] for player in group}) == 1 for group in groups)
    seats = [(turn, meeting.table) for turn, _, meeting in stage.meetings()]
    assert len(set(seats)) == len(seats) == meetings_of(count, limit)
    assert {table for _, table in seats} == set(range(1, stage.tables + 1))


@pytest.mark.parametrize("count", range(2, 41))
def test_the_pairings_keep_their_promises(count):
    for limit in limits(count):
        first, *later = found = stages(count, limit, seed=count * limit)
        assert_fair(first, count, limit)
        for before, stage in zip(found, later):
            assert_fair(stage, len(before.pools), max(limit, 3))
            assert stage.tables <= first.tables
        assert len(found[-1].pools) == 1
        letters = [pool.name for stage in found for pool in stage.pools]
        assert len(set(letters)) == len(letters)


def test_every_class_has_enough_of_everything_and_no_more():
    game = load("noughts-and-crosses")
    for count, limit in ((n, rounds) for n in range(2, 41) for rounds in limits(n)):
        drawn = stages(count, limit, 1)
        kits = (kit_for(game, None, pencils) for pencils in (False, True))
        event, drawing = (Tournament(game, kit, drawn, ()) for kit in kits)
        facts = event.as_json()
        busiest = max(len(played["pairs"]) for played in facts["rounds"])
        assert (event.boards, facts["tables"], facts["pieces"]) == (busiest, busiest, 9 * busiest)
        assert 0 <= 4 * event.rule_copies - count < 4 * len(facts["groups"])
        games = sum(1 for stage in drawn for _ in stage.meetings())
        assert 0 <= 4 * drawing.boards - games < 4 * busiest


def test_the_seed_decides_the_draw():
    one, again, other = (make_tournament("lahti", pupils=6, seed=seed) for seed in (1, 1, 2))
    assert one.pdf() == again.pdf()
    assert one.facts["rounds"] != other.facts["rounds"]


@pytest.fixture(scope="module")
def thirteen():
    return make_tournament("alquerque", names=NAMES, piece="cap", lang="en", mono=True, title="Class 2a")


def test_the_first_page_counts_what_is_in_the_file(thirteen):
    first, facts = text(pages(thirteen)[0]), thirteen.facts
    assert f"{len(pages(thirteen))} pages" in first and facts["sheets"] == len(pages(thirteen))
    assert "72 light pieces" in first and "72 dark pieces" in first and facts["pieces"] == 144
    assert f"About {10 + (7 + 1) * (15 + 2) + 5} minutes, in 4 lessons" in first
    assert "tie-break" in first and "two games" not in first
    assert all(squeezed(name) in squeezed(first) for name in NAMES)
    spans = [range(a, b + 1) for a, b in facts["parts"].values()]
    assert [number for span in spans for number in span] == list(range(2, thirteen.pages + 1))
    assert all(f"{span[0]}–{span[-1]} " in first for span in spans if len(span) > 1)
    assert [len(part(thirteen, name)) for name in ("rules", "boards", "certificates")] == [4, 6, 13]
    assert all("100 mm" in text(page) for page in part(thirteen, "boards"))


def test_the_rounds_and_slips_are_those_of_the_json(thirteen):
    slips, rounds = squeezed(text(*part(thirteen, "slips"))), squeezed(text(*part(thirteen, "groups")))
    groups, meetings = thirteen.facts["groups"], 0
    for turn, played in enumerate(thirteen.facts["rounds"], 1):
        for table, (first, second) in enumerate(played["pairs"], 1):
            a, b, group = NAMES[first], NAMES[second], "AB"[first in groups[1]]
            assert squeezed(f"{table} Round {turn} · Group {group} Who won? Tick! {a} {b} = Draw") in slips
            assert squeezed(f"{table} {a} – {b}") in rounds
            meetings += 1
    assert slips.count("Whowon?") == meetings + 1
    assert re.search("Winner [AB] – Winner [AB]", text(*part(thirteen, "final")))


@pytest.mark.parametrize("lang", LANGS)
def test_a_group_of_eight_has_one_page_and_the_final_a_podium(lang):
    steps = []
    made = make_tournament("nim", pupils=15, lang=lang, progress=lambda *step: steps.append(step))
    assert [len(part(made, name)) for name in ("groups", "final")] == [2, 1]
    for page in part(made, "groups") + part(made, "final"):
        assert_clean(page)
    assert sorted(line.text for line in lines(part(made, "final")[0]) if line.size > 30) == ["1", "2"]
    assert steps == [(n, 18) for n in range(1, 19)]


def test_every_child_has_a_certificate_with_the_whole_name(thirteen):
    for name, page in zip(NAMES, part(thirteen, "certificates"), strict=True):
        assert squeezed(name) in squeezed(text(page))
        assert all(words in text(page) for words in ("Certificate", "Alquerque", "Class 2a"))
        assert (grey(page, 1) < 128).mean() > 0.05, "the wreath and the border are missing"


def test_all_its_pages_are_clean(thirteen):
    for page in pages(thirteen):
        assert_clean(page)


@pytest.mark.parametrize(
    ("lang", "look"),
    list(zip(LANGS, ({"large_print": True}, {"paper": "letter"}, {"paper": "a3", "mono": True}))),
)
def test_long_names_are_whole_in_every_look(lang, look):
    made = make_tournament("hexapawn", names=NAMES[:5], rounds=3, lang=lang, **look)
    for name in ("groups", "slips", "certificates"):
        assert all(squeezed(child) in squeezed(text(*part(made, name))) for child in NAMES[:5])
    for page in pages(made)[: made.facts["parts"]["slips"][1]] + part(made, "certificates")[3:]:
        assert_clean(page)
    if "large_print" in look:
        own = part(made, "slips") + part(made, "groups")
        assert min(line.size for page in own for line in lines(page)) >= 16


def test_a_large_group_has_every_cell_of_its_cross_table():
    made = make_tournament("lahti", pupils=24, rounds=23, lang="en")
    own = part(made, "groups")
    cells = Counter(line.text for page in own for line in lines(page) if line.size == 7.7)
    assert cells == {f"R{turn}": 24 for turn in range(1, 24)}
    assert "final" not in made.facts["parts"]
    for page in own:
        assert_clean(page)


@pytest.mark.parametrize(
    ("game", "why"), [("hexapawn", "proved that whoever moves second"), ("fox-and-geese", "different rules")]
)
def test_an_unfair_game_is_played_twice(game, why):
    made = make_tournament(game, pupils=2, lang="en")
    assert made.facts["games_per_meeting"] == 2
    assert why in text(pages(made)[0]) and "sides swapped" in text(pages(made)[0])
    assert "1. 2. Who won?" in text(*part(made, "slips"))


def test_an_own_game_that_the_first_player_wins_is_played_twice(tmp_path):
    file = tmp_path / "short.toml"
    file.write_text('format = 1\nbase = "nim"\nstart = "1,2"\n')
    assert "proved that whoever starts" in text(pages(make_tournament(file, pupils=2, lang="en"))[0])


def test_pencil_games_get_a_board_for_each_game():
    made = make_tournament("noughts-and-crosses", pupils=6, piece="pencil", lang="en")
    assert made.facts["pieces"] == 0
    assert len(part(made, "boards")) == 3 * 2  # five games at each of three tables, four to a page
    assert "a fresh board for each game" in text(pages(made)[0])


def test_two_sided_printing_leaves_every_back_blank():
    made = make_tournament("lahti", pupils=5, rounds=3, duplex=True, lang="en")
    found = pages(made)
    assert all(text(page) for page in found[::2]) and not text(*found[1::2])
    assert f"{len(found)} pages on {made.facts['sheets']} sheets" in text(found[0])
    assert 2 * made.facts["sheets"] == len(found)


def test_a_piece_size_says_what_it_costs():
    tiled = make_tournament("draughts", pupils=4, piece="cap", lang="en")
    sheets = len(part(tiled, "boards")) // 2
    assert sheets > 1 and f"2 boards of {sheets} sheets must be glued" in " ".join(tiled.notices())
    assert "--piece has no effect" in " ".join(make_tournament("mancala", pupils=2, piece="cap").notices())


@pytest.mark.parametrize(
    ("game", "wish", "says"),
    [
        ("peg-solitaire", {"pupils": 8}, "played alone"),
        ("star-halma-3", {"pupils": 9}, "is for 3 players"),
        ("lahti", {"pupils": 1}, "at least two"),
        ("lahti", {}, "--names"),
        ("lahti", {"pupils": 7, "rounds": 2}, "works with --rounds 3"),
        ("lahti", {"pupils": 1000, "rounds": 999}, "works with --rounds 8 or fewer"),
        ("lahti", {"pupils": 4, "rounds": 0}, "--rounds"),
        ("lahti", {"pupils": 4, "piece": "pencil"}, "with bottle caps"),
    ],
)
def test_a_refusal_says_what_would_work(game, wish, says):
    with pytest.raises(InputError, match=says):
        make_tournament(game, **wish)


def test_the_command(cli, tmp_path):
    (tmp_path / "class.txt").write_text("\n".join(NAMES[5:]), "utf-8")
    found = json.loads(cli("tournament", "lahti", "--names", str(tmp_path / "class.txt"), "--json").stdout)
    assert found["players"] == NAMES[5:] and len(found["groups"]) == 1 and len(found["rounds"]) == 7
    assert len(pages((tmp_path / found["files"][0]).read_bytes())) == found["pages"]


@pytest.mark.slow
@pytest.mark.parametrize("game", [id for id in IDS if len(load(id).players) == 2])
def test_every_certificate_is_under_a_quarter_in_ink(game):
    for mono in (False, True):
        theme = Theme.of(mono=mono).coloured(load(game).family.colour)
        (page,) = certificate(load(game), "2.a", NAMES[3], theme, "de")
        assert_clean(read_pages(to_pdf(Document((page.scene(),), game, "de")))[0])


@pytest.mark.slow
@pytest.mark.parametrize("large_print", [False, True])
def test_the_longest_names_and_title_are_whole(large_print):
    names = [letter * 120 for letter in "WЖЩMШ"]
    made = make_tournament("lahti", names=names, rounds=3, title="W" * 120, large_print=large_print)
    for name in ("groups", "slips", "certificates"):
        assert all(child in squeezed(text(*part(made, name))) for child in names)
    for page in pages(made):
        assert_clean(page)


@pytest.mark.slow
def test_a_thousand_names():
    made = make_tournament("lahti", names=[f"Kiss Anna {n}x" for n in range(1000)], mono=True)
    certificates = part(made, "certificates")
    assert len(certificates) == 1000 and "Kiss Anna 999x" in text(certificates[-1])
    assert_within_margins(part(made, "slips")[0])
    assert len(made.pdf()) < 4.5e6
