"""Which columns of a class list hold the pupils. Where two sets of people could be meant, it asks."""

from collections.abc import Sequence
from itertools import pairwise

from boardpress.names.cells import is_whole_name
from boardpress.names.choices import WhichColumn
from boardpress.names.column import Column, People, Source, columns_of, in_order, is_complete, sources_of
from boardpress.names.headers import Section


def sources_in(section: Section) -> list[Source]:
    """The columns of the pupils' names. Lists that stand side by side give several sources."""
    columns = [one for one in columns_of(section) if one.role not in ("adult", "detail") and one.is_filled]
    groups = [column for column in columns if column.role == "group"]
    named = [column for column in columns if column.role not in ("", "group")]
    others = [column for column in columns if not column.role and column.has_people]
    if named:
        return _one_list(_by_labels(named, others))
    if groups and not others:  # "Boys" beside "Girls"
        return sources_of([[column] for column in groups if not _is_aside(column, groups)])
    found = [*groups, *others] or columns
    return _one_list([[column] for column in found if not _is_aside(column, found)])


def _one_list(sets: Sequence[People]) -> list[Source]:
    """Several sets of people are one list only if their numbers run on from one to the next."""
    sets = sorted(sets, key=lambda people: people[0].index)
    numbers = [min(people, key=lambda column: column.index).numbers for people in sets]
    if not all(left and right and right[0] == left[-1] + 1 for left, right in pairwise(numbers)):
        raise WhichColumn(sets)
    return sources_of(sets)


def _by_labels(named: Sequence[Column], others: Sequence[Column]) -> list[People]:
    """The sets of people that the labels leave as possible pupils."""
    sets = _labelled_sets(named, others)
    children = [people for people in sets if any("pupil" in column.kinds for column in people)]
    if len(children) == 1 and is_complete(children[0]):
        sets = children
    used = [column for people in sets for column in people]
    rivals = [one for one in others if one not in used and not _is_aside(one, [*named, *others])]
    if all(map(is_complete, sets)):  # that settles it against a column with another label, but not with none
        rivals = [one for one in rivals if not one.label and (one.has_whole_names or one.has_given_names)]
        rivals = [one for one in rivals if not any(map(one.repeats, used))]
    return [*sets, *([column] for column in rivals)]


def _labelled_sets(named: Sequence[Column], others: Sequence[Column]) -> list[People]:
    families = [column for column in named if column.role == "family"]
    givens = _without_doubles([column for column in named if column.role == "given"])
    wholes: list[People] = []
    for column in (column for column in named if column.role == "whole"):
        if column.has_whole_names:
            wholes.append([column])
        elif len(givens) != len(families):  # beside "Vorname", "Name" is the family name
            min(families, givens, key=len).append(column)
        elif not families:  # beside both halves, it is a login
            wholes.append(_with_merged_neighbour(column, others))
    pairs = [
        list(pair) for pair in zip(*(sorted(half, key=lambda c: c.index) for half in (families, givens)))
    ]
    spare = [[column] for column in (*families, *givens) if not any(column in pair for pair in pairs)]
    if wholes and len(spare) == 1:  # a nickname beside the whole name is no second set of people
        spare = []
    return [*pairs, *(one for one in wholes if not any(one[0].repeats(pair[0]) for pair in pairs)), *spare]


def _with_merged_neighbour(column: Column, others: Sequence[Column]) -> People:
    """Adds the unlabelled column to its right, if one label stands over both halves of the name."""
    for beside in others:
        if (
            beside.index == column.index + 1
            and not beside.label
            and 2 * len(beside.names) > len(column.names)
        ):
            return in_order(column, beside) or [column]
    return [column]


def _without_doubles(givens: Sequence[Column]) -> list[Column]:
    """Of a child's columns of given names, keep the fullest, and of equals the name that is used."""
    kept: list[Column] = []
    for column in sorted(givens, key=lambda column: (-len(column.values), "called" not in column.kinds)):
        if not any(abs(column.index - other.index) == 1 or column.repeats(other) for other in kept):
            kept.append(column)
    return kept


def _is_aside(column: Column, columns: Sequence[Column]) -> bool:
    """Whether it holds no pupils, but a title, a signature, a repeated town or a rare word like "Asthma"."""
    main = max(columns, key=lambda other: (len(set(other.values)), other.has_whole_names))
    if column is main:
        return False
    if not column.pairs_with(main):
        return sum(map(is_whole_name, column.names)) <= 2 and len(column.names) < len(main.names)
    count = len(column.values)
    is_repeated = len(set(column.values)) <= min(count / 2, max(3, count / 5))
    is_rare = 2 * count <= len(main.values) and not column.has_whole_names
    return main.has_whole_names and not column.has_given_names and (is_repeated or is_rare)
