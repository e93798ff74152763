"""The structure tree of a tagged PDF.

A long file has tens of thousands of elements. As plain objects they would be larger than all its pages, so
they are added to the finished file in compressed object streams, as an update in the sense of PDF.
"""

import re
import struct
import sys
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, chain, islice

from boardpress.scene import Tag

WITH_CONTENT = frozenset({"P", "H1", "H2", "Lbl", "Figure"})  # the other kinds of tag only hold these
PER_STREAM = 1000


@dataclass(slots=True)
class _Element:
    entries: str
    parent: int  # elements refer to one another by their places in the list
    page: int
    children: list[int] = field(default_factory=list)
    has_content: bool = False  # its children are then the numbers of marked content on that page


class Structure:
    """Each page has a part of the tree to itself."""

    def __init__(self) -> None:
        self._elements = [_Element("/S/Document", -1, -1)]
        self._owners: list[list[int]] = []  # for each page, the element of each marked content
        self._places: dict[Tag | None, int] = {}
        self._lang = ""

    def begin_page(self, lang: str) -> int:
        """Returns the number that the page must have as its StructParents."""
        self._owners.append([])
        self._places, self._lang = {}, lang
        return len(self._owners) - 1

    def enter(self, tag: Tag | None) -> int:
        """The place of a tag's element, which is made when the tag is first met. None is the page's own."""
        if tag not in self._places:
            parent = self.enter(tag.parent) if tag else 0
            self._places[tag] = len(self._elements)
            self._elements[parent].children.append(len(self._elements))
            self._elements.append(
                _Element(_entries(tag or Tag("Div", lang=self._lang)), parent, len(self._owners) - 1)
            )
        return self._places[tag]

    def mark(self, tag: Tag) -> int:
        """The number of a new piece of marked content, which belongs to this tag."""
        place, owners = self.enter(tag), self._owners[-1]
        self._elements[place].children.append(len(owners))
        self._elements[place].has_content = True
        owners.append(place)
        return len(owners) - 1

    def added_to(self, file: bytes, root: int, pages: Sequence[int]) -> bytes:
        """`root` and `pages` are object numbers: the one kept free for the tree, and those of the pages."""
        trailer = file[file.rindex(b"trailer") :].decode("latin-1")
        first, last_table = (
            int(re.findall(rf"{name}\s+(\d+)", trailer)[0]) for name in ("/Size", "startxref")
        )
        objects, count = self._objects(first, root, pages), len(self._elements) + 1
        streams = first + len(self._elements)  # the number of the first of them; the table follows the last
        parts = iter(lambda: list(islice(objects, PER_STREAM)), [])
        written = [_object_stream(streams + n, part) for n, part in enumerate(parts)]
        offsets = list(accumulate(map(len, written), initial=len(file)))
        places = ((2, streams + n // PER_STREAM, n % PER_STREAM) for n in range(count))
        entries = chain(places, ((1, offset, 0) for offset in offsets))
        table = b"".join(struct.pack(">BIH", *entry) for entry in entries)
        kept = " ".join(re.findall(r"/(?:Root|Info) \d+ 0 R|/ID\s*\[.*?\]", trailer, re.DOTALL))
        size = streams + len(offsets)
        index = f"/Size {size}/Index[{root} 1 {first} {size - first}]"
        written.append(_stream(size - 1, f"/Type/XRef/W[1 4 2]{index}/Prev {last_table}{kept}", table))
        return b"".join([file, *written, b"startxref\n%d\n%%%%EOF\n" % offsets[-1]])

    def _objects(self, first: int, root: int, pages: Sequence[int]) -> Iterator[tuple[int, str]]:
        def names(places: Sequence[int]) -> str:
            return " ".join([f"{first + place} 0 R" for place in places])

        owners = " ".join(f"{number}[{names(places)}]" for number, places in enumerate(self._owners))
        yield root, f"<</Type/StructTreeRoot/K {first} 0 R/ParentTree<</Nums[{owners}]>>>>"
        for place, one in enumerate(self._elements):
            if one.has_content:
                children = f"/Pg {pages[one.page]} 0 R/K[{' '.join(map(str, one.children))}]"
            else:
                children = f"/K[{names(one.children)}]"
            yield first + place, f"<<{one.entries}/P {first + one.parent if place else root} 0 R{children}>>"


def _entries(tag: Tag) -> str:
    alt = f"/Alt<feff{tag.alt.encode('utf-16-be').hex()}>" if tag.alt else ""
    scope = "/A<</O/Table/Scope/Column>>" if tag.kind == "TH" else ""
    return sys.intern(f"/S/{tag.kind}{alt}{scope}" + (f"/Lang({tag.lang})" if tag.lang else ""))


def _object_stream(number: int, objects: Sequence[tuple[int, str]]) -> bytes:
    offsets = accumulate((len(text) + 1 for _, text in objects), initial=0)
    index = " ".join(f"{own} {offset}" for (own, _), offset in zip(objects, offsets))
    content = "\n".join([index, *(text for _, text in objects)]).encode()
    return _stream(number, f"/Type/ObjStm/N {len(objects)}/First {len(index) + 1}", content)


def _stream(number: int, entries: str, content: bytes) -> bytes:
    packed = zlib.compress(content)
    head = f"{number} 0 obj\n<<{entries}/Filter/FlateDecode/Length {len(packed)}>>\nstream\n"
    return head.encode() + packed + b"\nendstream\nendobj\n"
