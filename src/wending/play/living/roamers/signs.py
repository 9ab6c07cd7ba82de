"""The signs that a roamer leaves, which a group finds if it crosses its path within three days."""

from wending.content.living.roamers.roamer import Roamer
from wending.content.living.roamers.tracks import tracks_through
from wending.content.roster import creatures_in
from wending.engine.knowledge.incident import Incident
from wending.engine.model.calendar import DAY, HOUR
from wending.engine.model.world import World
from wending.engine.rules.happenings import Entered
from wending.engine.rules.table import Table, reaction
from wending.mapping.atlas import hex_cell
from wending.maps.hex.map import HexMap
from wending.play.living.roamers.meeting import ROAMING

SIGNS_LAST = 3 * DAY

_AGES = ((6 * HOUR, "fresh"), (18 * HOUR, "half a day old"), (36 * HOUR, "a day old"), (60 * HOUR, "two days old"))
"""The words for signs that are younger than each age."""


@reaction(Entered)
def find_signs(table: Table, entered: Entered) -> None:
    if table.sampling or not table.group.members:
        return
    label = entered.place.label
    for track in tracks_through(table.world, entered.place):
        visit = track.last_visit(label, table.clock)
        if visit is None or visit.left is None or table.clock - visit.left > SIGNS_LAST:
            continue
        age = next((words for most, words in _AGES if table.clock - visit.left < most), "three days old")
        way = table.land_as(HexMap).grid.bearing(hex_cell(label), hex_cell(visit.onward))
        found = f"{sign_of(table.world, track.roaming.roamer)}, {age}, leading {way}"
        why = ROAMING.rules("Signs last three days")
        table.tell_group(f"Signs: {found}.", why, topic="encounter", incident=Incident("tracked", what=found))
        table.tell_gm(f"They were left by {track.name}.")
        table.warn(f"They will find signs of {track.name} at {label}.")


def sign_of(world: World, roamer: Roamer) -> str:
    """What players are told that a roamer has left. The bestiary's words are used only if they name no creature."""
    kinds = creatures_in(world, roamer.name)
    from_the_bestiary = (each.sign for each in kinds if not creatures_in(world, each.sign))
    return next(filter(None, (roamer.sign, *from_the_bestiary)), "tracks").rstrip(".")


PARTS = (find_signs,)
