"""Finished pages, as bytes or as files."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial, wraps
from pathlib import Path

from boardpress import options
from boardpress.budget import Progress
from boardpress.commands import AnyRequest, Arguments, command
from boardpress.files import PathLike, check_file, check_folder, format_of, write_all
from boardpress.messages import Message, some_of
from boardpress.output.file_names import Suggested, free_name, leftovers, numbered
from boardpress.output.seals import sealed
from boardpress.process import seldom_collecting
from boardpress.scene import Document

FORMATS = ("pdf", "svg")


class Result:
    """What a command made: its facts for --json, its notices, and the files written so far."""

    def __init__(self, facts: Mapping[str, object], notices: Iterable[Message] = ()) -> None:
        self.facts = dict(facts)
        self.files: list[Path] = []
        self._notices = list(notices)

    def notices(self, lang: str = "en") -> list[str]:
        return list(dict.fromkeys(notice.text(options.LANG(lang)) for notice in self._notices))

    @property
    def messages(self) -> list[Message]:
        """The notices, not yet in a language."""
        return list(self._notices)

    def note(self, notices: Iterable[Message]) -> None:
        self._notices += notices

    @contextmanager
    def _saving(
        self, path: PathLike, contents: Sequence[bytes], beside: Iterable[Path] = ()
    ) -> Iterator[Path]:
        """Yields the name to write under. Afterwards the files and what lay in their way are noted.

        `beside` are further files that are written at the same time.
        """
        with free_name(path, contents) as name:
            yield name
        self.files = list(numbered(name, contents))
        if name != Path(path):
            self.note([Message("files.next-name", name=self.files[0].name)])
        # Files of an earlier job are not ours to delete, but would pass for part of this one.
        if names := leftovers(name, [*self.files, *beside]):
            self.note([Message("files.leftover-files", files=some_of(names))])


class Printout(Result):
    def __init__(
        self, document: Document, facts: Mapping[str, object], notices: Iterable[Message] = ()
    ) -> None:
        super().__init__({"pages": len(document.pages), **facts}, notices)
        self._document = document
        self.pages = len(document.pages)

    @seldom_collecting()
    def pdf(self, progress: Progress | None = None) -> bytes:
        """`progress` is told of each page."""
        from boardpress.render.pdf import to_pdf

        return to_pdf(self._document, progress)

    @seldom_collecting()
    def svg(self, page: int = 0) -> bytes:
        from boardpress.render.svg import to_svg

        write = partial(to_svg, self._document.pages[page], self._document.title, self._document.lang)
        return sealed(write, page % self.pages + 1, self.pages)

    def save(self, path: PathLike) -> list[Path]:
        """The extension picks the format. SVG holds one page, so several become name-1.svg, name-2.svg."""
        pages = range(self.pages)
        contents = [self.pdf()] if format_of(path, FORMATS) == "pdf" else [self.svg(page) for page in pages]
        with self._saving(path, contents) as name:
            write_all(numbered(name, contents))
        return self.files


def check_output(output: PathLike | None, formats: Sequence[str] = FORMATS) -> None:
    """Refuse a wrong extension, or a place that cannot be written to, before the work, not after it."""
    if output is not None:
        format_of(output, formats)
        if isinstance(output, Suggested):  # whatever is in its way, there is a next name
            check_folder(Path(output).parent)
        else:
            check_file(Path(output))


def prints(
    request: Callable[Arguments, AnyRequest],
) -> Callable[[Callable[[AnyRequest], Printout]], Callable[Arguments, Printout]]:
    """Like `command`, for a function that makes pages. They are saved if the request names an output."""

    def decorated(make: Callable[[AnyRequest], Printout]) -> Callable[Arguments, Printout]:
        @wraps(make)
        def run(asked: AnyRequest) -> Printout:
            output: PathLike | None = vars(asked)["output"]
            check_output(output)
            printout = make(asked)
            if output is not None:
                printout.save(output)
            return printout

        return command(request)(run)

    return decorated
