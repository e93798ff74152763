"""The learning machine, played by its printed rules."""

import re
from random import Random
from xml.etree import ElementTree

import pytest

import boardpress
from boardpress import InputError
from boardpress.games.loader import load_text
from reading import pages, text

GAMES = {
    "hexapawn": 'base = "hexapawn"',
    "take-away": 'base = "take-away"',
    "many arrows": 'base = "nim"\nstart = "3,5"\n[rules]\nlast = "wins"',
    "circling": 'base = "pong-hau-ki"',
}


class Paper:
    """Knows only the cards, and what the pupils' page says."""

    def __init__(self, game, made):
        self.game, self.side = game, game.players.index(made.facts["side"])
        self.words = " ".join(
            " ".join(
                text(page) for page in pages(made) if "Watch" in text(page) or "Roll" in text(page)
            ).split()
        )
        self.cards = {card["position"]: dict(enumerate(card["moves"], 1)) for card in made.facts["cards"]}

    def seen(self, position):
        """The card's name, and how to see a position as that card does."""
        views = [lambda name: name, *[mirrored] * ("mirror" in self.words)]
        return next(
            (view(self.game.format(position)), view)
            for view in views
            if view(self.game.format(position)) in self.cards
        )

    def moves(self, position):
        """By their numbers, the positions to which the open arrows lead."""
        game, (name, view) = self.game, self.seen(position)
        card = game.parse(name)
        following = {
            n: game.format(game.play(card, game.parse_move(card, move)))
            for n, move in self.cards[name].items()
        }
        return name, {number: game.parse(view(after)) for number, after in following.items()}

    def roll(self, numbers, rng):
        if "round and round" in self.words:
            return numbers[rng.randrange(6) % len(numbers)]
        return next(roll for roll in iter(lambda: rng.randint(1, 6), 0) if roll in numbers)

    def loses_a_game(self, rng):
        game, position, used = self.game, self.game.start, None
        for _ in range(40):
            if end := game.outcome(position):
                if end.winner != game.players[1 - self.side]:
                    return False
                break
            if position.turn != self.side:
                position = game.play(position, rng.choice(game.moves(position)))
                continue
            name, following = self.moves(position)
            if not following:
                break
            used = name, self.roll(list(following), rng)
            position = following[used[1]]
        else:
            return False
        del self.cards[used[0]][used[1]]
        return True

    def can_lose(self):
        game, waiting = self.game, [self.game.start]
        for position in waiting:
            if end := game.outcome(position):
                if end.winner == game.players[1 - self.side]:
                    return True
                continue
            following = [game.play(position, move) for move in game.moves(position)]
            if position.turn == self.side and not (following := self.moves(position)[1].values()):
                return True
            waiting += [after for after in following if after not in waiting]
        return False


def mirrored(name):
    cells, side = name.split()
    return "/".join(row[::-1] for row in cells.split("/")) + " " + side


@pytest.mark.parametrize("name", GAMES)
def test_by_the_printed_rules_it_ends_up_unbeatable(name):
    game = load_text(GAMES[name])
    made = boardpress.make_investigation(game, machine=True, lang="en")
    for seed in range(3):
        paper, rng, losses = Paper(game, made), Random(seed), 0
        assert paper.can_lose()
        for _ in range(20_000):
            losses += (is_lost := paper.loses_a_game(rng))
            if is_lost and not paper.can_lose():
                break
        assert not paper.can_lose() and losses <= made.facts["losses"]["most"]


def test_hexapawn_has_nineteen_cards_whose_arrows_are_printed():
    made = boardpress.make_investigation("hexapawn", machine=True, lang="en")
    cards = [one for one in ElementTree.fromstring(made.svg(1)).iter() if one.get("class") == "machine-card"]
    assert (made.facts["side"], len(cards)) == ("B", 19)
    assert load_text(made.facts["game_file"]).twin == "hexapawn"
    for drawn, card in zip(cards, made.facts["cards"], strict=True):
        numbers = [one for one in drawn.itertext() if re.fullmatch(r"\d", one)]
        arrows = [one for one in drawn.iter() if one.get("class") == "arrow"]
        assert numbers == [str(n + 1) for n in range(len(arrows))] and len(arrows) == len(card["moves"])
    losses = made.facts["losses"]
    assert losses["second"] <= losses["first"] < losses["in_all"] <= losses["most"]


@pytest.mark.parametrize(
    ("own", "cause"),
    [
        ('base = "reversi"', "too many positions"),
        ('base = "peg-solitaire"', "for two"),
        ('base = "nim"', "would need"),
        ('base = "take-away"\nstart = "4"\n[rules]\nmost = 1', "never lose"),
    ],
)
def test_a_refusal_gives_its_cause_and_a_game_that_works(own, cause):
    with pytest.raises(InputError, match=f"{cause}.*hexapawn"):
        boardpress.make_investigation(load_text(own), machine=True)
