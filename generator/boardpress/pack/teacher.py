"""The teacher's page of a class pack."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from boardpress.messages import Speaker, speaker
from boardpress.options import PIECES
from boardpress.pack.finish import band, sign_radius, spread
from boardpress.pack.kit import Kit
from boardpress.pack.plan import Plan
from boardpress.pack.section import Section
from boardpress.pack.table import table
from boardpress.sheet.design import Design
from boardpress.sheet.drawing.icons import people
from boardpress.sheet.type.blocks import Block
from boardpress.sheet.type.page import Page
from boardpress.sheet.type.prose import prose, subheading

GROUPS_ACROSS = 10


@dataclass(frozen=True)
class TeacherPage:
    plan: Plan
    kits: Sequence[Kit]
    title: str
    sections: Sequence[Section]
    spans: Sequence[range]  # each station's page numbers
    total: int
    duplex: bool
    lang: str
    design: Design

    @property
    def _words(self) -> Speaker:
        return speaker(self.lang, "pack")

    def pages(self) -> list[Page]:
        design, words, width = self.design, self._words, self.design.room[0]
        note = (
            f"{words('class.pupils', n=self.plan.pupils)} · {words('class.stations', n=len(self.plan.games))}"
        )
        blocks = [band(self.title, note, people(2, sign_radius(design) * 0.8, design.ink.accent), design)]
        parts = {"print": self._print, "collect": self._collect, "stations": self._stations}
        if len(self.plan.games) > 1:
            parts |= {"groups": self._groups, "rotation": self._rotation}
        else:
            parts["seats"] = self._seats
        for name, part in parts.items():
            blocks += [*subheading(words(f"class.{name}-title"), width, design), *part()]
        return spread(blocks, design, speaker(self.lang)("small-parts"))

    def _text(self, *texts: str, listed: bool = False) -> list[Block]:
        return prose(texts, self.design.room[0], self.design, "•" if listed else "")

    def _notes(self, **applies: bool) -> list[str]:
        return [self._words(f"class.{key}".replace("_", "-")) for key, wanted in applies.items() if wanted]

    def _print(self) -> list[Block]:
        how = self._words(
            "class.print-duplex" if self.duplex else "class.print", n=self.total, paper=self.design.paper
        )
        notes = self._notes(
            tiles=any(len(section.board) > 1 for section in self.sections),
            puzzles=any(section.puzzles for section in self.sections),
            guide=any(section.guide for section in self.sections),
            answers=any(section.answers for section in self.sections),
        )
        return self._text(" ".join([how, *notes]))

    def _pieces(self, material: Counter[str], pencils: int) -> str:
        named = [speaker(self.lang)(f"material.{name}", n=number) for name, number in material.items()]
        return ", ".join([*named, self._words("class.pencils", n=pencils)] if pencils else named)

    def _collect(self) -> list[Block]:
        pencils = sum(map(self.plan.pencils, self.kits))
        if any(section.counters for section in self.sections):
            key = "counters-and-pencils" if pencils else "counters"
            return self._text(self._words(f"class.{key}", n=pencils))
        total = sum(map(self.plan.material, self.plan.games, self.kits), Counter[str]())
        kinds = {kit.kind for kit in self.kits}
        fits = [
            (kit, section.piece >= PIECES["cap"])
            for kit, section in zip(self.kits, self.sections)
            if kit.kind == "pieces"
        ]
        turned = [caps for kit, caps in fits if any(supply.back for supply in kit.supply)]
        notes = self._notes(
            no_caps=any(not caps and not kit.piece for kit, caps in fits),
            two_sided=bool(turned) and all(turned),
            colours="1" in total,
            beans="beans" in kinds,
            oddments="oddments" in kinds,
            drawn="pencils" in kinds and len(self.plan.groups) > 1,
        )
        stations = zip(self.plan.games, self.kits, self.sections)
        if drawable := [one.title for game, kit, one in stations if game.rules.pencil and kit.supply]:
            notes.append(self._words("class.or-pencils", games=tuple(dict.fromkeys(drawable))))
        return self._text(f"{self._pieces(total, pencils)}.", " ".join(notes))

    def _stations(self) -> list[Block]:
        words, plan = self._words, self.plan
        columns = ("station", "game", "pages", "rules", "boards", "pieces", "size")
        head = [words(f"class.column-{name}") for name in columns]
        body = []
        stations = zip(plan.games, self.kits, self.sections, self.spans)
        for number, (game, kit, section, span) in enumerate(stations, 1):
            boards, sheets = plan.boards(game, kit), len(section.board)
            body.append(
                [
                    str(number),
                    f"{section.title} ({speaker(self.lang)('minutes', n=game.entry.minutes)})",
                    f"{span[0]}–{span[-1]}",
                    str(plan.rule_pages(game)),
                    words("class.boards", n=boards, sheets=sheets) if sheets > 1 else str(boards),
                    self._pieces(plan.material(game, kit), plan.pencils(kit)),
                    words("class.size", size=section.piece) if kit.supply else "–",
                ]
            )
        shares = (0, 4, 0.3, 0, 1.2, 6, 0)
        return [*self._text(words("class.stations-text")), *table(head, body, shares, self.design)]

    def _seats(self) -> list[Block]:
        """With one station there are no groups, and nobody moves on."""
        (group,), players = self.plan.groups, len(self.plan.games[0].players)
        if teams := group.teams(players):
            return self._text(self._words("class.seats-shared", players=players, n=len(teams)))
        key = "seats-short" if len(group.pupils) < players else "seats"
        return self._text(self._words(f"class.{key}", players=players))

    def _groups(self) -> list[Block]:
        spans = (
            f"{g.name}: {g.pupils[0]}" + f"–{g.pupils[-1]}" * (len(g.pupils) > 1) for g in self.plan.groups
        )
        roles = list(self._roles()) or [self._words("class.all-seated")]
        return [
            *self._text(self._words("class.groups", groups=", ".join(spans))),
            *self._text(*roles, listed=True),
        ]

    def _roles(self) -> Iterator[str]:
        for group in self.plan.groups:
            shared = [
                self._words("class.team", station=station, teams=", ".join(f"{a} + {b}" for a, b in teams))
                for station, teams in enumerate(self.plan.teams(group), 1)
                if teams
            ]
            if shared:
                yield self._words("class.teams", group=group.name, teams="; ".join(shared))
            short = [
                str(n) for n, game in enumerate(self.plan.games, 1) if len(game.players) > len(group.pupils)
            ]
            if short:
                yield self._words("class.short", group=group.name, stations=", ".join(short))

    def _rotation(self) -> list[Block]:
        words, plan = self._words, self.plan
        stations = range(1, len(plan.games) + 1)
        idle = len(plan.groups) < len(plan.games)
        blocks = self._text(words("class.rotation"))
        for first in range(0, len(plan.groups), GROUPS_ACROSS):
            part = slice(first, first + GROUPS_ACROSS)
            head = [words("class.column-round"), *(group.name for group in plan.groups[part])]
            body = [[f"{n}.", *map(str, places[part])] for n, places in enumerate(plan.rotation, 1)]
            shares = [1.6] + [1.0] * (len(head) - 1)
            if idle and first == 0:
                head, shares = [*head, words("class.column-idle")], [*shares, 4]
                for cells, places in zip(body, plan.rotation):
                    cells.append(", ".join(str(station) for station in stations if station not in places))
            blocks += table(head, body, shares, self.design)
        return blocks
