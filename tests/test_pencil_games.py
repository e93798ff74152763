"""Nim, Dots and Boxes, and the blank mill board."""

from functools import cache
from itertools import pairwise, product

import pytest

import boardpress
from boardpress.budget import Budget
from boardpress.games.loader import load_text
from boardpress.geometry.shapes import blank_board
from boardpress.play.graph import Graph
from boardpress.rules.claims import Part
from boardpress.text.rules import RuleText
from boardpress.verify.idle import idle_options
from boardpress.web.app import create_app
from reading import LANGS, assert_clean, pages
from reading import text as text_of


def own(base, start, more=""):
    return load_text(f'base = "{base}"\nstart = "{start}"\n{more}')


def played(game, *names):
    position = game.start
    for name in names:
        position = game.play(position, game.parse_move(position, name))
    return position


@pytest.mark.parametrize(("last", "winner"), [("loses", "W"), ("wins", "B")])
def test_the_last_stick_decides(last, winner):
    game = own("nim", "2,1", f'rules.last = "{last}"')
    assert game.outcome(played(game, "1:2", "2:1")).winner == winner


@pytest.mark.parametrize("last", ["loses", "wins"])
def test_boutons_rule_agrees_with_a_full_search(last):
    game = own("nim", "1,3,5,7", f'rules.last = "{last}"')

    @cache
    def lost(position):
        if outcome := game.outcome(position):
            return outcome.winner != game.players[position.turn]
        return not any(lost(game.play(position, move)) for move in game.moves(position))

    for heaps in product(range(2), range(4), range(6), range(8)):
        position = game.rules.laid(heaps)
        assert game.rules.is_lost(position) == lost(position), heaps


def limited(start, most, last="wins"):
    return own("take-away", start, f'rules.last = "{last}"\nrules.most = {most}')


LIMITS = pytest.mark.parametrize("most", [1, 2, 3, 4, '"none"'])
ENDS = pytest.mark.parametrize("last", ["loses", "wins"])


@ENDS
@LIMITS
@pytest.mark.parametrize("start", ["21", "9,8", "3,5,7", "1,2,4,6"])
def test_the_rule_for_lost_positions_agrees_with_the_solver_under_any_limit(start, most, last):
    game = limited(start, most, last)
    whole = Graph(game.rules, Budget(10**7))
    for position in filter(game.moves, whole.numbers):
        assert (whole.verdict(position).winner != position.turn) == game.rules.is_lost(position)


@ENDS
@LIMITS
@pytest.mark.parametrize("start", ["1", "2", "10", "3,5,7"])
def test_every_tip_leaves_a_lost_position_and_one_card_says_what_to_take(start, most, last):
    game = limited(start, most, last)
    text = RuleText(game, "en")
    assert all(game.rules.is_lost(tip.proof.witness.shown.after) for tip in text.guide(Part.TIP))
    assert len(text.rules) == 1
    assert text.rules[0].proof.witness
    if "," not in start:
        told = (Part.TEACH, Part.TIP, Part.INSIGHT, Part.EASIER, Part.HARDER, Part.FAIRNESS)
        cards = (*text.cards, *(card for part in told for card in text.guide(part)))
        assert "rows" not in " ".join([text.start, *(card.text for card in cards)]).lower()


@pytest.mark.parametrize(
    ("start", "most", "last", "rule", "secret"),
    [
        ("10", 2, "wins", "Take 1 or 2 sticks.", "leave a multiple of 3"),
        ("10", 3, "wins", "Take 1, 2 or 3 sticks.", "leave a multiple of 4"),
        ("21", 5, "loses", "Take 1 to 5 sticks.", "one more than a multiple of 6"),
        ("4,7", 2, "loses", "Take 1 or 2 sticks, all from one row.", "odd number of rests"),
        ("3,4", 4, "wins", "Take one stick or more, but all from one row.", "split each row"),
        ("7", '"none"', "loses", "Take one stick or more.", "all but one"),
    ],
)
def test_the_words_follow_the_limit(start, most, last, rule, secret):
    text = RuleText(limited(start, most, last), "en")
    assert text.rules[0].text.endswith(rule)
    assert [secret in one.text for one in text.guide(Part.INSIGHT)] == [True]


def test_a_limit_that_no_row_reaches_is_reported_as_idle():
    idle = [len(list(idle_options(own("nim", "3,4", f"rules.most = {most}")))) for most in (3, 4)]
    assert idle == [0, 1]


def test_a_single_row_lies_in_fives_and_several_rows_do_not():
    def gaps(start):
        board = own("nim", start).board
        steps = [b.point[0] - a.point[0] for a, b in pairwise(board.sites[n] for n in board.rows[0])]
        return [n for n, step in enumerate(steps, 1) if step > 1.1]

    assert (gaps("12"), gaps("12,3")) == ([5, 10], [])


@pytest.mark.parametrize("start", ["1", "2", "21"])
def test_the_shortest_and_the_longest_row_print(start):
    for page in pages(boardpress.make_sheet(limited(start, 3), guide=True)):
        assert_clean(page)


def test_a_puzzle_sheet_tells_the_limit():
    sheet = pages(boardpress.make_puzzles(limited("10", 3), lang="en"))[0]
    assert "Take at most 3." in text_of(sheet)


@pytest.mark.parametrize(
    ("start", "words"), [("1,3,5,7", "second"), ("3 4 5", "starts can"), ("7 8 9 10 11 12", "who begins can")]
)
def test_the_guide_knows_who_wins_at_nim(start, words):
    assert words in RuleText(own("nim", start), "en").fairness


@pytest.mark.parametrize(
    ("base", "start", "cause"),
    [
        ("nim", "1,1,1,1,1,1,1,1,1,1", "1 to 9 rows"),
        ("nim", "1,0,3", "from 1 to 21"),
        ("nim", "1,x", "not a number of sticks"),
        ("dots-and-boxes", "#.#./..../#.#.", "odd number"),
        ("dots-and-boxes", "#.#.#/.#.../#.#.#", "see b2"),
        ("dots-and-boxes", "N.#.#/...../#.#.#", "see a3"),
    ],
)
def test_a_start_is_refused_with_its_cause(base, start, cause):
    with pytest.raises(boardpress.InputError, match=cause):
        own(base, start)


def test_too_many_sticks_are_illegal_not_unreadable():
    game = boardpress.load("nim")
    with pytest.raises(boardpress.InputError, match="not a legal move"):
        game.parse_move(game.start, "1:2")
    with pytest.raises(boardpress.InputError, match="from 0 to 3"):
        game.parse("1,4,5,7 W")


def test_one_line_wins_two_boxes_and_the_turn_stays():
    game = own("dots-and-boxes", "#N#N#.#/N...N../#N#N#.#")
    assert game.format(played(game, "c2")) == "#N#N#.#/NWNWN../#N#N#.# W"


def test_equal_boxes_are_a_draw():
    game = own("dots-and-boxes", "#N#N#/NBN../#N#N#", "pieces = [0, 1]")
    assert game.outcome(played(game, "e2")) == (None, "most boxes")


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("#N#.#/N.N../#N#.#", "needs an owner"),
        ("#.#.#/.W.../#.#.#", "not yet four sides"),
        ("#W#.#/...../#.#.#", "is no box"),
        ("#.#.#/.N.../#.#.#", "between two neighbouring dots"),
    ],
)
def test_boxes_and_lines_must_agree(rows, cause):
    with pytest.raises(boardpress.InputError, match=cause):
        own("dots-and-boxes", "#.#.#/...../#.#.#").parse(f"{rows} W")


def test_a_field_of_dots_has_no_holes():
    with pytest.raises(boardpress.InputError) as caught:
        boardpress.make_laser("dots-and-boxes", holes=True)
    assert all("--holes" in caught.value.text(lang) for lang in LANGS)


@pytest.mark.parametrize("id", ["nim", "dots-and-boxes"])
@pytest.mark.parametrize("count", [2, 6, 24])
def test_many_to_a_page(id, count):
    printout = boardpress.make_sheet(id, per_page=count, only="board")
    assert_clean(*pages(printout))
    assert printout.svg().count(b'class="board-copy"') == count - 1


def test_the_blank_mill_is_the_games_board():
    def lines(board):
        return {frozenset(board.sites[n].name for n in line) for line in board.lines}

    assert lines(blank_board("morris")) == lines(boardpress.load("nine-mens-morris").board)
    assert len(blank_board("mill", (2, 2)).sites) == 16


@pytest.mark.parametrize(
    ("query", "start"),
    [
        ("base=nim&start=3+4+5", "3,4,5"),
        ("base=nim&size=3", "1,3,5"),
        ("base=take-away&start=13", "13"),
        ("base=dots-and-boxes&size=2x1", "# . # . #"),
    ],
)
def test_the_editor_changes_the_size(query, start):
    client = create_app().test_client()
    assert client.get(f"/editor?{query}").status_code == 200
    assert f'"""\n{start}\n' in client.get(f"/editor/game.toml?{query}").text
