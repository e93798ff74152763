"""The inventors' project, read back from its PDF and typed into the editor."""

import re
from itertools import pairwise

import pytest

import boardpress
from boardpress import InputError, make_invention
from boardpress.documents.invent import chapters, played_example
from boardpress.families import family_of_parts
from boardpress.games.loader import load_text
from boardpress.geometry.symbols import FIGURES
from boardpress.plans.invention import InventionPlan
from boardpress.rules.ticks import DRAWN, Example
from boardpress.text.rules import RuleText
from boardpress.web.editor.edits import begun, edited
from boardpress.web.editor.fields import rule_fields
from boardpress.web.editor.parsing import parse_file
from reading import LANGS, grey, lines, pages, ruler_length, runs, size, text

TICKS = family_of_parts().ticks


def typed(*edits, lang="en"):
    file = begun("", lang)
    for edit in edits:
        file = edited(file, edit, lang).text
    return file


def fields(file, lang="en"):
    parsed = parse_file(file)
    return [field for group in rule_fields(parsed, parsed.game, lang).values() for field in group]


def cell_sizes(page):
    """From line to line across the middle of the board, in millimetres."""
    picture = grey(page, 10) < 128
    rows = [runs(row) for row in picture[len(picture) * 2 // 5 : len(picture) * 3 // 5 : 25]]
    edges = sorted(rows, key=len)[len(rows) // 2]
    return [(b - a) / 10 for a, b in pairwise(edges)]


@pytest.mark.parametrize("lang", LANGS)
@pytest.mark.parametrize("age", [7, 8, 10])
def test_the_printed_sheet_has_the_editors_captions_in_its_order(age, lang):
    shown = fields(typed(["set", "rules.place", "anywhere"], ["set", "rules.jump", "all"]), lang)
    keys = {f"rules.{tick.part}" for tick in TICKS if tick.age <= age and "dark." not in tick.part}
    captions = [field.caption for field in shown if field.key in {*keys, "first"}]
    assert len(captions) == len(keys) + 1
    sheet = text(*pages(make_invention(age=age, lang=lang))[2:-1])
    assert re.search(".*".join(map(re.escape, captions)), sheet)


@pytest.mark.parametrize("lang", LANGS)
def test_every_tick_is_a_value_that_the_editor_offers_by_that_name(lang):
    shown = fields(typed(["set", "rules.place", "anywhere"], ["set", "rules.jump", "all"]), lang)
    offered = {field.key: field.values for field in shown}
    names = [
        one.name for chapter in chapters(99, lang).values() for field in chapter for one in field.options
    ]
    for tick, name in zip(TICKS, names, strict=True):
        if tick.value != DRAWN:
            assert name.startswith(offered[f"rules.{tick.part}"][str(tick.value).lower()])


def test_a_ticked_sheet_is_typed_in_from_top_to_bottom():
    board = [["resize", "across", "4x5"], ["resize", "down", "4x4"], ["goal", "rules.win_reach", "d4"]]
    pieces = [["place", "W", "a1"], ["place", "W", "b1"], ["place", "B", "b4"], ["place", "B", "c4"]]
    file = typed(*board, *pieces)
    ticked = {"step": "all", "jump": "straight", "chains": "may", "must_capture": "true", "win_leaving": "0"}
    for key, value in (ticked | {"light.animal": "mouse", "dark.animal": "cat"}).items():
        assert value in next(field.values for field in fields(file) if field.key == f"rules.{key}")
        file = edited(file, ["set", f"rules.{key}", value], "en").text
    assert "The mice begin." in text(*pages(boardpress.make_sheet(load_text(file), lang="en")))


@pytest.mark.parametrize(
    "tick", [tick for tick in TICKS if isinstance(tick.picture, Example)], ids=lambda t: f"{t.part}-{t.value}"
)
def test_a_picture_shows_moves_that_do_what_its_part_says(tick):
    rules, moves = played_example(tick.picture)
    assert moves
    if tick.chapter == "win":
        assert all(rules.outcome(rules.play(rules.start, move)).winner == "W" for move in moves)
        without = rules.variant(**{tick.part: "none", "stuck": "draw"})
        after = without.outcome(without.play(without.start, moves[0]))
        assert not (after and after.winner)
    else:
        assert {bool(move.taken) for move in moves} == {tick.chapter == "capture"}


def test_no_two_values_of_a_part_have_the_same_picture():
    examples = [tick for tick in TICKS if isinstance(tick.picture, Example) and tick.chapter != "win"]
    assert len(
        {(tick.part, tick.picture.start, *played_example(tick.picture)[1]) for tick in examples}
    ) == len(examples)


def test_the_file_has_each_groups_pages_and_the_plan_counts_them():
    made = make_invention(pupils=28, piece="cap", mono=True, lang="en", title="2.b")
    plan, *others = map(text, pages(made))
    assert [re.search(r"Group (\d)", page)[1] for page in others] == [n for n in "1234567" for _ in range(3)]
    for words in ("2.b", "22 sheets", "7 groups of 4", "56 light", "56 dark", "up to 31 mm", "Explaining"):
        assert words in plan


def test_two_sided_printing_keeps_a_groups_sheets_apart():
    made = make_invention(pupils=8, duplex=True, lang="en")
    assert [bool(text(page)) for page in pages(made)] == [True, False] * 7
    assert "two-sided, at 100%: 7 sheets" in text(pages(made)[0])


@pytest.mark.parametrize("pupils", [*range(2, 40), 1000])
def test_everybody_is_in_a_group_of_about_four(pupils):
    groups = InventionPlan(pupils, 7, 45, 4).groups
    assert sum(groups) == pupils
    assert min(pupils, 3) <= groups[-1] <= groups[0] <= min(5, groups[-1] + 1)


def test_a_single_group_is_not_sent_to_another():
    assert [
        "next table" in text(pages(make_invention(pupils=pupils, lang="en"))[0]) for pupils in (5, 6)
    ] == [False, True]


@pytest.mark.parametrize("minutes", [20, 45, 91, 240])
def test_the_printed_timetable_fills_the_time(minutes):
    plan = pages(make_invention(minutes=minutes, lang="en"))[0]
    spans = [found for line in lines(plan) if (found := re.fullmatch(r"(\d+)–(\d+)", line.text))]
    starts, ends = ([int(span[n]) for span in spans] for n in (1, 2))
    assert [*starts, minutes] == [0, *ends]
    assert all(start < end for start, end in zip(starts, ends))


def test_older_children_get_more():
    made = [make_invention(age=age, lang="en") for age in (5, 8, 10)]
    assert [len(cell_sizes(pages(one)[1])) for one in made] == [4, 5, 6]
    sheets = [text(*pages(one)[2:-1]) for one in made]
    assert [("Slide" in sheet, "cannot move" in sheet) for sheet in sheets] == [(0, 0), (1, 0), (1, 1)]


@pytest.mark.parametrize(("piece", "pitch"), [("cap", 34.1), (16, 18)])
@pytest.mark.parametrize("large_print", [False, True])
def test_the_cells_are_made_for_the_piece(piece, pitch, large_print):
    made = make_invention(piece=piece, large_print=large_print)
    board = next(page for page in pages(made) if "100 mm" in text(page))
    assert cell_sizes(board) == pytest.approx([pitch] * 4, abs=0.3)
    assert ruler_length(board) == pytest.approx(100, abs=0.3)


def test_a_large_piece_gets_a_smaller_board_and_a_notice():
    made = make_invention(age=10, piece="cap")
    assert made.facts["side"] == 5
    assert "instead of the usual 6" in made.notices("en")[0]
    roomy = make_invention(age=10, piece="cap", paper="a3")
    assert (roomy.facts["side"], roomy.notices("en"), size(pages(roomy)[1])) == (6, [], (297, 420))


def test_too_large_a_piece_is_refused_with_one_that_fits():
    with pytest.raises(InputError) as caught:
        make_invention(piece=60)
    largest = int(re.search(r"(\d+) mm", caught.value.text("en"))[1])
    assert make_invention(piece=largest).facts["side"] == 4
    with pytest.raises(InputError):
        make_invention(piece=largest + 1)


@pytest.mark.parametrize(("bad", "cause"), [({"pupils": 1}, "at least 2"), ({"age": 4}, "--age 5")])
def test_what_cannot_work_is_refused(bad, cause):
    with pytest.raises(InputError, match=cause):
        make_invention(**bad)


def test_the_command_line(cli):
    assert cli("invent", "--pupils", 10, "--lang", "de", "--json").value["groups"] == [4, 3, 3]


@pytest.mark.parametrize("figure", FIGURES)
def test_every_figure_is_named_printed_and_engraved(figure):
    other = "hare" if figure == "cat" else "cat"
    game = load_text(f'base = "hexapawn"\n[rules]\nlight.animal = "{figure}"\ndark.animal = "{other}"')
    for lang in LANGS:
        name = game.rules.side(0).text(lang)
        assert name.lower() in RuleText(game, lang).start.lower()
        assert name in text(*pages(boardpress.make_sheet(game, lang=lang, counters=True)))
    assert boardpress.make_laser(game, counters=True).facts
