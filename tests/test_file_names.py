"""No job replaces a file that the user did not mean it to."""

import os
import stat
from pathlib import Path

import pytest

import boardpress
from boardpress.output import file_names, folders
from boardpress.output.file_names import Suggested
from boardpress.output.printout import Result

SEVERAL = ["sheet nim", "laser square --size 4 --bed 130x130 --copies 2"]


def tree():
    return {path.as_posix(): path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("tournament nim --pupils 4 --title 3.a", "tournament nim --pupils 4 --title 3.b"),
        ("lesson hexapawn --pupils 4", "lesson hexapawn --pupils 6"),
        ("puzzles hexapawn --count 1", "puzzles hexapawn --count 1 --no-answers"),
        ("sheet anna/my.toml", "sheet bence/my.toml"),
        ("gauge", "gauge --mono"),
        (SEVERAL[1], "laser square --size 4"),
        ("laser square --size 4", SEVERAL[1]),
    ],
)
def test_a_name_that_boardpress_chose_never_replaces_other_content(cli, first, second):
    for child in ("anna", "bence"):
        Path(child).mkdir()
        Path(child, "my.toml").write_text(f'base = "hexapawn"\ntitle = "{child}"')
    one, before = cli(*first.split(), "--json").value, tree()
    other = cli(*second.split(), "--json").value
    after = tree()
    assert after.items() >= before.items()
    assert len(after) == len(before) + len(other["files"])
    assert f"the new name is {Path(other['files'][0]).name}." in " ".join(other["notices"])
    # The same job again finds its own file, and makes no copy.
    assert [cli(*job.split(), "--json").value["files"] for job in (first, second)] == [
        one["files"],
        other["files"],
    ]
    assert tree() == after


def test_a_name_that_another_job_takes_meanwhile_is_left_to_it(cli, monkeypatch):
    is_free = file_names._is_free

    def taken_just_after(name, files):
        found = is_free(name, files)
        if name.stem == "a":
            name.write_text("theirs")
        return found

    monkeypatch.setattr(file_names, "_is_free", taken_just_after)
    assert boardpress.make_gauge(Suggested("a.pdf")).files == [Path("a_2.pdf")]
    assert Path("a.pdf").read_bytes() == b"theirs"


def test_a_failed_job_leaves_no_reserved_name(cli):
    cli("laser", "kerf-test", "--preview", "output/kerf-test-laser.svg", status=2)
    assert not tree()


@pytest.mark.parametrize("job", SEVERAL)
@pytest.mark.parametrize("other", ["a drawing", "a whole page", "our page, edited"])
def test_a_file_that_was_never_named_is_never_replaced(cli, job, other):
    if other == "a whole page":
        cli("gauge", "-o", "art-1.svg")
    elif other == "our page, edited":
        cli(*job.split(), "--lang", "de", "-o", "art.svg")
        Path("art-1.svg").write_bytes(Path("art-1.svg").read_bytes().replace(b"<g", b"<g ", 1))
    else:
        Path("art-1.svg").write_text("<svg/>")
    before = tree()
    made = cli(*job.split(), "-o", "art.svg", "--json").value
    assert made["files"] == ["art_2-1.svg", "art_2-2.svg"]
    assert "the new name is art_2-1.svg" in " ".join(made["notices"])
    assert tree().items() >= before.items()


@pytest.mark.parametrize(
    ("job", "path"), [(SEVERAL[0], "a.svg"), (SEVERAL[1], "a.svg"), (SEVERAL[1], "a.dxf")]
)
def test_what_boardpress_wrote_for_the_named_path_is_replaced(cli, job, path):
    cli(*job.split(), "--lang", "de", "-o", path)
    before = tree()
    cli(*job.split(), "-o", path)
    assert tree().keys() == before.keys()
    assert not tree().items() & before.items()


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
@pytest.mark.parametrize("mode", [0o600, 0o664])
@pytest.mark.parametrize("path", ["a.pdf", "a.svg"])
def test_a_replaced_file_keeps_its_mode(cli, path, mode):
    files = [Path(name) for name in cli("sheet", "nim", "-o", path, "--json").value["files"]]
    for file in files:
        file.chmod(mode)
        os.utime(file, (0, 0))
    cli("sheet", "nim", "--mono", "-o", path)
    assert {(stat.S_IMODE(file.stat().st_mode), file.stat().st_mtime > 0) for file in files} == {(mode, True)}


def write_site(folder, content):
    folders.write_site(folder, {"index.html": content, "games/a.pdf": content}, result := Result({}))
    return result


def test_a_gallery_replaces_only_its_own_unchanged_files(cli):
    write_site("site", b"old")
    Path("site/notes.txt").write_text("mine")
    write_site("site", b"new")
    assert (tree()["site/games/a.pdf"], tree()["site/notes.txt"]) == (b"new", b"mine")
    Path("site/games/a.pdf").write_text("edited")
    before = tree()
    with pytest.raises(boardpress.InputError, match=r"changed since: games/a\.pdf\."):
        write_site("site", b"newer")
    assert tree() == before


def test_a_gallery_leaves_a_foreign_site_alone(cli):
    Path("index.html").write_text("our school")
    assert "index.html" in cli("gallery", "-o", ".", status=2).stderr
    assert tree() == {"index.html": b"our school"}


def test_a_gallery_without_a_name_takes_the_next_free_one(cli):
    made = [write_site(Suggested("gallery"), content) for content in (b"a", b"b", b"a")]
    assert [one.files[0].parent.name for one in made] == ["gallery", "gallery_2", "gallery"]
    assert [bool(one.notices()) for one in made] == [False, True, False]
