"""One declaration of each option holds for the Python call and the command line."""

import inspect
import subprocess
import sys

import pytest

import boardpress
from boardpress import commands, options
from boardpress.cli import program
from boardpress.messages import entry
from boardpress.resources import wording

COMMANDS = {
    "analyse": (commands.Analyse, boardpress.analyse_games),
    "board": (commands.Board, boardpress.make_board),
    "club": (commands.Club, boardpress.make_club),
    "gallery": (commands.Gallery, boardpress.make_gallery),
    "gauge": (commands.Gauge, boardpress.make_gauge),
    "invent": (commands.Invent, boardpress.make_invention),
    "investigate": (commands.Investigate, boardpress.make_investigation),
    "laser": (commands.Laser, boardpress.make_laser),
    "lesson": (commands.Lesson, boardpress.make_lesson),
    "list": (commands.List, boardpress.list_games),
    "moves": (commands.Moves, boardpress.legal_moves),
    "names": (commands.ReadNames, boardpress.read_names),
    "new": (commands.New, boardpress.new_game_file),
    "pack": (commands.Pack, boardpress.make_pack),
    "perft": (commands.Perft, boardpress.perft),
    "puzzles": (commands.Puzzles, boardpress.make_puzzles),
    "serve": (commands.Serve, boardpress.serve),
    "sheet": (commands.Sheet, boardpress.make_sheet),
    "shelf": (commands.Shelf, boardpress.make_shelf),
    "tournament": (commands.Tournament, boardpress.make_tournament),
    "verify": (commands.Verify, boardpress.verify_games),
}
OPTIONS = [one for one in vars(options).values() if isinstance(one, options.Option)]


@pytest.mark.parametrize("name", COMMANDS)
def test_a_function_shows_its_commands_options_with_their_defaults(name):
    request, function = COMMANDS[name]
    parameters = inspect.signature(function).parameters
    assert request.form().options and function.__doc__
    for option in request.form().options:
        assert parameters[option.name].default == option.default


def test_a_keyword_that_no_option_has_is_refused():
    with pytest.raises(TypeError, match="colour"):
        boardpress.make_sheet("lahti", colour=True)


@pytest.mark.slow
def test_a_type_checker_sees_the_keywords(tmp_path):
    pytest.importorskip("mypy")
    calls = [
        'make_sheet("lahti", "a.pdf", piece="cap", lang=["hu", "de"], mono=True).pdf()',
        'make_lesson(names=["Anna", "Bence"], minutes=45)',
        'make_sheet("lahti", colour=True)',
        "make_lesson(minutes=[45])",
    ]
    (tmp_path / "use.py").write_text("\n".join(["from boardpress import make_lesson, make_sheet", *calls]))
    said = subprocess.run(
        [sys.executable, "-m", "mypy", "use.py"], cwd=tmp_path, capture_output=True, text=True
    )
    errors = [line for line in said.stdout.splitlines() if ": error:" in line]
    assert [line.split(":")[1] for line in errors] == ["4", "5"], said.stdout


@pytest.mark.parametrize(
    ("name", "lang"), [*((name, "en") for name in COMMANDS), ("pack", "hu"), ("laser", "de")]
)
def test_help_explains_every_option_in_the_language_asked_for(cli, name, lang):
    shown = "".join(cli(name, "--help", *["--lang", lang] * (lang != "en")).stdout.split())
    for option in COMMANDS[name][0].form().options:
        assert option.flag in shown
        assert "".join(option.words("help").text(lang).split()) in shown


def test_every_command_is_declared():
    assert set(program.commands) == set(COMMANDS)


def test_every_option_has_its_words_and_all_words_an_option():
    tables = {key for key, found in wording("en", "options").items() if isinstance(found, dict)}
    assert tables == {option.key or option.name for option in OPTIONS}
    for option in OPTIONS:
        values = [*option.values, *["none"] * (option.default is None)] if option.kind == "choice" else []
        for part in ("caption", "help", *(f"values.{value}" for value in values)):
            assert entry("en", option.words(part).key), (option.name, part)


@pytest.mark.parametrize("option", OPTIONS, ids=lambda option: option.key or option.name)
def test_an_option_accepts_its_own_default_and_values(option):
    for value in (*option.values, *[option.default] * (option.default is not None)):
        assert option(value) is not None
