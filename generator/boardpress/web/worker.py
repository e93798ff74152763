"""The web page without a server: a browser's worker hands in requests, and takes the answers."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from flask import Response, g, render_template
from werkzeug.test import EnvironBuilder, run_wsgi_app

from boardpress.messages import speaker
from boardpress.web.app import create_app
from boardpress.web.forms import PROGRESS, page
from boardpress.web.tracking import Stopped

STOPPED = 499  # a status that no route gives
Headers = Iterable[tuple[str, str]]


class Answer(NamedTuple):
    status: int
    headers: Headers
    body: bytes


class Worker:
    def __init__(self, notices: Callable[[], dict[str, str]]) -> None:
        """`notices` gives the licence of each part of the file."""
        self.app = app = create_app()
        app.config["LASER"] = False
        app.context_processor(lambda: {"app_words": speaker(g.ui, "app")})
        app.add_url_rule("/licences", "licences", lambda: page("licences.html", notices=notices()))
        app.register_error_handler(MemoryError, _out_of_memory)

    def answer(
        self,
        method: str,
        address: str,
        headers: Headers = (),
        body: bytes = b"",
        goes_on: Callable[[int, int], bool] = lambda done, total: True,
    ) -> Answer:
        """Answer one request. Long work calls `goes_on` with its progress, and stops if that is false."""

        def progress(done: int, total: int) -> None:
            if not goes_on(done, total):
                raise Stopped

        path, _, query = address.partition("?")
        request = EnvironBuilder(path, query_string=query, method=method, headers=list(headers), data=body)
        try:
            parts, status, sent = run_wsgi_app(self.app, request.get_environ() | {PROGRESS: progress}, True)
        except Stopped:
            return Answer(STOPPED, [], b"")
        return Answer(int(status[:3]), list(sent), b"".join(parts))


def _out_of_memory(error: MemoryError) -> Response:
    return Response(render_template("refusal.html", text=speaker(g.ui, "app")("memory")), 507)
