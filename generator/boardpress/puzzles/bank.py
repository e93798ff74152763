"""The catalogue's puzzles, kept as data so that a sheet never waits for a search.

Each game has a file, which is void once the engine plays its rules otherwise. Only what took a search
is stored: a task that works its answer out does so again.

A file holds the clearest puzzles of each grade, which collecting.py chooses. It has the same two fingerprints
as an entry of play/analyses.json, one of the rules and one of seeded play. None of its puzzles is printed if
either differs, or if it names a task or an answer that the game no longer has.

The search runs on the spot for a game without a valid file, and where the bank has fewer than AMPLE times the
puzzles that are asked for. tests/solving.py checks each answer with a plain search of its own, and
tests/reasoning.py checks each reason. The quick tests do so for a sample of the bank, and the slow tests for
all of it.
"""

import json
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from random import Random
from typing import Any

from boardpress.budget import Progress
from boardpress.errors import InputError
from boardpress.games.game import Game
from boardpress.play.stored import behaviour_fingerprint, rules_fingerprint, save
from boardpress.puzzles.finder import Finder, Found, Puzzle, choose_tasks, selection
from boardpress.puzzles.likeness import pattern
from boardpress.puzzles.proof import handed_over
from boardpress.rules.model import Move, Position
from boardpress.rules.tasks import Answer, Task

FOLDER = Path(__file__).with_name("catalogue")
MOST_MOVES = 3000  # that a fingerprint looks at; a whole race would take longer than the sheet
AMPLE = 1.5  # the bank needs so many times a sheet's puzzles, or all seeds would give alike sheets
APART = 4  # seeds in a row whose sheets share no puzzle, if the bank has enough


def find_puzzles(
    game: Game,
    tasks: Sequence[Task],
    count: int,
    seed: int,
    stars: int | None = None,
    progress: Progress | None = None,
) -> Found:
    """Takes puzzles from the bank if it has enough. Otherwise it searches, and the bank fills the gaps."""
    bank, kinds = banked(game) or Found([], None), set(map(_kind, tasks))
    stock = [puzzle for puzzle in bank.puzzles if _kind(puzzle.task) in kinds]
    is_all = bank.exhausted and kinds <= set(map(_kind, choose_tasks(game)))
    if is_all or sum(stars in (None, puzzle.stars) for puzzle in stock) >= AMPLE * count:
        if progress:
            progress(0, count)
            progress(count, count)
        return _dealt(stock, count, seed, stars)._replace(exhausted=is_all)
    found = Finder(game, tasks, count, seed, stars).find(progress)
    if len(found.puzzles) == count or not stock:
        return found
    both = [*found.puzzles, *filter(None, [found.example]), *stock]
    pool = {pattern(game.rules, puzzle.position): puzzle for puzzle in both}
    return selection(list(pool.values()), count, stars)._replace(exhausted=found.exhausted)


def _dealt(stock: list[Puzzle], count: int, seed: int, stars: int | None) -> Found:
    """Deals the stock like cards: each seed gets the next hand, and a pack that runs short is reshuffled."""
    shuffle, hand = divmod(seed - 1, APART)
    rng, full = Random(str(shuffle)), selection(stock, count, stars)
    left: list[Puzzle] = []
    for _ in range(hand + 1):
        found = selection(left, count, stars)
        if _make_up(found) != _make_up(full):
            left = rng.sample(stock, len(stock))
            found = selection(left, count, stars)
        left = [puzzle for puzzle in left if puzzle not in (*found.puzzles, found.example)]
    return found


def _make_up(found: Found) -> object:
    """What a hand must share with one from the full stock: its size, its grades and its example's grade."""
    return len(found.puzzles), {one.stars for one in found.puzzles}, found.example and found.example.stars


def banked(game: Game) -> Found | None:
    """All puzzles of the catalogue game with just these rules, unless they are missing or stale."""
    return _read(game, FOLDER / f"{game.twin}.json") if game.twin else None


def record(game: Game, found: Found) -> None:
    head = json.dumps({**_prints(game), "exhausted": found.exhausted})[1:-1]
    rows = ",\n".join(json.dumps(_row(game, puzzle)) for puzzle in found.puzzles)
    save(FOLDER / f"{game.id}.json", f'{{{head}, "puzzles": [\n{rows}\n]}}\n')
    _read.cache_clear()


def _kind(task: Task) -> str:
    return f"{task.name} {task.depth}"


def _prints(game: Game) -> dict[str, str]:
    return {"rules": rules_fingerprint(game), "behaviour": behaviour_fingerprint(game, (), MOST_MOVES)}


def _row(game: Game, puzzle: Puzzle) -> list[object]:
    answer = puzzle.answer
    row: list[object] = [_kind(puzzle.task), game.format(puzzle.position), " ".join(puzzle.way)]
    if puzzle.task.best:
        return row
    threat = game.notation(answer.threat) if answer.threat else ""
    return [*row, " ".join(map(game.notation, answer.line)), threat, answer.effort]


@lru_cache(maxsize=128)
def _read(game: Game, file: Path) -> Found | None:
    entry = json.loads(file.read_text(encoding="utf-8")) if file.exists() else {}
    if not entry or not _prints(game).items() <= entry.items():
        return None
    tasks = {_kind(task): task for task in choose_tasks(game)}
    try:
        puzzles = [_puzzle(game, tasks[kind], *row) for kind, *row in entry["puzzles"]]
    except (KeyError, InputError):  # a task or a move that is no more
        return None
    return Found(list(filter(None, puzzles)), None, entry["exhausted"]) if all(puzzles) else None


def _puzzle(game: Game, task: Task, text: str, way: str, *searched: Any) -> Puzzle | None:
    """Rebuilds a stored puzzle. `searched` has the stored answer, unless the task works that out itself."""
    position = game.parse(text)
    answer = task.best(game.rules, position) if task.best else _answer(game, position, *searched)
    return Puzzle.of(game.rules, task, position, answer, way.split()) if answer else None


def _answer(game: Game, position: Position, line: str, threat: str, effort: int) -> Answer:
    danger = game.parse_move(handed_over(game.rules, position), threat) if threat else None
    moves: list[Move] = []
    for name in line.split():
        moves.append(game.parse_move(position, name))
        position = game.play(position, moves[-1])
    return Answer(tuple(moves), effort, threat=danger)
