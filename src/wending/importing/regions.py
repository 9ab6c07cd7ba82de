"""What the GM sees of a generated region before taking it: the real act, run and not kept."""

from msgspec import Struct

from wending.analysis.rehearsal import rehearse
from wending.engine.rules.command import Command, Denied
from wending.engine.rules.scene import Scene
from wending.engine.widgets.vocabulary import Refusal
from wending.views.maps.whole import WholeMap, whole_map


class RegionPreview(Struct, frozen=True):
    """A region as it would be.

    - `said`: what the GM would be told of it, and the first rumour.
    - `start`: the hex where the group would be put, or None if it stays where it is.
    """

    drawn: WholeMap
    said: list[str]
    start: str | None


def region_preview(scene: Scene, drafted: Command) -> RegionPreview:
    """The preview of the command that adds a region. Raises `Denied`."""
    rehearsal = rehearse(scene.books, scene.state, drafted)
    if isinstance(rehearsal, Refusal):
        raise Denied.of(rehearsal)
    done = rehearsal.steps[0]
    world = done.state.world
    land = next(each for each in world.maps.values() if each.id not in scene.world.maps)
    place = world.groups[scene.group.id].place
    start = place.label if place and place.map == land.id else None
    told = [each.text for each in done.notices if each.text and (each.topic == "rumour" or not each.audience)]
    return RegionPreview(whole_map(world, land), told, start)
