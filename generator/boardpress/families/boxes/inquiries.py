"""Giving two boxes away, to take the next chain."""

from functools import cache, reduce

from boardpress.families.boxes.rules import Boxes
from boardpress.rules.inquiry import Case, Guess, Inquiry, Pattern, Worked
from boardpress.rules.model import Move, Position

SHORTEST_LONG = 3  # boxes of a chain that cannot be handed over without handing over the choice


def _open_sides(rules: Boxes, position: Position) -> list[int]:
    """Returns the undrawn sides of each box that nobody has won yet."""
    return list(filter(None, (sides & ~position.pieces[2] for sides in rules.sides.values())))


def _opened_chain(rules: Boxes, position: Position) -> list[Move]:
    """The lines that take its boxes, one after the other."""
    lines = []
    while taking := rules.closing(position):
        lines.append(taking[0])
        position = rules.play(position, taking[0])
    return lines


def _keeping_control(rules: Boxes, position: Position) -> list[Move]:
    """Take an opened chain, but leave its last two boxes if a long chain is still to come."""
    boxes = _open_sides(rules, position)
    if sum(sides.bit_count() == 1 for sides in boxes) != 1 or any(sides.bit_count() > 2 for sides in boxes):
        return []
    chain = _opened_chain(rules, position)
    return [chain[1] if len(chain) == 2 and len(boxes) - 2 >= SHORTEST_LONG else chain[0]]


def _both_scores(rules: Boxes, position: Position) -> Worked:
    """The boxes that the mover has in the end: after taking the whole chain, and at best."""

    @cache
    def to_come(lines: int) -> int:
        """Counts the remaining boxes that the side to move wins with the best play."""
        now = Position((0, 0, lines), 0)
        left, following = len(_open_sides(rules, now)), (rules.play(now, move) for move in rules.moves(now))
        gains = (
            left - to_come(after.pieces[2])
            if after.turn
            else after.pieces[0].bit_count() + to_come(after.pieces[2])
            for after in following
        )
        return max(gains, default=0)

    def score(now: Position) -> int:
        return rules.counts(now)[now.turn] + to_come(now.pieces[2])

    return Worked([score(reduce(rules.play, _opened_chain(rules, position), position)), score(position)])


def _field(
    top: str, middle: str = "......N", bottom: str = "......N", walls: str = "#N#N#N# #N#N#.#"
) -> Case:
    """Three rows of boxes and the lines between them. By default the lower two make one chain."""
    upper, lower, floor, *_ = *walls.split(), "#N#N#N#"
    return Case("/".join(["#N#N#N#", top, upper, middle, lower, bottom, floor]) + " W")


_ROWS, _FOUR_AND_FIVE = "#N#N#N# #N#N#N#", "#N#N#.# #.#.#N#"

INQUIRIES = {
    "dots-and-boxes": Inquiry(
        form='start = """\n' + "# . # . # . #\n. . . . . . .\n" * 3 + '# . # . # . #\n"""\nminutes = 3',
        rungs=[
            _field("NWNWNWN", "NBNBNBN", "NBN....", _ROWS),
            _field("NWNWNWN", "NWNBNBN", ".......", _ROWS),
            _field("NWNWNWN", "NWNBN..", ".......", _ROWS),
            _field("NWNWNWN"),
            _field("NBN...N"),
            _field("NWN...."),
            _field("N......"),
            _field("......."),
        ],
        pattern=Pattern(
            "boards",
            [
                [
                    _field("N......"),
                    _field("N.....N", "N...N..", "..N....", _FOUR_AND_FIVE),
                    _field("NBNBNBN", "N.....N"),
                ]
            ],
            boxes=2,
            work=_both_scores,
        ),
        challenge=_field("......N", "N...N..", "..N....", _FOUR_AND_FIVE),
        what_if=_field("NWNWNWN", "NBN....", "NBNBN..", f"{_ROWS} #N#N#.#"),
        strategy=_keeping_control,
        guesses={"take": Guess(_field("NWN...."), Boxes.closing), "lead": Guess(_field("NWNWNWN"))},
        aims=("counting", "problems", "statements"),
    )
}
