"""The commands `pack` and `puzzles`."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from boardpress import font, options
from boardpress.api.checking import Progress, list_games, load_all
from boardpress.api.printout import Printout, check_output, delivered
from boardpress.errors import InputError, Message
from boardpress.files import PathLike
from boardpress.games.game import Game
from boardpress.games.loader import GameLike, load
from boardpress.geometry.pitch import largest_piece
from boardpress.geometry.shapes import SHAPES, blank_board
from boardpress.pack.assembly import Binder
from boardpress.pack.binding import imposed
from boardpress.pack.plan import Plan, varied
from boardpress.pack.section import Section
from boardpress.pack.worksheet import Worksheet
from boardpress.rules import FAMILIES
from boardpress.scene import Document
from boardpress.sheet.design import Design
from boardpress.sheet.game_sheet import GameSheet, blank_sheet
from boardpress.verify.puzzles import Finder, Task, choose_task

STATIONS = 7
MOST_GAMES = 100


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
    seed: int = 1,
    counters: bool = False,
    booklet: bool = False,
    flip: str = "short",
    duplex: bool = False,
    piece: float | str | None = None,
    lang: str | Sequence[str] = "hu",
    paper: str = "a4",
    mono: bool = False,
    progress: Progress | None = None,
) -> Printout:
    """A class pack if `pupils` is given, and else a collection."""
    check_output(output)
    class_size, count = options.PUPILS.optional(pupils), options.PUZZLES(puzzles)
    langs, size, seed = options.LANGS(lang), options.PIECE.optional(piece), options.SEED(seed)
    everything, folded, flip = options.EVERYTHING(everything), options.BOOKLET(booklet), options.FLIP(flip)
    design = Design.of(options.PAPER(paper), options.MONO(mono))
    binder = Binder(
        options.TITLE(title), langs[0], design.folded() if folded else design, options.DUPLEX(duplex), folded
    )
    font.check(binder.title, "title")
    if folded and class_size:
        raise InputError(Message("options-clash", first="--booklet", second="--pupils"), "booklet")
    chosen = _chosen(games, everything, class_size, age, minutes, stations)
    if not class_size:
        groups = [family.group for family in FAMILIES.values()]
        chosen = sorted(dict.fromkeys(chosen), key=lambda game: groups.index(game.rules.group))

    notices: list[Message] = []
    sections = []
    for game in chosen:
        sheet = GameSheet(game, langs, binder.design, size)
        sections.append(_section(sheet, options.COUNTERS(counters), count, seed, notices))
        if progress:
            progress(len(sections), len(chosen))

    facts: dict[str, object] = {"games": [game.id for game in chosen]}
    if class_size:
        plan = Plan(chosen, class_size)
        document = binder.class_pack(plan, sections)
        facts |= plan.as_json()
    else:
        blanks = [blank_sheet(blank_board(name), langs, binder.design) for name in SHAPES if everything]
        document = binder.collection(
            chosen, [*sections, *(Section(b.title, "blank", b.pages(size).pages) for b in blanks)]
        )
    return delivered(
        Printout(imposed(document, binder.design, flip) if folded else document, facts, notices), output
    )


def _chosen(
    games: GameLike | Iterable[GameLike],
    everything: bool,
    pupils: int | None,
    age: int | None,
    minutes: int | None,
    stations: int | None,
) -> list[Game]:
    named = load_all(games) if games else []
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
    fitting = [load(row["id"]) for row in list_games(age=age, minutes=minutes)]
    if not fitting:
        raise InputError(Message("pack.no-game-fits"), "age" if age else "minutes")
    # Groups of four are what a table seats, so a small class gets fewer stations.
    usual = min(max(pupils // 4, 3), STATIONS) if pupils else STATIONS
    return fitting if everything else varied(fitting, options.STATIONS.optional(stations) or usual)


def _section(sheet: GameSheet, counters: bool, puzzles: int, seed: int, notices: list[Message]) -> Section:
    game = sheet.game
    found = sheet.verify()
    worksheet = _worksheet(sheet, choose_task(game, None, None), puzzles, seed, found) if puzzles else None
    found += sheet.board.notices
    notices += [Message("for-key", name=game.id, cause=notice) for notice in found]
    return Section(
        game.title(sheet.langs[0]),
        game.rules.group,
        sheet.board.pages,
        sheet.piece or largest_piece(game.board, sheet.board.pitch),
        sheet.rules(),
        sheet.counters() if counters else (),
        worksheet.questions() if worksheet else (),
        worksheet.answers() if worksheet else (),
    )


def _worksheet(
    sheet: GameSheet,
    task: Task,
    count: int,
    seed: int,
    notices: list[Message],
    progress: Progress | None = None,
) -> Worksheet | None:
    found = Finder(sheet.game, task, seed).find(count, progress)
    if len(found) < count:
        notices.append(Message("pack.too-few-puzzles", found=len(found), count=count))
    features = replace(sheet.features, banned=0)  # the opening is long past
    return Worksheet(sheet.game, features, task, found, seed, sheet.langs[0], sheet.design) if found else None


def make_puzzles(
    game: GameLike,
    output: PathLike | None = None,
    *,
    count: int = 6,
    task: str | None = None,
    depth: int | None = None,
    seed: int = 1,
    lang: str = "hu",
    paper: str = "a4",
    mono: bool = False,
    progress: Progress | None = None,
) -> Printout:
    """A worksheet and its answers. If the search finds too few, it has fewer puzzles and a notice."""
    check_output(output)
    count, seed, lang = options.COUNT(count), options.SEED(seed), options.LANG(lang)
    sheet = GameSheet(load(game), (lang,), Design.of(options.PAPER(paper), options.MONO(mono)))
    game = sheet.game
    chosen = choose_task(game, options.TASK.optional(task), options.DEPTH.optional(depth))
    notices = sheet.verify(with_board=False)
    worksheet = _worksheet(sheet, chosen, count, seed, notices, progress)
    if not worksheet:
        raise InputError(Message("pack.no-puzzles", game=game.id, task=chosen.name), "task")
    pages = [*worksheet.questions(), *worksheet.answers()]
    scenes = tuple(page.scene(f"{n}/{len(pages)}") for n, page in enumerate(pages, 1))
    listed = [
        {
            "position": game.format(puzzle.position),
            "task": chosen.name,
            "depth": chosen.depth,
            "solution": [game.notation(move) for move in puzzle.solution],
            "difficulty": puzzle.difficulty,
        }
        for puzzle in worksheet.puzzles
    ]
    facts = {"game": game.id, "seed": seed, "puzzles": listed}
    return delivered(Printout(Document(scenes, game.title(lang), lang), facts, notices), output)
