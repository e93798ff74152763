"""The cards are the whole game, and their pictures speak one language."""

import re
from itertools import combinations
from random import Random

import pytest

import boardpress
from boardpress.documents.cards import rule_cards
from boardpress.games.loader import catalogue, load_text
from boardpress.layout.theme import Theme
from boardpress.messages import entry
from boardpress.rules.claims import NO_WINNER, STUCK_WINS, Part
from boardpress.rules.match import STOPS
from boardpress.scene import walk
from boardpress.text.rules import RuleText
from reading import IDS, LANGS, lines, pages, text
from variants import invention

PENCIL_GAMES = [game.id for game in catalogue() if game.rules.pencil]
PIECE_WORDS = {"en": "piece|disc|colour", "hu": "báb|korong|szín(?!es)", "de": "stein|scheibe|farbe"}


def ending(game, position, outcome):
    """What the end is called, and its winner."""
    if not outcome.winner:
        return NO_WINNER, None
    is_stuck = outcome.reason == "no move" and outcome.winner == game.players[position.turn]
    return STUCK_WINS if is_stuck else outcome.reason, game.players.index(outcome.winner)


def played_endings(game, games):
    chance, found = Random(1), set()
    for _ in range(games):
        match = game.match()
        while match.moves and len(match.history) < 400:
            match.play(game.rules.choose(match.position, match.moves, chance))
        if match.outcome and match.outcome.reason not in STOPS:
            found.add(ending(game, match.position, match.outcome))
    return found


def untold(game, endings):
    """An end is told by a card that pictures it, or whose claim names it; for its own side, if it has one."""
    told = set()
    for card in RuleText(game, "en").cards:
        names = {proof.claim.tells for proof in (card.proof, *card.proof.also)}
        if card.proof.claim.part == Part.WIN and (witness := card.proof.witness):
            names.add(ending(game, witness.shown.after, witness.shown.outcome)[0])
        told |= {(name, card.side) for name in names}
    sided = {name for name, _ in told if name == NO_WINNER}
    return {
        (name, side)
        for name, side in endings
        if name not in sided and not {(name, side), (name, None)} & told
    }


@pytest.mark.parametrize("id", IDS)
def test_every_way_in_which_play_ends_has_a_card(id):
    game = boardpress.load(id)
    endings = played_endings(game, 40 if len(game.board.sites) < 70 else 3)
    assert untold(game, endings) == set()
    assert RuleText(game, "en").further_rules == []


@pytest.mark.parametrize("seeds", [range(30), pytest.param(range(30, 150), marks=pytest.mark.slow)])
def test_so_has_every_end_of_an_invention(seeds):
    seen = set()
    for seed in seeds:
        try:
            game = load_text(invention(seed))
        except boardpress.InputError:
            continue
        if boardpress.verify_games(game, playouts=0)[0]["ok"]:
            seen |= (endings := played_endings(game, 12))
            assert untold(game, endings) == set(), seed
    assert len({name for name, _ in seen}) >= 5


def test_an_end_without_a_card_is_noticed():
    game = boardpress.load("hexapawn")
    assert played_endings(game, 40) == {(name, side) for name in ("goal", "no move") for side in (0, 1)}
    assert untold(game, {("line", 0), (NO_WINNER, None), ("no move", 1)}) == {("line", 0), (NO_WINNER, None)}


def rules_of(game):
    """What decides a game's moves, apart from its board and its start."""
    return game.family.name, repr(game.rules.parts_in_play())


@pytest.mark.parametrize("lang", LANGS)
def test_games_whose_rules_differ_have_cards_that_differ(lang):
    said = {game: RuleText(game, lang) for game in catalogue()}
    cards = {game: (own.start, {card.text for card in own.cards}) for game, own in said.items()}
    alike = [
        (a.id, b.id)
        for a, b in combinations(cards, 2)
        if rules_of(a) != rules_of(b) and cards[a][1] == cards[b][1]
    ]
    assert alike == []
    assert len({own.invitation for own in said.values()}) == len(IDS)


def drawn(game):
    """For each card, its caption and the roles of all that its picture holds."""
    said = RuleText(game, "en")
    for caption, card in zip(said.cards, rule_cards(said, game.features())[1:], strict=True):
        block = card.picture(card.picture.width_for(36, Theme()), 36, Theme())
        yield caption, [item.role for item, _ in walk(block.items)]


@pytest.mark.parametrize("id", IDS)
def test_each_sign_is_where_its_meaning_is(id):
    for caption, roles in drawn(boardpress.load(id)):
        claim, witness = caption.proof.claim, caption.proof.witness
        shows_a_win = bool(witness and witness.shown.wins(claim.tells))
        if claim.part != Part.QUIZ:
            assert ("trophy" in roles) == (claim.part == Part.WIN or shows_a_win), claim.key
        assert ("must" in roles) == caption.must, claim.key
        assert ("forbidden" in roles) == claim.forbidden, claim.key
        if claim.forbidden and any(move.path for move in witness.shown.rules.moves(witness.shown.before)):
            assert roles.count("diagram") == 2 and "right" in roles, claim.key
        if claim.view == "change":
            assert roles.count("diagram") == 2 and "then" in roles, claim.key
        assert not (caption.number and claim.part == Part.WIN)


def test_a_condition_is_a_pair_and_a_reward_is_drawn():
    lahti, mancala = (
        {c.proof.claim.key: roles for c, roles in drawn(boardpress.load(id))} for id in ("lahti", "mancala")
    )
    assert [role for role in lahti["last_piece"] if role in ("diagram", "trophy", "no-trophy")] == [
        "diagram",
        "no-trophy",
        "diagram",
        "trophy",
    ]
    assert "lock" in lahti["shut_in"] and "again" in mancala["again"] and "score" in mancala["most"]


def test_each_side_has_its_goal_and_its_moves_under_its_name():
    (page,) = pages(boardpress.make_sheet("fox-and-hounds", lang="en", only="rules"))
    order = "Fox .*far row.* forward or back.* Hounds .*cannot move.* diagonally forward"
    assert re.search(order, text(page))


@pytest.mark.parametrize("lang", LANGS)
@pytest.mark.parametrize("id", PENCIL_GAMES)
def test_a_pencil_page_has_marks_and_speaks_of_no_pieces(id, lang):
    made = boardpress.make_sheet(id, piece="pencil", lang=lang)
    board, rules = pages(made)
    for page in (board, rules):
        assert not re.search(f"{PIECE_WORDS[lang]}|× \\d", text(page), re.IGNORECASE)
    assert b'class="pencil"' in made.svg(1)


def test_pencils_are_refused_where_pieces_move_or_are_to_be_cut_out():
    with pytest.raises(boardpress.InputError, match="reversi"):
        boardpress.make_sheet("reversi", piece="pencil")
    with pytest.raises(boardpress.InputError, match="--piece pencil and --counters"):
        boardpress.make_sheet("snake", piece="pencil", counters=True)


def test_every_job_for_a_class_with_pencils_has_pencil_pages():
    game, how = "noughts-and-crosses", {"pupils": 4, "lang": "en"}
    for made in (
        boardpress.make_lesson(game, piece="pencil", **how),
        boardpress.make_club(game, piece="pencil", **how),
        boardpress.make_tournament(game, piece="pencil", **how),
        boardpress.make_pack(f"{game}:pencil", **how),
    ):
        said = [text(page) for page in pages(made)]
        assert any("Draw your sign" in page for page in said) and not any(
            "new piece" in page for page in said
        )
        assert any(page.count("Winner") > 1 for page in said)


@pytest.mark.parametrize("lang", LANGS)
def test_every_game_has_a_guide_of_its_own(lang):
    guides = [entry(lang, f"guides.{id}") for id in IDS]
    for name in ("introduce", "watch"):
        assert len({guide[name] for guide in guides}) == len(IDS)
    assert all(len(guide["questions"]) == 3 for guide in guides)


@pytest.mark.parametrize(
    "game", ["star-halma-mini-6", load_text('base = "lahti"\nrules.chains = false')], ids=str
)
def test_no_page_names_an_id_a_flag_or_a_command_and_small_parts_are_named_once(game):
    said = text(*pages(boardpress.make_sheet(game, lang="en,de", guide=True, counters=True)))
    assert not re.search(r"star-halma|--|boardpress|%\)", said)
    assert said.count("swallowed") == 1


def test_an_own_game_shows_its_inventors_large_and_takes_its_time_from_its_own_play():
    game = load_text('base = "reversi"\nauthor = "Anna and Bence"\nstart = "..../.WB./.BW./...."')
    (page,) = pages(boardpress.make_sheet(game, lang="en", only="rules"))
    assert any("Anna and Bence" in line.text and line.size >= 16 for line in lines(page))
    assert "After Reversi" in text(page) and game.minutes <= 5 and f"{game.minutes} min" in text(page)
    assert load_text('base = "reversi"\ntitle = "Ours"').minutes == boardpress.load("reversi").minutes
    assert load_text('base = "reversi"\nminutes = 33\nstart = "..../.WB./.BW./...."').minutes == 33


def test_a_camp_has_one_mark_and_a_pair_has_boxes_for_its_score():
    assert (
        b'class="goal-'
        not in re.search(rb'class="board".*', boardpress.make_sheet("halma-4").svg(), re.S)[0].split(b"card")[
            0
        ]
    )
    assert boardpress.make_sheet("reversi").svg().count(b'class="score-box"') == 10


def test_a_puzzle_reminds_of_a_rare_rule_that_it_needs():
    made = boardpress.make_puzzles("nine-mens-morris", lang="en", answers=False)
    assert "Fly" in text(*pages(made))
    assert "Fly" not in text(*pages(boardpress.make_puzzles("six-mens-morris", lang="en", count=2)))
