"""A collection's cover, contents and credits."""

from collections.abc import Sequence

from boardpress.games.features import features_of
from boardpress.games.game import Game
from boardpress.pack.table import table
from boardpress.scene import Bookmark, Style, line
from boardpress.sheet.blocks import Block, label, lines, paragraph, row, stack
from boardpress.sheet.design import Design
from boardpress.sheet.diagram import Diagram
from boardpress.sheet.page import Page, flow, foot, heading
from boardpress.sheet.rules_page import prose
from boardpress.text.rules import Paragraph, Run
from boardpress.text.words import Words, credit

COVER_PICTURES = 6


def cover(title: str, games: Sequence[Game], lang: str, design: Design) -> list[Page]:
    words, (width, height) = Words(lang, "pack"), design.room
    name = lines(title, width, design.pt(3.2 if len(title) < 50 else 2), design.ink.text, bold=True)
    about = lines(words("collection.about", n=len(games)), width, design.pt(1.4), design.ink.accent)
    top = stack(
        [
            Block(height=height / 14),
            *(text.within(width, 0.5) for text in (*name, about[0].after(3), *about[1:])),
        ]
    )
    # One game for each kind of board; those that start with the most pieces make the best pictures.
    shapes = {game.board.shape: game for game in reversed(games)}
    shown = sorted(shapes.values(), key=lambda game: -len(game.rules.occupants(game.start)))[:COVER_PICTURES]
    rows = (len(shown) + 1) // 2
    size = min(width / 2 - 10, (height * 0.9 - top.height) / rows - 10)
    pictures = [_picture(game, size, design).within(width / 2 - 5, 0.5) for game in shown]
    pairs = [
        row(pictures[n : n + 2], 0, 0.5).within(width, 0.5).after(10) for n in range(0, len(pictures), 2)
    ]
    return flow([top, *pairs], foot("Boardpress", design), design, "front")


def _picture(game: Game, size: float, design: Design) -> Block:
    diagram = Diagram.fitted(features_of(game), size, size, design, named=False)
    return diagram.block(diagram.pieces(game.rules, game.start))


def contents(entries: Sequence[Bookmark], lang: str, design: Design) -> list[Page]:
    width = design.room[0]
    blocks = [heading(Words(lang, "pack")("collection.contents"), "", width, design)]
    for entry, following in zip(entries, [*entries[1:], None]):
        block = _entry(entry, width, design).after(0 if entry.level else design.mm(2.5))
        blocks.append(block.kept() if following and following.level > entry.level else block)
    return flow(blocks, foot("", design), design, "front")


def _entry(entry: Bookmark, width: float, design: Design) -> Block:
    ink, indent = design.ink, design.mm(5) * entry.level
    colour = ink.text if entry.level else ink.accent
    name = paragraph(entry.title, width - indent - design.mm(22), design.size, colour, bold=not entry.level)
    number = label(str(entry.page + 1), design.size, colour, bold=not entry.level)
    y = number.height * 0.75
    dots = line(
        [(indent + name.width + 2, y), (width - number.width - 2, y)], Style(ink.quiet, 0.3, dash=(0.01, 1.4))
    )
    return Block((name.at(indent, 0), dots, number.at(width - number.width, 0)), width, name.height)


def credits_pages(games: Sequence[Game], lang: str, design: Design) -> list[Page]:
    words, width = Words(lang, "pack"), design.room[0]
    by_credit: dict[str, list[str]] = {}
    for game in games:
        by_credit.setdefault(credit(game, lang), []).append(game.title(lang))
    about = [
        Paragraph((Run(words(f"collection.{key}")),)) for key in ("source", "additions", "texts", "font")
    ]
    head = [words("collection.column-games"), words("collection.column-credit")]
    blocks = [
        heading(words("collection.credits"), "", width, design),
        *prose(about, width, design),
        Block(height=3),
        *table(head, [[", ".join(titles), text] for text, titles in by_credit.items()], (1, 1), design),
    ]
    return flow(blocks, foot("", design), design, "front")
