"""Puzzle answers, worked out again by plain search that knows only the public interface."""


def mover(game, position):
    return game.players[position.turn]


def wins(game, position, me, turns):
    """Within so many own turns. A turn lasts as long as the same side is to move."""
    if outcome := game.outcome(position):
        return outcome.winner == me
    if turns == 0:
        return False
    results = (game.play(position, move) for move in game.moves(position))
    if mover(game, position) != me:
        return all(wins(game, after, me, turns) for after in results)
    return any(wins_after(game, after, me, turns) for after in results)


def wins_after(game, after, me, turns):
    return wins(game, after, me, turns - (mover(game, after) != me or len(game.players) == 1))


def holding(game, position, me):
    """What a capture adds to: the store, the boxes, the snake, or the lack of enemies."""
    rows = game.format(position).split()[0]
    if game.family.name == "snake":
        own = {n for n, cell in enumerate(rows.replace("/", "")) if cell == me}
        return max((snake_from(game, site, own - {site}) for site in own), default=0)
    if me in "SN":
        return int(rows.split("/")[me == "N"].split(",")[-1])
    return rows.count(me) if game.board.is_dotted else -rows.upper().count("WB"[me == "W"])


def snake_from(game, site, others):
    near = (other for other in others if game.board.neighbours[site] >> other & 1)
    return 1 + max((snake_from(game, other, others - {other}) for other in near), default=0)


def most_held(game, after, me, known):
    """At the end of the turn."""
    if after not in known:
        goes_on = game.moves(after) if mover(game, after) == me else []
        ends = (most_held(game, game.play(after, move), me, known) for move in goes_on)
        known[after] = max(ends, default=holding(game, after, me))
    return known[after]


def ground(game, position, move):
    """Rows on a star, and rows plus columns on squares, in the direction away from the own camp."""
    (ax, ay), (bx, by) = (
        game.board.sites[game.board.index[name]].coord for name in game.notation(move).split("-")
    )
    camp = [
        site.coord for n, site in enumerate(game.board.sites) if game.start.pieces[position.turn] >> n & 1
    ]
    down = 1 if min(y for _, y in camp) == game.board.sites[0].coord[1] else -1
    right = 0 if game.board.shape == "star" else 1 if min(x for x, _ in camp) == 0 else -1
    return (by - ay) * down + (bx - ax) * right


def last_pieces(game, position):
    rows = game.format(position).split()[0].replace("/", "")
    if rows.count("W") == 1:
        return {game.board.sites[rows.index("W")].name}
    return {site for move in game.moves(position) for site in last_pieces(game, game.play(position, move))}


def handed_over(game, position):
    rows, side, *hands = game.format(position).split()
    return game.parse(" ".join([rows, game.players[game.players.index(side) - 1], *hands]))


def afters(game, position):
    return [game.play(position, move) for move in game.moves(position)]


def mills(game, position):
    """Where the mover can close one."""
    names = map(game.notation, game.moves(position))
    return {name.split("x")[0].split("-")[-1] for name in names if "x" in name}


def is_right_in_mill(game, position, name, after, task, depth):
    if task == "safe":
        return mills(game, handed_over(game, position)) and not mills(game, after)
    if depth == 1:
        return "x" in name
    return not mills(game, position) and all(mills(game, reply) for reply in afters(game, after))


def right_moves(game, text, task, depth=1, target=None):
    position, me = game.parse(text), text.split()[1]
    moves = {game.notation(move): move for move in game.moves(position)}
    results = {name: game.play(position, move) for name, move in moves.items()}
    other = game.players[game.players.index(me) - 1]
    if game.family.name == "morris" and task in ("capture", "safe"):  # whichever piece is taken
        right = (name for name in moves if is_right_in_mill(game, position, name, results[name], task, depth))
        return list({name.split("x")[0] for name in right})
    if task == "win":
        sooner = wins(game, position, me, depth - 1)
        return [name for name, after in results.items() if not sooner and wins_after(game, after, me, depth)]
    if task == "defend":
        threatened = wins(game, handed_over(game, position), other, 1)
        return [name for name, after in results.items() if threatened and not wins(game, after, other, 1)]
    if task == "finish":
        return [name for name, after in results.items() if target in last_pieces(game, after)]
    if task == "safe" and game.board.is_dotted:
        return [
            name
            for name, after in results.items()
            if all(mover(game, game.play(after, move)) == me for move in game.moves(after))
        ]
    if task == "safe":
        return [name for name, after in results.items() if wins(game, after, me, len(game.board.sites))]
    known = {}
    scores = {
        name: ground(game, position, moves[name]) if task == "jump" else most_held(game, after, me, known)
        for name, after in results.items()
    }
    return [name for name in moves if scores[name] == max(scores.values())]


def replayed(game, puzzle, moves=None):
    position = game.parse(puzzle["position"])
    for name in puzzle["solution"][:moves]:
        position = game.play(position, game.parse_move(position, name))
    return position


def confirm_way(game, puzzle):
    """A real game, with its rules against endless play, gets there from the start."""
    match = game.match()
    for name in puzzle["way"]:
        assert match.moves
        match.play(game.parse_move(match.position, name))
    assert match.moves and game.format(match.position) == puzzle["position"]


def confirm(game, puzzle):
    text, task, me = puzzle["position"], puzzle["task"], puzzle["position"].split()[1]
    assert len(game.moves(game.parse(text))) >= 2
    is_mill, first = game.family.name == "morris" and task == "capture", puzzle["solution"][0]
    right = right_moves(game, text, task, puzzle["depth"], puzzle["target"])
    assert right == [first.split("x")[0] if is_mill else first]
    end = replayed(game, puzzle)
    if task in ("win", "finish"):
        assert game.outcome(end).winner == me
    if task == "finish":
        assert last_pieces(game, end) == {puzzle["target"]}
    if task == "capture" and not is_mill:
        assert holding(game, end, me) == most_held(game, game.parse(text), me, {})
