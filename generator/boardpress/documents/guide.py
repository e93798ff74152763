"""The teacher's page for a game."""

from collections.abc import Iterator
from typing import NamedTuple

from boardpress.documents.templates import lay_out
from boardpress.figures.material import material_of
from boardpress.figures.model_game import ModelStrip
from boardpress.figures.pictures import StartPicture
from boardpress.figures.rule_picture import RulePicture
from boardpress.layout.page import Page
from boardpress.layout.theme import Theme
from boardpress.messages import Message, entry, speaker
from boardpress.options import PIECES, SMALLEST_PIECE
from boardpress.rules.claims import Part
from boardpress.rules.features import Features
from boardpress.text.model_game import ModelGame
from boardpress.text.rules import RuleText

IN_WORDS = (Part.TRAINS, Part.DETAIL)


class Tip(NamedTuple):
    picture: RulePicture | None
    words: str


def guide_pages(text: RuleText, features: Features, theme: Theme, piece: float, warns: bool) -> list[Page]:
    """`piece` is the largest that the game's board takes. With `warns`, the page warns of small parts."""
    model = ModelGame.of(text.game, text.analysis.model_game) if text.analysis else None
    return lay_out(
        "guide.xml",
        theme,
        text.lang,
        text=text,
        steps=steps_to_teach(text),
        warns=warns,
        said={part: [caption.text for caption in text.guide(part)] for part in IN_WORDS},
        pictured={part: tips_of(text, features, part) for part in (Part.TIP, Part.INSIGHT)},
        start=StartPicture(features, text.game.rules),
        strip=ModelStrip(model, features, theme) if model else None,
        making=list(_making(text, piece)),
    )


def tips_of(text: RuleText, features: Features, part: Part) -> list[Tip]:
    captions = text.guide(part)
    return [Tip(RulePicture.of(one.proof, text.game.rules, features, True), one.text) for one in captions]


def steps_to_teach(text: RuleText) -> list[str]:
    """A catalogue game has its own way to be introduced, in place of its family's."""
    first, *middle, last = (caption.text for caption in text.guide(Part.TEACH))
    return [first, *(text.advice("introduce") or middle), last]


def _making(text: RuleText, piece: float) -> Iterator[str]:
    """Advice that names bottle caps has a second form, for a board that is too fine for them."""
    words = speaker(text.lang)
    is_fine = piece < PIECES["cap"]
    measured = material_of(text.game.board).measured
    if text.game.rules.is_drawn:
        yield words("guide.pencils")
        return
    needed = tuple(Message(f"labels.material.{one.name}", n=one.number) for one in text.game.rules.supply())
    yield words("guide.material", pieces=needed)
    for advice in text.guide(Part.MAKING):
        key = f"without-caps.{advice.proof.claim.key}"
        yield words(key) if is_fine and entry("en", f"labels.{key}") else advice.text
    if is_fine and measured:
        key = "too-fine" if piece < SMALLEST_PIECE else "seed-size" if measured == "seeds" else "piece-size"
        yield words(f"guide.{key}", size=float(piece))
