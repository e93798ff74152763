"""Boxes, layers and marks, read back from the written files and put together."""

import math
import re
from functools import cache
from itertools import combinations, pairwise, product

import pytest
import shapely
from shapely import LineString, Point, Polygon, affinity

import boardpress
from boardpress.api.laser import make_laser
from boardpress.documents.plates import rule_plates
from boardpress.games.loader import catalogue_ids
from boardpress.laser.ink import inked
from boardpress.resources import languages
from boardpress.scene import BLACK, WHITE, Box, Circle, Group, Scene, Style, line, walk
from boardpress.text.rules import RuleText
from test_laser import advised, assert_cuttable, cut, drawn, read_svg, refusal

ENGRAVING = re.compile(rb'<g id="engrave">.*?</g>', re.DOTALL)


@cache
def cuts(job):
    """Each sheet without its engraving, which is slow to read."""
    return [read_svg(ENGRAVING.sub(b"", data)) for data in job.svgs()]


def bodies(job, kerf=0):
    """What falls out of the sheets: the beam takes half a kerf from both sides of its path."""
    found = []
    for drawing in cuts(job):
        holes = drawing.shapes("holes")
        for path in drawing.shapes("outline"):
            body = Polygon(path.exterior, [hole.exterior for hole in holes if path.contains(hole)])
            found.append(body.buffer(-kerf / 2, join_style="mitre") if kerf else body)
    return found


def at_origin(shape):
    return affinity.translate(shape, -shape.bounds[0], -shape.bounds[1])


def sides(shape):
    return at_origin(shape).bounds[2:]


def take(pile, *size):
    """The parts of that size, turned to lie that way."""
    turns = (at_origin(affinity.rotate(body, turn)) for body in pile for turn in (0, -90))
    return [body for body in turns if sides(body) == pytest.approx(size, abs=0.03)]


def faults(size, t, floor, front, back, left, right):
    """The volumes of overlap and of gaps, from level slices through the tray."""
    width, length, height = size
    shell = shapely.box(0, 0, width, length)
    ring = shell.difference(shapely.box(t, t, width - t, length - t))
    notches = shapely.box(-1, length / 2 - 12.1, width + 1, length / 2 + 12.1)
    ys = {round(height - y, 1) for wall in (front, left) for _, y in wall.exterior.coords}
    overlap = gap = 0
    for low, high in pairwise(sorted(ys | {0, t})):
        z = (low + high) / 2
        level = LineString([(-1, height - z), (max(size) + 1, height - z)])
        spans = [
            [part.bounds[::2] for part in shapely.get_parts(wall & level)]
            for wall in (front, back, left, right)
        ]
        solids = [
            shapely.union_all([shapely.box(a, length - t, b, length) for a, b in spans[0]]),
            shapely.union_all([shapely.box(width - b, 0, width - a, t) for a, b in spans[1]]),
            shapely.union_all([shapely.box(0, a, t, b) for a, b in spans[2]]),
            shapely.union_all([shapely.box(width - t, length - b, width, length - a) for a, b in spans[3]]),
            *([floor] if z < t else []),
        ]
        wanted = shell if z < t else ring
        missing = wanted.symmetric_difference(shapely.union_all(solids))
        missing = missing.difference(notches) if z > height - 7 else missing
        gap += missing.buffer(-0.02).area * (high - low)
        overlap += sum((a & b).buffer(-0.02).area for a, b in combinations(solids, 2)) * (high - low)
    return overlap, gap


@cache
def boxed(name, **options):
    return cut(name, box=True, lang="en", **options)


def tray_parts(job, kerf):
    pile, (width, length, height) = bodies(job, kerf), job.facts["box_mm"]
    (floor,), walls, ends = take(pile, width, length), take(pile, width, height), take(pile, length, height)
    return floor, *walls, *ends


SETS = [("lahti", 3, 0.2, 30), ("pong-hau-ki", 5.5, 0.5, 90)]


@pytest.mark.parametrize(("name", "t", "kerf", "piece"), SETS)
def test_the_tray_goes_together_without_overlap_or_gap(name, t, kerf, piece):
    job = boxed(name, thickness=t, kerf=kerf, piece=piece)
    assert_cuttable(*cuts(job))
    size = job.facts["box_mm"]
    assert faults(size, t, *tray_parts(job, kerf)) == (0, 0)
    # The check can fail: the same parts in other material, or a wall that is half a millimetre out.
    assert faults(size, t + 0.4, *tray_parts(job, kerf))[0] > 1
    floor, front, *others = tray_parts(job, kerf)
    assert min(faults(size, t, floor, affinity.translate(front, 0.5), *others)) > 1


@pytest.mark.parametrize(("name", "t", "kerf", "piece"), SETS)
def test_the_lid_is_located_and_can_be_lifted(name, t, kerf, piece):
    job = boxed(name, thickness=t, kerf=kerf, piece=piece)
    (width, length, _), pile = job.facts["box_mm"], bodies(job, kerf)
    (lid,) = take(pile, *job.facts["finished_mm"])
    assert lid.contains(affinity.translate(shapely.box(0, 0, width, length), 2, 2))
    assert len(take(pile, width - 2 * t - 0.8, length - 2 * t - 0.8)) == 1
    for end in tray_parts(job, kerf)[3:]:
        assert end.distance(Point(length / 2, 0)) > t + 1  # a fingertip gets under the lid's plate


def test_marbles_and_their_spares_fit_under_the_lid():
    job = boxed("hexapawn", holes=True, piece=40)
    width, length, height = job.facts["box_mm"]
    free = height - 3 * (2 + len(job._job.kit.tray.plates))  # less the floor, the lid's plate and the rules
    assert math.prod(side // 40 for side in (width - 6, length - 6, free)) >= 6 + 4
    (liner,) = take(bodies(job), width - 6.8, length - 6.8)
    assert not liner.interiors and job.facts["layers"] == 2  # it closes the holes


def test_a_box_larger_than_the_bed_is_made_of_panels():
    job = boxed("lahti", piece=30, bed="135x125")
    assert all(drawing.size[0] <= 135.01 and drawing.size[1] <= 125.01 for drawing in cuts(job))
    assert job.facts["box_mm"][0] > 135 and job.facts["panels"] > 1
    tray = job._job.kit.tray
    parts = [*(panel for layer in job._job.layers for panel in layer), *tray.parts, *tray.plates]
    assert sum(body.area for body in bodies(job)) == pytest.approx(sum(p.outline.area for p in parts), 1e-4)
    assert tray.plates and not tray.floor.engraving  # no seam runs through the rules
    assert not any("Warning" in notice for notice in job.notices("en"))


def test_the_floor_shows_the_pictured_rules():
    tray = boxed("lahti", thickness=3, kerf=0.2, piece=30)._job.kit.tray
    ink = tray.floor.engraving
    frames = [shape for shape in ink if min(sides(shape)) > 25 and shape.interiors]
    assert len(ink) > 200 and len(frames) >= 4
    assert shapely.box(3, 3, 3 + tray.inside[0], 3 + tray.inside[1]).contains(shapely.MultiPolygon(ink))


def assert_all_rules_fit(name, lang, width, height):
    game = boardpress.load(name)
    pages = rule_plates(game, lang, False, width, height)
    roles = [item.role for page in pages for item, _ in walk(page.items)]
    assert sum(role.startswith("card ") for role in roles) == 1 + len(RuleText(game, lang, False).cards)
    assert roles.count("diagram") >= 3 and all(page.height <= height + 1e-6 for page in pages)


def test_the_rules_flow_over_small_plates():
    assert_all_rules_fit("draughts", "de", 84, 84)


@pytest.mark.slow
@pytest.mark.parametrize("name", catalogue_ids())
def test_every_games_rules_fit_the_smallest_plates(name):
    for lang in languages():
        assert_all_rules_fit(name, lang, 84, 84)


def test_ink_is_what_shows_of_the_paint():
    black, white = Circle((0, 0), 10, Style(fill=BLACK)), Circle((0, 0), 5, Style(fill=WHITE))
    dashed = line([(50, 0), (70, 0)], Style(BLACK, 1, dash=(2, 3)))
    half = Group((white, black, white), (20, 0), clip=Box(0, -20, 20, 20))
    ring, *dashes = sorted(inked(Scene(99, 99, (half, dashed))).geoms, key=lambda part: -part.area)
    assert ring.area == pytest.approx(math.pi * 75 / 2, 0.01) and ring.bounds[0] == 20 and len(dashes) == 4


@pytest.mark.parametrize(("name", "thickness"), [("kalah", 3), ("oware", 6)])
def test_pits_hold_their_seeds(name, thickness):
    job = cut(name, holes=True, thickness=thickness)
    *holed, base = map(at_origin, bodies(job))
    seeds = job._job.layers[-1][0].engraving
    top, depth = holed[0], thickness * len(holed)
    assert all(layer.symmetric_difference(top).area < 1 for layer in holed)
    assert base.symmetric_difference(Polygon(top.exterior)).area < 1 and len(seeds) == 48
    pits, bean = [Polygon(ring).area for ring in top.interiors], math.pi / 6 * 12 * 12 * 6
    assert len(pits) == 14 and depth >= 12
    assert 0.6 * depth * max(pits) > 48 * bean and 0.6 * depth * min(pits) > 12 * bean
    assert not any("Warning" in notice for notice in job.notices("en"))


def seams(panels):
    return shapely.union_all([a.outline & b.outline for a, b in combinations(panels, 2)])


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("mancala", {"bed": "k40", "holes": True}),
        ("oware", {"bed": "a4"}),
        ("halma-4", {"bed": "150x150"}),
        ("half-hex-mini", {"bed": "130x110"}),
    ],
)
def test_no_seam_crosses_a_word_or_a_pit(name, options):
    job = make_laser(name, lang="de", **options)
    top, *lower = job._job.layers
    ink = shapely.get_parts(shapely.union_all([shape for panel in top for shape in panel.engraving]))
    cells = shapely.union_all(top[0].cells).buffer(0.3 * job.facts["pitch_mm"] * ("hex" in name) + 1)
    letters = [shape for shape in ink if not cells.intersects(shape) and max(sides(shape)) < 10]
    words = shapely.union_all(letters).buffer(1.5).buffer(-1.4)
    assert len(letters) > 20 and len(top) > 1 and not seams(top).intersects(words)
    pits = [hole for panel in top for hole in panel.holes]
    if name == "oware":
        pits = [Polygon(score.coords) for score in make_laser(name)._job.layers[0][0].scores]
    assert not any(seams(layer).intersects(pit) for layer, pit in product((top, *lower), pits))
    for above, below in pairwise(job._job.layers):  # each bridges the seams of the next
        assert seams(above).distance(seams(below)) > 5
    assert not any("Warning" in notice for notice in job.notices("en"))


def test_pegs_get_deep_holes_and_a_base():
    assert any("--base" in notice for notice in make_laser("triangle-solitaire", hole=6).notices("en"))
    pegs, marbles = cut("triangle-solitaire", hole=6, base=True), cut("peg-solitaire", base=True)
    assert [len(body.interiors) for body in bodies(pegs)] == [15, 15, 0]
    assert [len(body.interiors) for body in bodies(marbles)] == [33, 0]


def site_points(name, drawing):
    """Where the sites lie in the file, found from the scored lines."""
    board = boardpress.load(name).board
    left, top, right, bottom = shapely.total_bounds([LineString(run) for run in drawing.runs("score")])
    x, y = board.bounds.centre
    return [
        Point((left + right) / 2 + 22 * (s.point[0] - x), (top + bottom) / 2 + 22 * (s.point[1] - y))
        for s in board.sites
    ]


def changes(ink, centre, reach):
    """How often wood and ink take turns from a site's middle outwards."""
    ray = LineString([centre, (centre.x + reach * 0.8, centre.y + reach * 0.6)])
    return len(shapely.get_parts(ray & ink.boundary))


def test_start_marks_on_dark_cells_are_no_targets():
    game, drawing = boardpress.load("draughts"), drawn("draughts")
    ink, points = drawing.ink, site_points("draughts", drawing)
    found = {
        (m.look, ink.contains(points[m.site]), changes(ink, points[m.site], 9))
        for m in game.features(False).marks
    }
    assert found == {("light", False, 1), ("dark", True, 2)}


def test_empty_points_stand_clear_of_the_circuits():
    game, drawing = boardpress.load("surakarta"), drawn("surakarta")
    ink, taken = drawing.ink, game.rules.occupants(game.start)
    empty = [point for n, point in enumerate(site_points("surakarta", drawing)) if n not in taken]
    assert len(empty) == 12 and all(ink.distance(point) > 5.9 for point in empty)
    rings = [Polygon(run) for run in drawing.runs("score") if run[0] == run[-1]]
    assert all(any(ring.centroid.distance(point) < 0.1 for ring in rings) for point in empty)


def test_a_goals_sign_is_larger_than_the_start_mark_in_it():
    game, drawing = boardpress.load("star-halma-mini-6"), drawn("star-halma-mini-6")
    features, shapes = game.features(False), drawing.shapes("engrave")
    points, outlines = site_points("star-halma-mini-6", drawing), {}
    for look, goal in features.goals.items():
        for point in (point for n, point in enumerate(points) if goal >> n & 1):
            near = [Polygon(shape.exterior) for shape in shapes if point.buffer(12).contains(shape)]
            sign = max(near, key=lambda shape: shape.area)
            assert max(sides(sign)) > 13 and all(max(sides(s)) < 8 for s in near if s is not sign)
            outlines.setdefault(look, set()).add(round(sign.convex_hull.area / 10))
    assert len(outlines) == 6 and all(len(areas) == 1 for areas in outlines.values())


def test_signs_beside_holes_keep_off_the_goals_border():
    shapes = drawn("star-halma-mini", holes=True).shapes("engrave")
    fences = [shape for shape in shapes if max(sides(shape)) > 40]
    assert len(fences) == 2 and all(len(fence.interiors) == 1 for fence in fences)
    for fence in fences:
        signs = [shape for shape in shapes if Polygon(fence.interiors[0]).contains(shape)]
        assert len(signs) == 12 and min(fence.distance(sign) for sign in signs) > 0.25


def test_signs_beside_holes_keep_off_the_collars():
    ink = drawn("hare-and-hounds", holes=True).shapes("engrave")
    collars = [shape for shape in ink if min(sides(shape)) > 12]
    assert len(collars) == 4 and all(
        sides(collar) == pytest.approx((13.92, 13.92), abs=0.05) for collar in collars
    )


def test_a_box_that_cannot_be_made_is_refused(tmp_path):
    name = "pong-hau-ki"
    assert "--rules" in refusal(name, tmp_path, box=True, rules=True)
    assert "only with a game" in refusal("hex", tmp_path, box=True)
    assert "2 to 10 mm" in refusal(name, tmp_path, box=True, thickness=11)


@pytest.mark.slow
def test_the_advice_of_a_refusal_works(tmp_path):
    name = "pong-hau-ki"
    thickness = advised("--thickness", refusal(name, tmp_path, box=True, thickness=1))
    kerf = advised("--kerf", refusal(name, tmp_path, box=True, kerf=2))
    options = {"box": True, "thickness": thickness, "kerf": kerf}
    make_laser(name, bed=advised("--bed", refusal(name, tmp_path, bed="70x70", **options)), **options)
    make_laser(
        "kalah",
        holes=True,
        thickness=advised("--thickness", refusal("kalah", tmp_path, holes=True, thickness=0.3)),
    )


def plates_of(job, *size):
    return [body for body in bodies(job) if sorted(sides(body)) == pytest.approx(sorted(size), abs=0.03)]


@pytest.mark.parametrize("underneath", [{}, {"box": True}, {"base": True}])
@pytest.mark.parametrize(
    ("name", "more"),
    [
        ("triangle-solitaire", {}),
        ("triangle-solitaire", {"holes": True}),
        ("triangle-solitaire", {"piece": "peg", "hole": 6}),
        ("triangle-solitaire", {"piece": "peg", "hole": 3}),
        ("hexapawn", {"piece": 40, "hole": 40, "thickness": 10}),
        ("mancala", {"holes": True}),
    ],
)
def test_the_notes_glue_just_the_plates_that_are_cut(name, more, underneath):
    job = cut(name, **more, **underneath)
    said, (width, height) = " ".join(job.notices()), job.facts["finished_mm"]
    inset = re.search(r"([\d.]+) mm from each edge", said)
    whole = plates_of(job, width, height)
    holed = sum(bool(plate.interiors) for plate in whole)
    spacers = re.search(r"(\d+) more layers? with holes", said)
    assert max(holed - 1, 0) == (int(spacers[1]) if spacers else 0)
    assert len(whole) - max(holed, 1) == said.count("Glue the base")
    assert bool(inset) == ("box" in underneath)
    if inset:
        assert len(plates_of(job, width - 2 * float(inset[1]), height - 2 * float(inset[1]))) == 1
    is_closed = holed and (inset or len(whole) > holed)
    depths = [str(holed * more.get("thickness", 3))] if is_closed else []
    assert re.findall(r"([\d.]+) mm deep", said) == depths
    assert not (is_closed and re.search("falls through|--base", said))


def test_only_the_boards_own_panels_are_called_numbered():
    alone, layered = (
        " ".join(make_laser("reversi", bed="150x150", **more).notices()) for more in ({}, {"base": True})
    )
    assert "numbered row by row" in alone
    assert "not numbered" not in alone
    assert "numbered row by row" in layered
    assert "not numbered" in layered


@pytest.mark.parametrize("more", [{}, {"counters": True}])
def test_the_thickness_is_called_idle_only_where_it_changes_nothing(more):
    thin, thick = (make_laser("hexapawn", thickness=mm, **more) for mm in (3, 6))
    is_idle = thin.facts["file_sizes_mm"] == thick.facts["file_sizes_mm"]
    assert any("--thickness has no effect" in notice for notice in thick.notices()) == is_idle == (not more)
