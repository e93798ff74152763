"""The laser's preview, read back from its PDF and held against the files for the cutter."""

import io
import re
import zipfile
from functools import cache
from xml.etree import ElementTree

import numpy as np
import pytest
import shapely

from boardpress.api.laser import make_laser
from boardpress.laser import joints
from boardpress.laser.assembly import steps
from boardpress.laser.sheets import FRAME
from boardpress.scene import Group
from boardpress.web.app import create_app
from reading import LANGS, grey, lines, pages, size, text
from test_laser import GREEN, read_svg
from test_pages import Placed, faults, placed

JOBS = {
    "box": ("draughts", {"box": True, "counters": True, "kerf": 0.15}),
    "panels": ("star-halma-6", {"holes": True, "bed": "k40", "kerf": 0.2}),
    "pits": ("mancala", {"holes": True, "bed": "k40"}),
    "long row": ("mancala", {"holes": True}),
    "small bed": ("lahti", {"box": True, "piece": 30, "bed": "135x125"}),
    "class set": ("reversi", {"counters": True, "tabs": True, "copies": 14, "bed": "k40", "fit": True}),
    "one sheet for a class": ("reversi", {"counters": True, "tabs": True, "copies": 50}),
    "rules": ("nim", {"rules": True, "counters": True, "program": "glowforge"}),
    "two sheets": ("half-hex", {"rules": True, "counters": True, "bed": "a3"}),
    "blank": ("hex", {}),
    "kerf test": ("kerf-test", {"kerfs": "0.1,0.15,0.2"}),
}
JOIN = "Press the panels {} together like a jigsaw, and glue them."
TWICE = " You need 2 of these."
STEPS = {
    "box": [
        "Glue each plain counter back to back with a crowned one of its side.",
        "Glue the plate B under the board, 5.4 mm from each edge.",
        "Glue the four walls (D, E, F) round the floor C, with the engraving up or outwards.",
        "Put the pieces in, and lay the board on top as the lid.",
    ],
    "panels": [JOIN.format("A1, A2")],
    "pits": [
        JOIN.format("A1, A2"),
        JOIN.format("B1, B2") + TWICE,
        JOIN.format("C1, C2") + TWICE,
        JOIN.format("D1, D2"),
        "Glue the layers hole over hole, from the top down: A, B, C, B, C.",
        "Glue the base D underneath, with its engraving up.",
    ],
    "long row": [
        "Glue the layers hole over hole, from the top down: A, B, B, B.",
        "Glue the base C underneath, with its engraving up.",
    ],
    "class set": ["Twist each small part out of its two tabs, and sand the stubs."],
    "rules": [],
    "blank": [],
    "kerf test": [],
}


@cache
def job(name, lang="en"):
    subject, options = JOBS[name]
    return make_laser(subject, lang=lang, hole_colour=GREEN, **options)


@cache
def words(name):
    return text(*pages(job(name).preview()))


def figures(printout):
    """The alt text, the page and the box of each picture."""
    for number, scene in enumerate(printout._document.pages):
        for item, place in placed(scene.items):
            if isinstance(item, Group) and item.tag and item.tag.kind == "Figure":
                yield item.tag.alt, number, Placed(None, (*place, item)).on_page(item.room)


@pytest.mark.parametrize(("name", "lang"), [(name, LANGS[n % len(LANGS)]) for n, name in enumerate(JOBS)])
def test_every_page_is_sound_and_fits_an_office_printer(name, lang):
    preview = job(name, lang).preview()
    assert {size(page) for page in pages(preview)} == {(210, 297)}
    assert list(faults(preview)) == []


@pytest.mark.parametrize(
    ("lang", "heading"), [("hu", "Összeállítás"), ("de", "Zusammenbau"), ("en", "Assembly")]
)
def test_it_is_in_the_jobs_language(lang, heading):
    assert heading in text(*pages(make_laser("lahti", base=True, lang=lang).preview()))


@pytest.mark.parametrize("name", STEPS)
def test_a_job_has_its_own_steps_and_no_others(name):
    wanted = list(enumerate(STEPS[name], 1))
    pictured = [alt for alt, _, _ in figures(job(name).preview()) if "for step" in alt]
    assert pictured == [f"The parts for step {n}. {sentence}" for n, sentence in wanted]
    assert all(f"{n} {sentence}" in words(name) for n, sentence in wanted)
    assert ("Assembly" in words(name)) == bool(wanted)


def test_panels_without_knobs_are_not_called_a_jigsaw(monkeypatch):
    monkeypatch.setattr(joints, "RADII", ())
    made = make_laser("reversi", bed="150x150", lang="en")
    assert any("no room for joints" in notice for notice in made.notices())
    said = text(*pages(made.preview()))
    assert "they need a backing" in said and "jigsaw" not in said


def test_the_finished_set_has_its_measures():
    facts, said = job("box").facts, words("box")
    assert "{:g} mm {:g} mm".format(*facts["finished_mm"]) in said
    assert "Box without its lid: {:g} × {:g} × {:g} mm".format(*facts["box_mm"]) in said
    assert said.count("12 ×") == 2 and "a kerf of 0.15 mm" in said
    (depth,) = re.findall(r"are then (\d+) mm deep", " ".join(job("pits").notices()))
    assert f"wide and {depth} mm deep" in words("pits") and "go right through" in words("panels")


def table(name):
    """For each file, what its row says: its width and height, and then an amount for each operation."""
    found = []
    rows = re.findall(
        r"(\d+)(?:–(\d+), each)? ([\d.]+) × ([\d.]+) mm((?: –| [\d.]+ (?:mm|cm²))+)", words(name)
    )
    for first, last, *sides, amounts in rows:
        assert int(first) == len(found) + 1
        numbers = [*sides, *re.findall(r"[\d.]+", amounts.replace("–", "0"))]
        found += [list(map(float, numbers))] * (int(last or first) - int(first) + 1)
    return np.array(found)


@pytest.mark.parametrize("name", ["panels", "pits", "class set", "rules", "kerf test"])
def test_the_table_agrees_with_every_file(name):
    drawings = list(
        map(cache(read_svg), (re.sub(rb"<metadata>.*</metadata>", b"", f) for f in job(name).svgs()))
    )
    work = np.array([[d.ink.area / 100, *map(d.length, ("score", "holes", "outline"))] for d in drawings])
    work, said = work[:, work.any(axis=0)], table(name)
    assert said[:, :2] == pytest.approx(np.array([drawing.size for drawing in drawings]), abs=0.02)
    assert said[:, 2] == pytest.approx(work[:, 0], abs=0.1)
    assert said[:, 3:] == pytest.approx(work[:, 1:], abs=0.7)
    if len(drawings) > 1:
        total = re.search(r"All sheets((?: [\d.]+ (?:mm|cm²))+)", words(name))[1]
        assert list(map(float, total.split()[::2])) == pytest.approx(work.sum(axis=0), rel=1e-3, abs=0.6)


@pytest.mark.parametrize("name", ["pits", "small bed"])
def test_each_picture_of_a_sheet_has_wood_where_its_file_has(name):
    preview = job(name).preview()
    shown = [figure for figure in figures(preview) if figure[0].startswith("Sheet")]
    greys = [grey(page) for page in pages(preview)]
    for n, ((alt, page, box), data) in enumerate(zip(shown, job(name).svgs(), strict=True), 1):
        assert alt.startswith(f"Sheet {n},") and f"Sheet {n}" in [
            one.text for one in lines(pages(preview)[page])
        ]
        drawing = read_svg(re.sub(rb'<g id="engrave">.*?</g>', b"", data, flags=re.DOTALL))
        wood = shapely.union_all(drawing.shapes("outline")) - shapely.union_all(drawing.shapes("holes"))
        xs, ys = np.meshgrid(*(np.linspace(0, side, 40) for side in drawing.size))
        scale = (box.width - 2 * FRAME) / drawing.size[0]
        at = (
            np.round(4 * (edge + FRAME + scale * v)).astype(int)
            for edge, v in ((box.top, ys), (box.left, xs))
        )
        is_clear = ~shapely.dwithin(wood.boundary, shapely.points(xs, ys), 0.7 / scale)
        agrees = (greys[page][tuple(at)] < 250) == shapely.contains_xy(wood, xs, ys)
        assert agrees[is_clear].mean() > 0.98  # a label may cover a little


@pytest.mark.parametrize("name", ["pits", "long row", "small bed", "box"])
def test_every_plate_is_lettered_on_its_sheet(name):
    made, found = job(name), []
    printed = pages(made.preview())
    for alt, page, box in figures(made.preview()):
        if alt.startswith("Sheet"):
            found += [one.text for one in lines(printed[page]) if box.holds((one.box[0], 297 - one.box[1]))]
    kit = made._job.kit
    assert sorted(found) == sorted(kit.labels[panel] for plate in kit.plates for panel in plate.panels)


def test_panels_are_drawn_apart():
    (first, *_) = steps(job("small bed")._job.kit)
    bodies = [coat.figures[0] for coat in first.picture.coats if coat.style.fill and coat.style.stroke]
    assert len(shapely.union_all(bodies).geoms) == job("small bed").facts["panels"] == 4


def test_a_class_set_takes_few_pages_and_holds_each_part_once():
    few, many = (make_laser("draughts", box=True, counters=True, copies=n, bed="k40") for n in (2, 15))
    assert many.facts["pages"] > 40 and many.preview().pages <= 3
    assert len(many.preview().pdf()) < min(1.5 * len(few.preview().pdf()), 600_000)


def test_a_preview_is_one_file_with_all_pages_in_either_format(tmp_path):
    made = make_laser("mancala", holes=True, bed="k40", lang="en")
    for name in ("look.svg", "look.pdf"):
        made.save(None, tmp_path / name)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["look.pdf", "look.svg"]
    count, picture = len(pages(tmp_path / "look.pdf")), ElementTree.parse(tmp_path / "look.svg").getroot()
    assert count > 1 and picture.get("height") == f"{297 * count}mm"
    assert {"The finished set", "Sheet 9", "All sheets"} <= set(picture.itertext())


def test_the_web_page_shows_the_pages_that_its_archive_holds():
    client, query = create_app().test_client(), "?holes=1&bed=k40&lang=en"
    with zipfile.ZipFile(io.BytesIO(client.get(f"/game/mancala/laser.zip{query}").data)) as archive:
        count = len(pages(archive.read("mancala-laser.pdf")))
    shown = re.findall(r'alt="Page (\d+)"', client.get(f"/game/mancala/laser{query}").text)
    assert count > 1 and shown == [str(n + 1) for n in range(count)]
