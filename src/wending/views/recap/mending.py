"""Putting a diary right when its group finds that it has been lost, or when a zone is renamed."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from wending.engine.knowledge.state import Stray
from wending.engine.model.character import Group
from wending.engine.model.feature import Place
from wending.engine.model.world import World
from wending.views.maps.presenters import presenter
from wending.views.recap.leaf import Jotting, Leaf


def mend(leaves: Sequence[Leaf], strays: Sequence[Stray], world: World) -> None:
    """Move the diary's latest steps, one for each of the `strays`, and what was written at them, to the true hexes.

    `world` is the reader's, once its map is mended.
    """
    left = list(strays)
    for leaf in reversed(leaves):
        for step in reversed(range(len(leaf.route))):
            if not left:
                return
            # A leaf's route begins with the last step of the leaf before, so that one is needed again.
            stray = left.pop() if step else left[-1]
            leaf.route[step], leaf.world = stray.true, world
            leaf.lines = [_moved(each, stray, world) if each.step == step else each for each in leaf.lines]


def at_the_true_hex(jotting: Jotting, group: Group | None) -> Jotting:
    """For the GM's diary: a line that a lost group was told, with the hex where it really is."""
    if group is None or group.place is None or not group.believes or jotting.line.secret:
        return jotting
    return _relabelled(jotting, Place(group.place.map, group.believes), group.place)


def renamed_places(before: World, after: World) -> Iterator[tuple[Place, Place]]:
    """Each place that has changed its label and nothing else, under its old label and its new."""
    for id, land in after.maps.items():
        if before.maps.get(id) is not land:
            yield from presenter(land).renamed_since(before)


def rename(leaves: Sequence[Leaf], old: Place, new: Place, world: World) -> None:
    """Give a zone its new name wherever the diary has the old one. `world` is the reader's, once it is renamed."""
    for leaf in leaves:
        leaf.route = [new if place == old else place for place in leaf.route]
        leaf.lines = [_relabelled(each, old, new) if each.place == old else each for each in leaf.lines]
    if leaves:  # The map is drawn from the last leaf's world, and must have the names that the route does.
        leaves[-1].world = world


def _moved(jotting: Jotting, stray: Stray, world: World) -> Jotting:
    feature = world.features.get(jotting.feature)
    if feature and jotting.place:
        return _relabelled(jotting, jotting.place, feature.place)
    return _relabelled(jotting, stray.believed, stray.true)


def _relabelled(jotting: Jotting, wrong: Place, true: Place) -> Jotting:
    label = rf"(?:(?<=\()|(?<= at )){re.escape(wrong.label)}(?!\w)"
    text = re.sub(label, lambda _: true.label, jotting.line.text, count=1)
    return replace(jotting, place=true, line=replace(jotting.line, text=text))
