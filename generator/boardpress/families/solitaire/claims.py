"""When each sentence of solitaire.toml is true, and what its picture must show."""

from collections.abc import Iterator, Sequence

from boardpress.families.solitaire.rules import Solitaire
from boardpress.rules.claims import NO_WINNER, Claim, Part, Sketch, joints_note
from boardpress.rules.shown import Hint, Option, Shown


def _other_jumps(s: Shown[Solitaire]) -> Iterator[Hint]:
    return (Option(other.start, other.end) for other in s.choices if other.start == s.start)


def _is_diagonal(s: Shown[Solitaire]) -> bool:
    """Tells whether the move jumps over a piece to an empty site, but along no line."""
    (x0, y0), (x1, y1) = (s.board.sites[site].coord for site in (s.start, s.end))
    over = s.board.at.get(((x0 + x1) // 2, (y0 + y1) // 2))
    return (
        abs(x1 - x0) == abs(y1 - y0) == 2 and not s.is_straight and s.is_free(s.end) and s.is_own(over or 0)
    )


CLAIMS: Sequence[Claim[Solitaire]] = (
    Claim(Part.START, "alone"),
    Claim(
        Part.WIN,
        "one_left",
        shows=lambda s: s.wins("one left"),
        sketches=[Sketch("X:a1,b1", "a1xc1")],
        whole=True,
    ),
    Claim(
        Part.RULE, "jump", shows=lambda s: s.taken, sketches=[Sketch("X:a1,b1,b2", "a1xc1")], view="change"
    ),
    Claim(
        Part.RULE,
        "ways",
        shows=lambda s: len(list(_other_jumps(s))) > 1,
        sketches=[Sketch("X:c3,b3,d3,c2,c4", "c3xe3"), Sketch("X:a1,b1,a2", "a1xc1")],
        hints=_other_jumps,
        view="before",
    ),
    Claim(Part.RULE, "lost", tells=NO_WINNER),
    Claim(
        Part.WRONG,
        "not_diagonal",
        when=lambda r: not any(x and y for x, y in r.board.directions.values()),
        shows=_is_diagonal,
        sketches=[Sketch("X:a1,b2,c2", "a1xc3")],
    ),
    Claim(Part.WRONG, "not_step", shows=lambda s: s.is_step, sketches=[Sketch("X:a1,a2", "a1-b1")]),
    Claim(Part.QUIZ, "where", shows=lambda s: s.taken, sketches=[Sketch("X:a1,b1,b2", "a1xc1", "a3 c3")]),
    Claim(Part.NOTE, "one_jump", assumed=True),
    joints_note(),
    Claim(
        Part.TIP,
        "inwards",
        shows=lambda s: s.board.neighbours[s.start].bit_count() < s.board.neighbours[s.end].bit_count(),
        sketches=[Sketch("X:a1,b1,c2", "a1xc1")],
    ),
    Claim(Part.EASIER, "few_left", when=lambda r: r.counts(r.start)[0] > 10),
    Claim(Part.HARDER, "from_memory"),
    Claim(Part.MAKING, "one_colour"),
    Claim(Part.FAIRNESS, "hard", when=lambda r: r.counts(r.start)[0] > 10),
)
