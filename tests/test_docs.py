"""The manual's examples run, its links lead somewhere, and what is generated is current."""

import inspect
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import boardpress
from boardpress.cli import program
from boardpress.games.loader import load_text
from boardpress.layout.page import PageNode
from reading import ROOT, pages, text
from tools import manual

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(page, kind):
    return re.findall(rf"```{kind}\n(.*?)```", page.read_text("utf-8"), re.S)


def commands_in(page):
    found = (
        line.removeprefix("$ ") for block in blocks(page, "(?:sh|console)") for line in block.splitlines()
    )
    return [shlex.split(line, comments=True)[1:] for line in found if line.startswith("boardpress ")]


@pytest.mark.slow
@pytest.mark.parametrize("page", [page for page in PAGES if commands_in(page)], ids=lambda page: page.name)
def test_the_commands_run(cli, page):
    lists = shutil.copytree(ROOT / "tests/class-lists", "tests/class-lists")
    for name in ("class.xlsx", "2a.xlsx"):
        shutil.copy(Path(lists, "register.xlsx"), name)
    if not any(words[0] == "new" for words in commands_in(page)):
        Path("my.toml").write_text('base = "hexapawn"\ntitle = "Ours"')
    for words in commands_in(page):
        if words[0] != "gallery":  # it takes minutes; conftest.py makes a small one
            assert cli(*words).stdout


def test_every_flag_that_the_manual_names_exists():
    known = {flag for command in program.commands.values() for one in command.params for flag in one.opts}
    for_users = (page for page in PAGES if page.name not in ("benchmarks.md", "architecture.md"))
    named = {
        flag for page in for_users for flag in re.findall(r"[` ](--[a-z][a-z-]*)", page.read_text("utf-8"))
    }
    assert len(named) > 60
    assert named - known == {"--help", "--version"}


def test_every_call_that_the_manual_shows_can_be_made():
    calls = re.findall(r"\| `(\w+)\((.*?)\)`", (ROOT / "docs/authors/python.md").read_text("utf-8"))
    assert len(calls) == len(program.commands)
    for name, listed in calls:
        parameters = inspect.signature(getattr(boardpress, name)).parameters
        shown = [one.partition("=") for one in listed.split(", ") if one != "..."]
        assert {key for key, _, _ in shown} <= parameters.keys()
        in_order = [key for key, one in parameters.items() if one.kind is one.POSITIONAL_OR_KEYWORD]
        assert in_order == [key for key, _, _ in shown[: len(in_order)]]


def test_the_walk_through_adds_a_page(tmp_path):
    for name in ("generator", "rules_text", "templates"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
    page, words = ROOT / "docs/architecture.md", tmp_path / "rules_text/en/labels.toml"
    (tmp_path / "templates/print/table_sign.xml").write_text(blocks(page, "xml")[0], "utf-8")
    words.write_text(f"{words.read_text('utf-8')}\n{blocks(page, 'toml')[0]}", "utf-8")
    subprocess.run([sys.executable, "-c", blocks(page, "python")[0]], cwd=tmp_path / "generator", check=True)
    assert ["Table 3" in text(one) for one in pages(tmp_path / "generator/signs.pdf")] == [True, True]


def test_the_template_reference_names_every_element_and_attribute():
    named = set(re.findall(r"`([a-z-]+)", (ROOT / "docs/contributors/templates.md").read_text("utf-8")))
    assert {
        *PageNode.kinds,
        *(name for kind in PageNode.kinds.values() for name in kind.attributes),
    } - named == set()


@pytest.mark.parametrize("name", ["README.md", "docs/authors/python.md"])
def test_the_python_examples_run(cli, name):
    for block in blocks(ROOT / name, "python"):
        exec(block, {})
    assert list(Path().glob("reversi*"))


def test_the_game_file_example_loads():
    (block,) = blocks(ROOT / "docs/authors/own-games.md", "toml")
    assert len(load_text(block).board.sites) == 36


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r'(?:\]\(|src=")(?!https:)([^)#"]+)', page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_catalogue_page_is_current():
    assert [path.name for path, data in manual.catalogue_files() if path.read_bytes() != data] == [], (
        "run: make docs"
    )


def test_the_samples_are_current():
    """By their text, since the bytes change with reportlab's version."""
    for path, data in manual.samples():
        assert text(*pages(path)) == text(*pages(data)), "run: make docs"
