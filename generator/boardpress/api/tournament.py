"""The command `tournament`."""

import math
from collections.abc import Iterator

from boardpress import font, options
from boardpress.api.checking import Progress
from boardpress.api.classes import Names, class_of
from boardpress.api.printout import Printout, check_output, delivered
from boardpress.classroom.pairings import LEAST_FOR_ANY, meetings_of, stages
from boardpress.classroom.tournament import TO_A_PENCIL_PAGE, Tournament
from boardpress.classroom.tournament_file import TournamentFile
from boardpress.errors import InputError
from boardpress.files import PathLike
from boardpress.games.game import Game
from boardpress.games.loader import GameLike, load
from boardpress.messages import Message
from boardpress.pack.kit import kit_for
from boardpress.sheet.design import Design
from boardpress.sheet.game_sheet import GameSheet

MOST_MEETINGS = 4000  # a thousand pupils in seven rounds have 3500


def make_tournament(
    game: GameLike,
    output: PathLike | None = None,
    *,
    names: Names | None = None,
    column: str | None = None,
    pupils: int | None = None,
    rounds: int = 7,
    seed: int = 1,
    title: str = "",
    piece: float | str | None = None,
    duplex: bool = False,
    lang: str = "hu",
    paper: str = "a4",
    mono: bool = False,
    large_print: bool = False,
    progress: Progress | None = None,
) -> Printout:
    """All the paper for a tournament: rounds, cross-tables, result slips, boards, rules and certificates."""
    check_output(output)
    rounds, seed, lang = options.ROUNDS(rounds), options.SEED(seed), options.LANG(lang)
    title, size, duplex = options.TITLE(title), options.LESSON_PIECE.optional(piece), options.DUPLEX(duplex)
    design = Design.of(options.PAPER(paper), options.MONO(mono), options.LARGE_PRINT(large_print))
    font.check(title, "title")
    game = load(game, lang)
    pencils = size == options.NO_PIECE
    _check_game(game, pencils)
    players = class_of(names, pupils, lang, column=column)
    _check_size(players.count, rounds, "pupils" if names is None else "names")

    kit = kit_for(game, size or None, pencils)
    sheet = GameSheet(
        game, (lang,), design, kit.piece, per_page=TO_A_PENCIL_PAGE if kit.kind == "pencils" else 1
    )
    notices = [*players.notices, *sheet.verify(), *sheet.board.notices]
    event = Tournament(
        game, kit, stages(players.count, rounds, seed), players.names, title, lang, sheet.design
    )
    notices += _costs(event, sheet, size)
    file = TournamentFile(event, sheet, duplex, progress)
    document = file.document()
    facts = {
        **event.as_json(),
        "sheets": math.ceil(len(document.pages) / (2 if duplex else 1)),
        "parts": {part: [pages[0], pages[-1]] for part, pages in file.layout[1].items()},
    }
    return delivered(Printout(document, facts, notices), output)


def _check_game(game: Game, pencils: bool) -> None:
    seats = len(game.players)
    if seats != 2:
        key = "tournament.solitaire" if seats == 1 else "tournament.many-players"
        raise InputError(Message(key, game=game.id, n=seats), "game")
    if pencils and not game.rules.pencil:
        raise InputError(Message("tournament.needs-pieces", game=game.id), "piece")


def _check_size(count: int, rounds: int, field: str) -> None:
    if count < 2:
        raise InputError(Message("tournament.too-few"), field)
    if count % 2 and rounds < LEAST_FOR_ANY:
        raise InputError(Message("tournament.odd", n=count, least=LEAST_FOR_ANY), "rounds")
    if (meetings := meetings_of(count, rounds)) > MOST_MEETINGS:
        most = max(n for n in range(1, rounds) if meetings_of(count, n) <= MOST_MEETINGS)
        raise InputError(Message("tournament.too-many", n=meetings, limit=MOST_MEETINGS, most=most), "rounds")


def _costs(event: Tournament, sheet: GameSheet, piece: float | None) -> Iterator[Message]:
    """What became of a piece size."""
    if piece and not event.kit.piece:
        yield Message("idle-here", flag="--piece")
    if (sheets := len(sheet.board.pages)) > 1:
        yield Message("tournament.glued", n=event.tables, sheets=sheets)
