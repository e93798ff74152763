"""What holds for every game, on seeded play."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import boardpress
from boardpress.geometry.symmetry import named_motion
from boardpress.verify.playouts import playout
from reading import IDS


def visited(game, most=40):
    positions = [position for number in range(2) for position in playout(game, 7, number).positions]
    return Random(7).sample(positions, min(most, len(positions)))


@pytest.mark.parametrize("id", IDS)
def test_text_round_trips_and_move_names_are_unique(id):
    game = boardpress.load(id)
    for position in visited(game):
        assert game.parse(game.format(position)) == position
        names = [game.notation(move) for move in game.moves(position)]
        assert len(set(names)) == len(names) > 0
        assert game.outcome(position) is None
        assert "pass" not in names or names == ["pass"]


@pytest.mark.parametrize("id", IDS)
def test_pieces_are_conserved(id):
    """Counted from the position text, not by the family's own check."""
    game = boardpress.load(id)

    def total(position):
        rows, _, *hand = game.format(position).split()
        if game.rules.group == "sowing":
            return sum(map(int, rows.replace("/", ",").split(",")))
        return sum(cell not in "./#" for cell in rows) + sum(map(int, hand[0].split(",") if hand else ()))

    for position in visited(game, 15):
        for move in game.moves(position):
            new = len(move.path) == 1 and game.rules.group not in ("sowing", "capturing")
            after = total(game.play(position, move))
            assert after == total(position) + new - move.taken.bit_count()
            assert after <= game.supply_total


@pytest.mark.parametrize("id", IDS)
def test_moves_map_onto_moves_under_each_declared_symmetry(id):
    game = boardpress.load(id)
    assert game.entry.symmetry
    for name, shift in game.entry.symmetry.items():
        motion = named_motion(game.board, name)
        for position in visited(game, 8):
            image = game.rules.image(position, motion, shift)
            results = [
                game.rules.image(game.play(position, move), motion, shift) for move in game.moves(position)
            ]
            assert sorted(results) == sorted(game.play(image, move) for move in game.moves(image))


@given(st.sampled_from(["mini-hex", "half-hex", "half-hex-mini"]), st.randoms(use_true_random=True))
def test_a_full_hex_board_has_exactly_one_winner(id, rng):
    game = boardpress.load(id)
    rows = "/".join("".join(rng.choice("WB") for _ in row) for row in game.board.rows)
    # Whoever has just moved is asked first, so two winners would give two answers.
    winners = {game.outcome(game.parse(f"{rows} {side}")).winner for side in "WB"}
    assert winners in ({"W"}, {"B"})
