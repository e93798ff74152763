"""Making claims about one side, or about both where they are alike."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from boardpress.families.composed import scenes
from boardpress.families.composed.parts import Side
from boardpress.families.composed.rules import Composed
from boardpress.families.composed.words import Facts
from boardpress.messages import Message
from boardpress.rules.claims import Claim, Part
from boardpress.rules.shown import Shown
from boardpress.rules.tables import spread

Shows = Callable[[Shown[Composed]], object]


Scenes = Callable[[Composed, Side], Iterable[scenes.Scene]]


Says = Callable[[Composed, Side], Facts | None]  # None: the sentence does not hold for that side


def mover_of(s: Shown[Composed]) -> Side:
    return s.rules.sides[s.before.turn]


def reads_alike(rules: Composed, says: Says) -> bool:
    light, dark = (says(rules, side) for side in rules.sides)
    return light is not None and repr(light) == repr(dark)


def _keeps_all_pieces(s: Shown[Composed]) -> bool:
    """On a tiny board a missing piece is noticed, so all that play would leave there are shown."""
    rules = s.rules
    constant = len(s.board.sites) < 10 and not any(
        side.captures or side.places_freely for side in rules.sides
    )
    return not constant or rules.material(s.before) == rules.material(rules.start)


def _near_the_move(s: Shown[Composed]) -> int:
    """Pieces that stand far from a moving one are there only so that the game is not over yet."""
    has_bystanders = s.legs and any(side.leaving > 0 for side in s.rules.sides) and not mover_of(s).line
    return (s.own | s.enemy) & (spread(s.story.touched, s.board.neighbours) if has_bystanders else -1)


def for_sides(
    part: Part, key: str, says: Says, shows: Shows | None = None, built: Scenes | None = None, **more: Any
) -> Iterator[Claim[Composed]]:
    """The claim for both sides, for light alone and for dark alone."""

    def claim(player: int | None) -> Claim[Composed]:
        def holds(rules: Composed) -> object:
            said = says(rules, rules.sides[player or 0]) is not None
            return said and reads_alike(rules, says) == (player is None)

        def facts(rules: Composed) -> Facts:
            who = "" if player is None else Message("composed.who", side=rules.side(player))
            return {"who": who, **(says(rules, rules.sides[player or 0]) or {})}

        def candidates(rules: Composed) -> Iterator[scenes.Scene]:
            sides = rules.sides if player is None else [rules.sides[player]]
            return (scene for side in sides if built for scene in built(rules, side))

        def own(s: Shown[Composed]) -> object:
            return shows and player in (None, s.before.turn) and shows(s)

        best = shows and (lambda s: own(s) and _keeps_all_pieces(s))
        loose = own if shows and part != Part.NOTE else None
        drawing: dict[str, Any] = {"focus": _near_the_move} | more
        return Claim(
            part, key, holds, best, or_shows=loose, built=candidates, facts=facts, player=player, **drawing
        )

    return map(claim, (None, 0, 1))


def for_each_with(holds: Callable[[Side], object]) -> Says:
    return lambda rules, side: {} if holds(side) else None


def about(
    part: Part, key: str, holds: Callable[[Side], object], shows: Shows, built: Scenes, **more: Any
) -> Claim[Composed]:
    """A sentence about the pictured move alone, by either side."""

    def candidates(rules: Composed) -> Iterator[scenes.Scene]:
        return (scene for side in rules.sides if holds(side) for scene in built(rules, side))

    def when(rules: Composed) -> bool:
        return any(map(holds, rules.sides))

    return Claim(
        part,
        key,
        when,
        lambda s: holds(mover_of(s)) and shows(s),
        built=candidates,
        focus=_near_the_move,
        **more,
    )


def either_has(holds: Callable[[Side], object]) -> Callable[[Composed], bool]:
    return lambda rules: any(map(holds, rules.sides))
