"""Which runs of names are the pupils. Above and below them stand teachers, signatures and other lists."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from boardpress.errors import InputError
from boardpress.names.cells import CLASS, has_letters, has_year, is_whole_name, names_somebody
from boardpress.names.lines import Line, compare
from boardpress.names.rows import RowQuestion
from boardpress.names.verdicts import SHORT_WORD, Verdict, verdicts
from boardpress.names.words import ADULT, UNKNOWN, words_in

FEW = 2  # so many names may be a heading or signatures; more are a list


@dataclass(eq=False)
class Run:
    """Names that follow one another with no empty row or other line between them."""

    above: list[Line] = field(default_factory=list)  # the other lines since the run before
    names: list[Line] = field(default_factory=list)
    below: list[Line] = field(default_factory=list)  # those up to the next run
    follows_adults: bool = False

    @property
    def headings(self) -> list[Line]:
        return [line for line in self.above if not line.is_header and line.row.has_words]

    @property
    def has_header(self) -> bool:
        return any(line.is_header for line in self.above)

    @property
    def is_introduced(self) -> bool:
        """Whether its own heading, or the user's mark, says that these are pupils."""
        return self.names[0].is_marked or any(map(_introduces_pupils, self.headings[-1:]))


def pupils_among(lines: Sequence[Line]) -> list[Line]:
    """The lines that are pupils. Raises a question about a row wherever the list has two readings."""
    compare(lines)
    judged = dict(zip(lines, verdicts(lines)))
    runs = _without_strays(_without_adults(list(_runs(_without_details(judged)))))
    pupils = [line for run in runs for line in run.names]
    for line in pupils:
        if judged[line] is Verdict.UNSURE:
            raise _unsure(line)
    for before, run in pairwise(runs):
        _check_goes_on(before, run, runs[0].above)
    _check_nobody_slipped(lines, pupils)
    return pupils


def _unsure(line: Line) -> InputError:
    return RowQuestion("unsure", line.row.number)


def _without_details(judged: Mapping[Line, Verdict]) -> Mapping[Line, Verdict]:
    """Drops unnumbered rows that follow child after child. They are details, such as addresses."""
    lines = [line for line in judged if judged[line] is not Verdict.OTHER and not line.is_marked]
    firsts = [line for above, line in pairwise(lines) if line.lacks_number and above.number is not None]
    if len(firsts) <= FEW:
        return judged
    details = [line for line in lines[lines.index(firsts[0]) :] if line.lacks_number]
    if person := next((line for line in details if _is_person(line.name)), None):
        raise _unsure(person)
    return {line: verdict for line, verdict in judged.items() if line not in details}


def _runs(judged: Mapping[Line, Verdict]) -> Iterator[Run]:
    run = Run()
    for line, verdict in judged.items():
        if verdict is Verdict.OTHER:
            (run.below if run.names else run.above).append(line)
            continue
        if run.names and (run.below or _begins_run(line, run.names[-1])):
            yield run
            run = Run(run.below)
        run.names.append(line)
    if run.names:
        yield run


def _begins_run(line: Line, before: Line) -> bool:
    return line.after_gap or line.lacks_number != before.lacks_number or _counts_anew(line, before)


def _counts_anew(line: Line, before: Line) -> bool:
    """Whether the numbers begin again. Rows that all have a 1, for a program to count, do not."""
    return line.number == 1 and (before.number or 0) > 1


def _without_adults(runs: list[Run]) -> list[Run]:
    kept = [run for run in runs if not _is_of_adults(run)]
    if runs and not kept:
        raise RowQuestion("only-adults", runs[0].names[0].row.number)
    for before, run in pairwise(runs):
        run.follows_adults = before not in kept
    return kept


def _is_of_adults(run: Run) -> bool:
    """Whether it stands under a heading such as "Parents", or is one name with "teacher" below it."""
    first = run.names[0]
    if first.is_marked:
        return False
    if run.headings and _is_role(heading := run.headings[-1]):
        is_right_above = heading is run.above[-1] and not first.after_gap
        return is_right_above or len(run.names) <= FEW or "parent" in _kinds(heading)
    has_role_below = any(_is_role(line) and not line.after_gap for line in run.below[:1])
    return len(run.names) == 1 and has_role_below and not first.is_listed


def _without_strays(runs: list[Run]) -> list[Run]:
    """A name or two above or below the list proper are left out if two signs agree, and else asked about."""
    longest = max((len(run.names) for run in runs), default=0)

    def could_be_stray(run: Run) -> bool:
        is_few = len(run.names) <= min(FEW, longest - 1)
        is_vouched_for = any(line.is_listed or line.is_marked for line in run.names)
        return is_few and not (is_vouched_for or run.has_header or run.is_introduced)

    while runs and could_be_stray(runs[0]) and _is_above_list(runs[0], runs[1]):
        runs = runs[1:]
    while runs and could_be_stray(runs[-1]) and _is_below_list(runs[-1]):
        runs = runs[:-1]
    return runs


def _is_above_list(run: Run, then: Run) -> bool:
    line, is_alone = run.names[0], len(run.names) == 1
    is_apart = len(then.above) > 1 or line.is_bare or any(other.after_gap for other in then.above)
    if (is_alone and then.has_header and is_apart) or (line.lacks_number and then.names[0].number == 1):
        return True
    if is_alone or (then.has_header and is_apart):
        raise _unsure(line)
    return False


def _is_below_list(run: Run) -> bool:
    line = run.names[0]
    closings = [other for other in run.above if _is_total(other) or has_year(other.row.text)]
    is_dated = any(has_year(other.row.text) for other in closings)
    if closings and (line.is_bare or is_dated):
        return True
    is_late_entry = line.others and not (line.after_gap or run.above)  # only its number is missing
    if (len(run.names) == 1 or line.is_bare) and not is_late_entry:
        raise _unsure(line)
    return False


def _check_goes_on(before: Run, run: Run, titles: Sequence[Line]) -> None:
    """Asks the user if anything between two runs suggests that the second is of another kind."""
    first, last = run.names[0], before.names[-1]
    if run.is_introduced or (last.number and first.number == last.number + 1):
        return
    # An empty place in the table means nothing, and neither does what a new page repeats.
    repeated = {line.row.text for line in titles}
    headings = [line for line in run.headings if not _is_empty_place(line) and line.row.text not in repeated]
    strange = [line for line in headings if not (run.has_header and _is_page_furniture(line))]
    have_headings = first.after_gap and all(map(_could_be_heading, (before.names[0], first)))
    if strange or have_headings or run.follows_adults or (_counts_anew(first, last) and not run.has_header):
        raise RowQuestion("two-lists", first.row.number)


def _check_nobody_slipped(lines: Sequence[Line], pupils: Sequence[Line]) -> None:
    """Asks the user if a child's name seems to have been typed into the wrong column."""
    peopled = {n for line in pupils for n, cell in line.others.items() if is_whole_name(cell)}
    rows = [line.row.number for line in pupils]
    for line in lines if pupils else ():
        is_near = rows[0] < line.row.number <= rows[-1] + 1
        strays = (cell for n, cell in line.others.items() if n not in peopled)
        if is_near and not has_letters(line.name) and any(map(_is_person, strays)):
            raise RowQuestion("wrong-column", line.row.number)


def _is_empty_place(line: Line) -> bool:
    return line.is_listed and not line.name and len(line.row.texts) > 1


def _could_be_heading(line: Line) -> bool:
    """Whether it is one long unknown word. Among given names, "Dolphins" would not look odd."""
    return line.name.isalpha() and len(line.name) > SHORT_WORD and not line.words.has_given_name


def _is_person(cell: str) -> bool:
    return names_somebody(cell) or (is_whole_name(cell) and words_in(cell).kinds == {UNKNOWN})


def _kinds(line: Line) -> frozenset[str]:
    return words_in(line.row.text).kinds


def _is_role(line: Line) -> bool:
    """Whether it says no more than "Parents", "Teacher:" or "Signature"."""
    kinds = _kinds(line)
    return bool(kinds & ADULT) and not kinds & {UNKNOWN, "pupil"} and not line.is_header


def _is_total(line: Line) -> bool:
    counts_pupils = "pupil" in _kinds(line) and re.match(r"\d+ ", line.row.text)
    return "total" in _kinds(line) or bool(counts_pupils)


def _is_page_furniture(line: Line) -> bool:
    return _is_total(line) or _introduces_pupils(line) or has_year(line.row.text)


def _introduces_pupils(line: Line) -> bool:
    """Whether it heads pupils, as "Girls", "Group B" and "3.b" do, but not "Absent pupils" or "6 pupils"."""
    text = re.sub(r" \(\d+[^()]*\)", "", line.row.text)  # the count in "Girls (12 pupils)"
    kinds = words_in(text).kinds
    if (_is_total(line) and text == line.row.text) or kinds & {*ADULT, "total"}:
        return False
    has_class = len(text) == 1 or re.search(rf"(^| ){CLASS}", text)
    return bool("group" in kinds or has_class or (UNKNOWN not in kinds and kinds & {"pupil", "class"}))
