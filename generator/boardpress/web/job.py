"""A print job's page: its form comes from the command's options, and it shows what that form would print."""

import inspect
import math
from base64 import b64encode
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal

from flask import Response, abort, g, request

from boardpress import options
from boardpress.commands import Form
from boardpress.documents.pack import WithPiece
from boardpress.errors import InputError
from boardpress.games.loader import catalogue_ids, from_catalogue
from boardpress.messages import Message, excerpt
from boardpress.options import AnyOption
from boardpress.output.printout import Printout
from boardpress.web import class_list
from boardpress.web.forms import download, errors_shown, page, progress

MOST_PREVIEWS = 12
MOST_PAGES = 2000  # one request must not keep the others waiting; the command line has no such limit
OWN_PIECE = "piece-"  # and a game's id
LIVE = "X-Live"  # the header of live.js, which shows progress and can cancel

Chosen = dict[str, Any]


@dataclass(frozen=True)
class Job:
    make: Callable[..., Any]
    form: Form  # with only the options on offer
    path: str  # of its page
    title: str
    lead: str
    subject: object = None  # the function's first argument, unless the form picks it
    picks: Literal["", "game", "games"] = ""
    sizes_each: bool = False  # a picked game may have a piece of its own
    needs: Mapping[str, Sequence[str]] = field(default_factory=dict)  # by its prompt, fields of which one
    is_slow: bool = True
    template: str = "job.html"
    facts: Mapping[str, object] = field(default_factory=dict)  # for the template

    @property
    def offered(self) -> list[AnyOption]:
        return [option for option in self.form.options if option.kind != "local"]

    @property
    def takes_names(self) -> bool:
        return options.NAMES in self.offered

    def show(self) -> Response:
        """Slow work waits until a script or the form's button asks, so that the page comes at once."""
        waits = self.is_slow and LIVE not in request.headers and "show" not in request.values
        made, prompt = None, self._lacking()
        with self._errors():
            chosen = self._chosen()
            if not (waits or prompt or g.errors):
                made = self._made(chosen)
        return self._page(made, prompt=prompt and prompt.message.text(g.ui), waits=waits and not prompt)

    def send(self, answer: Callable[[Any], Response]) -> Response:
        """The file that `answer` takes from the result, or else the form with its errors."""
        made = None
        with self._errors():
            chosen = self._chosen()
            if not g.errors:
                if lacking := self._lacking():
                    raise lacking
                return answer(made := self._made(chosen))
        return self._page(made)

    def unticked(self) -> list[str]:
        """The titles of the games that have a piece of their own but are not picked, which the page says."""
        return [from_catalogue(id).title(g.ui) for id in self._own_pieces() if id not in self._picked()]

    def pdf(self, name: str) -> Response:
        return self.send(lambda made: download(made.pdf(), request.values.get("title") or name, "pdf"))

    def svg(self, name: str, number: int) -> Response:
        def answer(made: Printout) -> Response:
            if not 1 <= number <= made.pages:
                abort(404)
            return download(made.svg(number - 1), f"{name}-{number}", "svg", inline=True)

        return self.send(answer)

    @contextmanager
    def _errors(self) -> Iterator[None]:
        g.offered = self.offered  # whose captions stand for their flags in messages
        with errors_shown("form", *["game"] * bool(self.picks), *(option.field for option in self.offered)):
            yield

    def _chosen(self) -> Chosen:
        """The function's arguments. Every wrong value is noted, not only the first."""
        chosen: Chosen = {"lang": g.ui}
        for option in self.offered:
            with errors_shown(option.field):
                if option is options.NAMES:
                    chosen |= _class_list()
                elif option is not options.COLUMN and (value := _typed(option)):
                    chosen[option.name] = option.argument(value)
        with errors_shown("game"):
            games = [from_catalogue(id) for id in self._picked()]
            for piece in self._own_pieces().values():
                options.LESSON_PIECE(piece)
            if (self.picks == "game" and len(games) > 1) or len(self._sizes()) > len(self._own_pieces()):
                raise InputError(Message("web.job.twice"))
        known = {"ui", "show", *(option.field for option in self.offered)}
        known |= {*["game"] * bool(self.picks), *class_list.FIELDS * self.takes_names}
        known |= {OWN_PIECE + id for id in self._own_pieces()}
        if strays := [
            name for name in (*request.values, *request.files) if name not in known and _asks(name)
        ]:
            raise InputError(Message("web.job.not-offered", names=excerpt(", ".join(strays)), n=len(strays)))
        return chosen

    def _lacking(self) -> InputError | None:
        for prompt, fields in self.needs.items():
            if not any(map(_asks, fields)):
                return InputError(Message(f"web.job.{prompt}"), fields[0])
        return None

    def _subject(self) -> object:
        if not self.picks:
            return self.subject
        games, own = list(map(from_catalogue, self._picked())), self._own_pieces()
        if self.picks == "game":
            return games[0]
        return tuple(WithPiece(game, own[game.id]) if game.id in own else game for game in games)

    def _named(self) -> list[tuple[str, str]]:
        """Each game of the address, with the piece that follows its colon."""
        names = [name for name in request.values.getlist("game") if name.strip() and self.picks]
        parts = (name.partition(":") if self.sizes_each else (name, "", "") for name in names)
        return [(_id_of(name), piece.strip()) for name, _, piece in parts]

    def _picked(self) -> list[str]:
        return list(dict.fromkeys(id for id, _ in self._named()))

    def _own_pieces(self) -> dict[str, str]:
        """By game: from its field, or from GAME:PIECE as on the command line."""
        return dict(sorted(self._sizes()))

    def _sizes(self) -> set[tuple[str, str]]:
        ids = catalogue_ids() if self.sizes_each else ()
        fields = [(id, text.strip()) for id in ids for text in request.values.getlist(OWN_PIECE + id)]
        return {(id, piece) for id, piece in (*self._named(), *fields) if piece}

    def _made(self, chosen: Chosen) -> Any:
        # Children's names are not kept for a moment longer than their request.
        make = _make if "names" in chosen else _kept_slow if self.is_slow else _kept
        return make(self.make, self._subject(), tuple(chosen.items()))

    def _page(self, made: Any, **facts: object) -> Response:
        return page(
            self.template,
            job=self,
            made=made,
            sheets=made and _sheets(made),
            previews=MOST_PREVIEWS,
            inlined=_inlined,
            box=self.takes_names and class_list.names_box(),
            picked=self._picked(),
            own_pieces=self._own_pieces(),
            typed={o.field: text for o in self.offered if o.kind != "list" and (text := _text(o))},
            **self.facts,
            **facts,
        )


def _text(option: AnyOption) -> str:
    return request.values.get(option.field, "").strip()


def _typed(option: AnyOption) -> str:
    """Checked, but unread: the function gets what the command line would give it."""
    texts = {text.strip() for text in request.values.getlist(option.field)} - {""}
    if len(texts) > 1:
        raise InputError(Message("web.job.twice"))
    for text in texts:
        option(text)
    return "".join(texts)


def _id_of(name: str) -> str:
    """However the address spells it. What is no game stays as it is, to be refused."""
    with suppress(InputError):
        return from_catalogue(name).id
    return name


def _asks(name: str) -> bool:
    return bool(any(map(str.strip, request.values.getlist(name))) or request.files.get(name))


def _class_list() -> Chosen:
    box = class_list.names_box()
    if box.error:
        raise box.error
    return {name: value for name, value in (("names", box.given), ("column", box.column)) if value}


def _make(make: Callable[..., Any], subject: object, chosen: tuple[tuple[str, Any], ...]) -> Any:
    takes = inspect.signature(make).parameters
    given = {"progress": progress(), "blank": isinstance(subject, str)}
    made = make(subject, **dict(chosen), **{name: given[name] for name in given if name in takes})
    if made.facts["pages"] > MOST_PAGES:
        raise InputError(Message("web.too-many-pages", pages=made.facts["pages"], most=MOST_PAGES), "pupils")
    return made


# A page, its previews and its download all ask for the same. Slow jobs are the large ones.
_kept, _kept_slow = lru_cache(maxsize=32)(_make), lru_cache(maxsize=4)(_make)


def _sheets(made: Any) -> int:
    two_sided = any(_is_on(option) for option in (options.DUPLEX, options.BOOKLET))
    return math.ceil(int(made.facts["pages"]) / (2 if two_sided else 1))


def _is_on(switch: AnyOption) -> bool:
    return bool((text := _typed(switch)) and switch(text))


def _inlined(svg: bytes) -> str:
    """A picture that needs no second request, and so no result kept on the server."""
    return f"data:image/svg+xml;base64,{b64encode(svg).decode()}"
