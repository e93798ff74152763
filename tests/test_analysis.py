"""The solver against published values and a brute force, and what `analyse` says."""

import json
import re
import tracemalloc
from dataclasses import replace
from functools import cache
from random import Random

import pytest

import boardpress
from boardpress.budget import SECOND, Budget, Spent
from boardpress.games.loader import load_text
from boardpress.geometry.symbols import ANIMALS
from boardpress.messages import entry
from boardpress.play import graph, proof, proof_search
from boardpress.play.analyser import SECONDS, SOLVER_SHARE, analyse
from boardpress.play.analysis import Analysis, Remedy, Tally
from boardpress.play.graph import Graph
from boardpress.play.numbering import Numbering
from boardpress.play.proof_search import ProofSearch
from boardpress.play.remedies import remedy
from boardpress.play.self_play import SelfPlay, by_seat
from boardpress.play.solver import Solution, solve
from boardpress.rules.match import STOPS, Match
from boardpress.text.fairness import report, verdict
from reading import IDS, LANGS, pages, text

load = boardpress.load
WOLF_AND_SHEEP = """
family = "composed"
board = "square"
pieces = [6, 1]
start = ". . B . ./. . . . ./. . . . ./. . W . ./W W W W W"
[rules.light]
step = "not-back"
animal = "goose"
[rules.dark]
step = "all"
jump = "all"
chains = "must"
must_capture = true
win_leaving = 3
animal = "fox"
"""


def own(base, start, more=""):
    return load_text(f'base = "{base}"\nstart = """\n{start}\n"""\n{more}')


def sowing(base, pits, seeds):
    row = f"{seeds} " * pits + "0"
    return own(base, f"{row}\n{row}")


def words(messages, lang="en"):
    return " ".join(message.text(lang) for message in messages)


@cache
def lopsided():
    """With what beginners make of it, and no proof."""
    game = own("hexapawn", "B B B B\n. . . .\n. . . .\nW W W .")
    tally = by_seat(game, SelfPlay(game, 1).between_equals(1, Budget(SECOND), 400))
    return game, Analysis(game.id, level=1, seed=1, play=tally, beginners=tally)


def solved(game, seconds=20):
    return solve(game.rules, Budget(seconds * SECOND))


def searched(game):
    search = ProofSearch(game.rules)
    search.prove(game.start, Budget(4 * SECOND))
    return search


def replayed(game, names):
    match = Match(game.rules)
    for name in names:
        assert match.moves
        match.play(game.parse_move(match.position, name))
    return match


@pytest.mark.parametrize(
    ("id", "winner"),
    [
        ("noughts-and-crosses", None), ("hexapawn", 1), ("nim", 1), ("pong-hau-ki", None),
        ("hare-and-hounds", 0), ("triangle-solitaire", 0),
    ],
)  # fmt: skip
def test_published_values(id, winner):
    assert solved(load(id)).verdict.winner == winner


def test_noughts_and_crosses_has_its_5478_positions():
    assert solved(load("noughts-and-crosses")).positions == 5478


@pytest.mark.parametrize("last", ["wins", "loses"])
@pytest.mark.parametrize("heaps", ["1,3,5,7", "1,1,1", "3,4,5"])
def test_every_nim_position_follows_boutons_rule(heaps, last):
    game = load_text(f'base = "nim"\nstart = "{heaps}"\n[rules]\nlast = "{last}"')
    whole = Graph(game.rules, Budget(SECOND))
    for position in filter(game.moves, whole.numbers):
        assert (whole.verdict(position).winner != position.turn) == game.rules.is_lost(position)


@pytest.mark.parametrize("base", ["mancala", "kalah"])
def test_six_pits_of_one_seed_are_won_by_the_first_player(base):
    """Irving, Donkers and Uiterwijk, Solving Kalah, 2000."""
    assert searched(game := sowing(base, 6, 1)).verdict(game.start).winner == 0


@pytest.mark.parametrize(("pits", "results"), [(2, "WLLLWW"), (3, "DW")])
def test_their_table_of_smaller_boards(pits, results):
    """For the first player, with one seed in each pit, then two, and so on."""
    games = [sowing("mancala", pits, seeds + 1) for seeds in range(len(results))]
    assert "".join({0: "W", 1: "L", None: "D"}[solved(game).verdict.winner] for game in games) == results


@pytest.mark.slow
@pytest.mark.parametrize("id", ["vilbergen", "vilbergen-classic", "lahti", "lahti-classic"])
def test_the_first_player_wins_vilbergen_and_lahti(id):
    game = load(id)
    solution = solved(game, SECONDS * SOLVER_SHARE)
    match = replayed(game, map(game.notation, solution.line))
    assert solution.verdict == (game.start.turn, len(match.history))
    assert match.outcome.winner == game.players[game.start.turn]


@pytest.mark.slow
def test_the_hounds_win_in_a_graph_of_nearly_900000_positions():
    game = load("fox-and-hounds")
    solution = solved(game, SECONDS * SOLVER_SHARE)
    assert solution.verdict.winner == 1 - game.start.turn
    assert solution.positions > 800_000


def small_game(seed):
    rng = Random(seed)
    if seed % 3 == 0:
        rows = (" ".join(str(rng.randint(1, 3)) for _ in range(3)) + " 0" for _ in range(2))
        return own("mancala", "\n".join(rows))
    if seed % 3 == 1:
        base, cells = "clobber", rng.sample("WWWWBBBB....", 12)
    else:  # so small a board is full of passes
        base, cells = "reversi", [*rng.sample("...#", 4), *".WB..", *rng.sample("BW", 2), "."]
    return own(base, "\n".join(" ".join(cells[n : n + 4]) for n in (0, 4, 8)))


@pytest.mark.parametrize("seed", range(18))
def test_both_searches_agree_with_plain_minimax(seed):
    game = small_game(seed)

    @cache
    def worth(position):
        if outcome := game.outcome(position):
            return {game.players[0]: 1, None: 0, game.players[1]: -1}[outcome.winner]
        return (max, min)[position.turn](worth(game.play(position, m)) for m in game.moves(position))

    whole, search = Graph(game.rules, Budget(4 * SECOND)), searched(game)
    assert search.verdict(game.start)
    for position in whole.numbers:
        winner = {1: 0, 0: None, -1: 1}[worth(position)]
        assert whole.verdict(position).winner == winner
        assert not search.verdict(position) or search.verdict(position).winner == winner


@pytest.mark.parametrize("id", ["hare-and-hounds", "three-mens-morris"])
def test_a_win_among_cycles_holds_in_a_match_against_any_defence(id):
    game, rng = load(id), Random(1)
    whole = Graph(game.rules, Budget(4 * SECOND))
    winner, within = whole.verdict(game.start)
    assert winner == searched(game).verdict(game.start).winner == game.start.turn

    def distance(move):
        found = whole.verdict(game.play(match.position, move))
        return found.within if found.winner == winner else 1000

    for _ in range(30):
        match = Match(game.rules)
        while match.moves:
            mine = match.position.turn == winner
            match.play(min(match.moves, key=distance) if mine else rng.choice(match.moves))
        assert match.outcome.winner == game.players[winner]
        assert len(match.history) <= within


def test_a_win_that_the_quiet_moves_could_cut_short_is_not_proved(monkeypatch):
    monkeypatch.setattr(proof, "QUIET_MOVES", 3)
    assert solved(load("hare-and-hounds")).verdict is None
    assert solved(load("nim")).verdict.within > 6  # no such rule runs there


def test_a_cycle_is_no_draw_where_stopping_makes_a_winner(monkeypatch):
    game = load_text('base = "pong-hau-ki"')
    assert solved(game).verdict.winner is None
    monkeypatch.setattr(game.rules, "stopped", lambda _, reason: game.rules.leader((1, 0), reason))
    assert solved(game).verdict is None
    assert searched(game).verdict(game.start) is None


def test_a_solitaire_is_solved_or_shown_to_have_no_solution():
    game = load("triangle-solitaire")
    analysis = analyse(game, seconds=0.3)
    assert (analysis.value, analysis.solvable) == ("first", True)
    assert replayed(game, analysis.model_game).outcome.winner
    hopeless = analyse(own("peg-solitaire", "W W . . . W\n. . . . . .\n. . . . . ."), seconds=0.1)
    assert (hopeless.value, hopeless.solvable, hopeless.model_game) == (None, False, ())


def test_a_large_game_is_given_up_early_and_called_unknown():
    budget = Budget(SECOND)
    assert solve(load("reversi").rules, budget).verdict is None
    assert budget.used < budget.work / 3


def test_the_graph_keeps_to_its_memory(monkeypatch):
    monkeypatch.setattr(graph, "MOST_BYTES", 100_000)
    with pytest.raises(Spent):
        Graph(load("noughts-and-crosses").rules, Budget(SECOND))


def test_the_graph_gives_up_once_the_waiting_positions_exceed_its_work():
    budget = Budget(SECOND // 8)
    with pytest.raises(Spent):
        Graph(load("mini-hex").rules, budget)
    assert budget.used < budget.work / 2


def test_a_game_that_was_asked_for_reports_progress_while_it_is_played():
    work = []
    SelfPlay(load("kalah"), 1).between_equals(1, Budget(SECOND, work.append), 1)
    assert sum(work) == SECOND
    assert max(work[:10]) < SECOND / 10


def test_the_depth_first_search_keeps_to_its_memory(monkeypatch):
    monkeypatch.setattr(proof_search, "MOST_BYTES", 100_000)
    assert 0 < searched(load("reversi")).positions < 500


@pytest.mark.parametrize("id", IDS)
def test_a_numbering_gives_back_the_positions_of_any_game(id):
    game, rng = load(id), Random(1)
    match = game.match()
    while match.moves and len(match.history) < 80:
        match.play(rng.choice(match.moves))
    positions, numbers = list(dict.fromkeys(match.positions)), Numbering(game.rules)
    assert numbers.find(game.start) is None
    assert numbers.add(positions * 2) == [*range(len(positions))] * 2
    assert list(numbers) == positions
    assert numbers.find(positions[-1]) == len(numbers) - 1


def test_the_graph_takes_less_than_200_bytes_for_a_position():
    rules = load("three-mens-morris").rules
    Graph(rules, Budget(SECOND))  # which fills the rules' own tables
    tracemalloc.start()
    whole = Graph(rules, Budget(SECOND))
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert kept < 200 * len(whole.numbers)


def test_self_play_is_seeded_bounded_and_never_called_proof():
    game, work = load("kalah"), []
    analysis = analyse(game, seconds=0.4, tell=work.append)
    assert analysis == analyse(game, seconds=0.4) != replace(analyse(game, seconds=0.4, seed=2), seed=1)
    assert 0.3 * SECOND < sum(work) < 0.5 * SECOND
    assert analysis.value is analysis.winning_openings is None
    assert not any("Proved" in str(sentence) for sentence in report(game, analysis))
    outcome = replayed(game, analysis.model_game).outcome
    assert outcome.winner
    assert outcome.reason not in STOPS
    assert Analysis.from_json(json.loads(json.dumps(analysis.as_json()))) == analysis


def test_seats_are_counted_from_the_side_that_starts():
    game = load_text('base = "nim"\nstart = "1,2"\nfirst = "B"')
    analysis = analyse(game, seconds=0.1)
    assert (analysis.value, analysis.winning_openings) == ("first", ("2:2",))
    assert analysis.play.wins[0] > analysis.play.wins[1]


def test_a_ban_is_offered_only_where_it_leaves_a_draw():
    assert analyse(load("three-mens-morris"), seconds=0.7).remedy.kind == "ban"
    assert analyse(load_text('base = "nim"\nstart = "3,4,5"'), seconds=0.1).remedy.kind == "swap"


def test_a_handicap_has_been_played_and_is_nearer_even():
    game, analysis = lopsided()
    found = remedy(game, analysis, Solution(), Budget(SECOND))
    assert (found.kind, found.seat, found.adds) == ("handicap", 1, False)
    assert found.play.games > 100
    assert abs(found.play.score() - 0.5) < abs(analysis.beginners.score() - 0.5) / 2
    assert "Dark plays without the piece on" in str(verdict(game, replace(analysis, remedy=found))[-1])


def test_no_handicap_comes_from_a_few_games_or_stands_beside_a_proof():
    game, analysis = lopsided()
    kinds = {remedy(game, analysis, Solution(), Budget(work)).kind for work in range(1000, 30_000, 1000)}
    assert kinds == {"swap"}
    assert remedy(game, replace(analysis, value="second"), Solution(), Budget(SECOND)).kind == "swap"
    assert remedy(game, replace(analysis, value="draw"), Solution(), Budget(SECOND)) is None


@pytest.mark.parametrize("games", [1, 4, 12, 29])
def test_a_few_games_give_no_verdict(games):
    game, swept = load("reversi"), Tally((games, 0))
    analysis = Analysis("reversi", level=1, play=swept, beginners=swept, skill=swept, length=(9, 9, 9))
    assert remedy(game, analysis, Solution(), Budget(SECOND)) is None
    for said in (words(verdict(game, analysis)), words(report(game, analysis))):
        assert "Whether the game is fair is unknown" in said
        assert not re.search("advantage|Skill matters|typically", said)
    assert "%" not in words(verdict(game, analysis))


def test_enough_games_give_a_verdict():
    swept = Tally((30, 0))
    said = words(
        report(load("reversi"), Analysis("reversi", level=1, play=swept, beginners=swept, skill=swept))
    )
    assert "starting is an advantage" in said
    assert "Skill matters a lot" in said


@pytest.mark.parametrize("id", ["nim", "hare-and-hounds", "noughts-and-crosses", "triangle-solitaire"])
def test_a_proof_is_reported_without_the_computers_score(id):
    (found,) = boardpress.analyse_games(id, seconds=1, level=1)
    assert found["report"][0].startswith("Proved")
    assert "%" not in " ".join(found["report"])
    assert found["play"]["games"] >= 30


@pytest.mark.parametrize("first", "WB")
def test_unlike_sides_are_named_whoever_starts(first):
    game = load_text(f'first = "{first}"\n{WOLF_AND_SHEEP}')
    analysis = analyse(game, level=1, games=40, seconds=0.1)
    for said in (verdict(game, analysis), report(game, analysis)):
        assert "the fox is stronger" in words(said)
        assert "start" not in words(said)
        assert "der Fuchs unter Anfängern stärker ist" in words(said, "de")
        assert "a róka erősebb" in words(said, "hu")
    guide = text(pages(boardpress.make_sheet(game, lang="en", guide=True))[-1])
    assert "which side is stronger" in guide
    assert "to begin" not in guide


@pytest.mark.parametrize("start", ["B B B B/. . . ./. . . ./W W W .", "B B . ./. . . ./. W . ./. . . W"])
def test_sides_that_start_unlike_are_named_too(start):
    edge = Tally((10, 90))
    said = words(verdict(own("hexapawn", start), Analysis("own", level=1, play=edge, beginners=edge)))
    assert "Dark is stronger" in said


@pytest.mark.parametrize("lang", LANGS)
def test_every_animal_has_a_name_within_a_sentence(lang):
    assert set(entry(lang, "analysis.animals")) == set(ANIMALS)


def test_a_banned_opening_is_never_played():
    game = load("noughts-and-crosses")
    *banned, free = game.moves(game.start)
    played = SelfPlay(game, 1, banned).between_equals(1, Budget(SECOND), 10)
    assert {p.moves[0] for p in played} == {free}
    assert by_seat(game, played).games == 10


def test_wilsons_interval():
    assert Tally((81, 182)).interval() == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert [Tally(wins).favoured for wins in ((60, 40), (59, 41), (9, 0), (5, 30, 25))] == [
        "first", None, None, "second",
    ]  # fmt: skip


@pytest.mark.parametrize("lang", LANGS)
@pytest.mark.parametrize("id", ["reversi", "fox-and-geese", "star-halma-3", "peg-solitaire"])
def test_every_kind_of_result_has_its_sentences(id, lang):
    game = load(id)
    tally = Tally((30, 4, 4)[: len(game.players)], 2, 1)
    played = Analysis(id, level=2, play=tally, beginners=tally, skill=Tally((9, 1)))
    remedies = [Remedy("swap"), Remedy("ban", ("a",), "draw", tally), Remedy("handicap", ("a",), adds=True)]
    remedies = {1: [None], 2: remedies, 3: remedies[:1]}[len(game.players)]
    for analysis in [Analysis(id, level=1), *(replace(played, remedy=r) for r in remedies)]:
        assert 1 <= len(verdict(game, analysis)) <= 3
        for sentence in (*verdict(game, analysis), *report(game, analysis)):
            assert sentence.text(lang)[-1] in ".!"


def test_the_command(cli):
    (found,) = cli("analyse", "hexapawn", "--level", 2, "--games", 7, "--seconds", 1, "--json").value
    assert (found["game"], found["value"], found["level"], found["play"]["games"]) == (
        "hexapawn",
        "second",
        2,
        7,
    )
    assert found["report"][0] == "Proved: whoever moves second can always win."


@pytest.mark.parametrize("bad", [{"level": 5}, {"games": 0}, {"seconds": "soon"}])
def test_bad_choices_are_refused(bad):
    with pytest.raises(boardpress.InputError, match=f"--{next(iter(bad))}"):
        boardpress.analyse_games("nim", **bad)


def test_ctrl_c_keeps_the_finished_reports(cli, monkeypatch):
    def impatient(game, **_):
        if game.id == "reversi":
            raise KeyboardInterrupt
        return analyse(game, seconds=0.05)

    monkeypatch.setattr("boardpress.api.analysing.analyse", impatient)
    run = cli("analyse", "hexapawn", "reversi", "nim", status=130)
    assert run.stdout.startswith("hexapawn:\n  Proved")
    assert "Still unknown: reversi, nim." in run.stderr


@pytest.mark.parametrize(
    ("id", "play"), [("nim", "random"), ("hexapawn", "random"), ("hare-and-hounds", "guided")]
)
def test_verify_says_how_its_playouts_move(cli, id, play):
    assert boardpress.verify_games(id, playouts=1)[0]["play"] == play
    said = cli("verify", id, "--playouts", 1).stdout
    assert ("random" in said, "rule of thumb" in said, "boardpress analyse" in said) == (
        True,
        play == "guided",
        True,
    )
