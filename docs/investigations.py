"""Rewrites the stored investigations of the catalogue: all of them, or those of the games that are named."""

import json
import sys

from boardpress.games.loader import catalogue_ids, from_catalogue
from boardpress.plans.investigation import STORED, Investigation, searched, written


def worked_out(id: str) -> dict[str, object] | None:
    game = from_catalogue(id)
    if not (inquiry := written(game)):
        return searched(game) if len(game.players) == 2 else None
    investigation = Investigation(game, inquiry, id, {})
    for case in investigation.cases():
        investigation.solved(case)
    return {"answers": investigation.answers}


if __name__ == "__main__":
    stored = json.loads(STORED.read_bytes())
    for id in sys.argv[1:] or catalogue_ids():
        stored[id] = worked_out(id)
        print(id, "ok" if stored[id] else "has none", flush=True)
    lines = (
        f'"{id}": {json.dumps(stored[id], separators=(",", ":"))}' for id in catalogue_ids() if id in stored
    )
    STORED.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
