"""What a load does to its carrier, and the bar that shows it."""

from collections.abc import Iterator

from wending.content.procedure.changes import Change
from wending.content.procedure.load import Load
from wending.engine.model.character import Character
from wending.engine.rules.scene import Scene, display
from wending.engine.widgets.vocabulary import Gauge, Readout, Widget
from wending.game.kept import rules_of
from wending.game.load.carriers import Carrier, carrier_of, changes_in
from wending.game.load.weights import figure, in_words
from wending.game.situation import Burden, Cause, in_figures

_STOPPED = Change(what="speed", times=0)


def _causes(scene: Scene, member: Character) -> Iterator[Cause]:
    carrier = carrier_of(scene, member)
    if carrier is None:
        return
    load, path = rules_of(scene).procedure.load, ("load", carrier.key)
    if carrier.band is None:
        yield Cause("Overloaded", _STOPPED, path, words=_too_much(load, carrier))
    elif changes := list(changes_in(carrier.band.written)):
        label = f"{carrier.name} carries {in_words(load, carrier.load)} ({carrier.breakdown})"
        yield from (Cause(label, change, path) for change in changes)


def overload_of(scene: Scene, member: Character) -> str:
    """Why a member's load stops them and what to do about it, or nothing if it does not."""
    carrier = carrier_of(scene, member)
    if carrier is None or carrier.band:
        return ""
    return f"{_too_much(rules_of(scene).procedure.load, carrier)}."


def _too_much(load: Load, carrier: Carrier) -> str:
    return (
        f"{carrier.name} carries {in_words(load, carrier.load)}, and can move with at most {figure(carrier.most)}. "
        "Drop, cache or give away something in Packs"
    )


@display("member")
def load_bar(scene: Scene, who: str) -> Iterator[Widget]:
    carrier = carrier_of(scene, scene.world.characters[who])
    if carrier is None:
        return
    text = f"{figure(carrier.load)} of {in_words(rules_of(scene).procedure.load, carrier.most)}"
    if carrier.band is None:
        text += ", overloaded"
    elif carrier.speed < carrier.bands[0].speed:
        text += f", speed {in_figures(carrier.speed)}"
    marks = tuple(float(each.limit) for each in carrier.bands[:-1])
    gauge = Gauge(round(float(carrier.load), 2), float(carrier.most), marks)
    yield Readout("pack", "Load", text, warn=carrier.band is None, gauge=gauge)


@display("character")
def load_in_detail(scene: Scene, who: str) -> Iterator[Widget]:
    carrier = carrier_of(scene, scene.world.characters[who])
    if carrier is None:
        return
    if carrier.load:
        yield Readout("pack", "Carries", carrier.breakdown)
    if len(carrier.bands) > 1:
        bands = (f"{in_figures(each.speed)} up to {figure(each.limit)}" for each in carrier.bands)
        yield Readout("walk", "Speed by load", "; ".join(bands))


PARTS = (Burden(_causes), load_bar, load_in_detail)
