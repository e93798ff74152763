"""Reading the manual's Markdown: its code blocks, its commands, its links and its anchors."""

import re
import shlex
from typing import NamedTuple

from reading import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
FENCE = re.compile(r"^ *```(\w*)(?: file=(\S+))?\n(.*?)^ *```$", re.S | re.M)
PROGRAMS = r"(?:boardpress|python3?|pipx?|pytest|make|git|npm) "


class Block(NamedTuple):
    kind: str
    file: str  # the name under which the reader is told to save it
    text: str


class Command(NamedTuple):
    line: str
    shown: str | None = None  # the output that the page shows

    @property
    def words(self):
        return shlex.split(self.line, comments=True)

    def has_shown(self, output):
        """A line of "..." stands for any lines."""
        lines = (r"(.*\n)*" if line == "..." else f"{re.escape(line)}\n" for line in self.shown.splitlines())
        return re.fullmatch("".join(lines), output.replace("output\\", "output/"))


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def blocks_of(page):
    return [Block(*found) for found in FENCE.findall(page.read_text("utf-8"))]


def blocks(page, kind):
    return [block.text for block in blocks_of(page) if block.kind == kind]


def prose(page):
    return FENCE.sub("", page.read_text("utf-8"))


def code_spans(page):
    return re.findall(r"`([^`]+)`", prose(page))


def commands_of(block):
    if block.kind == "console":
        before, *entries = re.split(r"^\$ ", block.text, flags=re.M)
        assert not before, "a console block begins with a command"
        return [Command(*entry.split("\n", 1)) for entry in entries]
    return [Command(line) for line in block.text.splitlines() if line] if block.kind == "sh" else []


def inline_commands(page):
    """A program with one word after it, such as `boardpress laser`, only names a command."""
    spans = (span for span in code_spans(page) if re.match(PROGRAMS, span))
    return [Command(span) for span in spans if not re.fullmatch(r"boardpress \w+", span)]


def commands_in(page):
    return [*(command for block in blocks_of(page) for command in commands_of(block)), *inline_commands(page)]


def links(page):
    """Each as a path, which is empty for the page itself, and an anchor."""
    return re.findall(r'(?:\]\(|src=")(?!https:)([^)#"]*)#?([^)"]*)', prose(page))


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
