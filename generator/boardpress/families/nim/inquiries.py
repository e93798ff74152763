"""Leave a multiple of three; and make two rows equal."""

from collections.abc import Callable

from boardpress.families.nim.rules import Nim
from boardpress.rules.inquiry import Case, Guess, Inquiry, Pattern, Policy, cases
from boardpress.rules.model import Move, Position


def _leaving(is_wanted: Callable[[Nim, list[int]], bool]) -> Policy:
    def policy(rules: Nim, position: Position) -> list[Move]:
        return [
            move
            for move in rules.moves(position)
            if is_wanted(rules, rules.heaps(rules.play(position, move)))
        ]

    return policy


def _taking(count: int) -> Policy:
    return lambda rules, position: [move for move in rules.moves(position) if move.taken.bit_count() == count]


def _form(start: str, *rules: str) -> str:
    return "\n".join([f'start = "{start}"', "minutes = 2", "[rules]", 'last = "wins"', *rules])


def _pairs_off(rules: Nim, heaps: list[int]) -> bool:
    left = sorted(filter(None, heaps))
    return left[::2] == left[1::2]


INQUIRIES = {
    "take-away": Inquiry(
        rungs=cases(*(f"{n} W" for n in range(1, 10))),
        pattern=Pattern("numbers", [cases(*(f"{n} W" for n in range(1, 16)), form=_form("15"))]),
        challenge=Case(form=_form("13")),
        what_if=Case(form=_form("15", "most = 3")),
        strategy=_leaving(lambda rules, heaps: heaps[0] % (rules.most + 1) == 0),
        guesses={
            "begin": Guess(Case("6 W")),
            "most": Guess(Case("4 W"), _taking(2)),
            "even": Guess(Case("5 W"), _leaving(lambda rules, heaps: heaps[0] % 2 == 0)),
        },
        aims=("problems", "numbers", "statements"),
    ),
    "nim": Inquiry(
        form=_form("5,5"),
        rungs=cases("2,0 W", "1,1 W", "2,1 W", "1,4 W", "2,2 W", "3,2 W", "2,5 W", "3,3 W", "5,3 W"),
        pattern=Pattern("table", [cases(*(f"{a},{b} W" for b in range(1, 6))) for a in range(1, 6)]),
        challenge=Case(form=_form("7,5")),
        what_if=Case(form=_form("4,2,4")),
        strategy=_leaving(_pairs_off),
        guesses={
            "begin": Guess(Case("2,2 W")),
            "row": Guess(Case("3,2 W"), _leaving(lambda rules, heaps: 0 in heaps)),
            "one": Guess(Case("4,2 W"), _taking(1)),
        },
        aims=("problems", "symmetry", "statements"),
    ),
}
