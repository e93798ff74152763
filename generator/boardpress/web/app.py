"""The Flask application."""

import io
import mimetypes
from itertools import permutations

from flask import Flask, Request, Response, g, render_template, request
from werkzeug.exceptions import HTTPException, SecurityError

from boardpress import options
from boardpress.messages import NAMING, speaker
from boardpress.names import reading
from boardpress.resources import TEMPLATES, languages
from boardpress.web import editor, front, laser, own_games, packs, pages, play, styles
from boardpress.web.forms import in_language, interface_language, link, piece_of, slug
from boardpress.web.wording import said, web_name

MOST_REQUEST_BYTES = 256 * 1024  # a game file of 64 KB, form-encoded
OWN_HOSTS = ["127.0.0.1", "localhost"]  # a foreign page could point its own name at this computer
POLICY = "default-src 'self'; img-src 'self' data: blob:; frame-ancestors 'none'; form-action 'self'"


class _InMemory(Request):
    def _get_file_stream(self, *_: object, **__: object) -> io.BytesIO:
        """Keep an upload out of temporary files, because it holds children's names."""
        return io.BytesIO()


def create_app() -> Flask:
    # Windows' registry may call these text/plain, which `nosniff` would then block.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    folder = TEMPLATES / "web"
    app = Flask(__name__, template_folder=folder, static_folder=folder / "static")
    app.config.update(MAX_CONTENT_LENGTH=MOST_REQUEST_BYTES, TRUSTED_HOSTS=OWN_HOSTS, LASER=True)
    app.request_class = _InMemory
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    app.add_template_filter(said)
    for module in (front, styles, pages, laser, packs, editor, play, own_games):
        app.register_blueprint(module.routes)
    app.before_request(_begin)
    app.after_request(_add_headers)
    app.teardown_request(_end)
    app.context_processor(_shared_facts)
    app.register_error_handler(HTTPException, _refusal)
    return app


def _begin() -> None:
    NAMING.set(web_name)
    if request.blueprint in (packs.routes.name, own_games.routes.name):
        request.max_content_length = request.max_form_memory_size = MOST_REQUEST_BYTES + reading.MOST_BYTES
    # A body that is too large raises an error, whose page needs a language. So the address is read first.
    g.ui, g.errors = interface_language(request.args), {}
    g.ui = interface_language(request.values)


def _end(error: BaseException | None) -> None:
    NAMING.set(None)


def _add_headers(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = POLICY
    response.headers["X-Content-Type-Options"] = "nosniff"
    if request.method == "POST":  # the answer may hold children's names
        response.cache_control.no_store = True
    response.vary.add("Accept-Language")
    return response


def _shared_facts() -> dict[str, object]:
    names = {lang: speaker(lang)("language") for lang in languages()}
    return {
        "ui": g.ui,
        "t": speaker(g.ui, "web"),
        "label": speaker(g.ui),
        "option_words": speaker(g.ui, "options"),
        "names_words": speaker(g.ui, "names"),
        "errors": g.errors,
        "languages": names,
        "language_pairs": names | {f"{a},{b}": f"{names[a]} + {names[b]}" for a, b in permutations(names, 2)},
        "papers": {paper: paper.capitalize() for paper in options.PAPERS},
        "named_pieces": options.PIECES,
        "file_name": slug,
        "piece_of": piece_of,
        "link": link,
        "in_language": in_language,
    }


def _refusal(error: HTTPException) -> tuple[str, int] | HTTPException:
    if isinstance(error, SecurityError):  # a foreign Host, for which no link can be made
        return error
    key = {404: "not-found", 413: "too-large"}.get(error.code or 0, "refused")
    if key == "too-large" and request.blueprint == packs.routes.name:
        key = "list-too-large"
    return render_template("refusal.html", text=speaker(g.ui, "web")(f"errors.{key}")), error.code or 400
