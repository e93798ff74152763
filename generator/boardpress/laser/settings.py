"""What the user asked for, already checked one by one."""

from dataclasses import dataclass
from itertools import combinations

from boardpress.errors import InputError
from boardpress.messages import Flag, Message

Size = tuple[float, float]


@dataclass(frozen=True)
class Settings:
    points: bool
    piece: float | None
    holes: bool
    hole: float | None
    counters: bool
    rules: bool
    box: bool
    base: bool
    hatch: bool
    kerf: float
    thickness: float
    bed: Size | None  # the room for parts, within the margin
    margin: float
    fit: bool
    copies: int
    tabs: bool
    title: str
    kerfs: tuple[float, ...] | None
    program: str | None
    lang: str
    stroke: float
    cut_colour: str
    hole_colour: str
    score_colour: str
    engrave_colour: str

    @property
    def colours(self) -> tuple[str, str, str, str]:
        """The colours of the operations, in the order of burning."""
        return self.engrave_colour, self.score_colour, self.hole_colour, self.cut_colour

    def __post_init__(self) -> None:
        """Programs tell the operations apart by colour alone. Only holes and outline may share one."""
        for first, second in combinations(("cut", "hole", "score", "engrave"), 2):
            colour = getattr(self, f"{first}_colour")
            if colour == getattr(self, f"{second}_colour") and second != "hole":
                one, other = Flag(f"--{first}-colour"), Flag(f"--{second}-colour")
                clash = Message("laser.same-colour", first=one, second=other, colour=colour)
                raise InputError(clash, f"{second}_colour")
