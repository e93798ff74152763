"""Finding the children who are away in the class list."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

from boardpress.errors import InputError
from boardpress.messages import Message, excerpt, folded, some_of


def absent_from(names: Sequence[str], absent: str | Sequence[str]) -> frozenset[int]:
    """The absent children's places in the list, from 1. One text may hold several names, with commas."""
    texts = [absent] if isinstance(absent, str) else list(map(str, absent))
    if texts and not names:
        raise InputError(Message("lesson.absent.no-list"), "absent")
    wanted = (part.strip() for text in texts for part in ([text] if text in names else text.split(",")))
    return frozenset(names.index(_meant(name, names)) + 1 for name in wanted if name)


def _meant(name: str, names: Sequence[str]) -> str:
    """The child that is meant. A part of a name is enough, even without accents, if only one child has it."""
    found = (
        [one for one in names if one == name]
        or [one for one in names if _words(one) == _words(name)]
        or [one for one in names if set() < _words(name) <= _words(one)]
    )
    if len(found) == 1:
        return found[0]
    nearest = get_close_matches(excerpt(name), names, n=1)
    key = "several" if found else "nearly" if nearest else "unknown"
    facts = {"name": excerpt(name), "found": some_of(found), "meant": "".join(nearest)}
    raise InputError(Message(f"lesson.absent.{key}", **facts), "absent")


def _words(name: str) -> set[str]:
    return set(map(folded, re.split(r"[\s-]+", name))) - {""}
