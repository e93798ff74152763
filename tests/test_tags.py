"""What a screen reader meets in a PDF, read back with PDFium and checked by veraPDF."""

import ctypes
import shutil
import subprocess
from typing import NamedTuple

import pypdfium2.raw as raw
import pytest

import boardpress
from boardpress.text.rules import RuleText
from reading import pages


class Element(NamedTuple):
    kind: str
    lang: str
    alt: str
    text: str
    children: list

    def all(self, kind):
        return [self] * (self.kind == kind) + [one for child in self.children for one in child.all(kind)]


def entry(get, element):
    buffer = ctypes.create_string_buffer(4096)
    length = get(element, buffer, len(buffer))
    return buffer.raw[:length].decode("utf-16-le").rstrip("\0")


def structure(page):
    """The page's one part of the document."""
    texts = {}
    for item in page.get_objects(filter=[raw.FPDF_PAGEOBJ_TEXT], textpage=page.get_textpage()):
        texts.setdefault(raw.FPDFPageObj_GetMarkedContentID(item), []).append(item.extract())

    def read(element, lang):
        lang = entry(raw.FPDF_StructElement_GetLang, element) or lang
        places = range(raw.FPDF_StructElement_CountChildren(element))
        children = (raw.FPDF_StructElement_GetChildAtIndex(element, n) for n in places)
        marks = (raw.FPDF_StructElement_GetChildMarkedContentID(element, n) for n in places)
        words = " ".join(part for mark in marks if mark >= 0 for part in texts.get(mark, ()))
        kind = entry(raw.FPDF_StructElement_GetType, element)
        alt = entry(raw.FPDF_StructElement_GetAltText, element)
        return Element(kind, lang, alt, words, [read(child, lang) for child in children if child])

    return read(raw.FPDF_StructTree_GetChildAtIndex(raw.FPDF_StructTree_GetForPage(page), 0), "")


def squeezed(words):
    return "".join(words.split())


def test_a_rule_page_is_read_card_by_card_in_its_own_language():
    game = boardpress.load("draughts")
    _, *rules = pages(boardpress.make_sheet(game, lang="hu,de"))
    for lang, page in zip(("hu", "de"), rules, strict=True):
        tree, said = structure(page), RuleText(game, lang)
        (title,) = tree.all("H1")
        assert (squeezed(title.text), title.lang) == (squeezed(game.title(lang)), lang)
        assert [squeezed(one.text) for one in tree.all("H2")][1:] == [
            squeezed(one.title) for one in said.cards
        ]
        paragraphs = [squeezed(one.text) for one in tree.all("P")]
        assert all(squeezed(card.text) in paragraphs for card in said.cards)
        descriptions = [one.alt for one in tree.all("Figure")]
        assert len(descriptions) == 1 + len(said.cards)
        assert all(card.text in alt for card, alt in zip(said.cards, descriptions[1:]))


def test_short_rules_in_two_languages_are_each_marked():
    (page,) = pages(boardpress.make_sheet("hexapawn", lang="hu,de", only="board"))
    headings = {one.text.strip(): one.lang for one in structure(page).all("H2")}
    assert (headings["Győzelem"], headings["Sieg"]) == ("hu", "de")


def test_tables_and_lists_have_their_parts():
    tree = structure(pages(boardpress.make_tournament("lahti", pupils=4, lang="en"))[0])
    (table,), (steps,) = tree.all("Table"), tree.all("L")
    head, *rows = table.children
    assert [cell.kind for cell in head.children] == ["TH"] * 3
    assert len(rows) >= 4 and all([cell.kind for cell in row.children] == ["TD"] * 3 for row in rows)
    assert [one.text.strip() for one in steps.all("Lbl")][:2] == ["1.", "2."]
    assert all([part.kind for part in item.children] == ["Lbl", "LBody"] for item in steps.children)


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("verapdf"), reason="veraPDF is not installed")
def test_verapdf_finds_no_fault_against_pdf_ua(tmp_path):
    boardpress.make_sheet("reversi", tmp_path / "a.pdf", lang="hu,de", piece="cap", guide=True, counters=True)
    boardpress.make_lesson(output=tmp_path / "b.pdf", names=["Anna", "Bence", "Örs"], duplex=True)
    boardpress.make_pack(["lahti", "mancala"], tmp_path / "c.pdf", puzzles=2)
    boardpress.make_pack(["lahti", "nim"], tmp_path / "d.pdf", pupils=9, large_print=True)
    boardpress.make_tournament("lahti", tmp_path / "e.pdf", pupils=5)
    command = ["verapdf", "--flavour", "ua1", "--format", "text", "--verbose", *sorted(tmp_path.iterdir())]
    said = subprocess.run(command, capture_output=True, text=True).stdout
    assert [line.split()[0] for line in said.splitlines()] == ["PASS"] * 5, said
