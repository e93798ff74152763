"""The command line. It only passes what the user typed to the commands' functions."""

import io
import os
import sys

from boardpress.cli import analysing, checking, classroom, inventing, laser, packs, printing, web  # noqa: F401
from boardpress.cli.common import program  # importing the modules above has registered their commands


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives pipes and files a code page that may lack ő and ű. A terminal keeps its own.
            chosen = stream.isatty() or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=stream.encoding if chosen else "utf-8", errors="replace")
    program(prog_name="boardpress", windows_expand_args=False)  # click would expand a title too
