import json
import re
import subprocess
import sys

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
def address():
    """`boardpress serve`, as a real process on a free port."""
    command = [sys.executable, "-m", "boardpress", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield re.fullmatch(r"(http://127\.0\.0\.1:\d+)/\n", server.stdout.readline())[1]
        finally:
            server.terminate()
