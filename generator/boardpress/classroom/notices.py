"""What a teacher is told about the pages of a game in a lesson or a club."""

from collections.abc import Iterable

from boardpress.games.game import Game
from boardpress.messages import Message
from boardpress.pack.kit import Kit
from boardpress.sheet.game_sheet import GameSheet


def sheet_notices(sheet: GameSheet) -> list[Message]:
    """The short rules beside a board are not missed: every table has the rule page."""
    found = [*sheet.verify(), *(one for one in sheet.board.notices if one.key != "no-room-for-legend")]
    return [Message("for-key", name=sheet.game.id, cause=one) for one in found]


def piece_notices(piece: float | None, kits: Iterable[tuple[Game, Kit]]) -> list[Message]:
    """Which games do not use the piece that was asked for."""
    ids = tuple(dict.fromkeys(game.id for game, kit in kits if not kit.piece))
    return [Message("club.other-kit", games=ids, n=len(ids), piece=piece)] if piece and ids else []
