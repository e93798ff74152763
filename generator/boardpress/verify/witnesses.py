"""Finding the move that shows a claim. The engine plays it, so a picture cannot disagree with the rules."""

import math
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import Any, NamedTuple

from boardpress.errors import InputError
from boardpress.games.entry import Example
from boardpress.geometry.board import bits, mask
from boardpress.messages import Message, excerpt
from boardpress.rules.base import Rules
from boardpress.rules.claims import Claim, Part
from boardpress.rules.effects import Sow
from boardpress.rules.model import Move, Position
from boardpress.rules.notation import find_move, parse_placement, sites_of
from boardpress.rules.shown import Shown
from boardpress.rules.tables import spread
from boardpress.verify.playouts import SAMPLES, Samples
from boardpress.verify.sketches import Candidate, placements

MOST_PLACEMENTS = 1500  # of one sketch
MOST_TRIED = 4000  # moves from real play that are held against one claim
SEARCH_WORK = 150_000  # the bound for trying those moves, and again for trying the claim's sketches
ANSWERS = 3


class Witness(NamedTuple):
    shown: Shown[Any]
    answers: tuple[int, ...] = ()  # a quiz's lettered sites, in reading order; the move ends on the right one
    game: tuple[Move, ...] = ()  # for a win in a user's game: every move from the start


def attempt(rules: Rules, position: Position, name: str, forbidden: bool, stuck: bool = False) -> Shown[Any]:
    """The move of that name, which must be legal or not as wanted. Raises InputError with the reason."""
    move = find_move(rules, position, name)
    if not forbidden:
        if not move or not move.path:
            raise InputError(Message("example-illegal", move=excerpt(name)))
        return Shown.of(rules, position, move)
    # A rule can leave a side with no move at all. In any other finished game, no rule is to blame.
    if move or ((over := rules.outcome(position)) and not (stuck and over.reason == "no move")):
        raise InputError(Message("example-legal", move=excerpt(name)))
    tried = Shown(rules, position, rules.attempt(position, sites_of(rules, name)), None)
    if tried.legs and not tried.is_own(tried.start):
        raise InputError(Message("example-no-piece", move=excerpt(name)))
    # A name with a slip in it, such as a dash for an x, is not found either, yet nothing forbids that move.
    if any(_looks_alike(tried, legal) for legal in tried.choices):
        raise InputError(Message("example-legal", move=excerpt(name)))
    return tried


def _looks_alike(tried: Shown[Any], legal: Shown[Any]) -> bool:
    same_way = tried.path == legal.path or (
        len(tried.path) > 1 and legal.path[:1] + legal.path[-1:] == tried.path
    )
    return same_way and tried.story.removed in (0, legal.story.removed) and tried.shot in (None, legal.shot)


class Witnesses:
    """The search for one game's pictures."""

    def __init__(self, rules: Rules, samples: Samples) -> None:
        self._rules, self._samples = rules, samples

    def replay(self, claim: Claim[Any], example: Example) -> Witness:
        """Plays a game file's own example. Raises InputError if it does not show the claim."""
        position = parse_placement(self._rules, example.position)
        shown = attempt(self._rules, position, example.move, claim.forbidden)
        if not self._rules.has_pieces_for(position):
            raise InputError(Message("example-too-many"))
        if not (witness := self._judged(claim, shown)):
            raise InputError(Message("example-off-topic", move=excerpt(example.move)))
        return witness

    def find(self, claim: Claim[Any]) -> Witness | None:
        return self.prepared(claim) or self._from_play(claim)

    def prepared(self, claim: Claim[Any]) -> Witness | None:
        """Finds a witness among the positions that the claim itself builds or sketches."""
        fitting = filter(
            None,
            (
                self._tried(claim, candidate)
                for candidate in self._within_budget(claim, self._candidates(claim))
            ),
        )
        # A picture of all the ways to go is best where there are most.
        rivals = islice(fitting, 3 if claim.view == "before" else 1)
        return max(rivals, key=lambda witness: len(list(claim.hints(witness.shown))), default=None)

    def _within_budget(self, claim: Claim[Any], tries: Iterable[Candidate]) -> Iterator[Candidate]:
        """Passes the tries on until their work is spent.

        A try costs as much as its position has moves. A forbidden move costs more, since all moves are
        described.
        """
        work = 0
        for candidate in tries:
            yield candidate
            if any(self._rules.faults(candidate.position)):
                continue
            pieces = sum(sites.bit_count() for sites in candidate.position.pieces)
            work += len(self._rules.moves(candidate.position)) * (2 + pieces // 4 if claim.forbidden else 1)
            if work > SEARCH_WORK:
                return

    def _candidates(self, claim: Claim[Any]) -> Iterator[Candidate]:
        rules = self._rules
        if claim.built:
            yield from (Candidate(*found) for found in islice(claim.built(rules), MOST_PLACEMENTS))
        anchor = claim.anchor(rules) if claim.anchor else None
        features = rules.features(rules.board)
        # Where the direction matters, the pictures are those of the side that moves up the page.
        first = 0 if features.seats else rules.start.turn
        special = features.special & ~(anchor or 0)
        # Blocked sites close by would draw the eye.
        cluttered = special | spread(rules.holes & rules.board.present, rules.board.neighbours)
        for turn in dict.fromkeys((first, (first + 1) % len(rules.players))):
            for avoid in dict.fromkeys((cluttered, special, 0)):
                for sketch in claim.sketches:
                    yield from islice(placements(rules, sketch, anchor, turn, avoid), MOST_PLACEMENTS)

    def _tried(self, claim: Claim[Any], candidate: Candidate) -> Witness | None:
        rules = self._rules
        if not rules.has_pieces_for(candidate.position) or any(rules.faults(candidate.position)):
            return None
        try:
            shown = attempt(
                rules, candidate.position, candidate.move, claim.forbidden, stuck=claim.part == Part.RULE
            )
            return self._judged(claim, shown, candidate.decoys)
        except InputError:
            return None

    def _judged(self, claim: Claim[Any], shown: Shown[Any], decoys: Iterable[int] = ()) -> Witness | None:
        if not (claim.shows and shown.path and claim.shows(shown)):
            return None
        if claim.part != Part.QUIZ:
            return Witness(shown)
        answers = _answers(claim, shown, decoys)
        return Witness(shown, answers) if len(answers) == ANSWERS else None

    def _from_play(self, claim: Claim[Any]) -> Witness | None:
        tries = islice(self._mistakes() if claim.forbidden else self._played(), MOST_TRIED)
        for candidate in self._within_budget(claim, tries):
            if witness := self._tried(claim, candidate):
                stays_whole = claim.whole or self._rules.board.has_pits
                return witness if stays_whole else self._thinned(claim, witness, candidate.move)
        return None

    def _played(self) -> Iterator[Candidate]:
        """The moves that were made, the games' last ones first; then those that could have been."""
        last = (turn for played in self._games() for turn in played[-1:])
        made = (turn for played in self._games() for turn in played[: MOST_TRIED // 2 // SAMPLES])
        possible = (
            (position, move) for position in self._positions() for move in self._rules.moves(position)
        )
        return (
            Candidate(position, self._rules.notation(move)) for position, move in chain(last, made, possible)
        )

    def _mistakes(self) -> Iterator[Candidate]:
        """Moves that may be forbidden: those that another option allows, then any push along a line."""
        rules, names = self._rules, [site.name for site in self._rules.board.sites]
        switches = [name for name, value in rules.options.items() if isinstance(value, bool)]
        for other in filter(None, map(self._switched, switches)):
            legal_there = ((p, set(other.moves(p)) - set(rules.moves(p))) for p in self._positions())
            forbidden = (
                Candidate(p, other.notation(move)) for p, moves in legal_there for move in sorted(moves)
            )
            yield from islice(forbidden, MOST_TRIED // 16)
        for position in self._positions():
            for site in bits(rules.owned(position, position.turn)):
                ends = (end for ray in rules.board.rays[site].values() for end in ray)
                yield from (Candidate(position, f"{names[site]}-{names[end]}") for end in ends)

    def _switched(self, name: str) -> Rules | None:
        with suppress(InputError):
            return self._rules.variant(**{name: not self._rules.options[name]})
        return None

    def _positions(self) -> Iterator[Position]:
        visited = (self._rules.play(*turn) for played in self._games() for turn in played)
        return islice(chain([self._rules.start], visited), MOST_TRIED // 4)

    def _games(self) -> Iterator[list[tuple[Position, Move]]]:
        return (list(zip(played.positions, played.moves)) for played in self._samples)

    def _thinned(self, claim: Claim[Any], witness: Witness, name: str) -> Witness:
        """Removes every piece that the claim does not need, the farthest first."""
        rules, shown = self._rules, witness.shown
        for site in sorted(rules.occupants(shown.before), key=lambda site: -_distance(shown, site)):
            position = rules.emptied(witness.shown.before, site)
            witness = self._tried(claim, Candidate(position, name)) or witness
        return witness


def _answers(claim: Claim[Any], shown: Shown[Any], decoys: Iterable[int]) -> tuple[int, ...]:
    """The move's end and two wrong answers: sites that no move that fits the question ends on."""
    assert claim.shows
    rivals = [s for s in shown.choices if s.path and (not shown.legs or s.start == shown.start)]
    # A chain passes through its stops, so those would not be plainly wrong.
    right = mask(site for s in rivals if claim.shows(s) or (s.legs and not s.is_step) for site in s.path)
    alike = shown.free if shown.is_free(shown.end) else shown.enemy or shown.rules.playable & ~shown.free
    wrong = shown.own if shown.story.of(Sow) else alike
    features = shown.rules.features(shown.board)
    marked, wrong = mask(sign.site for sign in features.signs), wrong & features.playable
    nearest = sorted(bits(wrong & ~right), key=lambda site: (marked >> site & 1, _distance(shown, site)))
    chosen = [site for site in dict.fromkeys((*decoys, *nearest)) if site in nearest][: ANSWERS - 1]
    return tuple(sorted((shown.end, *chosen)))


def _distance(shown: Shown[Any], site: int) -> float:
    sites = shown.board.sites
    return round(sum(math.dist(sites[site].point, sites[end].point) for end in (shown.start, shown.end)), 6)
