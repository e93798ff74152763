"""What a class plays a game with."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple

from boardpress.errors import InputError
from boardpress.games.game import Game
from boardpress.messages import Message
from boardpress.rules.model import Supply

USUAL_BOARDS = 6
DRAWN_BOARDS = (1, 2, 4, 6, 9, 12, 16, 20)  # the numbers of boards that fill a page well
DRAWING_AREA, DRAWN_PITCH, AROUND = 190 * 240, 7.5, 14  # in mm: of A4, for a child's pencil, beside a board


class Kit(NamedTuple):
    kind: Literal["pieces", "beans", "oddments", "pencils"]  # oddments: any small things
    piece: float | None  # the size to lay the board out for; None fills one sheet
    supply: tuple[Supply, ...]  # for one board; nothing for pencils

    @property
    def total(self) -> int:
        return sum(supply.number for supply in self.supply)

    def played(self, game: Game) -> Game:
        """The game as its pages show it: with marks, if this kit is pencils."""
        return game.with_pencils if self.kind == "pencils" else game

    def material(self, boards: int) -> Counter[str]:
        """The pieces for so many boards, by their names in the [material] table of labels.toml."""
        found = Counter[str]()
        for supply in self.supply:
            found[supply.name] += supply.number * boards
        return found


def check_pencils(game: Game, blamed: str = "piece") -> None:
    """Refuses a game that a class with only pencils cannot play."""
    if not game.rules.pencil:
        raise InputError(Message("lesson.needs-pieces", game=game), blamed)


def kit_for(game: Game, piece: float | None, pencils: bool = False) -> Kit:
    """The kit of a class that has this `piece`, or that uses `pencils` for any game that can be drawn.

    Lines between dots are always drawn. Boards for beans and sticks fill one sheet, whatever the piece is.
    """
    if game.rules.pencil and (pencils or game.board.is_dotted):
        return Kit("pencils", None, ())
    kit = sized_kit(game, piece)
    return kit if kit.kind == "pieces" else kit._replace(piece=None)


def sized_kit(game: Game, piece: float | None) -> Kit:
    """The kit for a piece that was chosen for this very game, so that it also sizes beans and sticks."""
    supply = tuple(game.rules.supply())
    if game.board.has_pits:
        return Kit("beans", piece, supply)
    return Kit("oddments" if all(one.look == "stick" for one in supply) else "pieces", piece, supply)


def boards_to_a_page(game: Game, wanted: float = USUAL_BOARDS) -> int:
    """How many boards to draw on share a sheet: as many as are wanted, if they stay large enough."""
    box = game.board.bounds
    room = DRAWING_AREA / ((box.width * DRAWN_PITCH + AROUND) * (box.height * DRAWN_PITCH + AROUND))
    counts = [count for count in DRAWN_BOARDS if count <= max(room, 1)]
    return next((count for count in counts if count >= wanted), counts[-1])


def piece_notices(piece: float | None, kits: Iterable[tuple[Game, Kit]]) -> list[Message]:
    """Names the games that do not use the piece that was asked for."""
    games = tuple(dict.fromkeys(game for game, kit in kits if not kit.piece))
    return [Message("club.other-kit", games=games, n=len(games), piece=piece)] if piece and games else []
