"""An analysis in words.

Only what the solver has proved is called proved, and it stands alone: beside it, the computer's games would
show only the habits of one program. Nothing is concluded from few games.
"""

import math
from collections.abc import Iterator

from boardpress.games.game import Game
from boardpress.messages import Message, entry, some_of
from boardpress.play.analysis import Analysis, Remedy, Tally
from boardpress.verify.start import start_warnings

MORE_TIME = Message("analysis.proof.more")
MOSTLY_SKILL = 0.8  # of the points between two players
UNLIKE_STARTS = ("unequal-pieces", "lopsided")  # among the warnings about a start


def verdict(game: Game, analysis: Analysis) -> list[Message]:
    """What was found and what to do about it. A published proof takes the place of our estimate."""
    published = f"{game.family.name}.games.{analysis.game}.fairness"
    if not analysis.is_proved and entry("en", published):
        return [Message(published), _take_turns(game)]
    said = [_finding(game, analysis)]
    if len(game.players) > 1:
        said.append(_advice(game, analysis.remedy) if analysis.remedy else _take_turns(game))
    return said


def for_a_class(game: Game, analysis: Analysis) -> list[Message]:
    """Who is ahead, how sure that is, and what to try."""
    finding, *advice = verdict(game, analysis)
    _, tally = analysis.telling
    if analysis.is_proved:
        sureness = [_say("class.sure")]
    elif tally.is_telling:
        sureness = [_say(f"class.{_company(game)}", **_facts(game, tally)), _say("class.unsure")]
    else:
        sureness = []
    return [finding, *sureness, *advice]


def report(game: Game, analysis: Analysis) -> list[Message]:
    """All that was found within the bound."""
    said = [_finding(game, analysis), *_proof(game, analysis)]
    if not analysis.is_proved:
        said += _measurement(game, 1, analysis.beginners) if analysis.level > 1 else ()
        said += _measurement(game, analysis.level, analysis.play)
    if analysis.play.is_telling:
        least, median, most = analysis.length
        said.append(_say("length", least=least, median=median, most=most))
    if len(game.players) > 1:
        said.append(_skill(game, analysis))
    if remedy := analysis.remedy:
        said.append(_advice(game, remedy))
        if remedy.play.games and not analysis.is_proved:
            said.append(_say("remedy.tried", **_facts(game, remedy.play)))
    return [*said, _say("play.left-out")] if analysis.is_proved else said


def has_unlike_sides(game: Game) -> bool:
    """Whether two sides differ in rules or start, so that an edge says nothing about moving first."""
    return len(game.players) == 2 and (
        game.rules.sides_differ or any(warning.key in UNLIKE_STARTS for warning in start_warnings(game))
    )


def _say(key: str, /, **facts: object) -> Message:
    return Message(f"analysis.{key}", more=MORE_TIME, **facts)


def _company(game: Game) -> str:
    return {1: "alone", 2: "two"}.get(len(game.players), "many")


def _side(game: Game, seat: int) -> dict[str, object]:
    """What a seat is called within a sentence, and the number `n` that its verb agrees with."""
    if not has_unlike_sides(game):
        return {"side": _say("seats.second" if seat else "seats.first"), "n": 1}
    rules, player = game.rules, (game.start.turn + seat) % 2
    name, animal = rules.side(player), rules.look_of(player).partition("-")[2]
    count = name.facts.get("n", 1)
    return {"side": _say(f"animals.{animal}", n=count) if animal else name, "n": count}


def _facts(game: Game, tally: Tally) -> dict[str, object]:
    low, high = tally.interval()
    return {
        **_side(game, 0),
        "games": tally.games,
        "won": tally.wins[0],
        "lost": sum(tally.wins[1:]),
        "wins": tally.wins,
        "draws": tally.draws,
        "score": round(100 * tally.score()),
        "low": math.floor(100 * low),
        "high": math.ceil(100 * high),
        "even": round(100 / len(tally.wins)),
    }


def _finding(game: Game, analysis: Analysis) -> Message:
    if len(game.players) == 1:
        found = {True: "solvable", False: "unsolvable", None: "unknown"}[analysis.solvable]
        return _say(f"solitaire.{found}")
    level, tally = analysis.telling
    if not (analysis.value or tally.is_telling):
        return _say("estimate.unknown")
    kind, edge = ("value", analysis.value) if analysis.value else ("estimate", tally.favoured or "even")
    if edge != "draw" and has_unlike_sides(game):
        key = "neither" if edge == "even" else "side"
        return _say(f"{kind}.{key}", beginners=level == 1, **_side(game, int(edge == "second")))
    return _say(f"{kind}.{edge}", beginners=level == 1)


def _proof(game: Game, analysis: Analysis) -> Iterator[Message]:
    if len(game.players) > 2:
        yield _say("proof.many")
    elif analysis.is_proved:
        yield _say("proof.positions", n=analysis.positions)
    else:
        yield _say("proof.bound")
    if analysis.win_within:
        yield _say("proof.within", n=analysis.win_within)
    if openings := analysis.winning_openings:
        yield _say("proof.openings", moves=some_of(list(openings)), n=len(openings))


def _measurement(game: Game, level: int, tally: Tally) -> Iterator[Message]:
    called = _say("level", level=level, beginners=level == 1)
    if tally.games:
        yield _say(f"play.{_company(game)}", level=called, **_facts(game, tally))
    if tally.unfinished or not tally.games:
        yield _say("play.unfinished" if tally.games else "play.none", level=called, n=tally.unfinished)


def _skill(game: Game, analysis: Analysis) -> Message:
    tally, levels = analysis.skill, {"strong": analysis.skilled, "weak": analysis.skilled - 1}
    if not tally.games:
        return _say("skill.none")
    weight = _say(f"skill.{_weight(tally, len(game.players))}")
    return _say(f"skill.{_company(game)}", weight=weight, **levels, **_facts(game, tally))


def _weight(tally: Tally, players: int) -> str:
    """Among many, a draw is not worth half a win."""
    if not tally.is_telling:
        return "few"
    low, _ = (tally if players == 2 else Tally((tally.wins[0], tally.games - tally.wins[0]))).interval()
    return "unclear" if low <= 1 / players else "much" if tally.score() >= MOSTLY_SKILL else "some"


def _take_turns(game: Game) -> Message:
    return _say("remedy.change-sides" if has_unlike_sides(game) else "remedy.take-turns")


def _advice(game: Game, remedy: Remedy) -> Message:
    if remedy.kind == "swap":
        return _say(f"remedy.swap-{_company(game)}")
    if remedy.kind == "ban":
        return _say("remedy.ban", moves=remedy.moves, n=len(remedy.moves))
    return _say(
        "remedy.more" if remedy.adds else "remedy.fewer", site=remedy.moves, **_side(game, remedy.seat)
    )
