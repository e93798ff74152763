import subprocess
import sys
from pathlib import Path

import pytest

import boardpress
from reading import IDS, pages, size


def test_list_and_its_filters(cli):
    assert len(cli("list", "--json").value) == len(IDS)
    assert [row["id"] for row in cli("list", "--players", 3, "--json").value] == ["star-halma-3"]
    found = cli("list", "--age", 6, "--minutes", 5, "--pieces", 8, "--json").value
    assert {row["id"] for row in found} == {
        "vilbergen",
        "lahti",
        "lahti-classic",
        "three-mens-morris",
        "hare-and-hounds",
        "pong-hau-ki",
        "hexapawn",
    }
    assert "Parasztdáma" in cli("list").stdout


def test_moves_and_perft(cli):
    assert cli("moves", "Reversi").stdout.split() == ["c4", "d3", "e6", "f5"]
    assert cli("moves", "lahti", "--position", "BB.W/WBB./W.W. W 0,0", "--json").value == [
        "a1xc3",
        "c1xc3",
        "d3xb1",
    ]
    assert cli("perft", "draughts", 4).stdout == "1469\n"


def test_files_and_letter_case(cli):
    result = cli("sheet", "MINI-HEX", "--paper", "A3", "--lang", "DE", "--json").value
    assert (result["files"], result["pages"], result["sites"]) == (
        [str(Path("output/mini-hex-de.pdf"))],
        2,
        49,
    )
    assert size(pages(Path(result["files"][0]))[0]) == (420, 297)
    assert cli("sheet", "seth", "-o", "a.SVG", "--json").value["files"] == ["a-1.SVG", "a-2.SVG"]
    assert cli("board", "Chequered", "--size", "7X9", "-o", "b.svg", "--json").value["files"] == ["b.svg"]


@pytest.mark.parametrize(
    ("args", "part"),
    [
        ("sheet revresi", "Did you mean “reversi”?"),
        ("shet reversi", "Did you mean “sheet”?"),
        ("board hexx", "Did you mean “hex”?"),
        ("board square --size 0", "1 to 50"),
        ("board square --size 5000", "1 to 50"),
        ("board surakarta --size 7", "even"),
        ("board star --size 3x4", "single number"),
        ("board star --size big", "7x9"),
        ("sheet reversi --paper a5", "Did you mean “a4”?"),
        ("sheet reversi --lang fr", "de, en, hu"),
        ("sheet reversi --piece capp", "Choose from: bottle cap"),
        ("sheet reversi --piece nan", "neither a size"),
        ("sheet reversi -o out.pfd", "Did you mean “.pdf”?"),
        ("sheet reversi --per-page 4", "pencil"),
        ("sheet mini-hex --per-page 4 --piece cap", "do not fit"),
        ("sheet mini-hex --points", "square cells"),
        ("sheet missing.toml", "missing.toml cannot be read"),
        ("moves reversi --position nonsense", "written like"),
        ("perft reversi many", "whole number"),
        ("verify", "at least one game"),
        ("pack", "at least one game"),
        ("pack reversi --pupils 1001", "1000"),
        ("pack reversi --pupils 8 --booklet", "together"),
        ("pack --pupils 8 --age 3", "No game"),
        ("puzzles reversi --count 201", "200"),
        ("puzzles reversi --depth 4", "1 to 3"),
        ("puzzles mini-hex --task capture", "Choose from: win"),
    ],
)
def test_bad_input_gets_one_message_and_status_2(cli, args, part):
    result = cli(*args.split(), "--json", status=2)
    assert part in result.stderr
    assert result.stderr.count("Error") == 1
    assert not result.stdout
    assert not list(Path().iterdir())


def test_an_unwritable_path(cli):
    Path("file").write_text("")
    Path("folder.pdf").mkdir()
    assert "Not a directory" in cli("gauge", "-o", "file/x.pdf", status=2).stderr
    assert "not a regular file" in cli("gauge", "-o", "folder.pdf", status=2).stderr


def test_a_failure_leaves_existing_files_as_they_were(cli):
    Path("a-1.svg").write_text("old")
    Path("a-2.svg").mkdir()
    cli("sheet", "seth", "-o", "a.svg", status=2)
    assert Path("a-1.svg").read_text("utf-8") == "old"
    assert sorted(path.name for path in Path().iterdir()) == ["a-1.svg", "a-2.svg"]


def test_another_process_writes_the_same_bytes_and_loads_no_heavy_library(tmp_path):
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-m",
        "boardpress",
        "sheet",
        "star-halma",
        "-o",
        tmp_path / "a.pdf",
    ]
    imports = subprocess.run(command, check=True, capture_output=True, text=True).stderr
    assert (tmp_path / "a.pdf").read_bytes() == boardpress.make_sheet("star-halma").pdf()
    assert "reportlab" in imports
    assert not any(name in imports for name in ("shapely", "flask", "ezdxf"))


def test_pages_left_from_a_longer_job_are_named(cli):
    cli("sheet", "halma", "--guide", "-o", "a.svg")
    assert "no part of this one: a-3.svg." in cli("sheet", "seth", "-o", "a.svg").stdout
