"""The catalogue as static files, with relative links only, so that it works from a USB stick."""

from collections.abc import Container, Iterator
from contextlib import suppress
from functools import partial

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from boardpress import commands
from boardpress.api.checking import list_games
from boardpress.api.laser import make_laser
from boardpress.api.thumbnails import picture_svg
from boardpress.documents.lesson import make_lesson
from boardpress.documents.pack import make_pack
from boardpress.documents.puzzles import make_puzzles
from boardpress.documents.sheet import make_board, make_sheet
from boardpress.errors import InputError
from boardpress.games.loader import load
from boardpress.geometry.shapes import blank_board
from boardpress.messages import speaker
from boardpress.output.folders import check_site, write_site
from boardpress.output.printout import Result
from boardpress.resources import TEMPLATES
from boardpress.web import styles
from boardpress.web.cards import Card, filter_values, grouped_cards

ASSETS = ("style.css", "basics.js", "host.js", "gallery.js")
ENDINGS = {
    "pdf": ".pdf",
    "mono": "-mono.pdf",
    "caps": "-caps.pdf",
    "puzzles": "-puzzles.pdf",
    "laser": "-laser.svg",
}


@commands.command(commands.Gallery)
def make_gallery(request: commands.Gallery) -> Result:
    """Write the site into a folder. Of several languages, index.html has the first."""
    output, langs, paper, mono = request.output, request.lang, request.paper, request.mono
    pages = {lang: "index.html" if lang == langs[0] else f"index-{lang}.html" for lang in langs}
    files = {name: (TEMPLATES / "web" / "static" / name).read_bytes() for name in ASSETS}
    check_site(output, {**files, **dict.fromkeys(pages.values(), b"")})  # before the long work
    files |= styles.files()
    for number, lang in enumerate(langs):
        groups = grouped_cards(list_games(lang=lang), lang, with_blanks=True)
        cards = [card for group in groups.values() for card in group]
        files.update(_packs(lang, paper, mono))
        for done, card in enumerate(cards, 1):
            files.update(_downloads(card, lang, paper, mono))
            if request.progress:
                request.progress(number * len(cards) + done, len(langs) * len(cards))
        files[pages[lang]] = _index(groups, lang, paper, pages, files)
    result = Result({"pages": len(pages)})
    ordered = sorted(files, key=lambda name: name != "index.html")
    write_site(output, {name: files[name] for name in ordered}, result)
    return result


def _index(
    groups: dict[str, list[Card]], lang: str, paper: str, pages: dict[str, str], files: Container[str]
) -> bytes:
    templates = Environment(
        loader=FileSystemLoader(TEMPLATES / "web"), autoescape=True, undefined=StrictUndefined
    )
    page = templates.get_template("static_gallery.html").render(
        ui=lang,
        t=speaker(lang, "web"),
        page=pages[lang],
        links={speaker(other)("language"): (other, page) for other, page in pages.items()},
        groups=groups,
        shown={(card.kind, card.id) for cards in groups.values() for card in cards},
        values=filter_values(lang),
        chosen={},
        errors={},
        paper=paper,
        endings=ENDINGS,
        files=files,
    )
    return page.encode()


def _packs(lang: str, paper: str, mono: bool) -> Iterator[tuple[str, bytes]]:
    """The ready-made packs. [gallery.jobs] in web.toml describes this class, and has to agree."""
    lesson = partial(make_lesson, pupils=28, age=7, minutes=45, lang=lang, paper=paper, mono=mono)
    yield f"packs/cap-lesson-{lang}.pdf", lesson(piece="cap").pdf()
    yield f"packs/pencil-lesson-{lang}.pdf", lesson(piece="pencil").pdf()
    yield f"packs/stations-{lang}.pdf", make_pack(pupils=28, lang=lang, paper=paper, mono=mono).pdf()


def _downloads(card: Card, lang: str, paper: str, mono: bool) -> Iterator[tuple[str, bytes]]:
    blank = card.kind == "board"
    make = partial(make_board if blank else make_sheet, card.id, lang=lang, paper=paper)
    for_copier = make(mono=True).pdf()
    made = {
        "pdf": for_copier if mono else make().pdf(),
        "mono": for_copier,
        "caps": make(piece="cap", mono=mono).pdf(),
        "laser": make_laser(card.id, blank=blank, lang=lang).svgs()[0],
    }
    if not blank:
        with suppress(InputError):  # a game without puzzles gets no link to them
            made["puzzles"] = make_puzzles(card.id, lang=lang, paper=paper, mono=mono).pdf()
    stem = f"{card.kind}s/{card.id}"
    yield f"{stem}.svg", picture_svg(blank_board(card.id) if blank else load(card.id))
    yield from ((f"{stem}-{lang}{ENDINGS[key]}", data) for key, data in made.items())
