"""Counting to the store, and the order that gives the most extra turns."""

from boardpress.families.sowing.rules import Sowing
from boardpress.rules.inquiry import Case, Finding, Guess, Inquiry, Pattern, Worked
from boardpress.rules.model import Move, Position


def _into_store(rules: Sowing, position: Position) -> list[Move]:
    """Lists the sowings that end in the store, from the farthest pit to the nearest."""
    seeds, store = rules.seeds(position), rules.stores[position.turn]
    return [
        move for move in rules.moves(position) if rules.sown(move.path[0], seeds[move.path[0]])[-1] == store
    ]


def _longest_run(rules: Sowing, position: Position, target: int | None = None) -> Finding:
    """Tries every order of the sowings that end in the store."""
    moves = _into_store(rules, position)
    lines = ([move, *_longest_run(rules, rules.play(position, move)).line] for move in moves)
    longest = max(lines, key=len, default=[])
    return Finding(len(longest), position, longest)


def _exact_counts(rules: Sowing, position: Position) -> Worked:
    counts = [str(rules.pits - pit) for pit in range(rules.pits)]
    return Worked(position=rules.position([*counts, *["0"] * (rules.pits + 2)], 0))


def _form(pits: int) -> str:
    return 'start = """\n' + f"{'2 ' * pits}0\n" * 2 + f'"""\npieces = {2 * pits}\nminutes = 3'


def _row(*seeds: int) -> Case:
    """The other side has one seed in each pit, and the rest of the seeds lie in its store."""
    own, rest = ",".join(map(str, seeds)), 3 * len(seeds) - sum(seeds)
    return Case(f"{own},0/{'1,' * len(seeds)}{rest} S", _form(len(seeds)))


INQUIRIES = {
    "kalah": Inquiry(
        form=_form(4),
        rungs=[
            _row(2, 1, 1, 1),
            _row(1, 0, 2, 0),
            _row(1, 3, 0, 0),
            _row(0, 1, 2, 1),
            _row(1, 3, 1, 1),
            _row(4, 2, 0, 0),
        ],
        pattern=Pattern("boards", [[Case("0,0,0,0,0/0,0,0,0,0 S")]], work=_exact_counts),
        challenge=_row(4, 2, 2, 1),
        what_if=_row(5, 3, 1, 1, 0),
        strategy=lambda rules, position: _into_store(rules, position)[-1:],
        guesses={"far": Guess(_row(0, 1, 2, 1), lambda rules, position: _into_store(rules, position)[:1])},
        judge=_longest_run,
        aims=("counting", "ordering", "statements"),
    )
}
