"""Puzzle sheets. tests/solving.py checks every answer with a search of its own."""

from functools import cache
from pathlib import Path

import pytest

import boardpress
from boardpress.budget import Budget
from boardpress.puzzles.finder import most_work
from boardpress.puzzles.positions import way_to
from reading import IDS, assert_clean, is_on_dark, lines, pages, text
from reasoning import confirm_reason
from solving import confirm, confirm_way, replayed, right_moves, wins

ROOT = Path(__file__).parents[1]
OWN = sorted(ROOT.glob("examples/*.toml")) + sorted(ROOT.glob("tests/faults/halma-*.toml"))
SLOW = pytest.mark.slow
TINY = ("pong-hau-ki",)
QUICK = ("mini-hex", "draughts", "mancala", "reversi", "four-in-a-row", "peg-solitaire", "halma", "nim")
QUICK += ("dots-and-boxes", "surakarta", "nine-mens-morris", *(one for one in OWN if "small" in one.stem))


@cache
def sheet(game):
    return boardpress.make_puzzles(game, task="mixed", lang="de")


def printed(printout):
    return [*printout.facts["puzzles"], *filter(None, [printout.facts["example"]])]


def rows_of(puzzle):
    return puzzle["position"].split()[0].split("/")


@pytest.mark.parametrize(
    "id",
    [id if id in QUICK else pytest.param(id, marks=SLOW) for id in (*IDS, *OWN) if id not in TINY],
    ids=lambda id: Path(id).stem,
)
def test_every_game_has_a_sheet_of_proven_puzzles(id):
    puzzles = sheet(id).facts["puzzles"]
    assert len(puzzles) == 6 or (id in OWN and sheet(id).notices())
    for puzzle in printed(sheet(id)):
        for check in (confirm, confirm_way, confirm_reason):
            check(boardpress.load(id), puzzle)
    for key in ("difficulty", "stars"):
        assert [p[key] for p in puzzles] == sorted(p[key] for p in puzzles)
    assert puzzles[0]["stars"] == 1
    for page in pages(sheet(id)):
        assert_clean(page)


@pytest.mark.parametrize("id", TINY)
def test_a_tiny_game_gives_the_few_puzzles_that_it_has_and_says_so(id):
    printout = boardpress.make_puzzles(id, lang="en")
    assert 1 < len(printout.facts["puzzles"]) < 6  # also with the one idea that it has
    assert "few positions" in printout.notices()[0]
    for puzzle in printed(printout):
        confirm(boardpress.load(id), puzzle)


@pytest.mark.parametrize("depth", [1, 2, pytest.param(3, marks=SLOW)])
@pytest.mark.parametrize("id", ["lahti", "mancala", pytest.param("half-hex-mini", marks=SLOW)])
def test_wins_at_each_depth(id, depth):
    for puzzle in printed(boardpress.make_puzzles(id, task="win", depth=depth, count=1)):
        assert (puzzle["task"], puzzle["depth"]) == ("win", depth)
        for check in (confirm, confirm_way, confirm_reason):
            check(boardpress.load(id), puzzle)


def test_the_check_notices_a_wrong_answer():
    game, puzzle = boardpress.load("mancala"), sheet("mancala").facts["puzzles"][0]
    names = map(game.notation, game.moves(game.parse(puzzle["position"])))
    with pytest.raises(AssertionError):
        confirm(game, puzzle | {"solution": [next(name for name in names if name != puzzle["solution"][0])]})


def test_extra_sowings_are_part_of_the_move_and_stores_are_named_in_the_language():
    assert any(len(puzzle["solution"]) > 1 for puzzle in sheet("mancala").facts["puzzles"])
    words = text(pages(sheet("mancala"))[0])
    assert words.count("Nord") == 6
    assert "S1" not in words


def test_the_defender_in_a_key_blocks_one_threat():
    game = boardpress.load("mini-hex")
    longer = [puzzle for puzzle in printed(sheet("mini-hex")) if puzzle["depth"] == 2]
    assert longer
    for puzzle in longer:
        rows, side = game.format(replayed(game, puzzle, 1)).split()
        assert puzzle["solution"][1] in right_moves(game, f"{rows} {'WB'[side == 'W']}", "win")


def test_where_pieces_are_only_added_a_puzzle_shows_few():
    for id, most in (("mini-hex", 20), ("five-in-a-row", 14), ("capture-go", 20)):
        for puzzle in printed(sheet(id)):
            assert sum(cell.isalpha() for cell in "".join(rows_of(puzzle))) <= most


def test_a_way_is_found_only_where_play_has_one():
    game, empty = boardpress.load("four-in-a-row"), "......./" * 4
    assert game.format(game.start).endswith("W")
    stacked, upside_down = (game.parse(f"{empty}{a}....../{b}...... W") for a, b in ("BW", "WB"))
    assert len(way_to(game.rules, stacked, Budget(0))) == 2
    assert way_to(game.rules, upside_down, Budget(0)) is None


def images(puzzle):
    cells = [(x, y, c) for y, row in enumerate(rows_of(puzzle)) for x, c in enumerate(row) if c.isalpha()]
    for _ in range(4):
        cells = [(-y, x, c) for x, y, c in cells]
        for side, colours in ((side, colours) for side in (1, -1) for colours in ("WBwb", "BWbw")):
            left, top = min(side * x for x, _, _ in cells), min(y for _, y, _ in cells)
            yield frozenset((side * x - left, y - top, colours["WBwb".index(c)]) for x, y, c in cells)


@pytest.mark.parametrize(("id", "count"), [("peg-solitaire", 6), ("draughts", 6), ("noughts-and-crosses", 9)])
def test_no_position_comes_twice_even_shifted_turned_or_with_colours_swapped(id, count):
    puzzles, seen = (
        printed(sheet(id) if count == 6 else boardpress.make_puzzles(id, task="mixed", count=count)),
        set(),
    )
    assert len(puzzles) > count
    for puzzle in puzzles:
        assert not seen & set(images(puzzle))
        seen |= set(images(puzzle))


@pytest.mark.parametrize("id", ["draughts", "mini-hex", "four-in-a-row", "peg-solitaire"])
def test_a_sheet_mixes_tasks_and_stars(id):
    puzzles = sheet(id).facts["puzzles"]
    assert len({(puzzle["task"], puzzle["depth"]) for puzzle in puzzles}) >= 3
    assert len({puzzle["stars"] for puzzle in puzzles}) >= 2


def test_a_stopped_threat_does_not_just_put_off_the_loss():
    game = boardpress.load("four-in-a-row")
    for puzzle in printed(boardpress.make_puzzles(game, task="defend", count=2)):
        confirm(game, puzzle)
        assert not wins(game, replayed(game, puzzle), "B", 2)


@pytest.mark.parametrize(("id", "stars"), [("mancala", 1), ("mancala", 3), ("half-hex-mini", 2)])
def test_stars_can_be_wished(cli, id, stars):
    made = cli(
        "puzzles", id, "--task", "mixed", "--stars", stars, "--count", 3, "-o", "a.pdf", "--json"
    ).value
    assert [puzzle["stars"] for puzzle in made["puzzles"]] == [stars] * 3


def test_stars_that_a_game_lacks_are_refused():
    with pytest.raises(boardpress.InputError, match="of 3 stars"):
        boardpress.make_puzzles("pong-hau-ki", task="win", depth=1, stars=3)


def test_long_boards_stand_one_below_the_other():
    page = pages(boardpress.make_puzzles("mancala", count=4, lang="de"))[0]
    stores = [line for line in lines(page) if "Nord" in line.text]
    assert len(stores) == 4 and len({round(line.box[0]) for line in stores}) == 1


def test_arrows_show_which_way_men_move():
    assert sheet("draughts").svg().count(b"forward") == 12
    assert b"forward" not in sheet("reversi").svg()


def test_a_seed_reproduces_a_sheet_and_another_gives_another():
    first, again, other = (boardpress.make_puzzles("surakarta", seed=seed) for seed in (3, 3, 4))
    assert first.pdf() == again.pdf()
    assert not {p["position"] for p in printed(first)} & {p["position"] for p in printed(other)}


def test_answers_can_be_left_out(cli):
    assert cli("puzzles", "nim", "--no-answers", "--lang", "en", "-o", "a.pdf", "--json").value["pages"] == 1
    words = text(*pages(Path("a.pdf")))
    assert (words.count("Example:"), words.count("Answers")) == (1, 0)


def test_large_print_has_larger_type_and_fewer_puzzles_to_a_page():
    large = pages(boardpress.make_puzzles("surakarta", large_print=True))
    assert len(large) >= 3 * len(pages(sheet("surakarta")))
    for page in large:
        assert_clean(page)
        assert min(line.size for line in lines(page)) == 16


def test_too_few_puzzles_are_reported_and_never_padded(monkeypatch):
    monkeypatch.setattr("boardpress.puzzles.finder.WORK_PER_PUZZLE", 0)
    monkeypatch.setattr("boardpress.puzzles.finder.WORK", 50_000)
    printout = boardpress.make_puzzles("reversi", count=200, lang="en")
    assert f"only {len(printout.facts['puzzles'])} of 200" in printout.notices()[0]
    with pytest.raises(boardpress.InputError, match="found no"):
        boardpress.make_puzzles("halma-16", task="win", depth=3)


def test_a_game_with_dear_positions_is_searched_less():
    cheap, dear = (most_work(boardpress.load(id), 6) for id in ("mancala", "capture-go"))
    assert cheap == 4_900_000 and cheap / 3 < dear < cheap / 2


def test_an_interrupted_search_writes_nothing(tmp_path):
    def interrupt(done, total):
        assert done < total == 6
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        boardpress.make_puzzles(ROOT / "examples/small-draughts.toml", tmp_path / "a.pdf", progress=interrupt)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("id", ["mini-hex", "draughts", "lines-of-action", "gomullo"])
def test_the_default_task_is_mixed(id):
    usual, mixed = (boardpress.make_puzzles(id, count=3, task=task).facts for task in (None, "mixed"))
    assert usual == mixed


def numbered_moves(page):
    """Each number or mark on a worksheet's example, and whether it stands on a dark ground."""
    top = next(line.box[3] for line in lines(page) if line.text.startswith("Example"))
    bottom = max(line.box[3] for line in lines(page) if line.text.startswith(("Win in", "Stop the")))
    marks = (line for line in lines(page) if line.text in [*"12345", "!"])
    marks = sorted(marks, key=lambda mark: mark.box[1])  # a card's number stands lower, and gives way
    return {mark.text: is_on_dark(page, mark) for mark in marks if bottom + 2 < mark.box[1] < top + 12}


@pytest.mark.parametrize("mono", [False, True])
@pytest.mark.parametrize("id", ["mini-hex", "snake"])
def test_a_numbered_move_has_the_colour_of_its_piece(id, mono):
    game, made = boardpress.load(id), boardpress.make_puzzles(id, task="win", depth=2, lang="en", mono=mono)
    example = made.facts["example"]
    position, dark = game.parse(example["position"]), {}
    for number, name in enumerate(example["solution"], 1):
        move = game.parse_move(position, name)
        position = game.play(position, move)
        dark[str(number)] = game.rules.occupants(position)[move.path[-1]] == "B"
    assert set(dark.values()) == {True, False}
    assert numbered_moves(pages(made)[0]) == dark


def test_a_threat_and_its_answer_have_the_colours_of_their_sides():
    made = boardpress.make_puzzles("five-in-a-row", task="defend", lang="en")
    dark = boardpress.load("five-in-a-row").parse(made.facts["example"]["position"]).turn == 1
    assert numbered_moves(pages(made)[0]) == {"1": dark, "!": not dark}
