"""The computer player in races, pencil games, solitaires and fights for room."""

from functools import cache
from itertools import product
from pathlib import Path
from random import Random

import pytest

import boardpress
from boardpress.play.player import Player
from boardpress.rules.tables import flood

FAULTS = Path(__file__).parent / "faults"


def laid(game, text):
    *groups, turn = text.split()
    pieces = {name: group[0] for group in groups for name in group[2:].split(",")}
    cells = [pieces.get(site.name, ".") for site in game.board.sites]
    return game.rules.position(cells, game.rules.players.index(turn))


def chosen(game, position, level=2, seed=0):
    return Player.of(game, level, seed).move(game.match(position))


def played_out(game, level, position=None):
    match, player = game.match(position), Player.of(game, level, 0)
    while match.moves:
        match.play(player.move(match))
    return match


@pytest.mark.parametrize("last", ["wins", "loses"])
def test_nim_is_perfect_from_level_three(last):
    rules = boardpress.load("nim").rules.variant(last=last)
    game = type(boardpress.load("nim"))(boardpress.load("nim").entry, rules)

    @cache
    def wins(position):
        moves = rules.moves(position)
        return not all(wins(rules.play(position, move)) for move in moves) if moves else last == "loses"

    for heaps in product(range(2), range(4), range(6), range(8)):
        if any(heaps) and wins(position := rules.laid(heaps)):
            assert not wins(rules.play(position, chosen(game, position, 3))), heaps


def test_boxes_plays_the_last_lines_as_a_full_search_does():
    game = boardpress.load("dots-and-boxes")
    rules, declined = game.rules, 0

    @cache
    def value(lines):
        position = rules.start._replace(pieces=(0, 0, lines))
        return max((gain(position, move) for move in rules.moves(position)), default=0)

    def gain(position, move):
        won = rules.with_sides(position, move.path[0], 4).bit_count()
        rest = value(position.pieces[2] | 1 << move.path[0])
        return won + rest if won else -rest

    for seed in range(8):
        match, rng = game.match(), Random(seed)
        while len(match.moves) > 1:
            position = match.position
            if len(match.moves) <= 11:
                move = chosen(game, position)
                assert gain(position, move) == value(position.pieces[2]), game.format(position)
                taking = [m for m in match.moves if rules.with_sides(position, m.path[0], 4)]
                declined += bool(taking) and move not in taking
            match.play(rules.choose(position, match.moves, rng))
    assert declined


@pytest.mark.parametrize("name", ["triangle-solitaire", "peg-solitaire"])
def test_solitaires_are_solved_from_the_start(name):
    assert played_out(boardpress.load(name), 2).outcome.reason == "one left"


@pytest.mark.parametrize("name", ["star-halma-mini", str(FAULTS / "halma-middle-goal.toml")])
def test_halma_gets_home_without_dithering(name):
    match = played_out(boardpress.load(name), 2)
    assert match.outcome.reason in ("all home", "goal full")
    assert len(match.history) < 110


def test_the_last_halma_piece_gets_home_though_the_free_site_is_walled_in():
    game = boardpress.load("halma")
    home = "f1,g1,h1,i1,g2,h2,i2,j2,h3,i3,j3,i4,j4,j5"
    position = laid(game, f"1:{home},e3 2:a1,b1,c1,a2,b2,c2,a3,b3,c3,a4,b4,c4,a5,b5,c5 1")
    match = played_out(game, 2, position)
    assert match.outcome.winner == "1"
    assert len(match.history) <= 9


def test_an_amazon_shuts_the_other_into_the_smaller_room():
    game = boardpress.load("amazons")
    position = laid(game, "W:f3 B:a4 N:b1,b2,b4,b5,b6 W")
    rules = game.rules
    after = rules.play(position, chosen(game, position))
    assert flood(after.pieces[1], rules.free(after), game.board.neighbours).bit_count() <= 7


@pytest.mark.parametrize("seed", range(3))
def test_capture_go_flees_and_finds_a_double_threat(seed):
    game = boardpress.load("capture-go")
    for text, answers in [("W:c4,e4,d5 B:d4,a1,g7 B", {"d3"}), ("W:c4,e4,a7,b7 B:b4,c5,f4,e5 B", {"d4"})]:
        position = laid(game, text)
        move = game.rules.notation(chosen(game, position, seed=seed))
        assert move in answers


def test_snake_prefers_a_snake_that_can_grow():
    game = boardpress.load("snake")
    strategy = game.family.strategy(game.rules)
    top = "./../.../..../...../....../"
    covered, open_ = (game.parse(f"{top}{rows} W") for rows in ("NN...../WWN...NB", "......./WWNNN.NB"))
    assert strategy.worth(open_, 0) > strategy.worth(covered, 0)


def test_kalah_prefers_seeds_that_do_not_feed_the_other_side():
    game = boardpress.load("kalah")
    worth = game.family.strategy(game.rules).worth
    kept, fed = (game.parse(f"{row},20/1,1,1,1,1,1,18 S") for row in ("4,0,0,0,0,0", "0,0,0,0,4,0"))
    assert worth(kept, 0) > worth(fed, 0)
    assert worth(game.parse("1,1,1,1,1,1,18/4,0,0,0,0,0,20 N"), 1) == worth(kept, 0)


def test_a_threat_above_the_other_sides_timely_one_counts_for_little():
    game = boardpress.load("four-in-a-row")
    worth = game.family.strategy(game.rules).worth

    def gain(dark):
        """What the third piece of a threat at d3 is worth to light."""
        two, three = (laid(game, f"W:{light} B:{dark} W") for light in ("a3,b3", "a3,b3,c3"))
        return worth(three, 0) - worth(two, 0)

    assert gain(dark="e4,f4,g4") > gain(dark="e2,f2,g2") + 30
