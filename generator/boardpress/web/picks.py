"""The games that a job's form has picked, in their order, and each one's own piece."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from flask import request

from boardpress import options
from boardpress.documents.pack import WithPiece
from boardpress.errors import InputError
from boardpress.games.game import Game
from boardpress.games.loader import catalogue_ids, from_catalogue
from boardpress.messages import Message
from boardpress.web import own_games

OWN_PIECE = "piece-"  # and a game's id


@dataclass(frozen=True)
class Picks:
    """Reads the picked games from the current request."""

    only_one: bool = False
    sizes_each: bool = False  # a picked game may have a piece of its own

    @cached_property
    def _named(self) -> list[tuple[str, str]]:
        """Each game of the address, with the piece that follows its colon."""
        names = filter(str.strip, request.values.getlist("game"))
        parts = (name.partition(":") if self.sizes_each else (name, "", "") for name in names)
        return [(_id_of(name), piece.strip()) for name, _, piece in parts]

    @property
    def ids(self) -> list[str]:
        return list(dict.fromkeys(id for id, _ in self._named))

    @cached_property
    def _sizes(self) -> set[tuple[str, str]]:
        ids = (*catalogue_ids(), *filter(own_games.is_own, self.ids)) if self.sizes_each else ()
        fields = [(id, text.strip()) for id in ids for text in request.values.getlist(OWN_PIECE + id)]
        return {(id, piece) for id, piece in (*self._named, *fields) if piece}

    @property
    def pieces(self) -> dict[str, str]:
        """Each game's own piece, from its field or from GAME:PIECE as on the command line."""
        return dict(sorted(self._sizes))

    @property
    def fields(self) -> set[str]:
        return {"game", *(OWN_PIECE + id for id in self.pieces)}

    @property
    def unticked(self) -> tuple[Game, ...]:
        """The games that have a piece of their own but are not picked. The page warns of them."""
        return tuple(from_catalogue(id) for id in self.pieces if id not in self.ids)

    def games(self) -> tuple[Game | WithPiece, ...]:
        """The picked games, less any that are awaited. Raises InputError for a wrong game or piece."""
        games = {id: own_games.game_named(id) for id in self.ids if not own_games.is_awaited(id)}
        for piece in self.pieces.values():
            options.LESSON_PIECE(piece)
        if (self.only_one and len(self.ids) > 1) or len(self._sizes) > len(self.pieces):
            raise InputError(Message("web.job.twice"))
        return tuple(
            WithPiece(one, self.pieces[id]) if id in self.pieces else one for id, one in games.items()
        )


def _id_of(name: str) -> str:
    """The id of a game, however it is spelt. An unknown name is kept, and `games` refuses it."""
    with suppress(InputError):
        return name if own_games.is_own(name) else from_catalogue(name).id
    return name
