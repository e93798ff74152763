"""A laser job in the workshop: its program, its bed, and a set for a whole class."""

import io
import json
import math
import re
import zipfile
from collections import Counter
from pathlib import Path

import ezdxf
import pytest
import shapely
import svgelements

from boardpress import InputError, make_laser, options
from boardpress.api import laser as api
from boardpress.laser.programs import PROGRAMS
from boardpress.messages import Message
from boardpress.resources import languages
from boardpress.web.app import create_app
from test_laser import MM, advised, assert_both_formats, assert_cuttable, cut, drawn, read_svg, refusal

RED, BLUE, BLACK = "#ff0000", "#0000ff", "#000000"
SMALL = {"name": "square", "size": 3, "holes": True}


def by_colour(job):
    """The length of the lines of each colour, and the colours of the fills."""
    lines, fills = Counter(), set()
    for path in svgelements.SVG.parse(io.BytesIO(job.svgs()[0])).elements():
        if isinstance(path, svgelements.Shape) and path.fill.value is not None:
            fills.add(path.fill.hexrgb)
        elif isinstance(path, svgelements.Shape):
            lines[path.stroke.hexrgb] += path.length() * MM
    return lines, fills


def warnings(job):
    return [notice for notice in job.notices() if notice.startswith("Warning")]


@pytest.mark.parametrize(
    ("program", "cuts"),
    [
        ("k40-whisperer", lambda colour: colour == RED),
        ("meerk40t", lambda colour: colour == RED),
        ("lightburn", lambda colour: colour == RED),
        ("glowforge", lambda colour: True),
        ("boxes", lambda colour: colour in (BLACK, BLUE)),
    ],
)
def test_a_program_cuts_outlines_and_holes_and_nothing_else(program, cuts):
    job = make_laser(**SMALL, program=program)
    lines, fills = by_colour(job)
    wanted = make_laser(**SMALL).facts["cut_length_mm"]
    assert sum(length for colour, length in lines.items() if cuts(colour)) == pytest.approx(wanted, abs=1)
    assert program == "glowforge" or not any(map(cuts, fills))
    assert not warnings(job)
    for lang in languages():
        assert [line[:2] for line in job.notices(lang)] == ["1.", "2.", "3."]


def test_every_program_can_be_chosen():
    assert tuple(PROGRAMS) == options.PROGRAM.values


def test_for_glowforge_the_grid_is_engraved():
    plain, safe = drawn(**SMALL), drawn(**SMALL, program="glowforge")
    assert_cuttable(safe)
    assert not safe.runs("score")
    assert safe.ink.covers(shapely.MultiLineString(plain.runs("score")))


def test_k40_whisperer_cuts_no_score_of_a_dxf_whatever_its_colour():
    def cut_layers(**chosen):
        job = make_laser(**SMALL, score_colour="00ff00", **chosen)
        lines = ezdxf.read(io.StringIO(job.dxfs()[0].decode())).modelspace()
        layers = {line.dxf.layer for line in lines if line.dxf.color != 5 and "ENGRAVE" not in line.dxf.layer}
        return layers, len(warnings(job))

    assert cut_layers() == ({"SCORE", "HOLES", "OUTLINE"}, 1)
    assert cut_layers(program="k40-whisperer") == ({"HOLES", "OUTLINE"}, 0)


@pytest.mark.parametrize(
    ("chosen", "words"),
    [
        ({"score_colour": "ff0000", "cut_colour": "00ff00"}, "by: K40 Whisperer, MeerK40t"),
        ({"score_colour": "000000", "engrave_colour": "808080"}, "boxes.py"),
        ({"program": "boxes", "engrave_colour": "000000", "cut_colour": "101010"}, "by: boxes.py"),
        ({"program": "k40-whisperer", "hole_colour": "00ff00"}, "may not cut"),
    ],
)
def test_a_dangerous_colour_is_honoured_with_a_warning(chosen, words):
    job = make_laser(**SMALL, **chosen)
    (warning,) = warnings(job)
    assert words in warning
    lines, fills = by_colour(job)
    assert {f"#{value}" for name, value in chosen.items() if name != "program"} <= {*lines, *fills}


@pytest.mark.parametrize(
    ("name", "chosen"),
    [
        ("reversi", {"bed": "a4", "kerf": 0.2}),
        ("mancala", {"bed": "k40", "holes": True}),
        ("square", {"size": 3, "bed": "200x130", "hole": 25}),
    ],
)
def test_fit_takes_the_largest_piece_without_a_seam(name, chosen):
    job = make_laser(name, fit=True, **chosen)
    assert job.facts["panels"] == 1
    assert make_laser(name, piece=job.facts["piece_mm"] + 1, **chosen).facts["panels"] > 1


def test_a_smaller_piece_that_saves_a_seam_is_named():
    def job(piece, bed):
        return make_laser("square", size=8, piece=piece, bed=bed)

    for piece, bed in ((24, "k40"), (38, "k40")):
        split = job(piece, bed)
        smaller = int(advised("--piece", " ".join(split.notices())))
        assert job(smaller, bed).facts["panels"] < job(smaller + 1, bed).facts["panels"]
    assert "--piece" not in " ".join(job(31, "k40").notices())


def test_beds_margins_and_inches():
    def room(**chosen):
        svg = make_laser("kerf-test", **chosen).svgs()[0].decode()
        return json.loads(re.search("<metadata>(.*)</metadata>", svg)[1])["bed"]

    assert room(bed="A4") == [287, 200] and room(bed="a3", margin="1/2in") == [394.6, 271.6]
    assert room(bed="k40", margin=0) == [325, 220] and room(bed="xtool") == [488, 309]
    assert room(bed="20x12in") == room(bed='20" × 12"') == [508, 304.8]
    assert options.THICKNESS("1/8 in") == options.THICKNESS("0,125in") == 3.175
    with pytest.raises(InputError):
        options.THICKNESS("1/8")


def test_a_class_set_has_every_part_and_spares_on_fewer_sheets():
    chosen = {"counters": True, "bed": "a4", "kerf": 0.2}
    one, job = cut("pong-hau-ki", **chosen), cut("pong-hau-ki", copies=5, **chosen)
    sheets = list(map(read_svg, job.svgs()))
    assert_cuttable(sheets[-1])
    assert len(sheets) < 5 and all(s.size[0] <= 287.01 and s.size[1] <= 200.01 for s in sheets)

    def kinds(drawings):
        inks = ((d.ink, d.shapes("outline")) for d in drawings)
        faces = ((shape, ink & shape) for ink, shapes in inks for shape in shapes)
        return Counter((round(shape.area, -1), round(ink.area, -1)) for shape, ink in faces)

    single, whole = kinds(map(read_svg, one.svgs())), kinds(sheets)
    assert whole == {kind: 5 * n + (kind != max(single)) for kind, n in single.items()}
    assert (job.facts["counters"], job.facts["spare_counters"]) == (22, 2)


def test_copies_of_a_split_board_have_every_panel():
    def areas(**chosen):
        sheets = map(read_svg, make_laser("square", size=5, bed="140x100", **chosen).svgs())
        return sorted(shape.area for sheet in sheets for shape in sheet.shapes("outline"))

    assert areas(copies=3) == pytest.approx(sorted(3 * areas()), abs=0.5)


@pytest.mark.parametrize("name", ["pong-hau-ki", "nim"])
def test_tabs_hold_each_counter_by_two_bridges(name):
    job = cut(name, counters=True, tabs=True, kerf=0.2)
    (drawing,) = map(read_svg, job.svgs())
    _, *slots = drawing.shapes("outline")
    assert len(slots) == 2 * job.facts["counters"]
    rings = [slot.exterior for slot in slots]
    assert all(ring.is_simple for ring in rings)
    assert list(shapely.total_bounds(drawing.shapes("outline"))) == pytest.approx(
        [0, 0, *drawing.size], abs=0.2
    )
    free = drawn(name, counters=True).shapes("outline")[1]
    for one, other in zip(slots[::2], slots[1::2]):
        burnt = shapely.union_all([one.buffer(0.1), other.buffer(0.1)])
        assert 1 <= shapely.distance(*burnt.geoms) < 1.1
        inside = burnt.convex_hull.difference(burnt).buffer(-0.6).buffer(0.6)
        assert inside.area == pytest.approx(free.area, rel=0.02)


def test_a_name_is_engraved_with_the_games():
    plain, named = (len(drawn("lahti", title=title).shapes("engrave")) for title in ("", "Anna"))
    assert named == plain + len("·Anna")


def test_a_kerf_series_has_a_pair_for_each_value():
    (drawing,) = assert_both_formats(cut("kerf-test", kerfs="0,1 0,3; 0,2 0 0,25"))
    windows, keys = drawing.shapes("holes"), sorted(drawing.shapes("outline")[1:], key=shapely.area)
    for kerf, window, key in zip((0, 0.1, 0.2, 0.25, 0.3), windows, keys, strict=True):
        assert math.sqrt(window.area) + kerf == pytest.approx(20, abs=0.01)
        assert math.sqrt(key.area) - kerf == pytest.approx(20, abs=0.01)
    assert drawing.length("score") == pytest.approx(100, abs=0.01)
    assert options.KERFS("0.1,0.2") == options.KERFS([0.2, 0.1]) == options.KERFS("0,1, 0,2") == (0.1, 0.2)


@pytest.mark.parametrize(
    ("name", "chosen", "words"),
    [
        ("lahti", {"fit": True}, "Add --bed"),
        ("lahti", {"fit": True, "bed": "k40", "piece": 20}, "Leave one"),
        ("lahti", {"program": "lightbrun"}, "lightburn"),
        ("lahti", {"copies": 0}, "--copies"),
        ("lahti", {"title": "猫"}, "no character"),
        ("lahti", {"kerfs": "0.1 0.2"}, "kerf test"),
        ("lahti", {"bed": "a4", "margin": "11cm"}, "--margin"),
        ("lahti", {"bed": "100x100", "margin": 50}, "leaves nothing"),
        ("kerf-test", {"kerfs": "0.1 0.2", "kerf": 0.1}, "Leave one"),
        ("kerf-test", {"kerfs": "0.1"}, "2 to 12"),
        ("kerf-test", {"copies": 2}, "does not apply"),
    ],
)
def test_bad_requests(tmp_path, name, chosen, words):
    assert words in refusal(name, tmp_path, **chosen)


@pytest.mark.parametrize("chosen", [{"fit": True}, {"counters": True, "tabs": True, "copies": 2}])
def test_the_bed_that_a_refusal_names_works_with_the_same_margin(tmp_path, chosen):
    text = refusal("pong-hau-ki", tmp_path, bed="41x41", margin=10, **chosen)
    assert "41 × 41" in text
    make_laser("pong-hau-ki", bed=advised("--bed", text), margin=10, **chosen)


@pytest.mark.parametrize("extension", ["svg", "dxf"])
def test_panels_of_an_earlier_job_are_set_aside(tmp_path, extension):
    def write(name, **chosen):
        return make_laser("square", tmp_path / f"{name}.{extension}", size=4, **chosen)

    def names():
        return {path.name.replace(f".{extension}", "") for path in tmp_path.iterdir()}

    write("a-7")  # a whole board, which only looks like a panel
    write("a", bed="130x130", copies=3)
    third = (tmp_path / f"a-3.{extension}").read_bytes()
    assert f"a-3.{extension}.old" in " ".join(write("a", bed="130x130", copies=2).notices())
    assert names() == {"a-1", "a-2", "a-3.old", "a-7"}
    assert (tmp_path / f"a-3.{extension}.old").read_bytes() == third
    write("a")
    assert names() == {"a", "a-1.old", "a-2.old", "a-3.old", "a-7"}


def test_a_failure_leaves_the_earlier_job_whole(tmp_path, monkeypatch):
    def full_disk(files):
        raise InputError(Message("files.unwritable", file="a", cause="No space left"))

    make_laser("square", tmp_path / "a.svg", size=4, bed="130x130", copies=3)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    monkeypatch.setattr(api, "write_all", full_disk)
    with pytest.raises(InputError):
        make_laser("square", tmp_path / "a.svg", size=4, bed="130x130", copies=2)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_the_web_pages_zip_is_what_the_command_writes(cli):
    flags = "--for boxes --fit --bed 6x5in --margin 2 --copies 2 --counters --tabs --title Anna --lang en"
    said = cli("laser", "pong-hau-ki", *flags.split(), "-o", "pong-hau-ki-laser.svg").stdout
    query = "program=boxes&fit=1&bed=6x5in&margin=2&copies=2&counters=1&tabs=1&title=Anna&lang=en"
    data = create_app().test_client().get(f"/game/pong-hau-ki/laser.zip?{query}").data
    written = {path.name: path.read_bytes() for path in Path().glob("*.svg")}
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        assert {name: archive.read(name) for name in archive.namelist() if name.endswith(".svg")} == written
        assert (
            said.replace("--kerf", "“Kerf”").splitlines()[-3:]
            == archive.read("pong-hau-ki-laser.txt").decode().splitlines()[-3:]
        )


def test_a_preview_holds_the_paths_of_a_part_once():
    few, many = (make_laser("lahti", copies=n, bed="a3").preview() for n in (2, 12))
    small, large = (sum(len(one.svg(page)) for page in range(one.pages)) for one in (few, many))
    assert large < 1.5 * small and len(many.pdf()) < 1.5 * len(few.pdf())
