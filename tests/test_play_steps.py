"""Every legal move can be clicked, and nothing else can."""

import copy
from random import Random

import pytest

import boardpress
from boardpress.games.loader import load_text
from boardpress.play.live_game import PERSON, LiveGame
from boardpress.play.steps import Steps
from boardpress.rules.notation import parse_placement
from boardpress.text.playing import headline, prompt, standing, told, why_not
from reading import IDS, LANGS, ROOT

GAMES = [*IDS, *sorted((ROOT / "examples").glob("*.toml"))]


def name_of(game):
    return getattr(game, "stem", game)


def sampled(game, count=3, length=36):
    """From one seeded game: the start, the position with the longest move, and some others."""
    rng, match = Random(game.id), game.match()
    while match.moves and len(match.history) < length:
        match.play(game.rules.choose(match.position, match.moves, rng))
    longest = max(match.positions, key=lambda at: max(len(move.path) for move in game.moves(at)))
    return {game.start, longest, *rng.choices(match.positions, k=count - 2)}


def endings(steps, seen):
    """Each way through the offered clicks. Ways that differ only in their hops are followed once."""
    assert steps.offers, "a dead end"
    for click in steps.offers:
        after = copy.copy(steps)
        after.clicks, after.done = [*steps.clicks], [*steps.done]
        after.click(click)
        if after.move is not None:
            yield after
            continue
        quiet = len(after.done) > 2 and not any(step.taken for step in after.done)
        key = (after.trail[0], *after.trail[-2:]) if quiet else tuple(after.clicks)
        if key not in seen:
            seen.add(key)
            yield from endings(after, seen)


@pytest.mark.parametrize("name", GAMES, ids=name_of)
def test_the_offered_clicks_make_exactly_the_legal_moves(name):
    game = boardpress.load(name)
    for position in sampled(game):
        moves = game.moves(position)
        made = list(endings(Steps(game.rules, position, moves), set()))
        assert {steps.move for steps in made} == set(moves)
        assert len({game.notation(move) for move in moves}) == len(set(moves))  # the address names them
        for steps in made:
            clicked = [game.board.index[click] for click in steps.clicks if click in game.board.index]
            assert tuple(clicked[:1]) == steps.move.path[:1]
            assert not clicked or steps.move.path[-1] in clicked
            if steps.done and steps.done[0].kind == "pick" and steps.move.taken:
                assert set(steps.occupants()) == set(game.rules.occupants(game.play(position, steps.move)))


@pytest.mark.parametrize("name", GAMES, ids=name_of)
def test_any_other_click_is_refused_with_a_reason(name):
    game = boardpress.load(name)
    rng, table = Random(game.id), LiveGame(game, [PERSON] * len(game.players))
    for _ in range(6):
        offers, before = table.offers(), (table.moves, [*table.steps.clicks])
        if not offers:
            break
        movers = {game.board.sites[m.path[0]].name for m in table.match.moves if len(m.path) > 1}
        others = {*game.board.index, "stop", "pass", "piece-N"} - set(offers)
        others = sorted(others - movers if table.steps.is_holding else others)
        assert not any(table.click(click) for click in others)
        assert (table.moves, table.steps.clicks) == before
        for click in rng.sample(others, 3):
            assert why_not(table, game.board.index.get(click)).text(rng.choice(LANGS))
        assert table.click(rng.choice(sorted(offers)))
        said = [headline(table), *prompt(table), *standing(game, table.match.position, 0)]
        said += told(table.shown(-1)) if table.moves else []
        assert all(message.text(lang) for message in said for lang in LANGS)


def at(game, clicks="", position=None):
    game = boardpress.load(game)
    table = LiveGame(game, [PERSON] * len(game.players))
    if position:
        table.match = game.match(parse_placement(game.rules, position))
    for click in clicks.split():
        assert table.click(click), click
    return table


def kinds(table):
    return {click: step.kind for click, step in table.offers().items()}


def test_approach_or_withdrawal_is_asked_only_where_both_capture():
    assert at("fanorona-classic", "e2 e3").moves == ["e2-e3A"]
    table = at("fanorona-classic", "d3 e3")
    assert kinds(table) == {"c3": "take", "f3": "take"}
    assert table.click("c3")
    assert table.moves == ["d3-e3W"]
    assert [message.text("en") for message in told(table.shown(-1))] == ["Light: d3 → e3, capturing c3."]


def test_hops_go_by_any_way_and_may_stop_early():
    position = "1:c3 2:d3,e4,c4,d5,f5 1"
    for clicks in ("c3 e3 e5 stop", "c3 c5 e5 e5", "c3 e5"):
        assert at("halma", clicks, position).moves == ["c3-e5"]
    assert at("halma", "c3 e3 e5 c5", position).moves == ["c3-c5"]
    assert at("halma", "c3 e3 stop", position).moves == ["c3-e3"]
    assert "c3" not in at("halma", "c3 e3", position).offers()
    assert at("halma", "c3 b3", position).moves == ["c3-b3"]  # no hop follows a step


def test_a_mill_asks_for_its_victim():
    table = at("nine-mens-morris", "a1 b2 d1 b4 g1")
    assert kinds(table) == {"b2": "take", "b4": "take"}
    assert table.click("b4")
    assert table.moves[-1] == "g1xb4"


def test_a_picked_piece_can_be_put_back_or_changed_or_copied():
    assert at("draughts", "a3 a3").steps.clicks == []
    assert at("draughts", "a3 c3").steps.clicks == ["c3"]
    table = at("ataxx")
    piece = next(click for click, kind in kinds(table).items() if kind == "pick")
    table.click(piece)
    place = next(click for click, kind in kinds(table).items() if kind == "place")
    table.click(place)
    assert table.moves == [place]


@pytest.mark.parametrize(
    ("game", "clicks", "click", "words"),
    [
        ("draughts", "", "b6", "not your piece"),
        ("draughts", "", "a1", "cannot move"),
        ("draughts", "c3 d4 f6 e5", "a3", "have to capture"),
        ("four-in-a-row", "", "a4", "in the air"),
        ("noughts-and-crosses", "b2", "b2", "taken"),
        ("kalah", "", "N2", "other row"),
        ("nim", "b1", "b2", "gone"),
        ("take-away", "", "a8", "so many"),
    ],
)
def test_the_reason_fits_the_click(game, clicks, click, words):
    table = at(game, clicks)
    assert not table.click(click)
    assert words in why_not(table, table.game.board.index[click]).text("en").replace("**", "")


def test_a_hop_and_a_capture_to_the_same_site_are_told_apart():
    game = load_text(
        'family = "composed"\nboard = "square"\npieces = 3\n'
        'start = """\nB...B\n.....\n..B..\n..W..\nW...W\n"""\n'
        '[rules]\nhop = "straight"\njump = "straight"\nwin_leaving = 0\n'
    )
    assert kinds(at(game, "c2 c4")) == {"c3": "take", "stop": "stop"}
    assert at(game, "c2 c4 stop").moves == ["c2-c4"]
    assert at(game, "c2 c4 c3").moves == ["c2xc4"]
