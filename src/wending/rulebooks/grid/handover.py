"""What carries over from this book when a campaign changes to another game."""

from collections.abc import Iterator

from msgspec.structs import replace

from wending.naming import first_few
from wending.rulebooks.grid import sheet
from wending.rulebooks.grid.fights.turns import TURN, TURN_ORDER
from wending.rulebooks.grid.marks import CREATURE, LOCK, THING, TRAP, TRIGGER
from wending.rulebooks.grid.text import TEXT
from wending.rulebooks.grid.things.locks import dc_of
from wending.sdk import Feature, FeatureSet, Handover, Numbers, Scene, Table

_MOST_NAMED = 5
_FEET_FOR_A_DIE = 10


def _numbers(scene: Scene, feature: Feature) -> Numbers:
    if feature.kind == "creature":
        return Numbers(hp=scene.mark(CREATURE, feature).hp)
    if feature.kind == "trap":
        return _trap_numbers(scene, feature)
    has_a_lock = feature.locked or LOCK.is_set(scene.world, feature)
    lock_dc = dc_of(scene, scene.mark(LOCK, feature)).total if has_a_lock else 0
    return Numbers(find=scene.mark(THING, feature).search_dc, open=lock_dc)


def _trap_numbers(scene: Scene, feature: Feature) -> Numbers:
    """A trap's numbers. A pit with no damage of its own does that of the fall."""
    trap = scene.mark(TRAP, feature)
    falling = trap.pit // _FEET_FOR_A_DIE
    return Numbers(
        find=trap.detect,
        disarm=trap.disarm,
        save=trap.save_dc,
        damage=trap.damage or (f"{falling}d6" if falling else ""),
        on_opening=scene.mark(TRIGGER, feature) in ("opening", "failed_pick"),
    )


def _features(scene: Scene) -> list[Feature]:
    """The features of the maps that this book runs."""
    ours = (each for each in scene.world.features.values() if scene.world.maps[each.place.map].book == TEXT.id)
    return sorted(ours, key=lambda each: (each.name, each.id))


def _wind_up(table: Table) -> None:
    """Stop taking turns, and put each lock's key on its door or chest."""
    for group in table.world.groups.values():
        table.set_mark(TURN_ORDER, group, None)
        table.set_mark(TURN, group, None)
    for feature in _features(table):
        if key := table.mark(LOCK, feature).key:
            table.record(FeatureSet(replace(feature, opened_by=key)))


def _left_behind(scene: Scene) -> Iterator[str]:
    features = _features(scene)
    traps = [each for each in features if each.kind == "trap" and not each.state]
    losses = {
        "Mimics become what they seem": [each for each in features if scene.mark(THING, each).mimic],
        "Traps do their damage, but open no pit": [each for each in traps if scene.mark(TRAP, each).pit],
        "Traps that went off from nearby must be stepped on": [
            each for each in traps if scene.mark(TRIGGER, each) == "near"
        ],
    }
    for loss, things in losses.items():
        if things:
            yield f"{loss}: {first_few((each.true_name for each in things), _MOST_NAMED)}."
    if traps:
        yield "Which save each trap calls for, and whether a save only halves its damage."
    if features:
        yield "Hit points of doors and objects, and the rules for climbing, swimming and falling."


PARTS = (
    Handover(
        speed=sheet.SPEED,
        modifiers=sheet.MODIFIERS,
        others={"darkvision": sheet.DARKVISION},
        numbers=_numbers,
        wind_up=_wind_up,
        left_behind=_left_behind,
    ),
)
