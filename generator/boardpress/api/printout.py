"""Finished pages, as bytes or as files."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from boardpress import options
from boardpress.files import PathLike, check_file, format_of, leftovers, numbered, write_all
from boardpress.messages import Message, some_of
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

    def note(self, notices: Iterable[Message]) -> None:
        self._notices += notices

    def _note_leftovers(self, path: PathLike, written: Iterable[Path]) -> None:
        """Files of an earlier job are not ours to delete, but would pass for part of this one."""
        if Path(path).suffix.lower() != ".pdf" and (names := leftovers(path, written)):
            self._notices.append(Message("files.leftover-files", files=some_of(names)))


class Printout(Result):
    def __init__(
        self, document: Document, facts: Mapping[str, object], notices: Iterable[Message] = ()
    ) -> None:
        super().__init__({"pages": len(document.pages), **facts}, notices)
        self._document = document
        self.pages = len(document.pages)

    def pdf(self) -> bytes:
        from boardpress.render.pdf import to_pdf

        return to_pdf(self._document)

    def svg(self, page: int = 0) -> bytes:
        from boardpress.render.svg import to_svg

        return to_svg(self._document.pages[page], self._document.title, self._document.lang)

    def save(self, path: PathLike) -> list[Path]:
        """The extension picks the format. SVG holds one page, so several become name-1.svg, name-2.svg."""
        pages = range(self.pages)
        contents = [self.pdf()] if format_of(path, FORMATS) == "pdf" else [self.svg(page) for page in pages]
        self.files = write_all(numbered(path, contents))
        self._note_leftovers(path, self.files)
        return self.files


def check_output(output: PathLike | None, formats: Sequence[str] = FORMATS) -> None:
    """Refuse a wrong extension, or a place that cannot be written to, before the work, not after it."""
    if output is not None:
        format_of(output, formats)
        check_file(Path(output))


def delivered(printout: Printout, output: PathLike | None) -> Printout:
    if output is not None:
        printout.save(output)
    return printout
