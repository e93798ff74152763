"""A jumping piece keeps to one of four kinds of site, and a ladder takes it far."""

from boardpress.families.halma.rules import Halma
from boardpress.geometry.board import Line, bits, mask
from boardpress.rules.inquiry import Case, Finding, Guess, Inquiry, Pattern, Worked
from boardpress.rules.model import Move, Position

# For playing, a board that takes bottle caps. The questions need a larger one.
RACE = 'start = """\n1 1 . . .\n1 . . . .\n. . . . .\n. . . . 2\n. . . 2 2\n"""\npieces = 3\nminutes = 3'
FORM = '''start = """
1 1 . . . . .
1 . . . . . .
. . . . . . .
. . . . . . .
. . . . . . .
. . . . . . 2
. . . . . 2 2
"""
pieces = 3
'''


def _ladders(rules: Halma, position: Position) -> dict[int, Finding]:
    """For each site that the one piece can jump to, a ladder of the fewest helpers."""
    (start,) = bits(position.pieces[0])
    ways: list[tuple[Line, int]] = [((start,), 0)]
    for path, helpers in ways:
        for helper in bits(rules.playable & ~mask(path)):
            tried = position._replace(pieces=(1 << start, helpers | 1 << helper))
            for landing in bits(rules.hops(tried, start, path[-1]) & ~mask(way[-1] for way, _ in ways)):
                ways.append(((*path, landing), tried.pieces[1]))
    return {
        path[-1]: Finding("won", position._replace(pieces=(1 << start, helpers)), [Move(path)])
        for path, helpers in ways[1:]
    }


def _ladder_to(rules: Halma, position: Position, target: int | None) -> Finding:
    return _ladders(rules, position).get(-1 if target is None else target, Finding("lost", position))


def _jumps(start: str, target: str = "", form: str = FORM) -> Case:
    return Case(f"1:{start} 1", form, target)


INQUIRIES = {
    "halma": Inquiry(
        form=RACE,
        rungs=[
            _jumps("b6", "d6"),
            _jumps("b6", "d5"),
            _jumps("b6", "e6"),
            _jumps("a7", "e3"),
            _jumps("b6", "f4"),
            _jumps("a6", "f2"),
            _jumps("a7", "g2"),
            _jumps("a7", "g3"),
        ],
        pattern=Pattern(
            "boards",
            [[_jumps(start) for start in ("a7", "b7", "a6", "b6")]],
            work=lambda rules, position: Worked(sites=mask(_ladders(rules, position))),
        ),
        challenge=_jumps("b7", "f1"),
        what_if=_jumps("a7", "f2", FORM + "[rules]\nmirror = true"),
        guesses={"anywhere": Guess(_jumps("a6", "f2")), "near": Guess(_jumps("b6", "c6"))},
        judge=_ladder_to,
        aims=("space", "ordering", "statements"),
    )
}
