"""Putting a diary right when its group finds that it has been lost, or when a zone is renamed."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from wending.engine.knowledge.state import Stray
from wending.engine.model.character import Group
from wending.engine.model.feature import Place
from wending.engine.model.world import World
from wending.views.maps.presenters import presenter
from wending.views.recap.diary_day import DiaryDay, DiaryLine


def mend(days: Sequence[DiaryDay], strays: Sequence[Stray], world: World) -> None:
    """Move the diary's latest steps, one for each of the `strays`, and what was written at them, to the true hexes.

    `world` is the reader's, once its map is mended.
    """
    left = list(strays)
    for day in reversed(days):
        for step in reversed(range(len(day.route))):
            if not left:
                return
            # A day's route begins with the last step of the day before, so that one is needed again.
            stray = left.pop() if step else left[-1]
            day.route[step], day.world = stray.true, world
            day.lines = [_moved(each, stray, world) if each.step == step else each for each in day.lines]


def at_the_true_hex(noted: DiaryLine, group: Group | None) -> DiaryLine:
    """A line that a lost group was told, moved for the GM's diary to the hex where the group really is."""
    if group is None or group.place is None or not group.believes or noted.line.secret:
        return noted
    return _relabelled(noted, Place(group.place.map, group.believes), group.place)


def renamed_places(before: World, after: World) -> Iterator[tuple[Place, Place]]:
    """Each place that has changed its label and nothing else, under its old label and its new."""
    for id, land in after.maps.items():
        if before.maps.get(id) is not land:
            yield from presenter(land).renamed_since(before)


def rename(days: Sequence[DiaryDay], old: Place, new: Place, world: World) -> None:
    """Give a zone its new name wherever the diary has the old one. `world` is the reader's, once it is renamed."""
    for day in days:
        day.route = [new if place == old else place for place in day.route]
        day.lines = [_relabelled(each, old, new) if each.place == old else each for each in day.lines]
    if days:  # The map is drawn from the last day's world, and must have the names that the route does.
        days[-1].world = world


def _moved(noted: DiaryLine, stray: Stray, world: World) -> DiaryLine:
    feature = world.features.get(noted.feature)
    if feature and noted.place:
        return _relabelled(noted, noted.place, feature.place)
    return _relabelled(noted, stray.believed, stray.true)


def _relabelled(noted: DiaryLine, wrong: Place, true: Place) -> DiaryLine:
    label = rf"(?:(?<=\()|(?<= at )){re.escape(wrong.label)}(?!\w)"
    text = re.sub(label, lambda _: true.label, noted.line.text, count=1)
    return replace(noted, place=true, line=replace(noted.line, text=text))
