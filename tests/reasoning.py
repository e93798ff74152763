"""What each sentence of reasons.toml claims, checked by plain search without the code that chose it."""

from itertools import pairwise

from solving import afters, ground, handed_over, holding, last_pieces, mills, most_held, mover, replayed, wins


class Claims:
    """One method for each kind of reason. Its arguments are the facts that fill the sentence."""

    def __init__(self, game, puzzle):
        self.game, self.puzzle = game, puzzle
        self.position = position = game.parse(puzzle["position"])
        self.move = game.parse_move(position, puzzle["solution"][0])
        self.after, self.end = game.play(position, self.move), replayed(game, puzzle)
        self.others = {move: game.play(position, move) for move in game.moves(position) if move != self.move}
        self.me, self.replies = mover(game, position), afters(game, self.after)
        self.partner = game.players[position.turn - 1]

    def _ends_by(self, position, winner, end):
        outcome = self.game.outcome(position)
        if not outcome or outcome.winner != winner:
            return False
        said = end.removesuffix(f"-{self.game.family.name}").replace("-", " ")
        is_stuck = mover(self.game, position) != winner
        return said == "other" or (said == outcome.reason and (said != "no move" or is_stuck))

    def _places(self, position):
        """Where the mover can win at once."""
        moves = self.game.moves(position)
        return {m.path[-1] for m in moves if wins(self.game, self.game.play(position, m), self.me, 0)}

    def _winning(self, position):
        return {
            m for m in self.game.moves(position) if wins(self.game, self.game.play(position, m), self.me, 0)
        }

    def at_once(self, end):
        return self._ends_by(self.after, self.me, end)

    def every_reply(self, end):
        answers = [afters(self.game, reply) for reply in self.replies]
        return answers and all(any(self._ends_by(one, self.me, end) for one in ends) for ends in answers)

    def must_capture(self, end):
        before = holding(self.game, self.after, self.partner)
        return self.every_reply(end) and all(
            holding(self.game, r, self.partner) > before for r in self.replies
        )

    def only_reply(self, end):
        return len(self.replies) == 1 and self.every_reply(end)

    def fork(self, n, many):
        places = self._places(handed_over(self.game, self.after))
        return (
            len(places) == n > 1 and many == (n > 2) and all(places & self._places(r) for r in self.replies)
        )

    def elsewhere(self):
        threats = self._winning(handed_over(self.game, self.after))
        places = {move.path[-1] for move in threats}
        stopping = [reply for reply in self.replies if not threats & self._winning(reply)]
        return threats and stopping and all(self._places(reply) - places for reply in stopping)

    def forcing(self):
        can_stop = not all(map(self._places, self.replies))
        return self._places(handed_over(self.game, self.after)) and can_stop and self.anyhow(2)

    def anyhow(self, n):
        return wins(self.game, self.after, self.me, n + (mover(self.game, self.after) == self.me))

    def count(self, later, end, n, m):
        if end == "most-seeds":
            rows = self.game.format(self.end).split()[0].split("/")
            scores = [sum(map(int, rows[side == "N"].split(","))) for side in (self.me, self.partner)]
        elif end == "most-pieces":
            scores = [-holding(self.game, self.end, side) for side in (self.partner, self.me)]
        else:
            scores = [holding(self.game, self.end, side) for side in (self.me, self.partner)]
        return (
            scores == [n, m] and n > m and later == (self.puzzle["depth"] > 1) and self.game.outcome(self.end)
        )

    def defend(self, end):
        threats = afters(self.game, handed_over(self.game, self.position))
        lose = all(wins(self.game, other, self.partner, 1) for other in self.others.values())
        return lose and any(self._ends_by(threat, self.partner, end) for threat in threats)

    def _gains(self, base=None):
        """Of the answer, and of the best other first move."""
        base = holding(self.game, self.position, self.me) if base is None else base
        best, *rest = (most_held(self.game, one, self.me, {}) for one in (self.after, *self.others.values()))
        return best - base, max(rest) - base

    def taken(self, n, m, others, again):
        return (n, m) == self._gains() and n > m and others == (m > 0)

    def turned(self, **facts):
        pieces = [sum(holding(self.game, p, s) for s in "WB") for p in (self.position, self.after)]
        return self.taken(**facts) and pieces[1] <= pieces[0]  # none has left the board

    def stored(self, **facts):
        return self.taken(**facts) and facts["again"] == (mover(self.game, self.after) == self.me)

    def longest(self, n, m):
        return (n, m) == self._gains(0) and n > m

    def loops(self, n):
        """Only a loop joins two points that are no neighbours in a row or a column."""
        points = [self.game.board.sites[site].coord for site in self.move.path]
        steps = (abs(ax - bx) + abs(ay - by) for (ax, ay), (bx, by) in pairwise(points))
        return self._gains() == (1, 0) and sum(step > 1 for step in steps) == n

    def farthest(self, jumps, n, m, columns):
        best, *rest = (ground(self.game, self.position, move) for move in (self.move, *self.others))
        is_star = self.game.board.shape == "star"
        return (
            (n, m, jumps) == (best, max(0, *rest), len(self.move.path) - 1) and n > m and columns != is_star
        )

    def third_side(self):
        def gives(position):
            return any(holding(self.game, one, self.partner) > had for one in afters(self.game, position))

        had = holding(self.game, self.position, self.partner)
        return all(map(gives, self.others.values())) and not gives(self.after)

    def chain(self, n):
        steps = (replayed(self.game, self.puzzle, k + 1) for k in range(len(self.puzzle["solution"])))
        return all(mover(self.game, step) == self.me for step in steps) and self._gains()[0] == n

    def left_over(self, n):
        def fewest(position):
            return min(map(fewest, afters(self.game, position)), default=position.pieces[0].bit_count())

        return min(map(fewest, self.others.values())) == n > 1

    def off_the_star(self):
        ends = {site for other in self.others.values() for site in last_pieces(self.game, other)}
        return ends and self.puzzle["target"] not in ends

    def mill(self):
        return {move.path for move in self.game.moves(self.position) if move.taken} == {self.move.path}

    def mill_stopped(self):
        return all(mills(self.game, other) for other in self.others.values())

    def mill_next(self):
        return self.replies and all(mills(self.game, reply) for reply in self.replies)

    def mill_fork(self, n):
        return len(mills(self.game, handed_over(self.game, self.after))) == n > 1 and self.mill_next()

    def _rows(self, position):
        rows = (sum(position.pieces[2] >> site & 1 for site in row) for row in self.game.board.rows)
        return sorted(filter(None, rows))

    def _can_leave(self, is_wanted):
        """After any reply, and so that the game is still won."""
        answers = [afters(self.game, reply) for reply in self.replies]
        return all(
            any(is_wanted(self._rows(one)) and wins(self.game, one, self.me, 99) for one in ends)
            for ends in answers
        )

    def last_stick(self):
        return not self._rows(self.after) and wins(self.game, self.after, self.me, 0)

    def singles(self, n, yours):
        position = self.after
        for _ in range(n - 1):
            position = afters(self.game, position)[0]
        return self._rows(self.after) == [1] * n and (mover(self.game, position) == self.me) == yours

    def leave(self, n, m, more):
        return self._rows(self.after) == [n] and more == (m > 0) and self._can_leave(lambda r: sum(r) == m)

    def pair(self, yours):
        first, second = self._rows(self.after)
        return first == second and self._can_leave(lambda r: r in ([] if yours else [1], r[:1] * 2 or None))

    def to_a_pair(self, rows):
        return self.rows(rows) and self._can_leave(lambda r: r == r[:1] * 2 or set(r) == {1})

    def rows(self, rows):
        return self._rows(self.after) == list(rows) and self._can_leave(lambda _: True)


def confirm_reason(game, puzzle):
    facts = {name: fact for name, fact in puzzle["why"].items() if name not in ("kind", "text")}
    assert getattr(Claims(game, puzzle), puzzle["why"]["kind"].replace("-", "_"))(**facts), puzzle
