import json
import re
import subprocess
import sys
from functools import partial

import pytest
from click.testing import CliRunner
from hypothesis import settings

from boardpress.cli import program

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture
def cli(tmp_path, monkeypatch):
    """Runs a command in an empty folder. A traceback fails the test; JSON is parsed into `.value`."""
    monkeypatch.chdir(tmp_path)

    def run(*args, status=0):
        result = CliRunner().invoke(program, list(map(str, args)), catch_exceptions=False)
        assert result.exit_code == status, result.output
        result.value = json.loads(result.stdout) if "--json" in args and result.stdout else None
        return result

    return run


@pytest.fixture(scope="module")
def client():
    """The web page without a server. An exception in a route fails the test."""
    from boardpress.web.app import create_app

    app = create_app()
    app.testing = True
    return app.test_client()


@pytest.fixture(scope="module")
def address():
    """`boardpress serve`, as a real process on a free port."""
    command = [sys.executable, "-m", "boardpress", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield re.fullmatch(r"(http://127\.0\.0\.1:\d+)/\n", server.stdout.readline())[1]
        finally:
            server.terminate()


@pytest.fixture(scope="session")
def small_site(tmp_path_factory):
    """The static gallery in German, of three games and one blank board."""
    from boardpress.web import cards, gallery

    rows = [row for row in gallery.list_games() if row["id"] in ("seth", "hexapawn", "star-halma-3")]
    folder = tmp_path_factory.mktemp("site")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(gallery, "list_games", lambda **_: rows)
        patch.setattr(cards, "BLANKS", ("hex",))
        for name in ("make_lesson", "make_pack"):  # choosing games for a class is slow, and tested elsewhere
            patch.setattr(gallery, name, partial(getattr(gallery, name), ["noughts-and-crosses"]))
        gallery.make_gallery(folder, lang="de")
    return folder
