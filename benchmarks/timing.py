"""What the benchmarks share: timing a process, a server of their own, and a browser. Needs Linux."""

import os
import re
import shutil
import statistics
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[1]


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float


def measure(command, folder):
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {command}")
    return Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def medians(commands, folder, runs):
    """The commands take turns, so that a drifting machine treats them alike."""
    rounds = [[measure(command, folder) for command in commands] for _ in range(runs)]
    return [Cost(*map(statistics.median, zip(*costs))) for costs in zip(*rounds)]


def boardpress(words):
    return [sys.executable, "-m", "boardpress", *words.split()]


def compile_checkout(root):
    """An installed package has its bytecode, so a checkout gets it too."""
    subprocess.run([sys.executable, "-m", "compileall", "-q", root / "generator"], check=True)


@contextmanager
def served():
    """The port of a server of its own."""
    command = boardpress("serve --port 0")
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield int(re.search(r"http://127\.0\.0\.1:(\d+)/", server.stdout.readline())[1])
        finally:
            server.terminate()


@contextmanager
def chromium():
    """A new browser, which has nothing in its caches."""
    from playwright.sync_api import sync_playwright

    quiet = ["--disable-background-networking", "--disable-component-update"]
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quiet) as browser,
    ):
        yield browser
