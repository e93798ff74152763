"""Runs a task in .venv/, which it makes and fills itself. It needs only Python, on any system."""

import inspect
import os
import shutil
import subprocess
import sys
from pathlib import Path

USAGE = """python run.py TASK [ARGUMENTS]

  sheets          The Hungarian and German collections, in output/
  boardpress      The command itself: python run.py boardpress serve
  app             The web page as one file, output/boardpress.html. It needs Node.js with npm
  test            The tests. Arguments go to pytest
  test-slow       The slow tests, with those in browsers
  axe             Fetches axe-core, with which the slow tests look for barriers. It needs npm
  lint            ruff, mypy and import-linter
  docs            The catalogue page, the manual's pictures and output/samples/
  screenshots     The pictures of the app in the teachers' guides. It needs Chromium
  analyses        The guides' verdicts and model games: the stale ones, those named, or --all
  investigations  The ladders and answers of all investigations, or of the games that are named
  puzzles         The catalogue's bank of puzzles: the stale games, those named, or --all
  bench           The benchmarks"""

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
OLDEST = (3, 11)
AXE = "4.14.1"


def sheets(*arguments):
    for lang in ("hu", "de"):
        output = f"output/collection-{lang}.pdf"
        python("product", "-m", "boardpress", "pack", "--all", "--lang", lang, "-o", output, *arguments)


def boardpress(*arguments):
    python("product", "-m", "boardpress", *arguments, folder=Path.cwd())


def app(*arguments):
    python("product", "-m", "app", *arguments)


def test(*arguments):
    python("test", "-m", "pytest", "-q", "-n", "auto", "-m", "not slow", *arguments)


def test_slow(*arguments):
    test("-m", "slow", *arguments)


def axe():
    folder, archive = ROOT / ".axe", f"axe-core-{AXE}.tgz"
    if not (folder / archive).exists():
        folder.mkdir(exist_ok=True)
        run(shutil.which("npm") or "npm", "pack", "--silent", f"axe-core@{AXE}", folder=folder)
    run("tar", "-xzf", archive, "package/axe.min.js", folder=folder)


def lint():
    python("lint", "-m", "ruff", "check", ".")
    python("lint", "-m", "ruff", "format", "--check", ".")
    python("lint", "-m", "mypy", "--strict")
    run(BIN / "lint-imports")


def docs():
    python("test", "-m", "tools.manual")


def screenshots():
    app()
    python("test", "-m", "tools.screenshots")


def analyses(*games):
    python("product", "-m", "tools.analyses", *games)


def investigations(*games):
    python("product", "-m", "tools.investigations", *games)


def puzzles(*games):
    python("product", "-m", "tools.puzzles", *games)


def bench():
    for name in ("engine", "strength", "analysis", "commands", "classroom", "thinking"):
        python("bench", "-m", f"benchmarks.{name}")
    app()
    for name in ("web", "app", "interfaces"):
        python("test", "-m", f"benchmarks.{name}")


TASKS = {
    task.__name__.replace("_", "-"): task
    for task in (
        sheets,
        boardpress,
        app,
        test,
        test_slow,
        axe,
        lint,
        docs,
        screenshots,
        analyses,
        puzzles,
        investigations,
        bench,
    )
}


def python(extra, *arguments, folder=ROOT):
    """Run the environment's Python, with the product and this extra of pyproject.toml installed."""
    if not PYTHON.exists():  # also where the Python that made it is gone
        run(sys.executable, "-m", "venv", "--clear", VENV)
    elif not (VENV / ".product").exists():  # it may be half made
        run(sys.executable, "-m", "venv", VENV)
    install("product", ".")
    install(extra, f".[{extra}]")
    run(PYTHON, *arguments, folder=folder)


def install(name, requirement):
    """Once, and again when pyproject.toml has changed or the clone has moved."""
    stamp, state = VENV / f".{name}", os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()
    if not stamp.exists() or stamp.read_bytes() != state:
        print(f"Installing into {VENV.name}: {name}", file=sys.stderr, flush=True)
        run(PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-e", requirement)
        stamp.write_bytes(state)


def run(*command, folder=ROOT):
    try:
        status = subprocess.call(command, cwd=folder)
    except OSError as error:
        sys.exit(f"{command[0]} cannot be run: {error.strerror}.")
    if status:
        sys.exit(status)


def main(name="--help", *arguments):
    if sys.version_info < OLDEST:
        sys.exit("Boardpress needs Python {}.{} or newer. This is {}.{}.".format(*OLDEST, *sys.version_info))
    if name in ("-h", "--help"):
        print(USAGE)
    elif name not in TASKS:
        sys.exit(f"There is no task {name}.\n\n{USAGE}")
    elif arguments and not inspect.signature(TASKS[name]).parameters:
        sys.exit(f"The task {name} takes no arguments.")
    else:
        TASKS[name](*arguments)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
