"""The bridge: two ways across, of which the other side can block only one."""

from itertools import combinations

from boardpress.families.connecting.rules import Connecting
from boardpress.geometry.board import bits, mask
from boardpress.rules.inquiry import Case, Guess, Inquiry, Pattern, Worked, cases
from boardpress.rules.model import Move, Position
from boardpress.rules.tables import flood, spread


def _is_bridged(rules: Connecting, near: int, own: int, free: int, goal: int) -> bool:
    """Whether bridges with no cell in common lead to the goal. `near` touches what is joined so far."""
    neighbours = rules.board.neighbours
    joined = flood(near & own, own, neighbours)
    near |= spread(joined, neighbours)
    if joined & goal or (near & free & goal).bit_count() > 1:
        return True
    return any(
        _is_bridged(rules, near | 1 << site, own & ~joined, free & ~mask(pair), goal)
        for site in bits(own & ~joined)
        for pair in combinations(bits(near & free & neighbours[site]), 2)
    )


def _bridging(rules: Connecting, position: Position) -> list[Move]:
    me, free = position.turn, rules.free(position)

    def bridges(new: int) -> bool:
        return _is_bridged(rules, rules.sources[me], position.pieces[me] | new, free ^ new, rules.goals[me])

    return [move for move in rules.moves(position) if bridges(1 << move.path[0])]


def _touching(rules: Connecting, position: Position) -> list[Move]:
    near = spread(position.pieces[position.turn], rules.board.neighbours)
    return [move for move in rules.moves(position) if near >> move.path[0] & 1]


def _ways_across(rules: Connecting, position: Position) -> Worked:
    first, second = (rules.board.neighbours[site] for site in bits(position.pieces[1]))
    return Worked([(first & second).bit_count()], first & second)


def _form(size: int) -> str:
    rows = (" " * row + ". " * size for row in range(size))
    return "\n".join(['start = """', *rows, '"""', "minutes = 2", "[rules]", "centre_opening = true"])


INQUIRIES = {
    "mini-hex": Inquiry(
        form=_form(4),
        rungs=cases(
            ".B../..W./WB../.BW. B",
            "..../.WW./W.B./.BB. B",
            "BWW./..../W.B./.B.. B",
            "..../.B.W/.WW./BB.. B",
            "BW.B/..../.WW./.B.. B",
            "..../B.W./.W.B/.... B",
            ".W../B.../.W.B/W..B B",
            "W.../..WW/..B./B.B. B",
            "..B./B.../W.../..W. B",
        ),
        pattern=Pattern(
            "boards",
            [
                cases(
                    "..B./..../..B./.... W",
                    "..B./..../.B../.... W",
                    "..../.B../..B./.... W",
                    "..../.B.B/..../.... W",
                    "..../..B./B.../.... W",
                )
            ],
            boxes=1,
            work=_ways_across,
        ),
        challenge=Case(form=_form(3)),
        what_if=Case(form=_form(3).replace("true", "false")),
        strategy=_bridging,
        guesses={
            "touch": Guess(Case("BWW./..../W.B./.B.. B"), _touching),
            "block": Guess(Case("..../.WW./W.B./.BB. B")),
        },
        aims=("space", "problems", "statements"),
    )
}
