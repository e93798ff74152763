"""Scene to tagged PDF.

reportlab's open edition has no calls for tags, and its own drawing calls are slow. So this file writes the
operators itself, and it is the only one that touches reportlab's insides.
"""

import io
import threading
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import Any

from markupsafe import escape
from reportlab import rl_config
from reportlab.pdfbase import pdfdoc, pdfmetrics, ttfonts
from reportlab.pdfgen.canvas import Canvas

from boardpress import font
from boardpress.budget import Progress
from boardpress.render.tags import WITH_CONTENT, Structure
from boardpress.scene import (
    NUDGE,
    POINT,
    Circle,
    Document,
    Group,
    Item,
    Later,
    Scene,
    Stroke,
    Style,
    Text,
    arc,
    rounded_outline,
)

# reportlab cuts font subsets with one read position per font, so documents are written one at a time.
_ONE_AT_A_TIME = threading.Lock()
MOST_MAPPED = 100  # characters in one block of a ToUnicode map
PACKING = 5  # zlib's usual level takes half as long again, to save 3% of the bytes
FORM_REACH = 2000  # points from its origin: further than any page goes
METADATA = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/"><pdfuaid:part>1</pdfuaid:part>
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
</rdf:Description></rdf:RDF></x:xmpmeta><?xpacket end="r"?>"""
_TURNS = {0: "1 0 0 1", 90: "0 -1 1 0", 180: "-1 0 0 -1", 270: "0 1 -1 0"}
_PAINT = {(True, True): "B", (True, False): "S", (False, True): "f", (False, False): "n"}


def to_pdf(document: Document, progress: Progress | None = None) -> bytes:
    with _ONE_AT_A_TIME:
        # ASCII85 makes the file a quarter larger and is slow in pure Python.
        was, rl_config.useA85 = rl_config.useA85, 0
        try:
            return _write(document, progress)
        finally:
            rl_config.useA85 = was


def _write(document: Document, progress: Progress | None) -> bytes:
    writer = _Writer(canvas := _canvas(document))
    for number, page in enumerate(document.pages):
        canvas.setPageSize((page.width / POINT, page.height / POINT))
        for index, bookmark in enumerate(document.bookmarks):
            if bookmark.page == number:
                canvas.bookmarkPage(f"mark{index}")
        writer.add(page)
        if progress:
            progress(number + 1, len(document.pages))
    for index, bookmark in enumerate(document.bookmarks):
        canvas.addOutlineEntry(bookmark.title, f"mark{index}", bookmark.level)
    return writer.finished(document.title)


def _canvas(document: Document) -> Canvas:
    for bold in (False, True):
        pdfmetrics.registerFont(font.face(bold))
    # With any other initial font, Helvetica would be referenced: it prints ő and ű as boxes.
    initial = font.face(False).fontName
    canvas = Canvas(
        io.BytesIO(), invariant=True, pdfVersion=(1, 7), initialFontName=initial, lang=document.lang
    )
    canvas.setTitle(document.title)
    canvas.setCreator("Boardpress")
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("DisplayDocTitle", "true")
    return canvas


class _Writer:
    """A page's further copies are stored once, and are not read aloud again."""

    def __init__(self, canvas: Any) -> None:
        self._canvas, self._pdf = canvas, canvas._doc
        self._structure = Structure()
        self._tagged_pages: list[Any] = []
        self._seen: dict[Scene, Any] = {}  # once a page has been copied, what its copies consist of
        self._drawings: dict[Later, str] = {}

    def add(self, page: Scene) -> None:
        if page in self._seen:
            self._add_copy(page)
            return
        self._seen[page], number = None, self._structure.begin_page(page.lang)
        self._canvas.addLiteral(_on_page(page, self._tagged(page.items)))
        self._tagged_pages.append(written := self._end_page())
        written.__NoDefault__, written.StructParents = [*written.__NoDefault__, "StructParents"], number

    def _add_copy(self, page: Scene) -> None:
        """Copies also share the stream and the resources that show their form, which saves 400 bytes each."""
        if not self._seen[page]:
            shown = self._form(
                f"page{len(self._pdf.Pages.pages)}", lambda: _on_page(page, self._drawn(page.items))
            )
            self._canvas.addLiteral(f"/Artifact BMC {shown} EMC")
        written = self._end_page()
        if not self._seen[page]:
            written.check_format(self._pdf)
            self._seen[page] = self._pdf.Reference(written.Contents), self._pdf.Reference(written.Resources)
        written.Contents, written.Resources = self._seen[page]

    def _end_page(self) -> Any:
        """Its content is compressed at once, or a long file would hold all pages as text."""
        self._canvas.showPage()
        written = self._pdf.Pages.pages[-1]
        packed, written.stream = zlib.compress(written.stream.encode("latin-1"), PACKING), None
        written.Contents = pdfdoc.PDFStream(pdfdoc.PDFDictionary({"Filter": "/FlateDecode"}), packed)
        written.Trans = written.Rotate = None
        return written

    def finished(self, title: str) -> bytes:
        refer, catalog = self._pdf.Reference, self._pdf.Catalog
        catalog.StructTreeRoot = pdfdoc.PDFDictionary({"Type": "/StructTreeRoot"})  # holds the tree's place
        catalog.MarkInfo = pdfdoc.PDFDictionary({"Marked": "true"})
        kind = pdfdoc.PDFDictionary({"Type": "/Metadata", "Subtype": "/XML"})
        content = METADATA.format(title=escape(title)).encode()
        catalog.Metadata = pdfdoc.PDFStream(kind, content, [pdfdoc.PDFZCompress])
        with _valid_unicode_maps():
            file = self._canvas.getpdfdata()
        objects = (catalog.StructTreeRoot, *self._tagged_pages)
        root, *pages = (self._pdf.idToObjectNumberAndVersion[refer(one).name][0] for one in objects)
        return self._structure.added_to(file, root, pages)

    def _tagged(self, items: Iterable[Item]) -> str:
        """The operators for these items. What stands under no tag is marked as decoration."""
        parts = []
        for item in items:
            if not isinstance(item, Group) or item.stored_as or isinstance(item.items, Later):
                parts.append(f"/Artifact BMC {self._drawn([item])} EMC")
            elif item.tag and item.tag.kind in WITH_CONTENT:
                mark = self._structure.mark(item.tag)
                parts.append(f"/{item.tag.kind}<</MCID {mark}>>BDC {self._drawn([item])} EMC")
            else:
                if item.tag:
                    self._structure.enter(item.tag)
                parts.append(_placed(item, self._tagged(item.items)))
        return "\n".join(parts)

    def _drawn(self, items: Iterable[Item]) -> str:
        parts = []
        for item in items:
            if isinstance(item, Circle):
                parts.append(f"q 1 0 0 1 {_point(*item.centre)} cm {_circle(item.radius, item.style)} Q")
            elif isinstance(item, Group):
                parts.append(_placed(item, self._content(item)))
            elif isinstance(item, Text):
                parts.append(self._text(item))
            elif item.strokes:
                parts.append(_painted(item.strokes, item.style))
        return "\n".join(parts)

    def _content(self, group: Group) -> str:
        if group.stored_as:
            return self._form(group.stored_as, lambda: f"1 J 1 j {self._drawn(group.items)}")
        if not isinstance(group.items, Later):
            return self._drawn(group.items)
        if group.items not in self._drawings:  # the same picture often stands on several pages
            self._drawings[group.items] = self._drawn(group.items)
        return self._drawings[group.items]

    def _form(self, name: str, operators: Callable[[], str]) -> str:
        """Stores what `operators()` gives under this name, unless that is done, and shows it."""
        canvas = self._canvas
        if not canvas.hasForm(name):
            outer, canvas._formsinuse = canvas._formsinuse, []
            content = operators()
            inner = canvas._formsinuse
            canvas.beginForm(name, -FORM_REACH, -FORM_REACH, FORM_REACH, FORM_REACH)
            canvas._formsinuse = inner
            canvas.addLiteral(content)
            canvas.endForm()
            canvas._formsinuse = outer
        canvas._formsinuse.append(name)
        return f"/{self._pdf.getXObjectName(name)} Do"

    def _text(self, text: Text) -> str:
        face, left = font.face(text.bold), text.at[0] if text.anchor == "start" else font.extent(text).left
        shown = (
            f"{face.getSubsetInternalName(subset, self._pdf)} {text.size:g} Tf <{codes.hex()}> Tj"
            for subset, codes in face.splitString(text.text, self._pdf)
        )
        return f"{_colour(text.colour)} rg BT {_point(left, text.at[1])} Td {' '.join(shown)} ET"


@contextmanager
def _valid_unicode_maps() -> Iterator[None]:
    """reportlab writes a whole subset as one block. Ghostscript drops such a map, and accents are lost."""
    original = ttfonts.makeToUnicodeCMap

    def in_blocks(name: str, subset: list[int]) -> str:
        head, rest = original(name, subset).split(f"{len(subset)} beginbfchar\n")
        entries, tail = rest.split("endbfchar\n")
        lines = entries.splitlines(keepends=True)
        blocks = (lines[n : n + MOST_MAPPED] for n in range(0, len(lines), MOST_MAPPED))
        return head + "".join(f"{len(b)} beginbfchar\n{''.join(b)}endbfchar\n" for b in blocks) + tail

    ttfonts.makeToUnicodeCMap = in_blocks  # type: ignore[assignment]
    try:
        yield
    finally:
        ttfonts.makeToUnicodeCMap = original


def _on_page(page: Scene, operators: str) -> str:
    return f"q 1 J 1 j 1 0 0 1 0 {page.height / POINT:.3f} cm\n{operators}\nQ"


def _placed(group: Group, operators: str) -> str:
    if not (operators and (group.turn or group.clip or group.at != (0, 0))):
        return operators
    clip = f" {_outline(rounded_outline(group.clip, group.rounding))} W n" if group.clip else ""
    return f"q {_TURNS[group.turn % 360]} {_point(*group.at)} cm{clip}\n{operators}\nQ"


@lru_cache(maxsize=1024)
def _circle(radius: float, style: Style) -> str:
    """It is drawn about the origin, since a page has the same few circles many times over."""
    return _painted([arc((0, 0), radius, 0, 360)._replace(closed=True)], style)


def _painted(strokes: Iterable[Stroke], style: Style) -> str:
    return (
        f"{_state(style)} {' '.join(map(_outline, strokes))} {_PAINT[bool(style.stroke), bool(style.fill)]}"
    )


@lru_cache(maxsize=8192)  # neighbouring cells share their corners, and pieces stand at the same places
def _point(x: float, y: float) -> str:
    """From millimetres, y down, to points, y up."""
    return f"{NUDGE + x / POINT:.2f} {NUDGE - y / POINT:.2f}"


def _outline(run: Stroke) -> str:
    steps = [
        f"{_point(*s)} l" if len(s) == 2 else f"{_point(*s[:2])} {_point(*s[2:4])} {_point(*s[4:])} c"
        for s in run.segments
    ]
    return f"{_point(*run.start)} m {' '.join(steps)}{' h' * run.closed}"


@lru_cache(maxsize=1024)
def _state(style: Style) -> str:
    fill = f"{_colour(style.fill)} rg" if style.fill else ""
    if not style.stroke:
        return fill
    dash = " ".join(f"{NUDGE + length / POINT:.2f}" for length in style.dash)
    return f"{fill} {_colour(style.stroke)} RG {NUDGE + style.width / POINT:.3f} w [{dash}] 0 d"


@cache
def _colour(code: str) -> str:
    return " ".join(f"{value / 255:.3g}" for value in bytes.fromhex(code[1:]))
