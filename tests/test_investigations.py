"""Every answer, strategy and counter-example, held against a plain search of its own."""

import html
import json
import re
from functools import cache, reduce
from itertools import product

import pytest

import boardpress
from boardpress import InputError
from boardpress.games.loader import load_text
from boardpress.plans.investigation import STEPS, STORED, Investigation, laddered_ids, written_ids
from boardpress.plans.timetable import timetable
from boardpress.play.live_game import PERFECT, LiveGame
from boardpress.rules.inquiry import Case
from boardpress.web.app import create_app
from reading import IDS, LANGS, pages, text

WRITTEN = written_ids()
CONTESTS = [id for id in WRITTEN if id not in ("kalah", "halma")]
MARKS = {1: "won", 0: "drawn", -1: "lost"}


@cache
def of(id):
    return Investigation.of(boardpress.load(id))


@cache
def wins(game, position, player, depth=99):
    """Whether that player can force a win in so many moves."""
    if not (moves := game.moves(position)):
        return game.outcome(position).winner == game.players[player]
    following = [game.play(position, move) for move in moves] if depth else []
    following.sort(key=lambda after: bool(game.moves(after)))
    results = (wins(game, after, player, depth if depth == 99 else depth - 1) for after in following)
    return bool(depth) and (any if position.turn == player else all)(results)


def value(game, position, player, depths=(99,)):
    for depth in depths:
        for sign, side in ((1, player), (-1, 1 - player)):
            if wins(game, position, side, depth):
                return sign
    return 0


def reachable(game, *starts):
    found = list(dict.fromkeys(starts))
    seen = set(found)
    for position in found:
        for after in {game.play(position, move) for move in game.moves(position)} - seen:
            seen.add(after)
            found.append(after)
    return found


def check_answer(one, depths):
    game, position, answer, me = one.game, one.position, one.answer, one.position.turn
    worth = value(game, position, me, depths)
    assert MARKS[worth] == answer.mark
    good = [*answer.turn.split()[:1], *answer.others]
    assert bool(good) == (worth > -1)
    for move in game.moves(position) if good else ():
        is_named = game.notation(move) in good
        if is_named or (depths == (99,) and not answer.unproved):
            assert (value(game, game.play(position, move), me, depths) == worth) == is_named
    for branch in one.branches(3):
        before, move = [step for turn in branch for step in turn][-1]
        assert worth == 0 or value(game, game.play(before, move), me, depths) == worth


@pytest.mark.parametrize("id", ["take-away", "nim", "hexapawn", "noughts-and-crosses"])
def test_the_json_ladder_holds_in_the_game_file_that_comes_with_it(cli, id):
    facts = cli("investigate", id, "--json").value
    game = load_text(facts["game_file"])
    for rung in facts["ladder"]:
        position = game.parse(rung["position"])
        worths = {
            game.notation(m): value(game, game.play(position, m), position.turn) for m in game.moves(position)
        }
        assert rung["value"] == {1: "win", 0: "draw", -1: "loss"}[max(worths.values())]
        assert set(rung["best"]) == {name for name in worths if worths[name] == max(worths.values())}


@pytest.mark.parametrize("id", [*WRITTEN, "draughts"])
def test_every_position_of_the_json_belongs_to_its_game_file(id):
    facts = boardpress.make_investigation(id).facts
    for one in (*facts["ladder"], *filter(None, [facts["challenge"]])):
        game = load_text(one.get("game_file", facts["game_file"]))
        assert game.format(game.parse(one["position"])) == one["position"]
        assert (one["value"] is None) == (id in ("kalah", "halma"))


def test_the_eight_are_written_and_every_game_is_looked_at():
    assert len(WRITTEN) == 8 and set(WRITTEN) < set(laddered_ids())
    assert sorted(json.loads(STORED.read_bytes())) == sorted(IDS)


@pytest.mark.parametrize("id", CONTESTS)
def test_a_written_answer_is_right(id):
    investigation = of(id)
    stored = dict(investigation.answers)
    for case in investigation.cases():
        check_answer(investigation.solved(case), (99,))
    assert investigation.answers == stored, "run `python run.py investigations`"


@pytest.mark.parametrize("id", [id for id in CONTESTS if id != "mini-hex"])
def test_a_written_ladder_starts_from_the_end(id):
    game, rungs = of(id).rungs[0].game, of(id).rungs
    decided = [one for one in rungs if one.answer.mark != "drawn"]
    distances = [next(n for n in range(25) if value(game, one.position, 0, (n,))) for one in decided]
    assert 6 <= len(rungs) <= 10 and distances == sorted(distances) and distances[0] <= 2


@pytest.mark.parametrize("id", CONTESTS)
def test_a_stated_strategy_never_spoils_a_position(id):
    investigation, spoken = of(id), 0
    strategy, starts = investigation.inquiry.strategy, {}
    for one in map(investigation.solved, investigation.cases()):
        if len(one.game.moves(one.position)) <= 11 - (id == "mini-hex") or one.game.board.is_tallied:
            starts.setdefault(one.game, []).append(one.position)
    for game, positions in starts.items():
        for position in reachable(game, *positions[:: 3 if id == "mini-hex" else 1]):
            for move in strategy(game.rules, position):
                spoken += 1
                worth = value(game, game.play(position, move), position.turn)
                assert worth == value(game, position, position.turn), game.format(position)
                assert worth == 1 or id in ("noughts-and-crosses", "dots-and-boxes")
    assert spoken >= 4


@pytest.mark.parametrize("id", CONTESTS)
def test_a_false_guess_fails_in_its_position(id):
    for case, policy in of(id).inquiry.guesses.values():
        one = of(id).solved(case)
        game, position = one.game, one.position
        worth = value(game, position, position.turn)
        moves = policy(game.rules, position) if policy else ()
        assert moves if policy else worth < 1
        assert all(value(game, game.play(position, move), position.turn) < worth for move in moves)


def sad(form, starts):
    game = load_text(form)
    return [start for start in starts if value(game, game.parse(f"{start} W"), 0) < 0]


def test_what_the_words_say_of_sticks():
    row = 'base = "take-away"\nstart = "15"\n[rules]\n'
    assert sad(row, range(1, 16)) == [3, 6, 9, 12, 15]
    assert sad(row + "most = 3", range(1, 16)) == [4, 8, 12]
    assert sad(row + 'last = "loses"', range(1, 11)) == [1, 4, 7, 10]
    assert sad('base = "nim"\nstart = "1,2,3"\n[rules]\nlast = "wins"', ["1,2,3"])
    answers = {
        id: [of(id).solved(case).answer[:2] for case in (of(id).inquiry.challenge, of(id).inquiry.what_if)]
        for id in CONTESTS
    }
    assert answers["take-away"][0] == ("won", "1:1")
    assert answers["nim"] == [("won", "1:2"), ("won", "2:2")]
    assert answers["noughts-and-crosses"][0] in (("won", "c3"), ("won", "a1"))
    marks = {id: [mark for mark, _ in both] for id, both in answers.items()}
    assert marks["hexapawn"] == marks["dots-and-boxes"] == ["lost", "won"]
    assert marks["mini-hex"] == marks["noughts-and-crosses"] == ["won", "won"]


def test_hexapawns_tree_has_every_beginning_once():
    investigation = of("hexapawn")
    game, rows = investigation.game, investigation.inquiry.pattern.rows

    def unmirrored(position):
        cells, side = game.format(position).split()
        return min(cells, "/".join(row[::-1] for row in cells.split("/"))), side

    def following(position):
        return sorted({unmirrored(game.play(position, move)) for move in game.moves(position)})

    drawn = [[investigation.position_of(case) for case in row] for row in rows]
    assert sorted(unmirrored(row[0]) for row in drawn) == following(game.start)
    assert all(sorted(map(unmirrored, row[1:])) == following(row[0]) for row in drawn)


def test_what_the_words_say_of_noughts_and_crosses():
    game, pattern = of("noughts-and-crosses").game, of("noughts-and-crosses").inquiry.pattern
    openings = [of("noughts-and-crosses").position_of(case) for case in pattern.rows[0]]
    assert "".join(pattern.work(game.rules, one).words[0] for one in openings) == "ABABCBABA"
    assert {value(game, one, 0) for one in openings} == {0}
    safe = [move for move in game.moves(openings[0]) if not value(game, game.play(openings[0], move), 0)]
    assert list(map(game.notation, safe)) == ["b2"]


def test_what_the_words_say_of_hex():
    investigation = of("mini-hex")
    game, small = investigation.game_of(Case()), investigation.game_of(investigation.inquiry.challenge)
    for cells in product("WB", repeat=15):  # the sixteenth is the same with the colours and edges swapped
        assert game.outcome(game.rules.position(["W", *cells], 0)).winner
    assert (
        sum(wins(small, small.play(small.start, move), small.start.turn) for move in small.moves(small.start))
        == 5
    )
    pattern = investigation.inquiry.pattern
    counts = [pattern.work(game.rules, investigation.position_of(case)).words[0] for case in pattern.rows[0]]
    assert counts == [1, 2, 2, 1, 2]


def test_what_the_words_say_of_boxes():
    investigation = of("dots-and-boxes")
    game, pattern = investigation.game_of(Case()), investigation.inquiry.pattern
    cases = [*pattern.rows[0], investigation.inquiry.guesses["take"].case]
    scores = [pattern.work(game.rules, investigation.position_of(case)).words for case in cases]
    assert scores == [[3, 7], [4, 7], [6, 6], [3, 7]]


def run_of(game, position, choose):
    """How often the side to move ends in its store, by trying the moves that `choose` gives."""
    rules, runs = game.rules, [0]
    for move in choose(position):
        if rules.describe(position, move)[0].sites[-1] == rules.stores[0]:
            runs.append(1 + run_of(game, game.play(position, move), choose))
    return max(runs)


def test_kalahs_nearest_pit_first_gives_the_longest_run():
    investigation = of("kalah")
    game, inquiry = investigation.game_of(Case()), investigation.inquiry
    for seeds in product(range(6), repeat=4):
        position = game.rules.position(list(map(str, [*seeds, 0, 1, 1, 1, 1, 0])), 0)
        assert run_of(game, position, lambda now: inquiry.strategy(game.rules, now)) == run_of(
            game, position, game.moves
        )
    solved = [investigation.solved(case) for case in (*inquiry.rungs, inquiry.challenge, inquiry.what_if)]
    assert [one.answer.mark for one in solved] == [
        run_of(one.game, one.position, one.game.moves) for one in solved
    ]
    assert [one.answer.mark for one in solved] == [1, 2, 2, 3, 5, 6, 9, 10]
    case, policy = inquiry.guesses["far"]
    assert run_of(game, investigation.position_of(case), lambda now: policy(game.rules, now)) == 1
    assert run_of(game, game.parse("4,2,0,1,0/1,1,1,1,5 S"), game.moves) == 7


def test_a_jumping_piece_reaches_exactly_the_stars_of_its_own_kind():
    investigation = of("halma")
    inquiry = investigation.inquiry
    for case in (
        *inquiry.rungs,
        inquiry.challenge,
        inquiry.what_if,
        *(one.case for one in inquiry.guesses.values()),
    ):
        one = investigation.solved(case)
        (start,), sites = one.game.rules.occupants(one.position), one.game.board.sites
        across, down = (abs(a - b) for a, b in zip(sites[start].coord, sites[one.target].coord))
        assert (one.answer.mark == "won") == (across % 2 == down % 2 == 0)
        assert all(
            move.path[-1] == one.target for _, move in one.moves(one.answer.turn)
        )  # the engine allows it
    assert {investigation.solved(one.case).answer.mark for one in inquiry.guesses.values()} == {"lost"}
    assert investigation.solved(inquiry.challenge).answer.mark == "won"
    game, starts = investigation.game_of(Case()), map(investigation.position_of, inquiry.pattern.rows[0])
    kinds = [inquiry.pattern.work(game.rules, start).sites | start.pieces[0] for start in starts]
    assert sum(kinds) == reduce(int.__or__, kinds) == game.rules.playable


def check_ladder(investigation, way=None):
    game, rungs = investigation.game, investigation.rungs
    assert 6 <= len(rungs) <= 10 and {"won", "lost"} <= {one.answer.mark for one in rungs}
    for one in rungs:
        check_answer(one, range(1, 25) if one.answer.mark != "drawn" else range(1, 5))
    following = {game.play(one.position, move) for one in rungs for move in game.moves(one.position)}
    assert all(one.position in following for one in rungs[:-1])
    if way is not None:
        assert LiveGame(game, (0, 0), moves=way.split()).match.position == rungs[-1].position


@pytest.mark.parametrize(
    "id",
    [
        pytest.param(id, marks=[] if id in ("clobber", "mancala", "reversi") else [pytest.mark.slow])
        for id in laddered_ids()
        if id not in WRITTEN
    ],
)
def test_a_stored_ladder_is_right_and_can_be_reached(id):
    check_ladder(of(id), json.loads(STORED.read_bytes())[id]["way"])
    assert "?" in text(*pages(boardpress.make_investigation(id, lang=LANGS[IDS.index(id) % 3])))


@pytest.mark.parametrize(
    "own",
    [
        'base = "take-away"\nstart = "14"\n[rules]\nmost = 3',
        'base = "hexapawn"\npieces = 4\nstart = """\nB B B B\n. . . .\nW W W W\n"""',
    ],
)
def test_an_own_game_gets_a_ladder_of_its_own_with_progress(own):
    heard, game = [], load_text(own)
    made = boardpress.make_investigation(game, lang="en", progress=lambda *steps: heard.append(steps))
    assert heard and not made.facts["written"] and "Who wins?" in text(*pages(made))
    assert made.facts["game_file"] == own
    check_ladder(Investigation.of(game))


@pytest.mark.parametrize("id", ["star-halma", "halma-4", "peg-solitaire", "pong-hau-ki"])
def test_a_refusal_names_a_game_that_works(id):
    with pytest.raises(InputError) as refusal:
        boardpress.make_investigation(id)
    assert boardpress.make_investigation(refusal.value.message.facts["other"]).pages


@pytest.mark.parametrize("id", WRITTEN)
def test_the_pupils_page_holds_no_answer_and_the_file_has_one_for_each_pair(id):
    made = boardpress.make_investigation(id, pupils=7, lang="en")
    texts = [text(page) for page in pages(made)]
    sheets = [one for one in texts if "Names:" in one]
    assert len(sheets) == made.facts["pairs"] == 3 and "third child" in texts[0]
    assert f"{made.pages} sheets" in texts[0] and "Reasoning" in texts[0]
    assert not re.search(
        "multiple|equal|copy each|bridge|two threats|nearest|kinds? of|give",
        sheets[0].replace("Give those", ""),
    )


def test_the_age_and_the_time_change_the_lesson():
    young, usual, older = (
        boardpress.make_investigation("take-away", age=age, lang="en") for age in (6, 8, 9)
    )
    assert [len(made.facts["ladder"]) for made in (young, usual, older)] == [6, 9, 9]
    assert ["Because" in text(pages(made)[-1]) for made in (usual, older)] == [False, True]
    for minutes in range(20, 241):
        steps = timetable(minutes, STEPS)
        assert (steps[0][1], steps[-1][2]) == (0, minutes) and all(start < end for _, start, end in steps)
    assert "–90" in text(pages(boardpress.make_investigation("nim", minutes=90))[0])


@pytest.mark.parametrize("id", ["take-away", "hexapawn", "noughts-and-crosses", "clobber"])
def test_the_perfect_seat_never_gives_anything_away(id):
    for one in of(id).rungs:
        game, seen = one.game, set()
        waiting = [LiveGame(game, (PERFECT, PERFECT), start=one.position)]
        for table in waiting:
            position = table.match.position
            if table.match.moves and position not in seen and len(seen) < 40:
                seen.add(position)
                best = game.play(position, table.best())
                assert value(game, best, position.turn) == value(game, position, position.turn)
                waiting += (
                    LiveGame(game, table.seats, start=game.play(position, move)) for move in table.match.moves
                )


def test_the_web_page_leads_from_each_rung_to_perfect_play():
    client = create_app().test_client()
    for query, count in (
        ("", 10),
        ("&game=nim", 10),
        ("&game=clobber", 8),
        ("&game=halma", 0),
        ("&machine=1", 0),
    ):
        shown = client.get(f"/investigate?lang=en&show=1{query}")
        links = [html.unescape(link) for link in re.findall(r'href="(/play[^"]*position=[^"]*)"', shown.text)]
        assert (shown.status_code, len(links)) == (200, count)
        assert all('value="perfect" selected' in client.get(link).text for link in links[:2])
    played = client.get("/play/take-away?lang=en&position=5+W&moves=1:1&do=computer").text
    assert 'name="moves" value="1:1 1:1"' in played and 'name="position" value="5 W"' in played
    assert "may make a mistake" in client.get("/play/reversi?lang=en&seats=perfect,perfect&do=computer").text
    assert client.get("/play/nim?position=9,9+W").status_code == 400
    pdf = client.get("/investigate.pdf?lang=de&game=nim&pupils=4").data
    assert pdf == boardpress.make_investigation("nim", pupils=4, lang="de").pdf()
    assert (
        client.get("/invent.pdf?lang=de&pupils=8").data
        == boardpress.make_invention(pupils=8, lang="de").pdf()
    )
