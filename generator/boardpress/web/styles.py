"""What the web page takes from the printed book: its typeface, and the families' colours."""

from functools import cache
from pathlib import Path

from flask import Blueprint, Response

from boardpress import font
from boardpress.families import FAMILIES
from boardpress.layout.theme import Theme
from boardpress.web.forms import CACHED

routes = Blueprint("styles", __name__)

WEIGHTS = ("regular", "bold")


@routes.get("/static/fonts/<any(regular, bold):weight>.ttf")
def typeface(weight: str) -> Response:
    return Response(_typeface(weight), content_type="font/ttf", headers=CACHED)


@routes.get("/static/colours.css")
def colours() -> Response:
    return Response(_colours(), mimetype="text/css", headers=CACHED)


def files() -> dict[str, bytes]:
    """The fonts and colours as files, for the static gallery and the app to put beside style.css."""
    fonts = {f"fonts/{weight}.ttf": _typeface(weight) for weight in WEIGHTS}
    return {"colours.css": _colours(), "fonts/LICENSE.txt": font.LICENCE.read_bytes(), **fonts}


def _typeface(weight: str) -> bytes:
    return Path(font.file_of(weight == "bold")).read_bytes()


@cache
def _colours() -> bytes:
    """The families' colours. The content security policy allows no style attributes."""
    inks = (Theme.of().coloured(family.colour).ink for family in FAMILIES.values())
    rule = '[data-colour="{}"] {{ --accent: {}; --tint: {}; --pale: {}; }}\n'
    return "".join(rule.format(ink.accent, _darker(ink.accent), ink.tint, ink.pale) for ink in inks).encode()


def _darker(colour: str) -> str:
    """Darken a printed colour, so that small words on its tint have the contrast of 4.5 that WCAG asks."""
    return "#" + bytes(round(0.88 * value) for value in bytes.fromhex(colour[1:])).hex()
