"""The moor again, under a procedure, with twins for a procedure's own secrets."""

from dataclasses import replace

from msgspec import structs

from tests.support.specs import moor
from tests.support.specs.moor import with_no_settings
from wending.conformance import SECRET, Twin
from wending.content.procedure.changes import Change
from wending.content.procedure.effects import Gain, Lose
from wending.content.procedure.rolls import Roll
from wending.content.procedure.switches import Switch
from wending.engine.model.events import MarkSet
from wending.game.presets import presets
from wending.game.travel.course import COURSE

SCRIPT = {name: step for name, step in moor.SCRIPT.items() if name != "meals"}

TWINS = tuple(with_no_settings(twin) for twin in moor.TWINS)


def on_hexes(preset, *jobs, plays=1, moves=20):
    """The moor under a preset, with these jobs for Ash and for Birch."""
    taken = {job: ("job", {"who": who, "job": job}) for who, job in zip(("Ash", "Birch"), jobs, strict=False)}
    return replace(moor.SPEC, rules=(preset,), script=SCRIPT | taken, twins=TWINS, plays=plays, moves=moves)


def strays(entry):
    return any(isinstance(each, MarkSet) and (each.name, each.value) == (COURSE.name, "side") for each in entry.events)


def with_secret_switches(spec):
    """The spec with a switch by region and a secret one, which its twin sets, and which change the rolls' targets."""
    procedure = presets()[spec.rules[0]]
    easier = (Change(what="target", of=("Navigation",), add=-40),)
    switches = (
        Switch(name="Waymarks", set_by="region", changes=easier),
        Switch(name="Omens", secret=True, changes=easier),
    )
    ours = structs.replace(procedure, switches=(*procedure.switches, *switches))
    twin = Twin(
        "secret switches",
        {
            "fen": ("brush", {"at": ["0204", "0304"], "region": f"{SECRET} fen"}),
            "marks": ("region-switch", {"switch": "Waymarks", "region": f"{SECRET} fen"}),
            "omens": ("switch", {"switch": "Omens"}),
        },
        discovered=strays,
    )
    script = spec.script | {"ours": ("set-procedure", {"procedure": ours})}
    return replace(spec, script=script, twins=(*spec.twins, twin))


def with_a_secret_roll(spec):
    """The spec with a secret roll whose effects the players are told of, and which in its twin has another name."""
    procedure = spec.script["ours"][1]["procedure"] if "ours" in spec.script else presets()[spec.rules[0]]
    food = next(each.name for each in procedure.supplies if each.kind == "food")

    def named(name):
        roll = Roll(name=name, when=("hex", "night"), then=(Gain(supply=food), Lose(supply=food, each=False)))
        return {"ours": ("set-procedure", {"procedure": structs.replace(procedure, rolls=(*procedure.rolls, roll))})}

    twin = Twin("a secret roll's name", named(f"Curse of {SECRET}"))
    return replace(spec, script=spec.script | named("Curse"), twins=(*spec.twins, twin))


FIFTH_EDITION = with_a_secret_roll(with_secret_switches(on_hexes("5e", "Navigator", "Forager")))
CAIRN = with_a_secret_roll(on_hexes("cairn", "Supplier"))
