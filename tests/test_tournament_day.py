"""Whole days, run from the printed pages with children of known strength, of whom some come late or leave."""

import re
from collections import Counter
from itertools import groupby
from random import Random

import pytest

from boardpress import make_tournament
from reading import pages, text

DAYS = 200
TAG = r"(?:No\. \d+|[A-Z]+\d+)"
ON_THE_WALL = re.compile(
    rf"(?:Group|Play-off) (?P<name>[A-Z]+)\b|(?:Final: places|Places?) (?P<place>\d+)(?=–| Round)"
    r"|(?P<all>All players)"
    rf"|Round \d+(?P<fun>: rematch)?(?: for fun)?(?: Break: (?P<bye>{TAG}))?|\d+ (?P<a>{TAG}) – (?P<b>{TAG})"
)
# What the simulation does, in the first page's words.
GROUP_RULES = ("cross out their row and column", "took from each other", "if that child has not won by then")
LADDER_RULES = (
    "The winner moves up a table and the loser down",
    "Two who wait open the next table",
    "whoever has waited longest swaps with the last table's loser",
    "someone who waits takes the seat. If nobody waits, a child from the last table does",
    "the two with the most points swap seats with those at table 1",
    "The final gives places 1 and 2",
)


class Day:
    """The strongest child beats the second three times in four, and a middling one nearly always."""

    def __init__(self, children, seed):
        self.chance = Random(seed)
        self.by_strength = self.lots(children)
        self.strength = {child: (rank + 1) ** -1.6 for rank, child in enumerate(self.by_strength)}

    def lots(self, children):
        return self.chance.sample(list(children), len(children))

    def game(self, a, b):
        """Their points. One game in ten is a draw."""
        if self.chance.random() < 0.1:
            return {a: 1, b: 1}
        won = self.chance.random() < self.strength[a] / (self.strength[a] + self.strength[b])
        return {a: 2 * won, b: 2 * (not won)}

    def decider(self, tied):
        starts, other = self.lots(tied)[:2]
        return starts if self.game(starts, other)[starts] == 2 else other


def printed(**wish):
    made = make_tournament("four-in-a-row", lang="en", **wish)
    found = pages(made)
    parts = {name: found[a - 1 : b] for name, (a, b) in made.facts["parts"].items()}
    own = {name: text(*parts.get(name, ())) for name in ("start", "groups", "final")}
    return text(found[0]), own | {"notices": " ".join(made.notices())}


def groups_on(wall):
    """By each group's letter, or by the best place that it plays for: its tags and its counted meetings."""
    groups, counts = {}, True
    for found in ON_THE_WALL.finditer(wall):
        if found["name"] or found["place"] or found["all"]:
            tags, meetings = groups.setdefault(found["name"] or int(found["place"] or 1), ({}, []))
        elif found["a"]:
            tags |= dict.fromkeys(pair := (found["a"], found["b"]))
            meetings += [pair] * counts
        else:
            counts = not found["fun"]
            tags |= dict.fromkeys(filter(None, [found["bye"]]))
    return groups


def standing(day, children, meetings, gone):
    """Lists of children who are equal, from the best down."""
    results = [day.game(a, b) for a, b in meetings if a not in gone and b not in gone]
    points = sum(map(Counter, results), Counter())
    among = sum((Counter(one) for one in results if len({points[child] for child in one}) == 1), Counter())
    keys = {child: (child in gone, -points[child], -among[child]) for child in children}
    return [list(equal) for _, equal in groupby(sorted(day.lots(children), key=keys.get), keys.get)]


def run_groups(day, groups, leavers):
    who, places = {child: child for child in day.by_strength}, {}
    for title, (tags, meetings) in groups.items():
        gone = {child for child, since in leavers.items() if since <= list(groups).index(title)}
        met = [(who[a], who[b]) for a, b in meetings]
        ranked = standing(day, [who.pop(tag) for tag in tags], met, gone)
        if title == 1 and len(ranked[0]) > 1:
            champion = day.decider(ranked[0])
            ranked[:1] = [champion], [child for child in ranked[0] if child != champion]
        order = [child for equal in ranked for child in equal]
        if isinstance(title, str):
            who |= {f"{title}{n}": child for n, child in enumerate(order, 1)}
        else:
            places |= {child: title + order.index(equal[0]) for equal in ranked for child in equal}
    assert not who, "somebody has nowhere to go"
    return places


class Ladder:
    def __init__(self, day, start, boards):
        seats = sorted((int(table), child) for child, table in start if table != "Break")
        self.tables = [[child for _, child in pair] for _, pair in groupby(seats, lambda seat: seat[0])]
        self.waiting = [child for child, table in start if table == "Break"]
        self.day, self.boards, self.points = day, boards, Counter(dict.fromkeys(day.by_strength, 0))

    def leave(self, child):
        if child in self.waiting:
            return self.waiting.remove(child)
        (table,) = (table for table in self.tables if child in table)
        table.remove(child)
        if not self.waiting:
            self.waiting = self.tables.pop()
            if table is self.waiting:
                return None
        return table.append(self.waiting.pop(0))

    def open_tables(self):
        while len(self.waiting) > 1 and len(self.tables) < self.boards:
            self.tables.append([self.waiting.pop(0), self.waiting.pop(0)])

    def play(self):
        """Each table's points, from the top."""
        results = [self.day.game(*table) for table in self.tables]
        for result in results:
            self.points.update(result)
        down, up = zip(*(sorted(self.day.lots(result), key=result.get) for result in results))
        self.waiting.append(down[-1])
        self.tables = [list(pair) for pair in zip([up[0], *down], [*up[1:], self.waiting.pop(0)])]
        return results

    def seat_the_finalists(self):
        seats = [child for table in self.tables for child in self.day.lots(table)] + self.waiting
        for n, child in enumerate(sorted(seats, key=lambda child: -self.points[child])[:2]):
            seats[seats.index(child)], seats[n] = seats[n], child
        playing = 2 * len(self.tables)
        self.tables, self.waiting = [seats[n : n + 2] for n in range(0, playing, 2)], seats[playing:]


def run_ladder(day, start, boards, rounds, late, leavers):
    ladder, present = Ladder(day, start, boards), {child for child, _ in start}
    for number in range(1, rounds + 1):
        ladder.waiting += (come := [child for child in late if late[child] == number])
        for child in (go := [child for child in leavers if leavers[child] == number]):
            ladder.leave(child)
        ladder.open_tables()
        if number == rounds:
            ladder.seat_the_finalists()
        present = present - {*go} | {*come}
        assert sorted(sum(ladder.tables, ladder.waiting)) == sorted(present) and len(ladder.waiting) < 2
        final, *_ = ladder.play()
    champion = max(final, key=final.get) if 2 in final.values() else day.decider(final)
    others = [points for child, points in ladder.points.items() if child not in final]
    places = {child: 3 + sum(more > points for more in others) for child, points in ladder.points.items()}
    return places | {child: 1 if child == champion else 2 for child in final}


def assert_ranking(places, children):
    assert sorted(places) == sorted(children) and list(places.values()).count(1) == 1
    assert all(place == 1 + sum(other < place for other in places.values()) for place in places.values())


@pytest.mark.parametrize(("count", "minutes"), [(6, None), (13, None), (25, None), (28, 110), (60, None)])
def test_groups_end_in_a_ranking_and_the_strongest_usually_wins(count, minutes):
    first, own = printed(pupils=count, minutes=minutes, format="groups")
    assert all(rule in first for rule in GROUP_RULES)
    groups, wins = groups_on(f"{own['groups']} {own['final']}"), 0
    for seed in range(DAYS):
        day = Day(children := [f"No. {n + 1}" for n in range(count)], seed)
        # Who comes late is crossed out just as who leaves, from one of the groups on.
        leavers = {child: day.chance.randrange(len(groups)) for child in day.lots(day.by_strength[1:])[:3]}
        assert_ranking(places := run_groups(day, groups, leavers), children)
        wins += places[day.by_strength[0]] == 1
    print(f"groups, {count} children: the strongest wins {wins / DAYS:.0%}")
    assert wins > DAYS / 2


@pytest.mark.parametrize(("count", "minutes"), [(6, 70), (13, 90), (28, 90), (28, 105), (60, 120), (60, 200)])
def test_a_ladder_ends_in_a_ranking_and_the_strongest_usually_wins(count, minutes):
    first, own = printed(pupils=count, minutes=minutes, format="ladder")
    assert all(rule in first for rule in LADDER_RULES)
    start, wins = re.findall(r"(No\. \d+) (\d+|Break)", own["start"]), 0
    boards, rounds = (int(re.search(rf"(\d+) {what}", first)[1]) for what in ("tables", "rounds"))
    for seed in range(DAYS):
        day = Day(children := [*dict(start), "Late 1", "Late 2"], seed)
        late = {child: day.chance.randint(2, rounds) for child in children[-2:]}
        strongest, *others = (child for child in day.by_strength if child not in late)
        leavers = {child: day.chance.randint(1, rounds) for child in day.lots(others)[:3]}
        assert_ranking(places := run_ladder(day, start, boards, rounds, late, leavers), children)
        wins += places[strongest] == 1
    print(f"ladder, {count} children, {rounds} rounds: the strongest wins {wins / DAYS:.0%}")
    assert wins > DAYS / (4 if "luck has a large part" in own["notices"] else 2)
