"""From a Jinja template to pages. The template writes XML, which is read into nodes and laid out."""

from contextvars import ContextVar
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple
from xml.etree.ElementTree import fromstring

from boardpress import font
from boardpress.layout.page import Page, PageNode
from boardpress.layout.theme import Theme
from boardpress.messages import Message, runs
from boardpress.resources import TEMPLATES

if TYPE_CHECKING:
    from jinja2 import Environment


class _Rendering(NamedTuple):
    lang: str
    values: list[object]


# Macros are shared between renderings, and so cannot hold this.
_RENDERING = ContextVar[_Rendering]("rendering")


class Templates:
    """The files in templates/print/."""

    def __init__(self, **helpers: object) -> None:
        """Every template can call the `helpers`, and `say`, `ref`, `bold` and `span`."""
        self._helpers = {"say": _say, "ref": _ref, "bold": _bold, "span": span, **helpers}

    def lay_out(self, template: str, theme: Theme, lang: str, /, **facts: object) -> list[Page]:
        """A template's pages. Besides the `facts`, it is given `theme` and `lang`."""
        token = _RENDERING.set(rendering := _Rendering(lang, []))
        try:
            xml = self._environment.get_template(template).render(theme=theme, lang=lang, **facts)
        finally:
            _RENDERING.reset(token)
        return PageNode(fromstring(xml), rendering.values).pages(theme, lang)

    @cached_property
    def _environment(self) -> "Environment":
        from boardpress.layout.environment import environment  # a command that prints nothing needs no Jinja

        found = environment(TEMPLATES / "print", _printed)
        found.globals |= self._helpers
        return found


def _say(key: str, /, **facts: object) -> str:
    return Message(key, **facts).text(_RENDERING.get().lang)


def _ref(value: object) -> str:
    """Stands in an attribute for an object that is not text, such as a drawing."""
    values = _RENDERING.get().values
    values.append(value)
    return "" if value is None else str(len(values) - 1)


def _bold(marked: str) -> Any:
    """Our own wording, with the words between double stars in bold. Users' text never goes through this."""
    from markupsafe import Markup

    return Markup().join(Markup("<b>%s</b>") % run.text if run.bold else run.text for run in runs(marked))


def _printed(value: object) -> object:
    """What a {{ }} gives. False and None give nothing, which leaves an attribute unset."""
    if isinstance(value, Message | tuple):
        value = Message("fact", value=value).text(_RENDERING.get().lang)
    if type(value) is str and not value.isprintable():  # XML cannot hold a control character
        font.check(value)
    return "" if value is None or value is False else value


def span(numbers: range) -> str:
    return f"{numbers[0]}–{numbers[-1]}" if len(numbers) > 1 else str(numbers[0])
