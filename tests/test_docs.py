"""The manual's examples run, its links lead somewhere, and what is generated is current.

Every command of the manual is of one of four kinds, and a command of no kind fails a test:

- Boardpress's own commands run in an empty folder, page by page.
- The commands that install Boardpress, and the tasks in RUN_TASKS, run in a fresh clone.
- The tasks in RECORDED_TASKS run with their subprocesses recorded instead of started.
- The scripts in NOT_RUN only have to exist.
"""

import inspect
import os
import re
import runpy
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

import boardpress
from benchmarks.interfaces import JOBS
from boardpress.cli import program
from boardpress.games.loader import load_text
from boardpress.layout.page import PageNode
from boardpress.resources import RULES_TEXT
from boardpress.web.app import create_app
from manual_pages import (
    PAGES,
    anchors,
    blocks,
    blocks_of,
    code_spans,
    commands_in,
    commands_of,
    inline_commands,
    links,
    name_of,
    prose,
)
from reading import ROOT, pages, text
from tools import manual, pictures

WALK_THROUGH = ROOT / "docs/contributors/pages.md"
TEMPLATE_REFERENCE = ROOT / "docs/contributors/templates.md"
COMMANDS = list({tuple(one.words): one for page in PAGES for one in commands_in(page)}.values())
EXAMPLE_URL = "https://example.org/boardpress.git"

RUN_TASKS = {"sheets", "boardpress", "analyses", "puzzles", "investigations"}
TASKS_OF_CI = {"test", "test-slow", "lint", "axe", "app"}  # .ci/run runs them for real
RECORDED_TASKS = TASKS_OF_CI | {"docs", "screenshots", "bench"}  # these need many minutes, or a browser
NOT_RUN = re.compile(r"\.ci/run|python (-m benchmarks\.|benchmarks/).*")  # the first would run this file


def each_page(holds):
    return pytest.mark.parametrize("page", [page for page in PAGES if holds(page)], ids=name_of)


def task_of(command):
    """The task of run.py that it starts, with its arguments."""
    match command.words:
        case ["python", "run.py", *task]:
            return task
        case ["make", task, *variables]:
            return [task, *(game for one in variables for game in one.removeprefix("GAMES=").split())]
    return [None]


def is_ours(command):
    return command.words[0] == "boardpress"


def installs(command):
    return command.words[:2] in (["pip", "install"], ["pipx", "install"])


def test_every_command_is_run_or_accounted_for():
    known = RUN_TASKS | RECORDED_TASKS
    others = [one for one in COMMANDS if not (is_ours(one) or installs(one) or task_of(one)[0] in known)]
    assert [one.line for one in others if not NOT_RUN.fullmatch(one.line)] == []
    for words in (one.words for one in others):
        assert find_spec(words[2]) if "-m" in words else (ROOT / words[words[0] == "python"]).exists()
    assert {one.words[1] for one in COMMANDS if is_ours(one)} >= program.commands.keys()


@each_page(blocks_of)
def test_every_block_is_of_a_kind_that_is_tested(page):
    kinds = {block.kind for block in blocks_of(page) if not block.file}
    templates = {"xml"} if page in (WALK_THROUGH, TEMPLATE_REFERENCE) else set()
    assert kinds <= {"sh", "console", "python", "toml", "url", "text", *templates}
    assert not any(re.search(r"^(\$|boardpress|python) ", one, re.M) for one in blocks(page, "text"))


def front_page_of_server(arguments):
    """On a free port, since the usual one may be taken."""
    command = [sys.executable, "-m", "boardpress", *arguments, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            address = re.fullmatch(r"(http://127\.0\.0\.1:\d+/)\n", server.stdout.readline())[1]
            with build_opener(ProxyHandler({})).open(address) as answer:
                return answer.read().decode()
        finally:
            server.terminate()


def run_ours(cli, command):
    arguments = command.words[1:]
    if arguments[0] == "serve":
        assert "Boardpress" in front_page_of_server(arguments)
        return
    is_refused = (command.shown or "").startswith("Error:")
    result = cli(*arguments, status=2 * is_refused)
    assert result.stdout or is_refused
    assert command.shown is None or command.has_shown(result.output), result.output


@pytest.mark.slow
@each_page(lambda page: any(map(is_ours, commands_in(page))))
def test_the_commands_run(cli, page):
    shutil.copytree(ROOT / "examples", "examples")
    shutil.copy(ROOT / "tests/class-lists/register.xlsx", "class.xlsx")
    for block in blocks_of(page):
        if block.file:
            assert f"`{block.file}`" in prose(page), "the page must tell the file's name"
            Path(block.file).write_text(block.text, "utf-8")
        for command in filter(is_ours, commands_of(block)):
            run_ours(cli, command)
    for command in filter(is_ours, inline_commands(page)):
        run_ours(cli, command)


@pytest.fixture
def clone(tmp_path):
    """What a newcomer gets, as a git repository of its own, and with the changes not yet committed."""
    folder, unwanted = tmp_path / "clone", shutil.ignore_patterns("__pycache__")
    for name in ("generator", "rules_text", "templates", "tools"):
        shutil.copytree(ROOT / name, folder / name, ignore=unwanted)
    for name in ("run.py", "Makefile", "pyproject.toml", "hatch_build.py", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    committer = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for arguments in (["init"], ["add", "."], [*committer, "commit", "-m", "All"]):
        run_in(folder, "git", *arguments)
    return folder


def run_in(folder, *command, **variables):
    """Nothing may lead the command back to this checkout. pip compiles only what is used, to save time."""
    inherited = {name: value for name, value in os.environ.items() if not re.match("PYTHONPATH|GIT_", name)}
    environment = {**inherited, "PIP_COMPILE": "0", **variables}
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.slow
@pytest.mark.parametrize("command", list(filter(installs, COMMANDS)), ids=lambda command: command.words[0])
def test_the_command_can_be_installed(clone, tmp_path, command):
    scripts = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    run_in(tmp_path, sys.executable, "-m", "venv", scripts.parent)
    installer, *arguments = (word.replace(EXAMPLE_URL, clone.as_uri()) for word in command.words)
    if installer != "pip":
        run_in(tmp_path, scripts / "pip", "install", installer)
    homes = {f"PIPX_{name}": str(tmp_path / name) for name in ("HOME", "MAN_DIR")}
    run_in(clone, scripts / installer, *arguments, PIPX_BIN_DIR=str(scripts), **homes)
    run_in(tmp_path, scripts / "boardpress", "sheet", "reversi", "--lang", "en", "-o", "reversi.pdf")
    assert "Reversi" in text(*pages(tmp_path / "reversi.pdf"))


@pytest.mark.slow
def test_the_quick_tasks_run_in_a_fresh_clone(clone):
    for command in (one for one in COMMANDS if task_of(one)[0] in RUN_TASKS):
        if command.words[0] == "make" and shutil.which("make"):
            run_in(clone, *command.words, f"PYTHON={sys.executable}")
        else:
            run_in(clone, sys.executable, "run.py", *task_of(command))
    assert all(len(pages(clone / f"output/collection-{lang}.pdf")) > 100 for lang in ("hu", "de"))


@pytest.mark.parametrize(
    "command", [one for one in COMMANDS if task_of(one)[0] in RECORDED_TASKS], ids=lambda one: one.line
)
def test_the_other_tasks_start_scripts_that_exist(command, tmp_path, monkeypatch):
    for name in ("run.py", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    runner, started = runpy.run_path(str(tmp_path / "run.py")), []
    runner["BIN"].mkdir(parents=True)
    monkeypatch.setattr(subprocess, "call", lambda words, cwd: started.append(list(map(str, words))))
    task, *arguments = task_of(command)
    runner["main"](task, *arguments)
    assert started
    words = {word for one in started for word in one}
    assert all(find_spec(word) for word in words if re.fullmatch(r"app|(tools|benchmarks)\.\w+", word))
    assert all((ROOT / word).exists() for word in words if word.endswith(".py"))
    assert task not in TASKS_OF_CI or f"python3 run.py {task}\n" in (ROOT / ".ci/run").read_text("utf-8")
    assert command.words[0] != "make" or task in (ROOT / "Makefile").read_text("utf-8").split()


def flags_of(command):
    return {flag for one in command.params for flag in one.opts if flag.startswith("--")}


def flags_in(words):
    return set(re.findall(r"(?<![\w{-])--[a-z][a-z-]*", words))


def test_every_flag_that_the_manual_names_exists_and_every_flag_is_named():
    known = {flag for command in program.commands.values() for flag in flags_of(command)}
    for_users = (
        page for page in PAGES if page.name != "benchmarks.md" and page.parent.name != "contributors"
    )
    named = {flag for page in for_users for flag in flags_in(page.read_text("utf-8"))}
    assert len(named) > 60
    assert named - known == {"--help", "--version"}
    assert {flag for flag in known - named if not flag.endswith("-color")} == set()


@each_page(code_spans)
def test_a_command_in_the_prose_has_the_flags_that_it_is_given(page):
    for span in code_spans(page):
        if command := program.commands.get(span.removeprefix("boardpress ").partition(" ")[0]):
            assert flags_in(span) <= flags_of(command), span


def test_every_call_that_the_manual_shows_can_be_made():
    calls = re.findall(r"^\| `\w+` \| `(\w+)\((.*?)\)`", prose(ROOT / "docs/authors/python.md"), re.M)
    assert len(calls) == len(program.commands)
    for name, listed in calls:
        parameters = inspect.signature(getattr(boardpress, name)).parameters
        shown = [one.partition("=") for one in listed.split(", ") if one != "..."]
        assert {key for key, _, _ in shown} <= parameters.keys()
        in_order = [key for key, one in parameters.items() if one.kind is one.POSITIONAL_OR_KEYWORD]
        assert in_order == [key for key, _, _ in shown[: len(in_order)]]


def keys_within(value):
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return {*(value if isinstance(value, dict) else ()), *(key for one in inner for key in keys_within(one))}


JSON_SAMPLES = {
    "sheet and board": ["sheet mancala"],
    "list": ["list --age 4"],
    "names": ["names class.txt"],
    "lesson": ["lesson lahti --pupils 4"],
    "pack": ["pack lahti hexapawn --pupils 8"],
    "club": ["club lahti"],
    "shelf": ["shelf lahti"],
    "tournament": ["tournament lahti --pupils 4"],
    "investigate": ["investigate take-away", "investigate hexapawn --machine"],
    "invent": ["invent"],
    "puzzles": ["puzzles lahti"],
    "laser": ["laser lahti"],
    "verify": ["verify hexapawn"],
    "analyse": ["analyse hexapawn --seconds 1"],
}


@pytest.mark.slow
def test_the_json_has_the_keys_that_the_manual_lists(cli):
    Path("class.txt").write_text("Anna\nBen\n", "utf-8")
    _, *sections = prose(ROOT / "docs/authors/json.md").split("\n## ")
    for heading, body in (section.split("\n", 1) for section in sections):
        listed = set(re.findall(r"`(\w+)`", " ".join(re.findall(r"^\|(.*?)\|", body, re.M))))
        printed = keys_within([cli(*line.split(), "--json").value for line in JSON_SAMPLES[heading]])
        assert listed and listed - printed == set(), heading


def test_the_walk_through_and_the_reference_add_a_page(tmp_path):
    for name in ("generator", "rules_text", "templates"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
    words = tmp_path / "rules_text/en/labels.toml"
    words.write_text(f"{words.read_text('utf-8')}\n{blocks(WALK_THROUGH, 'toml')[0]}", "utf-8")
    (script,) = blocks(WALK_THROUGH, "python")
    for page, printed in ((WALK_THROUGH, "Table 3"), (TEMPLATE_REFERENCE, "This is bold")):
        (template,) = blocks(page, "xml")
        (tmp_path / "templates/print/table_sign.xml").write_text(template, "utf-8")
        subprocess.run([sys.executable, "-c", script], cwd=tmp_path / "generator", check=True)
        made = (tmp_path / "generator/signs.pdf").read_bytes()
        assert [printed in text(one) for one in pages(made)] == [True, True]


def test_the_template_reference_names_every_element_and_attribute():
    named = set(re.findall(r"`([a-z-]+)", TEMPLATE_REFERENCE.read_text("utf-8")))
    assert {
        *PageNode.kinds,
        *(name for kind in PageNode.kinds.values() for name in kind.attributes),
    } - named == set()


@each_page(lambda page: blocks(page, "python") and page != WALK_THROUGH)
def test_the_python_examples_run(cli, page):
    for block in blocks(page, "python"):
        exec(block, {})
        assert all(list(Path().glob(f"{stem}*")) for stem in re.findall(r'"(\w+)\.(?:pdf|svg)"', block))


@each_page(lambda page: blocks(page, "toml") and page != WALK_THROUGH)
def test_the_game_files_load_and_pass_their_checks(page):
    reports = boardpress.verify_games([load_text(block) for block in blocks(page, "toml")], playouts=3)
    assert [report["problems"] for report in reports if not report["ok"]] == []


def test_the_first_game_file_has_its_own_board():
    assert len(load_text(blocks(ROOT / "docs/authors/own-games.md", "toml")[0]).board.sites) == 36


@each_page(lambda page: blocks(page, "url"))
def test_the_addresses_answer(page):
    client = create_app().test_client()
    for address in "".join(blocks(page, "url")).splitlines():
        assert client.get(address.removeprefix("http://127.0.0.1:8000")).status_code == 200, address


@each_page(lambda page: page.parent.name == "teachers")
def test_what_is_bold_for_teachers_is_a_caption_of_the_app(page):
    lang = page.suffixes[0][1:] if len(page.suffixes) > 1 else "en"
    wording = "".join(path.read_text("utf-8") for path in (RULES_TEXT / lang).glob("*.toml"))
    captions = (" ".join(one.split()) for one in re.findall(r"\*\*(.+?)\*\*", prose(page), re.S))
    assert [caption for caption in captions if f'"{caption}"' not in wording] == []


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_lead_somewhere(page):
    targets = [(page.parent / path if path else page, anchor) for path, anchor in links(page)]
    assert [target for target, _ in targets if not target.exists()] == []
    assert [
        (target.name, anchor) for target, anchor in targets if anchor and anchor not in anchors(target)
    ] == []


def test_every_page_is_in_the_index_and_every_picture_is_shown():
    def linked(page):
        return {(page.parent / path).resolve() for path, _ in links(page)}

    index = ROOT / "docs/README.md"
    assert {page.resolve() for page in PAGES if page.name != "README.md"} - linked(index) == set()
    shown = {target for page in PAGES for target in linked(page)}
    assert {path.resolve() for path in (ROOT / "docs/images").glob("*.png")} - shown == set()


@pytest.mark.slow
def test_the_pictures_can_be_drawn():
    assert all(chosen() for chosen in pictures.PICTURES.values())


def test_the_catalogue_page_is_current():
    assert [path.name for path, data in manual.catalogue_files() if path.read_bytes() != data] == [], (
        "run: make docs"
    )


def test_the_samples_are_current():
    """By their text, since the bytes change with reportlab's version."""
    for path, data in manual.samples():
        assert text(*pages(path)) == text(*pages(data)), "run: make docs"


def test_the_benchmark_of_the_interfaces_has_every_command_and_spells_it_rightly():
    jobs = [job.words.split() for job in JOBS if job.command]
    assert {words[0] for words in jobs} == program.commands.keys() - {"serve"}
    for name, *rest in jobs:
        assert program.commands[name].make_context(name, rest).params
