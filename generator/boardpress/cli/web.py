"""Commands for the web page."""

import click

import boardpress
from boardpress import commands
from boardpress.cli.common import Call, command, progress_bar
from boardpress.messages import Message


@command(commands.Serve)
def serve(call: Call) -> None:
    """Start the web page on this computer."""

    def ready(address: str) -> None:
        call.show({"address": address}, address)
        click.echo(Message("web.serving"), err=True)

    boardpress.serve(ready=ready, **call.given)


@command(commands.Gallery, writes=True)
def gallery(call: Call) -> None:
    """The catalogue as a static site with ready PDFs and laser files. -o names the folder."""
    with progress_bar("gallery") as progress:
        site = boardpress.make_gallery(call.output("gallery", extension=""), progress=progress, **call.given)
    files, notices = [str(path) for path in site.files], site.notices(call.lang)
    summary = Message("web.wrote-files", count=len(files)).text(call.lang)
    call.show({"files": files, **site.facts, "notices": notices}, "\n".join([files[0], summary, *notices]))
