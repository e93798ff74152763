"""What all commands share: options, errors, exit statuses, progress and JSON."""

import glob
import json
import os
import re
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import click

from boardpress import options
from boardpress.budget import Progress
from boardpress.commands import Request
from boardpress.errors import BoardpressError, InputError, VerificationError
from boardpress.files import WINDOWS, PathLike
from boardpress.games.game import Game
from boardpress.games.loader import load_all
from boardpress.messages import Message, unknown
from boardpress.options import AnyOption
from boardpress.output.file_names import Suggested
from boardpress.output.printout import Result
from boardpress.resources import languages

FAILED, BAD_INPUT = 1, 2
UNSET = (None, False, ())  # what click gives for a value, a switch and a repeatable flag that were not typed
HELP_LANG = "boardpress.lang"


def _terminal_language(asked: str) -> str:
    """Pages are Hungarian by default; the terminal speaks English unless a language is asked for."""
    first = asked.lower().split(",")[0].strip()
    return first if first in languages() else "en"


class Program(click.Group):
    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        if args[0].lower() not in self.commands and not args[0].startswith("-"):
            raise click.UsageError(str(unknown("command", args[0], self.commands)))
        if asked := re.search(r"--lang[ =](\S+)", " ".join(args)):  # --help acts before any value is read
            ctx.meta[HELP_LANG] = _terminal_language(asked[1])
        name, found, rest = super().resolve_command(ctx, [args[0].lower(), *args[1:]])
        return name, found, list(_expanded(rest, found)) if found and WINDOWS else rest


def _expanded(args: list[str], command: click.Command) -> Iterator[str]:
    """Windows' shells leave ~ and wildcards to the program. Only paths have them: a title stays as typed."""
    flags = (param for param in command.params if isinstance(param, CommandLineOption))
    texts = {name for flag in flags if flag.metavar not in (None, "PATH", "FILE") for name in flag.opts}
    for before, arg in zip(["", *args], args):
        if before in texts:
            yield arg
        else:
            path = os.path.expanduser(arg)
            yield from sorted(glob.glob(path.replace("[", "[[]"))) or [path]


@click.group(cls=Program, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="boardpress")
def program() -> None:
    """Printable boards and rule sheets for abstract games. GAME is a catalogue id or a .toml file."""


class Call:
    """One run of a command."""

    def __init__(self, as_json: bool, given: dict[str, Any]) -> None:
        self.as_json = as_json
        self._output: PathLike | None = given.pop("output", None)
        self.given = given  # the options that the user typed, by their names in Python
        self.lang = _terminal_language(str(given.get("lang", "")))
        self.page_lang: str = given.get("lang", "hu")

    def output(self, *parts: object, extension: str = ".pdf") -> PathLike:
        """The path given with -o, or one under output/."""
        name = "-".join(str(part).strip().lower().replace(",", "-") for part in parts if part)
        return Suggested(f"output/{name}{extension}") if self._output is None else self._output

    def load_games(self, names: Sequence[str]) -> list[Game]:
        """The named games, or with --all the whole catalogue. That flag is then taken out of `given`."""
        everything = self.given.pop("everything", False)
        if everything and names:
            raise InputError(Message("games-and-all"))
        return load_all(None if everything else names, self.lang)

    def show(self, value: object, text: str) -> None:
        if self.as_json or text:
            click.echo(json.dumps(value, indent=1) if self.as_json else text)

    def report(self, result: Result, summary: Message | None = None) -> None:
        files, notices = [str(path) for path in result.files], result.notices(self.lang)
        summary = summary or Message(
            "wrote-board" if "pitch_mm" in result.facts else "wrote-pages", **result.facts
        )
        text = "\n".join([*files, summary.text(self.lang), *notices])
        self.show({"files": files, **result.facts, "notices": notices}, text)


def command(
    request: type[Request], *own: AnyOption | click.Argument, writes: bool = False
) -> Callable[[Callable[..., None]], click.Command]:
    """Register a function that takes a Call and the arguments.

    The flags come from `request`. `own` adds the arguments, and the flags that only the command line has.
    `writes` adds -o.
    """
    arguments = [param for param in own if isinstance(param, click.Argument)]
    offered = [*(param for param in own if isinstance(param, options.Option)), *request.form().options]
    offered += [options.OUTPUT] * writes

    def register(function: Callable[..., None]) -> click.Command:
        def run(**typed: Any) -> None:
            given = {o.name: o.argument(typed[o.field]) for o in offered if typed[o.field] not in UNSET}
            call = Call(typed["json"], given)
            try:
                function(call, *(typed[str(argument.name)] for argument in arguments))
            except BoardpressError as error:
                click.echo(f"Error: {error.text(call.lang)}", err=True)
                sys.exit(FAILED if isinstance(error, VerificationError) else BAD_INPUT)

        params = [*arguments, *map(CommandLineOption, [*offered, options.JSON])]
        made = click.Command(
            function.__name__.rstrip("_"), callback=run, params=params, help=function.__doc__
        )
        program.add_command(made)
        return made

    return register


class CommandLineOption(click.Option):
    """An option as click takes it. Its help is looked up only for --help, in the language of --lang."""

    def __init__(self, option: AnyOption) -> None:
        spellings = dict.fromkeys([option.flag, option.flag.replace("colour", "color")])
        short = ["-o"] if option is options.OUTPUT else []
        shape: dict[str, Any] = {"metavar": option.metavar} if option.metavar else {"is_flag": True}
        shape["multiple"] = option is options.ABSENT
        super().__init__([*short, *spellings, option.field], required=option is options.BASE, **shape)
        self.option = option

    def get_help_record(self, ctx: click.Context) -> tuple[str, str] | None:
        option = self.option
        parts = [option.words("help")]
        if option.values and option.kind != "choice":
            parts.append(Message("options.by-name", names=option.values))
        if option.metavar and option.default not in (None, "") and not option.takes_none:
            parts.append(Message("options.default", value=option.default))
        lang = ctx.meta.get(HELP_LANG, "en")
        self.help = f"{option.words('caption').text(lang)}. {' '.join(part.text(lang) for part in parts)}"
        return super().get_help_record(ctx)


GAME = click.Argument(["game"])
GAMES = click.Argument(["games"], nargs=-1, metavar="[GAME]...")


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    """Show progress on standard error after half a second. A log gets a line now and then instead."""
    live = sys.stderr.isatty()
    due, drawn = time.monotonic() + 0.5, False

    def show(done: int, total: int) -> None:
        nonlocal due, drawn
        if time.monotonic() >= due or (drawn and done == total):
            bar = ("#" * (30 * done // total)).ljust(30, "-")
            start = "\r" if live else ""
            click.echo(f"{start}{label} [{bar}] {done}/{total}", err=True, nl=not live)
            due, drawn = time.monotonic() + (0.1 if live else 2), True

    try:
        yield show
    finally:
        if drawn and live:
            click.echo(err=True)
