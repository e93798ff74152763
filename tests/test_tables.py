"""The look-up tables behind the quick families."""

import random

import pytest

import boardpress
from boardpress.families.gathering.moves import Masks, Patterns
from boardpress.geometry.shapes import SHAPES
from boardpress.rules.lanes import Lanes
from boardpress.rules.tables import ByBit, Memo


def test_a_memo_works_a_value_out_once_and_stays_within_its_bound():
    asked = []
    memo = Memo(lambda n: asked.append(n) or n * n, most=3)
    assert [memo[n] for n in (1, 2, 1, 3, 4, 5)] == [1, 4, 1, 9, 16, 25]
    assert asked == [1, 2, 3, 4, 5]
    assert len(memo) <= 3


def test_a_mask_chooses_values_from_its_lowest_bit_to_its_highest():
    listed = ByBit({70: "c", 0: "a", 3: "b"}).listed
    assert [listed(0), listed(1), listed(1 << 70 | 0b1001)] == [[], ["a"], ["a", "b", "c"]]


@pytest.mark.parametrize("shape", ["square", "pepita", "alquerque", "hex", "hex-triangle", "star"])
@pytest.mark.parametrize("length", [2, 3])
def test_lanes_find_the_same_paths_as_trying_each(shape, length):
    board, rng = SHAPES[shape].of(4, 5), random.Random(3)
    rays = ((site, ray) for site, found in enumerate(board.rays) for ray in found.values())
    paths = [(site, *ray[: length - 1]) for site, ray in rays if len(ray) >= length - 1]
    lanes = Lanes(board, ((rng.randrange(2), path, path) for path in paths))
    for _ in range(20):
        masks = [rng.getrandbits(len(board.sites)) for _ in range(length)]
        expected = [path for path in paths if all(sites >> site & 1 for sites, site in zip(masks, path))]
        assert sorted(lanes.matching(*masks)) == sorted(expected)


def test_the_tables_for_small_and_for_large_boards_give_the_same_moves():
    lines, rng = boardpress.load("lines-of-action").rules.lines, random.Random(1)
    small, large = Patterns(lines, 64), Masks(lines, 64)
    for _ in range(50):
        own = rng.getrandbits(64) & rng.getrandbits(64)
        enemy = rng.getrandbits(64) & rng.getrandbits(64) & ~own
        assert small.moves(small.view(own, enemy)) == large.moves(large.view(own, enemy)) != []


@pytest.mark.parametrize("id", ["lines-of-action", "mini-hex"])
def test_what_a_position_carries_along_follows_from_its_pieces(id):
    game, rng = boardpress.load(id), random.Random(2)
    position = game.start
    while moves := game.moves(position):
        position = game.play(position, rng.choice(moves))
        assert game.parse(game.format(position)) == position
