"""Renews the catalogue's investigations. They have no fingerprint, so all count as stale."""

import json

from boardpress.games.game import Game
from boardpress.games.loader import catalogue_ids
from boardpress.plans.investigation import STORED, Investigation, searched, written
from tools.renewing import chosen_games, renew


def worked_out(game: Game) -> object:
    if not (inquiry := written(game)):
        return searched(game) if len(game.players) == 2 else None
    investigation = Investigation(game, inquiry, game.id, {})
    for case in investigation.cases():
        investigation.solved(case)
    return {"answers": investigation.answers}


def record(game: Game) -> str:
    stored = json.loads(STORED.read_bytes()) | {game.id: worked_out(game)}
    lines = (
        f'"{id}": {json.dumps(stored[id], separators=(",", ":"))}' for id in catalogue_ids() if id in stored
    )
    STORED.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
    return "worked out" if stored[game.id] else "has none"


if __name__ == "__main__":
    renew(chosen_games(None, lambda game: False), record)
