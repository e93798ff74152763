"""Where a collection's games come from. A paragraph is given only if it holds for one of them."""

from collections.abc import Iterator, Sequence

from boardpress.games.game import Game
from boardpress.messages import entry, speaker
from boardpress.text.words import credit
from boardpress.verify.proofs import proofs_of

Paragraph = tuple[str, str]  # the titles that it is about, if any, and its words


def credits_of(games: Sequence[Game], lang: str) -> list[tuple[str, list[Paragraph]]]:
    """The paragraphs under their headings."""
    words = speaker(lang, "pack.credits")
    holds = {
        "additions": any(proof.claim.added for game in games for proof in proofs_of(game).notes),
        "reconstructed": any(game.entry.reconstructed for game in games),
        "texts": True,
        "font": True,
    }
    own = [(game.title(lang), credit(game, lang)) for game in games if game.entry.own]
    return [
        *_by_source([game for game in games if not game.entry.own], lang),
        *([(words("own-title"), [("", words("own")), *own])] if own else []),
        (
            words("about"),
            [*(("", words(key)) for key in holds if holds[key]), ("", speaker(lang)("small-parts"))],
        ),
    ]


def _by_source(games: Sequence[Game], lang: str) -> Iterator[tuple[str, list[Paragraph]]]:
    """Games with the same credit share a paragraph. The source is their heading, and is not repeated."""
    for source in sorted({game.entry.source for game in games if game.entry.source}):
        heading, about = speaker(lang)(f"sources.{source}"), entry(lang, f"pack.credits.sources.{source}")
        titles: dict[str, list[str]] = {}
        for game in (game for game in games if game.entry.source == source):
            note = " · ".join(part for part in credit(game, lang).split(" · ") if part != heading)
            titles.setdefault(note, []).append(game.title(lang))
        yield (
            heading,
            [*([("", about)] if about else []), *((" · ".join(titles[n]), n) for n in sorted(titles))],
        )
