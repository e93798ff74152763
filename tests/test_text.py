"""The wording: complete in each language, and each sentence tied to a claim."""

import re
import shutil
import string
import subprocess
import sys
import tomllib
from contextlib import suppress

import pytest

import boardpress
from boardpress.families import FAMILIES
from boardpress.games.loader import catalogue, load_text
from boardpress.games.names import names
from boardpress.messages import Message, entry, folded
from boardpress.resources import RULES_TEXT, wording
from boardpress.rules.claims import COMMON, Part
from boardpress.text.rules import RuleText
from boardpress.text.words import option_words
from boardpress.verify.proofs import Proof
from boardpress.verify.sentences import sentence
from reading import IDS, LANGS, ROOT
from variants import invention


def facts_in(text):
    """Those that are printed. Which ones pick a form is up to each language."""
    for _, name, spec, _ in string.Formatter().parse(text):
        yield from facts_in(spec) if spec and "|" in spec else filter(None, [name])


def entries(table, prefix=""):
    for key, value in table.items():
        if isinstance(value, dict):
            yield from entries(value, f"{prefix}{key}.")
        elif key != "names":
            yield prefix + key, len(value) if isinstance(value, list) else set(facts_in(value))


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


@pytest.mark.parametrize("folder", sorted(RULES_TEXT.iterdir()), ids=lambda folder: folder.name)
def test_a_language_lacks_nothing(folder):
    assert list(lacks(folder)) == []


def test_what_a_language_lacks_is_named(tmp_path):
    folder = shutil.copytree(RULES_TEXT / "de", tmp_path / "xx")
    (folder / "snake.toml").unlink()
    (folder / "labels.toml").write_text(
        (folder / "labels.toml").read_text("utf-8").replace("marble =", "# ", 1), "utf-8"
    )
    assert list(lacks(folder)) == ["labels.toml: pieces.marble", "snake.toml"]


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
        assert entry("en", key), key


@pytest.mark.parametrize("family", FAMILIES.values(), ids=FAMILIES)
def test_each_sentence_has_its_claim_and_each_claim_its_sentence(family):
    claimed = {(claim.part, claim.key) for claim in (*COMMON, *family.claims)}
    assert {(part, key) for part in Part for key in wording("en", family.name).get(part, ())} <= claimed
    for part, key in claimed:
        assert family.has_own(f"{part}.{key}") or entry("en", f"common.{part}.{key}"), key
    for key in (*family.rules.choices, *family.rules.special_sites):
        assert all(option_words(family, key, part).text(lang) for part in ("label", "help") for lang in LANGS)


def games_of(family):
    """The catalogue's, and enough inventions for each part to stand in one."""
    games = [game for game in catalogue() if game.family is family]
    for seed in range(200 if family.name == "composed" else 0):
        with suppress(boardpress.InputError):
            games.append(load_text(invention(seed)))
    return games


@pytest.mark.parametrize("family", FAMILIES.values(), ids=FAMILIES)
def test_each_claim_has_the_facts_that_its_text_asks_for(family):
    """Also one that holds in none of these games, as some user's game will say it."""
    games = games_of(family)
    in_doubt = {(player, claim.way): False for claim in family.claims for player in (0, 1)}
    cases = [(game, rules) for game in games for rules in (game.rules, game.rules.without(in_doubt))]
    claims = (*COMMON, *family.claims)
    holding = [next((case for case in cases if claim.when(case[1])), None) for claim in claims]
    told = {(claim.part, claim.key) for claim, case in zip(claims, holding) if case}
    for claim, case in zip(claims, holding):
        if case or (claim.part, claim.key) not in told:
            game, rules = case or cases[0]
            for lang in LANGS:
                assert sentence(game, Proof(claim, rules=rules)).text(lang)
        if claim.wins_by:
            assert family.say(f"endings.{claim.wins_by}").text()


@pytest.mark.parametrize("lang", LANGS)
@pytest.mark.parametrize(
    ("one", "other"), [("mancala", "kalah"), ("back-and-back", "ataxx"), ("halma", "mirror-halma")]
)
def test_variants_differ_in_words_where_their_rules_do(one, other, lang):
    a, b = (set(RuleText(boardpress.load(id), lang).stated) for id in (one, other))
    assert a != b
    assert len(a & b) >= 4


@pytest.mark.parametrize("id", IDS)
def test_every_game_has_all_its_parts_with_pictures(id):
    for lang in LANGS:
        text = RuleText(boardpress.load(id), lang)
        assert not text.proofs.problems + text.proofs.notices
        assert len(text.proofs.quizzes) == 1
        for card in text.cards:
            assert card.proof.witness or card.proof.claim.tells
            assert len(f"{card.title if card.number else ''} {card.text}".split()) <= 20
            assert not re.search(r"[*#{}%|]|  | [.,!]|\.\.", card.text)
        assert text.about
        assert text.fairness
        assert any(tip.proof.witness for tip in text.guide(Part.TIP))
        assert all(
            text.guide(part) for part in (Part.TEACH, Part.TRAINS, Part.EASIER, Part.HARDER, Part.MAKING)
        )


@pytest.mark.parametrize(
    ("id", "same"), [("star-halma", True), ("halma-7x9", True), ("halma", False), ("halma-4", False)]
)
def test_halma_says_only_what_is_true_of_its_kinds(id, same):
    (kinds,) = RuleText(boardpress.load(id), "en").guide(Part.INSIGHT)
    assert ("the same number" in kinds.text, "jumps alone cannot" in kinds.text) == (same, not same)


@pytest.mark.parametrize(
    ("lang", "one", "many"),
    [
        ("en", "1 light piece", "2 light pieces"),
        ("de", "1 heller Stein", "2 helle Steine"),
        ("hu", "1 világos bábu", "2 világos bábu"),
    ],
)
def test_plurals(lang, one, many):
    assert [Message("labels.material.light", n=n).text(lang) for n in (1, 2)] == [one, many]


@pytest.mark.parametrize("lang", ["en", "de"])
def test_no_count_stands_before_a_bare_plural(lang):
    """Unless it is a limit, or is never 1."""
    nouns = "pieces|sites|rows|playouts|pages|sheets|Steine|Felder|Plätze|Reihen|Seiten|Blätter|Partien"
    texts = "".join(path.read_text("utf-8") for path in (RULES_TEXT / lang).glob("*.toml"))
    assert (
        re.findall(rf"(?<!\|)\{{(?:found|pieces|each|free|placed|sites|playouts)\}} (?:{nouns})\b", texts)
        == []
    )


def test_german_teachers_are_sie():
    addressed = ("messages.toml", "web.toml", "laser.toml", "game_file.toml")
    texts = [(RULES_TEXT / "de" / name).read_text("utf-8") for name in addressed]
    assert re.findall(r"\b(?:[Dd]u|[Dd]ein\w*|dir|dich)\b", " ".join(texts)) == []


@pytest.mark.parametrize(
    ("name", "id"),
    [
        ("dáma", "draughts"), ("DAMA", "draughts"), ("Dame", "draughts"), ("checkers", "draughts"),
        ("malom", "nine-mens-morris"), ("Mühle", "nine-mens-morris"), ("muehle", "nine-mens-morris"),
        ("othello", "reversi"), ("Kígyó", "snake"), ("tukros halma", "mirror-halma"),
        ("Solitär", "peg-solitaire"),
    ],
)  # fmt: skip
def test_a_game_is_found_by_its_names(name, id):
    assert boardpress.load(name).id == id


def test_no_name_means_two_games():
    assert all(boardpress.load(name).id == id for name, id in names())
    assert {id for _, id in names()} == set(IDS)
    assert folded("Große Mühle!") == "grossemuhle"


def test_shapes_come_before_games_names():
    assert boardpress.load("hex").id == "mini-hex"
    assert boardpress.make_laser("hex").facts["sites"] == 61
    assert boardpress.make_laser("malom").facts["sites"] == 24


@pytest.mark.parametrize(
    ("name", "pitch"), [("kupak", 34.1), ("Flaschendeckel", 34.1), ("uveggolyo", 18), ("Murmel", 18)]
)
def test_a_piece_is_found_by_its_names(name, pitch):
    assert boardpress.make_board("square", size=3, piece=name).facts["pitch_mm"] == pitch
