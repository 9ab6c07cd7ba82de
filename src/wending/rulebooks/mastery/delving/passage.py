"""Walking from zone to zone, and the traps that are passed unfound."""

from wending.procedures.dungeon.zones.delving import described_and_lit, go_through
from wending.procedures.dungeon.zones.traps import spring, unknown_traps
from wending.rulebooks.mastery.delving.concealed import sighting
from wending.rulebooks.mastery.delving.numbers import AREA
from wending.rulebooks.mastery.delving.rewards import note_a_secret_room
from wending.rulebooks.mastery.delving.seeking import EXPLORING
from wending.rulebooks.mastery.text import TEXT
from wending.sdk import CHOSEN, MINUTE, Delve, Delving, Feature, Group, Mark, Scene, Table, Threshold, delving_parts

ZONE_MINUTES = TEXT.setting("zone_minutes", int)

CAME_BY = Mark("mastery.came_by", str, "", on=Group, shared=CHOSEN)
"""The key of the link by which a group entered its zone. Going back by it passes no traps."""


def _enter(table: Table, threshold: Threshold, _: Delve) -> bool:
    """Take the group into the next zone, unless it springs a trap on leaving. Gives whether it may walk on."""
    if threshold.link.key != table.mark(CAME_BY, table.group) and _springs_a_trap(table):
        return False
    minutes = table.setting(ZONE_MINUTES)
    haze = table.mark(AREA, threshold.to).haze
    table.tell_group(
        f"Into {threshold.to.label}.{f' A haze cuts sight to {haze} ft.' if haze else ''}",
        minutes.why(f"Walking in takes {minutes.value} min"),
    )
    table.pass_time(minutes.value * MINUTE)
    table.set_mark(CAME_BY, table.group, threshold.link.key)
    note_a_secret_room(table, threshold)
    go_through(table, threshold, _catches_the_eye)
    return True


def _catches_the_eye(scene: Scene, feature: Feature) -> bool:
    """Whether a feature stops a walk. A creature that is Concealed 3 does not, or the stop would give it away."""
    if feature.kind == "creature":
        return sighting(scene, scene.group.id, feature) is not None
    return described_and_lit(scene, feature)


def _springs_a_trap(table: Table) -> bool:
    """Spring a trap that the group is passing unfound, and give whether there was one.

    The GM is not asked, since the wait would give the trap away. Their preview warns of it.
    """
    traps = unknown_traps(table, table.place)
    for trap in traps:
        table.interrupt(f"They have not found {trap.name}, in {trap.place.label}.")
    if table.rehearsing or not traps:
        return False
    spring(table, traps[0], EXPLORING.rules("They passed on without finding it"))
    return True


PARTS = (CAME_BY, *delving_parts(Delving(TEXT.id, Delve, _enter, sighting=sighting)))
