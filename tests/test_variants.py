"""A variant of any family is refused with its cause, or prints only what holds for it.

The printed English is held against played games, which are read from position texts and move names.
The claims that chose those sentences are not asked.
"""

import json
import math
import os
import re
from functools import cached_property, lru_cache
from itertools import pairwise
from random import Random
from typing import NamedTuple

import pytest

import boardpress
from boardpress.families import FAMILIES
from boardpress.games.loader import load_text
from boardpress.geometry.board import bits
from boardpress.messages import plain
from boardpress.rules.claims import Part
from boardpress.rules.match import STOPS
from boardpress.text.rules import RuleText
from boardpress.verify.playouts import playout
from boardpress.verify.start import side
from reading import LANGS, ROOT, assert_clean, pages, text
from variants import invention, variant

SEEDS = range(int(os.environ.get("BOARDPRESS_VARIANTS", "8")))  # for each family
# The leaping family has by far the most options.
VARIANTS = [(name, seed) for name in FAMILIES for seed in range(len(SEEDS) * (3 if name == "leaping" else 1))]
INVENTIONS = range(8 * len(SEEDS))


class Turn(NamedTuple):
    side: str
    names: list
    played: str
    before: str
    after: str


class Play:
    def __init__(self, game):
        self.game = game
        self.playouts = [playout(game, 3, number, 12_000) for number in range(6)]
        self.outcomes = [played.outcome for played in self.playouts if played.outcome]
        self.positions = [position for played in self.playouts for position in played.positions[:120]]

    @cached_property
    def turns(self):
        game, found = self.game, []
        for position, move in (pair for p in self.playouts for pair in zip(p.positions[:120], p.moves)):
            rows, side, *_ = game.format(position).split()
            after = game.format(game.play(position, move)).split()[0].replace("/", "")
            names = [game.notation(move) for move in game.moves(position)]
            found.append(Turn(side, names, game.notation(move), rows.replace("/", ""), after))
        return found

    @property
    def names(self):
        return [name for turn in self.turns for name in turn.names]

    def ways(self, sign):
        """How plain pieces were free to go: sideways and forward, as seen by the mover."""
        board, found = self.game.board, set()
        for turn in self.turns:
            for sites in (name.split(sign) for name in turn.names if sign in name):
                sites = [board.index[name] for name in sites]
                if turn.before[sites[0]].islower() or not board.dark:
                    steps = (board.direction(*pair) for pair in pairwise(sites))
                    found |= {(abs(dx), dy if turn.side == "B" else -dy) for dx, dy in steps}
        return found

    def hanging(self):
        """Whether a piece ever had an empty site right below it."""
        width = len(self.game.board.rows[0])
        return any(a in "WB" and b == "." for t in self.turns for a, b in zip(t.after, t.after[width:]))

    def falls_past_a_gap(self):
        """Whether a piece was dropped to below a gap that had an empty site above it."""
        board, dropping = self.game.board, "drop" in self.game.rules.options.values()
        placed = ((t.before, board.index[t.played]) for t in self.turns if t.played in board.index)
        columns = (cells[site :: -len(board.rows[0])] for cells, site in placed)
        return dropping and any(re.search(r"#\.", column) for column in columns)

    def has_a_chain_that_turns(self):
        game, direction = self.game, self.game.board.direction
        moves = (move for position in (*pictured(game), *self.positions) for move in game.moves(position))
        return any(len({direction(*leg) for leg in pairwise(move.path)}) > 1 for move in moves)

    def is_won_for_want_of_a_move(self):
        return any(outcome.reason == "no move" and outcome.winner for outcome in self.outcomes)

    def corners_stay(self):
        rows = self.game.board.rows
        corners = (row[end] for row in (rows[0], rows[-1]) for end in (0, -1))
        return all(t.before[n] in (".", t.after[n]) for n in corners for t in self.turns)


def captures_come_first(play):
    takes = [[bool(re.search("x|[AW]$", name)) for name in turn.names] for turn in play.turns]
    return all(all(found) or not any(found) for found in takes)


# If the page says this, play must show that.
SAID = {
    "If you can, you must|If you can capture, you must": captures_come_first,
    "Capture only one piece": lambda play: all(name.count("x") < 2 for name in play.names),
    "[Nn]obody (may )?pass": lambda play: "pass" not in play.names,
    "never a draw": lambda play: all(outcome.winner for outcome in play.outcomes),
    "corner can never be turned": Play.corners_stay,
    "Go one cell diagonally forward\\.": lambda play: play.ways("-") <= {(1, 1)},
    "Go one [^.]*up, down or sideways": lambda play: play.ways("-") <= {(0, 1), (0, -1), (1, 0)},
    "Go one [^.]*forward, straight or diagonally": lambda play: play.ways("-") <= {(0, 1), (1, 1)},
    "Jump only sideways\\.": lambda play: play.ways("x") <= {(1, 0)},
    "Jump only diagonally forward\\.": lambda play: play.ways("x") <= {(1, 1)},
    "Jump only up, down or sideways": lambda play: play.ways("x") <= {(0, 1), (0, -1), (1, 0)},
    "The board is full\\?": lambda play: all(o.reason != "no move" for o in play.outcomes),
    "neutral piece instead": lambda play: any(name.endswith("N") for name in play.names),
    "A piece cannot (hang|stop)": lambda play: not play.hanging(),
    "No move or row crosses a gap": lambda play: not play.falls_past_a_gap(),
    "a chain may turn": Play.has_a_chain_that_turns,
    "dotted diagonal": lambda play: bool(play.game.features().guides),
    "crossed-out (cell|point)\\. ": lambda play: "#" in play.turns[0].before,
}
# If play shows this, the page must say that.
SEEN = {
    "[Pp]ass": lambda play: "pass" in play.names,
    "draw": lambda play: len(play.game.players) > 1 and not all(o.winner for o in play.outcomes),
    "(capture|jump) again": lambda play: any(re.search(r"x.*x|[AW]-", name) for name in play.names),
    "Our addition": lambda play: any(o.reason in ("repetition", "no progress") for o in play.outcomes),
    "cannot move|no move|None of .* can move": Play.is_won_for_want_of_a_move,
    "star": lambda play: any(o.reason == "winning cell" for o in play.outcomes),
    "more than half of it is yours": lambda play: any(o.reason == "goal full" for o in play.outcomes),
    "[Gg]o again": lambda play: (
        play.game.board.has_pits
        and any(a.turn == b.turn for p in play.playouts for a, b in pairwise(p.positions))
    ),
}


def rules_in_words(game):
    said = RuleText(game, "en")
    cards = [card for card in said.cards if card.number or card.proof.claim.spare or card in said.wins]
    assumed = said.proofs.assumed(Part.NOTE)
    return {said.start, *(card.text for card in cards), plain(said.said(*said.proofs.notes, *assumed))}


def printable(content):
    """The game, or None if it is refused, which must be with a cause in every language."""
    try:
        game = load_text(content)
        (report,) = boardpress.verify_games(game, playouts=2)
    except boardpress.InputError as error:
        assert len({error.text(lang) for lang in LANGS}) == len(LANGS)
        return None
    assert report["ok"] == (not report["problems"])
    return game if report["ok"] else None


def assert_pictures_are_true(game):
    said = RuleText(game, "en")
    captions = [*said.cards, *said.guide(Part.TIP)]
    for shown, key in ((c.proof.witness.shown, c.proof.claim.key) for c in captions if c.proof.witness):
        position = game.parse(game.format(shown.before))
        rows = game.format(position).split()[0]
        if not game.board.has_pits:
            assert len(re.sub("[./#]", "", rows)) <= game.supply_total, key
        ends = [game.rules.describe(position, move) for move in game.moves(position)]
        assert (shown.story in ends) != key.startswith("not_"), key
    assert all(game.outcome(witness.shown.after) for witness in win_pictures(game))


@lru_cache(1)
def explored(game, most=16_000):
    """Every position that play can come to, or None if there are more."""
    found, waiting = {game.start}, [game.start]
    for position in waiting:
        new = {game.play(position, move) for move in game.moves(position)} - found
        found |= new
        waiting += new
        if len(found) > most:
            return None
    return found


def win_pictures(game):
    return [card.proof.witness for card in RuleText(game, "en").wins if card.proof.witness]


def assert_win_pictures_can_occur(game):
    """By the game's whole graph where that is small, and else by the pieces that play always leaves."""
    positions, told = explored(game), " ".join(rules_in_words(game))
    for witness in win_pictures(game):
        assert positions is None or witness.shown.before in positions
        if game.family.name in ("composed", "halma") and not re.search("Take it|new piece", told):
            assert game.rules.material(witness.shown.before) == game.rules.material(game.start)


def assert_win_pictures_were_played(game):
    for witness in win_pictures(game):
        match = game.match()
        for move in witness.game:
            assert move in match.moves
            match.play(move)
        assert (match.positions[-1], match.position) == (witness.shown.before, witness.shown.after)
        assert match.outcome.winner


def assert_losers_are_told(game, play):
    """A side is warned if it wins nowhere in the game's graph, and never if it has won."""
    positions, warnings = explored(game), boardpress.verify_games(game, playouts=0)[0]["warnings"]
    ends = [*play.outcomes, *filter(None, map(game.outcome, positions or ()))]
    for player in game.players:
        told = any(line.startswith(f"{side(game, player)} cannot win") for line in warnings)
        wins = any(outcome.winner == player for outcome in ends)
        assert told != wins or not (wins or positions), (player, warnings)
        assert not (told and "fine for a handicap" in " ".join(warnings))


def assert_running_out_is_on_a_card(game, play):
    """Where pieces are only placed it is a usual end, so it decides no game from the small print."""
    said = RuleText(game, "en")
    if game.rules.pencil and play.is_won_for_want_of_a_move():
        assert "no move" in " ".join(card.text for card in said.wins)


def assert_only_endless_games_are_called_so(content):
    """Two players who always go for the nearest enemy do not finish it either."""
    try:
        game = load_text(content)
        problems = boardpress.verify_games(game, playouts=2)[0]["problems"]
    except boardpress.InputError:
        return
    if "never ends" not in " ".join(problems):
        return
    match, points = game.match(), [site.point for site in game.board.sites]
    while not match.outcome and len(match.history) < 2000:
        enemy = [points[n] for n in bits(game.rules.owned(match.position, match.position.turn - 1))]
        far = [min((math.dist(point, other) for other in enemy), default=0) for point in points]
        match.play(min(match.moves, key=lambda move: move.path and far[move.path[-1]]))
    assert not (match.outcome and match.outcome.winner and match.outcome.reason not in STOPS)


def assert_sentences_hold(game, play):
    sheet = pages(boardpress.make_sheet(game, lang="en", guide=True))
    printed = text(*sheet[1:])
    for page in sheet:
        assert_clean(page)
    assert not re.search(r"[{}|*]|\b1 (pieces|seeds|discs)", printed)
    assert [said for said, holds in SAID.items() if re.search(said, printed) and not holds(play)] == []
    stated = " ".join(rules_in_words(game))
    assert [said for said, seen in SEEN.items() if seen(play) and not re.search(said, stated)] == []


def assert_refused_or_true(content):
    """Returns its play, if it prints."""
    print(content.replace("\\n", "\n"))
    if not (game := printable(content)):
        with pytest.raises(boardpress.BoardpressError):
            boardpress.make_sheet(load_text(content))
        assert_only_endless_games_are_called_so(content)
        return None
    play = Play(game)
    assert_sentences_hold(game, play)
    assert_pictures_are_true(game)
    assert_win_pictures_can_occur(game)
    assert_win_pictures_were_played(game)
    assert_losers_are_told(game, play)
    assert_running_out_is_on_a_card(game, play)
    return play


def behaviour(game, text):
    try:
        position = game.parse(text)
    except boardpress.InputError:
        return None
    results = {game.notation(move): game.play(position, move) for move in game.moves(position)}
    # A crown is only a mark; what it changes shows in the moves that follow.
    return {name: (game.format(after).upper(), game.outcome(after)) for name, after in results.items()}


def differ(game, other, positions):
    return game.format(game.start) != other.format(other.start) or any(
        behaviour(game, text) != behaviour(other, text) for text in map(game.format, positions)
    )


def pictured(game):
    proofs = RuleText(game, "en").proofs
    found = (
        part
        for proof in (*proofs.cards, *proofs.notes, *proofs.assumed(Part.NOTE))
        for part in (proof, *proof.also)
    )
    return [
        p for proof in found if proof.witness for p in (proof.witness.shown.before, proof.witness.shown.after)
    ]


def assert_options_matter(content, game, play, rng):
    """An option changes the words exactly if it changes the game."""
    for name, choice in game.rules.choices.items():
        if choice.form or (choice.values[:2] != (True, False) and not isinstance(choice.default, str)):
            continue
        value = rng.choice([value for value in choice.values if value != game.rules.options[name]])
        other = printable(
            re.sub(rf"rules\.{name} = .*", "", content) + f"\nrules.{name} = {json.dumps(value)}"
        )
        if other and rules_in_words(other) == rules_in_words(game):
            assert name == "kings" or not differ(game, other, play.positions), (
                f"{name} changes the game unsaid"
            )
        elif other:
            assert differ(game, other, [*pictured(game), *play.positions]) or differ(
                other, game, [*pictured(other), *Play(other).positions]
            ), f"{name} is mentioned, but changes nothing"


@pytest.mark.parametrize(("family", "seed"), VARIANTS)
@pytest.mark.slow
def test_a_variant_is_refused_or_true(family, seed):
    content = variant(family, seed)
    if play := assert_refused_or_true(content):
        assert_options_matter(content, play.game, play, Random(seed))


@pytest.mark.parametrize("seed", INVENTIONS)
@pytest.mark.slow
def test_an_invention_is_refused_or_true(seed):
    assert_refused_or_true(invention(seed))


@pytest.mark.parametrize("path", sorted(ROOT.glob("tests/faults/*.toml")), ids=lambda path: path.stem)
@pytest.mark.slow
def test_a_file_that_once_went_wrong_is_refused_or_true(path):
    assert_refused_or_true(path.read_text("utf-8"))


def test_most_inventions_can_be_printed():
    assert sum(bool(printable(invention(seed))) for seed in range(12)) > 5


@pytest.mark.parametrize("family", FAMILIES)
def test_the_variants_are_not_all_refused(family):
    assert any(printable(variant(family, seed)) for seed in SEEDS)
