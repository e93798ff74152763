"""Laying out a template, with the figures and facts about games that every template can ask for."""

from collections import Counter
from collections.abc import Iterable
from functools import partial

from boardpress.figures import measures
from boardpress.figures.icons import icon
from boardpress.figures.material import material_of
from boardpress.figures.pictures import game_picture
from boardpress.figures.score import score_boxes
from boardpress.games.game import Game
from boardpress.layout.templates import Templates
from boardpress.messages import Message, plain
from boardpress.plans.aims import aims_of
from boardpress.rules.model import Supply
from boardpress.text.words import credit


def looks(game: Game) -> list[str]:
    return material_of(game.board).looks(game.rules)


def key_signs(game: Game) -> list[tuple[str, list[int], object]]:
    """Players, age and time, each with its icon and that icon's details."""
    return [
        ("people", [len(game.players)], len(game.players)),
        ("cake", [], Message("labels.cards.age", n=game.entry.age)),
        ("clock", [], Message("labels.cards.minutes", n=game.minutes)),
    ]


def faces(supply: Supply) -> list[str]:
    """Both faces of a two-sided disc are shown. A king's crown is on its own card."""
    return [supply.look, supply.back] if supply.name == "two-sided" else [supply.look]


def in_words(material: Counter[str]) -> tuple[Message, ...]:
    return tuple(Message(f"labels.material.{name}", n=number) for name, number in material.items())


def pictured(material: Counter[str], supplies: Iterable[Supply]) -> list[tuple[list[str], Message]]:
    """Each kind of piece with the looks that show it."""
    known = {supply.name: faces(supply) for supply in supplies}
    return [(known.get(name, [name]), words) for name, words in zip(material, in_words(material))]


lay_out = Templates(
    aims_of=aims_of,
    barred=measures.barred,
    credit=credit,
    game_picture=game_picture,
    icon=icon,
    key_signs=key_signs,
    looks=looks,
    partial=partial,
    plain=plain,
    podium=measures.podium,
    ruler=measures.ruler,
    score_boxes_of=score_boxes,
).lay_out
