"""The pages that go to the workshop with a laser's files: the finished set, its assembly and its sheets."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from boardpress.documents.templates import lay_out
from boardpress.laser import views
from boardpress.laser.assembly import steps
from boardpress.laser.illustration import Illustration
from boardpress.laser.job import Cutting
from boardpress.laser.kit import AssemblyKit
from boardpress.laser.panels import Plate
from boardpress.laser.sheets import Sheets, sample
from boardpress.layout.binder import Part, bind, page_of_pages
from boardpress.layout.theme import Theme
from boardpress.messages import Message, speaker
from boardpress.scene import WHITE, Box, Document, Group, Scene, Style, polygon

ABOUT_COUNTERS = ("laser.bare-is-light", "laser.small-parts")  # notices that the players need too


class Thing(NamedTuple):
    name: Message
    picture: Illustration


def laser_preview(job: Cutting) -> Document:
    kit, theme, lang = job.kit, Theme.of("a4"), job.kit.settings.lang
    pages = lay_out(
        "laser_preview.xml",
        theme,
        lang,
        job=job,
        things=list(_things(kit)),
        counters=[(views.side_by_side(faces), number) for faces, number in kit.counters],
        measures=list(_measures(job)),
        steps=steps(kit),
        sheets=Sheets(job.stocks, kit),
        sample=sample,
    )
    document, _ = bind([Part(pages, folio=page_of_pages)], job.title, lang, theme)
    return document


def in_one_picture(document: Document) -> Document:
    """All pages on white, one below the other."""
    width, height = document.pages[0].width, document.pages[0].height
    paper = polygon(Box(0, 0, width, height).corners, Style("#999999", fill=WHITE))
    pages = tuple(Group((paper, *page.items), (0, n * height)) for n, page in enumerate(document.pages))
    return replace(document, pages=(Scene(width, len(pages) * height, pages),))


def _said(key: str, **facts: object) -> Message:
    return Message(f"laser.preview.{key}", **facts)


def _things(kit: AssemblyKit) -> Iterator[Thing]:
    """The large parts of the finished set. The kerf test has no pitch, and its plate is no board."""
    name = "lid" if kit.tray else "board" if kit.sizes.pitch else "test-plate"
    yield Thing(_said(name), _measured(kit.layers, kit))
    if kit.tray:
        size = [round(side, 2) for side in kit.tray.outside]
        yield Thing(_said("box", size=size), views.open_tray(kit.tray))
    elif kit.others:
        yield Thing(_said("rules"), _measured(kit.others, kit))


def _measured(layers: Sequence[Plate], kit: AssemblyKit) -> Illustration:
    """From above, where only the lowest layer can show through the holes."""
    top, say = layers[0], speaker(kit.settings.lang, "laser")
    across, down = (say("preview.mm", n=round(n, 2)) for n in (top.whole.box.width, top.whole.box.height))
    below = [layer.whole for layer in layers[1:] if not layer.whole.holes][:1]
    return views.flat([*below, *top.panels], (across, down))


def _measures(job: Cutting) -> Iterator[Message]:
    kit, sizes, settings = job.kit, job.kit.sizes, job.kit.settings
    if not sizes.pitch:
        yield _said("ruler")
        return
    if len(kit.layers) > 1:
        yield _said("layers", n=len(kit.layers), each=settings.thickness, height=kit.height(kit.layers))
    yield _said("pitch", pitch=round(sizes.pitch, 2), piece=sizes.piece)
    if sizes.hole:
        is_closed = len(kit.layers) > 1
        yield _said("closed-holes" if is_closed else "holes", hole=sizes.hole, depth=kit.height(kit.holed))
    if kit.tray and kit.tray.plates:
        yield Message("laser.loose-rules", n=len(kit.tray.plates))
    yield _said("kerf", kerf=settings.kerf) if settings.kerf else _said("no-kerf")
    if settings.copies > 1:
        yield Message("laser.class-set-spares" if kit.counters else "laser.class-set", **job.facts)
    yield from (notice for notice in job.notices if notice.key in ABOUT_COUNTERS)
