"""A family is one place, and nothing above it knows its name or that of a shape."""

import ast
import re
import shutil
import subprocess
import sys

from boardpress.families import FAMILIES
from boardpress.geometry.shapes import SHAPES
from reading import LANGS, ROOT, pages, text

PACKAGE = ROOT / "generator/boardpress"
NAMES = {*FAMILIES, *SHAPES} - {"lines"}  # which is also a key of a game file
BELOW = ("families", "geometry", "layout")


def namings(source):
    """Strings that are such a name, and comparisons with what a board or a family is called."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Constant) and node.value in NAMES:
            yield node.value
        if isinstance(node, ast.Compare) and re.search(
            r"\.(shape|family\.(name|group))$", ast.unparse(node.left)
        ):
            yield from (
                ast.unparse(node) for other in node.comparators if not isinstance(other, ast.Attribute)
            )


def test_nothing_above_the_families_names_a_family_or_a_shape():
    above = [p for p in PACKAGE.rglob("*.py") if p.relative_to(PACKAGE).parts[0] not in BELOW]
    assert len(above) > 80
    found = sorted((path.name, name) for path in above for name in namings(path.read_text("utf-8")))
    assert found == [("options.py", "boxes"), ("programs.py", "boxes")]  # the laser program boxes.py
    for path in (ROOT / "templates/web").rglob("*.*"):
        assert not NAMES & set(re.findall(r"""["'.]([a-z-]+)["' ]""", path.read_text("utf-8"))), path.name


def test_a_naming_is_noticed():
    assert list(namings('if board.shape in ROUND or name == "halma": pass')) == [
        "board.shape in ROUND",
        "halma",
    ]


def test_the_template_becomes_a_family_by_its_own_files_alone(tmp_path):
    for name in ("generator", "rules_text", "templates"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
    package = tmp_path / "generator/boardpress"
    family = shutil.copytree(package / "families/_template", package / "families/filling")
    for path in family.iterdir():
        path.write_text(path.read_text("utf-8").replace("_template", "filling"), "utf-8")
    for lang in LANGS:
        shutil.copy(family / "text.toml", tmp_path / f"rules_text/{lang}/filling.toml")
    shutil.copy(family / "game.toml", package / "games/catalogue/filling.toml")
    script = (
        "from boardpress import *; make_pack('filling', 'a.pdf', lang='en');"
        "make_laser('Filling', rules=True);"
        "assert verify_games(new_game_file('a.toml', 'filling'))[0]['ok']"
    )
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path / "generator", check=True)
    assert "Put down the last piece." in text(*pages(tmp_path / "generator/a.pdf"))
