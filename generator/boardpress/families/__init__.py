"""The families of games. Each package here declares its FAMILY, and is found by being here."""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from pathlib import Path

from boardpress.rules.family import Family


class _Families(Mapping[str, Family]):
    """Holds the families by name, in the catalogue's order.

    Each is imported when needed, to keep a sheet quick.
    """

    def __init__(self) -> None:
        self._names = {path.parent.name for path in Path(__file__).parent.glob("[a-z]*/__init__.py*")}

    def __getitem__(self, name: str) -> Family:
        if name not in self._names:
            raise KeyError(name)
        family: Family = import_module(f"{__name__}.{name}").FAMILY
        return family

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self._names, key=lambda name: (self[name].rank, name)))

    def __len__(self) -> int:
        return len(self._names)


FAMILIES = _Families()


@cache
def family_of_parts() -> Family:
    """Returns the family in which new games are invented."""
    return next(family for family in FAMILIES.values() if family.ticks)
