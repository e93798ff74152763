"""Seeded class lists as messy as schools make them, each with the pupils that it really holds.

Many of its given names, titles and headers are on purpose not among the words that the reader knows.
"""

import csv
import io
import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

import openpyxl

SCHOOLS = tomllib.loads((Path(__file__).parent / "class-lists/messy.toml").read_text("utf-8"))


@dataclass
class Messy:
    lang: str
    content: bytes = b""
    pupils: list[str] = field(default_factory=list)
    rows: list[list[str]] = field(default_factory=list)


class _Maker:
    def __init__(self, seed):
        self.dice = dice = Random(seed)
        self.lang = dice.choice(list(SCHOOLS))
        self.words = SCHOOLS[self.lang]
        self.form = dice.choice(["whole"] * 5 + ["halves"] * 3 + ["turned", "given"])
        self.headed = dice.random() < (0.9 if self.form == "halves" else 0.5)
        self.numbering = dice.choice(["", "", "inline", "column"])
        self.parents = dice.random() < (0.35 if self.headed else 0.08)
        self.details = dice.sample(list(self.words["details"]), dice.choice([0, 0, 1, 3]))
        self.parents_first, self.given_first = dice.random() < 0.3, dice.random() < 0.3
        self.header = self._header()
        self.taken = set()

    def pick(self, key):
        return self.dice.choice(self.words[key])

    def joined(self, family, given):
        return f"{family} {given}" if self.lang == "hu" else f"{given} {family}"

    def adult(self):
        return self.joined(self.pick("families"), self.pick("adults"))

    def child(self):
        while True:
            family = self.pick("tricky" if self.dice.random() < 0.04 else "families")
            given = self.pick("givens")
            name = given if self.form == "given" else self.joined(family, given)
            if name not in self.taken:
                self.taken.add(name)
                return family, given, name

    def laid_out(self, number, names, parent, details):
        names = names[::-1] if self.given_first else names
        people = [parent] * self.parents + names if self.parents_first else names + [parent] * self.parents
        return [number] * (self.numbering == "column") + people + details

    def _header(self):
        names = self.pick("halves").split("/") if self.form == "halves" else [self.pick("whole")]
        return self.laid_out(self.pick("number"), names, self.pick("parent"), self.details)

    def block(self, count, first):
        rows, names = [], []
        for number in range(first, first + count):
            family, given, name = self.child()
            cells = {"halves": [family, given], "turned": [f"{family}, {given}"]}.get(self.form, [name])
            if self.form == "whole" and self.dice.random() < 0.03:
                cells[0] += self.pick("remarks")
            details = [self.dice.choice(self.words["details"][key]) for key in self.details]
            row = self.laid_out(f"{number}.", cells, self.adult(), details)
            if self.numbering == "inline":
                row[0] = f"{number}. {row[0]}"
            rows.append(row)
            names.append(name)
        return rows, names

    def line(self, text, indented=False):
        text = text.format(adult=self.adult(), n=len(self.taken))
        return [[""] * (indented and self.numbering == "column") + [part] for part in text.split("|")]

    def gap(self, chance=0.5):
        return [[]] * (self.dice.random() < chance)

    def top(self):
        rows = [
            row for _ in range(self.dice.choice([0, 0, 1, 1, 2])) for row in self.line(self.pick("titles"))
        ]
        return rows + self.gap() * bool(rows) + [self.header] * self.headed

    def middle(self):
        most = 5 if self.form == "given" else 14
        if self.dice.random() > 0.25:
            return self.block(self.dice.randint(4, 2 * most), 1)
        rows, names, counts_on = [], [], self.dice.random() < 0.5
        # Among given names alone, nothing tells an unknown word such as "Füchse" from a child.
        groups = self.words["groups"][: -1 if self.form == "given" else None]
        for heading in self.dice.choice(groups).split("/"):
            more, children = self.block(self.dice.randint(2, most), 1 + len(names) * counts_on)
            again = [self.header] * (self.headed and bool(names) and self.dice.random() < 0.4)
            rows += self.gap(0.7) * bool(names) + self.line(heading) + again + more
            names += children
        return rows, names

    def foot(self):
        rows, indented = [], self.dice.random() < 0.5
        if self.dice.random() < 0.1 and self.form != "given":
            rows += [[], *self.line(self.pick("outsiders")), *self.block(self.dice.randint(1, 4), 1)[0]]
        if self.dice.random() < 0.4:
            rows += self.gap() + self.line(self.pick("totals"), indented)
        if self.dice.random() < 0.3:
            dated = self.line(self.pick("dates")) * (self.dice.random() < 0.6)
            rows += [[], *dated, *self.line(self.pick("signatures"), indented)]
        return rows

    def saved(self, rows):
        width = max(map(len, rows))
        way = self.dice.choice(["xlsx", ";", ";", "\t", ","])
        if way == "xlsx":
            book, data = openpyxl.Workbook(), io.BytesIO()
            for row in rows:
                book.active.append([cell or None for cell in row])
            book.save(data)
            return data.getvalue()
        text = io.StringIO()
        if width == 1:
            text.writelines(f"{''.join(row)}\n" for row in rows)
        else:
            csv.writer(text, delimiter=way).writerows(row + [""] * (width - len(row)) for row in rows)
        windows = "cp1250" if self.lang == "hu" else "cp1252"
        return text.getvalue().encode(self.dice.choice(["utf-8", "utf-8-sig", "utf-16", windows]))


def messy_list(seed):
    maker = _Maker(seed)
    top = maker.top()
    middle, pupils = maker.middle()
    rows = top + middle + maker.foot()
    return Messy(maker.lang, maker.saved(rows), pupils, rows)
