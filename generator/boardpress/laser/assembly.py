"""The steps that turn the cut parts into one set, each with its sentence and its picture."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from boardpress.laser import views
from boardpress.laser.box import Tray, liner_inset
from boardpress.laser.illustration import Illustration
from boardpress.laser.kit import AssemblyKit
from boardpress.messages import Message


class AssemblyStep(NamedTuple):
    words: Message
    picture: Illustration


def steps(kit: AssemblyKit) -> list[AssemblyStep]:
    boxing = _boxing(kit.tray, kit) if kit.tray else ()
    return [*_counters(kit), *_joining(kit), *_layering(kit), *boxing]


def _step(key: str, picture: Illustration, **facts: object) -> AssemblyStep:
    return AssemblyStep(Message(f"laser.steps.{key}", **facts), picture)


def _counters(kit: AssemblyKit) -> Iterator[AssemblyStep]:
    if kit.counters and kit.settings.tabs:
        yield _step("press-out", views.held_counter(kit.counters[0].faces[0]))
    if pairs := [kind.faces for kind in kit.counters if len(kind.faces) > 1]:
        yield _step("kings", views.backs_together(pairs, kit.settings.thickness))


def _joining(kit: AssemblyKit) -> Iterator[AssemblyStep]:
    """The steps that join panels into plates. Equal plates share a step."""
    split = [plate for plate in kit.plates if len(plate.panels) > 1]
    times = Counter(map(kit.letter, split))
    for letter, plate in {kit.letter(plate): plate for plate in split}.items():
        names = tuple(kit.labels[panel] for panel in plate.panels)
        key, picture = "join" if plate.locked else "join-loose", views.panels_apart(plate, kit)
        step = _step(key, picture, panels=names if len(names) < 4 else f"{names[0]}–{names[-1]}")
        yield _step("repeated", picture, step=step.words, n=times[letter]) if times[letter] > 1 else step


def _layering(kit: AssemblyKit) -> Iterator[AssemblyStep]:
    """The steps that glue the layers: those with holes, then the base, then the plate under a box's lid."""
    top = kit.holed or kit.layers[:1]
    if len(top) > 1:
        order = tuple(map(kit.letter, top))
        yield _step("layers", views.layers_apart([[layer] for layer in top], kit), order=order)
    for n, layer in enumerate(kit.layers[len(top) :], len(top)):
        picture = views.layers_apart([kit.layers[:n], [layer]], kit)
        facts = {"part": kit.letter(layer), "engraved": bool(layer.whole.engraving)}
        if kit.tray and n == len(kit.layers) - 1:
            yield _step("lid", picture, inset=liner_inset(kit.tray.thickness), **facts)
        else:
            yield _step("base", picture, **facts)


def _boxing(tray: Tray, kit: AssemblyKit) -> Iterator[AssemblyStep]:
    floor, *walls = dict.fromkeys(map(kit.letter, kit.others))
    engraved = any(part.engraving for part in tray.parts)
    yield _step("walls", views.walls_apart(tray, kit), floor=floor, walls=tuple(walls), engraved=engraved)
    yield _step("close-with-rules" if tray.plates else "close", views.lid_over(tray, kit), n=len(tray.plates))
