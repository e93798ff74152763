"""Game files that once printed something false. Those in tests/faults/ are as their users wrote them."""

import math

import pytest
import shapely

import boardpress
from boardpress.games.loader import load_text
from boardpress.geometry.board import bits
from boardpress.laser.face import Face
from boardpress.text.rules import RuleText
from reading import ROOT, pages, text
from test_sheets import centre, drawn, on_board


def fault(name):
    return boardpress.load(ROOT / f"tests/faults/{name}.toml")


def printed(game, lang="en", **more):
    return text(*pages(boardpress.make_sheet(game, lang=lang, guide=True, **more)))


def picture(game, key):
    said = RuleText(game, "en")
    return next(card for card in said.cards if card.proof.claim.key == key).proof.witness.shown


@pytest.mark.parametrize(
    ("name", "true", "false"),
    [
        ("halma-large-goal", "four kinds", "jumps alone cannot"),
        ("draughts-far-row", "and is king", "only capture"),
        ("draughts-in-hand", "placed on the far row is a king at once", "nothing"),
        ("vilbergen-one", "Put your piece on the star", "Only one piece left"),
        ("gomullo-holes", "missing or crossed-out cell does not count", "corner"),
        ("gomullo-holes", "row, column.", "dotted diagonal"),
        ("surakarta-eight", "Each circuit has a line style of its own", "double"),
    ],
)
def test_the_page_says_what_is_true(name, true, false):
    page = printed(fault(name)).lower()
    assert true.lower() in page
    assert false.lower() not in page


def test_a_files_own_example_is_the_picture():
    assert picture(fault("own-example"), "not_ignore").before.turn == 1


def test_the_catalogues_own_false_sentences_are_gone():
    assert "nothing to jump over" in printed("halma")
    assert "nothing to jump over" not in printed("mirror-halma")
    assert "Richtung" in printed("lines-of-action", "de")
    assert "cell" not in printed("vilbergen", points=True)


@pytest.mark.parametrize(
    ("example", "cause"),
    [
        ('not_ignore = ["w:c3 b:h8 W", "C3-B4"]', "nothing there forbids it"),
        ('not_ignore = ["w:c3 b:d4 W", "c3-e5"]', "nothing there forbids it"),
        ('not_ignore = ["w:c3 b:d4 W", "e3-f4"]', "does not begin at a piece"),
        ('not_ignore = ["w:c3 b:h8 W", "c3-c4"]', "does not show what the caption says"),
        ('not_ignore = ["w:c3 b:d4 W", "oops"]', "cannot be read"),
        ('not_anything = ["w:c3 b:h8 W", "c3-b4"]', "nothing there forbids it"),
        ('stepp = ["w:c3 b:h8 W", "c3-b4"]', "Did you mean “step”"),
    ],
)
def test_not_found_is_not_forbidden(example, cause):
    (report,) = boardpress.verify_games(load_text(f'base = "draughts"\n[examples]\n{example}'), playouts=0)
    assert cause in " ".join(report["problems"])


@pytest.mark.parametrize(
    ("name", "cause"), [("legal-as-forbidden", "C3-B4"), ("draughts-straight", 'jumps = "straight"')]
)
def test_a_file_that_is_refused_still_loads(cli, name, cause):
    assert boardpress.legal_moves(fault(name))
    assert cause in cli("sheet", ROOT / f"tests/faults/{name}.toml", status=1).stderr


def test_a_piled_piece_rests_on_two():
    game = fault("snake-seven")
    shown = picture(game, "place")
    below = [ray[0] for (_, down), ray in game.board.rays[shown.end].items() if down > 0]
    assert [game.rules.cells(shown.before)[site] != "." for site in below] == [True, True]


def test_no_picture_has_more_pieces_than_the_game():
    game = fault("vilbergen-one")
    for proof in RuleText(game, "en").proofs.cards:
        assert not proof.witness or max(game.rules.counts(proof.witness.shown.after)) == 1
    assert boardpress.make_sheet(game).notices() == ["Light can win with the very first move."]


@pytest.mark.parametrize(
    ("name", "goals"),
    [("halma-three", ["g2 f1 g1", "a5 a4 a3", "c7 d7 e7"]), ("halma-middle-goal", ["b5 c5 c4", "a7 b7 c7"])],
)
def test_each_goal_is_marked_on_its_own_sites(name, goals):
    game = fault(name)
    printout = boardpress.make_sheet(game, lang="en", only="board")
    sites = list(map(centre, on_board(printout.svg(), "site")))
    engraved = shapely.union_all(Face(game.features(), 20, 0, False).engraving())
    for player, names in zip("123", goals):
        signs = map(centre, on_board(printout.svg(), f"goal-{player}"))
        nearest = [min(range(49), key=lambda n, sign=sign: math.dist(sites[n], sign)) for sign in signs]
        assert [game.board.sites[n].name for n in nearest] == names.split()
        middles = (shapely.Point(*(20 * axis for axis in game.board.sites[n].point)) for n in nearest)
        assert all(0 < engraved.distance(middle) < 7 for middle in middles)  # hollow, and inside the border
    assert "GOAL" not in text(*pages(printout))
    assert game.features().labels == ()


def test_a_goal_that_is_no_corner_gets_no_puzzle_about_one():
    with pytest.raises(boardpress.InputError, match="Choose from: win"):
        boardpress.make_puzzles(fault("halma-middle-goal"), task="jump")


def test_a_board_takes_its_outline():
    game = fault("heart")
    svg = boardpress.make_sheet(game, only="board").svg()
    assert not drawn(svg, "hole")
    assert len(list(bits(game.board.present))) == boardpress.make_laser(game).facts["sites"] == 40


@pytest.mark.parametrize(
    ("base", "option", "idle"),
    [
        ("draughts", "winning_opening = false", True),
        ("draughts", "far_row_steps = false", True),
        ("draughts", 'steps = "not-back"', True),
        ("lahti-classic", 'jumps = "all"', True),
        ("vilbergen", "winning_opening = false", False),
        ("draughts", "chains = false", False),
        ("mancala", "extra_turn = false", False),
    ],
)
def test_an_option_that_changes_nothing_gets_a_notice(base, option, idle):
    (report,) = boardpress.verify_games(load_text(f'base = "{base}"\n[rules]\n{option}'), playouts=0)
    assert report["warnings"] == [f"{option.split()[0]} changes nothing in this game."] * idle


def test_credit_is_the_games_own():
    assert "Nagylaci" in printed("draughts")
    for id in ("nine-mens-morris", "peg-solitaire"):
        assert "Nagylaci" not in printed(id) + printed(load_text(f'base = "{id}"'))


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ('"a1-b3"', "not straight"),
        ('"a1-z9"', "is no line"),
        ('"a1-c1"', "fewer than two"),
        ('"a1-g1", "a1-d1"', "along another"),
        ('"a1-g1"', "No line passes"),
    ],
)
def test_a_wrong_line_is_named(lines, cause):
    with pytest.raises(boardpress.InputError, match=f"line 2: .*{cause}"):
        load_text(f'base = "nine-mens-morris"\nlines = [{lines}]')


def test_a_solitaire_that_cannot_be_won_is_refused():
    french = "##WWW##/#WWWWW#/WWWWWWW/WWW.WWW/WWWWWWW/#WWWWW#/##WWW##"
    with pytest.raises(boardpress.VerificationError, match="can never be left"):
        boardpress.make_sheet(load_text(f'base = "peg-solitaire"\npieces = 36\nstart = "{french}"'))


def own_game(base, start, pieces, more=""):
    return load_text(f'base = "{base}"\nstart = "{start}"\npieces = {pieces}\n{more}')


GRID = 'lines = ["a1-c1", "a2-c2", "a3-c3", "a1-a3", "b1-b3", "c1-c3"]\nrules.in_hand = 4'


@pytest.mark.parametrize(
    ("game", "title"),
    [
        (("kalah", "2 2 0/2 2 0", 4), "Harvest"),
        (("kalah", "1 1 0/2 2 5", [2, 9]), "Harvest"),
        (("nine-mens-morris", ".../.../...", 0, GRID.replace('"a3-c3"', '"a3-b3", "b3-c3"')), "Fly"),
    ],
)
def test_a_rule_that_applies_keeps_its_card_though_no_picture_shows_it_well(game, title):
    assert title in [card.title for card in RuleText(own_game(*game), "en").rules]


def test_a_mill_picture_needs_no_later_rule():
    game = own_game(
        "nine-mens-morris", "B##B##B/#B#.#B#/##...##/...#.../##...##/#W#.#W#/W##W##W", 5, "rules.in_hand = 0"
    )
    (shown,) = (card.proof.witness.shown for card in RuleText(game, "en").rules if card.title == "Mill")
    assert game.board.neighbours[shown.start] >> shown.end & 1
    assert not shown.story.removed & game.rules.in_mills(shown.enemy)


def test_a_solitaire_that_always_gets_stuck_is_refused():
    with pytest.raises(boardpress.VerificationError, match="however you jump"):
        boardpress.make_sheet(own_game("peg-solitaire", "WW.W.../......./W.....W", 5))


def test_the_guide_speaks_of_try_it_only_if_there_is_one():
    def guide(game):
        return text(pages(boardpress.make_sheet(game, lang="en", guide=True))[-1])

    assert "Try it" in guide("ataxx")
    assert "Try it" not in guide(own_game("ataxx", "B.W", 1))


def test_a_piece_that_can_never_move_stands_in_every_picture():
    game = own_game("half-hex-mini", "./../.B./....", [0, 1], 'first = "W"\nrules.centre_opening = false')
    pictured = [card.proof.witness.shown.before for card in RuleText(game, "en").cards if card.proof.witness]
    assert pictured
    assert all(game.format(position).split("/")[2][1] == "B" for position in pictured)
