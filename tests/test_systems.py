"""What differs on Windows and macOS. Where the system is not here, a mock plays its part."""

import errno
import mimetypes
import ntpath
import os
import re
import runpy
import socket
import subprocess
import sys
import tomllib
from operator import attrgetter
from pathlib import Path

import pytest

import boardpress
from boardpress import files
from boardpress.api import authoring
from boardpress.api.checking import _in_parallel
from boardpress.cli import common
from boardpress.layout.theme import Theme
from boardpress.web import server
from boardpress.web.app import create_app
from reading import ROOT

OWN = 'format = 1\nbase = "nim"\ntitle = "Őszi játék"\n'


def tree():
    """Everything in the current folder, hidden things too."""
    return {path.as_posix(): path.is_file() and path.read_bytes() for path in Path().rglob("*")}


def python(*arguments, **environment):
    return subprocess.run([sys.executable, *arguments], capture_output=True, env=os.environ | environment)


def before_moving(monkeypatch, look):
    replace = Path.replace
    monkeypatch.setattr(Path, "replace", lambda source, to: look(source, to) or replace(source, to))


@pytest.fixture
def hold_open(monkeypatch):
    """As a viewer does on Windows: the file can be neither moved nor replaced."""

    def hold(name):
        def refuse(source, to):
            if Path(name).resolve() in (source, to):
                error = PermissionError(errno.EACCES, "Access is denied", str(source), None, str(to))
                error.winerror = 32 if source == Path(name).resolve() else 5
                raise error

        before_moving(monkeypatch, refuse)

    return hold


@pytest.fixture
def no_work(monkeypatch):
    monkeypatch.setattr(Theme, "of", lambda *_, **__: pytest.fail("the work has begun"))


@pytest.mark.parametrize("held", ["a", "c", "d"])
def test_one_open_file_keeps_all_as_they_were(cli, hold_open, held):
    for name in "acd":
        Path(name).write_bytes(b"old " + name.encode())
    before = tree()
    hold_open(held)
    with pytest.raises(boardpress.InputError, match=f"^{held} cannot be replaced.*Close the file"):
        files.write_all({Path(name): b"new" for name in "abcd"})
    assert tree() == before


def test_replacing_leaves_only_the_new_files(cli):
    Path("a").write_bytes(b"old")
    files.write_all({Path("a"): b"1", Path("in/b"): b"2"})
    assert tree() == {"a": b"1", "in": False, "in/b": b"2"}


def test_ctrl_c_while_replacing_goes_back_too(cli, monkeypatch):
    def interrupt(source, _):
        if source.parts[-2:] == ("new", "b"):
            raise KeyboardInterrupt

    files.write_all({Path("a"): b"old", Path("b"): b"old"})
    before_moving(monkeypatch, interrupt)
    with pytest.raises(KeyboardInterrupt):
        files.write_all({Path("a"): b"new", Path("b"): b"new"})
    assert tree() == {"a": b"old", "b": b"old"}


def test_what_cannot_be_put_back_is_kept_and_named(cli, monkeypatch, hold_open):
    def fail(source, _):
        if source.parent.name == "old":
            raise OSError(errno.EIO, "Input/output error")

    files.write_all({Path("a"): b"old", Path("b"): b"old"})
    hold_open("b")
    before_moving(monkeypatch, fail)
    with pytest.raises(boardpress.InputError, match="could not be undone") as caught:
        files.write_all({Path("a"): b"new", Path("b"): b"new"})
    assert tree()[re.search(r"folder (\S+)\.$", str(caught.value))[1] + "/old/a"] == b"old"


def test_an_open_pdf_is_noticed_before_the_work(cli, monkeypatch, hold_open, no_work):
    monkeypatch.setattr(files, "WINDOWS", True)
    Path("a.pdf").write_bytes(b"old")
    hold_open("a.pdf")
    assert "Schließen Sie die Datei" in cli("gauge", "-o", "a.pdf", "--lang", "de", status=2).stderr
    assert tree() == {"a.pdf": b"old"}


WRITERS = ["sheet nim", "board hex", "gauge", "pack nim", "puzzles nim", "lesson", "club", "gallery"]


@pytest.mark.parametrize("command", [*WRITERS, "tournament nim --pupils 8", "laser nim", "invent"])
def test_an_unwritable_folder_is_noticed_before_the_work(cli, monkeypatch, no_work, command):
    def refuse(*_, **__):  # permissions would not stop root
        raise PermissionError(errno.EACCES, "Permission denied")

    monkeypatch.setattr(Path, "mkdir", refuse)
    monkeypatch.setattr(files, "_draft", lambda *_: pytest.fail("the work is done"))
    assert "Permission denied" in cli(*command.split(), "-o", "new/a.svg", status=2).stderr


@pytest.mark.parametrize(
    ("command", "there", "named"),
    [
        ("sheet nim", "d.svg", "d.svg"),
        ("gauge", "d.svg d-1.svg d-2.svg", "d-1.svg, d-2.svg"),
        ("sheet nim", "d-10.svg d-4.svg", "d-4.svg, d-10.svg"),
        ("gauge", "d.svg d-1.pdf d-x.svg dd-1.svg", None),
        ("laser kerf-test --preview d-1.svg", "d-2.svg", "d-2.svg"),
    ],
)
def test_leftovers_of_an_earlier_job_are_named_and_kept(cli, command, there, named):
    for name in there.split():
        Path(name).touch()
    notices = cli(*command.split(), "-o", "d.svg", "--json").value["notices"]
    assert [n.partition(": ")[2] for n in notices if "earlier job" in n] == ([f"{named}."] if named else [])
    assert set(there.split()) <= set(tree())


def test_two_names_of_one_file_are_refused(cli, monkeypatch):
    beside = files._beside  # a file system that ignores case
    monkeypatch.setattr(files, "_beside", lambda p, *rest: beside(p.with_name(p.name.lower()), *rest))
    assert "twice" in cli("laser", "kerf-test", "-o", "a.svg", "--preview", "A.svg", status=2).stderr
    assert not tree()


@pytest.mark.parametrize("name", ["con.pdf", "NUL.x.pdf", "aux/a.pdf", "4a:hex.pdf", "why?.pdf"])
def test_names_that_windows_forbids_are_refused_there(cli, monkeypatch, name):
    monkeypatch.setattr(files, "WINDOWS", True)
    assert "Windows does not allow" in cli("gauge", "-o", name, status=2).stderr
    assert not tree()
    cli("gauge", "-o", Path("../", Path.cwd().name, "console.pdf"))


def test_a_base_on_another_drive_is_named_in_full(cli, monkeypatch):
    Path("base.toml").write_text(OWN, "utf-8")
    with monkeypatch.context() as windows:
        windows.setattr(authoring.os.path, "relpath", lambda *_, real=ntpath.relpath: real("C:/a", "E:/b"))
        cli("new", "stick/my.toml", "--base", "base.toml")
    assert Path(tomllib.loads(Path("stick/my.toml").read_text("utf-8"))["base"]).is_absolute()
    assert boardpress.load("stick/my.toml").title("hu") == "Őszi játék"


def test_on_windows_wildcards_are_expanded_in_paths_only(cli, monkeypatch):
    monkeypatch.setattr(common, "WINDOWS", True)
    Path("[4a]").mkdir()
    for name in "ba":
        Path(f"[4a]/{name}.toml").write_text(OWN, "utf-8")
    assert [r["game"] for r in cli("verify", "[4a]/*.toml", "--playouts", 0, "--json").value] == ["a", "b"]
    assert "*.toml" in cli("verify", "*.toml", status=2).stderr
    typed = ["--title", "*", "--mono", "*", "-o", "~/a.pdf"]
    expanded = list(common._expanded(typed, common.program.commands["pack"]))
    assert expanded == ["--title", "*", "--mono", "[4a]", "-o", os.path.expanduser("~/a.pdf")]


@pytest.mark.parametrize(("code_page", "chosen"), [("cp1252", False), ("cp852", True), ("cp1252", True)])
def test_a_narrow_code_page_loses_no_letter_unless_it_is_asked_for(cli, monkeypatch, code_page, chosen):
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    script = f"import sys, boardpress.cli as c; sys.stdout.reconfigure(encoding='{code_page}'); c.main()"
    done = python("-c", script, "gauge", "-o", "ő.pdf", **{"PYTHONIOENCODING": code_page} if chosen else {})
    assert done.stdout.startswith("ő.pdf".encode(code_page if chosen else "utf-8", "replace")), done.stderr


def test_no_text_file_is_opened_in_the_systems_own_encoding():
    bare = re.compile(r"\.read_text\(\)|(?<![\w.])(?<!def )open\([^,()]*\)|\.open\((\"[rwxa]\")?\)")
    written = re.compile(r"\.write_text\((?!.*utf-8).*\)$")
    for folder in ("generator", "tools", "benchmarks", "tests", "app", ".ci"):
        for path in (ROOT / folder).rglob("*.py"):
            for line in path.read_text("utf-8").splitlines():
                assert not bare.search(line), (path, line)
                assert not written.search(line) or (folder == "tests" and line.isascii()), (path, line)


def test_scripts_keep_their_type_whatever_the_registry_says():
    for extension in (".js", ".css"):
        mimetypes.add_type("text/plain", extension)
    client = create_app().test_client()
    for name, kind in (("host.js", "text/javascript"), ("style.css", "text/css")):
        with client.get(f"/static/{name}") as response:
            assert response.mimetype == kind


def test_on_windows_a_taken_port_is_not_shared(monkeypatch):
    class WindowsSocket(socket.socket):
        shares = False

        def setsockopt(self, _, option, value):
            self.shares |= option == socket.SO_REUSEADDR

        def bind(self, _):
            assert not self.shares, "it would bind in silence"
            raise OSError(errno.EADDRINUSE, "Only one usage of each socket address is permitted")

    monkeypatch.setattr(socket, "SO_EXCLUSIVEADDRUSE", -5, raising=False)
    monkeypatch.setattr(socket, "socket", WindowsSocket)
    with pytest.raises(boardpress.InputError, match="--port"):
        server.serve(port=0)


def test_a_script_without_a_main_guard_verifies_in_other_processes(cli):
    script = """
import multiprocessing, boardpress
from boardpress.api import checking
multiprocessing.set_start_method("spawn")
checking.check = None  # so that only another process can do it
print(boardpress.verify_games(["nim", "tic-tac-toe"], playouts=1, jobs=2))
"""
    Path("script.py").write_text(script, "utf-8")
    done = python("-W", "error", "script.py", PYTHONIOENCODING="utf-8")
    expected = boardpress.verify_games(["nim", "tic-tac-toe"], playouts=1)
    assert (done.stdout.decode().strip(), done.stderr) == (str(expected), b"")


def test_the_work_of_a_worker_that_dies_is_still_done():
    games = [boardpress.load("nim")] * 3
    assert list(_in_parallel(str.upper, games[:2], 2)) == ["NIM", "NIM"]
    assert list(_in_parallel(attrgetter("id"), games, 2)) == ["nim"] * 3  # a worker gets the id, and fails


@pytest.fixture
def runner(tmp_path, monkeypatch):
    """run.py in an empty clone. It gives the modules that it would have run."""
    for name in ("run.py", "pyproject.toml"):
        (tmp_path / name).write_bytes((ROOT / name).read_bytes())
    tasks, calls = runpy.run_path(str(tmp_path / "run.py")), []

    def call(command, cwd):
        calls.append(command[2])
        tasks["BIN"].mkdir(parents=True, exist_ok=True)
        tasks["PYTHON"].touch()
        return 3 * ("--fail" in command)

    def run(*arguments):
        calls.clear()
        tasks["main"](*arguments)
        return calls

    monkeypatch.setattr(subprocess, "call", call)
    return run


def test_the_runner_installs_only_what_is_missing_and_passes_failure_on(runner, tmp_path):
    assert runner("sheets") == ["venv", "pip", "boardpress", "boardpress"]
    assert runner("test") == ["pip", "pytest"]
    assert runner("test") == ["pytest"]
    (tmp_path / "pyproject.toml").write_bytes(b"changed")
    assert runner("test") == ["pip", "pip", "pytest"]
    for arguments, said in (
        (["test", "--fail"], "3"),
        (["tset"], "no task"),
        (["docs", "x"], "no arguments"),
    ):
        with pytest.raises(SystemExit, match=said):
            runner(*arguments)


def test_make_and_the_usage_offer_the_runners_tasks():
    tasks = runpy.run_path(str(ROOT / "run.py"))
    targets = re.search(r"TASKS := (.*)", (ROOT / "Makefile").read_text("utf-8"))[1].split()
    assert {*targets, "analyses", "puzzles", "investigations", "boardpress"} == set(tasks["TASKS"])
    assert set(re.findall(r"^  (\S+)", tasks["USAGE"], re.M)) == set(tasks["TASKS"])
