"""The question which column holds the pupils, and the user's answer to it."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from boardpress.errors import InputError
from boardpress.messages import Message, excerpt, folded, joined
from boardpress.names.column import Column, People, Source, columns_of, in_order, is_complete, sources_of
from boardpress.names.headers import Section
from boardpress.names.rows import refusal
from boardpress.options import COLUMN

MOST_CHOICES = 10


class Choice(NamedTuple):
    column: str  # as --column takes it
    caption: Message
    sample: list[str]  # the first names that it would give


class WhichColumn(InputError):
    """Several sets of people could be the pupils."""

    def __init__(self, sets: Sequence[People]) -> None:
        self.choices = list(map(_choice, _ways(sets)[:MOST_CHOICES]))
        answers = joined("; ", (COLUMN.set_to(choice.column) for choice in self.choices))
        super().__init__(Message("names.which-column", answers=answers), "names")


def _ways(sets: Sequence[People]) -> list[Sequence[People]]:
    """The possible answers: two halves of a name joined, each set alone, or all sets one after the other."""
    ways: list[Sequence[People]] = []
    for first, second in pairwise(people[0] for people in sets if not is_complete(people)):
        pair = in_order(first, second)
        ways += [[pair]] if pair else [[[first, second]], [[second, first]]]
    are_alike = len({(is_complete(people), people[0].has_given_names) for people in sets}) == 1
    return [*ways, *([people] for people in sets), *[sets] * are_alike]


def _choice(sets: Sequence[People]) -> Choice:
    letters = [[column.letter for column in people] for people in sets]
    kind = "lists" if len(sets) > 1 else "halves" if len(sets[0]) > 1 else "whole"
    every = tuple(letter for part in letters for letter in part)
    caption = Message(f"names.choices.{kind}", columns=every, first=every[0], last=every[-1])
    sample = [name for people in sets for name in _names(people)[: 1 if kind == "lists" else 3]]
    return Choice("+".join(map(",".join, letters)), caption, sample)


def _names(people: People) -> list[str]:
    return [" ".join(pair) for pair in people[0].pairs_with(people[1])] if people[1:] else people[0].names


def chosen_sources(section: Section, answer: str) -> list[Source]:
    """The columns that --column names, or none if the section lacks one of them."""
    columns = columns_of(section)
    is_one_label = "+" not in answer and _named(answer, columns)  # it may have a comma of its own
    parts = [[answer]] if is_one_label else [part.split(",") for part in answer.split("+")]
    found = [[_named(text, columns) for text in part] for part in parts]
    if any(len(part) > 2 or any(len(matches) > 1 for matches in part) for part in found):
        raise refusal("unclear-column", column=excerpt(answer))
    if not all(map(all, found)):
        return []
    return sources_of([_checked([matches[0] for matches in part]) for part in found])


def _named(text: str, columns: Sequence[Column]) -> list[Column]:
    by_letter = [column for column in columns if column.letter == text.strip().upper()]
    by_label = [column for column in columns if folded(column.label) == folded(text) != ""]
    return [column for column in by_letter or by_label if column.is_filled]


def _checked(people: People) -> People:
    for column in people:
        if column.role == "adult":
            raise refusal("adult-column", column=column.letter)
    if len(people) == 2 and (people[0] is people[1] or all(column.has_whole_names for column in people)):
        raise refusal("whole-columns", first=people[0].letter, second=people[1].letter)
    return people
