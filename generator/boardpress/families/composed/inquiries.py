"""The whole tree of Hexapawn; and two threats at once in Noughts and Crosses."""

from string import ascii_uppercase

from boardpress.families.composed.rules import Composed
from boardpress.geometry.board import bits
from boardpress.rules.inquiry import Case, Guess, Inquiry, Pattern, Policy, Worked, cases
from boardpress.rules.model import Move, Position


def _captures(rules: Composed, position: Position) -> list[Move]:
    return [move for move in rules.moves(position) if move.taken]


def _first_reply_captures(rules: Composed, position: Position) -> list[Move]:
    is_first = position in (rules.play(rules.start, move) for move in rules.moves(rules.start))
    return _captures(rules, position) if is_first and len(rules.board.sites) == 9 else []


def _ending_at(*names: str) -> Policy:
    return lambda rules, position: [
        move for move in rules.moves(position) if rules.board.sites[move.path[-1]].name in names
    ]


def _wins(rules: Composed, position: Position, player: int) -> list[Move]:
    """The moves with which that player would win at once."""
    position = position._replace(turn=player)
    ends = ((move, rules.outcome(rules.play(position, move))) for move in rules.moves(position))
    return [move for move, end in ends if end and end.winner]


def _win_block_fork(rules: Composed, position: Position) -> list[Move]:
    me = position.turn
    forks = (move for move in rules.moves(position) if len(_wins(rules, rules.play(position, move), me)) > 1)
    return _wins(rules, position, me) or _wins(rules, position, 1 - me) or list(forks)


def _kind_of_opening(rules: Composed, position: Position) -> Worked:
    """Corner, edge and middle are told apart by how many neighbours they have."""
    counts = list(dict.fromkeys(near.bit_count() for near in rules.board.neighbours))
    (site,) = bits(position.pieces[0])
    return Worked([ascii_uppercase[counts.index(rules.board.neighbours[site].bit_count())]])


INQUIRIES = {
    "hexapawn": Inquiry(
        rungs=cases(
            "B../WBW/..W W",
            ".B./.B./..W W",
            "B.B/WB./.WW W",
            "..B/BB./..W W",
            "B.B/B../.WW W",
            ".BB/.W./W.. B",
            ".BB/.B./W.W W",
            "BBB/.W./W.W B",
        ),
        pattern=Pattern(
            "tree",
            [
                cases("BBB/W../.WW B", "B.B/WB./.WW W", "B.B/B../.WW W", "BB./W.B/.WW W"),
                cases("BBB/.W./W.W B", ".BB/.B./W.W W", ".BB/BW./W.W W"),
            ],
        ),
        challenge=Case(),
        what_if=Case(form='start = """\nB B B B\n. . . .\nW W W W\n"""\npieces = 4'),
        strategy=_first_reply_captures,
        guesses={"begin": Guess(Case()), "capture": Guess(Case("B.B/WB./.WW W"), _captures)},
        aims=("ordering", "symmetry", "statements"),
    ),
    "noughts-and-crosses": Inquiry(
        rungs=cases(
            "WW./BB./... W",
            "W.W/.B./W.B B",
            "WW./.B./... B",
            "W.B/.B./..W W",
            "WB./.W./..B W",
            "WB./.W./... B",
            "W../.B./..W B",
            "WB./.../... W",
        ),
        pattern=Pattern(
            "boards",
            [[Case(f"W:{column}{row} B") for row in "321" for column in "abc"]],
            boxes=1,
            work=_kind_of_opening,
        ),
        challenge=Case("W../.../..B W"),
        what_if=Case(form='start = """\n. . . .\n. . . .\n. . . .\n"""'),
        strategy=_win_block_fork,
        guesses={"begin": Guess(Case()), "corner": Guess(Case("W../.B./..W B"), _ending_at("c3", "a1"))},
        aims=("symmetry", "problems", "statements"),
    ),
}
