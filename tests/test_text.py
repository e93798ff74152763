"""The wording: complete in each language, and driven by the game's entry."""

import re
import shutil
import string
import subprocess
import sys
import tomllib

import pytest

import boardpress
from boardpress.games.loader import load_text
from boardpress.resources import RULES_TEXT, wording
from boardpress.rules import FAMILIES
from boardpress.text.rules import rule_text
from boardpress.verify.examples import examples
from reading import IDS, LANGS, ROOT

# A game in which the option matters.
HOSTS = {
    "sowing": "mancala",
    "flipping": "reversi",
    "cloning": "ataxx",
    "connecting": "mini-hex",
    "snake": "snake",
}
HOSTS |= {"leaping": "lahti", "fanorona": "fanorona", "halma": "halma"}


def entries(table, prefix=""):
    for key, value in table.items():
        if isinstance(value, dict):
            yield from entries(value, f"{prefix}{key}.")
        else:
            texts = value if isinstance(value, list) else [value]
            yield prefix + key, {name for t in texts for _, name, _, _ in string.Formatter().parse(t) if name}


def lacks(folder):
    """What a language's folder lacks, measured against English."""
    for model in sorted((RULES_TEXT / "en").iterdir()):
        path = folder / model.name
        if not path.exists():
            yield model.name
        elif model.suffix == ".toml":
            own, wanted = (dict(entries(tomllib.loads(p.read_text("utf-8")))) for p in (path, model))
            yield from (
                f"{model.name}: {key}" for key in {**wanted, **own} if own.get(key) != wanted.get(key)
            )
        else:
            own, wanted = (set(re.findall("^# .*", p.read_text("utf-8"), re.M)) for p in (path, model))
            yield from (f"{model.name}: {heading}" for heading in sorted(own ^ wanted))


@pytest.mark.parametrize("folder", sorted(RULES_TEXT.iterdir()), ids=lambda folder: folder.name)
def test_a_language_lacks_nothing(folder):
    assert list(lacks(folder)) == []


def test_what_a_language_lacks_is_named(tmp_path):
    folder = shutil.copytree(RULES_TEXT / "de", tmp_path / "xx")
    (folder / "snake.md").unlink()
    (folder / "labels.toml").write_text(
        (folder / "labels.toml").read_text("utf-8").replace("kalah =", "# "), "utf-8"
    )
    assert list(lacks(folder)) == ["labels.toml: games.kalah", "snake.md"]


def test_a_new_language_is_one_folder(tmp_path):
    for name in ("generator", "rules_text", "templates"):
        shutil.copytree(ROOT / name, tmp_path / name)
    shutil.copytree(RULES_TEXT / "en", tmp_path / "rules_text/xx")
    command = [sys.executable, "-m", "boardpress", "sheet", "seth", "--lang", "xx"]
    subprocess.run(command, cwd=tmp_path / "generator", check=True, capture_output=True)
    assert b"/Lang (xx)" in (tmp_path / "generator/output/seth-xx.pdf").read_bytes()


def test_every_message_in_the_code_has_its_sentence():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "generator").rglob("*.py"))
    keys = set(re.findall(r'Message\(\s*"([a-z.-]+[a-z0-9])"', source))
    assert len(keys) > 80
    for key in keys:
        table, _, name = key.rpartition(".")
        assert name in (wording("en", table)["messages"] if table else wording("en", "messages"))


def sentences(game, lang, skip=("brief", "example")):
    sections = (section for name, section in rule_text(game, lang).items() if not name.startswith(skip))
    return {part for section in sections for item in section for part in re.split(r"(?<=[.!?]) ", item.text)}


@pytest.mark.parametrize("lang", LANGS)
@pytest.mark.parametrize(
    ("family", "key"), [(name, key) for name, rules in FAMILIES.items() for key in rules.choices]
)
def test_each_value_of_each_option_has_its_own_text(family, key, lang):
    base = "draughts" if key == "kings" else HOSTS[family]
    values = [
        f'"{v}"' if isinstance(v, str) else str(v).lower() for v in FAMILIES[family].choices[key].values[:5]
    ]
    games = [load_text(f'base = "{base}"\n[rules]\n{key} = {value}') for value in values]
    assert len({frozenset(sentences(game, lang)) for game in games}) == len(values)
    assert key in wording(lang, "game_file")["rules"]
    assert key in wording(lang, "web")["rules"]


@pytest.mark.parametrize("lang", LANGS)
@pytest.mark.parametrize(
    ("one", "other", "count"), [("mancala", "kalah", 1), ("fanorona", "fanorona-classic", 2)]
)
def test_variants_differ_only_where_their_rules_do(one, other, count, lang):
    a, b = (sentences(boardpress.load(id), lang) for id in (one, other))
    assert len(a - b) == len(b - a) == count


@pytest.mark.parametrize("id", IDS)
def test_every_sheet_has_its_parts(id):
    game = boardpress.load(id)
    shown, problems, notices = examples(game)
    assert not problems + notices
    assert 2 <= len(shown) <= 4
    assert not shown[-1].allowed
    for lang in LANGS:
        sections = rule_text(game, lang)
        assert all(sections[name] for name in ("goal", "setup", "turn", "end"))
        assert 2 <= len(sections["tips"]) <= 3
        assert 2 <= len(sections["brief"]) <= 4
        assert all(f"example {example.topic}" in sections for example in shown)
        assert not any(
            re.search(r"[*#{}%]|  | [.,!]|\.\.", item.text) for items in sections.values() for item in items
        )


@pytest.mark.parametrize(
    ("id", "same"), [("star-halma", True), ("halma-7x9", True), ("halma", False), ("halma-4", False)]
)
def test_halma_says_only_what_is_true_of_its_kinds(id, same):
    kinds = rule_text(boardpress.load(id), "en")["kinds"][0].text
    assert ("do not have the same number" in kinds) != same
    assert "the same number" in kinds
