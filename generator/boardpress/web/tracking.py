"""WSGI middleware that tells a browser the progress of long work, and lets it cancel that work.

A page gives its request a name in the X-Job header. Meanwhile, GET /jobs/NAME answers with the steps done and
their total, and DELETE /jobs/NAME cancels. The routes only see a callback under PROGRESS.
"""

import json
from collections.abc import Container, Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from boardpress.web.forms import PROGRESS


class Stopped(BaseException):
    """Ends cancelled work. It is not an Exception, so that Flask does not turn it into an error page."""


class ProgressTracker:
    def __init__(self, app: WSGIApplication, hosts: Container[str]) -> None:
        self._app, self._hosts = app, hosts
        self._steps: dict[str, tuple[int, int] | None] = {}

    def __call__(self, environ: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
        path: str = environ["PATH_INFO"]
        if path.startswith("/jobs/") and environ.get("HTTP_HOST", "").split(":")[0] in self._hosts:
            lookup = self._steps.pop if environ["REQUEST_METHOD"] == "DELETE" else self._steps.get
            respond("200 OK", [("Content-Type", "application/json"), ("Cache-Control", "no-store")])
            return [json.dumps(lookup(path.removeprefix("/jobs/"), None)).encode()]
        job = environ.get("HTTP_X_JOB")
        return self._watched(job, environ, respond) if job else self._app(environ, respond)

    def _watched(self, job: str, environ: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
        def progress(done: int, total: int) -> None:
            if job not in self._steps:
                raise Stopped
            self._steps[job] = done, total

        self._steps[job] = None
        try:
            return self._app({**environ, PROGRESS: progress}, respond)
        except Stopped:
            respond("204 No Content", [])
            return []
        finally:
            self._steps.pop(job, None)
