"""Tournaments: the pairings keep their promises, and the paper says what the pairings say."""

import json
import re
from collections import Counter
from functools import lru_cache
from itertools import combinations
from random import Random

import pytest

from boardpress import InputError, load, make_tournament
from boardpress.documents.tournament import certificate
from boardpress.layout.theme import Theme
from boardpress.plans.kit import kit_for
from boardpress.plans.pairings import meetings_of, stages
from boardpress.plans.tournament import Tournament
from boardpress.plans.tournament_choice import TournamentWish, planned
from boardpress.play.known import known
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


def assert_fair(stage, count):
    """Everyone has one seat in each round, and meets each child of the group once for points."""
    found = stage.as_json()
    groups, rounds = found["groups"], found["rounds"]
    assert sorted(player for group in groups for player in group) == list(range(count))
    pairs = [meeting[1:] for _, _, meeting in stage.meetings()]
    assert sorted(map(sorted, pairs)) == sorted(sorted(pair) for g in groups for pair in combinations(g, 2))
    firsts, seconds = Counter(a for a, _ in pairs), Counter(b for _, b in pairs)
    assert all(abs(firsts[player] - seconds[player]) <= 1 for player in range(count))
    for step, played in enumerate(rounds):
        assert sorted([*played["byes"], *(p for pair in played["pairs"] for p in pair)]) == list(range(count))
        assert len(played["byes"]) == count % 2
        tables = [meeting.table for pool in stage.pools for meeting in pool.rounds[step].meetings]
        assert tables == list(range(1, count // 2 + 1))


@pytest.mark.parametrize("count", [*range(2, 41), 59, 60, 99, 281])
def test_the_pairings_keep_their_promises(count):
    for limit in limits(count)[:41]:
        first, *later = found = stages(count, limit, seed=count * limit)
        sizes = [len(pool.players) for pool in first.pools]
        assert 2 <= min(sizes) >= max(sizes) - 2 and len(first.numbers) <= limit
        assert len(list(first.meetings())) == meetings_of(count, limit)
        assert_fair(first, count)
        for before, stage in zip(found, later):
            assert_fair(stage, count)
            assert stage.numbers[0] == before.numbers[-1] + 1 and len(stage.numbers) <= max(limit, 3)
            places = [pool.tag(n) for pool in before.pools for n in range(1, len(pool.players) + 1)]
            assert sorted(stage.tags) == sorted(places)
            winners = {pool.tag(1) for pool in before.pools if 1 in pool.places}
            assert winners <= {
                stage.tags[p] for pool in stage.pools if 1 in pool.places for p in pool.players
            }
        assert [place for pool in found[-1].pools for place in pool.places] == list(range(1, count + 1))
        letters = [pool.name for stage in found for pool in stage.pools]
        assert len(set(letters)) == len(letters)


GAMES = ("noughts-and-crosses", "vilbergen", "four-in-a-row", "mini-hex", "nim", "draughts")


def wished(seed):
    chance = Random(seed)
    return chance.choice(GAMES), {
        "pupils": chance.randint(2, 64),
        "minutes": chance.choice([None, 45, 90, chance.randint(10, 300)]),
        "rounds": chance.choice([None, None, chance.randint(3, 11)]),
        "format": chance.choice([None, None, "groups", "ladder"]),
    }


def plan_of(id, pupils, **wish):
    return planned(TournamentWish(load(id), kit_for(load(id), None), pupils, **wish))


def test_a_wish_is_kept_or_refused_with_the_least_time_that_works():
    seen = Counter()
    for id, wish in map(wished, range(400)):
        try:
            plan, notices = plan_of(id, **wish)
        except InputError as error:
            least = int(re.search(r"--minutes (\d+)", str(error))[1])
            assert wish["minutes"] < least == plan_of(id, **wish | {"minutes": least})[0].minutes
            with pytest.raises(InputError):
                plan_of(id, **wish | {"minutes": least - 1})
            assert "--format ladder" not in str(error) or plan_of(id, **wish | {"format": "ladder"})
            seen["refused"] += 1
            continue
        assert plan.minutes <= (wish["minutes"] or plan.minutes) and wish["format"] in (None, plan.format)
        assert plan.rounds - plan.final_rounds <= (wish["rounds"] or 39)
        advice = re.search(r"this is a ladder.*--minutes (\d+)", " ".join(map(str, notices)))
        assert bool(advice) == (plan.format == "ladder" and not wish["format"])
        assert not advice or plan_of(id, **wish | {"minutes": int(advice[1])})[0].format == "groups"
        if plan.format == "ladder" and wish["minutes"] and not wish["rounds"] and plan.rounds < 40:
            assert plan.minutes + plan.round_minutes > wish["minutes"], "another round would fit"
        seen["chosen" if advice else plan.format] += 1
    assert len(seen) == 4 and min(seen.values()) > 20


def numbers_in(pattern, words):
    return [int(number or 0) for number in re.search(pattern, words).groups()]


@pytest.mark.parametrize("seed", range(12))
def test_the_first_page_is_true_of_the_file(seed):
    id, wish = wished(seed)
    wish = {"pupils": wish["pupils"] // 2 + 1, "minutes": [None, 120, 100][seed % 3]}
    made = make_tournament(id, **wish, format=[None, None, None, "ladder"][seed % 4], lang="en")
    first, facts, count = text(pages(made)[0]), made.facts, wish["pupils"]
    own = {name: text(*part(made, name)) for name in facts["parts"]}
    spans = [range(a, b + 1) for a, b in facts["parts"].values()]
    assert [number for span in spans for number in span] == list(range(2, len(pages(made)) + 1))
    assert all(f"{span[0]}–{span[-1]} " in first for span in spans if len(span) > 1)
    assert f"{len(pages(made))} pages" in first and f"{count} children" in first

    total, opening, rounds, each = numbers_in(
        r"(\d+) minutes: (\d+) for the rules, (\d+) \w+ of (\d+)", first
    )
    decider, closing = numbers_in(r"(?:(\d+) in case of a deciding game)?, and (\d+) for the cert", first)
    assert (
        opening + rounds * each + decider + closing == total == facts["minutes"] <= (wish["minutes"] or total)
    )
    games = 2 if "two games" in first else 1
    assert numbers_in(r"after (\d+) minutes of play", first) == [each - 2] == [games * load(id).minutes]
    assert (f"quick game of {decider} minutes" in first) == bool(decider)

    (tables,) = numbers_in(r"(\d+) tables?", first)
    cut = own.get("cards") or own["slips"]
    assert re.findall(r"Table (\d+)", cut) == [str(n + 1) for n in range(tables)]
    assert len(part(made, "boards")) == tables and facts["pieces"] == tables * load(id).supply_total
    assert 4 * len(part(made, "rules")) >= count and len(part(made, "certificates")) == count + 2
    seats = {p + 1: str(table) for table, pair in enumerate(facts["rounds"][0]["pairs"], 1) for p in pair}
    listed = re.findall(r"No\. (\d+) (?:Group \w )?(\d+|Break)", own["start"])
    assert sorted((int(n), seat) for n, seat in listed) == [
        (n + 1, seats.get(n + 1, "Break")) for n in range(count)
    ]
    assert ("a draw 1" in first) == ("is a draw" in first) == (id not in ("mini-hex", "nim"))

    if facts["format"] == "ladder":
        assert cut.count("Total") == cut.count(f" {rounds}. ") == count + 2 and f" {rounds + 1}. A" not in cut
        assert f"Before round {rounds}, the last" in first and f"table {tables} is spare" in first
        assert tables == count // 2 + 1
        return
    walls = own["groups"] + " " + own.get("final", "")
    assert {int(n) for n in re.findall(r"Round (\d+)", walls)} == set(range(1, rounds + 1))
    assert ("rematch" in first) == ("rematch" in walls) and ("has a break" in first) == ("Break:" in walls)
    assert ("Play-offs" in first) == ("Play-off " in walls)
    assert (f"After round {len(facts['rounds'])}, all play on" in first) == ("final" in own)
    meetings = len(re.findall(r"\bR\d+\b(?! marks)", walls)) // 2
    assert (cut + own["blanks"]).count("Who won?") >= meetings + 4
    assert ("Draw" in cut) == ("Draw" in own["blanks"]) == ("a draw 1" in first)


def test_a_game_that_was_seen_to_end_in_a_draw_offers_one():
    games = [game for game in map(load, IDS) if len(game.players) == 2]
    without = [game for game in games if not Tournament(game, kit_for(game, None), (), ()).has_draws]
    assert {"mini-hex", "nim", "hexapawn"} <= {game.id for game in without}
    assert [game.id for game in without if known(game).play.draws or known(game).beginners.draws] == []


@pytest.mark.parametrize(
    ("lang", "names"),
    [
        ("hu", "Ábel,Adler,Cukor,Csorba,Kis Pál,Kiss Anna,Kisz,Kisszb,Kiszt,Orbán,Ózd,Őri,Ötvös,Zoltán,Zsák"),
        ("de", "Ähre,Arndt,Csorba,Cukor,Groß,Grote,Łukasz,Maier,Özdemir,Paul,von Berg,Weber,Ελένη"),
    ],
)
def test_names_are_sorted_as_the_language_sorts(lang, names):
    names = names.split(",")
    made = make_tournament("nim", names=names[::-1], lang=lang, format="ladder", large_print=True)
    assert [line.text for page in part(made, "start") for line in lines(page) if line.text in names] == names


def test_a_game_for_older_children_gets_a_notice():
    notices = [make_tournament("lahti", pupils=2, age=age).notices() for age in (5, 6)]
    assert "from 6 years" in notices[0][0] and not notices[1]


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
    assert f"{10 + (7 + 1) * (15 + 2) + 5 + 5} minutes: " in first and "4 lessons" in first
    assert "tie-break" in first and "two games" not in first
    assert all(squeezed(name) in squeezed(text(*part(thirteen, "start"))) for name in NAMES)
    spans = [range(a, b + 1) for a, b in facts["parts"].values()]
    assert [number for span in spans for number in span] == list(range(2, thirteen.pages + 1))
    assert all(f"{span[0]}–{span[-1]} " in first for span in spans if len(span) > 1)
    assert [len(part(thirteen, name)) for name in ("rules", "boards", "certificates")] == [4, 6, 15]
    assert all("100 mm" in text(page) for page in part(thirteen, "boards"))


def test_the_rounds_and_slips_are_those_of_the_json(thirteen):
    slips, rounds = squeezed(text(*part(thirteen, "slips"))), squeezed(text(*part(thirteen, "groups")))
    groups, meetings = thirteen.facts["groups"], 0
    for turn, played in enumerate(thirteen.facts["rounds"], 1):
        for table, (first, second) in enumerate(played["pairs"], 1):
            a, b, group = NAMES[first], NAMES[second], "AB"[first in groups[1]]
            counts = turn < len(groups[first in groups[1]]) + (group == "A")
            slip = squeezed(f"{table} Round {turn} · Group {group} Who won? Tick! {a} {b} = Draw")
            assert (slip in slips) == counts and squeezed(f"{table} {a} – {b}") in rounds
            meetings += counts
    assert slips.count("Whowon?") == meetings == 21 + 15
    assert re.search("[AB]1 – [AB]1", text(*part(thirteen, "final")))


@pytest.mark.parametrize("lang", LANGS)
def test_a_group_of_eight_has_one_page(lang):
    steps = []
    made = make_tournament("nim", pupils=15, lang=lang, progress=lambda *step: steps.append(step))
    assert len(part(made, "groups")) == 2
    for page in part(made, "groups") + part(made, "final"):
        assert_clean(page)
    assert steps == [(n, 17) for n in range(1, 18)]


def test_every_child_has_a_certificate_with_the_whole_name(thirteen):
    for name, page in zip([*NAMES, "", ""], part(thirteen, "certificates"), strict=True):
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
    ladder = make_tournament("noughts-and-crosses", pupils=6, piece="pencil", format="ladder")
    assert len(part(ladder, "boards")) == 4 * 2 + 1  # eight at each of four, and the deciding game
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
        ("lahti", {"pupils": 28, "minutes": 30}, "works with --minutes 44"),
        (
            "lahti",
            {"pupils": 28, "minutes": 45, "format": "groups"},
            "--minutes 104, or with --format ladder",
        ),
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
    assert (
        "It takes 44 minutes" in cli("tournament", "lahti", "--pupils=8", "--minutes=45", "--lang=en").stdout
    )


def test_the_web_page_says_how_long_it_takes_and_offers_the_time_that_fits():
    from boardpress.web.app import create_app

    get, path = create_app().test_client().get, "/tournament?game=lahti&pupils=8&lang=en&show=1&minutes="
    assert "pupils. It takes 44 minutes, with 2 rounds." in get(f"{path}45").text
    assert re.search(r'<button[^>]*"44"', get(f"{path}30").text)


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
    assert len(certificates) == 1002 and "Kiss Anna 999x" in text(certificates[-3])
    assert_within_margins(part(made, "slips")[0])
    assert len(made.pdf()) < 8e6
