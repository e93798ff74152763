"""The teacher's page for a game."""

from collections.abc import Iterator
from typing import NamedTuple

from boardpress.documents.templates import lay_out
from boardpress.figures.material import material_of
from boardpress.figures.model_game import ModelStrip
from boardpress.figures.pictures import Picture, StartPicture
from boardpress.layout.page import Page
from boardpress.layout.theme import Theme
from boardpress.messages import Message, entry, speaker
from boardpress.options import PIECES, SMALLEST_PIECE
from boardpress.rules.claims import Part
from boardpress.rules.features import Features
from boardpress.text.model_game import ModelGame
from boardpress.text.rules import RuleText

IN_WORDS = (Part.TEACH, Part.TRAINS, Part.EASIER, Part.HARDER, Part.DETAIL)


class Tip(NamedTuple):
    picture: Picture | None
    words: str


def guide_pages(text: RuleText, features: Features, theme: Theme, piece: float) -> list[Page]:
    """`piece` is the largest that the game's board takes."""
    model = ModelGame.of(text.game, text.analysis.model_game) if text.analysis else None
    return lay_out(
        "guide.xml",
        theme,
        text.lang,
        text=text,
        said={part: [caption.text for caption in text.guide(part)] for part in IN_WORDS},
        pictured={
            part: [Tip(Picture.of(caption.proof, features), caption.text) for caption in text.guide(part)]
            for part in (Part.TIP, Part.INSIGHT)
        },
        start=StartPicture(features, text.game.rules),
        strip=ModelStrip(model, features, theme) if model else None,
        making=list(_making(text, piece)),
    )


def _making(text: RuleText, piece: float) -> Iterator[str]:
    """Advice that names bottle caps has a second form, for a board that is too fine for them."""
    words, is_fine, measured = (
        speaker(text.lang),
        piece < PIECES["cap"],
        material_of(text.game.board).measured,
    )
    needed = tuple(Message(f"labels.material.{one.name}", n=one.number) for one in text.game.rules.supply())
    yield words("guide.material", pieces=needed)
    for advice in text.guide(Part.MAKING):
        key = f"without-caps.{advice.proof.claim.key}"
        yield words(key) if is_fine and entry("en", f"labels.{key}") else advice.text
    if is_fine and measured:
        key = "too-fine" if piece < SMALLEST_PIECE else "seed-size" if measured == "seeds" else "piece-size"
        yield words(f"guide.{key}", size=float(piece))
