"""A print job's page: its form comes from the command's options, and it shows what that form would print."""

import inspect
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from flask import Response, abort, g, request

from boardpress import options
from boardpress.commands import Form
from boardpress.errors import InputError
from boardpress.messages import Message, excerpt
from boardpress.options import AnyOption
from boardpress.output.printout import Printout
from boardpress.web import class_list, own_games, previews
from boardpress.web.board import svg_address
from boardpress.web.forms import FROM_ROOM, download, errors_shown, page, progress
from boardpress.web.picks import Picks

MOST_PAGES = 2000  # one request must not keep the others waiting; the command line has no such limit
LIVE = "X-Live"  # the header of live.js, which shows progress and can cancel
ABOUT_THE_PAGE = ("ui", "show", FROM_ROOM, previews.FIELD)  # fields that change nothing in the file

Chosen = dict[str, Any]


@dataclass(frozen=True)
class JobPage:
    """The form, the preview and the downloads of one command, for the current request."""

    make: Callable[..., Any]
    form: Form  # with only the options on offer
    path: str  # of its page
    title: str
    lead: str
    subject: object = None  # the function's first argument, unless the form picks it
    own: str = ""  # the key of the own game that it is about
    picks: Picks | None = None
    suggested: Callable[[Chosen], tuple[object, ...]] = lambda chosen: ()  # the games, if none is picked
    needs: Mapping[str, Sequence[str]] = field(default_factory=dict)  # see `_lacking`
    room: Sequence[str] = ("age", "piece", "mono", "paper")  # the options that it shares with all jobs
    is_for_today: bool = False  # whether it leaves out the children who are away today
    is_slow: bool = True
    template: str = "job.html"
    facts: Mapping[str, object] = field(default_factory=dict)  # for the template

    @property
    def offered(self) -> list[AnyOption]:
        return [option for option in self.form.options if option.kind != "local"]

    @property
    def takes_names(self) -> bool:
        return options.NAMES in self.offered

    @property
    def takes_absent(self) -> bool:
        return options.ABSENT in self.form.options

    @property
    def is_awaited(self) -> bool:
        """Whether the browser has yet to send the text of an own game that the job needs."""
        return any(map(own_games.is_awaited, (self.own, *(self.picks.ids if self.picks else ()))))

    def among(self, *names: str) -> list[AnyOption]:
        """The offered options that have these names, in this order."""
        return [option for name in names for option in self.offered if option.name == name]

    def show(self) -> Response:
        """Slow work waits until a script or the form's button asks, so that the page comes at once."""
        is_asked = LIVE in request.headers or any(name in request.values for name in ("show", previews.FIELD))
        waits = (self.is_slow and not is_asked) or self.is_awaited
        made, prompt = None, self._lacking()
        with self._errors():
            chosen = self._chosen()
            if not (waits or prompt or g.errors):
                made = self._made(chosen)
        return self._page(made, prompt=prompt and prompt.message.text(g.ui), waits=waits and not prompt)

    def send(self, answer: Callable[[Any], Response]) -> Response:
        """Send the file that `answer` makes of the result. If the job fails, show the form's errors."""
        made = None
        with self._errors():
            chosen = self._chosen()
            if self.is_awaited:
                raise InputError(Message("web.own-games.missing"), "game")
            if not g.errors:
                if lacking := self._lacking():
                    raise lacking
                return answer(made := self._made(chosen))
        return self._page(made)

    def pdf(self, *about: str) -> Response:
        name = " ".join([self.title, *about, request.values.get("title", "")])
        return self.send(lambda made: download(made.pdf(progress()), name, "pdf"))

    def svg(self, number: int) -> Response:
        def answer(made: Printout) -> Response:
            if not 1 <= number <= made.pages:
                abort(404)
            return download(made.svg(number - 1), f"{self.title}-{number}", "svg", inline=True)

        return self.send(answer)

    @contextmanager
    def _errors(self) -> Iterator[None]:
        g.offered = self.offered  # messages name these options by their captions, not by their flags
        with errors_shown("form", *["game"] * bool(self.picks), *(option.field for option in self.offered)):
            yield

    def _chosen(self) -> Chosen:
        """The function's arguments. Every wrong value is noted, not only the first."""
        chosen: Chosen = {"lang": g.ui}
        for option in self.offered:
            with errors_shown(option.field):
                if option is options.NAMES:
                    chosen |= class_list.names_box().arguments(self.is_for_today, self.takes_absent)
                elif option is not options.COLUMN and (value := _typed(option)):
                    chosen[option.name] = option.argument(value)
        if self.picks:
            with errors_shown("game"):
                self.picks.games()
        if self.own and not self.is_awaited:
            own_games.game_named(self.own)
        if unknown := self._unknown_fields():
            raise InputError(
                Message("web.job.not-offered", names=excerpt(", ".join(unknown)), n=len(unknown))
            )
        return chosen

    def _unknown_fields(self) -> list[str]:
        known = {*ABOUT_THE_PAGE, *(option.field for option in self.offered), self.own}
        known |= {*class_list.FIELDS * self.takes_names}
        known |= {*self.picks.fields, *self.picks.ids} if self.picks else set()
        return [name for name in (*request.values, *request.files) if name not in known and _is_given(name)]

    def _lacking(self) -> InputError | None:
        """`needs` maps the key of a prompt to fields, at least one of which has to be filled in."""
        for prompt, fields in self.needs.items():
            if not any(map(_is_given, fields)):
                return InputError(Message(f"web.job.{prompt}"), fields[0])
        return None

    def _subject(self, chosen: Chosen) -> object:
        if not self.picks:
            return self.subject
        games = self.picks.games() or self.suggested(chosen)
        return games[0] if self.picks.only_one else games

    def _made(self, chosen: Chosen) -> Any:
        # Children's names are not kept for a moment longer than their request.
        make = _make if "names" in chosen else _make_slow_cached if self.is_slow else _make_cached
        return make(self.make, self._subject(chosen), tuple(chosen.items()))

    def _page(self, made: Any, **facts: object) -> Response:
        return page(
            self.template,
            job=self,
            made=made,
            sheets=made and _sheets(made),
            preview_of=previews.Preview.of,
            inlined=svg_address,
            box=self.takes_names and class_list.names_box(),
            typed={o.field: text for o in self.offered if o.kind != "list" and (text := _text(o))},
            **self.facts,
            **facts,
        )


def _text(option: AnyOption) -> str:
    return request.values.get(option.field, "").strip()


def _typed(option: AnyOption) -> str:
    """Check an option's field, and return its text, which the function reads as it would a flag's."""
    texts = {text.strip() for text in request.values.getlist(option.field)} - {""}
    if len(texts) > 1:
        raise InputError(Message("web.job.twice"))
    for text in texts:
        option(text)
    return "".join(texts)


def _is_given(name: str) -> bool:
    return bool(any(map(str.strip, request.values.getlist(name))) or request.files.get(name))


def _make(make: Callable[..., Any], subject: object, chosen: tuple[tuple[str, Any], ...]) -> Any:
    """Call a command's function. A subject that is a name and no game stands for a blank board."""
    takes = inspect.signature(make).parameters
    given = {"progress": progress(), "blank": isinstance(subject, str)}
    made = make(subject, **dict(chosen), **{name: given[name] for name in given if name in takes})
    if made.facts["pages"] > MOST_PAGES:
        raise InputError(Message("web.too-many-pages", pages=made.facts["pages"], most=MOST_PAGES), "pupils")
    return made


# A page, its previews and its download need the same result. Slow jobs' results are large, so few are kept.
_make_cached, _make_slow_cached = lru_cache(maxsize=32)(_make), lru_cache(maxsize=4)(_make)


def _sheets(made: Any) -> int:
    two_sided = any(_is_on(option) for option in (options.DUPLEX, options.BOOKLET))
    return math.ceil(int(made.facts["pages"]) / (2 if two_sided else 1))


def _is_on(switch: AnyOption) -> bool:
    return bool((text := _typed(switch)) and switch(text))
