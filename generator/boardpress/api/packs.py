"""The commands `pack` and `puzzles`."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from boardpress import font, options
from boardpress.api.checking import Progress, list_games
from boardpress.api.printout import Printout, check_output, delivered
from boardpress.errors import InputError
from boardpress.files import PathLike
from boardpress.games.game import Game
from boardpress.games.loader import GameLike, catalogue, load
from boardpress.messages import Message
from boardpress.pack.binding import imposed
from boardpress.pack.book import Book
from boardpress.pack.class_pack import ClassPack
from boardpress.pack.kit import Kit, kit_for, sized_kit
from boardpress.pack.order import book_order, rule_owners
from boardpress.pack.plan import Plan, varied
from boardpress.pack.press import Press, find_worksheet
from boardpress.pack.section import Section
from boardpress.puzzles.finder import Puzzle, choose_tasks, has_depth
from boardpress.scene import Document
from boardpress.sheet.design import Design
from boardpress.sheet.game_sheet import GameSheet

STATIONS = 7
MOST_GAMES = 100
NO_SEED, NO_FLIP = options.UnsetNumber(1), options.UnsetWord("short")


@dataclass(frozen=True)
class WithPiece:
    """GAME:PIECE for a game that is loaded already, so that no name is taken for a path."""

    game: Game
    piece: str


def make_pack(
    games: GameLike | Iterable[GameLike] = (),
    output: PathLike | None = None,
    *,
    everything: bool = False,
    pupils: int | None = None,
    title: str = "",
    age: int | None = None,
    minutes: int | None = None,
    stations: int | None = None,
    puzzles: int = 0,
    seed: int = NO_SEED,
    answers: bool = True,
    guide: bool = False,
    counters: bool = False,
    booklet: bool = False,
    flip: str = NO_FLIP,
    duplex: bool = False,
    piece: float | str | None = None,
    lang: str | Sequence[str] = "hu",
    paper: str = "a4",
    mono: bool = False,
    large_print: bool = False,
    progress: Progress | None = None,
) -> Printout:
    """A class pack if `pupils` is given, and else a collection. "reversi:counter" has its own piece."""
    check_output(output)
    class_size, langs, name = options.PUPILS.optional(pupils), options.LANGS(lang), options.TITLE(title)
    everything, folded = options.EVERYTHING(everything), options.BOOKLET(booklet)
    edge, duplex, guide = options.FLIP(flip), options.DUPLEX(duplex), options.GUIDE(guide)
    design = _design(paper, mono, large_print, folded)
    press = Press(
        langs,
        design,
        options.PIECE.optional(piece),
        options.COUNTERS(counters),
        options.PUZZLES(puzzles),
        options.SEED(seed),
        options.ANSWERS(answers),
        progress,
    )
    font.check(name, "title")
    if folded and class_size:
        raise InputError(Message("options-clash", first="--booklet", second="--pupils"), "booklet")
    named = [_with_piece(game, langs[0]) for game in _listed_games(games)]
    chosen = _chosen([game for game, _ in named], everything, class_size, age, minutes, stations)
    picks = named or [(game, None) for game in (chosen if class_size else book_order(chosen, langs))]
    picks = picks if class_size else list(dict.fromkeys(picks))
    chosen, kits = [game for game, _ in picks], [_kit(game, own, press) for game, own in picks]
    idle = [
        ("--flip", "--booklet", options.is_given(flip) and not folded),
        ("--seed", "--puzzles", options.is_given(seed) and not press.puzzles),
        ("--no-answers", "--puzzles", not press.answers and not press.puzzles),
        ("--guide", "--pupils", guide and not class_size),
    ]
    notices = [Message("idle-flag", flag=flag, needs=needs) for flag, needs, is_idle in idle if is_idle]
    notices += [Message("idle-here", flag="--duplex")] if duplex and folded else []
    notices += _unsized(press.piece, chosen, kits)
    turn = edge if folded else None

    facts: dict[str, object] = {}
    if class_size:
        plan = Plan(chosen, class_size)
        guided = {chosen.index(game) for game in chosen if guide}
        sections = press.sections(chosen, kits, range(len(chosen)), guided)
        document = ClassPack(name, plan, kits, sections, langs[0], design, duplex).document()
        facts = plan.as_json(kits)
    else:
        owners, families = rule_owners(chosen, langs), [game.family for game in chosen]
        sections = press.sections(chosen, kits, owners, set(map(families.index, families)))
        blanks = press.blanks() if everything else []
        document = Book(name, chosen, sections, owners, blanks, langs[0], design, duplex, turn).document()
        sections = [*sections, *blanks]
    document = imposed(document, design, turn) if turn else document
    notices += [*_bulk(sections, len(document.pages)), *press.notices]
    if turn:
        notices.append(Message(f"pack.turn-{turn}", sheets=len(document.pages) // 2))
    return delivered(Printout(document, {"games": [game.id for game in chosen], **facts}, notices), output)


def _design(paper: str, mono: bool, large_print: bool, folded: bool = False) -> Design:
    design = Design.of(options.PAPER(paper), options.MONO(mono), options.LARGE_PRINT(large_print))
    if folded and design.large_print:
        return replace(design.folded(), size=design.size, least=design.least)
    return design.folded() if folded else design


def _listed_games(games: GameLike | Iterable[GameLike]) -> list[GameLike]:
    if not games:
        return []
    return [games] if isinstance(games, Game | str | os.PathLike) else list(games)


def _with_piece(game: GameLike | WithPiece, lang: str) -> tuple[Game, float | None]:
    """GAME:PIECE. The colon of a Windows drive follows one letter, and a file's own name comes first."""
    if isinstance(game, WithPiece):
        return game.game, options.LESSON_PIECE(game.piece)
    found = re.fullmatch(r"(.{2,}):([^:/\\]*)", game) if isinstance(game, str) else None
    if not found or os.path.isfile(found[0]):
        return load(game, lang), None
    return load(found[1], lang), options.LESSON_PIECE(found[2])


def _kit(game: Game, own: float | None, press: Press) -> Kit:
    """Whoever asks for pieces to cut out does not mean to play with pencils."""
    if own == options.NO_PIECE:
        if not game.rules.pencil:
            raise InputError(Message("pack.not-drawn", game=game.id), "game")
        return kit_for(game, None, pencils=True)
    kit = sized_kit(game, own) if own else kit_for(game, press.piece)
    return sized_kit(game, press.piece) if press.counters and not kit.supply else kit


def _unsized(piece: float | None, games: Sequence[Game], kits: Sequence[Kit]) -> Iterator[Message]:
    """Where `--piece` does not hold."""
    for kind in ("beans", "oddments", "pencils") if piece else ():
        if ids := [game.id for game, kit in zip(games, kits) if kit.kind == kind and not kit.piece]:
            yield Message(f"pack.with-{kind}", games=tuple(dict.fromkeys(ids)), game=ids[0], piece=piece)


def _bulk(sections: Sequence[Section], pages: int) -> Iterator[Message]:
    """What each piece size has cost."""
    for piece in dict.fromkeys(section.piece for section in sections):
        if tiled := [len(one.board) for one in sections if one.piece == piece and len(one.board) > 1]:
            yield Message("pack.many-pages", piece=piece, n=len(tiled), most=max(tiled), pages=pages)


def _chosen(
    named: list[Game],
    everything: bool,
    pupils: int | None,
    age: int | None,
    minutes: int | None,
    stations: int | None,
) -> list[Game]:
    filters = [
        name
        for name, value in (("--age", age), ("--minutes", minutes), ("--stations", stations))
        if value is not None
    ]
    if named and everything:
        raise InputError(Message("games-and-all"), "game")
    if (named and filters) or (everything and stations is not None):
        raise InputError(Message("pack.choose-or-name", option=filters[-1]), filters[-1][2:])
    if len(named) > MOST_GAMES:
        raise InputError(Message("pack.too-many-games", most=MOST_GAMES), "game")
    if named:
        return named
    if not (everything or filters or pupils):
        raise InputError(Message("no-games"), "game")
    age, minutes = options.AGE.optional(age), options.MINUTES.optional(minutes)
    stations, fitting = options.STATIONS.optional(stations), _fitting(age, minutes)
    if not fitting:
        raise InputError(Message("pack.no-game-fits"), "age" if age else "minutes")
    if stations and len(fitting) < stations:
        ways = _more_games(stations, age, minutes)
        raise InputError(Message("pack.few-games", n=len(fitting), stations=stations, ways=ways), "stations")
    # Groups of four are what a table seats, so a small class gets fewer stations.
    usual = min(max(pupils // 4, 3), STATIONS) if pupils else STATIONS
    return fitting if everything else varied(fitting, stations or usual)


def _fitting(age: int | None, minutes: int | None) -> list[Game]:
    return [load(row["id"]) for row in list_games(age=age, minutes=minutes)]


def _more_games(stations: int, age: int | None, minutes: int | None) -> Message | str:
    """Fewer stations; or the least rise in age or time that gives enough games."""
    older = sorted({game.entry.age for game in catalogue()})
    longer = sorted({game.entry.minutes for game in catalogue()})
    changes = [(f"--age {n}", _fitting(n, minutes)) for n in older]
    changes += [(f"--minutes {n}", _fitting(age, n)) for n in longer]
    fewer = f"--stations {len(_fitting(age, minutes))}"
    other = next((flag for flag, games in changes if len(games) >= stations), None)
    return Message("lesson.with.or", first=fewer, second=other) if other else fewer


def make_puzzles(
    game: GameLike,
    output: PathLike | None = None,
    *,
    count: int = 6,
    task: str | None = None,
    depth: int | None = None,
    stars: int | None = None,
    seed: int = 1,
    answers: bool = True,
    lang: str = "hu",
    paper: str = "a4",
    mono: bool = False,
    large_print: bool = False,
    progress: Progress | None = None,
) -> Printout:
    """A worksheet and its answers. If the search finds too few, it has fewer puzzles and a notice."""
    check_output(output)
    count, seed, lang = options.COUNT(count), options.SEED(seed), options.LANG(lang)
    sheet = GameSheet(load(game, lang), (lang,), _design(paper, mono, large_print))
    game, answers = sheet.game, options.ANSWERS(answers)
    name, wished = options.TASK.optional(task), options.STARS.optional(stars)
    tasks = choose_tasks(game, name, options.DEPTH.optional(depth))
    notices = sheet.verify(with_board=False)
    if depth is not None and not has_depth(tasks[0]):
        notices.append(Message("idle-here", flag="--depth"))
    worksheet = find_worksheet(sheet, tasks, count, seed, notices, progress, wished)
    if not worksheet:
        names = ", ".join(dict.fromkeys(task.name for task in tasks))
        key, blamed = ("pack.no-stars", "stars") if wished else ("pack.no-puzzles", "task")
        raise InputError(Message(key, game=game.id, task=names, stars=wished), blamed)
    pages = [*worksheet.questions(), *(worksheet.answers() if answers else ())]
    scenes = tuple(page.scene(f"{n}/{len(pages)}") for n, page in enumerate(pages, 1))
    facts = {
        "game": game.id,
        "seed": seed,
        "puzzles": [_listed(game, puzzle) for puzzle in worksheet.puzzles],
        "example": worksheet.example and _listed(game, worksheet.example),
    }
    return delivered(Printout(Document(scenes, game.title(lang), lang), facts, notices), output)


def _listed(game: Game, puzzle: Puzzle) -> dict[str, object]:
    target = puzzle.answer.target
    return {
        "position": game.format(puzzle.position),
        "task": puzzle.task.name,
        "depth": puzzle.task.depth,
        "solution": [game.notation(move) for move in puzzle.answer.line],
        "difficulty": puzzle.difficulty,
        "stars": puzzle.stars,
        "target": None if target is None else game.board.sites[target].name,
    }
