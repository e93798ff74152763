"""The parts that a game file can name, and what they come to for one side on the board at hand."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from boardpress.errors import InputError
from boardpress.geometry.board import Board, Coord, Line, bits, mask, rows_of, runs
from boardpress.geometry.symbols import ANIMALS
from boardpress.messages import Message
from boardpress.rules.model import NONE, Choice
from boardpress.rules.notation import site_named
from boardpress.rules.ways import WAYS

SIDES = ("light", "dark")
FAR_ROW = "far-row"
HEX_WAYS = tuple(WAYS)[:4]
# The parts that move a piece, each with the sites that it needs ahead of it.
MOVING = {"step": 1, "slide": 1, "hop": 2, "take": 1, "jump": 2}
CAPTURING = ("jump", "take")
WINNING = ("win_line", "win_reach", "win_home", "win_leaving")

PARTS = {
    "place": Choice("", ("anywhere", "drop"), "word"),
    "hand": Choice("", range(1, 339), "number"),
    **{part: Choice("", tuple(WAYS), "words") for part in MOVING},
    "chains": Choice("", ("never", "may", "must"), "word"),
    "must_capture": Choice("", (True, False), "flag"),
    "win_line": Choice("", range(2, 52), "number"),
    "win_reach": Choice("", (FAR_ROW,), "sites"),
    "win_home": Choice("", (), "sites"),
    "win_leaving": Choice("", range(676), "number"),
    "stuck": Choice("", ("loses", "wins", "draw"), "word"),
}
_OF_ONE_SIDE = {**PARTS, "animal": Choice("", tuple(ANIMALS), "word")}
CHOICES = {**PARTS, **{f"{side}.{key}": choice for side in SIDES for key, choice in _OF_ONE_SIDE.items()}}
UNFORCED = {f"{side}.must_capture": False for side in SIDES}  # the options under which no capture is due

Rays = tuple[tuple[Line, ...], ...]  # for each site


class Side:
    """One side's parts: those under [rules], and over them its own."""

    def __init__(self, board: Board, playable: int, options: Mapping[str, Any], player: int) -> None:
        self.board, self.playable, self.player = board, playable, player
        own = {part: f"{SIDES[player]}.{part}" for part in _OF_ONE_SIDE}
        self.keys = {part: key if options[key] != "" else part for part, key in own.items()}
        self.parts = {
            part: options[key] for part, key in self.keys.items() if options.get(key, "") not in ("", NONE)
        }
        self.place: str = self.parts.get("place", "")
        self.hand: int = self.parts.get("hand", 0)
        self.chains: str = self.parts.get("chains", "never")
        self.must_capture: bool = self.parts.get("must_capture", False)
        self.stuck: str = self.parts.get("stuck", "loses")
        self.line: int = self.parts.get("win_line", 0)
        self.leaving: int = self.parts.get("win_leaving", -1)
        self.to_far_row = self.parts.get("win_reach") == FAR_ROW
        self.goal = self._far_row() if self.to_far_row else self._sites("win_reach")
        self.home = self._sites("win_home")
        self.rays = {
            part: self.rays_of(self.parts[part], MOVING[part]) for part in MOVING if part in self.parts
        }

    @property
    def places_freely(self) -> bool:
        return bool(self.place and not self.hand)

    @property
    def captures(self) -> bool:
        return "take" in self.rays or "jump" in self.rays

    def way(self, start: int, end: int) -> Coord:
        """Returns the direction from one site to another as this side sees it: sideways, and forward."""
        across, down = self.board.direction(start, end)
        return abs(across), down if self.player else -down

    def ways(self, part: str) -> frozenset[Coord]:
        rays = enumerate(self.rays.get(part, ()))
        return frozenset(self.way(site, ray[0]) for site, found in rays for ray in found)

    def rays_of(self, words: str, length: int) -> Rays:
        """The sites ahead in each direction that the words allow, if there are so many before a gap."""
        allowed = [WAYS[word] for word in words.split()]
        found: list[list[Line]] = [[] for _ in self.board.sites]
        for line in (*self._lines, *(line[::-1] for line in self._lines)):
            if any(allows(*self.way(*line[:2])) for allows in allowed):
                for n, site in enumerate(line[:-length]):
                    found[site].append(line[n + 1 :])
        return tuple(map(tuple, found))

    @cached_property
    def _lines(self) -> tuple[Line, ...]:
        return runs(self.board.lines, self.playable)

    @cached_property
    def rows(self) -> list[Line]:
        """Every stretch that would win as a line."""
        return rows_of(self.line, self._lines) if self.line else []

    @cached_property
    def ends(self) -> list[int]:
        """For each site, where a move from it can land."""
        ends = [0] * len(self.board.sites)
        for part, rays in self.rays.items():
            for site, found in enumerate(rays):
                ends[site] |= mask(ray[MOVING[part] - 1] for ray in found)
        return ends

    @cached_property
    def origins(self) -> list[int]:
        """For each site, where a move to it can start."""
        origins = [0] * len(self.ends)
        for site, ends in enumerate(self.ends):
            for end in bits(ends):
                origins[end] |= 1 << site
        return origins

    def reach(self, start: int, capturing: bool = True) -> int:
        """Every site that pieces from these could ever stand on, were nothing in their way."""
        reached, frontier = start, list(bits(start))
        parts = {part: rays for part, rays in self.rays.items() if capturing or part not in CAPTURING}
        for site in frontier:
            ends = mask(ray[MOVING[part] - 1] for part, rays in parts.items() for ray in rays[site])
            frontier += bits(ends & ~reached)
            reached |= ends
        return self.playable if self.place else reached

    def _far_row(self) -> int:
        rows = [sites for row in self.board.rows if (sites := mask(row) & self.playable)] or [0]
        return rows[-1 if self.player else 0]

    def _sites(self, part: str) -> int:
        key = f"rules.{self.keys[part]}"
        try:
            sites = mask(site_named(self.board, name) for name in self.parts.get(part, "").split())
        except InputError as error:
            raise InputError(Message("for-special-site", name=part, cause=error.message), key) from None
        for name in self.board.names(sites & ~self.playable):
            raise InputError(Message("composed.goal-in-gap", name=part, site=name), key)
        return sites
