"""Seeded game files that vary all that a file can: size, holes, pieces, hands, players, goals and options."""

import json
from random import Random

from boardpress.games.diagram import write_diagram
from boardpress.games.loader import catalogue
from boardpress.geometry.board import bits
from boardpress.geometry.shapes import SHAPES

OTHER_SHAPES = ["pepita", "alquerque", "hex", "hex-rhombus", "hex-triangle", "star"]
SIX = [
    "a5-e5",
    "b4-d4",
    "b2-d2",
    "a1-e1",
    "a1-a5",
    "b2-b4",
    "d2-d4",
    "e1-e5",
    "a3-b3",
    "d3-e3",
    "c1-c2",
    "c4-c5",
]


def variant(family, seed):
    rng = Random(f"{family}/{seed}")
    base = rng.choice(
        [game for game in catalogue() if game.family.name == family and len(game.board.sites) < 130]
    )
    rules, keys = base.rules, {"base": base.id}
    board, cells = base.board, rules.cells(base.start)
    if rng.random() < 0.7:
        board, cells = _other_start(base, rng, keys)
    keys["start"] = write_diagram(board, cells)
    players = rules.seats(cells)
    keys["first"] = rng.choice(players)
    if board.has_pits:
        keys["pieces"] = [sum(int(cells[site]) for site in row) for row in board.rows]
    else:
        keys["pieces"] = [sum(cell.upper() == player for cell in cells) for player in players]
    for name, choice in rules.choices.items():
        if not choice.form and rng.random() < 0.4:  # `invention` mixes the parts
            keys[f"rules.{name}"] = rng.choice(choice.values[:7])
    if base.board.is_tallied:
        keys["rules.most"] = rng.choice(["none", "none", 1, 2, 3, 5])
    if "own_pieces" in rules.choices and rng.random() < 0.9:  # enough to fill the board
        neutral = keys.get("rules.neutral_pieces", rules.options["neutral_pieces"])
        keys["rules.own_pieces"] = max((len(cells) + 1) // 2 - neutral + rng.randrange(2), 1)
    _special_sites(base, board, cells, keys, rng)
    return _as_file(keys)


def _other_start(base, rng, keys):
    shape, rules = SHAPES[base.board.shape], base.rules
    if "lines" in rules.boards and rng.random() < 0.2:
        board, keys["lines"] = _on_lines(rng)
        keys["board"] = "lines"
        return board, _scattered(base, board, rng)
    if shape.lists_lines:
        three = ["a1-c1", "a2-c2", "a3-c3", "a1-a3", "b1-b3", "c1-c3"]
        keys["lines"], rows = rng.choice([(SIX, ".#.#.#...#..#..#...#.#.#."), (three, "." * 9)])
        side = round(len(rows) ** 0.5)
        return shape.of(side, side), [rng.choice("........WB") if cell == "." else cell for cell in rows]
    if base.board.is_tallied:
        board = shape.tallied([rng.choice([1, 2, 3, 4, 9]) for _ in range(rng.randint(1, 6))])
        return board, ["N"] * len(board.sites)
    if base.board.is_dotted:
        board = shape.of(rng.randint(1, 6), rng.randint(1, 6))
        drawn = rng.choice([0, 0, 0.2])
        return board, ["N" if sum(site.coord) % 2 and rng.random() < drawn else "." for site in board.sites]
    most = 3 if base.board.tips else 4 if shape.rows.name == "hex" else 8
    sizes = [size for size in shape.sizes if 2 - base.board.has_pits <= size <= most]
    board = shape.of(rng.choice(sizes), rng.choice(sizes))
    if board.has_pits:
        even = rng.choice([0, 1, 2, 3, 6])
        return board, [
            str(0 if board.stores >> n & 1 else even or rng.randrange(5)) for n in range(len(board.sites))
        ]
    return board, _scattered(base, board, rng)


def _scattered(base, board, rng):
    """A few holes and pieces. One side may have a piece less."""
    rules = base.rules
    cells, free = ["."] * len(board.sites), list(bits(board.dark or board.everywhere))
    rng.shuffle(free)
    for _ in range(rng.choice([0, 0, 1, 4]) if rules.allows_holes and len(free) > 8 else 0):
        cells[free.pop()] = "#"
    symbols = rules.alphabet(board)
    sides = symbols[: rng.choice([2, 2, 3, 4])] if len(symbols) == 6 else symbols[:2]
    count = rng.choice([1, 2, 3, len(free) // 4]) if any(base.promised) or rng.random() < 0.15 else 0
    if len(sides) == 1:
        count = len(free) - rng.choice([1, 1, 3])
    if board.dark and rng.random() < 0.2:
        sides = symbols[2:]
    if rules.first_rank_on_top:  # discs must lie together to be trapped
        free.sort(key=lambda n: -abs(complex(*board.sites[n].point) - complex(*board.bounds.centre)))
    for symbol in (sides * count)[count > 1 and rng.random() < 0.3 : len(free) - 1]:
        cells[free.pop()] = symbol
    return cells


def _on_lines(rng):
    """A grid of lines, of which some are missing and some drawn in two halves."""
    side = rng.choice([3, 3, 4, 5])

    def line(*ends):
        return "-".join(f"{'abcde'[x]}{y + 1}" for x, y in ends)

    last, lines = side - 1, []
    whole = [((0, n), (last, n)) for n in range(side)]
    whole += [((n, 0), (n, last)) for n in range(side) if n in (0, last) or rng.random() < 0.7]
    whole += rng.sample([((0, 0), (last, last)), ((0, last), (last, 0))], rng.randrange(3))
    for start, end in whole:
        joint = tuple(a + (b - a) // last for a, b in zip(start, end))
        lines += [line(start, joint), line(joint, end)] if rng.random() < 0.2 else [line(start, end)]
    return SHAPES["lines"].of(side, side), lines


def invention(seed):
    """A composed game: any parts on any board, for sides that may differ in their rules and numbers."""
    rng = Random(f"invention/{seed}")
    name = rng.choice(["square"] * 5 + ["lines"] * 3 + OTHER_SHAPES)
    keys = {"family": "composed", "board": name}
    if name == "lines":
        board, keys["lines"] = _on_lines(rng)
    else:
        size = rng.choice([3, 4, 4, 5, 5, 6]), rng.randint(3, 5)
        board = SHAPES[name].of(*{"star": (2, 2), "hex": (3, 3)}.get(name, size))
    style = rng.choice(["placing", "moving", "moving", "moving", "both", "race", "army"])
    if style == "army" and name == "square":
        board = SHAPES[name].of(*[rng.choice([9, 17, 19])] * 2)
    row = max(len(board.rows[0]), 2)
    counts = {"placing": [0, 0], "race": [row, row], "army": [len(board.sites) // 9 + 1] * 2}.get(style)
    counts = counts or rng.choice([[2, 2], [3, 3], [2, 1], [3, 1], [3, 4], [1, 3]])
    gaps = "." if name == "lines" or style == "army" else rng.choice([".", ".......#"])
    middle = [rng.choice(gaps) for _ in board.sites[sum(counts) :]]
    cells = ["B"] * counts[1] + middle + ["W"] * counts[0]
    keys |= {"pieces": counts, "start": write_diagram(board, cells)}
    names = [site.name for site in board.sites]
    for table in rng.choice([["rules"], ["rules"], ["rules.light", "rules.dark"]]):
        parts = _moving_parts(style, board, rng)
        free = [name for name, cell in zip(names, cells) if cell == "."]
        parts |= _winning_parts(style, parts, counts, free, rng)
        keys |= {f"{table}.{part}": value for part, value in parts.items()}
    if style == "race":
        keys |= {"rules.light.win_home": names[:row], "rules.dark.win_home": names[-row:]}
    return _as_file(keys)


def _moving_parts(style, board, rng):
    ways = ["all", "all", "all", "forward", "not-back"]
    ways += [] if board.staggered else ["straight", "straight", "diagonal", "straight-forward", "row"]
    if style == "army":
        return dict.fromkeys(["step", "take"], rng.choice(["all", ways[-4]]))
    others = ["step", "hop"] if style == "race" else ["step", "step", "slide", "hop", "take", "jump"]
    parts = {part: rng.choice(ways) for part in ["step", *rng.sample(others, 2)][rng.random() < 0.2 :][:2]}
    if {"hop", "jump"} & set(parts) and rng.random() < 0.5:
        parts["chains"] = rng.choice(["never", "may", "must"])
    if {"take", "jump"} & set(parts):
        parts["must_capture"] = rng.random() < 0.4
    placing = {"place": rng.choice(["anywhere", "drop"] if board.shape == "square" else ["anywhere"])}
    placing["hand"] = rng.choice(["none", "none", 4] if style == "placing" else ["none", 1, 2])
    return {"placing": placing, "both": parts | placing}.get(style, parts)


def _winning_parts(style, parts, counts, free, rng):
    wins = {"win_line": 3 if style == "placing" else max(*counts, 3)}
    if style != "placing":
        wins |= rng.choice([{"win_reach": "far-row"}, {"win_reach": free[-1:]}, {"win_home": free[:4]}])
    if {"take", "jump"} & set(parts):
        wins["win_leaving"] = rng.randrange(min(counts))
    chosen = dict(rng.sample(sorted(wins.items()), min(rng.choice([0, 1, 1, 1, 2]), len(wins))))
    chosen = {"army": {"win_leaving": 0}, "race": {}}.get(style, chosen)
    return chosen | rng.choice([{}, {}, {}, {"stuck": "loses"}, {"stuck": "wins"}, {"stuck": "draw"}])


def _as_file(keys):
    return "\n".join(f"{key} = {json.dumps(value)}" for key, value in keys.items())


def _special_sites(base, board, cells, keys, rng):
    empty = [board.sites[n].name for n in bits(board.dark or board.everywhere) if cells[n] == "."]
    rng.shuffle(empty)
    houses = rng.random() < 0.4
    for name in base.rules.special_sites:
        goal = name[-1].isdigit()
        wanted = houses if "house" in name else rng.random() < 0.4 and (not goal or name[-1] in cells)
        size = cells.count(name[-1]) + rng.randrange(3) if goal else 1
        keys[f"sites.{name}"], empty = (empty[:size], empty[size:]) if wanted else ([], empty)
