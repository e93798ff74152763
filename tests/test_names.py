import io
import json
import re
import subprocess
import sys
import zipfile
from collections import Counter
from pathlib import Path

import openpyxl
import pytest

import reading
from boardpress import InputError, read_names
from boardpress.names.classes import ClassList, class_of
from messy_lists import messy_list

SAMPLES = Path(__file__).parent / "class-lists"
AWKWARD = json.loads((SAMPLES / "awkward/expected.json").read_text("utf-8"))
NAMES = tuple((SAMPLES / "plain.txt").read_text("utf-8").splitlines())
PARTS = [name.split() for name in NAMES]
GIVEN_FIRST = tuple(f"{given} {family}" for family, given in PARTS)


def read(content, lang="hu", column=None):
    return class_of(ClassList(content), None, lang, column=column)


def said(found):
    return " ".join(notice.text() for notice in found.notices)


def listed(pattern, head="", foot="", end="\n"):
    rows = (pattern.format(n=n, f=family, g=given) for n, (family, given) in enumerate(PARTS, 1))
    return head + end.join(rows) + foot


def workbook(*sheets, active=0):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet(f"S{number}")
        for row in rows:
            sheet.append(row)
    book.active = active
    book.save(data)
    return data.getvalue()


def zipped(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()


def with_rows(xml):
    with zipfile.ZipFile(io.BytesIO(workbook([["Anna"]]))) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    sheet = "xl/worksheets/sheet1.xml"
    return zipped(parts | {sheet: parts[sheet].replace(b"</sheetData>", xml + b"</sheetData>")})


@pytest.mark.parametrize("file", ["plain.txt", "numbered-utf16.txt", "semicolons-1250.csv", "register.xlsx"])
def test_the_samples_hold_the_same_names(file):
    found = class_of(SAMPLES / file, 13, "hu")
    assert (found.count, found.names) == (13, NAMES)
    assert said(found).startswith("13 pupils were read from")


# Of those that may be asked about, the answer; or what the refusal names as the cure.
ANSWERS = {"de-child-named-kind.csv": "A,B", "hu-commas-lines2.txt": "A+B", "hu-given-with-mother.xlsx": "A"}
CURES = {"de-formulas.xlsx": "Row 4 .* formula .* save it again", "hu-dos852.csv": "MS-DOS.* CSV UTF-8"}


@pytest.mark.parametrize("file", AWKWARD)
def test_an_awkward_list_gives_its_pupils_or_a_question_that_leads_to_them(file):
    path, expected = SAMPLES / "awkward" / file, AWKWARD[file]
    if asked := CURES.get(file) or (file in ANSWERS and f"--column {re.escape(ANSWERS[file])}[;.]"):
        assert expected["may_ask"]
        with pytest.raises(InputError, match=asked):
            read_names(path, lang=expected["lang"])
    if file not in CURES:
        found = read_names(path, lang=expected["lang"], column=ANSWERS.get(file))
        assert sorted(found.names) == sorted(expected["names"])


@pytest.mark.parametrize(
    "seeds", [range(400), pytest.param(range(400, 6000), marks=pytest.mark.slow)], ids=len
)
def test_a_messy_list_gives_exactly_its_pupils_or_a_question(seeds):
    results = Counter()
    for seed in seeds:
        messy = messy_list(seed)
        try:
            assert list(read(messy.content, messy.lang).names) == messy.pupils, (seed, messy.rows)
            results["read"] += 1
        except InputError as question:
            results[question.message.key] += 1
    assert set(results) == {"read", "names.which-column", "names.unsure", "names.two-lists"}
    assert results["read"] > 0.8 * len(seeds)  # asking every time would be no reader


def test_the_command_shows_the_pupils_and_the_rows_left_out(cli):
    path = SAMPLES / "awkward/de-total2.csv"
    assert cli("names", path, "--lang", "de", "--json").value == {
        "names": AWKWARD[path.name]["names"],
        "left_out": [8, 9, 10],
    }
    lines = cli("names", path, "--lang", "en").stdout.splitlines()
    assert lines[:6] == AWKWARD[path.name]["names"]
    assert "6 pupils were read from columns B, C of the class list." in lines
    assert "Row 8: Schüler gesamt 6" in lines


@pytest.mark.parametrize("job", ["lesson hexapawn", "club hexapawn --weeks 1", "tournament hexapawn"])
def test_every_job_takes_a_column_and_says_what_it_read(cli, job):
    Path("a.csv").write_text("3.b\n" + listed("{f} Éva{g};{f} {g}", foot="\nÖsszesen 13"), "utf-8")
    assert "--column A; --column B" in cli(*job.split(), "--names", "a.csv", status=2).stderr
    made = cli(*job.split(), "--names", "a.csv", "--column", "b", "--json").value
    assert made["notices"][:2] == [
        "13 pupils were read from column B of the class list.",
        "No pupil was read from rows 1, 15 of the class list.",
    ]
    printed = reading.text(*reading.pages(Path(made["files"][0]).read_bytes()))
    assert "Emőke" in printed and "Éva" not in printed
    assert "needs a class list" in cli(*job.split(), "--pupils", 4, "--column", "B", status=2).stderr


TABLE = listed("{n};{f};{g};{f} Éva;Kis {g}", "Nr.;Sippe;Ruf;Mutter;Partner, Partnerin\n")


@pytest.mark.parametrize(
    ("column", "first"),
    [
        ("B,C", "Minta Ágnes"),
        ("sippe, RUF", "Minta Ágnes"),
        ("c", "Ágnes"),
        ("Partner, Partnerin", "Kis Ágnes"),
    ],
)
def test_a_column_is_chosen_by_its_letter_or_its_header(column, first):
    found = read(TABLE, column=column)
    assert (found.count, found.names[0]) == (13, first)


@pytest.mark.parametrize(
    ("column", "cause"),
    [
        ("D", "parents"),
        ("A", "no names in a column"),
        ("Z", "B, C, D, E"),
        ("B,C,E", "clearly"),
        ("B,B", "not a family"),
    ],
)
def test_a_column_that_cannot_be_meant_is_refused(column, cause):
    with pytest.raises(InputError, match=cause):
        read(TABLE, column=column)


SIX = "\n".join(NAMES[:6])


@pytest.mark.parametrize(
    ("pattern", "row"),
    [
        ("Okke{}\n" + SIX, 1),
        ("Kiss Éva{}\n\n" + SIX, 1),
        (SIX + "\n\nKiss Éva{}", 8),
        ("Unsere Pinguine{}\n" + SIX, 1),
        (SIX + "\nVárólista\nKiss Pál{}\nKiss Ida\nKiss Ede", 8),
    ],
)
def test_a_row_that_may_be_a_child_is_asked_about_and_a_plus_settles_it(pattern, row):
    with pytest.raises(InputError, match=rf"row {row}\b.* put a \+"):
        read(pattern.format(""))
    assert set(read(pattern.format(" +")).names) == set(pattern.format("").split("\n")) - {"", "Várólista"}


def test_a_remark_is_printed_only_where_it_tells_children_apart():
    found = read("Kis Anna (SNI)\nKis Pál 3.a\nKis Pál 3.b\nKis Ida, hiányzik\nKis Ede (Edi)")
    assert found.names == ("Kis Anna", "Kis Pál 3.a", "Kis Pál 3.b", "Kis Ida", "Kis Ede (Edi)")
    assert "In rows 1, 4, what follows" in said(found)


SAVED = [
    listed("{f} {g}", end="\r"),
    listed(" {f}\u00a0 {g}\u200b ", "\ufeff", end="\r\n\r\n"),
    listed("{n}. {f} {g}", "Kovács Éva\n"),
    listed("{n}) {f} {g}", "3.b osztály\n"),
    listed("{n}.{f} {g}", "3.b\n"),
    listed("• {f} {g}", "Névsor, 2026\n\n"),
    listed("{f} {g}", "Klasse 3b, Frau Müller\n", "\nSumme 13"),
    listed("{f} {g}", "Osztályfőnök: Kovács Éva\n"),
    listed("{f} {g}", end=", "),
    listed("{f} {g};;", "NÉV;;\n"),
    listed("{f} {g},", "", "\n"),
    listed("{f} {g}, 3.b"),
    listed("{n}\t{f} {g}\tlány\t2019.01.{n}"),
    listed("{n}\t{f} {g}", "Név\n"),
    listed("{f}, {g}"),
    listed("{n}. {f}, {g}", "Name\n"),
    listed('{n},"{f}, {g}",3b', "No.,Pupil,Class\n"),
    listed("{n};{f}, {g}", "Nr.;Name, Vorname\n"),
    listed("{f}, {g}", "Name, Vorname\n"),
    listed("{g},{f},Mrs Smith", "Teacher,Mrs Smith\nfirst_name,SURNAME,Teacher\n"),
    listed("{f};{g};3b", "sep=;\nName:;Frau Müller\n\nName;Vorname;Klasse\n", "\nName;Vorname;Klasse"),
    listed("{f} {g}\t{g}\tKiss Éva", "Tanulók\nTanuló neve\tKeresztnév\tAnyja neve\n", "\nÖsszesen\t13"),
    listed("{f} {g};2000", "Név;Összeg\n", "\nBefolyt;26000\nKiadás;12000\n\nPersely;14000"),
    listed("{f} {g}", "Die Igelklasse\n"),
    listed("{n}. {f} {g}\nLindenweg {n}"),
    listed("{f} {g};{f} Éva\n{f} {g};{f} Pál", "Tanuló neve;Gondviselő neve\n"),
    listed("{f} {g};Résztvevő", "Név;Szerep\nKiss Éva;Szervező\n"),
    listed("{f}\t{g}", '"Familien-\nname"\t"Vor-\nname"\n'),
    listed("{f}\t{g}", "Vezetéknév\tKeresztnév\n").replace("a\t", "a\t\t"),
    listed("{f} {g} ______"),
    listed("{n}., {f} {g} ........ 36 pont"),
    listed("{f} {g}", foot="*\n\n* napközis"),
    listed("{f} {g}").replace("Zsófia", "Zsófia hiányzik").replace("Bence", "Bence BTMN"),
    listed("{n}.05. {f} {g} (2019.01.03.) (72311778039)"),
    listed("{f} {g}", "Napközis nevelő: Kiss Éva\n\n", "\n\nHetes: Minta Ágnes"),
    listed("{f} {g}", "Kedves Anna!\n\nKüldöm a névsort:\n\n", "\n\nÜdv,\nÉva"),
    listed("{n}. {f} {g}", "Liebe Kollegin,\n\n", "\n\nViele Grüße\nSabine Meier"),
    listed("{f} {g}", "Fiúk (4 fő)\n").replace("Minta Zsófia", "\nLányok (9 fő)\nMinta Zsófia"),
    listed("{f} {g}", "M\n").replace("Teszt Emőke", "\nT\nTeszt Emőke"),
    " und ".join(listed("{f} {g}", end=", ").rsplit(", ", 1)),
]


@pytest.mark.parametrize("saved", SAVED, ids=range(len(SAVED)))
@pytest.mark.parametrize("encoding", [None, "utf-8", "utf-16"])
def test_lists_as_schools_save_them(saved, encoding):
    assert read(saved.encode(encoding) if encoding else saved).names == NAMES


@pytest.mark.parametrize("lang", ["de", "en"])
def test_two_parts_are_joined_in_the_order_of_the_language(lang):
    assert read(listed("{f};{g}", "Vezetéknév;Keresztnév\n"), lang).names == GIVEN_FIRST
    assert read(listed("{f}, {g}"), lang).names == GIVEN_FIRST
    assert read(listed("{f} {g}"), lang).names == NAMES


def test_a_family_name_may_have_its_particle_apart_or_be_a_ditto_mark():
    rows = 'Name;Namenszusatz;Vorname\nBülow;von;Marie\nKis;;Anna\n-"-;;Paul'
    assert read(rows, "de").names == ("Marie von Bülow", "Anna Kis", "Paul Kis")


def test_names_stay_as_typed():
    names = ("Bo", "d'Arc ZOË", '"Bubi" Kis', "Tom King, Jr.", "Pupil 2", "<b>{x}</b>", "Олена", "O")
    assert read("\n".join(names)).names == class_of(names, None, "hu").names == names
    assert read("Gyo\u030bzo\u030b").names == ("Győző",)


def test_the_language_decides_between_the_windows_encodings():
    data = "Győző\nJürgen".encode("cp1250")
    assert [read(data, lang).names[0] for lang in ("hu", "de")] == ["Győző", "Gyõzõ"]
    assert "with the letter “õ”" in said(read(data, "de"))
    assert "letter" not in said(read(data, "hu"))


@pytest.mark.parametrize(
    ("lang", "encoding"), [("hu", "cp852"), ("hu", "mac_latin2"), ("de", "cp850"), ("de", "mac_roman")]
)
def test_an_old_encoding_is_refused_with_the_cure(lang, encoding):
    names = SIX if lang == "hu" else "Lena Müller\nJörg Groß\nPaul Schäfer"
    for data in (names.encode(encoding), names.encode("ascii", "replace"), names.encode().decode("latin-1")):
        with pytest.raises(InputError, match="CSV UTF-8"):
            read(data, lang)


def test_namesakes_are_told_apart():
    found = read("Anna\nBo\nanna\nAnna (1)")
    assert found.names == ("Anna (2)", "Bo", "anna (3)", "Anna (1)")
    assert "rows 1, 3" in said(found)


def test_what_is_left_out_or_mixed_gets_a_notice_without_names():
    found = read("Name;Class\nAnna;3a\n;3a\n-;3b\nBo;3b\nTotal;2")
    assert found.names == ("Anna", "Bo")
    assert all(part in said(found) for part in ("rows 3, 4, 6", "2 classes"))
    assert "Anna" not in said(found) + repr(found)
    assert "missing in row 3" in said(read("Nachname;Vorname\nKis;Bo\nNagy;"))


def test_of_several_sheets_the_open_one_is_read():
    sheets = [["Notes on this file"]], [["Name"], ["Anna"]], [[], [None, "Név"], [1, "Bo"]], []
    found = read(workbook(*sheets, active=2))
    assert found.names == ("Bo",)
    assert "“S2” was read" in said(found)
    for active in (0, 3):
        with pytest.raises(InputError, match=f"“S{active}” open, which has no names"):
            read(workbook(*sheets, active=active))
    assert read(workbook([], [["Anna"]])).names == ("Anna",)


def test_what_is_hidden_is_not_read_and_is_reported():
    book, data = openpyxl.Workbook(), io.BytesIO()
    for name in NAMES:
        book.active.append([f"{name}né", name])
    book.active.column_dimensions["A"].hidden = book.active.row_dimensions[2].hidden = True
    book.save(data)
    found = read_names(ClassList(data.getvalue()))
    assert (found.names, found.facts["left_out"]) == ([NAMES[0], *NAMES[2:]], [2])
    assert "Row 2 of the class list is hidden" in " ".join(found.notices())


def strict(data):
    usual, other = b"schemas.openxmlformats.org/spreadsheetml/2006", b"purl.oclc.org/ooxml/spreadsheetml"
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return zipped({name: archive.read(name).replace(usual, other) for name in archive.namelist()})


def test_a_formatted_last_row_does_no_harm():
    assert read(with_rows(b'<row r="1048576"/>')).names == ("Anna",)


REFUSED = [
    (b"", "no names"),
    ("Név;Osztály\n", "no names"),
    (listed("{f};{g}"), "which column"),
    (listed("{f} {g};{g} {f}", "Name;Name\n"), "which column"),
    (listed("{f};{g}", "Surname;Called\n"), "which column"),
    (listed("{f} {g};Kis {g}", "Klasse 1a;Patenkind\n"), "which column"),
    (listed("{f};{g};;{f}i;{g}ka", "Klasse 4a;;;Klasse 4b\nName;Vorname;;Name;Vorname\n"), r"A,B\+D,E"),
    (listed("{f} {g};12;3", "Name;Lauf;Wurf\n", "\nBester Wert;11;"), "row 15"),
    (listed("{f} {g};alsó", "Lakók;Ágy\n"), "row 1 "),
    (listed("{f} {g}").replace("Ágnes", "Ágnes nem jön"), "row 1 "),
    (listed("{n}. {f} {g}\n{f} Éva"), "row 2 "),
    (listed("{n} {f} {g} Kiss Éva", "Ssz. Név Anyja neve\n"), "run together"),
    ("1;2\n3;4", "no names"),
    (listed("{n};{f} {g}", "Ssz.;Anyja neve\n"), "only parents"),
    (listed("{f} {g}", "Szülők\n"), "heading about parents"),
    (listed("{f} {g}", foot="\nKis Anna, Kis Pál"), "more than one name"),
    (listed("{n};{f} {g}", "Nr.;Name\n", "\nKis Anna;"), "Row 15 .* not in the column of the pupils"),
    ("Name\nAnna\n#REF!\nBo", "Row 3 .* formula"),
    (strict(workbook([["Anna"]])), "Strict"),
    ("No.,Name\n1,Anna\n2,Minta, Bo", "Row 3"),
    ("Anna\n\nBo 李", r"“李” \(U\+674E\), which is in row 3"),
    ("Anna\n" + "x" * 121, "row 2"),
    ("Anna\n" * 1001, "1000 names"),
    ("Anna\n" * 400_000, "1000 names"),
    ("Anna," * 400_000, "1000 names"),
    (b"a" * (2**21 + 1), "2 MB"),
    (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "save it as .xlsx"),
    (zipped({"mimetype": "", "content.xml": ""}), "save it as .xlsx"),
    (zipped({"word/document.xml": ""}), "save it as .xlsx"),
    (b"<html><table>", "save it as .xlsx"),
    (b"\x89PNG\r\n\x1a\n\0\0", "save it as .xlsx"),
    (workbook([["Anna"]])[:900], "damaged"),
    (with_rows(b"<row"), "damaged"),
    (with_rows(b" " * 6_000_000), "far more"),
    (with_rows(b'<row r="999999999999"/>'), "far more"),
]


@pytest.mark.parametrize(("content", "cause"), REFUSED, ids=range(len(REFUSED)))
def test_a_refusal_names_its_cause(content, cause):
    with pytest.raises(InputError, match=cause) as caught:
        read(content)
    assert caught.value.field == "names"
    assert not any("Anna" in caught.value.text(lang) for lang in ("en", "de", "hu"))


def test_a_thousand_names_are_allowed():
    assert read("\n".join(f"Pupil {n}" for n in range(1, 1001))).count == 1000


def test_names_and_pupils(tmp_path):
    assert (class_of(None, 5, "hu").count, class_of(None, None, "hu", 28).count) == (5, 28)
    wrong = {
        "13 names, but --pupils says 12": (NAMES, 12),
        "Say who plays": (None, None),
        "no class list “3b.txt”": (tmp_path / "3b.txt", None),
        "not a regular file": (tmp_path, None),
    }
    for cause, given in wrong.items():
        with pytest.raises(InputError, match=cause):
            class_of(*given, "hu")


def test_text_needs_no_spreadsheet_library():
    code = "from boardpress.names.classes import *; class_of(ClassList('Bo'), 1, 'hu'); import sys; "
    subprocess.run([sys.executable, "-c", code + "assert 'openpyxl' not in sys.modules"], check=True)
