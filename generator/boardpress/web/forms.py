"""What the routes share: reading choices, showing errors beside their fields, and sending files."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any
from urllib.parse import quote, urlencode

from flask import Response, g, render_template, request, url_for

from boardpress import options
from boardpress.budget import Progress
from boardpress.errors import BoardpressError, InputError, VerificationError
from boardpress.resources import languages
from boardpress.web.wording import said

PROGRESS = "boardpress.progress"  # the key of the progress callback in the WSGI environment
BOTH = ("GET", "POST")  # names and own games come by POST
FROM_ROOM = "room"  # a link with this field lets static/room.js add the teacher's stored choices
AWAY = "away"  # the field that lists the children who are ticked as absent
NAME_FIELDS = (options.NAMES.field, options.ABSENT.field, AWAY)  # they must never be part of an address
CACHED = {"Cache-Control": "max-age=3600"}
TYPES = {
    "pdf": "application/pdf",
    "svg": "image/svg+xml",
    "dxf": "image/vnd.dxf",
    "toml": "application/toml",
    "zip": "application/zip",
}
SPELT_OUT = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "\u0131": "i"}
)
DEVICES = r"con|prn|aux|nul|(com|lpt)[0-9]"  # Windows allows no file of such a name


def interface_language(values: Mapping[str, str]) -> str:
    """The language that `ui` or `lang` names, or else the first known one that the browser asks for."""
    for name in ("ui", "lang"):
        if (asked := values.get(name, "").lower().split(",")[0]) in languages():
            return asked
    wanted = [re.split("[-_]", tag.lower())[0] for tag, quality in request.accept_languages if quality]
    return next((lang for lang in wanted if lang in languages()), "en" if wanted else "hu")


def progress() -> Progress | None:
    """The callback to pass to long work. It raises an exception once the user has cancelled."""
    return request.environ.get(PROGRESS)


def link(endpoint: str, **values: Any) -> str:
    """An address that keeps the language."""
    return url_for(endpoint, **{"lang": g.ui, **values})


def address(path: str, **values: str) -> str:
    """Build an address whose query leaves out the empty values."""
    return f"{path}?{urlencode({name: value for name, value in values.items() if value})}"


def in_language(lang: str) -> str:
    """The page at hand, with its choices, in another language. A refused download leads back to its form.

    The sheet's language follows only if it was the page's. A class list never enters a link.
    """
    is_apart = request.args.get("lang", g.ui).lower() not in ("", g.ui)
    dropped = ("ui", "show", FROM_ROOM, *NAME_FIELDS, *["lang"] * (not is_apart))
    kept = [(name, value) for name, value in request.args.items(multi=True) if name not in dropped]
    path = re.sub(r"/(sheet|game|page-\d+)\.\w+$|\.\w+$", "", request.path) if request.endpoint else "/"
    return f"{quote(path)}?{urlencode([('ui' if is_apart else 'lang', lang), *kept])}"


def piece_of(text: str) -> float | None:
    """The millimetres that a piece field's text stands for, or None if it cannot be read."""
    with suppress(InputError):
        return options.LESSON_PIECE(text)  # type: ignore[no-any-return]
    return None


@contextmanager
def errors_shown(*fields: str) -> Iterator[None]:
    """Catch an error, and note it beside its field. If that is not among `fields`, use the first."""
    try:
        yield
    except BoardpressError as error:
        g.errors[error.field if error.field in fields else fields[0]] = said(error)
        g.status = 422 if isinstance(error, VerificationError) else 400


def page(template: str, **facts: object) -> Response:
    return Response(render_template(template, form=request.values, **facts), g.get("status", 200))


def slug(text: str) -> str:
    """Turn a title into a file name that is safe in an HTTP header and on Windows."""
    spelt = unicodedata.normalize("NFC", text).casefold().translate(SPELT_OUT)
    plain = "".join(c for c in unicodedata.normalize("NFKD", spelt) if not unicodedata.combining(c))
    name = "-".join(re.findall("[a-z0-9]+", plain))[:60].rstrip("-") or "game"
    return f"{name}-1" if re.fullmatch(DEVICES, name) else name


def download(data: bytes, name: str, extension: str, inline: bool = False) -> Response:
    disposition = f'{"inline" if inline else "attachment"}; filename="{slug(name)}.{extension}"'
    return Response(data, content_type=TYPES[extension], headers={"Content-Disposition": disposition})
