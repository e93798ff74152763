"""The pages of `investigate --machine`."""

from functools import partial

from boardpress import commands
from boardpress.documents.pairs import PairLesson, PairPages
from boardpress.figures.investigation import case_art
from boardpress.games.game import Game
from boardpress.games.loader import from_catalogue
from boardpress.layout.blocks import Drawing
from boardpress.messages import Message
from boardpress.play.machine import GAMES, ROUND, Machine
from boardpress.text.game_file import file_text

STEPS = {"explain": 6, "play": 5, "teach": 24, "share": 10}
USUAL_GAME = "hexapawn"  # Gardner's own
OLDER = 9  # from this age on, the children are asked why it works


def machine_pages(request: commands.Investigate, game: Game) -> PairPages:
    machine = Machine.of(game, from_catalogue(USUAL_GAME))
    lesson = PairLesson(request, game, Message("machine.title").text(request.lang), STEPS)
    art, losses = case_art(lesson.played(game)), machine.usual_losses()

    def picture(number: int, only_good: bool = False) -> Drawing:
        position, moves, _ = machine.cards[number]
        labels = {
            move: str(arrow + 1)
            for arrow, move in enumerate(moves)
            if not (only_good and (number, arrow) in machine.bad_arrows)
        }
        return art.choices(position, labels)

    lay_out = partial(lesson.lay_out, machine=machine, picture=picture, span_of_games=ROUND)
    plan = partial(lay_out, "machine_plan.xml", losses=losses, simulated=GAMES)
    sheet = lay_out("machine.xml", asks_why=(request.age or 0) >= OLDER)
    cards = [
        {"position": game.format(card.position), "moves": list(map(game.notation, card.moves))}
        for card in machine.cards
    ]
    facts = {
        "game_file": file_text(game),
        "side": game.players[machine.side],
        "cards": cards,
        "losses": losses._asdict(),
    }
    return PairPages(lesson, plan, sheet, (), facts)
