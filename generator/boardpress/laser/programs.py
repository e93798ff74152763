"""What the cutters' own programs make of colours and layers, and what is safe in each."""

from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING, NamedTuple

from boardpress.messages import Flag, Message

if TYPE_CHECKING:
    from boardpress.laser.settings import Settings

BLACK, RED, BLUE = "#000000", "#ff0000", "#0000ff"
GREEN, CYAN, PURPLE = "#00ff00", "#00ffff", "#800080"


class Operations(NamedTuple):
    """A colour or a name for each, in the order of burning."""

    engrave: str
    score: str
    hole: str
    cut: str


COLOURS = Operations(BLACK, BLUE, "", RED)  # holes without a colour take that of the outline
LAYERS = Operations("engrave", "score", "holes", "outline")


def _within(reach: int, *colours: str) -> Callable[[str], bool]:
    def channels(colour: str) -> bytes:
        return bytes.fromhex(colour[1:])

    return lambda colour: any(
        all(abs(a - b) <= reach for a, b in zip(channels(colour), channels(other))) for other in colours
    )


class Program(NamedTuple):
    title: str = ""
    colours: Operations = COLOURS
    layers: Operations = LAYERS
    cuts: Callable[[str], bool] | None = None  # the colours that it cuts, if they are fixed
    cuts_fills: bool = False  # it also cuts filled shapes that have such a colour
    cuts_every_line: bool = False  # until it is told otherwise, so scores are engraved instead


_is_reddish, _is_blue = _within(100, RED), _within(10, BLUE)

PROGRAMS: Mapping[str, Program] = {
    # In a DXF it cuts all that is neither blue nor on a layer with ENGRAVE in its name.
    "k40-whisperer": Program(
        "K40 Whisperer", layers=LAYERS._replace(score="score_engrave"), cuts=_is_reddish
    ),
    # Each colour is a step, so holes in a colour of their own can go before the outline.
    "glowforge": Program("Glowforge", COLOURS._replace(hole=PURPLE), cuts_every_line=True),
    "lightburn": Program("LightBurn"),  # the usual colours are its layers 00, 01 and 02
    "meerk40t": Program("MeerK40t", cuts=_is_reddish),
    "boxes": Program(
        "boxes.py",
        Operations(CYAN, GREEN, BLUE, BLACK),
        Operations("etching_deep", "etching", "inner_cut", "outer_cut"),
        _within(40, BLACK, BLUE),
        cuts_fills=True,
    ),
}


def program_of(name: str | None) -> Program:
    return PROGRAMS[name] if name else Program()


def set_up(name: str) -> list[Message]:
    return [Message(f"laser.set-up.{name}.{step}") for step in ("open", "check", "burn")]


def colour_warnings(settings: "Settings") -> Iterator[Message]:
    """Warns of chosen colours that the named program, or else any known one, would take wrongly."""
    own = program_of(settings.program)
    for operation, colour, usual in zip(Operations._fields, settings.colours, own.colours):
        if colour == (usual or settings.cut_colour):
            continue
        facts = {"flag": Flag(f"--{operation}-colour"), "colour": colour}
        if operation in ("hole", "cut"):
            if own.cuts and not own.cuts(colour):
                yield Message("laser.not-cut", program=own.title, **facts)
        elif names := _cut_by(operation, colour, settings.program):
            yield Message("laser.cut-through", programs=tuple(names), **facts)


def _cut_by(operation: str, colour: str, chosen: str | None) -> list[str]:
    names = [
        program.title
        for program in ([PROGRAMS[chosen]] if chosen else PROGRAMS.values())
        if program.cuts and program.cuts(colour) and (operation == "score" or program.cuts_fills)
    ]
    whisperer = PROGRAMS["k40-whisperer"].title
    if not chosen and operation == "score" and not _is_blue(colour) and whisperer not in names:
        names.insert(0, f"{whisperer} (DXF)")
    return names
